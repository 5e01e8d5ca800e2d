--Rules that all the cards of one official archetype share. Ursarctic and Drytron are in series_tributes.lua.

local give=private.give

local function summoned_by_archetype(summon_value,archetype)
	return function(e)
		local monster=e:GetHandler()
		if monster:IsSummonType(summon_value) then return true end
		local by_monster=monster:GetSpecialSummonInfo(SUMMON_INFO_TYPE)&TYPE_MONSTER~=0
		return by_monster and monster:IsSpecialSummonSetCard(archetype)
	end
end
local GLADIATOR_BEAST,EVOLTILE=0x1019,0x304e
aux.gbspcon=summoned_by_archetype(SUMMON_VALUE_GLADIATOR,GLADIATOR_BEAST)
aux.evospcon=summoned_by_archetype(SUMMON_VALUE_EVOLTILE,EVOLTILE)

for _,name in ipairs{"DrytronSpSummonType","TriamidSpSummonType","PhantasmsSpSummonType"} do
	aux[name]=private.bind(Card.IsType,TYPE_SPSUMMON)
end
local SOUL_DRAIN_DRAGON=55735315
aux.DragonXyzSpSummonType=aux.FilterEqualFunction(Card.GetOriginalCode,SOUL_DRAIN_DRAGON)

function aux.MimighoulFlipCondition()
	return Duel.IsMainPhase()
end

--Arcana Force

local LIGHT_BARRIER=73206827
local TEXT_TOSS_COIN=1623
local HEADS,TAILS=1,0
local TEXT_CALL={[HEADS]=60,[TAILS]=61}
local TEXT_RESULT={[HEADS]=62,[TAILS]=63}

function aux.ArcanaCoinTarget(_,tp,_,_,_,_,_,_,chk)
	if chk==0 then return true end
	Duel.SetOperationInfo(0,CATEGORY_COIN,nil,0,tp,1)
end

local function choose_side(player)
	return Duel.SelectOption(player,TEXT_CALL[HEADS],TEXT_CALL[TAILS])==0 and HEADS or TAILS
end

local function decide_arcana_side(e,tp)
	local may_choose=Duel.IsPlayerAffectedByEffect(tp,LIGHT_BARRIER)
	local side=may_choose and choose_side(tp) or Duel.TossCoin(tp,1)
	local monster=e:GetHandler()
	if monster:IsRelateToEffect(e) and monster:IsFaceup() then
		if not may_choose then monster:RegisterFlagEffect(FLAG_ID_REVERSAL_OF_FATE,private.WHILE_FACEUP,0,1) end
		monster:RegisterFlagEffect(FLAG_ID_ARCANA_COIN,private.WHILE_FACEUP,EFFECT_FLAG_CLIENT_HINT,1,side,TEXT_RESULT[side])
	end
end

function aux.EnableArcanaCoin(monster,...)
	for _,event in ipairs{...} do
		give(monster,{
			type=EFFECT_TYPE_SINGLE|EFFECT_TYPE_TRIGGER_F,
			code=event,
			category=CATEGORY_COIN,
			description=TEXT_TOSS_COIN,
			target=aux.ArcanaCoinTarget,
			operation=decide_arcana_side,
		})
	end
end

function aux.ArcanaCondition(e)
	return e:GetHandler():GetFlagEffect(FLAG_ID_ARCANA_COIN)~=0
end

--B.E.S.

local BES_COUNTER,TEXT_REMOVE_COUNTER=0x1f,10

local function has_counter_to_spend(monster,player)
	return monster:IsCanRemoveCounter(player,BES_COUNTER,1,REASON_EFFECT)
end

function aux.EnableBESRemove(card)
	give(card,{
		type=EFFECT_TYPE_SINGLE|EFFECT_TYPE_TRIGGER_F,
		code=EVENT_DAMAGE_STEP_END,
		category=CATEGORY_DESTROY,
		description=TEXT_REMOVE_COUNTER,
		range=LOCATION_MZONE,
		condition=aux.bdcon,
		target=function(e,tp,_,_,_,_,_,_,chk)
			if chk==0 or has_counter_to_spend(e:GetHandler(),tp) then return true end
			Duel.SetOperationInfo(0,CATEGORY_DESTROY,e:GetHandler(),1,0,0)
		end,
		operation=function(e,tp)
			local monster=e:GetHandler()
			if not monster:IsRelateToEffect(e) then return end
			if has_counter_to_spend(monster,tp) then
				monster:RemoveCounter(tp,BES_COUNTER,1,REASON_EFFECT)
			else
				Duel.Destroy(monster,REASON_EFFECT)
			end
		end,
	})
end

--Labrynth

local LABRYNTH_LABYRINTH,WELCOME_LABRYNTH=33407125,0x117e

local function is_set_welcome_trap(e)
	local trap=e:GetHandler()
	return e:IsHasType(EFFECT_TYPE_ACTIVATE) and trap:GetType()==TYPE_TRAP and trap:IsSetCard(WELCOME_LABRYNTH)
		and not trap:IsStatus(STATUS_ACT_FROM_HAND)
end

function aux.LabrynthDestroyOp(e,tp,already_done)
	local permission=is_set_welcome_trap(e) and Duel.IsPlayerAffectedByEffect(tp,LABRYNTH_LABYRINTH)
	if not permission then return end
	local spent_trap=e:GetHandler():IsStatus(STATUS_LEAVE_CONFIRMED) and e:GetHandler() or nil
	if Duel.GetMatchingGroupCount(nil,tp,LOCATION_ONFIELD,LOCATION_ONFIELD,spent_trap)==0 then return end
	if not Duel.SelectYesNo(tp,aux.Stringid(LABRYNTH_LABYRINTH,0)) then return end
	if already_done>0 then Duel.BreakEffect() end
	Duel.Hint(HINT_CARD,0,LABRYNTH_LABYRINTH)
	Duel.Hint(HINT_SELECTMSG,tp,HINTMSG_DESTROY)
	local doomed=Duel.SelectMatchingCard(tp,nil,tp,LOCATION_ONFIELD,LOCATION_ONFIELD,1,1,spent_trap)
	Duel.HintSelection(doomed)
	Duel.Destroy(doomed,REASON_EFFECT)
	permission:UseCountLimit(tp)
end

--Mulcharmy

local MULCHARMY,MULCHARMY_USES=0x1b2,84192580
local is_counting_mulcharmy=false

function aux.EnableMulcharmyGlobalCheck()
	if is_counting_mulcharmy then return end
	is_counting_mulcharmy=true
	private.watch(0,nil,{code=EVENT_CHAINING,operation=function(_,_,_,player,_,activated)
		if not (activated:IsActiveType(TYPE_MONSTER) and activated:GetHandler():IsSetCard(MULCHARMY)) then return end
		Duel.RegisterFlagEffect(player,MULCHARMY_USES,private.THIS_TURN,0,1)
	end})
end

--Cards that turn an archetype's Ignition Effects into Quick Effects, by passcode.

local function is_link_or_in_grave(card)
	if card:IsLocation(LOCATION_GRAVE) then return card:IsType(TYPE_MONSTER) end
	return card:IsLocation(LOCATION_MZONE) and card:IsAllTypes(TYPE_MONSTER|TYPE_LINK)
end

local QUICKENERS={
	[37279096]={archetype=0x1e6,accepts=aux.TRUE},
	[90351981]={archetype=0x11b,accepts=is_link_or_in_grave},
	[95937545]={archetype=0x3,accepts=aux.TRUE},
}

function aux.IsCanBeQuickEffect(card,player,passcode)
	local quickener=QUICKENERS[passcode]
	if not (quickener and Duel.IsPlayerAffectedByEffect(player,passcode)) then return false end
	return card:IsOriginalSetCard(quickener.archetype) and quickener.accepts(card)
end
