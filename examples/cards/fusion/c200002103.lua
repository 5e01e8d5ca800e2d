--Lantern Twins
local s,id,o=GetID()
function s.initial_effect(c)
	c:EnableReviveLimit()
	aux.AddFusionProcFunRep(c,s.matfilter,2,true)
end
function s.matfilter(c)
	return c:IsFusionSetCard(0xf01)
end
