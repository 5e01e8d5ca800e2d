import pytest

from ygodoc._bundled import APIDEF
from ygodoc._definition import load_definition
from ygodoc._faults import FaultyFileError
from ygodoc._site.content.upstream import differences_from_upstream

UPSTREAM = """\
format: 1
functions:
  - name: Duel.Draw
    summary: Draws.
    description: From the top.
    params:
      - use: sides
      - {name: reason, type: integer, default: 0x40, description: Why.}
    returns: [{name: drawn, type: integer, description: How many.}]
    examples:
      - title: One.
        duel: |
          >>> 1
          1
  - {name: Duel.Count, summary: Counts., params: [{use: sides}]}
family: reasons
constants:
  - name: EVENT_DRAW
    value: 0x10
    summary: Drew.
    event: {heard_by: [field], eg: Cards., ep: Who., ev: Count., re: Effect., r: Why., rp: By whom.}
"""


@pytest.fixture
def fork(write, folder, tmp_path):
    """The small definition with a folder for each text, which follows `format: 1`."""
    write(UPSTREAM)

    def fork(*texts):
        paths = [write(f"format: 1\n{t}", "fork.yaml", tmp_path / f"fork{i}") for i, t in enumerate(texts)]
        return load_definition([folder, *(path.parent for path in paths)])

    return fork


def differences(definition, name):
    return differences_from_upstream(definition, definition.find(name))


def test_one_parameter_changes_and_the_rest_is_kept(fork):
    definition = fork("changes: [{name: Duel.Draw, params: [{name: o, default: 1}]}]")
    draw, upstream = definition.functions["Duel.Draw"], definition.upstream.functions["Duel.Draw"]
    assert (draw.description, draw.examples, draw.returns) == (
        "From the top.",
        upstream.examples,
        upstream.returns,
    )
    assert [(p.name, p.default_code, p.description) for p in draw.params] == [
        ("s", None, "Own side."),
        ("o", "1", "Other side."),
        ("reason", "0x40", "Why."),
    ]
    assert differences(definition, "Duel.Draw") == [
        "The default of `o` is `1`, and upstream none.",
        "The number of arguments that it needs is 1, and upstream 2.",
    ]
    assert definition.engine_api().signatures[0].parameters[1].default == 1
    assert differences(definition, "Duel.Count") == []


def test_rows_are_added_renamed_and_removed(fork):
    rows = "{name: s, rename: own}, {name: o, remove: true}, {name: x, type: Card, description: New.}"
    definition = fork(f"changes: [{{name: Duel.Draw, params: [{rows}, {{name: reason, optional: false}}]}}]")
    assert differences(definition, "Duel.Draw") == [
        "It takes `(own, reason, x)`, and upstream `(s, o, reason)`.",
        "The default of `reason` is none, and upstream `0x40`.",
        "The number of arguments that it needs is 3, and upstream 2.",
    ]


def test_a_constant_changes_key_by_key(fork):
    definition = fork(
        "changes: [{name: EVENT_DRAW, event: {ev: Always 0.}}, {name: REASON_EFFECT, value: 0x80}]",
        "changes: [{name: EVENT_DRAW, summary: Later.}, {name: player, summary: A duelist.}]",
    )
    draw = definition.constants["EVENT_DRAW"]
    assert (draw.value_code, draw.event.ev, draw.event.eg, draw.summary) == (
        "0x10",
        "Always 0.",
        "Cards.",
        "Later.",
    )
    assert differences(definition, "REASON_EFFECT") == ["Its value is `0x80`, and upstream `0x40`."]
    assert differences(definition, "player") == ["The summary differs."]


def test_a_whole_entry_still_replaces_everything(fork):
    definition = fork(
        "changes: [{name: Duel.Draw, mistake: None.}]", "functions: [{name: Duel.Draw, summary: Draws.}]"
    )
    draw = definition.functions["Duel.Draw"]
    assert (draw.description, draw.mistake, draw.params, draw.examples) == (None, None, (), ())
    assert "It takes `()`, and upstream `(s, o, reason)`." in differences(definition, "Duel.Draw")


@pytest.mark.parametrize(
    ("change", "line", "message"),
    [
        ("name: Duel.Drew", 3, "There is no entry `Duel.Drew` to change. Did you mean"),
        ("name: Duel.Draw\n    sumary: x", 4, "Unknown key `sumary`. Did you mean"),
        (
            "name: Duel.Draw\n    params:\n      - {name: reasn, default: 1}",
            5,
            "has no `reasn` under `params`",
        ),
        ("name: Duel.Draw\n    params:\n      - {use: sides}", 5, "needs the `name`"),
        ("name: Duel.Draw\n    params:\n      - {name: o, type: Crad}", 5, "Crad"),
        ("name: Duel.Draw\n    params: 3", 4, "must be a list"),
        ("name: REASON_EFFECT\n    value: many", 4, "whole number"),
        ("name: Duel.Draw\n  - name: Duel.Draw", 4, "already defined"),
    ],
)
def test_a_faulty_change_names_its_line(fork, change, line, message):
    with pytest.raises(FaultyFileError) as raised:
        fork(f"changes:\n  - {change}\n")
    [fault] = raised.value.faults
    assert (fault.path.name, fault.line) == ("fork.yaml", line)
    assert message in fault.message


def test_a_forks_own_names_are_filed_by_name_and_are_not_edopros(write, tmp_path):
    text = """\
        format: 1
        functions:
          - {name: aux.Greet, source: project, summary: Greets.}
          - {name: Card.IsMonster, source: project, summary: Whether it is a monster.}
    """
    write(text, "helpers.yaml", tmp_path / "fork")
    definition = load_definition([APIDEF, tmp_path / "fork"])
    filed = {f.name: topic.namespace for topic in definition.topics for f in topic.functions}
    assert (filed["aux.Greet"], filed["Card.IsMonster"]) == ("aux", "Card")
    assert definition.upstream.foreign.keys() - definition.foreign.keys() == {"Card.IsMonster"}
