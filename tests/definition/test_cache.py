import pytest

from ygodoc._bundled import APIDEF
from ygodoc._definition import cache, load_engine_api
from ygodoc._faults import FaultyFileError

FUNCTION = """\
format: 1
functions:
  - name: Duel.F
    summary: S.
    params: [{{name: p, type: any, default: {}, description: D.}}]
"""


def test_the_cache_gives_the_whole_api_without_parsing(tmp_path, monkeypatch, bundled_definition):
    expected = bundled_definition.engine_api()
    load_engine_api([APIDEF], tmp_path)
    monkeypatch.delattr(cache, "load_definition")
    cached = load_engine_api([APIDEF], tmp_path)
    # repr tells a default of True from one of 1.
    assert repr(cached.signatures) == repr(expected.signatures)
    assert cached.constants == expected.constants


def test_an_edit_is_seen_at_once(folder, write, tmp_path):
    for default in (1, 2):
        write(FUNCTION.format(default))
        assert load_engine_api([folder], tmp_path / "cache").signatures[0].parameters[0].default == default
    write("format: 9")
    with pytest.raises(FaultyFileError):
        load_engine_api([folder], tmp_path / "cache")


def test_a_damaged_or_unwritable_cache_is_ignored(folder, tmp_path):
    load_engine_api([folder], tmp_path / "cache")
    [file] = (tmp_path / "cache").iterdir()
    file.write_bytes(file.read_bytes()[:40])
    assert load_engine_api([folder], tmp_path / "cache").constants["REASON_EFFECT"] == 0x40
    assert load_engine_api([folder], cache_folder=file).constants["REASON_EFFECT"] == 0x40
