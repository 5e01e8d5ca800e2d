"""What a pack's site shows of the pack: its cards by archetype, their pictures, and the download."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ygodoc._cards.card import Card
from ygodoc._cards.pictures import Picture
from ygodoc._cards.strings import BASE_ARCHETYPE
from ygodoc._digests import digest
from ygodoc._messages import gettext
from ygodoc._project.pack import Pack
from ygodoc._reference import addresses
from ygodoc._site.content.translation import SiteTranslation

# A heading that is only a number is worth having for no fewer cards.
_FEWEST_UNDER_A_NUMBER = 3


class Archetype(NamedTuple):
    anchor: str
    title: str
    cards: list[Card]


class Showcase:
    def __init__(self, pack: Pack, *, is_alone: bool, translation: SiteTranslation | None = None) -> None:
        """If it `is_alone`, the site has no teaching cards, and its list takes the place of theirs."""
        self.pack = pack
        self._translation = translation
        self.page = addresses.CARDS if is_alone else addresses.PACK
        self.download = f"cards/{pack.name}.ypk"
        """From the site's root."""

    @cached_property
    def cards(self) -> Mapping[int, Card]:
        """In the site's language."""
        pack, translation = self.pack, self._translation
        if translation is None:
            return pack.cards
        return {code: translation.card(card, pack.homes[code]) for code, card in pack.cards.items()}

    @cached_property
    def archetypes(self) -> list[Archetype]:
        """Those that the pack names come first, in its order. Cards of no archetype come last."""
        members: dict[int, list[Card]] = {code: [] for code in self.pack.archetype_names}
        for card in self.cards.values():
            for code in self.codes_of(card):
                members.setdefault(code, []).append(card)
        codes = sorted(filter(members.get, members), key=lambda code: not code)
        others = gettext("Other cards") if len(codes) > 1 else gettext("All cards")
        return [
            Archetype(_anchor(code), self._title(code) if code else others, members[code]) for code in codes
        ]

    def codes_of(self, card: Card) -> list[int]:
        """It is listed under each archetype that the pack names, or else under its first, or under 0."""
        names = self.pack.archetype_names
        nearest = (code if code in names else code & BASE_ARCHETYPE for code in card.data.setcodes)
        named = [code for code in dict.fromkeys(nearest) if code in names]
        unnamed = [
            code for code in card.data.setcodes[:1] if self._first_codes[code] >= _FEWEST_UNDER_A_NUMBER
        ]
        return named or unnamed or [0]

    def archetypes_of(self, card: Card) -> list[Archetype]:
        return [self._by_anchor[_anchor(code)] for code in self.codes_of(card)]

    @cached_property
    def pictures(self) -> dict[int, Picture]:
        """Of a card's JPEG and PNG, the first."""
        return {each.code: each for each in reversed(self.pack.pictures) if not each.is_field}

    def picture_path(self, code: int) -> str | None:
        """From the site's root."""
        return f"cards/{self.pictures[code].name}" if code in self.pictures else None

    def files(self) -> Iterator[str]:
        """All that the site has of the pack apart from pages, by path from its root."""
        if self.cards:
            yield self.download
        yield from filter(None, map(self.picture_path, self.pictures))

    @cached_property
    def stamp(self) -> str:
        """Stands for all that the list of cards shows."""
        return digest(self.page, self.download, self.archetypes, sorted(self.files()))

    def stamp_of_download(self) -> str:
        files = {**self.pack.scripts, **self.pack.other_files}
        saved = [(name, saved_at(path)) for name, path in files.items()]
        return digest(list(self.cards.values()), self.pack.strings, saved)

    @cached_property
    def _first_codes(self) -> Counter[int]:
        return Counter(code for card in self.cards.values() for code in card.data.setcodes[:1])

    @cached_property
    def _by_anchor(self) -> dict[str, Archetype]:
        return {each.anchor: each for each in self.archetypes}

    def _title(self, code: int) -> str:
        return self.pack.archetype_names.get(code) or gettext("Archetype {code}").format(code=hex(code))


def saved_at(path: Path) -> tuple[object, ...]:
    """Changes whenever the file is saved or replaced. Pictures are too large to read at each build."""
    status = path.stat()
    return str(path), status.st_size, status.st_mtime_ns, status.st_ctime_ns


def _anchor(code: int) -> str:
    return f"archetype-{code:#x}" if code else "other-cards"
