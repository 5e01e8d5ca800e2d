"""The engine's verdicts on a card, in a scripter's words."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ygodoc._runner.reason_wording import WORDINGS
from ygodoc._runner.wording import constant_family, constant_names
from ygoengine import constants as c
from ygoengine.prompts import Verb
from ygoengine.verdicts import Hindrance, Rule, Verdict

DUEL_FILE = "example"
"""What Lua calls the duel's own text."""

_PLACE = re.compile(r'(?:\[string "(?:\./script/)?(.*)"\]|(.*)):(\d+)')
_COMMANDS = {
    Verb.SUMMON: "Normal Summon",
    Verb.SPECIAL_SUMMON: "Special Summon",
    Verb.SET_MONSTER: "Set",
    Verb.SET_SPELL: "Set",
    Verb.REPOSITION: "Change of position",
    Verb.ATTACK: "Attack",
    Verb.TO_BATTLE: "Battle Phase",
    Verb.TO_MAIN2: "Main Phase 2",
    Verb.END_TURN: "End of the turn",
}
_TYPES = {
    c.EFFECT_TYPE_ACTIVATE: "activation of the card",
    c.EFFECT_TYPE_FLIP: "Flip Effect",
    c.EFFECT_TYPE_IGNITION: "Ignition Effect",
    c.EFFECT_TYPE_TRIGGER_O | c.EFFECT_TYPE_TRIGGER_F: "Trigger Effect",
    c.EFFECT_TYPE_QUICK_O | c.EFFECT_TYPE_QUICK_F: "Quick Effect",
}
_ABOUT_THE_MOMENT = frozenset(
    rule.value
    for rule in (
        Rule.DUEL_OVER,
        Rule.OTHER_PLAYER,
        Rule.NEEDS_MAIN_PHASE,
        Rule.NEEDS_BATTLE_PHASE,
        Rule.WRONG_PHASE,
        Rule.NOT_A_FREE_WINDOW,
        Rule.SPELL_SPEED,
        Rule.DAMAGE_STEP,
        Rule.BOARD_CHANGED,
        Rule.NO_EVENT,
        Rule.NO_OWN_EVENT,
        Rule.WAITING,
    )
)
# Each of these is added to a phase, a counter's number or a passcode.
_EVENT_BASES = ("EVENT_CUSTOM", "EFFECT_RCOUNTER_REPLACE", "EVENT_REMOVE_COUNTER", "EVENT_ADD_COUNTER")


@dataclass(frozen=True, slots=True)
class Line:
    """A line of a script, or of the duel."""

    file: str
    number: int

    def __str__(self) -> str:
        return f"line {self.number} of the duel" if self.file == DUEL_FILE else f"{self.file}:{self.number}"


@dataclass(frozen=True, slots=True)
class Reason:
    """Why one effect of a card, or one command for it, is not on offer or does not apply."""

    subject: str
    sentence: str
    kind: str = ""
    """The value of a `Rule`. Empty exactly if nothing is in the way."""
    page: str = ""
    """From the root of ygodoc's site."""
    number: int = 0
    """The effect, from 1. It is 0 for a command, and for the whole card."""
    verb: Verb | None = None
    description: int = 0
    made_at: Line | None = None
    blamed: Line | None = None
    """The function that said no, or the other effect that is in the way."""

    @property
    def file(self) -> str:
        """That of the most telling line."""
        return line.file if (line := self.blamed or self.made_at) else ""

    @property
    def line(self) -> int:
        return line.number if (line := self.blamed or self.made_at) else 0

    @property
    def is_about_the_moment(self) -> bool:
        """Whether waiting might be enough."""
        return self.kind in _ABOUT_THE_MOMENT

    def lines(self, *, with_duel_lines: bool = True) -> list[str]:
        """As text. A duel that expects this text does without its own lines, which any edit would move."""
        made_at, blamed = (
            str(line) if line and (with_duel_lines or line.file != DUEL_FILE) else ""
            for line in (self.made_at, self.blamed)
        )
        lines = [f"{self.subject}, {made_at}" if made_at else self.subject, f"  {self.sentence}"]
        if self.page:
            lines.append(f"  See {blamed} and {self.page}" if blamed else f"  See {self.page}")
        return lines


@dataclass(frozen=True, slots=True)
class CardWords:
    """What a sentence may say about a card."""

    name: str
    passcode: int
    where: str


def as_text(reasons: Iterable[Reason], *, with_duel_lines: bool = True) -> str:
    return "\n".join(line for reason in reasons for line in reason.lines(with_duel_lines=with_duel_lines))


def reason_for(
    verdict: Verdict, card: CardWords, other: CardWords | None, name_of: Callable[[int], str]
) -> Reason:
    """`other` is the card that was asked about as a choice, or as one that an effect should reach."""
    hindrance = verdict.hindrance or verdict.caveat
    sentences = [] if verdict.hindrance else [_all_is_well(verdict, other)]
    if hindrance:
        sentences.append(_sentence(hindrance, verdict, card, other or card, name_of))
    return Reason(
        _subject(verdict, card),
        " ".join(sentences),
        verdict.hindrance.rule.value if verdict.hindrance else "",
        WORDINGS[hindrance.rule].page if hindrance else "",
        verdict.number,
        verdict.verb,
        verdict.description,
        line_at(verdict.place),
        line_at(hindrance.place) if hindrance and hindrance.place != verdict.place else None,
    )


def code_name(code: int) -> str:
    """An effect's code as a script writes it."""
    if name := constant_family("EVENT").get(code) or constant_family("EFFECT").get(code):
        return name
    for base in ("EVENT_PHASE", "EVENT_PHASE_START"):
        if phase := constant_family("PHASE").get(code - getattr(c, base)):
            return f"{base}+{phase}"
    base = next((base for base in _EVENT_BASES if code & ~(getattr(c, base) - 1) == getattr(c, base)), "")
    return f"{base}+{code - getattr(c, base)}" if base else f"code {code}"


def _subject(verdict: Verdict, card: CardWords) -> str:
    if not verdict.number:
        return _COMMANDS[verdict.verb] if verdict.verb else card.name
    kind = next((name for types, name in _TYPES.items() if verdict.type & types), "")
    kind = kind or (code_name(verdict.code) if verdict.code else "no code")
    if verdict.hindrance and verdict.hindrance.is_past:
        return f"Effect {verdict.number} ({kind}) at its last chance"
    return f"Effect {verdict.number} ({kind})"


def _all_is_well(verdict: Verdict, other: CardWords | None) -> str:
    if other:
        return f"It can choose {other.name}." if verdict.verb else f"It applies to {other.name}."
    if verdict.verb:
        return "It is on offer."
    return "It applied at its last chance." if verdict.type & c.EFFECT_TYPE_ACTIONS else "It applies."


def _sentence(
    hindrance: Hindrance, verdict: Verdict, card: CardWords, other: CardWords, name_of: Callable[[int], str]
) -> str:
    return WORDINGS[hindrance.rule].sentence.format(
        by=name_of(hindrance.by) if hindrance.by else "no card",
        code=code_name(hindrance.code),
        event=code_name(verdict.code),
        locations=constant_names("LOCATION", hindrance.value),
        number=hindrance.value,
        passcode=card.passcode,
        where=card.where,
        other=other.name,
        other_where=other.where,
    )


def line_at(place: str) -> Line | None:
    found = _PLACE.fullmatch(place)
    return Line(found[1] or found[2], int(found[3])) if found else None
