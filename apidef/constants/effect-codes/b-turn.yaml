format: 1
family: effect-codes
topic: The turn, and everything else
constants:
  - name: EFFECT_CANNOT_BP
    value: 185
    summary: The player cannot conduct the Battle Phase.
    description: >-
      With no Battle Phase there is no Main Phase 2 either. It does not end a Battle Phase that has begun.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    related: [Duel.IsAbleToEnterBP, EFFECT_SKIP_BP]
    examples:
      - title: The way to the Battle Phase closes.
        duel: |

          >>> Duel.IsAbleToEnterBP()
          true
          >>> local peace = give(you, {code=EFFECT_CANNOT_BP, property=EFFECT_FLAG_PLAYER_TARGET,
          ...   target_range={1,0}, reset=RESET_PHASE+PHASE_END})
          >>> Duel.IsAbleToEnterBP()
          false

  - name: EFFECT_CANNOT_M2
    value: 186
    summary: The player cannot choose to go from the Battle Phase to Main Phase 2.
    description: Main Phase 2 can still follow a Battle Phase that `EFFECT_SKIP_BP` ends.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    examples:
      - title: In the Battle Phase you are offered the end of the turn, but not Main Phase 2.
        duel: |
          give(you, {code=EFFECT_CANNOT_M2, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})

          >>> you.next_phase()
          -- This prints what the player is offered. Without the effect there is also can_main2.
          >>> show_decisions()
          you BattleCommand: can_end=true

  - name: EFFECT_CANNOT_EP
    value: 187
    summary: >-
      The player cannot end the turn from Main Phase 1 while they could enter the Battle Phase: they must
      conduct it.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    examples:
      - title: In Main Phase 1 you are offered the Battle Phase, but not the end of the turn.
        duel: |
          give(you, {code=EFFECT_CANNOT_EP, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})

          -- This prints what the player is offered.
          >>> show_decisions()
          you MainCommand: can_battle=true
          >>> you.next_phase()
          ...
          you BattleCommand: can_main2=true can_end=true

  - name: EFFECT_SKIP_DP
    value: 180
    summary: The player's Draw Phase is skipped, with its draw.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    related: [Duel.SkipPhase]
    examples:
      - title: The opponent would draw a card, but has no Draw Phase.
        duel: |
          local imp = opp.deck("Pebble Imp")
          give(opp, {code=EFFECT_DRAW_COUNT, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}, value=1})
          give(opp, {code=EFFECT_SKIP_DP, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})

          >>> you.end_turn()
          >>> Duel.GetTurnPlayer(), where(imp)
          1, "opponent's Deck"

  - name: EFFECT_SKIP_SP
    value: 181
    summary: The player's Standby Phase is skipped, so its triggers are not offered.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    examples:
      - title: An effect for every Standby Phase misses the opponent's, and runs in yours.
        duel: |
          give(opp, {code=EFFECT_SKIP_SP, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_PHASE+PHASE_STANDBY, count_limit=1,
            condition=function() return Duel.GetTurnCount()>1 end,
            operation=function() print("Standby Phase of player", Duel.GetTurnPlayer()) end})

          >>> you.end_turn()
          >>> opp.end_turn()
          Standby Phase of player 0

  - name: EFFECT_SKIP_M1
    value: 182
    summary: The player's Main Phase 1 is skipped, or ends if it is under way.
    description: The player is asked whether to go on to the Battle Phase or to the End Phase, if both are open.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    examples:
      - title: The opponent's turn goes on to the Battle Phase, which is option 0.
        duel: |
          give(opp, {code=EFFECT_SKIP_M1, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})

          >>> you.end_turn(0)
          >>> Duel.GetTurnPlayer(), Duel.GetCurrentPhase()==PHASE_BATTLE_STEP
          1, true

  - name: EFFECT_SKIP_BP
    value: 183
    summary: The player's Battle Phase is skipped, or ends if it is under way.
    description: >-
      A player who enters a skipped Battle Phase goes straight to the End Phase. Main Phase 2 follows only if
      the effect ends a Battle Phase that had begun.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    related: [Duel.SkipPhase]
    examples:
      - title: There is no Main Phase 2, so it is the opponent's turn.
        duel: |
          give(you, {code=EFFECT_SKIP_BP, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})

          >>> you.next_phase()
          >>> Duel.GetTurnPlayer()
          1

  - name: EFFECT_SKIP_M2
    value: 184
    summary: The player's Main Phase 2 is skipped, or ends if it is under way.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    examples:
      - title: Leaving the Battle Phase ends your turn.
        duel: |
          give(you, {code=EFFECT_SKIP_M2, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})

          >>> you.next_phase()
          >>> you.next_phase()
          >>> Duel.GetTurnPlayer()
          1

  - name: EFFECT_SKIP_TURN
    value: 188
    summary: The player's whole turn is skipped, if the effect applies as it begins.
    mistake: Registering it to a player with no reset. That player then never has another turn.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    examples:
      - title: After your turn 1 comes your turn 3.
        duel: |
          give(opp, {code=EFFECT_SKIP_TURN, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            reset=RESET_PHASE+PHASE_END+RESET_SELF_TURN})

          >>> you.end_turn()
          >>> Duel.GetTurnPlayer(), Duel.GetTurnCount()
          0, 3

  - name: EFFECT_BP_TWICE
    value: 296
    summary: The player conducts the Battle Phase twice in a row.
    description: Monsters can attack again in the second. Several such effects still give only two.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    examples:
      - title: The Fox attacks in each of the two Battle Phases.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(you, {code=EFFECT_BP_TWICE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})

          >>> you.attack(fox)
          >>> you.next_phase()
          >>> you.attack(fox)
          >>> Duel.GetLP(1)
          5600

  - name: EFFECT_DRAW_COUNT
    value: 271
    summary: Sets how many cards the player draws for the normal draw.
    description: From Master Rule 3 on, it gives no draw in the first turn of the duel.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: value
          params:
            - use: callback_effect
          returns:
            - name: count
              type: integer
              description: >-
                The number. The highest of these values and the usual draw wins, except that 0 gives up the
                draw.
    related: [Duel.GetDrawCount]
    examples:
      - title: With an empty hand, the opponent draws 2.
        duel: |
          opp.deck("Pebble Imp")
          opp.deck("Cinder Fox")
          give(opp, {code=EFFECT_DRAW_COUNT, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            value=function(e) return Duel.GetFieldGroupCount(e:GetHandlerPlayer(),LOCATION_HAND,0)==0 and 2 or 1 end})

          >>> you.end_turn()
          >>> Duel.GetFieldGroupCount(1, LOCATION_HAND, 0)
          2

  - name: EFFECT_HAND_LIMIT
    value: 270
    summary: Sets the player's hand size limit, in place of 6.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: value
          params:
            - use: callback_effect
          returns:
            - {name: limit, type: integer, description: The limit. The latest effect wins.}
    examples:
      - title: You keep one card for each monster that you control, and discard the other.
        duel: |
          local fox, imp = you.hand("Cinder Fox"), you.hand("Pebble Imp")
          you.monster("Gate Sentry")
          give(you, {code=EFFECT_HAND_LIMIT, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            value=function(e) return Duel.GetFieldGroupCount(e:GetHandlerPlayer(),LOCATION_MZONE,0) end})

          >>> you.end_turn(imp)
          >>> where(fox), where(imp)
          "your hand", "your GY"

  - name: EFFECT_TOSS_COIN_REPLACE
    value: 220
    summary: A script decides the result in place of a coin toss. The coin events are then not raised.
    description: >-
      The core does not note how many coins a replaced toss had. So `Duel.TossCoin` returns as many results as
      the last real toss did, and none before the first. To change results safely, use
      `EVENT_TOSS_COIN_NEGATE`.
    effect:
      types: [EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS]
      affects: duel
      calls:
        - callback: condition
          params:
            - use: callback_toss
            - {name: ev, type: integer, description: 'The number of coins, or -1 for "until tails".'}
            - use: callback_toss_cause
          returns:
            - {name: replace, type: boolean, description: Whether to step in.}
        - callback: operation
          description: Calls `Duel.SetCoinResult`.
          params:
            - use: callback_toss
            - {name: ev, type: integer, description: 'The number of coins, or -1 for "until tails".'}
            - use: callback_toss_cause
    examples:
      - title: Your coins are made heads, but there are no results until a real toss has been made.
        duel: |
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EFFECT_TOSS_COIN_REPLACE,
            condition=function(e,tp,eg,ep) return ep==tp end,
            operation=function() Duel.SetCoinResult(1,1) end})

          >>> #{Duel.TossCoin(0, 2)}
          0
          >>> #{Duel.TossCoin(1, 2)}
          2
          >>> Duel.TossCoin(0, 2)
          1, 1

  - name: EFFECT_TOSS_DICE_REPLACE
    value: 221
    summary: A script decides the result in place of a die roll. The dice events are then not raised.
    effect:
      types: [EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS]
      affects: duel
      calls:
        - callback: condition
          params:
            - use: callback_toss
            - name: ev
              type: integer
              description: That player's number of dice, plus the other player's shifted left by 16.
            - use: callback_toss_cause
          returns:
            - {name: replace, type: boolean, description: Whether to step in.}
        - callback: operation
          description: Calls `Duel.SetDiceResult`.
          params:
            - use: callback_toss
            - name: ev
              type: integer
              description: That player's number of dice, plus the other player's shifted left by 16.
            - use: callback_toss_cause
    examples:
      - title: All your dice show 6.
        duel: |
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EFFECT_TOSS_DICE_REPLACE,
            condition=function(e,tp,eg,ep) return ep==tp end,
            operation=function() Duel.SetDiceResult(6,6,6,6,6) end})

          >>> Duel.TossDice(0, 3)
          6, 6, 6

  - name: EFFECT_FLAG_EFFECT
    value: 0x20000000
    summary: >-
      Despite its name, part of a code: a flag is stored as an effect whose code is this plus the flag's
      number.
    description: >-
      Add it to a flag's number to make an ordinary effect count as that flag. For a player that can be any
      player effect, with a condition if you like. For a card, only a single effect is counted, and its
      condition is not asked.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      affects: cards or players
    related: [Card.RegisterFlagEffect, Duel.RegisterFlagEffect]
    examples:
      - title: A field effect gives a player a flag, but cannot give a card one.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(you, {code=EFFECT_FLAG_EFFECT+12345, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})
          give(you, {code=EFFECT_FLAG_EFFECT+12345, target_range={LOCATION_MZONE,0}})

          >>> Duel.GetFlagEffect(0, 12345), fox:GetFlagEffect(12345)
          1, 0
