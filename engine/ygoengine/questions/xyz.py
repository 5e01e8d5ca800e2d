"""Whether some monsters of one Level make an Xyz Summon."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations

from ygoengine import constants as k
from ygoengine.crashes import Crash, CrashError
from ygoengine.questions import effects, materials, search, stats, zones
from ygoengine.records.card import Card, oldest_first
from ygoengine.records.game import Game
from ygoengine.records.scripts import Function


@dataclass(slots=True)
class Pool:
    company: dict[Card, int]
    """Each candidate, with the fewest materials among which it may be used."""
    refusals: dict[Card, set[Card]]
    required: set[Card]
    blockers: set[Card] | None
    """If no zone is free, the monsters of which one has to be used."""
    least: int
    most: int

    def accepts(self, cards: set[Card]) -> bool:
        return (
            self.least <= len(cards) <= self.most
            and (self.blockers is None or not self.blockers.isdisjoint(cards))
            and all(self.company[card] <= len(cards) for card in cards)
            and all(refused.isdisjoint(cards) for card, refused in self.refusals.items() if card in cards)
        )

    def completions(self, chosen: set[Card]) -> Iterator[set[Card]]:
        if not chosen <= self.company.keys() or (
            self.blockers is not None and self.blockers.isdisjoint(self.company)
        ):
            return
        rest = [card for card in self.company if card not in chosen]
        for size in range(max(self.least - len(chosen), 0), min(self.most - len(chosen), len(rest)) + 1):
            yield from filter(self.accepts, (chosen.union(more) for more in combinations(rest, size)))

    def can_complete(self, chosen: set[Card]) -> bool:
        return next(self.completions(chosen), None) is not None


def pool(
    game: Game,
    summoned: Card,
    accepts: Function | None,
    level: int,
    least: int,
    most: int,
    among: set[Card] | None,
) -> Pool:
    """The candidates for an Xyz Summon, with the limits on how they combine."""
    player = summoned.controller
    if player not in (0, 1):
        raise CrashError(Crash.NO_CONTROLLER)
    if among is None:
        among = {
            card
            for card in search.present_in(game, player, k.LOCATION_MZONE, k.LOCATION_MZONE)
            if card.is_faceup
            and (card.controller == player or effects.has(game, card, k.EFFECT_XYZ_MATERIAL))
        }
    company = {
        card: needed if game.global_flags & k.GLOBALFLAG_XMAT_COUNT_LIMIT else 0
        for card in oldest_first(among)
        if materials.can_be_xyz_material(game, card, summoned)
        and (needed := stats.xyz_min_count(game, card, summoned, level)) is not None
        and game.scripts.test(accepts, card)
    }
    refusals = {
        card: {other for other in company if other is not card and effects.value(game, rule, other)}
        for card in company
        if game.global_flags & k.GLOBALFLAG_TUNE_MAGICIAN
        and (rule := effects.first(game, card, k.EFFECT_TUNE_MAGICIAN_X))
    }
    return Pool(
        company,
        refusals,
        materials.must_material(game, player, k.EFFECT_MUST_BE_XMATERIAL),
        zones.blockers(game, summoned, player),
        max(least, 1 - zones.zone_limit(game, player, k.LOCATION_MZONE, player)),
        most,
    )
