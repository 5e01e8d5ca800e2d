import json
import zipfile
from pathlib import Path

import pytest

from ygodoc._bundled import DOCS
from ygodoc._project.scaffold import create_project
from ygoengine.helpers import read_helper


@pytest.fixture
def drift(cli, tmp_path, monkeypatch, bundled_definition):
    """Compares a folder that has ygodoc's own version of each named script, with some Lua added."""
    monkeypatch.chdir(tmp_path)
    constants = bundled_definition.engine_api().constants

    def drift(*options, **added):
        for name, code in added.items():
            own = b"" if name == "special" else read_helper(f"{name}.lua", constants)
            Path(f"{name}.lua").write_bytes(own + code.encode("latin-1"))
        return cli("drift", "--scripts", ".", *options)

    return drift


def test_the_manuals_list(drift):
    result = drift(
        constant="LOCATION_SKILL=1<<10 RACE_ALL=RACE_ALL*2+1",
        utility="aux.Greet=aux.TRUE aux.Stringid=nil",
    )
    manual = (DOCS / "manual/drift.md").read_text(encoding="utf-8")
    # ygodoc's own library leaves out the internal helpers, so here they are missing too.
    assert set(manual.partition("```text\n")[2].splitlines()[:4]) <= set(result.stdout.splitlines())
    assert result.exit_code == 1


def test_only_what_was_given_is_compared(drift):
    result = drift(constant="")
    assert (result.exit_code, result.stdout) == (0, "No drift in constant.lua\n")


def test_kinds_of_difference(drift):
    code = """--\x81\x40\r
        Debug.Message("hello") Pack={size=3,Go=print} LIST={a=1} c100={f=print} Card.IsShiny=print
        Duel.Draw=5 LOCATION_HAND="hand" LOCATION_DECK=2^0 RACE_CYBERS=1 aux.PendulumChecklist=0 type=nil
    """
    report = json.loads(drift("--format", "json", special=code).stdout)
    assert report["compared"] == ["special.lua"]
    assert [(d["change"], d["kind"], d["name"], d["actual"]) for d in report["differences"]] == [
        ("added", "function", "Card.IsShiny", "function"),
        ("added", "variable", "LIST", "table"),
        ("added", "function", "Pack.Go", "function"),
        ("added", "variable", "Pack.size", 3),
        ("changed", "function", "Duel.Draw", 5),
        ("changed", "constant", "LOCATION_HAND", "string"),
        ("changed", "variable", "RACE_CYBERS", 1),
    ]


def test_ignore(drift):
    assert drift("--ignore", "RUSH_*", constant="RUSH_A=1 X=3").stdout.splitlines()[:-1] == [
        "added    constant X (constant.lua): 3"
    ]
    assert drift("--ignore", "RUSH_*", "--ignore", "X", constant="RUSH_A=1 RUSH_B=2 X=3").exit_code == 0


def test_a_projects_entry_with_no_lua_is_missing(cli, drift, add_helpers):
    create_project(Path(), "Pack")
    add_helpers(Path())
    Path("script/special.lua").write_bytes(b"Pack={}")
    assert cli("drift").stdout.splitlines()[0] == "missing  function Pack.IsBehind (special.lua)"


@pytest.mark.parametrize(
    ("scripts", "message"),
    [
        ({}, "nothing to compare"),
        ({"special": "\nx=="}, ":2:"),
        ({"special": "Duel.Unheard()"}, "give that with --core"),
        ({"special": "\xef\xbb\xbfx=1"}, "byte-order mark"),
        ({"special": "while true do end"}, "special.lua did not load"),
    ],
)
def test_what_cannot_be_compared(drift, scripts, message):
    result = drift("--timeout", "2", **scripts)
    assert result.exit_code == 2
    assert message in result.output


def test_a_script_that_does_not_load_is_named_by_its_place_in_the_pack(cli, drift):
    with zipfile.ZipFile("mine.ypk", "w") as pack:
        pack.writestr("script/special.lua", "x==")
    assert (
        f"{Path('mine.ypk/script/special.lua')} did not load" in cli("drift", "--scripts", "mine.ypk").output
    )


def test_the_reference_versions_have_no_drift(cli, drift, core_library, upstream_scripts):
    result = cli("drift", "--scripts", upstream_scripts, "--core", core_library)
    assert result.stdout == "No drift in core, constant.lua, utility.lua, procedure.lua\n"


def test_a_core_that_lacks_a_function(cli, drift, core_library, add_helpers):
    create_project(Path(), "Fork")
    add_helpers(Path())
    Path("apidef/fork.yaml").write_bytes(b"format: 1\nfunctions: [{name: Duel.Rush, summary: New.}]")
    assert cli("drift", "--core", core_library).stdout.splitlines()[0] == "missing  function Duel.Rush (core)"


def test_changed_parameter_lists(drift):
    code = """
        function Auxiliary.Stringid(code,id,more) end
        function aux.GetValueType() end
        function Duel.Draw(count,player,reason) end
        function Duel.Recover(who,amount,why,step) end
        function Duel.Damage(player,...) end
        local function later() aux.TRUE=function(a,b,c) end end
    """
    report = json.loads(drift("--format", "json", special=code).stdout)
    assert {d["name"]: d["actual"] for d in report["differences"]} == {
        "Duel.Draw": "(count,player,reason)",
        "aux.GetValueType": "()",
        "aux.Stringid": "(code,id,more)",
    }
    line = "Duel.Draw (special.lua): (count,player,reason), but the definition has (player,count,reason)"
    assert line in drift().stdout
