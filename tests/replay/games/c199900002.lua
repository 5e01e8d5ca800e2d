--Deep Rummage
--Selects from the Deck in each way, as a real game lists a Deck otherwise than an example does.
local s,id=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetCondition(function(e,tp) return Duel.GetFieldGroupCount(tp,LOCATION_DECK,0)>=14 end)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
end
function s.operation(e,tp)
	local function deck() return Duel.GetFieldGroup(tp,LOCATION_DECK,0) end
	Duel.SortDecktop(tp,tp,3)
	Duel.RevealSelectDeckSequence(true)
	Duel.SendtoHand(Duel.GetDecktopGroup(tp,4):Select(tp,1,1,nil),nil,REASON_EFFECT)
	Duel.RevealSelectDeckSequence(false)
	Duel.SendtoGrave(deck():Select(tp,2,3,nil),REASON_EFFECT)
	Duel.SendtoHand(deck():SelectSubGroup(tp,aux.TRUE,false,1,2),nil,REASON_EFFECT)
	local monsters=deck():Filter(Card.IsType,nil,TYPE_MONSTER)
	if monsters:CheckWithSumEqual(Card.GetLevel,6,1,2) then
		Duel.SendtoGrave(monsters:SelectWithSumEqual(tp,Card.GetLevel,6,1,2),REASON_EFFECT)
	end
	local lucky=Duel.GetFieldGroup(tp,LOCATION_GRAVE,0):Select(tp,2,2,nil):RandomSelect(tp,1)
	Duel.Recover(tp,lucky:GetFirst():GetCode()%100,REASON_EFFECT)
end
