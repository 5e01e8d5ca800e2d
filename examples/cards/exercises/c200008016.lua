--Mustering Marshal
local s,id,o=GetID()
function s.initial_effect(c)
	c:EnableReviveLimit()
	aux.AddLinkProcedure(c,nil,2,3,s.lcheck)
end
function s.lcheck(sg,lc,tp)
	return sg:IsExists(Card.IsLinkRace,1,nil,RACE_WARRIOR)
end
