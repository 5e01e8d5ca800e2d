--Script identity, loops and menus.

local FIRST_NINE_DIGIT_PASSCODE=100000000
local STRINGS_PER_CARD=16

function GetID()
	if self_code<FIRST_NINE_DIGIT_PASSCODE then return self_table,self_code,1 end
	--Unofficial passcodes are handed out in runs, so the next one up is likely to be taken.
	return self_table,self_code,100
end

function aux.Stringid(passcode,index)
	return STRINGS_PER_CARD*passcode+index
end

function aux.GetValueType(value)
	if type(value)~="userdata" then return type(value) end
	--Each card has its script's table as its metatable, so a Card is whatever is left.
	local class=getmetatable(value)
	return class==Effect and "Effect" or class==Group and "Group" or "Card"
end

function aux.Next(group)
	local step="GetFirst"
	return function()
		local card=group[step](group)
		step="GetNext"
		return card
	end
end

function aux.TurnPlayers()
	local given=0
	return function()
		given=given+1
		if given==1 then return Duel.GetTurnPlayer() end
		if given==2 then return 1-Duel.GetTurnPlayer() end
	end
end

function aux.SelectFromOptions(player,...)
	local texts,results={},{}
	for position=1,select("#",...) do
		local available,text,result=table.unpack((select(position,...)),1,3)
		if available then
			--Duel.SelectOption counts from 0.
			results[#texts]=result or position
			texts[#texts+1]=text
		end
	end
	return texts[1] and results[Duel.SelectOption(player,table.unpack(texts))]
end

--Scripts unpack the start of this into Duel.AnnounceNumber.
aux.idx_table={1,2,3,4,5,6,7,8,n=8}

function aux.BeginPuzzle()
	private.watch(0,nil,{
		code=EVENT_TURN_END,
		count_limit=1,
		operation=function() Duel.SetLP(0,0) end,
	})
	for _,skip in ipairs{EFFECT_SKIP_DP,EFFECT_SKIP_SP} do
		private.give_player(0,nil,{code=skip})
	end
end
