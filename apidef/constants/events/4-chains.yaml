format: 1
family: events
topic: Chains
constants:
  - name: EVENT_CHAINING
    value: 1027
    summary: "A card or effect was activated: its cost is paid and its targets are chosen."
    description: >-
      An optional Quick Effect or a Trap with this code is chained directly to that activation. With
      `EFFECT_FLAG_DELAY` it cannot be, and waits until that chain has resolved instead. Test
      `re:IsHasType(EFFECT_TYPE_ACTIVATE)` for "a Spell/Trap Card is activated", and `Effect.IsActiveType` for
      "a monster effect".
    mistake: >-
      Asking `re:GetHandler()` where the effect was activated. Its cost may have moved it; use
      `CHAININFO_TRIGGERING_LOCATION`.
    event:
      heard_by: [field]
      eg: The card whose effect was activated.
      ep: The player who activated it.
      ev: Its chain link number, to pass to `Duel.NegateActivation` or `Duel.GetChainInfo`.
      re: The effect that was activated.
      r: Always 0.
      rp: The player who activated it.
    related: [EVENT_CHAIN_SOLVING, Duel.IsChainNegatable]
    examples:
      - title: Each link is announced as it is added.
        duel: |
          local comet = you.hand("Stray Comet")
          local fox = opp.monster("Cinder Fox")
          local gust = opp.facedown("Homeward Gust")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_CHAINING,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.activate(comet, fox)
          eg: {Stray Comet} ep: 0 ev: 1 re: <effect of Stray Comet> r: 0 rp: 0
          >>> opp.chain(gust, fox)
          eg: {Homeward Gust} ep: 1 ev: 2 re: <effect of Homeward Gust> r: 0 rp: 1
      - title: With `EFFECT_FLAG_DELAY`, a Quick Effect is offered after the chain has resolved.
        duel: |
          local study, fox = you.hand("Quiet Study"), opp.monster("Cinder Fox")
          local imp = you.deck("Pebble Imp")
          give(fox, {type=EFFECT_TYPE_QUICK_O, code=EVENT_CHAINING, property=EFFECT_FLAG_DELAY,
            range=LOCATION_MZONE, count_limit=1})

          >>> you.activate(study)
          -- Unlike opp.chain, this lets the open chain resolve first.
          >>> opp.activate(fox)
          >>> where(imp), Duel.GetCurrentChain()
          "your hand", 1

  - name: EVENT_BECOME_TARGET
    value: 1028
    summary: Cards were targeted by an effect that has `EFFECT_FLAG_CARD_TARGET`.
    description: >-
      It is raised just before `EVENT_CHAINING`, and not for targets that are added or changed later, as by
      `Duel.ChangeTargetCard`. For attack targets see `EVENT_BE_BATTLE_TARGET`.
    event:
      heard_by: [single, field]
      eg: The targets. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: The player who activated the effect. 0 for a single effect.
      ev: The chain link number.
      re: The effect that targets.
      r: Always 0.
      rp: The player who activated the effect.
    examples:
      - title: The opponent's Trap targets your monster.
        duel: |
          local fox = you.monster("Cinder Fox")
          local gust = opp.facedown("Homeward Gust")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_BECOME_TARGET,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> opp.activate(gust, fox)
          eg: {Cinder Fox} ep: 1 ev: 1 re: <effect of Homeward Gust> r: 0 rp: 1

  - name: EVENT_CHAIN_ACTIVATING
    value: 1021
    summary: >-
      A link's turn to resolve has come, and the core has not yet looked at whether its activation was
      negated.
    description: It is the last moment at which `Duel.NegateActivation` works on the link.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: The player who activated the link.
      ev: The chain link number.
      re: The link's effect.
      r: Always 0.
      rp: The player who activated the link.
    related: [EVENT_CHAIN_SOLVING]
    examples:
      - title: Despite its name, it comes at resolution, and for a negated link too.
        duel: |
          local study = you.hand("Quiet Study")
          you.deck("Pebble Imp")
          local refusal = opp.facedown("Stern Refusal")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_CHAIN_ACTIVATING,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.activate(study)
          >>> opp.chain(refusal)
          >>> resolve()
          eg: nil ep: 1 ev: 2 re: <effect of Stern Refusal> r: 0 rp: 1
          eg: nil ep: 0 ev: 1 re: <effect of Quiet Study> r: 0 rp: 0

  - name: EVENT_CHAIN_SOLVING
    value: 1020
    summary: A link is about to resolve.
    description: >-
      With `EFFECT_TYPE_CONTINUOUS` and `Duel.NegateEffect`, it negates an effect without starting a chain. It
      is not raised for a link whose activation was negated.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: The player who activated the link.
      ev: The chain link number.
      re: The link's effect.
      r: Always 0.
      rp: The player who activated the link.
    related: [EVENT_CHAIN_SOLVED, Duel.IsChainDisablable]
    examples:
      - title: A lingering effect negates a Spell as it resolves.
        duel: |
          local study = you.hand("Quiet Study")
          local imp = you.deck("Pebble Imp")
          give(opp, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_CHAIN_SOLVING,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print(eg,ep,ev,re,r,rp)
              Duel.NegateEffect(ev)
            end})

          >>> you.activate(study)
          >>> resolve()
          nil 0 1 <effect of Quiet Study> 0 0
          >>> where(imp)
          "your Deck"

  - name: EVENT_CHAIN_SOLVED
    value: 1022
    summary: A link has finished resolving.
    description: >-
      It is raised even if the effect was negated, but not if the activation was. "Each time a Spell is
      activated, place a counter when it resolves" uses it.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: The player who activated the link.
      ev: The chain link number.
      re: The link's effect.
      r: Always 0.
      rp: The player who activated the link.
    related: [aux.chainreg, EVENT_CHAIN_END]
    examples:
      - title: A link whose activation was negated never resolves.
        duel: |
          local study = you.hand("Quiet Study")
          you.deck("Pebble Imp")
          local refusal = opp.facedown("Stern Refusal")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_CHAIN_SOLVED,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.activate(study)
          >>> opp.chain(refusal)
          >>> resolve()
          eg: nil ep: 1 ev: 2 re: <effect of Stern Refusal> r: 0 rp: 1

  - name: EVENT_CHAIN_NEGATED
    value: 1024
    summary: A link was skipped because its activation had been negated.
    mistake: >-
      Taking `re` and `rp` for the negating card. They are the victim's; the other is in
      `CHAININFO_DISABLE_REASON` and `CHAININFO_DISABLE_PLAYER`.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: The player who activated the negated link.
      ev: Its chain link number.
      re: The negated effect.
      r: Always 0.
      rp: The player who activated the negated link.
    related: [EVENT_CHAIN_DISABLED]
    examples:
      - title: The parameters describe the Spell, not the Counter Trap.
        duel: |
          local study = you.hand("Quiet Study")
          you.deck("Pebble Imp")
          local refusal = opp.facedown("Stern Refusal")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_CHAIN_NEGATED,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.activate(study)
          >>> opp.chain(refusal)
          >>> resolve()
          eg: nil ep: 0 ev: 1 re: <effect of Quiet Study> r: 0 rp: 0

  - name: EVENT_CHAIN_DISABLED
    value: 1025
    summary: A link resolved without doing anything, because its effect was negated.
    description: A negated activation raises `EVENT_CHAIN_NEGATED` instead.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: The player who activated the negated link.
      ev: Its chain link number.
      re: The negated effect.
      r: Always 0.
      rp: The player who activated the negated link.
    related: [Duel.NegateEffect]
    examples:
      - title: A Trap negates the effect, but not the activation.
        duel: |
          local study = you.hand("Quiet Study")
          you.deck("Pebble Imp")
          local damp = opp.facedown(define{name="Damp Powder", type=TYPE_TRAP, effects={
            {type=EFFECT_TYPE_ACTIVATE, code=EVENT_CHAINING,
             operation=function(e,tp,eg,ep,ev) Duel.NegateEffect(ev) end}}})
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_CHAIN_DISABLED,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.activate(study)
          >>> opp.chain(damp)
          >>> resolve()
          eg: nil ep: 0 ev: 1 re: <effect of Quiet Study> r: 0 rp: 0

  - name: EVENT_CHAIN_END
    value: 1026
    summary: The whole chain has resolved, and its spent Spells and Traps have left.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: Always 0, whoever is involved.
      ev: Always 0.
      re: Always nil.
      r: Always 0.
      rp: Always 0, whoever is involved.
    related: [EVENT_CHAIN_SOLVED, RESET_CHAIN]
    examples:
      - title: Two links, one event.
        duel: |
          local comet = you.hand("Stray Comet")
          local fox = opp.monster("Cinder Fox")
          local gust = opp.facedown("Homeward Gust")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_CHAIN_END,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.activate(comet, fox)
          >>> opp.chain(gust, fox)
          >>> resolve()
          eg: nil ep: 0 ev: 0 re: nil r: 0 rp: 0

  - name: EVENT_CHAIN_ACTIVATED
    value: 1023
    summary: Never raised. Use `EVENT_CHAINING`.
    event:
      heard_by: []
      eg: Never passed.
      ep: Never passed.
      ev: Never passed.
      re: Never passed.
      r: Never passed.
      rp: Never passed.
