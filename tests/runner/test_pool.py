import sys
import time
from dataclasses import replace
from pathlib import Path
from threading import Timer

import psutil
import pytest

from ygodoc._limits import Limits
from ygodoc._runner.example import parse_example
from ygodoc._runner.results import Cause
from ygodoc._runner.runner import Runner
from ygodoc._runner.workers.processes import end_spare_process, keep_spare_process


def example(statement="1", **options):
    return parse_example(f">>> 0\n0\n>>> {statement}\n1", Path("a.duel"), **options)


@pytest.fixture
def new_processes():
    """Gives the child processes that have started since the test did."""
    before = set(psutil.Process().children())
    return lambda: set(psutil.Process().children()) - before


@pytest.mark.parametrize(
    "statement",
    ["while true do end", "string.find(('a'):rep(60), ('a*'):rep(30) .. 'b')"],
    ids=["endless loop", "slow pattern"],
)
def test_a_hang_fails_its_own_example_at_its_line(runner, statement):
    stuck, after = replace(runner, timeout=0.8).run([example(statement), example()])
    assert (stuck.failure.cause, stuck.failure.line, after.passed) == (Cause.LIMIT, 3, True)


def paused_during_an_example(runner, new_processes):
    """The results of a run whose worker gets no CPU time, as on a machine that is very busy."""
    results = runner.results([example(), example("(function() for _ = 1, 2e7 do end return 1 end)()")])
    next(results)
    [launcher] = new_processes()
    family = [launcher, *launcher.children()]
    for process in family:
        process.suspend()
    return results, family


def test_time_in_which_a_worker_does_not_run_is_not_counted(new_processes):
    results, family = paused_during_an_example(Runner(jobs=1, timeout=1), new_processes)
    for process in family:
        Timer(1.5, process.resume).start()
    [(_, result)] = results
    assert result.passed


def test_a_worker_that_never_runs_is_stopped_by_the_clock(new_processes, monkeypatch):
    results, _ = paused_during_an_example(Runner(jobs=1), new_processes)
    monkeypatch.setattr(Limits, "clock_seconds", 0.1)
    [(_, result)] = results
    assert (result.failure.cause, "on the clock" in result.failure.message) == (Cause.LIMIT, True)


def test_a_memory_hog_fails_its_own_example(runner):
    hog = example("t = {} while true do t[#t + 1] = ('x'):rep(1000):rep(100) .. #t end")
    greedy, after = replace(runner, megabytes=150).run([hog, example()])
    assert "memory" in greedy.failure.message
    assert after.passed


def test_a_crash_of_the_core_fails_its_own_example(core_library):
    crash = parse_example('you.hand("Cinder Fox"):IsRelateToChain()\n>>> 1\n1', Path("a.duel"))
    crashed, after = Runner(core=core_library, jobs=1).run([crash, example()])
    assert (crashed.failure.cause, after.passed) == (Cause.CRASH, True)


def test_a_killed_worker_is_replaced(runner, new_processes):
    results = runner.results([example(), example("while true do end"), example()])
    next(results)
    [worker] = new_processes()
    worker.kill()
    (_, killed), (_, after) = results
    assert (killed.failure.cause, after.passed) == (Cause.CRASH, True)


def test_closing_a_run_leaves_no_process(runner, new_processes):
    results = runner.results([example(), example("while true do end")])
    next(results)
    results.close()
    assert not new_processes()


@pytest.mark.skipif(sys.platform == "win32", reason="the child is only a launcher of the real Python")
def test_work_goes_on_while_the_caller_is_busy(runner, new_processes):
    results = runner.results([example(), example(), example("while true do end")])
    next(results)
    [worker] = new_processes()
    start, deadline = worker.cpu_times().user, time.monotonic() + 60
    while worker.cpu_times().user < start + 0.2:
        assert time.monotonic() < deadline
        time.sleep(0.02)
    results.close()


@pytest.mark.parametrize("is_killed", [False, True])
def test_a_spare_process_is_used_if_it_is_alive(is_killed, new_processes):
    keep_spare_process()
    [spare] = new_processes()
    if is_killed:
        spare.kill()
        spare.wait()
    assert Runner(jobs=1).run([example()])[0].passed
    assert not new_processes()
    end_spare_process()


def test_core_skip_applies_to_the_real_core_only(runner):
    [result] = runner.run([example(core_skip="why")])
    assert (result.skipped, result.passed) == (runner.core is not None, runner.core is None)
