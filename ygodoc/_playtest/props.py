"""The effects of the made-up cards that cause an event, or that spoil a chain.

Each does only what some real card does, and first tests that it can. In the Lua, `$card` is the card that it
acts on, and `$side` a player.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from string import Template
from textwrap import indent

from ygoengine import constants as c

_FIELD, _HAND, _DECK, _GRAVE = c.LOCATION_ONFIELD, c.LOCATION_HAND, c.LOCATION_DECK, c.LOCATION_GRAVE


@dataclass(frozen=True, slots=True)
class Deed:
    name: str
    lua: str
    origins: int = 0
    """Where `$card` may be. 0 if it acts on no card."""
    category: str = ""
    hints: tuple[str, ...] = ()
    """Parts of the words of a script that it is likely to matter to."""

    def effect(self, values: Mapping[str, object], keys: str = "", *, targets: bool = False) -> str:
        """As `define` takes it, after any other `keys`."""
        lines = [keys] if keys else []
        if self.category:
            lines.append(f"category={self.category},")
        if targets or self.category:
            cards = "$card" if self.origins else "nil"
            steps = ["Duel.SetTargetCard($card)"] * targets
            steps += [f"Duel.SetOperationInfo(0, {each}, {cards}, 1, $side, 1)" for each in self._categories]
            lines += ["property=EFFECT_FLAG_CARD_TARGET,"] * targets
            lines.append("target=function(e, tp, eg, ep, ev, re, r, rp, chk, chkc)")
            lines += ["  if chkc then return chkc == $card end"] * targets
            lines += [f"  if chk == 0 then return {'$card:IsLocation($from)' if targets else 'true'} end"]
            lines += [f"  {' '.join(steps)}", "end,"]
        guard = "if not $card:IsLocation($from) then return end\n" if self.origins else ""
        lines += ["operation=function(e, tp, eg, ep, ev, re)", indent(guard + self.lua, "  "), "end"]
        return Template("{\n" + indent("\n".join(lines), "  ") + "}").substitute(values)

    @property
    def _categories(self) -> list[str]:
        return list(filter(None, self.category.split("+")))


DESTROY = Deed(
    "Destroy",
    "Duel.Destroy($card, REASON_EFFECT)",
    _FIELD | _HAND,
    "CATEGORY_DESTROY",
    ("REASON_DESTROY", "0x41"),
)
SEND = Deed(
    "Send",
    "Duel.SendtoGrave($card, REASON_EFFECT)",
    _FIELD | _HAND | _DECK | c.LOCATION_EXTRA,
    "CATEGORY_TOGRAVE",
)
DISCARD = Deed(
    "Discard",
    "Duel.SendtoGrave($card, REASON_EFFECT+REASON_DISCARD)",
    _HAND,
    "",
    ("REASON_DISCARD", "0x4040"),
)
PAY = Deed("Pay", "Duel.SendtoGrave($card, REASON_COST)", _FIELD | _HAND, "", ("REASON_COST",))
TRIBUTE = Deed("Tribute", "Duel.Release($card, REASON_EFFECT)", c.LOCATION_MZONE, "", ("REASON_RELEASE",))
BANISH = Deed(
    "Banish",
    "Duel.Remove($card, POS_FACEUP, REASON_EFFECT)",
    _FIELD | _HAND | _DECK | _GRAVE,
    "CATEGORY_REMOVE",
)
TO_HAND = Deed(
    "To the Hand",
    "Duel.SendtoHand($card, nil, REASON_EFFECT)",
    _FIELD | _DECK | _GRAVE,
    "CATEGORY_TOHAND+CATEGORY_SEARCH",
)
TO_DECK = Deed(
    "To the Deck",
    "Duel.SendtoDeck($card, nil, SEQ_DECKSHUFFLE, REASON_EFFECT)",
    _FIELD | _HAND | _GRAVE,
    "CATEGORY_TODECK",
)
DRAW_IT = Deed(
    "Draw It",
    "Duel.MoveSequence($card, SEQ_DECKTOP)\nDuel.Draw($card:GetControler(), 1, REASON_EFFECT)",
    _DECK,
    "CATEGORY_DRAW",
    ("REASON_DRAW",),
)
EXCAVATE = Deed(
    "Excavate", "Duel.SendtoGrave($card, REASON_EFFECT+REASON_REVEAL)", _DECK, "", ("REASON_REVEAL",)
)
SPECIAL_SUMMON = Deed(
    "Special Summon",
    """\
local side = $card:GetOwner()
if $card:IsCanBeSpecialSummoned(e, $summon, side, $leeway) then
  Duel.SpecialSummon($card, $summon, side, side, $leeway, POS_FACEUP_ATTACK)
  $card:CompleteProcedure()
end""",
    _HAND | _DECK | _GRAVE | c.LOCATION_EXTRA | c.LOCATION_REMOVED,
    "CATEGORY_SPECIAL_SUMMON",
)
FUSE = Deed(
    "Fuse",
    """\
local materials = Duel.GetFusionMaterial(tp)
if not $card:CheckFusionMaterial(materials, nil, tp) then return end
materials = Duel.SelectFusionMaterial(tp, $card, materials, nil, tp)
$card:SetMaterial(materials)
Duel.SendtoGrave(materials, REASON_EFFECT+REASON_MATERIAL+REASON_FUSION)
Duel.BreakEffect()
Duel.SpecialSummon($card, SUMMON_TYPE_FUSION, tp, tp, false, false, POS_FACEUP_ATTACK)
$card:CompleteProcedure()""",
    c.LOCATION_EXTRA,
)
RITUAL = Deed(
    "Ritual",
    """\
if not $card:IsCanBeSpecialSummoned(e, SUMMON_TYPE_RITUAL, tp, false, true) then return end
local materials = Duel.GetRitualMaterial(tp):Select(tp, 1, 2, $card)
$card:SetMaterial(materials)
Duel.ReleaseRitualMaterial(materials)
Duel.BreakEffect()
Duel.SpecialSummon($card, SUMMON_TYPE_RITUAL, tp, tp, false, true, POS_FACEUP_ATTACK)
$card:CompleteProcedure()""",
    _HAND,
)
TURN_OVER = Deed(
    "Turn Over",
    "Duel.ChangePosition($card, POS_FACEUP_DEFENSE, POS_FACEUP_ATTACK, POS_FACEUP_ATTACK, POS_FACEUP_ATTACK)",
    c.LOCATION_MZONE,
)
TURN_DOWN = Deed("Turn Face-down", "Duel.ChangePosition($card, POS_FACEDOWN_DEFENSE)", c.LOCATION_MZONE)
STEAL = Deed("Change Control", "Duel.GetControl($card, 1 - $card:GetControler())", c.LOCATION_MZONE)
DETACH = Deed("Detach", "$card:RemoveOverlayCard(tp, 1, 1, REASON_EFFECT)", c.LOCATION_MZONE)
EQUIP = Deed(
    "Equip",
    """\
if Duel.Equip(tp, e:GetHandler(), $card) then
  give(e:GetHandler(), {code=EFFECT_EQUIP_LIMIT, value=1})
end""",
    c.LOCATION_MZONE,
)
DAMAGE = Deed("Damage", "Duel.Damage($side, 1000, REASON_EFFECT)", 0, "CATEGORY_DAMAGE")
RECOVER = Deed("Recover", "Duel.Recover($side, 1000, REASON_EFFECT)", 0, "CATEGORY_RECOVER")
DRAW = Deed("Draw", "Duel.Draw($side, 1, REASON_EFFECT)", 0, "CATEGORY_DRAW")
PAY_LP = Deed("Pay LP", "Duel.PayLPCost(tp, 500)")
COIN = Deed("Toss", "Duel.TossCoin(tp, 1)", 0, "CATEGORY_COIN")
DICE = Deed("Roll", "Duel.TossDice(tp, 1)", 0, "CATEGORY_DICE")
COUNTERS = Deed(
    "Counters",
    """\
for card in aux.Next(Duel.GetMatchingGroup(Card.IsFaceup, tp, LOCATION_ONFIELD, LOCATION_ONFIELD, nil)) do
  for _ = 1, $count do
    if card:IsCanAddCounter($counter, 1) then card:AddCounter($counter, 1) end
  end
end""",
)
NEGATE_ACTIVATION = Deed(
    "Negate the Activation",
    """\
if Duel.NegateActivation(ev) and re:GetHandler():IsRelateToEffect(re) then
  Duel.Destroy(eg, REASON_EFFECT)
end""",
)
NEGATE_EFFECT = Deed("Negate the Effect", "Duel.NegateEffect(ev)")

_LEAVING = (DESTROY, SEND, BANISH, TO_HAND, TO_DECK, TRIBUTE)
ACTIVATIONS = (*_LEAVING[:-1], SPECIAL_SUMMON, DAMAGE, RECOVER, DRAW, COIN, DICE)
CAUSES: dict[int, tuple[Deed, ...]] = {
    c.EVENT_TO_GRAVE: (SEND, DESTROY, DISCARD, PAY, TRIBUTE, EXCAVATE),
    c.EVENT_REMOVE: (BANISH,),
    c.EVENT_TO_HAND: (TO_HAND, DRAW_IT),
    c.EVENT_TO_DECK: (TO_DECK,),
    c.EVENT_RELEASE: (TRIBUTE,),
    c.EVENT_DISCARD: (DISCARD,),
    c.EVENT_DRAW: (DRAW_IT,),
    c.EVENT_DAMAGE: (DAMAGE,),
    c.EVENT_RECOVER: (RECOVER,),
    c.EVENT_PAY_LPCOST: (PAY_LP,),
    c.EVENT_CHANGE_POS: (TURN_OVER, TURN_DOWN),
    c.EVENT_CONTROL_CHANGED: (STEAL,),
    c.EVENT_DETACH_MATERIAL: (DETACH,),
    c.EVENT_EQUIP: (EQUIP,),
    c.EVENT_MOVE: (*_LEAVING, SPECIAL_SUMMON),
    c.EVENT_LEAVE_GRAVE: (BANISH, TO_HAND, SPECIAL_SUMMON),
    c.EVENT_LEAVE_DECK: (SEND, TO_HAND),
    c.EFFECT_SEND_REPLACE: _LEAVING,
    **dict.fromkeys((c.EVENT_DESTROY, c.EVENT_DESTROYED, c.EFFECT_DESTROY_REPLACE), (DESTROY,)),
    **dict.fromkeys((c.EVENT_LEAVE_FIELD, c.EVENT_LEAVE_FIELD_P), (DESTROY, *_LEAVING)),
    **dict.fromkeys((c.EVENT_TOSS_COIN, c.EVENT_TOSS_COIN_NEGATE), (COIN,)),
    **dict.fromkeys((c.EVENT_TOSS_DICE, c.EVENT_TOSS_DICE_NEGATE), (DICE,)),
}
"""By event, or by the code of a replacement."""


def _on_the_targets(name: str, action: str) -> Deed:
    lua = f"""\
local targets = Duel.GetChainInfo(ev, CHAININFO_TARGET_CARDS)
if targets then {action.format("targets:Filter(Card.IsRelateToEffect, nil, re)")} end"""
    return Deed(name, lua, hints=("SelectTarget", "SetTargetCard", "GetFirstTarget"))


def _clearing(name: str, location: str, *hints: str) -> Deed:
    cards = f"Duel.GetMatchingGroup(nil, tp, {location}, {location}, e:GetHandler())"
    return Deed(name, f"Duel.Remove({cards}, POS_FACEUP, REASON_EFFECT)", hints=(location, *hints))


def _ban(name: str, code: str, *hints: str) -> Deed:
    keys = "property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 1}, reset=RESET_PHASE+PHASE_END"
    return Deed(name, f"give(you, {{code={code}, {keys}}})", hints=hints)


def _redirection() -> Deed:
    keys = "property=EFFECT_FLAG_SET_AVAILABLE+EFFECT_FLAG_IGNORE_RANGE, target_range={0xff, 0xff}"
    lua = f"give(you, {{code=EFFECT_TO_GRAVE_REDIRECT, value=LOCATION_REMOVED,\n  {keys}}})"
    return Deed("Banish Instead", lua, hints=("SendtoGrave", "Destroy", "Discard", "Release"))


REDIRECT = Deed(
    "Change the Target",
    """\
local targets = Duel.GetChainInfo(ev, CHAININFO_TARGET_CARDS)
if not re:IsHasProperty(EFFECT_FLAG_CARD_TARGET) or not targets or #targets ~= 1 then return end
local old = targets:GetFirst()
local place = old:IsOnField() and LOCATION_ONFIELD or old:GetLocation()
local function fits(card) return Duel.CheckChainTarget(ev, card) end
local others = Duel.GetMatchingGroup(fits, tp, place, place, nil)
others:RemoveCard(old)
if #others > 0 then Duel.ChangeTargetCard(ev, others:Select(tp, 1, 1, nil)) end""",
    hints=("chkc",),
)
_ITSELF = ("GetHandler",)
SPOILERS = (
    REDIRECT,
    _on_the_targets("Banish the Targets", "Duel.Remove({}, POS_FACEUP, REASON_EFFECT)"),
    _on_the_targets("Shuffle the Targets Away", "Duel.SendtoDeck({}, nil, SEQ_DECKSHUFFLE, REASON_EFFECT)"),
    Deed(
        "Banish the Card",
        "if re:GetHandler():IsRelateToEffect(re) then Duel.Remove(eg, POS_FACEUP, REASON_EFFECT) end",
        hints=_ITSELF,
    ),
    Deed(
        "Steal the Card",
        "if re:GetHandler():IsLocation(LOCATION_MZONE) then Duel.GetControl(re:GetHandler(), tp) end",
    ),
    Deed(
        "Turn All Face-down",
        "local monsters = Duel.GetMatchingGroup(Card.IsCanTurnSet, tp, LOCATION_MZONE, LOCATION_MZONE, nil)\n"
        "Duel.ChangePosition(monsters, POS_FACEDOWN_DEFENSE)",
        hints=("IsFaceup",),
    ),
    Deed(
        "Fill the Monster Zones",
        """\
local token = define{name="Token", type=TYPE_MONSTER+TYPE_NORMAL+TYPE_TOKEN}
for side = 0, 1 do
  for _ = 1, Duel.GetLocationCount(side, LOCATION_MZONE) do
    Duel.SpecialSummonStep(Duel.CreateToken(tp, token), 0, tp, side, false, false, POS_FACEUP_DEFENSE)
  end
end
Duel.SpecialSummonComplete()""",
        hints=("SpecialSummon", "GetControl", "Sequence", "SelectDisableField"),
    ),
    Deed(
        "Block the Spell Zones",
        """\
local free = 0
for zone = 0, 4 do
  if Duel.CheckLocation(0, LOCATION_SZONE, zone) then free = free | 0x100 << zone end
  if Duel.CheckLocation(1, LOCATION_SZONE, zone) then free = free | 0x1000000 << zone end
end
give(you, {code=EFFECT_DISABLE_FIELD, value=free, reset=RESET_PHASE+PHASE_END})""",
        hints=("SSet", "Equip", "MoveToField"),
    ),
    _clearing("Empty the Decks", "LOCATION_DECK", "Deck", "Draw"),
    _clearing("Empty the Hands", "LOCATION_HAND", "DiscardHand"),
    _clearing("Empty the GYs", "LOCATION_GRAVE"),
    _clearing("Empty the Extra Decks", "LOCATION_EXTRA"),
    _clearing("Empty the Monster Zones", "LOCATION_MZONE", "LOCATION_ONFIELD", "Attack", "Battle", "Equip"),
    _clearing("Empty the Spell Zones", "LOCATION_SZONE", "LOCATION_ONFIELD", "PZONE", "FZONE", "Equip"),
    _ban("No Special Summons", "EFFECT_CANNOT_SPECIAL_SUMMON", "SpecialSummon"),
    _ban("No Banishing", "EFFECT_CANNOT_REMOVE", "Remove"),
    _ban("No Cards to the Hand", "EFFECT_CANNOT_TO_HAND", "SendtoHand"),
    _redirection(),
    NEGATE_ACTIVATION,
    NEGATE_EFFECT,
)
"""Each is chained straight to the effect that is being tested."""
