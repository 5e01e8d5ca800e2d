"""The options of `ygodoc test` that docs/manual/daily.md describes."""

import subprocess
import sys
import threading
from dataclasses import fields
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import pytest

from ygodoc._cli._test_run import Request, run_round
from ygodoc._cli._test_watch import still_valid
from ygodoc._runner.runner import Runner

pytestmark = pytest.mark.usefixtures("spark")

WAITING = "Watching for changes until Ctrl-C.\n"


@pytest.fixture
def run(cli):
    return partial(cli, "test", "-j1")


def edit(name, old, new):
    Path(name).write_bytes(Path(name).read_bytes().replace(old, new))


def test_update_fills_in_each_kind_of_file_and_reports_what_still_fails(run):
    files = {
        "a.duel": (b"\xef\xbb\xbf>>> 1+1\r\n%b", b"2\r\n"),
        "b.md": (b"```{duel}\n>>> 2\n%b```\n```{duel}\n>>> 3\n3\n```\n", b"2\n"),
        "c.yaml": (
            b"format: 1\nconstants:\n- name: A\n  value: 1\n  summary: S.\n  examples:\n"
            b"  - title: T.\n    duel: |\n      >>> 4\n%b",
            b"      4\n",
        ),
        "d.duel": (b">>> 5\n%b>>> opp.end_turn()\n6\n", b"5\n"),
    }
    for name, (template, _) in files.items():
        Path(name).write_bytes(template % b"")
    result = run(".", "--update")
    assert {name: Path(name).read_bytes() for name in files} == {n: t % o for n, (t, o) in files.items()}
    assert "Updated a.duel:1\n  >>> 1+1\n  + 2\n" in result.stdout
    assert "FAILED d.duel:3\n  >>> opp.end_turn()" in result.stdout
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (1, "5 passed, 1 failed")


def test_trace_and_coverage(run):
    result = run("spark.duel", "--trace", "--coverage", "--lcov", "out/lcov.info")
    trace, table = result.stdout.split("\n\n")
    assert trace.endswith(
        "    c1001.lua:11 Smith's Spark: target(tp=0, chk=0) -> true\n"
        "    c1001.lua:11 Smith's Spark: target(tp=0, chk=1)\n"
        "  >>> resolve()\n"
        "    c1001.lua:14 Smith's Spark: operation(tp=0)\n"
        "  >>> Duel.GetLP(1)"
    )
    assert "c1001.lua (Smith's Spark)  13/14    92%  16\n" in table
    records = Path("out/lcov.info").read_text(encoding="utf-8").split()
    assert {"SF:c1001.lua", "DA:16,0", "DA:18,1", "LF:14", "LH:13"} <= set(records)


def test_coverage_counts_a_script_that_no_example_loads(run):
    Path("script").mkdir()
    Path("script/c7.lua").write_bytes(b"--Unused\nlocal s=GetID()\nfunction s.f()\n\treturn 1\nend\n")
    table = run(".", "--scripts", "script", "--coverage").stdout
    assert ["script/c7.lua", "0/3", "0%", "2-4"] in map(str.split, table.splitlines())


def test_a_loop_is_still_stopped_by_the_engine_under_coverage(run):
    edit("c1001.lua", b"if chk==0 then return true end", b"while true do end")
    assert 'c1001.lua"]:12: still running' in run(".", "--coverage", "--timeout", "2").stdout


def test_reports_for_ci(run, spark):
    edit("c1001.lua", b"Duel.Damage", b"Duel.Damag")
    Path("a,b.duel").write_bytes(b'>>> print("::error::50% <&\\1")\n1')
    Path("empty.duel").touch()
    Path("good.duel").write_bytes(b">>> 1\n1")
    on_github = {"GITHUB_ACTIONS": "true", "GITHUB_WORKSPACE": str(spark.parent)}
    result = run(".", "--junit", "r.xml", "--trace", env=on_github)
    lines = result.stdout.splitlines()
    assert [line.split("::")[1] for line in lines if line.startswith("::error ")] == [
        f"error file={spark.name}/empty.duel,line=1,title=Unreadable example",
        f"error file={spark.name}/a%2Cb.duel,line=1,title=Example failed",
        f"error file={spark.name}/spark.duel,line=4,title=Example failed",
        f"error file={spark.name}/c1001.lua,line=18,title=Lua error",
    ]
    assert "50%25 <&" in result.stdout
    assert "    c1001.lua:14 Smith's Spark: operation(tp=0) -> error" in lines
    stop = next(line for line in lines if line.startswith("::stop-commands::"))
    resume = f"::{stop.rpartition('::')[2]}::"
    assert lines.index(stop) < lines.index("    ::error::50% <&\\x01") < lines.index(resume)
    root = ElementTree.parse("r.xml").getroot()
    assert [root.get(key) for key in ("tests", "failures", "errors")] == ["4", "2", "1"]
    assert "::error::50% <&\\x01" in root.find("testsuite[@name='a,b.duel']/testcase/failure").text


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--update"], "Give the files or folders"),
        ([".", "--watch", "--update"], "nobody has read"),
        (["missing", "--watch"], "no such file or folder"),
        ([".", "--trace", "--core", "c1001.lua"], "Only the embedded engine"),
        (["--junit", "spark.duel"], "would write its report over spark.duel"),
        ([".", "--junit", "spark.duel/r.xml"], "cannot be written"),
    ],
)
def test_wrong_use(run, arguments, message):
    result = run(*arguments)
    assert result.exit_code == 2
    assert message in result.output


@pytest.mark.parametrize(
    ("saved", "is_kept"),
    [("c2.lua", True), ("a.md", True), ("c1001.lua", False), ("special.lua", False), ("a.yaml", False)],
)
def test_watch_runs_again_only_what_a_file_can_change(saved, is_kept):
    options = dict.fromkeys(field.name for field in fields(Request))
    request = Request(**options | {"paths": [Path()], "runner": Runner([Path()], jobs=1), "keywords": ()})
    [before] = run_round(request, {}).results
    with Path(saved).open("ab") as file:
        file.write(b"\n")
    [after] = run_round(request, still_valid({before.example: before}, [Path(saved)])).results
    assert (after is before) == is_kept


def test_watch_follows_saves_and_outlives_a_faulty_file():
    def next_round():
        return "".join(iter(lambda: process.stdout.readline() or WAITING, WAITING))

    command = [sys.executable, "-u", "-m", "ygodoc", "test", ".", "--watch"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as process:
        guard = threading.Timer(120, process.kill)
        guard.start()
        try:
            assert next_round() == "1 passed, 0 failed\n"
            edit("c1001.lua", b"1-tp,500", b"1-tp,600")
            assert "Changed: c1001.lua\nFAILED spark.duel:5" in next_round()
            edit("cards.yaml", b"SPELL", b"SPEL")
            assert any("There is no TYPE_SPEL" in next_round() for _ in range(2))
            assert process.poll() is None
        finally:
            guard.cancel()
            process.terminate()
