--Helpers that your cards share. apidef/helpers.yaml documents them.
--ygodoc loads this file in every duel, after the helper library, as some YGOPro servers do.
--If your game does not, add its text to the end of the game's utility.lua.
Pack={}

function Pack.IsBehind(player,margin)
	return Duel.GetLP(player)+(margin or 1)<=Duel.GetLP(1-player)
end
