"""Lets a long name break at its dots, underscores and capitals, where a line is too short for it.

`<wbr>` is no character, so the name is still copied and found as one word.
"""

import re

# Shorter names fit on a line of a phone, and read better whole. A heading's letters are wider.
_LONG_IN_TEXT = r"(?<![\w.])[\w.]{26,}+(?=[^<>]*+(?:<|\Z))"
_LONG_IN_HEADING = re.compile(_LONG_IN_TEXT.replace("26", "16"), re.ASCII)
_PLACES = re.compile(
    r"<(?P<no_markup>script|style|svg|textarea|select)\b.*?</(?P=no_markup)>"
    rf"|(?P<heading><h[12]\b.*?</h[12]>)|(?P<name>{_LONG_IN_TEXT})",
    re.ASCII | re.DOTALL,
)
_JOINT = re.compile(
    r"(?<=[A-Za-z\d][._])(?=[A-Za-z])|(?<=[a-z\d])(?=[A-Z][a-z]|[A-Z]{2})|(?<=[A-Z]{2})(?=[A-Z][a-z])"
)


def with_name_breaks(html: str) -> str:
    def broken(name: re.Match[str]) -> str:
        return _JOINT.sub("<wbr>", name[0])

    def replacement(place: re.Match[str]) -> str:
        if place["heading"]:
            return _LONG_IN_HEADING.sub(broken, place[0])
        return broken(place) if place["name"] else place[0]

    return _PLACES.sub(replacement, html)
