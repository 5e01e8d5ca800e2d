-- KoishiPro's ways to load a script. loading.py answers their requests.
local say, add_card = Debug.Message, Debug.AddCard
local error, load, select, tostring, type = error, load, select, tostring, type

local LONGEST_PATH, DEEPEST = 200, 24
local OUTSIDE = ": ygodoc loads files from the script folders alone"
local answered_name, answered_outcome

function _YGODOC_LOADED(name, outcome)
  answered_name, answered_outcome = name, outcome
end

local function ask(request, argument)
  answered_name, answered_outcome = nil, nil
  if #argument <= LONGEST_PATH then say("\3ygodoc " .. request .. " " .. argument) end
  return answered_name, answered_outcome
end

local function is_text(value)
  return type(value) == "string" or type(value) == "number"
end

local depth = 0
function Duel.LoadScript(...)
  if select("#", ...) == 0 then error("1 Parameters are needed.", 2) end
  if not is_text((...)) then error('Parameter 1 should be "String".', 2) end
  local path = tostring((...))
  if depth == DEEPEST then error(path .. " is loaded without end: scripts load each other in a circle", 2) end
  depth = depth + 1
  local name, has_run = ask("LoadScript", path)
  depth = depth - 1
  if not name then error("cannot open " .. path .. OUTSIDE, 2) end
  return has_run
end

-- The file's function, or else nil, why not, and whether there is no such file.
local function compiled(loader, path, ...)
  if not is_text(path) then error("bad argument #1 to '" .. loader .. "' (string expected)", 3) end
  local name, source = ask(loader, tostring(path))
  if not source then return nil, "cannot open " .. path .. (name and "" or OUTSIDE), true end
  return load(source, "./script/" .. name, "t", ...)
end

function loadfile(path, _, ...)
  local chunk, problem = compiled("loadfile", path, ...)
  if chunk then return chunk end
  return nil, problem
end

function dofile(path)
  local chunk, problem = compiled("dofile", path)
  if not chunk then error(problem, 0) end
  return chunk()
end

-- Stands for one of Lua's libraries. A script may hold it, but a call stops the duel and names the function.
local function lacked(library)
  return setmetatable({}, { __index = function(_, name)
    return function() ask("lacks", library .. "." .. tostring(name)) end
  end })
end

coroutine = coroutine or lacked("coroutine")

local modules = {
  _G = _G, coroutine = coroutine, math = math, string = string, table = table, utf8 = utf8,
  debug = lacked("debug"), io = lacked("io"), os = lacked("os"), package = lacked("package"),
}
function require(module)
  if modules[module] then return modules[module] end
  local chunk, problem, is_missing = compiled("require", module)
  if is_missing then error("module '" .. module .. "' not found in the script folders", 2) end
  if not chunk then error(problem, 0) end
  local result = chunk(module)
  modules[module] = result == nil or result
  return modules[module]
end

-- Only KoishiPro's own core has this constant already, and it calls PreloadUds by itself.
if CARDDATA_CODE then
  ask("preloads-itself", "")
else
  local is_first = true
  function Debug.AddCard(...)
    if is_first then
      is_first = false
      ask("preload", "")
    end
    return add_card(...)
  end
end
