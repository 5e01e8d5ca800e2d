--Vigil Keeper
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetCategory(CATEGORY_SPECIAL_SUMMON)
	e1:SetType(EFFECT_TYPE_IGNITION)
	e1:SetRange(LOCATION_MZONE)
	e1:SetCountLimit(1)
	e1:SetTarget(aux.RitualUltimateTarget(nil,Card.GetLevel,"Greater",LOCATION_HAND))
	e1:SetOperation(aux.RitualUltimateOperation(nil,Card.GetLevel,"Greater",LOCATION_HAND))
	c:RegisterEffect(e1)
end
