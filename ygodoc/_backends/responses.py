"""Turns answers into the real core's binary responses, and a replay's responses into answers."""

import struct
from typing import assert_never

from ygodoc._backends.masks import bits, zone_place
from ygoengine import prompts as p
from ygoengine.constants import LOCATION_MZONE, LOCATION_SZONE
from ygoengine.errors import IllegalAnswerError

# The core knows a command by its place in these.
_MAIN_VERBS = (
    *(p.Verb.SUMMON, p.Verb.SPECIAL_SUMMON, p.Verb.REPOSITION, p.Verb.SET_MONSTER, p.Verb.SET_SPELL),
    *(p.Verb.ACTIVATE, p.Verb.TO_BATTLE, p.Verb.END_TURN, p.Verb.SHUFFLE_HAND),
)
_BATTLE_VERBS = (p.Verb.ACTIVATE, p.Verb.ATTACK, p.Verb.TO_MAIN2, p.Verb.END_TURN)
_DECLINE = struct.pack("<i", -1)
RESPONSE_SIZE = 512
"""The core reads this much, whatever was sent."""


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


def decode_response(prompt: p.Prompt, response: bytes) -> p.Answer:
    """What the core would take a response to mean, legal or not. Raises IllegalAnswerError if nothing."""
    raw = response.ljust(RESPONSE_SIZE, b"\0")
    number = int.from_bytes(raw[:4], "little")
    declines, counted = raw.startswith(_DECLINE), tuple(raw[1 : 1 + raw[0]])
    match prompt:
        case p.MainCommand() | p.BattleCommand():
            verbs = _MAIN_VERBS if isinstance(prompt, p.MainCommand) else _BATTLE_VERBS
            index, verb = divmod(number, 1 << 16)
            if verb >= len(verbs):
                raise IllegalAnswerError(f"There is no command {verb}.")
            return p.Command(verbs[verb], index)
        case p.ChainWindow():
            return None if declines else number
        case p.SelectCards() | p.SelectTributes():
            return None if declines else counted
        case p.ToggleCard():
            if not declines and len(counted) != 1:
                raise IllegalAnswerError("Cards are selected one at a time here.")
            return None if declines else counted[0]
        case p.SortCards():
            return None if raw[0] == _DECLINE[0] else tuple(raw[: len(prompt.cards)])
        case p.SelectSum():
            return counted[len(prompt.required) :]
        case p.SelectCounters():
            return struct.unpack_from(f"<{len(prompt.cards)}H", raw)
        case p.SelectZones():
            return _zone_mask(prompt, raw)
        case p.YesNo() | p.EffectYesNo() | p.SelectOption() | p.SelectPosition() | p.RockPaperScissors():
            return number
        case p.DeclareRace() | p.DeclareAttribute() | p.DeclareCard() | p.DeclareNumber():
            return number
        case _:
            assert_never(prompt)


def _zone_mask(prompt: p.SelectZones, raw: bytes) -> int:
    """Each zone is three bytes: its controller, location and sequence."""
    if prompt.count == 0 and raw[1] == 0:
        return 0
    mask = 0
    for controller, location, sequence in struct.iter_unpack("BBB", raw[: 3 * max(prompt.count, 1)]):
        if controller not in (0, 1) or location not in (LOCATION_MZONE, LOCATION_SZONE):
            raise IllegalAnswerError("That is no zone.")
        mask |= 1 << sequence + 8 * (location == LOCATION_SZONE) + 16 * (controller != prompt.player)
    return mask
