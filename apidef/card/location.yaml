format: 1
topic: Location and control
summary: Where a card is, whose it is, and since when.
functions:
  - name: Card.IsLocation
    summary: Whether the card is in one of the given locations, on either player's side.
    description: |
      The Field Zone and the Pendulum Zones are part of `LOCATION_SZONE`. Ask for `LOCATION_FZONE` or `LOCATION_PZONE` to
      match only those. An Xyz material is in `LOCATION_OVERLAY`, not on the field.

      A card is in **no** location while its Normal or Special Summon can still be negated, between
      `Duel.SpecialSummonStep` and `Duel.SpecialSummonComplete`, and after that Summon, or its activation as a Spell or
      Trap Card, has been negated, although it fills a zone. A monster keeps its location during a Flip Summon or a
      Gemini's second Summon, and when its effect is negated.

      After a move, test the location to see whether the card really arrived. A redirection may have sent it elsewhere.
    mistake: |
      Using it to check that a target is still there when an effect resolves. A card that left and came back passes,
      though the rules call it a new card. Use `Card.IsRelateToEffect`.
    params:
      - use: self_card
      - {name: locations, type: location, description: "One `LOCATION_*` constant, or a sum of those to accept."}
    returns:
      - {name: there, type: boolean, description: "True if it is in any of them."}
    related: [Card.GetLocation, Card.IsOnField, Card.IsControler, Card.IsPreviousLocation, Card.IsRelateToEffect]
    examples:
      - title: The Field Zone is one of the Spell & Trap Zones.
        duel: |
          local meadow = you.faceup("Open Meadow", {zone=5})
          local banner = you.faceup("Rally Banner")

          >>> meadow:IsLocation(LOCATION_SZONE), banner:IsLocation(LOCATION_SZONE)
          true, true
          >>> meadow:IsLocation(LOCATION_FZONE), banner:IsLocation(LOCATION_FZONE)
          true, false
      - title: A successful move does not prove that the card arrived.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_LEAVE_FIELD_REDIRECT, value=LOCATION_REMOVED})

          >>> Duel.SendtoGrave(fox, REASON_EFFECT)
          1
          >>> fox:IsLocation(LOCATION_GRAVE), fox:IsLocation(LOCATION_GRAVE+LOCATION_REMOVED)
          false, true

  - name: Card.GetLocation
    summary: The one location that the card is in.
    description: |
      It never gives `LOCATION_FZONE` or `LOCATION_PZONE`: cards there report `LOCATION_SZONE`. It gives 0 for a card
      that is nowhere, such as a Token that has not been Summoned yet or has left the field, a monster that is still
      arriving by a Normal or Special Summon, or a Spell or Trap Card whose activation has been negated.
    mistake: |
      Comparing the result with `LOCATION_ONFIELD`. That is the sum of two locations, so no card equals it.
    params: [{use: self_card}]
    returns:
      - {name: location, type: location, description: "A single `LOCATION_*` flag, or 0."}
    related: [Card.IsLocation, Card.GetSequence, Card.GetPreviousLocation, Effect.GetActivateLocation]
    examples:
      - title: A Field Spell is in LOCATION_SZONE, and a destroyed Token is nowhere.
        duel: |
          local meadow = you.faceup("Open Meadow", {zone=5})
          local wisp = you.monster("Wisp Token")

          >>> names("LOCATION", meadow:GetLocation()), names("LOCATION", wisp:GetLocation())
          "LOCATION_SZONE", "LOCATION_MZONE"
          >>> Duel.Destroy(wisp, REASON_EFFECT)
          1
          >>> wisp:GetLocation()
          0

  - name: Card.IsOnField
    summary: Whether the card is in a Monster Zone or a Spell & Trap Zone.
    description: |
      The same as `c:IsLocation(LOCATION_ONFIELD)`. Face-down cards, Field Spells and cards in Pendulum Zones are on the
      field. Xyz materials are not, and neither is a monster that is still arriving by a Normal or Special Summon, or a
      Spell or Trap whose activation was negated.
    params: [{use: self_card}]
    returns:
      - {name: on_field, type: boolean, description: "True on either player's field."}
    related: [Card.IsLocation, Card.IsFaceup, LOCATION_ONFIELD]
    examples:
      - title: A Set card is on the field; an Xyz material is not.
        duel: |
          local gust = opp.facedown("Homeward Gust")
          you.monster("Rampart Colossus", {zone=0})
          local material = you.monster("Gate Sentry", {zone=0})

          >>> gust:IsOnField(), material:IsOnField()
          true, false
      - title: A monster arrives only when its Summon is complete.
        duel: |
          local fox = you.grave("Cinder Fox")

          >>> Duel.SpecialSummonStep(fox, 0, tp, tp, false, false, POS_FACEUP)
          ... print(fox:IsOnField())
          ... Duel.SpecialSummonComplete()
          ... print(fox:IsOnField())
          false
          true

  - name: Card.GetSequence
    summary: The number of the card's zone, or its place in a pile.
    description: |
      Numbers start at 0 and are seen from the controller's seat.

      | Location | Numbers |
      |---|---|
      | Monster Zones | 0 to 4 from left to right; 5 and 6 are the left and right Extra Monster Zones |
      | Spell & Trap Zones | 0 to 4 from left to right, with the Pendulum Zones at 0 and 4; 5 is the Field Zone |
      | Deck, Extra Deck, GY, banished | 0 is the bottom card |
      | Hand | 0 is the leftmost card |

      So `c:GetSequence()<5` means "in a Main Monster Zone" for a monster, and "not in the Field Zone" for a Spell. A
      monster's zone as a zone mask, from its controller's seat, is `1<<c:GetSequence()`.
    mistake: |
      Comparing the numbers of two players' cards to find a column. Your zone 0 faces your opponent's zone 4.
      `Card.GetColumnGroup` does the mirroring for you.
    params: [{use: self_card}]
    returns:
      - {name: sequence, type: sequence, description: "Its number within its location."}
    related: [Card.GetLocation, Card.GetPreviousSequence, Card.GetColumnGroup, Duel.MoveSequence, Duel.GetFieldCard]
    examples:
      - title: Cards that face each other have mirrored numbers.
        duel: |
          local fox = you.monster("Cinder Fox", {zone=0})
          local imp = opp.monster("Pebble Imp", {zone=4})

          >>> fox:GetSequence(), imp:GetSequence()
          0, 4
          >>> fox:GetColumnGroup()
          {Pebble Imp}
      - title: The top of the Deck has the highest number.
        duel: |
          you.deck("Pebble Imp")
          you.deck("Reed Sprite")
          you.deck("Cinder Fox")

          >>> local top = Duel.GetDecktopGroup(tp, 1):GetFirst()
          >>> top, top:GetSequence()
          <Cinder Fox>, 2

  - name: Card.IsControler
    summary: Whether the card is on the given player's side.
    description: |
      It works in every location: a card in your hand, Deck or GY, or among your banished cards, is "controlled" by you.
      Pass `tp` for "you" and `1-tp` for "your opponent". An Xyz material has no controller and is false for both.
    mistake: |
      Spelling it `IsController`. The API has one `l`. Also, 0 and 1 are seats, not "me" and "them": a script that says
      `c:IsControler(0)` works only for the player who goes first.
    params:
      - use: self_card
      - {name: player, type: player, description: "The player to compare with."}
    returns:
      - {name: controls, type: boolean, description: "True if that player has the card now, whoever owns it."}
    related: [Card.GetControler, Card.GetOwner, Card.IsPreviousControler, Duel.GetControl]
    examples:
      - title: A stolen monster is yours until it goes to its owner's GY.
        duel: |
          local fox = opp.monster("Cinder Fox")

          >>> fox:IsControler(tp), fox:IsControler(1-tp)
          false, true
          >>> local taken = Duel.GetControl(fox, tp)
          >>> fox:IsControler(tp)
          true
          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> fox:IsControler(tp), where(fox)
          false, "opponent's GY"

  - name: Card.GetControler
    summary: The player on whose side the card is.
    description: |
      It is the usual way to get `tp` in a callback that receives only a card, such as the condition of a Summon
      procedure. Off the field it is the player whose hand or pile holds the card.
    mistake: |
      Reading it after the card has moved. A destroyed monster is already in its owner's GY, so for "inflict damage to
      its controller" save the player first, or use `Card.GetPreviousControler`.
    params: [{use: self_card}]
    returns:
      - {name: player, type: player, description: "0 or 1; `PLAYER_NONE` for an Xyz material or a Token that has left the field."}
    related: [Card.IsControler, Card.GetOwner, Card.GetPreviousControler, Effect.GetHandlerPlayer]
    examples:
      - title: An Xyz material has no controller.
        duel: |
          local colossus = opp.monster("Rampart Colossus", {zone=0})
          local material = opp.monster("Gate Sentry", {zone=0})

          >>> colossus:GetControler()
          1
          >>> material:GetControler() == PLAYER_NONE
          true

  - name: Card.GetOwner
    summary: The player who brought the card to the duel.
    description: |
      A change of control does not alter it. A card that is banished or sent to the GY normally goes to its owner's
      side, whoever controlled it. A Token is owned by the player given to `Duel.CreateToken`.
    mistake: |
      Confusing it with `Effect.GetOwner`, which returns a card. This one returns a player.
    params: [{use: self_card}]
    returns:
      - {name: player, type: player, description: "0 or 1."}
    related: [Card.GetControler, Effect.GetOwner, Effect.GetOwnerPlayer]
    examples:
      - title: Taking control does not take ownership.
        duel: |
          local fox = opp.monster("Cinder Fox")

          >>> local taken = Duel.GetControl(fox, tp)
          >>> fox:GetControler(), fox:GetOwner()
          0, 1

  - name: Card.IsControlerCanBeChanged
    summary: Whether the other player could take control of this monster now.
    description: |
      The filter for "take control of" effects. The card must be in a Monster Zone, must not be under
      `EFFECT_CANNOT_CHANGE_CONTROL`, and the player who does **not** control it must have a free Main Monster Zone.
      Immunity is not considered, so `Duel.GetControl` can still fail.
    params:
      - use: self_card
      - {name: ignore_zones, type: boolean, default: false, description: "Skip the test for a free zone, as when the cost will free one."}
      - {name: zone, type: zone_mask, default: 0xff, description: "The new controller's zones that may receive it."}
    returns:
      - {name: possible, type: boolean, description: "False for any card outside a Monster Zone."}
    related: [Card.IsAbleToChangeControler, Duel.GetControl, EFFECT_CANNOT_CHANGE_CONTROL]
    examples:
      - title: The new controller needs room.
        duel: |
          local fox = opp.monster("Cinder Fox")
          for i = 1, 4 do you.monster("Pebble Imp") end

          >>> fox:IsControlerCanBeChanged()
          true
          -- Only zone 4 is free, and this mask allows only zone 0.
          >>> fox:IsControlerCanBeChanged(false, 0x1)
          false
          >>> fox:IsControlerCanBeChanged(true, 0x1)
          true

  - name: Card.IsAbleToChangeControler
    summary: Whether no effect forbids the card from changing sides.
    description: |
      It tests only `EFFECT_CANNOT_CHANGE_CONTROL`, and neither the card's location nor free zones. Use it for swapping
      two monsters, or for equipping an opponent's monster to one of yours. A swap still needs a free Main Monster Zone
      on the side of a monster that leaves an Extra Monster Zone. To simply take control, use
      `Card.IsControlerCanBeChanged`.
    params: [{use: self_card}]
    returns:
      - {name: allowed, type: boolean, description: "False only while the prohibition applies to the card."}
    related: [Card.IsControlerCanBeChanged, Duel.SwapControl, Card.IsCanOverlay]
    examples:
      - title: A full field does not matter, but a prohibition does.
        duel: |
          local fox, sentry = opp.monster("Cinder Fox"), opp.monster("Gate Sentry")
          give(sentry, {code=EFFECT_CANNOT_CHANGE_CONTROL})
          for i = 1, 5 do you.monster("Pebble Imp") end

          >>> fox:IsAbleToChangeControler(), fox:IsControlerCanBeChanged()
          true, false
          >>> sentry:IsAbleToChangeControler()
          false

  - name: Card.GetTurnID
    summary: The number of the turn in which the card arrived where it is.
    description: |
      Compare it with `Duel.GetTurnCount` for "was sent to the GY this turn". It is renewed when the card enters a
      location. Changing position or controller, or moving to another zone of the same kind, does not renew it, and nor
      does becoming Xyz material or `Duel.SwapDeckAndGrave`. Cards that have not moved since the duel began
      give 0.
    mistake: |
      Forgetting that a banished card *returned* to the GY also arrives this turn, though it was not "sent". Exclude it
      with `not c:IsReason(REASON_RETURN)`; `aux.exccon` allows for this.
    params: [{use: self_card}]
    returns:
      - {name: turn, type: integer, description: "A turn number, counting both players' turns from 1."}
    related: [Duel.GetTurnCount, aux.exccon, Card.GetFieldID]
    examples:
      - title: Was it sent to the GY this turn?
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> Duel.SendtoGrave(fox, REASON_EFFECT)
          1
          >>> fox:GetTurnID(), Duel.GetTurnCount()
          1, 1
          >>> you.end_turn()
          >>> fox:GetTurnID(), Duel.GetTurnCount()
          1, 2

  - name: Card.GetFieldID
    summary: A stamp that is renewed when the card enters a location, is flipped face-up or changes control.
    description: |
      Every stamp in a duel is different, and later stamps are larger. Scripts use one as a ready-made unique number: store
      it as the label of a flag on the cards that an effect touched, and later act only on cards whose flag still has
      that label.

      Switching between Attack and Defense Position, turning face-down, sliding to another zone on the same side,
      becoming Xyz material and `Duel.SwapDeckAndGrave` keep the stamp. The number itself means nothing; only compare it.
    mistake: |
      Taking it for a permanent identity. The Card value itself is that, and can be compared with `==`.
    params: [{use: self_card}]
    returns:
      - {name: stamp, type: integer, description: "The current stamp."}
    related: [Card.GetRealFieldID, Effect.GetFieldID, Card.RegisterFlagEffect, Card.GetFlagEffectLabel]
    examples:
      - title: Turning face-down keeps the stamp; turning face-up renews it.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> local stamp = fox:GetFieldID()
          >>> Duel.ChangePosition(fox, POS_FACEDOWN_DEFENSE)
          1
          >>> fox:GetFieldID() == stamp
          true
          >>> Duel.ChangePosition(fox, POS_FACEUP_ATTACK)
          1
          >>> fox:GetFieldID() > stamp
          true

  - name: Card.GetRealFieldID
    summary: A stamp that is renewed when the card enters a location.
    description: |
      Unlike `Card.GetFieldID`, it survives being flipped and changing control. So if a monster is in a Monster Zone
      and has the stamp that it had there before, it has not left in between. The core tracks the monsters in a battle
      with it. Becoming Xyz material keeps the stamp, so test the location too.
    params: [{use: self_card}]
    returns:
      - {name: stamp, type: integer, description: "The stamp from the card's last arrival."}
    related: [Card.GetFieldID, Card.IsRelateToBattle]
    examples:
      - title: It survives a change of control, but not leaving the field.
        duel: |
          local fox = opp.monster("Cinder Fox")

          >>> local stamp, real = fox:GetFieldID(), fox:GetRealFieldID()
          >>> local taken = Duel.GetControl(fox, tp)
          >>> fox:GetFieldID() == stamp, fox:GetRealFieldID() == real
          false, true
          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> fox:GetRealFieldID() == real
          false
      - title: A monster that is attached as material has left the field with its old stamp.
        duel: |
          local colossus, fox = you.monster("Rampart Colossus"), opp.monster("Cinder Fox")

          >>> local real = fox:GetRealFieldID()
          >>> Duel.Overlay(colossus, fox)
          >>> fox:IsOnField(), fox:GetRealFieldID() == real
          false, true
