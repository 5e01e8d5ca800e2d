--Eclipse Dancer
local s,id,o=GetID()
function s.initial_effect(c)
	c:EnableReviveLimit()
	aux.AddXyzProcedureLevelFree(c,s.matfilter,s.xyzcheck,2,2)
end
function s.matfilter(c,xyzc)
	return c:IsXyzLevel(xyzc,4)
end
function s.xyzcheck(g)
	return g:GetClassCount(Card.GetAttribute)==#g
end
