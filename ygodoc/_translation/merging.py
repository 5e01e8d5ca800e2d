"""Brings a catalogue up to date with its messages, as `msgmerge --previous` does."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from heapq import nlargest

from babel.messages.plurals import get_plural

from ygodoc._translation.languages import locale_of
from ygodoc._translation.po import FUZZY, Catalogue, Entry, Key
from ygodoc._translation.refusals import lost_names

_LEAST_LIKENESS = 0.5
_COMPARED_CLOSELY = 3
_CHARSET = re.compile(r"charset=[\w-]+", re.IGNORECASE)


def new_catalogue(language: str = "") -> Catalogue:
    """With no language it is a template. It has no dates, which would change at every update."""
    fields = {
        "Language": language,
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": language and get_plural(locale_of(language)).plural_forms,
    }
    return Catalogue(
        Entry("", forms=("".join(f"{key}: {value}\n" for key, value in fields.items() if value),))
    )


def merged(
    old: Catalogue, messages: Sequence[Entry], elsewhere: Mapping[Key, Entry] | None = None
) -> Catalogue:
    """A changed message gets the old translation, marked fuzzy. What has no use any more becomes obsolete.

    `elsewhere` has the translations that other catalogues have no more use for, as after a move.
    """
    known = {entry.key: entry for entry in sorted(old.entries, key=lambda entry: not entry.is_obsolete)}
    spare = _Spare(unused(old, messages))
    rule = old.plural_rule()
    empty = ("",) * (rule[0] if rule else 2)
    entries, taken = [], set()
    for message in messages:
        same = known.get(message.key)
        if same and (same.has_text or not same.is_obsolete or same.remarks):
            entries.append(_kept(message, same, empty))
            taken.add(id(same))
        elif alike := (elsewhere or {}).get(message.key) or spare.most_like(message):
            entries.append(_as_fuzzy(message, alike))
            taken.add(id(alike) if bool(alike.plural) == bool(message.plural) else 0)
        else:
            entries.append(replace(message, forms=empty if message.plural else ("",)))
    left = [each for each in old.entries if id(each) not in taken and (each.has_text or each.remarks)]
    obsolete = (replace(entry, notes=(), places=(), is_obsolete=True) for entry in left)
    header = replace(old.header, forms=(_CHARSET.sub("charset=UTF-8", old.header.text),))
    return Catalogue(header, (*entries, *obsolete))


def unused(old: Catalogue, messages: Iterable[Entry]) -> list[Entry]:
    """The translations whose English is gone."""
    wanted = {message.key for message in messages}
    return [entry for entry in old.entries if entry.has_text and entry.key not in wanted]


def _kept(message: Entry, old: Entry, empty: tuple[str, ...]) -> Entry:
    if old.plural != message.plural:
        if old.has_text:
            return _as_fuzzy(message, old)
        return replace(message, forms=empty if message.plural else ("",), remarks=old.remarks)
    new = replace(old, notes=message.notes, places=message.places, is_obsolete=False)
    if new.is_translated and set(lost_names(new)) - set(lost_names(old)):  # A card has got that name.
        return replace(new, flags=(FUZZY, *new.flags))
    return new if FUZZY in new.flags else replace(new, previous="")


def _as_fuzzy(message: Entry, old: Entry) -> Entry:
    previous = old.previous if FUZZY in old.flags and old.previous else old.english
    return replace(
        message,
        forms=old.forms if message.plural else old.forms[:1],
        remarks=old.remarks,
        flags=tuple(dict.fromkeys([FUZZY, *old.flags])),
        previous="" if previous == message.english else previous,
        line=old.line,
    )


class _Spare:
    """Translations that a changed message may start from."""

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._entries = [(entry, _words(entry), set(_words(entry))) for entry in entries]

    def most_like(self, message: Entry) -> Entry | None:
        words = _words(message)
        own = set(words)
        alike = (each for each in self._entries if each[0].context == message.context)
        closest = nlargest(_COMPARED_CLOSELY, alike, key=lambda each: len(own & each[2]) / len(own | each[2]))
        likeness = {entry: SequenceMatcher(None, other, words).ratio() for entry, other, _ in closest}
        best = max(likeness, key=likeness.__getitem__, default=None)
        return best if best and likeness[best] >= _LEAST_LIKENESS else None


def _words(entry: Entry) -> list[str]:
    return re.findall(r"[a-z0-9_]+|[^\W_]", entry.english.lower()) or [entry.english]
