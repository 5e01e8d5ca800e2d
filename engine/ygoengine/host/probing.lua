-- What probing.py needs from the debug library.
local debug, on_line, is_wanted = ...
local getinfo, getlocal, concat = debug.getinfo, debug.getlocal, table.concat

if on_line then
  -- A state has one hook, so this one also does the work of the clock's.
  local clock, _, count = debug.gethook()
  local seen = {}
  debug.sethook(function(event, line)
    if event == "count" then return clock() end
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
  end, "l", count or 0)
end

-- The chunk, the first line and the parameters of a function.
return function(callback)
  local info, names = getinfo(callback, "Su"), {}
  for index = 1, info.nparams do names[index] = getlocal(callback, index) end
  return info.source, info.linedefined, concat(names, " ")
end
