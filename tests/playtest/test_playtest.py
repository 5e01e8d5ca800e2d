"""`ygodoc playtest` on cards that have one fault each, or none."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from ygodoc._cards.archive import database_bytes
from ygodoc._cards.cardfile import read_cards
from ygodoc._playtest.faults import Kind
from ygodoc._playtest.job import PlaytestJob
from ygodoc._playtest.report import Report
from ygodoc._playtest.shrinking import Take
from ygodoc._runner.duel.session import Session
from ygodoc._runner.example import parse_example
from ygodoc._runner.runner import Runner
from ygodoc._runner.workers.pool import Lost

CARDS = Path(__file__).parent / "cards"
DAMAGE = "Duel.Damage(1-tp,tc:GetAttack(),REASON_EFFECT)"
RECOVER = "Duel.Recover(tp,500,REASON_EFFECT)"
RANGE = ("e1:SetOperation", "e1:SetRange(LOCATION_MZONE) e1:SetOperation")


@pytest.fixture
def project(tmp_path, monkeypatch):
    folder = shutil.copytree(CARDS, tmp_path / "my cards (龍)")
    (folder / "ygodoc.yaml").write_text("format: 1\n")
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture(scope="module")
def base():
    return Runner(card_folders=[CARDS])


@pytest.fixture
def edited(base, tmp_path):
    """A job in which pieces of one card's script are replaced."""

    def edited(code, *changes, duels=16, seconds=9):
        source = (CARDS / f"c{code}.lua").read_text()
        for old, new in changes:
            assert old in source
            source = source.replace(old, new)
        (tmp_path / f"c{code}.lua").write_text(source)
        catalog = Runner([tmp_path], card_folders=[CARDS]).catalog
        return PlaytestJob(replace(base.engine, time_limit=seconds), catalog, duels)

    return edited


def outcome(job, code):
    return job.run(code, lambda take: None)


def passes(finding, job):
    example = parse_example(finding.take.text(), Path("saved.duel"))
    return Session(example, job.engine, job.catalog).run().passed


def test_a_lost_target_is_found_shrunk_and_passes_however_it_is_mended(edited):
    job = edited(1002)
    [finding] = outcome(job, 1002).findings
    assert (finding.fault.kind, finding.fault.place) == (Kind.ERROR, "c1002.lua:19")
    assert len(finding.take.setup) == 3
    assert len(finding.take.moves) <= 3
    assert not passes(finding, job)
    guarded = (DAMAGE, f"if tc then {DAMAGE} end")
    asks_more = (DAMAGE, "Duel.SelectYesNo(tp,0) Duel.SelectOption(tp,0,0)")
    is_not_offered = ("if chk==0 then return ", "if chk==0 then return false and ")
    for mend in (guarded, asks_more, is_not_offered):
        assert passes(finding, edited(1002, mend))


def test_a_crash_of_the_core_is_found(edited):
    job = edited(1004)
    [finding] = outcome(job, 1004).findings
    assert (finding.fault.kind, finding.fault.place) == (Kind.CRASH, "c1004.lua:16")
    assert not passes(finding, job)
    assert passes(finding, edited(1004, ("Duel.Release", "c:SetMaterial(g) Duel.Release")))


@pytest.mark.parametrize(
    "loop", ["while true do\ntp=0\ntp=1\nend", "while true do Duel.SelectYesNo(tp,0) end"]
)
def test_an_endless_loop_is_found(edited, loop):
    job = edited(1003, RANGE, (RECOVER, loop), duels=2, seconds=0.15)
    [finding] = outcome(job, 1003).findings
    assert finding.fault.kind is Kind.LOOP
    assert finding.fault.place == "c1003.lua:10"
    assert not passes(finding, job)
    assert passes(finding, edited(1003, RANGE))


def test_a_fault_in_the_test_of_a_new_target_is_found(edited):
    job = edited(1002, (DAMAGE, ""), ("chkc:IsControler", "chkc:IsController"))
    assert [finding.fault.place for finding in outcome(job, 1002).findings] == ["c1002.lua:13"]


def test_a_token_without_a_row_is_blamed_on_the_line_that_makes_it(edited):
    [finding] = outcome(edited(1003, RANGE, (RECOVER, "Duel.CreateToken(tp,4321)"), duels=2), 1003).findings
    assert finding.fault.place == "c1003.lua:10"
    assert "4321" in finding.fault.note


def test_a_script_that_does_not_load_is_one_fault(edited):
    job = edited(1003, (RECOVER, "if"))
    [finding] = outcome(job, 1003).findings
    assert (finding.fault.kind, finding.fault.file) == (Kind.UNREADABLE, "c1003.lua")
    assert not passes(finding, job)
    assert passes(finding, edited(1003))


@pytest.mark.parametrize("code", [1005, 1006])
def test_a_sound_card_uses_every_effect_and_raises_no_false_alarm(edited, code):
    found = outcome(edited(code), code)
    assert found.used
    assert (found.findings, found.unused, found.problems) == ((), (), ())


def test_an_unused_effect_has_its_most_telling_reason(edited):
    job = edited(1005, ("return c:IsSetCard", "return false and c:IsSetCard"), duels=4)
    [(_, reason)] = outcome(job, 1005).unused
    assert (reason.kind, reason.line) == ("target", 19)


def test_a_lost_worker_is_reported_with_its_duel(base, tmp_path):
    report = Report(base.catalog, tmp_path, "--seed 1")
    text = report.add(1003, Lost("It was stopped.", True, Take(("local c1 = you.hand(1003)",), ())))
    assert text.startswith("ENDLESS LOOP c1003.lua, Idle Sage (1003)")
    assert "you.hand(1003)" in (tmp_path / "c1003.duel").read_text()


def test_the_command_gives_one_result_with_any_number_of_workers(cli, project):
    runs = []
    for jobs in (1, 2):
        result = cli("playtest", "-n", 8, "-j", jobs)
        runs.append((result.stdout, {path.name: path.read_text() for path in project.glob("playtest/*")}))
        assert result.exit_code == 1
    assert runs[0] == runs[1]
    assert sorted(runs[0][1]) == ["c1002-19.duel", "c1004-16.duel"]
    guide = (Path(__file__).parents[2] / "docs/guides/does-nothing.md").read_text(encoding="utf-8")
    for block in guide.split("```text\nLUA ERROR")[1].split("```")[0].split("\n\n"):
        assert block.strip() in result.stdout.replace("\\", "/")
    assert "0 passed, 2 failed" in cli("test", "playtest", "-j", 1).stdout


def test_a_database_and_a_folder_need_no_project(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "script").mkdir()
    shutil.copy(CARDS / "c1005.lua", tmp_path / "script")
    (tmp_path / "my.cdb").write_bytes(database_bytes(read_cards([CARDS])))
    result = cli("playtest", "--scripts", "script", "--cdb", "my.cdb", "-n", 4, "-j", 1)
    assert (result.exit_code, result.stdout) == (
        0,
        "Played 1 card in 4 duels: 0 faults, 1 of 1 effect used\n",
    )
    assert not (tmp_path / "playtest").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ((), "There is no card to play"),
        (("Stray Comit",), "Stray Comet"),
        (("-o", __file__), "this is a file"),
    ],
)
def test_wrong_use(cli, tmp_path, monkeypatch, words, message):
    monkeypatch.chdir(tmp_path)
    result = cli("playtest", *words)
    assert result.exit_code == 2
    assert message in result.stderr
