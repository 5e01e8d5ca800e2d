"""The legal moves and answers, written as the Lua that makes them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ygodoc._deferred import pgettext
from ygodoc._runner.duel import legal, windows
from ygodoc._runner.duel.answers import Selection
from ygodoc._runner.duel.questions import describe_question
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.duel.windows import Chance, OpenState
from ygodoc._runner.wording import SIDES, constant_names
from ygoengine import prompts as p

CARD_STRING = "string of a card"
"""The context under which the playground's catalogue has the strings of a site's cards."""
_MOST_DIGITS = 3


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    cards: tuple[str, ...] = ()
    """For a selection: the Lua for each card on offer, or "" where only `pick` can name it."""

    def answer_for(self, typed: str) -> str:
        """In a selection, numbers stand for the cards as listed, and several cards make one list."""
        words = typed.replace(",", " ").split()
        if not self.cards or not words:
            return typed
        if all(word.isascii() and word.isdigit() and len(word) <= _MOST_DIGITS for word in words):
            numbers = list(map(int, words))
            if not all(0 < number <= len(self.cards) and self.cards[number - 1] for number in numbers):
                return f"pick({', '.join(map(str, numbers))})"
            words = [self.cards[number - 1] for number in numbers]
        elif not all(word.isidentifier() for word in words):
            return typed
        return words[0] if len(words) == 1 else f"{{{', '.join(words)}}}"


class Names:
    """How a statement can name each card."""

    def __init__(self, stage: Stage) -> None:
        self._by_id: dict[int, str] = {}
        for _, name, card in sorted(stage.bridge.read("card_variables")):
            self._by_id.setdefault(card, name)

    @property
    def variables(self) -> dict[int, str]:
        """By the card's id, in that order."""
        return dict(sorted(self._by_id.items()))

    def variable(self, card: int) -> str:
        return self._by_id.get(card, "")

    def lua(self, card: int, ref: p.CardRef) -> str:
        place = f"{ref.controller}, {constant_names('LOCATION', ref.location)}, {ref.sequence}"
        return self.variable(card) or f"Duel.GetFieldCard({place})"


class LegalMove(NamedTuple):
    statement: str
    note: str
    verb: str
    card: int = 0
    """Its id."""
    subject: str = ""
    """The card and its effect, or the phase that follows. It can be `translated`."""


def legal_moves(chance: Chance, stage: Stage, names: Names) -> Iterator[LegalMove]:
    side = SIDES[chance.player]
    for move in legal.card_moves(chance, stage):
        ref = move.offer.card
        arguments = ", ".join(move.arguments(names.lua(move.card, ref)))
        subject = stage.label(ref)
        if effect := card_string(move.offer.description, stage):
            subject = pgettext("in a move", "{card}: {effect}").format(card=subject, effect=effect)
        yield LegalMove(f"{side}.{move.verb}({arguments})", subject, move.verb, move.card, subject)
    if not isinstance(chance, OpenState):
        yield LegalMove("pass()", f"`{side}` passes", "pass")
        yield LegalMove("resolve()", "both players pass", "resolve")
        return
    phase, command = windows.next_phase(chance)
    if command:
        yield LegalMove(f"{side}.next_phase()", f"to {phase}", "next_phase", subject=phase)
    if chance.can_end:
        yield LegalMove(f"{side}.end_turn()", "", "end_turn")


def card_string(description: int, stage: Stage) -> str:
    """What a client shows for it. It can be `translated`."""
    text = stage.cards.string(description)
    return text and pgettext(CARD_STRING, text)


def question_for(prompt: p.Prompt, stage: Stage) -> Question:
    text = describe_question(prompt, stage.label)
    if isinstance(prompt, p.YesNo | p.EffectYesNo):
        return Question("\n".join(filter(None, [text, stage.cards.string(prompt.description)])))
    if isinstance(prompt, p.SelectOption):
        options = (stage.cards.string(each) or f"description {each}" for each in prompt.descriptions)
        return Question("\n".join([text, *(f"  {index}  {each}" for index, each in enumerate(options))]))
    if isinstance(prompt, Selection | p.ToggleCard):
        return _card_question(prompt, text, stage)
    return Question(text)


def _card_question(prompt: Selection | p.ToggleCard, text: str, stage: Stage) -> Question:
    names = Names(stage)
    refs = prompt.selectable if isinstance(prompt, p.ToggleCard) else prompt.cards
    ids = stage.identify(refs)
    # The numbered list replaces the legal answers, unless those tell what each card is worth.
    lines = [text if isinstance(prompt, p.SelectSum | p.SelectTributes) else text.partition("\n")[0]]
    for number, (card, ref) in enumerate(zip(ids, refs, strict=True), 1):
        lines.append(" = ".join(filter(None, [f"  {number}  {stage.label(ref)}", names.variable(card)])))
    if not isinstance(prompt, p.SelectSum) and prompt.cancelable:
        lines.append("     or cancel()")
    # Card by card the offer keeps changing, so the numbers of `pick` would not fit this list.
    cards = map(names.lua, ids, refs) if isinstance(prompt, p.ToggleCard) else map(names.variable, ids)
    return Question("\n".join(lines), tuple(cards))
