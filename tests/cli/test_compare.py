from functools import partial

import pytest

from ygodoc._compare.difference import Difference
from ygodoc._compare.job import Verdict


@pytest.fixture
def run(cli):
    return partial(cli, "compare")


@pytest.mark.parametrize(("mode", "count"), [(["-n", "2"], 2), (["--load"], 1)])
def test_agreement_on_a_stock_card(run, core_library, tmp_path, mode, count):
    result = run("Stray Comet", "--core", core_library, "-o", tmp_path, *mode)
    assert result.stdout.startswith(f"{count} of {count} agree (100.00%)")
    assert (result.exit_code, list(tmp_path.iterdir())) == (0, [])


def test_a_disagreement_is_saved_and_summed_up(run, tmp_path, monkeypatch):
    def disagree(job, trials, jobs, limits):
        yield 0, Verdict(Difference(0, "board: attack", "1", "2"), ">>> 1\n1\n")
        yield 1, Verdict()
        yield 2, Verdict(problem="It died.")

    monkeypatch.setattr("ygodoc._cli.compare.run_tasks", disagree)
    result = run("Stray Comet", "--core", __file__, "-o", tmp_path / "new", "-n", "3", "--seed", "7")
    [saved] = (tmp_path / "new").iterdir()
    assert saved.name == "c200000025-7.duel"
    assert saved.read_text(encoding="utf-8").endswith("-- core:   1\n-- engine: 2\n>>> 1\n1\n")
    assert "NOT COMPARED Stray Comet (200000025), seed 9" in result.stdout
    assert result.stdout.endswith("1 of 2 agree (50.00%), 0 with a Python exception, 1 not compared\n")
    assert result.exit_code == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["Stray Comit"], "Did you mean `Stray Comet`?"),
        (["-o", __file__], "this is a file"),
        (["-n", "1"], "cannot be loaded as a library"),
    ],
)
def test_wrong_use(run, arguments, message):
    result = run("--core", __file__, *arguments)
    assert result.exit_code == 2
    assert message in result.output
