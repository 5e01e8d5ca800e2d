import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from ygodoc._faults import FaultyFileError
from ygodoc._yaml import line_of, read_yaml, reading


@pytest.fixture(params=["C", "Python"])
def read(request, tmp_path, monkeypatch):
    if request.param == "Python":
        monkeypatch.setattr(reading, "_LOADER", yaml.SafeLoader)

    def read(contents):
        path = tmp_path / "data.yaml"
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())
        return read_yaml(path)

    return read


def test_only_booleans_null_and_whole_numbers_are_special(read):
    data = read("[no, on, 1.0, 1:30, 2020-04-01, true, null, -5, 0x1F, '7']")
    assert data == ["no", "on", "1.0", "1:30", "2020-04-01", True, None, -5, 31, "7"]


def test_lines_are_kept(read):
    data = read("# note\ncards:\n  - a: 1\n  - a: 2\n    b: |\n      text\n")
    assert line_of(data, ["cards", 1, "b"]) == 5
    assert line_of(data, ["cards", 1, "missing"]) == 4
    assert data["cards"][1]["b"].line == 6


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_saved_on_windows_read_the_same(read, encoding):
    assert read("a: |\r\n  é\r\n  b\r\n".encode(encoding)) == {"a": "é\nb\n"}


@pytest.mark.parametrize("text", ["a: two words  # note", "a: word # note", "a: 'x #y'", "a: 5 #note"])
def test_comments_are_not_mistaken_for_cut_text(read, text):
    assert list(read(text)) == ["a"]


@pytest.mark.parametrize(
    ("contents", "line", "words"),
    [
        ("a: 1\nb: 2\na: 3\n", 3, "already given on line 1"),
        ("a: 1\ncode: 00012345\n", 2, "Write 12345"),
        ("a: 1\nb: the size is #g here\n", 2, "cuts this text"),
        ("a: é 火\nb: 火 counts with # and more\n", 2, "cuts this text"),
        ("a: 1\nb: one: two\n", 2, "Not valid YAML"),
        ("a: 1\nb: `code` first\n", 2, "quote text"),
        ("a: 1\nattack: ?\n", 2, 'Write "?"'),
        ("a:\xa01\nb: 2\nc: 3\n", 1, "no-break"),
        ("a: &x [1]\nb: *x\n", 1, "Anchors"),
        ("a: !!python/object:os.system x\n", 1, "tags"),
        ("a: 1\n---\nb: 2\n", 2, "one document"),
        ("a: 1\n[b]: 2\n", 2, "plain word"),
        ("a: 1\nb: \x01\n", 2, "control character"),
        ("a: 1\nb: 火\n".encode("gbk"), 2, "UTF-8"),
        ("[" * 500, 1, "nested"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_trap_is_reported_with_its_line(read, contents, line, words):
    with pytest.raises(FaultyFileError) as caught:
        read(contents)
    fault = caught.value.faults[0]
    assert fault.line == line
    assert words in fault.message


def test_an_oversized_or_missing_file_is_refused(read, tmp_path, monkeypatch):
    monkeypatch.setattr(reading, "MAX_BYTES", 10)
    with pytest.raises(FaultyFileError, match="Split it"):
        read("a: " + "x" * 20)
    with pytest.raises(FaultyFileError, match="Cannot read"):
        read_yaml(tmp_path / "absent.yaml")


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text("ab01 \n\t:-#[]{},&*!|>'\"?%\\\x85\ufeff", max_size=30))
def test_any_text_gives_data_or_faults(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "random.yaml"
    path.write_text(text, encoding="utf-8")
    try:
        assert isinstance(read_yaml(path), dict | list | str | int | None)
    except FaultyFileError as error:
        assert error.faults
