--Pocket Courier
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_SINGLE)
	e1:SetCode(EFFECT_EXTRA_LINK_MATERIAL)
	e1:SetProperty(EFFECT_FLAG_SINGLE_RANGE)
	e1:SetRange(LOCATION_HAND)
	e1:SetCountLimit(1,id)
	e1:SetValue(s.matval)
	c:RegisterEffect(e1)
end
function s.matval(e,lc,mg,c,tp)
	if not lc:IsRace(RACE_CYBERSE) then return false,nil end
	--mg is nil until the other materials are known
	if not mg then return true,true end
	--Once per turn, so no second copy from the hand
	local held=mg:Filter(Card.IsLocation,nil,LOCATION_HAND)
	return true,mg:IsExists(Card.IsOnField,1,nil) and not held:IsExists(Card.IsCode,1,nil,id)
end
