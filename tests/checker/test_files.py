"""Scripts, databases and packs as people save them."""

import codecs
import json
import random
import zipfile

import pytest

from ygodoc import _bundled
from ygodoc._checker.run import inputs
from ygodoc._checker.run.paths import check_paths
from ygodoc._checker.run.vocabulary_cache import load_vocabulary
from ygodoc._faults import UsageError
from ygoengine import constants as k

CLEAN = "local s,id,o=GetID()\nfunction s.initial_effect(c)\n\t--body\nend\n"
TYPO = CLEAN.replace("--body", "--[[\u9b54\u6cd5]] local x=TYPE_SPEL")
EFFECT, NORMAL = k.TYPE_MONSTER | k.TYPE_EFFECT, k.TYPE_MONSTER | k.TYPE_NORMAL


def places(findings):
    return [(finding.line, finding.column, finding.rule) for finding in findings]


def write(folder, name, text=CLEAN):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "shift-jis"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_line_ends_and_comment_encodings_change_no_finding(check, encoding, newline):
    column = {"utf-8": 19, "gbk": 20, "shift-jis": 21}[encoding]  # The line is counted as UTF-8.
    assert places(check(TYPO.replace("\n", newline).encode(encoding))) == [(3, column, "unknown-constant")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_what_the_core_refuses_is_reported_and_still_checked(check, encoding):
    marked = check(f"\ufeff{TYPO}".encode(encoding))
    assert places(marked) == [(1, 1, "file-encoding"), (3, 19, "unknown-constant")]


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_utf_16_without_a_mark_is_reported_and_still_checked(check, encoding):
    assert [(each.line, each.rule) for each in check(TYPO.encode(encoding))] == [
        (1, "file-encoding"),
        (3, "unknown-constant"),
    ]
    # One byte of this character is a line feed, which must not be blamed on the Lua.
    assert places(check(f"--a\u4e0a b c\n{CLEAN}".encode(encoding))) == [(1, 1, "file-encoding")]


def test_a_character_that_is_not_utf_8_is_not_given_a_number(check):
    (finding,) = check(CLEAN.replace("--body", "f(1\uff0c2)").encode("gbk"))
    assert (
        finding.column,
        finding.message.endswith("This character is not Lua. Retype it in plain ASCII."),
    ) == (5, True)


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ("local x=TYPE_SPEL+1", "TYPE_SPEL"),
        ("--[[\u9b54]] c:GetOwner():Foo('\u6cd5') c:GetCode()", "Foo('\u6cd5')"),
        ("Duel.GetLP(\n\t) c:GetCode()", "Duel.GetLP(\n\t)"),
        ("if c!=c then end", "!="),
        ("f(1\uff0c2)", "\uff0c"),
        ("c:GetCode() -- ygodoc: ignore it", "-- ygodoc: ignore it"),
    ],
)
def test_a_finding_spans_the_offending_code(check, body, code):
    text = CLEAN.replace("--body", body)
    (finding,) = check(text.replace("\n", "\r\n").encode())
    lines = text.split("\n")[finding.line - 1 : finding.end_line]
    lines[-1] = lines[-1][: finding.end_column - 1]
    assert "\n".join(lines)[finding.column - 1 :] == code


@pytest.mark.parametrize(
    ("body", "column", "said"),
    [("if c=c then end", 6, "`==`"), ("f(1\uff0c2)", 5, "U+FF0C"), ("x=1 x=)", 8, "near ')'")],
)
def test_a_syntax_error_has_its_column(check, body, column, said):
    (finding,) = check(CLEAN.replace("--body", body))
    assert (finding.line, finding.column) == (3, column)
    assert said in finding.message


@pytest.mark.parametrize(
    "script",
    ["x=" + "(" * 5000 + "1" + ")" * 5000, "x=1" + "+1" * 5000, "--" + "x" * (1 << 20)],
    ids=["brackets", "sum", "size"],
)
def test_a_script_past_a_limit_is_refused(check, script):
    assert [finding.rule for finding in check(script)] == ["script-limit"]


def test_a_number_of_any_length_is_read(check):
    assert check(CLEAN.replace("--body", f"local x=aux.Stringid(0x1{'0' * 4000},0)")) == []


def test_damaged_scripts_never_crash_the_checker(check):
    generator = random.Random(5)
    scripts = sorted((_bundled.EXAMPLES / "cards").rglob("c*.lua"))
    found = 0
    for path in generator.choices(scripts, k=150):
        pieces = path.read_bytes().split(separator := generator.choice([b",", b"\n", b"("]))
        del pieces[generator.randrange(len(pieces))]
        found += bool(check(separator.join(pieces), path.name))
    assert found > 50


@pytest.mark.parametrize("name", ["1001.lua", "C1001.lua", "c01001.lua", "c1001.lua.txt", "c1001 (1).lua"])
def test_a_misnamed_script_is_never_loaded(check, name):
    assert places(check(CLEAN, name)) == [(1, 1, "missing-script")]


def test_helpers_come_from_the_script_folders(tmp_path):
    script = write(
        tmp_path / "my \u5361", "c1001.lua", CLEAN.replace("--body", "Pack.Ready(c,SET_MINE) Pack.Ready()")
    )
    write(tmp_path / "lib", "pack.lua", "Pack={} SET_MINE=0x120 function Pack.Ready(c,x) c:IsSetCard(x) end")
    assert {each.rule for each in check_paths([script]).findings} == {"unknown-function", "edopro-name"}
    found = places(check_paths([script], [tmp_path / "lib"]).findings)
    assert found == [(3, 2, "not-in-client"), (3, 25, "too-few-arguments")]


def test_rows_and_scripts_are_matched_and_each_card_is_loaded(tmp_path, database):
    folder = tmp_path / "script"
    write(folder, "c1001.lua")
    write(folder, "c1002.lua", CLEAN.replace("--body", "local t={} t.a.b=1"))
    write(folder, "c1003.lua")
    write(folder, "c1005.lua", CLEAN.replace("--body", "c:EnableReviveLimit()"))
    first = database((1001, EFFECT), (1002, EFFECT), (1004, EFFECT), (1005, EFFECT), (1006, NORMAL))
    second = database((1005, NORMAL), name="overlap.cdb")
    findings = check_paths([folder], databases=[first, second], jobs=1).findings
    assert [(each.path.rpartition("/")[2], each.line, each.rule) for each in findings] == [
        ("cards.cdb", 1, "missing-script"),
        ("c1002.lua", 3, "load-error"),
        ("c1003.lua", 1, "missing-row"),
    ]


def test_a_card_that_never_finishes_loading_costs_only_itself(tmp_path, database):
    folder = tmp_path / "script"
    write(folder, "c1001.lua", CLEAN.replace("--body", "string.find(('a'):rep(99),('a*'):rep(99)..'b')"))
    write(folder, "c1002.lua", TYPO)
    findings = check_paths(
        [folder], databases=[database((1001, EFFECT), (1002, EFFECT))], jobs=1, timeout=0.8
    ).findings
    assert places(findings) == [(1, 1, "load-error"), (3, 19, "unknown-constant")]
    assert "time limit of 0.8 s" in findings[0].message


def test_many_scripts_without_a_row_are_one_finding(tmp_path, database):
    for code in range(1001, 1013):
        write(tmp_path / "script", f"c{code}.lua")
    (finding,) = check_paths([tmp_path / "script"], databases=[database((1001, EFFECT))], jobs=1).findings
    assert "10 more scripts have no row" in finding.message


def test_a_pack_is_checked_with_its_own_database(tmp_path, database):
    with zipfile.ZipFile(tmp_path / "my.ypk", "w") as pack:
        pack.write(database((1001, EFFECT), (1002, EFFECT)), "my.cdb")
        pack.writestr("script/c1001.lua", codecs.BOM_UTF8 + CLEAN.encode())
        pack.writestr("../c1002.lua", CLEAN)
    findings = check_paths([tmp_path / "my.ypk"], jobs=1).findings
    assert [(each.path.partition("my.ypk/")[2], each.rule) for each in findings] == [
        ("../c1002.lua", "missing-script"),
        ("script/c1001.lua", "file-encoding"),
    ]


def test_a_pack_past_the_limit_is_not_unpacked(tmp_path, monkeypatch):
    monkeypatch.setattr(inputs, "MAX_PACK_BYTES", 10)
    with zipfile.ZipFile(tmp_path / "big.ypk", "w") as pack:
        pack.writestr("script/c1001.lua", CLEAN)
    with pytest.raises(UsageError, match="a pack may hold"):
        check_paths([tmp_path / "big.ypk"])


@pytest.mark.parametrize(
    ("name", "said"), [("a.ypk", "read as a pack"), ("a.cdb", "card database"), ("a.png", "not a .lua")]
)
def test_a_file_that_is_something_else_is_refused(tmp_path, name, said):
    with pytest.raises(UsageError, match=said):
        check_paths([write(tmp_path, name)])


def test_the_cache_follows_the_definition_and_survives_damage(tmp_path):
    (tmp_path / "api").mkdir()
    entry = "format: 1\nfunctions:\n  - {name: Pack.%s, source: project, summary: Does it.}\n"
    for name in ("Old", "New"):
        write(tmp_path / "api", "pack.yaml", entry % name)
        assert list(load_vocabulary([tmp_path / "api"], tmp_path).functions) == [f"Pack.{name}"]
    (cached,) = tmp_path.glob("*.json")
    cached.write_text("[1", encoding="utf-8")
    assert list(load_vocabulary([tmp_path / "api"], tmp_path).functions) == ["Pack.New"]


def test_the_cache_gives_the_same_vocabulary(tmp_path):
    made, restored = (load_vocabulary([_bundled.APIDEF], tmp_path) for _ in range(2))
    assert restored.engine_api().signatures == made.engine_api().signatures
    assert json.dumps(restored.to_json()) == json.dumps(made.to_json())


def test_the_teaching_cards_are_clean():
    outcome = check_paths([_bundled.EXAMPLES])
    assert outcome.script_count > 30
    assert outcome.findings == []
