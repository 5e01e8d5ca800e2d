"""Packs cards as YGOPro reads them: a `.cdb` and a `script` folder, in a zip file."""

import io
import re
import sqlite3
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import closing

from ygodoc._cards.card import Card
from ygodoc._cards.catalog import PROJECT_HELPERS, Catalog
from ygoengine.constants import TYPE_LINK, TYPE_TOKEN

ARCHIVE_MARK = b"Packed by ygodoc"
_PASSCODE = re.compile(rb"\b(id\s*\+\s*)?([0-9]{1,9})\b")
_STRINGS = 16
_ARCHETYPES = 4
_OCG_AND_TCG = 3
_SCHEMA = f"""
CREATE TABLE datas(id integer primary key, ot integer, alias integer, setcode integer, type integer,
    atk integer, def integer, level integer, race integer, attribute integer, category integer);
CREATE TABLE texts(id integer primary key, name text, desc text,
    {", ".join(f"str{n + 1} text" for n in range(_STRINGS))});
"""


def archive(catalog: Catalog, name: str, cards: Sequence[Card], *, with_helpers: bool) -> bytes:
    """The Tokens that the cards make come with them."""
    cards = list(dict.fromkeys([*cards, *(token for card in cards for token in _tokens(catalog, card))]))
    files = {f"{name}.cdb": _database(cards)}
    for script in [*(f"c{card.data.code}.lua" for card in cards), *[PROJECT_HELPERS] * with_helpers]:
        if source := catalog.script(script):
            files[f"script/{script}"] = source
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as packed:
        packed.comment = ARCHIVE_MARK
        for path, content in files.items():
            # No date and no system of origin, so that the same cards give the same bytes.
            entry = zipfile.ZipInfo(path)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            packed.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _tokens(catalog: Catalog, maker: Card) -> Iterator[Card]:
    source = catalog.script(f"c{maker.data.code}.lua") or b""
    for is_relative, number in _PASSCODE.findall(source):
        card = catalog.project_cards.get(int(number) + (maker.data.code if is_relative else 0))
        if card and card.data.type & TYPE_TOKEN:
            yield card


def _database(cards: Sequence[Card]) -> bytes:
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(_SCHEMA)
        for card in cards:
            texts = (
                card.data.code,
                card.name,
                card.text,
                *card.strings,
                *[""] * (_STRINGS - len(card.strings)),
            )
            for table, row in (("datas", _data_row(card)), ("texts", texts)):
                database.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
        database.commit()
        return database.serialize()


def _data_row(card: Card) -> tuple[int, ...]:
    data = card.data
    archetypes = b"".join(code.to_bytes(2, "little") for code in data.setcodes[:_ARCHETYPES])
    return (
        data.code,
        _OCG_AND_TCG,
        data.alias or data.rule_code,
        int.from_bytes(archetypes.ljust(8, b"\0"), "little", signed=True),
        data.type,
        data.attack,
        data.link_markers if data.type & TYPE_LINK else data.defense,
        data.level | data.left_scale << 24 | data.right_scale << 16,
        data.race,
        data.attribute,
        0,
    )
