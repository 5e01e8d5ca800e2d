--Archetypes whose monsters Special Summon themselves by Tributing another: Ursarctic and Drytron.

--Some cards can be banished from the GY in place of the Tribute. This is the effect that allows it.
local function substitution(card,player,codes)
	for _,code in ipairs(codes) do
		local permission=card:IsHasEffect(code,player)
		if permission then return permission end
	end
	return nil
end

--`rules` says what an archetype may Tribute, and `rules.substitutes` lists the codes of such effects.
local function ways_to_pay(e,player,rules)
	local tributes=Duel.GetReleaseGroup(player,true):Filter(rules.is_tribute,e:GetHandler(),player)
	return tributes+Duel.GetMatchingGroup(function(card)
		return substitution(card,player,rules.substitutes) and rules.is_banishable(card)
	end,player,LOCATION_GRAVE,0,nil)
end

local function pay(player,candidates,rules)
	Duel.Hint(HINT_SELECTMSG,player,HINTMSG_RELEASE)
	local chosen=candidates:Select(player,1,1,nil)
	local permission=substitution(chosen:GetFirst(),player,rules.substitutes)
	if permission then
		permission:UseCountLimit(player)
		Duel.Remove(chosen,POS_FACEUP,REASON_EFFECT|REASON_REPLACE)
	else
		aux.UseExtraReleaseCount(chosen,player)
		Duel.Release(chosen,REASON_COST)
	end
end

local function announce_summon(e)
	Duel.SetOperationInfo(0,CATEGORY_SPECIAL_SUMMON,e:GetHandler(),1,0,0)
end

local URSARCTIC={
	substitutes={16471775,89264428},
	is_banishable=Card.IsAbleToRemoveAsCost,
	is_tribute=function(card) return card:IsLocation(LOCATION_HAND) and card:IsLevelAbove(7) end,
}

local URSARCTIC_SUMMON={
	type=EFFECT_TYPE_QUICK_O,
	code=EVENT_FREE_CHAIN,
	category=CATEGORY_SPECIAL_SUMMON,
	range=LOCATION_HAND,
	condition=function() return Duel.GetCurrentPhase()&(PHASE_MAIN1|PHASE_MAIN2)~=0 end,
	cost=function(e,tp,_,_,_,_,_,_,chk)
		local candidates=ways_to_pay(e,tp,URSARCTIC)
		if chk==0 then return #candidates>0 end
		pay(tp,candidates,URSARCTIC)
	end,
	target=function(e,tp,_,_,_,_,_,_,chk)
		if chk~=0 then return announce_summon(e) end
		return Duel.GetLocationCount(tp,LOCATION_MZONE)>0 and e:GetHandler():IsCanBeSpecialSummoned(e,0,tp,false,false)
	end,
	operation=function(e,tp)
		local monster=e:GetHandler()
		if monster:IsRelateToEffect(e) then Duel.SpecialSummon(monster,0,tp,tp,false,false,POS_FACEUP) end
		private.give_player(tp,monster,{
			code=EFFECT_CANNOT_SPECIAL_SUMMON,
			reset=private.THIS_TURN,
			target=aux.TargetBoolFunction(Card.IsLevel,0),
		})
	end,
}

function aux.AddUrsarcticSpSummonEffect(monster)
	local summon=private.new_effect(monster,URSARCTIC_SUMMON)
	summon:SetHintTiming(0,TIMINGS_CHECK_MONSTER|TIMING_MAIN_END)
	monster:RegisterEffect(summon)
	return summon
end

local DRYTRON_ARCHETYPE=0x154
--Other scripts look for this number, both as an activity counter and as an effect on the player.
local DRYTRON_OATH=97148796
local COST_FREES_A_ZONE=100

local DRYTRON={
	substitutes={89771220},
	is_banishable=Card.IsAbleToRemove,
	is_tribute=function(card,player)
		if not card:IsType(TYPE_MONSTER) or card:IsFacedown() and not card:IsControler(player) then return false end
		return (card:IsType(TYPE_RITUAL) or card:IsSetCard(DRYTRON_ARCHETYPE)) and aux.mzctcheck(card,player)
	end,
}

function aux.DrytronSpSummonLimit(_,card)
	local is_true_monster=card:GetOriginalType()&(TYPE_SPELL|TYPE_TRAP|TYPE_TRAPMONSTER)==0
	return is_true_monster and card:IsSummonableCard()
end

local function drytron_cost(e,tp,_,_,_,_,_,_,chk)
	e:SetLabel(COST_FREES_A_ZONE)
	local candidates=ways_to_pay(e,tp,DRYTRON)
	if chk==0 then return Duel.GetCustomActivityCount(DRYTRON_OATH,tp,ACTIVITY_SPSUMMON)==0 and #candidates>0 end
	local function swear(code,target)
		private.give_player(tp,e:GetHandler(),{code=code,property=EFFECT_FLAG_OATH,reset=private.THIS_TURN,target=target})
	end
	swear(EFFECT_CANNOT_SPECIAL_SUMMON,aux.DrytronSpSummonLimit)
	swear(DRYTRON_OATH)
	pay(tp,candidates,DRYTRON)
end

local function drytron_target(e,tp,_,_,_,_,_,_,chk)
	--An effect that copies this one skips the cost, and so needs a zone that is free already.
	local pays_cost=e:GetLabel()==COST_FREES_A_ZONE
	e:SetLabel(0)
	if chk~=0 then return announce_summon(e) end
	return (pays_cost or Duel.GetLocationCount(tp,LOCATION_MZONE)>0)
		and e:GetHandler():IsCanBeSpecialSummoned(e,0,tp,false,true,POS_FACEUP_DEFENSE)
end

function aux.AddDrytronSpSummonEffect(card,after_summon)
	Duel.AddCustomActivityCounter(DRYTRON_OATH,ACTIVITY_SPSUMMON,aux.NOT(Card.IsSummonableCard))
	return private.give(card,{
		type=EFFECT_TYPE_IGNITION,
		range=LOCATION_HAND|LOCATION_GRAVE,
		cost=drytron_cost,
		target=drytron_target,
		operation=function(e,tp)
			local monster=e:GetHandler()
			if monster:IsRelateToEffect(e) and Duel.SpecialSummon(monster,0,tp,tp,false,true,POS_FACEUP_DEFENSE)>0 then
				monster:CompleteProcedure()
				after_summon(e,tp)
			end
		end,
	})
end
