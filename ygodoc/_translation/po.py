"""Reads and writes .po files.

Babel's reader will not do: it takes a line with a stray or a missing quote, and merges duplicates, without a
word. It also forgets the previous English of a changed entry, and its writer wraps that into invalid lines.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from gettext import c2py
from pathlib import Path

from ygodoc._faults import Fault, FaultyFileError
from ygodoc._files import read_text
from ygodoc._text import line_of_kept_byte

FUZZY = "fuzzy"
BY_MODEL = "model-translated"
"""The `Last-Translator` of a catalogue that a language model wrote."""

Key = tuple[str, str]
"""The context and the English."""

_LINE = re.compile(r"(msgctxt|msgid_plural|msgid|msgstr(?:\[\d\])?|)\s*(.*)", re.DOTALL | re.ASCII)
_STRING = re.compile(r'"((?:[^"\\]++|\\[abfnrtv"\\])*+)"')
_UNESCAPED = dict(zip('abfnrtv"\\', '\a\b\f\n\r\t\v"\\', strict=True))
_ESCAPED = str.maketrans({sign: f"\\{letter}" for letter, sign in _UNESCAPED.items()})
_CONFLICT = ("<<<<<<<", "=======", ">>>>>>>")
_PLURAL_FORMS = re.compile(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?\s*")
_COUNTS_TRIED = range(201)


@dataclass(frozen=True, slots=True)
class Entry:
    """A message, with its translation if it has one."""

    english: str
    context: str = ""
    plural: str = ""
    forms: tuple[str, ...] = ()
    """The translation, or one for each plural form."""
    notes: tuple[str, ...] = ()
    """For the translator, from the source."""
    places: tuple[str, ...] = ()
    remarks: tuple[str, ...] = ()
    """The translator's own comments."""
    flags: tuple[str, ...] = ()
    previous: str = ""
    """The English that a fuzzy entry was translated from."""
    is_obsolete: bool = False
    line: int = field(default=1, compare=False)
    """That of its `msgstr`."""

    @property
    def key(self) -> Key:
        return self.context, self.english

    @property
    def text(self) -> str:
        return self.forms[0] if self.forms else ""

    @property
    def has_text(self) -> bool:
        return any(map(str.strip, self.forms))

    @property
    def is_translated(self) -> bool:
        return self.has_text and FUZZY not in self.flags and not self.is_obsolete


@dataclass(frozen=True, slots=True)
class Catalogue:
    header: Entry
    entries: tuple[Entry, ...] = ()

    def field(self, name: str) -> str:
        fields = (line.partition(":") for line in self.header.text.split("\n"))
        return next((value.strip() for key, _, value in fields if key.strip().lower() == name.lower()), "")

    @property
    def is_by_model(self) -> bool:
        return BY_MODEL in self.field("Last-Translator")

    def plural_rule(self) -> tuple[int, Callable[[int], int]] | None:
        """The number of forms, and which of them a count takes. None if the header has no sound rule."""
        if not (match := _PLURAL_FORMS.fullmatch(self.field("Plural-Forms"))):
            return None
        try:
            count, choose = int(match[1]), c2py(match[2].strip())
            return (count, choose) if all(0 <= choose(n) < count for n in _COUNTS_TRIED) else None
        except (ValueError, ArithmeticError):
            return None


def read_catalogue(path: Path) -> Catalogue:
    """Raises FaultyFileError."""
    text = read_text(path)
    if line := line_of_kept_byte(text):
        raise _fault(path, line, "This is not UTF-8. Save the file as UTF-8.")
    header, entries, first_lines = None, [], dict[Key, int]()
    for entry in _Reader(path).entries(re.split(r"\r\n?|\n", text)):
        if not entry.is_obsolete and (first := first_lines.setdefault(entry.key, entry.line)) != entry.line:
            raise _fault(path, entry.line, f"This message is also at line {first}. Delete one of the two.")
        if entry.english or entry.context or entry.is_obsolete:
            entries.append(entry)
        else:
            header = entry
    return Catalogue(header or Entry(""), tuple(entries))


def catalogue_bytes(catalogue: Catalogue) -> bytes:
    """No line is wrapped, so a diff shows only the messages that changed."""
    entries = (catalogue.header, *catalogue.entries)
    return "\n".join("".join(f"{line}\n" for line in _lines_of(entry)) for entry in entries).encode()


class _Reader:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._begin_entry()

    def _begin_entry(self) -> None:
        self._comments: dict[str, list[str]] = {mark: [] for mark in ("", ".", ":", ",", "|")}
        self._strings: dict[str, list[str]] = {}
        self._keyword = ""
        self._is_obsolete = False
        self._line = 0

    def entries(self, lines: Iterable[str]) -> Iterator[Entry]:
        for number, line in enumerate(lines, 1):
            line = line.strip()
            if is_obsolete := line.startswith("#~"):
                line = f"#{line[2:]}" if line.startswith("#~|") else line[2:].lstrip()
            if not line:
                continue
            if self._keyword.startswith("msgstr") and line.startswith(("#", "msgctxt", "msgid")):
                yield self._end_entry()
            if line.startswith("#"):
                mark = line[1:2] if line[1:2] in self._comments else ""
                self._comments[mark].append(line[1 + len(mark) :].removeprefix(" "))
            else:
                self._add(line, number, is_obsolete)
        if self._keyword.startswith("msgstr"):
            yield self._end_entry()
        elif self._keyword:
            raise _fault(self._path, self._line, 'The file ends before this entry does. Add `msgstr ""`.')
        elif self._comments[""]:
            yield Entry("", remarks=tuple(self._comments[""]), is_obsolete=True)

    def _add(self, line: str, number: int, is_obsolete: bool) -> None:
        keyword, rest = _split(line)
        if not (string := _STRING.fullmatch(rest)):
            raise _fault(self._path, number, _syntax_problem(line, keyword))
        expected = self._expected()
        if keyword not in expected if keyword else not self._keyword:
            raise _fault(self._path, number, f"This is out of place. Write `{expected[-1]}` here.")
        if self._keyword and is_obsolete != self._is_obsolete:
            raise _fault(self._path, number, "Put `#~` before all the lines of this entry, or before none.")
        if keyword and not self._keyword.startswith("msgstr"):
            self._line = number
        self._keyword, self._is_obsolete = keyword or self._keyword, is_obsolete
        self._strings.setdefault(self._keyword, []).append(_unescaped(string[1]))

    def _expected(self) -> tuple[str, ...]:
        """The keywords that may come next. The last is the likeliest."""
        match self._keyword:
            case "" | "msgstr":
                return "msgctxt", "msgid"
            case "msgctxt":
                return ("msgid",)
            case "msgid":
                return "msgid_plural", "msgstr"
            case "msgid_plural":
                return ("msgstr[0]",)
        return (f"msgstr[{int(self._keyword[-2]) + 1}]",)

    def _end_entry(self) -> Entry:
        strings = {keyword: "".join(pieces) for keyword, pieces in self._strings.items()}
        comments = self._comments
        entry = Entry(
            strings["msgid"],
            strings.get("msgctxt", ""),
            strings.get("msgid_plural", ""),
            tuple(text for keyword, text in strings.items() if keyword.startswith("msgstr")),
            tuple(comments["."]),
            tuple(" ".join(comments[":"]).split()),
            tuple(comments[""]),
            tuple(filter(None, map(str.strip, ",".join(comments[","]).split(",")))),
            _previous_english(comments["|"]),
            self._is_obsolete,
            self._line,
        )
        self._begin_entry()
        return entry


def _split(line: str) -> tuple[str, str]:
    match = _LINE.fullmatch(line)
    assert match
    return match[1], match[2]


def _syntax_problem(line: str, keyword: str) -> str:
    if line.startswith(_CONFLICT):
        return "A merge has left a conflict here. Keep one side, and delete the marks."
    if not (keyword or line.startswith('"')):
        return 'This is no line of a .po file. Start it with `msgid`, `msgstr`, `#` or a `"`.'
    return r'Put the text between two plain quotes, on one line. In it, write \" for " and \\ for \.'


def _unescaped(text: str) -> str:
    return re.sub(r"\\(.)", lambda match: _UNESCAPED[match[1]], text) if "\\" in text else text


def _previous_english(lines: Iterable[str]) -> str:
    pieces, current = [], ""
    for keyword, rest in map(_split, lines):
        current = keyword or current
        if current == "msgid" and (string := _STRING.fullmatch(rest)):
            pieces.append(_unescaped(string[1]))
    return "".join(pieces)


def _lines_of(entry: Entry) -> Iterator[str]:
    yield from (f"# {remark}".rstrip() for remark in entry.remarks)
    if entry.is_obsolete and not (entry.english or entry.context):
        return
    yield from (f"#. {note}" for note in entry.notes)
    yield from (f"#: {place}" for place in entry.places)
    if entry.flags:
        yield f"#, {', '.join(entry.flags)}"
    if entry.previous:
        mark = "#~|" if entry.is_obsolete else "#|"
        yield from (f"{mark} {line}" for line in _quoted("msgid", entry.previous))
    lines = [*(_quoted("msgctxt", entry.context) if entry.context else ()), *_quoted("msgid", entry.english)]
    if entry.plural:
        lines += _quoted("msgid_plural", entry.plural)
        for number, form in enumerate(entry.forms or ("", "")):
            lines += _quoted(f"msgstr[{number}]", form)
    else:
        lines += _quoted("msgstr", entry.text)
    yield from ("#~ " * entry.is_obsolete + line for line in lines)


def _quoted(keyword: str, text: str) -> list[str]:
    lines = [f'"{line.translate(_ESCAPED)}"' for line in re.findall(r"[^\n]*\n|[^\n]+", text)]
    return [f"{keyword} {lines[0]}"] if len(lines) == 1 else [f'{keyword} ""', *lines]


def _fault(path: Path, line: int, message: str) -> FaultyFileError:
    return FaultyFileError([Fault(path, line, message)])


def distinct(messages: Iterable[Entry]) -> list[Entry]:
    """Each message once, where it first comes, with the notes and the places of all its uses."""
    found: dict[Key, Entry] = {}
    for message in messages:
        if (first := found.setdefault(message.key, message)) is not message:
            found[message.key] = replace(
                first,
                plural=first.plural or message.plural,
                notes=tuple(dict.fromkeys(first.notes + message.notes)),
                places=tuple(dict.fromkeys(first.places + message.places)),
            )
    return list(found.values())
