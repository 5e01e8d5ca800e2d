"""The language of a run. None is English, for which no catalogue is read and Babel is not imported."""

from gettext import NullTranslations
from pathlib import Path
from typing import TYPE_CHECKING

from ygodoc._bundled import PACKAGE
from ygodoc._faults import UsageError
from ygodoc._messages import ENGLISH
from ygodoc._project.settings import Project

if TYPE_CHECKING:
    from ygodoc._translation.catalogues import Catalogues

_SOURCE_LANGUAGE = "en"


def spoken(language: str | None, project: Project) -> str | None:
    """The language of the findings. Raises UsageError if there is no catalogue for the one asked for."""
    if language is None or language.partition("_")[0] == _SOURCE_LANGUAGE:
        return None
    ours = PACKAGE.glob("locales/*/LC_MESSAGES/checker.po")
    theirs = _locales(project).glob("*/LC_MESSAGES/_tool/checker.po")
    known = sorted({*(path.parts[-3] for path in ours), *(path.parts[-4] for path in theirs)})
    if language not in known:
        choices = ", ".join([_SOURCE_LANGUAGE, *known])
        raise UsageError(
            f"The checker's messages are not translated into {language}. Give one of: {choices}."
        )
    return language


def translations_of(language: str | None, project: Project) -> NullTranslations:
    if language is None:
        return ENGLISH
    from ygodoc._translation.own import own_translations

    return own_translations(language, [_locales(project)])


def catalogues_of(language: str | None, project: Project) -> "Catalogues | None":
    """For the definition's notes."""
    if language is None:
        return None
    from ygodoc._translation.catalogues import Catalogues

    return Catalogues(language, (_locales(project),), project.root or project.docs.parent)


def _locales(project: Project) -> Path:
    """The usual place of a project's catalogues. Its `conf.py`, which may name another, is not run."""
    return project.docs / "locales"
