-- Gives a function that reports every global, and every field of a global table, through Debug.Message.
-- It keeps its own copies of what it needs, because the scripts under survey may replace them.
local say, next, type, tostring, rawget, rawequal = Debug.Message, next, type, tostring, rawget, rawequal
local number_type, find, globals = math.type, string.find, _G

local LUAS_OWN = {}
for name in ([[_G _VERSION assert collectgarbage dofile error getmetatable ipairs load loadfile next pairs pcall
	print rawequal rawget rawlen rawset require select setmetatable tonumber tostring type warn xpcall
	coroutine debug io math os package string table utf8 _YGODOC_SURVEY _YGODOC_LOADED]]):gmatch("%S+") do
	LUAS_OWN[name] = true
end

local function report(name, value)
	local kind = number_type(value) or type(value)
	local is_plain = kind == "integer" or kind == "float" or kind == "boolean"
	say("\2" .. name .. "\t" .. kind .. "\t" .. (is_plain and tostring(value) or ""))
end

function _YGODOC_SURVEY()
	for name, value in next, globals do
		local is_twin = name == "Auxiliary" and rawequal(value, rawget(globals, "aux"))
		local is_card_table = type(name) == "string" and find(name, "^c%d+$")
		if type(name) == "string" and not (LUAS_OWN[name] or is_twin or is_card_table) then
			report(name, value)
			if type(value) == "table" and not rawequal(value, globals) then
				for key, field in next, value do
					if type(key) == "string" then report(name .. "." .. key, field) end
				end
			end
		end
	end
end
