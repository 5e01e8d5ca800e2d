"""Tells the lines of a script apart, from the line table that Lua's compiler makes."""

import re
from collections.abc import Iterator

from ygoengine.host.bytecode import OPCODE_BITS, TAIL_CALL, Prototype, prototypes
from ygoengine.host.compiler import compile_script, dump
from ygoengine.lua import LuaRuntime, default_runtime

_PREPARE_VARARGS = 81
_ABSOLUTE = 0x80
# Lua gives these a closure, a jump or a return that may never be reached.
_ONLY_CLOSES = re.compile(rb"(?:\s|end\b|else\b|[)},;])*(?:--.*)?")


def _opcodes_by_line(chunk: bytes, function: Prototype) -> Iterator[tuple[int, int]]:
    line = function.first_line
    for index, step in enumerate(function.line_steps):
        signed_step = (step ^ 0x80) - 0x80
        line = function.absolute_lines[index] if step == _ABSOLUTE else line + signed_step
        yield line, chunk[function.instructions[index]] & OPCODE_BITS


def _lines(chunk: bytes) -> Iterator[tuple[int, int]]:
    """The line and the opcode of each instruction."""
    for function in prototypes(chunk):
        yield from _opcodes_by_line(chunk, function)


def tail_call_lines(lua: LuaRuntime, source: bytes) -> set[int]:
    """The lines that have a `return f(...)`."""
    chunk = dump(lua, b"=", source)
    return {line for line, opcode in _lines(chunk) if opcode == TAIL_CALL} if chunk else set()


def runnable_lines(source: bytes, lua: LuaRuntime | None = None) -> set[int] | None:
    """The lines that can run, or None for a script that does not compile."""
    chunk = compile_script(lua or default_runtime(), b"=", source)
    if chunk is None:
        return None
    lines = {line for line, opcode in _lines(chunk) if opcode != _PREPARE_VARARGS}
    texts = re.split(rb"\r\n?|\n\r?", source)
    return {line for line in lines if not _ONLY_CLOSES.fullmatch(texts[line - 1])}
