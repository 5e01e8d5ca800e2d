"""Finds the tool's own words in its Python, its templates and its JavaScript."""

import ast
import re
from collections.abc import Collection, Iterator
from fnmatch import fnmatchcase
from io import BytesIO
from pathlib import Path
from typing import Any

from babel.messages.extract import extract

import ygoengine
from ygodoc._bundled import EXAMPLES, PACKAGE
from ygodoc._files import files_below
from ygodoc._translation.layout import is_bundled
from ygodoc._translation.po import Entry, distinct

DOMAINS = ("site", "search", "board", "checker", "playground")
# A file belongs to the first that it matches.
_PATTERNS = {
    "playground": ["ygodoc/_play/*", "ygodoc/_playground/*", "*/playground.py", "*/ygodoc-playground.js"],
    "checker": ["ygodoc/_checker/*", "ygodoc/_project/client_faults.py", "ygodoc/_limits.py"],
    "search": ["*/search.js", "*/search_index.py"],
    "board": ["*/ygodoc-duel.js"],
    "site": ["ygodoc/_site/*", "ygodoc/_definition/*"],
}
_OTHER_FILES = "board"
_RULES = "ygodoc/_checker/rules/[!_]*.py"
_MARKS = re.compile(rb"gettext\(|\bN?_\(|\btrans\b")
_TAG = "Translators:"
_METHODS: dict[str, tuple[Any, dict[str, Any]]] = {
    ".py": ("python", {}),
    ".js": ("javascript", {"jsx": False, "parse_template_string": True}),
    ".html": ("jinja2.ext:babel_extract", {"silent": "false"}),
}


def own_messages(domains: Collection[str] = DOMAINS) -> dict[str, list[Entry]]:
    """By catalogue."""
    found: dict[str, list[Entry]] = {domain: [] for domain in domains}
    for name, path in own_sources().items():
        if (domain := domain_of(name)) in found:
            found[domain] += messages_in(name, path.read_bytes())
    if "site" in found:
        found["site"] += _folders_of_cards()
    return {domain: distinct(messages) for domain, messages in found.items()}


def _folders_of_cards() -> Iterator[Entry]:
    """They are the headings in the list of teaching cards."""
    for path in files_below(EXAMPLES, "cards.yaml"):
        names = (name for name in path.parent.relative_to(EXAMPLES).parts if name not in ("cards", "faulty"))
        yield from (Entry(name.replace("-", " "), "folder of cards") for name in names)


def own_sources() -> dict[str, Path]:
    """By their names in the installed packages."""
    packages = PACKAGE, Path(ygoengine.__file__).resolve().parent
    paths = ((package, path) for package in packages for path in files_below(package, *_METHODS))
    return {path.relative_to(top.parent).as_posix(): path for top, path in paths if not is_bundled(path)}


def domain_of(name: str) -> str:
    matching = (
        domain for domain, patterns in _PATTERNS.items() if any(fnmatchcase(name, p) for p in patterns)
    )
    return next(matching, _OTHER_FILES)


def messages_in(name: str, source: bytes) -> Iterator[Entry]:
    if fnmatchcase(name, _RULES):
        meaning, _, harm = (ast.get_docstring(ast.parse(source)) or "").partition("\n")
        texts = {"What the rule finds.": meaning, "The harm that it does.": " ".join(harm.split())}
        yield from (Entry(text, notes=(note,), places=(name,)) for note, text in texts.items() if text)
    if _MARKS.search(source):
        method, options = _METHODS[Path(name).suffix]
        found = extract(
            method, BytesIO(source), comment_tags=[_TAG], options=options, strip_comment_tags=True
        )
        for _, message, comments, context in found:
            english, plural = (message, "") if isinstance(message, str) else message
            note = " ".join(" ".join(comments).split())
            yield Entry(english, context or "", plural, notes=(note,) if note else (), places=(name,))
