"""Replays the games in games/, which recording.py made on the real core."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from ygodoc._board.steps import steps_of
from ygodoc._replay.yrp import read_replay
from ygodoc._runner.duel.session import Session
from ygodoc._runner.example import parse_example

ENDINGS = json.loads((Path(__file__).parent / "games" / "endings.json").read_text(encoding="utf-8"))
RECORD_AGAIN = "If you changed a card of these decks on purpose, run tests/replay/recording.py."
NO_ANSWER = b"\xf0\xf0\xf0\x7f"


@pytest.fixture
def rewrite(games, recording):
    """Changes fields of a recorded game, and gives them as they were."""

    def rewrite(name, **changes):
        game = read_replay(games / name)
        (games / name).write_bytes(recording.file_bytes(replace(game, **changes), game.seeds[-1]))
        return game

    return rewrite


@pytest.fixture
def run_saved(game_runner):
    def run_saved(name, catalog=game_runner.catalog, **options):
        example = parse_example(Path(name).read_text(encoding="utf-8"), Path(name).resolve())
        return Session(example, game_runner.backend, catalog, **options).run()

    return run_saved


def edit(name, old, new):
    text = Path(name).read_text(encoding="utf-8")
    assert old in text
    Path(name).write_text(text.replace(old, new), encoding="utf-8")


@pytest.mark.parametrize("name", ENDINGS)
def test_each_game_ends_as_it_did_on_the_core(replay, name):
    result = replay(name, "--format", "json")
    assert json.loads(result.stdout) == [{"path": name, **ENDINGS[name], "errors": []}], RECORD_AGAIN
    assert (result.exit_code, result.stderr) == (0, "")


def test_the_command_with_its_worker_keeps_the_order_and_goes_on_after_a_refusal(cli, games):
    result = cli("replay", "surrender.yrp", "tides.ydk", "puzzle.yrp", "--format", "json", "-j", "1")
    assert [game["path"] for game in json.loads(result.stdout)] == ["surrender.yrp", "puzzle.yrp"]
    assert result.exit_code == 2
    assert "tides.ydk: This is not a replay" in result.stderr


def test_a_game_is_told_turn_by_turn(replay):
    lines = replay("surrender.yrp").stdout.splitlines()
    assert lines[:3] == ["surrender.yrp", "`you` is First", "`opp` is Second"]
    assert [line for line in lines if line.startswith("Turn")] == [
        "Turn 1 (you)",
        "Turn 2 (opp)",
        "Turn 3 (you)",
    ]
    assert "  opp: end the turn" in lines
    assert "  Chain Link 1 resolves: Pop Quiz" in lines
    assert lines[-1].startswith("The replay ends in turn 3 with no winner")


def test_a_saved_game_passes_and_ends_as_the_replay_does(replay, run_saved):
    assert replay("house-rules.yrp", "-o", "game.duel").exit_code == 0
    result, ending = run_saved("game.duel"), ENDINGS["house-rules.yrp"]
    assert result.failure is None
    assert result.outputs[-1] == ("{}, {}, {}".format(ending["turn"], *ending["lp"]),)
    for form in ("toggle(", "order(", "take_offer(", "shuffle_hand(", "zones(", "counters(", "cancel()"):
        assert form in result.example.text


def test_the_first_turns_are_saved_and_drawn(replay, run_saved):
    assert "It stopped in turn 2." in replay("old.yrp", "--turns", "1", "-o", "first.duel").stdout
    result = run_saved("first.duel", record=True)
    assert result.failure is None
    assert steps_of(result)[-1].board.turn == 2
    assert "is there already" in replay("old.yrp", "-o", "first.duel").stderr


def test_a_game_that_ends_inside_a_move_is_saved_without_it(replay, rewrite, run_saved):
    responses = read_replay(Path("surrender.yrp")).responses
    first_zone = next(index for index, response in enumerate(responses) if len(response) == 3)
    for count in range(first_zone, first_zone + 6):
        rewrite("surrender.yrp", responses=responses[:count])
        assert replay("surrender.yrp", "-o", f"{count}.duel").exit_code == 0
        assert run_saved(f"{count}.duel").failure is None


def test_a_puzzle_is_found_as_the_client_keeps_it_and_saved_by_its_path(replay, games, run_saved):
    Path("single").mkdir()
    Path("ambush.lua").rename("elsewhere.lua")
    assert 'the puzzle "ambush.lua", which was not found' in replay("puzzle.yrp").stderr
    assert replay("puzzle.yrp", "--puzzle", "elsewhere.lua").exit_code == 0
    Path("elsewhere.lua").rename("single/ambush.lua")
    assert replay("puzzle.yrp", "-o", "duels/puzzle.duel").exit_code == 0
    result = run_saved("duels/puzzle.duel")
    assert result.failure is None
    assert 'puzzle("../single/ambush.lua")' in result.example.setup


def test_a_lua_error_has_its_card_line_turn_and_board(replay):
    edit("c199900001.lua", "REASON_EFFECT)\nend", "REASON_EFFECT) e:Nope()\nend")
    result = replay("surrender.yrp", "--format", "json")
    [game] = json.loads(result.stdout)
    error = game["errors"][0]
    assert (result.exit_code, game["responses"]) == (1, 120)
    assert (error["card"], error["script"], error["line"]) == ("Pop Quiz", "c199900001.lua", 21)
    assert "Nope" in error["message"]
    assert error["board"][0].startswith(f"Turn {error['turn']} ")
    assert any(line.startswith("Chain Link 1: Pop Quiz") for line in error["board"])
    told = replay("surrender.yrp", "-o", "bug.duel").stdout
    assert f"Lua error: Pop Quiz, c199900001.lua:21, turn {error['turn']}" in told
    assert "\nerror: attempt to call a nil value (method 'Nope')\n" in Path("bug.duel").read_text("utf-8")


def test_an_error_that_only_reading_the_board_meets_is_shown(replay):
    faulty = "local e9=Effect.CreateEffect(c) e9:SetType(EFFECT_TYPE_SINGLE) e9:SetCode(EFFECT_UPDATE_ATTACK)"
    faulty += " e9:SetValue(function() return nil+1 end) c:RegisterEffect(e9)"
    edit("c199900003.lua", "\tc:RegisterEffect(e1)", f"c:RegisterEffect(e1) {faulty}")
    [game] = json.loads(replay("puzzle.yrp", "--format", "json").stdout)
    assert {(error["card"], error["line"]) for error in game["errors"]} == {("Clerk of Hours", 9)}


def test_a_changed_script_stops_at_the_response_that_no_longer_fits(replay):
    edit("c199900001.lua", "Duel.AnnounceAttribute(tp,1,", "Duel.AnnounceAttribute(tp,3,")
    result = replay("surrender.yrp", "--format", "json")
    [game] = json.loads(result.stdout)
    assert result.exit_code == 1
    assert f"Response {game['responses'] + 1} does not fit, in turn {game['turn']}." in result.stderr
    assert "is asked to declare 3 ATTRIBUTE_*" in result.stderr
    assert "Chain Link 1: Pop Quiz" in result.stderr


def test_a_response_that_the_core_refused_and_asked_for_again_is_left_out(replay, rewrite):
    responses = read_replay(Path("surrender.yrp")).responses
    rewrite("surrender.yrp", responses=(*responses[:30], NO_ANSWER, *responses[30:]))
    result = replay("surrender.yrp", "--format", "json")
    [game] = json.loads(result.stdout)
    assert (game["responses"], game["lp"], result.exit_code) == (121, ENDINGS["surrender.yrp"]["lp"], 1)
    assert "Response 31, in turn" in result.stderr


def test_responses_after_the_end_do_not_fit(replay):
    edit("ambush.lua", "Debug.SetPlayerInfo(1,3000", "Debug.SetPlayerInfo(1,0")
    assert "The duel is already over." in replay("puzzle.yrp").stdout


def test_cards_that_no_database_has_are_named(replay):
    Path("cards.yaml").unlink()
    assert "blank: 199900001, 199900002, 199900003. Give their database" in replay("surrender.yrp").stdout


def test_names_stay_text(replay, rewrite, run_saved):
    rewrite("surrender.yrp", names=("a\n>>> error()", '\x1b[2J]]"<b>龍\u202e'))
    told = replay("surrender.yrp", "--turns", "1", "-o", "names.duel").stdout
    assert told.splitlines()[1:3] == ["`you` is a\ufffd>>> error()", '`opp` is \ufffd[2J]]"<b>龍\ufffd']
    assert run_saved("names.duel").failure is None


def test_another_master_rule_needs_a_core(replay, rewrite, runner):
    rewrite("surrender.yrp", rule=4, responses=())
    result = replay("surrender.yrp")
    assert result.exit_code == (0 if runner.core else 2)
    assert ("under Master Rule 4" in result.stderr) == (not runner.core)


def test_real_games_end_as_listed(cli, core_library, upstream_scripts, real_cards):
    rows = [line.split("\t") for line in (real_cards / "replays/endings.tsv").read_text("utf-8").splitlines()]
    shortest = sorted(rows[1:], key=lambda row: int(row[1]))[:4]
    files = [real_cards / "replays" / row[0] for row in shortest]
    for backend in ([], ["--core", core_library]):
        cards = ["--scripts", upstream_scripts, "--cdb", real_cards / "data/cards.cdb"]
        games = json.loads(cli("replay", *files, *cards, *backend, "--format", "json", "-j", "1").stdout)
        endings = [[game["responses"], game["turn"], *game["lp"], len(game["errors"])] for game in games]
        assert endings == [list(map(int, row[1:])) for row in shortest]
