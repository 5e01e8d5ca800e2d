--Loose Patchwork
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetCategory(CATEGORY_SPECIAL_SUMMON)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetTarget(s.target)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
end
function s.filter(c,mg)
	return c:IsType(TYPE_LINK)
end
function s.materials(tp)
	return Duel.GetMatchingGroup(Card.IsLevelBelow,tp,LOCATION_MZONE,0,nil,3)
end
function s.target(e,tp,eg,ep,ev,re,r,rp,chk)
	local mg=s.materials(tp)
	if chk==0 then return Duel.IsExistingMatchingCard(s.filter,tp,LOCATION_EXTRA,0,1,nil,mg) end
	Duel.SetOperationInfo(0,CATEGORY_SPECIAL_SUMMON,nil,1,tp,LOCATION_EXTRA)
end
function s.operation(e,tp,eg,ep,ev,re,r,rp)
	local mg=s.materials(tp)
	Duel.Hint(HINT_SELECTMSG,tp,HINTMSG_SPSUMMON)
	local lc=Duel.SelectMatchingCard(tp,s.filter,tp,LOCATION_EXTRA,0,1,1,nil,mg):GetFirst()
	if lc then
		Duel.LinkSummon(tp,lc,nil)
	end
end
