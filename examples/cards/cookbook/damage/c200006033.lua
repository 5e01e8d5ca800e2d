--Harvest Supper
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetCategory(CATEGORY_RECOVER)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetTarget(s.target)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
end
function s.amount(tp)
	return Duel.GetFieldGroupCount(tp,LOCATION_MZONE,0)*400
end
function s.target(e,tp,eg,ep,ev,re,r,rp,chk)
	if chk==0 then return s.amount(tp)>0 end
	Duel.SetOperationInfo(0,CATEGORY_RECOVER,nil,0,tp,s.amount(tp))
end
function s.operation(e,tp,eg,ep,ev,re,r,rp)
	Duel.Recover(tp,s.amount(tp),REASON_EFFECT)
end
