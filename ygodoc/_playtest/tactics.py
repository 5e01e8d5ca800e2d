"""The random player, bent on using one effect and on spoiling it."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from random import Random

from ygodoc._playtest.dealing import Plan
from ygodoc._playtest.table import Cue
from ygodoc._random_duels.author import Author, Call
from ygodoc._random_duels.deal import SUBJECT_ID
from ygodoc._runner.board import Moment
from ygodoc._runner.duel import legal, why_not
from ygodoc._runner.duel.answers import Selection
from ygodoc._runner.duel.guesser import Guesser
from ygodoc._runner.duel.improviser import ThoroughGuesser
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.duel.windows import Chance, OpenState
from ygodoc._runner.reasons import Reason
from ygodoc._runner.wording import SIDES
from ygoengine import prompts as p

_MOST_MOVES = 70
_MOST_TURNS = 4
_CURIOUS = 0.1
_SURE, _ON_CUE, _EAGER = 1e6, 1e4, 60
_ODDS_OF_CANCELLING, _ODDS_OF_A_FAVOURITE = 0.3, 0.7


class _AimedGuesser(ThoroughGuesser):
    favourites: set[int]
    may_cancel = False

    def _preference(self, cards: Sequence[p.CardRef]) -> list[int]:
        order = super()._preference(cards)
        if self._random.random() > _ODDS_OF_A_FAVOURITE:
            return order
        ids = self.stage.identify(cards)
        return sorted(order, key=lambda index: ids[index] not in self.favourites)

    def _selection(self, prompt: Selection) -> tuple[int, ...] | None:
        return (
            None
            if isinstance(prompt, p.SelectCards) and self._cancels(prompt)
            else super()._selection(prompt)
        )

    def _guess_toggle(self, prompt: p.ToggleCard) -> p.Answer:
        if not self._picks and not prompt.finishable and self._cancels(prompt):
            return None
        answer = super()._guess_toggle(prompt)
        return answer if answer is None else self._preference(prompt.selectable)[0]

    def _cancels(self, prompt: p.SelectCards | p.ToggleCard) -> bool:
        return prompt.cancelable and self.may_cancel and self._random.random() < _ODDS_OF_CANCELLING


class AimedAuthor(Author):
    def __init__(
        self,
        stage: Stage,
        random: Random,
        plan: Plan,
        wanted: set[int],
        on_step: Callable[[], None],
    ) -> None:
        """`wanted` has the numbers of the subject's effects that no earlier duel has used."""
        self._plan, self._wanted, self._on_step = plan, wanted, on_step
        super().__init__(stage, random, plan.placements, lambda scenario: None)
        assert stage.explainer
        self._explainer = stage.explainer
        subject = stage.cards.read_card(plan.placements[0].code)
        self._passcode = subject.original_code if subject else 0
        self._cues = list(plan.cues)
        self._curiosity = random.choice((0.002, 0.002, 0.2))
        """How much it cares for moves that are no part of the plan."""
        self._last_turn = plan.turns
        self._offered: list[int] = []
        self._may_spoil = self._has_board_changed = False
        self.used: set[int] = set()
        """The numbers of the subject's effects that were activated, or that applied."""
        self.obstacles: Counter[Reason] = Counter()
        """What stood in the way of the aim, at each chance."""
        stage.on_link = self._note_link

    def _new_guesser(self, dealt: list[int]) -> Guesser:
        guesser = _AimedGuesser(self._stage, self._random, dealt, self._report)
        guesser.favourites = self._plan.favourites
        guesser.may_cancel = self._plan.aim.number not in self._wanted
        return guesser

    def _report(self) -> None:
        self._on_step()

    def _note_link(self, moment: Moment) -> None:
        chain = self._explainer.chain() if moment is Moment.LINK_ADDED else []
        if chain and chain[-1][0] == self._passcode:
            self._note_use(chain[-1][1])

    def _note_use(self, number: int) -> None:
        self._has_board_changed |= number not in self.used
        if number == self._plan.aim.number and number not in self.used:
            # What it has set up may act in a battle, at the end of the turn or in a later one.
            self._last_turn = self._turns_ended + self._random.choice((0, 0, 0, 1, 3))
            self._curiosity = self._random.choice((0.05, 0.5))
        self.used.add(number)

    def _next_move(self, chance: Chance) -> Call | None:
        is_open = isinstance(chance, OpenState)
        self._observe(is_open)
        moves = list(legal.card_moves(chance, self._stage))
        self._offered = [number for code, number in self._explainer.offered() if code == self._passcode]
        self._may_spoil = (self._passcode, self._plan.aim.number) in self._explainer.chain()[-1:]
        if len(self._moves) >= _MOST_MOVES or self._turns_ended > _MOST_TURNS:
            return None
        if (
            isinstance(chance, p.MainCommand)
            and not any(map(self._is_aim, moves))
            and (cued := self._skip_to_a_possible_cue(chance, moves))
        ):
            return cued
        move = self._drawn_move(chance)
        if is_open and not self._cues and self._turns_ended >= self._last_turn and not move[1:]:
            is_to_battle = move[0].endswith("next_phase") and self._wants_battle(chance.player)
            if not is_to_battle:
                return None
        if self._cues and self._is_call_of(self._cues[0], move):
            self._cues.pop(0)
        self._note_summon(move)
        return move

    def _skip_to_a_possible_cue(self, chance: p.MainCommand, moves: list[legal.CardMove]) -> Call | None:
        """Gives a move that is not among those offered. The other player has a window after any statement."""
        while self._cues and not any(map(self._is_cued, moves)):
            cue = self._cues[0]
            if cue.verb == "end_turn" and chance.can_end:
                self._cues.pop(0)
                self._last_turn += 1
                return (f"{SIDES[chance.player]}.end_turn",)
            if cue.side != chance.player and not cue.is_fast and cue.verb != "chain":
                break
            self._cues.pop(0)
            if cue.side != chance.player and cue.is_fast:
                return f"{SIDES[cue.side]}.activate", f"c{cue.card}"
        return None

    def _note_summon(self, move: Call) -> None:
        aim, verb = self._plan.aim, move[0].partition(".")[2]
        if move[1:2] == (f"c{SUBJECT_ID}",) and verb in ("summon", "special_summon"):
            self._has_board_changed = True
            if aim.is_special_summon if verb == "special_summon" else aim.is_normal_summon:
                self._note_use(aim.number)

    def _observe(self, is_open: bool) -> None:
        aim = self._plan.aim
        if is_open and (self._has_board_changed or not self._moves):
            self._stage.board(is_quick=True)  # As the game does. It runs the values of continuous effects.
            self._has_board_changed = False
        if not self._wanted - self.used or not (is_open or aim.number in self._wanted - self.used):
            return
        for reason in why_not.explain(self._stage, SUBJECT_ID, moves_only=aim.is_activated and not is_open):
            if reason.number and reason.verb is None and not reason.kind:
                self._note_use(reason.number)
            elif reason.number == aim.number or (
                aim.is_special_summon and reason.verb is p.Verb.SPECIAL_SUMMON
            ):
                self.obstacles[reason] += 1

    def _weighted_moves(self, chance: Chance) -> Iterator[tuple[Call, float]]:
        is_battle = self._wants_battle(chance.player)
        for call, weight in super()._weighted_moves(chance):
            skips_battle = (
                call[0].endswith("end_turn") and isinstance(chance, p.MainCommand) and chance.can_battle
            )
            yield call, weight * (0.01 if is_battle else 20) if skips_battle else weight

    def _wants_battle(self, player: int) -> bool:
        return player in self._plan.attackers or self._curiosity > _CURIOUS

    def _weight(self, move: legal.CardMove) -> float:
        plan = self._plan
        if move.card in plan.spoilers:
            return _SURE if self._may_spoil else 0
        if self._is_aim(move):
            return _EAGER if self._cues and self._cues[0].is_fast and move.verb == "activate" else _SURE
        if self._is_cued(move):
            return _ON_CUE
        if move.verb == "attack" and move.offer.card.controller in plan.attackers:
            return _EAGER * (4 if move.card in plan.favourites else 1)
        is_waiting = any(cue.card == move.card for cue in self._cues)
        if (is_waiting and move.card != SUBJECT_ID) or (
            move.card in plan.idle and move.verb in ("activate", "chain")
        ):
            return 0
        return super()._weight(move) * self._curiosity

    def _is_aim(self, move: legal.CardMove) -> bool:
        aim = self._plan.aim
        if move.verb not in ("activate", "chain") or aim.number in self.used:
            return False
        is_its_card = move.card == SUBJECT_ID or aim.is_lent
        return is_its_card and self._offered[move.effect - 1 : move.effect] == [aim.number]

    def _is_cued(self, move: legal.CardMove) -> bool:
        return bool(self._cues) and (self._cues[0].verb, self._cues[0].card) == (move.verb, move.card)

    @staticmethod
    def _is_call_of(cue: Cue, move: Call) -> bool:
        return move[0].endswith(f".{cue.verb}") and move[1:2] == (f"c{cue.card}",)
