"""Whether a recorded response fits the prompt that the duel now gives."""

from collections.abc import Sequence, Sized
from typing import assert_never

from ygodoc._backends.responses import decode_response
from ygodoc._runner.duel.answers import is_legal_selection
from ygodoc._runner.duel.cardpool import CardPool
from ygoengine import prompts as p
from ygoengine.declarations import is_declarable
from ygoengine.errors import IllegalAnswerError
from ygoengine.questions.names import SECOND_NAMES


def answer_from(response: bytes, prompt: p.Prompt, cards: CardPool) -> p.Answer:
    """Raises IllegalAnswerError. A backend would too, but could not go on afterwards."""
    answer = decode_response(prompt, response)
    if not is_legal(prompt, answer, cards):
        raise IllegalAnswerError(f"{answer!r} does not answer a {type(prompt).__name__}.")
    return answer


def is_legal(prompt: p.Prompt, answer: p.Answer, cards: CardPool) -> bool:
    """`answer` must be of the kind that the prompt takes."""
    if answer is None:
        return _may_decline(prompt)
    if isinstance(answer, p.Command):
        return answer.index < len(menu(prompt, answer.verb)) or answer.verb in exits(prompt)
    if isinstance(answer, tuple):
        return _is_legal_list(prompt, answer)
    return _is_legal_number(prompt, answer, cards)


def menu(prompt: p.Prompt, verb: p.Verb) -> Sequence[p.CardRef]:
    """The cards that a command may be given for."""
    menus: dict[p.Verb, Sequence[p.CardRef]] = {}
    if isinstance(prompt, p.MainCommand):
        menus = {
            p.Verb.SUMMON: prompt.summonable,
            p.Verb.SPECIAL_SUMMON: prompt.special_summonable,
            p.Verb.REPOSITION: prompt.repositionable,
            p.Verb.SET_MONSTER: prompt.settable_monsters,
            p.Verb.SET_SPELL: prompt.settable_spells,
            p.Verb.ACTIVATE: [offer.card for offer in prompt.offers],
        }
    elif isinstance(prompt, p.BattleCommand):
        menus = {p.Verb.ATTACK: prompt.attackers, p.Verb.ACTIVATE: [offer.card for offer in prompt.offers]}
    return menus.get(verb, ())


def exits(prompt: p.Prompt) -> list[p.Verb]:
    """The commands that take no card. Whether a hand may be shuffled again is left to the backend."""
    allowed = {}
    if isinstance(prompt, p.MainCommand):
        allowed = {p.Verb.TO_BATTLE: prompt.can_battle, p.Verb.END_TURN: prompt.can_end}
        allowed[p.Verb.SHUFFLE_HAND] = True
    elif isinstance(prompt, p.BattleCommand):
        allowed = {p.Verb.TO_MAIN2: prompt.can_main2, p.Verb.END_TURN: prompt.can_end}
    return [verb for verb, is_allowed in allowed.items() if is_allowed]


def _may_decline(prompt: p.Prompt) -> bool:
    match prompt:
        case p.ChainWindow():
            return not any(offer.forced for offer in prompt.offers)
        case p.SelectCards() | p.SelectTributes():
            return prompt.cancelable
        case p.ToggleCard():
            return prompt.cancelable or prompt.finishable
        case _:
            return isinstance(prompt, p.SortCards)


def _is_legal_list(prompt: p.Prompt, numbers: tuple[int, ...]) -> bool:
    match prompt:
        case p.SelectCards() | p.SelectTributes() | p.SelectSum():
            return _are_indexes(numbers, prompt.cards) and is_legal_selection(prompt, numbers)
        case p.SortCards():
            return _are_indexes(numbers, prompt.cards)
        case p.SelectCounters():
            are_held = all(taken <= held for taken, held in zip(numbers, prompt.available, strict=True))
            return are_held and sum(numbers) == prompt.count
        case _:
            return False


def _are_indexes(numbers: tuple[int, ...], cards: Sized) -> bool:
    return len(set(numbers)) == len(numbers) and all(number < len(cards) for number in numbers)


def _is_legal_number(prompt: p.Prompt, number: int, cards: CardPool) -> bool:
    match prompt:
        case p.ChainWindow():
            return number < len(prompt.offers)
        case p.YesNo() | p.EffectYesNo():
            return number in (0, 1)
        case p.SelectOption():
            return number < len(prompt.descriptions)
        case p.DeclareNumber():
            return number < len(prompt.numbers)
        case p.ToggleCard():
            return number < len(prompt.selectable + prompt.selected)
        case p.RockPaperScissors():
            return number in (1, 2, 3)
        case p.SelectPosition():
            return not number & ~prompt.positions and number.bit_count() == 1
        case p.SelectZones():
            return not number & ~prompt.available and number.bit_count() in (prompt.count, prompt.count or 1)
        case p.DeclareRace() | p.DeclareAttribute():
            return not number & ~prompt.available and number.bit_count() == prompt.count
        case p.DeclareCard():
            card = cards.card(number)
            return card is not None and is_declarable(card.data, prompt.opcodes, number in SECOND_NAMES)
        case p.MainCommand() | p.BattleCommand() | p.SortCards() | p.SelectCounters():
            return False
        case p.SelectCards() | p.SelectTributes() | p.SelectSum():
            return False
        case _:
            assert_never(prompt)
