"""How names are spelled, and how they are found in prose."""

import re
from collections.abc import Iterator

from pydantic import AfterValidator

FUNCTION_NAME = re.compile(r"[A-Za-z_]\w*(\.[A-Za-z_]\w*)?", re.ASCII)
PARAMETER_NAME = re.compile(r"[A-Za-z_]\w*|\.\.\.", re.ASCII)
CONSTANT_NAME = re.compile(r"[A-Z][A-Z0-9_]*")
TYPE_NAME = re.compile(r"[a-z][a-z0-9_]*")
SLUG = re.compile(r"[a-z0-9]+(-[a-z0-9]+)*")

_CODE_SPAN = re.compile(r"(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)", re.DOTALL)
_QUOTED = re.compile(r'"[^"]*"')
_API_NAME = re.compile(
    r"(?<![\w.*])"
    r"((?:Card|Duel|Effect|Group|Debug|aux|Auxiliary|bit)\.[A-Za-z_]\w*|[A-Z][A-Z0-9]+(?:_[A-Z0-9]+)+)"
    r"(?![\w*])"
)


def spelled(pattern: re.Pattern[str], expected: str) -> AfterValidator:
    def check(name: str) -> str:
        if not pattern.fullmatch(name):
            raise ValueError(f"`{name}` cannot be used here. Write {expected}.")
        return name

    return AfterValidator(check)


def canonical_name(name: str) -> str:
    """`Auxiliary.X` is filed as `aux.X`."""
    return "aux." + name.removeprefix("Auxiliary.") if name.startswith("Auxiliary.") else name


def api_names_in_code(code: str) -> list[str]:
    """What looks like a function or constant of the API. Wildcards and Lua strings are left out."""
    return _API_NAME.findall(_QUOTED.sub("", code))


def api_names_in_prose(prose: str) -> Iterator[str]:
    for span in _CODE_SPAN.finditer(prose):
        yield from api_names_in_code(span[2])
