--Reveille Marshal
local s,id,o=GetID()
function s.initial_effect(c)
	c:EnableReviveLimit()
	aux.AddSynchroProcedure(c,s.tuner,aux.NonTuner(Card.IsRace,RACE_WARRIOR),1,1)
end
function s.tuner(c)
	return c:IsAttribute(ATTRIBUTE_WIND)
end
