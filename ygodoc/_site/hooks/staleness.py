"""Which outputs of an earlier build must be written again, for a reason that Sphinx cannot see."""

import json
from collections.abc import Iterable, Iterator, Set
from functools import cached_property
from pathlib import Path

from ygodoc._bundled import PACKAGE
from ygodoc._cards.catalog import PROJECT_HELPERS
from ygodoc._digests import digest, digest_of_files, source_files
from ygodoc._project.wheel import wheel_digest
from ygodoc._reference import api_json
from ygodoc._runner.example import Example
from ygodoc._site.content.blocks import CardBlock, DuelBlock, PackBlock, ScriptBlock
from ygodoc._site.content.pages import GeneratedPage, WrittenPage
from ygodoc._site.content.showcase import saved_at
from ygodoc._site.content.wheel_offer import offers_wheel, wheel_path
from ygodoc._site.files import PACKS
from ygodoc._site.verify.site import Site
from ygoengine.constants import TYPE_TOKEN

ANY_PAGE = "*"
"""Among a page's links, it stands for every page."""
_DRAWING_CODE = [PACKAGE / name for name in ("_site", "_board", "_reference", "_translation")]


class Staleness:
    """Keeps a file with a digest of what each output was made from."""

    def __init__(self, record: Path, site: Site, frame: object, outline: object) -> None:
        """`frame` stands for what surrounds every page, and `outline` for the menus of the written ones."""
        self._record = record
        self._site = site
        self._frame, self._outline = frame, outline
        self._made_from: dict[str, str] = {}
        self._links: dict[str, list[str]] = {}
        """For each written page, the pages that it linked to when it was last written."""
        try:
            self._made_from, self._links = map(dict, json.loads(record.read_bytes()))
        except (OSError, ValueError, TypeError):
            self._made_from = {}

    def is_stale(self, name: str) -> bool:
        """Waits for the examples."""
        return name not in self._fresh

    def note_links(self, page: str, targets: Set[str]) -> None:
        self._links[page] = sorted(targets)

    def forget(self, *names: str) -> None:
        """Call it for an output that is about to change, or that must not count as finished."""
        if any([self._made_from.pop(name, None) for name in names]):  # noqa: C419
            self._save()

    def note_all_written(self) -> None:
        written = self._site.written.values()
        self._made_from = self._digests | {page.name: self._of_written(page) for page in written}
        self._save()

    def _save(self) -> None:
        self._record.write_text(json.dumps([self._made_from, self._links]), encoding="utf-8")

    @cached_property
    def _fresh(self) -> Set[str]:
        fresh = {name for name, now in self._digests.items() if self._made_from.get(name) == now}
        # If the build stops, nothing is known about the outputs that it was going to write.
        self.forget(*self._made_from.keys() - fresh)
        return fresh

    @cached_property
    def _digests(self) -> dict[str, str]:
        sources = self._site.sources
        cards = [(card, sources.script(card)) for card in sources.teaching_cards]
        return {
            api_json.FILE_NAME: self._shared,
            PACKS: digest(self._shared, self._in_downloads, cards),
            **dict(() if sources.twins.is_below else self._of_shared_files()),
            **{page.name: self._of_written(page) for page in self._site.written.values()},
            **{page.name: self._of_generated(page) for page in self._site.generated},
        }

    @cached_property
    def _shared(self) -> str:
        own_code = digest_of_files(source_files(*_DRAWING_CODE))
        sources = self._site.sources
        published = sources.has_reference, sources.showcase and sources.showcase.page
        return digest(sources.definition_digest, own_code, self._frame, published)

    def _of_shared_files(self) -> Iterator[tuple[str, str]]:
        if offers_wheel(self._site.written.values()):
            yield wheel_path(), wheel_digest()
        if showcase := self._site.sources.showcase:
            yield showcase.download, digest(self._shared, showcase.stamp_of_download())
            for code, picture in showcase.pictures.items():
                yield str(showcase.picture_path(code)), digest(saved_at(picture.path))

    @cached_property
    def _around_written(self) -> str:
        return digest(self._shared, self._outline)

    @cached_property
    def _in_downloads(self) -> str:
        """What may come along in the download of any card."""
        sources = self._site.sources
        tokens = [
            (card, sources.script(card)) for card in sources.teaching_cards if card.data.type & TYPE_TOKEN
        ]
        return digest(tokens, sources.runner.catalog.script(PROJECT_HELPERS))

    def _of_written(self, page: WrittenPage) -> str:
        sources, written = self._site.sources, self._site.written
        cards = [sources.card(b.card) for b in page.blocks if isinstance(b, CardBlock | ScriptBlock)]
        examples = [block.example() for block in page.blocks if isinstance(block, DuelBlock)]
        links = self._links.get(page.name, [])
        targets = [
            written[name].targets for name in (written if ANY_PAGE in links else links) if name in written
        ]
        shown: list[object] = [(card, sources.script(card)) for card in cards]
        if showcase := sources.showcase:
            codes = (card.data.code for card in cards)
            shown += [(code in sources.cards_with_pages, showcase.picture_path(code)) for code in codes]
            shown += [showcase.stamp for block in page.blocks if isinstance(block, PackBlock)]
        wheel = offers_wheel([page]) and wheel_path()
        shown.append(self._site.progress_of(page.name))
        return digest(self._around_written, page.stamp, targets, shown, wheel, self._of_duels(examples))

    def _of_generated(self, page: GeneratedPage) -> str:
        about_cards = [page.context.get(key) for key in ("card", "code", "groups", "shown")]
        if card := page.context.get("card"):  # Its download shares its staleness, and has the script's bytes.
            about_cards += [
                self._in_downloads,
                self._site.sources.runner.catalog.script(f"c{card.data.code}.lua"),
            ]
        examples = self._site.examples_of(page)
        about_cards += [(example.title, example.path.name) for example in examples]
        if self._site.sources.translation:
            about_cards.append(self._site.progress_of(page.name))
            # The catalogues of the definition's own examples are among what all pages share.
            about_cards += [self._site.narration_of(example) for example in examples if not example.owner]
        return digest(self._shared, about_cards, self._site.links_to(page), self._of_duels(examples))

    def _of_duels(self, examples: Iterable[Example]) -> list[tuple[str, str]]:
        outcomes = map(self._site.run.outcome_of, examples)
        return [(outcome.inputs, self._site.sources.confirmed_on(outcome.result)) for outcome in outcomes]
