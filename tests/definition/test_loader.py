import pickle

import pytest
from pydantic import ValidationError

from ygodoc._definition import check_references, examples_in, load_definition
from ygodoc._faults import FaultyFileError
from ygodoc._yaml import read_yaml
from ygoengine.signatures import Kind, Parameter, Result

FUNCTIONS = """\
format: 1
topic: Moving cards
functions:
  - name: Duel.Send
    summary: Sends cards.
    acts: true
    params:
      - {name: cards, type: Card|Group, description: The cards.}
      - use: sides
      - {name: reason, type: integer, default: REASON_EFFECT+REASON_DISCARD, description: Why.}
      - {name: zone, type: integer, default: 0xff, nullable: true, description: Where.}
      - {name: by, type: player, default_text: whoever acts, description: Who.}
      - {name: "...", type: any, description: More.}
    returns:
      - {name: count, type: integer, optional: true, description: How many.}
    examples:
      - title: It sends.
        core_skip: It crashes.
        duel: |
          >>> 1
          1
  - {name: Duel.Peek, summary: Peeks., acts: unchecked, min_args: 2}
  - {name: aux.Helper, source: utility, summary: Helps.}
"""


def entry(*lines):
    """A file whose one function starts on line 3, with the given lines from line 5."""
    return "format: 1\nfunctions:\n  - name: Duel.F\n    summary: S.\n" + "".join(f"    {x}\n" for x in lines)


def param(text):
    return entry("params:", f"  - {{name: p, description: D., {text}}}")


def test_shared_parameters_are_expanded_and_entries_know_their_place(folder, write):
    path = write(FUNCTIONS)
    send = load_definition([folder]).functions["Duel.Send"]
    assert [p.name for p in send.params] == ["cards", "s", "o", "reason", "zone", "by", "..."]
    assert (send.origin.path, send.origin.line) == (path, 4)
    assert send.params[1].origin.path.name == "base.yaml"
    assert send.params[4].default_code == "0xff"
    assert send.examples[0].origin.line == 20


def test_the_engine_gets_core_functions_with_their_checks(folder, write):
    write(FUNCTIONS)
    api = load_definition([folder]).engine_api()
    send, peek = api.signatures
    assert send.parameters[0] == Parameter("cards", (Kind.CARD, Kind.GROUP))
    assert send.parameters[3:] == (
        Parameter("reason", (Kind.INTEGER,), optional=True, default=0x4040),
        Parameter("zone", (Kind.INTEGER,), optional=True, nullable=True, default=255),
        Parameter("by", (Kind.INTEGER,), optional=True),
        Parameter("...", (Kind.ANY,), variadic=True),
    )
    assert send.results == (Result((Kind.INTEGER,), optional=True),)
    assert (send.min_args, send.needs_permission) == (3, True)
    assert (peek.min_args, peek.needs_permission) == (2, False)
    assert api.constants == {"REASON_EFFECT": 0x40, "REASON_DISCARD": 0x4000}


def test_a_later_folder_overrides_and_extends(folder, write, tmp_path):
    write(FUNCTIONS)
    mine = tmp_path / "mine"
    write(
        """\
        format: 1
        topic: My pack
        family: reasons
        constants: [{name: REASON_MINE, value: 1, summary: Mine.}]
        shared: {sides: [{name: both, type: integer, description: Both.}]}
        functions:
          - {name: Duel.Peek, summary: Peeks harder.}
          - {name: Pack.Draw, source: project, summary: Draws.}
        """,
        "pack.yaml",
        into=mine,
    )
    definition = load_definition([folder, mine])
    assert definition.functions["Duel.Peek"].summary == "Peeks harder."
    assert definition.functions["Duel.Send"].params[1].name == "both"
    assert definition.families["reasons"].constants[-1].name == "REASON_MINE"
    assert [(t.namespace, t.title, [f.name for f in t.functions]) for t in definition.topics] == [
        ("Duel", "Moving cards", ["Duel.Send", "Duel.Peek", "aux.Helper"]),
        ("Pack", "My pack", ["Pack.Draw"]),
    ]


def test_the_definition_is_frozen_and_can_be_pickled(folder, write):
    write(FUNCTIONS)
    definition = load_definition([folder])
    assert pickle.loads(pickle.dumps(definition)).functions == definition.functions
    assert definition.find("Auxiliary.Helper").name == "aux.Helper"
    with pytest.raises(ValidationError):
        definition.functions["Duel.Send"].summary = "Changed."


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("", 1, "start with `format: 1`"),
        ("# note\nformat: 2\n", 2, "upgrade ygodoc"),
        ('format: "1"\n', 1, "without quotes"),
        (entry("descripton: D."), 5, "Did you mean `description`?"),
        (entry("nullable: true"), 5, "does not belong here"),
        (entry("description: 5"), 5, "must be text"),
        (entry("related: Duel.G"), 5, "must be a list"),
        (entry("acts: maybe"), 5, "'unchecked'"),
        (entry("params:", "  - {name: p, type: Card, description: One, two.}"), 6, "a comma ends the text"),
        (entry("params:", "  - {name: p, type: Card}"), 6, "`description` is missing"),
        (entry("params:", "  - use: side"), 6, "Did you mean `sides`?"),
        (entry("params:", "  - use: sides", "  - use: sides"), 5, "two parameters named"),
        (entry("params:", "  - name: p", "    type: playr", "    description: D."), 7, "mean `player`?"),
        (entry("examples:", "  - title: T.", "    duel: '>>> 1'"), 7, "`duel: |`"),
        (param("type: Card|nil"), 6, "`nullable: true`"),
        (param("type: integer, default: REASON_EFECT"), 6, "Did you mean `REASON_EFFECT`?"),
        (param("type: boolean, default: 0"), 6, "not of type `boolean`"),
        (param("type: Card, default: nil"), 6, "`optional: true`"),
        (param("type: integer, default: 1, default_text: one"), 6, "not both"),
        (entry() + "  - {name: Duel.F, summary: Again.}\n", 5, "cards.yaml:3"),
        ("format: 1\nfunctions:\n  - {name: ../x, summary: S.}\n", 3, "cannot be used here"),
        ("format: 1\nshared:\n  loop:\n    - use: loop\n", 4, "uses itself"),
        ("format: 1\nconstants:\n  - {name: A_B, value: 1, summary: S.}\n", 2, "need a family"),
        ("format: 1\nfamily: reason\n", 2, "Did you mean `reasons`?"),
        ("format: 1\ntypes:\n  - {name: t, base: integer, summary: S., family: gone}\n", 3, "`families:`"),
    ],
    ids=lambda value: str(value)[-24:],
)
def test_a_fault_has_its_file_line_and_way_out(folder, write, text, line, words):
    path = write(text)
    with pytest.raises(FaultyFileError) as caught:
        load_definition([folder])
    fault = caught.value.faults[0]
    assert (fault.path, fault.line) == (path, line)
    assert words in fault.message


def test_a_fault_in_a_utf_16_file_has_its_exact_line(folder):
    (folder / "wide.yaml").write_text(entry("params:", "  - use: sides", "  - use: sides"), encoding="utf-16")
    with pytest.raises(FaultyFileError, match=r"wide\.yaml:5: "):
        load_definition([folder])


def test_the_faults_of_all_files_are_reported_together(folder, write, tmp_path):
    write("format: 3", "a.yaml")
    write(param("type: nothing"), "b.yaml")
    with pytest.raises(FaultyFileError) as caught:
        load_definition([folder, tmp_path / "typo"])
    assert [fault.path.name for fault in caught.value.faults] == ["a.yaml", "b.yaml", "typo"]


def test_dead_references_load_and_are_found_by_the_separate_check(folder, write):
    write(
        entry(
            "description: |",
            '  Fine: `Duel.F`, `EVENT_*`, `Card.IsCan*`, `c:GetCode()`, `"NO_NAME"` and Duel.Plain.',
            "  Dead: `Duel.F(c,REASON_EFECT)`.",
            "related: [player, Duel.Gone]",
        )
    )
    faults = check_references(load_definition([folder]))
    assert [fault.line for fault in faults] == [7, 8]
    assert "Did you mean `REASON_EFFECT`?" in faults[0].message
    assert "`Duel.Gone`" in faults[1].message


def test_only_notes_on_edopro_may_use_its_names(folder, write):
    write(entry("description: Not `Duel.Theirs`."))
    write(
        """\
        format: 1
        edopro:
          - {name: Duel.Theirs, kind: function, equivalent: Duel.F, note: "`Duel.Theirs` takes more."}
        """,
        "edopro.yaml",
    )
    definition = load_definition([folder])
    assert definition.foreign["Duel.Theirs"].equivalent == "Duel.F"
    assert [fault.path.name for fault in check_references(definition)] == ["cards.yaml"]


def test_examples_are_read_from_one_file_alone(write, tmp_path):
    path = write(FUNCTIONS, into=tmp_path / "alone")
    [example] = examples_in(read_yaml(path), path)
    assert (example.text, example.line, example.title) == (">>> 1\n1\n", 20, "It sends.")
    assert (example.owner, example.owner_is_function, example.core_skip) == ("Duel.Send", True, "It crashes.")


def test_other_yaml_has_no_examples(write):
    path = write("format: 1\ncards: []\n")
    assert examples_in(read_yaml(path), path) == []
