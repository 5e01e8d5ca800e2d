-- Ritual Summon. `rule` is "Equal" or "Greater": how the Tributes' Levels compare with the monster's.

local RITUAL_MONSTER = TYPE_MONSTER | TYPE_RITUAL

function aux.RitualCheckEqual(tributes, monster, level)
	return tributes:CheckWithSumEqual(Card.GetRitualLevel, level, #tributes, #tributes, monster)
end

function aux.RitualCheckGreater(tributes, monster, level)
	-- With every card selected, the sum test fails if one of them is spare.
	Duel.SetSelectedCard(tributes)
	return tributes:CheckWithSumGreater(Card.GetRitualLevel, level, monster)
end

local function has_room(player, tributes, monster)
	if monster:IsLocation(LOCATION_EXTRA) then return private.has_zone(player, tributes, monster) end
	return Duel.GetMZoneCount(player, tributes, player) > 0
end

function aux.RitualCheck(tributes, player, monster, level, rule)
	-- Looked up at each call, because a card script may replace either function.
	local levels_match = aux["RitualCheck" .. rule]
	if not (has_room(player, tributes, monster) and levels_match(tributes, monster, level)) then return false end
	if monster.mat_group_check and not monster.mat_group_check(tributes, player) then return false end
	return not aux.RCheckAdditional or aux.RCheckAdditional(player, tributes, monster)
end

function aux.RitualCheckAdditional(monster, level, rule)
	local function least_level(card) return private.lowest_level(card:GetRitualLevel(monster)) end
	return function(tributes, newest)
		-- Only the newest card may take the total past the Level, and only under "Greater".
		local may_overshoot = rule ~= "Equal" and newest or nil
		if aux.RGCheckAdditional and not aux.RGCheckAdditional(tributes, may_overshoot) then return false end
		if rule ~= "Equal" and not newest then return true end
		return tributes:GetSum(least_level) - (may_overshoot and least_level(may_overshoot) or 0) <= level
	end
end

function aux.RitualExtraFilter(card, filter)
	return card:IsType(TYPE_MONSTER) and card:GetLevel() > 0 and filter(card) and card:IsAbleToRemove()
end

local function tribute_search(monster, player, usual, extra, level_of, rule)
	local pool = usual:Filter(Card.IsCanBeRitualMaterial, monster, monster)
	if extra then pool = pool + extra - monster end
	if monster.mat_filter then pool = pool:Filter(monster.mat_filter, nil, player) end
	local level = level_of(monster)
	return {
		pool = pool,
		min = 1,
		max = level,
		viable = aux.RitualCheckAdditional(monster, level, rule),
		goal = function(tributes) return aux.RitualCheck(tributes, player, monster, level, rule) end,
	}
end

function aux.RitualUltimateFilter(monster, filter, e, player, usual, extra, level_of, rule, activating)
	return monster:GetType() & RITUAL_MONSTER == RITUAL_MONSTER
		and (not filter or filter(monster, e, player, activating) or false)
		and monster:IsCanBeSpecialSummoned(e, SUMMON_TYPE_RITUAL, player, false, true)
		and private.can_find(tribute_search(monster, player, usual, extra, level_of, rule))
end

local function gather(e, player, grave_filter, material_filter, activating)
	local usual = Duel.GetRitualMaterial(player)
	if material_filter then usual = usual:Filter(material_filter, nil, e, player, activating) end
	if not grave_filter then return usual end
	return usual, Duel.GetMatchingGroup(aux.RitualExtraFilter, player, LOCATION_GRAVE, 0, nil, grave_filter)
end

function aux.RitualUltimateTarget(filter, level_of, rule, locations, grave_filter, material_filter, on_activation)
	return function(e, tp, eg, ep, ev, re, r, rp, chk)
		if chk == 0 then
			local usual, extra = gather(e, tp, grave_filter, material_filter, true)
			return Duel.IsExistingMatchingCard(function(monster)
				return aux.RitualUltimateFilter(monster, filter, e, tp, usual, extra, level_of, rule, true)
			end, tp, locations, 0, 1, nil)
		end
		Duel.SetOperationInfo(0, CATEGORY_SPECIAL_SUMMON, nil, 1, tp, locations)
		if grave_filter then Duel.SetOperationInfo(0, CATEGORY_REMOVE, nil, 0, tp, LOCATION_GRAVE) end
		if on_activation then on_activation(e, tp, eg, ep, ev, re, r, rp) end
	end
end

function aux.RitualUltimateOperation(filter, level_of, rule, locations, grave_filter, material_filter, afterwards)
	-- Cancelling the Tributes goes back to the choice of monster.
	local function choose(e, player)
		local usual, extra = gather(e, player, grave_filter, material_filter)
		local is_summonable = aux.NecroValleyFilter(function(monster)
			return aux.RitualUltimateFilter(monster, filter, e, player, usual, extra, level_of, rule)
		end)
		Duel.Hint(HINT_SELECTMSG, player, HINTMSG_SPSUMMON)
		local monster = Duel.SelectMatchingCard(player, is_summonable, player, locations, 0, 1, 1, nil):GetFirst()
		if not monster then return nil end
		local search = tribute_search(monster, player, usual, extra, level_of, rule)
		local tributes = private.pick(search, player, HINTMSG_RELEASE, true)
		if tributes then return monster, tributes end
		return choose(e, player)
	end

	return function(e, tp, eg, ep, ev, re, r, rp)
		local monster, tributes = choose(e, tp)
		if monster then
			monster:SetMaterial(tributes)
			Duel.ReleaseRitualMaterial(tributes)
			Duel.BreakEffect()
			Duel.SpecialSummon(monster, SUMMON_TYPE_RITUAL, tp, tp, false, true, POS_FACEUP)
			monster:CompleteProcedure()
		end
		if afterwards then afterwards(e, tp, eg, ep, ev, re, r, rp, monster, tributes) end
	end
end

function aux.AddRitualProcUltimate(
	card, filter, level_of, rule, locations, grave_filter, material_filter, unregistered, afterwards, on_activation
)
	local function callback(factory, hook)
		return factory(filter, level_of, rule, locations or LOCATION_HAND, grave_filter, material_filter, hook)
	end
	local effect = private.new_effect(card, EFFECT_TYPE_ACTIVATE, EVENT_FREE_CHAIN)
	effect:SetCategory(CATEGORY_SPECIAL_SUMMON)
	effect:SetTarget(callback(aux.RitualUltimateTarget, on_activation))
	effect:SetOperation(callback(aux.RitualUltimateOperation, afterwards))
	if not unregistered then card:RegisterEffect(effect) end
	return effect
end

local function by_filter(level_method, rule)
	return function(card, filter, ...)
		return aux.AddRitualProcUltimate(card, filter, Card[level_method], rule, ...)
	end
end

local function by_name(add, name_count)
	return function(card, ...)
		local passcodes = table.move({ ... }, 1, name_count, 1, {})
		aux.AddCodeList(card, table.unpack(passcodes))
		local function is_named(monster) return monster:IsCode(table.unpack(passcodes)) end
		return add(card, is_named, select(name_count + 1, ...))
	end
end

aux.AddRitualProcGreater = by_filter("GetOriginalLevel", "Greater")
aux.AddRitualProcEqual = by_filter("GetOriginalLevel", "Equal")
aux.AddRitualProcGreater2 = by_filter("GetLevel", "Greater")
aux.AddRitualProcEqual2 = by_filter("GetLevel", "Equal")

aux.AddRitualProcGreaterCode = by_name(aux.AddRitualProcGreater, 1)
aux.AddRitualProcEqualCode = by_name(aux.AddRitualProcEqual, 1)
aux.AddRitualProcGreater2Code = by_name(aux.AddRitualProcGreater2, 1)
aux.AddRitualProcEqual2Code = by_name(aux.AddRitualProcEqual2, 1)
aux.AddRitualProcGreater2Code2 = by_name(aux.AddRitualProcGreater2, 2)
aux.AddRitualProcEqual2Code2 = by_name(aux.AddRitualProcEqual2, 2)
