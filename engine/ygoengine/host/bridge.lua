-- The only Lua that touches Python objects. Scripts get handles: empty userdata with the core's metatables.
local describe, remember, has_failed, report, explain, overdue, show, crash_on_freed, is_library = ...

local error, load, pairs, pcall, rawget, select = error, load, pairs, pcall, rawget, select
local setmetatable, tonumber, tostring, type, xpcall = setmetatable, tonumber, tostring, type, xpcall
local getinfo, getupvalue, sethook, set_any_metatable = debug.getinfo, debug.getupvalue, debug.sethook, debug.setmetatable
local concat, pack, unpack = table.concat, table.pack, table.unpack
local format, gmatch, gsub = string.format, string.gmatch, string.gsub
local mathtype, modf, tointeger = math.type, math.modf, math.tointeger
local globals = _G

-- Most duels end before they make 4 MB of garbage. A negative step puts off the first collection until then.
collectgarbage("step", -4096)

local ENGINE = "=[engine]"
local CARD, GROUP, EFFECT, LOST_GROUP = 1, 2, 3, 4
local DEEPEST_FRAME, INSTRUCTIONS_PER_CLOCK_CHECK = 60, 200000
local STOPPED = "the duel has stopped"
local LOST = "This Group no longer exists: a Group lasts until its callback ends, unless Group.KeepAlive keeps it."

-- `handles` has the handle of each object. That of a card or an effect is its own too, since Python may pass either.
local cards, groups, effects, handles = {}, {}, {}, {}
-- Handles that a script kept after the core would have freed their objects, and handles for a freed Group that
-- a label gave back. The first are dangling pointers there; the second are nil or some other object.
local freed, lost = setmetatable({}, { __mode = "k" }), setmetatable({}, { __mode = "k" })
local stopped = false

-- Whole numbers that have been seen, each as its own key. Looking one up is quicker than asking for its type.
local integers, room_for_integers = {}, 4096

Card, Group, Effect, Duel, Debug = {}, {}, {}, {}, {}
Card.__index, Group.__index, Effect.__index = Card, Group, Effect

local function card_class(code)
  local name = "c" .. code
  local class = globals[name]
  if class ~= nil then return class, false end
  class = setmetatable({}, Card)
  class.__index = class
  globals[name] = class
  return class, true
end

local libraries = setmetatable({ [ENGINE] = true }, { __index = function(known, source)
  known[source] = is_library(source)
  return known[source]
end })

-- The innermost frame that is no library's, from `first` outwards.
local function script_frame(first)
  for level = first, DEEPEST_FRAME do
    local frame = getinfo(level, "Sl")
    if not frame or frame.currentline > 0 and not libraries[frame.source] then return frame end
  end
end

-- By handle, the frame in which a script first saw an effect.
local origins = setmetatable({}, { __mode = "k" })

local function adopt(object)
  -- Lua cannot make userdata, but gmatch keeps its state in one.
  local _, handle = getupvalue(gmatch("", ""), 3)
  local kind, code = describe(object)
  if kind == CARD then
    cards[handle] = object
    set_any_metatable(handle, (card_class(code)))
  elseif kind == GROUP then
    groups[handle] = object
    set_any_metatable(handle, Group)
  elseif kind == EFFECT then
    effects[handle], origins[handle] = object, script_frame(3)
    set_any_metatable(handle, Effect)
  elseif kind == LOST_GROUP then
    lost[handle] = true
    return set_any_metatable(handle, Group)
  else
    return nil
  end
  handles[object] = handle
  if kind ~= GROUP then
    handles[handle] = handle
    remember(object, handle)
  end
  return handle
end

local function expose_one(value)
  if not value or integers[value] or type(value) ~= "userdata" then return value end
  return handles[value] or adopt(value)
end

local function expose(...)
  local count = select("#", ...)
  if count == 1 then return handles[...] or expose_one((...)) end
  if count == 2 then
    local first, second = ...
    return handles[first] or expose_one(first), handles[second] or expose_one(second)
  end
  local values = { ... }
  for i = 1, count do
    local value = values[i]
    if value and not integers[value] then values[i] = handles[value] or expose_one(value) end
  end
  return unpack(values, 1, count)
end

-- The innermost frame that is a script's, counted from the caller.
local function script_level()
  local level = 2
  while true do
    local frame = getinfo(level, "S")
    if not frame or frame.source ~= ENGINE then return level - 1 end
    level = level + 1
  end
end

local function stop()
  stopped = true
  error(STOPPED, 0)
end

local function unless_freed(value, name)
  if freed[value] then
    crash_on_freed(name)
    stop()
  end
end

local function refuse(message, position, value, name)
  unless_freed(value, name)
  error(lost[value] and LOST or gsub(message, "%%d", position or 0), script_level())
end

local function raise(name, exception)
  local message = explain(name, exception)
  if message then refuse(message) end
  stop()
end

local function plain(name, ok, ...)
  if ok then return ... end
  raise(name, ...)
end

local function exposed(name, ok, ...)
  if not ok then raise(name, ...) end
  local first, second = ...
  if second == nil and select("#", ...) == 1 then return handles[first] or expose_one(first) end
  return expose(...)
end

local function integer(value)
  local number = tonumber(value == nil and 0 or value)
  number = number and tointeger(number) or 0
  if room_for_integers > 0 and not integers[number] then
    integers[number], room_for_integers = number, room_for_integers - 1
  end
  return number
end

local function rounded(value, count_true)
  if value == true then return count_true and 1 or 0 end
  local number = value and tonumber(value)
  return number and tointeger((modf(number))) or 0
end

local function int32(value)
  return ((mathtype(value) == "integer" and value or rounded(value, true)) + 0x80000000 & 0xffffffff) - 0x80000000
end

local function unwrap(value, name)
  if not value or integers[value] then return value end
  return cards[value] or effects[value] or groups[value] or type(value) ~= "userdata" and value
    or refuse(LOST, nil, value, name)
end

local function each(convert, position, ...)
  local count = select("#", ...)
  if count == 0 then return end
  if count == 1 then return convert((...), position) end
  local values = pack(...)
  for i = 1, count do values[i] = convert(values[i], position + i - 1) end
  return unpack(values, 1, count)
end

-- An error may be any value. The core shows only strings and numbers.
local function printable(value)
  return (type(value) == "string" or type(value) == "number") and value .. "" or nil
end

local function log_error(problem)
  if stopped then return end
  local lines = { "stack traceback:" }
  for level = 2, DEEPEST_FRAME do
    local frame = getinfo(level, "Sln")
    if not frame then break end
    if frame.source ~= ENGINE and frame.currentline > 0 then
      local name = frame.name and format("function '%s'", frame.name)
        or frame.what == "main" and "main chunk"
        or format("the function that starts on line %d", frame.linedefined)
      lines[#lines + 1] = format("\t%s:%d: in %s", frame.short_src, frame.currentline, name)
    end
  end
  report(printable(problem) or "(null)", concat(lines, "\n"))
end

local function all_numbers(ok, ...)
  if ok then return each(int32, 1, ...) end
end

local function last_number(ok, ...)
  local count = select("#", ...)
  if not ok or count == 0 then return 0 end
  local last = select(count, ...)
  return last == true and 1 or integer(last)
end

local bridge = {}

function bridge.test(callback, ...)
  local ok, result = xpcall(callback, log_error, expose(...))
  return ok and not not result
end

-- The first `count` values are cards, and the rest follow each as its arguments. Gives the indexes of those that pass.
function bridge.search(callback, most, count, ...)
  local values, found, matches = { ... }, {}, 0
  local last = select("#", ...)
  for i = count + 1, last do values[i] = handles[values[i]] or expose_one(values[i]) end
  for i = 1, count do
    local card = handles[values[i]] or adopt(values[i])
    local ok, result
    if last == count then
      ok, result = xpcall(callback, log_error, card)
    else
      ok, result = xpcall(callback, log_error, card, unpack(values, count + 1, last))
    end
    if ok and result then
      matches = matches + 1
      found[matches] = i
      if matches == most then break end
    elseif not ok and has_failed() then
      break
    end
  end
  return unpack(found)
end

function bridge.number(callback, ...)
  local ok, result = xpcall(callback, log_error, expose(...))
  return ok and int32(result) or 0
end

function bridge.measure(callback, ...)
  local ok, result = xpcall(callback, log_error, expose(...))
  return ok and result ~= true and int32(result) or 0
end

function bridge.numbers(callback, ...)
  return all_numbers(xpcall(callback, log_error, expose(...)))
end

function bridge.perform(callback, ...)
  return last_number(xpcall(callback, log_error, expose(...)))
end

function bridge.text(value)
  local _, text = pcall(tostring, expose(value))
  return printable(text)
end

function bridge.run(bytecode, source, name)
  local chunk, problem = load(bytecode or source, name, bytecode and "b" or "t")
  if chunk then return (xpcall(chunk, log_error)) end
  report(problem)
  return false
end

function bridge.is_new_class(code)
  return (select(2, card_class(code)))
end

function bridge.set_loading(code)
  globals.self_table, globals.self_code = code and (card_class(code)), code
end

function bridge.initial_effect(code)
  local class = card_class(code)
  local callback = type(class) == "table" and rawget(class, "initial_effect")
  return type(callback) == "function" and callback or nil
end

local function free(object)
  local handle = handles[object]
  if handle then
    handles[object], handles[handle], cards[handle], groups[handle], effects[handle] = nil, nil, nil, nil, nil
    freed[handle] = true
  end
end

function bridge.free(...)
  for _, object in pairs({ ... }) do free(object) end
end

function bridge.free_all()
  for object in pairs(handles) do free(object) end
end

-- The `file:line` of the innermost frame that is no library's.
function bridge.place()
  local frame = script_frame(2)
  return frame and format("%s:%d", frame.short_src, frame.currentline) or ""
end

function bridge.origin(made)
  local is_function = type(made) == "function"
  local frame = is_function and getinfo(made, "S") or origins[handles[made]]
  if not frame or frame.what == "C" or libraries[frame.source] then return "" end
  return format("%s:%d", frame.short_src, is_function and frame.linedefined or frame.currentline)
end

function bridge.resume()
  stopped = false
end

function bridge.install(bytecode, find_body)
  -- A duel calls few of them, and handing one to Lua is slow.
  local bodies = setmetatable({}, { __index = function(known, name)
    known[name] = find_body(name)
    return known[name]
  end })
  load(bytecode, nil, "b")(
    bodies, cards, groups, effects, integers, plain, exposed, refuse, unless_freed, integer, rounded, unwrap,
    each, pcall, select, type, mathtype
  )
end

local debug = debug
function bridge.debug_with(bytecode, ...)
  return load(bytecode, nil, "b")(debug, ...)
end

function bridge.watch_the_clock()
  sethook(function()
    local level = 2
    local frame = getinfo(level, "Sl")
    while frame and (frame.source == ENGINE or frame.currentline <= 0) do
      level = level + 1
      frame = getinfo(level, "Sl")
    end
    if frame and overdue(frame.short_src, frame.currentline) then stop() end
  end, "", INSTRUCTIONS_PER_CLOCK_CHECK)
end

-- What is left is what the core gives a script.
for _, name in pairs({
  "collectgarbage", "coroutine", "debug", "dofile", "io", "loadfile", "os", "package", "python", "require",
}) do
  globals[name] = nil
end

local function unless_stopped(...)
  if stopped then error(STOPPED, 0) end
  return ...
end

function globals.pcall(...) return unless_stopped(pcall(...)) end

function globals.xpcall(callback, handler, ...)
  return unless_stopped(xpcall(callback, function(problem)
    if not stopped then return handler(problem) end
  end, ...))
end

function globals.load(chunk, name, _, ...) return load(chunk, name, "t", ...) end

function globals.print(...) show(concat({ each(tostring, 1, ...) }, "\t")) end

local names_and_functions = {}
for name, entry in pairs(bridge) do
  names_and_functions[#names_and_functions + 1] = name
  names_and_functions[#names_and_functions + 1] = entry
end
return unpack(names_and_functions)
