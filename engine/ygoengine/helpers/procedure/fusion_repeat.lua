-- Fusion Monsters with one material that repeats ("1 or more ..."), beside any number of single ones.

local fusion = private.fusion

-- Monsters on the field come first, because only they can free a zone.
local function field_first(pool)
	local on_field = pool:Filter(Card.IsLocation, nil, LOCATION_MZONE)
	local cards, others = private.list(on_field), private.list(pool - on_field)
	return table.move(others, 1, #others, #cards + 1, cards), #on_field
end

-- Whether `start` is a legal set of materials, or can become one with cards from `pool`.
-- It seats the cards of `start`, then fills the single slots that are left, then lengthens the run.
local function can_complete(recipe, attempt, start, pool)
	local monster, singles = attempt.monster, recipe.singles
	local seated, materials, filled = private.list(start), start:Clone(), {}
	local spare, spare_on_field = field_first(pool - start)

	-- Calls `continue` with what is left of the right to substitute, if the card suits the slot.
	local function try(slot, card, may_substitute, continue)
		if not slot(card, monster, may_substitute) then return false end
		return continue(may_substitute and slot(card, monster, false) or false)
	end

	local function try_adding(slot, card, may_substitute, continue)
		return not materials:IsContains(card) and try(slot, card, may_substitute, function(still_may)
			materials:AddCard(card)
			local found = fusion.is_viable(attempt, materials) and continue(still_may)
			materials:RemoveCard(card)
			return found
		end)
	end

	local function lengthen(run, first, may_substitute)
		if run >= recipe.min and fusion.obeys_rules(attempt, materials) then return true end
		if run >= recipe.max then return false end
		local last = #spare - math.max(0, recipe.min - run - 1)
		if not fusion.has_zone(attempt, materials) then last = math.min(last, spare_on_field) end
		for index = first, last do
			local function continue(still_may) return lengthen(run + 1, index + 1, still_may) end
			if try_adding(recipe.repeated, spare[index], may_substitute, continue) then return true end
		end
		return false
	end

	local function fill_singles(position, run, may_substitute)
		while filled[position] do position = position + 1 end
		if position > #singles then return lengthen(run, 1, may_substitute) end
		local function continue(still_may) return fill_singles(position + 1, run, still_may) end
		for _, card in ipairs(spare) do
			if try_adding(singles[position], card, may_substitute, continue) then return true end
		end
		return false
	end

	local function seat(index, run, may_substitute)
		local card = seated[index]
		if not card then return fill_singles(1, run, may_substitute) end
		for position, slot in ipairs(singles) do
			if not filled[position] then
				filled[position] = true
				local found = try(slot, card, may_substitute, function(still_may) return seat(index + 1, run, still_may) end)
				filled[position] = false
				if found then return true end
			end
		end
		return run < recipe.max
			and try(recipe.repeated, card, may_substitute, function(still_may) return seat(index + 1, run + 1, still_may) end)
	end

	return seat(1, 0, attempt.may_substitute)
end

function aux.AddFusionProcMixRep(monster, substitutes, without_material, repeated, min, max, ...)
	if monster:IsStatus(STATUS_COPYING_EFFECT) then return end
	local single_count = #{ ... }
	local fewest, most = min + single_count, max + single_count
	local slots = fusion.declare(monster, { repeated, ... }, fewest, most)
	local recipe = { repeated = slots[1], singles = { table.unpack(slots, 2) }, min = min, max = max }

	local function leads_to_summon(card, attempt, taken, pool)
		local start = taken + card
		local compulsory = Duel.GetMustMaterial(attempt.player, EFFECT_MUST_BE_FMATERIAL) - start
		return #(compulsory - pool) == 0
			and fusion.is_viable(attempt, start)
			and can_complete(recipe, attempt, start + compulsory, pool)
	end

	local function can_fuse(e, player, cards, required_card, flags)
		local attempt = fusion.begin(e, player, flags, substitutes)
		local pool = fusion.pool(attempt, cards, slots)
		local openers = pool:Filter(function(card) return not required_card or card == required_card end, nil)
		return openers:IsExists(leads_to_summon, 1, nil, attempt, Group.CreateGroup(), pool)
	end

	local function choose(e, _, cards, required_card, flags)
		local player = e:GetHandler():GetControler()
		local attempt = fusion.begin(e, player, flags, substitutes)
		local pool, nothing = fusion.pool(attempt, cards, slots), Group.CreateGroup()
		local fixed = required_card and Group.FromCards(required_card) or nothing
		local taken = fixed
		while #taken < most do
			local choices = pool:Filter(leads_to_summon, taken, attempt, taken, pool)
			if #choices == 0 then break end
			local complete = can_complete(recipe, attempt, taken, nothing)
			Duel.Hint(HINT_SELECTMSG, player, HINTMSG_FMATERIAL)
			local card = choices:SelectUnselect(taken - fixed, player, complete, attempt.cancelable, fewest, most)
			if not card then return complete and taken end
			taken = taken:IsContains(card) and taken - card or taken + card
		end
		return taken
	end

	fusion.register(monster, without_material, can_fuse, choose)
end
