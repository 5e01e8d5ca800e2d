-- Placing cards, and finding the cards that prompts speak of.
local R = _YGODOC
local _ENV = R.env
local Card, Debug, Duel, Group = R.Card, R.Debug, R.Duel, R.Group

you, opp = {}, {}
R.players = { [R.exports.you] = 0, [R.exports.opp] = 1 }

local ids, last_groups
local function forget_cards() ids, last_groups, R.cards = {}, {}, {} end
forget_cards()

function R.id(card)
	if card and not ids[card] then
		R.cards[#R.cards + 1] = card
		ids[card] = #R.cards
	end
	return ids[card]
end

function R.known_id(card) return ids[card] end

-- It frees every card.
function _G.Debug.ReloadFieldBegin(...)
	Debug.ReloadFieldBegin(...)
	forget_cards()
end

R.SUMMONING = STATUS_SUMMONING | STATUS_SUMMON_DISABLED | STATUS_SPSUMMON_STEP

-- Controller, location, sequence and index among materials, as in a prompt.
function R.place(card)
	local controller, location, sequence = Card.GetControler(card), Card.GetLocation(card), Card.GetSequence(card)
	local holder = location == LOCATION_OVERLAY and Card.GetOverlayTarget(card)
	if holder then
		local holder_controller, holder_location, holder_sequence = R.place(holder)
		return holder_controller, holder_location | LOCATION_OVERLAY, holder_sequence, sequence
	end
	-- GetLocation is 0 for a card that fills a zone without being on the field.
	if location == 0 and controller ~= PLAYER_NONE then
		if Card.IsStatus(card, R.SUMMONING) then location = LOCATION_MZONE end
		if Card.IsStatus(card, STATUS_ACTIVATE_DISABLED) then location = LOCATION_SZONE end
	end
	return controller, location, sequence, 0
end

-- The cards that have joined and left a Group since the last call with this key. It takes fewer calls than a walk.
function R.changes(key, group)
	local last = last_groups[key]
	if not last then
		last = Group.CreateGroup()
		Group.KeepAlive(last)
		last_groups[key] = last
	end
	if Group.Equal(group, last) then return {}, {} end
	local joined = Group.Clone(group)
	Group.Sub(joined, last)
	Group.Sub(last, group)
	local left = R.list(last)
	Group.Clear(last)
	Group.Merge(last, group)
	return R.list(joined), left
end

local EVERYWHERE = 0x7f

-- Gives an id to the cards that scripts have made, such as Tokens.
function R.discover()
	for _, card in ipairs((R.changes("all", Duel.GetFieldGroup(0, EVERYWHERE, EVERYWHERE)))) do R.id(card) end
	for _, card in ipairs(R.list(Duel.GetOverlayGroup(0, 1, 1))) do R.id(card) end
end

local function search(taken, code, controller, location, sequence, index)
	R.discover()
	for id, card in ipairs(R.cards) do
		if not taken[id] and Card.GetOriginalCode(card) == code then
			local c, l, s, i = R.place(card)
			if l == location and (l == 0 or c == controller and s == sequence and i == index) then return card end
			-- Some prompts give a material's own place instead of its holder's.
			if location == LOCATION_OVERLAY and l & location ~= 0 and i == sequence then return card end
		end
	end
end

-- Where the order of a Deck is hidden, a selection makes up the sequences of its cards.
local function hides_deck_order(places)
	for _, place in ipairs(R.is_like_client and places or {}) do
		local code, controller, location, sequence = table.unpack(place)
		if location == LOCATION_DECK then
			local card = Duel.GetFieldCard(controller, location, sequence)
			if not card or Card.GetOriginalCode(card) ~= code then return true end
		end
	end
	return false
end

-- It then lists the copies of a card from the top down.
local function next_copy(taken, code, controller)
	for sequence = Duel.GetFieldGroupCount(controller, LOCATION_DECK, 0) - 1, 0, -1 do
		local card = Duel.GetFieldCard(controller, LOCATION_DECK, sequence)
		if Card.GetOriginalCode(card) == code and not taken[R.id(card)] then return card end
	end
end

-- The id of the card at each place, or 0.
function R.identify(places)
	local found, taken, is_hidden = {}, {}, hides_deck_order(places)
	for index, place in ipairs(places) do
		local code, controller, location, sequence = table.unpack(place)
		local is_vague = location == 0 or location == LOCATION_OVERLAY
		local card = not is_vague and location & LOCATION_OVERLAY == 0 and Duel.GetFieldCard(controller, location, sequence)
		if is_hidden and location == LOCATION_DECK then card = next_copy(taken, code, controller) end
		found[index] = R.id(card or search(is_vague and taken or {}, table.unpack(place))) or 0
		taken[found[index]] = true
	end
	return found
end

where = R.public(function(card)
	local holder = Card.GetOverlayTarget(R.card(card, "the argument of where"))
	if holder then return "attached to " .. R.name(holder) end
	local controller, location, sequence = R.place(card)
	return R.ask("place_name", controller, location, sequence)
end)

local PLACES = {
	hand = { location = LOCATION_HAND, position = POS_FACEDOWN },
	deck = { location = LOCATION_DECK, position = POS_FACEDOWN_DEFENSE },
	extra = { location = LOCATION_EXTRA, position = POS_FACEDOWN_DEFENSE },
	grave = { location = LOCATION_GRAVE, position = POS_FACEUP, is_summoned = true },
	banished = { location = LOCATION_REMOVED, position = POS_FACEUP, is_summoned = true },
	monster = { location = LOCATION_MZONE, position = POS_FACEUP_ATTACK, is_summoned = true },
	faceup = { location = LOCATION_SZONE, position = POS_FACEUP },
	facedown = { location = LOCATION_SZONE, position = POS_FACEDOWN },
}
local LAST_ZONE = { [LOCATION_MZONE] = 6, [LOCATION_SZONE] = 5 }
local LAST_MAIN_ZONE, FIELD_ZONE = 4, 5

-- The first and the last sequence.
local function zones_to_try(location, zone, card_type)
	if not LAST_ZONE[location] then return zone or 0, zone or 0 end
	if zone then
		if R.integer(zone, "zone") < 0 or zone > LAST_ZONE[location] then
			R.refuse("zone must be from 0 to %d", LAST_ZONE[location])
		end
		return zone, zone
	end
	if location == LOCATION_SZONE and card_type & TYPE_FIELD ~= 0 then return FIELD_ZONE, FIELD_ZONE end
	return 0, LAST_MAIN_ZONE
end

local function add_card(player, place, name, options)
	R.refuse_colon(name)
	if type(name) ~= "string" then name = R.integer(name, "a card's name or passcode") end
	options = options or {}
	if type(options) ~= "table" then R.refuse("the options must be a table, such as {zone=2}") end
	for key in pairs(options) do
		if key ~= "zone" and key ~= "pos" then R.refuse("%s is not an option: use zone or pos", R.show(key)) end
	end
	local found = R.ask("find_card", name)
	if found.problem then R.refuse("%s", found.problem) end
	local location, position, is_summoned = place.location, options.pos or place.position, place.is_summoned or false
	local first, last = zones_to_try(location, options.zone, found.type)
	for zone = first, last do
		if options.zone or not LAST_ZONE[location] or not Duel.GetFieldCard(player, location, zone) then
			local card = Debug.AddCard(found.code, player, player, location, zone, position, is_summoned)
			if R.id(card) then return card end
		end
	end
	R.refuse("%s", R.ask("lack_of_room", first, last).problem)
end

for side, player in pairs(R.players) do
	for name, place in pairs(PLACES) do
		side[name] = R.public(function(...) return add_card(player, place, ...) end)
	end
end
