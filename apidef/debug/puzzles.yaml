format: 1
topic: Messages and puzzles
summary: Print a value while testing a script, and lay out a duel before it starts.
functions:
  - name: Debug.Message
    summary: Writes a value to the client's log.
    description: |
      This is how to look inside a running script. It may be called anywhere, conditions and filters
      included, though the game calls those many times. The value goes through `tostring`, so a card shows
      only as an address: print `c:GetCode()` instead. Text beyond 255 bytes is cut off.
    mistake: Passing several values, as to `print`. Only the last is shown, so join them with `..`.
    params:
      - {name: value, type: any, description: "What to show. Nil is shown as `nil`."}
      - {name: "...", type: any, description: "If there are more values, the last one is shown instead."}
    related: [Debug.ShowHint, Duel.Hint]
    examples:
      - title: Join the parts of a message yourself.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> Debug.Message("ATK: " .. fox:GetAttack())
          ATK: 1200
          >>> Debug.Message("ATK:", fox:GetAttack())
          1200

  - name: Debug.AddCard
    summary: Creates a card and puts it straight into a location.
    description: |
      It is for setting up a puzzle. The card is not Summoned or activated, and no event is raised. In the
      Deck, sequence 0 puts the card on top and 1 at the bottom. Adding a card to the zone of an Xyz Monster
      attaches it as material; any other occupied zone gives no result and no card. With `LOCATION_FZONE`, which
      EDOPro's puzzles use, the card is made but put nowhere.
    mistake: >-
      Putting a Fusion, Synchro, Xyz or Link Monster on the field or in the GY without `properly_summoned`.
      It then cannot be Special Summoned from the GY.
    params:
      - {name: code, type: passcode, description: "The card's passcode."}
      - {name: owner, type: player, description: "Whose card it is."}
      - {name: controller, type: player, description: "On whose side it is put."}
      - {name: location, type: location, description: "One `LOCATION_*` value."}
      - {name: sequence, type: sequence, description: "The zone, from 0. The Field Zone is 5 of `LOCATION_SZONE`; `LOCATION_PZONE` takes 0 or 1."}
      - {name: position, type: position, description: "One `POS_*` value."}
      - {name: properly_summoned, type: boolean, default: false, description: "Whether it counts as having been properly Summoned."}
    returns:
      - {name: c, type: Card, optional: true, description: "The card, also when it became material. No value if the zone cannot take it, or a player is not 0 or 1."}
    related: [Debug.ReloadFieldBegin, Debug.PreSummon, Duel.CreateToken]
    examples:
      - title: A second card in the same zone becomes Xyz material.
        duel: |
          local COLOSSUS, SENTRY = 200000017, 200000004
          local xyz = Debug.AddCard(COLOSSUS, 0, 0, LOCATION_MZONE, 2, POS_FACEUP_ATTACK, true)
          Debug.AddCard(SENTRY, 0, 0, LOCATION_MZONE, 2, POS_FACEUP_ATTACK)

          >>> xyz:GetSequence(), xyz:GetOverlayGroup()
          2, {Gate Sentry}
      - title: The Field Zone is a sequence, not a location.
        duel: |
          local MEADOW = 200000029
          local lost = Debug.AddCard(MEADOW, 0, 0, LOCATION_FZONE, 0, POS_FACEUP)
          local placed = Debug.AddCard(MEADOW, 1, 1, LOCATION_SZONE, 5, POS_FACEUP)

          >>> where(lost), where(placed)
          "nowhere", "opponent's Field Zone"

  - name: Debug.SetPlayerInfo
    summary: Sets a player's LP, opening hand size and cards drawn each turn.
    description: |
      Call it in a puzzle after `Debug.ReloadFieldBegin`, once for each player. Puzzles usually give 0 for
      both counts and deal the hand with `Debug.AddCard`. During a duel use `Duel.SetLP`, because this
      function does not tell the client.
    params:
      - {name: player, type: player, description: "0 or 1. Any other number makes the call do nothing."}
      - {name: lp, type: integer, description: "The starting LP."}
      - {name: opening_hand, type: integer, description: "How many cards are drawn when the duel starts."}
      - {name: draw_count, type: integer, description: "How many cards the normal draw gives."}
    related: [Debug.ReloadFieldBegin, Duel.SetLP, Duel.GetDrawCount]
    examples:
      - title: An opponent with 1500 LP who draws two cards a turn.
        duel: |
          Debug.SetPlayerInfo(1, 1500, 0, 2)
          opp.deck("Pebble Imp") opp.deck("Cinder Fox") opp.deck("Gate Sentry")

          >>> Duel.GetLP(1)
          1500
          >>> you.end_turn()
          >>> Duel.GetFieldGroup(1, LOCATION_HAND, 0)
          {Cinder Fox, Gate Sentry}

  - name: Debug.PreSummon
    summary: Records how a monster in a puzzle was Summoned.
    description: |
      A monster from `Debug.AddCard` has no Summon type, so "Special Summoned from the Extra Deck" effects
      pass it by. This writes that record and nothing else. It raises no event, and does not make the
      monster count as properly Summoned.
    params:
      - {name: c, type: Card, description: "The monster."}
      - {name: summon_type, type: summon_type, description: "A `SUMMON_TYPE_*` value."}
      - {name: from, type: location, default: 0, description: "Where it was Summoned from."}
    related: [Debug.AddCard, Card.IsSummonType, Card.GetSummonLocation]
    examples:
      - title: Only one of two copies was Synchro Summoned.
        duel: |
          local first, second = you.monster("Chime Paladin"), you.monster("Chime Paladin")
          Debug.PreSummon(first, SUMMON_TYPE_SYNCHRO, LOCATION_EXTRA)

          >>> first:IsSummonType(SUMMON_TYPE_SYNCHRO), second:IsSummonType(SUMMON_TYPE_SYNCHRO)
          true, false
          >>> names("LOCATION", first:GetSummonLocation())
          "LOCATION_EXTRA"

  - name: Debug.PreEquip
    summary: Starts a puzzle with a card already equipped to a monster.
    description: |
      Both cards must be in place already. No event is raised, and the monster also becomes the equip
      card's continuous target. An equip card needs an `EFFECT_EQUIP_LIMIT` effect that accepts the monster,
      or the rules destroy it when the duel starts; Equip Spells have their own.
    params:
      - {name: equip, type: Card, description: "A card in the Spell & Trap Zone."}
      - {name: monster, type: Card, description: "A face-up monster in the Monster Zone."}
    returns:
      - {name: equipped, type: boolean, description: "False if either card is in the wrong place, or the monster is face-down."}
    related: [Duel.Equip, Debug.PreSetTarget, Card.GetEquipTarget]
    examples:
      - title: A face-down monster is refused, and a face-up one gets the bonus.
        duel: |
          local hidden = you.monster("Gate Sentry", {pos=POS_FACEDOWN_DEFENSE})
          local fox, edge = you.monster("Cinder Fox"), you.faceup("Honed Edge")
          local first_try = Debug.PreEquip(edge, hidden)
          local second_try = Debug.PreEquip(edge, fox)

          >>> first_try, second_try
          false, true
          >>> edge:GetEquipTarget(), fox:GetAttack()
          <Cinder Fox>, 1700

  - name: Debug.PreSetTarget
    summary: Starts a puzzle with one card continuously targeting another.
    description: |
      It does the same as `Card.SetCardTarget`. Use it for a Continuous Trap that is supposed to have been
      activated on a monster before the puzzle begins.
    params:
      - {name: c, type: Card, description: "The card that targets."}
      - {name: target, type: Card, description: "The card that it keeps as its target."}
    related: [Card.SetCardTarget, Debug.PreEquip, EFFECT_TYPE_TARGET]
    examples:
      - title: The link is there from the first turn, and goes one way.
        duel: |
          local snare = you.faceup(define{name="Snare", type=TYPE_TRAP+TYPE_CONTINUOUS})
          local fox = opp.monster("Cinder Fox")
          Debug.PreSetTarget(snare, fox)

          >>> snare:GetCardTarget(), fox:GetCardTarget()
          {Cinder Fox}, {}

  - name: Debug.PreAddCounter
    summary: Starts a puzzle with counters on a card.
    description: |
      Unlike `Card.AddCounter` it checks nothing: not the card's permit, not its limit, not its location.
      It adds to any counters already there, and raises no event.
    params:
      - {name: c, type: Card, description: "The card."}
      - {name: counter, type: counter, description: "The kind of counter."}
      - {name: count, type: integer, default: 1, description: "How many to add."}
    related: [Card.AddCounter, Card.GetCounter]
    examples:
      - title: Counters on a card that could never receive them.
        duel: |
          local CHARGE = 0x7f
          local fox = you.monster("Cinder Fox")
          Debug.PreAddCounter(fox, CHARGE, 3)
          Debug.PreAddCounter(fox, CHARGE)

          >>> fox:GetCounter(CHARGE), fox:IsCanAddCounter(CHARGE, 1)
          4, false

  - name: Debug.ReloadFieldBegin
    summary: Wipes the duel and sets its options, to begin a puzzle.
    description: |
      Every card, group and effect is thrown away, and the players' settings and duel options go back to
      their defaults. Follow it with `Debug.SetPlayerInfo` and `Debug.AddCard`, and finish with
      `Debug.ReloadFieldEnd`.
    mistake: Calling it after cards were added, or during a duel. Anything made before the call is gone, and using it can crash.
    params:
      - {name: options, type: integer, description: "`DUEL_*` flags added together, such as `DUEL_ATTACK_FIRST_TURN` and `DUEL_SIMPLE_AI`."}
      - {name: rule, type: integer, default: 0, description: "The Master Rule, from 1 to 5. 0 means 5 (Master Rule 2020), or 1 with `DUEL_OBSOLETE_RULING`."}
    related: [Debug.ReloadFieldEnd, Debug.SetPlayerInfo, Debug.AddCard]
    examples:
      - title: A card placed before the call is not in the puzzle.
        duel: |
          local FOX, SENTRY = 200000003, 200000004
          Debug.AddCard(SENTRY, 0, 0, LOCATION_MZONE, 0, POS_FACEUP_ATTACK)
          Debug.ReloadFieldBegin(DUEL_ATTACK_FIRST_TURN, 5)
          Debug.SetPlayerInfo(0, 100, 0, 0)
          Debug.SetPlayerInfo(1, 1200, 0, 0)
          Debug.AddCard(FOX, 0, 0, LOCATION_MZONE, 2, POS_FACEUP_ATTACK)
          Debug.ReloadFieldEnd()

          >>> Duel.GetFieldGroup(0, LOCATION_MZONE, 0)
          {Cinder Fox}

  - name: Debug.ReloadFieldEnd
    summary: Sends a finished puzzle layout to the client.
    description: |
      Call it once, after the last `Debug.AddCard`. Without it the cards are in the duel, but the client
      does not draw them. It also cancels any shuffle of the hands and Decks that the set-up would have caused.
    related: [Debug.ReloadFieldBegin, Debug.AddCard]
    examples:
      - title: Adding a card to the hand has it shuffled, unless this call follows.
        duel: |
          for i = 1, 5 do you.hand("Pebble Imp") end
          local fox, drake = you.deck("Cinder Fox"), you.deck("Gale Drake")

          >>> do
          ...   Duel.SendtoHand(fox, nil, REASON_EFFECT)
          ...   Debug.ReloadFieldEnd()
          ... end
          >>> Duel.GetFieldCard(tp, LOCATION_HAND, 5)
          <Cinder Fox>
          >>> Duel.SendtoHand(drake, nil, REASON_EFFECT)
          1
          >>> Duel.GetFieldCard(tp, LOCATION_HAND, 6) == drake
          false

  - name: Debug.SetAIName
    summary: Sets the name that the client shows for the opponent in a puzzle.
    description: |
      It is only a label, cut off after 127 bytes. To have the opponent's choices made automatically, pass
      `DUEL_SIMPLE_AI` to `Debug.ReloadFieldBegin`.
    params:
      - {name: name, type: string, description: "The name. A number is accepted too; anything else is an error."}
    related: [Debug.ReloadFieldBegin, Debug.ShowHint, DUEL_SIMPLE_AI]
    examples:
      - title: A name does not make the opponent automatic. Their choice still has to be answered.
        duel: |
          Debug.SetAIName("The Gatekeeper")
          opp.monster("Cinder Fox")
          local drake = opp.monster("Gale Drake")

          >>> choose(drake)
          >>> Duel.SelectMatchingCard(1, nil, 1, LOCATION_MZONE, 0, 1, 1, nil)
          {Gale Drake}
      - title: A number will do for a name, but nil will not.
        duel: |
          >>> Debug.SetAIName(9000)
          >>> Debug.SetAIName(nil)
          error: Parameter 1 should be "String".

  - name: Debug.ShowHint
    summary: Shows a message box with any text.
    description: |
      Puzzles use it to state their goal. Unlike `Duel.Hint` it takes the words themselves, up to 1023
      bytes, and unlike `Debug.Message` it is meant for the player and does not go to the log.

      A value whose `__tostring` fails without a message crashes the core.
    params:
      - {name: text, type: any, description: "What to show. It goes through `tostring`."}
      - {name: "...", type: any, description: "If there are more values, the last one is shown instead."}
    related: [Debug.Message, Duel.Hint]
    examples:
      - title: Only the message reaches the log. A hint may be any value, but cannot be left out.
        duel: |
          >>> do
          ...   Debug.ShowHint("Win this turn.")
          ...   Debug.Message("The puzzle has loaded.")
          ... end
          The puzzle has loaded.
          >>> Debug.ShowHint(nil)
          >>> Debug.ShowHint()
          error: 1 Parameters are needed.
