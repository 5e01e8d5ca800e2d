format: 1
family: events
topic: Turns and open timings
constants:
  - name: EVENT_FREE_CHAIN
    value: 1002
    summary: "No particular event: the effect can be used when its Spell Speed allows."
    description: >-
      It is the code of most Spell and Trap activations and of Quick Effects that do not respond to anything.
      It is never raised, so the six parameters say nothing. For the Damage Step, most effects also need
      `EFFECT_FLAG_DAMAGE_STEP`.
    mistake: >-
      Reading `re` or `ev` to learn what the effect was chained to. They are empty; use `EVENT_CHAINING`, or
      ask `Duel.GetChainInfo`.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: >-
        `PLAYER_NONE`, or the turn player when the effect starts a chain in the window of a phase, such as the
        End Phase.
      ev: Always 0.
      re: Always nil.
      r: Always 0.
      rp: Always `PLAYER_NONE`.
    related: [EVENT_CHAINING, Effect.SetHintTiming]
    examples:
      - title: Even when it is chained to another card, a free-chain effect is told nothing about it.
        duel: |
          local study = you.hand("Quiet Study")
          you.deck("Pebble Imp")
          local flare = opp.facedown(define{name="Signal Flare", type=TYPE_TRAP, effects={
            {type=EFFECT_TYPE_ACTIVATE, code=EVENT_FREE_CHAIN,
             operation=function(e,tp,eg,ep,ev,re,r,rp) print(eg,ep==PLAYER_NONE,ev,re,r,rp==PLAYER_NONE) end}}})

          >>> you.activate(study)
          >>> opp.chain(flare)
          >>> resolve()
          nil true 0 nil 0 true

  - name: EVENT_PHASE
    value: 0x1000
    summary: "Add a phase to trigger during it: `EVENT_PHASE+PHASE_END`."
    description: >-
      It works with `PHASE_DRAW`, `PHASE_STANDBY`, `PHASE_BATTLE_START`, `PHASE_BATTLE` (the end of the Battle
      Phase) and `PHASE_END`, in both players' turns. For "your Standby Phase", test
      `Duel.GetTurnPlayer()==tp` in the condition. A card's trigger for the Draw, Standby or End Phase is once
      per turn unless it has a count limit of its own.
    mistake: >-
      Leaving `Effect.SetCountLimit` off a Battle Phase trigger, an `EFFECT_TYPE_CONTINUOUS` effect or one
      registered to a player. The core keeps offering those for as long as they can be used, so a mandatory
      one repeats for ever.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: The turn player.
      ev: Always 0.
      re: Always nil.
      r: Always 0.
      rp: Always `PLAYER_NONE`.
    related: [EVENT_PHASE_START]
    examples:
      - title: A mandatory End Phase effect.
        duel: |
          local imp = you.monster("Pebble Imp")
          give(imp, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_TRIGGER_F, code=EVENT_PHASE+PHASE_END,
            range=LOCATION_MZONE, count_limit=1,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print(eg,ep,ev,re,r,rp==PLAYER_NONE)
              Duel.Recover(tp,300,REASON_EFFECT)
            end})

          >>> you.end_turn()
          >>> resolve()
          nil 0 0 nil 0 true
          >>> Duel.GetLP(0)
          8300
      - title: >-
          With no count limit, the trigger runs once. The continuous effect runs until its condition fails.
        duel: |
          local imp = you.monster("Pebble Imp")
          local triggered, continuous = 0, 0
          give(imp, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_TRIGGER_F, code=EVENT_PHASE+PHASE_END,
            range=LOCATION_MZONE, operation=function() triggered=triggered+1 end})
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_PHASE+PHASE_END,
            condition=function() return continuous<3 end,
            operation=function() continuous=continuous+1 end})

          >>> you.end_turn()
          >>> resolve()
          >>> triggered, continuous
          1, 3

  - name: EVENT_PHASE_START
    value: 0x2000
    summary: >-
      Add a phase to act as it begins, before anything can be activated. For `EFFECT_TYPE_CONTINUOUS` only.
    description: >-
      It is raised for `PHASE_DRAW`, `PHASE_STANDBY`, `PHASE_MAIN1`, `PHASE_BATTLE_START`, `PHASE_MAIN2` and
      `PHASE_END`. A skipped Standby, Battle or End Phase does not raise it, but a skipped Draw or Main Phase
      does. Main Phase 2 raises it even when the player ends the turn from the Battle Phase.
      `EVENT_PHASE_START+PHASE_DRAW` is the usual place to clear a script's own per-turn records.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: The turn player.
      ev: Always 0.
      re: Always nil.
      r: Always 0.
      rp: Always 0, whoever is involved.
    related: [EVENT_PHASE, EVENT_TURN_END]
    examples:
      - title: Each player's End Phase begins, and `ep` says whose.
        duel: |
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_PHASE_START+PHASE_END,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.end_turn()
          eg: nil ep: 0 ev: 0 re: nil r: 0 rp: 0
          >>> opp.end_turn()
          eg: nil ep: 1 ev: 0 re: nil r: 0 rp: 0
      - title: You end the turn from the Battle Phase, and Main Phase 2 still begins.
        duel: |
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_PHASE_START+PHASE_MAIN2,
            operation=function() print("Main Phase 2") end})

          >>> you.next_phase()
          >>> you.end_turn()
          Main Phase 2

  - name: EVENT_PREDRAW
    value: 1113
    summary: In the Draw Phase, before the normal draw.
    description: >-
      Effects that replace the normal draw trigger here. It is raised in the first turn too, when there is no
      draw, but not in a Draw Phase that is skipped.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: The turn player.
      ev: Always 0.
      re: Always nil.
      r: Always 0.
      rp: Always 0, whoever is involved.
    related: [EFFECT_DRAW_COUNT, aux.GiveUpNormalDraw]
    examples:
      - title: It is raised for the player who is about to draw.
        duel: |
          give(opp, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_PREDRAW,
            condition=function(e,tp) return Duel.GetTurnPlayer()==tp end,
            operation=function(e,tp,eg,ep,ev,re,r,rp) print(eg,ep,ev,re,r,rp) end})

          >>> you.end_turn()
          nil 1 0 nil 0 0

  - name: EVENT_TURN_END
    value: 1210
    summary: >-
      The turn is over: the End Phase has finished and its resets have happened. For `EFFECT_TYPE_CONTINUOUS`
      only.
    description: It is also raised when the End Phase or the whole turn is skipped.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: The player whose turn has ended.
      ev: Always 0.
      re: Always nil.
      r: Always 0.
      rp: Always 0, whoever is involved.
    related: [EVENT_PHASE]
    examples:
      - title: Each turn's end names its player.
        duel: |
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_TURN_END,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.end_turn()
          eg: nil ep: 0 ev: 0 re: nil r: 0 rp: 0
          >>> opp.end_turn()
          eg: nil ep: 1 ev: 0 re: nil r: 0 rp: 0

  - name: EVENT_ADJUST
    value: 1040
    summary: >-
      The core has just re-checked the state of the game, as it does after nearly everything. For
      `EFFECT_TYPE_CONTINUOUS` only.
    description: >-
      Use it to enforce a standing rule, such as a win condition. It is raised very often, so keep the
      operation cheap, and call `Duel.Readjust` if it changed anything.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: Always `PLAYER_NONE`.
      ev: Always 0.
      re: Always nil.
      r: Always 0.
      rp: Always `PLAYER_NONE`.
    related: [EFFECT_SELF_DESTROY]
    examples:
      - title: A rule that LP never stay above 8000.
        duel: |
          local tonic = you.hand(define{name="Tonic", type=TYPE_SPELL, effects={
            {operation=function(e,tp) Duel.Recover(tp,500,REASON_EFFECT) end}}})
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_ADJUST,
            condition=function(e,tp) return Duel.GetLP(tp)>8000 end,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print(eg,ep==PLAYER_NONE,ev,re,r,rp==PLAYER_NONE)
              Duel.SetLP(tp,8000)
            end})

          >>> you.activate(tonic)
          >>> resolve()
          nil true 0 nil 0 true
          >>> Duel.GetLP(0)
          8000

  - name: EVENT_BREAK_EFFECT
    value: 1050
    summary: A script called `Duel.BreakEffect`. For `EFFECT_TYPE_CONTINUOUS` only.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: Always `PLAYER_NONE`.
      ev: Always 0.
      re: Always nil.
      r: Always 0.
      rp: Always `PLAYER_NONE`.
    examples:
      - title: Both player parameters are `PLAYER_NONE`, which is 2.
        duel: |
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_BREAK_EFFECT,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> Duel.BreakEffect()
          eg: nil ep: 2 ev: 0 re: nil r: 0 rp: 2

  - name: EVENT_CUSTOM
    value: 0x10000000
    summary: Add your card's passcode to make an event of your own, and raise it with `Duel.RaiseEvent`.
    old_names:
      - name: EVENT_CARD
    description: >-
      Scripts use it to turn something that has no event, or several events, into one trigger.
      `Duel.RaiseEvent` reaches field effects and `Duel.RaiseSingleEvent` reaches single ones.
    mistake: >-
      Passing the arguments in the order that callbacks receive them. `Duel.RaiseEvent` takes `re,r,rp` before
      `ep,ev`.
    event:
      heard_by: [single, field]
      eg: The cards given to `Duel.RaiseEvent`. nil from `Duel.RaiseSingleEvent`.
      ep: As given by the script.
      ev: As given by the script.
      re: As given by the script, which may be nil.
      r: As given by the script.
      rp: As given by the script.
    examples:
      - title: The listener gets exactly what was raised.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_CUSTOM+12345,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> Duel.RaiseEvent(fox, EVENT_CUSTOM+12345, nil, REASON_EFFECT, 0, 1, 700)
          eg: {Cinder Fox} ep: 1 ev: 700 re: nil r: REASON_EFFECT rp: 0

  - name: EVENT_STARTUP
    value: 1000
    summary: Never raised. Set up a script's own records in `initial_effect`.
    event:
      heard_by: []
      eg: Never passed.
      ep: Never passed.
      ev: Never passed.
      re: Never passed.
      r: Never passed.
      rp: Never passed.
