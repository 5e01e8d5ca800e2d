format: 1
family: effect-codes
topic: Moving cards
constants:
  - name: EFFECT_LEAVE_FIELD_REDIRECT
    value: 60
    summary: When the card leaves the field, it goes to another place.
    needs: [value]
    description: >-
      Scripts reset it with `RESET_EVENT+RESETS_REDIRECT`. Tokens are not redirected. Nor is a card that becomes Xyz
      Material, one that is barred from the new place, or one whose activation or Summon was negated, unless that
      was a Flip Summon. Of several with this code, banishing wins. Do not give it `EFFECT_FLAG_SINGLE_RANGE`: a
      card's continuous effects stop before its destination is decided.
    mistake: >-
      Leaving `EFFECT_FLAG_CANNOT_DISABLE` off one that a monster gives itself. Negating the monster then
      lifts it.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The leaving card.}
          returns:
            - name: where
              type: location
              description: >-
                `LOCATION_REMOVED`, `LOCATION_HAND`, `LOCATION_DECK`, `LOCATION_DECKBOT` or
                `LOCATION_DECKSHF`.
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
      - title: A value function picks the place for each monster.
        duel: |
          local fox, imp = you.monster("Cinder Fox"), you.monster("Pebble Imp")
          give(you, {code=EFFECT_LEAVE_FIELD_REDIRECT, target_range={LOCATION_MZONE,0},
            value=function(e,c) return c:IsLevel(1) and LOCATION_HAND or LOCATION_DECKBOT end})

          >>> local destroyed = Duel.Destroy(Group.FromCards(fox,imp), REASON_EFFECT)
          >>> where(fox), where(imp)
          "your Deck", "your hand"

  - name: EFFECT_TO_GRAVE_REDIRECT
    value: 63
    summary: If the card would go to the GY, it goes to another place.
    needs: [value]
    description: >-
      Such a card cannot pay a "send to the GY" cost, but it can still be discarded or Tributed. Tokens are not
      redirected. A card's continuous effects usually stop before its destination is decided, so make its own
      redirect a single effect without `EFFECT_FLAG_SINGLE_RANGE`. The target range of a field effect says where the
      cards are coming from, so it is not `LOCATION_GRAVE`. For "any card sent to the GY", scripts give
      `EFFECT_FLAG_SET_AVAILABLE+EFFECT_FLAG_IGNORE_RANGE` and still set a range with `LOCATION_DECK`, since
      `Duel.IsPlayerCanDiscardDeckAsCost` looks at the range alone.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - name: c
              type: Card
              nullable: true
              description: >-
                The card that is moving. nil when `Duel.IsPlayerCanDiscardDeckAsCost` asks a field effect.
          returns:
            - {name: where, type: location, description: "The new place, usually `LOCATION_REMOVED`."}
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
      - title: The range is where a card comes from, so an effect with the range `LOCATION_GRAVE` does nothing.
        duel: |
          local fox, imp = you.monster("Cinder Fox"), opp.monster("Pebble Imp")
          give(you, {code=EFFECT_TO_GRAVE_REDIRECT, target_range={LOCATION_GRAVE,LOCATION_MZONE},
            value=function(e,c) return LOCATION_REMOVED end})

          >>> local destroyed = Duel.Destroy(Group.FromCards(fox,imp), REASON_EFFECT)
          >>> fox:IsLocation(LOCATION_GRAVE), imp:IsLocation(LOCATION_REMOVED)
          true, true

  - name: EFFECT_TO_HAND_REDIRECT
    value: 61
    summary: If the card would go to the hand, it goes to another place.
    needs: [value]
    description: >-
      Tokens are not redirected, nor is a card that is already in the new place. The target range of a field
      effect says where the cards are coming from. A draw is not redirected.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The card that is moving.}
          returns:
            - {name: where, type: location, description: "The new place, or 0 to leave the move alone."}
    related: [EFFECT_TO_GRAVE_REDIRECT]
    examples:
      - title: A monster that would be added to your hand is banished. A Spell arrives.
        duel: |
          local fox, study = you.grave("Cinder Fox"), you.grave("Quiet Study")
          give(opp, {code=EFFECT_TO_HAND_REDIRECT, target_range={0,LOCATION_GRAVE},
            value=function(e,c) return c:IsType(TYPE_MONSTER) and LOCATION_REMOVED or 0 end})

          >>> local moved = Duel.SendtoHand(Group.FromCards(fox,study), nil, REASON_EFFECT)
          >>> fox:IsLocation(LOCATION_REMOVED), where(study)
          true, "your hand"

  - name: EFFECT_TO_DECK_REDIRECT
    value: 62
    summary: If the card would go to the Deck, it goes to another place.
    needs: [value]
    description: >-
      Tokens are not redirected, nor is a card that is already in the new place. The target range of a field
      effect says where the cards are coming from.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The card that is moving.}
          returns:
            - {name: where, type: location, description: "The new place, or 0 to leave the move alone."}
    related: [EFFECT_TO_GRAVE_REDIRECT]
    examples:
      - title: The Fox goes to the hand in place of the Deck.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_TO_DECK_REDIRECT, value=function(e,c) return LOCATION_HAND end})

          >>> local moved = Duel.SendtoDeck(fox, nil, SEQ_DECKTOP, REASON_EFFECT)
          >>> where(fox), fox:IsReason(REASON_REDIRECT)
          "your hand", true

  - name: EFFECT_REMOVE_REDIRECT
    value: 64
    summary: If the card would be banished, it goes to another place.
    description: >-
      Tokens are not redirected, nor is a card that is already in the new place. The target range of a field
      effect says where the cards are coming from.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The card that is moving.}
          returns:
            - {name: where, type: location, description: "The new place, or 0 to leave the move alone."}
    related: [EFFECT_TO_GRAVE_REDIRECT]
    examples:
      - title: The Fox goes to the GY in place of being banished, so it cannot be banished as a cost.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_REMOVE_REDIRECT, value=function(e,c) return LOCATION_GRAVE end})

          >>> fox:IsAbleToRemoveAsCost()
          false
          >>> local moved = Duel.Remove(fox, POS_FACEUP, REASON_EFFECT)
          >>> where(fox)
          "your GY"

  - name: EFFECT_TO_GRAVE_REDIRECT_CB
    value: 313
    summary: >-
      If the monster would go to the GY, its controller may place it face-up in a Spell & Trap Zone instead.
    description: >-
      If a Spell & Trap Zone is free, the core asks the player and moves the card. The condition says when,
      for example only on destruction.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      calls:
        - callback: operation
          description: It runs after the card is placed, and gives it an `EFFECT_CHANGE_TYPE`.
          params:
            - use: callback_effect
            - {name: tp, type: player, description: The card's controller.}
            - name: eg
              type: Group
              nullable: true
              description: Not a usable group. Get the card with `Effect.GetHandler`.
            - {name: ep, type: player, description: The same as `tp`.}
            - {name: ev, type: integer, description: Always 0.}
            - name: re
              type: Effect
              nullable: true
              description: The effect that was sending the card, if there was one.
            - {name: r, type: reason, description: "Why it was going to the GY, as `REASON_*` flags."}
            - {name: rp, type: player, description: The same as `tp`.}
    examples:
      - title: The destroyed Fox becomes a Continuous Spell.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_TO_GRAVE_REDIRECT_CB,
            condition=function(e) return e:GetHandler():IsReason(REASON_DESTROY) end,
            operation=function(e)
              give(e:GetHandler(), {code=EFFECT_CHANGE_TYPE, value=TYPE_SPELL+TYPE_CONTINUOUS})
            end})

          >>> choose(true)
          >>> local destroyed = Duel.Destroy(fox, REASON_EFFECT)
          >>> fox:IsLocation(LOCATION_SZONE), fox:IsType(TYPE_SPELL)
          true, true

  - name: EFFECT_CANNOT_TO_HAND
    value: 65
    summary: Cards cannot be added or returned to the hand. Drawing is not covered.
    description: A move with `REASON_RULE` is not stopped.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      calls:
        - callback: target
          description: For players, and optional. Without one, every card is forbidden.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The card that would go to the hand.}
            - {name: tp, type: player, description: "The player who would move it, who may not be the one who gets it."}
            - {name: re, type: Effect, nullable: true, description: The effect that would move it.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
    related: [Card.IsAbleToHand, EFFECT_CANNOT_DRAW]
    examples:
      - title: You cannot add cards from the Deck to the hand, except by drawing.
        duel: |
          local fox, imp = you.deck("Cinder Fox"), you.grave("Pebble Imp")
          give(you, {code=EFFECT_CANNOT_TO_HAND, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            target=function(e,c) return c:IsLocation(LOCATION_DECK) end})

          >>> Duel.SendtoHand(fox, nil, REASON_EFFECT), Duel.SendtoHand(imp, nil, REASON_EFFECT)
          0, 1
          >>> Duel.Draw(0, 1, REASON_EFFECT)
          1

  - name: EFFECT_CANNOT_TO_DECK
    value: 66
    summary: Cards cannot be returned to the Deck or Extra Deck.
    description: >-
      It also keeps an Extra Deck monster from being returned "to the hand". A move with `REASON_RULE` is not
      stopped.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      calls:
        - callback: target
          description: For players, and optional. Without one, every card is forbidden.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The card that would go to the Deck.}
            - {name: tp, type: player, description: The player who would move it.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
    related: [Card.IsAbleToDeck]
    examples:
      - title: The Link Monster can go neither to the Extra Deck nor "to the hand".
        duel: |
          local kite = you.monster("Relay Kite")
          give(kite, {code=EFFECT_CANNOT_TO_DECK})

          >>> Duel.SendtoDeck(kite, nil, SEQ_DECKTOP, REASON_EFFECT)
          0
          >>> kite:IsAbleToHand(), kite:IsAbleToGrave()
          false, true

  - name: EFFECT_CANNOT_REMOVE
    value: 67
    summary: Cards cannot be banished.
    description: >-
      A move with `REASON_RULE` is not stopped. A card that would be redirected to banishment goes where it was
      going. On a player, that holds only for the redirects that this player controls.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      calls:
        - callback: target
          description: For players, and optional. Without one, every card is forbidden.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The card that would be banished.}
            - {name: tp, type: player, description: The player who would banish it.}
            - {name: r, type: reason, description: "Why, such as `REASON_COST` or `REASON_EFFECT`."}
            - {name: re, type: Effect, nullable: true, description: The effect that would banish it.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
    related: [Card.IsAbleToRemove]
    examples:
      - title: You cannot banish cards by effects, but you can as a cost.
        duel: |
          local fox = you.grave("Cinder Fox")
          give(you, {code=EFFECT_CANNOT_REMOVE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            target=function(e,c,tp,r,re) return r&REASON_EFFECT~=0 end})

          >>> Duel.Remove(fox, POS_FACEUP, REASON_EFFECT)
          0
          >>> Duel.Remove(fox, POS_FACEUP, REASON_COST)
          1

  - name: EFFECT_CANNOT_TO_GRAVE
    value: 68
    summary: Cards cannot be sent to the GY.
    description: They still go there when destroyed or Tributed, by a game rule, or by `Duel.DiscardDeck`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      calls:
        - callback: target
          description: For players, and optional. Without one, every card is forbidden.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The card that would go to the GY.}
            - {name: tp, type: player, description: The player who would send it.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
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
    examples:
      - title: Your effect draws nothing for you. A draw by the rules goes ahead.
        duel: |
          you.deck("Pebble Imp")
          give(you, {code=EFFECT_CANNOT_DRAW, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})

          >>> Duel.IsPlayerCanDraw(0), Duel.Draw(0, 1, REASON_EFFECT)
          false, 0
          >>> Duel.Draw(0, 1, REASON_RULE)
          1

  - name: EFFECT_CANNOT_DISCARD_HAND
    value: 55
    summary: "The player cannot discard: `Card.IsDiscardable` is false for that player's costs and effects."
    description: >-
      It is looked for on the player whose effect is running, not on the one who holds the card. So it does not
      protect a hand from the other player's effects. Only `Card.IsDiscardable` reads it, so a script that does
      not ask first still discards the card.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: target
          description: Optional. Without one, every discard is forbidden.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The card that would be discarded.}
            - {name: re, type: Effect, nullable: true, description: The effect that asks.}
            - name: r
              type: reason
              description: The reason given to `Card.IsDiscardable`, which is `REASON_COST` by default.
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
    examples:
      - title: You cannot discard as a cost.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(you, {code=EFFECT_CANNOT_DISCARD_HAND, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            target=function(e,c,re,r) return r&REASON_COST~=0 end})

          >>> fox:IsDiscardable(), fox:IsDiscardable(REASON_EFFECT)
          false, true

  - name: EFFECT_CANNOT_DISCARD_DECK
    value: 56
    summary: The player cannot send cards from the top of the Deck to the GY with `Duel.DiscardDeck`.
    description: >-
      It protects that player's Deck, whoever's effect it is. `Duel.SendtoGrave` can still send a card from
      the Deck.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    examples:
      - title: The top card stays, unless it is passed to `Duel.SendtoGrave`.
        duel: |
          local imp = you.deck("Pebble Imp")
          give(you, {code=EFFECT_CANNOT_DISCARD_DECK, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})

          >>> Duel.DiscardDeck(0, 1, REASON_EFFECT)
          0
          >>> Duel.SendtoGrave(imp, REASON_EFFECT)
          1

  - name: EFFECT_SELF_DESTROY
    value: 141
    summary: The card is destroyed, without a chain, when the effect's condition holds.
    description: >-
      It is destruction by a card effect. In the Damage Step, it waits until damage calculation is over. Only a
      face-up card on the field is destroyed. In the events that follow, a field effect gets nil for `re` and 5 for
      `rp`; ask the card with `Card.GetReasonEffect` and `Card.GetReasonPlayer`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: condition
          description: Without one, the card is destroyed at once.
          params:
            - use: callback_effect
          returns:
            - {name: destroy, type: boolean, description: true to destroy the card.}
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
    summary: The card is sent to the GY, without a chain, when the effect's condition holds.
    description: >-
      As with `EFFECT_SELF_DESTROY`, it is a card effect, and only a face-up card on the field is sent. In the
      Damage Step, it waits until damage calculation is over.
    mistake: Forgetting `Duel.EnableGlobalFlag(GLOBALFLAG_SELF_TOGRAVE)`, without which it does nothing.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: condition
          description: Without one, the card is sent at once.
          params:
            - use: callback_effect
          returns:
            - {name: send, type: boolean, description: true to send the card.}
    examples:
      - title: When it is left alone, the Fox goes to the GY without being destroyed.
        duel: |
          local fox, imp = you.monster("Cinder Fox"), you.monster("Pebble Imp")
          Duel.EnableGlobalFlag(GLOBALFLAG_SELF_TOGRAVE)
          give(fox, {code=EFFECT_SELF_TOGRAVE, property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_MZONE,
            condition=function(e) return Duel.GetFieldGroupCount(e:GetHandlerPlayer(),LOCATION_MZONE,0)==1 end})

          >>> fox:IsOnField()
          true
          >>> Duel.SendtoHand(imp, nil, REASON_EFFECT)
          1
          >>> where(fox), fox:IsReason(REASON_DESTROY)
          "your GY", false

  - name: EFFECT_PUBLIC
    value: 160
    summary: The card in the hand is revealed to both players.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
    related: [Card.IsPublic]
    examples:
      - title: Your opponent's hand is revealed, and yours is not.
        duel: |
          local fox, imp = opp.hand("Cinder Fox"), you.hand("Pebble Imp")
          give(you, {code=EFFECT_PUBLIC, target_range={0,LOCATION_HAND}})

          >>> fox:IsPublic(), imp:IsPublic()
          true, false

  - name: EFFECT_REVEAL_ONFIELD
    value: 376
    summary: The face-down card on the field can be looked at by both players. It stays face-down.
    description: >-
      As a field effect it reaches face-down cards without `EFFECT_FLAG_SET_AVAILABLE`. The core only tells
      the client to show the card, so no rule changes.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: Two field effects have the same range, and only this one reaches the Set card.
        duel: |
          local gust = opp.facedown("Homeward Gust")
          give(you, {code=EFFECT_REVEAL_ONFIELD, target_range={0,LOCATION_SZONE}})
          give(you, {code=EFFECT_CANNOT_REMOVE, target_range={0,LOCATION_SZONE}})

          >>> gust:IsHasEffect(EFFECT_REVEAL_ONFIELD)~=nil, gust:IsHasEffect(EFFECT_CANNOT_REMOVE)~=nil
          true, false
          >>> gust:IsFacedown()
          true

  - name: EFFECT_REVERSE_DECK
    value: 294
    summary: Both Decks are turned upside down.
    waives: [target_range]
    description: It needs `GLOBALFLAG_DECK_REVERSE_CHECK`.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: duel
    examples:
      - title: Once the Spell has resolved, the bottom card is on top.
        duel: |
          you.deck("Pebble Imp")
          you.deck("Cinder Fox")
          Duel.EnableGlobalFlag(GLOBALFLAG_DECK_REVERSE_CHECK)
          local banner = you.hand("Rally Banner")
          give(banner, {type=EFFECT_TYPE_FIELD, code=EFFECT_REVERSE_DECK, range=LOCATION_SZONE})

          >>> Duel.GetDecktopGroup(0, 1)
          {Cinder Fox}
          >>> you.activate(banner)
          >>> resolve()
          >>> Duel.GetDecktopGroup(0, 1)
          {Pebble Imp}
