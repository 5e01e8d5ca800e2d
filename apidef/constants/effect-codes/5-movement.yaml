format: 1
family: effect-codes
topic: Moving cards
constants:
  - name: EFFECT_LEAVE_FIELD_REDIRECT
    value: 60
    summary: When the card leaves the field, it goes to another place.
    description: Scripts reset it with `RESET_EVENT+RESETS_REDIRECT`. Tokens are not redirected.
    mistake: >-
      Leaving `EFFECT_FLAG_CANNOT_DISABLE` off one that a monster gives itself. Negating the monster then
      lifts it.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        `(e,c)`, where `c` is the leaving card. Returns `LOCATION_REMOVED`, `LOCATION_HAND`, `LOCATION_DECK`,
        `LOCATION_DECKBOT` or `LOCATION_DECKSHF`.
    related: [REASON_REDIRECT]
    examples:
      - title: '"Banish it when it leaves the field."'
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_LEAVE_FIELD_REDIRECT, property=EFFECT_FLAG_CANNOT_DISABLE,
            value=LOCATION_REMOVED, reset=RESET_EVENT+RESETS_REDIRECT})

          >>> local moved = Duel.SendtoHand(fox, nil, REASON_EFFECT)
          >>> fox:IsLocation(LOCATION_REMOVED), fox:IsReason(REASON_REDIRECT)
          true, true

  - name: EFFECT_TO_GRAVE_REDIRECT
    value: 63
    summary: If the card would go to the GY, it goes to another place.
    description: Such a card cannot be sent to the GY as a cost.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the moving card. Returns the location, usually `LOCATION_REMOVED`."
    related: [EFFECT_FLAG_IGNORE_RANGE]
    examples:
      - title: Cards that would go from your hand to the GY are banished.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(you, {code=EFFECT_TO_GRAVE_REDIRECT, target_range={LOCATION_HAND,0}, value=LOCATION_REMOVED})

          >>> fox:IsAbleToGraveAsCost()
          false
          >>> local moved = Duel.SendtoGrave(fox, REASON_EFFECT)
          >>> fox:IsLocation(LOCATION_REMOVED)
          true

  - name: EFFECT_TO_HAND_REDIRECT
    value: 61
    summary: If the card would go to the hand, it goes to another place.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the moving card. Returns the location."

  - name: EFFECT_TO_DECK_REDIRECT
    value: 62
    summary: If the card would go to the Deck, it goes to another place.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the moving card. Returns the location."

  - name: EFFECT_REMOVE_REDIRECT
    value: 64
    summary: If the card would be banished, it goes to another place.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the moving card. Returns the location."

  - name: EFFECT_TO_GRAVE_REDIRECT_CB
    value: 313
    summary: >-
      If the monster would go to the GY, its controller may place it face-up in a Spell & Trap Zone instead.
    description: >-
      The core asks the player and moves the card. The condition says when, for example only on destruction.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      operation: The usual eight parameters, after the card is placed. Gives it an `EFFECT_CHANGE_TYPE`.

  - name: EFFECT_CANNOT_TO_HAND
    value: 65
    summary: Cards cannot be added or returned to the hand. Drawing is not covered.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      target: >-
        For players, optional: `(e,c,tp,re)`, the card, the player moving it and the effect. Returns true to
        forbid it.
    related: [Card.IsAbleToHand, EFFECT_CANNOT_DRAW]

  - name: EFFECT_CANNOT_TO_DECK
    value: 66
    summary: Cards cannot be returned to the Deck or Extra Deck.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      target: >-
        For players, optional: `(e,c,tp)`, the card and the player moving it. Returns true to forbid it.
    related: [Card.IsAbleToDeck]

  - name: EFFECT_CANNOT_REMOVE
    value: 67
    summary: Cards cannot be banished.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      target: >-
        For players, optional: `(e,c,tp,r,re)`, the card, the player banishing it, the reason and the effect.
        Returns true to forbid it.
    related: [Card.IsAbleToRemove]

  - name: EFFECT_CANNOT_TO_GRAVE
    value: 68
    summary: Cards cannot be sent to the GY.
    description: They still go there when destroyed or Tributed, by a game rule, or by `Duel.DiscardDeck`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      target: >-
        For players, optional: `(e,c,tp)`, the card and the player sending it. Returns true to forbid it.
    related: [Card.IsAbleToGrave]
    examples:
      - title: It cannot be sent, but it can be destroyed.
        duel: |
          local imp = you.monster("Pebble Imp")
          give(imp, {code=EFFECT_CANNOT_TO_GRAVE})

          >>> Duel.SendtoGrave(imp, REASON_EFFECT)
          0
          >>> Duel.Destroy(imp, REASON_EFFECT), where(imp)
          1, "your GY"

  - name: EFFECT_CANNOT_DRAW
    value: 25
    summary: The player cannot draw by card effects. The normal draw still happens.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    related: [Duel.IsPlayerCanDraw, EFFECT_DRAW_COUNT]

  - name: EFFECT_CANNOT_DISCARD_HAND
    value: 55
    summary: "The player cannot discard: `Card.IsDiscardable` is false."
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      target: "Optional. `(e,c,re,r)`: the card, the effect and the reason. Returns true to forbid it."

  - name: EFFECT_CANNOT_DISCARD_DECK
    value: 56
    summary: The player cannot send cards from the top of the Deck to the GY with `Duel.DiscardDeck`.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players

  - name: EFFECT_SELF_DESTROY
    value: 141
    summary: The card is destroyed, without a chain, as soon as the effect's condition holds.
    description: >-
      It is destruction by a card effect, and it waits until damage calculation is over. Only a face-up card
      on the field is destroyed. In the events that follow, a field effect gets nil for `re` and 5 for `rp`;
      ask the card with `Card.GetReasonEffect` and `Card.GetReasonPlayer`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      condition: "`(e)`. Returns true to destroy the card. Without a condition it is destroyed at once."
    related: [EFFECT_SELF_TOGRAVE]
    examples:
      - title: '"If you control no other monsters, destroy this card."'
        duel: |
          local fox, imp = you.monster("Cinder Fox"), you.monster("Pebble Imp")
          give(fox, {code=EFFECT_SELF_DESTROY, property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_MZONE,
            condition=function(e) return Duel.GetFieldGroupCount(e:GetHandlerPlayer(),LOCATION_MZONE,0)==1 end})

          >>> fox:IsOnField()
          true
          >>> Duel.SendtoHand(imp, nil, REASON_EFFECT)
          1
          >>> where(fox), fox:IsReason(REASON_DESTROY)
          "your GY", true

  - name: EFFECT_SELF_TOGRAVE
    value: 142
    summary: The card is sent to the GY, without a chain, as soon as the effect's condition holds.
    mistake: Forgetting `Duel.EnableGlobalFlag(GLOBALFLAG_SELF_TOGRAVE)`, without which it does nothing.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      condition: "`(e)`. Returns true to send the card."

  - name: EFFECT_PUBLIC
    value: 160
    summary: The card in the hand is revealed to both players.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
    related: [Card.IsPublic]

  - name: EFFECT_REVEAL_ONFIELD
    value: 376
    summary: The face-down card on the field can be looked at by both players. It stays face-down.
    description: As a field effect it reaches face-down cards without `EFFECT_FLAG_SET_AVAILABLE`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]

  - name: EFFECT_REVERSE_DECK
    value: 294
    summary: Both Decks are turned upside down.
    description: It needs `GLOBALFLAG_DECK_REVERSE_CHECK`.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: duel
