"""The translations of the tool's own words, which come with it."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from gettext import NullTranslations
from pathlib import Path

from ygodoc._digests import digest_of_files
from ygodoc._faults import Fault, FaultyFileError
from ygodoc._files import MAX_TEXT_BYTES
from ygodoc._translation import layout
from ygodoc._translation.po import Entry, Key, read_catalogue
from ygodoc._translation.refusals import refusal

LOCALES = layout.OWN_LOCALES


class OwnTranslations(NullTranslations):
    """Several catalogues as one. It gives the English for what they lack."""

    def __init__(self, digest: str) -> None:
        super().__init__()
        self.digest = digest
        """It changes when one of the catalogues does."""
        self.is_by_model = False
        self.entries: dict[Key, Entry] = {}
        self._rules: dict[Key, Callable[[int], int]] = {}

    def add(self, entry: Entry, plural_rule: Callable[[int], int]) -> None:
        """Of two for one message, the first wins."""
        self.entries.setdefault(entry.key, entry)
        self._rules.setdefault(entry.key, plural_rule)

    def gettext(self, message: str) -> str:
        return self.pgettext("", message)

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return self.npgettext("", msgid1, msgid2, n)

    def pgettext(self, context: str, message: str) -> str:
        entry = self.entries.get((context, message))
        return entry.text if entry else message

    def npgettext(self, context: str, msgid1: str, msgid2: str, n: int) -> str:
        entry = self.entries.get((context, msgid1))
        # gettext itself would go by the singular alone, and so outlast an edit of the plural.
        if entry and entry.plural == msgid2:
            return entry.forms[self._rules[entry.key](abs(n)) % len(entry.forms)]
        return msgid1 if n == 1 else msgid2


def own_catalogues(language: str, project_locales: Iterable[Path] = ()) -> list[Path]:
    """Those that a project has in its `locale_dirs` come first."""
    folders = [layout.folder_of(locales, language) / layout.TOOL for locales in project_locales]
    folders.append(layout.folder_of(LOCALES, language))
    return [path for folder in folders for path in layout.catalogues_in(folder)]


def own_translations(language: str, project_locales: Iterable[Path] = ()) -> OwnTranslations:
    """The same object for as long as the catalogues stay the same. Raises FaultyFileError."""
    paths = tuple(own_catalogues(language, project_locales))
    return _read(paths, digest_of_files(paths, MAX_TEXT_BYTES + 1))


@lru_cache(maxsize=8)
def _read(paths: Sequence[Path], digest: str) -> OwnTranslations:
    translations, refused = OwnTranslations(digest), {}
    for path in paths:
        catalogue = read_catalogue(path)
        _, choose = catalogue.plural_rule() or (1, lambda _: 0)
        for entry in catalogue.entries:
            if entry.is_translated and entry.key not in translations.entries:
                if problem := refusal(layout.TOOL, catalogue, entry):
                    refused[Fault(path, entry.line, problem)] = entry
                else:
                    translations.add(entry, choose)
        translations.is_by_model |= catalogue.is_by_model
    if refused:
        # That takes a second, and is needed only to know whether a faulty entry is stale.
        from ygodoc._translation.own_messages import own_messages

        in_use = {(each.key, each.plural) for messages in own_messages().values() for each in messages}
        if faults := [fault for fault, entry in refused.items() if (entry.key, entry.plural) in in_use]:
            raise FaultyFileError(faults)
    return translations
