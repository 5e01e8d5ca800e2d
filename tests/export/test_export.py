import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from lupa.lua54 import LuaRuntime

from ygodoc._bundled import APIDEF, DOCS, EXAMPLES
from ygodoc._definition import load_definition
from ygodoc._export.dataeditorx import functions_text
from ygodoc._export.luals import luals_files
from ygodoc._project.scaffold import create_project

AWKWARD = """
format: 1
functions:
  - name: Pack.Odd
    source: project
    summary: "●not a function(at all)"
    description: "One\\u2028two\\r@deprecated"
    params:
      - {name: end, type: integer, default: 3, description: "Two\\nlines."}
      - {name: "...", type: any, description: More.}
"""
# Each line that ends in a comment must get that warning, and no other line any.
SCRIPT = """\
local s,id=GetID()
function s.initial_effect(c)
	c:GetAtack() --undefined-field
	local e1=Effect.CreateEffect(c)
	e1:SetTarget(function(e,tp) return e:GetHandlr() end) --undefined-field
	local g=Duel.GetMatchingGroup(function(x) return x:IsFaceUp() end,0,LOCATION_HAND,0,nil) --undefined-field
	local both=g+c
	both:Frist() --undefined-field
	Duel.Draw(0) --missing-parameter
	Duel.Destroy(e1,REASON_EFFECT+REASON_COST) --param-type-mismatch
	Duel.Destroy(c,REASON_EFECT) --undefined-global
	c:IsRace(RACE_CYBERS) --deprecated
	aux.FCheckAdditional=nil
	print(Pack.IsBehind(#g),Auxiliary.Stringid(id,0),aux.xyz_number[id],NULL_VALUE)
end
---@type ygo.operation
function s.operation(e,tp)
	e:GetHandlr() --undefined-field
end
"""


@pytest.fixture(scope="module")
def definition(tmp_path_factory):
    folder = tmp_path_factory.mktemp("apidef")
    (folder / "awkward.yaml").write_text(AWKWARD, encoding="utf-8")
    return load_definition([APIDEF, folder])


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch, add_helpers):
    create_project(tmp_path, "Pack")
    add_helpers(tmp_path)
    monkeypatch.chdir(tmp_path)


def test_the_annotations_are_lua_that_defines_every_name(definition):
    lua, files = LuaRuntime(), luals_files(definition)
    for text in files.values():
        assert len(text.encode()) < 500_000
        lua.execute(text)
    assert [name for name in definition.functions if lua.eval(f"type({name})") != "function"] == []
    assert {name: lua.eval(name) for name in definition.constants} == definition.engine_api().constants
    assert "---\\@deprecated\n---@param end_? integer # Two lines. Default: 3.\n" in files["other.lua"]


def test_dataeditorx_finds_every_function_and_nothing_else(definition):
    lines = functions_text(definition).split("\r\n")
    names = [line[line.index(" ") + 1 : line.index("(")] for line in lines if line.startswith("●")]
    assert sorted(names) == sorted(definition.functions)
    assert "●void Pack.Odd([integer end=3], any ...)" in lines
    assert "●integer Duel.Draw(player player, integer count, reason reason)" in lines


def test_a_project_exports_its_own_entries_and_may_do_so_again(cli):
    assert [cli("export").exit_code, cli("export").exit_code] == [0, 0]
    api = json.loads(Path("exports/api.json").read_bytes())
    assert (api["format"], api["functions"][-1]["name"]) == (1, "Pack.IsBehind")
    assert "aux.xyz_number" in [variable["name"] for variable in api["variables"]]
    assert sorted(path.name for path in Path("exports").iterdir()) == ["_functions.txt", "api.json", "luals"]


def test_someone_elses_file_is_not_replaced(cli):
    Path("docs/_functions.txt").write_bytes(b"years of notes")
    result = cli("export", "-o", "docs")
    assert (result.exit_code, Path("docs/_functions.txt").read_bytes()) == (2, b"years of notes")
    assert not Path("docs/luals").exists()


def test_a_file_is_no_folder(cli):
    result = cli("export", "json", "-o", "cards.yaml")
    assert result.exit_code == 2
    assert "Choose a folder with -o" in result.output


def test_the_manual_shows_the_settings_that_init_writes():
    [shown] = re.findall(r"```json\n(.*?)```", (DOCS / "manual/export.md").read_text(encoding="utf-8"), re.S)
    assert shown == Path(".luarc.json").read_text(encoding="utf-8")


@pytest.mark.skipif(not shutil.which("lua-language-server"), reason="lua-language-server is not installed")
def test_the_language_server_finds_the_mistakes_and_passes_the_stock_cards(cli, tmp_path_factory):
    cli("export", "luals")
    shutil.copytree(EXAMPLES / "cards" / "stock", "stock")
    Path("wrong.lua").write_text(SCRIPT, encoding="utf-8")
    log = tmp_path_factory.mktemp("log")
    options = [
        f"--check={Path.cwd()}",
        "--check_format=json",
        f"--logpath={log}",
        f"--metapath={log / 'meta'}",
    ]
    subprocess.run(["lua-language-server", *options], capture_output=True, check=False)
    found = {
        (uri.rpartition("/")[2], each["range"]["start"]["line"], each["code"])
        for uri, warnings in json.loads((log / "check.json").read_bytes()).items()
        for each in warnings
    }
    marks = [line.partition(" --")[2] for line in SCRIPT.splitlines()]
    assert found == {("wrong.lua", number, mark) for number, mark in enumerate(marks) if mark}
