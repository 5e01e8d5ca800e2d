"""The pages of a pack's own cards."""

from collections.abc import Iterator

from ygodoc._cards.card import Card
from ygodoc._messages import gettext
from ygodoc._reference import addresses
from ygodoc._reference.addresses import Address
from ygodoc._site.content.pages import GeneratedPage, Menu
from ygodoc._site.content.showcase import Showcase
from ygodoc._site.content.sources import Sources

CARD_TEMPLATE = "pack-card"
# A menu of every card on every card's page would grow with the square of a pack's size.
_MOST_IN_A_MENU = 40


def pack_pages(sources: Sources, showcase: Showcase) -> Iterator[GeneratedPage]:
    title = gettext("Cards")
    links = [(each.title, Address(showcase.page, each.anchor)) for each in showcase.archetypes]
    overview: Menu = (title, [(gettext("Overview"), Address(showcase.page))])
    main: Menu = (title, [*overview[1], *links[:_MOST_IN_A_MENU]])
    seen = set()
    for archetype in showcase.archetypes:
        for place, card in enumerate(archetype.cards):
            if card.data.code not in seen:
                seen.add(card.data.code)
                menus = [(archetype.title, _neighbours(archetype.cards, place)), main]
                yield _card_page(sources, showcase, card, menus)
    homes, context = set(showcase.pack.homes.values()), {"shown": showcase.stamp}
    yield GeneratedPage(showcase.page, title, "pack", homes, context, menus=[overview])


def _card_page(sources: Sources, showcase: Showcase, card: Card, menus: list[Menu]) -> GeneratedPage:
    code = card.data.code
    # Never the script of one of the game's cards, which is not the author's to publish.
    name = f"c{card.data.original_code}.lua"
    archetypes = [(each.title, each.anchor) for each in showcase.archetypes_of(card)]
    context = {
        "card": card,
        "script_name": name,
        "code": sources.script_named(name) if name in showcase.pack.scripts else "",
        "marked": (),
        "archetypes": archetypes,
        "has_playground": sources.has_playground,
        "shown": (showcase.download, showcase.picture_path(code), archetypes, menus),
    }
    files = {showcase.pack.homes[code]}
    return GeneratedPage(
        addresses.card_page(code),
        card.name,
        CARD_TEMPLATE,
        files,
        context,
        card.text,
        menus,
        subject=str(code),
    )


def _neighbours(cards: list[Card], place: int) -> list[tuple[str, Address]]:
    start = max(0, min(place - _MOST_IN_A_MENU // 2, len(cards) - _MOST_IN_A_MENU))
    shown = cards[start : start + _MOST_IN_A_MENU]
    return [(card.name, Address(addresses.card_page(card.data.code))) for card in shown]
