-- The common lists of Fusion Materials, in terms of the two general procedures.

local function times(count, requirement)
	if count < 1 then return end
	return requirement, times(count - 1, requirement)
end

function aux.AddFusionProcCode2(monster, first, second, substitutes, without_material)
	aux.AddFusionProcMix(monster, substitutes, without_material, first, second)
end

function aux.AddFusionProcCode3(monster, first, second, third, substitutes, without_material)
	aux.AddFusionProcMix(monster, substitutes, without_material, first, second, third)
end

function aux.AddFusionProcCode4(monster, first, second, third, fourth, substitutes, without_material)
	aux.AddFusionProcMix(monster, substitutes, without_material, first, second, third, fourth)
end

function aux.AddFusionProcCodeRep(monster, passcode, count, substitutes, without_material)
	aux.AddFusionProcMix(monster, substitutes, without_material, times(count, passcode))
end

function aux.AddFusionProcCodeFun(monster, passcode, filter, count, substitutes, without_material)
	aux.AddFusionProcMix(monster, substitutes, without_material, passcode, times(count, filter))
end

function aux.AddFusionProcFun2(monster, first, second, without_material)
	aux.AddFusionProcMix(monster, false, without_material, first, second)
end

function aux.AddFusionProcFunRep(monster, filter, count, without_material)
	aux.AddFusionProcMix(monster, false, without_material, times(count, filter))
end

function aux.AddFusionProcFunFun(monster, single, repeated, count, without_material)
	aux.AddFusionProcMix(monster, false, without_material, single, times(count, repeated))
end

function aux.AddFusionProcCodeRep2(monster, passcode, min, max, substitutes, without_material)
	aux.AddFusionProcMixRep(monster, substitutes, without_material, passcode, min, max)
end

function aux.AddFusionProcFunRep2(monster, filter, min, max, without_material)
	aux.AddFusionProcMixRep(monster, false, without_material, filter, min, max)
end

function aux.AddFusionProcFunFunRep(monster, single, repeated, min, max, without_material)
	aux.AddFusionProcMixRep(monster, false, without_material, repeated, min, max, single)
end

function aux.AddFusionProcCodeFunRep(monster, passcode, repeated, min, max, substitutes, without_material)
	aux.AddFusionProcMixRep(monster, substitutes, without_material, repeated, min, max, passcode)
end

function aux.AddFusionProcCode2FunRep(monster, first, second, repeated, min, max, substitutes, without_material)
	aux.AddFusionProcMixRep(monster, substitutes, without_material, repeated, min, max, first, second)
end
