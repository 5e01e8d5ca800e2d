"""Duel: the chain and negation."""

from collections.abc import Callable

from ygoengine import constants as k
from ygoengine.bindings import guards
from ygoengine.bindings.table import NOTHING, bind_all, binding
from ygoengine.changes.bookkeeping import registry
from ygoengine.crashes import Crash, CrashError
from ygoengine.flow import resolution, windows
from ygoengine.questions import activation, chaining, effects, names
from ygoengine.records.card import Card
from ygoengine.records.chain import FREE_CHAIN, ChainLink, OperationInfo
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.records.group import Group, cards_of
from ygoengine.records.scripts import Function

_INFO: dict[int, Callable[[ChainLink], object]] = {
    k.CHAININFO_CHAIN_COUNT: lambda link: link.number,
    k.CHAININFO_CHAIN_ID: lambda link: link.id,
    k.CHAININFO_TRIGGERING_EFFECT: lambda link: link.effect,
    k.CHAININFO_TRIGGERING_PLAYER: lambda link: link.player,
    k.CHAININFO_TRIGGERING_CONTROLER: lambda link: link.place.controller,
    k.CHAININFO_TRIGGERING_LOCATION: lambda link: link.place.areas,
    k.CHAININFO_TRIGGERING_SEQUENCE: lambda link: link.place.sequence,
    k.CHAININFO_TRIGGERING_POSITION: lambda link: link.place.position,
    k.CHAININFO_TRIGGERING_CODE: lambda link: link.profile.code,
    k.CHAININFO_TRIGGERING_CODE2: lambda link: link.profile.second_code,
    k.CHAININFO_TRIGGERING_LEVEL: lambda link: link.profile.level,
    k.CHAININFO_TRIGGERING_RANK: lambda link: link.profile.rank,
    k.CHAININFO_TRIGGERING_ATTRIBUTE: lambda link: link.profile.attribute,
    k.CHAININFO_TRIGGERING_RACE: lambda link: link.profile.race,
    k.CHAININFO_TRIGGERING_ATTACK: lambda link: link.profile.attack,
    k.CHAININFO_TRIGGERING_DEFENSE: lambda link: link.profile.defense,
    k.CHAININFO_TARGET_CARDS: lambda link: link.targets,
    k.CHAININFO_TARGET_PLAYER: lambda link: link.target_player,
    k.CHAININFO_TARGET_PARAM: lambda link: link.target_parameter,
    k.CHAININFO_DISABLE_REASON: lambda link: link.negated_by,
    k.CHAININFO_DISABLE_PLAYER: lambda link: link.negating_player,
    k.CHAININFO_TYPE: lambda link: link.effect.card_type & (k.TYPE_MONSTER | k.TYPE_SPELL | k.TYPE_TRAP),
    k.CHAININFO_EXTTYPE: lambda link: link.effect.card_type,
}

_READERS: dict[str, Callable[[Game], object]] = {
    "GetCurrentChain": lambda game: len(game.chain),
    "GetReadyChain": lambda game: len(game.chain if game.targets_chosen else game.chain[:-1]),
    "IsChainSolving": lambda game: game.resolving_link,
    "CheckChainUniqueness": lambda game: (
        len({names.code(game, x.effect.handler) for x in game.chain}) == len(game.chain)
    ),
}
bind_all("Duel", _READERS)


def _exact_link(game: Game, number: int) -> ChainLink | None:
    """For the functions that take a number beyond the chain as no link at all."""
    return game.link(number) if 0 <= number <= len(game.chain) else None


@binding("Duel.GetChainInfo")
def chain_info(game: Game, number: int, *wanted: int) -> tuple[object, ...]:
    link = game.running_link(number)
    return tuple([_INFO[flag](link) if flag in _INFO else None for flag in wanted]) if link else NOTHING


@binding("Duel.GetChainEvent")
def chain_event(game: Game, number: int) -> tuple[object, ...]:
    return link.event.arguments if (link := game.running_link(number)) else NOTHING


@binding("Duel.SetOperationInfo")
def set_operation_info(
    game: Game,
    number: int,
    category: int,
    cards: Card | Group | None,
    count: int,
    player: int,
    parameter: int,
) -> None:
    if link := game.running_link(number):
        group = Group(cards_of(cards), read_only=True) if cards else None
        link.operation_info[category & 0xFFFFFFFF] = OperationInfo(
            group, count & 0xFF, player & 0xFF, parameter
        )


@binding("Duel.GetOperationInfo")
def operation_info(game: Game, number: int, category: int) -> tuple[object, ...]:
    link = game.running_link(number)
    category &= 0xFFFFFFFF
    return (category in link.operation_info, *link.operation_info.get(category, ())) if link else NOTHING


@binding("Duel.GetOperationCount")
def operation_count(game: Game, number: int) -> int | tuple[()]:
    return len(link.operation_info) if (link := game.running_link(number)) else NOTHING


@binding("Duel.ClearOperationInfo")
def clear_operation_info(game: Game, number: int) -> None:
    if link := game.running_link(number):
        link.operation_info.clear()


@binding("Duel.SetTargetPlayer")
def set_target_player(game: Game, player: int) -> None:
    if link := game.running_link():
        link.target_player = player & 0xFF


@binding("Duel.SetTargetParam")
def set_target_parameter(game: Game, parameter: int) -> None:
    if link := game.running_link():
        link.target_parameter = parameter


@binding("Duel.ChangeTargetPlayer", player_at=1)
def change_target_player(game: Game, number: int, player: int) -> None:
    if link := game.link(number):
        link.target_player = player


@binding("Duel.ChangeTargetParam")
def change_target_parameter(game: Game, number: int, parameter: int) -> None:
    if link := game.link(number):
        link.target_parameter = parameter


@binding("Duel.ChangeTargetCard")
def change_target_card(game: Game, number: int, cards: Group) -> None:
    if (link := game.link(number)) and link.targets:
        for card in link.targets.cards:
            link.release(card)
        link.targets.cards = cards_of(cards)
        for card in link.targets.cards:
            link.relate(card)


@binding("Duel.CheckChainTarget")
def check_chain_target(game: Game, number: int, card: Card) -> bool:
    if number == 0 and not game.chain:
        raise CrashError(Crash.NO_CHAIN)
    link = _exact_link(game, number)
    if not link or not link.effect.flags & k.EFFECT_FLAG_CARD_TARGET or link.effect.target is None:
        return False
    return game.scripts.test(link.effect.target, link.effect, link.player, *link.event.arguments, 0, card)


@binding("Duel.ChangeChainOperation")
def change_chain_operation(game: Game, number: int, operation: Function) -> None:
    if link := game.link(number):
        link.replacement = operation
        if link.effect.type & k.EFFECT_TYPE_ACTIVATE and link.effect.holder.location == k.LOCATION_SZONE:
            link.effect.holder.status |= k.STATUS_LEAVE_CONFIRMED


@binding("Duel.SetChainLimit")
def set_chain_limit(game: Game, allows: Function) -> None:
    game.link_limits.append((allows, game.reason_player))


@binding("Duel.SetChainLimitTillChainEnd")
def set_lasting_chain_limit(game: Game, allows: Function) -> None:
    game.chain_limits.append((allows, game.reason_player))


@binding("Duel.Activate")
def activate(game: Game, effect: Effect) -> None:
    guards.registered(effect)

    def start() -> None:
        player = effect.handler.controller
        if activation.is_activatable(game, effect, player, FREE_CHAIN):
            windows.start(game, ChainLink(effect, player, FREE_CHAIN))

    game.pending.append(start)


@binding("Duel.NegateActivation")
def negate_activation(game: Game, number: int) -> bool:
    return (link := game.link(number)) is not None and resolution.negate_activation(game, link)


@binding("Duel.NegateEffect")
def negate_effect(game: Game, number: int, _forced: bool) -> bool:
    return (link := game.link(number)) is not None and resolution.negate_effect(game, link)


@binding("Duel.NegateRelatedChain")
def negate_related_chain(game: Game, card: Card, reset: int) -> None:
    if len(game.chain) > 1 and effects.can_affect(game, game.reason_effect, card):
        for link in reversed(game.chain):
            if link.effect.handler is card and link.is_related(card):
                until = k.RESET_CHAIN | k.RESET_EVENT | reset
                registry.register_single_effect(
                    game,
                    card,
                    k.EFFECT_DISABLE_CHAIN,
                    link.id,
                    until,
                    by=guards.reason_effect(game).handler,
                    flags=0,
                )


@binding("Duel.IsChainNegatable")
def is_chain_negatable(_: Game, _number: int) -> bool:
    """The rules let a player try, even against an activation that cannot be negated."""
    return True


@binding("Duel.IsChainDisablable")
def is_chain_disablable(game: Game, number: int) -> bool:
    link = _exact_link(game, number)
    return not game.resolving_link or (link is not None and chaining.is_chain_disablable(game, link))


@binding("Duel.IsChainDisabled")
def is_chain_disabled(game: Game, number: int) -> bool:
    link = _exact_link(game, number)
    return game.resolving_link and link is not None and chaining.is_chain_disabled(game, link)
