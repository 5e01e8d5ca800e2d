"""Phrases that the messages of several rules share."""

from collections.abc import Sequence

GIVE_HELPERS = " Give your helpers' folder with --scripts."
_TYPES = {"integer": "a number", "nil": "nil", "boolean": "true or false"}


def with_article(noun: str) -> str:
    return f"an {noun}" if noun[0].lower() in "aeiou" else f"a {noun}"


def in_words(types: Sequence[str]) -> str:
    return " or ".join(dict.fromkeys(_TYPES.get(name) or with_article(name) for name in types))
