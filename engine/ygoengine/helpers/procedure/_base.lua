-- What the Summon procedures share.

-- Some cards change a procedure by holding an effect whose code is their own passcode.
private.MARK = {
	ONLY_NAMED_FUSION_MATERIAL = 6205579,
	ANY_SHADDOLL_ATTRIBUTE = 4904633,
	SHADDOLL_FIELD_SPELL = 81788994,
	ALL_SYNCHRO_LEVELS_ARE_2 = 89818984,
	SYNCHRO_NEEDS_GENEX_TUNER = 8173184,
	XYZ_NEEDS_MATERIAL = 67120578,
	ONE_SUMMON_AT_A_TIME = 59822133,
	EXTRA_DECK_SUMMON_QUOTA = 29724053,
}

private.RULE_PROPERTY = EFFECT_FLAG_CANNOT_DISABLE | EFFECT_FLAG_UNCOPYABLE

-- The cards of a group as a list. The group's own cursor belongs to the caller, so a copy is walked.
function private.list(group)
	local cards, copy = {}, group:Clone()
	local card = copy:GetFirst()
	while card do
		cards[#cards + 1] = card
		card = copy:GetNext()
	end
	return cards
end

function private.any(group, test, except)
	return group:IsExists(test, 1, except)
end

function private.all(group, test, except)
	return not group:IsExists(function(card) return not test(card) end, 1, except)
end

function private.is_hidden(card)
	return card:IsOnField() and card:IsFacedown()
end

function private.new_effect(owner, effect_type, code)
	local effect = Effect.CreateEffect(owner)
	effect:SetType(effect_type)
	effect:SetCode(code)
	return effect
end

function private.has_zone(player, materials, monster)
	return Duel.GetLocationCountFromEx(player, player, materials, monster) > 0
end

-- A procedure's own range of counts, cut down to the range that a Summoning effect asks for, if any.
function private.narrow(min, max, asked_min, asked_max)
	if not asked_min then return min, max end
	return math.max(min, asked_min), math.min(max, asked_max)
end

-- A Level may pack an alternative in its upper half.
function private.lowest_level(packed)
	local first, second = packed & 0xffff, packed >> 16
	return second > 0 and math.min(first, second) or first
end

-- A search looks for `min` to `max` cards of `pool` that pass `goal` and include all of `required`.
-- The optional `viable` rejects a part of a group that no further card could mend.
local function run(search, action)
	if search.required then Duel.SetSelectedCard(search.required) end
	if not search.viable then return action() end
	aux.GCheckAdditional = search.viable
	local result = action()
	aux.GCheckAdditional = nil
	return result
end

function private.can_find(search)
	if search.required and #(search.required - search.pool) > 0 then return false end
	return run(search, function()
		return search.pool:CheckSubGroup(search.goal, search.min, search.max)
	end)
end

function private.pick(search, player, prompt, cancelable)
	Duel.Hint(HINT_SELECTMSG, player, prompt)
	return run(search, function()
		return search.pool:SelectSubGroup(player, search.goal, cancelable, search.min, search.max)
	end)
end

-- The core asks with no card whether the effect applies at all.
function private.condition(can_summon)
	return function(e, monster, ...)
		if monster == nil then return true end
		if monster:IsFaceup() and monster:IsType(TYPE_PENDULUM) then return false end
		return can_summon(e, monster, ...)
	end
end

-- `choose` returns the materials, or nil if the player gave up. They wait on the effect for the operation.
function private.target(choose)
	return function(e, tp, eg, ep, ev, re, r, rp, chk, monster, ...)
		local materials = choose(e, tp, monster, ...)
		if not materials or #materials == 0 then return false end
		materials:KeepAlive()
		e:SetLabelObject(materials)
		return true
	end
end

function private.operation(spend)
	return function(e, tp, eg, ep, ev, re, r, rp, monster)
		local materials = e:GetLabelObject()
		monster:SetMaterial(materials)
		spend(materials, monster, tp)
		materials:DeleteGroup()
	end
end

function private.add_extra_deck_procedure(monster, parts)
	local effect = private.new_effect(monster, EFFECT_TYPE_FIELD, EFFECT_SPSUMMON_PROC)
	effect:SetRange(LOCATION_EXTRA)
	effect:SetProperty(private.RULE_PROPERTY)
	if parts.summon_type then
		effect:SetValue(parts.summon_type)
		effect:SetDescription(parts.description)
	end
	effect:SetCondition(parts.condition)
	effect:SetTarget(parts.target)
	effect:SetOperation(parts.operation)
	monster:RegisterEffect(effect)
	return effect
end
