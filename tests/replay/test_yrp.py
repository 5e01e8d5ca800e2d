import lzma
import struct
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from ygodoc._faults import UsageError
from ygodoc._replay import yrp
from ygoengine.constants import DUEL_OBSOLETE_RULING, DUEL_TAG_MODE

SEED = (8, 7, 6, 5, 4, 3, 2, 1)
DECKS = (yrp.Deck((1, 2, 3), (4,)), yrp.Deck((5,), ()))
GAME = yrp.Replay(("龍", "x" * 20), (SEED,), 4000, 6, 2, 0x10, 5, DECKS, "", (b"\x07\0\0\0", b"\0\x04\x02"))


@pytest.fixture
def read(tmp_path):
    def read(raw):
        (tmp_path / "game.yrp").write_bytes(raw)
        return yrp.read_replay(tmp_path / "game.yrp")

    return read


@pytest.mark.parametrize("is_compressed", [True, False])
def test_both_kinds_are_read_whole(read, recording, is_compressed):
    assert read(recording.file_bytes(GAME, SEED, is_compressed=is_compressed)) == GAME
    old = read(recording.file_bytes(GAME, (5489,), kind=b"yrp1", is_compressed=is_compressed))
    assert old == replace(GAME, seeds=((3499211612,),))  # The first word of C++'s default mt19937.


def test_a_compressed_replay_is_refused_or_whole_wherever_it_is_cut(read, recording):
    raw, whole = recording.file_bytes(GAME, SEED), []
    for length in range(len(raw)):
        try:
            assert read(raw[:length]) == GAME
            whole.append(length)
        except UsageError as error:
            assert "cut short" in str(error)
    assert all(length > len(raw) - 12 for length in whole)  # Only the end marker is missing.


def test_an_uncompressed_replay_that_ends_inside_a_response_is_cut(read, recording):
    with pytest.raises(UsageError, match="cut short"):
        read(recording.file_bytes(GAME, SEED, is_compressed=False)[:-1])


@pytest.mark.parametrize(
    ("changes", "options", "message"),
    [
        ({}, {"flags": yrp.TAG}, "Tag duel"),
        ({"options": DUEL_TAG_MODE}, {}, "Tag duel"),
        ({}, {"kind": b"yrpX"}, "EDOPro"),
        ({}, {"kind": b"yrp1", "flags": 0x320}, "EDOPro"),
        ({}, {"kind": b"PK\3\4"}, "not a replay"),
        ({"responses": (bytes(255),) * 2100}, {}, "over 512 kB"),
        ({"responses": (bytes(255),) * 2100}, {"is_compressed": False}, "over 512 kB"),
        ({"decks": (yrp.Deck((1,) * 251, ()),) * 2}, {}, "Deck of 251 cards"),
    ],
)
def test_refusals(read, recording, changes, options, message):
    with pytest.raises(UsageError, match=message):
        read(recording.file_bytes(replace(GAME, **changes), SEED, **options))


def test_no_more_is_unpacked_than_the_header_says(read):
    body = lzma.compress(bytes(4 << 20), lzma.FORMAT_RAW, filters=[{"id": lzma.FILTER_LZMA1, "preset": 0}])
    header = yrp.HEADER.pack(b"yrp1", 0x1362, 0x11, 0, 120, 0, 0x5D, 0xFFFFFFFF)
    assert len(read(header + body).responses) == 120 - 80 - struct.calcsize("8i")


def test_the_rule_of_a_replay_from_before_rules_had_numbers(read, recording):
    rules = [
        read(recording.file_bytes(replace(GAME, rule=0, options=options), SEED)).rule
        for options in (0, DUEL_OBSOLETE_RULING)
    ]
    assert rules == [5, 1]


def test_a_puzzle_is_named_without_its_folder(read, recording):
    game = read(recording.file_bytes(replace(GAME, decks=(), puzzle="..\\../谜题.lua"), SEED))
    assert (game.puzzle, game.seeds[1:]) == ("谜题.lua", (SEED,))


def test_damage_gives_a_refusal_or_a_game(read, recording):
    random = Random(1)
    for _ in range(300):
        raw = bytearray(recording.file_bytes(GAME, SEED, is_compressed=random.random() < 0.5))
        raw[random.randrange(len(raw))] = random.randrange(256)
        with suppress(UsageError):
            assert len(read(bytes(raw)).names) == 2


def test_a_folder_is_no_replay():
    with pytest.raises(UsageError, match="no such file"):
        yrp.read_replay(Path())
