"""The names of languages: as people type them, as gettext's folders have them, and as pages show them."""

from contextlib import suppress
from functools import cache

from babel import Locale, UnknownLocaleError
from babel.core import get_locale_identifier, parse_locale

from ygodoc._faults import UsageError

_CHINESE = {"Hans": "zh_CN", "Hant": "zh_TW"}
_NO_LANGUAGES = ("root", "und")


def language_named(text: str) -> str:
    """The name of its folder of catalogues, such as `zh_CN` for `zh-cn` or `zh-Hans`. Raises UsageError."""
    with suppress(ValueError, UnknownLocaleError):
        parts = parse_locale(text.strip().replace("-", "_"))
        locale = Locale.parse(get_locale_identifier(parts))
        language, territory, *_ = parts
        if language == "zh":
            is_traditional = locale.script == "Hant"
            return f"zh_{territory}" if is_traditional and territory else _CHINESE[locale.script or "Hans"]
        if language not in _NO_LANGUAGES:
            return get_locale_identifier(parts)
    raise UsageError(
        f"`{text}` is not a language's code. Give one such as zh_CN (Simplified Chinese) or ja (Japanese)."
    )


@cache
def locale_of(language: str) -> Locale:
    """Sphinx takes any word as a language. One that is unknown has the grammar of English."""
    try:
        return Locale.parse(language.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        return Locale("en")


def is_english(language: str) -> bool:
    return tag_of(language).partition("-")[0] == "en"


def tag_of(language: str) -> str:
    """For `lang` and `hreflang`, which follow BCP 47."""
    return language.partition("@")[0].replace("_", "-")


def name_of(language: str, in_language: str) -> str:
    """What a speaker of `in_language` calls it."""
    locale, names = locale_of(language), locale_of(in_language).languages
    keys = (f"{locale.language}_{locale.territory}", f"{locale.language}_{locale.script}", locale.language)
    return next((str(names[key]) for key in keys if key in names), language)
