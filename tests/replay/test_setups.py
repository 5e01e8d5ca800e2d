"""Set-ups that take a puzzle, a deck or the rules of a whole game."""

from pathlib import Path

import pytest

from ygodoc._runner.duel.manner import may_act
from ygodoc._runner.duel.session import Session
from ygodoc._runner.example import parse_example
from ygodoc._runner.files.confirmations import Confirmations
from ygodoc._runner.readings import CatalogReader
from ygodoc._runner.runner import Runner

PUZZLE = """\
Debug.ReloadFieldBegin(DUEL_ATTACK_FIRST_TURN+DUEL_SIMPLE_AI,5)
Debug.SetPlayerInfo(0,100,0,0)
Debug.SetPlayerInfo(1,1200,0,0)
fox=Debug.AddCard(200000003,0,0,LOCATION_MZONE,2,POS_FACEUP_ATTACK)
Debug.ReloadFieldEnd()
aux.BeginPuzzle()
"""
DECK = "#created by me\n#main\n200000003\n200000019\n200000001\n#extra\n200000017\n!side\n200000004\n"


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("single").mkdir()
    Path("single/win.lua").write_text(PUZZLE, encoding="utf-8")
    Path("my.ydk").write_text(DECK, encoding="utf-8")


def test_a_puzzle_is_a_set_up(play):
    assert play('puzzle("single/win.lua")\n>>> you.attack(fox) resolve()\n>>> winner()\n0').failure is None
    assert play('puzzle("single\\\\win.lua")\n>>> you.end_turn() resolve()\n>>> winner()\n1').failure is None


def test_a_puzzle_is_played_and_saved_elsewhere(cli, runner):
    core = ["--core", runner.core] if runner.core else []
    result = cli("play", "single/win.lua", "-o", "duels/won.duel", *core, input="you.attack(fox)\nwinner()\n")
    assert "The duel is over: `you` won." in result.stdout
    saved = Path("duels/won.duel").read_text(encoding="utf-8")
    assert saved == 'puzzle("../single/win.lua")\n\n>>> you.attack(fox)\n>>> winner()\n0\n'
    example = parse_example(saved, Path("duels/won.duel"))
    assert Session(example, runner.backend, runner.catalog).run().failure is None


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_deck_is_placed_as_the_client_does(play, encoding):
    Path("my.ydk").write_text(DECK, encoding=encoding, newline="\r\n")
    text = """
        local deck = opp.ydk("my.ydk")
        >>> deck[1], deck["Relay Kite"], #deck
        <Cinder Fox>, <Relay Kite>, 4
        >>> Duel.GetDecktopGroup(1, 1), Duel.GetFieldGroupCount(1, LOCATION_EXTRA, 0)
        {Cinder Fox}, 2
    """
    assert play(text).failure is None


@pytest.mark.parametrize(
    ("setup", "content", "message"),
    [
        ('you.ydk("none.ydk")', "", 'there is no file "none.ydk"'),
        ('you.ydk("single/win.lua")', "", "is not the name of a .ydk file"),
        ('you.deck("my.ydk")', "", "Place it with `you.ydk`"),
        ('you.ydk("x.ydk")', "#main\n12345\n", "x.ydk:2: no card has the passcode 12345"),
        ('you.ydk("x.ydk")', "200000023", "is a Token"),
        ('you.ydk("x.ydk")', "Cinder Fox", "lists no cards"),
        pytest.param('you.ydk("x.ydk")', "200000003\n" * 251, "x.ydk:251: a Deck holds", id="long"),
        pytest.param('puzzle("x.lua")', " " * (1 << 20), "1 MB or more", id="large"),
        ('puzzle("x.lua")', "\ufeff" + PUZZLE, "byte-order mark"),
        ('puzzle("x.lua")', "\nDebug.Nope()", "Nope"),
        ('you.hand("Cinder Fox") puzzle("single/win.lua")', "", "place your own cards after it"),
        ("real_game{life=1}", "", "is not a setting"),
        ("-- game_seed: 1 2", "", "one whole number or eight"),
    ],
)
def test_a_faulty_set_up_says_why(play, setup, content, message):
    for name in ("x.ydk", "x.lua"):
        Path(name).write_text(content, encoding="utf-8")
    assert message in play(f"{setup}\n>>> 1\n1").failure.message


def test_results_and_marks_are_keyed_on_the_files_that_were_read(tmp_path):
    runner, marks = Runner(), tmp_path / "confirmed.txt"
    example = parse_example('puzzle("single/win.lua") you.ydk("my.ydk")\n>>> 1\n1', tmp_path / "a.duel")
    result = Session(example, runner.engine, runner.catalog).run()
    Confirmations(marks, runner.catalog).record([result], "v")

    def holds():
        is_cached = CatalogReader(runner.catalog).would_read(result.readings, tmp_path)
        assert is_cached == bool(Confirmations(marks, runner.catalog).version_for(result))
        return is_cached

    assert not CatalogReader(runner.catalog).would_read(result.readings, tmp_path / "single")
    for path, text in ((Path("my.ydk"), DECK), (Path("single/win.lua"), PUZZLE)):
        assert holds()
        path.write_text(text.replace("200000003", "200000002"), encoding="utf-8")
        assert not holds()
        path.write_text(text, encoding="utf-8", newline="\r\n")
    assert holds()


def test_a_hidden_deck_is_selected_from_by_card(play):
    text = """
        real_game{hand=0}
        local foxes = {you.deck("Cinder Fox"), you.deck("Cinder Fox"), you.deck("Cinder Fox")}
        you.deck("Quiet Study")
        local deck = Duel.GetFieldGroup(0, LOCATION_DECK, 0)
        >>> choose(foxes[2], {foxes[3], foxes[2]})
        >>> deck:Select(0, 1, 1, nil):GetFirst():GetSequence()
        1
        >>> deck:SelectSubGroup(0, aux.TRUE, false, 2, 2):GetSum(Card.GetSequence)
        3
    """
    assert play(text).failure is None


def test_a_whole_game_waits_at_effects_that_belong_to_no_card(play):
    text = """
        real_game{hand=0, draw=0}
        for _, change in ipairs{function(lp) return lp + 2 end, function(lp) return lp // 2 end} do
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_PHASE+PHASE_END, count_limit=1,
            operation=function() Duel.SetLP(0, change(Duel.GetLP(0))) end})
        end
        >>> you.end_turn()
        >>> you.take_offer(2)
        >>> Duel.GetLP(0)
        4002
    """
    assert play(text).failure is None
    assert "there is no offer 3" in play(text.replace("offer(2)", "offer(3)")).failure.message


def test_only_a_statement_that_may_act_opens_a_window():
    assert not any(map(may_act, ["you.attack(fox, zone(1)) pass()", "Duel.GetLP(0), where(fox)", "fox"]))
    assert all(map(may_act, ["Duel.Destroy(fox, 0)", "mine{}", "steps[1]()", "you.set(mine'x')"]))


def test_a_whole_game_gets_more_time_unless_a_limit_is_set():
    assert [Runner(timeout=each).for_whole_games().limits.seconds for each in (None, 3)] == [120, 3]
    assert parse_example("real_game{}\n>>> 1\n1", Path("a.duel")).is_whole_game
