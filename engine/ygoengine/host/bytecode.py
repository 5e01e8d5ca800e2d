"""Reads a dumped Lua 5.4 chunk, and turns its tail calls into ordinary calls.

`return Duel.Draw(...)` drops its caller's frame when the callee is written in Lua, as our argument checks
are. The error could then not name the script's line, as the core's does.
"""

import re
import struct
from typing import NamedTuple

from ygoengine.errors import UnsupportedError

OPCODE_BITS = 0x7F
# Lua's mark, version 5.4, the official format, a test of line ends, the sizes of an instruction, an integer
# and a float, and one of each of those two in little-endian order.
_HEADER = b"\x1bLua\x54\x00\x19\x93\r\n\x1a\n\x04\x08\x08" + struct.pack("<qd", 0x5678, 370.5)
_INSTRUCTION_SIZE, _UPVALUE_SIZE, _NUMBER_SIZE = 4, 3, 8
_CALL, TAIL_CALL = 68, 69
# The top bit of an instruction's first byte belongs to an operand.
_TAIL_CALLS = re.compile(b"[%c%c]" % (TAIL_CALL, TAIL_CALL | 0x80))
_NUMBER_TAGS, _STRING_TAGS = (3, 19), (4, 20)


class Prototype(NamedTuple):
    """One function of a chunk."""

    first_line: int
    instructions: range
    """The offset of each in the chunk."""
    line_steps: bytes
    absolute_lines: dict[int, int]
    """By index, the lines of the instructions that have no step."""


class _Reader:
    def __init__(self, chunk: bytes) -> None:
        self.chunk = chunk
        self.at = len(_HEADER) + 1  # The number of upvalues comes between.
        self.found: list[Prototype] = []

    def size(self) -> int:
        """Seven bits to a byte, until one has its top bit set."""
        value = 0
        while True:
            byte = self.chunk[self.at]
            self.at += 1
            value = value << 7 | byte & 0x7F
            if byte & 0x80:
                return value

    def skip(self, count: int) -> None:
        self.at += count

    def skip_string(self) -> None:
        length = self.size()
        self.at += length and length - 1

    def skip_constants(self) -> None:
        for _ in range(self.size()):
            tag = self.chunk[self.at]
            self.at += 1 + _NUMBER_SIZE if tag in _NUMBER_TAGS else 1
            if tag in _STRING_TAGS:
                self.skip_string()

    def skip_variable_names(self) -> None:
        for _local in range(self.size()):
            self.skip_string()
            self.size()
            self.size()
        for _upvalue in range(self.size()):
            self.skip_string()

    def function(self) -> None:
        self.skip_string()  # The chunk's name.
        first_line, _last_line = self.size(), self.size()
        self.skip(3)  # The number of parameters, whether there is a `...`, and the stack size.
        length = _INSTRUCTION_SIZE * self.size()
        instructions = range(self.at, self.at + length, _INSTRUCTION_SIZE)
        self.skip(length)
        self.skip_constants()
        self.skip(_UPVALUE_SIZE * self.size())
        for _ in range(self.size()):
            self.function()
        count = self.size()
        steps = self.chunk[self.at : self.at + count]
        self.skip(count)
        absolute = {self.size(): self.size() for _ in range(self.size())}
        self.skip_variable_names()
        self.found.append(Prototype(first_line, instructions, steps, absolute))


def prototypes(chunk: bytes) -> list[Prototype]:
    """Every function of a chunk. Raises UnsupportedError for the bytecode of any other Lua."""
    if not chunk.startswith(_HEADER):
        raise UnsupportedError(
            "The engine needs a little-endian Lua 5.4 with 64-bit numbers, and this Lua's bytecode begins "
            f"with {chunk[: len(_HEADER)].hex(' ')}."
        )
    reader = _Reader(chunk)
    reader.function()
    return reader.found


def without_tail_calls(chunk: bytes) -> bytes:
    patched = bytearray(chunk)
    for function in prototypes(chunk):
        start, stop = function.instructions.start, function.instructions.stop
        for found in _TAIL_CALLS.finditer(chunk[start:stop:_INSTRUCTION_SIZE]):
            at = function.instructions[found.start()]
            # Clearing the k and C fields asks for all results; the RETURN that follows passes them on.
            patched[at] += _CALL - TAIL_CALL
            patched[at + 1] &= 0x7F
            patched[at + 3] = 0
    return bytes(patched)
