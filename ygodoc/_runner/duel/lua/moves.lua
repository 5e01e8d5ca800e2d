-- Moves and answers. They are only written down here: Python makes them once the statement has run.
local R = _YGODOC
local _ENV = R.env
local Group = R.Group

-- An answer is its kind, its values and its text, as `Given` in answers.py.
local Marked = {}

local function mark(kind, values, text) return setmetatable({ kind, values, text }, Marked) end

local function card_ids(cards, what)
	local ids = {}
	for index, card in ipairs(cards) do ids[index] = R.id(R.card(card, what)) end
	return ids
end

local function call_text(name, values) return name .. "(" .. R.show(values):sub(2, -2) .. ")" end

for _, name in ipairs({ "effect", "zone", "zones", "position" }) do
	R.exports[name] = R.public(function(value)
		return mark(name, { R.integer(value, "the argument of " .. name) }, call_text(name, { value }))
	end)
end

for _, name in ipairs({ "counters", "pick" }) do
	R.exports[name] = R.public(function(...)
		local numbers = {}
		for index = 1, select("#", ...) do
			numbers[index] = R.integer((select(index, ...)), "each argument of " .. name)
		end
		return mark(name, numbers, call_text(name, numbers))
	end)
end

-- These take cards, or else their places in the offer.
local function cards_or_places(name, values)
	local what = "each argument of " .. name
	if type(values[1]) ~= "number" then return mark(name, card_ids(values, what), call_text(name, values)) end
	for index, value in ipairs(values) do values[index] = R.integer(value, what) end
	return mark(name .. "_by_place", values, call_text(name, values))
end

order = R.public(function(...) return cards_or_places("order", { ... }) end)

toggle = R.public(function(card, other)
	if card == nil or other ~= nil then R.refuse("toggle takes one card, or its place in the offer") end
	return cards_or_places("toggle", { card })
end)

function cancel() return mark("cancel", {}, "cancel()") end

local function answer(value)
	if getmetatable(value) == Marked then return value end
	local kind, text = R.kind(value), R.show(value)
	if kind == "Card" then return { "cards", { R.id(value) }, text } end
	if kind == "Group" then return { "cards", card_ids(R.list(value)), text } end
	if kind == "table" then return { "cards", card_ids(value, "each item of a list"), text } end
	if kind == "boolean" then return { "boolean", { value }, text } end
	if kind == "number" then return { "number", { R.integer(value, "a number") }, text } end
	if kind == "string" then
		local found = R.ask("find_card", value)
		if found.problem then R.refuse("%s", found.problem) end
		return { "name", { found.code }, text }
	end
	R.refuse("%s is not an answer", text)
end

local function answers(...)
	local list = {}
	for index = 1, select("#", ...) do list[index] = answer((select(index, ...))) end
	return list
end

local SIDES = { [0] = "you", "opp" }
local asked, on_offer

-- Cards are identified before the statement runs, because it may move them.
function R.note_offers(player, places_by_verb)
	asked, on_offer = player, {}
	for verb, places in pairs(places_by_verb) do
		on_offer[verb] = {}
		for _, id in ipairs(R.identify(places)) do on_offer[verb][id] = true end
	end
end

local function move(verb, player, card, ...)
	if not R.in_statement then R.refuse("%s is a move, so it belongs in a statement after >>>", verb) end
	local id = R.id(card) or 0
	local was_offered = card and player == asked and on_offer.activate[id] or false
	R.tell("move", verb, player, id, card and R.name(card) or "", was_offered, answers(...))
end

resolve = R.public(function(...) move("resolve", 0, nil, ...) end)
pass = R.public(function(...) move("pass", 0, nil, ...) end)
choose = R.public(function(...) R.tell("choose", answers(...)) end)

for side, player in pairs(R.players) do
	for _, verb in ipairs({ "activate", "chain", "summon", "special_summon", "set", "reposition", "attack" }) do
		side[verb] = R.public(function(card, ...) move(verb, player, R.card(card, "the card to " .. verb), ...) end)
	end
	for _, verb in ipairs({ "next_phase", "end_turn", "shuffle_hand" }) do
		side[verb] = R.public(function(...) move(verb, player, nil, ...) end)
	end
	side.take_offer = R.public(function(number, ...)
		if R.integer(number, "the number of the offer") < 1 then R.refuse("offers count from 1") end
		move("take_offer", player, nil, mark("effect", { math.tointeger(number) }, ""), ...)
	end)

	for _, verb in ipairs({ "activate", "summon", "special_summon" }) do
		side["can_" .. verb] = R.public(function(card)
			if not on_offer then R.refuse("can_%s belongs in a statement after >>>", verb) end
			if asked and asked ~= player then
				R.refuse("the duel is waiting for %s, not for %s", SIDES[asked], SIDES[player])
			end
			return on_offer[verb][R.id(R.card(card, "the card"))] or false
		end)
	end
end

function offered()
	local group = Group.CreateGroup()
	for _, id in ipairs(R.ask("last_selection")) do Group.AddCard(group, R.cards[id]) end
	return group
end

-- Python asks the engine from within this call: see why_not.py.
function R.explain(cards)
	for index, id in ipairs(cards) do cards[index] = { R.Card.GetOriginalCode(R.cards[id]), R.place(R.cards[id]) } end
	R.tell("explain", cards)
end

why_not = R.public(function(...)
	if not on_offer then R.refuse("why_not belongs in a statement after >>>") end
	local card, other, third = ...
	if third ~= nil then R.refuse("why_not takes a card, and perhaps one other") end
	local id = R.id(R.card(card, "the card to ask about"))
	R.tell("why_not", id, select("#", ...) > 1 and R.id(R.card(other, "the other card")) or 0)
end)

function winner() return R.ask("winner") end

function improvise() R.tell("improvise") end

function show_decisions() R.tell("show_decisions") end
