--Ready-made questions about one card.

local function was_printed_as(card,card_type)
	return card:GetOriginalType()&card_type~=0
end

local function is_working(card)
	return card:IsFaceup() and not card:IsDisabled()
end

function aux.NegateEffectMonsterFilter(card)
	return card:IsType(TYPE_EFFECT) and is_working(card)
end

function aux.NegateMonsterFilter(card)
	return (was_printed_as(card,TYPE_EFFECT) or card:IsType(TYPE_EFFECT)) and is_working(card)
end

function aux.NegateAnyFilter(card)
	--A negated Trap Monster still has its Trap side to negate.
	if card:IsType(TYPE_TRAPMONSTER) then return card:IsFaceup() end
	return aux.NegateMonsterFilter(card) or card:IsType(TYPE_SPELL|TYPE_TRAP) and is_working(card)
end
aux.disfilter1=aux.NegateAnyFilter

local function shows_some(getter)
	return function(card) return card:IsFaceup() and card[getter](card)>=1 end
end
aux.nzatk=shows_some("GetAttack")
aux.nzdef=shows_some("GetDefense")

function aux.AtkEqualsDef(card)
	local has_defense=card:IsType(TYPE_MONSTER) and not card:IsType(TYPE_LINK)
	--Off the field a printed "?" reads as 0, but it is not a number.
	local is_known=card:IsLocation(LOCATION_MZONE) or math.min(card:GetTextAttack(),card:GetTextDefense())>=0
	return has_defense and is_known and card:GetAttack()==card:GetDefense()
end

local function capped(getter,limit)
	return function(card) return math.min(card[getter](card),limit) end
end
aux.GetCappedLevel=capped("GetLevel",MAX_PARAMETER)
aux.GetCappedXyzLevel=capped("GetLevel",MAX_XYZ_LEVEL)
aux.GetCappedAttack=capped("GetAttack",MAX_PARAMETER)

function aux.IsInGroup(card,group)
	return group:IsContains(card)
end

function aux.ExceptThisCard(e)
	return e:GetHandler():IsRelateToChain() and e:GetHandler() or nil
end

function aux.covcheck(card)
	if was_printed_as(card,TYPE_MONSTER) then return true end
	local summoner=card:GetSpecialSummonInfo(SUMMON_INFO_REASON_EFFECT)
	return summoner and card==summoner:GetHandler()
end

function aux.DimensionalFissureTarget(_,card)
	if card:IsType(TYPE_SPELL|TYPE_TRAP) or card:IsLocation(LOCATION_OVERLAY) then return false end
	return was_printed_as(card,TYPE_MONSTER)
end

local function is_sealed(card)
	return card:IsHasEffect(EFFECT_NECRO_VALLEY)
end

function aux.NecroValleyFilter(filter)
	return aux.AND(filter or aux.TRUE,aux.NOT(is_sealed))
end

function aux.NecroValleyNegateCheck(cards)
	if not Duel.IsChainDisablable(0) then return false end
	local kind=aux.GetValueType(cards)
	local blocked=kind=="Card" and is_sealed(cards) or kind=="Group" and cards:IsExists(is_sealed,1,nil)
	if blocked then Duel.NegateEffect(0) end
	return blocked
end
