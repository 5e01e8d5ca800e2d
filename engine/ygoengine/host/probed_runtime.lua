-- What probed_runtime.py needs from the debug library.
local debug, on_line, is_wanted = ...
local getinfo, getlocal, concat = debug.getinfo, debug.getlocal, table.concat
local LINES_PER_CLOCK_CHECK = 5000

if on_line then
  -- A state has one hook, so this one also calls the clock's. Every turn of a loop is a line event.
  local clock, seen, events = debug.gethook(), {}, 0
  debug.sethook(function(_, line)
    events = events + 1
    if clock and events % LINES_PER_CLOCK_CHECK == 0 then clock() end
    local source = getinfo(2, "S").source
    local lines = seen[source]
    if lines == nil then
      lines = is_wanted(source) and {}
      seen[source] = lines
    end
    if lines and not lines[line] then
      lines[line] = true
      on_line(source, line)
    end
  end, "l")
end

-- The chunk, the first line and the parameters of a function.
return function(callback)
  local info, names = getinfo(callback, "Su"), {}
  for index = 1, info.nparams do names[index] = getlocal(callback, index) end
  return info.source, info.linedefined, concat(names, " ")
end
