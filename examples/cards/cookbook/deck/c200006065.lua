--Pickpocket's Glance
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetCategory(CATEGORY_HANDES_OPPO)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetTarget(s.target)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
end
function s.target(e,tp,eg,ep,ev,re,r,rp,chk)
	if chk==0 then return Duel.GetFieldGroupCount(tp,0,LOCATION_HAND)>0 end
end
function s.operation(e,tp,eg,ep,ev,re,r,rp)
	local hand=Duel.GetFieldGroup(tp,0,LOCATION_HAND)
	if #hand==0 then return end
	Duel.ConfirmCards(tp,hand)
	Duel.Hint(HINT_SELECTMSG,tp,HINTMSG_DISCARD)
	local g=hand:FilterSelect(tp,Card.IsType,1,1,nil,TYPE_SPELL)
	if #g>0 then
		Duel.SendtoGrave(g,REASON_EFFECT+REASON_DISCARD)
	end
	Duel.ShuffleHand(1-tp)
end
