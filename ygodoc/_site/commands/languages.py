"""The builds that `--language` asks for: the site's own language, and then each translation."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from ygodoc._display import shown_path
from ygodoc._faults import UsageError
from ygodoc._site.commands.options import BuildOptions, settings_in_conf
from ygodoc._site.content.twins import Twins
from ygodoc._translation import layout
from ygodoc._translation.languages import language_named


def each_language(options: BuildOptions) -> list[BuildOptions]:
    """The options of each build, with the original first. Raises UsageError."""
    if not options.languages or (settings := settings_in_conf(options.docs)) is None:
        return [options]
    own = _own_language(settings)
    others = [language for language in dict.fromkeys(options.languages) if language != _usual_name(own)]
    folders = _locale_folders(options.docs, settings)
    for language in others:
        _refuse_untranslated(language, folders)
    languages = (own, *others)
    return [replace(options, twins=Twins(each, languages)) for each in languages] if others else [options]


def catalogue_folders(options: BuildOptions) -> list[Path]:
    """Those that the builds read, whether or not they exist yet."""
    settings = settings_in_conf(options.docs) or {}
    languages = dict.fromkeys([_own_language(settings), *options.languages])
    return [
        layout.folder_of(folder, each)
        for folder in _locale_folders(options.docs, settings)
        for each in languages
    ]


def _own_language(settings: dict[str, object]) -> str:
    return str(settings.get("language") or "en")


def _usual_name(language: str) -> str:
    with suppress(UsageError):  # Sphinx takes any word.
        return language_named(language)
    return language


def _locale_folders(docs: Path, settings: dict[str, object]) -> list[Path]:
    named = settings.get("locale_dirs")
    own = [docs / str(name) for name in (named if isinstance(named, list | tuple) else ["locales"])]
    return list(dict.fromkeys([*own, layout.SITE_LOCALES, layout.OWN_LOCALES]))


def _refuse_untranslated(language: str, folders: list[Path]) -> None:
    def has_catalogue(name: str) -> bool:
        return any(any(layout.folder_of(folder, name).rglob("*.po")) for folder in folders)

    # The reference and the theme are written in English, so that needs none.
    if language != "en" and not has_catalogue(language):
        choices = ", ".join(sorted({"en", *filter(has_catalogue, layout.languages_in(folders))}))
        raise UsageError(
            f"There is no translation into {language}: {shown_path(layout.folder_of(folders[0], language))} "
            f"has no .po file. Choose from {choices}, or start one with "
            f"`ygodoc translations --language {language} --update`."
        )
