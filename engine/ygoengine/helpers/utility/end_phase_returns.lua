--Monsters that leave the field in the End Phase: Spirits and the "Neos" Fusions.

local TEXT_TO_HAND,TEXT_TO_EXTRA_DECK=1104,1193
local NEO_SPACE=42015635

--Another card can make the return optional, so the monster gets both a mandatory and an optional trigger.
local function give_return(monster,trigger_type,spec,condition,target)
	spec.type=EFFECT_TYPE_FIELD|trigger_type
	spec.code=EVENT_PHASE|PHASE_END
	spec.range=LOCATION_MZONE
	spec.count_limit=1
	spec.condition,spec.target=condition,target
	return private.give(monster,spec)
end

local function return_target(category,is_possible,announce_more)
	return function(e,tp,eg,ep,ev,re,r,rp,chk)
		if chk==0 then return is_possible(e:GetHandler()) end
		Duel.SetOperationInfo(0,category,e:GetHandler(),1,0,0)
		if announce_more then announce_more(e,tp,eg,ep,ev,re,r,rp) end
	end
end

local function handler_has(code)
	return function(e) return e:GetHandler():IsHasEffect(code) end
end

local is_free_to_return=aux.NOT(handler_has(EFFECT_SPIRIT_DONOT_RETURN))
local may_stay=handler_has(EFFECT_SPIRIT_MAYNOT_RETURN)
aux.SpiritReturnConditionForced=aux.AND(is_free_to_return,aux.NOT(may_stay))
aux.SpiritReturnConditionOptional=aux.AND(is_free_to_return,may_stay)
aux.SpiritReturnTargetForced=return_target(CATEGORY_TOHAND,aux.TRUE)
aux.SpiritReturnTargetOptional=return_target(CATEGORY_TOHAND,Card.IsAbleToHand)

function aux.SpiritReturnOperation(e)
	if not e:GetHandler():IsRelateToEffect(e) then return end
	Duel.SendtoHand(e:GetHandler(),nil,REASON_EFFECT)
end

local SPIRIT_RESET=RESET_EVENT|RESET_TURN_SET|RESET_TOGRAVE|RESET_REMOVE|RESET_TEMP_REMOVE|RESET_TOHAND
	|RESET_TODECK|RESET_TOFIELD|RESET_OVERLAY|RESET_MSCHANGE|private.THIS_TURN

local function schedule_spirit_return(e)
	local spirit=e:GetHandler()
	local spec={
		category=CATEGORY_TOHAND,
		description=TEXT_TO_HAND,
		reset=SPIRIT_RESET,
		operation=aux.SpiritReturnOperation,
	}
	give_return(spirit,EFFECT_TYPE_TRIGGER_F,spec,aux.SpiritReturnConditionForced,aux.SpiritReturnTargetForced)
	give_return(spirit,EFFECT_TYPE_TRIGGER_O,spec,aux.SpiritReturnConditionOptional,aux.SpiritReturnTargetOptional)
end

function aux.EnableSpiritReturn(spirit,...)
	for _,event in ipairs{...} do
		private.give(spirit,{
			type=private.SELF_WATCHER,
			code=event,
			property=EFFECT_FLAG_CANNOT_DISABLE,
			operation=schedule_spirit_return,
		})
	end
end

function aux.EnableNeosReturn(monster,operation,announce_more)
	local spec={category=CATEGORY_TODECK,description=TEXT_TO_EXTRA_DECK,operation=operation}
	local is_optional=handler_has(NEO_SPACE)
	local mandatory=give_return(monster,EFFECT_TYPE_TRIGGER_F,spec,aux.NOT(is_optional),
		return_target(CATEGORY_TODECK,aux.TRUE,announce_more))
	local optional=give_return(monster,EFFECT_TYPE_TRIGGER_O,spec,is_optional,
		return_target(CATEGORY_TODECK,Card.IsAbleToExtra,announce_more))
	return mandatory,optional
end
