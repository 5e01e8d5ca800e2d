format: 1
topic: Why a card moved
summary: The reason, player, effect and card behind a move, and where a card is about to go.
functions:
  - name: Card.IsReason
    summary: Whether the card's last move had at least one of the given reasons.
    description: |
      A reason is a sum of flags: what happened (`REASON_DESTROY`, `REASON_DISCARD`, `REASON_RELEASE`) and what caused
      it (`REASON_BATTLE`, `REASON_EFFECT`, `REASON_COST`, `REASON_RULE`). It is replaced when the card is next sent
      somewhere, attached as material, or Normal or Special Summoned. A card that is activated, Set, equipped or placed
      on the field keeps its old reason.

      A replacement effect can already ask why the card is about to be destroyed: test `REASON_BATTLE` or
      `REASON_EFFECT`, because the core adds `REASON_DESTROY` only afterwards.
    mistake: |
      Writing "destroyed by a card effect" as `c:IsReason(REASON_DESTROY+REASON_EFFECT)`. The sum means "destroyed **or** by
      an effect". Call it twice, or use `Card.IsAllReasons`.
    params:
      - use: self_card
      - {name: reasons, type: reason, description: "One `REASON_*` constant, or a sum of those to accept."}
    returns:
      - {name: matches, type: boolean, description: "True if any of them applies."}
    related: [Card.IsAllReasons, Card.GetReason, Card.GetReasonPlayer, Card.IsPreviousLocation]
    examples:
      - title: Being sent to the GY is not being destroyed.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> Duel.SendtoGrave(fox, REASON_EFFECT)
          1
          >>> fox:IsReason(REASON_EFFECT), fox:IsReason(REASON_DESTROY)
          true, false
          -- One flag of the sum is enough.
          >>> fox:IsReason(REASON_DESTROY+REASON_EFFECT)
          true
      - title: Destroyed by battle.
        duel: |
          local sentry, fox = you.monster("Gate Sentry"), opp.monster("Cinder Fox")

          >>> you.attack(sentry, fox)
          >>> fox:IsReason(REASON_DESTROY), fox:IsReason(REASON_BATTLE), fox:IsReason(REASON_EFFECT)
          true, true, false

  - name: Card.IsAllReasons
    summary: Whether the card's last move had every one of the given reasons.
    description: |
      It says "destroyed by a card effect" or "discarded as a cost" in one call. Further reasons do no harm. Older scripts
      write the same thing as `c:GetReason()&0x41==0x41`.
    params:
      - use: self_card
      - {name: reasons, type: reason, description: "A sum of `REASON_*` constants, all of them required."}
    returns:
      - {name: matches, type: boolean, description: "False if even one is missing."}
    related: [Card.IsReason, Card.GetReason]
    examples:
      - title: Both were moved by an effect, but only one was destroyed by it.
        duel: |
          local fox, imp = you.monster("Cinder Fox"), you.monster("Pebble Imp")

          >>> Duel.Destroy(fox, REASON_EFFECT), Duel.SendtoGrave(imp, REASON_EFFECT)
          1, 1
          >>> fox:IsAllReasons(REASON_DESTROY+REASON_EFFECT), imp:IsAllReasons(REASON_DESTROY+REASON_EFFECT)
          true, false

  - name: Card.GetReason
    summary: All the reasons for the card's last move.
    description: |
      It holds what the script passed, plus what the core adds: `Duel.Destroy` adds `REASON_DESTROY`, `Duel.Release`
      adds `REASON_RELEASE`, and most redirected moves add `REASON_REDIRECT`. As `Card.IsReason` explains, a card that
      is activated, Set or placed on the field keeps its old reason.
    mistake: |
      Comparing it with `==`. One flag more than you expected makes the test fail. Use `Card.IsAllReasons`.
    params: [{use: self_card}]
    returns:
      - {name: reasons, type: reason, description: "A sum of `REASON_*` flags; 0 for a card that has never moved."}
    related: [Card.IsReason, Card.IsAllReasons, Card.SetReason]
    examples:
      - title: The core adds flags of its own.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_LEAVE_FIELD_REDIRECT, value=LOCATION_REMOVED})

          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> names("REASON", fox:GetReason())
          "REASON_REDIRECT+REASON_EFFECT+REASON_DESTROY"

  - name: Card.SetReason
    summary: Overwrites the recorded reason for the card's last move.
    description: |
      It changes what `Card.GetReason` and its relatives report afterwards. The core reads the same record: a card that
      loses `REASON_TEMPORARY` cannot come back with `Duel.ReturnToField`.

      No event is raised, and the recorded player, effect and card stay. Almost every script should pass the right reason
      to the function that moves the card instead.
    params:
      - use: self_card
      - {name: reasons, type: reason, description: "The new sum of flags. Include `c:GetReason()` to keep the old ones."}
    related: [Card.GetReason, Card.IsReason]
    examples:
      - title: The old flags are replaced, not added to.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> fox:SetReason(REASON_RULE)
          >>> fox:IsReason(REASON_DESTROY), names("REASON", fox:GetReason())
          false, "REASON_RULE"

  - name: Card.GetReasonPlayer
    summary: The player who caused the card's last move.
    description: |
      `c:GetReasonPlayer()==1-tp` is "by your opponent". For an effect or a cost it is the player who used the effect,
      unless the script named another, as `Duel.SendtoGrave` and `Card.RemoveOverlayCard` allow. For a battle it is the
      controller of the other monster. In a trigger on a single card, the callback's `rp` usually says the same; this
      function lets a filter ask about each card of a group.

      A card that is attached as material, activated or placed on the field keeps the player of its move before that.
    params: [{use: self_card}]
    returns:
      - {name: player, type: player, description: "0 or 1; `PLAYER_NONE` if the card has not moved or no player caused it."}
    related: [Card.GetReasonEffect, Card.IsReason, Card.IsPreviousControler]
    examples:
      - title: Your monster was returned by your opponent's Trap.
        duel: |
          local fox = you.monster("Cinder Fox")
          local gust = opp.facedown("Homeward Gust")

          >>> fox:GetReasonPlayer() == PLAYER_NONE
          true
          >>> opp.activate(gust, fox)
          >>> resolve()
          >>> where(fox), fox:GetReasonPlayer()
          "your hand", 1

  - name: Card.GetReasonEffect
    summary: The effect that caused the card's last move, if there was one.
    description: |
      For a cost it is the effect that the cost was paid for. Follow it with `Effect.GetHandler` to get the card that
      did it, or `Effect.IsActiveType` for "by a Spell effect". A card that the rules destroy, or that is attached as
      material, can keep the effect from its earlier move, so test `REASON_EFFECT` or `REASON_COST` with `Card.IsReason`
      first. A card that is activated, equipped or placed on the field keeps both its old effect and its old reason.
    mistake: |
      Calling a method on the result without testing it. A monster destroyed by battle has no reason effect,
      and `c:GetReasonEffect():IsActiveType(TYPE_SPELL)` stops with "attempt to index a nil value".
    params: [{use: self_card}]
    returns:
      - {name: effect, type: Effect, nullable: true, description: "nil if none is recorded, as after a battle."}
    related: [Card.GetReasonCard, Card.GetReasonPlayer, Card.IsReason]
    examples:
      - title: An effect leaves a reason effect; a battle does not.
        duel: |
          local comet, sentry = you.hand("Stray Comet"), you.monster("Gate Sentry")
          local imp, fox = opp.monster("Pebble Imp"), opp.monster("Cinder Fox")

          >>> you.activate(comet, imp)
          >>> you.attack(sentry, fox)
          >>> imp:GetReasonEffect(), fox:GetReasonEffect()
          <effect of Stray Comet>, nil

  - name: Card.GetReasonCard
    summary: The monster that this card was used as material for, or that destroyed it by battle.
    description: |
      In an `EVENT_BE_MATERIAL` trigger it is the monster that was Summoned, which is how a material grants it an effect.
      It is set by a Tribute Summon, by `Card.SetMaterial` and by losing a battle, even if the destruction is then
      replaced. Other moves leave the old value in place, so test `Card.IsReason` first.
    mistake: |
      Expecting the card whose effect destroyed this one. That is the handler of `Card.GetReasonEffect`.
    params: [{use: self_card}]
    returns:
      - {name: card, type: Card, nullable: true, description: "nil if none has been recorded."}
    related: [Card.GetReasonEffect, Card.SetMaterial, EVENT_BE_MATERIAL]
    examples:
      - title: A Tribute knows its monster; a card destroyed by an effect has no reason card.
        duel: |
          local drake, comet = you.hand("Gale Drake"), you.hand("Stray Comet")
          local fox, imp = you.monster("Cinder Fox"), opp.monster("Pebble Imp")

          >>> you.summon(drake, fox)
          >>> you.activate(comet, imp)
          >>> resolve()
          >>> fox:GetReasonCard(), imp:GetReasonCard()
          <Gale Drake>, nil

  - name: Card.GetDestination
    summary: Where the card is about to be sent.
    description: |
      It is meant for the callbacks of `EFFECT_SEND_REPLACE` and `EFFECT_DESTROY_REPLACE`, which run after a move has been
      ordered and before it happens. Of the redirections, only `EFFECT_BATTLE_DESTROY_REDIRECT` has been applied at that
      point; see `Card.GetLeaveFieldDest`. An Extra Deck monster that is returned to the Deck or hand reports
      `LOCATION_DECK` or `LOCATION_HAND`, although it goes to the Extra Deck.

      After the move it keeps that destination, as changed by a redirection such as "banish it instead". Drawing or
      Summoning the card does not update it. For a Pendulum Card that went to the Extra Deck instead of the GY, it says
      `LOCATION_GRAVE`.
    params: [{use: self_card}]
    returns:
      - {name: location, type: location, description: "A single `LOCATION_*` flag; 0 if the card has never been sent anywhere."}
    related: [Card.GetLeaveFieldDest, EFFECT_SEND_REPLACE, EVENT_LEAVE_FIELD_P]
    examples:
      - title: A replacement effect that refuses only a return to the hand.
        duel: |
          local titan = you.monster("Basalt Titan")
          give(titan, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EFFECT_SEND_REPLACE,
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk == 0 then return e:GetHandler():GetDestination() == LOCATION_HAND end
              return true
            end})

          >>> Duel.SendtoHand(titan, nil, REASON_EFFECT)
          0
          >>> Duel.SendtoGrave(titan, REASON_EFFECT)
          1

  - name: Card.GetLeaveFieldDest
    summary: Where an effect would redirect the card if it left the field.
    description: |
      It reports `EFFECT_LEAVE_FIELD_REDIRECT` only, as in "banish it when it leaves the field", and not redirections of a
      particular destination such as `EFFECT_TO_GRAVE_REDIRECT`. If several apply, banishing comes before the Deck and the
      Deck before the hand. Tokens are never redirected.
    params: [{use: self_card}]
    returns:
      - {name: location, type: location, description: "`LOCATION_REMOVED`, `LOCATION_DECK`, `LOCATION_DECKBOT`, `LOCATION_DECKSHF` or `LOCATION_HAND`; 0 for no redirection."}
    related: [Card.GetDestination, EFFECT_LEAVE_FIELD_REDIRECT, Card.IsAbleToGraveAsCost]
    examples:
      - title: Banishing wins over a later redirection to the hand.
        duel: |
          local fox, imp = you.monster("Cinder Fox"), you.monster("Pebble Imp")
          give(fox, {code=EFFECT_LEAVE_FIELD_REDIRECT, value=LOCATION_REMOVED})
          give(fox, {code=EFFECT_LEAVE_FIELD_REDIRECT, value=LOCATION_HAND})

          >>> names("LOCATION", fox:GetLeaveFieldDest()), imp:GetLeaveFieldDest()
          "LOCATION_REMOVED", 0
