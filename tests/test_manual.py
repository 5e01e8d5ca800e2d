"""Runs the commands in the manual's `console` blocks, and compares any output that is shown.

Each page starts in a new `ygodoc init` project. In shown output, `...` matches any text.
"""

import os
import re
import shlex
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from ygodoc._bundled import DOCS
from ygodoc._cards.archive import database_bytes
from ygodoc._cards.cardfile import read_cards
from ygodoc._project.scaffold import create_project
from ygodoc._runner.example import matches

BLOCK = re.compile(r"^```console\n(.*?)^```", re.DOTALL | re.MULTILINE)
# These need files or typing of their own, so the tests of their commands read them.
TESTED_ELSEWHERE = ("check",)
BLOCKS = {
    page: blocks
    for page in sorted((DOCS / "manual").glob("*.md"))
    if page.stem not in TESTED_ELSEWHERE and (blocks := BLOCK.findall(page.read_text(encoding="utf-8")))
}
MODULES = {"ygodoc": "ygodoc", "pytest": "pytest", "sphinx-build": "sphinx"}
# What a reader brings: each is a path from an environment variable. A command that lacks one is not run.
BROUGHT = {
    "libocgcore.so": ("YGODOC_CORE", ""),
    "ygopro-scripts": ("YGODOC_UPSTREAM_SCRIPTS", ""),
    "cards.cdb": ("YGODOC_SHARED", "data/cards.cdb"),
}


def shortened(words):
    """The same command on less work. tests/project/test_first_push.py makes a whole site."""
    if words[1] in ("build", "serve") and not any(Path(word).exists() for word in words[2:3]):
        words = [*words, "docs"]
    return words + {"serve": ["--port", "0"], "compare": ["-n", "1"], "playtest": ["-n", "3"]}.get(
        words[1], []
    )


def run(words):
    """Gives the exit status and the lines of output. A command that waits for Ctrl-C is stopped."""
    program = [sys.executable, "-m", MODULES[words[0]]]
    arguments = (shortened(words) if words[0] == "ygodoc" else words)[1:]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen([*program, *arguments], **pipes, encoding="utf-8") as process:
        output = []
        for line in process.stdout:
            output.append(line.rstrip().replace(os.sep, "/"))
            if "until Ctrl-C" in line:
                process.terminate()
                ran_examples = any(" passed" in line for line in output)
                return 0 if ran_examples else 1, output
        return process.wait(), output


@pytest.fixture
def in_new_project(tmp_path, monkeypatch, add_helpers):
    """Also holds the helpers, the database and the pack that the manual's commands name."""
    create_project(tmp_path, "My pack")
    add_helpers(tmp_path)
    (tmp_path / "my-cards.cdb").write_bytes(database_bytes(read_cards([tmp_path])))
    with zipfile.ZipFile(tmp_path / "my-pack.ypk", "w") as pack:
        for name in ("my-cards.cdb", "script/c190000001.lua"):
            pack.write(tmp_path / name, name)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONUTF8", "1")
    # So that `pytest` has the plugin whether or not ygodoc is installed.
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")
    monkeypatch.setenv("PYTEST_PLUGINS", "ygodoc._pytest_plugin")
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)


@pytest.mark.usefixtures("in_new_project")
@pytest.mark.parametrize("page", BLOCKS, ids=lambda page: page.stem)
def test_the_commands_of_a_page(page, monkeypatch):
    given = {
        name: Path(os.environ[key], rest) for name, (key, rest) in BROUGHT.items() if os.environ.get(key)
    }
    lacking = set()
    for step in re.split(r"^\$ ", "".join(BLOCKS[page]), flags=re.MULTILINE)[1:]:
        command, *shown = step.splitlines()
        words = [str(given.get(word, word)) for word in shlex.split(command)]
        if needed := BROUGHT.keys() & words:
            lacking |= {BROUGHT[name][0] for name in needed}
        elif words[0] == "cd":
            monkeypatch.chdir(words[1])
        elif words[0] != "pip":
            status, output = run(words)
            report = "\n".join([f"$ {command}", *output])
            assert status == 0 or (status == 1 and shown), report
            assert not shown or matches(tuple(filter(None, shown)), tuple(output)), report
    if lacking:
        pytest.skip(f"Some commands need {', '.join(sorted(lacking))}")
