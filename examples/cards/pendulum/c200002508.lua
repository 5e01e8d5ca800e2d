--Orbit Aerialist
local s,id,o=GetID()
s.pendulum_level=4
function s.initial_effect(c)
	c:EnableReviveLimit()
	aux.AddXyzProcedure(c,nil,4,2)
	aux.EnablePendulumAttribute(c,false)
end
