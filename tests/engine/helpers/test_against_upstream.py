"""Our utility.lua and upstream's do the same, side by side on the real core."""

from contextlib import closing
from pathlib import Path

import pytest

from ygodoc._backends.core import RealCore
from ygoengine.carddata import CardData
from ygoengine.constants import TYPE_EFFECT, TYPE_MONSTER, TYPE_NORMAL
from ygoengine.helpers import read_helper
from ygoengine.interface import HELPER_SCRIPTS, Environment


@pytest.fixture
def messages(core_library, upstream_scripts, bundled_definition):
    constants = bundled_definition.engine_api().constants

    def messages(chunks, read_card, *, ours):
        """What the chunks print, and their errors. The scripts in `ours` come from our library."""
        printed, errors = [], []

        def read_script(name):
            if name in ours:
                return read_helper(name, constants)
            path = upstream_scripts / name
            return path.read_bytes() if path.is_file() else None

        environment = Environment(
            read_card, read_script, printed.append, lambda error, _: errors.append(error)
        )
        with closing(RealCore(core_library).create(environment)) as duel:
            for chunk in chunks:
                duel.run_script("trace.lua", chunk)
        return printed, errors

    return messages


def trace(name):
    return Path(__file__).with_name(name).read_bytes()


def test_subgroups_ask_the_same_questions_and_give_the_same_answers(messages):
    def read_card(code):
        return CardData(code, type=TYPE_MONSTER | TYPE_NORMAL, level=1 + code % 5, attribute=1 << code % 3)

    chunks = [trace("subgroup_trace.lua")]
    expected, _ = messages(chunks, read_card, ours=())
    assert b"check true" in expected
    assert b"check false" in expected
    assert messages(chunks, read_card, ours=HELPER_SCRIPTS) == (expected, [])


def test_every_upstream_script_loads_and_registers_the_same_effects(messages, upstream_scripts):
    def read_card(code):
        return CardData(code, type=TYPE_MONSTER | TYPE_EFFECT, level=4)

    codes = sorted(int(path.stem[1:]) for path in upstream_scripts.glob("c[0-9]*.lua"))
    assert codes
    for start in range(0, len(codes), 200):
        additions = [
            b"Debug.AddCard(%d,0,0,LOCATION_DECK,0,POS_FACEDOWN)" % code
            for code in codes[start : start + 200]
        ]
        chunks = [trace("effect_trace.lua"), *additions]
        expected, _ = messages(chunks, read_card, ours=())
        assert expected
        printed, errors = messages(chunks, read_card, ours={"utility.lua"})
        assert errors == []
        assert printed == expected
        assert messages(additions, read_card, ours=HELPER_SCRIPTS) == ([], [])
