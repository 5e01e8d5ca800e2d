import json
import threading

import pytest

from ygodoc._faults import UsageError
from ygodoc._site.publish import MANIFEST, staged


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
