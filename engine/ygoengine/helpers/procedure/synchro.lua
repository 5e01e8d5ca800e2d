-- Synchro Summon with one Tuner, where the core finds the materials.

local SYNCHRO_SUMMON_TEXT = 1164

local function role_filter(method)
	return function(filter, ...)
		local extra = table.pack(...)
		return function(card, monster)
			if not card[method](card, monster) then return false end
			return not filter or filter(card, table.unpack(extra, 1, extra.n))
		end
	end
end

aux.Tuner = role_filter("IsTuner")
aux.NonTuner = role_filter("IsNotTuner")

function private.add_synchro_procedure(monster, can_summon, choose)
	private.add_extra_deck_procedure(monster, {
		summon_type = SUMMON_TYPE_SYNCHRO,
		description = SYNCHRO_SUMMON_TEXT,
		condition = private.condition(can_summon),
		target = private.target(choose),
		operation = private.operation(function(materials)
			Duel.SendtoGrave(materials, REASON_MATERIAL | REASON_SYNCHRO)
		end),
	})
end

function aux.AddSynchroProcedure(card, tuner_filter, other_filter, own_min, own_max)
	local most_that_fit = card:GetLevel() - 1
	own_max = math.min(own_max or most_that_fit, most_that_fit)

	-- The core has one pair of functions for a Tuner that is already fixed, and one for an open choice.
	local function ask_core(with_tuner, open_choice, monster, required, pool, asked_min, asked_max)
		local min, max = private.narrow(own_min, own_max, asked_min, asked_max)
		if asked_min and min > max then return false end
		if required and required:IsTuner(monster) and (not tuner_filter or tuner_filter(required)) then
			return with_tuner(monster, required, tuner_filter, other_filter, min, max, pool)
		end
		return open_choice(monster, tuner_filter, other_filter, min, max, required, pool)
	end

	local function by_controller(prompt)
		return function(monster, ...) return prompt(monster:GetControler(), monster, ...) end
	end

	private.add_synchro_procedure(card, function(e, ...)
		return ask_core(Duel.CheckTunerMaterial, Duel.CheckSynchroMaterial, ...)
	end, function(e, player, ...)
		return ask_core(by_controller(Duel.SelectTunerMaterial), by_controller(Duel.SelectSynchroMaterial), ...)
	end)
end

function aux.AddSynchroProcedure2(card, tuner_filter, other_filter)
	aux.AddSynchroProcedure(card, tuner_filter, other_filter, 1, 1)
end

function private.least_synchro_level(card, monster)
	return math.min(card:GetLevel(), private.lowest_level(card:GetSynchroLevel(monster)))
end

function aux.SynGroupCheckLevelAddition(monster)
	return function(materials)
		return materials:GetSum(private.least_synchro_level, monster) <= monster:GetLevel()
	end
end

local function offers_itself(card, player, monster)
	for _, effect in ipairs({ card:IsHasEffect(EFFECT_EXTRA_SYNCHRO_MATERIAL, player) }) do
		local value = effect:GetValue()
		if type(value) == "function" then value = value(effect, monster) end
		if value and value ~= 0 then return true end
	end
	return false
end

-- Cards in the hand that do not offer themselves need a material that invites them, and must suit all that do.
function aux.SynMixHandCheck(materials, player, monster)
	local guests = materials:Filter(function(card)
		return card:IsLocation(LOCATION_HAND) and not offers_itself(card, player, monster)
	end, nil)
	if #guests == 0 then return true end
	local hosts = materials:Filter(Card.GetHandSynchro, nil)
	return #hosts > 0 and private.all(hosts, function(host)
		local effect, filter, min, max = host:GetHandSynchro()
		if #guests < min or #guests > max then return false end
		return not filter or private.all(guests, function(guest) return filter(effect, guest, monster) end, host)
	end)
end
