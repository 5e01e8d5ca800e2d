"""Reads a `.yrp` file: how a game began, and each response that its players sent."""

import lzma
import struct
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from ygodoc._faults import UsageError
from ygodoc._runner.duel.setup_files import MOST_CARDS_IN_A_DECK
from ygoengine import constants as c
from ygoengine.rng import Dice, Seed

MAX_BODY_BYTES = 512 << 10
COMPRESSED, TAG, DECODED, PUZZLE, UNIFORM = 0x1, 0x2, 0x4, 0x8, 0x10
"""The flags of the header. EDOPro has more."""
HEADER = struct.Struct("<4sIIIIIBI3x")
"""The kind, client version, flags, old seed, size of the body, date, and two LZMA properties."""
SEED_HEADER = struct.Struct("<8I16x")
"""What `yrp2` adds."""
NAME_BYTES = 40
_OLDEST_VERSION = 0x12D0
_CUT = "This replay is cut short or damaged. Ask for the file again."
_EDOPRO = "This replay is from EDOPro, whose core and scripts are another dialect. Open it in EDOPro."
_TAG = "This is a Tag duel, and ygodoc plays only duels between two players."
_OVERSIZED = "This replay holds over 512 kB, which is more than the client records. It is probably damaged."


@dataclass(frozen=True, slots=True)
class Deck:
    """Passcodes, from the bottom up."""

    main: tuple[int, ...]
    extra: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Replay:
    names: tuple[str, str]
    """The first is of the player who goes first. They hold only characters that can be printed."""
    seeds: tuple[Seed, ...]
    """Those that the duel may have had, the likeliest first."""
    life_points: int
    hand: int
    draw: int
    options: int
    rule: int
    decks: tuple[Deck, ...]
    """None at all for a puzzle."""
    puzzle: str
    """The name of its file, with no folder."""
    responses: tuple[bytes, ...]


class _RefusalError(Exception):
    """The text says why, and lacks the file's name."""


class _Cursor:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._offset = 0

    @property
    def is_at_end(self) -> bool:
        return self._offset == len(self._data)

    def take(self, count: int) -> bytes:
        start, self._offset = self._offset, self._offset + count
        if self._offset > len(self._data):
            raise _RefusalError(_CUT)
        return self._data[start : self._offset]

    def unpack(self, layout: str) -> tuple[Any, ...]:
        return struct.unpack(layout, self.take(struct.calcsize(layout)))

    def rest(self) -> bytes:
        return self.take(len(self._data) - self._offset)


def read_replay(path: Path) -> Replay:
    """Raises UsageError."""
    try:
        if not path.is_file():
            raise _RefusalError("There is no such file. Give a .yrp file from the client's `replay` folder.")
        with path.open("rb") as file:
            return _parse(file.read(HEADER.size + SEED_HEADER.size + MAX_BODY_BYTES + 1))
    except OSError as error:
        raise UsageError(f"{path}: The file cannot be read: {error.strerror}.") from None
    except _RefusalError as refusal:
        raise UsageError(f"{path}: {refusal}") from None


def as_text(name: str) -> str:
    """Keeps a name on its line, and from steering a terminal."""
    return "".join(each if each.isprintable() else "\ufffd" for each in name)


def _parse(raw: bytes) -> Replay:
    if raw.startswith(b"yrpX"):
        raise _RefusalError(_EDOPRO)
    if not (b"yrp1".startswith(raw[:4]) or raw.startswith(b"yrp2")):
        raise _RefusalError("This is not a replay. Give a .yrp file from the client's `replay` folder.")
    file = _Cursor(raw)
    kind, version, flags, old_seed, size, _, properties, _ = file.unpack(HEADER.format)
    if flags & ~(COMPRESSED | TAG | DECODED | PUZZLE | UNIFORM):
        raise _RefusalError(_EDOPRO)
    if flags & TAG:
        raise _RefusalError(_TAG)
    if version < _OLDEST_VERSION:
        raise _RefusalError(f"This replay is of version {version:#x}, which even the client no longer plays.")
    seeds = (
        _seeds(file.unpack(SEED_HEADER.format), flags) if kind == b"yrp2" else [(Dice((old_seed,)).word(),)]
    )
    body = file.rest()
    if max(size, len(body)) > MAX_BODY_BYTES:
        raise _RefusalError(_OVERSIZED)
    if flags & COMPRESSED:
        body = _decompress(body, properties, size)
    if len(body) < size:  # It is 0 in a file that the client is still writing.
        raise _RefusalError(_CUT)
    return _read_body(_Cursor(body), tuple(seeds), is_puzzle=bool(flags & PUZZLE))


def _seeds(words: Seed, flags: int) -> list[Seed]:
    """The client draws a puzzle's seed from the header's. Other programs use the header's as it is."""
    dice = Dice(words)
    return [tuple(dice.word() for _ in words), words] if flags & PUZZLE else [words]


def _decompress(packed: bytes, properties: int, size: int) -> bytes:
    """The header's dictionary size is not trusted, and no body needs one that is larger than itself."""
    settings = {"lc": properties % 9, "lp": properties // 9 % 5, "pb": properties // 45}
    filters = [{"id": lzma.FILTER_LZMA1, "dict_size": MAX_BODY_BYTES, **settings}]
    try:
        return lzma.LZMADecompressor(lzma.FORMAT_RAW, filters=filters).decompress(packed, size)
    except lzma.LZMAError:
        raise _RefusalError(_CUT) from None


def _read_body(body: _Cursor, seeds: tuple[Seed, ...], *, is_puzzle: bool) -> Replay:
    names = _name(body), _name(body)
    life_points, hand, draw, options, rule = body.unpack("<iiiHH")
    if options & c.DUEL_TAG_MODE:
        raise _RefusalError(_TAG)
    if not 1 <= rule <= c.MASTER_RULE_2020:
        rule = 1 if options & c.DUEL_OBSOLETE_RULING else c.MASTER_RULE_2020
    puzzle = ""
    if is_puzzle:
        puzzle = PureWindowsPath(as_text(body.take(*body.unpack("<H")).decode("utf-8", "replace"))).name
        if not puzzle.lower().endswith(".lua"):
            raise _RefusalError(_CUT)
    return Replay(
        names=names,
        seeds=seeds,
        # The core keeps its own value in place of one that is out of range.
        life_points=life_points if life_points > 0 else 8000,
        hand=hand if hand >= 0 else 5,
        draw=draw if draw >= 0 else 1,
        options=options & ~c.DUEL_OBSOLETE_RULING,
        rule=rule,
        decks=() if is_puzzle else tuple(Deck(_pile(body), _pile(body)) for _ in names),
        puzzle=puzzle,
        responses=_responses(body),
    )


def _name(body: _Cursor) -> str:
    return as_text(body.take(NAME_BYTES).decode("utf-16-le", "replace").partition("\0")[0])


def _pile(body: _Cursor) -> tuple[int, ...]:
    [count] = body.unpack("<I")
    if count > MOST_CARDS_IN_A_DECK:
        raise _RefusalError(
            f"This replay has a Deck of {count} cards, which no duel can hold. It is damaged."
        )
    return body.unpack(f"<{count}I")


def _responses(body: _Cursor) -> tuple[bytes, ...]:
    responses = []
    while not body.is_at_end:
        responses.append(body.take(*body.unpack("B")))
    return tuple(responses)
