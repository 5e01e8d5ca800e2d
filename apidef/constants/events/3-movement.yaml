format: 1
family: events
topic: Cards moving
constants:
  - name: EVENT_TO_GRAVE
    value: 1014
    summary: Cards were sent to the GY, from anywhere and for any reason.
    description: >-
      It is not raised for a Token, or for a card that was redirected elsewhere. Nor is it for a banished card
      that returns to the GY, whatever reason the script gives, or for `Duel.SwapDeckAndGrave`. Test
      `Card.IsPreviousLocation` for "from the field". After `EFFECT_SELF_DESTROY`, `EFFECT_SELF_TOGRAVE` or "you can
      only control 1", a field effect gets nil for `re` and 5 for `rp`.
    mistake: Using `ep` for whose card it was. It is always 0; test `Card.IsPreviousControler`.
    event:
      heard_by: [single, field]
      eg: The cards. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: Always 0, whoever is involved.
      ev: Always 0.
      re: >-
        The effect that sent them, also when they were its cost. nil for battle and for game rules, but a card that a
        rule destroys gives its own single effect whatever last moved it.
      r: >-
        Why, as `REASON_*` flags such as `REASON_EFFECT`, `REASON_COST` or `REASON_BATTLE`. A single effect
        gets the card's full reason.
      rp: >-
        The player who sent them. Most game rules give `PLAYER_NONE`, but the hand size limit and replacing a
        Field Spell name the player. For battle, a field effect gets `PLAYER_NONE`.
    related: [EVENT_DESTROYED, EVENT_LEAVE_FIELD, Card.IsReason, EFFECT_SELF_DESTROY]
    examples:
      - title: >-
          The destroyed monster names the Spell as `re`. The spent Spell follows by a game rule, with no `re`.
        duel: |
          local comet = you.hand("Stray Comet")
          local fox = opp.monster("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_TO_GRAVE,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> you.activate(comet, fox)
          >>> resolve()
          eg: {Cinder Fox} ep: 0 ev: 0 re: <effect of Stray Comet> r: REASON_EFFECT+REASON_DESTROY rp: 0
          eg: {Stray Comet} ep: 0 ev: 0 re: nil r: REASON_RULE rp: 2
      - title: '"If this card is sent from the field to the GY: Gain 500 LP."'
        duel: |
          local sprout = define{name="Last Sprout", effects={
            {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_F, code=EVENT_TO_GRAVE,
             condition=function(e) return e:GetHandler():IsPreviousLocation(LOCATION_ONFIELD) end,
             operation=function(e,tp) Duel.Recover(tp,500,REASON_EFFECT) end}}}
          local in_hand, on_field = you.hand(sprout), you.monster(sprout)

          >>> Duel.SendtoGrave(Group.FromCards(in_hand,on_field), REASON_EFFECT)
          2
          >>> resolve()
          >>> Duel.GetLP(0)
          8500

  - name: EVENT_DESTROYED
    value: 1029
    summary: Cards were destroyed, by battle or otherwise, and have left.
    description: >-
      It is raised wherever they end up, even if banished. For battle it comes at the end of the Damage Step.
      When `EFFECT_SELF_DESTROY` or "you can only control 1" destroys a card, a field effect gets nil for `re`
      and 5 for `rp`.
    mistake: >-
      Testing `r` or `rp` in a field effect. After a battle both are 0; ask the cards with `Card.IsReason` and
      `Card.GetReasonPlayer`.
    event:
      heard_by: [single, field]
      eg: The cards. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: Always 0, whoever is involved.
      ev: 0, except in a single effect on an attack target that was destroyed by battle, where it is 1.
      re: >-
        The effect that destroyed them. nil for battle. For a game rule a field effect gets nil, and a single
        effect whatever last moved its card. Do not rely on it for a card that `EFFECT_DESTROY_SUBSTITUTE` gave up.
      r: >-
        Why, as `REASON_*` flags: `REASON_DESTROY` and one such as `REASON_EFFECT` or `REASON_BATTLE`. For
        battle, a field effect gets 0.
      rp: The player who destroyed them, or `PLAYER_NONE` for a game rule. For battle, a field effect gets 0.
    related: [EVENT_DESTROY, EVENT_BATTLE_DESTROYED]
    examples:
      - title: After a battle, only the card's own effect is given the reason.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local fox = opp.monster("Cinder Fox")
          give(fox, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_DESTROYED,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})
          give(opp, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_DESTROYED,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.attack(sentry, fox)
          eg: nil ep: 0 ev: 1 re: nil r: REASON_BATTLE+REASON_DESTROY rp: 0
          eg: {Cinder Fox} ep: 0 ev: 0 re: nil r: 0 rp: 0
      - title: Destruction by an effect names the effect.
        duel: |
          local comet = you.hand("Stray Comet")
          local fox = opp.monster("Cinder Fox")
          give(opp, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_DESTROYED,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> you.activate(comet, fox)
          >>> resolve()
          eg: {Cinder Fox} ep: 0 ev: 0 re: <effect of Stray Comet> r: REASON_EFFECT+REASON_DESTROY rp: 0

  - name: EVENT_DESTROY
    value: 1010
    summary: Cards are about to be destroyed, and are still where they were.
    description: >-
      Protection and `EFFECT_DESTROY_REPLACE` have been dealt with, but `EFFECT_SEND_REPLACE` can still keep a
      card where it is. Use the event with `EFFECT_TYPE_CONTINUOUS` to note something before they leave.
    mistake: Using it for "when this card is destroyed". That is `EVENT_DESTROYED`.
    event:
      heard_by: [single, field]
      eg: The cards. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: Always 0, whoever is involved.
      ev: Always 0.
      re: As for `EVENT_DESTROYED`.
      r: >-
        Why, as `REASON_*` flags such as `REASON_EFFECT` or `REASON_BATTLE`. Only a single effect gets
        `REASON_DESTROY` with them.
      rp: >-
        The player who destroys them, or `PLAYER_NONE` for a game rule. A field effect gets `PLAYER_NONE` for
        battle, and 5, with nil for `re`, for `EFFECT_SELF_DESTROY`.
    examples:
      - title: The monster is still on the field.
        duel: |
          local comet = you.hand("Stray Comet")
          local fox = opp.monster("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_DESTROY,
            operation=function(e,tp,eg,ep,ev,re,r,rp) print(eg,ep,ev,re,names("REASON",r),rp,fox:IsOnField()) end})

          >>> you.activate(comet, fox)
          >>> resolve()
          {Cinder Fox} 0 0 <effect of Stray Comet> REASON_EFFECT 0 true

  - name: EVENT_REMOVE
    value: 1011
    summary: Cards were banished, face-up or face-down.
    description: A card that is banished face-down cannot activate its own trigger. A Token does not raise it.
    event:
      heard_by: [single, field]
      eg: The cards. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: Always 0, whoever is involved.
      ev: Always 0.
      re: >-
        The effect that banished them or whose cost they were. For "banish it instead" it is the effect that moved
        them, not the redirect. nil for battle and for game rules, but a card that a rule destroys gives its own
        single effect whatever last moved it.
      r: Why, as `REASON_*` flags such as `REASON_EFFECT`, `REASON_COST` or `REASON_BATTLE`.
      rp: >-
        The player who moved them. Most game rules give `PLAYER_NONE`, but the hand size limit names the player. A
        field effect gets `PLAYER_NONE` for battle, and 5, with nil for `re`, for `EFFECT_SELF_DESTROY`.
    related: [Duel.Remove]
    examples:
      - title: A card is banished from the opponent's GY, and `ep` is still 0.
        duel: |
          local fox = opp.grave("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_REMOVE,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> Duel.Remove(fox, POS_FACEUP, REASON_EFFECT)
          eg: {Cinder Fox} ep: 0 ev: 0 re: <effect> r: REASON_EFFECT rp: 0
          1

  - name: EVENT_TO_HAND
    value: 1012
    summary: "Cards were added to a hand: searched, returned or drawn."
    mistake: Forgetting that draws raise it too. For "except by drawing", test `not c:IsReason(REASON_DRAW)`.
    event:
      heard_by: [single, field]
      eg: The cards. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: For a draw, the player who drew. Otherwise 0.
      ev: For a draw heard by a field effect, the number of cards. Otherwise 0.
      re: The effect that added them. nil for the normal draw.
      r: >-
        Why, as `REASON_*` flags such as `REASON_EFFECT` or `REASON_COST`. For a draw it lacks `REASON_DRAW`,
        which only the cards themselves have.
      rp: The player who used the effect. For the normal draw, the turn player.
    related: [EVENT_DRAW]
    examples:
      - title: Only a draw fills in `ep` and `ev`.
        duel: |
          local fox = opp.monster("Cinder Fox")
          opp.deck("Pebble Imp")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_TO_HAND,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> Duel.SendtoHand(fox, nil, REASON_EFFECT)
          eg: {Cinder Fox} ep: 0 ev: 0 re: <effect> r: REASON_EFFECT rp: 0
          1
          >>> Duel.Draw(1, 1, REASON_EFFECT)
          eg: {Pebble Imp} ep: 1 ev: 1 re: <effect> r: REASON_EFFECT rp: 0
          1

  - name: EVENT_DRAW
    value: 1110
    summary: A player drew cards.
    event:
      heard_by: [single, field]
      eg: The cards drawn. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: The player who drew.
      ev: The number of cards. 0 for a single effect.
      re: The effect that made them draw. nil for the normal draw.
      r: >-
        The `REASON_*` flags given to `Duel.Draw`, usually `REASON_EFFECT`. `REASON_RULE` for the normal draw.
        `REASON_DRAW` is not included.
      rp: The player who used the effect. For the normal draw, the turn player.
    related: [EVENT_TO_HAND, EVENT_PREDRAW]
    examples:
      - title: Two cards drawn together are one event.
        duel: |
          opp.deck("Pebble Imp")
          opp.deck("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_DRAW,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> Duel.Draw(1, 2, REASON_EFFECT)
          eg: {Pebble Imp, Cinder Fox} ep: 1 ev: 2 re: <effect> r: REASON_EFFECT rp: 0
          2

  - name: EVENT_TO_DECK
    value: 1013
    summary: Cards were put into the Deck or the Extra Deck.
    description: >-
      That includes a Pendulum Monster that goes to the Extra Deck face-up, and an Extra Deck monster that is
      returned "to the hand". `Duel.SwapDeckAndGrave` does not raise it.
    event:
      heard_by: [single, field]
      eg: The cards. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: Always 0, whoever is involved.
      ev: Always 0.
      re: >-
        The effect that moved them. nil for battle and for game rules, but a card that a rule destroys gives its own
        single effect whatever last moved it.
      r: Why, as `REASON_*` flags such as `REASON_EFFECT`, `REASON_COST` or `REASON_BATTLE`.
      rp: >-
        The player who moved them, or `PLAYER_NONE` for a game rule. A field effect gets `PLAYER_NONE` for battle,
        and 5, with nil for `re`, for `EFFECT_SELF_DESTROY`.
    examples:
      - title: A Link Monster sent to the hand goes to the Extra Deck, so this is the event.
        duel: |
          local kite = opp.monster("Relay Kite")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_TO_DECK,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> local moved = Duel.SendtoHand(kite, nil, REASON_EFFECT)
          eg: {Relay Kite} ep: 0 ev: 0 re: <effect> r: REASON_EFFECT rp: 0

  - name: EVENT_RELEASE
    value: 1017
    summary: Cards were Tributed, for a Summon, a cost or an effect.
    event:
      heard_by: [single, field]
      eg: The cards. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: Always 0, whoever is involved.
      ev: Always 0.
      re: The effect that Tributed them. nil for an ordinary Tribute Summon.
      r: >-
        Why, as `REASON_*` flags: `REASON_RELEASE` and one such as `REASON_SUMMON`, `REASON_COST` or
        `REASON_EFFECT`.
      rp: The player who Tributed them.
    related: [Duel.Release]
    examples:
      - title: A Tribute Summon has no `re`.
        duel: |
          local imp = you.monster("Pebble Imp")
          local drake = you.hand("Gale Drake")
          give(imp, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_RELEASE,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> you.summon(drake, imp)
          eg: nil ep: 0 ev: 0 re: nil r: REASON_SUMMON+REASON_MATERIAL+REASON_RELEASE rp: 0

  - name: EVENT_DISCARD
    value: 1018
    summary: Cards were discarded, wherever they ended up.
    mistake: Leaving `REASON_DISCARD` out of the reason given to `Duel.DiscardHand`. The event is then not raised.
    event:
      heard_by: [single, field]
      eg: The cards. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: Always 0, whoever is involved.
      ev: Always 0.
      re: The effect that discarded them. nil for the hand size limit.
      r: "Why, as `REASON_*` flags: `REASON_DISCARD` and one such as `REASON_COST` or `REASON_EFFECT`."
      rp: The player who used the effect, who may not be the one who held the cards.
    related: [REASON_DISCARD]
    examples:
      - title: It is the reason that makes it a discard.
        duel: |
          local imp, fox = you.hand("Pebble Imp"), you.hand("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_DISCARD,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> Duel.SendtoGrave(imp, REASON_EFFECT)
          1
          >>> Duel.SendtoGrave(fox, REASON_EFFECT+REASON_DISCARD)
          eg: {Cinder Fox} ep: 0 ev: 0 re: <effect> r: REASON_DISCARD+REASON_EFFECT rp: 0
          1

  - name: EVENT_LEAVE_FIELD
    value: 1015
    summary: Cards have left the field.
    description: |
      They are already in their new place, so use `Card.IsPreviousPosition` and its kin to learn what they were.
      Becoming Xyz Material does not raise it, and nor does a monster whose Normal or Special Summon was negated, or a
      Spell or Trap whose activation as a card was. A negated Flip Summon does raise it, and so does a monster that
      `EFFECT_TO_GRAVE_REDIRECT_CB` keeps on the field.

      For a card that leaves by `EFFECT_SELF_DESTROY` or "you can only control 1", a field effect gets nil for `re` and
      5 for `rp`.
    event:
      heard_by: [single, field]
      eg: The cards. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: Always 0, whoever is involved.
      ev: Always 0.
      re: >-
        The effect that moved them. nil for battle and for game rules, but a card that a rule destroys gives its own
        single effect whatever last moved it.
      r: Why, as `REASON_*` flags such as `REASON_EFFECT`, `REASON_COST` or `REASON_BATTLE`.
      rp: >-
        The player who moved them. Most game rules give `PLAYER_NONE`, but replacing a Field Spell names the player. For
        battle, a field effect gets `PLAYER_NONE`.
    related: [EVENT_LEAVE_FIELD_P]
    examples:
      - title: By the time it is raised, the monster is in the hand.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_LEAVE_FIELD,
            operation=function(e,tp,eg,ep,ev,re,r,rp) print(eg,ep,ev,re,names("REASON",r),rp,where(fox)) end})

          >>> Duel.SendtoHand(fox, nil, REASON_EFFECT)
          nil 0 0 <effect> REASON_EFFECT 0 your hand
          1
      - title: The Counter Trap leaves the field. The Spell that it negated goes to the GY without the event.
        duel: |
          local study, refusal = you.hand("Quiet Study"), opp.facedown("Stern Refusal")
          you.deck("Pebble Imp")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_LEAVE_FIELD,
            operation=function(e,tp,eg) print(eg) end})

          >>> you.activate(study)
          >>> opp.chain(refusal)
          >>> resolve()
          {Stern Refusal}
          >>> where(study)
          "your GY"

  - name: EVENT_LEAVE_FIELD_P
    value: 1019
    summary: Cards are about to leave the field.
    description: >-
      Use it with `EFFECT_TYPE_CONTINUOUS` to store what will be lost, such as counters or whether the card was negated,
      for an `EVENT_LEAVE_FIELD` effect to read. Like that event, it is not raised for a card that becomes Xyz Material,
      or whose Normal Summon, Special Summon or activation as a Spell or Trap Card was negated.
    event:
      heard_by: [single, field]
      eg: The cards. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: Always 0, whoever is involved.
      ev: Always 0.
      re: >-
        The effect that moves them. nil for battle and for game rules, but a card that a rule destroys gives its own
        single effect whatever last moved it.
      r: Why, as `REASON_*` flags such as `REASON_EFFECT`, `REASON_COST` or `REASON_BATTLE`.
      rp: >-
        The player who moves them. Most game rules give `PLAYER_NONE`, but replacing a Field Spell names the player.
        A field effect gets `PLAYER_NONE` for battle, and 5, with nil for `re`, for `EFFECT_SELF_DESTROY`.
    related: [EVENT_LEAVE_FIELD]
    examples:
      - title: The monster still has its bonus from the field.
        duel: |
          local fox = you.monster("Cinder Fox")
          you.faceup("Rally Banner")
          give(fox, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_LEAVE_FIELD_P,
            operation=function(e,tp,eg,ep,ev,re,r,rp) print(eg,ep,ev,re,names("REASON",r),rp,fox:GetAttack()) end})

          >>> Duel.SendtoHand(fox, nil, REASON_EFFECT)
          nil 0 0 <effect> REASON_EFFECT 0 1500
          1
          >>> fox:GetAttack()
          1200

  - name: EVENT_LEAVE_GRAVE
    value: 1031
    summary: Cards left the GY, which includes being Summoned or attached as material.
    description: >-
      For a card that is Set, equipped or placed on the field, `re` and `r` are left over from its previous move.
      `Duel.SwapDeckAndGrave` does not raise it.
    event:
      heard_by: [single, field]
      eg: The cards. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: Always 0, whoever is involved.
      ev: Always 0.
      re: The effect that moved them.
      r: Why, as `REASON_*` flags such as `REASON_EFFECT`, `REASON_COST` or `REASON_SPSUMMON`.
      rp: The player who moved them.
    examples:
      - title: A card is added from the GY to the hand.
        duel: |
          local fox = you.grave("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_LEAVE_GRAVE,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> Duel.SendtoHand(fox, nil, REASON_EFFECT)
          eg: {Cinder Fox} ep: 0 ev: 0 re: <effect> r: REASON_EFFECT rp: 0
          1

  - name: EVENT_LEAVE_DECK
    value: 1032
    summary: >-
      Cards left the Deck or the Extra Deck, other than by a draw, `Duel.DiscardDeck` or `Duel.SwapDeckAndGrave`.
    description: >-
      For a card that is Set, equipped or placed on the field, `re` and `r` are left over from its previous
      move.
    event:
      heard_by: [single, field]
      eg: The cards. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: Always 0, whoever is involved.
      ev: Always 0.
      re: The effect or procedure that moved them.
      r: Why, as `REASON_*` flags such as `REASON_EFFECT`, `REASON_COST` or `REASON_SPSUMMON`.
      rp: The player who moved them.
    examples:
      - title: A search raises it. A draw does not.
        duel: |
          local fox = you.deck("Cinder Fox")
          you.deck("Pebble Imp")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_LEAVE_DECK,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> Duel.Draw(0, 1, REASON_EFFECT)
          1
          >>> Duel.SendtoHand(fox, nil, REASON_EFFECT)
          eg: {Cinder Fox} ep: 0 ev: 0 re: <effect> r: REASON_EFFECT rp: 0
          1

  - name: EVENT_MOVE
    value: 1030
    summary: "Cards moved: to another location, to another zone, or to the other player's side."
    description: >-
      It is raised as well as the more exact event. Compare `Card.GetPreviousLocation` and
      `Card.GetPreviousSequence` with the present to learn what happened. Becoming Xyz Material does not raise it.
      `Duel.GetControl` raises it twice for a monster, first with `ep` 0 and with `re`, `r` and `rp` left over from the
      monster's previous move.
    mistake: >-
      Trusting `re`, `r` and `rp` for a card that is activated, equipped, placed on the field or Set as a Spell or
      Trap. They are left over from its previous move, as is `r` for a Normal Summon or Normal Set.
    event:
      heard_by: [single, field]
      eg: The cards. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: >-
        The player concerned, for a draw, a change of control or a move between zones. Otherwise 0, as also for a
        field effect after `Duel.SwapControl`.
      ev: For a draw heard by a field effect, the number of cards. Otherwise 0.
      re: The effect that moved them, or nil if none did.
      r: >-
        Why, as `REASON_*` flags such as `REASON_EFFECT` or `REASON_COST`. 0 for a move between zones, but after
        `Duel.ShuffleSetCard` a single effect gets the reason of its card's previous move.
      rp: >-
        The player who moved them. Most game rules give `PLAYER_NONE`, but replacing a Field Spell names the player.
        A field effect gets `PLAYER_NONE` for battle, and 5, with nil for `re`, for `EFFECT_SELF_DESTROY`.
    examples:
      - title: Changing zones is a move, and so is leaving.
        duel: |
          local fox = opp.monster("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_MOVE,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> Duel.MoveSequence(fox, 3)
          eg: {Cinder Fox} ep: 1 ev: 0 re: <effect> r: 0 rp: 0
          -- 64 is REASON_EFFECT.
          >>> Duel.SendtoGrave(fox, REASON_EFFECT)
          eg: {Cinder Fox} ep: 0 ev: 0 re: <effect> r: 64 rp: 0
          1
      - title: A card that is Set from the GY still carries the reason that sent it there.
        duel: |
          local gust = you.hand("Homeward Gust")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_MOVE,
            operation=function(e,tp,eg,ep,ev,re,r) print(names("REASON",r)) end})

          >>> local sent = Duel.SendtoGrave(gust, REASON_COST)
          REASON_COST
          >>> local set = Duel.SSet(0, gust)
          REASON_COST

  - name: EVENT_DETACH_MATERIAL
    value: 1202
    summary: Material was detached from an Xyz Monster.
    description: >-
      A field effect also hears it when an Xyz Monster has left the field and its materials follow. Then `r`
      has `REASON_LOST_OVERLAY`.
    mistake: >-
      Forgetting `Duel.EnableGlobalFlag(GLOBALFLAG_DETACH_EVENT)`. Without it the event is never raised.
    event:
      heard_by: [single, field]
      eg: >-
        The Xyz Monsters, not the materials. nil for a single effect (`EFFECT_TYPE_SINGLE`), which goes on the
        Xyz Monster.
      ep: Always 0, whoever is involved.
      ev: Always 0.
      re: The effect that detached it. nil when the materials follow their monster.
      r: Why, as `REASON_*` flags such as `REASON_COST` or `REASON_EFFECT`.
      rp: The player who detached it. `PLAYER_NONE` when the materials follow their monster.
    examples:
      - title: The group holds the monster that lost material.
        duel: |
          local colossus = you.monster("Rampart Colossus", {zone=0})
          local sentry = you.monster("Gate Sentry", {zone=0})
          you.monster("Moth Scholar", {zone=0})
          Duel.EnableGlobalFlag(GLOBALFLAG_DETACH_EVENT)
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_DETACH_MATERIAL,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> Duel.SendtoGrave(sentry, REASON_COST)
          eg: {Rampart Colossus} ep: 0 ev: 0 re: <effect> r: REASON_COST rp: 0
          1
          >>> Duel.Destroy(colossus, REASON_EFFECT)
          eg: {Rampart Colossus} ep: 0 ev: 0 re: nil r: REASON_LOST_OVERLAY+REASON_RULE rp: 2
          1

  - name: EVENT_RETURN_TO_GRAVE
    value: 1203
    summary: >-
      Never raised. For a banished card that returns to the GY, use `EVENT_MOVE` and test the card for
      `REASON_RETURN`.
    event:
      heard_by: []
      eg: Never passed.
      ep: Never passed.
      ev: Never passed.
      re: Never passed.
      r: Never passed.
      rp: Never passed.
