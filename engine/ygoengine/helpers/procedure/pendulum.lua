-- Pendulum Summon. Bit `player` of aux.PendulumChecklist is set once that player has used this turn's Summon.

local MARK, new_effect = private.MARK, private.new_effect

local PLACE_IN_SCALE_TEXT, PENDULUM_SUMMON_TEXT = 1160, 1163
local EVERYWHERE = 0xff

local function has_usual_summon(player)
	return aux.PendulumChecklist & (1 << player) == 0
end

local function extra_summons(player)
	return { Duel.IsPlayerAffectedByEffect(player, EFFECT_EXTRA_PENDULUM_SUMMON) }
end

function aux.PConditionExtraFilterSpecific(card, e, player, low, high, extra_summon)
	local allows = extra_summon and extra_summon:GetValue()
	return not allows or allows(extra_summon, card, e, player, low, high)
end

function aux.PConditionFilter(card, e, player, low, high, extras)
	local level = card.pendulum_level or card:GetLevel()
	if level <= low or level >= high or card:IsForbidden() then return false end
	if not (card:IsLocation(LOCATION_HAND) or card:IsFaceup() and card:IsType(TYPE_PENDULUM)) then return false end
	local exempt = card:GetLocation() & (card.psummonable_location or 0) ~= 0
	if not card:IsCanBeSpecialSummoned(e, SUMMON_TYPE_PENDULUM, player, exempt, exempt) then return false end
	if has_usual_summon(player) then return true end
	for _, extra in ipairs(extras) do
		if aux.PConditionExtraFilterSpecific(card, e, player, low, high, extra) then return true end
	end
	return false
end

function aux.PendOperationCheck(main_zones, extra_zones, total)
	return function(monsters)
		local from_extra = monsters:FilterCount(Card.IsLocation, nil, LOCATION_EXTRA)
		return #monsters <= total and from_extra <= extra_zones and #monsters - from_extra <= main_zones
	end
end

local function free_zones(player)
	return Duel.GetLocationCount(player, LOCATION_MZONE), Duel.GetLocationCountFromEx(player, player, nil, TYPE_PENDULUM)
end

local function scale_range(left, right)
	local a, b = left:GetLeftScale(), right:GetRightScale()
	return math.min(a, b), math.max(a, b)
end

local function within_reach(player, given_pool, main_zones, extra_zones)
	local locations = (main_zones > 0 and LOCATION_HAND or 0) | (extra_zones > 0 and LOCATION_EXTRA or 0)
	return (given_pool or Duel.GetFieldGroup(player, locations, 0)):Filter(Card.IsLocation, nil, locations)
end

function aux.PendCondition(e, left, given_pool)
	if left == nil then return true end
	local player = left:GetControler()
	local right = Duel.GetFieldCard(player, LOCATION_PZONE, 1)
	if not right or right == left then return false end
	local low, high = scale_range(left, right)
	local pool = within_reach(player, given_pool, free_zones(player))
	return pool:IsExists(aux.PConditionFilter, 1, nil, e, player, low, high, extra_summons(player))
end

-- How many monsters may come from the hand, from the Extra Deck, and in all.
local function capacity(player)
	local main_zones, extra_zones = free_zones(player)
	-- The card that sets a quota keeps what is left of it in its script's table, by player.
	local quota = _G["c" .. MARK.EXTRA_DECK_SUMMON_QUOTA]
	if quota and Duel.IsPlayerAffectedByEffect(player, MARK.EXTRA_DECK_SUMMON_QUOTA) then
		extra_zones = math.min(extra_zones, quota[player] or extra_zones)
	end
	if Duel.IsPlayerAffectedByEffect(player, MARK.ONE_SUMMON_AT_A_TIME) then
		return math.min(main_zones, 1), math.min(extra_zones, 1), 1
	end
	return main_zones, extra_zones, Duel.GetUsableMZoneCount(player)
end

-- Returns the effect whose additional Summon the player spends, or nil for the turn's usual one.
local function choose_allowance(player, extras)
	if #extras == 0 then return nil end
	local texts = has_usual_summon(player) and { PENDULUM_SUMMON_TEXT } or {}
	local usual_count = #texts
	for _, extra in ipairs(extras) do texts[#texts + 1] = extra:GetDescription() end
	return extras[Duel.SelectOption(player, table.unpack(texts)) + 1 - usual_count]
end

function aux.PendOperation(e, tp, eg, ep, ev, re, r, rp, left, summoned, given_pool)
	local right = Duel.GetFieldCard(tp, LOCATION_PZONE, 1)
	local low, high = scale_range(left, right)
	local main_zones, extra_zones, total = capacity(tp)
	local extras = extra_summons(tp)
	local pool = within_reach(tp, given_pool, main_zones, extra_zones)
		:Filter(aux.PConditionFilter, nil, e, tp, low, high, extras)
	local allowance = choose_allowance(tp, extras)
	pool = pool:Filter(aux.PConditionExtraFilterSpecific, nil, e, tp, low, high, allowance)

	local monsters = private.pick({
		pool = pool,
		min = 1,
		max = math.min(#pool, total),
		viable = aux.PendOperationCheck(main_zones, extra_zones, total),
		goal = aux.TRUE,
	}, tp, HINTMSG_SPSUMMON, true)
	if not monsters then return end

	if allowance then
		Duel.Hint(HINT_CARD, 0, allowance:GetOwner():GetOriginalCode())
		allowance:UseCountLimit(tp)
	else
		aux.PendulumChecklist = aux.PendulumChecklist | (1 << tp)
	end
	summoned:Merge(monsters)
	for _, scale in ipairs({ left, right }) do Duel.HintSelection(Group.FromCards(scale)) end
end

local function start_counting_summons(card)
	local function clear() aux.PendulumChecklist = 0 end
	clear()
	local each_turn = new_effect(card, EFFECT_TYPE_FIELD | EFFECT_TYPE_CONTINUOUS, EVENT_PHASE_START + PHASE_DRAW)
	each_turn:SetOperation(clear)
	Duel.RegisterEffect(each_turn, 0)
end

function aux.EnablePendulumAttribute(card, with_activation)
	if not aux.PendulumChecklist then start_counting_summons(card) end

	local summon = new_effect(card, EFFECT_TYPE_FIELD, EFFECT_SPSUMMON_PROC_G)
	summon:SetRange(LOCATION_PZONE)
	summon:SetProperty(private.RULE_PROPERTY)
	summon:SetValue(SUMMON_TYPE_PENDULUM)
	summon:SetDescription(PENDULUM_SUMMON_TEXT)
	summon:SetCondition(aux.PendCondition)
	summon:SetOperation(aux.PendOperation)
	card:RegisterEffect(summon)
	if with_activation == false then return end

	local activation = new_effect(card, EFFECT_TYPE_ACTIVATE, EVENT_FREE_CHAIN)
	activation:SetRange(LOCATION_HAND)
	activation:SetDescription(PLACE_IN_SCALE_TEXT)
	card:RegisterEffect(activation)
end

function aux.EnableReviveLimitPendulumSummonable(card, locations)
	if card:IsStatus(STATUS_COPYING_EFFECT) then return end
	card:EnableReviveLimit()
	getmetatable(card).psummonable_location = locations or EVERYWHERE
	local on_summon = new_effect(card, EFFECT_TYPE_SINGLE | EFFECT_TYPE_CONTINUOUS, EVENT_SPSUMMON_SUCCESS)
	on_summon:SetProperty(private.RULE_PROPERTY)
	on_summon:SetOperation(function(e)
		local monster = e:GetHandler()
		if monster:IsSummonType(SUMMON_TYPE_PENDULUM) then monster:CompleteProcedure() end
	end)
	card:RegisterEffect(on_summon)
end
