"""Gathers all that is wrong with a site, from the checks of its pages and the results of its examples."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import chain

from ygodoc import _bundled
from ygodoc._board.steps import check_masks
from ygodoc._cards.catalog import PROJECT_HELPERS
from ygodoc._display import printable, shown_path
from ygodoc._faults import Fault, FaultyFileError
from ygodoc._project.client_faults import release_faults
from ygodoc._runner.example import Example
from ygodoc._runner.files.collect import Collection, collect
from ygodoc._runner.reports.text import describe_failure
from ygodoc._site.content.blocks import Block, DuelBlock
from ygodoc._site.content.pages import GeneratedPage, WrittenPage
from ygodoc._site.content.sources import Sources
from ygodoc._site.content.tables import table_rows
from ygodoc._site.verify import checks
from ygodoc._site.verify.example_run import ExampleRun
from ygodoc._site.verify.translations import translation_faults


class Verdict:
    def __init__(
        self,
        sources: Sources,
        pages: Sequence[WrittenPage | GeneratedPage],
        found: Collection,
        run: ExampleRun,
    ) -> None:
        """The examples run in the order of `pages`. Then come those that were `found` and are on no page."""
        blocks = [block for page in pages if isinstance(page, WrittenPage) for block in page.blocks]
        self._sources = sources
        self._run = run
        self._duels = [block for block in blocks if isinstance(block, DuelBlock)]
        self.notes = list(map(_message, found.notes))
        """What is no fault, or would be one only in a whole build. Read `faults` first."""
        if sources.showcase:  # The site offers the release.
            self.notes += map(_message, release_faults(sources.showcase.pack))
        self._page_faults = [fault for fault in sources.definition_faults if sources.includes(fault.path)]
        self._sound_blocks: list[Block] = []
        for block in blocks:
            if faults := list(checks.block_faults(sources, block)):
                self._page_faults += faults
            else:
                self._sound_blocks.append(block)

        examples = []
        for parse in chain.from_iterable(map(self._parsers, pages)):
            try:
                examples.append(parse())
            except FaultyFileError as error:
                self._page_faults += error.faults
        self._page_faults += found.faults
        self._page_faults += translation_faults(sources, pages, [*examples, *found.examples])
        shown = set(map(_identity, examples))
        self.examples = [*examples, *(each for each in found.examples if _identity(each) not in shown)]
        """What the run must start."""

    @property
    def has_known_fault(self) -> bool:
        """Without waiting for any example."""
        return bool(self._page_faults) or self._run.has_failure

    @cached_property
    def faults(self) -> list[str]:
        """Waits for the examples, and gives a message for each thing that is wrong."""
        self._run.finish()
        faults = [*self._page_faults, *self._unproven(), *self._undrawable()]
        failed = sorted(
            (outcome.result for outcome in self._run.outcomes.values() if outcome.result.failure),
            key=lambda result: (result.example.path, result.example.line),
        )
        return [
            *(describe_failure(result) + "\n" for result in failed),
            *dict.fromkeys(map(_message, sorted(faults))),
        ]

    def _parsers(self, page: WrittenPage | GeneratedPage) -> list[Callable[[], Example]]:
        if isinstance(page, WrittenPage):
            return [block.example for block in page.blocks if isinstance(block, DuelBlock)]
        return [partial(self._sources.example, page.title, example) for example in page.examples]

    def _unproven(self) -> list[Fault]:
        """A teaching card that the project's examples do not run may still be run by ygodoc's own."""
        if not (faults := self._lua_not_run()):
            return []
        if self._sources.is_partial:
            self.notes += (f"{_message(fault)} (A duel on another page may count.)" for fault in faults)
            return []
        self._run.start(collect([_bundled.EXAMPLES]).examples)
        self._run.finish()
        return self._lua_not_run()

    def _lua_not_run(self) -> list[Fault]:
        scripts = {name for outcome in self._run.outcomes.values() for name in outcome.result.scripts}
        return list(checks.unproven(self._sources, self._sound_blocks, {*scripts, PROJECT_HELPERS}))

    def _undrawable(self) -> Iterator[Fault]:
        tables = {(duel.path, duel.line) for duel in self._duels if duel.table}
        for example, outcome in self._run.outcomes.items():
            try:
                if outcome.result.passed and example.exercise != "start":
                    check_masks(outcome.result)
                    if (example.path, example.line) in tables:
                        table_rows(outcome.result)
            except FaultyFileError as error:
                yield from error.faults


def _identity(example: Example) -> tuple[str, int, str]:
    """The same for a file that is found by itself, and shown on a page under a title."""
    return example.path.name, example.line, example.text


def _message(fault: Fault) -> str:
    return printable(f"{shown_path(fault.path)}:{fault.line}: {fault.message}")
