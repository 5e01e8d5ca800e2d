"""Finds the lines of a script that can run, from the line table that Lua's compiler makes."""

import re
from collections.abc import Iterator

from ygoengine.host.bytecode import OPCODE_BITS, Prototype, prototypes
from ygoengine.host.compiler import compile_script

_PREPARE_VARARGS = 81
_ABSOLUTE = 0x80
# Lua gives these a closure, a jump or a return that may never be reached.
_ONLY_CLOSES = re.compile(rb"(?:\s|end\b|else\b|[)},;])*(?:--.*)?")


def _lines(chunk: bytes, function: Prototype) -> Iterator[int]:
    line = function.first_line
    for index, step in enumerate(function.line_steps):
        signed_step = (step ^ 0x80) - 0x80
        line = function.absolute_lines[index] if step == _ABSOLUTE else line + signed_step
        if chunk[function.instructions[index]] & OPCODE_BITS != _PREPARE_VARARGS:
            yield line


def runnable_lines(source: bytes) -> set[int] | None:
    """None for a script that does not compile."""
    chunk = compile_script(b"=", source)
    if chunk is None:
        return None
    lines = {line for function in prototypes(chunk) for line in _lines(chunk, function)}
    texts = re.split(rb"\r\n?|\n\r?", source)
    return {line for line in lines if not _ONLY_CLOSES.fullmatch(texts[line - 1])}
