--Clerk of Hours
--An optional trigger that leaves two effects for the End Phase, whose order the player chooses.
local s,id=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_O)
	e1:SetCode(EVENT_SUMMON_SUCCESS)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
end
function s.operation(e,tp)
	for _,change in ipairs({function(lp) return lp+100 end,function(lp) return lp*9//10 end}) do
		local e1=Effect.CreateEffect(e:GetHandler())
		e1:SetType(EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS)
		e1:SetCode(EVENT_PHASE+PHASE_END)
		e1:SetCountLimit(1)
		e1:SetReset(RESET_PHASE+PHASE_END)
		e1:SetOperation(function() Duel.SetLP(tp,change(Duel.GetLP(tp))) end)
		Duel.RegisterEffect(e1,tp)
	end
end
