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
    summary: The player cannot go from the Battle Phase to Main Phase 2.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players

  - name: EFFECT_CANNOT_EP
    value: 187
    summary: >-
      The player cannot end the turn from Main Phase 1 while they could enter the Battle Phase: they must
      conduct it.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players

  - name: EFFECT_SKIP_DP
    value: 180
    summary: The player's Draw Phase is skipped, with its draw.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    related: [Duel.SkipPhase]

  - name: EFFECT_SKIP_SP
    value: 181
    summary: The player's Standby Phase is skipped, so its triggers are not offered.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players

  - name: EFFECT_SKIP_M1
    value: 182
    summary: The player's Main Phase 1 is skipped, or ends if it is under way.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players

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

  - name: EFFECT_SKIP_TURN
    value: 188
    summary: The player's whole turn is skipped, if the effect applies as it begins.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players

  - name: EFFECT_BP_TWICE
    value: 296
    summary: The player conducts the Battle Phase twice in a row.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players

  - name: EFFECT_DRAW_COUNT
    value: 271
    summary: Sets how many cards the player draws for the normal draw.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      value: "`(e)`. Returns the number. The highest value wins, except that 0 gives up the draw."
    related: [Duel.GetDrawCount]

  - name: EFFECT_HAND_LIMIT
    value: 270
    summary: Sets the player's hand size limit, in place of 6.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      value: "`(e)`. Returns the limit. The latest effect wins."

  - name: EFFECT_TOSS_COIN_REPLACE
    value: 220
    summary: A script decides the result in place of a coin toss. The coin events are then not raised.
    effect:
      types: [EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS]
      affects: duel
      condition: >-
        The usual eight parameters: `ep` is the player who tosses, `ev` the number of coins and `re` the
        effect. Returns whether to step in.
      operation: The same parameters. Calls `Duel.SetCoinResult`.

  - name: EFFECT_TOSS_DICE_REPLACE
    value: 221
    summary: A script decides the result in place of a die roll. The dice events are then not raised.
    effect:
      types: [EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS]
      affects: duel
      condition: The usual eight parameters, as for `EVENT_TOSS_DICE`. Returns whether to step in.
      operation: The same parameters. Calls `Duel.SetDiceResult`.

  - name: EFFECT_FLAG_EFFECT
    value: 0x20000000
    summary: >-
      Despite its name, part of a code: a flag is stored as an effect whose code is this plus the flag's
      number.
    description: >-
      Add it to a flag's number to make an ordinary effect, such as a field effect, count as that flag.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      affects: cards or players
    related: [Card.RegisterFlagEffect, Duel.RegisterFlagEffect]
