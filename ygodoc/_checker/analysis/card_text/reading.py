"""What the rules ask of a card's text. Each language answers with its own wordings."""

import re
from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cached_property
from typing import ClassVar, Literal, NamedTuple

from ygodoc._cards.card import Card

NAME = "NAME"
"""Stands for the card's own name in quotes. Any other quotation is `X`."""

Opening = Literal["if", "when", "neither", "unclear"]


class Wording:
    """A regular expression that is compiled when it is first used, as a run needs few of them."""

    def __init__(self, pattern: str) -> None:
        self._pattern = pattern

    @cached_property
    def compiled(self) -> re.Pattern[str]:
        return re.compile(self._pattern)

    def search(self, text: str) -> re.Match[str] | None:
        return self.compiled.search(text)

    def all_in(self, text: str) -> list[re.Match[str]]:
        return list(self.compiled.finditer(text))


class Clause(NamedTuple):
    """The words of an activated effect."""

    condition: str
    """When it can be activated."""
    rest: str
    is_listed: bool
    """Whether it follows a bullet."""


class Action(NamedTuple):
    says: Wording
    """Words that ask for it."""
    allows: Wording
    """Words without which a card has no use for it."""


def wordings(patterns: Mapping[str, str]) -> Mapping[str, Wording]:
    return {name: Wording(pattern) for name, pattern in patterns.items()}


def actions_of(patterns: Mapping[str, tuple[str, str]], flags: str = "") -> Mapping[str, Action]:
    return {name: Action(*(Wording(flags + each) for each in pair)) for name, pair in patterns.items()}


class Terms(NamedTuple):
    """Words that a message tells the author to write, or to leave out."""

    optional: str
    if_: str
    when: str
    quick: str
    target: str
    that_target: str
    it: str
    per_turn: str
    once_per_turn: str


class CardText(ABC):
    terms: ClassVar[Terms]

    # Targeting
    targets: ClassVar[Wording]
    may_target: ClassVar[Wording]
    """Any word that may be meant to say so."""
    that_target: ClassVar[Wording]
    """A target that must be face-up, and must still be so on resolution."""
    modern: ClassVar[Wording]
    """Marks a text from the time since every effect that targets says so."""

    # Count limits
    limit_by_name: ClassVar[Wording]
    this_effect: ClassVar[Wording]
    """A limit by name on one effect."""
    each_effect: ClassVar[Wording]
    one_of_effects: ClassVar[Wording]
    one_activation: ClassVar[Wording]
    per_duel: ClassVar[Wording]
    once_per_turn: ClassVar[Wording]
    """Opens the condition of an effect that each copy may use."""
    any_limit: ClassVar[Wording]
    """Any words but those for a limit, once for each limit."""
    any_activation_limit: ClassVar[Wording]
    any_duel: ClassVar[Wording]

    # Timing
    events: ClassVar[Mapping[str, Wording]]
    """The words that a condition has for each event or phase, by its constant."""
    itself: ClassVar[Wording]
    may_be_quick: ClassVar[Wording]
    negates_activation: ClassVar[Wording]
    outside_damage_step: ClassVar[Wording]

    # What effects do, by the name of the function in `Duel`
    actions: ClassVar[Mapping[str, Action]]
    amounts: ClassVar[Mapping[str, Wording]]
    """Each has the number as its first group."""
    multiplies: ClassVar[Wording]
    as_spell: ClassVar[Wording]
    """A monster with these words may be in a Spell & Trap Zone."""

    # How long effects last
    this_turn: ClassVar[Wording]
    any_turn: ClassVar[Wording]
    for_good: ClassVar[Wording]
    next_part: ClassVar[Wording]
    """Ends the words that one duration covers."""
    changes: ClassVar[Mapping[str, Wording]]
    """For `attack`, `defense`, `level` and `negation`."""

    # Material lines, with the groups `count` and `more`
    xyz_line: ClassVar[Wording]
    """It also has the group `level`."""
    synchro_line: ClassVar[Wording]
    link_line: ClassVar[Wording]
    one_kind_of_monster: ClassVar[Wording]
    """A Link line with no other count than its own."""
    materials_together: ClassVar[Wording]

    def __init__(self, card: Card | None, words: str) -> None:
        self.card = card
        self.words = words
        """The text, with `NAME` or `X` for each quotation."""

    @cached_property
    def clauses(self) -> list[Clause]:
        return self._find_clauses() if self.words else []

    @property
    def first_line(self) -> str:
        return self.card.text.strip().partition("\n")[0].strip() if self.card else ""

    @staticmethod
    @abstractmethod
    def words_of(card: Card) -> str:
        """Empty if its text is not in this language."""

    @abstractmethod
    def quote(self, words: str) -> str:
        """Some of the `words`, short enough for a message."""

    @abstractmethod
    def _find_clauses(self) -> list[Clause]: ...

    @abstractmethod
    def is_optional(self, clause: Clause) -> bool: ...

    @abstractmethod
    def is_mandatory(self, clause: Clause) -> bool: ...

    @abstractmethod
    def is_quick(self, clause: Clause) -> bool:
        """Whether it is no trigger, but can be used in either player's turn."""

    @abstractmethod
    def quick_words(self, clause: Clause) -> str:
        """The words that ask for a Quick Effect in the script, if any do."""

    @abstractmethod
    def opening(self, clause: Clause) -> Opening:
        """The word that decides whether it can miss the timing."""

    @abstractmethod
    def count_covered(self, each_effect: re.Match[str]) -> int:
        """How many effects a limit on each of them is about."""

    @property
    def targeting_words(self) -> str:
        """The text in which to look for targeting. Empty if it cannot be read."""
        return self.words

    @abstractmethod
    def quote_targeting(self, targets: re.Match[str]) -> str:
        """The start of the words that take a target."""
