"""Asks the embedded engine why a card cannot do something. Cards are ids.

The answers are about the latest chance to act, and asking changes nothing in the duel.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.reasons import CardWords, Grounds, Reason, reason_for
from ygodoc._runner.results import Cause, ExampleError
from ygoengine.prompts import CardRef, Verb
from ygoengine.verdicts import Hindrance, Rule, Verdict

if TYPE_CHECKING:
    from ygoengine.explaining.cards import Explainer

_NO_CARD = CardWords("", 0, (0, 0, 0))
_NOT_ON_A_CORE = (
    "why_not needs the embedded engine, because a real core gives no reasons. "
    "Run this duel without --core, or put `-- core_skip: why_not` in its set-up."
)


def explain(stage: Stage, card: int, *, moves_only: bool = False) -> list[Reason]:
    """About each effect of a card, and its Summons. With `moves_only`, not about continuous effects."""
    return _ask(stage, [card], lambda engine, places: engine.card(places[0], moves_only=moves_only))


def explain_command(stage: Stage, card: int, verb: Verb) -> list[Reason]:
    """About one command, such as a Set."""
    return _ask(stage, [card], lambda engine, places: [engine.command(places[0], verb)])


def explain_pair(stage: Stage, card: int, other: int) -> list[Reason]:
    """About whether each effect of a card can choose `other`, or applies to it."""
    return _ask(stage, [card, other], lambda engine, places: engine.pair(*places))


def explain_choice(stage: Stage, card: int) -> list[Reason]:
    """About a card that the selection at which the duel waits does not offer."""
    return _ask(stage, [card], lambda engine, places: [engine.choice(places[0])])


def explain_way_out(stage: Stage, verb: Verb) -> list[Reason]:
    """About a phase that cannot be entered, or a turn that cannot end."""
    return _ask(stage, [], lambda engine, places: [engine.way_out(verb)])


def after_the_end(stage: Stage, card: int) -> list[Reason]:
    """What there is to say once the duel is over."""
    return _ask(stage, [card], lambda engine, places: [Verdict(Hindrance(Rule.DUEL_OVER))])


def _ask(
    stage: Stage, cards: list[int], question: Callable[["Explainer", list[CardRef]], list[Verdict]]
) -> list[Reason]:
    """It goes through the prelude, so that any callback that runs counts as a reading of the board."""
    explainer, reasons = stage.explainer, []
    if explainer is None:
        raise ExampleError(Cause.UNSUPPORTED, _NOT_ON_A_CORE)

    def answer(rows: list[Any]) -> None:
        places = [CardRef(*row) for row in rows]
        card, *others = [_words(stage, place) for place in places] or [_NO_CARD]
        for verdict in question(explainer, places):
            named = _with_what_is_missing(stage, verdict, card.passcode)
            hindrance = named.hindrance or named.caveat
            by = stage.cards.name(hindrance.by) if hindrance and hindrance.by else ""
            reasons.append(reason_for(Grounds(named, card, next(iter(others), None), by)))

    stage.bridge.handlers["explain"] = answer
    stage.bridge.read("explain", cards)
    return reasons


def _words(stage: Stage, place: CardRef) -> CardWords:
    where = place.controller, place.location, place.sequence
    return CardWords(stage.cards.name(place.code), place.code, where)


def _with_what_is_missing(stage: Stage, verdict: Verdict, passcode: int) -> Verdict:
    if verdict.hindrance and verdict.hindrance.rule is Rule.NO_EFFECTS:
        return replace(verdict, hindrance=Hindrance(stage.cards.lack(passcode) or Rule.NO_EFFECTS))
    return verdict
