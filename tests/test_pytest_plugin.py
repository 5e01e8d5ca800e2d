import os
import subprocess
import sys
from pathlib import Path


def run_pytest(*arguments):
    command = [sys.executable, "-m", "pytest", "-p", "ygodoc._pytest_plugin", "-q", "-rA", *arguments]
    environment = {**os.environ, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "PYTHONUTF8": "1"}
    return subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", check=False).stdout


def test_each_example_is_a_test(spark):
    Path("a-loop.duel").write_bytes(b">>> ('a'):rep(40):find(('a?'):rep(40)..('a'):rep(40)..'b')\n1")
    Path("empty.duel").touch()
    Path("page.md").write_bytes(b"```{duel} Sums\n>>> 1+1\n3\n```")
    output = run_pytest("--ygodoc", "--ygodoc-timeout", "1")
    assert "PASSED spark.duel::line 1" in output
    assert "FAILED page.md::line 2 Sums" in output
    assert "Expected:\n    3\n  Actual:\n    2" in output
    assert "time limit of 1 s" in output
    assert "This example has no statement" in output
    assert "3 failed, 1 passed" in output


def test_pages_are_collected_only_on_request(spark):
    Path("page.md").write_bytes(b"```{duel} Sums\n>>> 1+1\n3\n```")
    assert run_pytest("--collect-only").startswith("spark.duel::line 1\n\n")


def test_in_a_project_it_runs_what_ygodoc_test_runs(spark, cli):
    Path("page.md").write_bytes(b"```{duel}\n>>> 1\n1\n```\n```{duel}\n:file: spark.duel\n```")
    assert "page.md has examples. Give --ygodoc" in run_pytest("--collect-only")
    Path("ygodoc.yaml").write_bytes(b"format: 1")
    Path("notepad.duel.txt").write_bytes(b">>> 1\n1")
    Path("site").mkdir()
    for name in (".ygodoc-files.json", "copy.duel"):
        Path("site", name).touch()
    assert cli("test", "-j1").stdout.endswith("2 passed, 1 failed\n")
    assert "1 failed, 2 passed" in run_pytest()


def test_a_run_of_skipped_examples_alone_does_not_succeed(spark, cli, core_library):
    Path("skipped.duel").write_bytes(b"-- core_skip: why\n>>> 1\n2")
    assert cli("test", "skipped.duel", "--core", core_library).exit_code == 2
    assert "nothing ran" in run_pytest("skipped.duel", f"--ygodoc-core={core_library}")
