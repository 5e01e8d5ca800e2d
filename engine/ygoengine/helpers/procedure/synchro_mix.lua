-- Synchro Summon with any line-up: up to three single roles, then a run of cards that share a filter.

local MARK = private.MARK

local GENEX = 0x2
-- While this flag is up, the card that demands a Genex Tuner lets other Tuners be material beside one.
local CHECKING_WHOLE_GROUP = MARK.SYNCHRO_NEEDS_GENEX_TUNER + 1

local function levels_add_up(materials, monster)
	local count, level = #materials, monster:GetLevel()
	if materials:CheckWithSumEqual(Card.GetSynchroLevel, level, count, count, monster) then return true end
	return 2 * count == level and materials:IsExists(Card.IsHasEffect, 1, nil, MARK.ALL_SYNCHRO_LEVELS_ARE_2)
end

local function accepts_partners(card, materials, monster)
	local effect, filter, location, min, max = card:GetTunerLimit()
	if not effect then return true end
	local partners = materials - card
	return #partners >= min and #partners <= max and private.all(partners, function(partner)
		return (not location or partner:IsLocation(location)) and (not filter or filter(effect, partner, monster))
	end)
end

local function usual_pool(player, monster)
	local pool = Duel.GetSynchroMaterial(player):Filter(function(card)
		return card:IsFaceupEx() and card:IsCanBeSynchroMaterial(monster)
	end, nil)
	if not private.any(pool, Card.GetHandSynchro) then return pool end
	return pool + Duel.GetMatchingGroup(Card.IsCanBeSynchroMaterial, player, LOCATION_HAND, 0, nil, monster)
end

-- One attempt to Summon. `line` lists the cards taken so far: the roles in order, then the run.
local Attempt = {}
Attempt.__index = Attempt

function Attempt.new(recipe, player, monster, required, given_pool, asked_min, asked_max)
	-- An effect counts every material but the first, so the later roles come out of its range.
	local later_roles = #recipe.roles - 1
	local min, max = recipe.min, recipe.max
	if asked_min then min, max = private.narrow(min, max, asked_min - later_roles, asked_max - later_roles) end
	if min > max or required and not required:IsCanBeSynchroMaterial(monster) then return nil end

	local pool = given_pool and given_pool:Filter(Card.IsCanBeSynchroMaterial, nil, monster) or usual_pool(player, monster)
	local exact = given_pool and asked_min and asked_min == asked_max and #given_pool == asked_min + 1
	local whole_group = exact and #pool == #given_pool and pool:Clone()
	if required then pool:AddCard(required) end

	local self = setmetatable({
		recipe = recipe, player = player, monster = monster, required = required, min = min, max = max,
		pool_is_given = given_pool ~= nil, whole_group = whole_group, cards = private.list(pool), least_level = {},
	}, Attempt)
	local ceiling = pool:IsExists(Card.IsHasEffect, 1, nil, MARK.ALL_SYNCHRO_LEVELS_ARE_2) and 2 or math.maxinteger
	for _, card in ipairs(self.cards) do
		self.least_level[card] = math.min(ceiling, private.least_synchro_level(card, monster))
	end
	self:restart()
	return self
end

function Attempt:restart()
	self.line, self.taken, self.level_floor = {}, Group.CreateGroup(), 0
end

function Attempt:push(card)
	self.line[#self.line + 1] = card
	self.taken:AddCard(card)
	self.level_floor = self.level_floor + self.least_level[card]
end

function Attempt:pop()
	local card = table.remove(self.line)
	self.taken:RemoveCard(card)
	self.level_floor = self.level_floor - self.least_level[card]
end

function Attempt:run_length()
	return #self.line - #self.recipe.roles
end

function Attempt:is_legal(materials)
	local player, monster, group_check = self.player, self.monster, self.recipe.group_check
	if self.required and not materials:IsContains(self.required) then return false end
	if Duel.IsPlayerAffectedByEffect(player, MARK.SYNCHRO_NEEDS_GENEX_TUNER)
		and not materials:IsExists(aux.Tuner(Card.IsSetCard, GENEX), 1, nil, monster) then
		return false
	end
	return levels_add_up(materials, monster)
		and private.has_zone(player, materials, monster)
		and aux.MustMaterialCheck(materials, player, EFFECT_MUST_BE_SMATERIAL)
		and (not group_check or group_check(materials:Clone(), monster, player))
		and (self.pool_is_given or aux.SynMixHandCheck(materials, player, monster))
		and private.all(materials, function(card) return accepts_partners(card, materials, monster) end)
end

function Attempt:is_complete()
	return #self.line >= 2 and self:run_length() >= self.min and self:is_legal(self.taken)
end

-- When the run may be empty, the game's library offers the Summon if the first two cards add up, even if a third role is
-- still open. The player then cannot finish it.
function Attempt:seems_complete()
	return self.min == 0 and #self.line == 2 and self:run_length() < 0 and self:is_legal(self.taken)
end

-- Each filter also sees the cards that hold the roles before it.
-- A run with a maximum of 0 takes no card here, although upstream's check lets two cards through.
function Attempt:fits_next(card)
	if self.taken:IsContains(card) or self:run_length() >= self.max then return false end
	if self.level_floor + self.least_level[card] > self.monster:GetLevel() then return false end
	local roles = self.recipe.roles
	local filter = roles[#self.line + 1] or self.recipe.run_filter
	return filter(card, self.monster, table.unpack(self.line, 1, math.min(#self.line, #roles)))
end

-- Order does not matter within the run, so there the search only moves forward from `first`.
function Attempt:leads_to_summon(card, first)
	if not self:fits_next(card) then return false end
	self:push(card)
	local found = self:is_complete() or self:seems_complete() or self:can_extend(self:run_length() > 0 and first or 1)
	self:pop()
	return found
end

function Attempt:can_extend(first)
	for index = first, #self.cards do
		if self:leads_to_summon(self.cards[index], index + 1) then return true end
	end
	return false
end

function Attempt:next_choices()
	local choices = Group.CreateGroup()
	for _, card in ipairs(self.cards) do
		if self:leads_to_summon(card, 1) then choices:AddCard(card) end
	end
	return choices
end

function Attempt:is_possible()
	if self.whole_group and not self:is_legal(self.whole_group) then return false end
	return self:can_extend(1)
end

function Attempt:choose()
	local cancelable = Duel.IsSummonCancelable()
	if self.whole_group and not cancelable then return self.whole_group end
	while true do
		local choices, complete = self:next_choices(), self:is_complete()
		local card
		if #choices > 0 or self:run_length() < 0 and #self.line > 0 then
			local min, max = 1, 1
			if self:run_length() >= 0 then min, max = self.min, self.max end
			Duel.Hint(HINT_SELECTMSG, self.player, HINTMSG_SMATERIAL)
			card = choices:SelectUnselect(self.taken, self.player, complete, cancelable, min, max)
		end
		if not card then return complete and self.taken end
		-- Later choices depend on earlier ones, so taking one card back takes them all back.
		if self.taken:IsContains(card) then self:restart() else self:push(card) end
	end
end

local function make_attempt(action, recipe, player, ...)
	if Duel.IsPlayerAffectedByEffect(player, MARK.SYNCHRO_NEEDS_GENEX_TUNER) then
		Duel.RegisterFlagEffect(player, CHECKING_WHOLE_GROUP, 0, 0, 1)
	end
	local current = Attempt.new(recipe, player, ...)
	local result = current ~= nil and action(current)
	Duel.ResetFlagEffect(player, CHECKING_WHOLE_GROUP)
	return result
end

function aux.AddSynchroMixProcedure(card, first, second, third, run_filter, min, max, group_check)
	local roles = { first or aux.TRUE, second, second and third }
	local level = card:GetLevel()
	if max > level then max = level - (first and 1 or 0) - (#roles - 1) end
	local recipe = { roles = roles, run_filter = run_filter or aux.TRUE, min = min, max = max, group_check = group_check }
	private.add_synchro_procedure(card, function(e, monster, ...)
		return make_attempt(Attempt.is_possible, recipe, monster:GetControler(), monster, ...)
	end, function(e, player, ...)
		return make_attempt(Attempt.choose, recipe, player, ...)
	end)
end
