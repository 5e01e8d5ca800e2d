"""`ygodoc check`: its formats, its exit status, and the sessions in its manual."""

import doctest
import json
import re
import shlex

import pytest
from click.testing import CliRunner

from ygodoc import _bundled
from ygodoc._cli import main

SCRIPT = """\
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetCategory(CATEGORY_DESTORY)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	c:RegisterEffect(e1)
end
function s.filter(c)
	--dark monsters
	return c:IsRace(ATTRIBUTE_DARK)
end
"""
MANUAL = (_bundled.DOCS / "manual" / "check.md").read_text(encoding="utf-8")
SESSIONS = re.findall(r"^\$ ygodoc (.*)\n((?:(?!\$ |```).*\n)*)", MANUAL, re.MULTILINE)


@pytest.fixture(autouse=True)
def script(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    path = tmp_path / "script" / "c1001.lua"
    path.parent.mkdir()
    path.write_text(SCRIPT, encoding="utf-8")
    return path


def run(command):
    return CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)


@pytest.mark.parametrize(("command", "shown"), SESSIONS, ids=[command for command, _ in SESSIONS])
def test_the_manual_shows_what_is_printed(command, shown):
    result = run(command)
    assert doctest.OutputChecker().check_output(shown, result.stdout, doctest.ELLIPSIS), result.stdout
    assert result.exit_code == 1


def test_warnings_fail_only_when_strict(script):
    script.write_text(SCRIPT.replace("DESTORY", "DESTROY"), encoding="utf-8")
    assert (run("check").exit_code, run("check --strict").exit_code) == (0, 1)


def test_sarif_names_the_rule_and_the_place(script):
    script.parent.rename("my cards")
    (log,) = json.loads(run("check --format sarif").stdout)["runs"]
    result = log["results"][0]
    assert result["ruleId"] in [rule["id"] for rule in log["tool"]["driver"]["rules"]]
    assert result["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "my%20cards/c1001.lua"},
        "region": {"startLine": 4, "startColumn": 17},
    }


def test_a_path_cannot_break_an_annotation(script):
    script.parent.rename("a,b%")
    assert "file=a%2Cb%25/c1001.lua," in run("check --format github").stdout


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("nowhere.lua", "no such file"),
        ("script --scripts nowhere", "no such folder"),
        ("script --cdb script/c1001.lua", "card database"),
    ],
)
def test_what_cannot_be_used_is_named(arguments, said):
    result = run(f"check {arguments}")
    assert (result.exit_code, said in result.output) == (2, True)
