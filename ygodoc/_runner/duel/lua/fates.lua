-- Follows each Chain Link as it resolves, to tell what became of its targets and who was unaffected.
-- Nothing here runs a script's callback. It reads plain facts, and listens to the calls that the duel makes anyway.
local R = _YGODOC
local _ENV = R.env
local Card, Duel, Effect = R.Card, R.Duel, R.Effect

-- The link that is resolving: its number, its effect, and its targets as they were when it began.
local resolving

-- The cards that have turned that effect away, or a statement's, each with its whereabouts at that moment.
local immune = {}

-- The cards that were given an effect meanwhile. A script can force one on an immune card.
local given_an_effect = {}

local function targets_of(link)
	local group = Duel.GetChainInfo(link, CHAININFO_TARGET_CARDS)
	return group and R.list(group) or {}
end

-- A card's index in a pile changes when other cards move.
local function whereabouts(card)
	local controller, location, sequence = R.place(card)
	local zone = location & LOCATION_ONFIELD ~= 0 and sequence or 0
	return { Card.GetRealFieldID(card), controller, location, zone, Card.GetPosition(card) }
end

local function belongings(card)
	return {
		R.counters_on(card), R.list(Card.GetOverlayGroup(card)), R.list(Card.GetEquipGroup(card)),
		Card.GetEquipTarget(card) or false,
	}
end

function R.begin_resolving()
	local link = Duel.GetCurrentChain()
	given_an_effect = {}
	resolving = { link = link, effect = Duel.GetChainInfo(link, CHAININFO_TRIGGERING_EFFECT), targets = {} }
	for _, card in ipairs(targets_of(link)) do
		resolving.targets[card] = {
			is_lost = not Card.IsRelateToChain(card, link),
			whereabouts = whereabouts(card),
			belongings = belongings(card),
		}
	end
end

function R.end_resolving() resolving = nil end

function R.is_resolving() return resolving ~= nil end

-- A link does not lose a target by moving it itself.
function R.lost_targets(link)
	local lost, at_start = {}, resolving and resolving.link == link and resolving.targets
	for _, card in ipairs(targets_of(link)) do
		local is_lost = not Card.IsRelateToChain(card, link)
		if at_start then is_lost = at_start[card] and at_start[card].is_lost end
		if is_lost then lost[#lost + 1] = card end
	end
	return lost
end

-- The values of `Fate`, in board.py. Nothing for a target that the effect reached as usual.
local function fate_of(card, target)
	local now = whereabouts(card)
	local has_changed = not (R.same(now, target.whereabouts) and R.same(belongings(card), target.belongings))
	local was_touched = given_an_effect[card] or target.was_touched and not immune[card]
	if not (has_changed or was_touched) then return target.is_lost and "missed" or "untouched" end
	if not target.is_lost then return nil end
	local has_moved = now[3] ~= target.whereabouts[3] and now[3] & LOCATION_OVERLAY == 0
	local by_another = has_moved and Card.GetReasonEffect(card) ~= resolving.effect
	return by_another and not was_touched and "lost" or "hit_anyway"
end

-- Each card's id with its fate, since this was last asked.
function R.fates(has_resolved)
	local fates = {}
	for id, card in ipairs(R.cards) do
		local target = has_resolved and resolving and resolving.targets[card]
		local fate = target and fate_of(card, target)
		local was_spared = immune[card] and not given_an_effect[card] and R.same(immune[card], whereabouts(card))
		if was_spared and not (target and target.is_lost) then fate = "unaffected" end
		if fate then fates[#fates + 1] = { id, fate } end
	end
	immune, given_an_effect = {}, {}
	return fates
end

-- Asking a card whether it is immune would run its script once more, and that may count its calls.
-- So a listener stands in for the value of each EFFECT_IMMUNE_EFFECT. This has the value behind each listener.
local values = setmetatable({}, { __mode = "k" })

local function listener_for(value)
	local function listener(effect, incoming, card, ...)
		local is_immune = type(value) ~= "function" or value(effect, incoming, card, ...)
		local acting = resolving and resolving.effect or R.in_statement and R.statement_effect
		if is_immune and incoming == acting and R.kind(card) == "Card" and not R.reading then
			immune[card] = immune[card] or whereabouts(card)
		end
		return is_immune
	end
	values[listener] = value
	return listener
end

local is_listening = false

function R.listen_to_immunity(effect)
	if not is_listening then return end
	local value, is_immunity = Effect.GetValue(effect), Effect.GetCode(effect) == EFFECT_IMMUNE_EFFECT
	if is_immunity and value and value ~= 0 and not values[value] then
		Effect.SetValue(effect, listener_for(value))
	elseif values[value] and not is_immunity then
		Effect.SetValue(effect, values[value])
	end
end

local function note_touch(value)
	if not resolving or R.reading then return end
	for _, card in ipairs(R.kind(value) == "Group" and R.list(value) or { value }) do
		if resolving.targets[card] then resolving.targets[card].was_touched = true end
	end
end

-- These act on a card without changing its place or its belongings. Each has the place of that argument.
local UNSEEN_ACTIONS = {
	["Card.RegisterFlagEffect"] = 1, ["Card.ResetEffect"] = 1,
	["Card.CopyEffect"] = 1, ["Card.ReplaceEffect"] = 1, ["Card.SetCardTarget"] = 2,
	["Effect.SetLabelObject"] = 2, ["Duel.ConfirmCards"] = 2, ["Duel.NegateRelatedChain"] = 1,
	["Duel.ChangeAttackTarget"] = 1, ["Duel.ChangeAttacker"] = 1,
}

function R.listen_for_fates()
	is_listening = true
	for name, place in pairs(UNSEEN_ACTIONS) do
		R.intercept(name, { after = function(_, ...) note_touch((select(place, ...))) end })
	end
	R.intercept("Card.RegisterEffect", {
		after = function(results, card) given_an_effect[card] = given_an_effect[card] or (results[2] or 0) > 0 end,
	})
	for _, name in ipairs({ "Effect.SetCode", "Effect.SetValue" }) do
		R.intercept(name, { after = function(_, effect) R.listen_to_immunity(effect) end })
	end
	R.intercept("Effect.GetValue", { after = function(results) results[2] = values[results[2]] or results[2] end })
end
