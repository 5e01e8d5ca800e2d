--Second-Skin Adder
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_SINGLE)
	e1:SetCode(EFFECT_INDESTRUCTABLE_COUNT)
	e1:SetProperty(EFFECT_FLAG_SINGLE_RANGE)
	e1:SetRange(LOCATION_MZONE)
	e1:SetCountLimit(1)
	e1:SetValue(s.value)
	c:RegisterEffect(e1)
end
function s.value(e,re,r,rp)
	return r&(REASON_BATTLE+REASON_EFFECT)~=0
end
