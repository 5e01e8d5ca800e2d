--Pop Quiz
--Asks the rarer kinds of question. Each answer shows in the LP, so a misread response changes the ending.
local s,id=GetID()
local COUNTER=0x1f01
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
end
function s.operation(e,tp)
	local score=Duel.AnnounceNumber(tp,3,5,8)+Duel.SelectOption(1-tp,70,71,72)+Duel.TossDice(tp,1)
	score=score+Duel.AnnounceRace(tp,2,RACE_ALL)%97+Duel.AnnounceAttribute(tp,1,ATTRIBUTE_ALL)
	score=score+Duel.AnnounceCard(tp)%89+Duel.RockPaperScissors()+Duel.TossCoin(tp,1)
	if Duel.SelectYesNo(1-tp,70) then score=score+11 end
	score=score+Duel.SelectField(tp,2,LOCATION_ONFIELD,LOCATION_ONFIELD,0xe0e0e0e0)%83
	local cards=Duel.GetMatchingGroup(Card.IsFaceup,tp,LOCATION_ONFIELD,0,nil)
	for card in aux.Next(cards) do card:AddCounter(COUNTER,2) end
	if #cards>1 then Duel.RemoveCounter(tp,1,0,COUNTER,2,REASON_EFFECT) end
	Duel.Damage(1-tp,score+e:GetHandler():GetCounter(COUNTER),REASON_EFFECT)
end
