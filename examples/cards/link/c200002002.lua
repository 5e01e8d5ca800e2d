--Carillon Gate
local s,id,o=GetID()
function s.initial_effect(c)
	c:EnableReviveLimit()
	aux.AddLinkProcedure(c,nil,2,2,s.lcheck)
end
function s.lcheck(sg,lc,tp)
	return sg:IsExists(Card.IsLinkType,1,nil,TYPE_TUNER)
end
