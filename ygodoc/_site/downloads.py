"""The teaching cards' pages, and the archives that a reader can play in YGOPro."""

from collections.abc import Iterator, Sequence

from ygodoc._cards.archive import archive
from ygodoc._cards.card import Card, is_faulty
from ygodoc._site import addresses
from ygodoc._site.reference import GeneratedPage, UsedIn, anchor, main_menu
from ygodoc._site.sources import Sources

_OWN = "Cards of this project"


def card_pages(sources: Sources, used_in: UsedIn) -> Iterator[GeneratedPage]:
    menus = [main_menu(sources.definition)]
    own = {card.data.code for card in sources.own_cards if not is_faulty(card)}
    groups: dict[str, list[Card]] = {_OWN: []} if own else {}
    files = set()
    for card in sources.teaching_cards:
        assert card.folder
        title = "Faulty on purpose" if is_faulty(card) else card.folder.name.replace("-", " ").capitalize()
        groups.setdefault(_OWN if card.data.code in own else title, []).append(card)
        files.add(file := card.folder / "cards.yaml")
        context = {
            "card": card,
            "code": sources.script(card),
            "marked": (),
            "faulty": is_faulty(card),
            "guides": used_in(str(card.data.code)),
        }
        page = addresses.card_page(card.data.code)
        yield GeneratedPage(page, card.name, "card-page", {file}, context, card.text, menus)
    context = {"groups": groups, "own": _OWN, "anchor": anchor}
    links = [(title, addresses.Address(addresses.CARDS, anchor(title.lower()))) for title in groups]
    menus = [*menus, ("Teaching cards", links)]
    yield GeneratedPage(addresses.CARDS, "Teaching cards", "cards", files, context, menus=menus)


def archives(sources: Sources, changed: Sequence[Card]) -> Iterator[tuple[str, bytes]]:
    """Those of the changed cards, and the packs, by path from the site's root."""
    for card in changed:
        yield f"cards/{card.data.code}.zip", _archive(sources, f"c{card.data.code}", [card])
    sound = [card for card in sources.teaching_cards if not is_faulty(card)]
    yield "cards/teaching-cards.zip", _archive(sources, "teaching-cards", sound)
    if own := [card for card in sources.own_cards if not is_faulty(card)]:
        yield "cards/pack.zip", _archive(sources, "pack", own)


def _archive(sources: Sources, name: str, cards: Sequence[Card]) -> bytes:
    has_own = not set(sources.own_cards).isdisjoint(cards)
    return archive(sources.runner.catalog, name, cards, with_helpers=has_own)
