-- Tells Python when a Chain Link is added or ends, and where the cards are whenever some have moved.
local R = _YGODOC
local _ENV = R.env
local Card, Duel, Effect = R.Card, R.Duel, R.Effect

-- A statement may move cards in a long loop.
local MOST_GLIMPSES = 40
local glimpses_left = 0

function R.allow_glimpses() glimpses_left = MOST_GLIMPSES end

-- Half-way through an action a script's callbacks may not be fit to run, so this reads no stats. See midway.py.
local function glimpse()
	if glimpses_left == 0 then return end
	glimpses_left = glimpses_left - 1
	local places, lost = {}, {}
	for id, card in ipairs(R.cards) do
		local controller, location, sequence = R.board_place(card)
		places[id] = { controller, location, sequence, Card.GetPosition(card), Card.GetEquipTarget(card) ~= nil }
	end
	for link = 1, Duel.GetCurrentChain() do
		lost[link] = {}
		for _, card in ipairs(R.lost_targets(link)) do table.insert(lost[link], R.known_id(card) or 0) end
	end
	local turn = { Duel.GetTurnCount(), Duel.GetTurnPlayer(), Duel.GetCurrentPhase() }
	R.tell("glimpse", turn, { Duel.GetLP(0), Duel.GetLP(1) }, places, lost, R.is_resolving())
end

-- For a duel that will be drawn.
function R.record()
	R.listen_for_fates()
	R.intercept("Duel.Overlay", { after = glimpse }) -- It raises no EVENT_MOVE.
end

-- A condition that is never met sees an event without adding a step to the duel.
local function observe(event, action)
	Effect.SetCondition(R.register(0, event), function(_, _, _, _, value, reason_effect)
		action(value, reason_effect)
		return false
	end)
end

-- A script may raise these events too, with any values.
local function observe_last_link(event, action)
	observe(event, function(link, effect)
		local is_last = link > 0 and link == Duel.GetCurrentChain()
		if is_last and effect == Duel.GetChainInfo(link, CHAININFO_TRIGGERING_EFFECT) then action() end
	end)
end

-- The words are values of `Moment`, in board.py.
function R.observe_events()
	local ending
	observe(EVENT_CHAINING, function() R.tell("chain_changed", "link_added") end)
	observe_last_link(EVENT_CHAIN_SOLVED, function()
		R.tell("chain_changed", ending or "link_resolved")
		R.end_resolving()
		ending = nil
	end)
	observe_last_link(EVENT_CHAIN_SOLVING, R.begin_resolving)
	observe_last_link(EVENT_CHAIN_DISABLED, function() ending = "effect_negated" end)
	observe_last_link(EVENT_CHAIN_NEGATED, function() R.tell("chain_changed", "activation_negated") end)
	observe(EVENT_MOVE, function(_, effect)
		-- A continuous effect on EVENT_CHAIN_SOLVING acts before the link's own operation does.
		if effect and R.is_resolving() and Effect.GetCode(effect) == EVENT_CHAIN_SOLVING then R.begin_resolving() end
		glimpse()
	end)
end

-- For a replay, which is told turn by turn.
function R.observe_turns()
	observe(EVENT_PHASE_START + PHASE_DRAW, function() R.tell("turn_changed", "begins") end)
	observe(EVENT_TURN_END, function() R.tell("turn_changed", "ends") end)
end
