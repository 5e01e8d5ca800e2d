"""A new user's first hour: install ygodoc, make a project, push it, and have its workflow pass.

Each way of installing takes minutes, so these run only with YGODOC_SLOW=1.
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest
import yaml

REPOSITORY = Path(__file__).parents[2]
BASE_URL = "https://example.org/pack"
# What GitHub would put for each expression of a `run` step.
EXPRESSIONS = {"${{ steps.pages.outputs.base_url }}": BASE_URL}

pytestmark = pytest.mark.skipif(not os.environ.get("YGODOC_SLOW"), reason="YGODOC_SLOW is not set")


def shell(folder):
    """Makes an empty virtual environment. Gives a function that runs a line of bash with it active."""
    venv.create(folder, with_pip=True)
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    environment["PATH"] = f"{programs}{os.pathsep}{environment['PATH']}"

    def run(line, *arguments, cwd, **variables):
        words = ["bash", "-ec", line, "bash", *arguments]
        subprocess.run(words, cwd=cwd, env=environment | variables, check=True)

    return run


def pip_arguments(kind, scratch):
    if kind in ("wheel", "sdist"):
        subprocess.run([sys.executable, "-m", "build", f"--{kind}", "-o", scratch, REPOSITORY], check=True)
        return [*scratch.glob("ygodoc-*")]
    return {
        "folder": [REPOSITORY],
        "editable": ["--editable", REPOSITORY],
        "git": [f"git+{REPOSITORY.as_uri()}"],
    }[kind]


@pytest.mark.parametrize("kind", ["wheel", "sdist", "folder", "editable", "git"])
def test_the_workflow_passes_in_a_fresh_clone(kind, tmp_path):
    project, clone = tmp_path / "my pack", tmp_path / "clone"
    at_home = shell(project / ".venv")
    at_home('pip install --quiet "$@"', *pip_arguments(kind, tmp_path / "dist"), cwd=project)
    at_home("ygodoc init . && ygodoc test && ygodoc check --strict && ygodoc export", cwd=project)
    assert "Duel.Draw" in (project / "exports/luals/duel.lua").read_text(encoding="utf-8")
    commit = "git -c user.name=Test -c user.email=test@example.org commit -qm Start"
    at_home(f'git init -q && git add . && {commit} && git clone -q . "$1"', clone, cwd=project)
    shutil.rmtree(project / ".venv")
    shutil.rmtree(tmp_path / "dist", ignore_errors=True)

    on_github = shell(tmp_path / "runner")
    workflow = yaml.safe_load((clone / ".github/workflows/cards.yml").read_bytes())
    for step in workflow["jobs"]["verify"]["steps"]:
        if "run" in step:
            variables = {name: EXPRESSIONS[value] for name, value in step.get("env", {}).items()}
            on_github(step["run"], cwd=clone, GITHUB_ACTIONS="true", GITHUB_WORKSPACE=str(clone), **variables)
    assert "Parting Spark" in (clone / "site/api/duel/Destroy.html").read_text(encoding="utf-8")
    assert f"{BASE_URL}/guide.html" in (clone / "site/sitemap.xml").read_text(encoding="utf-8")
