--Careless Rampart Overseer
local s,id,o=GetID()
function s.initial_effect(c)
	c:EnableReviveLimit()
	aux.AddXyzProcedure(c,nil,5,3,s.alternative,aux.Stringid(id,0))
end
function s.alternative(c)
	return c:IsFaceup() and c:IsLevel(4)
end
