--Old Wickmaker
local s,id,o=GetID()
function s.initial_effect(c)
end
