--Ashen Alloy
local s,id,o=GetID()
function s.initial_effect(c)
	aux.AddFusionEffectProc(c,s.filter,LOCATION_GRAVE,nil,aux.FMaterialRemove)
end
function s.filter(c)
	return c:IsAttribute(ATTRIBUTE_FIRE)
end
