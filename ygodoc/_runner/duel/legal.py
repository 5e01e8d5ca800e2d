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
    answer: p.Answer
    """What the duel is told."""

    def arguments(self, card_lua: str) -> tuple[str, ...]:
        return (card_lua, f"effect({self.effect})") if self.effect > 1 else (card_lua,)


def is_question(prompt: Chance, stage: Stage, is_in_statement: bool = False) -> bool:
    """An `EffectYesNo` is either a script's question or a trigger on offer."""
    if not isinstance(prompt, p.EffectYesNo) or prompt.description == windows.LONE_TRIGGER:
        return False
    if prompt.description != windows.LONE_PHASE_TRIGGER:
        return True
    return is_in_statement or stage.chain_id() is not None


def is_in_chain(chance: Chance, stage: Stage) -> bool:
    return not isinstance(chance, OpenState) and stage.chain_id() is not None


def card_moves(chance: Chance, stage: Stage) -> Iterator[CardMove]:
    effects = [
        (windows.take(chance, index), offer)
        for index, offer in windows.offers(chance).items()
        if offer.kind is p.OfferKind.CARD
    ]
    yield from _moves("chain" if is_in_chain(chance, stage) else "activate", effects, stage)
    if isinstance(chance, OpenState):
        for verb in _COMMANDS:
            commands = [(command, p.Offer(card, 0)) for command, card in windows.commands(chance, verb)]
            yield from _moves(verb, commands, stage)


def _moves(verb: str, offers: Sequence[tuple[p.Answer, p.Offer]], stage: Stage) -> Iterator[CardMove]:
    seen: Counter[int] = Counter()
    cards = stage.identify([offer.card for _, offer in offers])
    for (answer, offer), card in zip(offers, cards, strict=True):
        seen[card] += 1
        if card:
            yield CardMove(verb, card, offer, seen[card], answer)
