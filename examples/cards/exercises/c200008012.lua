--Moorland Packleader
local s,id,o=GetID()
function s.initial_effect(c)
	c:EnableReviveLimit()
	aux.AddLinkProcedure(c,s.matfilter,2,2)
end
function s.matfilter(c)
	return c:IsLinkRace(RACE_BEAST)
end
