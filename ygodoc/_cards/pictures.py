"""Finds the pictures of cards in `pics` folders."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ygodoc._files import listed

_NAME = re.compile(r"([1-9][0-9]{0,9})\.(?:jpe?g|(png))", re.IGNORECASE)


class Picture(NamedTuple):
    code: int
    path: Path
    is_png: bool
    is_field: bool
    """Whether it is the background of a Field Spell, and not the card itself."""

    @property
    def name(self) -> str:
        """Its path in a pack, as the client asks for it."""
        return f"pics/{'field/' * self.is_field}{self.code}.{'png' if self.is_png else 'jpg'}"


def pictures_in(folders: Iterable[Path]) -> list[Picture]:
    """In order of name, so a card's JPEG comes before its PNG. Of two namesakes the first folder's wins."""
    found: dict[str, Picture] = {}
    for folder in folders:
        paths = listed(folder)
        fields = [path for below in paths if below.name.lower() == "field" for path in listed(below)]
        for path in (*paths, *fields):
            if (match := _NAME.fullmatch(path.name)) and path.is_file():
                picture = Picture(int(match[1]), path, bool(match[2]), path.parent != folder)
                found.setdefault(picture.name, picture)
    return [found[name] for name in sorted(found)]
