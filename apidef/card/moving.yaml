format: 1
topic: Whether a card can be moved
summary: The checks to make before an effect or a cost sends a card somewhere.
functions:
  - name: Card.IsAbleToHand
    summary: Whether an effect may add or return the card to the hand.
    description: |
      It belongs in the filter of every search and every "return to the hand". It is false when:

      - `EFFECT_CANNOT_TO_HAND` applies to the card or to `player`;
      - the card is a Spell or Trap that has been activated and is due to go to the GY after the chain;
      - the card is a Fusion, Synchro, Xyz or Link Monster that is in the Extra Deck or cannot be returned there.

      It does not promise that the card ends up in the hand. Tokens pass and then vanish, Extra Deck monsters pass and go
      to the Extra Deck, and immunity is not considered. For a cost, use `Card.IsAbleToHandAsCost`.
    mistake: |
      Leaving it out of a search. The effect can then be activated while adding cards is forbidden, and does nothing.
    params:
      - use: self_card
      - {name: player, type: player, default_text: the player whose effect is running, description: "Who would move it. This is not whose hand it goes to."}
    returns:
      - {name: able, type: boolean, description: "True if nothing forbids the attempt."}
    related: [Duel.SendtoHand, Card.IsAbleToHandAsCost, Duel.IsPlayerCanSendtoHand, aux.NecroValleyFilter]
    examples:
      - title: A lock on one player stops only that player's effects.
        duel: |
          local fox = you.deck("Cinder Fox")

          >>> fox:IsAbleToHand()
          true
          >>> local lock = give(you, {code=EFFECT_CANNOT_TO_HAND, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}})
          >>> fox:IsAbleToHand(), fox:IsAbleToHand(1-tp)
          false, true
      - title: A Normal Spell cannot be returned once it has been activated.
        duel: |
          local study = you.facedown("Quiet Study")
          you.deck("Cinder Fox")

          >>> study:IsAbleToHand(0)
          true
          >>> you.activate(study)
          >>> study:IsOnField(), study:IsAbleToHand(0)
          true, false

  - name: Card.IsAbleToHandAsCost
    summary: Whether returning the card to the hand can pay a cost.
    description: |
      A cost must be paid exactly as written, so the card has to reach the hand. On top of the tests of
      `Card.IsAbleToHand`, it rejects Tokens, Extra Deck monsters, cards that are in the hand already, cards that would be
      redirected elsewhere and cards under `EFFECT_CANNOT_USE_AS_COST`.
    params: [{use: self_card}]
    returns:
      - {name: able, type: boolean, description: "True if it may be returned, and would not be redirected."}
    related: [Card.IsAbleToHand, Duel.SendtoHand, REASON_COST]
    examples:
      - title: An effect can return all three; a cost can return only one.
        duel: |
          you.monster("Cinder Fox")
          you.monster("Chime Paladin")
          you.monster("Wisp Token")

          >>> Duel.GetMatchingGroup(Card.IsAbleToHand, tp, LOCATION_MZONE, 0, nil)
          {Cinder Fox, Chime Paladin, Wisp Token}
          >>> Duel.GetMatchingGroup(Card.IsAbleToHandAsCost, tp, LOCATION_MZONE, 0, nil)
          {Cinder Fox}

  - name: Card.IsAbleToGrave
    summary: Whether an effect may send the card to the GY.
    description: |
      False only when `EFFECT_CANNOT_TO_GRAVE` applies to the card or to the player whose effect is running. A card that
      would be banished instead still passes, and so do Tokens and cards that are in the GY already. If the effect goes on
      with "and if you do", check `Card.IsLocation` after the move.
    mistake: |
      Using it for a cost, which must really reach the GY. Use `Card.IsAbleToGraveAsCost`.
    params: [{use: self_card}]
    returns:
      - {name: able, type: boolean, description: "True if nothing forbids the attempt."}
    related: [Duel.SendtoGrave, Card.IsAbleToGraveAsCost, Duel.IsPlayerCanSendtoGrave]
    examples:
      - title: A prohibition counts, but a redirection does not.
        duel: |
          local fox, imp = you.deck("Cinder Fox"), you.deck("Pebble Imp")
          give(fox, {code=EFFECT_CANNOT_TO_GRAVE})
          give(imp, {code=EFFECT_TO_GRAVE_REDIRECT, value=LOCATION_REMOVED})

          >>> fox:IsAbleToGrave(), imp:IsAbleToGrave()
          false, true

  - name: Card.IsAbleToGraveAsCost
    summary: Whether sending the card to the GY can pay a cost.
    description: |
      The card has to arrive in the GY. On top of the tests of `Card.IsAbleToGrave`, it rejects:

      - Tokens, and Pendulum Cards on the field that would go to the Extra Deck instead;
      - cards that are in the GY already;
      - cards that would be redirected, as under "any card sent to the GY is banished instead";
      - cards under `EFFECT_CANNOT_USE_AS_COST` or `EFFECT_CANNOT_TO_GRAVE_AS_COST`.

      It does not look at `EFFECT_SEND_REPLACE` or `EFFECT_TO_GRAVE_REDIRECT_CB`, which can still keep the card out of the GY.

      A plain "discard" or "Tribute" does not need the GY. Use `Card.IsDiscardable` or `Card.IsReleasable` for those.
    params: [{use: self_card}]
    returns:
      - {name: able, type: boolean, description: "True if the card passes all of these tests."}
    related: [Card.IsAbleToGrave, Duel.SendtoGrave, Card.IsDiscardable, EFFECT_TO_GRAVE_REDIRECT]
    examples:
      - title: A Pendulum Monster can pay from the hand, but not from the field.
        duel: |
          local held, fielded = you.hand("Dawn Acrobat"), you.monster("Dawn Acrobat")

          >>> held:IsAbleToGraveAsCost(), fielded:IsAbleToGraveAsCost()
          true, false
      - title: The cost cannot be paid while the card would be banished instead.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(fox, {code=EFFECT_TO_GRAVE_REDIRECT, value=LOCATION_REMOVED})

          >>> fox:IsAbleToGrave(), fox:IsAbleToGraveAsCost()
          true, false

  - name: Card.IsAbleToRemove
    summary: Whether an effect may banish the card.
    description: |
      "Remove" is the API's word for banish. It is false when `EFFECT_CANNOT_REMOVE` applies to the card or to `player`,
      and for a Token that would be banished face-down. It does not notice that a card is banished already.
    mistake: |
      Writing `c:IsAbleToRemove(POS_FACEDOWN)`. The player comes first here, unlike in `Card.IsAbleToRemoveAsCost`:
      `c:IsAbleToRemove(tp,POS_FACEDOWN)`.
    params:
      - use: self_card
      - {name: player, type: player, default_text: the player whose effect is running, description: "Who would banish it."}
      - {name: position, type: position, default: POS_FACEUP, description: "`POS_FACEUP` or `POS_FACEDOWN`."}
      - {name: reason, type: reason, default: REASON_EFFECT, description: "Shown to prohibitions on the player. Pass `REASON_RULE` when an effect makes a player banish."}
    returns:
      - {name: able, type: boolean, description: "True if nothing forbids the attempt."}
    related: [Duel.Remove, Card.IsAbleToRemoveAsCost, Duel.IsPlayerCanRemove]
    examples:
      - title: A Token can be banished face-up but not face-down.
        duel: |
          local wisp = opp.monster("Wisp Token")

          >>> wisp:IsAbleToRemove(), wisp:IsAbleToRemove(tp, POS_FACEDOWN)
          true, false
      - title: It matters who does the banishing.
        duel: |
          local fox = opp.grave("Cinder Fox")
          give(opp, {code=EFFECT_CANNOT_REMOVE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}})

          >>> fox:IsAbleToRemove(tp), fox:IsAbleToRemove(1-tp)
          true, false

  - name: Card.IsAbleToRemoveAsCost
    summary: Whether banishing the card can pay a cost.
    description: |
      It makes the tests of `Card.IsAbleToRemove` with `REASON_COST`, so a ban on banishing by effects alone does not stop
      it. It also rejects cards that are banished already, cards under `EFFECT_CANNOT_USE_AS_COST` and cards that would be
      redirected elsewhere. A Token can pay, if it is banished face-up. A card that is "banished when it leaves the field"
      can pay face-up but not face-down.

      For "banish this card from your GY", `aux.bfgcost` is the whole cost, ready made.
    params:
      - use: self_card
      - {name: position, type: position, default: POS_FACEUP, description: "`POS_FACEUP` or `POS_FACEDOWN`. There is no player argument before it."}
    returns:
      - {name: able, type: boolean, description: "True if it may be banished in that position, and would not be redirected elsewhere."}
    related: [Card.IsAbleToRemove, Duel.Remove, aux.bfgcost]
    examples:
      - title: A card cannot pay the cost twice.
        duel: |
          local fox = you.grave("Cinder Fox")

          >>> fox:IsAbleToRemoveAsCost()
          true
          >>> Duel.Remove(fox, POS_FACEUP, REASON_COST)
          1
          >>> fox:IsAbleToRemoveAsCost(), fox:IsAbleToRemove()
          false, true

  - name: Card.IsAbleToDeck
    summary: Whether an effect may return the card to the Deck.
    description: |
      Fusion, Synchro, Xyz and Link Monsters pass, and go to the Extra Deck, unless they are there already. It is false
      when `EFFECT_CANNOT_TO_DECK` applies to the card or to the player whose effect is running, and for an activated Spell
      or Trap that is due to go to the GY after the chain.
    params: [{use: self_card}]
    returns:
      - {name: able, type: boolean, description: "True if nothing forbids the attempt."}
    related: [Duel.SendtoDeck, Card.IsAbleToDeckAsCost, Card.IsAbleToExtra]
    examples:
      - title: For a Synchro Monster, "the Deck" is the Extra Deck.
        duel: |
          local paladin = you.grave("Chime Paladin")

          >>> paladin:IsAbleToDeck()
          true
          >>> Duel.SendtoDeck(paladin, nil, SEQ_DECKSHUFFLE, REASON_EFFECT)
          1
          >>> where(paladin), paladin:IsAbleToDeck()
          "your Extra Deck", false

  - name: Card.IsAbleToDeckAsCost
    summary: Whether returning the card to the Main Deck can pay a cost.
    description: |
      Stricter than `Card.IsAbleToDeck`: Extra Deck monsters and Tokens fail, because they would not reach the Main Deck.
      So do cards in the Deck, cards that would be redirected and cards under `EFFECT_CANNOT_USE_AS_COST`.
    mistake: |
      Using it for a cost that may also return Extra Deck monsters. That is `Card.IsAbleToDeckOrExtraAsCost`.
    params: [{use: self_card}]
    returns:
      - {name: able, type: boolean, description: "True if it may go to the Main Deck, and would not be redirected."}
    related: [Card.IsAbleToDeck, Card.IsAbleToExtraAsCost, Card.IsAbleToDeckOrExtraAsCost]
    examples:
      - title: A Synchro Monster cannot pay a cost that names the Deck.
        duel: |
          local fox, paladin = you.grave("Cinder Fox"), you.grave("Chime Paladin")

          >>> fox:IsAbleToDeckAsCost(), paladin:IsAbleToDeckAsCost()
          true, false

  - name: Card.IsAbleToExtra
    summary: Whether an effect may put the card into the Extra Deck.
    description: |
      True for Fusion, Synchro, Xyz and Link Monsters, and also for Main Deck Pendulum Monsters, which can be added
      face-up with `Duel.SendtoExtraP`. `EFFECT_CANNOT_TO_DECK` makes it false. It does not notice that the card is in the
      Extra Deck already.
    mistake: |
      Using it alone for "return 1 monster to the Extra Deck". A Main Deck Pendulum Monster passes, and `Duel.SendtoDeck`
      then puts it into the Main Deck. Add `Card.IsExtraDeckMonster`.
    params: [{use: self_card}]
    returns:
      - {name: able, type: boolean, description: "False for every other kind of card."}
    related: [Card.IsAbleToExtraAsCost, Card.IsExtraDeckMonster, Duel.SendtoExtraP, Duel.SendtoDeck]
    examples:
      - title: Pendulum Monsters pass along with Extra Deck monsters.
        duel: |
          you.grave("Cinder Fox")
          you.grave("Chime Paladin")
          you.grave("Dawn Acrobat")

          >>> Duel.GetMatchingGroup(Card.IsAbleToExtra, tp, LOCATION_GRAVE, 0, nil)
          {Chime Paladin, Dawn Acrobat}

  - name: Card.IsAbleToExtraAsCost
    summary: Whether returning the card to the Extra Deck can pay a cost.
    description: |
      Only Fusion, Synchro, Xyz and Link Monsters pass; unlike with `Card.IsAbleToExtra`, a Main Deck Pendulum Monster
      does not. The card must pass `Card.IsAbleToDeck`, and must not be in the Extra Deck already, be redirected on the
      way, or be under `EFFECT_CANNOT_USE_AS_COST`. Pay with `Duel.SendtoDeck`.
    params: [{use: self_card}]
    returns:
      - {name: able, type: boolean, description: "True if it may return to the Extra Deck, and would not be redirected."}
    related: [Card.IsAbleToExtra, Card.IsAbleToDeckOrExtraAsCost, Duel.SendtoDeck]
    examples:
      - title: A monster that is banished when it leaves the field cannot pay.
        duel: |
          local paladin, drake = you.monster("Chime Paladin"), you.monster("Cinder Drake")
          local acrobat = you.monster("Dawn Acrobat")
          give(drake, {code=EFFECT_LEAVE_FIELD_REDIRECT, value=LOCATION_REMOVED})

          >>> paladin:IsAbleToExtraAsCost(), drake:IsAbleToExtraAsCost(), acrobat:IsAbleToExtraAsCost()
          true, false, false

  - name: Card.IsAbleToDeckOrExtraAsCost
    summary: Whether returning the card to whichever Deck it belongs in can pay a cost.
    description: |
      It asks `Card.IsAbleToExtraAsCost` about an Extra Deck monster and `Card.IsAbleToDeckAsCost` about any other card.
      It is the usual filter for Summons that shuffle their materials into the Deck. Tokens belong in neither and fail.
    params: [{use: self_card}]
    returns:
      - {name: able, type: boolean, description: "True if it may go to its own Deck, and would not be redirected."}
    related: [Card.IsAbleToDeckAsCost, Card.IsAbleToExtraAsCost, aux.AddContactFusionProcedure]
    examples:
      - title: Main Deck and Extra Deck monsters can pay; a Token cannot.
        duel: |
          you.monster("Cinder Fox")
          you.monster("Chime Paladin")
          you.monster("Wisp Token")

          >>> Duel.GetMatchingGroup(Card.IsAbleToDeckOrExtraAsCost, tp, LOCATION_MZONE, 0, nil)
          {Cinder Fox, Chime Paladin}

  - name: Card.IsDiscardable
    summary: Whether the card is in the hand and may be discarded.
    description: |
      By default it asks about a cost. `EFFECT_CANNOT_DISCARD_HAND` on the player whose effect is running makes it false,
      and so does `EFFECT_CANNOT_USE_AS_COST` on the card when `reason` is exactly `REASON_COST`.

      The card need not reach the GY. For "discard this card **to the GY**", test `Card.IsAbleToGraveAsCost` too.
    mistake: |
      Letting a Spell count itself. While its cost is being checked it is still in the hand, so pass `e:GetHandler()` as
      the excluded card of `Duel.IsExistingMatchingCard`.
    params:
      - use: self_card
      - {name: reason, type: reason, default: REASON_COST, description: "Pass `REASON_EFFECT` when the discard is part of the effect."}
    returns:
      - {name: able, type: boolean, description: "False for any card outside the hand."}
    related: [Duel.DiscardHand, Card.IsAbleToGraveAsCost, REASON_DISCARD]
    examples:
      - title: A card that cannot be used as a cost can still be discarded by an effect.
        duel: |
          local fox, imp = you.hand("Cinder Fox"), you.hand("Pebble Imp")
          local sentry = you.monster("Gate Sentry")
          give(imp, {code=EFFECT_CANNOT_USE_AS_COST})

          >>> fox:IsDiscardable(), sentry:IsDiscardable()
          true, false
          >>> imp:IsDiscardable(), imp:IsDiscardable(REASON_EFFECT)
          false, true

  - name: Card.IsReleasable
    summary: Whether the card can be Tributed, other than for a Tribute Summon.
    description: |
      "Release" is the API's word for Tribute. This is the check for a cost such as "Tribute this card". It is false
      under `EFFECT_UNRELEASABLE_NONSUM`, and when `EFFECT_CANNOT_RELEASE` applies to the player whose effect is
      running. Cards in the GY, banished cards, Xyz materials and Spells or Traps in the hand always fail.

      It does not check who controls the card. To offer a choice among the monsters that a player may Tribute, use
      `Duel.CheckReleaseGroup` and `Duel.SelectReleaseGroup`.
    params:
      - use: self_card
      - {name: reason, type: reason, default: REASON_COST, description: "Shown to prohibitions on the player. Summon procedures pass `REASON_SPSUMMON`."}
    returns:
      - {name: able, type: boolean, description: "True if it may be Tributed, wherever it would then go."}
    related: [Duel.Release, Card.IsReleasableByEffect, Duel.CheckReleaseGroup, Duel.CheckTribute]
    examples:
      - title: '"Cannot be Tributed for a Tribute Summon" does not stop a cost.'
        duel: |
          local wisp, fox = you.monster("Wisp Token"), you.monster("Cinder Fox")
          give(wisp, {code=EFFECT_UNRELEASABLE_SUM, value=1})
          give(fox, {code=EFFECT_UNRELEASABLE_NONSUM, value=1})

          >>> wisp:IsReleasable(), fox:IsReleasable()
          true, false

  - name: Card.IsReleasableByEffect
    summary: Whether the running effect can Tribute the card as it resolves.
    description: |
      It makes the tests of `Card.IsReleasable` with `REASON_EFFECT`, and also honours `EFFECT_UNRELEASABLE_EFFECT`. Use it
      when "Tribute" comes after the semicolon in the card's text. It does not test immunity; add `Card.IsImmuneToEffect`
      if the rest of the effect depends on the Tribute.
    params: [{use: self_card}]
    returns:
      - {name: able, type: boolean, description: "True if nothing forbids an effect to Tribute it."}
    related: [Card.IsReleasable, Duel.Release, EFFECT_UNRELEASABLE_EFFECT]
    examples:
      - title: Protection from effects leaves costs possible.
        duel: |
          local fox, imp = you.monster("Cinder Fox"), you.monster("Pebble Imp")
          give(fox, {code=EFFECT_UNRELEASABLE_EFFECT, value=1})

          >>> fox:IsReleasableByEffect(), imp:IsReleasableByEffect()
          false, true
          >>> fox:IsReleasable()
          true

  - name: Card.IsDestructable
    summary: Whether the card can be destroyed at all, or by one particular effect.
    description: |
      The two forms ask different questions.

      - **Without an effect** it looks only at the location. It is false in the GY, while banished and for Xyz materials,
        and true everywhere else, even for a card that "cannot be destroyed".
      - **With an effect** it looks only at protection: immunity, `EFFECT_INDESTRUCTABLE_EFFECT`, `EFFECT_INDESTRUCTABLE`
        and unused `EFFECT_INDESTRUCTABLE_COUNT`. Replacement effects are not considered.

      The second form is for "destroy this card instead", where the substitute must really be destroyed.
    mistake: |
      Putting the second form in the filter of an ordinary "destroy" effect. The rules let a player target a card that
      cannot be destroyed, so that filter needs no such test.
    params:
      - use: self_card
      - {name: e, type: Effect, optional: true, description: "The effect that would destroy it. Leave it out altogether for the first form; nil is an error."}
    returns:
      - {name: able, type: boolean, description: "True if the card passes the chosen test."}
    related: [Duel.Destroy, EFFECT_INDESTRUCTABLE_EFFECT, EFFECT_DESTROY_REPLACE]
    examples:
      - title: Protection shows only when the effect is passed, and location only when it is not.
        duel: |
          local titan, dead = opp.monster("Basalt Titan"), opp.grave("Pebble Imp")
          give(titan, {code=EFFECT_INDESTRUCTABLE_EFFECT, value=1})

          >>> titan:IsDestructable(), titan:IsDestructable(e)
          true, false
          >>> dead:IsDestructable(), dead:IsDestructable(e)
          false, true

  - name: Card.IsSSetable
    summary: Whether the card can be Set in the Spell & Trap Zone.
    description: |
      The filter for "Set 1 Trap from your Deck". It needs a free zone on the side of the card's **controller**, except for
      a Field Spell. It is false for a monster without `EFFECT_MONSTER_SSET`, for a forbidden card, under
      `EFFECT_CANNOT_SSET`, and when an `EFFECT_SSET_COST` cannot be paid.
    mistake: |
      Relying on its zone test when you Set an opponent's card on your own field: it counts their zones. Pass true, and
      count yours with `Duel.GetLocationCount`.
    params:
      - use: self_card
      - {name: ignore_zones, type: boolean, default: false, description: "Skip the test for a free zone."}
    returns:
      - {name: able, type: boolean, description: "True if the player whose effect is running may Set it."}
    related: [Duel.SSet, Card.IsMSetable, Card.IsCanTurnSet, Duel.IsPlayerCanSSet]
    examples:
      - title: With five zones full, only a Field Spell can be Set.
        duel: |
          local gust, meadow, fox = you.deck("Homeward Gust"), you.deck("Open Meadow"), you.deck("Cinder Fox")
          for i = 1, 5 do you.faceup("Rally Banner") end

          >>> gust:IsSSetable(), meadow:IsSSetable()
          false, true
          >>> gust:IsSSetable(true), fox:IsSSetable(true)
          true, false

  - name: Card.IsCanBePlacedOnField
    summary: Whether the card may be placed face-up on a player's field without being Summoned or activated.
    description: |
      It joins the two checks that come before `Duel.MoveToField` or equipping a monster: the card is not forbidden
      (`Card.IsForbidden`), and it would not break a "you can only control 1" rule (`Card.CheckUniqueOnField`). It does not
      look for a free zone.
    params:
      - use: self_card
      - {name: player, type: player, default_text: the player whose effect is running, description: "On whose field."}
      - {name: location, type: location, default: LOCATION_SZONE, description: "`LOCATION_SZONE` or `LOCATION_MZONE`."}
    returns:
      - {name: able, type: boolean, description: "False also when `player` is neither 0 nor 1."}
    related: [Duel.MoveToField, Card.IsForbidden, Card.CheckUniqueOnField, Duel.GetLocationCount]
    examples:
      - title: You already control the one copy allowed; your opponent does not.
        duel: |
          local BEACON = define{name="Lone Beacon", type=TYPE_SPELL+TYPE_CONTINUOUS,
            script=function(c) c:SetUniqueOnField(1, 0, c:GetOriginalCode()) end}
          you.faceup(BEACON)
          local second = you.deck(BEACON)

          >>> second:IsCanBePlacedOnField(), second:IsCanBePlacedOnField(1-tp)
          false, true
