--Ready-made tests of a whole group.

local function all_differ_in(getter)
	return function(group) return #group==group:GetClassCount(Card[getter]) end
end
aux.dncheck=all_differ_in("GetCode")
aux.dlvcheck=all_differ_in("GetLevel")
aux.drkcheck=all_differ_in("GetRank")
aux.dlkcheck=all_differ_in("GetLink")
aux.dabcheck=all_differ_in("GetAttribute")
aux.drccheck=all_differ_in("GetRace")

function aux.SameValueCheck(group,bits_of)
	if #group<2 then return true end
	local common=~0
	for _,card in ipairs(private.list(group)) do common=common&bits_of(card) end
	return common~=0
end

function aux.GetAttributeCount(group)
	local present,count=0,0
	for _,card in ipairs(private.list(group)) do present=present|card:GetAttribute() end
	for place=0,31 do count=count+(present>>place&1) end
	return count
end

function aux.gffcheck(group,first_test,first_value,second_test,second_value)
	if #group~=2 then return false end
	local function fill_roles(first,second)
		return first_test(first,first_value) and second_test(second,second_value)
	end
	local pair=private.list(group)
	return fill_roles(pair[1],pair[2]) or fill_roles(pair[2],pair[1])
end

function aux.gfcheck(group,test,first_value,second_value)
	return aux.gffcheck(group,test,first_value,test,second_value)
end

function aux.mzctcheck(leaving,player)
	return Duel.GetMZoneCount(player,leaving)>=1
end

function aux.mzctcheckrel(tributes,player,reason)
	if not aux.mzctcheck(tributes,player) then return false end
	local is_tribute=private.bind(aux.IsInGroup,tributes)
	return Duel.CheckReleaseGroupEx(player,is_tribute,#tributes,reason or REASON_COST,false,nil)
end
