--Full House of Lanterns
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetCondition(s.condition)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
end
function s.filter(c)
	return c:IsFaceup() and c:IsSetCard(0xf01)
end
function s.condition(e,tp,eg,ep,ev,re,r,rp)
	return Duel.IsExistingMatchingCard(s.filter,tp,LOCATION_MZONE,0,5,nil)
end
function s.operation(e,tp,eg,ep,ev,re,r,rp)
	local WIN_REASON_FULL_HOUSE=0xf1
	if s.condition(e,tp) then
		Duel.Win(tp,WIN_REASON_FULL_HOUSE)
	end
end
