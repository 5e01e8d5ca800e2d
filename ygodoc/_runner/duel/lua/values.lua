-- How values are told apart and shown.
local R = _YGODOC
local _ENV = R.env
local Card, Effect, Group = R.Card, R.Effect, R.Group
local classes = { [_G.Group] = "Group", [_G.Effect] = "Effect" }

function R.kind(value)
	if type(value) ~= "userdata" then return type(value) end
	return classes[getmetatable(value)] or "Card"
end

function R.integer(value, what)
	return type(value) == "number" and math.tointeger(value)
		or R.refuse("%s must be a whole number, not %s", what, R.show(value))
end

function R.refuse_colon(first_argument)
	if R.players[first_argument] then R.refuse("write a dot after you and opp, not a colon") end
end

function R.card(value, what)
	R.refuse_colon(value)
	return R.kind(value) == "Card" and value or R.refuse("%s must be a Card, not %s", what, R.show(value))
end

-- Walks a copy, because a Group has only one iterator.
function R.list(group)
	local cards, copy = {}, Group.Clone(group)
	local card = Group.GetFirst(copy)
	while card do
		cards[#cards + 1] = card
		card = Group.GetNext(copy)
	end
	return cards
end

local card_names = {}
function R.name(card)
	local code = Card.GetOriginalCode(card)
	card_names[code] = card_names[code] or R.ask("card_name", code)
	return card_names[code]
end

-- The core gives a global effect a blank card as its owner.
function R.card_of(effect)
	local card = Effect.GetHandler(effect) or Effect.GetOwner(effect)
	return card and Card.GetOriginalCode(card) ~= 0 and card or nil
end

local show

local function show_table(value, open)
	if open[value] then return "[...]" end
	open[value] = true
	local items, keyed = {}, {}
	while rawget(value, #items + 1) ~= nil do items[#items + 1] = show(value[#items + 1], open) end
	for key, item in next, value do
		if not (math.type(key) == "integer" and items[key]) then
			keyed[#keyed + 1] = (type(key) == "string" and key or show(key, open)) .. "=" .. show(item, open)
		end
	end
	table.sort(keyed)
	open[value] = nil
	return "[" .. table.concat(table.move(keyed, 1, #keyed, #items + 1, items), ", ") .. "]"
end

function show(value, open)
	local kind = R.kind(value)
	if kind == "string" then return '"' .. value .. '"' end
	if kind == "function" then return "<function>" end
	if kind == "table" then return show_table(value, open or {}) end
	if kind == "Card" then return "<" .. R.name(value) .. ">" end
	if kind == "Effect" then
		local card = R.card_of(value)
		return card and "<effect of " .. R.name(card) .. ">" or "<effect>"
	end
	if kind == "Group" then
		local names = {}
		for index, card in ipairs(R.list(value)) do names[index] = R.name(card) end
		return "{" .. table.concat(names, ", ") .. "}"
	end
	return tostring(value)
end
R.show = show

function _G.print(...)
	local values = table.pack(...)
	for index = 1, values.n do
		if type(values[index]) ~= "string" then values[index] = show(values[index]) end
	end
	R.tell("print", table.concat(values, " "))
end

card_string = R.public(function(description)
	return R.ask("card_string", R.integer(description, "the description"))
end)

names = R.public(function(prefix, value)
	if type(prefix) ~= "string" then R.refuse('names takes a prefix first, such as "LOCATION"') end
	return R.ask("constant_names", prefix, R.integer(value, "the value"))
		or R.refuse("no constant starts with %s_", prefix)
end)
