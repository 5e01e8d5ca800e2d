"""The pages of the teaching cards."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ygodoc import _bundled
from ygodoc._cards import cardfile
from ygodoc._cards.card import Card, is_faulty
from ygodoc._reference import addresses
from ygodoc._site.content.pages import GeneratedPage
from ygodoc._site.content.reference import main_menu
from ygodoc._site.content.sources import Sources

_TITLE = "Teaching cards"
_OWN = "Cards of this project"
_FAULTY = "Faulty on purpose"
# By the class of the card's frame.
_KINDS = {
    **{f"ygo-kind-{kind.lower()}": f"{kind} Monster" for kind in ("Normal", "Effect", "Ritual", "Fusion")},
    **{f"ygo-kind-{kind.lower()}": f"{kind} Monster" for kind in ("Synchro", "Xyz", "Link")},
    "ygo-pendulum": "Pendulum Monster",
    **{f"ygo-kind-{kind.lower()}": kind for kind in ("Spell", "Trap", "Token")},
}


class _Groups(NamedTuple):
    """The cards, by the title of their folder."""

    sound: dict[str, list[Card]]
    faulty: dict[str, list[Card]]


def card_pages(sources: Sources) -> Iterator[GeneratedPage]:
    main = main_menu(sources.definition)
    own = {card.data.code for card in sources.own_cards if not is_faulty(card)}
    groups = _Groups({_OWN: []} if own else {}, {})
    files = set()
    for card in sources.teaching_cards:
        assert card.folder
        code, faulty = card.data.code, is_faulty(card)
        if faulty:
            is_bundled = card.folder.is_relative_to(_bundled.EXAMPLES)
            groups.faulty.setdefault(_title(card.folder.parent) if is_bundled else _OWN, []).append(card)
        else:
            groups.sound.setdefault(_OWN if code in own else _title(card.folder), []).append(card)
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
    context = {"groups": groups, "own": _OWN, "faulty": _FAULTY, "kinds": _KINDS}
    yield GeneratedPage(addresses.CARDS, _TITLE, "cards", files, context, menus=[main])


def _title(folder: Path) -> str:
    return folder.name.replace("-", " ").capitalize()
