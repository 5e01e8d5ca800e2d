-- Listens to calls of API functions, and reports the first call of each watched one.
local R = _YGODOC
local _ENV = R.env

-- Behind pcall, the error of an API function has no line, or has the prelude's.
local function without_own_line(problem)
	if type(problem) ~= "string" then return nil end
	return problem:match("^ygodoc/watch%.lua:%d+: (.*)")
		or not (problem:find('^%[string ".-"%]:%d+: ') or problem:find("^%S+:%d+: ")) and problem
end

-- Calls `hooks.before()`, and `hooks.after(results, ...)` if there was no error. `results` is as pcall gives them.
function R.intercept(name, hooks)
	local namespace, key = name:match("^(.-)%.(.*)$")
	local holder = _G
	if namespace then holder = _G[namespace] else key = name end
	local original = type(holder) == "table" and rawget(holder, key)
	if type(original) ~= "function" then return end
	holder[key] = function(...)
		if hooks.before then hooks.before() end
		local results = table.pack(pcall(original, ...))
		if results[1] and hooks.after then hooks.after(results, ...) end
		if results[1] then return table.unpack(results, 2, results.n) end
		local text = without_own_line(results[2])
		error(text or results[2], text and 2 or 0)
	end
end

function R.watch(names)
	for _, name in ipairs(names) do
		local was_called = false
		local function report()
			if was_called or R.reading then return end
			was_called = true
			R.tell("called", name)
		end
		R.intercept(name, { before = report })
	end
end
