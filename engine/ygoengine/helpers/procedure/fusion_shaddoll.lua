-- One "Shaddoll" monster and one of an Attribute. Their Field Spell can supply the second from the opponent.

local fusion, MARK = private.fusion, private.MARK

local SHADDOLL = 0x9d
local SPELLSTONE_COUNTER, COUNTERS_TO_BORROW = 0x16, 3

local function is_shaddoll(card)
	return card:IsFusionSetCard(SHADDOLL)
end

-- The usable cards, the player's own and those to borrow, and the tests of which can be paired.
local function survey(attribute, e, player, cards, flags)
	local monster = e:GetHandler()
	local attempt = { monster = monster, player = player, is_fusion_summon = true, needs_zone = flags ~= PLAYER_NONE }

	local function has_attribute(card)
		return card:IsFusionAttribute(attribute) or card:IsHasEffect(MARK.ANY_SHADDOLL_ATTRIBUTE)
	end
	local function is_usable(card)
		return (is_shaddoll(card) or has_attribute(card))
			and card:IsCanBeFusionMaterial(monster)
			and not card:IsHasEffect(MARK.ONLY_NAMED_FUSION_MATERIAL)
	end

	local board = { own = cards:Filter(is_usable, nil), borrowable = Group.CreateGroup() }
	local field = Duel.GetFieldCard(player, LOCATION_FZONE, 0)
	local offer = field and field:IsHasEffect(MARK.SHADDOLL_FIELD_SPELL)
	if offer and field:IsCanRemoveCounter(player, SPELLSTONE_COUNTER, COUNTERS_TO_BORROW, REASON_EFFECT) then
		board.field = field
		board.borrowable = Duel.GetMatchingGroup(function(card)
			return card:IsFaceup() and is_usable(card) and not card:IsImmuneToEffect(offer)
		end, player, 0, LOCATION_MZONE, board.own)
	end

	function board.partners(card, among)
		return among:Filter(function(other)
			return (is_shaddoll(card) and has_attribute(other) or is_shaddoll(other) and has_attribute(card))
				and fusion.obeys_rules(attempt, Group.FromCards(card, other))
		end, card)
	end
	function board.has_partner(card)
		return #board.partners(card, board.own + board.borrowable) > 0
	end
	return board
end

local function pick_one(cards, player)
	Duel.Hint(HINT_SELECTMSG, player, HINTMSG_FMATERIAL)
	return cards:Select(player, 1, 1, nil)
end

function aux.AddFusionProcShaddoll(monster, attribute)
	fusion.register(monster, true, function(e, player, cards, required_card, flags)
		local board = survey(attribute, e, player, cards, flags)
		if not required_card then return private.any(board.own, board.has_partner) end
		return board.own:IsContains(required_card) and board.has_partner(required_card)
	end, function(e, player, cards, required_card, flags)
		local board = survey(attribute, e, player, cards, flags)
		local first = required_card or pick_one(board.own:Filter(board.has_partner, nil), player):GetFirst()
		local borrowed = board.partners(first, board.borrowable)
		local question = aux.Stringid(MARK.SHADDOLL_FIELD_SPELL, 0)
		if #borrowed > 0 and (#(board.own - first) == 0 or Duel.SelectYesNo(player, question)) then
			board.field:RemoveCounter(player, SPELLSTONE_COUNTER, COUNTERS_TO_BORROW, REASON_EFFECT)
			return pick_one(borrowed, player) + first
		end
		return pick_one(board.partners(first, board.own), player) + first
	end)
end
