--Rite of the Tides
local s,id,o=GetID()
function s.initial_effect(c)
	aux.AddRitualProcGreaterCode(c,200000021)
end
