"""Which monsters can be Tributed, for a Summon or for anything else."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from ygoengine import constants as k
from ygoengine.crashes import Crash, CrashError
from ygoengine.geometry import MAIN_ZONES
from ygoengine.questions import effects, protection, search, zones
from ygoengine.records.card import Card
from ygoengine.records.game import Game

EITHER_FIELD = 0xFF00FF
"""A mask of both players' Monster Zones."""


@dataclass(slots=True)
class Pool:
    free: set[Card] = field(default_factory=set)
    compulsory: set[Card] = field(default_factory=set)
    """The opponent's monsters that have to be used first."""
    one_of: set[Card] = field(default_factory=set)
    """The opponent's monsters of which one may be used."""
    doubles: set[Card] = field(default_factory=set)

    def worth(self, cards: Iterable[Card]) -> int:
        return sum(2 if card in self.doubles else 1 for card in cards)

    @property
    def total(self) -> int:
        best_loan = max((self.worth([card]) for card in self.one_of), default=0)
        return self.worth(self.free | self.compulsory) + best_loan


def player_can_release(game: Game, player: int, card: Card, reason: int) -> bool:
    """Whether no effect on `player` forbids them to Tribute this card."""
    return not effects.forbids(game, player, k.EFFECT_CANNOT_RELEASE, card, player, reason)


def _is_within_reach(game: Game, card: Card, player: int, reason: int) -> bool:
    return (
        not card.status & k.STATUS_SUMMONING
        and protection.is_destructible_place(card)
        and player_can_release(game, player, card, reason)
    )


def is_releasable_for_summon(game: Game, card: Card, player: int, summoned: Card | None) -> bool:
    """Whether a card can be Tributed for the Tribute Summon of `summoned`."""
    if not _is_within_reach(game, card, player, k.REASON_SUMMON):
        return False
    if effects.against(game, card, k.EFFECT_UNRELEASABLE_SUM, summoned):
        return False
    if summoned is None:
        raise CrashError(Crash.TRIBUTE_FOR_NOTHING)
    return not effects.against(game, summoned, k.EFFECT_TRIBUTE_LIMIT, card)


def is_releasable(game: Game, card: Card, player: int, reason: int) -> bool:
    """Whether a card can be Tributed for anything but a Tribute Summon."""
    return (
        not (card.location == k.LOCATION_HAND and card.data.type & (k.TYPE_SPELL | k.TYPE_TRAP))
        and _is_within_reach(game, card, player, reason)
        and not effects.has(game, card, k.EFFECT_UNRELEASABLE_NONSUM)
    )


def is_releasable_by_effect(game: Game, card: Card, player: int) -> bool:
    """Whether the running effect can Tribute a card."""
    effect = game.reason_effect
    shields = effects.on_card(game, card, k.EFFECT_UNRELEASABLE_EFFECT) if effect else ()
    return is_releasable(game, card, player, k.REASON_EFFECT) and not any(
        effects.value_holds(game, shield, effect, player, card) for shield in shields
    )


def release_group(
    game: Game,
    player: int,
    reason: int,
    from_hand: bool,
    excluded: set[Card],
    accepts: Callable[[Card], bool] | None,
) -> Pool:
    """The cards that `player` can Tribute for a cost or an effect."""

    def qualifies(card: Card) -> bool:
        if card in excluded:
            return False
        if reason == k.REASON_EFFECT:
            return is_releasable_by_effect(game, card, player) and (not accepts or accepts(card))
        return is_releasable(game, card, player, reason) and (not accepts or accepts(card))

    own = search.cards_in(game, player, k.LOCATION_MZONE | (k.LOCATION_HAND if from_hand else 0))
    pool = Pool(set(filter(qualifies, own)))
    for card in game.monsters(1 - player):
        if (accepts and not card.is_faceup) or not qualifies(card):
            continue
        if effects.has(game, card, k.EFFECT_EXTRA_RELEASE):
            pool.compulsory.add(card)
        elif (
            (loan := effects.first(game, card, k.EFFECT_EXTRA_RELEASE_NONSUM))
            and not loan.is_used_up
            and effects.value_holds(game, loan, game.reason_effect, reason, game.reason_player)
        ):
            pool.one_of.add(card)
    return pool


def tribute_group(
    game: Game,
    summoned: Card,
    among: set[Card] | None = None,
    *,
    opponents_too: bool = False,
    sources: int = EITHER_FIELD,
    position: int = k.POS_FACEUP_ATTACK,
) -> Pool:
    """The monsters that can be Tributed for a Tribute Summon.

    `sources` is a mask of the Monster Zones that Tributes may come from.
    """
    player, pool = summoned.controller, Pool()
    if player not in (0, 1):
        raise CrashError(Crash.NO_CONTROLLER)
    widened = {
        card
        for effect in effects.on_card(game, summoned, k.EFFECT_ADD_EXTRA_TRIBUTE)
        if effects.value(game, effect) & position
        for card in search.in_target_range(game, effect)
        if search.is_present(card) and game.scripts.test(effect.target, effect, card)
    }
    monsters = search.cards_in_zones(game, player, sources & EITHER_FIELD)
    others = {card for card in widened if card.location != k.LOCATION_MZONE}
    for card in (monsters if among is None else monsters & among) | others:
        if not is_releasable_for_summon(game, card, player, summoned):
            continue
        if effects.against(game, card, k.EFFECT_DOUBLE_TRIBUTE, summoned):
            pool.doubles.add(card)
        if card.controller == player or opponents_too or card in widened:
            pool.free.add(card)
        elif effects.has(game, card, k.EFFECT_EXTRA_RELEASE):
            pool.compulsory.add(card)
        elif (loan := effects.first(game, card, k.EFFECT_EXTRA_RELEASE_SUM)) and not loan.is_used_up:
            pool.one_of.add(card)
    return pool


def frees_a_zone(card: Card, player: int, allowed: int) -> bool:
    """Whether Tributing a card would empty one of the `allowed` zones of `player`."""
    in_row = card.location == k.LOCATION_MZONE and card.controller == player
    return in_row and bool((allowed & MAIN_ZONES) >> card.sequence & 1)


def check_tribute(
    game: Game,
    summoned: Card,
    least: int,
    most: int,
    side: int,
    among: set[Card] | None = None,
    *,
    allowed: int = MAIN_ZONES,
    sources: int = EITHER_FIELD,
    position: int = k.POS_FACEUP_ATTACK,
) -> bool:
    """Whether there are enough Tributes to Summon to `side`'s field, and a zone once they are gone."""
    player = summoned.controller
    if player not in (0, 1):
        raise CrashError(Crash.NO_CONTROLLER)
    pool = Pool()
    if least > 0 or most > 0:
        pool = tribute_group(
            game, summoned, among, opponents_too=side != player, sources=sources, position=position
        )
    most = min(most, pool.total)
    if least > most:
        return False
    if side not in (0, 1):
        raise CrashError(Crash.NOT_A_PLAYER)
    places = zones.main_zones(game, summoned, side, k.LOCATION_MZONE, player, zones=allowed).places
    if not places and not (most > 0 and any(frees_a_zone(card, side, allowed) for card in pool.free)):
        return False
    must_leave = 1 - zones.zone_limit(game, side, k.LOCATION_MZONE, player)
    can_leave = sum(card.location == k.LOCATION_MZONE and card.controller == side for card in pool.free)
    return must_leave <= min(can_leave, max(most - len(pool.compulsory), 0))
