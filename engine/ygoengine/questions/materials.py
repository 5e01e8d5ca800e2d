"""Which cards can be material, for each kind of Summon."""

from ygoengine import constants as k
from ygoengine.questions import effects, movement, search, stats, tributes
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.records.group import Group

_CONTACT_FUSION = 0x200  # In a `chkf`: the materials are not for a Fusion Summon.


def must_material(game: Game, player: int, code: int) -> set[Card]:
    """The cards that `player` has to use as material."""
    return {effect.holder for effect in effects.on_player(game, player, code)}


def _is_usable(game: Game, card: Card, card_type: int, prohibition: int, summoned: Card | None) -> bool:
    return (
        bool(card_type & k.TYPE_MONSTER)
        and not card.status & k.STATUS_FORBIDDEN
        and not effects.against(game, card, prohibition, summoned)
    )


def can_be_link_material(game: Game, card: Card, summoned: Card | None) -> bool:
    """Whether a card may be Link Material, for `summoned` if that is known."""
    return _is_usable(game, card, stats.link_type(game, card), k.EFFECT_CANNOT_BE_LINK_MATERIAL, summoned)


def can_be_xyz_material(game: Game, card: Card, summoned: Card | None) -> bool:
    """Whether a card may be Xyz Material, for `summoned` if that is known."""
    if card.data.type & k.TYPE_TOKEN:
        return False
    return _is_usable(game, card, stats.material_type(game, card), k.EFFECT_CANNOT_BE_XYZ_MATERIAL, summoned)


def can_be_synchro_material(game: Game, card: Card, summoned: Card | None, tuner: Card | None = None) -> bool:
    """Whether a card may be Synchro Material, for `summoned` and with `tuner` if those are known."""
    if card.data.type & (k.TYPE_XYZ | k.TYPE_LINK) and not stats.synchro_level(game, card, summoned):
        return False
    choosy = tuner and game.global_flags & k.GLOBALFLAG_SCRAP_CHIMERA
    if choosy and effects.against(game, card, k.EFFECT_SCRAP_CHIMERA, tuner):
        return False
    return _is_usable(
        game, card, stats.material_type(game, card), k.EFFECT_CANNOT_BE_SYNCHRO_MATERIAL, summoned
    )


def can_be_ritual_material(game: Game, card: Card, summoned: Card | None) -> bool:
    """Whether a card may be used for a Ritual Summon. One in the GY needs an effect that allows it."""
    return bool(stats.card_type(game, card) & k.TYPE_MONSTER) and bool(
        card.location != k.LOCATION_GRAVE
        or effects.against(game, card, k.EFFECT_EXTRA_RITUAL_MATERIAL, summoned)
    )


def can_be_fusion_material(game: Game, card: Card, summoned: Card | None, summon_type: int) -> bool:
    """Whether a card may be Fusion Material, for `summoned` if that is known."""
    if card.status & k.STATUS_FORBIDDEN:
        return False
    if game.summoning.not_as_material:
        return True
    bans = effects.on_card(game, card, k.EFFECT_CANNOT_BE_FUSION_MATERIAL)
    if any(effects.value(game, ban, summoned, summon_type) for ban in bans):
        return False
    permits = effects.on_card(game, card, k.EFFECT_EXTRA_FUSION_MATERIAL)
    return not permits or any(effects.value(game, permit, summoned) for permit in permits)


def counts_as(game: Game, card: Card, code: int, summoned: Card) -> bool:
    """Whether a "can be treated as" effect holds for this Summon. One without a value always does."""
    found = effects.on_card(game, card, code)
    return any(not effect.has_value or effects.value(game, effect, summoned) for effect in found)


def is_tuner(game: Game, card: Card, summoned: Card) -> bool:
    """Whether a monster can be the Tuner for this Summon."""
    has_type = bool(stats.material_type(game, card) & k.TYPE_TUNER)
    return has_type or counts_as(game, card, k.EFFECT_TUNER, summoned)


def is_non_tuner(game: Game, card: Card, summoned: Card) -> bool:
    """Whether a monster can be a non-Tuner for this Summon."""
    has_type = bool(stats.material_type(game, card) & k.TYPE_TUNER)
    return not has_type or counts_as(game, card, k.EFFECT_NONTUNER, summoned)


def fusion_material_effect(card: Card) -> Effect | None:
    """The effect that says what a Fusion Monster is made of."""
    return next(iter(card.own_effects.get(k.EFFECT_FUSION_MATERIAL, ())), None)


def fusion_candidates(
    game: Game, summoned: Card, cards: Group, check_field: int, not_as_material: bool
) -> Group:
    """Those of the cards that the Fusion Monster's EFFECT_MATERIAL_LIMIT accepts."""
    summon_type = k.SUMMON_TYPE_SPECIAL if check_field & _CONTACT_FUSION else k.SUMMON_TYPE_FUSION
    limits = () if not_as_material else effects.on_card(game, summoned, k.EFFECT_MATERIAL_LIMIT)
    return Group(
        card
        for card in cards.ordered
        if all(effects.value_holds(game, limit, card, summoned, summon_type) for limit in limits)
    )


def fusion_pool(game: Game, player: int, locations: int) -> tuple[set[Card], set[Card]]:
    """The monsters in `locations` with those that effects add, and without."""
    usual = {
        card
        for card in search.present_in(game, player, locations & ~k.LOCATION_FZONE)
        if card.location == k.LOCATION_MZONE or card.data.type & k.TYPE_MONSTER
    }
    elsewhere = search.cards_in(game, player, k.LOCATION_SZONE | k.LOCATION_GRAVE)
    added = {card for card in elsewhere if effects.has(game, card, k.EFFECT_EXTRA_FUSION_MATERIAL)}
    return usual | added, usual


def ritual_pool(game: Game, player: int, *, needs_level: bool) -> set[Card]:
    """The cards that `player` could use for a Ritual Summon."""

    def counts(card: Card) -> bool:
        return (
            not needs_level
            or stats.level(game, card) > 0
            or effects.has(game, card, k.EFFECT_RITUAL_LEVEL_EX)
        )

    def qualifies(card: Card) -> bool:
        if card.location == k.LOCATION_MZONE:
            lent = card.is_faceup and effects.has(game, card, k.EFFECT_EXTRA_RELEASE)
            return (
                (card.controller == player or lent)
                and effects.can_affect(game, game.reason_effect, card)
                and tributes.is_releasable_by_effect(game, card, player)
                and counts(card)
            )
        if not card.data.type & k.TYPE_MONSTER:
            return False
        if card.location == k.LOCATION_HAND:
            return tributes.is_releasable(game, card, player, k.REASON_EFFECT)
        stuck = card.location == k.LOCATION_GRAVE and not movement.is_able_to_remove(
            game, card, player, k.POS_FACEUP, k.REASON_EFFECT
        )
        return effects.has(game, card, k.EFFECT_EXTRA_RITUAL_MATERIAL) and not stuck and counts(card)

    own = k.LOCATION_MZONE | k.LOCATION_HAND | k.LOCATION_GRAVE | k.LOCATION_EXTRA
    pool = set(filter(qualifies, search.cards_in(game, player, own, k.LOCATION_MZONE)))
    for holder in game.monsters(player):
        if effects.has(game, holder, k.EFFECT_OVERLAY_RITUAL_MATERIAL):
            pool.update(filter(counts, holder.overlay_cards))
    return pool


def synchro_pool(game: Game, player: int, tuner_limit: Effect | None = None) -> set[Card]:
    """The cards that `player` could use for a Synchro Summon, within any limit of the Tuner's."""
    if tuner_limit and tuner_limit.value:
        return set(search.present_in(game, player, tuner_limit.value & (k.LOCATION_MZONE | k.LOCATION_HAND)))
    return {
        card
        for card in search.present_in(game, player, k.LOCATION_MZONE | k.LOCATION_HAND, k.LOCATION_MZONE)
        if (card.location == k.LOCATION_MZONE and card.controller == player)
        or effects.has(game, card, k.EFFECT_EXTRA_SYNCHRO_MATERIAL)
    }


def partner_range(limit: Effect, least: int, most: int) -> tuple[int, int]:
    """The number of non-Tuners, as a Tuner's own limit narrows it."""
    if not limit.flags & k.EFFECT_FLAG_SPSUM_PARAM:
        return least, most
    return max(least, limit.own_range), min(most, limit.other_range or most)
