-- Cards and effects in short form: define and give.
local R = _YGODOC
local _ENV = R.env
local Card, Duel, Effect = R.Card, R.Duel, R.Effect

-- SetType comes first, because it overwrites the range and the code.
local SETTERS = {
	{ "type", "SetType" }, { "code", "SetCode" }, { "property", "SetProperty" }, { "category", "SetCategory" },
	{ "range", "SetRange" }, { "target_range", "SetTargetRange" }, { "count_limit", "SetCountLimit" },
	{ "reset", "SetReset" }, { "description", "SetDescription" }, { "label", "SetLabel" },
	{ "label_object", "SetLabelObject" }, { "hint_timing", "SetHintTiming" }, { "condition", "SetCondition" },
	{ "cost", "SetCost" }, { "target", "SetTarget" }, { "value", "SetValue" }, { "operation", "SetOperation" },
}
local EFFECT_KEYS = {}
for index, setter in ipairs(SETTERS) do EFFECT_KEYS[index] = setter[1] end

local NUMBER_KEYS = { "code", "alias", "type", "level", "attribute", "race", "attack", "defense", "scale", "markers" }
local CARD_KEYS = { "name", "archetypes", "effects", "script", table.unpack(NUMBER_KEYS) }
local QUESTION_MARK = -2 -- As a card database holds an ATK or DEF of "?".

local function card_number(key, value)
	if value == "?" and (key == "attack" or key == "defense") then return QUESTION_MARK end
	return R.integer(value, key)
end

local function check_keys(spec, keys, what)
	if type(spec) ~= "table" then R.refuse("%s must be a table, not %s", what, R.show(spec)) end
	local known = {}
	for _, key in ipairs(keys) do known[key] = true end
	for key in pairs(spec) do
		if not known[key] then
			R.refuse("%s has no key %s: use %s", what, R.show(key), table.concat(keys, ", "))
		end
	end
end

local function fill(effect, spec, default_type)
	local defaults = { type = default_type }
	if R.integer(spec.type or default_type, "type") & EFFECT_TYPE_ACTIVATE ~= 0 then
		defaults.code = EVENT_FREE_CHAIN
	end
	for _, setter in ipairs(SETTERS) do
		local value = spec[setter[1]]
		if value == nil then value = defaults[setter[1]] end
		if type(value) == "table" then
			Effect[setter[2]](effect, table.unpack(value))
		elseif value ~= nil then
			Effect[setter[2]](effect, value)
		end
	end
	R.listen_to_immunity(effect)
	return effect
end

give = R.public(function(receiver, spec)
	check_keys(spec, EFFECT_KEYS, "an effect")
	local player, effect = R.players[receiver], nil
	if player then
		effect = fill(Effect.GlobalEffect(), spec, EFFECT_TYPE_FIELD)
		Duel.RegisterEffect(effect, player)
	else
		if R.kind(receiver) ~= "Card" then R.refuse("give takes a Card, you or opp, not %s", R.show(receiver)) end
		effect = fill(Effect.CreateEffect(receiver), spec, EFFECT_TYPE_SINGLE)
		Card.RegisterEffect(receiver, effect, true)
	end
	return effect
end)

-- By passcode. The script that Python serves for a defined card reads this.
R.initial_effects = {}

define = R.public(function(spec)
	check_keys(spec, CARD_KEYS, "a card")
	if type(spec.name) ~= "string" then R.refuse('a card needs a name, as in define{name="Jolt"}') end
	if spec.script ~= nil and type(spec.script) ~= "function" then R.refuse("script must be a function") end
	for _, key in ipairs({ "archetypes", "effects" }) do
		if spec[key] ~= nil and type(spec[key]) ~= "table" then R.refuse("%s must be a list in { }", key) end
	end
	local numbers, archetypes, effects = {}, {}, spec.effects or {}
	for _, key in ipairs(NUMBER_KEYS) do
		if spec[key] ~= nil then numbers[#numbers + 1] = { key, card_number(key, spec[key]) } end
	end
	for index, setcode in ipairs(spec.archetypes or {}) do archetypes[index] = R.integer(setcode, "an archetype") end
	if next(effects) and not effects[1] then R.refuse("effects is a list of tables: write effects={ {...} }") end
	for _, effect in ipairs(effects) do check_keys(effect, EFFECT_KEYS, "an effect") end

	local made = R.ask("define_card", spec.name, numbers, archetypes)
	if made.problem then R.refuse("%s", made.problem) end
	local default_type = made.type & TYPE_MONSTER == 0 and EFFECT_TYPE_ACTIVATE or EFFECT_TYPE_SINGLE
	local register = R.public(function(card)
		for _, effect in ipairs(effects) do
			Card.RegisterEffect(card, fill(Effect.CreateEffect(card), effect, default_type))
		end
	end)
	R.initial_effects[made.code] = function(card)
		register(card)
		if spec.script then spec.script(card) end
	end
	return made.code
end)
