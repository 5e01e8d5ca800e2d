--Careless Spiteful Burr
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetCategory(CATEGORY_DESTROY)
	e1:SetType(EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_O)
	e1:SetCode(EVENT_BATTLE_DESTROYED)
	e1:SetTarget(s.target)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
end
function s.target(e,tp,eg,ep,ev,re,r,rp,chk)
	local killer=e:GetHandler():GetReasonCard()
	if chk==0 then return killer:IsRelateToBattle() end
	Duel.SetOperationInfo(0,CATEGORY_DESTROY,killer,1,0,0)
end
function s.operation(e,tp,eg,ep,ev,re,r,rp)
	local killer=e:GetHandler():GetReasonCard()
	if killer and killer:IsRelateToBattle() then
		Duel.Destroy(killer,REASON_EFFECT)
	end
end
