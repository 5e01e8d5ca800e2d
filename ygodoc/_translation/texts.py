"""Text that remembers its English, so that addresses and the keys of results stay the same."""

from collections.abc import Iterable
from typing import NamedTuple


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
