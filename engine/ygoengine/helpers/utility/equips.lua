--Equip Spells and Union monsters.

local give=private.give
local TEXT_EQUIP,TEXT_SPECIAL_SUMMON=1068,1152

local function fixed_rule(card,code,value,reset)
	give(card,{type=EFFECT_TYPE_SINGLE,code=code,property=EFFECT_FLAG_CANNOT_DISABLE,value=value,reset=reset})
end

function aux.AddEquipSpellEffect(spell,to_own,to_opponents,filter,limit,leave_unregistered,leave_target)
	local own,other=to_own and LOCATION_MZONE or 0,to_opponents and LOCATION_MZONE or 0
	local function can_wear(e,monster)
		return monster:IsFaceup() and (limit or aux.TRUE)(e,monster)
	end
	local activation=private.new_effect(spell,{
		type=EFFECT_TYPE_ACTIVATE,
		code=EVENT_FREE_CHAIN,
		property=EFFECT_FLAG_CARD_TARGET|EFFECT_FLAG_CONTINUOUS_TARGET,
		category=CATEGORY_EQUIP,
		operation=function(e,tp)
			local monster=Duel.GetFirstTarget()
			if not (e:GetHandler():IsRelateToEffect(e) and monster:IsRelateToEffect(e)) then return end
			if can_wear(e,monster) then Duel.Equip(tp,e:GetHandler(),monster) end
		end,
	})
	if not leave_target then
		activation:SetTarget(function(e,tp,_,_,_,_,_,_,chk,new_target)
			if new_target then return new_target:IsLocation(LOCATION_MZONE) and can_wear(e,new_target) end
			if chk==0 then return Duel.IsExistingTarget(filter,tp,own,other,1,nil) end
			Duel.Hint(HINT_SELECTMSG,tp,HINTMSG_EQUIP)
			Duel.SelectTarget(tp,filter,tp,own,other,1,1,nil)
			Duel.SetOperationInfo(0,CATEGORY_EQUIP,e:GetHandler(),1,0,0)
		end)
	end
	if not leave_unregistered then spell:RegisterEffect(activation) end
	fixed_rule(spell,EFFECT_EQUIP_LIMIT,type(limit)=="function" and limit or 1)
	return activation
end

function aux.IsSelfEquip(monster,flag)
	return monster:GetEquipGroup():IsExists(function(equip) return equip:GetFlagEffect(flag)~=0 end,1,nil)
end

function aux.IsUnionState(e)
	local union=e:GetHandler()
	return union:IsHasEffect(EFFECT_UNION_STATUS) and union:GetEquipTarget()
end

function aux.SetUnionState(union)
	local limit=union:IsHasEffect(EFFECT_UNION_LIMIT)
	if not limit then return end
	fixed_rule(union,EFFECT_EQUIP_LIMIT,limit:GetValue(),private.WHILE_FACEUP)
	for _,status in ipairs{EFFECT_UNION_STATUS,union.old_union and EFFECT_OLDUNION_STATUS or nil} do
		fixed_rule(union,status,nil,private.WHILE_FACEUP)
	end
end

function aux.CheckUnionEquip(union,monster,leaving)
	--Card.GetUnionCount counts every Union first, and then the old-style ones among them.
	local all,old_style=monster:GetUnionCount()
	return (union.old_union and all-(leaving or 0) or old_style)==0
end

function aux.UnionReplaceFilter(_,_,reason)
	return reason&REASON_BATTLE~=0 or reason&REASON_EFFECT~=0
end

--Equipping and unequipping share one use per turn, which has to survive the move between zones.
local UNION_USE_RESET=(private.WHILE_FACEUP&~(RESET_LEAVE|RESET_TOFIELD))|private.THIS_TURN

local function may_change_role(union,player,destination)
	return union:GetFlagEffect(FLAG_ID_UNION)==0 and Duel.GetLocationCount(player,destination)>0
end

local function announce_role_change(union,category,cards)
	Duel.SetOperationInfo(0,category,cards,1,0,0)
	union:RegisterFlagEffect(FLAG_ID_UNION,UNION_USE_RESET,0,1)
end

local function equip_effect(filter)
	local function is_partner(monster,player)
		if not (monster:IsFaceup() and monster:IsControler(player)) then return false end
		return select(2,monster:GetUnionCount())==0 and filter(monster)
	end
	return {
		type=EFFECT_TYPE_IGNITION,
		property=EFFECT_FLAG_CARD_TARGET,
		category=CATEGORY_EQUIP,
		description=TEXT_EQUIP,
		range=LOCATION_MZONE,
		target=function(e,tp,_,_,_,_,_,_,chk,new_target)
			if new_target then return new_target:IsLocation(LOCATION_MZONE) and is_partner(new_target,tp) end
			local union=e:GetHandler()
			if chk==0 then
				return may_change_role(union,tp,LOCATION_SZONE)
					and Duel.IsExistingTarget(is_partner,tp,LOCATION_MZONE,0,1,union,tp)
			end
			Duel.Hint(HINT_SELECTMSG,tp,HINTMSG_EQUIP)
			announce_role_change(union,CATEGORY_EQUIP,Duel.SelectTarget(tp,is_partner,tp,LOCATION_MZONE,0,1,1,union,tp))
		end,
		operation=function(e,tp)
			local union,partner=e:GetHandler(),Duel.GetFirstTarget()
			if not (union:IsRelateToEffect(e) and union:IsFaceup()) then return end
			if not (partner:IsRelateToEffect(e) and is_partner(partner,tp)) then
				Duel.SendtoGrave(union,REASON_RULE)
			elseif Duel.Equip(tp,union,partner,false) then
				aux.SetUnionState(union)
			end
		end,
	}
end

local UNEQUIP_EFFECT={
	type=EFFECT_TYPE_IGNITION,
	category=CATEGORY_SPECIAL_SUMMON,
	description=TEXT_SPECIAL_SUMMON,
	range=LOCATION_SZONE,
	target=function(e,tp,_,_,_,_,_,_,chk)
		local union=e:GetHandler()
		if chk~=0 then return announce_role_change(union,CATEGORY_SPECIAL_SUMMON,union) end
		return union:GetEquipTarget()~=nil and may_change_role(union,tp,LOCATION_MZONE)
			and union:IsCanBeSpecialSummoned(e,0,tp,true,false)
	end,
	operation=function(e,tp)
		local union=e:GetHandler()
		if union:IsRelateToEffect(e) then Duel.SpecialSummon(union,0,tp,tp,true,false,POS_FACEUP) end
	end,
}

function aux.EnableUnionAttribute(union,filter)
	give(union,{
		type=EFFECT_TYPE_EQUIP,
		code=EFFECT_DESTROY_SUBSTITUTE,
		property=EFFECT_FLAG_IGNORE_IMMUNE,
		value=aux.UnionReplaceFilter,
	})
	fixed_rule(union,EFFECT_UNION_LIMIT,function(e,monster)
		--Once equipped it stays, even if the monster stops matching.
		if monster==e:GetHandler():GetEquipTarget() then return true end
		return monster:IsControler(e:GetHandlerPlayer()) and filter(monster) or false
	end)
	give(union,equip_effect(filter))
	give(union,UNEQUIP_EFFECT)
end
