format: 1
family: effect-types
constants:
  - name: EFFECT_TYPE_SINGLE
    value: 0x1
    summary: The effect concerns only the card that it is registered to.
    needs: [code]
    description: >-
      Alone, it changes that card, as its effect code says. With a trigger type or `EFFECT_TYPE_CONTINUOUS`, it hears
      only events that happen to that card, wherever the card is, and needs no range. A trigger cannot be activated
      while its card is face-down on the field, banished face-down or attached as material. In the Deck or face-down
      Extra Deck, only one for `EVENT_TO_DECK` can.
    mistake: Using `eg` in a single trigger. It is nil for nearly every event; use `e:GetHandler()`.
    related: [EFFECT_FLAG_SINGLE_RANGE]

  - name: EFFECT_TYPE_FIELD
    value: 0x2
    summary: The effect concerns other cards or the players.
    needs: [code, range, target_range]
    description: >-
      Alone, it changes the cards or players in its target range. With a trigger type or
      `EFFECT_TYPE_CONTINUOUS`, it hears the event whichever card it happens to. It has nothing to do with
      Field Spells.
    mistake: >-
      Leaving out `Effect.SetRange`. A field effect registered to a card works only while the card is in that
      range, so it silently never works.
    related: [Effect.SetTargetRange, Duel.RegisterEffect]

  - name: EFFECT_TYPE_EQUIP
    value: 0x4
    summary: Registered to an Equip Card, the effect changes the equipped monster. It needs no range.
    needs: [code]
    related: [EFFECT_EQUIP_LIMIT]

  - name: EFFECT_TYPE_ACTIVATE
    value: 0x10
    summary: The activation of a Spell or Trap Card itself.
    needs: [code]
    waives: [scope, range, target_range]
    description: >-
      The core sets the range to the hand and the Spell & Trap Zones, and takes the Spell Speed from the
      card's type. Every Spell and Trap needs one, even a Continuous card that does nothing on activation. Any
      other type added to it is dropped.
    mistake: Leaving out the code. Use `EVENT_FREE_CHAIN` when the card does not respond to anything.

  - name: EFFECT_TYPE_IGNITION
    value: 0x40
    summary: >-
      An Ignition Effect: Spell Speed 1, used in its controller's Main Phase while nothing else is going on.
    needs: [range, operation]
    waives: [code, target_range]
    description: It needs a range and no code.

  - name: EFFECT_TYPE_TRIGGER_O
    value: 0x80
    summary: An optional Trigger Effect ("you can"). Add `EFFECT_TYPE_SINGLE` or `EFFECT_TYPE_FIELD`.
    needs: [scope, code, operation]
    waives: [target_range]
    mistake: >-
      Leaving out `EFFECT_FLAG_DELAY` on an "If ...: You can" effect. Without it the effect is a "When" effect
      and can miss the timing.

  - name: EFFECT_TYPE_TRIGGER_F
    value: 0x200
    summary: A mandatory Trigger Effect. Add `EFFECT_TYPE_SINGLE` or `EFFECT_TYPE_FIELD`.
    needs: [scope, code, operation]
    waives: [target_range]
    description: It never misses the timing, and it works in the Damage Step without a flag.
    mistake: >-
      Returning false from the target when there is nothing to do. The core then skips the effect, but by the
      rules it must activate all the same, so its `chk==0` branch should return true.

  - name: EFFECT_TYPE_QUICK_O
    value: 0x100
    summary: "A Quick Effect: Spell Speed 2, optional."
    needs: [range, code, operation]
    waives: [target_range]
    description: >-
      It needs a range and a code: `EVENT_FREE_CHAIN` for any time, or an event such as `EVENT_CHAINING` to
      respond to.
    related: [Effect.SetHintTiming]

  - name: EFFECT_TYPE_QUICK_F
    value: 0x400
    summary: A mandatory Quick Effect, which chains to its event by itself.
    needs: [range, code, operation]
    waives: [target_range]

  - name: EFFECT_TYPE_FLIP
    value: 0x20
    summary: A FLIP effect. Setting this type also sets the code to `EVENT_FLIP`.
    needs: [operation]
    waives: [scope, code]
    description: It is mandatory unless `EFFECT_TYPE_TRIGGER_O` is added.

  - name: EFFECT_TYPE_CONTINUOUS
    value: 0x800
    summary: >-
      The operation runs the moment its event happens, without a chain. Add `EFFECT_TYPE_SINGLE` or
      `EFFECT_TYPE_FIELD`.
    needs: [scope, code, operation]
    waives: [target_range]
    description: >-
      Use it for bookkeeping, for delayed actions such as "destroy it during the End Phase", and for
      replacement effects. Its cost is never called.
    mistake: >-
      Adding it to what the rulebook calls a Continuous Effect, such as an ATK bonus. That effect then never
      applies: it needs plain `EFFECT_TYPE_SINGLE` or `EFFECT_TYPE_FIELD`.

  - name: EFFECT_TYPE_XMATERIAL
    value: 0x1000
    summary: While this card is Xyz Material, the monster that holds it has the effect.
    waives: [scope, range]
    description: >-
      `Effect.GetHandler` gives the Xyz Monster. Add a type such as `EFFECT_TYPE_IGNITION` for an activated
      effect.

  - name: EFFECT_TYPE_GRANT
    value: 0x2000
    summary: Gives a copy of another effect to each card in the target range.
    needs: [range, target_range, label_object]
    waives: [code]
    description: >-
      Add `EFFECT_TYPE_FIELD`, and pass the effect to give, unregistered, to `Effect.SetLabelObject`.
      `LOCATION_FZONE` and `LOCATION_PZONE` find nothing in its target range: give `LOCATION_SZONE` and a target
      function.

  - name: EFFECT_TYPE_TARGET
    value: 0x4000
    summary: >-
      The effect changes the cards that this card keeps targeting through `Card.SetCardTarget`, or is equipped to. It
      needs a range.
    needs: [range, code]
    old_names:
      - name: aux.ctg
        note: "Use it in place of the field effect and its target function."

  - name: EFFECT_TYPE_ACTIONS
    value: 0x8
    summary: Marks an effect that runs an operation, as opposed to one that only applies.
    description: >-
      `Effect.SetType` adds it to every activated type and to `EFFECT_TYPE_CONTINUOUS`, and removes it
      otherwise.
    mistake: >-
      Comparing `Effect.GetType` with the value that was set. This flag has been added, so use
      `Effect.IsHasType`.
