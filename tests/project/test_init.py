import os
import re
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from ygodoc._project.scaffold import WHEEL_FOLDER
from ygodoc._project.wheel import running_wheel

WORKFLOW = Path(".github/workflows/cards.yml")
WHEEL = f"{WHEEL_FOLDER}/{running_wheel().name}"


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


def steps():
    return yaml.safe_load(WORKFLOW.read_bytes())["jobs"]["verify"]["steps"]


def commands(program):
    return [shlex.split(step["run"])[1:] for step in steps() if step.get("run", "").startswith(program)]


def installed_by_the_workflow():
    ((*_, requirements),) = commands("python -m pip install -r")
    lines = Path(requirements).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if not line.startswith("#")]


def uncomment_the_games_steps():
    text = WORKFLOW.read_text(encoding="utf-8")
    WORKFLOW.write_text(re.sub(r"# (?=- uses|  )", "", text), encoding="utf-8")


def test_the_workflow_installs_a_wheel_that_is_there(pack):
    assert installed_by_the_workflow() == [f"./{WHEEL}"]
    assert Path(WHEEL).read_bytes() == running_wheel().content


def test_the_workflow_does_not_depend_on_the_folders_own_requirements(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("requirements.txt").write_bytes(b"pywin32")
    assert "Kept your requirements.txt." in cli("init", ".").output
    assert installed_by_the_workflow() == [f"./{WHEEL}"]
    assert cli("init", ".", "--upgrade").output == "The project already has this ygodoc.\n"
    assert Path("requirements.txt").read_bytes() == b"pywin32"


@pytest.mark.skipif(not shutil.which("git"), reason="git is not installed")
def test_the_wheel_survives_the_folders_own_git_settings(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path(".gitignore").write_bytes(b"*.whl\r\nwheels/\r\nygodoc/\r\n/site\r\n.venv\r\n")
    Path(".gitattributes").write_bytes(b"* text eol=crlf\n")
    assert "add these lines to .gitignore: /.game/ /.ygodoc-cache/ /exports/\n" in cli("init", ".").output
    for words in (["init", "-q"], ["add", "."]):
        subprocess.run(["git", *words], check=True)
    assert subprocess.check_output(["git", "show", f":{WHEEL}"]) == running_wheel().content


def test_a_project_below_the_top_of_a_repository_is_told_that_github_will_not_run_it(cli, tmp_path):
    (tmp_path / "repository/.git").mkdir(parents=True)
    assert "a repository of its own" in cli("init", tmp_path / "repository/pack").output
    assert "Note" not in cli("init", tmp_path / "repository").output


def test_the_workflows_commands_pass_without_pages(cli, pack):
    *checks, build = commands("ygodoc")
    assert [words[0] for words in checks] == ["check", "test"]
    assert [cli(*words).exit_code for words in checks] == [0, 0]
    assert build == ["build", "--base-url", "$BASE_URL"]
    assert cli("build", "docs", "-j1", "--base-url", "").exit_code == 0


def test_the_comments_bring_in_the_games_cards(cli, pack, edit, upstream_scripts, real_cards):
    uncomment_the_games_steps()
    paths = [step["with"]["path"] for step in steps() if "repository" in step.get("with", {})]
    scripts, databases = re.findall(r"^#.*: (\[.*\])", Path("ygodoc.yaml").read_text(encoding="utf-8"), re.M)
    edit("ygodoc.yaml", "scripts: [script]", f"scripts: {scripts}")
    edit("ygodoc.yaml", "databases: []", f"databases: {databases}")
    Path(paths[1], "locales/en-US").mkdir(parents=True)
    shutil.copy(real_cards / "data/cards.cdb", Path(paths[1], "locales/en-US"))
    Path(paths[0]).symlink_to(upstream_scripts)
    Path("duels/real.duel").write_text(">>> you.hand(55144522):GetActivateEffect() ~= nil\ntrue\n")
    assert [cli(*words).exit_code for words in commands("ygodoc")[:-1]] == [0, 0]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_our_workflows_and_the_projects_are_valid(pack):
    subprocess.run(["actionlint", *Path(__file__).parents[2].glob(".github/workflows/*.yml")], check=True)
    subprocess.run(["actionlint", WORKFLOW], check=True)
    uncomment_the_games_steps()
    subprocess.run(["actionlint", WORKFLOW], check=True)


@pytest.mark.parametrize(
    "line",
    [
        "./ygodoc-0.1.0-py3-none-any.whl",
        "ygodoc @ git+https://example.org/ygodoc.git@ab",
        f"./{WHEEL_FOLDER}/ygodoc-0.0.1-py3-none-any.whl",
    ],
)
def test_upgrade_replaces_the_wheel_and_its_line_alone(cli, pack, line):
    fresh = contents(pack)
    Path(WHEEL).rename(f"{WHEEL_FOLDER}/ygodoc-0.0.1-py3-none-any.whl")
    Path("requirements.txt").write_bytes(f"\ufeff{line}\r\n# ygodoc-1-a.whl\r\nfuro\r\n".encode())
    assert cli("init", "--upgrade", ".").exit_code == 0
    upgraded = f"\ufeff./{WHEEL}\r\n# ygodoc-1-a.whl\r\nfuro\r\n".encode()
    assert contents(pack) == fresh | {pack / "requirements.txt": upgraded}


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [("requirements.txt", b"furo", "has no line for ygodoc"), ("ygodoc.yaml", None, "is not a project")],
)
def test_an_upgrade_that_cannot_be_made_changes_nothing(cli, pack, name, content, message):
    Path(WHEEL).write_bytes(b"old")
    if content:
        Path(name).write_bytes(content)
    else:
        Path(name).unlink()
    before = contents(pack)
    result = cli("init", "--upgrade", ".")
    assert (result.exit_code, contents(pack)) == (2, before)
    assert message in result.output


def test_piped_output_is_utf_8_whatever_the_code_page(pack):
    Path("duels/闇の罠.duel").write_text(">>> 1\n2\n")
    windows = {"PYTHONIOENCODING": "cp1252", "GITHUB_ACTIONS": "true", "GITHUB_WORKSPACE": str(pack)}
    words = [sys.executable, "-m", "ygodoc", "test", "duels", "-j1"]
    output = subprocess.run(words, env=os.environ | windows, capture_output=True).stdout
    assert "::error file=duels/闇の罠.duel,line=1," in output.decode()
