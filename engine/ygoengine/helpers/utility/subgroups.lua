--Finding and choosing a set of cards that is legal as a whole.

aux.GCheckAdditional=function() return true end

--The hook is read afresh each time, because a goal may change it.
local function hook_allows(chosen,newest,pool)
	local hook=aux.GCheckAdditional
	return not hook or hook(chosen,newest,pool)
end

--A depth-first search for ways to grow `chosen` into a set that meets `goal`.
--The hook may accept a set in one order and refuse it in another, so plain combinations would miss
--answers. Every order is allowed instead, and a set that led nowhere is not entered twice.
local Search={}
Search.__index=Search

local function new_search(group,chosen,goal,min,max)
	local cards=private.list(group-chosen)
	return setmetatable({
		cards=cards,chosen=chosen,goal=goal,min=min,max=max,
		pool=group:Clone(),
		unavailable={},
		dead_ends={},
		--A set is named by one character per card: "+" if it is in.
		empty_name=("-"):rep(#cards),
	},Search)
end

--Returns the indexes of the cards that complete the set, starting with card `index`, or nil.
function Search:add(index,name,size)
	name=name:sub(1,index-1).."+"..name:sub(index+1)
	if self.dead_ends[name] then return nil end
	local card,completion=self.cards[index],nil
	self.chosen:AddCard(card)
	if hook_allows(self.chosen,card,self.pool) then
		self.unavailable[index]=true
		completion=self:complete(name,size+1)
		self.unavailable[index]=nil
		if completion then completion[#completion+1]=index else self.dead_ends[name]=true end
	end
	self.chosen:RemoveCard(card)
	return completion
end

function Search:complete(name,size)
	if size>=self.min and size<=self.max and self.goal(self.chosen) then return {} end
	if size>=self.max then return nil end
	for index=1,#self.cards do
		local completion=not self.unavailable[index] and self:add(index,name,size)
		if completion then return completion end
	end
	return nil
end

--A card that starts no legal set is left out of the rest of the search.
function Search:start_with(index)
	local completion=self:add(index,self.empty_name,#self.chosen)
	if not completion then
		self.unavailable[index]=true
		self.pool:RemoveCard(self.cards[index])
	end
	return completion
end

function Search:succeeds()
	for index=1,#self.cards do
		if self:start_with(index) then return true end
	end
	return false
end

--The cards that are in some legal set. One set that is found vouches for all of its members.
function Search:useful_cards()
	local useful,proven=Group.CreateGroup(),{}
	for index,card in ipairs(self.cards) do
		if not proven[index] then
			for _,member in ipairs(self:start_with(index) or {}) do proven[member]=true end
		end
		if proven[index] then useful:AddCard(card) end
	end
	return useful
end

local function sizes_fit(group,required,min,max)
	return #required<=max and #(group+required)>=min
end

function Group.CheckSubGroup(group,test,min,max,...)
	min,max=min or 1,max or #group
	if max<min then return false end
	local required,goal=Duel.GrabSelectedCard(),private.bind(test,...)
	if not sizes_fit(group,required,min,max) then return false end
	if #required>=min and goal(required) and hook_allows(required,nil,group) then return true end
	return #required<max and new_search(group,required,goal,min,max):succeeds()
end

function Group.SelectSubGroup(group,player,test,cancelable,min,max,...)
	min,max=min or 1,max or #group
	local required,goal=Duel.GrabSelectedCard(),private.bind(test,...)
	if max<min or not sizes_fit(group,required,min,max) then return nil end
	--The player confirms the required cards with one click each; which one is clicked makes no difference.
	for _=1,#required do
		required:SelectUnselect(Group.CreateGroup(),player,false,false,min,max)
	end
	local chosen=required:Clone()
	local function is_legal()
		return #chosen>=min and goal(chosen) and true or false
	end
	if #chosen==max then return is_legal() and chosen or nil end
	repeat
		local offered=new_search(group,chosen,goal,min,max):useful_cards()
		local may_finish=is_legal()
		local clicked=#offered>0
			and offered:SelectUnselect(chosen,player,may_finish,cancelable and not may_finish,min,max)
		if not clicked then return may_finish and chosen or nil end
		if required:IsContains(clicked) then
			if cancelable then return nil end
		else
			private.toggle(chosen,clicked)
		end
	until #chosen==max
	return chosen
end

--One card for each filter, in order. `fits(card)` says whether the card can fill the next slot and
--leave a way to fill the others.
local function slot_filler(group,chosen,filters,goal)
	local cards=private.list(group)
	local fits
	local function can_finish()
		if #chosen==#filters then return goal(chosen) end
		for _,card in ipairs(cards) do
			if fits(card) then return true end
		end
		return false
	end
	function fits(card)
		if chosen:IsContains(card) or not filters[#chosen+1](card) then return false end
		chosen:AddCard(card)
		local finished=hook_allows(chosen,card,group) and can_finish()
		chosen:RemoveCard(card)
		return finished and true or false
	end
	return fits
end

function Group.CheckSubGroupEach(group,filters,test,...)
	if #filters>#group then return false end
	if #filters==0 then
		--With no filter for the first card, asking about any card is an error.
		return group:IsExists(function(c) return filters[1](c) end,1,nil)
	end
	local fits=slot_filler(group,Group.CreateGroup(),filters,private.bind(test or aux.TRUE,...))
	return group:IsExists(fits,1,nil)
end

function Group.SelectSubGroupEach(group,player,filters,cancelable,test,...)
	local size,chosen=#filters,Group.CreateGroup()
	if size==0 then return nil end
	local fits=slot_filler(group,chosen,filters,private.bind(test or aux.TRUE,...))
	repeat
		local offered=group:Filter(fits,nil)
		local clicked=#offered>0 and offered:SelectUnselect(chosen,player,false,cancelable or false,size,size)
		if not clicked then return nil end
		--Taking a card back would leave a gap in the slots, so it starts the choice again.
		if chosen:IsContains(clicked) then chosen:Clear() else chosen:AddCard(clicked) end
	until #chosen==size
	return chosen
end
