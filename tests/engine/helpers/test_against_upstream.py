"""Our utility.lua and upstream's do the same, side by side on the real core."""

import os
from pathlib import Path

import pytest

from ygodoc._backends.core import RealCore
from ygodoc._bundled import APIDEF
from ygodoc._definition import load_definition
from ygoengine.carddata import CardData
from ygoengine.constants import TYPE_EFFECT, TYPE_MONSTER, TYPE_NORMAL
from ygoengine.helpers import read_helper
from ygoengine.interface import HELPER_SCRIPTS, Environment

CORE = os.environ.get("YGODOC_CORE", "")
UPSTREAM = os.environ.get("YGODOC_UPSTREAM_SCRIPTS", "")
pytestmark = pytest.mark.skipif(not (CORE and UPSTREAM), reason="needs the real core and upstream's scripts")


@pytest.fixture(scope="module")
def constants():
    return load_definition([APIDEF]).engine_api().constants


def messages(chunks, read_card, constants, *, ours):
    """What the chunks print and the errors that they cause, with the scripts in `ours` from our library."""
    printed, errors = [], []

    def read_script(name):
        path = Path(UPSTREAM, name)
        if name in ours:
            return read_helper(name, constants)
        return path.read_bytes() if path.is_file() else None

    environment = Environment(read_card, read_script, printed.append, lambda error, _: errors.append(error))
    duel = RealCore(Path(CORE)).create(environment)
    try:
        for chunk in chunks:
            duel.run_script("trace.lua", chunk)
    finally:
        duel.close()
    return printed, errors


def trace(name):
    return Path(__file__).with_name(name).read_bytes()


def test_subgroups_ask_the_same_questions_and_give_the_same_answers(constants):
    def read_card(code):
        return CardData(code, type=TYPE_MONSTER | TYPE_NORMAL, level=1 + code % 5, attribute=1 << code % 3)

    chunks = [trace("subgroup_trace.lua")]
    expected, _ = messages(chunks, read_card, constants, ours=())
    assert b"check true" in expected
    assert b"check false" in expected
    assert messages(chunks, read_card, constants, ours=HELPER_SCRIPTS) == (expected, [])


def test_every_upstream_script_loads_and_registers_the_same_effects(constants):
    def read_card(code):
        return CardData(code, type=TYPE_MONSTER | TYPE_EFFECT, level=4)

    codes = sorted(int(path.stem[1:]) for path in Path(UPSTREAM).glob("c[0-9]*.lua"))
    assert codes
    for start in range(0, len(codes), 200):
        additions = [
            b"Debug.AddCard(%d,0,0,LOCATION_DECK,0,POS_FACEDOWN)" % code
            for code in codes[start : start + 200]
        ]
        chunks = [trace("effect_trace.lua"), *additions]
        expected, _ = messages(chunks, read_card, constants, ours=())
        assert expected
        printed, errors = messages(chunks, read_card, constants, ours={"utility.lua"})
        assert errors == []
        assert printed == expected
        assert messages(additions, read_card, constants, ours=HELPER_SCRIPTS) == ([], [])
