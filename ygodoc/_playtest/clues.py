"""Reads from a script's words which cards an effect looks for, and where.

It is a guess, and may be a poor one: the engine alone decides whether an effect can be used.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from ygodoc._lexer import NESTING, Tokens, is_name
from ygoengine import constants as c

LOWEST_PASSCODE = 1000
_CONSTANTS = {name: value for name, value in vars(c).items() if name.isupper() and isinstance(value, int)}
_INTEGER = re.compile(r"0[xX][0-9a-fA-F]{1,16}|[0-9]{1,18}")
_PROCEDURE = re.compile(r"Add(?:Contact)?(Xyz|Synchro|Link|Fusion|Ritual)\w*Proc\w*")
_QUESTION = re.compile(r"(Is|Get|Check)[A-Z]\w*|(Non)?Tuner|Negate\w+Filter")
_BRACKETS = {"(": 1, "{": 1, "[": 1, ")": -1, "}": -1, "]": -1}
_COMPARISONS = {"==": ("", 0), ">=": ("Above", 0), ">": ("Above", 1), "<=": ("Below", 0), "<": ("Below", -1)}
_MOST_OF_A_KIND = 10
_LONGEST_GUARD = 80
_ENDS_A_TEST = ("then", "return", "end", "if", "local", "do")


class _Search(NamedTuple):
    """Which argument is which."""

    filter: int | None
    player: int
    amount: int | None
    locations: int = 0
    """Those that it always looks in. Otherwise two arguments after the player say."""


_SEARCHES = {
    "IsExistingMatchingCard": _Search(0, 1, 4),
    "IsExistingTarget": _Search(0, 1, 4),
    "SelectMatchingCard": _Search(1, 2, 5),
    "SelectTarget": _Search(1, 2, 5),
    "GetFirstMatchingCard": _Search(0, 1, None),
    "GetMatchingGroup": _Search(0, 1, None),
    "GetMatchingGroupCount": _Search(0, 1, None),
    "GetFieldGroup": _Search(None, 0, None),
    "GetFieldGroupCount": _Search(None, 0, None),
    "CheckReleaseGroup": _Search(1, 0, 2, c.LOCATION_MZONE),
    "CheckReleaseGroupEx": _Search(1, 0, 2, c.LOCATION_MZONE),
    "GetReleaseGroup": _Search(None, 0, None, c.LOCATION_MZONE),
    "GetTributeGroup": _Search(None, 0, None, c.LOCATION_MZONE),
    "CheckTribute": _Search(None, 0, 1, c.LOCATION_MZONE),
    "GetFusionMaterial": _Search(None, 0, None, c.LOCATION_MZONE),
    "GetRitualMaterial": _Search(None, 0, None, c.LOCATION_MZONE),
    "GetDecktopGroup": _Search(None, 0, 1, c.LOCATION_DECK),
    "IsPlayerCanDraw": _Search(None, 0, 1, c.LOCATION_DECK),
    "IsPlayerCanDiscardDeck": _Search(None, 0, 1, c.LOCATION_DECK),
    "IsPlayerCanDiscardDeckAsCost": _Search(None, 0, 1, c.LOCATION_DECK),
}


class Trait(NamedTuple):
    """One question that a script asks about a card, such as `not c:IsRace(RACE_FIEND)`."""

    question: str
    values: tuple[int, ...] = ()
    is_negated: bool = False


Traits = tuple[Trait, ...]


@dataclass(frozen=True, slots=True)
class Wish:
    """Cards that a script looks for."""

    traits: Traits
    own: int
    other: int = 0
    """The locations on each side, as the card's controller sees them."""
    fewest: int = 1
    most: int = 1
    """0 if the script wants there to be none."""


@dataclass(frozen=True, slots=True)
class Procedure:
    """A call such as `aux.AddXyzProcedure`."""

    kind: str
    materials: tuple[Traits, ...]
    """For each argument that is a filter or a passcode."""
    numbers: tuple[int, ...]
    of_one: Traits
    """What a test of the whole group asks, which is mostly that one material has it."""
    is_mix: bool


@dataclass(frozen=True, slots=True)
class Clues:
    """What some part of a script says."""

    wishes: tuple[Wish, ...]
    loose: tuple[Traits, ...]
    """What it asks of cards that it does not search for, such as those of an event."""
    words: frozenset[str]

    def mentions(self, *parts: str) -> bool:
        return any(part in word for word in self.words for part in parts)

    def constants(self, prefix: str) -> list[int]:
        return sorted(_CONSTANTS[word] for word in self.words & _CONSTANTS.keys() if word.startswith(prefix))

    def asked(self, *questions: str) -> list[int]:
        """The arguments of these questions, wherever they are asked and not negated."""
        traits = (trait for each in (*self.loose, *(wish.traits for wish in self.wishes)) for trait in each)
        return [
            n
            for trait in traits
            if trait.question in questions and not trait.is_negated
            for n in trait.values
        ]


class Script:
    def __init__(self, source: bytes, passcode: int) -> None:
        text = source.decode("latin-1")
        tokens = Tokens(text)
        self._words = tokens.words
        breaks = list(accumulate(len(line) + 1 for line in text.split("\n")))
        self._lines = [bisect_right(breaks, start) + 1 for start in tokens.starts]
        self._numbers = _CONSTANTS | {"id": passcode, "m": passcode, "o": 1}
        for name, sign, value in zip(self._words, self._words[1:], self._words[2:], strict=False):
            if sign == "=" and name.isupper() and (number := self._number(value)):
                self._numbers[name] = number
        self._functions = dict(self._find_functions())
        self.whole = self._clues([*self._functions.values()])
        self.procedures = tuple(self._find_procedures())
        self.counters = tuple(sorted(set(self._find_counters())))

    def about(self, made_at: int, function_lines: Iterable[int]) -> Clues:
        """The effect that is made at a line, with its functions and all that they name."""
        lines = set(function_lines)
        spans = [self._block_at(made_at)]
        spans += (
            span
            for name, span in self._functions.items()
            if name != "initial_effect" and lines.intersection(self._lines[span.start : span.stop])
        )
        return self._clues(self._with_named(spans))

    def _find_functions(self) -> Iterator[tuple[str, range]]:
        words, depth, start = self._words, 0, 0
        for index, word in enumerate(words):
            start = start if depth else index
            depth = max(depth + NESTING.get(word, 0), 0)
            if word == "end" and not depth and words[start] == "function" and "(" in words[start:index]:
                bracket = words.index("(", start)
                yield words[bracket - 1 if bracket > start + 1 else start - 2], range(start, index + 1)

    def _block_at(self, line: int) -> range:
        """From where an effect is made to where it is registered. A helper does both in one line."""
        start, stop = bisect_right(self._lines, line - 1), bisect_right(self._lines, line)
        is_own = not {"CreateEffect", "Clone"}.isdisjoint(self._words[start:stop])
        if is_own and "RegisterEffect" in self._words[start:]:
            stop = self._words.index("RegisterEffect", start)
        return range(start, stop)

    def _named_in(self, span: range) -> Iterator[range]:
        for index in span:
            function = self._functions.get(self._words[index])
            if function and index not in function and self._words[index - 1] != ":":
                yield function

    def _with_named(self, spans: list[range]) -> list[range]:
        found = list(dict.fromkeys(spans))
        for span in found:
            found += (each for each in dict.fromkeys(self._named_in(span)) if each not in found)
        return found

    def _clues(self, spans: list[range]) -> Clues:
        wishes: dict[Wish, Wish] = {}
        filters: set[range] = set()
        for span in spans:
            for index in span:
                if (search := _SEARCHES.get(self._words[index])) and self._words[index + 1] == "(":
                    arguments = self._arguments(index + 1)
                    if search.filter is not None and search.filter < len(arguments):
                        filters.update(self._named_in(arguments[search.filter]))
                    if wish := self._wish(search, arguments, span):
                        kind = replace(wish, fewest=0, most=0)
                        is_against = self._wants_none(index, arguments) or (
                            self._words[index].startswith(("Is", "Check")) and self._is_negated(index)
                        )
                        wishes.setdefault(kind, kind if is_against else wish)
        loose = (tuple(self._traits_in(span)) for span in spans if span not in filters)
        words = frozenset(self._words[index] for span in spans for index in span)
        return Clues(tuple(wishes.values()), tuple(filter(None, loose)), words)

    def _wish(self, search: _Search, arguments: list[range], function: range) -> Wish | None:
        if len(arguments) <= search.player + (0 if search.locations else 2):
            return None
        own, other = search.locations, 0
        if not own:
            own, other = (self._locations(arguments[search.player + n], function) for n in (1, 2))
        if self._text(arguments[search.player]).startswith("1-"):
            own, other = other, own
        traits: Traits = ()
        if search.filter is not None and search.filter < len(arguments):
            traits = self._filter(arguments[search.filter], arguments[-1])
        is_counted = search.amount is not None and search.amount < len(arguments)
        count = self._value(arguments[search.amount or 0]) if is_counted else None
        if count:
            return Wish(traits, own, other, min(count, _MOST_OF_A_KIND), min(count + 1, _MOST_OF_A_KIND))
        numbers = (
            int(word) for word in self._words[function.start : function.stop] if re.fullmatch(r"\d", word)
        )
        most = max(3, *numbers, 0)
        return Wish(traits, own, other, 1, most)

    def _locations(self, argument: range, function: range) -> int:
        """A variable stands for every location that its function names."""
        if (value := self._value(argument)) is not None:
            return value
        named = {self._words[index] for index in function if self._words[index].startswith("LOCATION_")}
        return _union(self._numbers.get(word, 0) for word in named)

    def _filter(self, argument: range, last_argument: range) -> Traits:
        """`Card.IsRace` as a filter takes the last argument of its call."""
        traits = [trait for span in self._with_named([argument]) for trait in self._traits_in(span)]
        if self._text(argument[:2]) == "Card." and (value := self._value(last_argument)):
            return (Trait(self._words[argument[-1]], (value,)),)
        return tuple(traits)

    def _traits_in(self, span: range) -> Iterator[Trait]:
        words = self._words
        for index in span:
            word = words[index]
            if not _QUESTION.fullmatch(word) or words[index - 2] == "Duel":
                continue
            is_call = words[index + 1] == "("
            if not is_call and (words[index + 1] != "," or words[index - 3] != "("):
                yield Trait(word)
                continue
            arguments = self._arguments(index + 1)
            values = tuple(value for each in arguments if (value := self._value(each)) is not None)
            if not is_call:
                values = values[-1:] if words[index - 4] in _SEARCHES else values
            if word.startswith("Get") and is_call and not arguments:
                yield self._comparison(word, index + 3)
            else:
                yield Trait(word, values, self._is_negated(index))

    def _comparison(self, getter: str, after: int) -> Trait:
        """`c:GetLevel()>=4` is `c:IsLevelAbove(4)`."""
        sign, *rest = self._words[after : after + 4] or [""]
        value = next(filter(None, map(self._number, rest[:1])), 0)
        if getter.endswith("Type") and sign in ("==", "&", ",") and value:
            more = self._number(rest[2]) if rest[1:2] in (["+"], ["|"]) and rest[2:] else 0
            return Trait("IsAllTypes", (value | (more or 0),))
        if sign not in _COMPARISONS or not rest or self._number(rest[0]) is None:
            return Trait(getter)
        ending, step = _COMPARISONS[sign]
        return Trait(f"Is{getter.removeprefix('Get')}{ending}", (value + step,))

    def _find_procedures(self) -> Iterator[Procedure]:
        for index, word in enumerate(self._words):
            if (found := _PROCEDURE.fullmatch(word)) and self._words[index + 1] == "(":
                materials, numbers, of_one = list[Traits](), list[int](), list[Trait]()
                for argument in self._arguments(index + 1)[1:]:
                    value = self._value(argument)
                    if value is not None and value < LOWEST_PASSCODE:
                        numbers.append(value)
                    elif value:
                        materials.append((Trait("IsCode", (value,)),))
                    elif not numbers and self._text(argument) not in ("true", "false"):
                        materials.append(self._filter(argument, range(0)))
                    else:
                        of_one += self._filter(argument, range(0))
                yield Procedure(found[1], tuple(materials), tuple(numbers), tuple(of_one), "Mix" in word)

    def _find_counters(self) -> Iterator[int]:
        for index, word in enumerate(self._words):
            if word.endswith(("Counter", "CounterPermit")) and self._words[index + 1] == "(":
                values = [self._value(argument) or 0 for argument in self._arguments(index + 1)]
                position = 3 if self._words[index - 2] == "Duel" else int("Remove" in word)
                yield from filter(None, values[position : position + 1])

    def _arguments(self, opening: int) -> list[range]:
        """Those after a bracket or a comma, up to the bracket that closes the call."""
        found, depth, start = [], 0, opening + 1
        for index in range(start, len(self._words)):
            word = self._words[index]
            depth += _BRACKETS.get(word, 0) + NESTING.get(word, 0)
            if depth < 0 or (word == "," and not depth):
                found.append(range(start, index))
                start = index + 1
            if depth < 0:
                break
        return list(filter(None, found))

    def _is_negated(self, index: int) -> bool:
        """Whether the script wants the call at a word to say no."""
        words = self._words
        while index > 1 and words[index - 1] in (":", "."):
            index -= 4 if words[index - 3 : index - 1] == ["(", ")"] else 2
        return (index > 0 and words[index - 1] == "not") != self._is_in_a_guard(index)

    def _is_in_a_guard(self, index: int) -> bool:
        """As in `if ... then return false end`."""
        ahead = self._words[index : index + _LONGEST_GUARD]
        stop = next((at for at, word in enumerate(ahead) if word in _ENDS_A_TEST), len(ahead))
        return ahead[stop : stop + 2] == ["then", "return"] and ahead[stop + 2 : stop + 3] in (
            ["false"],
            ["end"],
        )

    def _wants_none(self, index: int, arguments: list[range]) -> bool:
        """As in `Duel.GetFieldGroupCount(...)==0`."""
        after = arguments[-1].stop + 1 if arguments else index
        return self._words[after : after + 2] == ["==", "0"] and not self._is_in_a_guard(index)

    def _value(self, argument: range) -> int | None:
        """Of a sum of numbers and constants."""
        words = [self._words[index] for index in argument]
        numbers = [self._number(word) for word in words[::2]]
        if not words or None in numbers or not {"+", "|"}.issuperset(words[1::2]):
            return None
        known = [number or 0 for number in numbers]
        return _union(known) if "|" in words else sum(known)

    def _number(self, word: str) -> int | None:
        if is_name(word):
            return self._numbers.get(word)
        return int(word, 16 if word[1:2] in ("x", "X") else 10) if _INTEGER.fullmatch(word) else None

    def _text(self, span: range) -> str:
        return "".join(self._words[index] for index in span)


def _union(masks: Iterable[int]) -> int:
    union = 0
    for mask in masks:
        union |= mask
    return union
