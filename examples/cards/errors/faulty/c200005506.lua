--Nested Errand
local s,id,o=GetID()
function s.initial_effect(c)
	local e1=Effect.CreateEffect(c)
	e1:SetCategory(CATEGORY_TOHAND+CATEGORY_SEARCH)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	e1:SetTarget(s.target)
	e1:SetOperation(s.operation)
	c:RegisterEffect(e1)
end
function s.filter(c)
	local n=c:GetCode()-200000000
	return c:IsAbleToHand() and (n==1 or (n==2 or (n==3 or (n==4 or (n==5 or (n==6 or (n==7 or (n==8 or (n==9 or (n==10 or
		(n==11 or (n==12 or (n==13 or (n==14 or (n==15 or (n==16 or (n==17 or (n==18 or (n==19 or (n==20 or
		(n==21 or (n==22 or (n==23 or (n==24 or (n==25 or (n==26 or (n==27 or (n==28 or (n==29 or (n==30 or
		(n==31 or (n==32 or (n==33 or (n==34 or (n==35 or (n==36 or (n==37 or (n==38 or (n==39 or (n==40 or
		(n==41 or (n==42 or (n==43 or (n==44 or (n==45 or (n==46 or (n==47 or (n==48 or (n==49 or (n==50 or
		(n==51 or (n==52 or (n==53 or (n==54 or (n==55 or (n==56 or (n==57 or (n==58 or (n==59 or (n==60 or
		(n==61 or (n==62 or (n==63 or (n==64 or (n==65 or (n==66 or (n==67 or (n==68 or (n==69 or (n==70 or
		(n==71 or (n==72 or (n==73 or (n==74 or (n==75 or (n==76 or (n==77 or (n==78 or (n==79 or (n==80 or
		(n==81 or (n==82 or (n==83 or (n==84 or (n==85 or (n==86 or (n==87 or (n==88 or (n==89 or (n==90 or
		(n==91 or (n==92 or (n==93 or (n==94 or (n==95 or (n==96 or (n==97 or (n==98 or (n==99 or (n==100 or
		(n==101 or (n==102 or (n==103 or (n==104 or (n==105 or (n==106 or (n==107 or (n==108 or (n==109 or (n==110 or
		(n==111 or (n==112 or (n==113 or (n==114 or (n==115 or (n==116 or (n==117 or (n==118 or (n==119 or n==120
		))))))))))))))))))))))))))))))))))))))))))))))))))))))))))))
		)))))))))))))))))))))))))))))))))))))))))))))))))))))))))))
end
function s.target(e,tp,eg,ep,ev,re,r,rp,chk)
	if chk==0 then return Duel.IsExistingMatchingCard(s.filter,tp,LOCATION_DECK,0,1,nil) end
	Duel.SetOperationInfo(0,CATEGORY_TOHAND,nil,1,tp,LOCATION_DECK)
end
function s.operation(e,tp,eg,ep,ev,re,r,rp)
	Duel.Hint(HINT_SELECTMSG,tp,HINTMSG_ATOHAND)
	local g=Duel.SelectMatchingCard(tp,s.filter,tp,LOCATION_DECK,0,1,1,nil)
	if #g>0 then
		Duel.SendtoHand(g,nil,REASON_EFFECT)
		Duel.ConfirmCards(1-tp,g)
	end
end
