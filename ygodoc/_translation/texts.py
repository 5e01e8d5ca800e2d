"""Text that remembers its English, so that addresses and the keys of results stay the same."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from ygodoc._text import readable

_CODE_BLOCK = re.compile(r"^ *(?:```|~~~)|\n\n {4}", re.MULTILINE)
_WRAP = re.compile(r"(?<=[^\s\\|])\n *(?![\s|>#]|[-*+] |\d+[.)] |[-=:| ]+(?:\n|$))")


class Translated(str):
    original: str
    is_by_model: bool

    def __new__(cls, text: str, original: str = "", is_by_model: bool = False) -> "Translated":
        translated = super().__new__(cls, text)
        translated.original, translated.is_by_model = str(original), is_by_model
        return translated


class Untranslated(str):
    """Text that is left in another language than that of its page."""

    language: str

    def __new__(cls, text: str, language: str = "en") -> "Untranslated":
        untranslated = super().__new__(cls, text)
        untranslated.language = language
        return untranslated


def original(text: str) -> str:
    return text.original if isinstance(text, Translated) else str(text)


class Progress(NamedTuple):
    """How many messages of a page are translated, and whether a model wrote any of those."""

    translated: int = 0
    total: int = 0
    by_model: bool = False


def progress_of(texts: Iterable[object]) -> Progress:
    messages = [text for text in texts if isinstance(text, Translated | Untranslated)]
    done = [text for text in messages if isinstance(text, Translated)]
    return Progress(len(done), len(messages), any(text.is_by_model for text in done))


def as_message(text: str) -> str:
    """The `msgid` of some text. A database's text may have Windows line ends, or bytes that are not text."""
    return readable(text).replace("\r\n", "\n").replace("\0", "").strip()


def unwrapped(prose: str) -> str:
    """Markdown with each paragraph on one line, so that wrapping it anew changes no message."""
    prose = as_message(prose)
    return prose if _CODE_BLOCK.search(prose) else _WRAP.sub(" ", prose)
