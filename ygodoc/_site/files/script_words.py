"""The translations of what the site's JavaScript says. static/ygodoc-load.js reads them."""

import json
from collections.abc import Iterator
from functools import cache
from io import BytesIO

from babel import Locale
from babel.messages.extract import extract

from ygodoc._bundled import PACKAGE
from ygodoc._messages import gettext, ngettext, pgettext

FILE_NAME = "ygodoc-words.js"
_SITE_SCRIPTS = ("_site/static", "_site/theme")
_PLAYGROUND_SCRIPTS = ("_playground/web",)
# Enough to meet every plural form that a language has for whole numbers below a million.
_COUNTS = range(102)

_Message = tuple[str | None, str | tuple[str, ...]]
"""Its context, and its English or its singular and plural."""


def script_words(locale: Locale, *, has_playground: bool) -> str:
    """A script with the translations that are in use. A counted message has one for each plural form."""
    counts = {locale.plural_form(count): count for count in _COUNTS}
    words: dict[str, object] = {}
    for context, english in _messages_in(_SITE_SCRIPTS + _PLAYGROUND_SCRIPTS * has_playground):
        if isinstance(english, str):
            translation = pgettext(context, english) if context else gettext(english)
            if translation != english:
                words[f"{context}\x04{english}" if context else english] = translation
        else:
            forms = {form: ngettext(english[0], english[1], count) for form, count in counts.items()}
            if not set(forms.values()) <= set(english):
                words[f"{english[0]}\0{english[1]}"] = forms
    catalogue = {"language": locale.language, "words": words}
    text = json.dumps(catalogue, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    return f"(window.ygodoc??={{}}).catalogue={text};\n"


@cache
def _messages_in(folders: tuple[str, ...]) -> list[_Message]:
    paths = (path for folder in folders for path in sorted((PACKAGE / folder).rglob("*.js")))
    return [message for path in paths for message in _messages_of(path.read_bytes())]


def _messages_of(script: bytes) -> Iterator[_Message]:
    if b"gettext(" in script:
        found = extract("javascript", BytesIO(script), options={"jsx": False, "parse_template_string": True})
        yield from ((context, message) for _, message, _, context in found)
