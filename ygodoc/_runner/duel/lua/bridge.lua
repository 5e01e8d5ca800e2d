-- The prelude's private table, and its line to Python (see bridge.py).
local R = {}
_YGODOC = R

-- The prelude calls these copies, so that an example may replace or watch any function.
for _, namespace in ipairs({ "Card", "Debug", "Duel", "Effect", "Group" }) do
	local copy = {}
	for name, f in pairs(_G[namespace]) do copy[name] = f end
	R[namespace] = copy
end

-- Lua seeds itself from the clock, and an example must not pass by luck.
math.randomseed(1)

-- Crafted bytecode can reach outside Lua.
local load_any = load
function load(chunk, name, _, ...) return load_any(chunk, name, "t", ...) end

-- The prelude's environment. Its globals go to R.exports, which examples see and card scripts do not.
-- It has its own builtins, so that a script's stray `type = 1` does no harm.
R.exports = {}
R.env = {
	_G = _G, error = error, getmetatable = getmetatable, ipairs = ipairs, load = load, math = math, next = next,
	pairs = pairs, pcall = pcall, rawget = rawget, select = select, setmetatable = setmetatable, table = table,
	tostring = tostring, type = type,
}
local _ENV = setmetatable(R.env, { __index = _G, __newindex = R.exports })

local message = R.Debug.Message
local PIECE = 250 -- A message holds 255 bytes.

local function escape(character) return ("%%%02X"):format(character:byte()) end

-- wire.py reads these words.
local function encode(words, values)
	for index = 1, values.n or #values do
		local value = values[index]
		local kind = type(value)
		if kind == "table" then
			words[#words + 1] = "["
			encode(words, value)
			words[#words + 1] = "]"
		elseif kind == "string" then
			words[#words + 1] = "'" .. value:gsub("[%c %%]", escape)
		elseif kind == "number" then
			words[#words + 1] = math.tointeger(value) or 0
		else
			words[#words + 1] = value == nil and "n" or value and "t" or "f"
		end
	end
	return words
end

local function send(...)
	local text = table.concat(encode({}, table.pack(...)), " ")
	for start = 1, #text, PIECE do
		message((start + PIECE > #text and "\1." or "\1+") .. text:sub(start, start + PIECE - 1))
	end
end

local reply
function R.reply(value) reply = value end

function R.tell(handler, ...) send(false, handler, ...) end

function R.ask(handler, ...)
	reply = nil
	send(true, handler, ...)
	return reply
end

function R.read(name, ...)
	local was_reading = R.reading
	R.reading = true
	local value = R[name](...)
	R.reading = was_reading
	R.tell("return", value)
end

-- Blames the line of the example that called `f`, wherever in the prelude `R.refuse` was called.
local Refusal = {}

function R.public(f)
	return function(...)
		local results = table.pack(pcall(f, ...))
		if results[1] then return table.unpack(results, 2, results.n) end
		local problem = results[2]
		local text = getmetatable(problem) == Refusal and problem.text
			or type(problem) == "string" and problem:match("^ygodoc/%a+%.lua:%d+: (.*)")
		error(text or problem, text and 2 or 0)
	end
end

function R.refuse(format, ...) error(setmetatable({ text = format:format(...) }, Refusal)) end
