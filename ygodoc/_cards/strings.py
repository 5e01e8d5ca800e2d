"""The `.conf` files in which a pack names its archetypes and counters."""

import codecs
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ygodoc._faults import Fault
from ygodoc._files import MAX_TEXT_BYTES, read_bytes
from ygodoc._text import decode, line_of_kept_byte

ARCHETYPE, COUNTER, _SYSTEM = "setname", "counter", "system"
BASE_ARCHETYPE = 0xFFF
"""The bits that an archetype shares with its sub-archetypes."""
_KINDS = (ARCHETYPE, COUNTER, "victory", _SYSTEM)
_ENTRY = re.compile(r"!(\w+)[ \t]+(?:0[xX])?([0-9a-fA-F]{1,8})[ \t]+(\S.*)", re.ASCII)
_MEANT_AS_ENTRY = re.compile(rf"!|\s*[!\uff01]?\s*({'|'.join(_KINDS)})\s+[0-9]", re.IGNORECASE)
_SYSTEM_LINES_OF_THE_GAME = 100


class Entry(NamedTuple):
    kind: str
    code: int
    text: str


class StringsFile(NamedTuple):
    entries: list[Entry]
    faults: list[Fault]
    """What the client would skip or garble."""

    @property
    def is_the_games(self) -> bool:
        """Whether it is a copy of the game's `strings.conf`, which words the whole of the client."""
        return sum(entry.kind == _SYSTEM for entry in self.entries) >= _SYSTEM_LINES_OF_THE_GAME


def read_strings(path: Path) -> StringsFile:
    """Raises FaultyFileError for a file that cannot be read at all."""
    raw = read_bytes(path, MAX_TEXT_BYTES)
    text = decode(raw)
    entries, faults = [], []
    for number, line in enumerate(re.split(r"\r\n|\r|\n", text), 1):
        if entry := _entry(line):
            entries.append(entry)
        elif _MEANT_AS_ENTRY.match(line):
            message = (
                "The client skips this line. Write it like `!setname 0x9a3 Name` or `!counter 0xa94 Name`, "
                "from the start of the line and with plain spaces."
            )
            faults.append(Fault(path, number, message))
    return StringsFile(entries, [*_saving_faults(path, raw, text, has_entries=bool(entries)), *faults])


def strings_bytes(entries: Iterable[Entry]) -> bytes:
    """The contents of a `.conf` file."""
    lines = (f"!{kind} {code if kind == _SYSTEM else hex(code)} {text}\n" for kind, code, text in entries)
    return "".join(lines).encode("utf-8", "surrogateescape")


def _entry(line: str) -> Entry | None:
    match = _ENTRY.fullmatch(line)
    if not match or match[1] not in _KINDS or (match[1] == _SYSTEM and not match[2].isdecimal()):
        return None
    return Entry(match[1], int(match[2], 10 if match[1] == _SYSTEM else 16), match[3].rstrip())


def _saving_faults(path: Path, raw: bytes, text: str, *, has_entries: bool) -> Iterator[Fault]:
    if "\0" in text or (has_entries and b"\0" in raw):
        yield Fault(path, 1, 'This file is UTF-16, so the client reads none of it. Save it as "UTF-8".')
    elif raw.startswith(codecs.BOM_UTF8 + b"!"):
        message = 'A byte-order mark makes the client skip this line. Save the file as "UTF-8", with no BOM.'
        yield Fault(path, 1, message)
    elif has_entries and b"\r" in raw and b"\n" not in raw:
        yield Fault(
            path, 1, "The client takes this whole file for one line. Save it with LF or CRLF line ends."
        )
    elif line := line_of_kept_byte(re.sub(r"(?m)^[^!\n].*", "", text)):
        yield Fault(
            path, line, 'This is not UTF-8, so the client garbles the name. Save the file as "UTF-8".'
        )
