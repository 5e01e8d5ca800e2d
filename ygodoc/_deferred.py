"""Messages that stay English until someone asks for them to be `translated`.

The runner words everything with these. An example may print any of it, and what an example prints must not
depend on the language in use. The functions have gettext's names, so that the usual tools find the messages.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from ygodoc import _messages


class Phrase(str):
    """English text that remembers how it was made.

    `format`, `join` and `str` give a Phrase again. Any other operation gives plain English text.
    """

    in_language: Callable[[], str]

    def format(self, /, *values: object, **named: object) -> "Phrase":
        return _phrase(str.format(self, *values, **named), _formatted, self, values, named)

    def join(self, parts: Iterable[str], /) -> "Phrase":
        parts = tuple(parts)
        return _phrase(str.join(self, parts), _joined, self, parts)

    def __str__(self) -> str:
        """So that it comes back out of an exception."""
        return self


def gettext(message: str) -> Phrase:
    return _phrase(message, _messages.gettext, message)


def ngettext(singular: str, plural: str, count: int) -> Phrase:
    return _phrase(singular if count == 1 else plural, _messages.ngettext, singular, plural, count)


def pgettext(context: str, message: str) -> Phrase:
    return _phrase(message, _messages.pgettext, context, message)


def verbatim(text: str) -> Phrase:
    """The same in every language, such as the line break with which to `join` phrases."""
    return _phrase(text, str, text)


def translated(text: str) -> str:
    """A Phrase in the language that is in use. Other text is given back as it is."""
    if isinstance(text, Phrase) and _messages.translations_in_use() is not _messages.ENGLISH:
        return text.in_language()
    return str.__str__(text)


def _phrase(english: str, maker: Callable[..., str], *arguments: object) -> Phrase:
    phrase = Phrase(english)
    phrase.in_language = partial(maker, *arguments)  # Unlike a closure, it can be sent to another process.
    return phrase


def _formatted(pattern: Phrase, values: Iterable[object], named: Mapping[str, object]) -> str:
    named = {name: _value(value) for name, value in named.items()}
    return translated(pattern).format(*map(_value, values), **named)


def _value(value: object) -> object:
    return translated(value) if isinstance(value, str) else value


def _joined(separator: Phrase, parts: Iterable[str]) -> str:
    return translated(separator).join(map(translated, parts))
