import signal
import subprocess
import sys
import time
from functools import partial
from pathlib import Path

import psutil
import pytest


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("bad.duel").write_text(">>> 1\n2", encoding="utf-8")
    Path("good.duel").write_text('>>> you.hand("Own Card")\n<Own Card>', encoding="utf-8")
    cards = "format: 1\ncards: [{code: 5, name: Own Card, type: [MONSTER, NORMAL]}]"
    Path("cards.yaml").write_text(cards, encoding="utf-8")


@pytest.fixture
def run(cli):
    return partial(cli, "test")


@pytest.mark.parametrize(
    ("arguments", "status", "last_line"),
    [
        (["good.duel"], 0, "1 passed, 0 failed"),
        (["."], 1, "1 passed, 1 failed"),
        ([".", "-k", "GOOD"], 0, "1 passed, 0 failed"),
        ([".", "-x", "-j1"], 1, "0 passed, 1 failed"),
    ],
)
def test_status_and_last_line(run, arguments, status, last_line):
    result = run(*arguments)
    assert (result.exit_code, result.stdout.splitlines()[-1]) == (status, last_line)


def test_an_example_that_cannot_be_read_counts_as_failed(run):
    Path("empty.duel").touch()
    result = run("empty.duel")
    assert result.exit_code == 1
    assert result.stdout.startswith("FAILED empty.duel:1\n  This example has no statement.")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing"], "no such file or folder"),
        (["cards.yaml"], "No examples were found"),
        ([".", "-k", "nothing"], "No examples match"),
        ([".", "--cdb", "bad.duel"], "card database"),
        ([".", "--scripts", "missing"], "no such folder"),
        ([".", "--core", "missing"], "no such file"),
        ([".", "--core", "bad.duel"], "cannot be loaded as a library"),
        ([".", "--record"], "Give --core"),
        ([".", "--core-version", "1"], "Add --record"),
        ([".", "--timeout", "nan"], "number of seconds"),
    ],
)
def test_wrong_use(run, arguments, message):
    result = run(*arguments)
    assert result.exit_code == 2
    assert message in result.output


def test_record(run, core_library, upstream_scripts):
    Path("examples").mkdir()
    run(".", "--core", core_library, "--scripts", upstream_scripts, "--record", "--core-version", "v1")
    _, version, entry = Path("examples/confirmed.txt").read_text(encoding="utf-8").splitlines()
    assert (version, entry.split()[4:]) == ("format: 2", ["5,=Own+Card,special.lua", "v1"])


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGINT for one process")
def test_ctrl_c_leaves_no_worker():
    Path("loop.duel").write_text(">>> while true do end\n1", encoding="utf-8")
    with psutil.Popen(
        [sys.executable, "-m", "ygodoc", "test", "loop.duel"],
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while not (workers := [each for each in process.children() if sum(each.cpu_times()[:2]) > 0.1]):
            assert process.poll() is None
            time.sleep(0.05)
        process.send_signal(signal.SIGINT)
        assert (process.communicate()[1], process.returncode) == (b"Interrupted.\n", 130)
    assert not any(worker.is_running() for worker in workers)
