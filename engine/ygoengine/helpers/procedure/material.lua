-- Restrictions on materials, and on how a monster may be Special Summoned.

local FORBIDS_SUMMON_WITHOUT_MATERIAL = {
	[EFFECT_MUST_BE_SMATERIAL] = private.MARK.SYNCHRO_NEEDS_GENEX_TUNER,
	[EFFECT_MUST_BE_XMATERIAL] = private.MARK.XYZ_NEEDS_MATERIAL,
}

function aux.MustMaterialCheck(materials, player, code)
	if materials then return Duel.CheckMustMaterial(player, materials, code) end
	local mark = FORBIDS_SUMMON_WITHOUT_MATERIAL[code]
	if mark and Duel.IsPlayerAffectedByEffect(player, mark) then return false end
	return #Duel.GetMustMaterial(player, code) == 0
end

function aux.MustMaterialCounterFilter(card, pool)
	return not pool:IsContains(card)
end

function aux.TuneMagicianCheckX(card, materials, code)
	for _, limit in ipairs({ card:IsHasEffect(code) }) do
		local refuses = limit:GetValue()
		if private.any(materials, function(other) return refuses(limit, other) end, card) then return true end
	end
	return false
end

function private.accept_each_other(materials, code)
	return not materials:IsExists(aux.TuneMagicianCheckX, 1, nil, materials, code)
end

local function is_kind(summon_type, kind)
	return summon_type & kind == kind
end

local function only_by(kind)
	return function(e, summoning_effect, player, summon_type) return is_kind(summon_type, kind) end
end

aux.fuslimit = only_by(SUMMON_TYPE_FUSION)
aux.ritlimit = only_by(SUMMON_TYPE_RITUAL)
aux.synlimit = only_by(SUMMON_TYPE_SYNCHRO)
aux.xyzlimit = only_by(SUMMON_TYPE_XYZ)
aux.penlimit = only_by(SUMMON_TYPE_PENDULUM)
aux.linklimit = only_by(SUMMON_TYPE_LINK)

-- Allows the one card that the monster names, and any effect that stands in for it by using its Summon type.
local function only_with(passcode, stand_in_type, exception)
	return function(e, summoning_effect, player, summon_type)
		if summon_type == stand_in_type or summoning_effect:GetHandler():IsCode(passcode) then return true end
		return exception ~= nil and exception(e:GetHandler(), player, summon_type)
	end
end

local ASSAULT_MODE_ACTIVATE, MASK_CHANGE, DARK_FUSION, FOSSIL_FUSION = 80280737, 21143940, 94820406, 59419719
local ANY_FUSION_IS_DARK_FUSION = 72043279

aux.AssaultModeLimit = only_with(ASSAULT_MODE_ACTIVATE, SUMMON_TYPE_SPECIAL + SUMMON_VALUE_ASSAULT_MODE)
aux.MaskChangeLimit = only_with(MASK_CHANGE, SUMMON_TYPE_SPECIAL + SUMMON_VALUE_MASK_CHANGE)
aux.DarkFusionLimit = only_with(DARK_FUSION, SUMMON_VALUE_DARK_FUSION, function(monster, player, summon_type)
	return Duel.IsPlayerAffectedByEffect(player, ANY_FUSION_IS_DARK_FUSION) and is_kind(summon_type, SUMMON_TYPE_FUSION)
end)
aux.FossilFusionLimit = only_with(FOSSIL_FUSION, SUMMON_VALUE_FOSSIL_FUSION, function(monster)
	return not monster:IsLocation(LOCATION_EXTRA)
end)
