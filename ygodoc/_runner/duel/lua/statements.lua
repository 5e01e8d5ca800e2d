-- Runs the set-up and the statements, in a scope that outlives each of them.
local R = _YGODOC
local _ENV = R.env
local Debug, Duel, Effect, Group = R.Debug, R.Duel, R.Effect, R.Group

local MASTER_RULE_2020, STARTING_LP = 5, 8000

-- The names of the top-level locals, their values, and the `e` and `tp` of a statement.
local declared, locals, context = {}, {}, {}

function R.chain_id(link) return link <= Duel.GetCurrentChain() and Duel.GetChainInfo(link, CHAININFO_CHAIN_ID) or nil end

-- A Chain Link's targets cannot be kept alive and die with it, so a copy then stands in.
local stand_ins = {}

local function keep_alive(group)
	Group.KeepAlive(group)
	for link = 1, Duel.GetCurrentChain() do
		if Duel.GetChainInfo(link, CHAININFO_TARGET_CARDS) == group then
			local copy = Group.Clone(group)
			Group.KeepAlive(copy)
			stand_ins[group] = { copy = copy, link = link, id = R.chain_id(link) }
		end
	end
end

local scope = setmetatable({}, {
	__index = function(_, name)
		local value
		if declared[name] then value = locals[name] else value = R.exports[name] or _G[name] end
		if value == nil and not declared[name] then return context[name] end
		local stand_in = stand_ins[value]
		return stand_in and R.chain_id(stand_in.link) ~= stand_in.id and stand_in.copy or value
	end,
	__newindex = function(_, name, value)
		if R.kind(value) == "Group" then keep_alive(value) end
		declared[name] = declared[name] or R.exports[name] ~= nil
		if declared[name] then locals[name] = value else _G[name] = value end
	end,
})

-- Each variable that holds a Card, with its id. Locals rank first, because scripts leak globals.
function R.card_variables()
	local found = {}
	for rank, variables in ipairs({ locals, _G }) do
		for name, value in next, variables do
			local is_visible = rank == 1 or type(name) == "string" and not declared[name]
			if is_visible and R.kind(value) == "Card" then found[#found + 1] = { rank, name, R.id(value) } end
		end
	end
	return found
end

local function compile(source, line, names)
	for _, name in ipairs(names) do
		locals[name] = scope[name]
		declared[name] = true
	end
	return load(("\n"):rep(line - 1) .. source, "=example", "t", scope)
end

local function raised(is_ok, ...)
	if not is_ok then error((...), 0) end
	return ...
end

local statement

function R.prepare(source, line, names, asked, offers)
	R.note_offers(asked, offers)
	-- The nil prevents a tail call, which would lose the line of an error.
	local expression = compile("return nil, " .. source, line, names)
	if expression then
		statement = function() return select(2, expression()) end
	else
		local chunk, problem = compile(source, line, names)
		statement = chunk or function() error(problem, 0) end
		-- The core runs a statement in a coroutine, and one that fails closes nothing unless the error is caught.
		if chunk and source:find("<close>", 1, true) then statement = function() return raised(pcall(chunk)) end end
	end
end

-- By player: the hidden effect through which a statement acts.
local effects = {}

function R.execute()
	context.tp = Duel.GetTurnPlayer()
	context.e = effects[context.tp]
	R.in_statement, R.statement_effect = true, context.e
	local values = table.pack(statement())
	R.in_statement = false
	for index = 1, values.n do values[index] = R.show(values[index]) end
	if values.n > 0 then R.tell("print", table.concat(values, ", ")) end
	R.tell("finished")
end

function R.register(player, event)
	local effect = Effect.GlobalEffect()
	Effect.SetType(effect, EFFECT_TYPE_FIELD | EFFECT_TYPE_CONTINUOUS)
	Effect.SetCode(effect, event)
	Duel.RegisterEffect(effect, player)
	return effect
end

-- The core also offers such an effect as a phase ends and in an attack, where the client would ask nothing.
local function is_open_state(_, player)
	local phase = Duel.GetCurrentPhase()
	return player == Duel.GetTurnPlayer()
		and (phase == PHASE_MAIN1 or phase == PHASE_MAIN2 or phase == PHASE_BATTLE_STEP and not Duel.GetAttacker())
end

-- With no `description`, no statement will run.
function R.set_up(source, line, names, description)
	Debug.ReloadFieldBegin(DUEL_ATTACK_FIRST_TURN | DUEL_PSEUDO_SHUFFLE, MASTER_RULE_2020)
	for player = 0, 1 do Debug.SetPlayerInfo(player, STARTING_LP, 0, 0) end
	local chunk, problem = compile(source, line, names)
	if not chunk then error(problem, 0) end
	chunk()
	R.has_started = true
	for _, player in ipairs(description and { 0, 1 } or {}) do
		effects[player] = R.register(player, EVENT_FREE_CHAIN)
		Effect.SetDescription(effects[player], description)
		Effect.SetOperation(effects[player], R.execute)
		if R.is_like_client then Effect.SetCondition(effects[player], is_open_state) end
	end
	R.observe_events()
	Debug.ReloadFieldEnd()
end
