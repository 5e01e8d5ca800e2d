-- Fusion Materials: what every kind shares, and monsters with a fixed number of them.
-- A "slot" is one listed material, as a test: slot(card, monster, may_substitute, materials, placed).

local fusion = {}
private.fusion = fusion

-- Flags that a caller adds to the player number. Either means that this is not a Fusion Summon.
local SUBSTITUTES_ALLOWED = 0x100
fusion.CONTACT = 0x200
local PLAYER_BITS = 0xff

-- `names` collects the passcodes that the requirement mentions.
local function make_slot(requirement, names)
	local kind = type(requirement)
	if kind == "number" then
		names[requirement] = true
		return function(card, monster, may_substitute)
			return card:IsFusionCode(requirement) or may_substitute and card:CheckFusionSubstitute(monster)
		end
	elseif kind == "function" then
		return function(card, ...)
			return requirement(card, ...) and not card:IsHasEffect(private.MARK.ONLY_NAMED_FUSION_MATERIAL)
		end
	elseif kind ~= "table" then
		error("A Fusion Material should be a passcode, a function or a table of them.", 0)
	end
	local options = {}
	for index, option in ipairs(requirement) do options[index] = make_slot(option, names) end
	return function(...)
		for _, option in ipairs(options) do
			if option(...) then return true end
		end
		return false
	end
end

-- Makes the slots, and records on the script's table what other cards ask about this monster's materials.
function fusion.declare(monster, requirements, fewest, most)
	local slots, names = {}, {}
	for index, requirement in ipairs(requirements) do slots[index] = make_slot(requirement, names) end
	local script = getmetatable(monster)
	script.material = script.material or names
	script.material_count = script.material_count or { fewest, most }
	for passcode in pairs(names) do aux.AddCodeList(monster, passcode) end
	return slots
end

-- `can_fuse` and `choose` take (e, player, cards, required_card, flags); `choose` returns a group or nil.
function fusion.register(monster, without_material, can_fuse, choose)
	local effect = private.new_effect(monster, EFFECT_TYPE_SINGLE, EFFECT_FUSION_MATERIAL)
	effect:SetProperty(private.RULE_PROPERTY)
	effect:SetCondition(function(e, cards, required_card, flags)
		if cards then return can_fuse(e, e:GetHandler():GetControler(), cards, required_card, flags) end
		return without_material and aux.MustMaterialCheck(nil, e:GetHandlerPlayer(), EFFECT_MUST_BE_FMATERIAL)
	end)
	effect:SetOperation(function(e, tp, cards, ep, ev, re, r, rp, required_card, flags)
		Duel.SetFusionMaterial(choose(e, tp, cards, required_card, flags) or Group.CreateGroup())
	end)
	monster:RegisterEffect(effect)
end

-- An "attempt" holds what is fixed during one search for materials.
function fusion.begin(e, player, flags, substitutes)
	local contact = flags & fusion.CONTACT ~= 0
	return {
		monster = e:GetHandler(),
		player = player,
		summon_type = contact and SUMMON_TYPE_SPECIAL or SUMMON_TYPE_FUSION,
		is_fusion_summon = flags & (SUBSTITUTES_ALLOWED | fusion.CONTACT) == 0,
		may_substitute = not contact and (substitutes or flags & SUBSTITUTES_ALLOWED ~= 0),
		needs_zone = flags & PLAYER_BITS ~= PLAYER_NONE,
		cancelable = contact and Duel.GetCurrentChain() == 0,
	}
end

function fusion.pool(attempt, cards, slots)
	local monster = attempt.monster
	return cards:Filter(function(card)
		if not card:IsCanBeFusionMaterial(monster, attempt.summon_type) then return false end
		for _, slot in ipairs(slots) do
			if slot(card, monster, attempt.may_substitute) then return true end
		end
		return false
	end, monster)
end

function fusion.has_zone(attempt, materials)
	return not attempt.needs_zone or private.has_zone(attempt.player, materials, attempt.monster)
end

function fusion.is_viable(attempt, materials)
	return not aux.FCheckAdditional or aux.FCheckAdditional(attempt.player, materials, attempt.monster)
end

-- Everything but the monster's own list of materials.
function fusion.obeys_rules(attempt, materials)
	local player = attempt.player
	return (not attempt.is_fusion_summon or private.accept_each_other(materials, EFFECT_TUNE_MAGICIAN_F))
		and aux.MustMaterialCheck(materials, player, EFFECT_MUST_BE_FMATERIAL)
		and fusion.has_zone(attempt, materials)
		and fusion.is_viable(attempt, materials)
		and (not aux.FGoalCheckAdditional or aux.FGoalCheckAdditional(player, materials, attempt.monster))
end

-- Whether each card can take a slot of its own, with one substitute at most.
local function fills_slots(attempt, slots, materials)
	local monster, cards, placed = attempt.monster, private.list(materials), Group.CreateGroup()
	local function fill(index, may_substitute)
		local slot = slots[index]
		for _, card in ipairs(cards) do
			if not placed:IsContains(card) then
				-- Filters find their own card among the placed ones, except in the last slot.
				if index == #slots then return slot(card, monster, may_substitute, materials, placed) end
				placed:AddCard(card)
				local genuine = slot(card, monster, false, materials, placed)
				local fits = genuine or may_substitute and slot(card, monster, true, materials, placed)
				if fits and fill(index + 1, genuine and may_substitute or false) then return true end
				placed:RemoveCard(card)
			end
		end
		return false
	end
	return fill(1, attempt.may_substitute)
end

function aux.AddFusionProcMix(monster, substitutes, without_material, ...)
	if monster:IsStatus(STATUS_COPYING_EFFECT) then return end
	local requirements = { ... }
	local slots = fusion.declare(monster, requirements, #requirements, #requirements)

	local function plan(e, player, cards, required_card, flags)
		local attempt = fusion.begin(e, player, flags, substitutes)
		return {
			pool = fusion.pool(attempt, cards, slots),
			min = #slots,
			max = #slots,
			required = required_card and Group.FromCards(required_card),
			goal = function(materials)
				return fills_slots(attempt, slots, materials) and fusion.obeys_rules(attempt, materials)
			end,
		}, attempt
	end

	fusion.register(monster, without_material, function(...)
		return private.can_find((plan(...)))
	end, function(...)
		local search, attempt = plan(...)
		return private.pick(search, attempt.player, HINTMSG_FMATERIAL, attempt.cancelable)
	end)
end
