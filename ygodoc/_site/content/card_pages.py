"""The pages of the teaching cards."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ygodoc import _bundled
from ygodoc._cards import cardfile
from ygodoc._cards.card import FAULTY_FOLDER, Card, is_faulty
from ygodoc._reference import addresses
from ygodoc._site.content.pages import GeneratedPage
from ygodoc._site.content.reference import main_menu
from ygodoc._site.content.sources import Sources

_TITLE = "Teaching cards"
_OWN = "Cards of this project"
_FAULTY = "Faulty on purpose"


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
        (groups.faulty if faulty else groups.sound).setdefault(_group_title(card.folder), []).append(card)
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
    groups = _Groups(*map(_with_subgroups_together, groups))
    context = {"groups": groups, "own": _OWN, "faulty": _FAULTY}
    yield GeneratedPage(addresses.CARDS, _TITLE, "cards", files, context, menus=[main])


def _group_title(folder: Path) -> str:
    """Such as "Cookbook: costs", for `examples/cards/cookbook/costs` and its faulty cards."""
    if not folder.is_relative_to(_bundled.EXAMPLES):
        return _OWN
    names = [
        name for name in folder.relative_to(_bundled.EXAMPLES).parts if name not in ("cards", FAULTY_FOLDER)
    ]
    return ": ".join(names).replace("-", " ").capitalize()


def _with_subgroups_together(groups: dict[str, list[Card]]) -> dict[str, list[Card]]:
    topics = [title.partition(":")[0] for title in groups]
    return dict(sorted(groups.items(), key=lambda group: topics.index(group[0].partition(":")[0])))
