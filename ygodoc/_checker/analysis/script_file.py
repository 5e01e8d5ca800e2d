"""A script's file, with the card that its name ties it to."""

import re
from collections.abc import Container

from ygodoc._cards.card import Card, passcode_of_script
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.lua.source import Source

_NEAR_MISS = re.compile(r"c?0*([1-9][0-9]{2,9})( ?\(\d+\)| - copy)?(\.lua)+(\.txt)?", re.IGNORECASE)


def meant_passcode(file_name: str) -> int | None:
    """The card that a file is meant for, also with a name such as `1001.lua` or `c1001.lua.txt`."""
    match = _NEAR_MISS.fullmatch(file_name)
    return passcode_of_script(file_name) or (int(match[1]) if match else None)


class ScriptFile:
    """What is known of a script, whether or not it is valid Lua."""

    def __init__(self, source: Source, rows: Rows, libraries: Container[str] = ()) -> None:
        name = source.path.rpartition("/")[2]
        self.source = source
        self.rows = rows
        self.code = passcode_of_script(name)
        """The card for which the core loads it."""
        self.meant_code = meant_passcode(name)
        self.card: Card | None = rows.card(self.meant_code or 0)
        # A library may be named like a card. With no rows to tell by, an `initial_effect` makes it one.
        is_a_cards = self.card.data.has_script if self.card else not rows and b"initial_effect" in source.data
        if name in libraries and not is_a_cards:
            self.code = self.meant_code = self.card = None
