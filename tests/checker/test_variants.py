"""The usual mistakes again, each in other words than in test_rules.py."""

import sqlite3
from contextlib import closing

import pytest

from ygodoc._checker.run.paths import check_paths
from ygoengine import constants as k

# The older style: no `GetID`, and the effect that is registered last is a clone.
SCRIPT = """\
function c1001.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetCategory(CATEGORY_SPECIAL_SUMMON|CATEGORY_DRAW)
	e1:SetType(EFFECT_TYPE_IGNITION)
	e1:SetRange(LOCATION_MZONE)
	e1:SetProperty(EFFECT_FLAG_CARD_TARGET|EFFECT_FLAG_NO_TURN_RESET)
	e1:SetCost(c1001.cost)
	e1:SetTarget(c1001.tg)
	e1:SetOperation(c1001.op)
	c:RegisterEffect(e1)
	local e2=e1:Clone()
	e2:SetRange(LOCATION_MZONE|LOCATION_GRAVE)
	--initial
	c:RegisterEffect(e2)
end
function c1001.cost(e,tp,eg,ep,ev,re,r,rp,chk)
	--cost
	if chk==0 then return true end
end
function c1001.filter(c,e,tp)
	return c:IsRace(RACE_FISH) and c:IsCanBeSpecialSummoned(e,0,tp,false,false)
end
function c1001.tg(e,tp,eg,ep,ev,re,r,rp,chk,chkc)
	if chkc then return chkc:IsLocation(LOCATION_GRAVE) and chkc:IsControler(tp)
		and c1001.filter(chkc,e,tp) end
	if chk==0 then return Duel.GetMZoneCount(tp)>0
		and Duel.IsExistingTarget(c1001.filter,tp,LOCATION_GRAVE,0,1,nil,e,tp) end
	Duel.SelectTarget(tp,c1001.filter,tp,LOCATION_GRAVE,0,1,1,nil,e,tp)
end
function c1001.op(e,tp,eg,ep,ev,re,r,rp)
	local c=e:GetHandler()
	local tc=Duel.GetFirstTarget()
	--first
	if not tc:IsRelateToEffect(e) then return end
	Duel.SpecialSummon(tc,0,tp,tp,false,false,POS_FACEUP)
	--last
end
"""
PICK = "Duel.SelectMatchingCard(tp,nil,tp,LOCATION_HAND,0,1,1,nil)"
RELATION = "if not tc:IsRelateToEffect(e) then return end"
LINK = "local lc=Duel.GetFirstMatchingCard(Card.IsLinkSummonable,tp,LOCATION_EXTRA,0,nil,nil) "
MONSTER = {"type": k.TYPE_MONSTER | k.TYPE_EFFECT}

CASES = [
    ("unknown-constant", "--initial", "e2:SetReset(RESET_EVENT|RESET_STANDARD)"),
    ("unknown-constant", "--last", "if c:GetLocation()==LOCATION_GRAVEYARD then return end"),
    ("unknown-constant", "--last", "Duel.Draw(tp,1,reason_effect)"),
    ("unknown-constant", "--last", "Duel.Draw(tp,1,REASON_COSTS or REASON_EFECT)"),
    ("unknown-constant", "--last", "Duel.Draw(tp,1,tc and REASON_EFECT or REASON_COST)"),
    ("unknown-function", "--last", f"local x={PICK}:GetFrist()"),
    ("unknown-function", "--last", "for x in aux.Next(eg) do x:GetCount() end"),
    ("unknown-function", "--last", "local g=eg:Filter(Card.IsFaceUp,nil)"),
    ("unknown-function", "--last", "duel.Draw(tp,1,REASON_EFFECT)"),
    ("unknown-function", "--last", "if Duel.IsMainPhas() then return end"),
    ("unknown-function", "--last", "if c:isfaceupp() then return end"),
    ("unknown-function", "--initial", "e2:SetCondition(aux.dsconn)"),
    ("edopro-name", "--initial", "Xyz.AddProcedure(c,nil,4,2)"),
    ("edopro-name", "--initial", "e2:SetCost(Cost.SelfBanish)"),
    ("edopro-name", "--last", "local g=eg:Filter(aux.FaceupFilter(Card.IsCode,1),nil)"),
    ("edopro-name", "--last", "for x in eg:Iter() do end"),
    ("edopro-name", "function c1001.cost", 'Duel.LoadScript("x.lua") function c1001.cost'),
    ("edopro-form", "--initial", "local key={1001,2} e2:SetCountLimit(1,key)"),
    ("edopro-form", "--last", "local b=c:IsSetCard({0x10,0x11})"),
    ("edopro-form", "--last", "local g=eg:Filter(Card.IsSetCard,nil,{0x10,0x11})"),
    ("too-few-arguments", "--last", "Duel.SendtoHand(c,REASON_EFFECT)"),
    ("too-few-arguments", "--last", "local n=eg:FilterCount(Card.IsFaceup)"),
    ("too-few-arguments", "--last", "local b=tc.IsLocation(LOCATION_MZONE)"),
    ("too-few-arguments", "--last", "Duel.Destroy(e:GetHandler())"),
    ("too-few-arguments", "--initial", "e2.SetCountLimit(1)"),
    ("too-few-arguments", "--cost", "Effect.SetProperty()"),
    ("undefined-callback", "--initial", "e2:SetValue(c1001.val)"),
    ("undefined-callback", "--initial", "e2:SetCondition(con)"),
    ("undefined-callback", "--initial", "local f=c1001.con e2:SetCondition(f)"),
    ("undefined-callback", "--initial", "e2:SetCondition(aux.NOT(c1001.con))"),
    ("undefined-name", "--initial", "e2:SetCondition(s.con)"),
    ("wrong-card-table", "--last", "local g=eg:Filter(c1002.filter,nil,e,tp)"),
    ("undefined-name", "--initial", "e2:SetValue(function(e) return Duel.GetLP(tp) end)"),
    ("undefined-name", "--cost", "if not c:IsFaceup() then return false end"),
    ("undefined-name", "--last", "if tc then local g=eg end Duel.Destroy(g,REASON_EFFECT)"),
    ("filter-arguments", "--last", "local b=c1001.filter(tc)"),
    ("action-in-check", "--cost", "e:GetHandler():RemoveOverlayCard(tp,1,1,REASON_COST)"),
    ("action-in-check", "--cost", "if chk~=1 then Duel.Draw(tp,1,REASON_COST) end"),
    ("action-in-check", "--cost", f"local g={PICK}"),
    ("action-in-check", "--initial", "e2:SetCost(function(e,tp) Duel.Draw(tp,1,0) return true end)"),
    ("action-in-check", "--initial", "e2:SetTarget(c1001.op) e2:SetProperty(0) e2:SetOperation(nil)"),
    ("empty-selection", "--last", f"local x={PICK}:GetFirst() x:AddCounter(1,1)"),
    ("empty-selection", "--last", f"local g={PICK} if g then Duel.Equip(tp,g:GetFirst(),c) end"),
    ("empty-selection", "--last", f"local g={PICK} local x=g:GetFirst() if x:IsFaceup() then return end"),
    (
        "empty-selection",
        "--initial",
        "e2:SetCode(EVENT_ATTACK_ANNOUNCE) "
        "e2:SetCondition(function() return Duel.GetAttackTarget():IsFaceup() end)",
    ),
    ("no-reason-effect", "--last", "local x=c:GetReasonEffect() local rc=x:GetHandler()"),
    ("no-reason-effect", "--last", "local b=Effect.IsActivated(c:GetReasonEffect())"),
    ("missing-target-flag", "--initial", "e2:SetProperty(EFFECT_FLAG_DELAY)"),
    ("missing-target-flag", "e1:SetProperty(EFFECT_FLAG_CARD_TARGET|", "e1:SetProperty("),
    ("chkc-mismatch", "chkc:IsControler(tp)", "chkc:GetControler()~=tp"),
    ("chkc-mismatch", "filter(chkc,e,tp)", "filter(chkc,e,1-tp)"),
    ("chkc-mismatch", "and c1001.filter(chkc,e,tp)", ""),
    ("chkc-mismatch", "c1001.filter(chkc,e,tp)", "c1001.filter(e:GetHandler(),e,tp)"),
    ("chkc-mismatch", "chkc:IsLocation(LOCATION_GRAVE)", "chkc:IsLocation(LOCATION_REMOVED)"),
    ("selection-mismatch", "Duel.SelectTarget", "Duel.SelectMatchingCard"),
    ("selection-mismatch", "LOCATION_GRAVE,0,1,nil", "LOCATION_GRAVE,LOCATION_GRAVE,1,nil"),
    ("selection-mismatch", "IsExistingTarget(c1001.filter", "IsExistingTarget(nil"),
    ("illegal-target", "LOCATION_GRAVE,0,1,nil", "LOCATION_DECK,0,1,nil"),
    ("missing-relation-check", RELATION, "if not tc then return end"),
    ("missing-relation-check", "--first", "Duel.Remove(tc,POS_FACEUP,REASON_EFFECT)"),
    ("missing-relation-check", RELATION, "if tc:IsRelateToEffect(e) then Duel.Draw(tp,1,0) end"),
    ("missing-relation-check", RELATION, "if tc:IsRelateToEffect(e) then return end"),
    ("missing-relation-check", "--first", "Duel.Destroy(Group.FromCards(c,tc),REASON_EFFECT)"),
    ("missing-revive-limit", "--initial", "Auxiliary.AddLinkProcedure(c,nil,2)"),
    ("no-result", "--last", LINK + "if lc and Duel.LinkSummon(tp,lc,nil)~=0 then return end"),
    ("unchecked-link-summon", "--last", "Duel.LinkSummon(tp,tc,nil)"),
    ("group-not-kept", "--last", "e:SetLabelObject(Group.FromCards(c,tc))"),
    ("group-not-kept", "--last", "e:SetLabelObject(Duel.GetOperatedGroup())"),
    ("group-not-kept", "--last", f"local g={PICK} g:KeepAlive() e:SetLabelObject(g:Clone())"),
    ("group-not-kept", "--initial", "local g=Group.CreateGroup() e2:SetLabelObject(g)"),
    ("group-not-kept", "--last", "c1001[tp]=Group.CreateGroup()"),
    ("group-not-kept", "--last", "saved_cards=Group.CreateGroup()"),
    ("syntax-error", "--last", "if tc then"),
    ("no-initial-effect", "c1001.initial_effect", "initial_effect"),
    ("passcode-too-large", "--initial", "local code=268435456 e2:SetDescription(aux.Stringid(code,0))"),
    ("passcode-too-large", "--initial", "e2:SetDescription(268435456*16+1)"),
    ("empty-string", "--last", "Duel.SelectOption(tp,1001*16,1001*16+16)"),
]
ROW_CASES = [
    ("text-targeting", "", "", {"text": "Once per turn: You can Special Summon 1 Fish from your GY."}),
    ("normal-monster-script", "", "", {"type": k.TYPE_MONSTER | k.TYPE_NORMAL | k.TYPE_TUNER}),
    ("missing-revive-limit", "", "", {"type": k.TYPE_MONSTER | k.TYPE_LINK, "level": 2}),
    ("archetype-code", "--last", "local g=eg:Filter(Card.IsSetCard,nil,0x345)", {"setcodes": (345,)}),
    ("archetype-code", "--last", "local set=0x345 local b=c:IsLinkSetCard(set)", {"setcodes": (345,)}),
    (
        "archetype-code",
        "--last",
        "local f=aux.FilterBoolFunction(Card.IsSetCard,0x345)",
        {"setcodes": (345,)},
    ),
    (
        "archetype-code",
        "--last",
        "local f=aux.TargetBoolFunction(Card.IsSetCard,0x345)",
        {"setcodes": (345,)},
    ),
    ("empty-string", "--last", "Duel.SelectYesNo(tp,aux.Stringid(1001,1))", {"strings": ["Go", " "]}),
    ("empty-string", "--initial", "e2:SetDescription(1001*16+1)", {"strings": ["Go"]}),
    ("empty-string", "--last", "local ask=1+16*1001 Duel.SelectYesNo(tp,ask)", {"strings": ["Go"]}),
    ("empty-string", "--last", "Duel.Hint(HINT_SELECTMSG,tp,1001*16)", {"strings": ["", "Go"]}),
]


def test_the_script_is_clean(check):
    assert check(SCRIPT, **MONSTER, text="You can target 1 Fish in your GY; Special Summon it.") == []


@pytest.mark.parametrize(("rule", "old", "new", "row"), [(*case, None) for case in CASES] + ROW_CASES)
def test_the_mistake_is_found(check, rule, old, new, row):
    assert old in SCRIPT
    findings = check(SCRIPT.replace(old, new, 1), **({} if row is None else MONSTER | row))
    assert rule in {finding.rule for finding in findings}


@pytest.mark.parametrize("line", ["Duel.SelectYesNo(tp,1001*16)", "Duel.Damage(tp,1001*16+1,REASON_EFFECT)"])
def test_a_product_is_only_reported_as_an_empty_description(check, line):
    assert check(SCRIPT.replace("--last", line), **MONSTER, strings=["Go"]) == []


@pytest.mark.parametrize(("setcode", "rules"), [(0x9F, ["archetype-code"]), (0x159, [])])
def test_an_archetype_is_looked_for_in_other_cards_rows(database, tmp_path, setcode, rules):
    path = database((1001, MONSTER["type"]), (1002, MONSTER["type"]))
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE datas SET setcode=? WHERE id=1002", [setcode << 16 | 1])
    script = tmp_path / "c1001.lua"
    script.write_text(SCRIPT.replace("IsRace(RACE_FISH)", "IsSetCard(0x159)"), encoding="utf-8")
    assert [finding.rule for finding in check_paths([script], databases=[path], jobs=1).findings] == rules
