--Count the Cost
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetCategory(CATEGORY_RECOVER)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetCondition(s.condition)
	e1:SetTarget(s.target)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
	if not s.global_check then
		s.global_check=true
		local ge1=Effect.CreateEffect(c)
		ge1:SetType(EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS)
		ge1:SetCode(EVENT_DESTROYED)
		ge1:SetOperation(s.remember)
		Duel.RegisterEffect(ge1,0)
	end
end
function s.was_monster(c)
	if c:IsPreviousLocation(LOCATION_ONFIELD) then return c:IsPreviousLocation(LOCATION_MZONE) end
	return c:IsType(TYPE_MONSTER)
end
function s.remember(e,tp,eg,ep,ev,re,r,rp)
	for i=1,eg:FilterCount(s.was_monster,nil) do
		Duel.RegisterFlagEffect(0,id,RESET_PHASE+PHASE_END,0,1)
	end
end
function s.condition(e,tp,eg,ep,ev,re,r,rp)
	return Duel.GetFlagEffect(0,id)>0
end
function s.target(e,tp,eg,ep,ev,re,r,rp,chk)
	if chk==0 then return true end
	Duel.SetOperationInfo(0,CATEGORY_RECOVER,nil,0,tp,Duel.GetFlagEffect(0,id)*500)
end
function s.operation(e,tp,eg,ep,ev,re,r,rp)
	Duel.Recover(tp,Duel.GetFlagEffect(0,id)*500,REASON_EFFECT)
end
