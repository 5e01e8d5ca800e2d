format: 1
topic: Rules of particular archetypes
summary: Text that every card of one official archetype repeats, for when you add a card to it.
functions:
  - name: aux.EnableArcanaCoin
    source: utility
    summary: Adds the "Arcana Force" trigger that tosses a coin when the monster is Summoned.
    description: |
      The result is kept as the label of the flag effect `FLAG_ID_ARCANA_COIN`: 1 for heads, 0 for tails. Read it with
      `Card.GetFlagEffectLabel`. It is lost when the monster leaves the field or is turned face-down.

      A player under the effect of "Light Barrier" (code 73206827) chooses the result instead. Only a real toss also sets
      `FLAG_ID_REVERSAL_OF_FATE`.
    params:
      - use: helper_new_card
      - {name: event1, type: event, description: "A Summon that tosses the coin, such as `EVENT_SUMMON_SUCCESS`."}
      - {name: "...", type: event, description: "More such events."}
    related: [aux.ArcanaCondition, aux.ArcanaCoinTarget, FLAG_ID_ARCANA_COIN, Duel.TossCoin]
    examples:
      - title: A player who may choose picks the second option, tails.
        duel: |
          local seer = you.hand(define{name="Coin Seer", script=function(c) aux.EnableArcanaCoin(c, EVENT_SUMMON_SUCCESS) end})
          give(you, {code=73206827, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}})

          >>> you.summon(seer)
          >>> resolve(1)
          >>> seer:GetFlagEffectLabel(FLAG_ID_ARCANA_COIN), seer:GetFlagEffect(FLAG_ID_REVERSAL_OF_FATE)
          0, 0

  - name: aux.ArcanaCondition
    source: utility
    summary: The condition that an "Arcana Force" monster has a coin result, heads or tails.
    description: It does not say which. Use it for an effect that applies either way and reads the label of `FLAG_ID_ARCANA_COIN` itself.
    params:
      - use: helper_effect
    returns:
      - {name: tossed, type: boolean, description: "False until the trigger of `aux.EnableArcanaCoin` has resolved."}
    related: [aux.EnableArcanaCoin, Card.GetFlagEffectLabel]
    examples:
      - title: The bonus starts when the toss resolves, not when the monster arrives.
        duel: |
          local seer = you.hand(define{name="Coin Seer", script=function(c) aux.EnableArcanaCoin(c, EVENT_SUMMON_SUCCESS) end,
            effects={{code=EFFECT_UPDATE_ATTACK, property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_MZONE,
              condition=aux.ArcanaCondition, value=500}}})

          >>> you.summon(seer)
          >>> seer:GetAttack()
          1000
          >>> resolve()
          >>> seer:GetAttack()
          1500

  - name: aux.ArcanaCoinTarget
    source: utility
    summary: A target callback that announces one coin toss by the activating player.
    description: It always allows the activation and tosses nothing itself. Use it when the operation has to differ from that of `aux.EnableArcanaCoin`.
    params:
      - use: helper_event
      - use: helper_chk
    returns:
      - {name: possible, type: boolean, optional: true, description: "True when `chk` is 0."}
    related: [aux.EnableArcanaCoin, CATEGORY_COIN]
    examples:
      - title: Other cards can see that player 0 is about to toss one coin.
        duel: |
          local imp = you.monster("Pebble Imp")
          give(imp, {type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE, category=CATEGORY_COIN, target=aux.ArcanaCoinTarget})

          >>> you.activate(imp)
          >>> Duel.GetOperationInfo(1, CATEGORY_COIN)
          true, nil, 0, 0, 1

  - name: aux.EnableBESRemove
    source: utility
    summary: Adds the "B.E.S." trigger that removes a counter after each battle, or destroys the monster if it has none.
    description: It activates at the end of the Damage Step and uses counter 0x1f. Allowing and placing the counters, and surviving battles, are yours to add.
    params:
      - use: helper_new_card
    related: [Card.EnableCounterPermit, Card.RemoveCounter, EVENT_DAMAGE_STEP_END]
    examples:
      - title: One counter pays for one battle.
        duel: |
          local ship = you.monster(define{name="Shielded Ship", effects={{code=EFFECT_EXTRA_ATTACK, value=1}},
            script=function(c) c:EnableCounterPermit(0x1f); aux.EnableBESRemove(c) end})
          local first, second = opp.monster("Pebble Imp"), opp.monster("Pebble Imp")

          >>> ship:AddCounter(0x1f, 1)
          true
          >>> you.attack(ship, first)
          >>> resolve()
          >>> ship:GetCounter(0x1f), ship:IsOnField()
          0, true
          >>> you.attack(ship, second)
          >>> resolve()
          >>> where(ship)
          "your GY"

  - name: aux.gbspcon
    source: utility
    summary: The condition 'if this card is Special Summoned by the effect of a "Gladiator Beast" monster'.
    description: |
      It holds if a monster of archetype 0x1019 did the Summoning, or if the Summon was made with `SUMMON_VALUE_GLADIATOR`, which is how
      other cards ask to be treated as one. Such a monster's own `EFFECT_SPSUMMON_PROC` counts too, unless it has both
      `EFFECT_FLAG_CANNOT_DISABLE` and `EFFECT_FLAG_UNCOPYABLE`.
    params:
      - use: helper_effect
      - use: helper_unread_arguments
    returns:
      - {name: met, type: boolean, description: "Whether the card's latest Special Summon counts. It can stay true after a later Normal Summon, so use it with `EVENT_SPSUMMON_SUCCESS`."}
    related: [aux.evospcon, SUMMON_VALUE_GLADIATOR, Card.IsSpecialSummonSetCard]
    examples:
      - title: The trigger answers the special Summon value, and not a plain Summon.
        duel: |
          local fighter = define{name="Arena Cub", effects={{type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_F,
            code=EVENT_SPSUMMON_SUCCESS, condition=aux.gbspcon}}}
          local plain, tagged = you.hand(fighter), you.hand(fighter)

          >>> Duel.SpecialSummon(plain, 0, tp, tp, false, false, POS_FACEUP)
          1
          >>> Duel.GetCurrentChain()
          0
          >>> Duel.SpecialSummon(tagged, SUMMON_VALUE_GLADIATOR, tp, tp, false, false, POS_FACEUP)
          1
          >>> Duel.GetCurrentChain()
          1

  - name: aux.evospcon
    source: utility
    summary: The condition 'if this card is Special Summoned by the effect of an "Evoltile" monster'.
    description: It holds if a monster of archetype 0x304e did the Summoning, or if the Summon was made with `SUMMON_VALUE_EVOLTILE`. A Spell of that archetype is not enough.
    params:
      - use: helper_effect
      - use: helper_unread_arguments
    returns:
      - {name: met, type: boolean, description: "Whether the card's latest Special Summon counts. It can stay true after a later Normal Summon, so use it with `EVENT_SPSUMMON_SUCCESS`."}
    related: [aux.gbspcon, SUMMON_VALUE_EVOLTILE, Card.GetSpecialSummonInfo]
    examples:
      - title: A monster of the archetype needs no special Summon value.
        duel: |
          local drake = you.hand("Gale Drake")
          local growth = give(drake, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_F, code=EVENT_SPSUMMON_SUCCESS,
            condition=aux.evospcon, operation=function(e, tp) Duel.Recover(tp, 500, REASON_EFFECT) end})
          local newt = you.monster(define{name="Hopeful Newt", archetypes={0x304e}, effects={{type=EFFECT_TYPE_IGNITION,
            range=LOCATION_MZONE, operation=function(e, tp) Duel.SpecialSummon(drake, 0, tp, tp, false, false, POS_FACEUP) end}}})

          >>> aux.evospcon(growth)
          false
          >>> you.activate(newt)
          >>> resolve()
          >>> Duel.GetLP(0)
          8500

  - name: aux.MimighoulFlipCondition
    source: utility
    summary: The condition of the "Mimighoul" Flip effects, "if it is the Main Phase".
    description: Either player's Main Phase 1 or 2 will do. A monster that is flipped by an attack therefore does not activate. It reads no arguments.
    params:
      - use: helper_unread_arguments
    returns:
      - {name: main_phase, type: boolean, description: "The same as `Duel.IsMainPhase`."}
    related: [Duel.IsMainPhase, EFFECT_TYPE_FLIP]
    examples:
      - title: It stops holding once the Battle Phase begins.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> aux.MimighoulFlipCondition()
          true
          >>> you.attack(fox)
          >>> aux.MimighoulFlipCondition()
          false

  - name: aux.LabrynthDestroyOp
    source: utility
    acts: true
    summary: Offers the extra "destroy 1 card" that "Labrynth Labyrinth" adds to a "Welcome Labrynth" Trap.
    description: |
      Call it at the end of the Trap's operation. It does nothing unless the card is a Normal Trap of archetype 0x117e that was activated
      while Set, and the player has an unused effect with code 33407125. Then it asks, destroys a card without targeting, and spends one
      use of that effect.
    params:
      - {name: e, type: Effect, description: "The Trap's activation."}
      - {name: tp, type: player, description: "Who activated it."}
      - {name: res, type: integer, description: "How many cards the Trap's own effect handled. Above 0, the destruction follows a `Duel.BreakEffect`."}
    related: [Duel.IsPlayerAffectedByEffect, Effect.UseCountLimit]
    examples:
      - title: The extra destruction is offered once per turn.
        duel: |
          local fox, imp = opp.monster("Cinder Fox"), opp.monster("Pebble Imp")
          local welcome = define{name="Warm Welcome", type=TYPE_TRAP, archetypes={0x117e},
            effects={{operation=function(e, tp) aux.LabrynthDestroyOp(e, tp, 0) end}}}
          local first, second = you.facedown(welcome), you.facedown(welcome)
          give(you, {code=33407125, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}, count_limit=1})

          >>> you.activate(first)
          >>> resolve(true, fox)
          >>> you.activate(second)
          >>> resolve()
          >>> where(fox), imp:IsOnField()
          "opponent's GY", true

  - name: aux.EnableMulcharmyGlobalCheck
    source: utility
    summary: Starts counting the "Mulcharmy" monster effects that each player activates in a turn.
    description: |
      Call it in `initial_effect`; further calls change nothing. Each activation by a monster of archetype 0x1b2 gives that player one
      more flag effect 84192580 until the end of the turn, even if it is negated. Your condition reads the count with `Duel.GetFlagEffect`.
    related: [Duel.GetFlagEffect, Duel.AddCustomActivityCounter]
    examples:
      - title: With two copies in the duel, one activation is still counted once.
        duel: |
          local charm = define{name="Pocket Charm", archetypes={0x1b2}, script=function(c) aux.EnableMulcharmyGlobalCheck() end,
            effects={{type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE}}}
          local first, second = you.monster(charm), you.monster(charm)

          >>> you.activate(first)
          >>> resolve()
          >>> Duel.GetFlagEffect(0, 84192580), Duel.GetFlagEffect(1, 84192580)
          1, 0

  - name: aux.IsCanBeQuickEffect
    source: utility
    summary: Says whether a certain card is turning this monster's effects into Quick Effects.
    old_names:
      - name: aux.IsCanbeQuickEffect
    description: |
      Register the effect twice: as an Ignition Effect for when this is false, and as a Quick Effect for when it is true. The player
      must be affected by an effect whose code is `code`, and the monster must be one that the card covers.

      It knows three passcodes, and goes by the original archetype. 90351981 covers 0x11b's Link Monsters on the field and monsters in
      the GY; 95937545 covers 0x3; and 37279096 covers 0x1e6. For a card of your own, ask `Duel.IsPlayerAffectedByEffect` directly.
    params:
      - {name: c, type: Card, description: "The monster whose effect it is."}
      - {name: tp, type: player, description: "The player who would activate it."}
      - {name: code, type: passcode, description: "The card that grants the speed."}
    returns:
      - {name: quick, type: boolean, description: "False for any other passcode."}
    related: [Duel.IsPlayerAffectedByEffect, EFFECT_TYPE_QUICK_O]
    examples:
      - title: The same monster is covered in the GY, but not on the field, where it would have to be a Link Monster.
        duel: |
          local organ = define{name="Pipe Automaton", archetypes={0x11b}}
          local in_grave, on_field = you.grave(organ), you.monster(organ)
          give(you, {code=90351981, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}})

          >>> aux.IsCanBeQuickEffect(in_grave, 0, 90351981), aux.IsCanBeQuickEffect(on_field, 0, 90351981)
          true, false
          >>> aux.IsCanBeQuickEffect(in_grave, 1, 90351981)
          false

  - name: aux.ArcanaCoinOperation
    source: utility
    internal: true
    summary: Tosses the coin and stores the result on the monster, for `aux.EnableArcanaCoin`.
    related: [aux.EnableArcanaCoin]
  - name: aux.BESRemoveCondition
    source: utility
    internal: true
    summary: Checks that the monster is still in the battle, for `aux.EnableBESRemove`.
    old_names:
      - name: aux.RemoveCondtion
    related: [aux.EnableBESRemove]
  - name: aux.BESRemoveTarget
    source: utility
    internal: true
    summary: Announces the destruction when no counter can be removed, for `aux.EnableBESRemove`.
    related: [aux.EnableBESRemove]
  - name: aux.BESRemoveOperation
    source: utility
    internal: true
    summary: Removes the counter or destroys the monster, for `aux.EnableBESRemove`.
    related: [aux.EnableBESRemove]
  - name: aux.MulcharmyGlobalCheck
    source: utility
    internal: true
    summary: Adds one to a player's count when they activate a "Mulcharmy" monster, for `aux.EnableMulcharmyGlobalCheck`.
    related: [aux.EnableMulcharmyGlobalCheck]
  - name: aux.OrcustratedBabelFilter
    source: utility
    internal: true
    summary: Picks the "Orcust" Link Monsters on the field and monsters in the GY, for `aux.IsCanBeQuickEffect`.
    related: [aux.IsCanBeQuickEffect]
  - name: aux.GoldenAllureQueenFilter
    source: utility
    internal: true
    summary: Picks the "Allure Queen" cards, for `aux.IsCanBeQuickEffect`.
    related: [aux.IsCanBeQuickEffect]
  - name: aux.ArsMagnaFilter
    source: utility
    internal: true
    summary: Picks the cards of original archetype 0x1e6, for `aux.IsCanBeQuickEffect`.
    related: [aux.IsCanBeQuickEffect]
