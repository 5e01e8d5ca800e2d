"""Makes an example's moves. Each step yields an answer to the duel and is sent the next chance."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TypeAlias

from ygodoc._deferred import gettext, pgettext
from ygodoc._runner.duel import why_not, windows
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.duel.windows import Chance, OpenState, Window
from ygodoc._runner.reasons import as_text
from ygodoc._runner.results import Cause, ExampleError
from ygodoc._runner.wording import COMMA, LINE_BREAK, SIDES
from ygoengine import prompts as p
from ygoengine.verdicts import Rule

Steps: TypeAlias = Generator[p.Answer, Chance | None, None]
"""Being sent None means that the duel is over."""

_VERBS = {
    "summon": p.Verb.SUMMON,
    "special_summon": p.Verb.SPECIAL_SUMMON,
    "set": p.Verb.SET_SPELL,
    "reposition": p.Verb.REPOSITION,
    "attack": p.Verb.ATTACK,
}
# An effect with one of these faults may well have been meant to be activated.
_MISTYPED = (Rule.NO_SCOPE.value, Rule.EVENT_WITHOUT_ACTION.value)
_OVER = gettext("the duel is over")


@dataclass(frozen=True, slots=True)
class Move:
    verb: str
    player: int
    card: int = 0
    card_name: str = ""
    from_open_state: bool = False
    """Whether the card was on offer in the open state that the statement ran in."""
    effect: int = 1
    """Which of the card's offers to take, from 1."""


class Mover:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.chance: Chance | None = None
        """Where the duel waits. None once it is over."""
        self._passed_on: int | None = None
        """The chain that the last answer passed on, if it did."""

    def answer(self, answer: p.Answer) -> Steps:
        is_pass = answer is None and windows.is_for_responses(self.chance)
        self._passed_on = self._stage.chain_id() if is_pass else None
        self.chance = yield answer

    def decline(self) -> Steps:
        if isinstance(self.chance, Window):
            yield from self.answer(windows.decline(self.chance))

    def pass_until_open(self) -> Steps:
        while isinstance(self.chance, Window):
            yield from self.decline()

    def pass_until_offer(self) -> Steps:
        """In a whole game anything on offer counts, and otherwise only a card."""
        on_offer = windows.offers if self._stage.manner.is_game else windows.cards_to_activate
        while isinstance(self.chance, Window) and not on_offer(self.chance):
            yield from self.decline()

    def settle(self, after_move: bool) -> Steps:
        """Pass up to where the next statement runs."""
        if self._stage.manner.is_game:
            yield from self.pass_until_offer()
            return
        is_worth_waiting = windows.cards_to_activate if after_move else windows.offers_trigger
        while isinstance(self.chance, Window):
            if is_worth_waiting(self.chance) or self._stage.chain_id() is not None:
                return
            yield from self.decline()

    def make(self, move: Move) -> Steps:
        if move.verb == "resolve":
            yield from self.pass_until_open()
        elif move.verb == "pass":
            yield from self.decline()
            yield from self.pass_until_offer()
        elif move.verb == "take_offer":
            yield from self._take_offer(move)
        elif move.verb == "activate":
            if move.from_open_state:
                yield from self.settle(after_move=False)
            yield from self._activate(move)
        elif move.verb == "chain":
            yield from self._chain(move)
        else:
            yield from self._command(move)

    def _take_offer(self, move: Move) -> Steps:
        if not self.chance:
            raise self._impossible(move, _OVER)
        if self.chance.player != move.player:
            reason = gettext("the duel is waiting for `{side}`")
            raise self._impossible(move, reason.format(side=SIDES[self.chance.player]))
        indexes = list(windows.offers(self.chance))
        if move.effect > len(indexes):
            raise self._impossible(move, gettext("there is no offer {number}").format(number=move.effect))
        yield from self.answer(windows.take(self.chance, indexes[move.effect - 1]))

    def _activate(self, move: Move) -> Steps:
        chain = self._stage.chain_id() if isinstance(self.chance, Window) else None
        while chain is not None and isinstance(self.chance, Window) and self._stage.chain_id() == chain:
            yield from self.decline()
        seen: list[p.CardRef] = []
        while (index := self._offer_for(move, seen)) is None:
            if not isinstance(self.chance, Window):
                raise self._refusal(move, seen)
            yield from self.decline()
        assert self.chance
        yield from self.answer(windows.take(self.chance, index))

    def _chain(self, move: Move) -> Steps:
        chain = self._stage.chain_id()
        if chain is None:
            raise self._impossible(move, gettext("no chain is open. To start one, use `activate`"))
        seen: list[p.CardRef] = []
        while isinstance(self.chance, Window) and self._stage.chain_id() == chain:
            if (index := self._offer_for(move, seen)) is not None:
                yield from self.answer(windows.take(self.chance, index))
                return
            if windows.is_for_responses(self.chance):
                if self.chance.player == move.player:
                    break
                if self._passed_on == chain:
                    reason = gettext("`{side}` has already passed on this chain")
                    raise self._impossible(move, reason.format(side=SIDES[move.player]))
            yield from self.decline()
        raise self._refusal(move, seen)

    def _offer_for(self, move: Move, seen: list[p.CardRef]) -> int | None:
        """The index of the move's offer at this chance. `seen` gains the cards on offer, for `_refusal`."""
        if not self.chance or self.chance.player != move.player:
            return None
        offers = {i: o for i, o in windows.offers(self.chance).items() if o.kind is not p.OfferKind.EXPIRY}
        seen += windows.cards_to_activate(self.chance)
        ids = self._stage.identify([offer.card for offer in offers.values()])
        own = [index for index, card in zip(offers, ids, strict=True) if card == move.card]
        own.sort(key=lambda index: offers[index].kind is p.OfferKind.LINGERING)
        return own[move.effect - 1] if move.effect <= len(own) else None

    def _command(self, move: Move) -> Steps:
        yield from self.pass_until_open()
        state = self._open_state(move)
        if move.verb == "end_turn":
            if not state.can_end:
                raise self._no_way_out(
                    move, gettext("the turn cannot end yet, as when a monster must attack"), p.Verb.END_TURN
                )
            yield from self.answer(p.Command(p.Verb.END_TURN))
            return
        if move.verb == "shuffle_hand":
            if not isinstance(state, p.MainCommand):
                raise self._impossible(move, gettext("a hand is shuffled in a Main Phase"))
            yield from self.answer(p.Command(p.Verb.SHUFFLE_HAND))
            return
        if move.verb == "next_phase":
            yield from self._change_phase(move, state)
            return
        if (move.verb == "attack") != isinstance(state, p.BattleCommand):
            yield from self._change_phase(move, state)
            yield from self.pass_until_open()
        choices = windows.commands(self._open_state(move), move.verb)
        cards = [card for _, card in choices]
        ids = self._stage.identify(cards)
        own = [command for (command, _), card in zip(choices, ids, strict=True) if card == move.card]
        if move.effect > len(own):
            raise self._refusal(move, cards)
        yield from self.answer(own[move.effect - 1])

    def _change_phase(self, move: Move, state: OpenState) -> Steps:
        phase, command = windows.next_phase(state)
        if command is None:
            verb = p.Verb.TO_BATTLE if isinstance(state, p.MainCommand) else p.Verb.TO_MAIN2
            raise self._no_way_out(move, gettext("{phase} cannot be entered now").format(phase=phase), verb)
        yield from self.answer(command)

    def _open_state(self, move: Move) -> OpenState:
        if not isinstance(self.chance, OpenState):
            raise self._impossible(move, _OVER)
        if self.chance.player != move.player:
            reason = gettext("it is the turn of `{side}`")
            raise self._impossible(move, reason.format(side=SIDES[self.chance.player]))
        return self.chance

    def _refusal(self, move: Move, legal: list[p.CardRef]) -> ExampleError:
        if self.chance is None:
            return self._impossible(move, _OVER)
        reason = gettext("the duel did not offer it")
        if move.effect != 1:
            reason = gettext("the duel did not offer its effect({number})").format(number=move.effect)
        labels = COMMA.join(dict.fromkeys(map(self._stage.label, legal))) or pgettext("on offer", "nothing")
        on_offer = gettext("On offer: {cards}.").format(cards=labels)
        return self._impossible(move, reason, LINE_BREAK.join([self._why(move), on_offer]))

    def _no_way_out(self, move: Move, reason: str, verb: p.Verb) -> ExampleError:
        reasons = why_not.explain_way_out(self._stage, verb) if self._stage.can_explain else []
        return self._impossible(move, reason, as_text(reasons))

    def _why(self, move: Move) -> str:
        if not self._stage.can_explain:
            return "A real core gives no reasons. To see them, play the duel on the embedded engine."
        if move.verb in _VERBS:
            return as_text(why_not.explain_command(self._stage, move.card, _VERBS[move.verb]))
        reasons = [
            reason
            for reason in why_not.explain(self._stage, move.card)
            if reason.verb is p.Verb.ACTIVATE
            or not (reason.verb or reason.number)
            or reason.kind in _MISTYPED
        ]
        return as_text(reasons) or gettext("None of its effects is of a type that a player activates.")

    def _impossible(self, move: Move, reason: str, details: str = "") -> ExampleError:
        call = f"{SIDES[move.player]}.{move.verb}({f'<{move.card_name}>' if move.card else ''})"
        message = gettext("{move} is not possible: {reason}.").format(move=call, reason=reason)
        return ExampleError(Cause.PLAY, LINE_BREAK.join(filter(None, [message, details])))
