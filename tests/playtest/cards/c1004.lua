--Bog Lord. Its Tribute is nobody's material, which crashes the core.
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_SINGLE)
	e1:SetCode(EFFECT_SUMMON_PROC)
	e1:SetCondition(s.condition)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
end
function s.condition(e,c,minc)
	return c==nil or Duel.CheckTribute(c,1)
end
function s.operation(e,tp,eg,ep,ev,re,r,rp,c)
	local g=Duel.SelectTribute(tp,c,1,1)
	Duel.Release(g,REASON_SUMMON+REASON_MATERIAL)
end
