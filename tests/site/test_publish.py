import json
import os
import signal
import threading
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace

import pytest

from ygodoc._faults import UsageError
from ygodoc._site.commands.publish import MANIFEST, reserved


@contextmanager
def staged(output):
    """Gives a folder whose files are published if the block succeeds."""
    with reserved(output) as publish, TemporaryDirectory() as built:
        yield Path(built)
        publish({"": Path(built)})


def publish(output, files):
    with staged(output) as staging:
        for name, text in files.items():
            (staging / name).parent.mkdir(parents=True, exist_ok=True)
            (staging / name).write_text(text, encoding="utf-8")


def listing(output):
    files = (path for path in output.rglob("*") if path.name != MANIFEST)
    return {p.relative_to(output).as_posix(): p.is_file() and p.read_text(encoding="utf-8") for p in files}


def test_only_its_own_old_files_are_removed(tmp_path):
    publish(tmp_path, {"index.html": "one", "old/page.html": "old"})
    (tmp_path / "CNAME").write_text("mine", encoding="utf-8")
    publish(tmp_path, {"index.html": "two"})
    assert listing(tmp_path) == {"index.html": "two", "CNAME": "mine"}


def test_another_file_is_never_overwritten(tmp_path):
    (tmp_path / "index.html").write_text("mine", encoding="utf-8")
    with pytest.raises(UsageError, match="was not written by ygodoc"):
        publish(tmp_path, {"a.html": "new", "index.html": "new"})
    assert listing(tmp_path) == {"index.html": "mine"}


@pytest.mark.parametrize("error", [KeyboardInterrupt, OSError])
def test_a_build_that_stops_leaves_the_site(tmp_path, error):
    publish(tmp_path, {"index.html": "one"})
    with pytest.raises(error), staged(tmp_path) as staging:
        (staging / "index.html").write_text("half", encoding="utf-8")
        raise error
    assert listing(tmp_path) == {"index.html": "one"}


def test_a_manifest_cannot_reach_outside_the_folder(tmp_path):
    (tmp_path / "precious").write_text("mine", encoding="utf-8")
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / MANIFEST).write_text(json.dumps({"files": ["../precious"]}), encoding="utf-8")
    publish(tmp_path / "out", {"index.html": "one"})
    assert (tmp_path / "precious").exists()


def test_a_second_build_waits_for_the_first(tmp_path):
    second = threading.Thread(target=publish, args=(tmp_path, {"second.html": "two"}))
    with staged(tmp_path) as staging:
        (staging / "first.html").write_text("one", encoding="utf-8")
        second.start()
        second.join(0.2)
        assert second.is_alive()
    second.join()
    assert listing(tmp_path) == {"second.html": "two"}


@pytest.mark.parametrize("own", ["api", "api/index.html/notes.txt"], ids=["a file", "a folder"])
def test_something_of_the_users_in_the_way(tmp_path, own):
    (tmp_path / own).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / own).write_text("mine", encoding="utf-8")
    before = listing(tmp_path)
    with pytest.raises(UsageError, match="was not written by ygodoc"):
        publish(tmp_path, {"a.html": "new", "api/index.html": "new"})
    assert listing(tmp_path) == before


def test_a_file_that_is_the_same_is_left_alone(tmp_path):
    publish(tmp_path, {"same.html": "one", "other.html": "one"})
    os.utime(tmp_path / "same.html", (10**9, 10**9))
    publish(tmp_path, {"same.html": "one", "other.html": "two"})
    assert (tmp_path / "same.html").stat().st_mtime == 10**9
    assert listing(tmp_path) == {"same.html": "one", "other.html": "two"}


@pytest.mark.parametrize("text", ["one", "two"])
def test_a_name_that_changes_only_in_case(tmp_path, text):
    publish(tmp_path, {"GetLp.html": "one"})
    if not (tmp_path / "GetLP.html").exists():  # Make it look as it does on Windows and macOS.
        (tmp_path / "GetLP.html").hardlink_to(tmp_path / "GetLp.html")
    publish(tmp_path, {"GetLP.html": text})
    assert listing(tmp_path) == {"GetLP.html": text}


def test_on_windows_a_file_that_is_open_is_waited_for(tmp_path, monkeypatch):
    publish(tmp_path, {"index.html": "one"})
    refusals, replace = [PermissionError()] * 2, Path.replace

    def refusing(path, target):
        if refusals and target.name == "index.html":
            raise refusals.pop()
        return replace(path, target)

    monkeypatch.setattr(Path, "replace", refusing)
    monkeypatch.setattr("ygodoc._site.commands.publish.sys", SimpleNamespace(platform="win32"))
    publish(tmp_path, {"index.html": "two"})
    assert (listing(tmp_path), refusals) == ({"index.html": "two"}, [])


def test_ctrl_c_waits_while_files_are_moved(tmp_path, monkeypatch):
    publish(tmp_path, {"a.html": "one", "b.html": "one"})
    replace = Path.replace
    monkeypatch.setattr(Path, "replace", lambda *paths: signal.raise_signal(signal.SIGINT) or replace(*paths))
    publish(tmp_path, {"a.html": "two", "b.html": "two"})
    assert listing(tmp_path) == {"a.html": "two", "b.html": "two"}
