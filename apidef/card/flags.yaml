format: 1
topic: Flags on a card
summary: Mark a card, so that a script can later tell that something happened to it.
functions:
  - name: Card.RegisterFlagEffect
    summary: Puts a mark on a card until a reset removes it.
    description: |
      A flag does nothing by itself; scripts read it with `Card.GetFlagEffect`. It records facts such as "this card was
      Summoned this turn", or "this is still the monster that I Summoned". Flags with the same code pile up, so they
      can also count. An unaffected card still receives a flag. Negation matters only if `reset` has `RESET_DISABLE`:
      then it removes the flag, and a card that is already negated does not receive it.

      The code is only a name, shared by all scripts. Use your card's passcode, so that it clashes with no
      other card's. Flags on cards and flags on players are separate.
    mistake: >-
      Putting the label in the place of `count`. The order is code, reset, property, count, label, and the
      first four are required.
    params:
      - use: self_card
      - {name: code, type: integer, description: "The flag's name, usually `id`."}
      - {name: reset, type: reset, description: "When it is removed, as for `Effect.SetReset`. 0 means never."}
      - {name: property, type: effect_flag, description: "Usually 0, or `EFFECT_FLAG_CLIENT_HINT` to show `description` on the card."}
      - {name: count, type: integer, description: "How many times the phase in `reset` must end, not how many flags to add. 0 counts as 1."}
      - {name: label, type: integer, default: 0, description: "A number to keep with the flag."}
      - {name: description, type: description, default: 0, description: "The text for `EFFECT_FLAG_CLIENT_HINT`."}
    returns:
      - {name: flag, type: Effect, description: "The flag itself. `Effect.Reset` on it removes just this one."}
    related: [Card.GetFlagEffect, Card.GetFlagEffectLabel, Card.ResetFlagEffect, Duel.RegisterFlagEffect]
    examples:
      - title: A mark that lasts for this turn.
        duel: |
          local fox = you.monster("Cinder Fox")
          local id = fox:GetCode()

          >>> local flag = fox:RegisterFlagEffect(id, RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END, 0, 1)
          >>> fox:GetFlagEffect(id)
          1
          >>> you.end_turn()
          >>> fox:GetFlagEffect(id)
          0
      - title: The mark shows that a monster has left the field, even once it is back.
        duel: |
          local fox = you.monster("Cinder Fox")
          local id = fox:GetCode()

          >>> local flag = fox:RegisterFlagEffect(id, RESET_EVENT+RESETS_STANDARD, 0, 1)
          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> Duel.SpecialSummon(fox, 0, tp, tp, false, false, POS_FACEUP)
          1
          >>> fox:GetFlagEffect(id)
          0

  - name: Card.GetFlagEffect
    summary: Counts the flags with a code on a card.
    description: |
      Despite its name it returns a number and not an Effect. Test `>0` for "it has happened" and `==0` for
      "not yet". It sees only this card's flags, not those of other copies or of its controller.
    mistake: Writing `if c:GetFlagEffect(id) then`. That is always true, because 0 is true in Lua.
    params:
      - use: self_card
      - {name: code, type: integer, description: "The name given to `Card.RegisterFlagEffect`."}
    returns:
      - {name: count, type: integer, description: "How many such flags the card has, or 0."}
    related: [Card.RegisterFlagEffect, Card.GetFlagEffectLabel, Duel.GetFlagEffect]
    examples:
      - title: Flags add up, on one card only.
        duel: |
          local fox, twin = you.monster("Cinder Fox"), you.monster("Cinder Fox")
          local id = fox:GetCode()

          >>> for i = 1, 2 do fox:RegisterFlagEffect(id, RESET_EVENT+RESETS_STANDARD, 0, 1) end
          >>> fox:GetFlagEffect(id), twin:GetFlagEffect(id)
          2, 0

  - name: Card.ResetFlagEffect
    summary: Removes every flag with a code from a card.
    description: |
      All of them go at once, whatever their resets, and flags with other codes stay. To remove just one,
      keep the result of `Card.RegisterFlagEffect` and call `Effect.Reset` on it.
    params:
      - use: self_card
      - {name: code, type: integer, description: "The flags' name. It is fine if the card has none."}
    related: [Card.RegisterFlagEffect, Duel.ResetFlagEffect]
    examples:
      - title: Both flags of one name go, and the other stays.
        duel: |
          local fox = you.monster("Cinder Fox")
          local id = fox:GetCode()
          fox:RegisterFlagEffect(id, 0, 0, 1)
          fox:RegisterFlagEffect(id, 0, 0, 1)
          fox:RegisterFlagEffect(id+1, 0, 0, 1)

          >>> fox:ResetFlagEffect(id)
          >>> fox:GetFlagEffect(id), fox:GetFlagEffect(id+1)
          0, 1

  - name: Card.GetFlagEffectLabel
    summary: Gets the numbers kept with a card's flags.
    description: |
      There is one result for each flag with that code, oldest first. A comparison uses only the first, so
      if a card can be marked more than once, collect them with `{c:GetFlagEffectLabel(id)}`.

      Reading the labels of a few dozen flags can crash the core. Count in one label instead of piling up flags.
    mistake: Doing arithmetic on the result when the card may have no flag. It is then nil, not 0.
    params:
      - use: self_card
      - {name: code, type: integer, description: "The flags' name."}
    returns:
      - {name: label, type: integer, nullable: true, description: "The first flag's label (0 if it was given none), or nil if there is no flag."}
      - {name: "...", type: integer, description: "The labels of the other flags."}
    related: [Card.SetFlagEffectLabel, Card.RegisterFlagEffect, Card.GetFlagEffect]
    examples:
      - title: No flag, then two.
        duel: |
          local fox = you.monster("Cinder Fox")
          local id = fox:GetCode()

          >>> fox:GetFlagEffectLabel(id)
          nil
          >>> for _, label in ipairs{7, 3} do fox:RegisterFlagEffect(id, 0, 0, 1, label) end
          >>> fox:GetFlagEffectLabel(id)
          7, 3

  - name: Card.SetFlagEffectLabel
    summary: Changes the number kept with a card's flag.
    description: |
      It keeps a running total on a card without piling up flags. Only the oldest flag with that code is
      changed, and its reset stays as it was. It never creates a flag.
    params:
      - use: self_card
      - {name: code, type: integer, description: "The flag's name."}
      - {name: label, type: integer, description: "The new number."}
    returns:
      - {name: changed, type: boolean, description: "False if the card has no such flag."}
    related: [Card.GetFlagEffectLabel, Card.RegisterFlagEffect]
    examples:
      - title: The flag has to exist first.
        duel: |
          local fox = you.monster("Cinder Fox")
          local id = fox:GetCode()

          >>> fox:SetFlagEffectLabel(id, 500)
          false
          >>> local flag = fox:RegisterFlagEffect(id, RESET_EVENT+RESETS_STANDARD, 0, 1, 200)
          >>> fox:SetFlagEffectLabel(id, fox:GetFlagEffectLabel(id) + 500)
          true
          >>> fox:GetFlagEffectLabel(id)
          700
