"""Cards that cannot stay: by their own effect, or because only one of them may be controlled."""

from functools import partial

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.actions import destruction, sending
from ygoengine.questions import effects, uniqueness
from ygoengine.records.card import Card, Cause, oldest_first
from ygoengine.records.effect import SELF_DESTRUCTION_CODES
from ygoengine.records.game import Game, Job

_NO_DUELIST = 5


def _anonymous(cause: Cause) -> Cause:
    """The cause as other cards hear of it. Only the card itself knows which effect made it leave."""
    return Cause(cause.reason, None, _NO_DUELIST)


def _review_rivals(game: Game, enforcer: Card, player: int) -> set[Card]:
    rule = enforcer.uniqueness
    rivals = uniqueness.unique_matches(game, rule, player) if rule else set()
    if len(rivals) < 2:
        enforcer.has_unique_match, enforcer.breaks_uniqueness = bool(rivals), False
    return rivals


def _keep_one(game: Game, enforcer: Card, player: int) -> None:
    rule = enforcer.uniqueness
    if not rule or enforcer not in game.sides[player].unique_cards:
        return
    rivals = _review_rivals(game, enforcer, player)
    if len(rivals) < 2:
        return

    def claim(card: Card) -> tuple[bool, bool]:
        return card.breaks_uniqueness, card.controller != player

    best = min(map(claim, rivals))
    keepers = [card for card in rivals if claim(card) == best]
    if len(keepers) > 1:
        keepers = choices.select_cards(game, keepers[0].controller, keepers, 1, 1)
    enforcer.has_unique_match, enforcer.breaks_uniqueness = True, False
    cause = Cause(k.REASON_RULE, rule.effect, enforcer.controller)
    destruction.destroy(game, rivals - set(keepers), cause, announced=_anonymous(cause))


def _leave(game: Game, card: Card, code: int) -> None:
    if effect := effects.first(game, card, code):
        cause = Cause(k.REASON_EFFECT, effect, effect.handler_player)
        if code == k.EFFECT_SELF_DESTROY:
            destruction.destroy(game, [card], cause, announced=_anonymous(cause))
        else:
            sending.send_to(game, [card], k.LOCATION_GRAVE, cause, announced=_anonymous(cause))
    game.operated = set()


def _run(game: Game, jobs: list[Job]) -> None:
    for job in jobs:
        job()
    game.self_destructing = False


def schedule(game: Game) -> None:
    """Queue the removal of the cards that cannot stay, to run when the present action is over."""
    if game.self_destruction_suspended or game.self_destructing:
        return
    if game.registry.codes.isdisjoint(SELF_DESTRUCTION_CODES):
        return
    jobs: list[Job] = []
    for player in game.turn_order:
        enforcers = sorted(game.sides[player].unique_cards, key=lambda card: card.field_id)
        jobs += [
            partial(_keep_one, game, card, player)
            for card in enforcers
            if uniqueness.is_enforced_by(card) and len(_review_rivals(game, card, player)) > 1
        ]
    exposed = oldest_first(
        card
        for side in game.sides
        for card in side.on_field()
        if card.is_faceup and not card.status & k.STATUS_BATTLE_DESTROYED
    )
    for code in (k.EFFECT_SELF_DESTROY, k.EFFECT_SELF_TOGRAVE):
        if code == k.EFFECT_SELF_DESTROY or game.global_flags & k.GLOBALFLAG_SELF_TOGRAVE:
            jobs += [partial(_leave, game, card, code) for card in exposed if effects.has(game, card, code)]
    if jobs:
        game.self_destructing = True
        game.pending.append(partial(_run, game, jobs))
