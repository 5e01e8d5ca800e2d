"""What the board says became of targets, negated links and unaffected cards."""

from pathlib import Path
from textwrap import dedent

import pytest

from ygodoc._board.layout import Layout
from ygodoc._board.marks import Marks
from ygodoc._board.steps import most_telling, steps_of
from ygodoc._runner.board import Moment
from ygodoc._runner.example import parse_example
from ygodoc._runner.runner import Runner
from ygoengine.constants import LOCATION_MZONE, LOCATION_REMOVED

# Shot targets every monster of the opponent's. Reply is chained to it.
CHAIN = """
local fox = opp.monster("Cinder Fox")
{setup}
local shot = you.hand(define{{name="Shot", type=TYPE_SPELL, effects={{{{
  property={flag},
  target=function(e, tp, eg, ep, ev, re, r, rp, chk)
    if chk == 0 then return true end
    Duel.SetTargetCard(Duel.GetFieldGroup(tp, 0, LOCATION_MZONE))
  end,
  operation=function(e, tp)
    local all = Duel.GetChainInfo(0, CHAININFO_TARGET_CARDS)
    local held = all:Filter(Card.IsRelateToEffect, nil, e)
    {shot}
  end}}}}}})
local reply = opp.facedown(define{{name="Reply", type=TYPE_TRAP, effects={{{{
  operation=function(e, tp) {reply} end}}}}}})

>>> you.activate(shot)
>>> opp.chain(reply)
>>> resolve()
>>> {last}
{shows}
"""
DESTROY = "Duel.Destroy(held, REASON_EFFECT)"
BOUNCE = "Duel.SendtoHand(fox, nil, REASON_EFFECT)"
BLINK = "Duel.Remove(fox, POS_FACEUP, REASON_EFFECT + REASON_TEMPORARY) Duel.ReturnToField(fox)"
WEAKEN = """local x = Effect.CreateEffect(e:GetHandler())
    x:SetType(EFFECT_TYPE_SINGLE) x:SetCode(EFFECT_CANNOT_ATTACK) fox:RegisterEffect(x)"""
IMMUNE = (
    "give(fox, {code=EFFECT_IMMUNE_EFFECT, value=function(e, te) return te:IsActiveType(TYPE_SPELL) end})"
)
IMP = 'local imp = opp.monster("Pebble Imp")'
XYZ = 'local xyz = you.monster(define{name="Holder", type=TYPE_MONSTER + TYPE_XYZ})'

LOST = "Chain Link 1 has lost its target, Cinder Fox."
BACK = "Cinder Fox is back, but it counts as a new card: Chain Link 1 has still lost it."
MISSED = "The effect missed Cinder Fox, which was no longer its target."
ANYWAY = "The effect acted on Cinder Fox all the same, though it was no longer its target."
UNAFFECTED = "The effect missed Cinder Fox, which was unaffected by it."
STILL = "Cinder Fox is still a target of Chain Link 1."
NEGATED = ["Chain Link 1 is negated.", "Its operation did not run, so the effect missed Cinder Fox."]


def chain(reply="", shot=DESTROY, setup="", flag="EFFECT_FLAG_CARD_TARGET", last="1", shows="1"):
    return CHAIN.format(reply=reply, shot=shot, setup=setup, flag=flag, last=last, shows=shows)


CASES = {
    "nothing in the way": (chain(), []),
    "only read": (chain(shot="Duel.Recover(tp, fox:GetAttack(), REASON_EFFECT)"), []),
    "moved by its own link": (chain(shot=BLINK), []),
    "left": (chain(BOUNCE), [LOST, MISSED]),
    "left and came back": (chain(BLINK), [LOST, BACK, MISSED]),
    "destroyed and revived": (
        chain(
            "Duel.Destroy(fox, REASON_EFFECT) Duel.SpecialSummon(fox, 0, tp, tp, false, false, POS_FACEUP)"
        ),
        [LOST, BACK, MISSED],
    ),
    "became material": (chain("Duel.Overlay(xyz, fox)", setup=XYZ), [LOST, MISSED]),
    "became a Spell": (
        chain("Duel.MoveToField(fox, tp, tp, LOCATION_SZONE, POS_FACEUP, true)"),
        [LOST, MISSED],
    ),
    "released without moving": (chain("fox:ClearEffectRelation()"), [LOST, MISSED]),
    "other parts apply": (chain(BOUNCE, f"{DESTROY} Duel.Damage(1, 500, REASON_EFFECT)"), [LOST, MISSED]),
    "carelessly destroyed": (chain(BOUNCE, "Duel.Destroy(all, REASON_EFFECT)"), [LOST, ANYWAY]),
    "carelessly given an effect": (chain(BLINK, WEAKEN), [LOST, BACK, ANYWAY]),
    "carelessly turned": (chain(BLINK, "Duel.ChangePosition(all, POS_FACEUP_DEFENSE)"), [LOST, BACK, ANYWAY]),
    "carelessly taken": (chain(BLINK, "Duel.GetControl(fox, tp)"), [LOST, BACK, ANYWAY]),
    "carelessly attached": (chain(BOUNCE, "Duel.Overlay(xyz, all)", XYZ), [LOST, ANYWAY]),
    "carelessly blinked": (chain(BLINK, BLINK), [LOST, BACK, ANYWAY]),
    "careless to no effect": (chain(BOUNCE, BOUNCE), [LOST, MISSED]),
    "one of two": (
        chain(BOUNCE, setup=IMP),
        [
            "Chain Link 1 has lost the target Cinder Fox.",
            "The effect missed Cinder Fox, which was no longer among its targets.",
        ],
    ),
    "both or neither": (
        chain(BOUNCE, f"if #held == 2 then {DESTROY} end", IMP),
        [
            "Chain Link 1 has lost the target Cinder Fox.",
            "The effect missed Cinder Fox, which was no longer among its targets.",
            "Pebble Imp was still a target, but the effect left it as it was.",
        ],
    ),
    "two of one name": (
        chain(BOUNCE, setup='opp.monster("Cinder Fox")'),
        [
            "Chain Link 1 has lost the target Cinder Fox (chosen in the opponent's Monster Zone 0).",
            "The effect missed Cinder Fox (chosen in the opponent's Monster Zone 0), "
            "which was no longer among its targets.",
        ],
    ),
    "changed control": (chain("Duel.GetControl(fox, 0)"), [STILL]),
    "turned face-down": (
        chain("Duel.ChangePosition(fox, POS_FACEDOWN_DEFENSE)", f"if fox:IsFaceup() then {DESTROY} end"),
        [STILL, "Cinder Fox was still a target, but the effect left it as it was."],
    ),
    "redirected": (
        chain("Duel.ChangeTargetCard(1, Group.FromCards(imp))", setup=IMP.replace("opp", "you")),
        ["Chain Link 1 now targets Pebble Imp, instead of Cinder Fox."],
    ),
    "not targeting": (
        chain(BOUNCE, flag="0"),
        [
            "Chain Link 1 has lost track of Cinder Fox.",
            "The effect missed Cinder Fox, which was no longer related to it.",
        ],
    ),
    "taken away as the link begins": (
        chain(
            setup="give(opp, {type=EFFECT_TYPE_FIELD + EFFECT_TYPE_CONTINUOUS, code=EVENT_CHAIN_SOLVING,"
            f" condition=function() return Duel.GetCurrentChain() == 1 end,"
            f" operation=function() {BOUNCE} end}})"
        ),
        [MISSED],
    ),
    "activation negated": (chain("Duel.NegateActivation(1)"), NEGATED),
    "effect negated": (chain("Duel.NegateEffect(1)"), NEGATED),
    "card negated": (
        chain("give(shot, {code=EFFECT_DISABLE, property=EFFECT_FLAG_CANNOT_DISABLE})"),
        NEGATED[1:],
    ),
    "unaffected": (chain(setup=IMMUNE), [UNAFFECTED]),
    "unaffected by everything": (
        chain(setup="give(fox, {code=EFFECT_IMMUNE_EFFECT, value=1})"),
        [UNAFFECTED],
    ),
    "unaffected by a new effect": (chain(shot=WEAKEN, setup=IMMUNE), [UNAFFECTED]),
    "unaffected, but sent by a rule": (
        chain(shot=f"{DESTROY} Duel.SendtoGrave(fox, REASON_RULE)", setup=IMMUNE),
        [],
    ),
    "unaffected, but forced": (chain(shot=f"{DESTROY} {WEAKEN[:-1]}, true)", setup=IMMUNE), []),
    "unaffected, and left alone": (chain(shot="", setup=IMMUNE), []),
    "unaffected bystander": (
        chain(
            "Duel.Destroy(Duel.GetFieldGroup(tp, LOCATION_MZONE, 0), REASON_EFFECT)",
            setup=IMMUNE.replace("SPELL", "TRAP"),
        ),
        ["Cinder Fox was unaffected by the effect."],
    ),
    "unaffected only once": (
        chain(
            setup="asked = 0 give(fox, {code=EFFECT_IMMUNE_EFFECT, "
            "value=function() asked = asked + 1 return asked == 1 end})",
            last="asked, fox:IsOnField()",
            shows="1, true",
        ),
        [UNAFFECTED],
    ),
    "an Equip Spell": (
        """
        local edge, fox = you.hand("Honed Edge"), opp.monster("Cinder Fox")
        local gust = opp.facedown("Homeward Gust")
        >>> you.activate(edge, fox)
        >>> opp.chain(gust, fox)
        >>> resolve()
        >>> where(edge)
        "your GY"
        """,
        [LOST, MISSED],
    ),
    "a Token": (
        """
        local fox = opp.monster(define{name="Cinder Fox Token", type=TYPE_MONSTER + TYPE_NORMAL + TYPE_TOKEN})
        local comet = you.hand("Stray Comet")
        local reply = opp.facedown(define{name="Reply", type=TYPE_TRAP, effects={{
          operation=function() Duel.Destroy(fox, REASON_EFFECT) end}}})
        >>> you.activate(comet, fox)
        >>> opp.chain(reply)
        >>> resolve()
        >>> where(fox)
        "nowhere"
        """,
        [LOST.replace("Fox", "Fox Token"), MISSED.replace("Fox", "Fox Token")],
    ),
    "a statement": (
        """
        local fox = opp.monster("Cinder Fox")
        give(fox, {code=EFFECT_IMMUNE_EFFECT, value=aux.TRUE})
        >>> Duel.Destroy(fox, REASON_EFFECT)
        0
        """,
        ["Cinder Fox was unaffected by the effect."],
    ),
}


@pytest.fixture
def steps(play):
    def steps(text):
        result = play(text, record=True)
        assert result.passed, result.failure
        return steps_of(result)

    return steps


def marks(all_steps, index):
    layout, step = Layout([step.board for step in all_steps]), all_steps[index]
    return list(Marks(layout, step, layout.card_boxes(step.board)))


def arrows(all_steps, index):
    return [piece for piece in marks(all_steps, index) if piece.tag == "svg"]


@pytest.mark.parametrize("name", CASES)
def test_the_words_come_from_the_run(steps, name):
    text, sentences = CASES[name]
    assert [sentence for step in steps(text) for sentence in step.verdicts] == sentences


def test_the_real_core_draws_the_same(core_library):
    examples = [parse_example(dedent(text), Path(name)) for name, (text, _) in CASES.items()]
    runs = (Runner(core=core, jobs=1).run(examples, record=True) for core in (None, core_library))
    for ours, theirs in zip(*runs, strict=True):
        assert theirs.passed, theirs.failure
        assert ours.frames == theirs.frames, ours.example.path


def test_a_target_is_seen_to_leave_and_return_while_its_arrow_stays_broken(steps):
    played = steps(chain(BLINK))
    assert [(step.moment, step.board.card(1).location) for step in played[2:6]] == [
        (Moment.LINK_ADDED, LOCATION_MZONE),
        (Moment.MID_LINK, LOCATION_REMOVED),
        (Moment.LINK_RESOLVED, LOCATION_MZONE),
        (Moment.LINK_RESOLVED, LOCATION_MZONE),
    ]
    assert ["broken" in arrows(played, at)[0].attributes for at in range(2, 6)] == [False, True, True, True]
    assert played[4].links[0].text == "Your Shot has lost its target, Cinder Fox"
    assert most_telling(played) == 5


def test_the_arrow_does_not_follow_a_card_that_left(steps):
    to_hand, banished = (
        steps(chain(f"{move}", setup='opp.hand("Pebble Imp") opp.banished("Pebble Imp")'))
        for move in (BOUNCE, "Duel.Remove(fox, POS_FACEUP, REASON_EFFECT)")
    )
    assert arrows(to_hand, 3) == arrows(banished, 3) != []
    assert any("vacated" in piece.attributes for piece in marks(to_hand, 3))


@pytest.mark.parametrize(
    ("case", "caption", "label"),
    [
        ("activation negated", "the activation of Shot is negated", "negated"),
        ("effect negated", "the effect of Shot is negated", "negated"),
        ("unaffected", "Shot has resolved", "unaffected"),
        ("left", "Shot has resolved", "missed"),
        ("carelessly destroyed", "Shot has resolved", "hit anyway"),
    ],
)
def test_the_step_that_ends_the_link_draws_why(steps, case, caption, label):
    played = steps(CASES[case][0])
    assert played[4].caption == f"Chain Link 1: {caption}."
    assert ["broken" in piece.attributes for piece in arrows(played, 4)] == [True]
    assert [piece.content for piece in marks(played, 4) if "fate" in piece.attributes] == [f"<b>{label}</b>"]


def test_a_round_trip_within_one_statement_has_a_step(steps):
    played = steps(f'local fox = you.monster("Cinder Fox")\n>>> for i = 1, 100 do {BLINK} end\n>>> 1\n1')
    assert [step.sentences for step in played[1:3]] == [
        ("Cinder Fox goes to your banishment.",),
        ("Cinder Fox goes to your Monster Zone 0.",),
    ]
    assert len(played) == 4


def test_recording_runs_no_callback_that_a_test_does_not(play):
    counting = """
        calls = 0
        local function count() calls = calls + 1 return true end
        local guard = give(fox, {code=EFFECT_IMMUNE_EFFECT, condition=count, value=count})
        give(fox, {code=EFFECT_UPDATE_ATTACK, value=function() count() return 0 end})
        give(imp, {code=EFFECT_UPDATE_ATTACK, value=function() count() return 0 end})"""
    last = "calls, guard:GetValue() == count, fox:GetFieldID()"
    text = chain(BLINK.replace("fox", "imp"), setup=IMP + counting, last=last, shows="..., true, ...")
    tested, recorded = play(text), play(text, record=True)
    assert recorded.passed
    assert tested.outputs == recorded.outputs
