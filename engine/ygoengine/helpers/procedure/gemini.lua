-- Gemini monsters, which the API calls "dual".

function aux.IsDualState(e)
	local monster = e:GetHandler()
	return monster:IsDualState() and not monster:IsDisabled()
end

function aux.IsNotDualState(e)
	return not aux.IsDualState(e)
end

local function awaits_second_summon(e)
	local monster = e:GetHandler()
	return not monster:IsDualState() and monster:IsFaceup()
end

local function change_type_until_summoned_again(monster, code, card_type)
	local effect = private.new_effect(monster, EFFECT_TYPE_SINGLE, code)
	effect:SetValue(card_type)
	effect:SetRange(LOCATION_MZONE | LOCATION_GRAVE)
	effect:SetProperty(EFFECT_FLAG_SINGLE_RANGE | EFFECT_FLAG_IGNORE_IMMUNE)
	effect:SetCondition(awaits_second_summon)
	monster:RegisterEffect(effect)
end

function aux.EnableDualAttribute(monster)
	monster:RegisterEffect(private.new_effect(monster, EFFECT_TYPE_SINGLE, EFFECT_DUAL_SUMMONABLE))
	change_type_until_summoned_again(monster, EFFECT_ADD_TYPE, TYPE_NORMAL)
	change_type_until_summoned_again(monster, EFFECT_REMOVE_TYPE, TYPE_EFFECT)
end
