--Regimental Drummer
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_SINGLE)
	e1:SetCode(EFFECT_CANNOT_BE_SYNCHRO_MATERIAL)
	e1:SetProperty(EFFECT_FLAG_CANNOT_DISABLE+EFFECT_FLAG_UNCOPYABLE)
	e1:SetValue(s.forbid)
	c:RegisterEffect(e1)
end
function s.forbid(e,sc)
	return sc~=nil and not sc:IsRace(RACE_WARRIOR)
end
