--Willing Moth
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_SINGLE)
	e1:SetCode(EFFECT_RITUAL_LEVEL)
	e1:SetValue(s.level)
	c:RegisterEffect(e1)
end
function s.level(e,rc)
	local own=e:GetHandler():GetLevel()
	if not rc:IsAttribute(ATTRIBUTE_FIRE) then return own end
	return (own<<16)+rc:GetLevel()
end
