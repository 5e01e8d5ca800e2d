format: 1
topic: Negating
summary: Negate an activation, an effect or a Summon, or replace what a Chain Link does.
functions:
  - name: Duel.NegateActivation
    summary: Negates the activation of a Chain Link.
    description: |
      The link does not resolve, and its cost is not given back. A Spell or Trap Card whose activation is negated
      goes to the GY, even a Continuous one, without counting as destroyed or as sent from the field. A monster
      stays where it is. A limit made with `EFFECT_COUNT_CODE_OATH` ("you can only activate 1") is given back.

      It fails if the activation is already negated or cannot be, or if the card is unaffected and has not moved since
      activating. For "and if you do, destroy it", test the result and `Card.IsRelateToEffect`, then destroy `eg`.
      On `EVENT_CHAIN_SOLVING` it is too late for that link: the result can be `true`, yet the link resolves.
    mistake: >-
      Passing 0. While your operation runs, the newest link is your own. Pass `ev` from `EVENT_CHAINING`.
    params:
      - {name: link, type: integer, description: "The Chain Link's number. 0, or a number past the end, means the newest."}
    returns:
      - {name: negated, type: boolean, description: "`true` if this call negated it."}
    related: [Duel.NegateEffect, Duel.IsChainNegatable, CATEGORY_NEGATE, EVENT_CHAIN_NEGATED]
    examples:
      - title: A Continuous Spell goes to the GY without being destroyed.
        duel: |
          local banner = you.hand("Rally Banner")
          local veto = opp.facedown(define{name="Veto", type=TYPE_TRAP+TYPE_COUNTER, effects={{
            code=EVENT_CHAINING,
            operation=function(e, tp, eg, ep, ev) print(Duel.NegateActivation(ev)) end}}})

          >>> you.activate(banner)
          >>> opp.chain(veto)
          >>> resolve()
          true
          >>> where(banner), banner:IsReason(REASON_DESTROY)
          "your GY", false
      - title: A monster stays on the field, and its once-per-turn use is spent.
        duel: |
          local adept = you.monster("Ember Adept")
          local refusal = opp.facedown("Stern Refusal")  -- calls Duel.NegateActivation(ev)

          >>> you.activate(adept)
          >>> opp.chain(refusal)
          >>> resolve()
          >>> Duel.GetLP(1), adept:IsOnField(), you.can_activate(adept)
          8000, true, false

  - name: Duel.NegateEffect
    summary: Negates the effect of a Chain Link, but not its activation.
    description: |
      The link's operation is skipped, unless the effect has `EFFECT_FLAG_CONTINUOUS_TARGET`. The card still counts as
      activated, so a Continuous Spell stays on the field and "you can only activate 1" is used up. Only that link is
      negated: to negate a card's effects for longer, register `EFFECT_DISABLE` and `EFFECT_DISABLE_EFFECT` to it.

      It fails if the effect is already negated this way or cannot be negated, or if the card is unaffected and has
      not moved since activating. It also works from a continuous effect on `EVENT_CHAIN_SOLVING`, to negate without
      starting a link.
    params:
      - {name: link, type: integer, description: "The Chain Link's number, usually `ev`. 0, or a number past the end, means the newest."}
      - {name: forced, type: boolean, default: false, description: "Accepted, but the core makes no use of it."}
    returns:
      - {name: negated, type: boolean, description: "`true` if this call negated it."}
    related: [Duel.NegateActivation, Duel.IsChainDisablable, Duel.IsChainDisabled, CATEGORY_DISABLE]
    examples:
      - title: The Continuous Spell does nothing on activation, but stays on the field.
        duel: |
          local spring = you.hand(define{name="Hot Spring", type=TYPE_SPELL+TYPE_CONTINUOUS, effects={{
            operation=function(e, tp) Duel.Recover(tp, 1000, REASON_EFFECT) end}}})
          local damper = opp.facedown(define{name="Damper", type=TYPE_TRAP, effects={{
            code=EVENT_CHAINING,
            operation=function(e, tp, eg, ep, ev) print(Duel.NegateEffect(ev), Duel.NegateEffect(ev)) end}}})

          >>> you.activate(spring)
          >>> opp.chain(damper)
          >>> resolve()
          true false
          >>> Duel.GetLP(0), spring:IsOnField()
          8000, true

  - name: Duel.NegateRelatedChain
    summary: Negates the effects that a card has already activated in this chain.
    description: |
      It goes with `EFFECT_DISABLE` and `EFFECT_DISABLE_EFFECT` in "negate that monster's effects". It marks the
      card's waiting links so that they stay negated even if the card leaves the field before they resolve.

      It does nothing if the chain has one link, or the card is unaffected. A link is not marked if the card has
      moved since activating it.

      The negation is credited to the running effect, so call it from an operation. With no effect running, as can
      happen in a value function, it can crash the core.
    params:
      - {name: c, type: Card, description: "The card whose links are negated."}
      - {name: reset, type: reset, description: "What lifts the mark early, by custom `RESET_TURN_SET`. It always ends with the chain."}
    related: [EFFECT_DISABLE, EFFECT_DISABLE_EFFECT, Duel.NegateEffect, Duel.IsChainDisabled]
    examples:
      - title: The effect stays negated although the monster has left the field.
        duel: |
          local adept = you.monster("Ember Adept")
          local gag = opp.facedown(define{name="Gag Order", type=TYPE_TRAP, effects={{
            operation=function()
              Duel.NegateRelatedChain(adept, RESET_TURN_SET)
              Duel.SendtoHand(adept, nil, REASON_EFFECT)
            end}}})

          >>> you.activate(adept)
          >>> opp.chain(gag)
          >>> resolve()
          >>> where(adept), Duel.GetLP(1)
          "your hand", 8000

  - name: Duel.NegateSummon
    summary: Negates the Summon of monsters that are being Summoned.
    description: |
      Use it in an effect activated on `EVENT_SUMMON`, `EVENT_FLIP_SUMMON` or `EVENT_SPSUMMON`, and pass `eg`. At
      any other time it does nothing. A Summon by `Duel.SpecialSummon` has no such window. A Gemini monster's
      second Summon has the window, but the core does not negate it.

      Follow it with `Duel.Destroy`, or whatever the text says. A monster left alone is sent to the GY by the
      rules. After a negated Normal or Special Summon it does not count as having been on the field, nor as
      properly Summoned.
    mistake: Using `EVENT_SUMMON_SUCCESS`. By then the Summon has happened and cannot be negated.
    params:
      - {name: cards, type: Card|Group, description: "The monsters. Any whose Summon cannot be negated are skipped, and so is an unaffected monster that is being Flip Summoned."}
    related: [EVENT_SUMMON, EVENT_SPSUMMON, EFFECT_CANNOT_DISABLE_SUMMON, CATEGORY_DISABLE_SUMMON, aux.NegateSummonCondition]
    examples:
      - title: The monster is destroyed without ever having been on the field.
        duel: |
          local fox = you.hand("Cinder Fox")
          local gate = opp.facedown(define{name="Shut Gate", type=TYPE_TRAP+TYPE_COUNTER, effects={{
            code=EVENT_SUMMON,
            operation=function(e, tp, eg)
              Duel.NegateSummon(eg)
              Duel.Destroy(eg, REASON_EFFECT)
            end}}})

          >>> you.summon(fox)
          >>> opp.activate(gate)
          >>> resolve()
          >>> where(fox), fox:IsPreviousLocation(LOCATION_ONFIELD)
          "your GY", false
      - title: A Gemini monster's second Summon succeeds all the same.
        duel: |
          local twin = you.monster(define{name="Twin", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_DUAL,
            script=function(c) aux.EnableDualAttribute(c) end})
          local veto = opp.facedown(define{name="Veto", type=TYPE_TRAP, effects={
            {code=EVENT_SUMMON, operation=function(e, tp, eg) Duel.NegateSummon(eg) end},
          }})

          >>> you.summon(twin)
          >>> opp.activate(veto)
          >>> resolve()
          >>> where(twin), twin:IsDualState()
          "your Monster Zone 0", true

  - name: Duel.IsChainNegatable
    summary: The customary test before negating an activation. It always returns true.
    description: |
      Scripts put it in the condition of an effect that negates activations, but the core does not look at the
      link. An effect may therefore be activated against an activation that cannot be negated. The real test is
      made by `Duel.NegateActivation`, which then returns `false`.
    mistake: Relying on it, and ignoring the result of `Duel.NegateActivation`.
    params:
      - {name: link, type: integer, description: "The Chain Link's number. It is required, but not read."}
    returns:
      - {name: negatable, type: boolean, description: "Always `true`."}
    related: [Duel.NegateActivation, Duel.IsChainDisablable, EFFECT_FLAG_CANNOT_INACTIVATE]
    examples:
      - title: It says true for an activation that cannot be negated.
        duel: |
          local refusal = opp.facedown("Stern Refusal")
          local decree = you.hand(define{name="Final Word", type=TYPE_SPELL, effects={{
            property=EFFECT_FLAG_CANNOT_INACTIVATE,
            operation=function() print("resolved") end}}})

          >>> you.activate(decree)
          >>> Duel.IsChainNegatable(1)
          true
          >>> opp.chain(refusal)
          >>> resolve()
          resolved

  - name: Duel.IsChainDisablable
    summary: Says whether a Chain Link's effect can be negated. It looks only while a link is resolving.
    description: |
      While the chain is being built the answer is always `true`, so it does not stop a card from being
      activated. During resolution it is `false` for an effect with `EFFECT_FLAG_CANNOT_DISABLE` or under
      `EFFECT_CANNOT_DISEFFECT`. That matters to a continuous effect that offers to negate on `EVENT_CHAIN_SOLVING`.
    params:
      - {name: link, type: integer, description: "The Chain Link's number, or 0 for the newest."}
    returns:
      - {name: negatable, type: boolean, description: "`false` if, during resolution, the effect is protected or there is no such link."}
    related: [Duel.NegateEffect, Duel.IsChainDisabled, Duel.IsChainNegatable]
    examples:
      - title: The protection shows only once the chain resolves.
        duel: |
          local decree = you.hand(define{name="Final Word", type=TYPE_SPELL, effects={{
            property=EFFECT_FLAG_CANNOT_DISABLE,
            operation=function() print(Duel.IsChainDisablable(1)) end}}})

          >>> you.activate(decree)
          >>> Duel.IsChainDisablable(1)
          true
          >>> resolve()
          false

  - name: Duel.IsChainDisabled
    summary: Says whether a Chain Link's effect has already been negated.
    description: |
      It sees `Duel.NegateEffect` and `Duel.NegateRelatedChain`, but not a negated activation, nor a card that has
      only been given `EFFECT_DISABLE`: ask `Card.IsDisabled` for that. It answers only while a link is resolving, and
      is `false` at other times. A continuous negating effect uses it to avoid spending its once-per-turn use on a
      link that is dead already.
    params:
      - {name: link, type: integer, description: "The Chain Link's number, or 0 for the newest."}
    returns:
      - {name: negated, type: boolean, description: "`true` if the effect is marked as negated."}
    related: [Duel.NegateEffect, Duel.IsChainDisablable, Card.IsDisabled]
    examples:
      - title: Before and after negating link 1.
        duel: |
          local adept = you.monster("Ember Adept")
          local damper = opp.facedown(define{name="Damper", type=TYPE_TRAP, effects={{
            code=EVENT_CHAINING,
            operation=function(e, tp, eg, ep, ev)
              print(Duel.IsChainDisabled(ev))
              Duel.NegateEffect(ev)
              print(Duel.IsChainDisabled(ev))
            end}}})

          >>> you.activate(adept)
          >>> opp.chain(damper)
          >>> resolve()
          false
          true

  - name: Duel.ChangeChainOperation
    summary: Replaces what a Chain Link does when it resolves.
    description: |
      This is "that effect becomes ...". It lasts for this one link, except that in the core an effect with no
      operation of its own keeps the new one. A Spell or Trap Card whose activation is changed goes to the GY
      afterwards, even a Continuous one. The link keeps its targets, so scripts first give `Duel.ChangeTargetCard` an
      empty Group.
    mistake: >-
      Writing the new operation from your own point of view. It runs as the other effect, so `tp` is the player
      who activated that effect, and `e` is theirs.
    params:
      - {name: link, type: integer, description: "The Chain Link's number, usually `ev`. 0, or a number past the end, means the newest."}
      - {name: operation, type: operation, description: "What to run instead."}
    related: [Duel.ChangeTargetCard, Duel.NegateEffect, Effect.SetOperation]
    examples:
      - title: Damage to the opponent becomes "you take 100 damage", and "you" is the monster's controller.
        duel: |
          local adept = you.monster("Ember Adept")
          local edit = opp.facedown(define{name="Red Pencil", type=TYPE_TRAP, effects={{
            code=EVENT_CHAINING,
            operation=function(e, tp, eg, ep, ev)
              Duel.ChangeChainOperation(ev, function(e, tp) Duel.Damage(tp, 100, REASON_EFFECT) end)
            end}}})

          >>> you.activate(adept)
          >>> opp.chain(edit)
          >>> resolve()
          >>> Duel.GetLP(0), Duel.GetLP(1)
          7900, 8000
