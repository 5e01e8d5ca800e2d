"""The engine's verdicts on a card, in a scripter's words."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from ygodoc._deferred import gettext, pgettext, verbatim
from ygodoc._runner.reason_wording import WORDINGS
from ygodoc._runner.wording import LINE_BREAK, SENTENCE_GAP, constant_family, constant_names, place_name
from ygoengine import constants as c
from ygoengine.prompts import Verb
from ygoengine.verdicts import Hindrance, Rule, Verdict

DUEL_FILE = "example"
"""What Lua calls the duel's own text."""

_PLACE = re.compile(r'(?:\[string "(?:\./script/)?(.*)"\]|(.*)):(\d+)')
_COMMANDS = {
    Verb.SUMMON: pgettext("command", "Normal Summon"),
    Verb.SPECIAL_SUMMON: pgettext("command", "Special Summon"),
    Verb.SET_MONSTER: pgettext("command", "Set"),
    Verb.SET_SPELL: pgettext("command", "Set"),
    Verb.REPOSITION: pgettext("command", "Change of position"),
    Verb.ATTACK: pgettext("command", "Attack"),
    Verb.TO_BATTLE: gettext("Battle Phase"),
    Verb.TO_MAIN2: gettext("Main Phase 2"),
    Verb.END_TURN: pgettext("command", "End of the turn"),
}
_TYPES = {
    c.EFFECT_TYPE_ACTIVATE: gettext("activation of the card"),
    c.EFFECT_TYPE_FLIP: gettext("Flip Effect"),
    c.EFFECT_TYPE_IGNITION: gettext("Ignition Effect"),
    c.EFFECT_TYPE_TRIGGER_O | c.EFFECT_TYPE_TRIGGER_F: gettext("Trigger Effect"),
    c.EFFECT_TYPE_QUICK_O | c.EFFECT_TYPE_QUICK_F: gettext("Quick Effect"),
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
        if self.file == DUEL_FILE:
            return gettext("line {number} of the duel").format(number=self.number)
        return f"{self.file}:{self.number}"


@dataclass(frozen=True, slots=True)
class CardWords:
    """What a sentence may say about a card."""

    name: str
    passcode: int
    place: tuple[int, int, int]
    """Its controller, location and sequence."""


@dataclass(frozen=True, slots=True)
class Grounds:
    """All that a reason is worded from. It holds no sentence, so a recorded duel can keep it."""

    verdict: Verdict
    card: CardWords
    other: CardWords | None = None
    """The card that was asked about as a choice, or as one that an effect should reach."""
    by: str = ""
    """The name of the card that is in the way."""


@dataclass(frozen=True, slots=True)
class Reason:
    """Why one effect of a card, or one command for it, is not on offer or does not apply."""

    grounds: Grounds = field(compare=False)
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
        heading = self.subject
        if made_at:
            # Translators: An effect, and the line at which it was made.
            heading = gettext("{effect}, {line}").format(effect=heading, line=made_at)
        details = [self.sentence]
        if self.page and blamed:
            details.append(gettext("See {line} and {page}").format(line=blamed, page=self.page))
        elif self.page:
            details.append(gettext("See {page}").format(page=self.page))
        return [heading, *map(verbatim("  {}").format, details)]


def as_text(reasons: Iterable[Reason], *, with_duel_lines: bool = True) -> str:
    lines = (line for reason in reasons for line in reason.lines(with_duel_lines=with_duel_lines))
    return LINE_BREAK.join(lines)


def reason_for(grounds: Grounds) -> Reason:
    verdict = grounds.verdict
    hindrance = verdict.hindrance or verdict.caveat
    sentences = [] if verdict.hindrance else [_all_is_well(verdict, grounds.other)]
    if hindrance:
        sentences.append(_sentence(hindrance, grounds))
    return Reason(
        grounds,
        _subject(verdict, grounds.card),
        SENTENCE_GAP.join(sentences),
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
    return f"{base}+{code - getattr(c, base)}" if base else gettext("code {code}").format(code=code)


def _subject(verdict: Verdict, card: CardWords) -> str:
    if not verdict.number:
        return _COMMANDS[verdict.verb] if verdict.verb else card.name
    kind = next((name for types, name in _TYPES.items() if verdict.type & types), "")
    kind = kind or (code_name(verdict.code) if verdict.code else gettext("no code"))
    if verdict.hindrance and verdict.hindrance.is_past:
        # Translators: The reason that follows held when the effect could last have been used.
        return gettext("Effect {number} ({kind}) at its last chance").format(number=verdict.number, kind=kind)
    return gettext("Effect {number} ({kind})").format(number=verdict.number, kind=kind)


def _all_is_well(verdict: Verdict, other: CardWords | None) -> str:
    if other:
        sentence = gettext("It can choose {other}.") if verdict.verb else gettext("It applies to {other}.")
        return sentence.format(other=other.name)
    if verdict.verb:
        return gettext("It is on offer.")
    if verdict.type & c.EFFECT_TYPE_ACTIONS:
        return gettext("It applied at its last chance.")
    return gettext("It applies.")


def _sentence(hindrance: Hindrance, grounds: Grounds) -> str:
    card, other = grounds.card, grounds.other or grounds.card
    return WORDINGS[hindrance.rule].sentence.format(
        # Translators: It stands for {by} in "an effect of {by}".
        by=grounds.by if hindrance.by else pgettext("source of an effect", "no card"),
        code=code_name(hindrance.code),
        event=code_name(grounds.verdict.code),
        locations=constant_names("LOCATION", hindrance.value),
        number=hindrance.value,
        passcode=card.passcode,
        where=place_name(*card.place),
        other=other.name,
        other_where=place_name(*other.place),
    )


def line_at(place: str) -> Line | None:
    found = _PLACE.fullmatch(place)
    return Line(found[1] or found[2], int(found[3])) if found else None
