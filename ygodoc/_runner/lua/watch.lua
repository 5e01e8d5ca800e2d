-- Reports the first call of each watched API function.
local R = _YGODOC
local _ENV = R.env

-- A function of the core puts its caller's line in an error. Behind pcall it has none, so add the real one.
local function finish(succeeded, ...)
	if succeeded then return ... end
	local problem = ...
	local has_position = type(problem) ~= "string" or problem:find('^%[string ".-"%]:%d+: ') or problem:find("^%S+:%d+: ")
	error(problem, has_position and 0 or 2)
end

local function watch(name)
	local namespace, key = name:match("^(.-)%.(.*)$")
	local holder = _G
	if namespace then holder = _G[namespace] else key = name end
	local original = type(holder) == "table" and rawget(holder, key)
	if type(original) ~= "function" then return end
	local was_called = false
	holder[key] = function(...)
		if not was_called and not R.reading then
			was_called = true
			R.tell("called", name)
		end
		return finish(pcall(original, ...))
	end
end

function R.watch(names)
	for _, name in ipairs(names) do watch(name) end
end
