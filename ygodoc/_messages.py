"""The tool's own words, in the language that is in use. It is English unless `speaking` says otherwise.

The functions have gettext's names, so that the usual tools find the messages. Give them a whole sentence as
a literal, with named placeholders: `gettext("{card} leaves the duel.").format(card=name)`.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from gettext import NullTranslations

ENGLISH = NullTranslations()
_in_use = ContextVar("translations", default=ENGLISH)


@contextmanager
def speaking(translations: NullTranslations) -> Iterator[None]:
    token = _in_use.set(translations)
    try:
        yield
    finally:
        _in_use.reset(token)


def translations_in_use() -> NullTranslations:
    """Whatever remembers translated text has this in its key."""
    return _in_use.get()


def gettext(message: str) -> str:
    # A catalogue keeps its header as the translation of nothing.
    return message and _in_use.get().gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return _in_use.get().ngettext(singular, plural, count)


def pgettext(context: str, message: str) -> str:
    """For a short message that means different things in different places."""
    return _in_use.get().pgettext(context, message)


def N_(message: str) -> str:
    """Marks a message in a table, which is given to `gettext` when it is shown."""
    return message
