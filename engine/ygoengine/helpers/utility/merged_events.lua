--Events that are held back while a chain resolves, and then raised once with all of their cards.

local Batch={}
Batch.__index=Batch

local function new_batch(event,cards)
	cards=cards or Group.CreateGroup()
	cards:KeepAlive()
	return setmetatable({event=event,cards=cards},Batch)
end

--Takes the arguments of the operation that calls it.
function Batch:raise(_,_,_,ep,ev,re,r,rp)
	Duel.RaiseEvent(self.cards:Clone(),self.event,re,r,rp,ep,ev)
	self.cards:Clear()
end

function Batch:flush(...)
	if #self.cards>0 then self:raise(...) end
end

local function is_outside_chain()
	return Duel.GetCurrentChain()==0 and not Duel.CheckEvent(EVENT_CHAIN_END)
end

--Script table to the set of events that are already merged for it.
local merged_for_script={}

function aux.RegisterMergedDelayedEvent(card,passcode,event,cards)
	local script=getmetatable(card)
	merged_for_script[script]=merged_for_script[script] or {}
	if merged_for_script[script][event] then return end
	merged_for_script[script][event]=true
	local batch=new_batch(EVENT_CUSTOM+passcode,cards)
	private.watch(0,card,{code=event,operation=function(e,tp,eg,...)
		batch.cards:Merge(eg)
		if is_outside_chain() then batch:raise(e,tp,eg,...) end
	end})
	private.watch(0,card,{code=EVENT_CHAIN_END,operation=function(...) batch:flush(...) end})
end

local EVERYWHERE=0xff
local single_card_batches={}

local function is_revealed(card)
	return card:IsFaceup() or card:IsPublic()
end

local function has_just_moved(card)
	local happened,moved=Duel.CheckEvent(EVENT_MOVE,true)
	return happened and moved:IsContains(card)
end

local function flush_every_card(...)
	for _,batch in ipairs(single_card_batches) do batch:flush(...) end
end

function aux.RegisterMergedDelayedEvent_ToSingleCard(card,_,events)
	--Counting down from the top keeps clear of the EVENT_CUSTOM+passcode that scripts pick themselves.
	local batch=new_batch(EVENT_CUSTOM+MAX_ID-#single_card_batches)
	table.insert(single_card_batches,batch)
	local function listen(effect_type,event,range,operation)
		private.give(card,{
			type=effect_type,
			code=event,
			property=EFFECT_FLAG_CANNOT_DISABLE|EFFECT_FLAG_SET_AVAILABLE,
			range=range,
			operation=operation,
		})
	end
	--A card only witnesses what happens after it arrives, so its own moves empty the batch.
	for _,event in ipairs(type(events)=="table" and events or {events}) do
		listen(private.FIELD_WATCHER,event,EVERYWHERE,function(e,tp,eg,...)
			if eg:IsContains(e:GetOwner()) then batch.cards:Clear() else batch.cards:Merge(eg) end
			if is_outside_chain() then batch:flush(e,tp,eg,...) end
		end)
	end
	listen(private.FIELD_WATCHER,EVENT_CHAIN_END,EVERYWHERE,function(e,...)
		if has_just_moved(e:GetOwner()) and is_revealed(e:GetOwner()) then batch.cards:Clear() end
		batch:flush(e,...)
	end)
	listen(private.SELF_WATCHER,EVENT_MOVE,nil,function(e)
		if is_revealed(e:GetOwner()) then batch.cards:Clear() end
	end)
	--A face-down card's own listener may be asleep when the chain ends.
	if #single_card_batches==1 then private.watch(0,card,{code=EVENT_CHAIN_END,operation=flush_every_card}) end
	return batch.event
end
