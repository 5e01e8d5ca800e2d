"""The pages of the teaching cards."""

from collections.abc import Iterator

from ygodoc._cards import cardfile
from ygodoc._cards.card import Card, is_faulty
from ygodoc._reference import addresses
from ygodoc._reference.addresses import Address
from ygodoc._site.content.pages import GeneratedPage
from ygodoc._site.content.reference import main_menu
from ygodoc._site.content.sources import Sources

_TITLE = "Teaching cards"
_OWN = "Cards of this project"


def card_pages(sources: Sources) -> Iterator[GeneratedPage]:
    main = main_menu(sources.definition)
    own = {card.data.code for card in sources.own_cards if not is_faulty(card)}
    groups: dict[str, list[Card]] = {_OWN: []} if own else {}
    files = set()
    for card in sources.teaching_cards:
        assert card.folder
        code, faulty = card.data.code, is_faulty(card)
        group = "Faulty on purpose" if faulty else card.folder.name.replace("-", " ").capitalize()
        groups.setdefault(_OWN if code in own else group, []).append(card)
        files.add(file := card.folder / cardfile.FILE_NAME)
        context = {"card": card, "code": sources.script(card), "marked": (), "faulty": faulty}
        context["copyable"] = not faulty and code not in own
        yield GeneratedPage(
            addresses.card_page(code),
            card.name,
            "card-page",
            {file},
            context,
            card.text,
            [main],
            subject=str(code),
        )
    links = [(group, Address(addresses.CARDS, addresses.heading_anchor(group))) for group in groups]
    context = {"groups": groups, "own": _OWN}
    yield GeneratedPage(addresses.CARDS, _TITLE, "cards", files, context, menus=[main, (_TITLE, links)])
