"""ATK and DEF, which are worked out together because effects swap them."""

from dataclasses import dataclass

from ygoengine import constants as k
from ygoengine.questions import effects, names, stats
from ygoengine.records.card import BEING_SUMMONED, Card, Profile
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game

_BASE_STAT = {
    k.EFFECT_SET_BASE_ATTACK: "base attack",
    k.EFFECT_SET_BASE_ATTACK_FINAL: "base attack",
    k.EFFECT_SET_BASE_DEFENSE: "base defense",
    k.EFFECT_SET_BASE_DEFENSE_FINAL: "base defense",
}
_BASE_ATTACK_CODES = (k.EFFECT_SET_BASE_ATTACK, k.EFFECT_SET_BASE_ATTACK_FINAL)
_BASE_CODES = (*_BASE_STAT, k.EFFECT_SWAP_BASE_AD)
_ATTACK_CODES = (k.EFFECT_UPDATE_ATTACK, k.EFFECT_SET_ATTACK, k.EFFECT_SET_ATTACK_FINAL)
_CODES = (
    *_ATTACK_CODES,
    k.EFFECT_UPDATE_DEFENSE,
    k.EFFECT_SET_DEFENSE,
    k.EFFECT_SET_DEFENSE_FINAL,
    k.EFFECT_SWAP_AD,
)
_UPDATES = (k.EFFECT_UPDATE_ATTACK, k.EFFECT_UPDATE_DEFENSE)
_SETTERS = (k.EFFECT_SET_ATTACK, k.EFFECT_SET_DEFENSE)
_BASE_SETTERS = (k.EFFECT_SET_BASE_ATTACK, k.EFFECT_SET_BASE_DEFENSE)

# The effects that come after all the ordinary ones, in order.
_REPEATED, _FINAL, _SWAP, _WICKED, _OPTION = range(5)


def _off_the_field(game: Game, card: Card) -> tuple[int, int] | None:
    """The printed values, where no effect changes them. "?" is negative."""
    if not stats.has_monster_stats(game, card):
        return 0, 0
    if card.location != k.LOCATION_MZONE or card.status & BEING_SUMMONED:
        return card.data.attack, 0 if card.data.type & k.TYPE_LINK else card.data.defense
    return None


def _own_setters_first(found: list[Effect], setters: tuple[int, int]) -> list[Effect]:
    return sorted(
        found, key=lambda effect: not (effect.type & k.EFFECT_TYPE_SINGLE and effect.code in setters)
    )


def _swap(running: dict[str, int], one: str, other: str) -> None:
    running[one], running[other] = running[other], running[one]


def original(game: Game, card: Card) -> tuple[int, int]:
    """A card's original ATK and DEF, after the effects that change those."""
    if (printed := _off_the_field(game, card)) is not None:
        return printed
    running, is_link = card.running, card.data.type & k.TYPE_LINK
    if "base attack" in running:
        return running["base attack"], running["base defense"]
    running["base attack"] = max(card.data.attack, 0)
    running["base defense"] = 0 if is_link else max(card.data.defense, 0)
    if found := effects.on_card(game, card, *(_BASE_ATTACK_CODES if is_link else _BASE_CODES)):
        for effect in _own_setters_first(list(found), _BASE_SETTERS):
            if effect.code == k.EFFECT_SWAP_BASE_AD:
                _swap(running, "base attack", "base defense")
            else:
                running[_BASE_STAT[effect.code]] = max(effects.value(game, effect, card), 0)
    return running.pop("base attack"), running.pop("base defense")


@dataclass(slots=True)
class _Tally:
    start: int
    once: int = 0
    continuous: int = 0


def _late_stage(effect: Effect) -> int | None:
    if effect.code == k.EFFECT_SWAP_AD:
        return _SWAP
    if effect.code in _UPDATES:
        return _REPEATED if effect.flags2 & k.EFFECT_FLAG2_REPEAT_UPDATE else None
    if effect.code in _SETTERS or effect.is_one_off:
        return None
    if effect.flags2 & k.EFFECT_FLAG2_OPTION:
        return _OPTION
    return _WICKED if effect.flags2 & k.EFFECT_FLAG2_WICKED else _FINAL


def _stat_of(effect: Effect) -> str:
    return "attack" if effect.code in _ATTACK_CODES else "defense"


def _apply(game: Game, card: Card, found: list[Effect]) -> None:
    running = card.running
    sign = -1 if effects.has(game, card, k.EFFECT_REVERSE_UPDATE) else 1
    tallies = {stat: _Tally(running[stat]) for stat in ("attack", "defense")}
    late: list[tuple[int, Effect]] = []
    for effect in _own_setters_first(found, _SETTERS):
        if (stage := _late_stage(effect)) is not None:
            late.append((stage, effect))
            continue
        stat, amount = _stat_of(effect), effects.value(game, effect, card)
        tally = tallies[stat]
        if effect.code not in _UPDATES:
            tally.start, tally.once = max(amount, 0), 0
            if effect.code not in _SETTERS:
                tally.continuous = 0
        elif effect.is_one_off:
            tally.once += amount
        else:
            tally.continuous += amount
        running[stat] = max(tally.start + sign * (tally.once + tally.continuous), 0)
    for stage, effect in sorted(late, key=lambda entry: (entry[0], _stat_of(entry[1]))):
        if stage == _SWAP:
            _swap(running, "attack", "defense")
        else:
            stat, amount = _stat_of(effect), effects.value(game, effect, card)
            running[stat] = max(running[stat] + amount if stage == _REPEATED else amount, 0)


def current(game: Game, card: Card) -> tuple[int, int]:
    """A card's ATK and DEF now."""
    running, is_link = card.running, card.data.type & k.TYPE_LINK
    if card.assumed_stat == k.ASSUME_ATTACK:
        return card.assumed_value, 0
    if card.assumed_stat == k.ASSUME_DEFENSE:
        return 0, 0 if is_link else card.assumed_value
    if (printed := _off_the_field(game, card)) is not None:
        return printed
    if "attack" in running:
        return running["attack"], running["defense"]
    # What an effect reads while the base values are being worked out.
    running["attack"] = max(card.data.attack, 0)
    running["defense"] = 0 if is_link else max(card.data.defense, 0)
    running["attack"], running["defense"] = original(game, card)
    if found := effects.on_card(game, card, *(_ATTACK_CODES if is_link else _CODES)):
        _apply(game, card, list(found))
    return running.pop("attack"), running.pop("defense")


def in_battle(game: Game, card: Card) -> tuple[int, int]:
    """The ATK and DEF that damage calculation uses."""

    def for_battle(code: int, usual: int) -> int:
        found = effects.on_card(game, card, code)
        return max(effects.value(game, found[-1], card), 0) if found else usual

    attack, defense = current(game, card)
    return for_battle(k.EFFECT_SET_BATTLE_ATTACK, attack), for_battle(k.EFFECT_SET_BATTLE_DEFENSE, defense)


def profile(game: Game, card: Card) -> Profile:
    """A card's name and stats as they are now, to be remembered."""
    return Profile(
        names.code(game, card),
        names.second_code(game, card),
        names.added(game, card, k.EFFECT_ADD_SETCODE),
        stats.card_type(game, card),
        stats.level(game, card),
        stats.rank(game, card),
        stats.attribute(game, card),
        stats.race(game, card),
        *current(game, card),
    )
