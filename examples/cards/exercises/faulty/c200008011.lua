--Unfinished Packleader
local s,id,o=GetID()
function s.initial_effect(c)
	--Two lines go here, and a filter goes below
end
