"""The pages of the teaching cards."""

from collections.abc import Iterator
from itertools import filterfalse
from typing import NamedTuple

from ygodoc._cards import cardfile
from ygodoc._cards.card import is_faulty
from ygodoc._messages import gettext
from ygodoc._reference import addresses
from ygodoc._site.content.card_groups import CardGroup, card_groups
from ygodoc._site.content.pages import GeneratedPage
from ygodoc._site.content.reference import main_menu
from ygodoc._site.content.sources import Sources


class _Groups(NamedTuple):
    sound: list[CardGroup]
    faulty: list[CardGroup]


def card_pages(sources: Sources) -> Iterator[GeneratedPage]:
    main, cards = main_menu(sources.definition), sources.teaching_cards
    own = {card.data.code for card in sources.own_cards}
    files = set()
    for card in cards:
        assert card.folder
        code, faulty = card.data.code, is_faulty(card)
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
    groups = _Groups(
        card_groups(filterfalse(is_faulty, cards), own_first=True),
        card_groups(filter(is_faulty, cards), own_first=False),
    )
    yield GeneratedPage(
        addresses.CARDS, gettext("Teaching cards"), "cards", files, {"groups": groups}, menus=[main]
    )
