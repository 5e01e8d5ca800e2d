"""The callbacks of an effect code, as rows of parameters and as text."""

import json

import pytest

from ygodoc._definition import check_references, load_definition
from ygodoc._faults import FaultyFileError
from ygodoc._reference.api_json import api_json

CODE = """\
format: 1
family: reasons
constants:
  - name: EFFECT_GLOW
    value: 900
    summary: It glows.
    effect:
      types: []
      cost: A cost, in words.
      calls:
        - callback: value
          description: For cards.
          params:
            - {name: e, type: Effect, description: This effect.}
            - use: sides
          returns:
            - {name: glows, type: boolean, description: true to glow.}
        - callback: value
          params:
            - {name: tp, type: player, description: Who <glows>.}
"""


def test_shared_runs_are_filled_in_from_any_file(folder, write):
    write(CODE, "a.yaml")
    definition = load_definition([folder])
    glow = definition.constants["EFFECT_GLOW"]
    assert [call.parameter_list for call in glow.effect.calls_of("value")] == ["(e,s,o)", "(tp)"]
    assert glow in definition.families["reasons"].constants
    assert list(glow.effect.own_words()) == ["A cost, in words.", "For cards.", "true to glow."]


def test_api_json_gives_each_callback_as_text_too(folder, write):
    write(CODE)
    effect = json.loads(api_json(load_definition([folder])))["constants"][-1]["effect"]
    assert [parameter["name"] for parameter in effect.pop("calls")[0]["params"]] == ["e", "s", "o"]
    assert effect == {
        "types": [],
        "affects": "cards",
        "condition": None,
        "cost": "A cost, in words.",
        "target": None,
        "value": "`(e,s,o)`. For cards. `e`: This effect. `s`: Own side. `o`: Other side. "
        "Returns `glows`: true to glow. `(tp)`. `tp`: Who <glows>.",
        "operation": None,
    }


def test_a_later_folder_replaces_the_whole_effect(folder, write, tmp_path):
    write(CODE)
    write(CODE.partition("    effect:")[0], into=tmp_path / "mine")
    assert load_definition([folder, tmp_path / "mine"]).constants["EFFECT_GLOW"].effect is None


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("cost: A", "value: A", 11, "`value` is also given as text"),
        ("callback: value", "callback: valeu", 11, "value"),
        ("use: sides", "use: side", 15, "Unknown shared run `side`"),
        ("type: boolean", "type: bool", 17, "Unknown type `bool`"),
        ("name: e,", "name: s,", 13, "two parameters named `s`"),
    ],
)
def test_a_faulty_call_is_refused_at_its_line(folder, write, old, new, line, words):
    write(CODE.replace(old, new, 1))
    with pytest.raises(FaultyFileError) as error:
        load_definition([folder])
    (fault,) = error.value.faults
    assert fault.line == line
    assert words in fault.message


@pytest.mark.parametrize(("text", "line"), [("in words", 9), ("For cards", 12), ("to glow", 17)])
def test_a_dead_reference_is_reported_once(folder, write, text, line):
    write(CODE.replace(text, "See `REASON_GLOW`"))
    assert [fault.line for fault in check_references(load_definition([folder]))] == [line]
