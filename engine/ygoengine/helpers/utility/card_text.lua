--What a card's text mentions. It is kept in fields of the script's table, which scripts also set directly.

--The table in that field, made on first use. Nil while the card only copies another's effects, since
--that does not change its text.
local function text_field(card,field)
	if card:IsStatus(STATUS_COPYING_EFFECT) then return nil end
	if not card[field] then getmetatable(card)[field]={} end
	return card[field]
end

local function add_keys(set,keys)
	for _,key in ipairs(keys) do set[key]=true end
end

local function any(list,test,wanted)
	for _,item in ipairs(list or {}) do
		if test(item,wanted) then return true end
	end
	return false
end

--The low 12 bits name the archetype, and the bits above them narrow it to a sub-archetype.
local function belongs_to(archetype,wanted)
	return (archetype~wanted)&0xfff==0 and private.has_all(archetype,wanted)
end

local function set_lookup(field)
	return function(card,key)
		local set=card[field]
		return set and set[key]
	end
end

local function mask_lookup(field)
	return function(card,bits)
		local mask=card[field]
		return mask and private.has_all(mask,bits)
	end
end

function aux.AddCodeList(card,...)
	local mentioned=text_field(card,"card_code_list")
	if mentioned then add_keys(mentioned,{...}) end
end

aux.IsCodeListed=set_lookup("card_code_list")

function aux.IsCodeOrListed(card,passcode)
	if card:IsCode(passcode) then return true end
	return aux.IsCodeListed(card,passcode)
end

function aux.AddMaterialCodeList(card,...)
	--Only the first list of materials counts.
	local materials=not card.material and text_field(card,"material")
	if materials then add_keys(materials,{...}) end
	aux.AddCodeList(card,...)
end

aux.IsMaterialListCode=set_lookup("material")
aux.IsMaterialListType=mask_lookup("material_type")

function aux.IsMaterialListSetCard(card,archetype)
	local listed=card.material_setcode
	return any(type(listed)=="number" and {listed} or listed,belongs_to,archetype)
end

function aux.GetMaterialListCount(card)
	return table.unpack(card.material_count or {0,0},1,2)
end

function aux.AddSetNameMonsterList(card,...)
	local mentioned,archetypes=text_field(card,"setcode_monster_list"),{...}
	if mentioned then table.move(archetypes,1,#archetypes,1,mentioned) end
end

function aux.IsSetNameMonsterListed(card,archetype)
	return any(card.setcode_monster_list,belongs_to,archetype)
end

aux.IsTypeInText=mask_lookup("has_text_type")

function aux.IsCounterAdded(card,counter)
	return any(card.counter_add_list,rawequal,counter)
end

function aux.HasMentionedCounter(card,counter)
	return (card.mentioned_counter or {})[counter] or false
end

--Passcode to the number in the monster's name. Each script adds its own row.
aux.xyz_number={}

function aux.GetXyzNumber(card_or_passcode)
	local is_card=aux.GetValueType(card_or_passcode)=="Card"
	return aux.xyz_number[is_card and card_or_passcode:GetCode() or card_or_passcode]
end
