format: 1
topic: Labels
summary: Keep numbers or an object on an effect, to pass them from one callback to another.
functions:
  - name: Effect.SetLabel
    summary: Stores one or more integers on an effect.
    description: |
      Local variables do not survive from one callback to the next, so this is how a cost or target tells
      the operation what was paid or chosen. Each call replaces all the earlier numbers. They stay until
      then, through later activations and turns.

      The label belongs to the effect and not to the Chain Link. If the same effect can be activated
      twice in one Chain, the second activation overwrites the first one's label; use
      `Duel.SetTargetParam` there.
    mistake: >-
      Storing something that is not a whole number. True, a Card and 312.5 all become 0 without an
      error. Objects go in `Effect.SetLabelObject`.
    params:
      - use: self_effect
      - {name: label, type: integer, description: "The first number."}
      - {name: "...", type: integer, description: "More numbers."}
    related: [Effect.GetLabel, Effect.SetLabelObject, Duel.SetTargetParam]
    examples:
      - title: The cost notes the Tributed monster's ATK for the operation.
        duel: |
          local spell = you.hand(define{name="Parting Shot", type=TYPE_SPELL, effects={{
            cost=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk == 0 then return Duel.CheckReleaseGroup(tp, nil, 1, nil) end
              local tc = Duel.SelectReleaseGroup(tp, nil, 1, 1, nil):GetFirst()
              e:SetLabel(tc:GetAttack())
              Duel.Release(tc, REASON_COST)
            end,
            operation=function(e, tp) Duel.Damage(1-tp, e:GetLabel(), REASON_EFFECT) end,
          }}})
          local fox = you.monster("Cinder Fox")

          >>> you.activate(spell, fox)
          >>> resolve()
          >>> Duel.GetLP(1)
          6800

  - name: Effect.GetLabel
    summary: Gets the integers stored on an effect.
    description: |
      It returns every number from the last `Effect.SetLabel`, in order. An effect that was never
      labelled gives a single 0, not nil.

      Reading back more than about 60 labels can crash the core. Keep a long list in a Lua table.
    mistake: >-
      Passing it as the last argument of a call when several numbers are stored. They all become
      arguments. Put the call in parentheses to keep only the first.
    params:
      - use: self_effect
    returns:
      - {name: label, type: integer, description: "The first number, or 0."}
      - {name: "...", type: integer, description: "The other numbers, if any."}
    related: [Effect.SetLabel, Effect.GetLabelObject]
    examples:
      - title: No label, several labels, and only the first of them.
        duel: |
          local fox = you.monster("Cinder Fox")
          local e1 = Effect.CreateEffect(fox)

          >>> e1:GetLabel()
          0
          >>> e1:SetLabel(4, 1200)
          >>> e1:GetLabel()
          4, 1200
          >>> (e1:GetLabel())
          4

  - name: Effect.SetLabelObject
    summary: Stores a card, a group or another effect on an effect.
    description: |
      An effect holds one object, apart from its numeric labels. Use it to remember a card for a delayed
      effect, or to link two effects of one card so that one can read the other's label.

      Storing an object does not keep it alive. A Group needs `Group.KeepAlive` first. A stored card is
      still returned after it has moved, so mark it with `Card.RegisterFlagEffect` if you need to know
      that it stayed put.
    mistake: >-
      Storing a Group without `Group.KeepAlive`. It is thrown away when the callback ends, and reading it
      later gives nil or some other object.
    params:
      - use: self_effect
      - {name: object, type: Card|Effect|Group, nullable: true, error: 'Parameter 2 should be "Card" or "Effect" or "Group".', description: "What to store, or nil to clear it. A number or a table is an error."}
    related: [Effect.GetLabelObject, Effect.SetLabel, Group.KeepAlive]
    examples:
      - title: Remembering which monster to destroy in the End Phase.
        duel: |
          local fox = you.monster("Cinder Fox")
          local later = give(you, {
            type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_PHASE+PHASE_END, count_limit=1,
            operation=function(e) Duel.Destroy(e:GetLabelObject(), REASON_EFFECT) end,
          })

          >>> later:SetLabelObject({fox})
          error: Parameter 2 should be "Card" or "Effect" or "Group".
          >>> later:SetLabelObject(fox)
          >>> you.end_turn()
          >>> where(fox)
          "your GY"

  - name: Effect.GetLabelObject
    summary: Gets the card, group or effect stored on an effect.
    description: |
      It returns the object itself and not a copy, so changing a stored Group changes it for every effect
      that holds it. When two effects are linked, `e:GetLabelObject():GetLabel()` reads the other one's label.
    params:
      - use: self_effect
    returns:
      - {name: object, type: Card|Effect|Group, nullable: true, description: "The object, or nil if none is stored."}
    related: [Effect.SetLabelObject, Effect.GetLabel]
    examples:
      - title: One effect reads the label of another.
        duel: |
          local fox = you.monster("Cinder Fox")
          local e1, e2 = Effect.CreateEffect(fox), Effect.CreateEffect(fox)

          >>> e2:GetLabelObject()
          nil
          >>> e2:SetLabelObject(e1)
          >>> e1:SetLabel(3)
          >>> e2:GetLabelObject():GetLabel()
          3
