"""The rules on how an effect is put together, and on the text. Each case is one change to a sound card."""

import pytest

from ygodoc._cards.card import Card
from ygodoc._checker.checking.script import check_script
from ygodoc._checker.knowledge.rows import Rows
from ygoengine import constants as k
from ygoengine.carddata import CardData

SCRIPT = """\
local s,id,o=GetID()
function s.initial_effect(c)
	aux.AddXyzProcedure(c,nil,4,2)
	c:EnableReviveLimit()
	c:EnableCounterPermit(0x1)
	local e1=Effect.CreateEffect(c)
	e1:SetDescription(aux.Stringid(id,0))
	e1:SetCategory(CATEGORY_TOHAND+CATEGORY_SEARCH)
	e1:SetType(EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_O)
	e1:SetCode(EVENT_SPSUMMON_SUCCESS)
	e1:SetProperty(EFFECT_FLAG_DELAY)
	e1:SetCountLimit(1,id)
	e1:SetOperation(s.search)
	c:RegisterEffect(e1)
	local e2=Effect.CreateEffect(c)
	e2:SetCategory(CATEGORY_SPECIAL_SUMMON)
	e2:SetType(EFFECT_TYPE_QUICK_O)
	e2:SetCode(EVENT_FREE_CHAIN)
	e2:SetRange(LOCATION_GRAVE)
	e2:SetCountLimit(1,id+o)
	e2:SetTarget(s.target)
	e2:SetOperation(s.revive)
	c:RegisterEffect(e2)
	local e3=Effect.CreateEffect(c)
	e3:SetCategory(CATEGORY_NEGATE)
	e3:SetType(EFFECT_TYPE_QUICK_O)
	e3:SetCode(EVENT_CHAINING)
	e3:SetProperty(EFFECT_FLAG_DAMAGE_STEP+EFFECT_FLAG_DAMAGE_CAL)
	e3:SetRange(LOCATION_MZONE)
	e3:SetCountLimit(1,id+o*2)
	e3:SetCondition(s.condition)
	e3:SetOperation(s.negate)
	c:RegisterEffect(e3)
end
function s.search(e,tp,eg,ep,ev,re,r,rp)
	local g=Duel.SelectMatchingCard(tp,Card.IsAbleToHand,tp,LOCATION_DECK,0,1,1,nil)
	if Duel.SendtoHand(g,nil,REASON_EFFECT)>0 then e:GetHandler():AddCounter(0x1,1) end
end
function s.target(e,tp,eg,ep,ev,re,r,rp,chk)
	if chk==0 then return Duel.GetLocationCount(tp,LOCATION_MZONE)>0 and
		e:GetHandler():IsCanBeSpecialSummoned(e,0,tp,false,false) end
end
function s.revive(e,tp,eg,ep,ev,re,r,rp)
	local c=e:GetHandler()
	if c:IsRelateToEffect(e) then Duel.SpecialSummon(c,0,tp,tp,false,false,POS_FACEUP) end
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_FIELD)
	e1:SetCode(EFFECT_CANNOT_SPECIAL_SUMMON)
	e1:SetProperty(EFFECT_FLAG_PLAYER_TARGET)
	e1:SetTargetRange(1,0)
	e1:SetReset(RESET_PHASE+PHASE_END)
	Duel.RegisterEffect(e1,tp)
	--more
end
function s.condition(e,tp,eg,ep,ev,re,r,rp)
	return Duel.GetFieldGroupCount(tp,LOCATION_HAND,0)>0
end
function s.negate(e,tp,eg,ep,ev,re,r,rp)
	if Duel.NegateActivation(ev) then Duel.Damage(1-tp,500,REASON_EFFECT) end
end
"""
TEXT = (
    "2 Level 4 monsters\nIf this card is Xyz Summoned: You can add 1 card from your Deck to your hand, then "
    "place 1 Spell Counter on this card. (Quick Effect): You can Special Summon this card from your GY, also "
    "you cannot Special Summon for the rest of this turn. When a card is activated (Quick Effect): You can "
    'negate the activation, then inflict 500 damage. You can only use each effect of "Probe" once per turn.'
)
CHINESE = (
    "4星怪兽×2\r\n这个卡名的①②③的效果1回合各能使用1次。\r\n"
    "①：这张卡超量召唤的场合才能发动。从卡组把1张卡加入手卡。那之后，给这张卡放置1个魔力指示物。"
    "②：自己·对方回合才能发动。「Probe of the Deep」以外的这张卡从墓地特殊召唤。"
    "这个效果的发动后，直到回合结束时自己不能把怪兽特殊召唤。\r\n"
    "③：对方把卡的效果发动时才能发动。那个发动无效。那之后，给与对方500伤害。"
)
CODE = 19000010
SUBGROUP = "local sg=Duel.GetDecktopGroup(tp,3):SelectSubGroup(tp,aux.dncheck,true,2,2) "
MISTAKES = {
    "incomplete-effect": [
        ("e2:SetRange(LOCATION_GRAVE)", ""),
        ("e2:SetRange(LOCATION_GRAVE)", "e2:SetRange(0)"),
        ("e2:SetCode(EVENT_FREE_CHAIN)", ""),
        ("e2:SetOperation(s.revive)", ""),
        ("EFFECT_TYPE_SINGLE+", ""),
        ("e1:SetTargetRange(1,0)", ""),
        ("e1:SetType(EFFECT_TYPE_FIELD)", ""),
    ],
    "effect-mismatch": [
        ("e1:SetProperty(EFFECT_FLAG_PLAYER_TARGET)", ""),
        ("(EFFECT_TYPE_FIELD)", "(EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS) e1:SetOperation(s.search)"),
        ("EVENT_SPSUMMON_SUCCESS", "EVENT_CHAIN_END"),
    ],
    "wrong-range": [("LOCATION_GRAVE", "LOCATION_FZONE"), ("LOCATION_GRAVE", "LOCATION_HAND")],
    "missing-counter-permit": [("c:EnableCounterPermit(0x1)", ""), ("Permit(0x1)", "Permit(0x2)")],
    "endless-effect": [
        ("e1:SetReset(RESET_PHASE+PHASE_END)", ""),
        ("RESET_PHASE+", ""),
        ("+PHASE_END", ""),
        ("--more", "c:RegisterFlagEffect(id,RESETS_STANDARD,0,1)"),
    ],
    "number-as-condition": [("REASON_EFFECT)>0", "REASON_EFFECT)"), ("HAND,0)>0", "HAND,0)")],
    "boolean-as-number": [
        ("(ev) then", "(ev)~=0 then"),
        ("return Duel.GetFieldG", "return not Duel.GetFieldG"),
    ],
    "wrong-effect-variable": [("e3:SetCondition", "e2:SetCondition")],
    "registered-twice": [("c:RegisterEffect(e2)", "c:RegisterEffect(e2) c:RegisterEffect(e2)")],
    "foreign-passcode": [("(1,id)", "(1,55555555)"), ("Stringid(id", "Stringid(55555555")],
    "missing-category": [("+CATEGORY_SEARCH", ""), ("e2:SetCategory(CATEGORY_SPECIAL_SUMMON)", "")],
    "missing-zone-check": [("Duel.GetLocationCount(tp,LOCATION_MZONE)>0 and", "")],
    "nil-result": [
        ("Duel.GetFieldGroupCount(tp,LOCATION_HAND,0)", "Duel.GetFlagEffectLabel(tp,id)"),
        ("--more", f"{SUBGROUP} Duel.HintSelection(sg)"),
    ],
    "no-reason-effect": [
        ("--more", "if c:IsReason(REASON_DESTROY) and c:GetReasonEffect():IsActivated() then end")
    ],
    "tribute-without-material": [("--more", "Duel.Release(c,REASON_SUMMON)")],
    "missing-token": [("--more", "Duel.CreateToken(tp,id+5)")],
    "archetype-code": [("--more", "c:IsSetCard(0x9e7)")],
    "old-signature": [
        ("--more", "Duel.CheckReleaseGroupEx(tp,nil,1,nil)"),
        ("--more", "Duel.CheckReleaseGroupEx(tp,Card.IsRace,1,nil,RACE_ROCK,tp)"),
        ("--more", "Duel.SelectReleaseGroup(REASON_COST,tp,nil,1,1,nil)"),
    ],
    "text-limit": [("(1,id+o)", "(1)"), ("(1,id+o)", "(1,id)"), ("e2:SetCountLimit(1,id+o)", "")],
    "text-timing": [
        ("e1:SetProperty(EFFECT_FLAG_DELAY)", ""),
        ("TRIGGER_O", "TRIGGER_F"),
        ("e2:SetType(EFFECT_TYPE_QUICK_O)", "e2:SetType(EFFECT_TYPE_IGNITION)"),
        ("+EFFECT_FLAG_DAMAGE_CAL", ""),
    ],
    "text-action": [("NegateActivation", "NegateEffect"), ("500", "800")],
    "text-materials": [("4,2", "3,2"), ("4,2", "4,3"), ("4,2", "4,2,nil,nil,99")],
}
SOUND = [
    ("--more", ""),
    ("--more", f"{SUBGROUP} if sg then Duel.HintSelection(sg) end"),
    ("--more", "if c:IsReason(REASON_EFFECT) and c:GetReasonEffect():IsActivated() then end"),
    ("--more", "Duel.GetAttacker():SetMaterial(Group.FromCards(c)) Duel.Release(c,REASON_SUMMON)"),
    ("--more", "local count=c:IsFaceup() and c:GetLevel() or 0"),
    ("--more", "if c:GetFlagEffectLabel(id) then e:SetLabel(c:GetFlagEffectLabel(id)+1) end"),
    ("--more", "Duel.CreateToken(tp,73915052) c:IsSetCard(0x38)"),
    ("e3:SetCondition(s.condition)", "e3:SetCondition(s.condition) e2:SetLabelObject(e3)"),
]


@pytest.fixture
def rules(vocabulary):
    def rules(old, new, text=TEXT, scripts=None):
        assert old in SCRIPT
        data = CardData(CODE, type=k.TYPE_MONSTER | k.TYPE_EFFECT | k.TYPE_XYZ, level=4, setcodes=(0xF01,))
        rows = Rows([], [Card(data, "Probe", text, ("Add",))], read_script=(scripts or {}).get)
        found = check_script(f"c{CODE}.lua", SCRIPT.replace(old, new, 1).encode(), vocabulary, rows)
        return {each.rule for each in found}

    return rules


@pytest.mark.parametrize("text", [TEXT, CHINESE], ids=["English", "Chinese"])
@pytest.mark.parametrize(
    ("rule", "old", "new"), [(rule, *each) for rule in MISTAKES for each in MISTAKES[rule]]
)
def test_a_mistake_gives_its_rule_and_no_other(rules, rule, old, new, text):
    assert rules(old, new, text) == {rule}


@pytest.mark.parametrize(("old", "new"), SOUND)
def test_a_sound_script_gives_nothing(rules, old, new):
    assert rules(old, new) == set()


@pytest.mark.parametrize(
    "text",
    [
        "",
        "检索一张卡，墓地自跳，还能康一下，卡名一回合一次。",
        "這個卡名的①②③的效果1回合各能使用1次。①：這張卡超量召喚的場合才能發動。",
        "このカード名の効果は１ターンに１度しか使用できない。①：この場合に発動できる。",
        "Wenn diese Karte beschworen wird: Du kannst 1 Karte ziehen.",
        "Summon it and grab something from the deck, hard OPT. Can stop things too.",
    ],
)
def test_rules_about_text_keep_silent_on_what_they_do_not_know(rules, text):
    for rule in ("text-limit", "text-timing", "text-action", "text-materials"):
        assert [change for change in MISTAKES[rule] if rules(*change, text=text)] == []


TARGETS = "e2:SetProperty(EFFECT_FLAG_CARD_TARGET) e2:SetTarget(s.target)"


@pytest.mark.parametrize(
    ("was", "now", "found"),
    [
        ("①②③", "① ② ③ ", set()),
        ("×2\r", "×２\r", set()),
        ("召唤的场合才能", "召唤时才能", {"text-timing"}),
        ("召唤的场合才能", "召唤的场合", {"text-timing"}),
        ("召唤的场合才能发动", "召唤的场合，可以从以下效果选择1个发动", set()),
        ("自己·对方回合才能发动。", "自己·对方回合，以场上1张卡为对象才能发动。", {"text-targeting"}),
        ("对方把卡的效果发动时", "以这张卡为对象的效果发动时", set()),
        ("1回合各能使用1次", "1回合只能有1次使用其中任意1个", {"text-limit"}),
        ("1回合各能使用1次", "在决斗中各能使用1次", {"text-limit"}),
    ],
)
def test_another_chinese_wording_is_read_for_what_it_says(rules, was, now, found):
    assert was in CHINESE
    assert rules("--more", "", CHINESE.replace(was, now)) == found


@pytest.mark.parametrize(
    "text",
    [
        "①：以「Keeper of the Gate」以外的1张卡为对象才能发动。那张卡破坏。",
        "①：以「Keeper of the Gate」以外的1張卡為對象才能發動。那張卡破壞。",
    ],
)
def test_an_english_name_does_not_make_a_text_english(rules, text):
    assert "text-targeting" not in rules("e2:SetTarget(s.target)", TARGETS, text)


def test_a_limit_is_shared_only_if_the_neighbour_counts_under_that_number(rules):
    assert rules("--more", "", scripts={f"c{CODE + 1}.lua": SCRIPT.encode()}) == {"shared-count-limit"}
    assert (
        rules("--more", "", scripts={f"c{CODE + 1}.lua": SCRIPT.replace("(1,id", "(1,7+id").encode()})
        == set()
    )


def test_a_passcode_that_is_too_large_is_not_foreign_to_its_own_card(check):
    assert "foreign-passcode" not in {each.rule for each in check(SCRIPT, "c511000001.lua")}


def test_an_old_name_is_answered_with_its_successor(check):
    script = SCRIPT.replace(
        "--more", "c:GetDefence() e:IsHasProperty(EFFECT_FLAG_CANNOT_NEGATE) c:EnableUnsummonable()"
    )
    messages = [each.message for each in check(script)]
    assert messages[:2] == [
        "`Card.GetDefence` is now called `Card.GetDefense`. Write the new name.",
        "`EFFECT_FLAG_CANNOT_NEGATE` is now called `EFFECT_FLAG_CAN_FORBIDDEN`. Write the new name.",
    ]
    assert messages[2].startswith("`Card.EnableUnsummonable` no longer exists, and the nearest to it is")


def test_no_old_name_is_also_a_name_of_today(vocabulary):
    assert vocabulary.successors.keys().isdisjoint(
        {*vocabulary.functions, *vocabulary.constants, *vocabulary.variables}
    )


def test_a_local_that_ended_with_its_block_is_named(check):
    (finding,) = check(SCRIPT.replace("--more", "if c then local gain=1 end e:SetLabel(gain)"))
    assert finding.message.endswith(
        "The local of line 53 ended with its block. Declare it before that block."
    )
