"""The rule behind "You can only control 1 ..."."""

from ygoengine import constants as k
from ygoengine.crashes import Crash, CrashError
from ygoengine.questions import names, search
from ygoengine.records.card import NEGATED_OR_FORBIDDEN, Card, Uniqueness
from ygoengine.records.game import Game


def _concerns(game: Game, rule: Uniqueness, card: Card) -> bool:
    if isinstance(rule.name, int):
        return rule.name in names.codes(game, card)
    return bool(game.scripts.number(rule.name, card))


def is_enforced_by(card: Card) -> bool:
    """Whether a card is in a state to enforce its rule."""
    return (
        card.is_faceup
        and bool(card.status & k.STATUS_EFFECT_ENABLED)
        and not card.status & NEGATED_OR_FORBIDDEN
    )


def unique_matches(game: Game, rule: Uniqueness, player: int) -> set[Card]:
    """The face-up cards of which only one may stay."""
    own, other = (rule.locations if covered else 0 for covered in rule.sides)
    return {
        card
        for card in search.cards_in(game, player, own, other)
        if card.is_faceup and not card.status & k.STATUS_SPSUMMON_STEP and _concerns(game, rule, card)
    }


def breaks_unique_on_field(
    game: Game, card: Card, player: int, location: int, leaving: Card | None = None
) -> bool:
    """Whether a card would break a "you can only control 1" by coming to `player`'s field."""
    if player not in (0, 1):
        # What lies just past the core's two lists happens to look like empty ones.
        if player & 0xFF > k.PLAYER_ALL:
            raise CrashError(Crash.NOT_A_PLAYER)
        return False
    for enforcer in game.sides[player].unique_cards:
        rule = enforcer.uniqueness
        if (
            rule
            and enforcer not in (card, leaving)
            and is_enforced_by(enforcer)
            and (enforcer.has_unique_match or enforcer.breaks_uniqueness)
            and rule.locations & location
            and _concerns(game, rule, card)
        ):
            return True
    rule = card.uniqueness
    if not rule or not rule.locations & location or card.status & NEGATED_OR_FORBIDDEN:
        return False
    present = {rival for rival in unique_matches(game, rule, player) if rival is not leaving}
    return len(present | {card} if _concerns(game, rule, card) else present) >= 2
