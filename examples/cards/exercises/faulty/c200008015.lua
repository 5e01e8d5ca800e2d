--Muddled Marshal
local s,id,o=GetID()
function s.initial_effect(c)
	c:EnableReviveLimit()
	aux.AddLinkProcedure(c,s.matfilter,3,3)
end
function s.matfilter(c)
	return c:IsRace(RACE_WARRIOR)
end
