"""Which outputs of an earlier build must be written again, for a reason that Sphinx cannot see."""

import json
from collections.abc import Iterable
from pathlib import Path

from ygodoc._digests import digest, digest_of_files, source_files
from ygodoc._reference import api_json
from ygodoc._runner.example import Example
from ygodoc._site.content.blocks import CardBlock, DuelBlock, ScriptBlock
from ygodoc._site.content.pages import GeneratedPage, WrittenPage
from ygodoc._site.verify.site import Site


class Record:
    """A file with a digest of what each output was made from."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def read(self) -> dict[str, str]:
        try:
            return dict(json.loads(self._path.read_bytes()))
        except (OSError, ValueError, TypeError):
            return {}

    def write(self, digests: dict[str, str]) -> None:
        self._path.write_text(json.dumps(digests), encoding="utf-8")

    def forget(self, name: str) -> None:
        self.write({other: made_from for other, made_from in self.read().items() if other != name})


class Staleness:
    def __init__(self, record: Record, site: Site, frame: object, outline: object) -> None:
        """`frame` stands for what surrounds every page, and `outline` for the menus of the written ones."""
        self._record = record
        self._site = site
        own_code = digest_of_files(source_files(Path(__file__).parents[2]))
        shared = digest(site.sources.definition_digest, own_code, frame)
        around_written = digest(shared, outline)
        self._digests = {
            api_json.FILE_NAME: shared,
            **{page.name: self._of_written(around_written, page) for page in site.written.values()},
            **{page.name: self._of_generated(shared, page) for page in site.generated},
        }
        before = record.read()
        fresh = {name: now for name, now in self._digests.items() if before.get(name) == now}
        self.stale = self._digests.keys() - fresh.keys()
        # If the build stops, nothing is known about the outputs that it was going to write.
        record.write(fresh)

    def note_all_written(self) -> None:
        self._record.write(self._digests)

    def _of_written(self, shared: str, page: WrittenPage) -> str:
        sources = self._site.sources
        cards = [sources.card(b.card) for b in page.blocks if isinstance(b, CardBlock | ScriptBlock)]
        examples = [block.example() for block in page.blocks if isinstance(block, DuelBlock)]
        return digest(shared, [(card, sources.script(card)) for card in cards], self._of_duels(examples))

    def _of_generated(self, shared: str, page: GeneratedPage) -> str:
        about_cards = [page.context.get(key) for key in ("card", "code", "groups")]
        examples = (self._site.sources.example(page.title, example) for example in page.examples)
        return digest(shared, about_cards, self._site.links_to(page), self._of_duels(examples))

    def _of_duels(self, examples: Iterable[Example]) -> list[tuple[str, str]]:
        outcomes = (self._site.outcomes[example] for example in examples)
        return [(outcome.inputs, self._site.sources.confirmed_on(outcome.result)) for outcome in outcomes]
