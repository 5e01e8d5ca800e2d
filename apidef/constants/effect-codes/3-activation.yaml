format: 1
family: effect-codes
topic: Activation and negation
constants:
  - name: EFFECT_DISABLE
    value: 2
    summary: The card's effects are negated.
    description: >-
      Its continuous effects stop. It can still activate its effects and pay their costs, but they resolve
      without effect if the card is still there and negated. Effects with `EFFECT_FLAG_CANNOT_DISABLE` go on
      working.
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
    summary: Effects that the card activates are negated, even if it has left by the time they resolve.
    description: It does not stop continuous effects, so it goes together with `EFFECT_DISABLE`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        Optional. A number: `RESET_*` flags that free an effect already activated. Scripts give
        `RESET_TURN_SET`, so that turning the card face-down does.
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

  - name: EFFECT_DISABLE_TRAPMONSTER
    value: 10
    summary: A Trap Monster stops being a monster and goes back to the Spell & Trap Zone.
    description: Register it beside `EFFECT_DISABLE` when the negated card has `TYPE_TRAPMONSTER`.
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
      value: "A number: the link's `CHAININFO_CHAIN_ID`."

  - name: EFFECT_DISABLE_CHAIN_FIELD
    value: 337
    summary: Obsolete. The core does not read it.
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

  - name: EFFECT_CANNOT_INACTIVATE
    value: 12
    summary: Activations cannot be negated.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: duel
      value: >-
        `(e,ct)`, where `ct` is a chain link number for `Duel.GetChainInfo`. Returns true to protect that
        link.
    related: [Duel.IsChainNegatable]

  - name: EFFECT_CANNOT_DISEFFECT
    value: 13
    summary: Activated effects cannot be negated.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: duel
      value: >-
        `(e,ct)`, where `ct` is a chain link number for `Duel.GetChainInfo`. Returns true to protect that
        link.
    related: [Duel.IsChainDisablable]

  - name: EFFECT_FORBIDDEN
    value: 292
    summary: >-
      The card cannot be played: it cannot be Summoned, Set or activated, and its effects do not apply.
    description: Nor can it attack, change its position by hand, or be Fusion, Synchro, Xyz or Link Material.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    related: [Card.IsForbidden]

  - name: EFFECT_CANNOT_ACTIVATE
    value: 6
    summary: The player cannot activate certain cards or effects.
    mistake: >-
      Putting the filter in the target, as for the Summoning restrictions. This code reads the value, and
      without one it forbids nothing.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      value: >-
        `(e,re,tp)`, where `re` is the effect that `tp` wants to activate. Returns true to forbid it. 1
        forbids everything.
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
      cost: "`(e,te,tp)`. Returns whether it can be paid. If not, `te` cannot be activated."
      target: >-
        `(e,te,tp)`, where `te` is the effect to be activated. Returns whether the charge applies to it.
      operation: >-
        The usual eight parameters, with the event that `te` answers. Pays, before the effect's own cost.

  - name: EFFECT_ACTIVATION_COUNT_LIMIT
    value: 367
    summary: Reserved. The core does not read it.
    effect:
      types: []

  - name: EFFECT_TRAP_ACT_IN_HAND
    value: 15
    summary: The Trap can be activated from the hand.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      cost: >-
        Optional. The parameters of a cost, then the activation's effect. Checks and pays a price for
        activating this way.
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
      cost: >-
        Optional. The parameters of a cost, then the activation's effect. Checks and pays a price for
        activating this way.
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
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      cost: >-
        Optional. The parameters of a cost, then the activation's effect. Checks and pays a price for
        activating this way.

  - name: EFFECT_QP_ACT_IN_NTPHAND
    value: 311
    summary: The Quick-Play Spell can be activated from the hand in the opponent's turn.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      cost: >-
        Optional. The parameters of a cost, then the activation's effect. Checks and pays a price for
        activating this way.

  - name: EFFECT_REMAIN_FIELD
    value: 17
    summary: A Spell or Trap that would go to the GY after its activation stays on the field.
    description: >-
      The core looks for it at activation. To keep a card from inside its operation, use `Card.CancelToGrave`.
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
    description: The `Card.IsAbleToGraveAsCost` family reads it. It does not prevent Tributing.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]

  - name: EFFECT_CANNOT_TO_GRAVE_AS_COST
    value: 59
    summary: "The card cannot be sent to the GY as a cost: `Card.IsAbleToGraveAsCost` is false."
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]

  - name: EFFECT_DISCARD_COST_CHANGE
    value: 338
    summary: The player need not discard to activate Counter Traps.
    description: The core does not read it. Each such Trap tests for it in its own cost.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players

  - name: EFFECT_LPCOST_CHANGE
    value: 170
    summary: Changes the LP that the player pays as a cost.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      value: >-
        `(e,re,rp,val)`: the effect being paid for, the player, and the amount. Returns the amount to pay;
        return `val` to leave it.
    related: [Duel.PayLPCost]

  - name: EFFECT_LPCOST_REPLACE
    value: 171
    summary: The player may do something else in place of paying LP.
    effect:
      types: [EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS]
      affects: duel
      condition: >-
        The usual eight parameters: `ep` is the player who pays, `ev` the amount and `re` the effect. Returns
        whether the alternative is on offer.
      operation: The same parameters. Carries out the alternative.
