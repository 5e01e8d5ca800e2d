"""What crashes or freezes the real core fails on the engine by name, and its near twin passes on both."""

import re
from typing import NamedTuple

import pytest

from ygodoc import _bundled
from ygodoc._runner.duel.session import Session
from ygodoc._runner.example import parse_example
from ygodoc._runner.files.collect import collect
from ygodoc._runner.reports.text import describe_failure
from ygodoc._runner.results import Cause
from ygodoc._runner.runner import Runner
from ygoengine.crashes import Crash, CrashError

SET_UP = """\
local fox, imp = you.monster("Cinder Fox"), opp.monster("Pebble Imp")
local held, big = you.hand("Cinder Fox"), you.hand(define{name="Big", level=8})
local holder = you.monster(define{name="Holder", type=TYPE_MONSTER+TYPE_XYZ}, {zone=4})
local material = you.monster(define{name="Material"}, {zone=4})
local tuner = you.monster(define{name="Tuner", type=TYPE_MONSTER+TYPE_TUNER})
local blade = you.hand(define{name="Blade", type=TYPE_SPELL+TYPE_EQUIP})
local function G(...) return Group.FromCards(...) end
local function new(kind) local made = Effect.CreateEffect(fox) made:SetType(kind) return made end
local function given(effect) fox:RegisterEffect(effect) return effect end
local function once(effect) effect:SetCountLimit(1, EFFECT_COUNT_CODE_SINGLE) return effect end
local WATCHER = EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS
local function on(code, f) give(you, {type=WATCHER, code=code, operation=f}) end
local function ignite(f) give(fox, {type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE, operation=f}) end
local function flags(n) for i = 1, n do fox:RegisterFlagEffect(1, 0, 0, 1, i) end end
local IGNITION, LENT, kept = EFFECT_TYPE_IGNITION, EFFECT_TYPE_XMATERIAL, {}
"""


class Case(NamedTuple):
    function: str
    crash: Crash
    text: str
    """Lua, in which `«wrong¦right»` makes the twins. What follows each `>>>` is a statement."""

    def duel(self, side):
        set_up, *statements = re.sub("«(.*?)¦(.*?)»", rf"\{side}", self.text).split(">>>")
        lines = "".join(f">>> {statement.strip()}\n" for statement in statements)
        return f"{SET_UP}{set_up}\n\n{lines}>>> 1 + 1\n2\n"


def call(crash, expression):
    return Case(expression.partition("(")[0], crash, f">>> local _ = {expression}")


def in_set_up(crash, expression):
    return Case(expression.partition("(")[0], crash, f"«{expression}¦» >>> local _ = {expression}")


def emptying(name):
    return Case(
        f"Group.{name}",
        Crash.GROUP_EMPTIED_UNDER_IT,
        f""">>> local g = G(fox, imp, held)
        >>> local _ = g:{name}(function(c) «g¦g:Clone()»:RemoveCard(c) end, nil)""",
    )


CASES = [
    Case(
        "Duel.Release",
        Crash.TRIBUTE_FOR_NOTHING,
        ">>> big:SetMaterial(G(«¦fox»)) >>> local _ = Duel.Release(fox, REASON_SUMMON)",
    ),
    in_set_up(Crash.NO_REASON_EFFECT, "Duel.IsExistingTarget(nil, 0, LOCATION_MZONE, 0, 1, nil)"),
    in_set_up(Crash.NO_REASON_EFFECT, "Duel.GetTargetCount(nil, 0, LOCATION_MZONE, 0, nil)"),
    in_set_up(Crash.NO_REASON_EFFECT, "Duel.Readjust()"),
    Case("Card.IsCanBeEffectTarget", Crash.NO_REASON_EFFECT, "«fox¦held»:IsCanBeEffectTarget()"),
    Case(
        "Duel.IsExistingTarget",
        Crash.NO_REASON_EFFECT,
        """give(fox, {code=EFFECT_UPDATE_ATTACK, value=1, condition=function()
        return not Duel.IsExisting«Target¦MatchingCard»(nil, 0, 0, LOCATION_MZONE, 1, nil) end})
        >>> you.attack(fox, imp) >>> resolve()""",
    ),
    Case(
        "Duel.NegateRelatedChain",
        Crash.NO_REASON_EFFECT,
        """ignite(aux.TRUE)
        give(tuner, {type=EFFECT_TYPE_QUICK_F, code=EVENT_CHAINING, range=LOCATION_MZONE,
        condition=function() return Duel.GetCurrentChain() == 1 end})
        give(you, {code=EFFECT_DISABLE_FIELD, condition=function() Duel.NegateRelatedChain(«fox¦imp», 0) end})
        >>> you.activate(fox) >>> resolve()""",
    ),
    call(Crash.NO_HANDLER, "Card.IsCanBeEffectTarget(imp, «¦given»(new(IGNITION)))"),
    call(Crash.NO_HANDLER, "Effect.GetHandlerPlayer(«Effect.GlobalEffect()¦e»)"),
    call(Crash.NO_HANDLER, "Effect.GetActiveType(new(«IGNITION¦EFFECT_TYPE_SINGLE»))"),
    call(Crash.NO_HANDLER, "Effect.IsActiveType(«¦given»(new(IGNITION)), TYPE_MONSTER)"),
    call(Crash.NO_HANDLER, "Effect.IsActivatable(«¦given»(new(IGNITION)), 0)"),
    call(Crash.NO_HANDLER, "Effect.CheckCountLimit(«¦given»(once(new(IGNITION))), 0)"),
    call(Crash.NO_HANDLER, "Effect.UseCountLimit(«¦given»(once(new(IGNITION))), 0)"),
    call(Crash.NO_HANDLER, "Effect.GetHandler(new(«LENT¦IGNITION»))"),
    call(Crash.NO_HANDLER, "Effect.GetOwner(new(«LENT¦IGNITION»))"),
    Case("Effect.GetOwnerPlayer", Crash.NO_HANDLER, "new(«LENT¦IGNITION»):GetOwnerPlayer()"),
    call(Crash.NO_HANDLER, "Card.IsCanBeSpecialSummoned(held, new(«LENT¦IGNITION»), 0, 0, false, false)"),
    call(Crash.NO_HANDLER, "Duel.Activate(«¦given»(new(EFFECT_TYPE_SINGLE)))"),
    Case(
        "Card.IsRelateToChain",
        Crash.NO_CHAIN,
        """local function f() G(imp):Filter(Card.IsRelateToChain, nil) end
        ignite(function() «on(EVENT_CHAIN_END, f)¦f()» end)
        >>> you.activate(fox) >>> resolve()""",
    ),
    call(Crash.NO_CHAIN, "Duel.CheckChainTarget(«0¦1», fox)"),
    *(
        Case(
            name,
            Crash.NO_ATTACKER,
            f"""on(«EVENT_PHASE_START+PHASE_BATTLE_START¦EVENT_ATTACK_ANNOUNCE», function() {name}(fox) end)
            >>> you.attack(fox, imp) >>> resolve()""",
        )
        for name in ("Card.IsChainAttackable", "Duel.ChangeAttacker")
    ),
    call(Crash.NO_CONTROLLER, "Card.GetAttackableTarget(«material¦holder»)"),
    call(Crash.NO_CONTROLLER, "Duel.CheckTribute(«material¦big», 1)"),
    call(Crash.NO_CONTROLLER, "Duel.GetTributeCount(«material¦big»)"),
    call(Crash.NO_CONTROLLER, "Duel.GetTributeGroup(«material¦big»)"),
    call(Crash.NO_CONTROLLER, "Duel.SelectTribute(0, «material¦big», 0, 0)"),
    call(Crash.NO_CONTROLLER, "Duel.CheckSynchroMaterial(«material¦big», nil, nil, 1, 1)"),
    call(Crash.NO_CONTROLLER, "Duel.CheckTunerMaterial(«material¦big», tuner, nil, nil, 1, 1)"),
    call(Crash.NO_CONTROLLER, "Duel.SelectTunerMaterial(0, «material¦big», tuner, nil, nil, 5, 5)"),
    call(Crash.NO_CONTROLLER, "Duel.CheckXyzMaterial(«material¦holder», nil, 4, 2, 2, nil)"),
    call(Crash.NO_CONTROLLER, "Duel.SelectXyzMaterial(0, «material¦holder», nil, 9, 2, 2)"),
    call(Crash.NO_CONTROLLER, "Duel.Summon(0, «material¦fox», true, nil)"),
    Case(
        "Duel.ChangeAttackTarget",
        Crash.NO_CONTROLLER,
        """on(EVENT_ATTACK_ANNOUNCE, function()
        Duel.Overlay(holder, «fox¦tuner», false) Duel.ChangeAttackTarget(imp) end)
        >>> you.attack(fox, imp) >>> resolve()""",
    ),
    call(Crash.NOT_A_PLAYER, "Duel.GetDecktopGroup(«-1¦1», 1)"),
    call(Crash.NOT_A_PLAYER, "Duel.GetExtraTopGroup(«-1¦1», 1)"),
    call(Crash.NOT_A_PLAYER, "Duel.DiscardDeck(«-1¦1», 1, REASON_EFFECT)"),
    call(Crash.NOT_A_PLAYER, "Card.CheckUniqueOnField(fox, «-1¦PLAYER_NONE»)"),
    call(Crash.NOT_A_PLAYER, "Card.IsCanBeSpecialSummoned(held, e, 0, «-1¦PLAYER_NONE», false, false)"),
    call(Crash.NOT_A_PLAYER, "Duel.CheckTribute(big, 1, 1, nil, «-1¦0»)"),
    call(Crash.NOT_A_PLAYER, "Duel.SpecialSummon(held, 0, 0, «2¦1», false, false, POS_FACEUP_ATTACK)"),
    call(Crash.NOT_A_PLAYER, "Duel.SpecialSummonStep(held, 0, 0, «2¦1», false, false, POS_FACEUP_ATTACK)"),
    call(Crash.NOT_A_PLAYER, "Duel.RemoveCounter(0, «LOCATION_PZONE¦1», 0, 1, 1, REASON_COST)"),
    Case(
        "Duel.MSet",
        Crash.NOT_SUMMONABLE,
        "ignite(function() Duel.«MSet¦Summon»(0, big, true, nil, 4) end) >>> you.activate(fox) >>> resolve()",
    ),
    Case(
        "Duel.Summon",
        Crash.NOT_SUMMONABLE,
        """local second, third = you.hand("Pebble Imp"), you.hand("Pebble Imp")
        give(second, {code=EFFECT_EXTRA_SUMMON_COUNT})
        >>> Duel.Destroy(G(fox, tuner), 0) Duel.Summon(0, held, false, nil) Duel.Summon(0, second, false, nil)
        >>> Duel.Summon(0, third, «false¦true», nil)""",
    ),
    Case(
        "Duel.ReturnToField",
        Crash.NOT_BANISHED_BY_AN_EFFECT,
        """>>> local _ = «you.attack(fox, imp) ¦Duel.Destroy(imp, REASON_EFFECT)» >>> resolve()
        >>> imp:SetReason(REASON_TEMPORARY) >>> local _ = Duel.ReturnToField(imp)""",
    ),
    Case(
        "Duel.EquipComplete",
        Crash.EQUIP_CAME_OFF,
        ">>> Duel.Equip(0, blade, fox, true, true) Duel.Destroy(«fox¦imp», 0) Duel.EquipComplete()",
    ),
    Case("Duel.SelectOption", Crash.NO_OPTIONS, ">>> «¦choose(0)» local _ = Duel.SelectOption(0«¦, 1»)"),
    Case(
        "Card.RemoveOverlayCard",
        Crash.DETACHING_CANCELLED,
        ">>> Duel.Overlay(fox, imp) give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, "
        "code=EFFECT_OVERLAY_REMOVE_REPLACE, operation=function() return 1 end})\n"
        ">>> choose(true«, cancel()¦») local _ = fox:RemoveOverlayCard(0, 1, «2¦1», REASON_EFFECT)",
    ),
    call(Crash.NO_TEXT, "Debug.ShowHint(setmetatable({}, {__tostring=function() «error()¦return ''» end}))"),
    call(Crash.NEGATIVE_COUNT, "Group.RandomSelect(G(fox, imp), 0, «-1¦0»)"),
    Case("Card.GetFlagEffectLabel", Crash.TOO_MANY_RESULTS, "flags(«2000¦20») fox:GetFlagEffectLabel(1)"),
    call(Crash.TOO_MANY_RESULTS, "Duel.TossDice(0, «2000¦5»)"),
    Case("Group.Sub", Crash.GROUP_EMPTIED_UNDER_IT, "local g = G(fox, imp) g:Sub(«g¦g:Clone()»)"),
    Case(
        "Group.GetNext",
        Crash.GROUP_EMPTIED_UNDER_IT,
        "local g = G(fox) g:GetFirst() «¦g:GetNext()» g:Clear() g:GetFirst() g:GetNext()",
    ),
    *map(emptying, ["Remove", "SearchCard", "GetSum", "GetMinGroup", "GetClassCount"]),
    Case(
        "Group.Filter",
        Crash.FREED,
        ">>> kept.g = G(fox, imp) «¦kept.g:KeepAlive()» >>> local _ = kept.g:Filter(aux.TRUE, nil)",
    ),
    Case(
        "Card.GetCode",
        Crash.FREED,
        "«Debug.ReloadFieldBegin(0, 5)¦» fox:GetCode()",
    ),
    Case(
        "Group.GetCount",
        Crash.FREED,
        """on(EVENT_DESTROYED, function(_, _, eg) kept.g = eg end)
        >>> local _ = Duel.Destroy(imp, 0) >>> «you.end_turn()¦resolve()» >>> local _ = kept.g:GetCount()""",
    ),
    Case(
        "Effect.Clone",
        Crash.FREED,
        "local x = given(new(IGNITION)) >>> x:Reset() >>> «you.end_turn()¦resolve()» >>> x = x:Clone()",
    ),
    Case(
        "Effect.Reset",
        Crash.RESET_BUT_IN_USE,
        """local model = given(new(EFFECT_TYPE_SINGLE))
        local grant = new(EFFECT_TYPE_FIELD+EFFECT_TYPE_GRANT) grant:SetLabelObject(«model¦model:Clone()»)
        Duel.RegisterEffect(grant, 0) >>> model:Reset() >>> you.end_turn() >>> resolve()""",
    ),
    Case(
        "Effect.Reset",
        Crash.RESET_WHILE_ASKED,
        """give(fox, {code=EFFECT_CANNOT_TO_HAND, condition=function(own) «own:Reset()¦» return false end})
        >>> local _ = fox:IsAbleToHand()""",
    ),
    Case(
        "Effect.SetType",
        Crash.TYPE_CHANGED,
        """local old = given(new(EFFECT_TYPE_SINGLE))
        >>> old:SetType(«EFFECT_TYPE_FIELD¦EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS») >>> old:Reset()""",
    ),
    call(Crash.NOBODY_TO_ASK, "Duel.SelectPosition(PLAYER_NONE, fox, «POS_FACEUP¦POS_FACEUP_ATTACK»)"),
    call(Crash.NOBODY_TO_ASK, "Duel.SpecialSummon(held, 0, «2¦0», 0, false, false, POS_FACEUP)"),
    Case(
        "Duel.RemoveCounter",
        Crash.TOO_FEW_COUNTERS,
        "«Debug.PreAddCounter(fox, 0x1001, 1)¦» >>> local _ = Duel.RemoveCounter(0, 1, 0, 0x1001, 2, 0)",
    ),
    call(Crash.ENDLESS_COUNT, "Effect.UseCountLimit(e, 0, «-1¦1»)"),
    Case(
        "An action",
        Crash.ENDLESS_RESTART,
        """on(EVENT_DAMAGE, function() Duel.«Damage¦Recover»(0, 1, REASON_EFFECT) end)
        >>> local _ = Duel.Damage(0, 1, REASON_EFFECT)""",
    ),
]
every_case = pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case.function}-{case.crash.name}")
WRONG, RIGHT = 1, 2


@pytest.fixture(scope="module")
def engine():
    return Runner(jobs=1, check_results=True)


def run_here(runner, text):
    return Session(
        parse_example(text, _bundled.EXAMPLES / "crash.duel"), runner.backend, runner.catalog
    ).run()


@every_case
def test_it_fails_on_the_engine_by_name_and_line(engine, case):
    message = run_here(engine, case.duel(WRONG)).failure.message
    assert re.fullmatch(r"example:\d+: " + re.escape(str(CrashError(case.crash, case.function))), message)


@every_case
def test_its_twin_passes(play, case):
    result = play(case.duel(RIGHT))
    assert not result.failure, describe_failure(result)


def test_each_really_stops_the_core(core_library):
    """What only "can crash" depends on what lies in memory, so one case of such a kind is enough."""
    cases = [case for case in CASES if case.crash not in (Crash.FREED, Crash.RESET_BUT_IN_USE)]
    examples = [parse_example(case.duel(WRONG), _bundled.EXAMPLES / "crash.duel") for case in cases]
    stopped = set()
    for case, result in zip(cases, Runner(core=core_library, jobs=1, timeout=1).run(examples), strict=True):
        freezes = "freezes" in str(CrashError(case.crash))
        if result.failure and result.failure.cause in (
            (Cause.PLAY, Cause.LIMIT) if freezes else (Cause.CRASH,)
        ):
            stopped.add(case)
    survived = [case for case in cases if case not in stopped]
    assert [case for case in survived if "can crash" not in str(CrashError(case.crash))] == []
    assert {case.crash for case in survived} <= {case.crash for case in stopped}


@pytest.mark.parametrize(
    "statement",
    [
        ">>> pcall(Card.IsRelateToChain, fox)\n...",
        ">>> xpcall(Card.IsRelateToChain, print, fox)\n...",
        ">>> fox:IsRelateToChain()\nerror: ...",
    ],
)
def test_nothing_can_catch_or_expect_it(engine, statement):
    failure = run_here(engine, f"{SET_UP}\n>>> 1 + 1\n2\n{statement}\n").failure
    assert "Card.IsRelateToChain crashes the real YGOPro core" in failure.message


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("aux.NecroValleyFilter(Card.IsRelateToChain)(c)", "Card.IsRelateToChain crashes"),
        ("Duel.GetTributeCount(c)", "Duel.GetTributeCount crashes"),
        ("function s.f(n) return s.f(n+1) end s.f(0)", "`return f(...)` freezes"),
        ("function s.f(n) return 1+s.f(n+1) end s.f(0)", "stack overflow"),
    ],
)
def test_the_line_is_the_card_scripts_and_not_a_helpers(tmp_path, line, said):
    files = {
        "cards.yaml": "format: 1\ncards: [{code: 1001, name: Rash, type: [SPELL]}]",
        "c1001.lua": f"local s=GetID()\nfunction s.initial_effect(c)\n{line}\nend",
        "rash.duel": 'you.hand("Rash")\n\n>>> 1 + 1\n2\n',
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    (result,) = Runner(card_folders=[tmp_path], jobs=1).run(collect([tmp_path]).examples)
    assert f'c1001.lua"]:3: {said}' in describe_failure(result)


def test_an_endless_tail_call_really_freezes_the_core(core_library):
    text = "local function f() return f() end\n\n>>> f()\n1\n"
    example = parse_example(text, _bundled.EXAMPLES / "crash.duel")
    (result,) = Runner(core=core_library, jobs=1, timeout=1).run([example])
    assert result.failure.cause is Cause.LIMIT


def test_a_label_forgets_an_effect_that_was_reset_in_an_earlier_turn(engine):
    text = f"""{SET_UP}local keeper, old = given(new(IGNITION)), given(new(IGNITION))
keeper:SetLabelObject(old)

>>> old:Reset()
>>> keeper:GetLabelObject() == old
true
>>> you.end_turn()
>>> keeper:GetLabelObject()
nil
"""
    result = run_here(engine, text)
    assert not result.failure, describe_failure(result)


def test_every_kind_has_a_case_and_is_quoted_on_the_page():
    assert {case.crash for case in CASES} == set(Crash) - {Crash.ENDLESS_TAIL_CALL}
    page = (_bundled.DOCS / "errors/game-crashes.md").read_text(encoding="utf-8")
    assert [crash for crash in Crash if str(CrashError(crash, "f")).removeprefix("f") not in page] == []


def test_every_function_warns_in_its_entry(bundled_definition):
    entries = [bundled_definition.functions[case.function] for case in CASES if "." in case.function]
    texts = {entry.name: f"{entry.description} {entry.mistake}" for entry in entries}
    silent = {name for name, text in texts.items() if not re.search("crash|freez", text)}
    assert silent == {case.function for case in CASES if case.crash is Crash.FREED}
