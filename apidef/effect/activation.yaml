format: 1
topic: Activation
summary: Whether an effect can be activated, and as what and from where it was.
functions:
  - name: Effect.IsActiveType
    summary: Tells whether an effect is a monster, Spell or Trap effect.
    description: |
      For an activated effect it tests the card's type at the moment of activation, whatever has happened
      to the card since. A Pendulum Monster in the Pendulum Zone gives Spell effects, and a Trap Monster
      in the Monster Zone gives monster effects. For an effect that does not activate, it tests the current
      type of the effect's owner.

      "A Spell Card is activated" needs `Effect.IsHasType` with `EFFECT_TYPE_ACTIVATE` as well, since a
      Spell's effect in the GY is a Spell effect too.

      Like `Effect.GetActiveType`, it can crash the core on an activated effect that no card has yet.
    mistake: >-
      Using `re:GetHandler():IsType(TYPE_MONSTER)` instead. That asks what the card is now, and is wrong
      for an Equip or Pendulum Card that has left its zone.
    params:
      - use: self_effect
      - {name: type, type: card_type, description: "`TYPE_*` values. One match is enough."}
    returns:
      - {name: matches, type: boolean, description: "True if the effect's card type has at least one of them."}
    related: [Effect.GetActiveType, Effect.IsHasType, Effect.IsActivated]
    examples:
      - title: Activating a Pendulum Monster as a scale is a Spell effect, and stays one.
        duel: |
          local acrobat = you.hand("Dawn Acrobat")

          >>> you.activate(acrobat)
          >>> local re = Duel.GetChainInfo(1, CHAININFO_TRIGGERING_EFFECT)
          >>> re:IsActiveType(TYPE_SPELL), re:IsActiveType(TYPE_MONSTER)
          true, false
          >>> resolve()
          >>> Duel.SendtoHand(acrobat, nil, REASON_EFFECT)
          1
          >>> re:IsActiveType(TYPE_MONSTER), re:GetHandler():IsType(TYPE_MONSTER)
          false, true

  - name: Effect.GetActiveType
    summary: Gets the card type that an effect was activated as.
    description: |
      It returns the whole value that `Effect.IsActiveType` tests. You need it for "Normal Spell" and "Normal Trap",
      which have no flag of their own: compare the result with `TYPE_SPELL` or `TYPE_TRAP` using `==`. Before any
      activation it gives the card's current type, except that placing a Pendulum Monster as a scale is always a
      Pendulum Spell. For an effect that does not activate, it is the current type of the effect's owner.

      For an effect that is activated it reads the handler, so asking before the effect is registered can crash the
      core.
    params:
      - use: self_effect
    returns:
      - {name: type, type: card_type, description: "`TYPE_*` values added together."}
    related: [Effect.IsActiveType, Effect.GetType, Card.GetType]
    examples:
      - title: Telling a Normal Spell from a Quick-Play Spell.
        duel: |
          local comet, nap = you.hand("Stray Comet"), opp.facedown("Sudden Nap")
          local fox = opp.monster("Cinder Fox")

          >>> you.activate(comet, fox)
          >>> opp.chain(nap, fox)
          >>> names("TYPE", Duel.GetChainInfo(1, CHAININFO_TRIGGERING_EFFECT):GetActiveType())
          "TYPE_SPELL"
          >>> names("TYPE", Duel.GetChainInfo(2, CHAININFO_TRIGGERING_EFFECT):GetActiveType())
          "TYPE_QUICKPLAY+TYPE_SPELL"

  - name: Effect.IsActivated
    summary: Tells whether an effect is of a kind that starts a Chain Link.
    description: |
      It is true for card activations and for Ignition, Trigger, Flip and Quick Effects, and false for
      passive and `EFFECT_TYPE_CONTINUOUS` ones. It is the test behind "unaffected by activated effects".
    mistake: Reading it as "has been activated". It looks only at the effect's type.
    params:
      - use: self_effect
    returns:
      - {name: activated, type: boolean, description: "True for a kind of effect that uses the Chain."}
    related: [Effect.IsHasType, Effect.IsActivatable, EFFECT_IMMUNE_EFFECT]
    examples:
      - title: It is true even for a card still in the Deck.
        duel: |
          local study, fox = you.deck("Quiet Study"), you.monster("Cinder Fox")
          local boost = give(fox, {code=EFFECT_UPDATE_ATTACK, value=100})

          >>> study:GetActivateEffect():IsActivated(), boost:IsActivated()
          true, false

  - name: Effect.IsActivatable
    summary: Tells whether a player meets the requirements to activate an effect.
    description: |
      It checks the count limit, effects that forbid activating, a free zone for a Spell or Trap, and the
      condition, cost and target callbacks. Those get an empty event, so it suits effects with
      `EVENT_FREE_CHAIN`. Passive effects give false.

      It does not check the range (except for a Quick Effect with `EFFECT_FLAG_DELAY`), which is why it works for
      "activate 1 Field Spell from your Deck", and why an Ignition Effect for the field passes in the GY. That effect
      does fail in the Deck. Nor does it check Spell Speed or the phase, apart from the limits on the Damage Step and on
      cards Set this turn.

      Register the effect before you ask, a fresh `Effect.Clone` too: the test starts from the handler, and the core
      crashes without one.
    params:
      - use: self_effect
      - {name: player, type: player, description: "Who would activate it."}
      - {name: ignore_hand, type: boolean, default: false, description: "If true, skip the rules against activating a Trap from the hand, or a Spell from the hand in the opponent's turn."}
      - {name: ignore_target, type: boolean, default: false, description: "If true, do not call the target callback."}
    returns:
      - {name: activatable, type: boolean, description: "True if all the checks pass."}
    related: [Card.GetActivateEffect, Card.CheckActivateEffect, Effect.CheckCountLimit]
    examples:
      - title: A Spell in the Deck passes, unless it has nothing to target.
        duel: |
          local meadow = you.deck("Open Meadow"):GetActivateEffect()
          local comet = you.deck("Stray Comet"):GetActivateEffect()

          >>> meadow:IsActivatable(tp), meadow:IsActivatable(1-tp)
          true, false
          >>> comet:IsActivatable(tp), comet:IsActivatable(tp, false, true)
          false, true
      - title: A Trap in the hand passes only if you waive the hand rule.
        duel: |
          local gust = you.hand("Homeward Gust"):GetActivateEffect()
          opp.monster("Cinder Fox")

          >>> gust:IsActivatable(tp), gust:IsActivatable(tp, true)
          false, true
      - title: An effect for the Monster Zone passes in the GY, where it is never offered.
        duel: |
          local fox = you.grave("Cinder Fox")
          local e1 = give(fox, {type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE})

          >>> e1:IsActivatable(tp), you.can_activate(fox)
          true, false

  - name: Effect.IsCostChecked
    summary: Tells a target callback whether the cost is part of this activation.
    description: |
      It is true inside the cost and target callbacks of a normal activation, also when they only check, and even if the
      effect has no cost. It is false when `Card.CheckActivateEffect` skips the cost, and at other times, the condition
      and the operation included. A card that runs a copied target callback from its own must first call
      `Effect.SetCostCheck`.

      Use it when the effect depends on what was paid: `if chk==0 then return e:IsCostChecked() and ... end`
      keeps it from being copied for free.
    params:
      - use: self_effect
    returns:
      - {name: checked, type: boolean, description: "True if the cost is being checked or paid along with the target."}
    related: [Effect.SetCostCheck, Effect.SetCost, Card.CheckActivateEffect]
    examples:
      - title: A Spell that can be activated, but not copied without its cost.
        duel: |
          local spell = you.hand(define{name="Fair Price", type=TYPE_SPELL, effects={{
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk == 0 then return e:IsCostChecked() end
            end,
          }}})

          >>> you.can_activate(spell)
          true
          -- The second argument says to ignore the cost, as a copying effect does.
          >>> spell:CheckActivateEffect(false, true, false) == nil
          true

  - name: Effect.SetCostCheck
    summary: Sets what `Effect.IsCostChecked` answers.
    description: |
      A copying effect calls `e:SetCostCheck(false)` before it runs the copied target callback. Otherwise
      that callback would see the copier's own activation, and believe that its cost had been paid. The
      game overwrites the setting the next time it checks or activates the effect. No cost is paid or
      skipped by this call.
    params:
      - use: self_effect
      - {name: checked, type: boolean, description: "The answer to give."}
    related: [Effect.IsCostChecked, Effect.GetTarget]
    examples:
      - title: Switching the answer off in the middle of an activation.
        duel: |
          local spell = you.hand(define{name="Mimicry", type=TYPE_SPELL, effects={{
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk == 0 then return true end
              print(e:IsCostChecked())
              e:SetCostCheck(false)
              print(e:IsCostChecked())
            end,
          }}})

          >>> you.activate(spell)
          true
          false

  - name: Effect.GetActivateLocation
    summary: Gets the location from which an effect was activated.
    description: |
      It is where the card was before any cost was paid, so a monster that discards itself gives
      `LOCATION_HAND`.

      The game overwrites this whenever it considers offering the effect again, which can happen during
      the effect's own Chain. So a Spell played from the hand gives `LOCATION_HAND` in its cost and target
      callbacks, but `LOCATION_SZONE` once the players could respond. `CHAININFO_TRIGGERING_LOCATION` is
      kept for each Chain Link and does not change.
    params:
      - use: self_effect
    returns:
      - {name: location, type: location, description: "One `LOCATION_*` value, or 0 if the effect has never been considered for activation."}
    related: [Effect.GetActivateSequence, Duel.GetChainInfo, CHAININFO_TRIGGERING_LOCATION]
    examples:
      - title: A monster that discards itself was activated in the hand.
        duel: |
          local imp = you.hand(define{name="Fleeting Imp", effects={{
            type=EFFECT_TYPE_IGNITION, range=LOCATION_HAND,
            cost=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk == 0 then return e:GetHandler():IsDiscardable() end
              Duel.SendtoGrave(e:GetHandler(), REASON_COST+REASON_DISCARD)
            end,
          }}})

          >>> you.activate(imp)
          >>> local re = Duel.GetChainInfo(1, CHAININFO_TRIGGERING_EFFECT)
          >>> names("LOCATION", re:GetActivateLocation()), where(imp)
          "LOCATION_HAND", "your GY"
      - title: For a Spell played from the hand, the answer changes before it resolves.
        duel: |
          local function report(e) print(names("LOCATION", e:GetActivateLocation())) end
          local spell = you.hand(define{name="Probe", type=TYPE_SPELL, effects={{
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk == 0 then return true end
              report(e)
            end,
            operation=report,
          }}})

          >>> you.activate(spell)
          LOCATION_HAND
          >>> resolve()
          LOCATION_SZONE

  - name: Effect.GetActivateSequence
    summary: Gets the zone from which an effect was activated.
    description: |
      It is the card's `Card.GetSequence` from the same moment as `Effect.GetActivateLocation`, so check
      the location first: off the field the number is only a place in a pile. It is 0 for an effect never
      considered for activation, the same as the leftmost zone.
    params:
      - use: self_effect
    returns:
      - {name: sequence, type: sequence, description: "The zone number, from 0."}
    related: [Effect.GetActivateLocation, Card.GetSequence, CHAININFO_TRIGGERING_SEQUENCE]
    examples:
      - title: The zone is remembered after the monster has Tributed itself.
        duel: |
          local fox = you.monster("Cinder Fox", {zone=3})
          local e1 = give(fox, {type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE,
            cost=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk == 0 then return e:GetHandler():IsReleasable() end
              Duel.Release(e:GetHandler(), REASON_COST)
            end})

          >>> you.activate(fox)
          >>> e1:GetActivateSequence(), where(fox)
          3, "your GY"
