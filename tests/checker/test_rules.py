"""Each case makes one change to a clean script, and must give exactly one rule."""

import pytest

from ygoengine import constants as k

TARGETING = """\
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetCategory(CATEGORY_DESTROY)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetProperty(EFFECT_FLAG_CARD_TARGET)
	e1:SetCountLimit(1,id)
	e1:SetCondition(s.condition)
	e1:SetCost(s.cost)
	e1:SetTarget(s.target)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
end
function s.condition(e,tp,eg,ep,ev,re,r,rp)
	return Duel.GetTurnPlayer()==tp
end
function s.cost(e,tp,eg,ep,ev,re,r,rp,chk)
	if chk==0 then return Duel.CheckLPCost(tp,500) end
	Duel.PayLPCost(tp,500)
end
function s.filter(c,turn)
	return c:IsFaceup() and c:GetTurnID()<turn
end
function s.target(e,tp,eg,ep,ev,re,r,rp,chk,chkc)
	local c=e:GetHandler()
	if chkc then return chkc:IsOnField() and chkc:IsControler(tp) and chkc~=c and s.filter(chkc,900) end
	if chk==0 then return Duel.IsExistingTarget(s.filter,tp,LOCATION_ONFIELD,0,1,c,900) end
	local g=Duel.SelectTarget(tp,s.filter,tp,LOCATION_ONFIELD,0,1,1,c,900)
	Duel.SetOperationInfo(0,CATEGORY_DESTROY,g,1,0,0)
end
function s.operation(e,tp,eg,ep,ev,re,r,rp)
	local tc=Duel.GetFirstTarget()
	if tc:IsRelateToEffect(e) then Duel.Destroy(tc,REASON_EFFECT) end
	--more
end
"""
LINK = """\
local s,id,o=GetID()
function s.initial_effect(c)
	c:EnableReviveLimit()
	aux.AddLinkProcedure(c,nil,2,3)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_IGNITION)
	e1:SetRange(LOCATION_MZONE)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
end
function s.operation(e,tp,eg,ep,ev,re,r,rp)
	local zone=e:GetHandler():GetLinkedZone(tp)
	if Duel.GetLocationCount(tp,LOCATION_MZONE,tp,LOCATION_REASON_TOFIELD,zone)==0 then return end
	local mg=Duel.GetFieldGroup(tp,LOCATION_MZONE,0)
	local lc=Duel.SelectMatchingCard(tp,Card.IsLinkSummonable,tp,LOCATION_EXTRA,0,1,1,nil,mg):GetFirst()
	if not lc then return end
	Duel.LinkSummon(tp,lc,mg)
end
"""
PICK = "local g=Duel.SelectMatchingCard(tp,nil,tp,LOCATION_HAND,0,1,1,nil) "
MATERIAL = "local mg=e:GetHandler():GetOverlayGroup() "
SUMMON = "Duel.LinkSummon(tp,lc,mg)"
TARGETS = "local g=Duel.GetChainInfo(0,CHAININFO_TARGET_CARDS) "

# The rule, the text to replace, its replacement, and a part of the message.
TARGETING_CASES = [
    (
        "unknown-constant",
        "SetCategory(CATEGORY_DESTROY",
        "SetCategory(CATEGORY_DESTORY",
        "`CATEGORY_DESTROY`?",
    ),
    ("unknown-function", "Duel.Destroy", "Duel.Destory", "`Duel.Destroy`?"),
    ("unknown-function", "c:IsFaceup", "c:IsFaceUp", "`IsFaceup`?"),
    ("unknown-function", "c:IsFaceup", "c:isFaceup", "`IsFaceup`?"),
    ("unknown-function", "--more", "local x=e:GetFirstTarget()", "`Duel.GetFirstTarget`?"),
    ("unknown-function", "--more", "local x=eg:GetLevel()", "method of Card"),
    ("unknown-function", "--more", "os.exit()", "does not give"),
    ("edopro-name", "--more", "local g=Duel.GetTargetCards(e)", "GetTargetsRelateToChain"),
    ("edopro-name", "--more", "Link.AddProcedure(tc,nil,2,2)", "aux.AddLinkProcedure"),
    ("edopro-name", "c:IsFaceup()", "c:IsMonster()", "TYPE_MONSTER"),
    ("edopro-name", "c:IsFaceup()", "c:IsSetCard(SET_LANTERN)", "Write the number"),
    ("edopro-form", "(1,id)", "(1,{id,1})", "id+o"),
    ("edopro-form", "(1,id)", "(1,id,EFFECT_COUNT_CODE_OATH)", "Add it to the code"),
    ("too-few-arguments", "--more", "local b=Duel.IsExistingMatchingCard(nil,tp,LOCATION_HAND,0,1)", "`ex`"),
    ("too-few-arguments", "--more", "local c=e.GetHandler()", "`e:GetHandler(...)`"),
    ("too-few-arguments", "--more", "local g=eg:Filter(Card.IsRace,nil)", "As a filter"),
    ("argument-type", "--more", PICK + "Duel.Equip(tp,g,e:GetHandler())", "GetFirst"),
    (
        "argument-type",
        "--more",
        "Duel.AnnounceCard(tp,1,OPCODE_ISTYPE,tc:GetCode(),OPCODE_ISCODE)",
        "one answer",
    ),
    ("argument-type", "--more", "Duel.AnnounceCard(tp,OPCODE_ISTYPE,TYPE_MONSTER)", "one answer"),
    ("argument-type", "--more", "eg:SelectWithSumEqual(tp,Card.GetAttack,1,2,1500)", "fails on `1500`"),
    ("argument-type", "--more", "Duel:BreakEffect()", "`Duel.BreakEffect`"),
    ("argument-type", "c:IsFaceup()", "c:IsRace(RACE_FISH,RACE_AQUA)", "ignores"),
    ("wrong-constant", "c:IsFaceup()", "c:IsRace(ATTRIBUTE_DARK)", "takes a race"),
    ("wrong-constant", "c:IsFaceup()", "c:IsType(TYPE_SPELL or TYPE_TRAP)", "Join them"),
    ("undefined-callback", "function s.condition", "function s.condition1", "`s.condition1`?"),
    ("wrong-card-table", "(s.condition)", "(c1002.condition)", "`c1001`"),
    ("wrong-card-table", "function s.initial_effect", "function c1002.initial_effect", "c1002.lua"),
    ("no-initial-effect", "s.initial_effect", "s.inital_effect", "Rename `s.inital_effect`"),
    ("duplicate-function", "--more\nend", "end\nfunction s.condition(e) return true end", "line 15"),
    ("unregistered-effect", "c:RegisterEffect(e1)", "", "`e1`"),
    ("undefined-name", "--more", "c:CancelToGrave()", "local c=e:GetHandler()"),
    ("undefined-name", "c:IsFaceup()", "c:IsControler(tp)", "`tp`"),
    ("undefined-name", "chk,chkc)", "chk)", "`chkc`"),
    ("filter-arguments", "--more", "local g=eg:Filter(s.filter,nil)", "`turn`"),
    ("filter-arguments", "--more", "local g=eg:Filter(s.filter,nil,e)", "as a number"),
    ("callback-parameters", "s.cost(e,tp,eg,ep,ev,re,r,rp,chk)", "s.cost(e,tp,eg,ep,ev,re,r,chk)", "`rp`"),
    ("action-in-check", "if chk==0 then return Duel.CheckLPCost(tp,500) end", "", "chk==0"),
    ("action-in-check", "return Duel.CheckLPCost(tp,500) end", "Duel.CheckLPCost(tp,500) end", "chk==0"),
    ("action-in-check", "return Duel.GetTurnPlayer()==tp", "return Duel.Draw(tp,1,0)>0", "A condition"),
    ("empty-selection", "--more", PICK + "Duel.Equip(tp,g:GetFirst(),e:GetHandler())", "is nil if no card"),
    (
        "empty-selection",
        "--more",
        MATERIAL + "local x=mg:Select(tp,1,1,nil):GetFirst():GetCode()",
        "is nil if",
    ),
    ("empty-selection", "--more", MATERIAL + "Duel.Equip(tp,mg:GetFirst(),e:GetHandler())", "is nil if"),
    ("no-reason-effect", "--more", "local b=tc:GetReasonEffect():IsActivated()", "gives nil"),
    (
        "getnext-without-getfirst",
        "--more",
        PICK + "for x in aux.Next(g) do g:RemoveCard(x) end",
        "`g:Clone()`",
    ),
    ("getnext-without-getfirst", "--more", PICK + "while tc do g:Sub(eg) tc=g:GetNext() end", "`Sub` ends"),
    ("stack-overflow", "--more", "end function s.two(c,g) return g:IsExists(s.two,1,c,g)", "never true"),
    ("group-not-kept", "--more", PICK + "e:SetLabelObject(g)", "KeepAlive"),
    ("passcode-too-large", "--more", "Duel.Hint(0,tp,aux.Stringid(300000000,0))", "268435455"),
    ("missing-target-flag", "(EFFECT_FLAG_CARD_TARGET)", "(EFFECT_FLAG_DELAY)", "line 3"),
    ("missing-target-flag", "e1:SetCountLimit(1,id)", "e1:SetProperty(EFFECT_FLAG_DELAY)", "line 3"),
    ("missing-target", "e1:SetTarget(s.target)", "", "never takes a target"),
    ("chkc-mismatch", " and chkc:IsControler(tp)", "", "the opponent's"),
    ("chkc-mismatch", "chkc:IsOnField()", "chkc:IsLocation(LOCATION_MZONE)", "refuses"),
    ("chkc-mismatch", "chkc:IsOnField() and ", "", "LOCATION_GRAVE"),
    ("chkc-mismatch", " and chkc~=c", "", "chkc~=c"),
    ("chkc-mismatch", "s.filter(chkc,900)", "s.filter(chkc,800)", "c:GetTurnID()<turn"),
    ("chkc-mismatch", "s.filter(chkc,900)", "chkc:IsFaceup()", "c:GetTurnID()<turn"),
    ("selection-mismatch", "IsExistingTarget", "IsExistingMatchingCard", "cannot be targeted"),
    ("selection-mismatch", "LOCATION_ONFIELD,0,1,c", "LOCATION_GRAVE,0,1,c", "looks in"),
    ("selection-mismatch", "0,1,1,c", "0,2,2,c", "proves only 1"),
    ("selection-mismatch", "0,1,c,900", "0,1,nil,900", "itself"),
    ("missing-relation-check", "if tc:IsRelateToEffect(e)", "if tc:IsFaceup()", "IsRelateToEffect"),
    ("missing-relation-check", "if tc:IsRelateToEffect(e)", "if e:GetHandler():IsRelateToEffect(e)", "`tc`"),
    ("missing-relation-check", "--more", TARGETS + "Duel.SendtoGrave(g,0)", "GetTargetsRelateToChain"),
    ("illegal-target", "--more", "Duel.SelectTarget(tp,nil,tp,LOCATION_MZONE,0,1,1,nil)", "on resolution"),
    ("argument-type", "--more", PICK + "if g>0 then return end", "`#g`"),
    ("argument-type", "--more", PICK + "for _,x in pairs(g) do end", "aux.Next(g)"),
    (
        "empty-selection",
        "Duel.GetTurnPlayer()==tp",
        "#Duel.GetChainInfo(ev,CHAININFO_TARGET_CARDS)==1",
        "no targets",
    ),
    ("too-few-arguments", "c:IsFaceup()", "c.IsFaceup", "is not called"),
    ("argument-type", "--more", "local g=eg:Filter(Effect.IsActivated,nil)", "is given a Card"),
    ("wrong-constant", "c:IsFaceup()", "c:IsType(TYPE_SPELL+TYPE_SPELL)", "added twice"),
    ("unknown-function", "--more", "local x=math.pow(2,3)", "`x^y`"),
    ("unknown-function", "--more", "Draw(tp,1,0)", "`Duel.Draw`?"),
    ("undefined-callback", "function s.condition", "s.con=s.cost function s.condition", "Move this line"),
    ("undefined-name", "--more\nend", "g=eg end function s.late() return #g end", "may overwrite"),
    ("edopro-form", "function s.condition", "s.listed_names={id} function s.condition", "AddCodeList"),
    (
        "callback-parameters",
        "r,rp)\n\treturn Duel.GetTurnPlayer()==tp",
        "r,rp,chk) return chk==0",
        "not receive",
    ),
    ("empty-string", "--more", "Duel.Hint(0,tp,aux.Stringid(id,16))", "0 to 15"),
    ("unknown-rule", "--more", "-- ygodoc: off", "silences nothing"),
    ("unknown-rule", "--more", "-- ygodoc: ignore unknown-constnat", "`unknown-constant`?"),
    ("syntax-error", "()==tp", "()!=tp", "`~=`"),
]
LINK_CASES = [
    ("missing-revive-limit", "c:EnableReviveLimit()", "", "EnableReviveLimit"),
    ("link-material-count", "nil,2,3", "nil,3,2", "never both"),
    ("link-material-count", "if not lc then", "if not lc or mg:GetSum(Card.GetLink)<3 then", "counts as 1"),
    ("no-result", SUMMON, f"if {SUMMON} then Duel.Recover(tp,1,0) end", "books the Summon"),
    ("unchecked-link-summon", "Card.IsLinkSummonable", "aux.TRUE", "Nothing on resolution"),
    ("unchecked-link-summon", SUMMON, "Duel.LinkSummon(tp,lc,nil)", "other materials"),
    ("link-summon-by-hand", SUMMON, f"Duel.SendtoGrave(mg,REASON_LINK) {SUMMON}", "remove this call"),
    ("stale-link-materials", "Duel.GetFieldGroup(tp,LOCATION_MZONE,0)", "e:GetLabelObject()", "again"),
    ("link-summon-timing", SUMMON, f"{SUMMON} {SUMMON}", "replaces the first"),
    ("link-summon-timing", SUMMON, f"{SUMMON} lc:AddCounter(1,1)", "still in the Extra Deck"),
    ("zone-mask-player", "GetLinkedZone(tp)", "GetLinkedZone(1-tp)", "Pass `tp`"),
    ("mask-as-cards", SUMMON, "Duel.Destroy(zone,REASON_EFFECT)", "zone mask"),
    ("mask-as-cards", SUMMON, "local tc=zone:GetFirst()", "zone mask"),
    ("mask-as-cards", "GetLinkedZone(tp)", "GetLinkedGroup()", "takes a zone mask"),
    ("mask-as-cards", SUMMON, "Duel.Damage(tp,zone*300,0)", "zone mask"),
    (
        "zone-mask-player",
        SUMMON,
        "local b=bit.extract(lc:GetLinkedZone(),lc:GetPreviousSequence())",
        "whose side",
    ),
    ("link-summon-timing", SUMMON, f"for i=1,2 do {SUMMON} end", "replaces the first"),
    ("link-summon-timing", "e1:SetRange", "e1:SetProperty(EFFECT_FLAG_DAMAGE_CAL) e1:SetRange", "may refuse"),
    ("no-reason-effect", SUMMON, "local rc=re:GetHandler()", "Ignition"),
]
LINK_ROW = {"type": k.TYPE_MONSTER | k.TYPE_LINK, "level": 3}
ROW_CASES = [
    ("normal-monster-script", TARGETING, {"type": k.TYPE_MONSTER | k.TYPE_NORMAL}),
    ("row-type", LINK, {"type": k.TYPE_MONSTER | k.TYPE_EFFECT}),
    ("archetype-code", TARGETING.replace("c:IsFaceup()", "c:IsSetCard(0x120)"), {"setcodes": (120,)}),
    ("archetype-code", TARGETING.replace("c:IsFaceup()", "c:IsSetCard(120)"), {"setcodes": (0x120,)}),
    ("empty-string", TARGETING.replace("--more", "Duel.Hint(0,0,aux.Stringid(id,1))"), {"strings": ["Go"]}),
    ("text-targeting", TARGETING, {"text": "Destroy 1 card on the field."}),
    ("text-targeting", LINK, {**LINK_ROW, "text": "You can target 1 card; destroy it."}),
    ("link-material-count", LINK, {**LINK_ROW, "text": "3 monsters"}),
    ("link-material-count", LINK, {**LINK_ROW, "text": "2+ monsters with different names"}),
    ("link-material-count", LINK, {**LINK_ROW, "level": 1}),
    (
        "row-type",
        TARGETING.replace("EFFECT_TYPE_ACTIVATE", "EFFECT_TYPE_IGNITION) e1:SetRange(LOCATION_GRAVE"),
        {"type": k.TYPE_TRAP},
    ),
    (
        "row-type",
        TARGETING.replace("ACTIVATE)", "ACTIVATE) e1:SetRange(LOCATION_SZONE)"),
        {"type": k.TYPE_TRAP},
    ),
    ("row-type", LINK.replace("c:EnableRev", "aux.EnablePendulumAttribute(c) c:EnableRev"), LINK_ROW),
    ("text-targeting", TARGETING, {"text": "Target 1 face-up card on the field; destroy that target."}),
]
HARMLESS = [
    ("c:IsFaceup()", "Card.IsFaceup(c)"),
    ("s.filter(chkc,900)", "chkc:GetTurnID()<900 and chkc:IsFaceup()"),
    ("chkc:IsControler(tp)", "chkc:GetControler()==tp"),
    ("chkc:IsOnField() and chkc:IsControler(tp) and chkc~=c and s.filter(chkc,900)", "false"),
    (
        "return Duel.CheckLPCost(tp,500) end\n\tDuel.PayLPCost(tp,500)",
        "return true else Duel.PayLPCost(tp,500) end",
    ),
    ("if tc:IsRelateToEffect(e) then", "if not tc:IsRelateToChain() then return end do"),
    ("--more", PICK + "if #g>0 then Duel.Equip(tp,g:GetFirst(),e:GetHandler()) end"),
    ("--more", MATERIAL + "if #mg>0 then local x=mg:Select(tp,1,1,nil):GetFirst():GetCode() end"),
    ("--more", MATERIAL + "if e:GetHandler():GetOverlayCount()>0 then local x=mg:GetFirst():GetCode() end"),
    ("--more", PICK + "g:KeepAlive() e:SetLabelObject(g)"),
    ("--more", TARGETS + "Duel.SendtoGrave(g:Filter(Card.IsRelateToEffect,nil,e),0)"),
    ("--more", "local x=tc:GetReasonEffect() if x and x:IsActivated() then return end"),
    ("--more", "Duel.AnnounceCard(tp) Duel.AnnounceCard(tp,1,OPCODE_ISTYPE,id,OPCODE_ISCODE,OPCODE_OR)"),
    ("--more", "Duel.AnnounceCard(tp,1,2,table.unpack(s.rest)) Duel.AnnounceCard(tp,1,2,s.operator)"),
    ("--more", "eg:SelectWithSumEqual(tp,Card.GetAttack,1500,1,255)"),
    ("--more", PICK + "for x in aux.Next(g) do if x==tc then g:RemoveCard(x) break end end"),
    ("--more", PICK + "for x in aux.Next(g:Clone()) do g:RemoveCard(x) end"),
    ("--more", PICK + "while tc do g:Sub(eg) tc=g:GetFirst() tc=g:GetNext() end"),
    ("--more", "end function s.run(c,g,n) return n==0 or g:IsExists(s.run,1,c,g,n-1)"),
    ("--more", "if Duel.NewThing then Duel.NewThing() end"),
    ("--more", "Duel.Damage(tp,1,REASON_EFECT) -- ygodoc: ignore unknown-constant, undefined-name"),
    ("--more", "-- ygodoc: ignore unknown-constant (the fork has it)\nDuel.Damage(tp,1,REASON_EFECT)"),
    ("--more", "Duel.Damage(tp,1,REASON_EFECT)\n\n-- ygodoc: ignore-file unknown-constant"),
    (
        "--more",
        "local t={a=1,[2]='--',[[x]]} for i=1,#t do goto z ::z:: end repeat local y<const> =0x.8p1 until y",
    ),
]


@pytest.mark.parametrize(
    ("script", "rule", "old", "new", "said"),
    [(TARGETING, *case) for case in TARGETING_CASES] + [(LINK, *case) for case in LINK_CASES],
    ids=[case[0] for case in TARGETING_CASES + LINK_CASES],
)
def test_one_mistake_gives_one_rule(check, script, rule, old, new, said):
    assert old in script
    findings = check(script.replace(old, new, 1))
    assert {finding.rule for finding in findings} == {rule}
    assert said in findings[0].message


@pytest.mark.parametrize(("rule", "script", "row"), ROW_CASES, ids=[case[0] for case in ROW_CASES])
def test_a_row_that_disagrees(check, rule, script, row):
    assert [finding.rule for finding in check(script, **row)] == [rule]


def test_the_clean_scripts_agree_with_their_rows(check):
    assert check(TARGETING, text="Pay 500 LP, then target 1 other card you control; destroy it.") == []
    assert check(LINK, **LINK_ROW, text="2+ monsters\nYour opponent cannot target this card.") == []


@pytest.mark.parametrize(("old", "new"), HARMLESS)
def test_another_way_to_write_it_is_clean(check, old, new):
    assert old in TARGETING
    assert check(TARGETING.replace(old, new, 1)) == []


def test_a_comment_silences_only_its_own_line(check):
    script = TARGETING.replace("--more", "local a=NO_A -- ygodoc: ignore unknown-constant\nlocal b=NO_B")
    assert [finding.line for finding in check(script)] == [36]


def test_the_rule_that_no_page_can_show_on_a_file_has_a_case():
    """test_pages.py runs each of the others on its faulty cards."""
    assert "passcode-too-large" in {case[0] for case in TARGETING_CASES + LINK_CASES + ROW_CASES}
