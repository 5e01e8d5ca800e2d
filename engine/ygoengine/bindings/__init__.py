"""The bodies of the API's functions, by topic. Importing a module adds its bodies to the table."""

from ygoengine.bindings import (  # noqa: F401
    asking,
    battle,
    card_effects,
    card_identity,
    card_permissions,
    card_place,
    card_stats,
    card_ties,
    chains,
    counters,
    debug,
    effect,
    events,
    finding,
    flags,
    group,
    group_sums,
    koishipro,
    materials,
    moves,
    overlay,
    player_permissions,
    players,
    summon_checks,
    summons,
    tributes,
    zones,
)
from ygoengine.bindings.table import bodies

__all__ = ["bodies"]
