"""Lets a long name break at its dots, underscores and capitals, where a line is too short for it.

`<wbr>` is no character, so the name is still copied and found as one word.
"""

import re

_IN_TEXT = r"(?=[^<>]*+(?:<|\Z))"
# Shorter names fit on a line of a phone, and read better whole. A heading's letters are wider.
_LONG_NAME = re.compile(r"[\w.]{26,}", re.ASCII)
_LONG_IN_HEADING = re.compile(rf"(?<![\w.])[\w.]{{16,}}+{_IN_TEXT}", re.ASCII)
# Names joined without spaces, as scripts write them, break at the signs between them.
_LONG_RUN = rf"(?<![\w.+|,:(=)])[\w.+|,:(=)]{{26,}}+{_IN_TEXT}"
_SIGN = re.compile(r"(?<=[+|,:(=])(?=\w)")
_PLACES = re.compile(
    r"<(?P<no_markup>script|style|svg|textarea|select)\b.*?</(?P=no_markup)>"
    rf"|(?P<heading><h[12]\b.*?</h[12]>)|(?P<run>{_LONG_RUN})",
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
        return _LONG_NAME.sub(broken, _SIGN.sub("<wbr>", place[0])) if place["run"] else place[0]

    return _PLACES.sub(replacement, html)
