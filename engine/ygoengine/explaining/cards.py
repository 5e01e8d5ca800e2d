"""The verdicts on a card."""

from collections.abc import Callable
from functools import partial

from ygoengine import constants as k
from ygoengine.changes.choices import ref
from ygoengine.crashes import CrashError
from ygoengine.explaining import activations, commands, continuous, making, outline, targets
from ygoengine.explaining.asking import all_cards, without_trace
from ygoengine.prompts import CardRef, Verb
from ygoengine.records.card import Card
from ygoengine.records.chance import Occasion
from ygoengine.records.effect import ACTIVATED, Effect
from ygoengine.records.game import Game
from ygoengine.verdicts import Hindrance, Rule, Verdict

_PROCEDURES = commands.SPECIAL_PROCEDURES + commands.NORMAL_PROCEDURES


class Explainer:
    """Answers about the latest chance to act. Cards are given by their place: their `code` is not read."""

    def __init__(self, game: Game) -> None:
        self._game = game

    def card(self, place: CardRef, *, moves_only: bool = False) -> list[Verdict]:
        """On each effect of a card, and on the commands that suit where it is.

        With `moves_only`, continuous effects are left out.
        """
        game, card = self._game, self._find(place)
        if card is None:
            return [Verdict(Hindrance(Rule.NOWHERE))]
        listed = making.effects_of(game, card)
        found = [self._command(verb, card, listed) for verb in self._usual_commands(card, listed)]
        for number, effect in enumerate(listed, 1):
            if effect.type & k.EFFECT_TYPE_ACTIONS and not (moves_only and _verb(effect) is None):
                caveat = activations.caveat(game, effect) if activations.is_offered(game, effect) else None
                found.append(self._verdict(number, effect, activations.why_not(game, effect), caveat))
            elif not moves_only and (effect.code not in _PROCEDURES or making.fault(effect)):
                hindrance = self._ask(partial(continuous.why_not, game, effect))
                is_odd = not hindrance and continuous.mistakes_players_for_decks(effect)
                caveat = Hindrance(Rule.NO_PLAYER_FLAG) if is_odd else None
                found.append(self._verdict(number, effect, hindrance, caveat))
        if not card.made_effects and not (listed and card.data.type & k.TYPE_NORMAL):
            found.append(Verdict(Hindrance(Rule.NO_EFFECTS if card.data.has_script else Rule.NORMAL_MONSTER)))
        return found

    def command(self, place: CardRef, verb: Verb) -> Verdict:
        """On one command. SET_SPELL stands for SET_MONSTER too."""
        card = self._find(place)
        if card is None:
            return Verdict(Hindrance(Rule.NOWHERE), verb)
        if verb is Verb.SET_SPELL and card.data.type & k.TYPE_MONSTER:
            verb = Verb.SET_MONSTER
        return self._command(verb, card, making.effects_of(self._game, card))

    def pair(self, place: CardRef, other_place: CardRef) -> list[Verdict]:
        """On whether each effect of a card can choose another card, or applies to it."""
        game, card, other = self._game, self._find(place), self._find(other_place)
        if card is None or other is None:
            return [Verdict(Hindrance(Rule.NOWHERE))]
        found = []
        for number, effect in enumerate(making.effects_of(game, card), 1):
            if effect.type & ACTIVATED and effect.target is not None:
                question = partial(targets.why_not_chosen_by, game, effect, other)
            elif not effect.type & k.EFFECT_TYPE_ACTIONS and effect.code not in _PROCEDURES:
                question = partial(continuous.why_not_on, game, effect, other)
            else:
                continue
            found.append(self._verdict(number, effect, making.fault(effect) or self._ask(question)))
        return found or [Verdict(Hindrance(Rule.NO_OTHER_CARDS))]

    def choice(self, place: CardRef) -> Verdict:
        """On a card that the selection which is being asked does not offer."""
        game, card = self._game, self._find(place)
        if card is None:
            return Verdict(Hindrance(Rule.NOWHERE))
        return Verdict(self._ask(partial(targets.why_not_offered, game, card)))

    def way_out(self, verb: Verb) -> Verdict:
        """On TO_BATTLE, TO_MAIN2 or END_TURN, which the open state does not offer."""
        return Verdict(self._ask(partial(commands.why_not_leave, self._game, verb)), verb)

    def outlines(self, code: int) -> list[outline.Outline]:
        """Of the effects of the first card that has this passcode."""
        cards = (card for card in all_cards(self._game) if card.data.code == code)
        return outline.outlines(self._game, card) if (card := next(cards, None)) else []

    def offered(self) -> list[tuple[int, int]]:
        """The passcode and the number of each effect on offer."""
        return [outline.identity(self._game, link.effect) for link in self._game.chance.links]

    def chain(self) -> list[tuple[int, int]]:
        """The passcode and the number of the effect of each Chain Link."""
        return [outline.identity(self._game, link.effect) for link in self._game.chain]

    def running_line(self) -> str:
        """The line of a script at which the duel waits, if it does."""
        return self._game.scripts.place()

    def _find(self, place: CardRef) -> Card | None:
        def key(each: CardRef) -> tuple[int, ...]:
            return each.controller, each.location, each.sequence, each.material_index

        return next((card for card in all_cards(self._game) if key(ref(card)) == key(place)), None)

    def _ask(self, question: Callable[[], Hindrance | None]) -> Hindrance | None:
        """For a question that calls scripts, where the duel itself might not have."""
        try:
            with without_trace(self._game):
                return question()
        except CrashError:
            return Hindrance(Rule.WOULD_CRASH)

    def _usual_commands(self, card: Card, listed: list[Effect]) -> list[Verb]:
        on_field = card.location == k.LOCATION_MZONE
        suits = {
            Verb.SUMMON: card.location == k.LOCATION_HAND and card.data.type & k.TYPE_MONSTER,
            Verb.SPECIAL_SUMMON: not on_field and _procedures(listed),
            Verb.ATTACK: on_field and self._game.chance.occasion is Occasion.BATTLE_STEP,
        }
        noted = self._game.chance.commands
        return [verb for verb, is_usual in suits.items() if is_usual or noted.get((verb, card), True) is None]

    def _command(self, verb: Verb, card: Card, listed: list[Effect]) -> Verdict:
        procedures = _procedures(listed) if verb is Verb.SPECIAL_SUMMON else []
        place = self._game.scripts.origin(procedures[0]) if procedures else ""
        return Verdict(commands.why_not(self._game, verb, card, procedures), verb, place=place)

    def _verdict(
        self, number: int, effect: Effect, hindrance: Hindrance | None, caveat: Hindrance | None = None
    ) -> Verdict:
        place = self._game.scripts.origin(effect)
        return Verdict(
            hindrance, _verb(effect), number, effect.type, effect.code, effect.description, place, caveat
        )


def _procedures(listed: list[Effect]) -> list[Effect]:
    return [effect for effect in listed if effect.code in commands.SPECIAL_PROCEDURES]


def _verb(effect: Effect) -> Verb | None:
    is_chosen = effect.type & k.EFFECT_TYPE_CONTINUOUS and effect.code == k.EVENT_FREE_CHAIN
    return Verb.ACTIVATE if effect.type & ACTIVATED or is_chosen else None
