-- An effect that Fusion Summons, built from a table of options.

local AS_MATERIAL = REASON_EFFECT | REASON_MATERIAL | REASON_FUSION

function aux.FMaterialToGrave(materials)
	Duel.SendtoGrave(materials, AS_MATERIAL)
end

function aux.FMaterialRemove(materials)
	Duel.Remove(materials, POS_FACEUP, AS_MATERIAL)
end

function aux.FMaterialToDeck(materials)
	Duel.SendtoDeck(materials, nil, SEQ_DECKSHUFFLE, AS_MATERIAL)
end

local function can_go_to_grave(card) return card:IsAbleToGrave() end

-- Places with options of their own, named <prefix>_filter and <prefix>_operation, in the order they are emptied.
local PLACES = {
	{ prefix = "grave", location = LOCATION_GRAVE, filter = function(card) return card:IsAbleToRemove() end },
	{ prefix = "removed", location = LOCATION_REMOVED },
	{ prefix = "deck", location = LOCATION_DECK, filter = can_go_to_grave },
	{ prefix = "extra", location = LOCATION_EXTRA, filter = can_go_to_grave },
}

local function fill_defaults(options)
	local function default(key, value)
		if options[key] == nil then options[key] = value end
	end
	default("mat_location", LOCATION_HAND | LOCATION_MZONE)
	default("mat_filter", function(card) return card:IsCanBeFusionMaterial() end)
	default("mat_operation", aux.FMaterialToGrave)
	default("grave_operation", aux.FMaterialRemove)
	default("category", 0)
	for _, place in ipairs(PLACES) do
		default(place.prefix .. "_filter", place.filter)
		default(place.prefix .. "_operation", options.mat_operation)
	end
end

local function passes(filter, ...)
	return not filter or filter(...)
end

local function is_usable(card, options, e, player)
	return not card:IsImmuneToEffect(e) and passes(options.mat_filter, card, e, player)
end

local function suits_its_place(card, options, e, player)
	for _, place in ipairs(PLACES) do
		if card:IsLocation(place.location) then return passes(options[place.prefix .. "_filter"], card, e, player) end
	end
	return true
end

local function set_checks(options, e, player, monster)
	aux.FCheckAdditional = options.fcheck
	aux.GCheckAdditional = options.gcheck
	if options.get_gcheck then aux.GCheckAdditional = options.get_gcheck(e, player, monster) end
end

local function clear_checks()
	aux.FCheckAdditional, aux.GCheckAdditional, aux.FGoalCheckAdditional, aux.FMaterialBase = nil, nil, nil, nil
end

local function summonable(options, e, player, source, ignore_conditions, filter)
	return Duel.GetMatchingGroup(function(monster)
		if not monster:IsType(TYPE_FUSION) then return false end
		if not (passes(options.filter, monster) and passes(filter, monster)) then return false end
		if not monster:IsCanBeSpecialSummoned(e, SUMMON_TYPE_FUSION, player, ignore_conditions, false) then return false end
		if options.get_fcheck then aux.FCheckAdditional = options.get_fcheck(monster, e, player) end
		return monster:CheckFusionMaterial(source.pool, source.required, player)
	end, player, LOCATION_EXTRA, 0, nil)
end

local function in_both(first, second)
	return first - (first - second)
end

-- The two sources of materials: the effect's own, and that of an EFFECT_CHAIN_MATERIAL, if the player has one.
local function find_sources(options, e, player, ...)
	local required = options.include_this_card and e:GetHandler() or nil
	local pool, base = Duel.GetFusionMaterial(player, options.mat_location)
	local extra = options.get_extra_mat and options.get_extra_mat(e, player, ...) or Group.CreateGroup()
	pool = (pool + extra):Filter(is_usable, nil, options, e, player):Filter(suits_its_place, nil, options, e, player)
	if required then pool:AddCard(required) end
	aux.FMaterialBase = in_both(pool, (base or pool) + extra)
	aux.FGoalCheckAdditional = options.fgoalcheck
	set_checks(options, e, player)

	local own = { pool = pool, required = required }
	own.monsters = summonable(options, e, player, own, options.spsummon_nocheck or false)
	aux.FCheckAdditional, aux.GCheckAdditional = nil, nil

	local lent = { effect = Duel.GetChainMaterial(player), required = required, monsters = Group.CreateGroup() }
	if lent.effect then
		lent.pool = lent.effect:GetTarget()(lent.effect, e, player):Filter(is_usable, nil, options, e, player)
		lent.monsters = summonable(options, e, player, lent, false, lent.effect:GetValue())
	end
	return own, lent
end

local function announce(options, e, player)
	Duel.SetOperationInfo(0, CATEGORY_SPECIAL_SUMMON, nil, 1, player, LOCATION_EXTRA)
	local category = e:GetCategory()
	for _, way in ipairs({ { aux.FMaterialRemove, CATEGORY_REMOVE }, { aux.FMaterialToDeck, CATEGORY_TODECK } }) do
		local send, kind = way[1], way[2]
		if send == options.mat_operation or send == options.grave_operation or send == options.deck_operation then
			Duel.SetOperationInfo(0, kind, nil, 1, player, options.mat_location)
			category = category | kind
		end
	end
	if options.mat_location & LOCATION_DECK ~= 0 then category = category | CATEGORY_DECKDES end
	e:SetCategory(category)
	if options.opinfo then options.opinfo(e, player) end
end

local function send_materials(options, materials)
	for _, place in ipairs(PLACES) do
		local send = options[place.prefix .. "_operation"]
		if send ~= options.mat_operation then
			local here = materials:Filter(Card.IsLocation, nil, place.location)
			materials = materials - here
			send(here)
		end
	end
	options.mat_operation(materials)
end

local function summon(options, e, player, own, lent)
	Duel.Hint(HINT_SELECTMSG, player, HINTMSG_SPSUMMON)
	local monster = (own.monsters + lent.monsters):Select(player, 1, 1, nil):GetFirst()
	set_checks(options, e, player, monster)
	if options.get_fcheck then aux.FCheckAdditional = options.get_fcheck(monster, e, player) end
	local borrow = lent.monsters:IsContains(monster)
		and (not own.monsters:IsContains(monster) or Duel.SelectYesNo(player, lent.effect:GetDescription()))
	local materials = Duel.SelectFusionMaterial(player, monster, (borrow and lent or own).pool, own.required, player)
	if borrow then
		lent.effect:GetOperation()(lent.effect, e, player, monster, materials)
	else
		monster:SetMaterial(materials)
		if options.mat_operation2 then options.mat_operation2(e, player, materials) end
		send_materials(options, materials)
		Duel.BreakEffect()
		Duel.SpecialSummon(monster, SUMMON_TYPE_FUSION, player, player, options.spsummon_nocheck or false, false, POS_FACEUP)
	end
	monster:CompleteProcedure()
	if options.foperation then options.foperation(e, player, monster) end
end

local function is_out_of_reach(card, e)
	return not card:IsRelateToEffect(e) or card:IsImmuneToEffect(e) or private.is_hidden(card)
end

function aux.AddFusionEffectProcUltimate(card, options)
	fill_defaults(options)
	local effect = Effect.CreateEffect(card)
	effect:SetCategory(CATEGORY_SPECIAL_SUMMON | CATEGORY_FUSION_SUMMON | options.category)
	effect:SetTarget(function(e, tp, eg, ep, ev, re, r, rp, chk)
		if chk ~= 0 then return announce(options, e, tp) end
		local own, lent = find_sources(options, e, tp, eg, ep, ev, re, r, rp)
		clear_checks()
		return #own.monsters + #lent.monsters > 0
	end)
	effect:SetOperation(function(e, tp, ...)
		if options.include_this_card and is_out_of_reach(e:GetHandler(), e) then return end
		local own, lent = find_sources(options, e, tp, ...)
		if #own.monsters + #lent.monsters > 0 then summon(options, e, tp, own, lent) end
		clear_checks()
		if options.foperation2 then options.foperation2(e, tp, ...) end
	end)
	if options.reg ~= false then
		effect:SetType(EFFECT_TYPE_ACTIVATE)
		effect:SetCode(EVENT_FREE_CHAIN)
		card:RegisterEffect(effect)
	end
	return effect
end

function aux.AddFusionEffectProc(card, filter, locations, material_filter, send, options)
	options = options or {}
	options.filter, options.mat_location = filter, locations
	options.mat_filter, options.mat_operation = material_filter, send
	return aux.AddFusionEffectProcUltimate(card, options)
end
