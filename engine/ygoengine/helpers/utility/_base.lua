--The namespaces, and the tools that the other topics are built with.

aux={}
Auxiliary=aux

--Old spellings that card scripts still use.
RACE_CYBERS=RACE_CYBERSE
POS_FACEDOWN_DEFENCE=POS_FACEDOWN_DEFENSE
POS_FACEUP_DEFENCE=POS_FACEUP_DEFENSE

private.WHILE_FACEUP=RESET_EVENT|RESETS_STANDARD
private.THIS_TURN=RESET_PHASE|PHASE_END
private.SELF_WATCHER=EFFECT_TYPE_SINGLE|EFFECT_TYPE_CONTINUOUS
private.FIELD_WATCHER=EFFECT_TYPE_FIELD|EFFECT_TYPE_CONTINUOUS

--A list rather than a map, so that the calls are made in the same order on every run.
local SETTERS={
	{"type","SetType"},
	{"code","SetCode"},
	{"property","SetProperty"},
	{"category","SetCategory"},
	{"description","SetDescription"},
	{"range","SetRange"},
	{"count_limit","SetCountLimit"},
	{"reset","SetReset"},
	{"label_object","SetLabelObject"},
	{"condition","SetCondition"},
	{"cost","SetCost"},
	{"target","SetTarget"},
	{"value","SetValue"},
	{"operation","SetOperation"},
}

--Builds an effect from a table of the keys above. Without an owner it is a global effect.
function private.new_effect(owner,spec)
	local effect=owner and Effect.CreateEffect(owner) or Effect.GlobalEffect()
	for _,setter in ipairs(SETTERS) do
		local value=spec[setter[1]]
		if value~=nil then effect[setter[2]](effect,value) end
	end
	return effect
end

function private.give(card,spec)
	local effect=private.new_effect(card,spec)
	card:RegisterEffect(effect)
	return effect
end

--Registers an effect that applies to one player alone.
function private.give_player(player,owner,spec)
	spec.type=EFFECT_TYPE_FIELD
	spec.property=(spec.property or 0)|EFFECT_FLAG_PLAYER_TARGET
	local effect=private.new_effect(owner,spec)
	effect:SetTargetRange(1,0)
	Duel.RegisterEffect(effect,player)
end

--Registers an effect that reacts to an event wherever its owner is.
function private.watch(player,owner,spec)
	spec.type=private.FIELD_WATCHER
	local effect=private.new_effect(owner,spec)
	Duel.RegisterEffect(effect,player)
	return effect
end

--The cards of a group as a list. It walks a copy, because the caller may be looping over the group.
function private.list(group)
	local cards={}
	for card in aux.Next(group:Clone()) do cards[#cards+1]=card end
	return cards
end

--Fixes the trailing arguments of a one-argument call, nils included.
function private.bind(f,...)
	local count,arguments=select("#",...),{...}
	return function(subject)
		return f(subject,table.unpack(arguments,1,count))
	end
end

function private.has_all(mask,bits)
	return mask&bits==bits
end

function private.toggle(group,card)
	if group:IsContains(card) then group:RemoveCard(card) else group:AddCard(card) end
end
