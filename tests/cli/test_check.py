"""`ygodoc check`: its formats, its exit status, and the sessions in its manual."""

import doctest
import json
import os
import re
import shlex
import sqlite3
import subprocess
import sys
from contextlib import closing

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
    monkeypatch.delenv("GITHUB_WORKSPACE", raising=False)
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
        "region": {"startLine": 4, "startColumn": 17, "endLine": 4, "endColumn": 33},
    }


def test_sarif_describes_each_rule():
    (log,) = json.loads(run("check --format sarif").stdout)["runs"]
    for rule in log["tool"]["driver"]["rules"]:
        assert rule["fullDescription"]["text"].startswith(rule["shortDescription"]["text"] + " ")


def test_a_sarif_fingerprint_lasts_until_its_line_changes(script):
    def fingerprints(text, path="script"):
        script.write_text(text, encoding="utf-8")
        (log,) = json.loads(run(f"check '{path}' --format sarif").stdout)["runs"]
        return [result["partialFingerprints"]["ygodocFinding/v1"] for result in log["results"]]

    text = SCRIPT + SCRIPT[SCRIPT.index("function s.filter") :]
    before = fingerprints(text)
    assert len(set(before)) == len(before) == 4
    assert fingerprints("--new\n\n" + text.replace("\t", "  "), script) == before
    after = fingerprints(text.replace("DESTORY", "DESTRY"))
    assert (after[0] == before[0], after[1:] == before[1:]) == (False, True)


@pytest.mark.parametrize("path", ["", "c1001.lua", "../script", "'{}'"])
def test_annotations_start_at_the_workspace(script, monkeypatch, tmp_path, path):
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    monkeypatch.chdir(script.parent)
    assert run(f"check {path.format(script)} --format github").stdout.startswith(
        "::error file=script/c1001.lua,"
    )


def test_an_annotation_over_two_lines_has_no_end_column(script):
    script.write_text(SCRIPT.replace("e1:SetCategory(CATEGORY_DESTORY)", "Duel.Draw(\n0)"), encoding="utf-8")
    assert ",line=4,col=2,endLine=5,title=too-few-arguments::" in run("check --format github").stdout


@pytest.mark.parametrize(("option", "seconds"), [("", "1.5"), ("--timeout 2", "1")])
def test_the_time_limit_is_the_option_or_else_the_setting(script, tmp_path, option, seconds):
    (tmp_path / "ygodoc.yaml").write_text("format: 1\ntimeout: 3\n", encoding="utf-8")
    cards = "format: 1\ncards: [{code: 1001, name: Model, type: [MONSTER, EFFECT], level: 1}]"
    script.with_name("cards.yaml").write_text(cards, encoding="utf-8")
    script.write_text("function c1001.initial_effect(c)\n  while true do end\nend", encoding="utf-8")
    result = run(f"check -j1 {option}")
    assert (result.exit_code, f"still running after {seconds} s" in result.stdout) == (1, True), result.output


def test_a_run_that_checks_no_script_does_not_pass(script):
    script.unlink()
    result = run("check script")
    assert (result.exit_code, "No .lua scripts were found" in result.output) == (2, True)
    with closing(sqlite3.connect("other.cdb")) as connection, connection:
        connection.execute("CREATE TABLE datas(id,alias,setcode,type,atk,def,level,race,attribute)")
        connection.execute(f"CREATE TABLE texts(id,name,desc,{','.join(f'str{n}' for n in range(1, 17))})")
        connection.execute("INSERT INTO datas(id,type) VALUES(1001,2),(1002,2)")
        connection.execute("INSERT INTO texts(id) VALUES(1001),(1002)")
    result = run("check script --cdb other.cdb")
    assert (result.exit_code, "Checked 0 scripts: 0 errors, 2 warnings" in result.output) == (2, True)


def test_links_that_are_not_followed_are_named(script, tmp_path):
    try:
        script.with_name("c1002.lua").symlink_to("gone.lua")
        script.with_name("more").symlink_to(tmp_path, target_is_directory=True)
    except OSError:
        pytest.skip("This account may not make links.")
    said = run("check script").output
    assert "script/c1002.lua: this link was not followed. It leads to no file." in said
    assert "script/more: this link was not followed. Name it" in said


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


def test_another_language_changes_only_the_messages_and_the_pages():
    english, chinese = (
        json.loads(run(f"check --format json --language {each}").stdout) for each in ("en", "zh-cn")
    )
    assert english == json.loads(run("check --format json").stdout)
    assert [each.pop("page") for each in chinese] == [f"zh_CN/{each.pop('page')}" for each in english]
    # A message that was edited since its translation is shown in English, but hardly all four at once.
    assert [each.pop("message") for each in chinese] != [each.pop("message") for each in english]
    assert chinese == english != []


def test_a_language_that_the_checker_lacks_is_refused():
    result = run("check --language ja")
    assert (result.exit_code, "into ja. Give one of: en, zh_CN." in result.output) == (2, True)


def test_a_project_may_bring_a_language(tmp_path):
    (tmp_path / "ygodoc.yaml").write_text("format: 1\n", encoding="utf-8")
    english = json.loads(run("check --format sarif").stdout)["runs"][0]["tool"]["driver"]["rules"][0]
    catalogue = tmp_path / "docs/locales/de/LC_MESSAGES/_tool/checker.po"
    catalogue.parent.mkdir(parents=True)
    meaning = english["shortDescription"]["text"]
    catalogue.write_text(f"msgid {json.dumps(meaning)}\nmsgstr {json.dumps(f'Also: {meaning}')}\n", "utf-8")
    assert f"Also: {meaning}" in run("check --format sarif --language de").stdout


def test_chinese_goes_down_a_pipe_with_another_code_page():
    command = [sys.executable, "-m", "ygodoc", "check", "--language", "zh_CN"]
    done = subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert (done.returncode, done.stderr) == (1, b"")
    assert re.search("[\u4e00-\u9fff]", done.stdout.decode("utf-8"))


def test_an_english_run_does_not_import_babel():
    program = "import sys; sys.modules['babel'] = None; from ygodoc._cli import main; main(['check'])"
    done = subprocess.run([sys.executable, "-c", program], capture_output=True)
    assert (done.returncode, done.stderr, b"[unknown-constant]" in done.stdout) == (1, b"", True)
