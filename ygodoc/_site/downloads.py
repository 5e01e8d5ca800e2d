"""The teaching cards' pages, and the archives that a reader can play in YGOPro."""

import io
import sqlite3
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import closing

from ygodoc._cards.card import Card, is_faulty
from ygodoc._cards.catalog import PROJECT_HELPERS
from ygodoc._site import addresses
from ygodoc._site.reference import GeneratedPage, UsedIn, anchor, main_menu
from ygodoc._site.sources import Sources
from ygoengine.constants import TYPE_LINK

_OWN = "Cards of this project"
_STRINGS = 16
_ARCHETYPES = 4
_OCG_AND_TCG = 3
_SCHEMA = f"""
CREATE TABLE datas(id integer primary key, ot integer, alias integer, setcode integer, type integer,
    atk integer, def integer, level integer, race integer, attribute integer, category integer);
CREATE TABLE texts(id integer primary key, name text, desc text,
    {", ".join(f"str{n + 1} text" for n in range(_STRINGS))});
"""


def card_pages(sources: Sources, used_in: UsedIn) -> Iterator[GeneratedPage]:
    menus = [main_menu(sources.definition)]
    own = {card.data.code for card in sources.own_cards if not is_faulty(card)}
    groups: dict[str, list[Card]] = {_OWN: []} if own else {}
    files = set()
    for card in sources.teaching_cards:
        assert card.folder
        title = "Faulty on purpose" if is_faulty(card) else card.folder.name.replace("-", " ").capitalize()
        groups.setdefault(_OWN if card.data.code in own else title, []).append(card)
        files.add(file := card.folder / "cards.yaml")
        context = {
            "card": card,
            "code": sources.script(card),
            "marked": (),
            "faulty": is_faulty(card),
            "guides": used_in(str(card.data.code)),
        }
        page = addresses.card_page(card.data.code)
        yield GeneratedPage(page, card.name, "card-page", {file}, context, card.text, menus)
    context = {"groups": groups, "own": _OWN, "anchor": anchor}
    yield GeneratedPage(addresses.CARDS, "Teaching cards", "cards", files, context, menus=menus)


def archives(sources: Sources, changed: Sequence[Card]) -> Iterator[tuple[str, bytes]]:
    """Those of the changed cards, and the packs, by path from the site's root."""
    for card in changed:
        yield f"cards/{card.data.code}.zip", _archive(sources, f"c{card.data.code}", [card])
    sound = [card for card in sources.teaching_cards if not is_faulty(card)]
    yield "cards/teaching-cards.zip", _archive(sources, "teaching-cards", sound)
    if own := [card for card in sources.own_cards if not is_faulty(card)]:
        yield "cards/pack.zip", _archive(sources, "pack", own)


def _archive(sources: Sources, name: str, cards: Sequence[Card]) -> bytes:
    files = {f"{name}.cdb": _database(cards)}
    for card in cards:
        if script := sources.runner.catalog.script(f"c{card.data.code}.lua"):
            files[f"script/c{card.data.code}.lua"] = script
    helpers = sources.runner.catalog.script(PROJECT_HELPERS)
    if helpers and not set(sources.own_cards).isdisjoint(cards):
        files[f"script/{PROJECT_HELPERS}"] = helpers
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for path, content in files.items():
            # No date and no system of origin, so that the same cards give the same bytes.
            entry = zipfile.ZipInfo(path)
            entry.create_system, entry.external_attr = 3, 0o100644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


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
