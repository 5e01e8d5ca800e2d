"""The wordings of card text that a page says it answers, read from its front matter and its catalogue."""

import re
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from ygodoc._faults import Fault, FaultyFileError, did_you_mean
from ygodoc._translation import layout
from ygodoc._translation.catalogues import Lookup
from ygodoc._translation.wordings import EXAMPLE, problem_with, wordings_in
from ygodoc._yaml import line_of, parse_yaml

Wordings = Mapping[str, tuple[str, ...]]
"""By what answers them: a section's anchor, an API name, or `WHOLE_PAGE`."""

WHOLE_PAGE = ""
OWN_KEY, OTHERS_KEY = "wordings", "wordings-for"

_FRONT_MATTER = re.compile(r"(---+\s.*?)^---+\s*$", re.DOTALL | re.MULTILINE)
_LIKE_OUR_KEYS = re.compile(r"wordings?(?:[-_ ]?for)?", re.IGNORECASE)
_DECLARES = re.compile(rf"^[\"']?{_LIKE_OUR_KEYS.pattern}\b", re.IGNORECASE | re.MULTILINE)


def read_wordings(
    page: str, path: Path, find_answer: Callable[[str], str], lookup: Lookup | None = None
) -> Wordings:
    """Those of the page, each list followed by its translation in `lookup`. Raises FaultyFileError.

    `find_answer` gives the anchor or API name that a key of `wordings-for` stands for, or raises LookupError.
    """
    if (data := _front_matter(page, path)) is None:
        return {}
    if faults := [Fault(path, line, message) for line, message in _problems(data, find_answer)]:
        raise FaultyFileError(faults)
    lists = [(WHOLE_PAGE, data.get(OWN_KEY, []))]
    lists += ((find_answer(key), listed) for key, listed in data.get(OTHERS_KEY, {}).items())
    wordings: dict[str, tuple[str, ...]] = {}
    earlier_faults = len(lookup.faults) if lookup else 0
    for answer, listed in lists:
        found = lookup.find(_as_message(listed), layout.WORDINGS) if lookup and listed else None
        translated = wordings_in(found.text) if found else []
        wordings[answer] = (*wordings.get(answer, ()), *listed, *(w for w in translated if w not in listed))
    if lookup and (refused := lookup.faults[earlier_faults:]):
        raise FaultyFileError(refused)
    return wordings


def lists_of_wordings(page: str, path: Path) -> Iterator[tuple[str, int, str]]:
    """Each list as a message for translators, after its key and its line. Raises FaultyFileError."""
    if isinstance(data := _front_matter(page, path), dict):
        others = data.get(OTHERS_KEY)
        places = [(data, OWN_KEY), *((others, key) for key in (others if isinstance(others, dict) else ()))]
        for owner, key in places:
            if owner and isinstance(listed := owner.get(key), list) and listed:
                yield key, line_of(owner, [key]), _as_message(listed)


def _as_message(listed: list[object]) -> str:
    return "\n".join(map(str, listed))


def _front_matter(page: str, path: Path) -> Any:
    front_matter = _FRONT_MATTER.match(page)
    # Other front matter is MyST's business, and may use YAML that our reader refuses.
    return parse_yaml(front_matter[1], path) if front_matter and _DECLARES.search(front_matter[1]) else None


def _problems(data: Any, find_answer: Callable[[str], str]) -> Iterator[tuple[int, str]]:
    if not isinstance(data, dict):
        yield 2, f"Write `{OWN_KEY}:` with its colon, and below it lines such as {EXAMPLE}."
        return
    for key in data:
        if _LIKE_OUR_KEYS.fullmatch(key) and key not in (OWN_KEY, OTHERS_KEY):
            yield line_of(data, [key]), f"Unknown key `{key}`.{did_you_mean(key, (OWN_KEY, OTHERS_KEY))}"
    if OWN_KEY in data:
        yield from _list_problems(data, OWN_KEY)
    others = data.get(OTHERS_KEY, {})
    if not isinstance(others, dict):
        message = f"Below `{OTHERS_KEY}`, write a section's anchor or an API name, a colon, and its list."
        yield line_of(data, [OTHERS_KEY]), message
        return
    for key in others:
        try:
            find_answer(key)
        except LookupError as error:
            yield line_of(others, [key]), str(error)
        yield from _list_problems(others, key)


def _list_problems(owner: dict[str, Any], key: str) -> Iterator[tuple[int, str]]:
    listed = owner[key]
    if not isinstance(listed, list) or not listed:
        yield line_of(owner, [key]), f"`{key}` must be a list of wordings, one to a line, such as {EXAMPLE}."
        return
    for at, wording in enumerate(listed):
        if problem := _problem(wording):
            yield line_of(listed, [at]), problem


def _problem(wording: object) -> str | None:
    if isinstance(wording, dict | list):
        return "Put this wording in quotes: it holds a colon, or starts with a bracket or a brace."
    return problem_with(wording if isinstance(wording, str) else "")
