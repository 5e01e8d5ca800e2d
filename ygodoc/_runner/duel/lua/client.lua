-- What a set-up can take from the game client: a puzzle, a deck, and the rules of a whole game.
local R = _YGODOC
local _ENV = R.env
local Debug = R.Debug

-- See manner.py.
local function follow_client(is_game, options)
	R.is_like_client = true
	R.tell("follow_client", is_game, options)
end

-- The core's own player would use the window that follows a statement, which no puzzle reckons with.
local reload_field_begin = _G.Debug.ReloadFieldBegin
function _G.Debug.ReloadFieldBegin(...)
	reload_field_begin(...)
	if (math.tointeger((...)) or 0) & DUEL_SIMPLE_AI ~= 0 then follow_client(false, 0) end
end

local function require_setup(what)
	if R.has_started then R.refuse("%s belongs in the set-up, before the first >>>", what) end
end

local function read(handler, name, what)
	R.refuse_colon(name)
	require_setup(what)
	if type(name) ~= "string" then R.refuse("%s takes the name of a file, not %s", what, R.show(name)) end
	local found = R.ask(handler, name)
	if found.problem then R.refuse("%s", found.problem) end
	return found
end

local GAME = { lp = 8000, hand = 5, draw = 1, options = 0, rule = 5 }

local function begin(settings)
	_G.Debug.ReloadFieldBegin(settings.options, settings.rule)
	for player = 0, 1 do Debug.SetPlayerInfo(player, settings.lp, settings.hand, settings.draw) end
end

real_game = R.public(function(given)
	require_setup("real_game")
	if given ~= nil and type(given) ~= "table" then R.refuse("real_game takes a table, such as {lp=4000}") end
	if #R.cards > 0 then R.refuse("real_game wipes the board, so call it before placing any card") end
	local settings = setmetatable({}, { __index = GAME })
	for key, value in pairs(given or {}) do
		if not GAME[key] then R.refuse("%s is not a setting: use lp, hand, draw, options or rule", R.show(key)) end
		settings[key] = R.integer(value, key)
	end
	begin(settings)
	R.is_game = true
	follow_client(true, settings.options)
end)

puzzle = R.public(function(name)
	local found = read("read_puzzle", name, "puzzle")
	if #R.cards > 0 then R.refuse("a puzzle wipes the board, so place your own cards after it") end
	local chunk, problem = load(found.source, found.chunk, "t", _G)
	if not chunk then error(problem, 0) end
	if not R.is_game then begin(GAME) end
	follow_client(false, 0)
	chunk()
	R.discover()
end)

-- The first card of the file goes on top, as in a room that does not shuffle.
for side in pairs(R.players) do
	side.ydk = R.public(function(name)
		local found, cards = read("read_deck", name, "ydk"), {}
		for _, pile in ipairs({ { side.deck, found.main, 0 }, { side.extra, found.extra, #found.main } }) do
			local place, codes, before = table.unpack(pile)
			for index = #codes, 1, -1 do
				local card = place(codes[index])
				cards[before + index], cards[R.name(card)] = card, card
			end
		end
		return cards
	end)
end
