-- Reads the whole board through the scripting API. snapshot.py turns it into a Board.
local R = _YGODOC
local _ENV = R.env
local Card, Duel, Effect = R.Card, R.Duel, R.Effect

local MARKERS = { 0x1, 0x2, 0x4, 0x8, 0x20, 0x40, 0x80, 0x100 }
local OWN_MONSTER_ZONES = 0x7f
local BATTLE = PHASE_BATTLE_STEP | PHASE_DAMAGE | PHASE_DAMAGE_CAL

local function ids(cards)
	local list = {}
	for index, card in ipairs(R.kind(cards) == "Group" and R.list(cards) or cards or {}) do list[index] = R.id(card) end
	return list
end

-- The API only says how many kinds a card has. The kinds seen before are tried first, then the usual numbers.
local counter_kinds = {}

function R.counters_on(card)
	local found, missing = {}, Card.GetCounter(card, 0)
	local tried = { [0] = true }
	local function try(kind)
		local count = tried[kind] and 0 or Card.GetCounter(card, kind)
		tried[kind] = true
		if count > 0 then
			found[#found + 1] = { kind, count }
			counter_kinds[kind], missing = true, missing - 1
		end
	end
	for kind in pairs(missing > 0 and counter_kinds or {}) do try(kind) end
	for number = 0, 0xfff do
		if missing <= 0 then break end
		for flags = 0, 0xf000, 0x1000 do try(flags | number) end
	end
	return found
end

-- Controller, location and sequence, as a CardState has them.
function R.board_place(card)
	local controller, location, sequence, index = R.place(card)
	if location & LOCATION_OVERLAY ~= 0 then return controller, LOCATION_OVERLAY, index end
	return controller, location, sequence
end

-- In the order of the fields of CardState, in board.py.
local function card_row(card)
	local controller, location, sequence = R.board_place(card)
	if location == 0 then return nil end
	local card_type, level, markers = Card.GetType(card), Card.GetLevel(card), 0
	if card_type & TYPE_XYZ ~= 0 then level = Card.GetRank(card) end
	if card_type & TYPE_LINK ~= 0 then
		level = Card.GetLink(card)
		for _, marker in ipairs(MARKERS) do
			if Card.IsLinkMarker(card, marker) then markers = markers | marker end
		end
	end
	local is_pendulum, in_zone = card_type & TYPE_PENDULUM ~= 0, location & LOCATION_ONFIELD ~= 0
	return {
		R.id(card), Card.GetOriginalCode(card), R.name(card), Card.GetOwner(card),
		controller, location, sequence, Card.GetPosition(card),
		card_type, level, Card.GetAttribute(card), Card.GetRace(card), Card.GetAttack(card), Card.GetDefense(card),
		is_pendulum and Card.GetLeftScale(card) or 0, is_pendulum and Card.GetRightScale(card) or 0,
		markers, markers ~= 0 and in_zone and Card.GetLinkedZone(card, 0) or 0,
		Card.IsDisabled(card), location == LOCATION_MZONE and Card.IsStatus(card, R.SUMMONING),
		in_zone and R.id(Card.GetEquipTarget(card)) or 0,
		in_zone and Card.GetOverlayCount(card) > 0 and ids(Card.GetOverlayGroup(card)) or {},
		in_zone and R.counters_on(card) or {},
	}
end

local function link_row(link)
	local effect, player, targets, negated_by = Duel.GetChainInfo(
		link, CHAININFO_TRIGGERING_EFFECT, CHAININFO_TRIGGERING_PLAYER, CHAININFO_TARGET_CARDS, CHAININFO_DISABLE_REASON
	)
	local card = R.card_of(effect)
	-- An effect that makes a lasting target, as an Equip Spell's does, runs unless its activation is negated.
	local runs_anyway = Effect.IsHasProperty(effect, EFFECT_FLAG_CONTINUOUS_TARGET)
		and not (card and Card.IsStatus(card, STATUS_ACTIVATE_DISABLED))
	return {
		link, R.id(card) or 0, card and R.name(card) or "an effect", player, ids(targets), ids(R.lost_targets(link)),
		Effect.IsHasProperty(effect, EFFECT_FLAG_CARD_TARGET), negated_by ~= nil and not runs_anyway,
	}
end

function R.same(one, other)
	if #one ~= #other then return false end
	for index = 1, #one do
		local item = one[index]
		if item ~= other[index] and not (type(item) == "table" and R.same(item, other[index])) then return false end
	end
	return true
end

-- Sending costs more than reading, so a card that has not changed is sent as its id alone.
local last_rows = {}

local PILES = { LOCATION_DECK, LOCATION_HAND, LOCATION_GRAVE, LOCATION_REMOVED, LOCATION_EXTRA }
local NOT_A_PILE = LOCATION_ONFIELD | LOCATION_OVERLAY
local watches_piles = false

-- The cards that have joined or left a pile since the last reading.
local function moved_cards()
	local moved = {}
	for player = 0, 1 do
		for _, pile in ipairs(PILES) do
			local joined, left = R.changes(pile * 2 + player, Duel.GetFieldGroup(player, pile, 0))
			for _, card in ipairs(joined) do moved[card] = true end
			for _, card in ipairs(left) do moved[card] = true end
		end
	end
	return moved
end

local function changed_row(card, may_skip)
	local last = last_rows[card]
	if may_skip and last and last[6] & NOT_A_PILE == 0 then return last[1] end
	local row = card_row(card)
	if row and last and R.same(row, last) then return row[1] end
	last_rows[card] = row
	return row
end

function R.board(is_quick)
	R.discover()
	local cards, chain, phase = {}, {}, Duel.GetCurrentPhase()
	watches_piles = watches_piles or is_quick
	local moved = watches_piles and moved_cards()
	for _, card in ipairs(R.cards) do cards[#cards + 1] = changed_row(card, is_quick and not moved[card]) end
	for link = 1, Duel.GetCurrentChain() do chain[link] = link_row(link) end
	local attacker = phase & BATTLE ~= 0 and R.id(Duel.GetAttacker())
	return {
		Duel.GetTurnCount(), Duel.GetTurnPlayer(), phase, { Duel.GetLP(0), Duel.GetLP(1) }, cards,
		{ Duel.GetLinkedZone(0) & OWN_MONSTER_ZONES, Duel.GetLinkedZone(1) & OWN_MONSTER_ZONES },
		attacker and { attacker, R.id(Duel.GetAttackTarget()) or 0 } or false, chain,
	}
end
