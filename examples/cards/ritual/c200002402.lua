--Vigil of Embers
local s,id,o=GetID()
function s.initial_effect(c)
	aux.AddRitualProcGreaterCode(c,200002401)
end
