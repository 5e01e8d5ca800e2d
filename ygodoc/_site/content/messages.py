"""The messages of a site's sources other than its pages, by catalogue."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from ygodoc import _bundled
from ygodoc._cards import cardfile
from ygodoc._cards.card import Card
from ygodoc._definition import definition_files
from ygodoc._definition.files import read_file
from ygodoc._definition.translation import prose_in
from ygodoc._faults import FaultyFileError
from ygodoc._runner.example import Example
from ygodoc._runner.files.collect import collect
from ygodoc._site.content.sources import Sources
from ygodoc._site.content.translation import messages_of_card, messages_of_duel
from ygodoc._translation import layout
from ygodoc._translation.po import Entry, distinct
from ygodoc._translation.texts import unwrapped


class Source(NamedTuple):
    """A file with messages."""

    catalogue: str
    path: Path
    read: Callable[[], Iterable[Entry]]


def other_sources(sources: Sources, pages: Iterable[Path]) -> Iterator[Source]:
    """`pages` have their duels in their own catalogues."""
    assert sources.root
    name = partial(layout.name_of_file, root=sources.root)
    # ygodoc's own site does not show KoishiPro's entries, but a project's may.
    folders = dict.fromkeys([*sources.definition_folders, _bundled.KOISHIPRO_APIDEF])
    definition = [path for folder in folders for path in definition_files(folder)]
    yield from (Source(name(path), path, partial(_of_definition, sources, path)) for path in definition)

    homes: dict[Path, list[Card]] = {}
    own = sources.showcase.pack.cards if sources.showcase else {}
    for card in (sources.runner.catalog.project_cards | own).values():
        if home := sources.home_of(card):
            homes.setdefault(home, []).append(card)
    yield from (Source(name(home), home, partial(_of_cards, home, cards)) for home, cards in homes.items())

    if sources.showcase:  # Only the page of a pack's card shows a duel that is on no written page.
        searched = (each for each in sources.example_folders if each.exists() and not layout.is_bundled(each))
        duels: dict[Path, list[Example]] = {}
        for example in collect(searched, sources.root).examples:
            duels.setdefault(example.path, []).append(example)
        for path in sorted(duels.keys() - {*pages, *definition}):
            yield Source(name(path), path, partial(_of_duels, duels[path]))


def template_of(sources: Sources, messages: Iterable[Entry]) -> list[Entry]:
    """Each message that has something to translate, once, with the names that it has to keep."""
    names = sources.card_names
    return [names.noted(each) for each in distinct(messages) if not names.is_all_of(each.english)]


def _of_definition(sources: Sources, path: Path) -> Iterator[Entry]:
    for prose in prose_in(read_file(path)):
        place = f"{path}:{prose.origin.line}"
        yield Entry(
            unwrapped(prose.text), prose.context, notes=(" ".join(prose.note.split()),), places=(place,)
        )
        if prose.example and "--" in prose.example.duel:
            with suppress(FaultyFileError):  # A build reports that.
                example = replace(sources.example(prose.owner, prose.example), title="")
                yield from messages_of_duel(example)


def _of_cards(home: Path, cards: Iterable[Card]) -> Iterator[Entry]:
    lines = cardfile.lines_of_cards(home) if home.name == cardfile.FILE_NAME else {}
    for card in cards:
        yield from messages_of_card(card, f"{home}:{lines.get(card.data.code, 1)}")


def _of_duels(examples: Iterable[Example]) -> Iterator[Entry]:
    return (message for example in examples for message in messages_of_duel(example))
