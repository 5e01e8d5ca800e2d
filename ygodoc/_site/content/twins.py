"""The languages that a site is published in. Each page has a twin of the same name in each of them."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Twins:
    here: str = "en"
    """The language that is being built."""
    languages: Sequence[str] = ()
    """First that of the site's root, and then those with a folder below it. None for a site on its own."""

    @property
    def others(self) -> list[str]:
        return [language for language in self.languages if language != self.here]

    @property
    def is_below(self) -> bool:
        return self.here in self.languages[1:]

    @property
    def to_root(self) -> str:
        """The way from this language's pages to those of the whole site's root."""
        return "../" * self.is_below

    @property
    def folder(self) -> str:
        return self.folder_of(self.here)

    def folder_of(self, language: str) -> str:
        """From the whole site's root."""
        return f"{language}/" if language in self.languages[1:] else ""

    def url_of(self, language: str, address: str) -> str:
        """The link to a page's twin. `address` is the page's, from its language's folder."""
        return "../" * address.count("/") + self.to_root + self.folder_of(language) + address

    def root_url(self, base_url: str) -> str:
        """The whole site's address, given that of this language's pages. Empty if that is."""
        return base_url and (base_url.rstrip("/") + "/").removesuffix(self.folder)
