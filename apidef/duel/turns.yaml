format: 1
topic: Turns, phases and activity
summary: Whose turn and which phase it is, skipping phases, and what a player has done this turn.
functions:
  - name: Duel.GetTurnPlayer
    summary: Returns the player whose turn it is.
    description: |
      Player 0 is whoever went first, so a script compares the result with `tp`, never with a number.
      `Duel.GetTurnPlayer()==1-tp` is "during your opponent's turn".
    mistake: Taking `tp` for the turn player. It is the player who uses the effect, in either player's turn.
    returns:
      - {name: player, type: player, description: "0 or 1."}
    related: [Duel.IsTurnPlayer, Duel.GetCurrentPhase, Duel.GetTurnCount]
    examples:
      - title: In the opponent's Trap, tp is not the turn player.
        duel: |
          local watch = opp.facedown(define{name="Night Watch", type=TYPE_TRAP, effects={{
            operation=function(e, tp) print("tp:", tp, "turn player:", Duel.GetTurnPlayer()) end}}})
          local adept = you.monster("Ember Adept")

          >>> you.activate(adept)
          >>> opp.chain(watch)
          >>> resolve()
          tp: 1 turn player: 0

  - name: Duel.IsTurnPlayer
    summary: Says whether it is a given player's turn.
    description: |
      It is the same as `Duel.GetTurnPlayer()==player`. `PLAYER_ALL` does not mean "either" here, and gives `false`.
    params:
      - {name: player, type: player, description: "`tp` for your turn, `1-tp` for your opponent's."}
    returns:
      - {name: their_turn, type: boolean, description: "`true` in any phase of that player's turn."}
    related: [Duel.GetTurnPlayer, Duel.IsPhase]
    examples:
      - title: The turn passes.
        duel: |
          >>> Duel.IsTurnPlayer(0), Duel.IsTurnPlayer(1)
          true, false
          >>> you.end_turn()
          >>> Duel.IsTurnPlayer(0), Duel.IsTurnPlayer(1)
          false, true

  - name: Duel.GetTurnCount
    summary: Returns the number of the current turn, or how many turns one player has begun.
    description: |
      The first turn of the Duel is 1, and both players' turns count. Store it with `Effect.SetLabel` to tell "the
      next turn" from this one, or compare it with `Card.GetTurnID` for "sent there this turn".
    params:
      - {name: player, type: player, optional: true, description: "Count only this player's turns, the current one included."}
    returns:
      - {name: turns, type: integer, description: "The count."}
    related: [Card.GetTurnID, Duel.GetTurnPlayer]
    examples:
      - title: Turn 2 is the opponent's first.
        duel: |
          >>> Duel.GetTurnCount(), Duel.GetTurnCount(1)
          1, 0
          >>> you.end_turn()
          >>> Duel.GetTurnCount(), Duel.GetTurnCount(1)
          2, 1

  - name: Duel.GetCurrentPhase
    summary: Returns the current phase, or the current step of the Battle Phase.
    description: |
      The Battle Phase has five values, in this order: `PHASE_BATTLE_START`, `PHASE_BATTLE_STEP`, `PHASE_DAMAGE`,
      `PHASE_DAMAGE_CAL` and `PHASE_BATTLE`, which is its End Step. The Damage Step is `PHASE_DAMAGE`, except during
      damage calculation.
    mistake: >-
      Comparing with `PHASE_BATTLE` for "during the Battle Phase". That holds only at its very end. Use
      `Duel.IsBattlePhase`.
    returns:
      - {name: phase, type: phase, description: "One `PHASE_*` constant."}
    related: [Duel.IsPhase, Duel.IsMainPhase, Duel.IsBattlePhase, Duel.IsDamageCalculated]
    examples:
      - title: Between attacks the phase is not PHASE_BATTLE.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> names("PHASE", Duel.GetCurrentPhase())
          "PHASE_MAIN1"
          >>> you.attack(fox)
          >>> names("PHASE", Duel.GetCurrentPhase())
          "PHASE_BATTLE_STEP"

  - name: Duel.IsPhase
    summary: Says whether the current phase is exactly the given one.
    description: |
      It is an equality test against `Duel.GetCurrentPhase`, in either player's turn.
    mistake: Passing a sum such as `PHASE_MAIN1+PHASE_MAIN2`. It never matches; use `Duel.IsMainPhase`, or two calls.
    params:
      - {name: phase, type: phase, description: "One `PHASE_*` constant."}
    returns:
      - {name: matches, type: boolean, description: "`true` in that phase or step."}
    related: [Duel.GetCurrentPhase, Duel.IsMainPhase, Duel.IsBattlePhase]
    examples:
      - title: A sum of phases is not a mask here.
        duel: |
          >>> Duel.IsPhase(PHASE_MAIN1), Duel.IsPhase(PHASE_MAIN1+PHASE_MAIN2)
          true, false

  - name: Duel.IsMainPhase
    summary: Says whether it is Main Phase 1 or Main Phase 2.
    description: |
      It holds in both players' turns, as "during the Main Phase (Quick Effect)" requires. For "your Main Phase",
      add `Duel.IsTurnPlayer`. An Ignition Effect needs neither test.
    returns:
      - {name: main, type: boolean, description: "`true` in either Main Phase."}
    related: [Duel.IsBattlePhase, Duel.IsPhase, Duel.IsTurnPlayer]
    examples:
      - title: Main Phase 1, the Battle Phase, Main Phase 2.
        duel: |
          local fox = you.monster("Cinder Fox")
          local imp = you.hand("Pebble Imp")

          >>> Duel.IsMainPhase()
          true
          >>> you.attack(fox)
          >>> Duel.IsMainPhase()
          false
          >>> you.summon(imp)
          >>> Duel.IsMainPhase()
          true

  - name: Duel.IsBattlePhase
    summary: Says whether it is any step of the Battle Phase.
    description: |
      It covers everything from the Start Step to the End Step, the Damage Step included. It does not let an
      effect be activated in the Damage Step: for that, see `EFFECT_FLAG_DAMAGE_STEP`.
    returns:
      - {name: battle, type: boolean, description: "`true` throughout either player's Battle Phase."}
    related: [Duel.GetCurrentPhase, Duel.IsMainPhase, Duel.IsAbleToEnterBP]
    examples:
      - title: It is true where a test for PHASE_BATTLE is not.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> Duel.IsBattlePhase()
          false
          >>> you.attack(fox)
          >>> Duel.IsBattlePhase(), Duel.IsPhase(PHASE_BATTLE)
          true, false

  - name: Duel.IsAbleToEnterBP
    summary: Says whether the turn player can still enter the Battle Phase this turn.
    description: |
      It is `false` on the first turn of a normal Duel, under `EFFECT_CANNOT_BP`, and from the moment the Battle
      Phase begins. It is the condition for Main Phase effects that matter only in battle, such as "it can make a
      second attack". A Battle Phase that will be skipped can still be entered.
    returns:
      - {name: able, type: boolean, description: "`true` if the Battle Phase is still ahead and allowed."}
    related: [Duel.IsBattlePhase, EFFECT_CANNOT_BP, aux.bpcon]
    examples:
      - title: It turns false once the Battle Phase has begun. (Examples may attack on turn 1.)
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> Duel.IsAbleToEnterBP()
          true
          >>> you.attack(fox)
          >>> Duel.IsAbleToEnterBP()
          false

  - name: Duel.SkipPhase
    summary: Makes a player skip a phase, or what is left of it.
    description: |
      It registers `EFFECT_SKIP_BP` or one of its relatives for you. "End the Battle Phase" is
      `Duel.SkipPhase(Duel.GetTurnPlayer(),PHASE_BATTLE,RESET_PHASE+PHASE_BATTLE_STEP,1)`. The skip applies, and
      counts down, only in that player's own turns.
    mistake: Passing `PHASE_BATTLE_STEP` or another step as the phase. Anything but the six phases is silently ignored.
    params:
      - {name: player, type: player, description: "Whose phase."}
      - {name: phase, type: phase, description: "`PHASE_DRAW`, `PHASE_STANDBY`, `PHASE_MAIN1`, `PHASE_BATTLE`, `PHASE_MAIN2` or `PHASE_END`."}
      - {name: reset, type: reset, description: "When the skipping stops, such as `RESET_PHASE+PHASE_END`. Only the phases in it are read."}
      - {name: count, type: integer, description: "How many times that point must pass. 0 or less counts as 1."}
      - {name: value, type: integer, default: 0, description: "For a Battle Phase that is under way, 1 also skips its End Step. With 0 that step is played only if the skipping has stopped by then, as with `RESET_PHASE+PHASE_BATTLE_STEP`."}
    related: [EFFECT_SKIP_BP, EFFECT_SKIP_DP, Duel.NegateAttack]
    examples:
      - title: A Trap ends the Battle Phase in the middle of an attack.
        duel: |
          local drake = you.monster("Gale Drake")
          local curfew = opp.facedown(define{name="Curfew", type=TYPE_TRAP, effects={{
            code=EVENT_ATTACK_ANNOUNCE,
            operation=function(e, tp) Duel.SkipPhase(1-tp, PHASE_BATTLE, RESET_PHASE+PHASE_BATTLE_STEP, 1) end}}})

          >>> you.attack(drake)
          >>> opp.activate(curfew)
          >>> resolve()
          >>> names("PHASE", Duel.GetCurrentPhase()), Duel.GetLP(1)
          "PHASE_MAIN2", 8000

  - name: Duel.CheckPhaseActivity
    summary: Says whether anything has been done yet in the current phase.
    description: |
      A Summon, a Set, a change of position by the player, an attack or a chain that starts to resolve all count,
      by either player. A `Duel.SpecialSummon` from a continuous effect, with no chain, does not. "At the start of
      Main Phase 1" is that phase together with `not Duel.CheckPhaseActivity()`. In the Battle Phase, what was done in
      the Start Step is forgotten when the Battle Step begins.
    returns:
      - {name: acted, type: boolean, description: "`false` while the phase is untouched."}
    related: [Duel.GetActivityCount, Duel.GetCurrentPhase]
    examples:
      - title: A Spell for the start of the phase is lost by Summoning first.
        duel: |
          local fox = you.hand("Cinder Fox")
          local dawn = you.hand(define{name="First Light", type=TYPE_SPELL, effects={{
            condition=function() return Duel.IsPhase(PHASE_MAIN1) and not Duel.CheckPhaseActivity() end}}})

          >>> you.can_activate(dawn)
          true
          >>> you.summon(fox)
          >>> you.can_activate(dawn)
          false

  - name: Duel.GetDrawCount
    summary: Returns how many cards a player's normal draw would be.
    description: |
      It is 1 in a normal Duel, and 0 for the player who goes first, on turn 1. Of several `EFFECT_DRAW_COUNT`
      effects the highest applies, except that 0 beats them all. "Instead of your normal draw" tests that it is
      above 0. It is not the number of cards drawn so far.
    params:
      - {name: player, type: player, description: "Whose draw."}
    returns:
      - {name: count, type: integer, description: "The size of the draw."}
    related: [EFFECT_DRAW_COUNT, aux.IsPlayerCanNormalDraw, aux.GiveUpNormalDraw]
    examples:
      - title: An effect raises both draws to 2, but there is none on the first turn.
        duel: |
          give(you, {code=EFFECT_DRAW_COUNT, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 1}, value=2})

          >>> Duel.GetDrawCount(0), Duel.GetDrawCount(1)
          0, 2

  - name: Duel.GetActivityCount
    summary: Returns how often a player has Summoned or attacked this turn.
    description: |
      It checks the first half of "you cannot Special Summon the turn you activate this card". It counts actions,
      not monsters, so two monsters Summoned together are 1. A Summon that was negated is not counted.

      | Activity | Counts |
      |---|---|
      | `ACTIVITY_SUMMON` | Normal Summons, without Sets |
      | `ACTIVITY_NORMALSUMMON` | Normal Summons and Sets |
      | `ACTIVITY_SPSUMMON` | Special Summons |
      | `ACTIVITY_FLIPSUMMON` | Flip Summons |
      | `ACTIVITY_ATTACK` | attacks |
      | `ACTIVITY_BATTLE_PHASE` | Battle Phases entered |
    mistake: Asking for `ACTIVITY_CHAIN`. It is always 0 here, and works only with `Duel.AddCustomActivityCounter`.
    params:
      - {name: player, type: player, description: "Whose actions."}
      - {name: activity, type: integer, description: "An `ACTIVITY_*` constant."}
      - {name: "...", type: integer, description: "More of them, each giving another result."}
    returns:
      - {name: "...", type: integer, description: "One count for each activity."}
    related: [Duel.GetCustomActivityCount, Duel.GetBattledCount, Duel.CheckPhaseActivity]
    examples:
      - title: A Set counts under one name only.
        duel: |
          local moth = you.hand("Moth Scholar")

          >>> you.set(moth)
          >>> Duel.GetActivityCount(tp, ACTIVITY_SUMMON, ACTIVITY_NORMALSUMMON, ACTIVITY_SPSUMMON)
          0, 1, 0

  - name: Duel.AddCustomActivityCounter
    summary: Starts to record, for both players, the actions that a filter does not allow.
    description: |
      It serves "you cannot Special Summon the turn you activate this card, except Warriors". Call it in
      `initial_effect`, so that it is watching before the card is used, and read it with
      `Duel.GetCustomActivityCount`. It only records: forbid later actions with an effect of your own.

      A second call with the same id and activity is ignored, so several copies of a card share one counter.
    mistake: >-
      Returning true for what should be counted. It is the other way round: the counter rises when the filter returns false.
    params:
      - {name: id, type: integer, description: "A number that names the counter, by custom the card's passcode."}
      - {name: activity, type: integer, description: "An `ACTIVITY_*` constant other than `ACTIVITY_BATTLE_PHASE`."}
      - {name: f, type: function, description: "Gets the Summoned or attacking monster, and returns true if it is allowed. For `ACTIVITY_CHAIN` it gets the effect, the player and the link number."}
    related: [Duel.GetCustomActivityCount, Duel.GetActivityCount, EFFECT_FLAG_OATH]
    examples:
      - title: The Warrior is allowed, and the Beast is counted.
        duel: |
          local sentry, fox = you.hand("Gate Sentry"), you.hand("Cinder Fox")
          Duel.AddCustomActivityCounter(1234, ACTIVITY_SPSUMMON, function(c) return c:IsRace(RACE_WARRIOR) end)

          >>> Duel.SpecialSummon(sentry, 0, tp, tp, false, false, POS_FACEUP)
          1
          >>> Duel.GetCustomActivityCount(1234, tp, ACTIVITY_SPSUMMON)
          0
          >>> Duel.SpecialSummon(fox, 0, tp, tp, false, false, POS_FACEUP)
          1
          >>> Duel.GetCustomActivityCount(1234, tp, ACTIVITY_SPSUMMON)
          1

  - name: Duel.GetCustomActivityCount
    summary: Reads a counter made by `Duel.AddCustomActivityCounter`.
    description: |
      The counter returns to 0 each turn. For Summons and attacks it stops at 1, so it says only whether something
      happened. `ACTIVITY_CHAIN` keeps counting, and takes back an activation that is negated.
    mistake: >-
      Using a different id or activity from the one that was registered. An unknown counter reads as 0, so the
      restriction silently never applies.
    params:
      - {name: id, type: integer, description: "The counter's number."}
      - {name: player, type: player, description: "Whose actions."}
      - {name: activity, type: integer, description: "The activity that it was registered for."}
    returns:
      - {name: count, type: integer, description: "0 if the player has done nothing that the filter refused."}
    related: [Duel.AddCustomActivityCounter, Duel.GetActivityCount]
    examples:
      - title: Monster effects are counted, for their player, until the turn ends.
        duel: |
          local first, second = you.monster("Ember Adept"), you.monster("Ember Adept")
          Duel.AddCustomActivityCounter(1234, ACTIVITY_CHAIN, function(re) return not re:IsActiveType(TYPE_MONSTER) end)

          >>> you.activate(first)
          >>> you.activate(second)
          >>> Duel.GetCustomActivityCount(1234, 0, ACTIVITY_CHAIN), Duel.GetCustomActivityCount(1234, 1, ACTIVITY_CHAIN)
          2, 0
          >>> you.end_turn()
          >>> Duel.GetCustomActivityCount(1234, 0, ACTIVITY_CHAIN)
          0
