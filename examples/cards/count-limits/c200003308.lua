--Two-Way Charm
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetTarget(s.target)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
end
function s.target(e,tp,eg,ep,ev,re,r,rp,chk)
	local can_heal=Duel.GetFlagEffect(tp,id)==0
	local can_burn=Duel.GetFlagEffect(tp,id+o)==0
	if chk==0 then return can_heal or can_burn end
	local choice=aux.SelectFromOptions(tp,
		{can_heal,aux.Stringid(id,0)},
		{can_burn,aux.Stringid(id,1)})
	e:SetLabel(choice)
	if choice==1 then
		Duel.RegisterFlagEffect(tp,id,RESET_PHASE+PHASE_END,0,1)
		e:SetCategory(CATEGORY_RECOVER)
		Duel.SetOperationInfo(0,CATEGORY_RECOVER,nil,0,tp,1000)
	else
		Duel.RegisterFlagEffect(tp,id+o,RESET_PHASE+PHASE_END,0,1)
		e:SetCategory(CATEGORY_DAMAGE)
		Duel.SetOperationInfo(0,CATEGORY_DAMAGE,nil,0,1-tp,500)
	end
end
function s.operation(e,tp,eg,ep,ev,re,r,rp)
	if e:GetLabel()==1 then
		Duel.Recover(tp,1000,REASON_EFFECT)
	else
		Duel.Damage(1-tp,500,REASON_EFFECT)
	end
end
