import json
import runpy
import shutil
import subprocess
from pathlib import Path
from types import SimpleNamespace

import pytest

from ygodoc._project import scaffold


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_it_makes_missing_parents_and_names_the_site_after_the_folder(cli, tmp_path):
    assert cli("init", tmp_path / "a" / "闇 pack").exit_code == 0
    assert runpy.run_path(tmp_path / "a/闇 pack/docs/conf.py")["project"] == "闇 pack"


def test_a_title_stays_text(cli, tmp_path):
    title = 'Jo\'s "<b>" \\ *pack* @requirement@'
    cli("init", tmp_path, "--title", title)
    assert runpy.run_path(tmp_path / "docs/conf.py")["project"] == title
    heading = (tmp_path / "docs/index.md").read_text(encoding="utf-8").splitlines()[0]
    assert heading == r"""# Jo's "\<b\>" \\ \*pack\* @requirement@"""


def test_a_folder_in_use_keeps_its_readme(cli, tmp_path):
    (tmp_path / "README.md").write_bytes(b"mine")
    assert "Kept your README.md." in cli("init", tmp_path).output
    assert (tmp_path / "README.md").read_bytes() == b"mine"
    assert (tmp_path / "ygodoc.yaml").is_file()


@pytest.mark.parametrize(
    ("existing", "message"),
    [
        ("ygodoc.yaml", "already a project"),
        ("cards.yaml", "already has cards.yaml"),
        ("script", "Nothing was"),
    ],
)
def test_a_clash_changes_nothing(cli, tmp_path, existing, message):
    (tmp_path / existing).write_bytes(b"mine")
    before = contents(tmp_path)
    result = cli("init", tmp_path)
    assert (result.exit_code, contents(tmp_path)) == (2, before)
    assert message in result.output


def test_ci_installs_the_same_commit_without_the_password(monkeypatch):
    origin = {
        "url": "https://me:secret@example.org/ygodoc.git",
        "vcs_info": {"vcs": "git", "commit_id": "ab"},
    }
    monkeypatch.setattr(
        scaffold, "distribution", lambda _: SimpleNamespace(read_text=lambda _: json.dumps(origin))
    )
    assert scaffold._requirement() == "ygodoc @ git+https://example.org/ygodoc.git@ab"


def test_the_workflows_commands_pass(cli, pack):
    workflow = Path(".github/workflows/cards.yml").read_text(encoding="utf-8")
    commands = [line.split()[3:] for line in workflow.splitlines() if "run: ygodoc" in line]
    assert [words[0] for words in commands] == ["check", "test", "drift", "build"]
    assert [cli(*words).exit_code for words in commands[:-1]] == [0, 0, 0]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_the_workflow_is_valid(pack):
    subprocess.run(["actionlint", ".github/workflows/cards.yml"], check=True)
