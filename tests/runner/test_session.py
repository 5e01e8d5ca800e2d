from pathlib import Path

import pytest

from ygodoc._runner.board import Attack, Moment
from ygodoc._runner.reports.text import describe_failure
from ygodoc._runner.results import Cause
from ygoengine import constants as c

DUELS = sorted(Path(__file__).with_name("duels").glob("*.duel"))
CARDS = """\
local comet, fox = you.hand("Stray Comet"), opp.monster("Cinder Fox")
local gust, imp = opp.facedown("Homeward Gust"), you.hand("Pebble Imp")
"""


@pytest.mark.parametrize("record", [False, True])
@pytest.mark.parametrize("path", DUELS, ids=lambda path: path.stem)
def test_the_format(play, path, record):
    result = play(path.read_text(encoding="utf-8"), record=record)
    assert result.passed, describe_failure(result)


@pytest.mark.parametrize(
    ("statement", "message"),
    [
        ("you.activate(comet)", "An answer is missing"),
        ("you.activate(comet)", "Legal answers: Cinder Fox (opponent's Monster Zone 0)."),
        ("you.activate(comet, imp)", "<Pebble Imp> is not a legal answer"),
        ("you.activate(comet, true)", "true is not a legal answer"),
        ("you.activate(comet, cancel())", "cancel() is not a legal answer"),
        ("you.activate(comet, fox, 3)", "No question took 3"),
        ("you.activate(comet, effect(2))", "did not offer its effect(2)"),
        ("you.activate(imp)", "On offer: Stray Comet (your hand)"),
        ("you.summon(imp, zone(6))", "zone(6) is not a legal answer"),
        ("opp.chain(gust)", "no chain is open"),
        ("opp.summon(imp)", "it is the turn of `you`"),
        ("choose(5) Duel.AnnounceCard(0)", "5 is not a legal answer"),
        (
            "choose(fox) Group.FromCards(fox, imp):SelectSubGroup(0, aux.TRUE, false, 2, 2)",
            "cannot end after",
        ),
        ("choose({fox, imp}) Group.FromCards(fox, imp):SelectSubGroup(0, aux.TRUE, false, 1, 1)", "Shorten"),
    ],
)
def test_impossible_play(play, statement, message):
    failure = play(f"{CARDS}>>> 1\n1\n>>> {statement}").failure
    assert (failure.cause, failure.line) == (Cause.PLAY, 5)
    assert message in failure.message


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('you.hand("Cinder Fx")', "Did you mean `Cinder Fox`?"),
        ('you:hand("Cinder Fox")', "not a colon"),
        ("you.hand(5)", "no card has the passcode 5"),
        ('you.monster("Cinder Fox", {zone=9})', "zone must be from 0 to 6"),
        ('for i = 1, 6 do you.monster("Cinder Fox") end', "no zone is free"),
        ("you.end_turn()", "belongs in a statement"),
        ('define{name="A", code=0}', "0 cannot be a passcode"),
        ('define{name="A", code=7} define{name="B", code=7}', 'already defined, as "A"'),
        ('define{name="A", level=-1}', "-1 is out of range for level"),
        ('define{name="A", archetypes={0}}', "each from 1 to 0xffff"),
        ("x = = 1", "unexpected symbol"),
    ],
)
def test_faulty_setup(play, line, message):
    failure = play(f"-- A comment.\n{line}\n>>> 1\n1").failure
    assert (failure.cause, failure.line) == (Cause.SETUP, 2)
    assert message in failure.message


def test_report_shows_place_outputs_error_board_and_chain(play):
    report = describe_failure(play(f"{CARDS}>>> you.activate(comet, fox)\n>>> Card.GetCode(1)\n2"))
    assert report.startswith("FAILED test.duel:4\n  >>> Card.GetCode(1)\n  Expected:\n    2\n  Actual:\n")
    assert 'test.duel:4: Parameter 1 should be "Card".' in report
    assert "Monster Zone 0: Cinder Fox (1200/600, Attack Position)" in report
    assert "Chain Link 1: Stray Comet (you), targeting Cinder Fox" in report


def test_an_unexpected_error_in_a_callback_fails(play):
    result = play("""
        local dud = you.hand(define{name="Dud", type=TYPE_SPELL, effects={{operation=function() f() end}}})
        >>> you.activate(dud) resolve()
        >>> 1
        1
    """)
    assert result.failure.line == 2
    assert result.outputs == (("error: attempt to call a nil value (global 'f')",), ("1",))


def test_too_much_output(play):
    assert play('>>> for i = 1, 200 do print(("x"):rep(9999)) end\n1').failure.cause is Cause.LIMIT


def test_control_characters_do_not_reach_the_terminal(play):
    assert "\x1b" not in describe_failure(play('>>> print("\\27[2J")\n1'))


def test_calls_of_scripts_count_and_those_of_the_prelude_do_not(play):
    watched = ["Duel.Destroy", "Card.GetAttack", "Effect.SetCode", "Group.__len", "Group.GetFirst", "GetID"]
    text = f"{CARDS}>>> you.activate(comet, fox) resolve()\n>>> #offered(), offered()\n1, {{Cinder Fox}}"
    result = play(text, watch=watched, record=True)
    assert result.calls == {"Duel.Destroy", "Effect.SetCode", "Group.__len", "GetID"}
    assert result.scripts == ("c200000025.lua", "c200000031.lua")
    cards = [int(lookup.key) for lookup, _ in result.readings if lookup.kind == "card"]
    assert cards == [200000001, 200000003, 200000025, 200000031]


def test_an_example_must_call_its_function(play):
    result = play(">>> give(you, {code=1})\n<effect>", must_call="Effect.SetCode")
    assert result.failure.cause is Cause.NOT_CALLED


def test_watching_keeps_the_line_of_an_error(play):
    result = play("function f()\n  Card.GetCode(1)\nend\n>>> f()\n1", must_call="Card.GetCode")
    assert result.failure.traceback.startswith("example:2: Parameter 1")
    assert "ygodoc" not in result.failure.traceback


def test_frames_follow_the_chain_link_by_link(play):
    text = f"{CARDS}>>> you.activate(comet, fox)\n>>> opp.chain(gust, fox)\n>>> resolve()\n>>> 1\n1"
    frames = play(text, record=True).frames
    assert [(frame.moment, frame.statement, len(frame.board.chain)) for frame in frames] == [
        (Moment.SETUP, None, 0),
        (Moment.LINK_ADDED, 0, 1),
        (Moment.STATEMENT, 0, 1),
        (Moment.LINK_ADDED, 1, 2),
        (Moment.STATEMENT, 1, 2),
        (Moment.LINK_RESOLVED, 2, 2),
        (Moment.LINK_RESOLVED, 2, 1),
        (Moment.STATEMENT, 2, 0),
        (Moment.STATEMENT, 3, 0),
    ]
    assert [(link.card, link.player, link.targets) for link in frames[3].board.chain] == [
        (1, 0, (2,)),
        (3, 1, (2,)),
    ]
    assert [frame.board.card(2).location for frame in frames[4:6]] == [c.LOCATION_MZONE, c.LOCATION_HAND]
    assert frames[-1].output == ("1",)


def test_a_board_has_links_materials_counters_equips_and_the_attack(play):
    text = """
        local kite, colossus = you.monster("Relay Kite", {zone=5}), you.monster("Rampart Colossus")
        you.monster("Gate Sentry", {zone=0})
        Debug.PreEquip(you.faceup("Honed Edge"), kite)
        Debug.PreAddCounter(kite, 0x1234, 2)
        opp.facedown("Halt Order")
        >>> you.attack(kite)
        >>> 1
        1
    """
    board = play(text, record=True).frames[-1].board
    kite, colossus, sentry, edge, _ = board.cards
    assert (kite.level, kite.attack, kite.link_markers, kite.linked_zones) == (2, 2000, 0x5, 0x5)
    assert (kite.counters, colossus.materials, edge.equip_target) == (((0x1234, 2),), (3,), 1)
    assert (sentry.location, sentry.controller) == (c.LOCATION_OVERLAY, 0)
    assert (board.linked_zones, board.attack) == ((0x5, 0), Attack(1, None))


def test_a_choice_for_a_player_who_does_not_exist(play, runner):
    text = """
        local fox = you.grave("Cinder Fox")
        >>> Duel.MoveToField(fox, PLAYER_NONE, 0, LOCATION_MZONE, POS_FACEUP_ATTACK, true)
        true
    """
    failure = play(text).failure
    message = "asks player 2 to choose" if runner.core else "Duel.MoveToField freezes the real YGOPro core"
    assert (failure.line, message in failure.message) == (2, True)


BROKEN_VALUE = """
    local fox = you.monster("Cinder Fox")
    >>> local boost = give(fox, {code=EFFECT_UPDATE_ATTACK, value=function(e, c) return c:GetLevle() end})
    >>> {read}
    {shown}
    >>> boost:Reset()
    """


@pytest.mark.parametrize("record", [False, True], ids=["test", "build"])
def test_an_error_in_a_value_that_only_the_board_reads_fails_the_example(play, record):
    failure = play(BROKEN_VALUE.replace("{read}", "1").replace("{shown}", "1"), record=record).failure
    assert (failure.line, "GetLevle" in failure.message) == (2, True)
    expected = BROKEN_VALUE.replace("{read}", "local n = fox:GetAttack()").replace("{shown}", "error: ...")
    assert play(expected, record=record).passed


@pytest.mark.parametrize("operation", ["nil", "function() end"])
def test_a_statement_that_never_ran_does_not_pass(play, operation):
    failure = play(f">>> 1\n1\n>>> e:SetOperation({operation})\n>>> error('x')").failure
    assert (failure.line, "did not run" in failure.message) == (4, True)


def test_luas_own_random_numbers_are_the_same_in_every_run(play):
    assert len({play(">>> math.random(1 << 40)\n0").outputs for _ in range(3)}) == 1
