format: 1
topic: Creating and ending effects
summary: Make an effect, copy it, limit how often it is used, and say when it ends.
functions:
  - name: Effect.CreateEffect
    summary: Makes a blank effect that comes from a card.
    description: |
      Every effect in a script is built in three steps: create it, describe it with the `Effect.Set*`
      functions, and register it with `Card.RegisterEffect` or `Duel.RegisterEffect`. Until the last step
      it does nothing.

      `owner` is the card that the effect *comes from*, which need not be the card that carries it. When a Spell gives a
      monster 500 ATK, create the effect from the Spell and register it to the monster. The owner matters: a card's own
      passive effects normally stop applying while it is negated, and those that other cards gave it do not.
    mistake: >-
      Creating the effect from the card that receives it, as in `Effect.CreateEffect(tc)`. The game then
      takes it for that monster's own effect, so negating the monster switches it off.
    params:
      - {name: owner, type: Card, description: "The card that the effect comes from: `c` in `initial_effect`, and `e:GetHandler()` in an operation."}
    returns:
      - {name: effect, type: Effect, description: "A new effect with no type, no code and no handler."}
    related: [Card.RegisterEffect, Duel.RegisterEffect, Effect.SetType, Effect.Clone, Effect.GetOwner]
    examples:
      - title: An effect does nothing until it is registered.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> local e1 = Effect.CreateEffect(fox)
          >>> e1:SetType(EFFECT_TYPE_SINGLE)
          >>> e1:SetCode(EFFECT_UPDATE_ATTACK)
          >>> e1:SetValue(500)
          >>> fox:GetAttack()
          1200
          >>> local id = fox:RegisterEffect(e1)
          >>> fox:GetAttack()
          1700
      - title: Negating a monster stops the effect that it owns, but not the one that another card gave it.
        duel: |
          local adept = you.monster("Ember Adept")
          local spell = you.grave("Quiet Study")
          local function boost(owner, amount)
            local e1 = Effect.CreateEffect(owner)
            e1:SetType(EFFECT_TYPE_SINGLE)
            e1:SetCode(EFFECT_UPDATE_ATTACK)
            e1:SetValue(amount)
            adept:RegisterEffect(e1)
          end
          boost(adept, 1000)
          boost(spell, 50)

          >>> adept:GetAttack()
          2450
          >>> local negation = give(adept, {code=EFFECT_DISABLE, property=EFFECT_FLAG_CANNOT_DISABLE})
          >>> adept:GetAttack()
          1450

  - name: Effect.GlobalEffect
    summary: Makes a blank effect that comes from no card.
    description: |
      Use it for a rule of the duel itself, in a puzzle or a custom format. Register it with
      `Duel.RegisterEffect`; `Card.RegisterEffect` ignores it. It can be a passive effect or an
      `EFFECT_TYPE_CONTINUOUS` one. A type that starts a Chain is silently refused, because there is no
      card to activate.

      Its owner is a hidden placeholder card, so `Effect.GetOwner` and `Effect.GetHandler` tell you
      nothing useful.
    returns:
      - {name: effect, type: Effect, description: "A new effect. It belongs to player 0 until it is registered."}
    related: [Effect.CreateEffect, Duel.RegisterEffect]
    examples:
      - title: A house rule that gives every monster 100 ATK.
        duel: |
          local fox = you.monster("Cinder Fox")
          local sentry = opp.monster("Gate Sentry")
          local rule = Effect.GlobalEffect()
          rule:SetType(EFFECT_TYPE_FIELD)
          rule:SetCode(EFFECT_UPDATE_ATTACK)
          rule:SetTargetRange(LOCATION_MZONE, LOCATION_MZONE)
          rule:SetValue(100)
          Duel.RegisterEffect(rule, 0)

          >>> fox:GetAttack(), sentry:GetAttack()
          1300, 1700

  - name: Effect.Clone
    summary: Makes an unregistered copy of an effect.
    description: |
      The copy has the same owner and every setting of the original: callbacks, labels, count limit and
      reset. From then on the two are independent, and the copy needs registering of its own. This is
      the usual way to write "ATK and DEF" or "Normal or Special Summoned": clone, then change the code.

      A count limit without a code is copied as a separate allowance, so each effect can be used once. Give
      `Effect.SetCountLimit` a code if they should share one. A use that the original has already spent is spent in the
      copy too. A label object is not duplicated: both effects point to the same object.
    mistake: Changing or registering `e1` again in the lines after the clone, where `e2` was meant.
    params:
      - use: self_effect
    returns:
      - {name: copy, type: Effect, description: "The copy. It has no handler yet."}
    related: [Effect.CreateEffect, Effect.SetCode, Effect.SetCountLimit]
    examples:
      - title: One boost for ATK, cloned for DEF.
        duel: |
          local fox = you.monster("Cinder Fox")
          local e1 = give(fox, {code=EFFECT_UPDATE_ATTACK, value=300})

          >>> local e2 = e1:Clone()
          >>> e2:SetCode(EFFECT_UPDATE_DEFENSE)
          >>> e2:GetOwner(), e2:GetHandler()
          <Cinder Fox>, nil
          >>> local id = fox:RegisterEffect(e2)
          >>> fox:GetAttack(), fox:GetDefense()
          1500, 900

  - name: Effect.Reset
    summary: Ends a registered effect now.
    description: |
      The effect is taken off its card or player, whatever `Effect.SetReset` said. A one-shot effect
      often ends itself by calling `e:Reset()` in its own operation. Calling it on an effect that was
      never registered, or a second time in the same turn, does nothing.

      An ended effect cannot be registered to a card again. It can still be read for the rest of the
      turn, and is thrown away when the next turn starts.

      The core can also crash if an effect that only applies resets itself in its own condition or target, or if a
      reset effect is registered again or still granted when the next turn begins.
    mistake: >-
      Keeping an ended effect in a variable or as a label object and using it in a later turn. It no
      longer exists, and the duel can crash.
    params:
      - use: self_effect
    related: [Effect.SetReset, Card.ResetEffect, Card.ResetFlagEffect]
    examples:
      - title: Ending a boost early.
        duel: |
          local fox = you.monster("Cinder Fox")
          local boost = give(fox, {code=EFFECT_UPDATE_ATTACK, value=500})

          >>> fox:GetAttack()
          1700
          >>> boost:Reset()
          >>> fox:GetAttack()
          1200

  - name: Effect.SetReset
    summary: Says when an effect ends by itself.
    description: |
      An effect with no reset lasts for the whole duel, even after its card leaves the field. That is
      right for printed effects and wrong for almost every effect made in an operation. Add together
      the endings you need; the first one to happen ends the effect.

      | Flags | The effect ends |
      |---|---|
      | `RESET_EVENT+RESETS_STANDARD` | when the card that carries it moves to another location or is turned face-down |
      | the same, plus `RESET_DISABLE` | also when that card is negated, if it is the effect's owner |
      | `RESET_PHASE+PHASE_END` | at the end of this turn |
      | the same, plus `RESET_SELF_TURN` or `RESET_OPPO_TURN` | at the end of the next turn of that player to finish, which may be this one |
      | `RESET_CHAIN` | when the current Chain has resolved |

      "Self" is the player of `Effect.GetOwnerPlayer`. Event resets watch the card that carries the effect, so they
      never end one given to `Duel.RegisterEffect`. Coming back by `Duel.ReturnToField` is not an event that resets
      anything. Set the reset before you register.
    mistake: >-
      Leaving out `RESET_EVENT` or `RESET_PHASE`. On their own, `RESETS_STANDARD` and `PHASE_END` do
      nothing, and the effect stays for good.
    params:
      - use: self_effect
      - {name: flags, type: reset, description: "`RESET_*` flags, with `PHASE_*` values for `RESET_PHASE`."}
      - {name: count, type: integer, default: 1, description: "How many times the phase must end. 0 counts as 1. It has no bearing on event and Chain resets."}
    related: [Effect.Reset, RESETS_STANDARD, RESET_EVENT, RESET_PHASE, Card.RegisterFlagEffect]
    examples:
      - title: Until the end of this turn, and until the end of the next one.
        duel: |
          local fox = you.monster("Cinder Fox")
          local function boost(amount, turns)
            local e1 = Effect.CreateEffect(fox)
            e1:SetType(EFFECT_TYPE_SINGLE)
            e1:SetCode(EFFECT_UPDATE_ATTACK)
            e1:SetValue(amount)
            e1:SetReset(RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END, turns)
            fox:RegisterEffect(e1)
          end

          >>> boost(500, 1) boost(30, 2)
          >>> fox:GetAttack()
          1730
          >>> you.end_turn()
          >>> fox:GetAttack()
          1230
          >>> opp.end_turn()
          >>> fox:GetAttack()
          1200
      - title: Without RESET_EVENT, the effect is still there when its card is revived.
        duel: |
          local fox = you.monster("Cinder Fox")
          local function boost(amount, flags)
            local e1 = Effect.CreateEffect(fox)
            e1:SetType(EFFECT_TYPE_SINGLE)
            e1:SetCode(EFFECT_UPDATE_ATTACK)
            e1:SetValue(amount)
            e1:SetReset(flags)
            fox:RegisterEffect(e1)
          end

          >>> boost(500, RESET_EVENT+RESETS_STANDARD)
          >>> boost(30, RESETS_STANDARD)
          >>> Duel.SendtoGrave(fox, REASON_EFFECT)
          1
          >>> Duel.SpecialSummon(fox, 0, tp, tp, false, false, POS_FACEUP)
          1
          >>> fox:GetAttack()
          1230

  - name: Effect.SetCountLimit
    summary: Limits how many times an effect can be used each turn.
    description: |
      A use is spent on activation, even if the activation or the effect is then negated. Most passive
      effects ignore the limit. The code says who shares the allowance:

      | Card text | Call |
      |---|---|
      | Once per turn | `SetCountLimit(1)`: each copy has its own use, and gets it back if it leaves the field or is turned face-down |
      | You can only use this effect of "X" once per turn | `SetCountLimit(1,id)`: one use for each player, shared by every effect with that code |
      | You can only activate 1 "X" per turn | `SetCountLimit(1,id+EFFECT_COUNT_CODE_OATH)`: a negated activation gives the use back |
      | Once per Duel | `SetCountLimit(1,id+EFFECT_COUNT_CODE_DUEL)` |
      | Once per Chain | `SetCountLimit(1,EFFECT_COUNT_CODE_CHAIN)` |
      | Once per turn, activate 1 of these effects | `SetCountLimit(1,EFFECT_COUNT_CODE_SINGLE)` on each of them |

      For "each effect once per turn", give every effect a different code: `id`, `id+o`, `id+o*2`, with
      the values from `GetID`. Call it before you register the effect, or a limit without a code is not
      refilled when the turn changes.
    mistake: >-
      Writing EDOPro's `SetCountLimit(1,{id,1})`. The table counts as 0 without any error, which leaves
      a plain "once per turn" for each copy.
    params:
      - use: self_effect
      - {name: count, type: integer, description: "The number of uses, up to 255. 0 counts as 1."}
      - {name: code, type: integer, default: 0, description: "The name of a shared allowance, usually the card's passcode, plus any `EFFECT_COUNT_CODE_*` flag. 0 means that this effect has its own."}
    related: [Effect.CheckCountLimit, Effect.UseCountLimit, EFFECT_COUNT_CODE_OATH, EFFECT_FLAG_NO_TURN_RESET]
    examples:
      - title: Without a code, each copy has its own use.
        duel: |
          local bell = define{name="Bell Ringer", script=function(c)
            local e1 = Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_IGNITION)
            e1:SetRange(LOCATION_MZONE)
            e1:SetCountLimit(1)
            c:RegisterEffect(e1)
          end}
          local first, second = you.monster(bell), you.monster(bell)

          >>> you.activate(first)
          >>> resolve()
          >>> you.can_activate(first), you.can_activate(second)
          false, true
      - title: With a code, the copies share one use, which comes back in a later turn.
        duel: |
          local bell = define{name="Bell Ringer", script=function(c)
            local e1 = Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_IGNITION)
            e1:SetRange(LOCATION_MZONE)
            e1:SetCountLimit(1, c:GetOriginalCode())
            c:RegisterEffect(e1)
          end}
          local first, second = you.monster(bell), you.monster(bell)

          >>> you.activate(first)
          >>> resolve()
          >>> you.can_activate(first), you.can_activate(second)
          false, false
          >>> you.end_turn()
          >>> opp.end_turn()
          >>> you.can_activate(first), you.can_activate(second)
          true, true

  - name: Effect.CheckCountLimit
    summary: Tells whether a player has a use of an effect left.
    description: |
      It looks at the count limit and nothing else, and is true for an effect that has none. A card's trigger for the
      Draw, Standby or End Phase has a limit of 1 unless you set another. The game makes this check itself before
      offering an activation, so it is mainly for an effect that a script spends by hand with `Effect.UseCountLimit`.

      With `EFFECT_COUNT_CODE_SINGLE` the uses are counted on the handler, so the core crashes if the effect is not
      registered.
    params:
      - use: self_effect
      - {name: player, type: player, description: "Whose allowance to check. It matters only when the limit has a code, other than `EFFECT_COUNT_CODE_SINGLE` or a bare `EFFECT_COUNT_CODE_CHAIN`."}
    returns:
      - {name: available, type: boolean, description: "True if at least one use is left."}
    related: [Effect.SetCountLimit, Effect.UseCountLimit, Effect.IsActivatable]
    examples:
      - title: A limit with a code is counted for each player separately.
        duel: |
          local fox = you.monster("Cinder Fox")
          local e1 = give(fox, {type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE, count_limit={1, fox:GetCode()}})

          >>> e1:CheckCountLimit(0)
          true
          >>> you.activate(fox)
          >>> resolve()
          >>> e1:CheckCountLimit(0), e1:CheckCountLimit(1)
          false, true

  - name: Effect.UseCountLimit
    summary: Spends uses of an effect without activating it.
    description: |
      Use it when a script carries out another effect by hand, such as a once-per-turn "you can banish
      this card instead" found with `Card.IsHasEffect`, or a Field Spell placed on the field as if
      activated. It does nothing to an effect without a count limit, and does not check that a use was left.

      A negative count gives nothing back, and freezes the core. An unregistered effect with
      `EFFECT_COUNT_CODE_SINGLE` crashes it.
    mistake: Calling it in the effect's own cost or operation. The activation has already spent a use, so this spends a second.
    params:
      - use: self_effect
      - {name: player, type: player, description: "Whose allowance is spent. It matters only when the limit has a code, other than `EFFECT_COUNT_CODE_SINGLE` or a bare `EFFECT_COUNT_CODE_CHAIN`."}
      - {name: count, type: integer, default: 1, description: "How many uses to spend. Never pass a negative number."}
      - {name: oath_only, type: boolean, default: false, description: "If true, spend only when the limit's code has `EFFECT_COUNT_CODE_OATH`."}
    related: [Effect.CheckCountLimit, Effect.SetCountLimit, Card.IsHasEffect]
    examples:
      - title: Spending both uses of a twice-per-turn effect.
        duel: |
          local fox = you.monster("Cinder Fox")
          local e1 = give(fox, {type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE, count_limit=2})

          >>> e1:UseCountLimit(tp)
          -- Not an oath limit, so this call spends nothing.
          >>> e1:UseCountLimit(tp, 1, true)
          >>> you.can_activate(fox)
          true
          >>> e1:UseCountLimit(tp)
          >>> you.can_activate(fox)
          false
      - title: Without a code there is one allowance, whoever spends it.
        duel: |
          local fox = you.monster("Cinder Fox")
          local once = give(fox, {type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE, count_limit=1})

          >>> once:UseCountLimit(1)
          >>> once:CheckCountLimit(0), once:CheckCountLimit(1)
          false, false

  - name: Effect.GetFieldID
    summary: Gets the timestamp that an effect received when it was registered.
    description: |
      Each registration takes a new, higher number, so scripts use it as a stamp that tells one use of an effect from
      another. It is 0 before registration; a clone starts with the number of its original. The effect gets a fresh
      number at times, as when its card arrives in its range, when the condition of a passive effect turns true, or when
      it is offered in a phase. So store the number if you need it later.
    params:
      - use: self_effect
    returns:
      - {name: id, type: integer, description: "The timestamp. Only comparisons mean anything."}
    related: [Card.GetFieldID, Card.RegisterEffect, Effect.SetLabel]
    examples:
      - title: A later effect has a higher number.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> Effect.CreateEffect(fox):GetFieldID()
          0
          >>> local older = give(fox, {code=EFFECT_UPDATE_ATTACK, value=100})
          >>> local newer = give(fox, {code=EFFECT_UPDATE_ATTACK, value=200})
          >>> newer:GetFieldID() > older:GetFieldID()
          true
