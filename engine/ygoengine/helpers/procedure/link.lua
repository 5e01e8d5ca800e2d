-- Link Summon.

local is_hidden = private.is_hidden

local LINK_SUMMON_TEXT = 1166

local function qualifies(card, filter, monster)
	return card:IsCanBeLinkMaterial(monster) and (not filter or filter(card))
end

-- Asks each unspent EFFECT_EXTRA_LINK_MATERIAL of `card` about a Summon with `others` (nil: not yet known).
-- Returns whether any of them concerns this Summon, and a list of those that allow it.
local function permissions(card, others, monster, player)
	local concerned, granted = false, {}
	for _, effect in ipairs({ card:IsHasEffect(EFFECT_EXTRA_LINK_MATERIAL, player) }) do
		local applies, allows = effect:GetValue()(effect, monster, others, card, player)
		if applies then
			concerned = true
			if allows then granted[#granted + 1] = effect end
		end
	end
	return concerned, granted
end

-- A Link Monster counts as 1 or as its rating, packed as Group.CheckWithSumEqual reads two choices.
function aux.GetLinkCount(card)
	local rating = card:IsLinkType(TYPE_LINK) and card:GetLink() or 1
	return rating > 1 and (rating << 16 | 1) or 1
end

function aux.LConditionFilter(card, filter, monster, e)
	if is_hidden(card) and not e:IsHasProperty(EFFECT_FLAG_SET_AVAILABLE) then return false end
	return qualifies(card, filter, monster)
end

function aux.GetLinkMaterials(player, filter, monster, e)
	local function is_invited(card)
		return not is_hidden(card) and qualifies(card, filter, monster) and (permissions(card, nil, monster, player))
	end
	return Duel.GetMatchingGroup(aux.LConditionFilter, player, LOCATION_MZONE, 0, nil, filter, monster, e)
		+ Duel.GetMatchingGroup(is_invited, player, LOCATION_HAND | LOCATION_SZONE, LOCATION_ONFIELD, nil)
end

function aux.LCheckGoal(materials, player, monster, group_check, required_card)
	if required_card and not materials:IsContains(required_card) then return false end
	if not materials:CheckWithSumEqual(aux.GetLinkCount, monster:GetLink(), #materials, #materials) then return false end
	if not private.has_zone(player, materials, monster) then return false end
	if group_check and not group_check(materials, monster, player) then return false end
	return private.all(materials, function(card)
		local concerned, granted = permissions(card, materials - card, monster, player)
		return not concerned or #granted > 0
	end)
end

function aux.LExtraMaterialCount(materials, monster, player)
	for _, card in ipairs(private.list(materials)) do
		local _, granted = permissions(card, materials - card, monster, player)
		for _, effect in ipairs(granted) do effect:UseCountLimit(player) end
	end
end

-- Gives a function from one attempt to Summon to its search, or to nil if the attempt is hopeless.
local function planner(filter, own_min, own_max, group_check)
	return function(e, player, monster, given_pool, required_card, asked_min, asked_max)
		local min, max = private.narrow(own_min, own_max, asked_min, asked_max)
		if min > max then return nil end
		if required_card and not aux.LConditionFilter(required_card, filter, monster, e) then return nil end
		local pool = given_pool and given_pool:Filter(aux.LConditionFilter, nil, filter, monster, e)
			or aux.GetLinkMaterials(player, filter, monster, e)
		if required_card then pool:AddCard(required_card) end
		return {
			pool = pool,
			min = min,
			max = max,
			required = Duel.GetMustMaterial(player, EFFECT_MUST_BE_LMATERIAL),
			goal = function(materials) return aux.LCheckGoal(materials, player, monster, group_check, required_card) end,
		}
	end
end

function aux.LinkCondition(filter, min, max, group_check)
	local plan = planner(filter, min, max, group_check)
	return private.condition(function(e, monster, ...)
		local search = plan(e, monster:GetControler(), monster, ...)
		return search ~= nil and private.can_find(search)
	end)
end

function aux.LinkTarget(filter, min, max, group_check)
	local plan = planner(filter, min, max, group_check)
	return private.target(function(e, player, monster, ...)
		local search = plan(e, player, monster, ...)
		return search and private.pick(search, player, HINTMSG_LMATERIAL, Duel.IsSummonCancelable())
	end)
end

function aux.LinkOperation()
	return private.operation(function(materials, monster, player)
		aux.LExtraMaterialCount(materials, monster, player)
		Duel.SendtoGrave(materials, REASON_MATERIAL | REASON_LINK)
	end)
end

function aux.AddLinkProcedure(monster, filter, min, max, group_check)
	max = max or monster:GetLink()
	return private.add_extra_deck_procedure(monster, {
		summon_type = SUMMON_TYPE_LINK,
		description = LINK_SUMMON_TEXT,
		condition = aux.LinkCondition(filter, min, max, group_check),
		target = aux.LinkTarget(filter, min, max, group_check),
		operation = aux.LinkOperation(filter, min, max, group_check),
	})
end
