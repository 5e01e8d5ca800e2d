--Remembering what happened, for effects that need to know later.

function aux.chainreg(e)
	local card=e:GetHandler()
	if card:GetFlagEffect(FLAG_ID_CHAINING)>0 then return end
	card:RegisterFlagEffect(FLAG_ID_CHAINING,(private.WHILE_FACEUP&~RESET_TURN_SET)|RESET_CHAIN,0,1)
end

function aux.sumreg(e,_,summoned)
	local passcode=e:GetLabel()
	for monster in aux.Next(summoned:Filter(aux.FilterEqualFunction(Card.GetOriginalCode,passcode),nil)) do
		monster:RegisterFlagEffect(passcode,private.WHILE_FACEUP|private.THIS_TURN,0,1)
	end
end

function aux.CreateMaterialReasonCardRelation(material,trigger)
	private.give(material,{
		type=private.SELF_WATCHER,
		code=EVENT_BE_MATERIAL,
		property=EFFECT_FLAG_CANNOT_DISABLE,
		label_object=trigger,
		operation=function(e) e:GetHandler():GetReasonCard():CreateEffectRelation(e:GetLabelObject()) end,
	})
end

function aux.EnableExtraDeckSummonCountLimit()
	if aux.ExtraDeckSummonCountLimit then return end
	local function refill()
		for player=0,1 do aux.ExtraDeckSummonCountLimit[player]=1 end
	end
	aux.ExtraDeckSummonCountLimit={}
	refill()
	private.watch(0,nil,{code=EVENT_PHASE_START|PHASE_DRAW,operation=refill})
end

--The events after which a card counts as having been in the GY all along, or nil if it does at once.
local function events_that_end_arrival(cause,reason)
	if reason&REASON_EFFECT~=0 then return {EVENT_CHAIN_END,EVENT_BREAK_EFFECT} end
	if reason&REASON_MATERIAL~=0 or reason&REASON_COST~=0 and not cause:IsActivated() then
		return {cause:GetCode()==EFFECT_SPSUMMON_PROC and EVENT_SPSUMMON or EVENT_SUMMON}
	end
	return nil
end

--This works as a condition, and never passes, so that it runs before any trigger's condition is checked.
local function remember_cause(memory,tp,_,_,_,cause,reason)
	local events=cause and not memory:GetLabelObject() and events_that_end_arrival(cause,reason)
	if not events then return false end
	memory:SetLabelObject(cause)
	local watchers={}
	local function forget(watcher)
		watcher:GetLabelObject():SetLabelObject(nil)
		while watchers[1] do table.remove(watchers):Reset() end
	end
	for position,event in ipairs(events) do
		watchers[position]=private.watch(tp,memory:GetHandler(),{
			code=event,
			property=EFFECT_FLAG_CANNOT_DISABLE,
			label_object=memory,
			operation=forget,
		})
	end
	return false
end

function aux.AddThisCardInGraveAlreadyCheck(card)
	return private.give(card,{type=private.SELF_WATCHER,code=EVENT_TO_GRAVE,condition=remember_cause})
end
