--Waiting Squire
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_SINGLE)
	e1:SetCode(EFFECT_EXTRA_LINK_MATERIAL)
	e1:SetProperty(EFFECT_FLAG_SINGLE_RANGE)
	e1:SetRange(LOCATION_HAND)
	e1:SetValue(s.matval)
	c:RegisterEffect(e1)
end
function s.matval(e,lc,mg,c,tp)
	if not lc:IsRace(RACE_WARRIOR) then return false,nil end
	return true,not mg or mg:IsExists(Card.IsOnField,1,nil)
end
