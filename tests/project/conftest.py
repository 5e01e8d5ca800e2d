from pathlib import Path

import pytest

from ygodoc._project.scaffold import create_project


@pytest.fixture
def pack(tmp_path, monkeypatch):
    """A new project, which is also the working folder."""
    root = tmp_path / "my päck"
    create_project(root, "My pack")
    monkeypatch.chdir(root)
    return root


@pytest.fixture
def edit():
    def edit(name, old, new):
        text = Path(name).read_text(encoding="utf-8")
        assert old in text
        Path(name).write_text(text.replace(old, new), encoding="utf-8")

    return edit
