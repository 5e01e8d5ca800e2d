--Dragon's Tuning Fork
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_SINGLE)
	e1:SetCode(EFFECT_CANNOT_BE_SYNCHRO_MATERIAL)
	e1:SetProperty(EFFECT_FLAG_CANNOT_DISABLE+EFFECT_FLAG_UNCOPYABLE)
	e1:SetValue(s.forbidden)
	c:RegisterEffect(e1)
end
function s.forbidden(e,c)
	return c~=nil and not c:IsRace(RACE_DRAGON)
end
