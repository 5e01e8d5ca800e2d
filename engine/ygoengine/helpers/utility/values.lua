--Ready-made value callbacks.

--A side is 0 for the effect's own player and 1 for the opponent, so `player~side` is that side's player.
local function caused_by(side)
	return function(e,_,player) return player==(e:GetHandlerPlayer()~side) end
end
aux.indsval,aux.indoval=caused_by(0),caused_by(1)
aux.tgsval,aux.tgoval=caused_by(0),caused_by(1)

function aux.imval1(e,attacker)
	return not attacker:IsImmuneToEffect(e)
end

local LEAVE_DAMAGE_ALONE=-1

function aux.ChangeBattleDamage(side,amount)
	if side~=0 and side~=1 then return aux.NULL end
	return function(e,damaged_player)
		return damaged_player==(e:GetOwnerPlayer()~side) and amount or LEAVE_DAMAGE_ALONE
	end
end

function aux.qlifilter(e,incoming)
	local source=incoming:IsActivated() and incoming:IsActiveType(TYPE_MONSTER) and incoming:GetOwner()
	if not source or source:IsType(TYPE_LINK) then return false end
	local stars=source:IsType(TYPE_XYZ) and source:GetOriginalRank() or source:GetOriginalLevel()
	return e:GetHandler():GetLevel()>stars
end
