"""Turns answers into the real core's binary responses."""

import struct
from typing import assert_never

from ygodoc._backends.masks import bits, zone_place
from ygoengine import prompts as p
from ygoengine.errors import IllegalAnswerError

# The core knows a command by its place in these.
_MAIN_VERBS = (
    *(p.Verb.SUMMON, p.Verb.SPECIAL_SUMMON, p.Verb.REPOSITION, p.Verb.SET_MONSTER, p.Verb.SET_SPELL),
    *(p.Verb.ACTIVATE, p.Verb.TO_BATTLE, p.Verb.END_TURN),
)
_BATTLE_VERBS = (p.Verb.ACTIVATE, p.Verb.ATTACK, p.Verb.TO_MAIN2, p.Verb.END_TURN)
_DECLINE = struct.pack("<i", -1)


def encode_response(prompt: p.Prompt, answer: p.Answer) -> bytes:
    try:
        return _encode(prompt, answer)
    except (ValueError, struct.error):
        raise IllegalAnswerError(f"{answer!r} does not answer a {type(prompt).__name__}.") from None


def _encode(prompt: p.Prompt, answer: p.Answer) -> bytes:
    match prompt:
        case p.MainCommand():
            return _command(_MAIN_VERBS, answer)
        case p.BattleCommand():
            return _command(_BATTLE_VERBS, answer)
        case p.ChainWindow():
            return _DECLINE if answer is None else struct.pack("<I", _number(answer))
        case p.SelectCards() | p.SelectTributes():
            return _DECLINE if answer is None else _counted(_numbers(answer))
        case p.ToggleCard():
            return _DECLINE if answer is None else _counted((_number(answer),))
        case p.SortCards():
            return _DECLINE if answer is None else bytes(_numbers(answer))
        case p.SelectSum():
            return _counted((0,) * len(prompt.required) + _numbers(answer))
        case p.SelectCounters():
            return b"".join(struct.pack("<H", count) for count in _numbers(answer))
        case p.SelectZones():
            mask = _number(answer)
            if mask.bit_count() not in (prompt.count, max(prompt.count, 1)):
                raise ValueError
            return b"".join(bytes(zone_place(prompt.player, bit)) for bit in bits(mask))
        case p.RockPaperScissors():
            if answer not in (1, 2, 3):
                raise ValueError
            return struct.pack("<I", answer)
        case p.YesNo() | p.EffectYesNo() | p.SelectOption() | p.SelectPosition():
            return struct.pack("<I", _number(answer))
        case p.DeclareRace() | p.DeclareAttribute() | p.DeclareCard() | p.DeclareNumber():
            return struct.pack("<I", _number(answer))
        case _:
            assert_never(prompt)


def _command(verbs: tuple[p.Verb, ...], answer: p.Answer) -> bytes:
    if not isinstance(answer, p.Command):
        raise ValueError
    return struct.pack("<HH", verbs.index(answer.verb), answer.index)


def _number(answer: p.Answer) -> int:
    if not isinstance(answer, int):
        raise ValueError
    return answer


def _numbers(answer: p.Answer) -> tuple[int, ...]:
    if not isinstance(answer, tuple):
        raise ValueError
    return answer


def _counted(indexes: tuple[int, ...]) -> bytes:
    return bytes([len(indexes), *indexes])
