--Prints every question and answer of the subgroup helpers on seeded random problems.
local state=1
local function random(n)
	state=(state*1103515245+12345)%(1<<31)
	return (state>>16)%n
end

local function show(group)
	if not group then return "nil" end
	local codes={}
	for card in aux.Next(group:Clone()) do codes[#codes+1]=card:GetCode()%100 end
	return "{"..table.concat(codes," ").."}"
end

--A player who clicks at random: mostly a new card, sometimes a picked one, sometimes the button.
function Group.SelectUnselect(offered,picked,_,finishable,cancelable,min,max)
	Debug.Message(("%s %s %s %s %d %d"):format(show(offered),show(picked),not finishable,not cancelable,min,max))
	if (finishable or cancelable) and random(4)==0 then return nil end
	local from=(#offered==0 or #picked>0 and random(5)==0) and picked:Clone() or offered:Clone()
	local card=from:GetFirst()
	for _=1,#from>0 and random(#from) or 0 do card=from:GetNext() end
	return card
end

local function level_sum(group) return group:GetSum(Card.GetLevel) end
local GOALS={
	aux.TRUE,aux.dlvcheck,aux.dabcheck,
	function(group,total) return level_sum(group)==total end,
	function(group,total) return level_sum(group)>=total end,
	function(group) return aux.SameValueCheck(group,Card.GetAttribute) end,
}
local HOOKS={
	false,false,aux.dlvcheck,
	function(group) return level_sum(group)<=9 end,
	--These two depend on the order in which cards join.
	function(group,newest) return not newest or level_sum(group)-newest:GetLevel()<=5 end,
	function(group) return #group~=2 or level_sum(group)%2==0 end,
}

local deck=Group.CreateGroup()
for code=1001,1007 do deck:AddCard(Debug.AddCard(code,0,0,LOCATION_GRAVE,0,POS_FACEUP)) end
local function some(odds) return deck:Filter(function() return random(odds)==0 end,nil) end

for _=1,400 do
	local group,required=deck-some(4),random(3)==0 and some(4) or Group.CreateGroup()
	local goal,total,min,max=GOALS[random(#GOALS)+1],random(12),random(4),random(6)
	local cancelable=random(2)==0
	aux.GCheckAdditional=HOOKS[random(#HOOKS)+1] or nil
	Duel.SetSelectedCard(required)
	Debug.Message("check "..tostring(group:CheckSubGroup(goal,min,max,total)))
	Duel.SetSelectedCard(required)
	Debug.Message("select "..show(group:SelectSubGroup(0,goal,cancelable,min,max,total)))
	local levels={random(5),random(5),random(5)}
	local filters=aux.CreateChecks(Card.IsLevelAbove,{table.unpack(levels,1,1+random(3))})
	Debug.Message("check each "..tostring(group:CheckSubGroupEach(filters,goal,total)))
	Debug.Message("select each "..show(group:SelectSubGroupEach(0,filters,cancelable,goal,total)))
	Debug.Message("same count "..show(aux.SelectSameCount(0,group,deck-group,min,max,required)))
end
