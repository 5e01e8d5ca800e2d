-- Fusion Monsters that Special Summon themselves by giving up their materials, with no Fusion Spell.

function aux.AddContactFusionProcedure(card, filter, own_locations, opposing_locations, send, ...)
	local extra = table.pack(...)

	local function pool(player, monster)
		return Duel.GetMatchingGroup(function(material)
			return material:IsCanBeFusionMaterial(monster, SUMMON_TYPE_SPECIAL) and (not filter or filter(material, monster))
		end, player, own_locations or 0, opposing_locations or 0, monster)
	end

	return private.add_extra_deck_procedure(card, {
		condition = private.condition(function(e, monster)
			local player = monster:GetControler()
			return monster:CheckFusionMaterial(pool(player, monster), nil, player | private.fusion.CONTACT)
		end),
		target = private.target(function(e, player, monster)
			return Duel.SelectFusionMaterial(player, monster, pool(player, monster), nil, player | private.fusion.CONTACT)
		end),
		operation = private.operation(function(materials) send(materials, table.unpack(extra, 1, extra.n)) end),
	})
end

function aux.ContactFusionSendToDeck(monster)
	return function(materials)
		local hidden = materials:Filter(Card.IsFacedown, nil)
		local in_piles = materials:Filter(Card.IsLocation, nil, LOCATION_GRAVE | LOCATION_REMOVED)
		if #hidden > 0 then Duel.ConfirmCards(1 - monster:GetControler(), hidden) end
		if #in_piles > 0 then Duel.HintSelection(in_piles) end
		Duel.SendtoDeck(materials, nil, SEQ_DECKSHUFFLE, REASON_COST)
	end
end

aux.tdcfop = aux.ContactFusionSendToDeck
