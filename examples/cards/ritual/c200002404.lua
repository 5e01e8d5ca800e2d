--Rekindling Rite
local s,id,o=GetID()
function s.initial_effect(c)
	aux.AddRitualProcGreater2(c,s.filter,LOCATION_HAND+LOCATION_GRAVE,s.filter)
end
function s.filter(c)
	return c:IsAttribute(ATTRIBUTE_FIRE)
end
