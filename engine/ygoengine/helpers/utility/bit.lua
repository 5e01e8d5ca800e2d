--Bit operations as functions, for scripts written before Lua had the operators.

--The bits from `first` to `first+width-1`. The limits and their messages are those of Lua 5.2's bit32.
local function field_mask(first,width)
	local last=first+(width or 1)-1
	if first<0 then error("field cannot be negative",3) end
	if last<first then error("width must be positive",3) end
	if last>31 then error("trying to access non-existent bits",3) end
	return (2<<last)-(1<<first)
end

bit={
	band=function(x,y) return x&y end,
	bor=function(x,y) return x|y end,
	bxor=function(x,y) return x~y end,
	bnot=function(x) return ~x end,
	lshift=function(x,places) return x<<places end,
	rshift=function(x,places) return x>>places end,
	extract=function(x,first,width)
		return (x&field_mask(first,width))>>first
	end,
	replace=function(x,field,first,width)
		local differences=x~(field<<first)
		return x~(differences&field_mask(first,width))
	end,
}
