--Alloy Apprentice
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=aux.AddFusionEffectProcUltimate(c,{reg=false,include_this_card=true})
	e1:SetType(EFFECT_TYPE_IGNITION)
	e1:SetRange(LOCATION_MZONE)
	e1:SetCountLimit(1)
	c:RegisterEffect(e1)
end
