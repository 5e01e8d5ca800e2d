--Masked Understudy
local s,id,o=GetID()
function s.initial_effect(c)
	aux.EnableChangeCode(c,200000011,LOCATION_MZONE+LOCATION_GRAVE)
end
