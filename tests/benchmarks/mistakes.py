"""The silent mistakes that `planted.py` puts into real scripts, in several forms for each kind.

A form is a change to the script's source, made with no help from the checker. It may ask for words in the
card's text, or for a card type, where the change is a mistake only for such a card.
"""

import re
from typing import NamedTuple

from ygoengine import constants as k

INSIDE = r"(?:(?!RegisterEffect|Clone)[\s\S])*?"
"""Any stretch of one effect's block."""
ACTIONS = r"Duel\.(?:Destroy|Remove|SendtoGrave|SendtoHand|SendtoDeck|SpecialSummon|Draw|Damage|Release)"
ARGUMENTS = r"\((?:[^()\n]|\([^()\n]*\))*\)"
OPERATION = r"function [\w.]+(?:op|activate|operation)\(e,tp,eg,ep,ev,re,r,rp\)\n"
OWN = r"(?:id|\d{5,9})"
HARD = r"You can only use this effect of"


class Form(NamedTuple):
    name: str
    pattern: str
    """Its group `x`, or else all of it, is replaced."""
    replacement: str
    text: str = ""
    card_type: int = 0

    def plant(self, source, card, random):
        """The script with the mistake at one of the places that can take it, or None."""
        if (self.card_type and not card.data.type & self.card_type) or not re.search(self.text, card.text):
            return None
        places = list(re.finditer(self.pattern, source))
        if not places:
            return None
        place = random.choice(places)
        start, end = place.span("x" if "x" in place.re.groupindex else 0)
        changed = source[:start] + place.expand(self.replacement) + source[end:]
        return None if changed == source else changed


def without(name, after, setter, **where):
    """Drops a setter from the block of an effect."""
    return Form(name, rf"{after}{INSIDE}(?P<x>\t+\w+:{setter}\(.*\n)", "", **where)


def flagless(name, flag, before="", **where):
    """Drops a flag from a sum, or the whole line if it stands alone."""
    return Form(name, rf"{before}(?P<x>{flag}\+|\+{flag}\b|\t+\w+:Set\w+\({flag}\)\n)", "", **where)


KINDS = {
    "An effect that can never apply": [
        without("no range on a Quick Effect", "TYPE_QUICK_O", "SetRange"),
        without("no range on an Ignition Effect", "TYPE_IGNITION", "SetRange"),
        without("no range on a field trigger", r"TYPE_FIELD\+EFFECT_TYPE_TRIGGER", "SetRange"),
        without("no target range", r"\(EFFECT_TYPE_FIELD\)", "SetTargetRange"),
        Form(
            "a Field Spell in the Monster Zone",
            r"SetRange\(LOCATION_FZONE",
            "SetRange(LOCATION_MZONE",
            "",
            k.TYPE_FIELD,
        ),
        Form(
            "a Continuous card in the Monster Zone",
            r"SetRange\(LOCATION_SZONE",
            "SetRange(LOCATION_MZONE",
            "",
            k.TYPE_CONTINUOUS,
        ),
        Form("neither SINGLE nor FIELD", r"EFFECT_TYPE_(?:SINGLE|FIELD)\+(?=EFFECT_TYPE_TRIGGER)", ""),
        without("an activation with no code", "TYPE_ACTIVATE", "SetCode"),
        without("a target with no operation", r"SetTarget\(", "SetOperation"),
        flagless(
            "a lock with no player flag", "EFFECT_FLAG_PLAYER_TARGET", rf"\(EFFECT_TYPE_FIELD\){INSIDE}"
        ),
        Form("counters with no permit", r"\tc:EnableCounterPermit.*\n", ""),
        without("no value", r"SetCode\(EFFECT_(?:UPDATE|INDESTRUCTABLE)", "SetValue"),
    ],
    "An effect that never ends": [
        Form("no reset on a player", r"\t+\w+:SetReset\(RESET_PHASE\+PHASE_END\)\n", "", "this turn"),
        Form("no reset on a card", r"\t+\w+:SetReset\(RESET_EVENT.*PHASE_END\)\n", "", "this turn"),
        Form("a phase with no RESET_PHASE", r"SetReset\(.*(?P<x>RESET_PHASE\+)", ""),
        Form("a flag with no RESET_PHASE", r"RegisterFlagEffect\(.*(?P<x>RESET_PHASE\+)", ""),
        Form(
            "no phase at all",
            r"RESETS_STANDARD(?P<x>\+RESET_PHASE\+PHASE_END)\)",
            "",
            "until the end of this turn",
        ),
    ],
    "Lua's truth": [
        Form("an action as a condition", rf"{ACTIONS}{ARGUMENTS}(?P<x>>0|~=0)", ""),
        Form("a count as a condition", rf"Count{ARGUMENTS}(?P<x>>0)(?= then| and)", ""),
        Form("a length as a condition", r"if #\w+(?P<x>>0) then", ""),
        Form("a boolean compared with 0", rf"if \w+:Is\w+{ARGUMENTS}(?P<x> )then", "~=0 "),
        Form("a search compared with 0", rf"Duel\.IsExisting\w+{ARGUMENTS}(?P<x> )(?:end|then)", ">0 "),
        Form("not x==0", rf"if (?P<x>([\w.:]+{ARGUMENTS})(?:>0|~=0))", r"not \2==0"),
    ],
    "Pasted and not edited": [
        Form(
            "a setter of the effect before",
            r"local e2=Effect.CreateEffect" + INSIDE + r"(?P<x>e2):Set(?:Cost|Condition|CountLimit|Target)\(",
            "e1",
        ),
        Form(
            "a flag of the effect before",
            r"local e3=Effect.CreateEffect" + INSIDE + r"(?P<x>e3):Set(?:Property|Category)\(",
            "e2",
        ),
        Form("the effect before is registered", r"c:RegisterEffect\((?P<x>e2)\)", "e1"),
        Form("a line is there twice", r"\tc:RegisterEffect\(e\d\)\n", r"\g<0>\g<0>"),
        Form("another passcode in a limit", rf"SetCountLimit\(1,(?P<x>{OWN})\b", "14558127"),
        Form("another passcode in a string", rf"Stringid\((?P<x>{OWN}),", "97268402"),
        Form("an archetype that no card has", r"IsSetCard\((?P<x>0x\w+)\)", "0x9e7"),
    ],
    "The limit contradicts the text": [
        Form("a soft limit", rf"SetCountLimit\(1(?P<x>,{OWN})\)", "", HARD),
        Form("no limit", rf"\t\w+:SetCountLimit\(1,{OWN}\)\n", "", HARD),
        Form("one code for each effect", r"SetCountLimit\(1,id(?P<x>\+o)\)", "", "only use each"),
        Form(
            "one passcode for each effect",
            r"SetCountLimit\(1,(\d{5,9})\)[\s\S]*?SetCountLimit\(1,(?P<x>\d{5,9})\)",
            r"\1",
            "only use each",
        ),
        Form("a soft limit among each", rf"SetCountLimit\(1(?P<x>,{OWN}(?:\+o)?)\)", "", "only use each"),
        Form(
            "no oath", r"TYPE_ACTIVATE" + INSIDE + r"(?P<x>\+EFFECT_COUNT_CODE_OATH)", "", "only activate 1"
        ),
        Form("no once per turn", r"\t\w+:SetCountLimit\(1\)\n", "", "Once per turn:"),
    ],
    "The timing contradicts the text": [
        flagless("no delay", "EFFECT_FLAG_DELAY", rf"TRIGGER_O{INSIDE}", text=r"If [^.:]*: You can"),
        Form("mandatory", r"TRIGGER_O", "TRIGGER_F", r"If [^.:]*: You can"),
        Form(
            "an Ignition Effect",
            r"EFFECT_TYPE_QUICK_O\)\n\t\w+:SetCode\(EVENT_FREE_CHAIN",
            "EFFECT_TYPE_IGNITION",
            r"\(Quick Effect\)",
        ),
        Form(
            "an Ignition Effect with a code",
            r"EFFECT_TYPE_QUICK_O",
            "EFFECT_TYPE_IGNITION",
            r"\(Quick Effect\)",
        ),
        flagless(
            "no Damage Step", r"EFFECT_FLAG_DAMAGE_STEP\+EFFECT_FLAG_DAMAGE_CAL", text="negate the activation"
        ),
    ],
    "The action contradicts the text": [
        Form(
            "the effect for the activation",
            r"Duel.NegateActivation",
            "Duel.NegateEffect",
            "(?i)negate the activation",
        ),
        Form(
            "the activation for the effect",
            r"Duel.NegateEffect",
            "Duel.NegateActivation",
            "(?i)negate th(?:at|e) effect",
        ),
        Form("the Xyz Level", r"AddXyzProcedure\(c,nil,(?P<x>[2-8]),", "9"),
        Form("the number of materials", r"AddXyzProcedure\(c,nil,\d+,(?P<x>2)", "3"),
        Form("sent for destroyed", r"Duel.Destroy\(", "Duel.SendtoGrave(", "; destroy"),
        Form("the cards drawn", r"Duel.Draw\(tp,(?P<x>1),", "2", "(?i)draw 1 card"),
    ],
    "A missing category": [
        flagless("no search", "CATEGORY_SEARCH"),
        flagless("no Special Summon", "CATEGORY_SPECIAL_SUMMON", r"(?:SetCategory\(\w*?|(?=\t))"),
        Form("no category at all", r"\t\w+:SetCategory\(.*(?:SEARCH|SPECIAL_SUMMON|DRAW).*\n", ""),
    ],
    "A Summon with no test for a free zone": [
        Form(
            "in the check",
            r"chk==0 then return (?P<x>Duel.GetLocationCount\(tp,LOCATION_MZONE\)>0\s+and )",
            "",
        ),
        Form(
            "in a procedure",
            r"c==nil then return true end\s+(?:local .*\s+)?return "
            r"(?P<x>Duel.GetLocationCount\([\w:()]+,LOCATION_MZONE\)>0\s+and )",
            "",
        ),
        Form("for the Extra Deck", r"\s+and Duel.GetLocationCountFromEx\(tp,tp,nil,c\)>0", ""),
    ],
    "More values that may be nil": [
        Form(
            "a flag's label",
            OPERATION + r"(?P<x>)\t",
            r"\tif e:GetHandler():GetFlagEffectLabel(1)>1 then return end\n",
        ),
        Form("a label for a count", r"GetFlagEffect(?=\([\w,]+\)>0)", "GetFlagEffectLabel"),
        Form("an untested selection", r"SelectSubGroup.*\n(?:.*\n)?\t+(?P<x>if (?:sg|g) then)", "do"),
        Form("a selection that can be cancelled", r"SelectSubGroup\(tp,[\w.]+,(?P<x>false)", "true"),
        Form(
            "a reason effect",
            r"return (?:c|e:GetHandler\(\)):(?P<x>IsReason\(REASON_(?:DESTROY|BATTLE)\))",
            r"\g<x> and e:GetHandler():GetReasonEffect():IsActiveType(TYPE_SPELL)",
        ),
    ],
    "A crash of the core": [
        Form("no SetMaterial", r"\t+c:SetMaterial\(\w+\)\n(?=\t+Duel.Release\(\w+, ?REASON_SUMMON)", ""),
        Form(
            "the wrong reason",
            r"Duel.Release\(\w+,(?P<x>REASON_(?:SPSUMMON|COST))\)",
            "REASON_SUMMON+REASON_MATERIAL",
        ),
    ],
    "A Token with no row": [
        Form("a mistyped passcode", r"CreateToken\(tp,(?P<x>\d+)\)", r"\g<x>+7"),
        Form("the wrong offset", r"CreateToken\(tp,id\+(?P<x>o)\)", "o*9"),
    ],
    "A name or signature that upstream changed": [
        Form("a flag", "EFFECT_FLAG_CAN_FORBIDDEN|EFFECT_FLAG_UNCOPYABLE", "EFFECT_FLAG_CANNOT_NEGATE"),
        Form("a constant's spelling", "UPDATE_DEFENSE", "UPDATE_DEFENCE"),
        Form("a method's spelling", r":GetDefense\(", ":GetDefence("),
        Form(
            "the old Tribute functions",
            r"ReleaseGroupEx\(tp,[\w.]+,[\d,]+(?P<x>REASON_\w+,(?:true|false),)",
            "",
        ),
    ],
}
