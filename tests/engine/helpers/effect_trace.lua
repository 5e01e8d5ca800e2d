--Makes every registration of an effect print what the effect is.
local function describe(effect)
	local code=effect:GetCode()
	--The number of a merged event is each library's own business.
	if code&EVENT_CUSTOM~=0 then code=EVENT_CUSTOM end
	return ("type %x code %x flags %x category %x range %x text %d"):format(
		effect:GetType(),code,effect:GetProperty(),effect:GetCategory(),effect:GetRange(),effect:GetDescription())
end

local register=Card.RegisterEffect
function Card.RegisterEffect(card,effect,...)
	local result=register(card,effect,...)
	--Watchers are how a library does its bookkeeping, and players never see them.
	if not effect:IsHasType(EFFECT_TYPE_CONTINUOUS) then
		Debug.Message(card:GetOriginalCode()..": "..describe(effect))
	end
	return result
end
