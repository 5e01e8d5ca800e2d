-- Xyz Summon. A "route" is one way to find materials: `is_open()` says if it works, `choose()` asks the player.

local XYZ_SUMMON_TEXT = 1165
-- The procedure's label tells its operation, and card scripts, which route was taken.
local USUAL, ON_TOP = 0, 1
local FEWEST_FOR_DOUBLE_MATERIAL = 3

local function has_enough_company(card, materials)
	local demand = card:IsHasEffect(EFFECT_XYZ_MIN_COUNT)
	return not demand or #materials >= demand:GetValue()
end

local function group_route(attempt, pool, min, group_check)
	local player, monster = attempt.player, attempt.monster
	local search = {
		pool = pool,
		min = min,
		max = attempt.max,
		required = Duel.GetMustMaterial(player, EFFECT_MUST_BE_XMATERIAL),
		viable = function(materials) return private.accept_each_other(materials, EFFECT_TUNE_MAGICIAN_X) end,
		goal = function(materials)
			return private.has_zone(player, materials, monster)
				and (not group_check or group_check(materials, monster, player))
				and private.all(materials, function(card) return has_enough_company(card, materials) end)
		end,
	}
	return {
		is_open = function() return private.can_find(search) end,
		choose = function() return private.pick(search, player, HINTMSG_XMATERIAL, Duel.IsSummonCancelable()) end,
	}
end

local function usable_cards(attempt, filter, level)
	local monster = attempt.monster
	return attempt.pool:Filter(function(card)
		if level then
			if not (card:IsFaceupEx() and card:IsXyzLevel(monster, level)) then return false end
		elseif private.is_hidden(card) then
			return false
		end
		return card:IsCanBeXyzMaterial(monster) and (not filter or filter(card, monster))
	end, nil)
end

-- The effect, if any, by which a card may count as two materials for this monster.
local function doubling_effect(card, monster, player)
	local effect = card:IsHasEffect(EFFECT_DOUBLE_XMATERIAL, player)
	local allows = effect and effect:GetTarget()
	if allows and not allows(effect, monster, player) then return nil end
	return effect
end

-- Doubling effects with the same value share one use.
local function worth(materials, monster, player)
	local total, used = #materials, {}
	for _, card in ipairs(private.list(materials)) do
		local effect = doubling_effect(card, monster, player)
		local use = effect and effect:GetValue()
		if use and not used[use] then
			used[use] = true
			total = total + 1
		end
	end
	return total
end

local function spend_doubling_effects(materials, monster, player, needed)
	local spent = Group.CreateGroup()
	for _ = #materials + 1, needed do
		local able = materials:Filter(doubling_effect, spent, monster, player)
		-- The game's library fails here too, and the monster then arrives with no materials.
		if #able == 0 then
			error("Duel.XyzSummon was given too few materials. To Summon on top of one monster, pass 1,1 after the group.", 0)
		end
		if #able > 1 then
			Duel.Hint(HINT_SELECTMSG, player, HINTMSG_RESOLVECARD)
			able = able:Select(player, 1, 1, nil)
		end
		local card = able:GetFirst()
		Duel.Hint(HINT_CARD, 0, card:GetCode())
		doubling_effect(card, monster, player):UseCountLimit(player)
		spent:AddCard(card)
	end
end

local function same_level_route(attempt, filter, level, own_min)
	local player, monster, min, max = attempt.player, attempt.monster, attempt.min, attempt.max
	if own_min >= FEWEST_FOR_DOUBLE_MATERIAL then
		local pool = usable_cards(attempt, filter, level)
		-- The core's own search does not know about cards that count twice.
		if pool:IsExists(doubling_effect, 1, nil, monster, player) then
			return group_route(attempt, pool, 2, function(materials) return worth(materials, monster, player) >= min end)
		end
	end
	return {
		-- The core's search does not notice an empty range.
		out_of_range = min > max,
		is_open = function() return Duel.CheckXyzMaterial(monster, filter, level, min, max, attempt.given_pool) end,
		choose = function() return Duel.SelectXyzMaterial(player, monster, filter, level, min, max, attempt.given_pool) end,
	}
end

-- "You can also Xyz Summon this card by using 1 ... you control as material."
local function on_top_route(attempt, on_top)
	local e, player, monster = attempt.effect, attempt.player, attempt.monster
	local bases = Group.CreateGroup()
	if on_top.filter and attempt.allows_one then
		bases = attempt.pool:Filter(function(card)
			return on_top.filter(card, e, player, monster)
				and card:IsCanBeXyzMaterial(monster)
				and not card:IsHasEffect(EFFECT_XYZ_MIN_COUNT)
				and private.has_zone(player, card, monster)
				and aux.MustMaterialCheck(card, player, EFFECT_MUST_BE_XMATERIAL)
				and (not on_top.cost or on_top.cost(e, player, 0, card))
		end, nil)
	end
	return {
		is_open = function() return #bases > 0 end,
		choose = function()
			Duel.Hint(HINT_SELECTMSG, player, HINTMSG_XMATERIAL)
			local base = bases:SelectUnselect(nil, player, false, Duel.IsSummonCancelable(), 1, 1)
			if not base then return nil end
			if on_top.cost then on_top.cost(e, player, 1, base) end
			return Group.FromCards(base)
		end,
	}
end

local function attach(recipe, materials, monster, player, route)
	local beneath = Group.CreateGroup()
	if route == USUAL and recipe.counts_doubles then spend_doubling_effects(materials, monster, player, recipe.min) end
	for _, card in ipairs(private.list(materials)) do beneath:Merge(card:GetOverlayGroup()) end
	if route == USUAL then
		Duel.SendtoGrave(beneath, REASON_RULE)
	elseif #beneath > 0 then
		Duel.Overlay(monster, beneath)
	end
	monster:SetMaterial(materials)
	Duel.Overlay(monster, materials)
end

local function add_procedure(card, recipe)
	local function begin(e, player, monster, given_pool, asked_min, asked_max)
		local min, max = private.narrow(recipe.min, recipe.max, asked_min, asked_max)
		return {
			effect = e, player = player, monster = monster, min = min, max = max, given_pool = given_pool,
			pool = given_pool or Duel.GetFieldGroup(player, LOCATION_MZONE, 0),
			allows_one = not asked_min or asked_min <= 1,
		}
	end

	local ask_player = private.target(function(e, player, ...)
		local attempt = begin(e, player, ...)
		local usual, on_top = recipe.usual_route(attempt), on_top_route(attempt, recipe.on_top)
		if on_top.is_open() and (not usual.is_open() or Duel.SelectYesNo(player, recipe.on_top.question)) then
			e:SetLabel(ON_TOP)
			return on_top.choose()
		end
		e:SetLabel(USUAL)
		return usual.choose()
	end)

	private.add_extra_deck_procedure(card, {
		summon_type = SUMMON_TYPE_XYZ,
		description = XYZ_SUMMON_TEXT,
		condition = private.condition(function(e, monster, ...)
			local attempt = begin(e, monster:GetControler(), monster, ...)
			if recipe.range_binds_on_top and attempt.min > attempt.max then return false end
			if on_top_route(attempt, recipe.on_top).is_open() then return true end
			local usual = recipe.usual_route(attempt)
			return not usual.out_of_range and usual.is_open()
		end),
		-- A group that an effect gives with no counts is used whole, and nobody is asked.
		target = function(e, tp, eg, ep, ev, re, r, rp, chk, monster, given_pool, asked_min, asked_max)
			if given_pool and not asked_min then return true end
			return ask_player(e, tp, eg, ep, ev, re, r, rp, chk, monster, given_pool, asked_min, asked_max)
		end,
		operation = function(e, tp, eg, ep, ev, re, r, rp, monster, given_pool, asked_min)
			if given_pool and not asked_min then return attach(recipe, given_pool, monster, tp, USUAL) end
			local materials = e:GetLabelObject()
			attach(recipe, materials, monster, tp, e:GetLabel() == ON_TOP and ON_TOP or USUAL)
			materials:DeleteGroup()
		end,
	})
end

function aux.AddXyzProcedure(card, filter, level, min, base_filter, question, max, cost)
	add_procedure(card, {
		min = min,
		max = max or min,
		counts_doubles = true,
		on_top = { filter = base_filter, question = question, cost = cost },
		usual_route = function(attempt) return same_level_route(attempt, filter, level, min) end,
	})
end

function aux.AddXyzProcedureLevelFree(card, filter, group_check, min, max, base_filter, question, cost)
	add_procedure(card, {
		min = min,
		max = max,
		range_binds_on_top = true,
		on_top = { filter = base_filter, question = question, cost = cost },
		usual_route = function(attempt)
			return group_route(attempt, usable_cards(attempt, filter), attempt.min, group_check)
		end,
	})
end
