"""The project's own definition is sound, complete, and true to the reference versions."""

import csv
import json
import os
import re
from collections import Counter
from pathlib import Path

import jsonschema
import pytest

from ygodoc._bundled import APIDEF, DOCS
from ygodoc._definition import canonical_name, check_references, definition_files, load_definition
from ygodoc._definition.files import schema_text
from ygodoc._yaml import read_yaml
from ygoengine import constants

EFFECT_CODE = re.compile(r"EFFECT_(?!TYPE_|FLAG2?_(?!EFFECT$)|COUNT_CODE_)")
# The table has 0 for these, but the core does count their arguments: in a shared routine, or by a variable.
CHECKED_INDIRECTLY = re.compile(
    r"Duel\.(Check|Select)ReleaseGroup(Ex)?"
    r"|Effect\.(Get(FieldID|Description|Code|Type|Category|Range)|IsHas(Type|Category|Range))"
)


@pytest.fixture
def definition(bundled_definition):
    return bundled_definition


def reference_rows(name):
    if "YGODOC_SHARED" not in os.environ:
        pytest.skip("YGODOC_SHARED is not set")
    with Path(os.environ["YGODOC_SHARED"], "data", name).open(encoding="utf-8", newline="") as file:
        return {canonical_name(row["name"]): row for row in csv.DictReader(file, delimiter="\t")}


def test_no_reference_is_dead(definition):
    assert [str(fault) for fault in check_references(definition)] == []


def test_the_schema_is_current():
    stored = json.loads((APIDEF / "schema.json").read_text(encoding="utf-8"))
    assert stored == json.loads(schema_text()), "Run: python -m ygodoc._definition --write-schema"


def test_the_schema_accepts_the_files_and_refuses_a_stray_key():
    validator = jsonschema.Draft202012Validator(json.loads(schema_text()))
    one_per_folder = {path.parent: path for path in definition_files(APIDEF)}
    for path in one_per_folder.values():
        validator.validate(read_yaml(path))
    assert not validator.is_valid({"format": 1, "functions": [{"name": "F", "summary": "S.", "stray": 1}]})


def test_the_engine_has_the_same_constants(definition):
    in_engine = {name: value for name, value in vars(constants).items() if name.isupper()}
    assert in_engine == definition.engine_api().constants


def test_every_constant_has_a_summary_of_its_own(definition):
    uses = Counter(constant.summary for constant in definition.constants.values())
    repeated = [summary for summary, count in uses.items() if count > 1]
    assert "" not in uses
    assert [summary for summary in repeated if not summary.startswith(("Obsolete.", "Reserved."))] == []


def test_every_event_and_effect_code_has_its_details(definition):
    for name, constant in definition.constants.items():
        assert (constant.event is not None) == name.startswith("EVENT_"), name
        assert (constant.effect is not None) == bool(EFFECT_CODE.match(name)), name


def test_constants_match_the_reference(definition):
    expected = {name: int(row["value"]) for name, row in reference_rows("constants.tsv").items()}
    assert definition.engine_api().constants == expected


def test_functions_match_the_reference(definition):
    rows = reference_rows("functions.tsv")
    sources = {name: row["defined_in"].removesuffix(".lua") for name, row in rows.items()}
    assert {name: function.source for name, function in definition.functions.items()} == sources
    for signature in definition.engine_api().signatures:
        row = rows[signature.name]
        assert signature.needs_permission == (row["action"] == "yes"), signature.name
        if not CHECKED_INDIRECTLY.fullmatch(signature.name):
            assert signature.min_args == int(row["min_args"]), signature.name


def test_the_manuals_samples_extend_the_definition(tmp_path):
    manual = (DOCS / "manual" / "definition.md").read_text(encoding="utf-8")
    for number, sample in enumerate(re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)):
        (tmp_path / f"{number}.yaml").write_text(sample, encoding="utf-8")
    extended = load_definition([APIDEF, tmp_path])
    assert [parameter.name for parameter in extended.functions["Pack.Count"].params] == ["player", "ex"]
    assert extended.families["pack"].constants[0].event.heard_by == ("field",)
    assert extended.constants["EFFECT_LANTERN_FUEL"].effect.calls[0].parameter_list == "(e,c)"
    assert [fault for fault in check_references(extended) if fault.path.parent == tmp_path] == []
