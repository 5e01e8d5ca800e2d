"""How a wording for search is written, in a page's front matter and in a catalogue alike."""

import re
from collections.abc import Iterator

MAX_LENGTH = 200
EXAMPLE = "`- add 1 ... from your Deck to your hand`"
_LONGEST_QUOTED = 60
# A quoted name is a word too, even with only dots in it.
_LETTER = re.compile(r'[^\W\d_]|["“「]')
_CHOICE = re.compile(r"\{[^{}|]*(?:\|[^{}|]*)+\}")
_NARROW = str.maketrans("\uff5b\uff5c\uff5d", "{|}")


def wordings_in(translation: str) -> list[str]:
    return [line.strip() for line in translation.splitlines() if line.strip()]


def translation_problems(translation: str) -> Iterator[str]:
    for number, wording in enumerate(wordings_in(translation), 1):
        if problem := problem_with(wording):
            yield f"Wording {number} of this translation starts `{wording[:_LONGEST_QUOTED]}`. {problem}"


def problem_with(wording: str) -> str | None:
    # Search reads full-width braces and bars as the usual ones.
    text = wording.translate(_NARROW)
    if not _LETTER.search(_CHOICE.sub(_if_required, text)):
        return f"A wording needs at least one word that must be there, as in {EXAMPLE}."
    if len(text) > MAX_LENGTH:
        return f"This wording is over {MAX_LENGTH} characters. Keep one clause, with `...` for what varies."
    if re.search(r"[{|}]", _CHOICE.sub("", text)):
        return "Write a choice of words as `{hand|Deck}`, with no other choice inside it."
    return None


def _if_required(choice: re.Match[str]) -> str:
    """A choice counts as a word only if each of its options has one."""
    return choice[0] if all(map(_LETTER.search, choice[0].split("|"))) else ""
