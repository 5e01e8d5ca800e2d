"""Packs cards as YGOPro reads them: a `.cdb` and a `script` folder, in a zip file."""

import io
import re
import sqlite3
import zipfile
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing

from ygodoc._cards.card import Card
from ygodoc._cards.catalog import PROJECT_HELPERS, Catalog
from ygodoc._cards.rows import STRINGS, number_columns, text_columns
from ygoengine.constants import TYPE_TOKEN

ARCHIVE_MARK = b"Packed by ygodoc"
_STEPS = re.compile(rb"\bid\s*\+\s*(?:([0-9]{1,3})\s*\*\s*)?o\b(?:\s*\*\s*([0-9]{1,3})\b)?")
_FIRST_OF_NINE_DIGITS = 100_000_000
_PASSCODE = re.compile(rb"\b(id\s*\+\s*)?([0-9]{1,9})\b")
_ALREADY_COMPRESSED = (".jpg", ".png")
_UNIX = 3
_ORDINARY_FILE = 0o100644 << 16
_SCHEMA = f"""
CREATE TABLE datas(id integer primary key, ot integer, alias integer, setcode integer, type integer,
    atk integer, def integer, level integer, race integer, attribute integer, category integer);
CREATE TABLE texts(id integer primary key, name text, desc text,
    {", ".join(f"str{n + 1} text" for n in range(STRINGS))});
"""


def archive(
    catalog: Catalog,
    name: str,
    cards: Sequence[Card],
    *,
    with_helpers: bool,
    translated: Callable[[Card], Card] = lambda card: card,
) -> bytes:
    """The Tokens that the cards make come with them, as `translated` gives those."""
    tokens = (translated(token) for card in cards for token in tokens_of(catalog, card))
    cards = list(dict.fromkeys([*cards, *tokens]))
    files = {f"{name}.cdb": database_bytes(cards)}
    scripts = [f"c{card.data.code}.lua" for card in cards]
    if with_helpers:
        scripts.append(PROJECT_HELPERS)
    for script in scripts:
        if source := catalog.script(script):
            files[f"script/{script}"] = source
    return zipped(files)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip file with the contents of each path."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as packed:
        packed.comment = ARCHIVE_MARK
        for path, content in files.items():
            # No date, and always the same system of origin, so that the same cards give the same bytes.
            entry = zipfile.ZipInfo(path)
            entry.create_system, entry.external_attr = _UNIX, _ORDINARY_FILE
            method = zipfile.ZIP_STORED if path.endswith(_ALREADY_COMPRESSED) else zipfile.ZIP_DEFLATED
            packed.writestr(entry, content, method)
    return buffer.getvalue()


def tokens_of(catalog: Catalog, maker: Card) -> Iterator[Card]:
    """Those that its script names, by passcode or as `id+1` or `id+o`."""
    source = catalog.script(f"c{maker.data.code}.lua") or b""
    # A card from a database has its Tokens in that database. The game's own are not the author's to pack.
    homes = (
        each.card for each in catalog.databases if maker.folder is None and maker.data.code in each.names
    )
    for card in map(next(homes, catalog.project_cards.get), passcodes_in(source, maker.data.code)):
        if card and card.data.type & TYPE_TOKEN:
            yield card


def passcode_step(code: int) -> int:
    """The `o` that `GetID` gives this card."""
    return 1 if code < _FIRST_OF_NINE_DIGITS else 100


def passcodes_in(source: bytes, own_code: int) -> list[int]:
    """Every number in a card's script that may be a passcode."""
    step = passcode_step(own_code)
    stepped = (own_code + step * int(before or after or 1) for before, after in _STEPS.findall(source))
    return [
        *(
            int(number) + (own_code if is_relative else 0)
            for is_relative, number in _PASSCODE.findall(source)
        ),
        *stepped,
    ]


def database_bytes(cards: Sequence[Card]) -> bytes:
    """The contents of a `.cdb` file."""
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(_SCHEMA)
        for card in cards:
            datas = (card.data.code, card.ot, *number_columns(card.data), card.category)
            texts = (card.data.code, *text_columns(card))
            for table, row in (("datas", datas), ("texts", texts)):
                database.execute(f"INSERT INTO {table} VALUES ({','.join('?' * len(row))})", row)
        database.commit()
        return database.serialize()
