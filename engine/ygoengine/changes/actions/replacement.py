"""Effects that say "... instead": for a destruction, a Tribute, a move or a payment."""

from collections.abc import Callable

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.actions import callbacks
from ygoengine.changes.bookkeeping import chances, count_limits
from ygoengine.questions import activation, effects
from ygoengine.records.card import Card
from ygoengine.records.chain import ChainLink, Event
from ygoengine.records.effect import SELF_DESTRUCTION_CODES, Effect, oldest_effect_first
from ygoengine.records.game import Game
from ygoengine.records.group import Group


def cancel_move(cards: Group, card: Card) -> None:
    """Take a card out of a move that is under way, and give it back its earlier cause."""
    cards.cards.discard(card)
    card.restore_cause()


def apply_replacement(game: Game, link: ChainLink) -> None:
    """Run the operation of a replacement effect that was accepted."""
    game.applying.append(link)
    callbacks.execute_operation(game, link.effect, link.player, link.event)
    game.applying.pop()


def _offer(
    game: Game, effect: Effect, cards: Group, own: Card | None, postponed: list[ChainLink] | None
) -> bool:
    player, cause = effect.handler_player, (own or cards.ordered[0]).cause
    event = Event(0, cards, player, 0, cause.effect, cause.reason, cause.player)
    # The condition runs even if the effect is incomplete, and scripts use that to watch for a destruction.
    if (
        not chances.answers(game, effect, activation.obstacle(game, effect, player, event))
        or effect.target is None
    ):
        return False
    if not own and not effect.has_value:
        return False
    link = ChainLink(effect, player, event)
    game.applying.append(link)
    accepted = callbacks.execute(game, effect, effect.target, player, event, 1)
    game.applying.pop()
    if not accepted:
        return False
    for card in [own] if own else [card for card in cards.ordered if effects.value(game, effect, card)]:
        if not (card.cause.effect and card.cause.effect.code in SELF_DESTRUCTION_CODES):
            cancel_move(cards, card)
            if effect.code == k.EFFECT_DESTROY_REPLACE:
                game.destroy_replaced.add(card)
    count_limits.use_count_limit(game, effect, player)
    if postponed is None:
        apply_replacement(game, link)
    else:
        postponed.append(link)
    return True


def offer_field_effects(
    game: Game, code: int, cards: Group, postponed: list[ChainLink] | None = None
) -> None:
    """Let the field effects with this code save any of the cards, the turn player's first."""
    listening = game.registry.listening(k.EFFECT_TYPE_CONTINUOUS, code)
    for effect in sorted(listening, key=lambda effect: effect.handler_player != game.turn_player):
        if cards.cards:
            _offer(game, effect, cards, None, postponed)


def offer_own_effects(
    game: Game,
    code: int,
    cards: Group,
    is_moot: Callable[[Card], object],
    postponed: list[ChainLink] | None = None,
) -> None:
    """Let each card save itself. The move is also called off for those that it no longer makes sense for."""
    for card in cards.ordered:
        if card not in cards.cards:
            continue
        if is_moot(card):
            cancel_move(cards, card)
        elif code in game.registry.codes and (
            code == k.EFFECT_DESTROY_REPLACE or not card.cause.reason & k.REASON_RULE
        ):
            for effect in sorted(effects.attached_effects(game, card, code), key=oldest_effect_first):
                if effect.target is not None and _offer(game, effect, cards, card, postponed):
                    break


def _payment(game: Game, code: int, player: int, amount: int, reason: int) -> Event:
    return Event(code, None, player, amount, game.reason_effect, reason, player)


def ways_to_pay(
    game: Game, code: int, player: int, amount: int, reason: int, *, affordable: bool
) -> list[Effect | None]:
    """The effects with this code that can stand in for a payment. None stands for really paying."""
    event = _payment(game, code, player, amount, reason)
    return [*([None] if affordable else []), *activation.replacements(game, event)]


def choose_way(
    game: Game, player: int, ways: list[Effect | None], usual: int, question: int
) -> Effect | None:
    """Ask which way to pay, if there are several. None is really paying."""
    if len(ways) == 2 and ways[0] is None and (other := ways[1]):
        return other if choices.select_yes_no(game, player, question, other.holder) else None
    return choices.select_effect(game, player, ways, usual)


def pay_instead(game: Game, stand_in: Effect, player: int, amount: int, reason: int) -> int:
    """Apply the effect that stands in for a payment, and return its result."""
    event = _payment(game, stand_in.code, player, amount, reason)
    return game.dispatch.solve_continuous(ChainLink(stand_in, player, event))
