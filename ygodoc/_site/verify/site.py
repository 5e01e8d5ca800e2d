"""One build's view of the whole site."""

from collections.abc import Iterable, Set
from functools import cached_property
from pathlib import Path
from typing import Any

from ygodoc._messages import gettext
from ygodoc._reference import addresses
from ygodoc._runner.example import Example
from ygodoc._runner.files.collect import Collection
from ygodoc._site.content.blocks import DuelBlock
from ygodoc._site.content.card_pages import card_pages
from ygodoc._site.content.card_uses import CardUses
from ygodoc._site.content.helper_code import HelperCodes
from ygodoc._site.content.mentions import Mentions
from ygodoc._site.content.pack_pages import CARD_TEMPLATE, pack_pages
from ygodoc._site.content.pages import GeneratedPage, WrittenPage
from ygodoc._site.content.progress import progress_of_generated, progress_of_written
from ygodoc._site.content.reference import reference_pages
from ygodoc._site.content.sources import Sources
from ygodoc._site.content.translation import Narration
from ygodoc._site.verify.card_duels import CardDuels
from ygodoc._site.verify.example_run import ExampleRun
from ygodoc._site.verify.verdict import Verdict
from ygodoc._translation.texts import Progress


class Site:
    def __init__(
        self,
        sources: Sources,
        written: Iterable[WrittenPage],
        found: Collection,
        run: ExampleRun,
        first: Set[str] = frozenset(),
    ) -> None:
        """Checks the pages, and lists their examples for the `run`, starting with the `first` pages."""
        self.sources = sources
        self.written = {page.name: page for page in sorted(written, key=lambda page: page.name)}
        self.all_generated = list(pack_pages(sources, sources.showcase)) if sources.showcase else []
        if sources.has_reference:
            self.all_generated += [*reference_pages(sources.definition), *card_pages(sources)]
        self.generated = [p for p in self.all_generated if not sources.only or sources.only & p.files]
        """Those that this build makes."""
        if sources.has_playground and addresses.PLAYGROUND not in self.written:
            playground = GeneratedPage(addresses.PLAYGROUND, gettext("Playground"), "playground-page", set())
            self.all_generated.append(playground)
            self.generated.append(playground)
        self.mentions = Mentions(sources, self.written.values())
        self._helpers = HelperCodes(sources)
        pages: list[WrittenPage | GeneratedPage] = [*self.written.values(), *self.generated]
        self.verdict = Verdict(sources, sorted(pages, key=lambda page: page.name not in first), found, run)
        self.run = run
        self._card_duels = CardDuels(self.verdict.examples, run)

    def examples_of(self, page: GeneratedPage) -> list[Example]:
        """For one of the pack's cards, this waits for the project's duels."""
        if page.template == CARD_TEMPLATE:
            return self._card_duels.of(page.context["card"])
        return [self.sources.example(page.title, example) for example in page.examples]

    def narration_of(self, example: Example) -> Narration:
        """For a duel on a generated page. One that a written page shows is translated with that page."""
        if not (translation := self.sources.translation):
            return ()
        return self._written_duels.get((example.path, example.line)) or translation.narration(example)

    def progress_of(self, page: str) -> Progress:
        """How far a page is translated, apart from the tool's own words."""
        if not self.sources.translation:
            return Progress()
        if page in self.written:
            return progress_of_written(self.sources, self.written[page])
        generated = self.generated_by_name.get(page)
        return progress_of_generated(self.sources, generated) if generated else Progress()

    @cached_property
    def generated_by_name(self) -> dict[str, GeneratedPage]:
        return {page.name: page for page in self.all_generated}

    @cached_property
    def _written_duels(self) -> dict[tuple[Path, int], Narration]:
        blocks = (block for page in self.written.values() for block in page.blocks)
        return {(each.path, each.line): each.narration for each in blocks if isinstance(each, DuelBlock)}

    @cached_property
    def _card_uses(self) -> CardUses:
        # The English one, so that the scripts are read once for all languages.
        runner = self.sources.runner
        definition = runner.definition or self.sources.definition
        return CardUses(runner.catalog, definition, self.sources.cards_with_pages)

    def links_to(self, page: GeneratedPage) -> dict[str, Any]:
        """For its template: the written pages and the cards that use its subject, and a helper's Lua."""
        return {
            "backlinks": self.mentions.backlinks(page.subject),
            "users": self._card_uses.of(page.subject) if self.sources.has_reference else None,
            "helper": self._helpers.of(page.subject),
        }
