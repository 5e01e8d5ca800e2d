"""Takes a card's English text apart into the sentences that describe its activated effects."""

import re
from typing import NamedTuple

from ygodoc._checker.analysis.inference import Analysis, shared

_QUOTED = re.compile(r'"[^"\n]*"|\u201c[^\u201d\n]*\u201d')
_ENGLISH = re.compile(r"\b(the|this|your?|from|to|on|it|monsters?|cards?|gain)\b", re.IGNORECASE)
_NOT_LATIN = re.compile(r"[\u0400-\u04ff\u3040-\u9fff\uac00-\ud7af]")
_SENTENCE_END = re.compile(r"(?<=\.)(?<!\bmin\.)(?<!\bmax\.)\s+|(?<=\.\))\s+|\s*[\r\n]\s*|\s*(?=\u25cf)")
_NUMBERING = re.compile(r"(?:\u25cf|[\u2460-\u2473]:?|\(\d\):?)\s*")
_QUOTE_WIDTH = 60
_LONGEST_TEXT = 5000
"""Longer text is not a card's, and is left alone."""
NAME = "NAME"
"""Stands for the card's own name in quotes. Any other quotation is `X`."""


class Clause(NamedTuple):
    """A sentence with a colon or a semicolon, which mark an activated effect."""

    condition: str
    """What comes before the colon."""
    rest: str
    is_listed: bool
    """Whether it follows a bullet."""

    @property
    def is_optional(self) -> bool:
        return bool(re.match(r"(?:you|that player|the turn player|its \w+) can\b", self.rest, re.IGNORECASE))

    @property
    def is_mandatory(self) -> bool:
        return not re.search(r"\bcan\b", f"{self.condition} {self.rest}")


@shared
def english(script: Analysis) -> str:
    """The card's text without its quotations. Empty if there is none, or if it is not English."""
    if script.card is None or script.initial_effect is None or len(script.card.text) > _LONGEST_TEXT:
        return ""
    text = script.card.text.replace("\u2019", "'")
    name = script.card.name.replace("\u2019", "'")
    for quoted in (f'"{name}"', f"\u201c{name}\u201d"):
        text = text.replace(quoted, NAME)
    text = _QUOTED.sub("X", text)
    return text if _ENGLISH.search(text) and not _NOT_LATIN.search(text) else ""


@shared
def clauses(script: Analysis) -> list[Clause]:
    found = []
    for sentence in _SENTENCE_END.split(english(script)):
        number = _NUMBERING.match(sentence)
        body = sentence[number.end() :] if number else sentence
        condition, colon, rest = body.partition(":")
        if colon and rest.strip():
            found.append(Clause(condition, rest.strip(), sentence.startswith("\u25cf")))
        elif ";" in body:
            found.append(Clause("", body, sentence.startswith("\u25cf")))
    return found


def quote(script: Analysis, words: str) -> str:
    """Some words of `english`, in quotes and short enough for a message."""
    words = re.sub(rf"\b(?:{NAME}|X)\b", "...", " ".join(words.split()))
    return f'"{words}"' if len(words) <= _QUOTE_WIDTH else f'"{words[:_QUOTE_WIDTH].rpartition(" ")[0]} ..."'
