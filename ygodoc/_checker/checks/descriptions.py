"""Descriptions, each of which names one of the strings in a card's row."""

from collections.abc import Iterator

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rows import Rows

_STRINGS = 16
_LARGEST_PASSCODE = 0x0FFFFFFF


def check(script: Analysis) -> None:
    for node, code, index in _descriptions(script):
        if code is not None and code > _LARGEST_PASSCODE:
            message = (
                f"{code} times 16 does not fit 32 bits, so this names a string of card "
                f"{code & _LARGEST_PASSCODE}. Use a passcode of at most {_LARGEST_PASSCODE}."
            )
            script.report(node, "passcode-too-large", message)
        if index is not None and not 0 <= index < _STRINGS:
            message = (
                f"A card has the strings 0 to 15, so {index} names one of another card. Use a lower index."
            )
            script.report(node, "empty-string", message)


def check_strings(script: Analysis, rows: Rows) -> None:
    seen = set()
    for node, code, index in _descriptions(script):
        if code is None or index is None or not 0 <= index < _STRINGS or (code, index) in seen:
            continue
        seen.add((code, index))
        if rows.lacks_string(code, index):
            message = (
                f"String {index} of card {code} (the column `str{index + 1}`) is empty, "
                "so the client shows a blank. Fill it in."
            )
            script.report(node, "empty-string", message)


def _descriptions(script: Analysis) -> Iterator[tuple[n.Node, int | None, int | None]]:
    """Each with its passcode and the index of its string, where those are known."""
    for call in script.calls("Stringid"):
        yield call, script.number(call.argument(0)), script.number(call.argument(1))
