--Fair Share
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetCategory(CATEGORY_DRAW)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetTarget(s.target)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
end
function s.filter(c)
	return c:IsFaceup() and c:IsLevelBelow(4)
end
function s.share(tp)
	local count=Duel.GetMatchingGroupCount(s.filter,tp,LOCATION_MZONE,0,nil)
	return count//2
end
function s.target(e,tp,eg,ep,ev,re,r,rp,chk)
	local cards=s.share(tp)
	if chk==0 then return cards>0 and Duel.IsPlayerCanDraw(tp,cards) end
	Duel.SetOperationInfo(0,CATEGORY_DRAW,nil,0,tp,cards)
end
function s.operation(e,tp,eg,ep,ev,re,r,rp)
	Duel.Draw(tp,s.share(tp),REASON_EFFECT)
end
