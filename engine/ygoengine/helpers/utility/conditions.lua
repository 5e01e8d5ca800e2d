--Ready-made condition callbacks.

local function still_in_battle(e)
	return e:GetHandler():IsRelateToBattle()
end

local function fought_opponent(e)
	return e:GetHandler():IsStatus(STATUS_OPPO_BATTLE)
end

local function victim_is_in_grave(e)
	local victim=e:GetHandler():GetBattleTarget()
	return victim:IsLocation(LOCATION_GRAVE) and victim:IsType(TYPE_MONSTER)
end

local function lost_battle(e)
	return e:GetHandler():IsStatus(STATUS_BATTLE_DESTROYED)
end

aux.bdcon=still_in_battle
aux.bdocon=aux.AND(still_in_battle,fought_opponent)
aux.bdgcon=aux.AND(still_in_battle,victim_is_in_grave)
aux.bdogcon=aux.AND(still_in_battle,fought_opponent,victim_is_in_grave)
aux.dsercon=aux.OR(still_in_battle,lost_battle)

function aux.dogcon(e,tp,_,_,_,_,_,destroyer)
	local card=e:GetHandler()
	return destroyer==1-tp and card:IsReason(REASON_DESTROY) and card:IsPreviousControler(tp)
end

aux.dogfcon=aux.AND(aux.dogcon,function(e)
	return e:GetHandler():IsPreviousLocation(LOCATION_ONFIELD)
end)

function aux.exccon(e)
	local card=e:GetHandler()
	--A banished card that is returned to the GY has not been "sent" there.
	return card:IsReason(REASON_RETURN) or card:GetTurnID()~=Duel.GetTurnCount()
end

function aux.bpcon()
	local phase=Duel.GetCurrentPhase()
	return PHASE_BATTLE_START<=phase and phase<=PHASE_BATTLE or Duel.IsAbleToEnterBP()
end

function aux.dscon()
	return not (Duel.GetCurrentPhase()==PHASE_DAMAGE and Duel.IsDamageCalculated())
end

function aux.NegateSummonCondition()
	return Duel.GetReadyChain()==0
end

function aux.tkfcon(e,player)
	local field=Duel.GetFieldGroup(player or e and e:GetHandlerPlayer(),LOCATION_ONFIELD,0)
	return field:IsExists(Card.IsType,1,nil,TYPE_TOKEN)
end

function aux.damcon1(_,tp,_,_,link)
	local function is_under(code)
		return Duel.IsPlayerAffectedByEffect(tp,code)~=nil
	end
	local function announces(category)
		local announced,_,_,player=Duel.GetOperationInfo(link,category)
		return announced and (player==PLAYER_ALL or player==tp)
	end
	if is_under(EFFECT_NO_EFFECT_DAMAGE) then return false end
	--The two reversals cancel out.
	local damage_heals,healing_hurts=is_under(EFFECT_REVERSE_DAMAGE),is_under(EFFECT_REVERSE_RECOVER)
	return announces(CATEGORY_DAMAGE) and (healing_hurts or not damage_heals)
		or announces(CATEGORY_RECOVER) and healing_hurts and not damage_heals
end

local function has_left(activated)
	return not activated:GetHandler():IsRelateToEffect(activated)
end

function aux.nbcon(player,activated)
	if not Duel.IsPlayerCanRemove(player) then return false end
	return has_left(activated) or activated:GetHandler():IsAbleToRemove()
end

function aux.ndcon(_,activated)
	--A Spell or Trap Card cannot go to the Deck while it is on the chain, but it can once it is negated.
	if activated:IsHasType(EFFECT_TYPE_ACTIVATE) then return true end
	return has_left(activated) or activated:GetHandler():IsAbleToDeck()
end

function aux.nbtg(e,tp,activating_cards,_,_,activated,_,_,chk)
	if chk==0 then return aux.nbcon(tp,activated) end
	local from_grave=activated:GetActivateLocation()==LOCATION_GRAVE and CATEGORY_GRAVE_ACTION or 0
	e:SetCategory((e:GetCategory()&~CATEGORY_GRAVE_ACTION)|from_grave)
	Duel.SetOperationInfo(0,CATEGORY_NEGATE,activating_cards,1,0,0)
	if has_left(activated) then return end
	Duel.SetOperationInfo(0,CATEGORY_REMOVE,activating_cards,1,0,0)
end
