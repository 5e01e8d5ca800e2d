"""One build's view of the whole site: its pages, its checks and the results of its examples."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial

from ygodoc import _definition
from ygodoc._cards.catalog import PROJECT_HELPERS
from ygodoc._faults import Fault, FaultyFileError
from ygodoc._runner.example import Example, shown_path
from ygodoc._runner.files.collect import collect, files_below
from ygodoc._runner.files.confirmations import FILE_NAME, Confirmations
from ygodoc._runner.reports.text import describe_failure, printable
from ygodoc._site import addresses, checks
from ygodoc._site.blocks import ApiBlock, Block, CardBlock, CodeSpan, DuelBlock, ScriptBlock, parsed_example
from ygodoc._site.board.steps import check_masks
from ygodoc._site.cache import Outcomes, Progress, ResultCache
from ygodoc._site.card_uses import CardUses
from ygodoc._site.digests import digest
from ygodoc._site.downloads import card_pages
from ygodoc._site.passages import Passage
from ygodoc._site.reference import Backlink, GeneratedPage, reference_pages
from ygodoc._site.sources import Sources
from ygodoc._site.tables import table_rows

_BACKLINKS_TO_A_PART = 5
_PASSAGES_OF_A_SHORT_PAGE = 5


class Site:
    outcomes: Outcomes

    def __init__(
        self,
        sources: Sources,
        written: Mapping[str, list[Block]],
        titles: Mapping[str, str],
        passages: Mapping[str, list[Passage]],
    ) -> None:
        """`written` has the blocks of each written page."""
        self.sources = sources
        self.written = dict(sorted(written.items()))
        self.titles = titles
        self.passages = passages
        self.notes: list[str] = []
        runner = sources.runner
        self._records = [Confirmations(folder / FILE_NAME, runner.catalog) for folder in runner.card_folders]
        self._uses: dict[str, dict[str, Counter[int]]] = {}
        """By name, page and number of the passage."""
        self._note_uses()
        uses = CardUses(runner.catalog, sources.definition)

        def with_links_back(page: GeneratedPage) -> GeneratedPage:
            links = {"guides": self._used_in(page.title), "users": uses.of(page.title)}
            return replace(page, context={**links, **page.context})

        pages = [
            *map(with_links_back, reference_pages(sources.definition)),
            *card_pages(sources, self._used_in),
        ]
        self.all_generated = pages
        self.generated = [page for page in pages if not sources.only or sources.only & page.sources]

    def start_checks(self, cache: ResultCache, progress: Progress) -> None:
        """Checks the pages. From here on, `outcomes` runs the examples as they are needed."""
        blocks = [block for page in self.written.values() for block in page]
        faults = [fault for fault in self.sources.definition_faults if self.sources.includes(fault.path)]
        sound = []
        for block in blocks:
            faults += (found := list(checks.block_faults(self.sources, block)))
            sound += [] if found else [block]

        examples = []
        for parse in self._parsers([block for block in blocks if isinstance(block, DuelBlock)]):
            try:
                examples.append(parse())
            except FaultyFileError as error:
                faults += error.faults
        self.outcomes = cache.start(examples, progress)
        self._page_faults = faults
        self._find_unproven = partial(self._unproven, sound, cache, progress)

    @property
    def is_decided(self) -> bool:
        """Whether a fault is known, or no example is left to run."""
        return bool(self._page_faults) or self.outcomes.are_decided

    @cached_property
    def faults(self) -> list[str]:
        """Waits for the examples, and gives a message for each thing that is wrong."""
        self.outcomes.wait()
        faults = [*self._page_faults, *self._find_unproven(), *self._undrawable()]
        failed = sorted(
            (outcome.result for outcome in self.outcomes.values() if outcome.result.failure),
            key=lambda result: (result.example.path, result.example.line),
        )
        return [*(describe_failure(result) + "\n" for result in failed), *map(_message, sorted(set(faults)))]

    def example(self, owner: str, written: _definition.Example) -> Example:
        """Raises FaultyFileError."""
        return parsed_example(
            str(written.duel),
            written.origin.path,
            written.origin.line,
            title=str(written.title),
            owner=str(owner),
            must_call=str(owner) if owner in self.sources.definition.functions else "",
            core_skip=str(written.core_skip or ""),
        )

    def confirmed_on(self, example: Example) -> str:
        """The version of the real core that the example passed on, if any."""
        return next(filter(None, (record.version_for(example) for record in self._records)), "")

    def names_used_by(self, page: str) -> list[str]:
        return sorted(name for name, pages in self._uses.items() if page in pages)

    def part_of(self, page: str) -> str:
        """The title of the folder that holds a written page, such as "Guides"."""
        return self.titles.get(f"{page.partition('/')[0]}/index", "")

    def popularity(self) -> Counter[str]:
        """How much each API name is mentioned, in the written pages and in the entries of the definition."""
        counts = Counter(
            {name: sum(map(Counter.total, pages.values())) for name, pages in self._uses.items()}
        )
        counts.update(name for entry in addresses.entries(self.sources.definition) for name in entry.related)
        return counts

    def digest_of_written(self, page: str) -> str:
        """Of what the page shows that is not in its own file or in the definition."""
        blocks = self.written.get(page, [])
        cards = [self.sources.card(b.card) for b in blocks if isinstance(b, CardBlock | ScriptBlock)]
        examples = [block.example() for block in blocks if isinstance(block, DuelBlock)]
        return digest([(card, self.sources.script(card)) for card in cards], self._inputs(examples))

    def digest_of_generated(self, page: GeneratedPage) -> str:
        """Of what the page shows that is not in the definition."""
        shown = [page.context.get(key) for key in ("guides", "users", "card", "code", "groups")]
        return digest(shown, self._inputs(self.example(page.title, example) for example in page.examples))

    def _inputs(self, examples: Iterable[Example]) -> list[tuple[str, str]]:
        return [(self.outcomes[example].inputs, self.confirmed_on(example)) for example in examples]

    def _parsers(self, duels: list[DuelBlock]) -> Iterator[Callable[[], Example]]:
        yield from (duel.example for duel in duels)
        yield from (partial(self.example, page.title, e) for page in self.generated for e in page.examples)

    def _unproven(self, blocks: list[Block], cache: ResultCache, progress: Progress) -> list[Fault]:
        def find() -> list[Fault]:
            scripts = {name for outcome in self.outcomes.values() for name in outcome.result.scripts}
            return list(checks.unproven(self.sources, blocks, {*scripts, PROJECT_HELPERS}))

        faults = find()
        if faults and self.sources.is_partial:
            self.notes += (f"{_message(fault)} (A duel on another page may count.)" for fault in faults)
            return []
        if faults:
            folders = [folder for folder in self.sources.runner.card_folders if folder.is_dir()]
            files = [path for folder in folders for path in files_below(folder, ".duel")]
            self.outcomes.update(cache.run(collect(files).examples, progress))
            return find()
        return []

    def _undrawable(self) -> Iterator[Fault]:
        blocks = (block for page in self.written.values() for block in page)
        tables = {
            (block.path, block.line) for block in blocks if isinstance(block, DuelBlock) and block.table
        }
        for example, outcome in self.outcomes.items():
            try:
                if outcome.result.passed:
                    check_masks(outcome.result)
                    if (example.path, example.line) in tables:
                        table_rows(outcome.result)
            except FaultyFileError as error:
                yield from error.faults

    def _note_uses(self) -> None:
        """A name in the prose counts for much more than one in passing code."""
        for page, blocks in self.written.items():
            numbers = {block: at for at, part in enumerate(self.passages[page]) for block in part.blocks}
            for block in blocks:
                with suppress(LookupError):
                    names = checks.names_in(self.sources, block)
                    if isinstance(block, CardBlock | ScriptBlock):
                        names = [*names, str(self.sources.card(block.card).data.code)]
                    weight = 40 if isinstance(block, ApiBlock) else 20 if isinstance(block, CodeSpan) else 1
                    for name in names:
                        pages = self._uses.setdefault(_definition.canonical_name(name), {})
                        if page not in pages:
                            pages[page] = Counter()
                        pages[page][numbers.get(block, 0)] += weight

    def _used_in(self, name: str) -> dict[str, list[Backlink]]:
        pages = self._uses.get(name, {})
        parts: dict[str, list[Backlink]] = {}
        for page in sorted(pages, key=lambda page: -pages[page].total()):
            links = parts.setdefault(self.part_of(page), [])
            if len(links) < _BACKLINKS_TO_A_PART:
                numbers = [number for number, _ in pages[page].most_common()]
                # The top of a long page only lists what its sections explain.
                is_long = len(self.passages[page]) > _PASSAGES_OF_A_SHORT_PAGE
                number = next(filter(None, numbers), 0) if is_long else numbers[0]
                link = Backlink(addresses.Address(page), self.titles[page], "")
                if number:
                    passage = self.passages[page][number]
                    link = Backlink(addresses.Address(page, passage.anchor), link.title, passage.title)
                links.append(link)
        parts.pop("Manual", None)  # It is about the tool, and names the API only in passing.
        return dict(sorted(parts.items(), key=lambda part: (part[0] != "Guides", part[0])))


def _message(fault: Fault) -> str:
    return printable(f"{shown_path(fault.path)}:{fault.line}: {fault.message}")
