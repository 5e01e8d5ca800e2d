format: 1
topic: Callbacks and values
summary: Attach the functions that check, pay for, aim and carry out an effect, and read them back.
functions:
  - name: Effect.SetCondition
    summary: Sets the test that must pass for an effect to be activated or to apply.
    description: |
      For an effect that activates or reacts to an event, the function receives `(e,tp,eg,ep,ev,re,r,rp)` and stands for
      the text before the colon. It is not asked again when the effect resolves. For most passive effects it receives
      only `(e)` and is asked whenever the effect is looked up, so the effect switches on and off with it. A Summon
      procedure's condition receives `(e,c)`, and at times more.

      The game calls a condition often and at moments you cannot predict. It may not act; an action such as
      `Duel.Destroy` fails with "Action is not allowed here." An error in it counts as false.
    mistake: >-
      Using `tp` in the condition of a passive effect, where it is nil. Get the player from
      `e:GetHandlerPlayer()`. Also, 0 is true in Lua, so return `count>0` and not `count`.
    params:
      - use: self_effect
      - {name: f, type: condition, description: "Returns true when the effect is allowed. Nil is an error, and usually means a misspelled name; `aux.TRUE` lifts a cloned condition."}
    related: [Effect.GetCondition, Effect.SetCost, Effect.SetTarget, Effect.GetHandlerPlayer]
    examples:
      - title: A Spell that needs your LP to be lower than your opponent's.
        duel: |
          local spell = you.hand(define{name="Second Wind", type=TYPE_SPELL, script=function(c)
            local e1 = Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_ACTIVATE)
            e1:SetCode(EVENT_FREE_CHAIN)
            e1:SetCondition(function(e, tp) return Duel.GetLP(tp) < Duel.GetLP(1-tp) end)
            c:RegisterEffect(e1)
          end})

          >>> you.can_activate(spell)
          false
          >>> Duel.SetLP(tp, 3000)
          >>> you.can_activate(spell)
          true
      - title: A passive effect follows its condition from moment to moment.
        duel: |
          local fox = you.monster("Cinder Fox")
          local boost = give(fox, {code=EFFECT_UPDATE_ATTACK, value=1000})
          boost:SetCondition(function(e) return Duel.GetTurnPlayer() == e:GetHandlerPlayer() end)

          >>> fox:GetAttack()
          2200
          >>> you.end_turn()
          >>> fox:GetAttack()
          1200

  - name: Effect.SetCost
    summary: Sets the function that checks and pays an effect's cost.
    description: |
      The function receives `(e,tp,eg,ep,ev,re,r,rp,chk)` and has two jobs. With `chk==0` it only says
      whether the cost could be paid. With `chk==1`, on activation and before any target is chosen, it
      pays. Nothing is given back if the activation is negated.

      Move cards with `REASON_COST`, so that they do not count as moved by an effect. A card that copies this effect
      usually skips the cost; see `Effect.IsCostChecked`. An `EFFECT_TYPE_CONTINUOUS` effect's cost is never called.
    mistake: >-
      Paying without an `if chk==0 then return ... end` line first. The payment is then attempted during
      the check, which fails with "Action is not allowed here."
    params:
      - use: self_effect
      - {name: f, type: cost, description: "Checks when `chk` is 0, and pays otherwise."}
    related: [Effect.GetCost, Effect.IsCostChecked, Effect.SetTarget, Duel.PayLPCost, REASON_COST]
    examples:
      - title: The cost is paid on activation, and a card whose cost cannot be paid is not offered.
        duel: |
          local bargain = define{name="Dear Bargain", type=TYPE_SPELL, script=function(c)
            local e1 = Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_ACTIVATE)
            e1:SetCode(EVENT_FREE_CHAIN)
            e1:SetCost(function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk == 0 then return Duel.CheckLPCost(tp, 5000) end
              Duel.PayLPCost(tp, 5000)
            end)
            c:RegisterEffect(e1)
          end}
          local first, second = you.hand(bargain), you.hand(bargain)

          >>> you.activate(first)
          >>> Duel.GetCurrentChain(), Duel.GetLP(0)
          1, 3000
          >>> resolve()
          >>> you.can_activate(second)
          false

  - name: Effect.SetTarget
    summary: Sets the activation check of an effect, or the card filter of a passive one.
    description: |
      Despite its name, nearly every activated effect has this callback, whether it targets or not. It
      receives `(e,tp,eg,ep,ev,re,r,rp,chk,chkc)` and is called in three ways:

      - with `chk==0`, to say whether the effect could do its work. It may not act.
      - with `chk==1`, on activation and after the cost, to choose targets and call `Duel.SetOperationInfo`.
      - with a card in `chkc`, when another effect wants to know whether that card would be a legal target. That happens
        only with `EFFECT_FLAG_CARD_TARGET`.

      A mandatory trigger should return true for `chk==0`, since it activates even with nothing to do.

      For a passive field effect it is a filter `(e,c)` that picks among the cards in
      `Effect.SetTargetRange`. Some effect codes pass other arguments.
    mistake: >-
      Giving a passive effect an ordinary filter such as `Card.IsFaceup`. The first argument is the
      effect, and the card comes second.
    params:
      - use: self_effect
      - {name: f, type: target, description: "The callback. Nil is an error."}
    related: [Effect.GetTarget, Duel.SelectTarget, Duel.SetOperationInfo, EFFECT_FLAG_CARD_TARGET, aux.TargetBoolFunction]
    examples:
      - title: The check keeps the card from being activated until there is something to target.
        duel: |
          local spell = you.hand(define{name="Grave Marker", type=TYPE_SPELL, script=function(c)
            local e1 = Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_ACTIVATE)
            e1:SetCode(EVENT_FREE_CHAIN)
            e1:SetProperty(EFFECT_FLAG_CARD_TARGET)
            e1:SetTarget(function(e, tp, eg, ep, ev, re, r, rp, chk, chkc)
              if chkc then return chkc:IsLocation(LOCATION_GRAVE) and chkc:IsControler(tp) end
              if chk == 0 then return Duel.IsExistingTarget(nil, tp, LOCATION_GRAVE, 0, 1, nil) end
              Duel.SelectTarget(tp, nil, tp, LOCATION_GRAVE, 0, 1, 1, nil)
            end)
            c:RegisterEffect(e1)
          end})
          local fox = you.monster("Cinder Fox")

          >>> you.can_activate(spell)
          false
          >>> Duel.SendtoGrave(fox, REASON_EFFECT)
          1
          >>> you.activate(spell, fox)
          >>> Duel.GetChainInfo(1, CHAININFO_TARGET_CARDS)
          {Cinder Fox}
      - title: On a passive field effect it filters the affected cards.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")
          local aura = give(you, {code=EFFECT_UPDATE_ATTACK, target_range={LOCATION_MZONE, 0}, value=500})
          aura:SetTarget(function(e, c) return c:IsAttribute(ATTRIBUTE_FIRE) end)

          >>> fox:GetAttack(), sentry:GetAttack()
          1700, 1600

  - name: Effect.SetOperation
    summary: Sets the function that carries out an effect when it resolves.
    description: |
      The function receives `(e,tp,eg,ep,ev,re,r,rp)`, with no `chk`, and may act and ask questions. For an activated
      effect it runs when its Chain Link resolves, and not at all if the activation or the effect is negated, or if it
      belongs to a Continuous, Field, Equip or Pendulum Card that left its Spell & Trap Zone after the cost was paid.
      With `EFFECT_FLAG_CONTINUOUS_TARGET` it runs although the effect is negated. For `EFFECT_TYPE_CONTINUOUS` it runs
      as the event happens, without a Chain; if such an effect has `EFFECT_FLAG_DELAY`, it waits until the resolving
      effect has finished.

      Other cards may have resolved since the activation, so check again what you rely on: free zones,
      and `Card.IsRelateToEffect` for targets and for the card itself. An error stops the function
      there, and what it had already done stays done.
    mistake: >-
      Misspelling the function's name. Unlike `Effect.SetTarget`, this setter accepts nil, so the
      card activates and then does nothing, with no error.
    params:
      - use: self_effect
      - {name: f, type: operation, nullable: true, description: "The callback, or nil to remove it."}
    related: [Effect.GetOperation, Effect.SetTarget, Card.IsRelateToEffect]
    examples:
      - title: The operation runs on resolution, not on activation.
        duel: |
          local spell = you.hand(define{name="Spark", type=TYPE_SPELL, script=function(c)
            local e1 = Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_ACTIVATE)
            e1:SetCode(EVENT_FREE_CHAIN)
            e1:SetOperation(function(e, tp) Duel.Damage(1-tp, 600, REASON_EFFECT) end)
            c:RegisterEffect(e1)
          end})

          >>> you.activate(spell)
          >>> Duel.GetLP(1)
          8000
          >>> resolve()
          >>> Duel.GetLP(1)
          7400
      - title: A misspelled operation is accepted silently, where a misspelled target is an error.
        duel: |
          local fox = you.monster("Cinder Fox")
          local e1 = Effect.CreateEffect(fox)
          local s = {operation=function() end, target=function() return true end}

          >>> e1:SetOperation(s.opration)
          >>> e1:GetOperation()
          nil
          >>> e1:SetTarget(s.traget)
          error: Parameter 2 should be "Function".

  - name: Effect.SetValue
    summary: Sets the amount, choice or test that goes with an effect's code.
    description: |
      Each effect code reads the value in its own way: an amount for `EFFECT_UPDATE_ATTACK`, a location for
      `EFFECT_LEAVE_FIELD_REDIRECT`, a test for `EFFECT_IMMUNE_EFFECT`. A number is fixed when you set it. A function is
      called every time the value is needed, with the effect first and then arguments that depend on the code; for ATK
      and DEF they are `(e,c)`. It may not act, as by moving a card. It may set a label or register an effect, as a
      material check does.

      True and false are stored as 1 and 0, and a fraction loses its decimals. Nil counts as 0, so a
      misspelled function name gives no error.
    mistake: >-
      Leaving it out for a protection such as `EFFECT_INDESTRUCTABLE_BATTLE`. The value starts as 0,
      which means "no", so these need `SetValue(1)`.
    params:
      - use: self_effect
      - {name: value, type: function|number|boolean, description: "A number, a boolean, or a function that returns one."}
    related: [Effect.GetValue, Effect.SetCode, Effect.SetLabel]
    examples:
      - title: A number stays as it was set, and a function keeps up with the duel.
        duel: |
          local fixed, live = you.monster("Cinder Fox"), you.monster("Cinder Fox")
          local card = you.hand("Pebble Imp")
          local function per_card() return 500 * Duel.GetFieldGroupCount(0, LOCATION_HAND, 0) end
          give(fixed, {code=EFFECT_UPDATE_ATTACK}):SetValue(per_card())
          give(live, {code=EFFECT_UPDATE_ATTACK}):SetValue(per_card)

          >>> fixed:GetAttack(), live:GetAttack()
          1700, 1700
          >>> Duel.SendtoGrave(card, REASON_EFFECT)
          1
          >>> fixed:GetAttack(), live:GetAttack()
          1700, 1200
      - title: A protection with no value protects nothing.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")
          give(fox, {code=EFFECT_INDESTRUCTABLE_EFFECT})
          give(sentry, {code=EFFECT_INDESTRUCTABLE_EFFECT}):SetValue(1)

          >>> Duel.Destroy(Group.FromCards(fox, sentry), REASON_EFFECT)
          1
          >>> fox:IsOnField(), sentry:IsOnField()
          false, true

  - name: Effect.GetCondition
    summary: Gets an effect's condition function.
    description: |
      It hands back the function without calling it. Scripts use it to wrap a condition in a stricter
      one, or to test another card's effect before copying it. Many effects have none, so check for nil.
    params:
      - use: self_effect
    returns:
      - {name: f, type: condition, nullable: true, description: "The function, or nil if none was set."}
    related: [Effect.SetCondition, Effect.IsActivatable, Card.CheckActivateEffect]
    examples:
      - title: A Counter Trap has a condition, and a plain draw Spell has none.
        duel: |
          local refusal, study = you.hand("Stern Refusal"), you.hand("Quiet Study")

          >>> refusal:GetActivateEffect():GetCondition()
          <function>
          >>> study:GetActivateEffect():GetCondition()
          nil

  - name: Effect.GetCost
    summary: Gets an effect's cost function.
    description: |
      A card that activates another card by hand calls this function itself: with 0 as the ninth
      argument to check, and with 1 to pay. Effects without a cost give nil.
    params:
      - use: self_effect
    returns:
      - {name: f, type: cost, nullable: true, description: "The function, or nil if none was set."}
    related: [Effect.SetCost, Effect.GetTarget, Card.GetActivateEffect]
    examples:
      - title: Paying another effect's cost by hand.
        duel: |
          local spell = you.hand(define{name="Small Toll", type=TYPE_SPELL, effects={{
            cost=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk == 0 then return Duel.CheckLPCost(tp, 800) end
              Duel.PayLPCost(tp, 800)
            end,
          }}})

          >>> local cost = spell:GetActivateEffect():GetCost()
          >>> cost(e, tp, nil, 0, 0, nil, 0, 0, 1)
          >>> Duel.GetLP(tp)
          7200

  - name: Effect.GetTarget
    summary: Gets an effect's target function.
    description: |
      This is the callback given to `Effect.SetTarget`, which a copying effect calls in its own target
      step. It says nothing about which cards were targeted.
    mistake: Expecting the targeted cards. Those come from `Duel.GetFirstTarget` or `Duel.GetChainInfo`.
    params:
      - use: self_effect
    returns:
      - {name: f, type: target, nullable: true, description: "The function, or nil if none was set."}
    related: [Effect.SetTarget, Effect.GetOperation, Duel.GetFirstTarget]
    examples:
      - title: Asking another card's target function whether it has anything to work on.
        duel: |
          local comet = you.grave("Stray Comet")
          local fox = opp.monster("Cinder Fox")

          >>> local target = comet:GetActivateEffect():GetTarget()
          >>> target(e, tp, nil, 0, 0, nil, 0, 0, 0)
          true
          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> target(e, tp, nil, 0, 0, nil, 0, 0, 0)
          false

  - name: Effect.GetOperation
    summary: Gets an effect's operation function.
    description: |
      Calling the result is how "this effect becomes that card's effect" is written. Whatever it does
      counts as done by the effect that is running, not by the one it was taken from. Continuous Spells
      often have no operation, so check for nil.
    params:
      - use: self_effect
    returns:
      - {name: f, type: operation, nullable: true, description: "The function, or nil if none was set."}
    related: [Effect.SetOperation, Effect.GetTarget, Card.CheckActivateEffect]
    examples:
      - title: Running the operation of a Spell in the GY.
        duel: |
          local spark = you.grave(define{name="Spark", type=TYPE_SPELL, effects={{
            operation=function(e, tp) Duel.Damage(1-tp, 600, REASON_EFFECT) end,
          }}})
          local banner = you.grave("Rally Banner")

          >>> local operation = spark:GetActivateEffect():GetOperation()
          >>> operation(e, tp)
          >>> Duel.GetLP(1)
          7400
          >>> banner:GetActivateEffect():GetOperation()
          nil

  - name: Effect.GetValue
    summary: Gets an effect's value as it was set.
    description: |
      A function value comes back as the function, uncalled. Anything else comes back as an integer, so
      true is 1, and false or no value is 0.
    mistake: Writing `if te:GetValue() then`. That is always true, since 0 is true in Lua.
    params:
      - use: self_effect
    returns:
      - {name: value, type: integer|value, description: "The number or the function."}
    related: [Effect.SetValue, Card.IsHasEffect]
    examples:
      - title: What comes back for each kind of value.
        duel: |
          local fox = you.monster("Cinder Fox")
          local e1 = Effect.CreateEffect(fox)

          >>> e1:GetValue()
          0
          >>> e1:SetValue(true)
          >>> e1:GetValue()
          1
          >>> e1:SetValue(625 / 2)
          >>> e1:GetValue()
          312
          >>> e1:SetValue(function() return 300 end)
          >>> e1:GetValue()
          <function>
