"""Sets a build up for Sphinx's `language`: where its catalogues are, and the tool's own words."""

from contextlib import AbstractContextManager
from dataclasses import dataclass
from fnmatch import fnmatchcase
from gettext import NullTranslations
from pathlib import Path
from typing import Any
from weakref import WeakKeyDictionary

from sphinx.application import Sphinx
from sphinx.config import Config

from ygodoc._digests import digest, digest_of_files
from ygodoc._faults import UsageError
from ygodoc._messages import ENGLISH, speaking
from ygodoc._site.hooks.builders import extracts_messages
from ygodoc._site.hooks.plain_errors import stopping_plainly
from ygodoc._translation import layout
from ygodoc._translation.catalogues import Catalogues
from ygodoc._translation.languages import is_english
from ygodoc._translation.own import own_translations

PAGE_DOMAIN = "ygodoc-page"
"""Sphinx finds the translations of the page that it is reading under this name."""


@dataclass(slots=True)
class _Language:
    locales: tuple[Path, ...]
    compact: bool | str
    """The project's `gettext_compact`."""
    is_translated: bool
    words: NullTranslations = ENGLISH


_LANGUAGES: WeakKeyDictionary[Sphinx, _Language] = WeakKeyDictionary()


def add_language(app: Sphinx) -> None:
    # As a setting, so that every page is read and written again when the tool's own words have changed.
    app.add_config_value("ygodoc_words", "", "env")
    app.connect("config-inited", stopping_plainly(_configure))
    app.connect("builder-inited", _speak_while_building)


def locales_of(app: Sphinx) -> tuple[Path, ...]:
    """The project's `locale_dirs`."""
    return _LANGUAGES[app].locales


def compaction_of(app: Sphinx) -> bool | str:
    return _LANGUAGES[app].compact


def catalogues_of(app: Sphinx, root: Path) -> Catalogues | None:
    """None for a build that translates nothing. `root` is the project's."""
    if not _LANGUAGES[app].is_translated or extracts_messages(app.builder):
        return None
    # Sphinx documents no way to get what `conf.py` says of a setting that the command line overrides.
    written_in = str(app.config._raw_config.get("language") or "en")
    cache = Path(app.doctreedir, "ygodoc-catalogues")
    return Catalogues(app.config.language, locales_of(app), root, written_in, cache)


def in_language(app: Sphinx) -> AbstractContextManager[None]:
    return speaking(ENGLISH if extracts_messages(app.builder) else _LANGUAGES[app].words)


def is_to_be_translated(config: Config, page: str) -> bool:
    """The last pattern of `ygodoc_untranslated` that matches decides. One with `!` before it excepts."""
    matching = (each for each in reversed(config.ygodoc_untranslated) if fnmatchcase(page, each.lstrip("!")))
    return next(matching, "!").startswith("!")


def _configure(app: Sphinx, config: Config) -> None:
    for name in ("ygodoc_untranslated", "locale_dirs"):
        value = getattr(config, name)
        if not isinstance(value, list | tuple) or not all(isinstance(each, str | Path) for each in value):
            raise UsageError(f'{Path(app.confdir, "conf.py")}: `{name}` needs a list, such as ["name"].')
    language = config.language
    locales = tuple(Path(app.srcdir, each).resolve() for each in config.locale_dirs)
    folders = [layout.folder_of(each, language) for each in locales]
    is_translated = not is_english(language) or any(map(Path.is_dir, folders))
    state = _LANGUAGES[app] = _Language(locales, config.gettext_compact, is_translated)
    # Or Sphinx would look for pages among hundreds of catalogues.
    inside = (
        each.relative_to(app.srcdir) for each in locales if each.is_dir() and each.is_relative_to(app.srcdir)
    )
    config.exclude_patterns = [
        *config.exclude_patterns,
        *((each / "*" / layout.FOLDER).as_posix() for each in inside),
    ]
    if not is_translated:
        return
    # Sphinx would write .mo files beside the .po files, and use those that it finds there unchecked.
    config.locale_dirs, config.gettext_compact = [], PAGE_DOMAIN
    words = own_translations(language, locales)
    state.words = words if words.entries or not is_english(language) else ENGLISH
    sphinxs_own = digest_of_files(folder / "sphinx.po" for folder in folders)
    config.ygodoc_words = digest(words.digest, sphinxs_own, str(app.config._raw_config.get("language")))


def _speak_while_building(app: Sphinx) -> None:
    """No event tells of every way in which a build can end, and the next may be in another language."""
    if _LANGUAGES[app].is_translated:
        build = app.build

        def build_in_language(*arguments: Any, **options: Any) -> None:
            with in_language(app):
                build(*arguments, **options)

        app.build = build_in_language  # type: ignore[method-assign]
