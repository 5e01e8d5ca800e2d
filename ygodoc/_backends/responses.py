"""Turns answers into the real core's binary responses."""

import struct

from ygodoc._backends.masks import bits, zone_place
from ygoengine import prompts as p
from ygoengine.errors import IllegalAnswerError

# The core knows a command by its place in these.
_MAIN_VERBS = (
    *(p.Verb.SUMMON, p.Verb.SPECIAL_SUMMON, p.Verb.REPOSITION, p.Verb.SET_MONSTER, p.Verb.SET_SPELL),
    *(p.Verb.ACTIVATE, p.Verb.TO_BATTLE, p.Verb.END_TURN),
)
_BATTLE_VERBS = (p.Verb.ACTIVATE, p.Verb.ATTACK, p.Verb.TO_MAIN2, p.Verb.END_TURN)


def encode_response(prompt: p.Prompt, answer: p.Answer) -> bytes:
    try:
        return _encode(prompt, answer)
    except (ValueError, struct.error):
        raise IllegalAnswerError(f"{answer!r} does not answer a {type(prompt).__name__}.") from None


def _encode(prompt: p.Prompt, answer: p.Answer) -> bytes:
    match prompt, answer:
        case p.MainCommand(), p.Command(verb, index):
            return struct.pack("<HH", _MAIN_VERBS.index(verb), index)
        case p.BattleCommand(), p.Command(verb, index):
            return struct.pack("<HH", _BATTLE_VERBS.index(verb), index)
        case p.ChainWindow() | p.SelectCards() | p.SelectTributes() | p.ToggleCard() | p.SortCards(), None:
            return struct.pack("<i", -1)
        case p.SelectCards() | p.SelectTributes(), tuple(indexes):
            return bytes([len(indexes), *indexes])
        case p.ToggleCard(), int(index):
            return bytes([1, index])
        case p.SelectSum(required=required), tuple(indexes):
            return bytes([len(required) + len(indexes), *[0] * len(required), *indexes])
        case p.SelectCounters(), tuple(counts):
            return struct.pack(f"<{len(counts)}H", *counts)
        case p.SortCards(), tuple(places):
            return bytes(places)
        case p.SelectZones(player, count), int(mask) if mask.bit_count() in (count, max(count, 1)):
            return b"".join(bytes(zone_place(player, bit)) for bit in bits(mask))
        case p.RockPaperScissors(), hand if hand not in (1, 2, 3):
            raise ValueError
        case _, int(value) if not isinstance(prompt, p.SelectZones):
            return struct.pack("<I", value)
    raise ValueError
