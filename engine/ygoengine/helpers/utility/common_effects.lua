--Whole effects, costs and operations that many unrelated cards share.

local give=private.give

function aux.bfgcost(e,_,_,_,_,_,_,_,chk)
	local card=e:GetHandler()
	if chk==0 then return card:IsAbleToRemoveAsCost() end
	Duel.Remove(card,POS_FACEUP,REASON_COST)
end

function aux.EPDestroyOperation(e)
	local doomed=e:GetLabelObject()
	if doomed and aux.GetValueType(doomed)~="Effect" then Duel.Destroy(doomed,REASON_EFFECT) end
end

function aux.EnableChangeCode(card,passcode,location,condition)
	aux.AddCodeList(card,passcode)
	local is_monster=card:GetOriginalType()&TYPE_MONSTER~=0
	return give(card,{
		type=EFFECT_TYPE_SINGLE,
		code=EFFECT_CHANGE_CODE,
		property=EFFECT_FLAG_SINGLE_RANGE,
		range=location or is_monster and LOCATION_MZONE or LOCATION_SZONE,
		condition=condition or aux.TRUE,
		value=passcode,
	})
end

function aux.BecomeOriginalCode(card,model,reset)
	return give(card,{
		type=EFFECT_TYPE_SINGLE,
		code=EFFECT_CHANGE_CODE,
		property=EFFECT_FLAG_CANNOT_DISABLE,
		reset=reset or private.WHILE_FACEUP|private.THIS_TURN,
		value=model:GetOriginalCodeRule(),
	})
end

local function handler_is_faceup(e)
	return e:GetHandler():IsFaceup()
end

function aux.AddBanishRedirect(card,condition)
	give(card,{
		type=EFFECT_TYPE_SINGLE,
		code=EFFECT_LEAVE_FIELD_REDIRECT,
		property=EFFECT_FLAG_CANNOT_DISABLE|EFFECT_FLAG_CAN_FORBIDDEN,
		condition=type(condition)=="function" and condition or handler_is_faceup,
		value=LOCATION_REMOVED,
	})
end

function aux.IsPlayerCanNormalDraw(player)
	if Duel.GetFlagEffect(player,FLAG_ID_NO_NORMAL_DRAW)>0 then return false end
	return math.min(Duel.GetDrawCount(player),Duel.GetFieldGroupCount(player,LOCATION_DECK,0))>=1
end

function aux.GiveUpNormalDraw(e,player,property)
	local this_draw_phase=RESET_PHASE|PHASE_DRAW
	private.give_player(player,e:GetHandler(),{
		code=EFFECT_DRAW_COUNT,
		property=property,
		reset=this_draw_phase,
		value=0,
	})
	Duel.RegisterFlagEffect(player,FLAG_ID_NO_NORMAL_DRAW,this_draw_phase,property or 0,1)
end
