format: 1
family: effect-codes
topic: Activation and negation
constants:
  - name: EFFECT_DISABLE
    value: 2
    summary: The card's effects are negated.
    description: >-
      Its own continuous effects stop, but not those that another card created and registered to it. It can
      still activate its effects and pay their costs, but they resolve without effect if the card is still there
      and negated. Effects with `EFFECT_FLAG_CANNOT_DISABLE` go on working.
    mistake: >-
      Using it alone for an activated "negate its effects". Add `EFFECT_DISABLE_EFFECT`, or a monster that
      Tributes itself as a cost escapes.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    related: [Card.IsDisabled, Duel.NegateRelatedChain, aux.NegateMonsterFilter]
    examples:
      - title: The negated monster can activate its effect, which then does nothing.
        duel: |
          local adept = you.monster("Ember Adept")

          -- The monster owns this effect, so without the flag it would negate itself.
          >>> local negate = give(adept, {code=EFFECT_DISABLE, property=EFFECT_FLAG_CANNOT_DISABLE})
          >>> adept:IsDisabled(), you.can_activate(adept)
          true, true
          >>> you.activate(adept)
          >>> resolve()
          >>> Duel.GetLP(1)
          8000

  - name: EFFECT_DISABLE_EFFECT
    value: 8
    summary: >-
      Effects that the card activates from now on are negated, even if it has left by the time they resolve.
    description: >-
      It does not stop continuous effects, so it goes together with `EFFECT_DISABLE`. For a link that is already
      on the chain, call `Duel.NegateRelatedChain`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: Optional. It is read as the card activates an effect.
          params:
            - use: callback_effect
          returns:
            - name: resets
              type: reset
              description: >-
                The `RESET_*` flags that free that effect again. Scripts give `RESET_TURN_SET`, so that
                turning the card face-down does.
    examples:
      - title: A monster that Tributes itself escapes `EFFECT_DISABLE`, but not this.
        duel: |
          local bomber = define{name="Acorn Bomber", effects={
            {type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE,
             cost=function(e,tp,eg,ep,ev,re,r,rp,chk)
               if chk==0 then return true end
               Duel.Release(e:GetHandler(),REASON_COST)
             end,
             operation=function(e,tp) Duel.Damage(1-tp,500,REASON_EFFECT) end}}}
          local first, second = you.monster(bomber), you.monster(bomber)
          give(first, {code=EFFECT_DISABLE, property=EFFECT_FLAG_CANNOT_DISABLE,
            reset=RESET_EVENT+RESETS_STANDARD})
          give(second, {code=EFFECT_DISABLE_EFFECT, reset=RESET_EVENT+RESETS_STANDARD})

          >>> you.activate(first)
          >>> resolve()
          >>> Duel.GetLP(1)
          7500
          >>> you.activate(second)
          >>> resolve()
          >>> Duel.GetLP(1)
          7500
      - title: With `RESET_TURN_SET`, a monster that is turned face-down in response escapes the negation.
        duel: |
          local first, second = you.monster("Ember Adept"), you.monster("Ember Adept")
          local nap = you.hand("Sudden Nap")
          give(you, {code=EFFECT_DISABLE_EFFECT, target_range={LOCATION_MZONE,0},
            value=function(e) return RESET_TURN_SET end})

          >>> you.activate(first)
          >>> resolve()
          >>> Duel.GetLP(1)
          8000
          >>> you.activate(second)
          >>> you.chain(nap, second)
          >>> resolve()
          >>> Duel.GetLP(1)
          7500

  - name: EFFECT_DISABLE_TRAPMONSTER
    value: 10
    summary: A Trap Monster stops being a monster and goes back to the Spell & Trap Zone.
    description: >-
      Register it beside `EFFECT_DISABLE` when the negated card has `TYPE_TRAPMONSTER`. If no Spell & Trap Zone is
      free, the card goes to the GY.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: The Trap Monster leaves the Monster Zone.
        duel: |
          local mimic = you.facedown(define{name="Chest Mimic", type=TYPE_TRAP+TYPE_CONTINUOUS, effects={
            {type=EFFECT_TYPE_ACTIVATE, code=EVENT_FREE_CHAIN, operation=function(e,tp)
               local c=e:GetHandler()
               c:AddMonsterAttribute(TYPE_NORMAL+TYPE_TRAP,ATTRIBUTE_DARK,RACE_FIEND,4,1000,1000)
               Duel.SpecialSummon(c,0,tp,tp,true,false,POS_FACEUP)
             end}}})
          local unmask = you.hand(define{name="Unmask", type=TYPE_SPELL, effects={
            {operation=function() give(mimic, {code=EFFECT_DISABLE_TRAPMONSTER}) end}}})

          >>> you.activate(mimic)
          >>> resolve()
          >>> mimic:IsLocation(LOCATION_MZONE)
          true
          >>> you.activate(unmask)
          >>> resolve()
          >>> mimic:IsLocation(LOCATION_SZONE), mimic:IsType(TYPE_MONSTER)
          true, false

  - name: EFFECT_DISABLE_CHAIN
    value: 9
    summary: The core's own mark that one chain link of this card is negated.
    description: "`EFFECT_DISABLE_EFFECT` and `Duel.NegateRelatedChain` create it."
    effect:
      types: [EFFECT_TYPE_SINGLE]
      calls:
        - callback: value
          params:
            - use: callback_effect
          returns:
            - {name: id, type: integer, description: The `CHAININFO_CHAIN_ID` of the link to negate.}
    examples:
      - title: The marked card's link resolves without effect.
        duel: |
          local adept = you.monster("Ember Adept")
          give(adept, {code=EFFECT_DISABLE_CHAIN,
            value=function(e) return Duel.GetChainInfo(1,CHAININFO_CHAIN_ID) end})

          >>> you.activate(adept)
          >>> resolve()
          >>> Duel.GetLP(1)
          8000

  - name: EFFECT_DISABLE_CHAIN_FIELD
    value: 337
    summary: Obsolete. Nothing reads it.
    effect:
      types: []

  - name: EFFECT_CANNOT_DISABLE
    value: 3
    summary: The card is not negated by `EFFECT_DISABLE`.
    description: Its chain links can still be negated; `EFFECT_CANNOT_DISEFFECT` protects those.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    related: [EFFECT_FLAG_CANNOT_DISABLE]
    examples:
      - title: Of two monsters under the same negation, one is spared.
        duel: |
          local spared, other = you.monster("Ember Adept"), you.monster("Ember Adept")
          give(spared, {code=EFFECT_CANNOT_DISABLE})
          give(opp, {code=EFFECT_DISABLE, target_range={0,LOCATION_MZONE}})

          >>> spared:IsDisabled(), other:IsDisabled()
          false, true

  - name: EFFECT_CANNOT_INACTIVATE
    value: 12
    summary: Activations cannot be negated.
    needs: [value]
    waives: [target_range]
    description: >-
      It does not protect the effect from being negated; `EFFECT_CANNOT_DISEFFECT` does. A card that would
      negate the activation can still be chained, and `Duel.NegateActivation` then fails.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: duel
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: ct, type: integer, description: "The number of the chain link, for `Duel.GetChainInfo`."}
          returns:
            - {name: protect, type: boolean, description: true to protect that link.}
    related: [Duel.IsChainNegatable]
    examples:
      - title: The Counter Trap is chained, but your monster's effect resolves.
        duel: |
          local adept, refusal = you.monster("Ember Adept"), opp.facedown("Stern Refusal")
          give(you, {code=EFFECT_CANNOT_INACTIVATE, value=function(e,ct)
            return Duel.GetChainInfo(ct,CHAININFO_TRIGGERING_EFFECT):IsActiveType(TYPE_MONSTER)
          end})

          >>> you.activate(adept)
          >>> opp.chain(refusal)
          >>> resolve()
          >>> Duel.GetLP(1)
          7500

  - name: EFFECT_CANNOT_DISEFFECT
    value: 13
    summary: Activated effects cannot be negated.
    needs: [value]
    waives: [target_range]
    description: >-
      A protected link resolves even if its card is under `EFFECT_DISABLE`, but not under `EFFECT_FORBIDDEN`.
      Its activation can still be negated; `EFFECT_CANNOT_INACTIVATE` prevents that.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: duel
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: ct, type: integer, description: "The number of the chain link, for `Duel.GetChainInfo`."}
          returns:
            - {name: protect, type: boolean, description: true to protect that link.}
    related: [Duel.IsChainDisablable]
    examples:
      - title: Your negated monster inflicts its damage all the same.
        duel: |
          local adept = you.monster("Ember Adept")
          give(opp, {code=EFFECT_DISABLE, target_range={0,LOCATION_MZONE}})
          give(you, {code=EFFECT_CANNOT_DISEFFECT, value=function(e,ct)
            return Duel.GetChainInfo(ct,CHAININFO_TRIGGERING_PLAYER)==e:GetHandlerPlayer()
          end})

          >>> you.activate(adept)
          >>> resolve()
          >>> adept:IsDisabled(), Duel.GetLP(1)
          true, 7500

  - name: EFFECT_FORBIDDEN
    value: 292
    summary: >-
      The card cannot be played: it cannot be Summoned, Set or activated, and its effects do not apply.
    description: >-
      Nor can it attack, change its position by hand, or be Fusion, Synchro, Xyz or Link Material. Its effects
      with `EFFECT_FLAG_CANNOT_DISABLE` go on applying, unless they also have `EFFECT_FLAG_CAN_FORBIDDEN`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    related: [Card.IsForbidden]
    examples:
      - title: A forbidden monster cannot be Summoned, and another can.
        duel: |
          local fox, imp = you.hand("Cinder Fox"), you.hand("Pebble Imp")
          give(opp, {code=EFFECT_FORBIDDEN, target_range={0,LOCATION_HAND},
            target=function(e,c) return c:IsRace(RACE_BEAST) end})

          >>> fox:IsForbidden(), you.can_summon(fox), you.can_summon(imp)
          true, false, true

  - name: EFFECT_CANNOT_ACTIVATE
    value: 6
    summary: The player cannot activate certain cards or effects.
    needs: [value]
    mistake: >-
      Putting the filter in the target, as for the Summoning restrictions. This code reads the value, and
      without one it forbids nothing.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: value
          description: A plain 1 forbids everything.
          params:
            - use: callback_effect
            - {name: re, type: Effect, description: The effect that would be activated.}
            - {name: tp, type: player, description: The player who would activate it.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
    related: [EFFECT_CANNOT_TRIGGER]
    examples:
      - title: Monster effects are forbidden, and Spells are not.
        duel: |
          local adept, study = you.monster("Ember Adept"), you.hand("Quiet Study")
          you.deck("Pebble Imp")
          give(opp, {code=EFFECT_CANNOT_ACTIVATE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={0,1},
            value=function(e,re,tp) return re:IsActiveType(TYPE_MONSTER) end})

          >>> you.can_activate(adept), you.can_activate(study)
          false, true

  - name: EFFECT_CANNOT_TRIGGER
    value: 7
    summary: The card cannot be activated and cannot activate its effects.
    description: >-
      It covers every activated effect, not only triggers. Continuous effects go on. `Card.RegisterEffect`
      adds `EFFECT_FLAG_IGNORE_IMMUNE` to it, but `Duel.RegisterEffect` does not.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    related: [EFFECT_CANNOT_ACTIVATE]
    examples:
      - title: Only the affected copy is stopped.
        duel: |
          local first, second = you.monster("Ember Adept"), you.monster("Ember Adept")
          give(first, {code=EFFECT_CANNOT_TRIGGER})

          >>> you.can_activate(first), you.can_activate(second)
          false, true

  - name: EFFECT_ACTIVATE_COST
    value: 90
    summary: The player must pay something extra to activate certain cards or effects.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: cost
          description: Optional. It only checks; the operation pays.
          params:
            - use: callback_effect
            - {name: te, type: Effect, description: The effect that would be activated.}
            - {name: tp, type: player, description: The player who would activate it.}
          returns:
            - name: payable
              type: boolean
              description: Whether the charge can be paid. If not, `te` cannot be activated.
        - callback: target
          description: Optional. Without one, every activation is charged.
          params:
            - use: callback_effect
            - {name: te, type: Effect, description: The effect that would be activated.}
            - {name: tp, type: player, description: The player who would activate it.}
          returns:
            - {name: charged, type: boolean, description: Whether the charge applies to `te`.}
        - callback: operation
          description: >-
            Pays, before the effect's own cost. It is not given `te`, so the target must note that if it is
            needed.
          params:
            - use: callback_activation
    examples:
      - title: Monster effects cost 1000 LP, and Spells are free.
        duel: |
          local adept, banner = you.monster("Ember Adept"), you.hand("Rally Banner")
          give(you, {code=EFFECT_ACTIVATE_COST, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            target=function(e,te,tp) return te:IsActiveType(TYPE_MONSTER) end,
            cost=function(e,te,tp) return Duel.CheckLPCost(tp,1000) end,
            operation=function(e,tp) Duel.PayLPCost(tp,1000) end})

          >>> you.activate(banner)
          >>> Duel.GetLP(0)
          8000
          >>> you.activate(adept)
          >>> Duel.GetLP(0)
          7000

  - name: EFFECT_ACTIVATION_COUNT_LIMIT
    value: 367
    summary: Reserved. Nothing reads it.
    effect:
      types: []

  - name: EFFECT_TRAP_ACT_IN_HAND
    value: 15
    summary: The Trap can be activated from the hand.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      calls:
        - callback: cost
          description: Optional. Checks and pays a price for activating the card this way.
          params:
            - use: callback_early_activation_cost
          returns:
            - {name: payable, type: boolean, optional: true, description: "When `chk` is 0, whether it can be paid."}
    related: [STATUS_ACT_FROM_HAND]
    examples:
      - title: The Trap can be used from the hand only while you control no monsters.
        duel: |
          local gust, fox = you.hand("Homeward Gust"), you.hand("Cinder Fox")
          opp.monster("Gate Sentry")
          give(gust, {code=EFFECT_TRAP_ACT_IN_HAND,
            condition=function(e) return Duel.GetFieldGroupCount(e:GetHandlerPlayer(),LOCATION_MZONE,0)==0 end})

          >>> you.can_activate(gust)
          true
          >>> you.summon(fox)
          >>> you.can_activate(gust)
          false

  - name: EFFECT_TRAP_ACT_IN_SET_TURN
    value: 16
    summary: The Trap can be activated in the turn it was Set.
    mistake: >-
      Leaving `EFFECT_FLAG_SET_AVAILABLE` off a field effect, which then does not reach face-down cards.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      calls:
        - callback: cost
          description: Optional. Checks and pays a price for activating the card this way.
          params:
            - use: callback_early_activation_cost
          returns:
            - {name: payable, type: boolean, optional: true, description: "When `chk` is 0, whether it can be paid."}
    related: [EFFECT_QP_ACT_IN_SET_TURN]
    examples:
      - title: A Trap that was just Set becomes usable.
        duel: |
          local gust = you.hand("Homeward Gust")
          opp.monster("Gate Sentry")

          >>> you.set(gust)
          >>> you.can_activate(gust)
          false
          >>> local early = give(gust, {code=EFFECT_TRAP_ACT_IN_SET_TURN, property=EFFECT_FLAG_SET_AVAILABLE})
          >>> you.can_activate(gust)
          true

  - name: EFFECT_QP_ACT_IN_SET_TURN
    value: 359
    summary: The Quick-Play Spell can be activated in the turn it was Set.
    mistake: Leaving `EFFECT_FLAG_SET_AVAILABLE` off a field effect, which then does not reach face-down cards.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      calls:
        - callback: cost
          description: Optional. Checks and pays a price for activating the card this way.
          params:
            - use: callback_early_activation_cost
          returns:
            - {name: payable, type: boolean, optional: true, description: "When `chk` is 0, whether it can be paid."}
    related: [EFFECT_TRAP_ACT_IN_SET_TURN]
    examples:
      - title: A field effect frees the Set card only if it has `EFFECT_FLAG_SET_AVAILABLE`.
        duel: |
          local nap = you.hand("Sudden Nap")
          opp.monster("Gate Sentry")
          give(you, {code=EFFECT_QP_ACT_IN_SET_TURN, target_range={LOCATION_SZONE,0}})

          >>> you.set(nap)
          >>> you.can_activate(nap)
          false
          >>> local early = give(you, {code=EFFECT_QP_ACT_IN_SET_TURN, property=EFFECT_FLAG_SET_AVAILABLE,
          ...   target_range={LOCATION_SZONE,0}})
          >>> you.can_activate(nap)
          true

  - name: EFFECT_QP_ACT_IN_NTPHAND
    value: 311
    summary: The Quick-Play Spell can be activated from the hand in the opponent's turn.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      calls:
        - callback: cost
          description: Optional. Checks and pays a price for activating the card this way.
          params:
            - use: callback_early_activation_cost
          returns:
            - {name: payable, type: boolean, optional: true, description: "When `chk` is 0, whether it can be paid."}
    examples:
      - title: Your opponent chains a Quick-Play Spell from the hand in your turn, for 500 LP.
        duel: |
          local adept = you.monster("Ember Adept")
          local nap, other = opp.hand("Sudden Nap"), opp.hand("Sudden Nap")
          give(nap, {code=EFFECT_QP_ACT_IN_NTPHAND, cost=function(e,tp,eg,ep,ev,re,r,rp,chk,te)
            if chk==0 then return Duel.CheckLPCost(tp,500) end
            print("paying for", te)
            Duel.PayLPCost(tp,500)
          end})

          >>> you.activate(adept)
          >>> opp.can_activate(nap), opp.can_activate(other)
          true, false
          >>> opp.chain(nap, adept)
          paying for <effect of Sudden Nap>
          >>> Duel.GetLP(1)
          7500

  - name: EFFECT_REMAIN_FIELD
    value: 17
    summary: A Spell or Trap that would go to the GY after its activation stays on the field.
    description: >-
      The core looks for it at activation. A card whose activation is negated still leaves, and so does an Equip
      Spell that is equipped to nothing. To keep a card from inside its operation, use `Card.CancelToGrave`.
    effect:
      types: [EFFECT_TYPE_SINGLE]
    examples:
      - title: A Normal Spell stays after it resolves.
        duel: |
          local study = you.hand("Quiet Study")
          you.deck("Pebble Imp")
          give(study, {code=EFFECT_REMAIN_FIELD})

          >>> you.activate(study)
          >>> resolve()
          >>> study:IsLocation(LOCATION_SZONE), study:IsFaceup()
          true, true

  - name: EFFECT_CANNOT_USE_AS_COST
    value: 57
    summary: The card cannot be discarded, banished, or sent or returned anywhere as a cost.
    description: >-
      The `Card.IsAbleToGraveAsCost` family reads it, and so does `Card.IsDiscardable` when given no reason or
      `REASON_COST` alone. The move itself does not, so a cost that skips the check still moves the card. It
      does not prevent Tributing.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: It cannot be discarded or banished for a cost, but an effect can discard it.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(fox, {code=EFFECT_CANNOT_USE_AS_COST})

          >>> fox:IsDiscardable(), fox:IsAbleToRemoveAsCost()
          false, false
          >>> fox:IsDiscardable(REASON_EFFECT), fox:IsReleasable()
          true, true

  - name: EFFECT_CANNOT_TO_GRAVE_AS_COST
    value: 59
    summary: "The card cannot be sent to the GY as a cost: `Card.IsAbleToGraveAsCost` is false."
    description: >-
      It can still be discarded or Tributed for a cost, unless that cost makes this test too, as "discard to the
      GY" does.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: Only "send to the GY" as a cost is ruled out.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(fox, {code=EFFECT_CANNOT_TO_GRAVE_AS_COST})

          >>> fox:IsAbleToGraveAsCost()
          false
          >>> fox:IsAbleToGrave(), fox:IsDiscardable(), fox:IsAbleToRemoveAsCost()
          true, true, true

  - name: EFFECT_DISCARD_COST_CHANGE
    value: 338
    summary: The player need not discard to activate Counter Traps.
    description: Neither the core nor the helper library reads it. Each such Trap tests for it in its own cost.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    examples:
      - title: A cost that looks for the code lets you activate the Trap with an empty hand.
        duel: |
          local trap = you.facedown(define{name="Costly Veto", type=TYPE_TRAP+TYPE_COUNTER, effects={
            {cost=function(e,tp,eg,ep,ev,re,r,rp,chk)
               if Duel.IsPlayerAffectedByEffect(tp,EFFECT_DISCARD_COST_CHANGE) then return true end
               if chk==0 then return Duel.IsExistingMatchingCard(Card.IsDiscardable,tp,LOCATION_HAND,0,1,nil) end
               Duel.DiscardHand(tp,Card.IsDiscardable,1,1,REASON_COST+REASON_DISCARD)
             end}}})

          >>> you.can_activate(trap)
          false
          >>> local free = give(you, {code=EFFECT_DISCARD_COST_CHANGE, property=EFFECT_FLAG_PLAYER_TARGET,
          ...   target_range={1,0}})
          >>> you.can_activate(trap)
          true

  - name: EFFECT_LPCOST_CHANGE
    value: 170
    summary: Changes the LP that the player pays as a cost.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: value
          description: >-
            `Duel.CheckLPCost` calls it too. With several effects, each gets the result of the one before.
          params:
            - use: callback_effect
            - {name: re, type: Effect, description: The effect being paid for.}
            - {name: rp, type: player, description: The player who pays.}
            - {name: val, type: integer, description: The LP to pay.}
          returns:
            - name: amount
              type: integer
              description: The LP to pay now. Return `val` to leave it. With 0, nothing is paid.
    related: [Duel.PayLPCost]
    examples:
      - title: You pay half, and your opponent pays in full.
        duel: |
          give(you, {code=EFFECT_LPCOST_CHANGE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            value=function(e,re,rp,val) return val//2 end})

          >>> Duel.PayLPCost(0, 1000) Duel.PayLPCost(1, 1000)
          >>> Duel.GetLP(0), Duel.GetLP(1)
          7500, 7000

  - name: EFFECT_LPCOST_REPLACE
    value: 171
    summary: The player may do something else in place of paying LP.
    description: >-
      The player is asked if there is a choice. It is not offered when `Duel.PayLPCost` is told that the LP
      must be paid.
    mistake: Not testing `ep==tp` in the condition. The opponent is then offered the alternative too.
    effect:
      types: [EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS]
      affects: duel
      calls:
        - callback: condition
          params:
            - use: callback_lp_cost
          returns:
            - {name: offered, type: boolean, description: Whether the alternative is on offer.}
        - callback: operation
          description: Carries out the alternative.
          params:
            - use: callback_lp_cost
    examples:
      - title: You send the top card of your Deck to the GY in place of paying.
        duel: |
          local imp = you.deck("Pebble Imp")
          local banner = you.faceup("Rally Banner")
          give(banner, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EFFECT_LPCOST_REPLACE,
            range=LOCATION_SZONE,
            condition=function(e,tp,eg,ep) return ep==tp and Duel.IsPlayerCanDiscardDeckAsCost(tp,1) end,
            operation=function(e,tp) Duel.DiscardDeck(tp,1,REASON_COST) end})

          >>> choose(true)
          >>> Duel.PayLPCost(0, 1000)
          >>> Duel.GetLP(0), where(imp)
          8000, "your GY"
