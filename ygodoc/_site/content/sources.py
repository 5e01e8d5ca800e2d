"""What a site is made from, apart from its pages: the definition, the cards and the runner."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ygodoc import _bundled
from ygodoc._cards import cardfile
from ygodoc._cards.card import Card
from ygodoc._definition import Definition, Fault, definition_files
from ygodoc._definition import Example as WrittenExample
from ygodoc._faults import did_you_mean
from ygodoc._runner.example import Example
from ygodoc._runner.files.collect import Collection, ReadPages, collect, is_of_interest
from ygodoc._runner.files.confirmations import FILE_NAME, Confirmations
from ygodoc._runner.results import Result
from ygodoc._runner.runner import Runner
from ygodoc._site.content.blocks import parsed_example
from ygodoc._site.content.excerpts import script_text
from ygodoc._site.content.lua_names import LuaNames
from ygodoc._site.content.showcase import Showcase
from ygodoc._site.content.translation import SiteTranslation
from ygodoc._site.content.twins import Twins
from ygodoc._translation.card_names import CardNames
from ygodoc._translation.texts import original


@dataclass(frozen=True)
class Sources:
    definition: Definition
    definition_digest: str
    definition_faults: list[Fault]
    lua_names: LuaNames
    runner: Runner
    only: frozenset[Path]
    """The pages and definition files of a partial build. Empty for a whole site."""
    example_folders: Sequence[Path] = ()
    """Where `ygodoc test` would look."""
    root: Path | None = None
    has_playground: bool = False
    showcase: Showcase | None = None
    """None for a site that has its own cards among the teaching cards."""
    has_reference: bool = True
    """Whether the site has the pages of the API and of the teaching cards."""
    twins: Twins = field(default_factory=Twins)
    translation: SiteTranslation | None = None
    """None for a site that needs no catalogue. The `definition` is translated, and the `runner` never."""
    definition_folders: Sequence[Path] = ()
    _scripts: dict[str, str] = field(default_factory=dict)

    def find_examples(self, pages: ReadPages) -> Collection:
        """What `ygodoc test` finds, apart from ygodoc's own reference, whose examples are all on pages."""
        pages = {path: parts for path, parts in pages.items() if not self.only or path.resolve() in self.only}
        paths = sorted(filter(is_of_interest, self.only)) if self.only else self.example_folders
        existing = filter(Path.exists, paths)
        return collect(existing, self.root, read_pages=pages, skip=definition_files(_bundled.APIDEF))

    @property
    def is_partial(self) -> bool:
        return bool(self.only)

    def includes(self, path: Path) -> bool:
        return not self.only or path in self.only

    @cached_property
    def teaching_cards(self) -> list[Card]:
        """Those that the site lists as such."""
        cards = self.runner.catalog.project_cards if self.has_reference else {}
        codes = sorted(cards.keys() - (self.showcase.cards if self.showcase else ()))
        return [self.translated(cards[code]) for code in codes]

    @cached_property
    def cards_with_pages(self) -> frozenset[int]:
        own = self.showcase.cards if self.showcase else ()
        return frozenset([*own, *(card.data.code for card in self.teaching_cards)])

    @cached_property
    def own_cards(self) -> list[Card]:
        """Those that did not come with ygodoc."""
        return [c for c in self.teaching_cards if c.folder and not c.folder.is_relative_to(_bundled.EXAMPLES)]

    def card(self, name_or_code: str) -> Card:
        """Raises LookupError with a message for the author."""
        catalog = self.runner.catalog
        card = catalog.card(int(name_or_code)) if name_or_code.isdecimal() else catalog.named(name_or_code)
        if card is None:
            hint = did_you_mean(name_or_code, catalog.names()) or " Add it to a `cards.yaml`."
            raise LookupError(f'There is no card "{name_or_code}".{hint}')
        return self.translated(card)

    def translated(self, card: Card) -> Card:
        """One of the runner's cards, with its text and its effects' strings in the site's language."""
        home = self.translation and self.home_of(card)
        return self.translation.card(card, home) if self.translation and home else card

    def home_of(self, card: Card) -> Path | None:
        """The file with its text. None for one of the game's cards, which is not the site's to translate."""
        if card.folder:
            return card.folder / cardfile.FILE_NAME
        return self.showcase.pack.homes.get(card.data.code) if self.showcase else None

    @cached_property
    def card_names(self) -> CardNames:
        own = self.showcase.pack.cards.values() if self.showcase else ()
        return CardNames(card.name for card in (*self.runner.catalog.project_cards.values(), *own))

    def script(self, card: Card) -> str:
        """Empty for a card with no script."""
        return self.script_named(f"c{card.data.code}.lua")

    def script_named(self, name: str) -> str:
        if name not in self._scripts:
            self._scripts[name] = script_text(self.runner.catalog.script(name) or b"")
        return self._scripts[name]

    def example(self, owner: str, written: WrittenExample) -> Example:
        """One of the examples of the definition's entry `owner`. Raises FaultyFileError."""
        return parsed_example(
            str(written.duel),
            written.origin.path,
            written.origin.line,
            title=original(written.title),
            owner=str(owner),
            must_call=str(owner) if owner in self.definition.functions else "",
            core_skip=original(written.core_skip or ""),
        )

    @cached_property
    def confirmations(self) -> list[Confirmations]:
        """Raises FaultyFileError."""
        return [Confirmations(folder / FILE_NAME, self.runner.catalog) for folder in self.runner.card_folders]

    def confirmed_on(self, result: Result) -> str:
        """The version of the real core that gave this result too, if any."""
        return next(filter(None, (record.version_for(result) for record in self.confirmations)), "")
