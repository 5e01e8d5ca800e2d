format: 1
topic: Common costs and effects
summary: Whole pieces of card text that one line of script can add.
functions:
  - name: aux.bfgcost
    source: utility
    acts: true
    summary: The cost "banish this card".
    description: |
      Give it to `Effect.SetCost`. It banishes the card face-up from wherever it is; the effect's range is what makes it
      "from your GY". The effect cannot be activated while the card cannot be banished.

      To combine it with another cost, call it from your own callback with all nine arguments, in the check and again when paying.
    mistake: Counting the card itself among the targets in the GY. It is still there during the check, so pass `e:GetHandler()` as the exception.
    params:
      - use: helper_event
      - use: helper_chk
    returns:
      - {name: payable, type: boolean, optional: true, description: "Only when `chk` is 0."}
    related: [Effect.SetCost, Card.IsAbleToRemoveAsCost, aux.exccon]
    examples:
      - title: The card is banished at activation, before the effect resolves.
        duel: |
          local sprite = you.grave("Reed Sprite")
          give(sprite, {type=EFFECT_TYPE_IGNITION, range=LOCATION_GRAVE, cost=aux.bfgcost,
            operation=function(e, tp) Duel.Recover(tp, 1000, REASON_EFFECT) end})

          >>> you.activate(sprite)
          >>> sprite:IsLocation(LOCATION_REMOVED), sprite:IsReason(REASON_COST), Duel.GetLP(0)
          true, true, 8000
          >>> resolve()
          >>> Duel.GetLP(0)
          9000
      - title: A card that cannot be banished cannot pay.
        duel: |
          local sprite = you.grave("Reed Sprite")
          give(sprite, {type=EFFECT_TYPE_IGNITION, range=LOCATION_GRAVE, cost=aux.bfgcost})
          give(sprite, {code=EFFECT_CANNOT_REMOVE})

          >>> you.can_activate(sprite)
          false

  - name: aux.EnableChangeCode
    source: utility
    summary: Adds the effect "this card's name becomes ... while it is on the field", or wherever you say.
    description: |
      It is an effect, so it can be negated, and it does not apply while the card is face-down on the field. It also
      declares the name as mentioned, as `aux.AddCodeList` does. For a name that is "always treated as" another, set the
      alias in the database instead.
    params:
      - use: helper_new_card
      - {name: code, type: passcode, description: "The card whose name it takes."}
      - {name: location, type: location, default_text: "`LOCATION_MZONE` for a monster, otherwise `LOCATION_SZONE`", nullable: true, description: "Where it has that name."}
      - {name: condition, type: condition, optional: true, nullable: true, description: "When it has that name. It receives only the effect."}
    returns:
      - {name: effect, type: Effect, description: "The `EFFECT_CHANGE_CODE` effect, already registered."}
    related: [EFFECT_CHANGE_CODE, aux.BecomeOriginalCode, Card.IsCode]
    examples:
      - title: The name holds on the field and in the GY, but not in the hand.
        duel: |
          local CINDER_FOX = 200000003
          local mimic = define{name="Fox Mimic", script=function(c)
            aux.EnableChangeCode(c, CINDER_FOX, LOCATION_MZONE + LOCATION_GRAVE)
          end}
          local on_field, in_grave, in_hand = you.monster(mimic), you.grave(mimic), you.hand(mimic)

          >>> on_field:IsCode(CINDER_FOX), in_grave:IsCode(CINDER_FOX), in_hand:IsCode(CINDER_FOX)
          true, true, false
          >>> aux.IsCodeListed(in_hand, CINDER_FOX)
          true

  - name: aux.BecomeOriginalCode
    source: utility
    summary: Gives a card the original name of another, until the end of the turn.
    description: |
      Call it in an operation. Negating the card afterwards does not undo it. The archetypes change with the name. The effects
      do not; to take them as well, use `Card.CopyEffect`.
    params:
      - {name: c, type: Card, description: "The card that is renamed."}
      - {name: tc, type: Card, description: "The card whose original name it takes, whatever that card is called now."}
      - {name: reset, type: reset, default: RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END, nullable: true, description: "When the name wears off."}
    returns:
      - {name: effect, type: Effect, description: "The `EFFECT_CHANGE_CODE` effect, already registered."}
    related: [aux.EnableChangeCode, Card.GetOriginalCodeRule, Card.CopyEffect]
    examples:
      - title: The borrowed name is gone by the next turn.
        duel: |
          local imp = you.monster("Pebble Imp")
          local drake = you.grave("Gale Drake")

          >>> local disguise = aux.BecomeOriginalCode(imp, drake)
          >>> imp:IsCode(drake:GetCode())
          true
          >>> you.end_turn()
          >>> imp:IsCode(drake:GetCode())
          false

  - name: aux.AddBanishRedirect
    source: utility
    summary: Adds the rule "if this face-up card would leave the field, banish it instead".
    description: |
      It cannot be negated and is never reset, so call it in `initial_effect`. For "banish it when it leaves the field" on a
      monster that an effect has just Summoned, register your own `EFFECT_LEAVE_FIELD_REDIRECT` with `RESETS_REDIRECT`.
    params:
      - use: helper_new_card
      - {name: condition, type: condition, default_text: "the card is face-up", nullable: true, description: "When it applies. It receives only the effect, and replaces the face-up test."}
    related: [EFFECT_LEAVE_FIELD_REDIRECT, RESETS_REDIRECT]
    examples:
      - title: The face-up copy is banished, and the Set copy returns to the hand.
        duel: |
          local mirage = define{name="Mirage", script=function(c) aux.AddBanishRedirect(c) end}
          local faceup = you.monster(mirage)
          local set = you.monster(mirage, {pos=POS_FACEDOWN_DEFENSE})

          >>> local moved = Duel.SendtoHand(Group.FromCards(faceup, set), nil, REASON_EFFECT)
          >>> faceup:IsLocation(LOCATION_REMOVED), set:IsLocation(LOCATION_HAND)
          true, true

  - name: aux.EPDestroyOperation
    source: utility
    acts: true
    summary: An operation that destroys the card or group stored as the effect's label object.
    description: |
      It is the last step of "destroy it during the End Phase". It does not check that the card is still the one you meant,
      so give the effect a condition that does, usually with a flag effect. A stored Group needs `Group.KeepAlive`. With no
      label object it does nothing.
    params:
      - use: helper_effect
      - use: helper_unread_arguments
    related: [Effect.SetLabelObject, Card.RegisterFlagEffect, Duel.Destroy]
    examples:
      - title: A marked monster lasts until the End Phase.
        duel: |
          local fox = you.monster("Cinder Fox")
          local MARK = 1000

          >>> local mark = fox:RegisterFlagEffect(MARK, RESET_EVENT + RESETS_STANDARD, 0, 1)
          >>> local timer = give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_PHASE+PHASE_END,
          ...   count_limit=1, reset=RESET_PHASE+PHASE_END, label_object=fox, operation=aux.EPDestroyOperation,
          ...   condition=function(e) return e:GetLabelObject():GetFlagEffect(MARK) > 0 end})
          >>> fox:IsOnField()
          true
          >>> you.end_turn()
          >>> where(fox), fox:IsReason(REASON_DESTROY)
          "your GY", true

  - name: aux.IsPlayerCanNormalDraw
    source: utility
    summary: Says whether a player can give up their normal draw.
    description: |
      It is the check for "instead of conducting your normal draw", at `EVENT_PREDRAW`. The player must be due at least one card,
      have a card in the Deck, and not have given the draw up already. It does not test whose turn it is, or whether the draw has
      already happened. From Master Rule 3 on, it is false for the player who goes first during their first turn.
    params:
      - {name: tp, type: player, description: "The player who would draw."}
    returns:
      - {name: can_draw, type: boolean, description: "At the start of that player's Draw Phase, whether there is a draw to replace."}
    related: [aux.GiveUpNormalDraw, EVENT_PREDRAW, Duel.GetDrawCount]
    examples:
      - title: There is no draw to give up on the first turn, or with an empty Deck.
        duel: |
          you.deck("Pebble Imp")
          -- Examples have no draw for the turn unless they ask for one.
          give(you, {code=EFFECT_DRAW_COUNT, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 1}, value=1,
            condition=function() return Duel.GetCurrentPhase() == PHASE_MAIN1 end})

          >>> aux.IsPlayerCanNormalDraw(0)
          false
          >>> you.end_turn()
          >>> aux.IsPlayerCanNormalDraw(0), aux.IsPlayerCanNormalDraw(1)
          true, false

  - name: aux.GiveUpNormalDraw
    source: utility
    summary: Makes a player skip the normal draw of this Draw Phase.
    description: |
      Call it from an effect at `EVENT_PREDRAW`, after `aux.IsPlayerCanNormalDraw`. It sets the draw count to 0, and marks the draw as
      given up so that a second card cannot replace it too. Both end with the Draw Phase. No cards are drawn
      even if another effect raises the draw count.
    params:
      - {name: e, type: Effect, description: "The effect that replaces the draw."}
      - {name: tp, type: player, description: "The player who does not draw."}
      - {name: property, type: effect_flag, default: 0, nullable: true, description: "`EFFECT_FLAG_OATH` to give the draw back if the activation is negated."}
    related: [aux.IsPlayerCanNormalDraw, EFFECT_DRAW_COUNT, FLAG_ID_NO_NORMAL_DRAW]
    examples:
      - title: Of two cards that trade the draw for 1000 LP, only one can.
        duel: |
          local imp = opp.deck("Pebble Imp")
          -- Examples have no draw for the turn unless they ask for one.
          give(opp, {code=EFFECT_DRAW_COUNT, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}, value=1})
          local fast = define{name="Fasting", type=TYPE_SPELL+TYPE_CONTINUOUS, effects={{
            type=EFFECT_TYPE_FIELD+EFFECT_TYPE_TRIGGER_F, code=EVENT_PREDRAW, range=LOCATION_SZONE,
            condition=function(e, tp) return Duel.GetTurnPlayer() == tp end,
            operation=function(e, tp)
              if not aux.IsPlayerCanNormalDraw(tp) then return end
              aux.GiveUpNormalDraw(e, tp)
              Duel.Recover(tp, 1000, REASON_EFFECT)
            end}}}
          opp.faceup(fast)
          opp.faceup(fast)

          >>> you.end_turn()
          >>> resolve()
          >>> imp:IsLocation(LOCATION_DECK), Duel.GetLP(1)
          true, 9000

  - name: aux.BanishRedirectCondition
    source: utility
    internal: true
    summary: The face-up test that `aux.AddBanishRedirect` uses when it is given no condition.
    related: [aux.AddBanishRedirect]
