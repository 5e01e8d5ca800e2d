"""The lines of a `confirmed.txt` of format 1, which are kept until their examples are recorded again.

Such a line has a digest of each card's name, data and script. It says nothing of the card's strings, or of
the passcode that a name stood for, so those are judged from the present run.
"""

import re
from dataclasses import dataclass
from hashlib import sha256

from ygodoc._cards.catalog import PROJECT_HELPERS
from ygodoc._runner.example import WILDCARD
from ygodoc._runner.readings import CatalogReader
from ygodoc._runner.results import Result

_MARK = re.compile(r"([0-9a-f]{16}) (-|[0-9]{1,10}(?:,[0-9]{1,10})*) (\S.*)")
_DATA_FIELDS = (
    *("code", "alias", "rule_code", "setcodes", "type", "level", "attribute", "race", "attack", "defense"),
    *("left_scale", "right_scale", "link_markers"),
)


@dataclass(frozen=True, slots=True)
class FirstFormatMark:
    cards_digest: str
    codes: tuple[int, ...]
    version: str

    @classmethod
    def parse(cls, text: str) -> "FirstFormatMark | None":
        if not (match := _MARK.fullmatch(text)):
            return None
        return cls(match[1], () if match[2] == "-" else tuple(map(int, match[2].split(","))), match[3])

    def __str__(self) -> str:
        return f"{self.cards_digest} {','.join(map(str, self.codes)) or '-'} {self.version}"

    def holds(self, result: Result, reader: CatalogReader) -> bool:
        example = result.example
        named = (reader.named(lookup.key)[0] for lookup, _ in result.readings if lookup.kind == "name")
        expected = "\n".join(line for statement in example.statements for line in statement.expected)
        may_hide_a_string = "card_string" in example.text and WILDCARD in expected
        return (
            not may_hide_a_string
            and all(card.data.code in self.codes for card in named if card)
            and self.cards_digest == self._digest_now(reader)
        )

    def _digest_now(self, reader: CatalogReader) -> str:
        def script(name: str) -> bytes:
            return (reader.script(name)[0] or b"").replace(b"\r\n", b"\n")

        def of_card(code: int) -> bytes:
            if not (card := reader.card(code)):
                return repr(code).encode()
            data = tuple(getattr(card.data, field) for field in _DATA_FIELDS)
            return repr((card.name, data)).encode() + script(f"c{code}.lua")

        cards = b"".join(sha256(of_card(code)).digest() for code in self.codes)
        return sha256(script(PROJECT_HELPERS) + cards).hexdigest()[:16]
