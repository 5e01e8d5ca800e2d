"""The translations of the tool's own words, which come with it."""

from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

from ygodoc._bundled import PACKAGE

LOCALES = PACKAGE / "locales"


@cache
def own_translations(language: str) -> NullTranslations:
    """All the catalogues of a language as one. It gives the English for what they lack."""
    translations = NullTranslations()
    for path in sorted((LOCALES / language / "LC_MESSAGES").glob("*.po")):
        compiled = BytesIO()
        write_mo(compiled, read_po(BytesIO(path.read_bytes())))
        translations.add_fallback(GNUTranslations(BytesIO(compiled.getvalue())))
    return translations
