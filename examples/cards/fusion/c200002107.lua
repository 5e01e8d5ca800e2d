--Melting Pot Charm
local s,id,o=GetID()
function s.initial_effect(c)
	aux.AddFusionEffectProc(c)
end
