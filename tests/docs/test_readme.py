"""The README's duel and commands work as it shows them."""

import re
import shlex
from pathlib import Path

import ygodoc

README = (Path(__file__).parents[2] / "README.md").read_text(encoding="utf-8")


def block(language):
    (text,) = re.findall(rf"^```{language}\n(.*?)^```", README, re.DOTALL | re.MULTILINE)
    return text


def test_the_commands_make_a_project_in_which_the_duel_passes(cli, tmp_path, monkeypatch):
    (tmp_path / "clone").mkdir()
    monkeypatch.chdir(tmp_path / "clone")
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    for command, shown in re.findall(r"^\$ (.*)\n([^$]*)", block("console"), re.MULTILINE):
        program, *words = shlex.split(command)
        if program == "cd":
            monkeypatch.chdir(*words)
        elif program != "pip":
            result = cli(*words)
            assert result.exit_code == 0, result.output
            assert result.stdout == shown or not shown
    assert Path("duels/parting-spark.duel").read_text(encoding="utf-8") == block("lua")
    assert ygodoc.run_duel(block("lua")).outputs[-1] == "7500"
