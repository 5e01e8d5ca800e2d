"""The language of a run. None is English, for which no catalogue is read and Babel is not imported."""

from gettext import NullTranslations
from typing import TYPE_CHECKING

from ygodoc._bundled import PACKAGE
from ygodoc._faults import UsageError
from ygodoc._messages import ENGLISH
from ygodoc._project.settings import Project

if TYPE_CHECKING:
    from ygodoc._translation.catalogues import Catalogues

_SOURCE_LANGUAGE = "en"


def spoken(language: str | None) -> str | None:
    """The language of the findings for the one that was asked for. Raises UsageError if we lack it."""
    if language is None or language.partition("_")[0] == _SOURCE_LANGUAGE:
        return None
    known = sorted(path.parts[-3] for path in PACKAGE.glob("locales/*/LC_MESSAGES/checker.po"))
    if language not in known:
        choices = ", ".join([_SOURCE_LANGUAGE, *known])
        raise UsageError(
            f"The checker's messages are not translated into {language}. Give one of: {choices}."
        )
    return language


def translations_of(language: str | None) -> NullTranslations:
    if language is None:
        return ENGLISH
    from ygodoc._translation.own import own_translations

    return own_translations(language)


def catalogues_of(language: str | None, project: Project) -> "Catalogues | None":
    """For the definition's notes. A project's are looked for in the usual place, as `conf.py` is not run."""
    if language is None:
        return None
    from ygodoc._translation.catalogues import Catalogues

    return Catalogues(language, (project.docs / "locales",), project.root or project.docs.parent)
