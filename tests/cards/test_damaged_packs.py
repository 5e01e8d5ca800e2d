"""Packs that YGOPro could not read, through both readers: the runner's and the checker's."""

import io
import struct
import warnings
import zipfile
from itertools import count
from random import Random

import pytest

from ygodoc._cards.archive import database_bytes
from ygodoc._cards.card import Card
from ygodoc._cards.packs import with_packs_opened
from ygodoc._checker.run.inputs import Inputs
from ygodoc._faults import UsageError
from ygoengine.carddata import CardData

SCRIPT = b"function c1.initial_effect(c) end\n" * 5
ROWS = database_bytes([Card(CardData(1), "Moth")])
MEMBERS = [("script/c1.lua", SCRIPT), ("a.cdb", ROWS)]
# Where these are in a file's entry in the zip's directory.
FLAGS, METHOD, SUM, PACKED_SIZE, SIZE = 8, 10, 16, 20, 24


def zipped(members=MEMBERS, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as pack, warnings.catch_warnings(action="ignore"):
        for name, content in members:
            pack.writestr(zipfile.ZipInfo(name), content, method)
    return bytearray(file.getvalue())


def with_field(offset, value):
    content = zipped()
    struct.pack_into("<H", content, content.index(b"PK\1\2") + offset, value)
    return content


@pytest.fixture(params=["runner", "checker"])
def unpack(request, tmp_path):
    """Gives the contents of the files that were taken."""
    numbers = count()

    def unpack(content):
        path = tmp_path / f"{next(numbers)}.ypk"
        path.write_bytes(content)
        if request.param == "runner":
            [scripts], databases = with_packs_opened([path], [])
            return [file.read_bytes() for file in (*scripts.iterdir(), *databases)]
        inputs = Inputs(tmp_path)
        inputs.add(path)
        return [file.path.read_bytes() for file in (*inputs.scripts, *inputs.databases)]

    return unpack


FAULTS = {
    "compressed with LZMA": zipped(method=zipfile.ZIP_LZMA),
    "compressed with BZip2": zipped(method=zipfile.ZIP_BZIP2),
    "compressed with Deflate64": with_field(METHOD, 9),
    "compressed with method 77": with_field(METHOD, 77),
    "is encrypted.*no password": with_field(FLAGS, 1),
    "c1.lua' is damaged: Bad CRC": with_field(SUM, 0),
    "is damaged: Bad CRC": with_field(SIZE, 0),
    "is damaged: it is not of the size": with_field(SIZE, 5000),
    "is damaged": with_field(PACKED_SIZE, 5),
    "two different files": zipped([*MEMBERS, ("script/c1.lua", b"")]),
    "two different files called": zipped([*MEMBERS, ("A.CDB", b"")]),
    "not a zip file": zipped()[:-30],
}


@pytest.mark.parametrize("message", FAULTS)
def test_a_fault_is_named(unpack, message):
    with pytest.raises(UsageError, match=message):
        unpack(FAULTS[message])


def test_a_file_that_is_there_twice_is_taken_once(unpack):
    assert unpack(zipped(MEMBERS * 2)) == [SCRIPT, ROWS]


def test_a_mutated_pack_never_gives_a_changed_file(unpack):
    random, sound, refused = Random(1), zipped(), 0
    for _ in range(300):
        content = sound.copy()
        for index in random.sample(range(len(sound)), random.randint(1, 3)):
            content[index] = random.choice([0, 255, random.randrange(256)])
        try:
            assert set(unpack(content)) <= {SCRIPT, ROWS}
        except UsageError:
            refused += 1
    assert 0 < refused < 300
