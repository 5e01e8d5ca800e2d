--Careless Purebred Chimera
local s,id,o=GetID()
function s.initial_effect(c)
	c:EnableReviveLimit()
	aux.AddFusionProcCode2(c,200000003,200000002,true,true)
end
