"""Lists the moves with a card that an example could make at a chance."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ygodoc._runner.duel import windows
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.duel.windows import Chance, OpenState
from ygoengine import prompts as p

_COMMANDS = ("summon", "special_summon", "set", "reposition", "attack")


@dataclass(frozen=True, slots=True)
class CardMove:
    verb: str
    card: int
    """Its id."""
    offer: p.Offer
    effect: int
    """Which of the card's offers for this verb it is, from 1."""

    def arguments(self, card_lua: str) -> tuple[str, ...]:
        return (card_lua, f"effect({self.effect})") if self.effect > 1 else (card_lua,)


def is_in_chain(chance: Chance, stage: Stage) -> bool:
    return not isinstance(chance, OpenState) and stage.chain_id() is not None


def card_moves(chance: Chance, stage: Stage) -> Iterator[CardMove]:
    effects = [offer for offer in windows.offers(chance).values() if offer.kind is p.OfferKind.CARD]
    yield from _moves("chain" if is_in_chain(chance, stage) else "activate", effects, stage)
    if isinstance(chance, OpenState):
        for verb in _COMMANDS:
            yield from _moves(verb, [p.Offer(card, 0) for _, card in windows.commands(chance, verb)], stage)


def _moves(verb: str, offers: Sequence[p.Offer], stage: Stage) -> Iterator[CardMove]:
    seen: Counter[int] = Counter()
    for offer, card in zip(offers, stage.identify([offer.card for offer in offers]), strict=True):
        seen[card] += 1
        if card:
            yield CardMove(verb, card, offer, seen[card])
