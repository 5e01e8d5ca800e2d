import pickle

import pytest

from ygodoc._cards.archive import database_bytes
from ygodoc._cards.card import Card
from ygodoc._cards.cardfile import read_cards
from ygodoc._cards.catalog import Catalog
from ygodoc._faults import FaultyFileError, UsageError
from ygoengine import constants as c
from ygoengine.carddata import CardData


def card_file(folder, *cards):
    folder.mkdir(exist_ok=True)
    text = "format: 1\ncards:\n" + "".join(f"  - {{{card}}}\n" for card in cards)
    (folder / "cards.yaml").write_text(text, encoding="utf-8")
    return folder


def test_a_row_is_unpacked_as_the_client_does(database):
    row = {"id": 1, "setcode": -(1 << 48) | 0x12, "type": c.TYPE_LINK, "def": 0x28, "level": 0x01080002}
    card = Catalog(databases=[database(row, file="a #%é.cdb")]).card(1)
    assert card.data == CardData(
        1, setcodes=(0x12, 0xFFFF), type=c.TYPE_LINK, level=2, left_scale=1, right_scale=8, link_markers=0x28
    )
    assert (card.name, card.text) == ("1", "")


@pytest.mark.parametrize(
    "data",
    [
        CardData(1, type=c.TYPE_LINK, level=2, link_markers=0x28, setcodes=(1, 2, 3, 0xFFFF)),
        CardData(1, rule_code=500, type=c.TYPE_PENDULUM, attack=-2, defense=9, left_scale=1, right_scale=8),
    ],
)
def test_a_card_that_is_written_reads_back_the_same(tmp_path, data):
    card = Card(data, "Name", "Text", tuple("abcdefghijklmnop"))
    (tmp_path / "a.cdb").write_bytes(database_bytes([card]))
    assert Catalog(databases=[tmp_path / "a.cdb"]).card(1) == card


def test_an_alias_is_an_artwork_only_when_it_is_near(database):
    rows = {"id": 100, "alias": 500}, {"id": 101, "alias": 100}, {"id": 9, "alias": 500, "type": c.TYPE_TOKEN}
    catalog = Catalog(databases=[database(*rows)])
    found = [catalog.card(code).data for code in (100, 101, 9)]
    assert [(data.alias, data.rule_code) for data in found] == [(0, 500), (100, 500), (500, 0)]


def test_a_name_means_the_original_in_any_case_and_with_any_quotes(database):
    rows = {"id": 1, "alias": 2, "name": "Imp's Hat"}, {"id": 2, "name": "Imp's Hat"}
    catalog = pickle.loads(pickle.dumps(Catalog(databases=[database(*rows)])))
    assert [catalog.named(name).data.code for name in ("Imp's Hat", "IMP\u2019S hat")] == [2, 2]
    assert catalog.named("' OR 1=1 --") is None


def test_the_first_source_wins(tmp_path, database):
    project = card_file(tmp_path / "project", "code: 1, name: Project, type: [SPELL]")
    first, second = (database({"id": 1, "name": name}, file=f"{name}.cdb") for name in "ab")
    (project / "c1.lua").write_bytes(b"project")
    (tmp_path / "c1.lua").write_bytes(b"\xb0\xa1")
    catalog = Catalog(read_cards([project]), [first, second], [tmp_path])
    assert catalog.card(1).name == "a"
    assert (catalog.script("c1.lua"), catalog.script("c2.lua")) == (b"\xb0\xa1", None)
    assert Catalog(read_cards([project])).script("c1.lua") == b"project"


@pytest.mark.parametrize("content", [b"", b"This is no database at all."])
def test_a_file_that_is_no_database(tmp_path, content):
    (tmp_path / "a.cdb").write_bytes(content)
    with pytest.raises(UsageError, match="cannot be read as a YGOPro card database"):
        Catalog(databases=[tmp_path / "a.cdb"])
    assert (tmp_path / "a.cdb").read_bytes() == content


def test_a_script_that_is_too_large(tmp_path):
    (tmp_path / "c1.lua").write_bytes(b" " * (1 << 20))
    with pytest.raises(UsageError, match="1 MB"):
        Catalog(script_folders=[tmp_path]).script("c1.lua")


def test_a_card_file(tmp_path):
    written = 'code: 5, name: A, type: [MONSTER, LINK], race: FISH, attack: "?", markers: [TOP]'
    [card] = read_cards([card_file(tmp_path, f"{written}, archetypes: [0xf01]")])
    assert card.data == CardData(
        5, setcodes=(0xF01,), type=0x4000001, race=c.RACE_FISH, attack=-2, link_markers=c.LINK_MARKER_TOP
    )


@pytest.mark.parametrize(
    ("second", "message"),
    [
        ("code: 2, name: B, type: [SPEL]", "Did you mean `SPELL`"),
        ("code: 2, name: B, type: [SPELL], atack: 1", "Did you mean `attack`"),
        ("code: 2, name: B, type: TYPE_SPELL", "Write `SPELL`, without TYPE_"),
        ("code: 2, name: B, type: TYPE_SPELL+FIELD", r"as a list: \[SPELL, FIELD\]"),
        ("code: 2, name: B, type: [SPELL], attribute: ice", "The names are .*WATER"),
        ("code: 2, name: B, type: [SPELL], race: ", "is empty"),
        ("code: 2, name: B, type: [SPELL], level: 4.0", "whole number"),
        ("code: 1, name: B, type: [SPELL]", "passcode 1 is taken"),
        ("code: 2, name: a, type: [SPELL]", 'name "a" is taken'),
    ],
)
def test_a_faulty_card_is_reported_with_its_line(tmp_path, second, message):
    with pytest.raises(FaultyFileError, match=f"cards.yaml:4: .*{message}"):
        read_cards([card_file(tmp_path, "code: 1, name: A, type: [SPELL]", second)])
