--Twin Cairn
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_SINGLE)
	e1:SetCode(EFFECT_DOUBLE_TRIBUTE)
	e1:SetValue(s.value)
	c:RegisterEffect(e1)
end
function s.value(e,c)
	return c:IsRace(RACE_ROCK)
end
