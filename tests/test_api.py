import pytest

import ygodoc


def test_run_duel():
    outcome = ygodoc.run_duel('>>> you.monster("Cinder Fox"):GetAttack()\n1300')
    assert (outcome.passed, outcome.outputs) == (False, ("1200",))
    assert outcome.report.startswith("FAILED <duel>:1")


def test_run_examples(tmp_path):
    (tmp_path / "page.md").write_text("Text\n\n```{duel}\n>>> 1\n1\n```\n", encoding="utf-8")
    [outcome] = ygodoc.run_examples(tmp_path)
    assert (outcome.path.name, outcome.line, outcome.passed, outcome.report) == ("page.md", 4, True, "")


def test_errors(tmp_path):
    with pytest.raises(ygodoc.UsageError):
        ygodoc.run_examples(tmp_path / "missing")
    with pytest.raises(ygodoc.FaultyFileError):
        ygodoc.run_duel("no statement")


@pytest.mark.parametrize("timeout", [0, -20, float("nan"), float("inf")])
def test_an_impossible_time_limit_is_refused(timeout):
    with pytest.raises(ygodoc.UsageError, match="cannot be a time limit"):
        ygodoc.run_duel(">>> 1\n1", timeout=timeout)
