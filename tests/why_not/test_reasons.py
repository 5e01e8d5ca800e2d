"""Each duel has one thing in the way of `card`. docs/guides/does-nothing.md shows more."""

from pathlib import Path

import pytest

from ygodoc._runner.duel.session import Session
from ygodoc._runner.example import parse_example
from ygodoc._runner.reports.text import describe_failure
from ygodoc._runner.results import Cause
from ygodoc._runner.runner import Runner

TOOLS = """\
local function nop() end
local function monster(effect, name)
  effect.operation = effect.operation or nop
  return define{name=name or "Subject", effects={effect}}
end
local function spell(effect, kind)
  return define{name="Subject", type=kind or TYPE_SPELL, effects={effect}}
end
local function aura(effect)
  effect.type, effect.range = EFFECT_TYPE_FIELD, effect.range or LOCATION_MZONE
  effect.code = effect.code or EFFECT_UPDATE_ATTACK
  return define{name="Tyrant", effects={effect}}
end
local IGNITION, QUICK, MZONE = EFFECT_TYPE_IGNITION, EFFECT_TYPE_QUICK_O, LOCATION_MZONE
local WHEN, PLAYERS = EFFECT_TYPE_SINGLE + EFFECT_TYPE_TRIGGER_O, EFFECT_FLAG_PLAYER_TARGET
local fox, comet = you.monster("Cinder Fox"), you.hand("Stray Comet")
you.deck("Pebble Imp")
"""


@pytest.fixture(scope="module")
def engine():
    return Runner(jobs=1)


@pytest.fixture
def run(engine):
    def run(setup, *statements):
        text = TOOLS + setup + "\n" + "".join(f">>> {each}\n" for each in statements) + "nothing\n"
        example = parse_example(text, Path("test.duel"))
        return Session(example, engine.backend, engine.catalog, is_judged=False).run()

    return run


@pytest.mark.parametrize(
    ("setup", "moves", "words"),
    [
        ("card = you.monster(monster{type=IGNITION})", [], "no range"),
        (
            "card = you.grave(monster{type=IGNITION, range=MZONE})",
            [],
            "LOCATION_MZONE, and the card is elsewhere: your GY",
        ),
        ("card = you.monster(monster{type=QUICK, range=MZONE})", [], "no code"),
        ("card = you.monster(monster{type=EFFECT_TYPE_TRIGGER_O, code=EVENT_FLIP})", [], "neither"),
        ("card = you.monster(monster{type=WHEN, code=EVENT_ADJUST})", [], "can answer EVENT_ADJUST"),
        ("card = you.monster(monster{type=WHEN, code=EVENT_FREE_CHAIN})", [], "not one that happens"),
        ("card = you.monster(monster{code=EVENT_TO_GRAVE})", [], "its type answers none"),
        (
            'card = you.monster(define{name="S", script=function(c) '
            "Effect.CreateEffect(c):SetType(IGNITION) end})",
            [],
            "never registered",
        ),
        ('card = you.monster(define{name="Blank"})', [], "made no effects"),
        ("card = fox", [], "TYPE_NORMAL"),
        (
            "card = you.monster(monster{type=IGNITION, range=MZONE}, {pos=POS_FACEDOWN_DEFENSE})",
            [],
            "face-down",
        ),
        ("card = opp.monster(monster{type=IGNITION, range=MZONE})", [], "own Main Phase"),
        ("card = you.monster(monster{type=IGNITION, range=MZONE})", ["you.next_phase()"], "own Main Phase"),
        ("card = you.monster(monster{type=IGNITION, range=MZONE, condition=nop})", [], "Its condition"),
        ("card = you.monster(monster{type=IGNITION, range=MZONE, cost=nop})", [], "Its cost"),
        ("card = you.monster(monster{type=IGNITION, range=MZONE, target=nop})", [], "Its target"),
        ("card = you.hand(spell{target=aux.TRUE})", [], "on offer. But it has no operation"),
        ("card = you.hand(spell({}, TYPE_TRAP))", [], "must be Set"),
        ("card = you.hand(spell({}, TYPE_TRAP))", ["you.set(card)", "resolve()"], "turn that it was Set"),
        ("card = you.faceup(spell({}, TYPE_SPELL + TYPE_CONTINUOUS))", [], "already face-up"),
        ('card = comet for i = 1, 5 do you.facedown("Quiet Study") end', [], "No zone"),
        ('card = opp.facedown("Homeward Gust")', [], "other player's chance"),
        ("card = opp.facedown(spell({cost=nop}, TYPE_TRAP))", [], "at its last chance\n  Its cost"),
        (
            'card = you.facedown("Homeward Gust") no = opp.facedown("Stern Refusal")',
            ["you.activate(comet, fox)", "opp.chain(no)"],
            "too slow to answer Stern Refusal, whose link has Spell Speed 3",
        ),
        (
            'card = opp.facedown("Homeward Gust") '
            "lock = you.hand(spell{target=function() Duel.SetChainLimit(aux.FALSE) return true end})",
            ["you.activate(lock)"],
            "chain limit",
        ),
        (
            "card = you.monster(monster{type=IGNITION, range=MZONE, count_limit=1})",
            ["you.activate(card)", "resolve()"],
            "used already",
        ),
        (
            "card = you.monster(monster{type=IGNITION, range=MZONE, count_limit={1, 7}}) "
            'rival = you.monster(monster({type=IGNITION, range=MZONE, count_limit={1, 7}}, "Rival"))',
            ["you.activate(rival)", "resolve()"],
            "spent by an effect of Rival",
        ),
        (
            "card = comet opp.monster(aura{code=EFFECT_CANNOT_ACTIVATE, property=PLAYERS, "
            "target_range={0, 1}, value=1})",
            [],
            "of Tyrant, with EFFECT_CANNOT_ACTIVATE",
        ),
        (
            "card = comet opp.monster(aura{code=EFFECT_ACTIVATE_COST, property=PLAYERS, "
            "target_range={0, 1}, cost=nop})",
            [],
            "extra cost that an effect of Tyrant",
        ),
        (
            "card = comet opp.monster(aura{code=EFFECT_FORBIDDEN, target_range={0, LOCATION_HAND}})",
            ["Duel.AdjustAll()"],
            "forbidden by an effect of Tyrant",
        ),
        (
            "card = you.monster(monster{type=IGNITION, range=MZONE}) "
            "opp.monster(aura{code=EFFECT_DISABLE, target_range={0, MZONE}})",
            [],
            "on offer. But the card is negated by an effect of Tyrant",
        ),
        (
            "card = you.monster(monster{type=WHEN, code=EVENT_TO_GRAVE})",
            [],
            "EVENT_TO_GRAVE to happen to this card",
        ),
        (
            "card = you.monster(monster{type=WHEN, code=EVENT_TO_GRAVE})",
            ["you.activate(comet, card)", "resolve()"],
            "did not take it",
        ),
        (
            "card = you.monster(monster{type=WHEN, code=EVENT_TO_GRAVE, condition=nop})",
            ["Duel.Destroy(card, REASON_EFFECT)"],
            "at its last chance\n  Its condition",
        ),
        (
            "card = you.monster(monster{type=WHEN, code=EVENT_TO_GRAVE})",
            ["Duel.Destroy(card, REASON_EFFECT) Duel.BreakEffect()"],
            "missed the timing",
        ),
        (
            "card = you.monster(monster{type=WHEN, code=EVENT_TO_GRAVE})",
            ["Duel.Destroy(card, REASON_EFFECT) Duel.Remove(card, POS_FACEUP, REASON_EFFECT)"],
            "not where it had to be",
        ),
        (
            "card = you.monster(monster{type=EFFECT_TYPE_FIELD + EFFECT_TYPE_TRIGGER_O, "
            "code=EVENT_PHASE + PHASE_END, range=MZONE})",
            [],
            "waits for EVENT_PHASE+PHASE_END",
        ),
        (
            "card = you.monster(monster{type=QUICK, code=EVENT_FREE_CHAIN, range=MZONE, "
            "condition=function() return Duel.GetCurrentPhase() == PHASE_DAMAGE end}) "
            "opp.facedown(spell({property=EFFECT_FLAG_DAMAGE_STEP, condition=function() return "
            "Duel.GetCurrentPhase() == PHASE_DAMAGE end}, TYPE_TRAP))",
            ["you.attack(fox)"],
            "EFFECT_FLAG_DAMAGE_STEP",
        ),
        ('card = you.hand("Basalt Titan")', [], "it needs 2"),
        (
            'card = you.hand("Pebble Imp") for i = 1, 4 do you.monster("Pebble Imp") end',
            [],
            "No Monster Zone",
        ),
        (
            'card, imp = you.hand("Pebble Imp"), you.hand("Pebble Imp")',
            ["you.summon(imp)", "resolve()"],
            "has used this turn's",
        ),
        ('card = you.extra("Relay Kite")', [], "It may lack materials"),
        (
            "card = you.hand(aura{code=EFFECT_SPSUMMON_PROC, range=LOCATION_HAND, "
            "condition=function(e, c) return c:IsFaceup() end})",
            [],
            "c==nil",
        ),
        ("card = you.monster(aura{})", [], "no target range"),
        ("card = you.monster(aura{target_range={0, MZONE}})", [], "reaches no card"),
        ("card = you.monster(aura{target_range={MZONE, 0}})", [], "It applies."),
        ("card = you.monster(aura{target_range={MZONE, 0}, condition=nop})", [], "Its condition"),
        (
            "card = you.monster(aura{code=EFFECT_CANNOT_SUMMON, target_range={0, 1}})",
            [],
            "Without EFFECT_FLAG_PLAYER_TARGET",
        ),
        (
            "card = you.monster(aura{code=EFFECT_CANNOT_SUMMON, target_range={1, 1}})",
            [],
            "Without EFFECT_FLAG_PLAYER_TARGET",
        ),
        (
            'card = you.faceup("Open Meadow") opp.monster(aura{code=EFFECT_DISABLE, '
            "target_range={0, LOCATION_SZONE}})",
            [],
            "negated by an effect of Tyrant",
        ),
        ('card = you.hand("Honed Edge")', [], "equipped to none"),
        ("card = comet", ["Duel.SetLP(1, 0)", "you.end_turn()"], "The duel is over."),
    ],
)
def test_a_card(run, setup, moves, words):
    result = run(setup, *moves, "why_not(card)")
    assert result.failure is None, describe_failure(result)
    assert words in "\n".join(result.outputs[-1])


@pytest.mark.parametrize(
    ("setup", "words"),
    [
        ("card, other = comet, fox", "It can choose Cinder Fox."),
        (
            'card, other = comet, you.grave("Pebble Imp")',
            "looks in LOCATION_MZONE, and Pebble Imp is elsewhere: your GY",
        ),
        (
            "card, other = comet, fox give(fox, {code=EFFECT_CANNOT_BE_EFFECT_TARGET, value=1})",
            "EFFECT_CANNOT_BE_EFFECT_TARGET",
        ),
        (
            'card, other = you.hand("Sudden Nap"), you.monster("Relay Kite")',
            "filter does not return true for Relay Kite",
        ),
        ('card, other = you.faceup("Rally Banner"), fox', "It applies to Cinder Fox."),
        ('card, other = you.faceup("Rally Banner"), opp.monster("Pebble Imp")', "target range is 0"),
        (
            'card, other = you.faceup("Rally Banner"), you.monster("Pebble Imp", {pos=POS_FACEDOWN_DEFENSE})',
            "is face-down",
        ),
        (
            "card, other = you.monster(aura{target_range={MZONE, 0}, target=nop}), fox",
            "not return true for Cinder Fox",
        ),
        (
            'card, other = you.faceup("Rally Banner"), fox give(fox, {code=EFFECT_IMMUNE_EFFECT, value=1})',
            "unaffected",
        ),
    ],
)
def test_a_card_and_another(run, setup, words):
    assert words in "\n".join(run(setup, "why_not(card, other)").outputs[-1])


@pytest.mark.parametrize(
    ("setup", "move", "words"),
    [
        ("", "you.activate(fox)", "TYPE_NORMAL"),
        ("card = you.monster(aura{})", "you.activate(card)", "None of its effects"),
        ("", "you.summon(comet)", "does not have TYPE_MONSTER"),
        ("", "you.set(fox)", "must be in the hand"),
        ('card = you.hand("Pebble Imp")', "you.special_summon(card)", "no EFFECT_SPSUMMON_PROC"),
        ('card = you.monster("Relay Kite")', "you.reposition(card)", "A Link Monster"),
        ("give(fox, {code=EFFECT_CANNOT_ATTACK})", "you.attack(fox)", "with EFFECT_CANNOT_ATTACK"),
        (
            'card = opp.monster("Pebble Imp") opp.monster("Pebble Imp") give(card, '
            "{code=EFFECT_CANNOT_BE_BATTLE_TARGET, value=1})",
            "you.attack(fox, card)",
            "with EFFECT_CANNOT_BE_BATTLE_TARGET",
        ),
        ('card = you.grave("Pebble Imp")', "you.activate(comet, card)", "c200000025.lua:"),
        ("", "choose(comet) Group.FromCards(fox):Select(0, 1, 1, nil)", "not in the Group"),
        (
            "give(you, {code=EFFECT_CANNOT_BP, property=PLAYERS, target_range={1, 0}})",
            "you.attack(fox)",
            "with EFFECT_CANNOT_BP",
        ),
    ],
)
def test_the_report_of_a_move(run, setup, move, words):
    assert words in run(setup, move).failure.message


def test_asking_calls_no_function_of_an_activated_effect(run):
    setup = (
        "n = 0 card = you.monster(monster{type=IGNITION, range=MZONE, condition=function() n = n + 1 end})"
    )
    assert run(setup, "local before = n why_not(card) print(n - before)").outputs[-1][-1] == "0"


def test_asking_about_a_target_leaves_no_label_message_or_error(run):
    target = 'function(e) if asking then e:SetLabel(2) print("hi") error() end end'
    setup = f"card = you.hand(spell{{label=1, target={target}}})"
    shown = run(
        setup, "asking = true why_not(card, fox) asking = false print(card:GetActivateEffect():GetLabel())"
    ).outputs[-1]
    assert (len(shown), shown[-1]) == (4, "1")


@pytest.mark.parametrize("call", ["why_not()", "why_not(1)", "why_not(fox, nil)", "why_not(fox, fox, fox)"])
def test_wrong_arguments_are_an_error(run, call):
    assert run("", call).outputs[-1][0].startswith("error: ")


def test_a_real_core_is_named_as_unable(play, runner):
    failure = play('local fox = you.hand("Cinder Fox")\n>>> why_not(fox)\nNormal Summon\n...\n').failure
    if runner.core:
        assert failure.cause is Cause.UNSUPPORTED
        assert "why_not needs the embedded engine" in failure.message
    else:
        assert failure is None


@pytest.mark.parametrize(
    ("moves", "words"),
    [("opp.chain(imp)", "did not offer it"), ("pass() opp.chain(gust, fox)", "already passed")],
)
def test_an_impossible_chain_fails_with_the_chain_still_open(play, moves, words):
    failure = play(f"""
        local comet, fox = you.hand("Stray Comet"), opp.monster("Cinder Fox")
        local imp, gust = opp.hand("Pebble Imp"), opp.facedown("Homeward Gust")
        you.facedown("Homeward Gust")
        >>> you.activate(comet, fox)
        >>> {moves}
        nothing
    """).failure
    assert words in failure.message
    assert [link.name for link in failure.board.chain] == ["Stray Comet"]


def test_a_token_with_no_row_is_named(play):
    report = describe_failure(play(">>> Duel.CreateToken(0, 77):GetCode()\n77\n"))
    assert "No database has a row for the passcode 77" in report


def test_a_missing_script_is_named(cli, spark):
    (spark / "c1001.lua").unlink()
    assert cli("test", "spark.duel", "-j", "1").stdout.count("Note: There is no script c1001.lua") == 1
    (spark / "spark.duel").write_text(
        "local spark = you.hand(1001)\n>>> you.activate(spark)\n1\n", encoding="utf-8"
    )
    assert "c1001.lua, so it has no effects" in cli("test", "spark.duel", "-j", "1").stdout
