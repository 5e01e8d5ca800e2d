"""The languages that a site is published in. Each page has a twin of the same name in each of them."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Twins:
    here: str
    """The language that is being built."""
    languages: Sequence[str] = ()
    """First that of the site's root, and then those with a folder below it. None for a site on its own."""

    @property
    def is_below(self) -> bool:
        return self.here in self.languages[1:]

    @property
    def to_root(self) -> str:
        """The way from this language's pages to those of the whole site's root."""
        return "../" * self.is_below

    def folder_of(self, language: str) -> str:
        """From the whole site's root."""
        return f"{language}/" if language in self.languages[1:] else ""
