"""`project/` was made, and its marks were recorded, by the first release. Never edit it."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from ygodoc._cards.archive import database_bytes
from ygodoc._project.settings import find_project
from ygodoc._runner.files.collect import collect
from ygodoc._runner.files.confirmations import Confirmations
from ygodoc._runner.runner import Runner


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name("project"), tmp_path / "project"))


def run(**options):
    runner = Runner(jobs=1, **options).within(find_project())
    return runner.run(collect([Path()]).examples), Confirmations(Path("confirmed.txt"), runner.catalog)


def marked(results, confirmations):
    return {result.example.path.name for result in results if confirmations.version_for(result)}


def test_it_checks_tests_exports_and_builds(cli):
    assert cli("test", "-j1").stdout == "5 passed, 0 failed\n"
    assert cli("check", "--strict", "-j1").exit_code == 0
    assert cli("export", "pack").exit_code == 0
    assert cli("build", "docs", "apidef", "-o", "site", "-j1").exit_code == 0
    assert Path("site/guide.html").read_text(encoding="utf-8").count("Confirmed on") == 2
    api = json.loads(Path("site/api.json").read_bytes())
    assert api["format"] == 1
    assert api.keys() >= {"functions", "constants", "types", "variables", "topics", "families", "edopro"}


def test_its_marks_hold_and_survive_a_recording_of_others():
    results, confirmations = run()
    # The old line of string-wildcard.duel cannot tell which string the core showed.
    kept = {"helpers.yaml", "guide.md", "parting-spark.duel", "string.duel"}
    assert marked(results, confirmations) == kept
    confirmations.record([each for each in results if each.example.path.name == "string-wildcard.duel"], "v")
    assert marked(*run()) == {*kept, "string-wildcard.duel"}


def test_its_marks_go_when_a_script_changes():
    with Path("script/c190000001.lua").open("ab") as script:
        script.write(b"-- more")
    assert marked(*run()) == {"helpers.yaml"}


def test_its_marks_go_when_a_name_comes_to_mean_another_card():
    [spark] = find_project().cards()
    Path("other.cdb").write_bytes(database_bytes([replace(spark, data=replace(spark.data, code=12345678))]))
    shutil.copy("script/c190000001.lua", "script/c12345678.lua")
    results, confirmations = run(databases=[Path("other.cdb")])
    assert all(result.passed for result in results)
    assert marked(results, confirmations) == {"helpers.yaml", "string.duel"}
