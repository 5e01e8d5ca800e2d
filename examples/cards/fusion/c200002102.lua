--Wax Mimic
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_SINGLE)
	e1:SetCode(EFFECT_FUSION_SUBSTITUTE)
	e1:SetCondition(s.condition)
	c:RegisterEffect(e1)
end
function s.condition(e)
	return e:GetHandler():IsLocation(LOCATION_HAND+LOCATION_MZONE)
end
