--Fox in Costume
local s,id,o=GetID()
function s.initial_effect(c)
	aux.EnableChangeCode(c,200000003,LOCATION_MZONE+LOCATION_GRAVE)
end
