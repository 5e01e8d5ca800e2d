--Careless Wick Trimmer
local s,id,o=GetID()
local SPELL_COUNTER=0x1
function s.initial_effect(c)
	c:EnableCounterPermit(SPELL_COUNTER)
	local e1=Effect.CreateEffect(c)
	e1:SetCategory(CATEGORY_COUNTER)
	e1:SetType(EFFECT_TYPE_IGNITION)
	e1:SetRange(LOCATION_MZONE)
	e1:SetCountLimit(1)
	e1:SetTarget(s.target)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
	local e2=Effect.CreateEffect(c)
	e2:SetType(EFFECT_TYPE_SINGLE)
	e2:SetCode(EFFECT_UPDATE_ATTACK)
	e2:SetProperty(EFFECT_FLAG_SINGLE_RANGE)
	e2:SetRange(LOCATION_MZONE)
	e2:SetValue(s.atkval)
	c:RegisterEffect(e2)
end
function s.target(e,tp,eg,ep,ev,re,r,rp,chk)
	if chk==0 then return e:GetHandler():IsCanAddCounter(SPELL_COUNTER,1) end
	Duel.SetOperationInfo(0,CATEGORY_COUNTER,nil,1,0,SPELL_COUNTER)
end
function s.operation(e,tp,eg,ep,ev,re,r,rp)
	local c=e:GetHandler()
	if  c:IsFaceup() then
		c:AddCounter(SPELL_COUNTER,1)
	end
end
function s.atkval(e,c)
	return c:GetCounter(SPELL_COUNTER)*400
end
