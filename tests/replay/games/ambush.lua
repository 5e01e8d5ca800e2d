--A puzzle in which the core's own player has cards to chain and things to choose.
Debug.SetAIName("Sparring Post")
Debug.ReloadFieldBegin(DUEL_ATTACK_FIRST_TURN+DUEL_SIMPLE_AI,5)
Debug.SetPlayerInfo(0,4000,0,0)
Debug.SetPlayerInfo(1,3000,0,0)
for _,code in ipairs({199900003,199900002,200000025,200000027,200000006}) do
	Debug.AddCard(code,0,0,LOCATION_HAND,0,POS_FACEDOWN)
end
for code=200000001,200000014 do Debug.AddCard(code,0,0,LOCATION_DECK,0,POS_FACEDOWN) end
Debug.AddCard(200000019,0,0,LOCATION_EXTRA,0,POS_FACEDOWN)
Debug.AddCard(200000007,0,0,LOCATION_MZONE,2,POS_FACEUP_ATTACK,true)
Debug.AddCard(200000008,0,0,LOCATION_GRAVE,0,POS_FACEUP,true)
Debug.AddCard(200000003,1,1,LOCATION_MZONE,2,POS_FACEUP_ATTACK,true)
Debug.AddCard(200000031,1,1,LOCATION_SZONE,3,POS_FACEDOWN)
Debug.AddCard(200000026,1,1,LOCATION_SZONE,1,POS_FACEDOWN)
Debug.AddCard(200000032,1,1,LOCATION_SZONE,0,POS_FACEDOWN)
Debug.ReloadFieldEnd()
Debug.ShowHint("Win in this turn!")
aux.BeginPuzzle()
