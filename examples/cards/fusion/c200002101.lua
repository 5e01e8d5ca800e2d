--Gatehouse Hound
local s,id,o=GetID()
function s.initial_effect(c)
	c:EnableReviveLimit()
	aux.AddFusionProcCode2(c,200000003,200000004,true,true)
end
