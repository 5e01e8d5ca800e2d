"""A new user's first hour, from an installed wheel. It takes minutes, so it runs only with YGODOC_SLOW=1."""

import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest

REPOSITORY = Path(__file__).parents[2]


@pytest.mark.skipif(not os.environ.get("YGODOC_SLOW"), reason="YGODOC_SLOW is not set")
def test_a_project_works_from_a_wheel_installed_inside_it(tmp_path):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    project = tmp_path / "my pack"
    programs = project / ".venv" / ("Scripts" if sys.platform == "win32" else "bin")

    def run(*words):
        subprocess.run(words, cwd=project, env=environment, check=True)

    venv.create(project / ".venv", with_pip=True)
    run(sys.executable, "-m", "build", "--outdir", tmp_path, REPOSITORY)
    run(programs / "python", "-m", "pip", "install", "--quiet", *tmp_path.glob("*.whl"))
    for command in ("init .", "test", "check --strict", "drift", "export", "build"):
        run(programs / "ygodoc", *command.split())
    assert "Parting Spark" in (project / "site/api/duel/Destroy.html").read_text(encoding="utf-8")
    assert "Pack.IsBehind" in (project / "exports/luals/other.lua").read_text(encoding="utf-8")
