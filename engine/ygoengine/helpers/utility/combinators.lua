--Functions that make callbacks out of other functions.

local function always(answer)
	return function() return answer end
end
aux.TRUE=always(true)
aux.FALSE=always(false)
aux.NULL=function() end

--Asks each test in turn until one gives the answer that settles the matter.
local function short_circuit(settles,tests)
	return function(...)
		local answer,position=false,1
		while tests[position]~=nil do
			answer=tests[position](...)
			if (not not answer)==settles then break end
			position=position+1
		end
		return answer
	end
end
function aux.AND(...) return short_circuit(false,{...}) end
function aux.OR(...) return short_circuit(true,{...}) end

function aux.NOT(test)
	return function(...) return not test(...) end
end

function aux.FilterBoolFunction(test,...)
	return private.bind(test,...)
end

function aux.FilterEqualFunction(measure,wanted,...)
	local value_of=private.bind(measure,...)
	return function(card) return value_of(card)==wanted end
end

--A field effect's target callback gets the effect first and the card second.
local function as_target(filter)
	return function(_,card) return filter(card) end
end
function aux.TargetBoolFunction(...) return as_target(aux.FilterBoolFunction(...)) end
function aux.TargetEqualFunction(...) return as_target(aux.FilterEqualFunction(...)) end

function aux.CreateChecks(test,values)
	local filters={}
	for position=1,#values do
		filters[position]=private.bind(test,values[position])
	end
	return filters
end

function aux.EffectCategoryFilter(category)
	return private.bind(Effect.IsHasCategory,category)
end

function aux.EffectPropertyFilter(flag)
	return private.bind(Effect.IsHasProperty,flag)
end

function aux.MonsterEffectPropertyFilter(flag)
	return aux.AND(aux.EffectPropertyFilter(flag),aux.NOT(private.bind(Effect.IsHasRange,LOCATION_PZONE)))
end
