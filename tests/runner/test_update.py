import codecs
import stat
import sys

import pytest

from ygodoc._runner.files.collect import collect
from ygodoc._runner.files.update import NotUpdatedError, changes_in, update_file
from ygodoc._runner.results import Result


def changes(path, *outputs, finished=None):
    found = collect([path])
    [example] = [*found.examples, *found.silent.values()]
    lines = tuple(tuple(output.split("\n")) if output else () for output in outputs)
    return changes_in(Result(example, outputs=lines, finished=len(lines) if finished is None else finished))


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "a.duel"
    path.write_bytes(b">>> a\n1\n")
    return path


@pytest.fixture
def update(tmp_path):
    def update(content, *outputs, name="a.duel"):
        path = tmp_path / name
        path.write_bytes(content)
        update_file(path, changes(path, *outputs))
        assert [each.name for each in tmp_path.iterdir()] == [name]
        return path.read_bytes()

    return update


@pytest.mark.parametrize(
    ("before", "outputs", "after"),
    [
        (b">>> a\n1\n", ["2"], b">>> a\n2\n"),
        (b">>> a\n1", ["2\n3"], b">>> a\n2\n3"),
        (b">>> a", ["2"], b">>> a\n2"),
        (b">>> a\n1\n>>> b\n2", ["1", ""], b">>> a\n1\n>>> b"),
        (b">>> a\n... b\n\n-- next\n>>> c\n", ["1", ""], b">>> a\n... b\n1\n\n-- next\n>>> c\n"),
        (b">>> a  \r\n1\n-- why\r\n2  \r\n", ["0\n2"], b">>> a  \r\n0\n-- why\r\n2  \r\n"),
        (b">>> a\nx ... z\n1\n>>> b\n...", ["x y z\n2", "q"], b">>> a\nx ... z\n2\n>>> b\n..."),
        (b">>> a\r1\r", ["2\n3"], b">>> a\r2\r3\r"),
        (b"\xef\xbb\xbf>>> a\r\n", ["é"], b"\xef\xbb\xbf>>> a\r\n\xc3\xa9\r\n"),
        (b"--\xb9\xa5\n>>> a\n1\n", ["<龍> 2"], b"--\xb9\xa5\n>>> a\n<...> 2\n"),
        (b">>> a\n1\n", ["... b\n>>> c\n\x1b[0m"], b">>> a\n...b\n...c\n...[0m\n"),
    ],
)
def test_only_the_output_that_differs_changes(update, before, outputs, after):
    assert update(before, *outputs) == after


@pytest.mark.parametrize("mark", [codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE])
def test_utf_16_stays(update, mark):
    encoding = "utf-16-le" if mark == codecs.BOM_UTF16_LE else "utf-16-be"
    assert update(mark + ">>> a\r\n1".encode(encoding), "龍") == mark + ">>> a\r\n龍".encode(encoding)


def test_a_block_in_a_quoted_list_keeps_its_margin(update):
    page = b"> - ```{duel} Title\n>   :core-skip: no\n>   >>> a\n%b>   ```\n"
    assert update(page % b"", "1\n```", name="a.md") == page % b">   1\n>   ...\n"


def test_a_file_that_was_edited_during_the_run_is_left_alone(path):
    pending = changes(path, "2")
    path.write_bytes(b">>> b\n1\n")
    with pytest.raises(NotUpdatedError, match="edited during the run"):
        update_file(path, pending)
    assert path.read_bytes() == b">>> b\n1\n"


def test_a_mistyped_statement_is_not_taken_for_old_output(update):
    with pytest.raises(NotUpdatedError, match="Line 3 would be lost"):
        update(b">>> a\n1\n >>> b\n2\n", "1")


def test_a_read_only_file_is_left_alone(path):
    path.chmod(stat.S_IREAD)
    with pytest.raises(NotUpdatedError, match="read-only"):
        update_file(path, changes(path, "2"))
    path.chmod(stat.S_IREAD | stat.S_IWRITE)


def test_a_full_disk_loses_nothing(path, monkeypatch):
    def write_half(self, content):
        with self.open("wb") as file:
            file.write(content[:3])
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(type(path), "write_bytes", write_half)
    with pytest.raises(NotUpdatedError, match="No space left"):
        update_file(path, changes(path, "2"))
    assert ([*path.parent.iterdir()], path.read_bytes()) == ([path], b">>> a\n1\n")


@pytest.mark.skipif(sys.platform == "win32", reason="Links and modes are POSIX's")
def test_a_link_stays_a_link_and_the_mode_stays(tmp_path):
    real, link = tmp_path / "real.duel", tmp_path / "link.duel"
    real.write_bytes(b">>> a\n1\n")
    real.chmod(0o640)
    link.symlink_to(real)
    update_file(link, changes(link, "2"))
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b">>> a\n2\n", 0o640)


def test_what_did_not_finish_or_would_expect_nothing_is_not_written(tmp_path):
    path = tmp_path / "a.duel"
    path.write_bytes(b">>> a\n1\n>>> b\n2\n")
    assert [change.output for change in changes(path, "3", "half", finished=1)] == [("3",)]
    assert changes(path, "", "") == []
