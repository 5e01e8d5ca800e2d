import re
from pathlib import Path

import pytest

from ygodoc import _bundled
from ygodoc._runner.duel.session import Session
from ygodoc._runner.files.collect import collect

pytestmark = pytest.mark.usefixtures("spark")

SETUP = 'local comet = you.hand("Stray Comet")\nlocal fox = opp.monster("Cinder Fox")\n'


class InProcess:
    """Stands in for the worker, which takes most of a short test's time to start."""

    def __init__(self, job, limits):
        self._job = job

    def run(self, task):
        return self._job.run(task, lambda note: None)

    def close(self):
        pass


@pytest.fixture
def type_in(cli):
    return lambda entries, *arguments: cli("play", *arguments, input=entries)


@pytest.fixture
def sit(monkeypatch, runner, type_in):
    """Types the entries, and gives the output and the saved file, which must pass."""
    monkeypatch.setattr("ygodoc._cli.play.Resident", InProcess)

    def sit(entries, *arguments, saved="played.duel"):
        result = type_in(entries, *arguments, *(["--core", runner.core] if runner.core else []))
        [example] = collect([Path(saved)]).examples
        assert Session(example, runner.backend, runner.catalog).run().failure is None
        return result.stdout, Path(saved).read_bytes().decode()

    return sit


def test_the_sitting_in_the_manual(sit):
    manual = (_bundled.DOCS / "manual" / "play.md").read_text(encoding="utf-8")
    start, shown, saved = re.findall(r"```(?:text|{duel})\n(.*?)```", manual, re.DOTALL)[:3]
    Path("start.duel").write_text(start, encoding="utf-8", newline="\n")
    command, _, shown = shown.partition("\n")
    entries = re.findall(r"^(?:>>>|answer>) (?!you\.activate|resolve)(.*\n)", shown, re.MULTILINE)
    assert sit("".join(entries), *command.split()[3:], saved="comet.duel") == (shown, saved)


def test_mistakes_and_undone_moves_are_not_saved(sit):
    entries = "fox:Nope()\nopp.end_turn()\n99\n:bord\nyou.set(comet)\n:undo\nyou.activate(comet)\n\nfox\n"
    output, saved = sit(SETUP + entries)
    assert saved == SETUP + "\n>>> fox\n<Cinder Fox>\n"
    for message in ("(method 'Nope')", "turn of `you`", "no move 99", "mean `:board`", "got no answer"):
        assert message in output


def test_questions_are_asked_until_each_has_a_legal_answer(sit):
    output, saved = sit("Duel.SelectYesNo(0,1), Duel.SelectYesNo(0,1)\n5\n(\ntrue\nfalse\n")
    assert saved == ">>> choose(true, false)\n>>> Duel.SelectYesNo(0,1), Duel.SelectYesNo(0,1)\ntrue, false\n"
    assert output.count("Answer again") == 2


def test_materials_are_chosen_by_number_even_without_variables(sit):
    setup = 'kite = you.extra("Relay Kite")\nyou.monster("Cinder Fox")\nimp = you.monster("Pebble Imp")\n'
    _, saved = sit(setup + "you.special_summon(kite)\n1 2\n")
    assert ">>> you.special_summon(kite, {Duel.GetFieldCard(0, LOCATION_MZONE, 0), imp})\n" in saved
    assert '>>> where(imp)\n"your GY"\n' in saved


def test_a_second_effect_is_listed_with_its_number_and_the_card_s_own_text(sit):
    ignition = "type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE"
    setup = (
        'local tonic = you.deck("Labelled Tonic")\nlocal fox = you.monster("Cinder Fox")\n'
        f"for n = 0, 1 do give(fox, {{{ignition}, description=aux.Stringid(tonic:GetCode(), n)}}) end\n"
    )
    output, _ = sit(setup)
    assert "2  you.activate(fox, effect(2))  Cinder Fox (your Monster Zone 0): Inflict 500 damage\n" in output


def test_a_duel_can_be_played_to_its_end(sit):
    output, _ = sit('local fox = you.monster("Cinder Fox")\nDuel.SetLP(1, 100)\nyou.attack(fox)\nresolve()\n')
    assert "The duel is over: `you` won." in output


def test_going_on_from_a_file_keeps_how_it_was_written(sit):
    before = "\ufeff-- Mine\r\n>>> 1\r\n-- why\r\n...\r\n>>> 2\r\n3\r\n-- end\r\n"
    Path("a.duel").write_bytes(before.encode())
    output, saved = sit("for i=1,2 do\nprint(i)\nend\n", "a.duel", "-o", "a.duel", saved="a.duel")
    assert "Line 5 expects something else" in output
    assert saved == before.replace("3", "2") + ">>> for i=1,2 do\r\n... print(i)\r\n... end\r\n1\r\n2\r\n"


def test_no_other_file_is_written_over_unasked(sit):
    for name in ("played.duel", "old.duel"):
        Path(name).write_bytes(b"mine")
    output, _ = sit("1+1\n:save old\n:save notes.txt\n", saved="played-2.duel")
    assert "holds something else" in output
    assert Path("played.duel").read_bytes() == Path("old.duel").read_bytes() == b"mine"
    assert sit("1+1\n:save! old\n2+2\n:quit!\n", saved="old.duel")[1] == ">>> 1+1\n2\n"


def test_a_hang_costs_only_its_entry_and_the_trace_shows_your_card(type_in):
    hang = "('a'):rep(40):find(('a?'):rep(40)..('a'):rep(40)..'b')"
    result = type_in(f'you.hand("smith\u2019s spark")\n{hang}\n:trace\n1\n', "--timeout", "1")
    assert "time limit of 1 s" in result.stdout
    assert "c1001.lua:11 Smith's Spark: target(tp=0, chk=1)" in result.stdout
    saved = Path("played.duel").read_text(encoding="utf-8")
    assert ">>> you.activate(Duel.GetFieldCard(0, LOCATION_HAND, 0))" in saved
    assert result.exit_code == 1


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["missing.duel"], "no such file"),
        (["cards.yaml"], "starts from a .duel file"),
        (["-o", "spark.duel"], "holds something else"),
        (["-o", "c1001.lua"], "End the name with .duel"),
        (["--core", "c1001.lua"], "cannot be loaded as a library"),
    ],
)
def test_wrong_use(type_in, arguments, message):
    result = type_in("", *arguments)
    assert result.exit_code == 2
    assert message in result.output


def test_why_explains_a_card_and_is_not_saved(type_in):
    setup = SETUP + 'local imp = opp.grave("Pebble Imp")\n'
    entries = ":why comet\n:why comet, imp\n:why\n:why nope\nyou.activate(comet)\nimp\nfox\n:list\n:quit!\n"
    output = type_in(setup + entries).stdout
    for words in ("It is on offer.", "as in :why fox", "must be a Card", ">>> you.activate(comet, fox)"):
        assert words in output
    assert output.count("Pebble Imp is elsewhere") == 2
    assert "why_not" not in output
