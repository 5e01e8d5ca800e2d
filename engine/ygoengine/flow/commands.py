"""The open game state: the turn player's commands in a Main Phase and in the Battle Step."""

from collections.abc import Mapping, Sized

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.actions import positions
from ygoengine.changes.bookkeeping import chances, placement, resets
from ygoengine.changes.dispatch import adjustment
from ygoengine.flow import attack, normal_summon, procedure_summon, setting, windows
from ygoengine.prompts import BattleCommand, Command, MainCommand, Verb
from ygoengine.questions import (
    attacks,
    chaining,
    effects,
    normal_summons,
    obstacles,
    position_changes,
    special_summons,
    spell_setting,
)
from ygoengine.questions.normal_summons import SET, SUMMON, Attempt
from ygoengine.records.card import Card, Cause
from ygoengine.records.chain import FREE_CHAIN, ChainLink
from ygoengine.records.chance import Obstacle, Occasion
from ygoengine.records.game import Game
from ygoengine.verdicts import Rule

_ENTER_BATTLE_OR_END = (80, 81)


def _ask(
    game: Game, prompt: MainCommand | BattleCommand, menus: Mapping[Verb, Sized], exits: dict[Verb, bool]
) -> Command:
    answer = game.player.decide(prompt)
    if isinstance(answer, Command) and (
        exits.get(answer.verb) or 0 <= answer.index < len(menus.get(answer.verb, ()))
    ):
        return answer
    choices.refuse(prompt, answer)


def _activations(game: Game) -> list[ChainLink]:
    player = game.turn_player
    links = windows.free_effects(game, player, in_response=False)
    return links + windows.continuous_effects(game, k.EVENT_FREE_CHAIN, player, FREE_CHAIN)


def _admits(game: Game, verb: Verb, card: Card, obstacle: Obstacle | None) -> bool:
    """Whether there is no obstacle to a command. That is noted, unless another way to give it is open."""
    noted = game.chance.commands
    if noted.setdefault((verb, card), obstacle) and obstacle is None:
        noted[verb, card] = None
    return obstacle is None


def _special_summons(game: Game) -> list[Card]:
    """The cards whose procedure can be used, once for each procedure that is in range."""
    player, cards = game.turn_player, []
    for procedure in effects.on_field(game, k.EFFECT_SPSUMMON_PROC):
        if (card := procedure.handler).controller == player:
            found = obstacles.count_limit(game, procedure, player) or special_summons.obstacle(
                game, card, player
            )
            if _admits(game, Verb.SPECIAL_SUMMON, card, found):
                cards.append(card)
    for procedure in effects.on_field(game, k.EFFECT_SPSUMMON_PROC_G):
        found = special_summons.group_obstacle(game, procedure, player)
        if _admits(game, Verb.SPECIAL_SUMMON, procedure.handler, found):
            cards.append(procedure.handler)
    return cards


def _new_positions(game: Game, card: Card) -> int:
    player, wanted = game.turn_player, 0
    if card.position != k.POS_FACEDOWN_DEFENSE and _admits(
        game, Verb.REPOSITION, card, position_changes.obstacle(game, card, player)
    ):
        # Each Defense Position is two bits above its Attack Position.
        wanted = card.position >> 2 if card.position & k.POS_DEFENSE else card.position << 2
    if card.position & k.POS_FACEDOWN and _admits(
        game, Verb.REPOSITION, card, normal_summons.flip_obstacle(game, card, player)
    ):
        wanted |= k.POS_FACEUP_ATTACK
    return wanted


def _reposition(game: Game, card: Card) -> None:
    position = choices.select_position(game, game.turn_player, card, _new_positions(game, card))
    card.status |= k.STATUS_CANNOT_CHANGE_FORM
    if position == k.POS_FACEUP_ATTACK and not card.is_faceup:
        normal_summon.flip_summon(game, card)
    else:
        game.acted_this_phase = True
        positions.change_position(game, {card: position}, Cause(player=game.turn_player))
        adjustment.adjust_all(game)
        windows.respond(game)


def _main_menus(game: Game) -> dict[Verb, list[Card]]:
    player = game.turn_player
    hand, monsters = game.sides[player].hand, game.monsters(player)
    geminis = monsters if k.EFFECT_DUAL_SUMMONABLE in game.registry.codes else []
    return {
        Verb.SUMMON: [
            card
            for card in hand + geminis
            if _admits(game, Verb.SUMMON, card, normal_summons.obstacle(game, Attempt(SUMMON, card, player)))
        ],
        Verb.SPECIAL_SUMMON: _special_summons(game),
        Verb.REPOSITION: [card for card in monsters if _new_positions(game, card)],
        Verb.SET_MONSTER: [
            card
            for card in hand
            if _admits(
                game, Verb.SET_MONSTER, card, normal_summons.obstacle(game, Attempt(SET, card, player))
            )
        ],
        Verb.SET_SPELL: [
            card
            for card in hand
            if _admits(game, Verb.SET_SPELL, card, spell_setting.obstacle(game, card, player))
        ],
    }


def _main_exits(game: Game) -> dict[Verb, bool]:
    player, can_battle = game.turn_player, attacks.is_able_to_enter_bp(game)
    must_battle = can_battle and (
        any(
            effects.has(game, card, k.EFFECT_MUST_ATTACK) and attacks.is_attackable(game, card)
            for card in game.monsters(player)
        )
        or effects.on_player(game, player, k.EFFECT_CANNOT_EP)
    )
    return {Verb.TO_BATTLE: can_battle, Verb.END_TURN: not must_battle}


def _act_on(game: Game, verb: Verb, card: Card) -> None:
    if verb is Verb.REPOSITION:
        return _reposition(game, card)
    if verb is Verb.SET_SPELL:
        return setting.from_hand(game, card)
    game.summoning.cancelable = True
    if verb is Verb.SPECIAL_SUMMON:
        return procedure_summon.special_summon_rule(game, card, game.turn_player)
    normal_summon.summon_or_set(game, Attempt(SUMMON if verb is Verb.SUMMON else SET, card, game.turn_player))


def _leave_skipped_phase(game: Game, exits: dict[Verb, bool]) -> Verb:
    open_exits = [verb for verb, is_open in exits.items() if is_open]
    if len(open_exits) == 1:
        return open_exits[0]
    return open_exits[choices.select_option(game, game.turn_player, _ENTER_BATTLE_OR_END)]


def _main_command(game: Game, exits: dict[Verb, bool]) -> Verb | None:
    """Carry out one command. Returns it if it is to leave the phase."""
    chances.begin(game, Occasion.MAIN_PHASE, game.turn_player)
    player, links = game.turn_player, _activations(game)
    for code in sorted(game.registry.by_type.get(k.EFFECT_TYPE_IGNITION, ())):
        links += windows.usable(game, k.EFFECT_TYPE_IGNITION, code, player, FREE_CHAIN, in_response=False)
    chances.offer(game, links)
    menus = _main_menus(game)
    summon, special, turn, monsters, spells = map(choices.refs, menus.values())
    prompt = MainCommand(
        player, summon, special, turn, monsters, spells, choices.offers(links), *exits.values()
    )
    can_shuffle = game.may_shuffle_hand and len(game.sides[player].hand) > 1
    command = _ask(game, prompt, {**menus, Verb.ACTIVATE: links}, {**exits, Verb.SHUFFLE_HAND: can_shuffle})
    if command.verb in exits:
        return command.verb
    if command.verb is Verb.SHUFFLE_HAND:
        placement.shuffle(game, player, k.LOCATION_HAND)
        game.may_shuffle_hand = False
    elif command.verb is Verb.ACTIVATE:
        windows.start(game, links[command.index])
    else:
        _act_on(game, command.verb, menus[command.verb][command.index])
    return None


def main_phase(game: Game, *, ending_turn: bool = False) -> Verb:
    """Carry out the turn player's commands until they leave the phase.

    Returns TO_BATTLE or END_TURN. A turn that is ended from the Battle Phase still passes through here.
    """
    skip = k.EFFECT_SKIP_M1 if game.phase == k.PHASE_MAIN1 else k.EFFECT_SKIP_M2
    game.may_shuffle_hand = True
    while True:
        exits = _main_exits(game)
        if effects.on_player(game, game.turn_player, skip):
            way_out = _leave_skipped_phase(game, exits)
            break
        wanted = Verb.END_TURN if ending_turn else _main_command(game, exits)
        ending_turn = False
        if wanted and windows.opponent_lets_pass(game, k.TIMING_MAIN_END):
            way_out = wanted
            break
    resets.end_of_phase(game, game.phase)
    adjustment.adjust_all(game)
    return way_out


def _attack_obstacle(game: Game, card: Card) -> Obstacle | None:
    if found := attacks.obstacle(game, card):
        return found
    in_a_row = game.battle.chained and game.battle.chained_attacker_id == card.field_id
    options = attacks.attackable_targets(game, card, in_a_row=in_a_row)
    return None if options.targets or options.direct else Obstacle(Rule.NOTHING_TO_ATTACK)


def _attackers(game: Game) -> list[Card]:
    ban = obstacles.on_player(game, game.turn_player, k.EFFECT_CANNOT_ATTACK_ANNOUNCE)
    monsters = game.monsters(game.turn_player)
    return [
        card for card in monsters if _admits(game, Verb.ATTACK, card, ban or _attack_obstacle(game, card))
    ]


def _first_attackers(game: Game, able: list[Card]) -> list[Card]:
    """Those that must attack before the others, or else all."""
    first = {card: effect for card in able if (effect := effects.first(game, card, k.EFFECT_FIRST_ATTACK))}
    if not first:
        return able
    precedence = obstacles.imposed(next(iter(first.values())))
    game.chance.commands |= {(Verb.ATTACK, card): precedence for card in able if card not in first}
    return list(first)


def battle_command(game: Game) -> Verb | None:
    """Carry out one command. Returns it if it ends the Battle Step."""
    player = game.turn_player
    chances.begin(game, Occasion.BATTLE_STEP, player)
    links = [
        link
        for link in _activations(game)
        if not link.effect.type & k.EFFECT_TYPE_ACTIVATE or chaining.spell_speed(link.effect) > 1
    ]
    chances.offer(game, links)
    able = _attackers(game)
    may_leave = not any(effects.has(game, card, k.EFFECT_MUST_ATTACK) for card in able)
    attackers = _first_attackers(game, able)
    exits = {
        Verb.TO_MAIN2: may_leave and not effects.on_player(game, player, k.EFFECT_CANNOT_M2),
        Verb.END_TURN: may_leave,
    }
    prompt = BattleCommand(player, choices.offers(links), choices.refs(attackers), *exits.values())
    command = _ask(game, prompt, {Verb.ACTIVATE: links, Verb.ATTACK: attackers}, exits)
    if command.verb is Verb.ACTIVATE:
        windows.start(game, links[command.index])
    elif command.verb is Verb.ATTACK:
        attack.announce_attack(game, attackers[command.index])
    elif windows.opponent_lets_pass(game, k.TIMING_BATTLE_STEP_END):
        return command.verb
    return None
