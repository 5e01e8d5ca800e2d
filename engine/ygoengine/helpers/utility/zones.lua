--The field as a grid of five rows and five columns, counted from player 0's near left corner.

NULL_VALUE=-10
local LAST=4
local MONSTER_ZONES=0x7f

--{row, column} of each sequence, as its controller sees it.
local CELLS={
	[LOCATION_SZONE]={[0]={0,0},{0,1},{0,2},{0,3},{0,4}},
	[LOCATION_MZONE]={[0]={1,0},{1,1},{1,2},{1,3},{1,4},{2,1},{2,3}},
}
local FIRST_ZONE_BIT={[LOCATION_MZONE]=0,[LOCATION_SZONE]=8}
local BITS_PER_PLAYER={[0]=0,[1]=16}

local function find_cell(location,sequence)
	return CELLS[location] and CELLS[location][sequence]
end

local function coordinates(location,sequence,from_across)
	local cell=find_cell(location,sequence)
	if not cell then return NULL_VALUE,NULL_VALUE end
	if from_across then return LAST-cell[1],LAST-cell[2] end
	return cell[1],cell[2]
end

local function seen_by(viewer,card)
	return coordinates(card:GetLocation(),card:GetSequence(),(card:GetControler()==0)~=(viewer==0))
end

function aux.GetFieldIndex(card)
	return seen_by(0,card)
end

function aux.GetColumn(card,viewer)
	return (select(2,seen_by(viewer or 0,card)))
end

function aux.MZoneSequence(sequence)
	return (select(2,coordinates(LOCATION_MZONE,sequence)))
end

function aux.SZoneSequence(sequence)
	return (select(2,coordinates(LOCATION_SZONE,sequence)))
end

function aux.GetAdjacentGroup(player,own,other,row,column)
	return Duel.GetMatchingGroup(function(card)
		local card_row,card_column=seen_by(0,card)
		return card_row~=NULL_VALUE and math.abs(card_row-row)+math.abs(card_column-column)==1
	end,player,own,other,nil)
end

function aux.SequenceToGlobal(player,location,sequence)
	if not (BITS_PER_PLAYER[player] and find_cell(location,sequence)) then return 0 end
	return 1<<(BITS_PER_PLAYER[player]+FIRST_ZONE_BIT[location]+sequence)
end

function aux.GetMultiLinkedZone(player)
	local once,twice=0,0
	for monster in aux.Next(Duel.GetFieldGroup(player,LOCATION_MZONE,LOCATION_MZONE)) do
		if monster:IsFaceup() and monster:IsType(TYPE_LINK) then
			local zones=monster:GetLinkedZone(player)
			once,twice=once|zones,twice|(once&zones)
		end
	end
	return twice&MONSTER_ZONES
end
