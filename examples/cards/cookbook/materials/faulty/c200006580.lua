--Careless Hymn of the Shallows
local s,id,o=GetID()
function s.initial_effect(c)
	aux.AddRitualProcGreater2(c,s.filter)
end
function s.filter(c)
	return c:IsAttribute(ATTRIBUTE_WATER)
end
