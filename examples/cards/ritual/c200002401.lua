--Ember Hierophant
local s,id,o=GetID()
function s.initial_effect(c)
	c:EnableReviveLimit()
end
