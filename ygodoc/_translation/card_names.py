"""Finds the names of cards in messages. They are the same in every language, since duels use them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from ygodoc._translation import layout
from ygodoc._translation.markdown import CODE_SPAN, has_words
from ygodoc._translation.po import Entry
from ygodoc._translation.refusals import KEEP

_WORD = re.compile(r"\w+")
_MOST_WORDS_OF_NAMES = 20
_QUOTED = re.compile(r'"([^"]+)"')
_QUOTE_ARCHETYPES = (layout.CARD_TEXT, layout.CARD_STRING, layout.TABLE_HEADING, layout.TABLE_CELL)
_NOTE_OF_CARD = re.compile(r"(.+) \(\d+\)")


def note_of_card(name: str, passcode: int) -> str:
    """It says whose text a message is."""
    return f"{name} ({passcode})"


class CardNames:
    def __init__(self, names: Iterable[str]) -> None:
        self._by_first_word: dict[str, list[str]] = {}
        for name in sorted(set(names), key=lambda name: (-len(name), name)):
            if word := _WORD.match(name):
                self._by_first_word.setdefault(word[0], []).append(name)
        self._all = "\n".join(f" {name} " for names in self._by_first_word.values() for name in names)

    def is_all_of(self, message: str) -> bool:
        """Whether it has no words but names of cards."""
        for name in self._whole_names(message) if message.count(" ") < _MOST_WORDS_OF_NAMES else ():
            message = message.replace(name, "")
        return not has_words(message)

    def noted(self, message: Entry) -> Entry:
        """With a note for each name that its translation has to keep."""
        if message.context == layout.WORDINGS:
            return message
        prose = CODE_SPAN.sub("`", message.english)
        names = list(self._whole_names(prose))
        if message.context in _QUOTE_ARCHETYPES:  # An archetype is a part of a name.
            names += (each for each in _QUOTED.findall(prose) if f" {each} " in self._all)
        if message.context == layout.CARD_TEXT:  # A language may say "this card's name" for the card's own.
            own = {match[1] for note in message.notes if (match := _NOTE_OF_CARD.fullmatch(note))}
            names = [name for name in names if name not in own]
        return replace(message, notes=(*message.notes, *(KEEP + name for name in dict.fromkeys(names))))

    def _whole_names(self, text: str) -> Iterator[str]:
        """A name of one word may be just that word, so it counts only in quotes."""
        end = 0
        for word in _WORD.finditer(text):
            at = word.start()
            for name in self._by_first_word.get(word[0], ()) if at >= end else ():
                rest = text[at + len(name) : at + len(name) + 2].removeprefix("s")
                is_name = " " in name or text.startswith(f'"{name}"', max(at - 1, 0))
                if is_name and text.startswith(name, at) and not rest[:1].isalnum():
                    end = at + len(name)
                    yield name
                    break
