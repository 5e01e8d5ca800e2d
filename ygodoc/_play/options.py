"""The legal moves and answers, written as the Lua that makes them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ygodoc._runner.duel import windows
from ygodoc._runner.duel.questions import describe_question
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.duel.windows import Chance, OpenState
from ygodoc._runner.wording import SIDES, constant_names
from ygoengine import prompts as p

_COMMANDS = ("summon", "special_summon", "set", "reposition", "attack")


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    cards: tuple[str, ...] = ()
    """For a selection: the Lua for each card on offer, or "" where only `pick` can name it."""

    def answer_for(self, typed: str) -> str:
        """In a selection, numbers stand for the cards as listed, and several cards make one list."""
        words = typed.replace(",", " ").split()
        if not self.cards or not words:
            return typed
        if all(word.isascii() and word.isdigit() and len(word) < 4 for word in words):
            numbers = list(map(int, words))
            if not all(0 < number <= len(self.cards) and self.cards[number - 1] for number in numbers):
                return f"pick({', '.join(map(str, numbers))})"
            words = [self.cards[number - 1] for number in numbers]
        elif not all(word.isidentifier() for word in words):
            return typed
        return words[0] if len(words) == 1 else f"{{{', '.join(words)}}}"


class Names:
    """How a statement can name each card."""

    def __init__(self, stage: Stage) -> None:
        self._by_id: dict[int, str] = {}
        for _, name, card in sorted(stage.bridge.read("card_variables")):
            self._by_id.setdefault(card, name)

    @property
    def variables(self) -> list[str]:
        return [self._by_id[card] for card in sorted(self._by_id)]

    def variable(self, card: int) -> str:
        return self._by_id.get(card, "")

    def lua(self, card: int, ref: p.CardRef) -> str:
        place = f"{ref.controller}, {constant_names('LOCATION', ref.location)}, {ref.sequence}"
        return self.variable(card) or f"Duel.GetFieldCard({place})"


def legal_moves(chance: Chance, stage: Stage, names: Names) -> Iterator[tuple[str, str]]:
    side = SIDES[chance.player]

    def card_moves(
        verb: str, refs: Sequence[p.CardRef], notes: Sequence[str] = ()
    ) -> Iterator[tuple[str, str]]:
        seen: Counter[int] = Counter()
        for index, (ref, card) in enumerate(zip(refs, stage.identify(refs), strict=True)):
            seen[card] += 1
            which = f", effect({seen[card]})" if seen[card] > 1 else ""
            note = f": {notes[index]}" if notes and notes[index] else ""
            if card:
                yield f"{side}.{verb}({names.lua(card, ref)}{which})", stage.label(ref) + note

    offers = [offer for offer in windows.offers(chance).values() if offer.kind is p.OfferKind.CARD]
    in_chain = not isinstance(chance, OpenState) and stage.chain_id() is not None
    yield from card_moves(
        "chain" if in_chain else "activate",
        [offer.card for offer in offers],
        [_description(offer.description, stage) for offer in offers],
    )
    if not isinstance(chance, OpenState):
        yield "pass()", f"`{side}` passes"
        yield "resolve()", "both players pass"
        return
    for verb in _COMMANDS:
        yield from card_moves(verb, [card for _, card in windows.commands(chance, verb)])
    if chance.can_battle if isinstance(chance, p.MainCommand) else chance.can_main2:
        yield (
            f"{side}.next_phase()",
            "to " + ("the Battle Phase" if isinstance(chance, p.MainCommand) else "Main Phase 2"),
        )
    if chance.can_end:
        yield f"{side}.end_turn()", ""


def question_for(prompt: p.Prompt, stage: Stage) -> Question:
    text = describe_question(prompt, stage.label)
    if isinstance(prompt, p.YesNo | p.EffectYesNo):
        return Question("\n".join(filter(None, [text, _description(prompt.description, stage)])))
    if isinstance(prompt, p.SelectOption):
        options = (_description(each, stage) or f"description {each}" for each in prompt.descriptions)
        return Question("\n".join([text, *(f"  {index}  {each}" for index, each in enumerate(options))]))
    if not isinstance(prompt, p.SelectCards | p.SelectTributes | p.SelectSum | p.ToggleCard):
        return Question(text)
    names = Names(stage)
    refs = prompt.selectable if isinstance(prompt, p.ToggleCard) else prompt.cards
    ids = stage.identify(refs)
    lines = [text if isinstance(prompt, p.SelectSum | p.SelectTributes) else text.partition("\n")[0]]
    for number, (card, ref) in enumerate(zip(ids, refs, strict=True), 1):
        lines.append(
            f"  {number}  {stage.label(ref)}" + (f" = {name}" if (name := names.variable(card)) else "")
        )
    if not isinstance(prompt, p.SelectSum) and prompt.cancelable:
        lines.append("     or cancel()")
    if isinstance(
        prompt, p.ToggleCard
    ):  # Its offer changes with each card, so `pick` would not fit the list.
        return Question("\n".join(lines), tuple(map(names.lua, ids, refs)))
    return Question("\n".join(lines), tuple(map(names.variable, ids)))


def _description(description: int, stage: Stage) -> str:
    """The card's own text for an `aux.Stringid`."""
    card, index = stage.cards.card(description >> 4), description & 0xF
    return card.strings[index] if card and index < len(card.strings) else ""
