import runpy
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from ygodoc._runner.runner import Runner

HERE = Path(__file__).parent


@pytest.fixture(scope="session")
def recording():
    return SimpleNamespace(**runpy.run_path(str(HERE / "recording.py")))


@pytest.fixture(scope="session")
def game_runner(runner):
    """With the cards of the recorded games too."""
    return Runner(core=runner.core, card_files=[HERE / "games" / "cards.yaml"], timeout=120, jobs=1)


@pytest.fixture
def games(tmp_path, monkeypatch):
    """The working folder, with a copy of the recorded games and their cards."""
    folder = Path(shutil.copytree(HERE / "games", tmp_path / "my games (龍)"))
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture
def replay(cli, games, runner, monkeypatch):
    """Runs the command on each backend, without the worker, which takes most of a short test's time."""

    def run_here(job, tasks, jobs, limits):
        yield from enumerate(job.run(task, lambda note: None) for task in tasks)

    monkeypatch.setattr("ygodoc._cli.replay.run_tasks", run_here)
    return lambda *words: cli("replay", *words, *(["--core", runner.core] if runner.core else []))
