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
    output = run_pytest("--ygodoc", "--ygodoc-timeout", "4")
    assert "PASSED spark.duel::line 1" in output
    assert "FAILED page.md::line 2 Sums" in output
    assert "Expected:\n    3\n  Actual:\n    2" in output
    assert "time limit of 4 s" in output
    assert "This example has no statement" in output
    assert "3 failed, 1 passed" in output


def test_pages_are_collected_only_on_request(spark):
    Path("page.md").write_bytes(b"```{duel} Sums\n>>> 1+1\n3\n```")
    assert run_pytest("--collect-only").startswith("spark.duel::line 1\n\n")
