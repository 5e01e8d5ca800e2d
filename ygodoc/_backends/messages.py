"""Turns the real core's binary messages into prompts."""

import struct
from collections.abc import Callable
from functools import partial
from typing import Any

from ygoengine import prompts as p
from ygoengine.constants import LOCATION_OVERLAY
from ygoengine.errors import DuelError

_LINGERING_BIT = 0x80000000
_TRIGGER_WINDOW = 0x7F
_OFFER_KINDS = (p.OfferKind.CARD, p.OfferKind.LINGERING, p.OfferKind.EXPIRY)


class _Reader:
    """A layout is a `struct` format. A list starts with its length, in one byte."""

    def __init__(self, message: bytes) -> None:
        self._message = message
        self.offset = 1

    def take(self, layout: str) -> tuple[Any, ...]:
        values = struct.unpack_from("<" + layout, self._message, self.offset)
        self.offset += struct.calcsize("<" + layout)
        return values

    def byte(self) -> int:
        return int(self.take("B")[0])

    def rows(self, layout: str) -> list[tuple[Any, ...]]:
        return [self.take(layout) for _ in range(self.byte())]

    def numbers(self, layout: str = "I") -> tuple[int, ...]:
        return self.take(f"{self.byte()}{layout}")

    def cards(self, layout: str = "IBBB") -> tuple[p.CardRef, ...]:
        return tuple(_card(*row) for row in self.rows(layout))

    def valued_cards(self, layout: str) -> tuple[tuple[p.CardRef, ...], tuple[int, ...]]:
        rows = self.rows("IBBB" + layout)
        return tuple(_card(*row[:4]) for row in rows), tuple(row[4] for row in rows)

    def offers(self) -> tuple[p.Offer, ...]:
        return tuple(
            p.Offer(_card(code & ~_LINGERING_BIT, *place), description, _OFFER_KINDS[code >> 31])
            for code, *place, description in self.rows("IBBBI")
        )


def _card(code: int, controller: int, location: int, sequence: int, extra: int = 0) -> p.CardRef:
    return p.CardRef(code, controller, location, sequence, extra if location & LOCATION_OVERLAY else 0)


def _battle_command(r: _Reader) -> p.Prompt:
    return p.BattleCommand(r.byte(), r.offers(), r.cards("IBBBx"), *r.take("??"))


def _main_command(r: _Reader) -> p.Prompt:
    return p.MainCommand(
        r.byte(), r.cards(), r.cards(), r.cards(), r.cards(), r.cards(), r.offers(), *r.take("??x")
    )


def _select_cards(r: _Reader) -> p.Prompt:
    player, cancelable, minimum, maximum = r.take("B?BB")
    return p.SelectCards(player, r.cards("IBBBB"), minimum, maximum, cancelable)


def _chain_window(r: _Reader) -> p.Prompt:
    player, count, special = r.take("BBB8x")
    rows = [r.take("B?IBBBBI") for _ in range(count)]
    offers = tuple(
        p.Offer(_card(*card), text, _OFFER_KINDS[kind], forced) for kind, forced, *card, text in rows
    )
    return p.ChainWindow(player, offers, special == _TRIGGER_WINDOW)


def _select_zones(r: _Reader, placing: bool) -> p.Prompt:
    player, count, taken = r.take("BBI")
    return p.SelectZones(player, count, ~taken & 0xFFFFFFFF, placing)


def _select_tributes(r: _Reader) -> p.Prompt:
    player, cancelable, minimum, maximum = r.take("B?BB")
    return p.SelectTributes(player, *r.valued_cards("B"), minimum, maximum, cancelable)


def _select_counters(r: _Reader) -> p.Prompt:
    player, counter, count = r.take("BHH")
    return p.SelectCounters(player, counter, count, *r.valued_cards("H"))


def _select_sum(r: _Reader) -> p.Prompt:
    at_least, player, total, minimum, maximum = r.take("?BiBB")
    required = r.valued_cards("I")
    return p.SelectSum(player, *r.valued_cards("I"), *required, total, minimum, maximum, not at_least)


def _toggle_card(r: _Reader) -> p.Prompt:
    player, finishable, cancelable, minimum, maximum = r.take("B??BB")
    return p.ToggleCard(player, r.cards("IBBBB"), r.cards("IBBBB"), minimum, maximum, finishable, cancelable)


# By the core's MSG_* number, which is the first byte of a message.
_PROMPTS: dict[int, Callable[[_Reader], p.Prompt]] = {
    10: _battle_command,
    11: _main_command,
    12: lambda r: p.EffectYesNo(r.byte(), _card(*r.take("IBBBB")), *r.take("I")),
    13: lambda r: p.YesNo(*r.take("BI")),
    14: lambda r: p.SelectOption(r.byte(), r.numbers()),
    15: _select_cards,
    16: _chain_window,
    18: partial(_select_zones, placing=True),
    19: lambda r: p.SelectPosition(*r.take("BIB")),
    20: _select_tributes,
    22: _select_counters,
    23: _select_sum,
    24: partial(_select_zones, placing=False),
    25: lambda r: p.SortCards(r.byte(), r.cards()),
    26: _toggle_card,
    132: lambda r: p.RockPaperScissors(r.byte()),
    140: lambda r: p.DeclareRace(*r.take("BBI")),
    141: lambda r: p.DeclareAttribute(*r.take("BBI")),
    142: lambda r: p.DeclareCard(r.byte(), r.numbers()),
    143: lambda r: p.DeclareNumber(r.byte(), r.numbers("i")),
}


def read_prompt(message: bytes) -> p.Prompt | None:
    """None for a message that only reports what happened."""
    decode = _PROMPTS.get(message[0])
    if decode is None:
        return None
    reader = _Reader(message)
    try:
        prompt = decode(reader)
    except (struct.error, IndexError):
        prompt = None
    if prompt is None or reader.offset != len(message):
        raise DuelError(
            f"This version of the core writes message {message[0]} in a layout that is not known. "
            "Give Fluorohydride's ygopro-core at e5ce317 or later, such as db4fd16."
        )
    return prompt
