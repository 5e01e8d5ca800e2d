format: 1
topic: Effects on a card
summary: Give a card effects, copy and remove them, and find out which ones apply to it.
functions:
  - name: Card.RegisterEffect
    summary: Puts an effect on a card.
    description: |
      This is the last step of building an effect, so make every setting first. The card becomes the effect's handler.
      Unless something removes it, the effect stays until its `Effect.SetReset` ends it, or for the whole duel. For an
      effect that must go on without any card, use `Duel.RegisterEffect`.

      A card that is unaffected by the effect now running refuses the new one, so an operation needs no
      `Card.IsImmuneToEffect` test just to change a monster's ATK. An effect with no usable type is dropped
      without a message. A trigger for the Draw, Standby or End Phase that has no count limit is made once
      per turn.
    mistake: >-
      Registering one effect to several cards in a loop. Only the first card gets it, so create or clone
      the effect inside the loop.
    params:
      - use: self_card
      - {name: e, type: Effect, description: "An effect that is not registered yet."}
      - {name: forced, type: boolean, default: false, description: "If true, register it even if the card is unaffected by the running effect."}
    returns:
      - {name: id, type: integer, optional: true, description: "The effect's `Effect.GetFieldID`; 0 if it was dropped; -1 if it was registered before. No value if the card is unaffected, or the effect came from `Effect.GlobalEffect`."}
    related: [Effect.CreateEffect, Duel.RegisterEffect, Effect.SetReset, Card.RegisterFlagEffect]
    examples:
      - title: One effect goes on one card.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")
          local e1 = Effect.CreateEffect(fox)
          e1:SetType(EFFECT_TYPE_SINGLE)
          e1:SetCode(EFFECT_UPDATE_ATTACK)
          e1:SetValue(500)

          >>> fox:RegisterEffect(e1) > 0
          true
          >>> sentry:RegisterEffect(e1)
          -1
          >>> fox:GetAttack(), sentry:GetAttack()
          1700, 1600
      - title: An unaffected monster refuses the effect unless it is forced.
        duel: |
          local fox = opp.monster("Cinder Fox")
          give(fox, {code=EFFECT_IMMUNE_EFFECT, value=function(e, te) return te:IsActiveType(TYPE_SPELL) end})
          local function weaken(source, amount, forced)
            local e1 = Effect.CreateEffect(source)
            e1:SetType(EFFECT_TYPE_SINGLE)
            e1:SetCode(EFFECT_UPDATE_ATTACK)
            e1:SetValue(-amount)
            e1:SetReset(RESET_EVENT+RESETS_STANDARD)
            fox:RegisterEffect(e1, forced)
          end
          local spell = you.hand(define{name="Wilt", type=TYPE_SPELL, effects={{operation=function(e)
            weaken(e:GetHandler(), 500, false)
            weaken(e:GetHandler(), 30, true)
          end}}})

          >>> you.activate(spell)
          >>> resolve()
          >>> fox:GetAttack()
          1170

  - name: Card.IsHasEffect
    summary: Gets the passive effects with a code that apply to a card now.
    description: |
      It finds effects from every source: single effects on the card, its equips' and materials' effects, and field
      effects that reach it. A field effect is not found just because this card holds it. Effects that are negated or
      whose condition fails are left out, and so are the card's own while it is Xyz material. It does not look at an
      effect's value, and does not find triggers or effects on players. For effects on players, see
      `Duel.IsPlayerAffectedByEffect`.
    mistake: Comparing the result with `true` or `false`. It is an Effect or nil, so use it directly in an `if`.
    params:
      - use: self_card
      - {name: code, type: effect_code, description: "An `EFFECT_*` code, or a passcode used as one."}
      - {name: player, type: player, default: PLAYER_NONE, description: "If 0 or 1, leave out effects whose count limit this player has used up."}
    returns:
      - {name: effect, type: Effect, nullable: true, description: "The first such effect, or nil."}
      - {name: "...", type: Effect, description: "The others, in the order in which they apply."}
    related: [Card.GetEffectCount, Duel.IsPlayerAffectedByEffect, Effect.UseCountLimit]
    examples:
      - title: Finding the cards behind a monster's ATK changes.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), opp.monster("Gate Sentry")
          you.faceup("Rally Banner")

          >>> fox:IsHasEffect(EFFECT_UPDATE_ATTACK)
          <effect of Rally Banner>
          >>> sentry:IsHasEffect(EFFECT_UPDATE_ATTACK)
          nil
      - title: With a player, a spent once-per-turn effect is not found.
        duel: |
          local fox = you.grave("Cinder Fox")
          local id = fox:GetCode()
          give(fox, {code=id, count_limit={1, id}})

          >>> fox:IsHasEffect(id, tp):UseCountLimit(tp)
          >>> fox:IsHasEffect(id, tp), fox:IsHasEffect(id)
          nil, <effect of Cinder Fox>

  - name: Card.GetEffectCount
    summary: Counts the passive effects with a code that apply to a card now.
    description: |
      It counts what `Card.IsHasEffect` would return, and so includes other cards' effects that reach this
      one. It has nothing to do with `Effect.SetCountLimit`.
    params:
      - use: self_card
      - {name: code, type: effect_code, description: "An `EFFECT_*` code, or a passcode used as one."}
    returns:
      - {name: count, type: integer, description: "How many apply, or 0."}
    related: [Card.IsHasEffect, Card.GetFlagEffect]
    examples:
      - title: One boost of its own and one from a Spell.
        duel: |
          local fox, banner = you.monster("Cinder Fox"), you.faceup("Rally Banner")
          give(fox, {code=EFFECT_UPDATE_ATTACK, value=100})

          >>> fox:GetEffectCount(EFFECT_UPDATE_ATTACK)
          2
          >>> Duel.Destroy(banner, REASON_EFFECT)
          1
          >>> fox:GetEffectCount(EFFECT_UPDATE_ATTACK)
          1

  - name: Card.IsImmuneToEffect
    summary: Tells whether a card is unaffected by an effect.
    description: |
      Actions such as `Duel.Destroy` already skip an unaffected card, if the reason is `REASON_EFFECT`. You need this
      where they do not, as when choosing Fusion Materials or attaching a card as material, or to skip the rest of an
      effect. An unaffected card can still be targeted, so do not use it in a targeting filter.

      It is false for an effect with `EFFECT_FLAG_IGNORE_IMMUNE`. But while a monster's Normal or Special Summon can
      still be negated, it counts as unaffected by almost everything, with that flag or without.
    params:
      - use: self_card
      - {name: e, type: Effect, description: "The effect that would affect the card."}
    returns:
      - {name: unaffected, type: boolean, description: "True if the card is unaffected by it."}
    related: [EFFECT_IMMUNE_EFFECT, Card.IsCanBeEffectTarget, Card.IsCanBeDisabledByEffect]
    examples:
      - title: Unaffected by Spells, but not by Traps.
        duel: |
          local fox = opp.monster("Cinder Fox")
          give(fox, {code=EFFECT_IMMUNE_EFFECT, value=function(e, te) return te:IsActiveType(TYPE_SPELL) end})
          local spell = you.hand("Stray Comet"):GetActivateEffect()
          local trap = you.hand("Homeward Gust"):GetActivateEffect()

          >>> fox:IsImmuneToEffect(spell), fox:IsImmuneToEffect(trap)
          true, false
          >>> fox:IsCanBeEffectTarget(spell)
          true

  - name: Card.IsDisabled
    summary: Tells whether a card's effects are negated.
    description: |
      It is true while `EFFECT_DISABLE` applies to the card and `EFFECT_CANNOT_DISABLE` does not. Negating a
      single activation with `Duel.NegateEffect` does not make it true.
    mistake: >-
      Testing it straight after registering `EFFECT_DISABLE` in the same operation. The game has not caught
      up yet; call `Duel.AdjustInstantly` first.
    params:
      - use: self_card
    returns:
      - {name: negated, type: boolean, description: "True if the card is negated."}
    related: [Card.IsCanBeDisabledByEffect, EFFECT_DISABLE, Duel.AdjustInstantly]
    examples:
      - title: Negation shows only once the game has caught up.
        duel: |
          local adept = opp.monster("Ember Adept")
          local spell = you.hand(define{name="Hush", type=TYPE_SPELL, effects={{operation=function(e)
            local e1 = Effect.CreateEffect(e:GetHandler())
            e1:SetType(EFFECT_TYPE_SINGLE)
            e1:SetCode(EFFECT_DISABLE)
            e1:SetReset(RESET_EVENT+RESETS_STANDARD)
            adept:RegisterEffect(e1)
            print(adept:IsDisabled())
            Duel.AdjustInstantly(adept)
            print(adept:IsDisabled())
          end}}})

          >>> you.activate(spell)
          >>> resolve()
          false
          true

  - name: Card.IsCanBeDisabledByEffect
    summary: Tells whether an effect would succeed in negating a card.
    description: |
      It is false if the card is already negated, cannot be negated, or is unaffected by the effect. Use it
      in the operation, before registering `EFFECT_DISABLE`. It does not check that the card is face-up or
      has any effect, so choose targets with `aux.NegateMonsterFilter` or `aux.NegateAnyFilter`.
    params:
      - use: self_card
      - {name: e, type: Effect, description: "The effect that would negate it."}
      - {name: monsters_only, type: boolean, default: true, description: "Pass false for an effect that can negate Traps too. A Trap Monster then passes even if it is already negated as a monster."}
    returns:
      - {name: can, type: boolean, description: "True if the negation would take hold."}
    related: [Card.IsDisabled, Card.IsImmuneToEffect, EFFECT_CANNOT_DISABLE]
    examples:
      - title: A protected monster fails, and a Normal Monster passes.
        duel: |
          local adept, warded = opp.monster("Ember Adept"), opp.monster("Ember Adept")
          local fox = opp.monster("Cinder Fox")
          give(warded, {code=EFFECT_CANNOT_DISABLE})

          >>> adept:IsCanBeDisabledByEffect(e), warded:IsCanBeDisabledByEffect(e)
          true, false
          >>> fox:IsCanBeDisabledByEffect(e)
          true

  - name: Card.GetActivateEffect
    summary: Gets the effects with which a Spell or Trap Card is activated.
    description: |
      It returns the card's `EFFECT_TYPE_ACTIVATE` effects wherever the card is, without checking that they could be
      used. A Pendulum Monster gets one from `aux.EnablePendulumAttribute` by default. Ignition, Trigger and Quick
      Effects are not of that type. Several come in the order of their event codes, lowest first, and only then in the
      order of registration.
    params:
      - use: self_card
    returns:
      - {name: effect, type: Effect, optional: true, description: "The one with the lowest event code, or no value if there is none."}
      - {name: "...", type: Effect, description: "The others, for a card with several ways of being activated."}
    related: [Card.CheckActivateEffect, Effect.IsActivatable, Effect.GetOperation]
    examples:
      - title: A Spell in the Deck has one, and an Effect Monster has none.
        duel: |
          local meadow, adept = you.deck("Open Meadow"), you.monster("Ember Adept")

          >>> meadow:GetActivateEffect()
          <effect of Open Meadow>
          >>> adept:GetActivateEffect() == nil
          true
      - title: The event code decides which comes first.
        duel: |
          local trap = you.deck(define{name="Two Ways", type=TYPE_TRAP, effects={
            {code=EVENT_ATTACK_ANNOUNCE},
            {code=EVENT_FREE_CHAIN},
          }})

          >>> local first, second = trap:GetActivateEffect()
          >>> names("EVENT", first:GetCode()), names("EVENT", second:GetCode())
          "EVENT_FREE_CHAIN", "EVENT_ATTACK_ANNOUNCE"

  - name: Card.CheckActivateEffect
    summary: Gets a Spell or Trap's activation effect, if the running effect could copy it now.
    description: |
      It calls the card's condition, cost and target checks, handing them the running effect as `e` and its
      player as `tp`. So "this card" in them means the copier. An effect that waits for an event passes only
      while that event is happening. Count limits, zones and Spell Speed are not checked; compare
      `Effect.IsActivatable`. Call it only from inside an effect.
    params:
      - use: self_card
      - {name: ignore_condition, type: boolean, description: "If true, skip the condition."}
      - {name: ignore_cost, type: boolean, description: "If true, skip the cost."}
      - {name: copy_event, type: boolean, description: "If true, also return the event that the effect answers. Outside a check, it becomes the event of the newest Chain Link as well."}
    returns:
      - {name: effect, type: Effect, optional: true, description: "The first effect that passes, in the order of `Card.GetActivateEffect`, or no value."}
      - {name: eg, type: Group, nullable: true, optional: true, description: "The event's cards. This and the rest come only with `copy_event`, and not for `EVENT_FREE_CHAIN`."}
      - {name: ep, type: player, optional: true, description: "The event's player."}
      - {name: ev, type: integer, optional: true, description: "The event's value."}
      - {name: re, type: Effect, nullable: true, optional: true, description: "The effect behind the event."}
      - {name: r, type: reason, optional: true, description: "The event's reason."}
      - {name: rp, type: player, optional: true, description: "The player behind the event."}
    related: [Card.GetActivateEffect, Effect.IsCostChecked, Effect.GetTarget, Effect.GetOperation]
    examples:
      - title: A card can be copied only when it has something to do and its moment has come.
        duel: |
          local comet, halt = you.grave("Stray Comet"), you.grave("Halt Order")
          local fox = opp.monster("Cinder Fox")

          >>> comet:CheckActivateEffect(false, true, false)
          <effect of Stray Comet>
          -- No attack is being declared, and ignoring the condition does not help.
          >>> halt:CheckActivateEffect(true, true, false) == nil
          true
          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> comet:CheckActivateEffect(false, true, false) == nil
          true

  - name: Card.CopyEffect
    summary: Gives a card the printed effects of another card, on top of its own.
    description: |
      It runs the other card's `initial_effect` on this card, and adds your reset to every effect that it registers to
      the card. Effects with `EFFECT_FLAG_UNCOPYABLE` are skipped. A monster without effects gains `TYPE_EFFECT` until
      `reset`, even if `Card.ResetEffect` ends the copy sooner. The name and the stats are not copied.
    mistake: >-
      Passing `tc:GetCode()`, which may be a name that the card is only treated as. Use
      `Card.GetOriginalCode`. Even `Card.GetOriginalCodeRule` picks the wrong script for a card that is
      "always treated as" another.
    params:
      - use: self_card
      - {name: code, type: passcode, description: "The card to copy. It need not be in the duel."}
      - {name: reset, type: reset, description: "When the copied effects end, as for `Effect.SetReset`."}
      - {name: count, type: integer, default: 1, description: "How many times the phase must end. 0 counts as 1."}
    returns:
      - {name: copy_id, type: integer, description: "A number for `Card.ResetEffect` with `RESET_COPY`, or -1 if `code` is a Normal Monster, even a Pendulum one."}
    related: [Card.ReplaceEffect, Card.ResetEffect, Duel.MajesticCopy, EFFECT_FLAG_UNCOPYABLE]
    examples:
      - title: A Normal Monster borrows an effect for the turn.
        duel: |
          local fox, adept = you.monster("Cinder Fox"), opp.grave("Ember Adept")

          >>> local copy_id = fox:CopyEffect(adept:GetOriginalCode(), RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END)
          >>> you.activate(fox)
          >>> resolve()
          >>> Duel.GetLP(1), fox:IsType(TYPE_EFFECT)
          7500, true
          >>> you.end_turn()
          >>> fox:IsType(TYPE_EFFECT)
          false

  - name: Card.ReplaceEffect
    summary: Swaps a card's printed effects for those of another card.
    description: |
      It is `Card.CopyEffect` after removing the card's own printed effects. Effects that it was given by
      other cards stay. When an event reset or `Card.ResetEffect` ends the replacement, the card gets its own effects
      back, provided that at least one effect was copied. Nothing happens if `code` is a Normal Monster.
    mistake: >-
      Letting `RESET_PHASE` end it, with or without event resets beside it. That removes the borrowed
      effects without bringing the card's own back, so call `Card.ResetEffect` with `RESET_COPY` from an
      End Phase effect instead.
    params:
      - use: self_card
      - {name: code, type: passcode, description: "The card whose effects it takes."}
      - {name: reset, type: reset, description: "When the replacement ends, as for `Effect.SetReset`."}
      - {name: count, type: integer, default: 1, description: "How many times the phase must end. 0 counts as 1."}
    returns:
      - {name: copy_id, type: integer, description: "A number for `Card.ResetEffect` with `RESET_COPY`, or -1 for a Normal Monster."}
    related: [Card.CopyEffect, Card.ResetEffect, STATUS_EFFECT_REPLACED]
    examples:
      - title: The monster loses its own ATK bonus while it has the other effect.
        duel: |
          local brute = you.monster(define{name="Pit Brute", attack=1000, effects={{code=EFFECT_UPDATE_ATTACK, value=800}}})
          local adept = opp.grave("Ember Adept")

          >>> local copy_id = brute:ReplaceEffect(adept:GetOriginalCode(), RESET_EVENT+RESETS_STANDARD)
          >>> brute:GetAttack(), you.can_activate(brute)
          1000, true
          >>> brute:ResetEffect(copy_id, RESET_COPY)
          >>> brute:GetAttack(), you.can_activate(brute)
          1800, false
      - title: A replacement that expires with the turn leaves the monster with no effects.
        duel: |
          local brute = you.monster(define{name="Pit Brute", attack=1000, effects={{code=EFFECT_UPDATE_ATTACK, value=800}}})
          local adept = opp.grave("Ember Adept")

          >>> local reset = RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END
          >>> local copy_id = brute:ReplaceEffect(adept:GetOriginalCode(), reset)
          >>> you.end_turn()
          >>> opp.end_turn()
          >>> brute:GetAttack(), you.can_activate(brute)
          1000, false

  - name: Card.ResetEffect
    summary: Removes a set of effects from a card.
    description: |
      It picks among the effects registered to this card, so another card's field effect goes on applying. `kind` says
      what `id` means:

      | `kind` | `id` | Removes |
      |---|---|---|
      | `RESET_CODE` | an effect code | every passive single effect with that code, printed ones too |
      | `RESET_COPY` | the result of `Card.CopyEffect` | the effects of that copy; also the card's continuous targets, and its `EFFECT_FLAG_OWNER_RELATE` effects on them |
      | `RESET_CARD` | a passcode | every effect whose owner has that printed passcode |
      | `RESET_EVENT` | flags such as `RESET_DISABLE` | the effects, counters and relations that the event would end |
      | `RESET_PHASE` | a phase | effects due to end in that phase, counting it as one passing |

      Any other `kind` does nothing. For `RESET_CARD` an alternative artwork has its own passcode, and not the one that
      `Card.GetOriginalCode` gives.
    mistake: Passing 0 as the id with `RESET_COPY`. Every effect that is not a copy has that id, so the card loses them all.
    params:
      - use: self_card
      - {name: id, type: integer, description: "Which effects, as in the table."}
      - {name: kind, type: reset, description: "Exactly one of the five constants."}
    related: [Effect.Reset, Card.CopyEffect, Card.ResetFlagEffect, Card.ResetNegateEffect]
    examples:
      - title: The monster's own boosts go, and the Spell's stays.
        duel: |
          local fox = you.monster("Cinder Fox")
          you.faceup("Rally Banner")
          give(fox, {code=EFFECT_UPDATE_ATTACK, value=1000})
          give(fox, {code=EFFECT_UPDATE_ATTACK, value=50})

          >>> fox:GetAttack()
          2550
          >>> fox:ResetEffect(EFFECT_UPDATE_ATTACK, RESET_CODE)
          >>> fox:GetAttack()
          1500

  - name: Card.ResetNegateEffect
    summary: Removes the effects that the named cards have registered to a card.
    description: |
      Despite its name it is not limited to negation. It is `Card.ResetEffect` with `RESET_CARD`, once for each
      passcode. With no passcode it does nothing, and with the card's own it strips the printed effects.
    params:
      - use: self_card
      - {name: "...", type: passcode, description: "The printed passcodes of the effects' owners."}
    related: [Card.ResetEffect, Effect.GetOwner, RESET_CARD]
    examples:
      - title: Lifting one card's curse, and keeping another effect.
        duel: |
          local fox, source = you.monster("Cinder Fox"), opp.grave("Dusk Prowler")
          give(fox, {code=EFFECT_UPDATE_ATTACK, value=50})
          local curse = Effect.CreateEffect(source)
          curse:SetType(EFFECT_TYPE_SINGLE)
          curse:SetCode(EFFECT_UPDATE_ATTACK)
          curse:SetValue(-1000)
          fox:RegisterEffect(curse)

          >>> fox:GetAttack()
          250
          >>> fox:ResetNegateEffect(source:GetOriginalCode())
          >>> fox:GetAttack()
          1250

  - name: Card.IsEffectProperty
    summary: Tells whether any of a card's printed or copied effects passes a test.
    description: |
      It is for text like "a card with an effect that tosses a coin". Effects from `Card.CopyEffect` count; ones that
      were simply registered to the card later do not. In the Monster Zone, effects whose range includes the Spell &
      Trap, Field or Pendulum Zone are skipped, and in the Spell & Trap Zone only effects whose range includes it count.
      Negation is ignored.
    params:
      - use: self_card
      - {name: f, type: function, description: "Receives an Effect and returns true for a match. No further arguments are passed."}
    returns:
      - {name: has, type: boolean, description: "True if at least one effect passes."}
    related: [Card.IsOriginalEffectProperty, Effect.IsHasProperty, Effect.IsHasCategory]
    examples:
      - title: A copied effect counts.
        duel: |
          local fox, adept = you.monster("Cinder Fox"), you.deck("Ember Adept")
          local function burns(te) return te:IsHasCategory(CATEGORY_DAMAGE) end

          >>> adept:IsEffectProperty(burns), fox:IsEffectProperty(burns)
          true, false
          >>> local copy_id = fox:CopyEffect(adept:GetOriginalCode(), RESET_EVENT+RESETS_STANDARD)
          >>> fox:IsEffectProperty(burns)
          true

  - name: Card.IsOriginalEffectProperty
    summary: Tells whether any of a card's printed effects passes a test.
    description: |
      Unlike `Card.IsEffectProperty`, it ignores where the card is and what it has copied. It sees everything that
      `initial_effect` registered to the card, Summon procedures included. After `Card.ReplaceEffect` it sees the
      replacement's effects.
    params:
      - use: self_card
      - {name: f, type: function, description: "Receives an Effect and returns true for a match."}
    returns:
      - {name: has, type: boolean, description: "True if at least one printed effect passes."}
    related: [Card.IsEffectProperty, Effect.IsHasRange]
    examples:
      - title: A Pendulum Effect is found even while the card is in the Monster Zone.
        duel: |
          local juggler = you.monster(define{name="Juggler", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_PENDULUM, scale=3,
            effects={{type=EFFECT_TYPE_IGNITION, range=LOCATION_PZONE, category=CATEGORY_DRAW}}})
          local function draws(te) return te:IsHasCategory(CATEGORY_DRAW) end

          >>> juggler:IsOriginalEffectProperty(draws), juggler:IsEffectProperty(draws)
          true, false
