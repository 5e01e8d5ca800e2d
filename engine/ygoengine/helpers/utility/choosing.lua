--Selections with a special shape, and moves that involve a choice.

local NO_LIMIT=127

--Offers the candidates on the field by themselves. Nil if that is pointless or the player declines.
local function offer_field_cards(chooser,candidates,min,max)
	local on_field=candidates:Filter(Card.IsOnField,nil)
	if #on_field<min or #on_field==#candidates then return nil end
	local callers_hint=Duel.GetLastSelectHint(chooser)
	Duel.Hint(HINT_SELECTMSG,chooser,HINTMSG_FIELD_FIRST)
	local chosen=on_field:CancelableSelect(chooser,min,max,nil)
	if not chosen then Duel.Hint(HINT_SELECTMSG,chooser,callers_hint) end
	return chosen
end

function aux.SelectCardFromFieldFirst(chooser,filter,player,own,other,min,max,except,...)
	return offer_field_cards(chooser,Duel.GetMatchingGroup(filter,player,own,other,except,...),min,max)
		or Duel.SelectMatchingCard(chooser,filter,player,own,other,min,max,except,...)
end

function aux.SelectTargetFromFieldFirst(chooser,filter,player,own,other,min,max,except,...)
	local matching=Duel.GetMatchingGroup(filter,player,own,other,except,...)
	local targets=offer_field_cards(chooser,matching:Filter(Card.IsCanBeEffectTarget,nil),min,max)
	if not targets then return Duel.SelectTarget(chooser,filter,player,own,other,min,max,except,...) end
	Duel.SetTargetCard(targets)
	return targets
end

function aux.SelectSameCount(chooser,left,right,min,max,except)
	local chosen=Group.CreateGroup()
	left,right=left-(except or chosen),right-(except or chosen)
	min,max=min or 1,math.min(#left,#right,max or NO_LIMIT)
	if max<min then return nil end
	repeat
		--A card that is in both groups counts for the left one.
		local from_right=#(chosen-left)
		local from_left=#chosen-from_right
		if #chosen>0 and from_left==max and from_right==max then break end
		local offered=Group.CreateGroup()
		if from_left<max then offered=offered+left end
		if from_right<max then offered=offered+right end
		local balanced=from_left==from_right and from_left>=min and from_left<=max
		local clicked=(offered-chosen):SelectUnselect(chosen,chooser,balanced,false,2*min,2*max)
		if clicked then private.toggle(chosen,clicked) end
	until not clicked
	return chosen
end

local function is_in_deck_of(card,player)
	return card:IsLocation(LOCATION_DECK) and card:IsControler(player)
end

--Stacks the cards on their Decks, has them sorted, and tells `after_sorting` how many each Deck got.
local function stack_on_decks(sorter,cards,reason,after_sorting)
	Duel.SendtoDeck(cards,nil,SEQ_DECKTOP,reason or REASON_EFFECT)
	local moved=Duel.GetOperatedGroup()
	for _,player in ipairs{sorter,1-sorter} do
		local count=moved:FilterCount(is_in_deck_of,nil,player)
		if count>=2 then Duel.SortDecktop(sorter,player,count) end
		after_sorting(player,count)
	end
	return #moved
end

function aux.PlaceCardsOnDeckTop(sorter,cards,reason)
	return stack_on_decks(sorter,cards,reason,aux.NULL)
end

function aux.PlaceCardsOnDeckBottom(sorter,cards,reason)
	return stack_on_decks(sorter,cards,reason,function(player,count)
		for _=1,count do
			Duel.MoveSequence(Duel.GetDecktopGroup(player,1):GetFirst(),SEQ_DECKBOTTOM)
		end
	end)
end

function aux.UseExtraReleaseCount(tributes,player)
	local borrowed=tributes:Filter(function(card)
		return card:IsControler(1-player) and card:IsHasEffect(EFFECT_EXTRA_RELEASE_NONSUM,player)
	end,nil)
	for card in aux.Next(borrowed) do
		--An earlier card may have used up the permission that they share.
		local permission=card:IsHasEffect(EFFECT_EXTRA_RELEASE_NONSUM,player)
		if permission then permission:UseCountLimit(player) end
	end
end
