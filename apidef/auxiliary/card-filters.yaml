format: 1
topic: Ready-made filters
summary: Questions about one card that many effects ask, from "can it be negated" to "can it leave the GY".
shared:
  helper_tested_card:
    - {name: c, type: Card, description: "The card to test."}
functions:
  - name: aux.NecroValleyFilter
    source: utility
    summary: Wraps a filter so that it also refuses cards that are sealed in the GY.
    old_names:
      - name: aux.nvfilter
        note: "It takes a filter and gives one back."
    description: |
      Some cards, "Necrovalley" above all, negate any effect that would move a card out of the GY. They mark those
      cards with `EFFECT_NECRO_VALLEY`, which the core does not read. "Necrovalley" itself negates an effect that announces
      such a move with `Duel.SetOperationInfo`. Otherwise your script has to leave the marked cards alone.

      Wrap the filter when you choose from the GY while the effect resolves. Use the plain filter for the check at
      activation, since the effect can still be activated. Cards in other places are unaffected, so it is safe for "from
      your Deck or GY".
    mistake: Calling it with the card, as in `aux.NecroValleyFilter(c)`. That returns a function, which always counts as true. Write `aux.NecroValleyFilter()(c)`.
    params:
      - {name: f, type: filter, optional: true, nullable: true, description: "Your own filter. Without one, only the seal is tested."}
    returns:
      - {name: filter, type: filter, description: "Passes its extra arguments on to `f`."}
    related: [aux.NecroValleyNegateCheck, EFFECT_NECRO_VALLEY, Duel.SelectMatchingCard]
    examples:
      - title: With the GY sealed, only the Warrior in the Deck is left to choose.
        duel: |
          you.deck("Gate Sentry")
          local knight = you.grave("Lantern Knight")
          give(opp, {code=EFFECT_NECRO_VALLEY, target_range={LOCATION_GRAVE, LOCATION_GRAVE}})
          local places = LOCATION_DECK + LOCATION_GRAVE

          >>> Duel.GetMatchingGroup(Card.IsRace, tp, places, 0, nil, RACE_WARRIOR)
          {Gate Sentry, Lantern Knight}
          >>> Duel.GetMatchingGroup(aux.NecroValleyFilter(Card.IsRace), tp, places, 0, nil, RACE_WARRIOR)
          {Gate Sentry}
          >>> aux.NecroValleyFilter()(knight)
          false

  - name: aux.NecroValleyNegateCheck
    source: utility
    summary: Negates the resolving effect if it is about to move a card that is sealed in the GY.
    description: |
      Write `if aux.NecroValleyNegateCheck(g) then return end` in an operation that moves cards without a choice, such as
      "banish all cards in the GY". Where the player chooses, use `aux.NecroValleyFilter`.

      If the effect cannot be negated, the result is false and the effect goes ahead.
    mistake: Ignoring the result. Negating an effect does not stop the Lua function that is already running.
    params:
      - {name: v, type: Card|Group, description: "The cards that the effect would move. One sealed card is enough."}
    returns:
      - {name: negated, type: boolean, description: "True if the operation must stop."}
    related: [aux.NecroValleyFilter, EFFECT_NECRO_VALLEY, Duel.NegateEffect]
    examples:
      - title: One sealed card stops the whole effect.
        duel: |
          local fox = opp.grave("Cinder Fox")
          local imp = opp.grave("Pebble Imp")
          give(imp, {code=EFFECT_NECRO_VALLEY})
          local sweep = you.hand(define{name="Grave Sweep", type=TYPE_SPELL, effects={{operation=function(e, tp)
            local g = Duel.GetFieldGroup(tp, 0, LOCATION_GRAVE)
            if aux.NecroValleyNegateCheck(g) then return end
            Duel.Remove(g, POS_FACEUP, REASON_EFFECT)
          end}}})

          >>> you.activate(sweep)
          >>> resolve()
          >>> where(fox), where(imp)
          "opponent's GY", "opponent's GY"

  - name: aux.NegateMonsterFilter
    source: utility
    summary: The filter for "target 1 face-up monster; negate its effects".
    description: |
      The monster must be face-up, not negated already, and an Effect Monster either now or as printed. So a Gemini
      monster that is being treated as a Normal Monster passes, which `aux.NegateEffectMonsterFilter` refuses. It does
      not test immunity.
    params:
      - use: helper_tested_card
    returns:
      - {name: negatable, type: boolean, description: "Whether it has effects left to negate."}
    related: [aux.NegateEffectMonsterFilter, aux.NegateAnyFilter, Card.IsDisabled, EFFECT_DISABLE]
    examples:
      - title: A Normal Monster has nothing to negate, and neither has a negated one.
        duel: |
          local adept = opp.monster("Ember Adept")
          local fox = opp.monster("Cinder Fox")

          >>> aux.NegateMonsterFilter(adept), aux.NegateMonsterFilter(fox)
          true, false
          >>> local negation = give(adept, {code=EFFECT_DISABLE})
          >>> aux.NegateMonsterFilter(adept)
          false

  - name: aux.NegateEffectMonsterFilter
    source: utility
    summary: The filter for "target 1 Effect Monster; negate its effects".
    description: The monster must be face-up, not negated already, and an Effect Monster right now. Its printed type does not help.
    params:
      - use: helper_tested_card
    returns:
      - {name: negatable, type: boolean, description: "Whether it is a working Effect Monster."}
    related: [aux.NegateMonsterFilter, aux.NegateAnyFilter]
    examples:
      - title: The two monster filters part ways over a monster that has stopped being an Effect Monster.
        duel: |
          local adept = opp.monster("Ember Adept")

          >>> aux.NegateEffectMonsterFilter(adept)
          true
          >>> local plain = give(adept, {code=EFFECT_REMOVE_TYPE, value=TYPE_EFFECT})
          >>> aux.NegateEffectMonsterFilter(adept), aux.NegateMonsterFilter(adept)
          false, true

  - name: aux.NegateAnyFilter
    source: utility
    summary: The filter for "target 1 face-up card; negate its effects".
    description: |
      A Spell or Trap passes if it is face-up and not negated, and a monster if it passes `aux.NegateMonsterFilter`. A
      face-up Trap Monster that is also still a Trap always passes, because `EFFECT_DISABLE_TRAPMONSTER` can negate it.
    params:
      - use: helper_tested_card
    returns:
      - {name: negatable, type: boolean, description: "Whether it has effects left to negate."}
    related: [aux.NegateMonsterFilter, aux.disfilter1, EFFECT_DISABLE_TRAPMONSTER]
    examples:
      - title: The Set card and the Normal Monster are left out.
        duel: |
          opp.faceup("Rally Banner")
          opp.facedown("Homeward Gust")
          opp.monster("Ember Adept")
          opp.monster("Cinder Fox")

          >>> Duel.GetMatchingGroup(aux.NegateAnyFilter, tp, 0, LOCATION_ONFIELD, nil)
          {Rally Banner, Ember Adept}

  - name: aux.disfilter1
    source: utility
    summary: The old name of `aux.NegateAnyFilter`.
    description: You will meet it in older custom scripts and tutorials. It accepts Spells and Traps, so do not use it where the text says "monster" and the search covers the whole field.
    params:
      - use: helper_tested_card
    returns:
      - {name: negatable, type: boolean, description: "As for `aux.NegateAnyFilter`."}
    related: [aux.NegateAnyFilter]
    examples:
      - title: It accepts a face-up Spell, but not a Set one.
        duel: |
          local faceup = opp.faceup("Rally Banner")
          local set = opp.facedown("Rally Banner")

          >>> aux.disfilter1(faceup), aux.disfilter1(set)
          true, false

  - name: aux.nzatk
    source: utility
    summary: Says whether a monster is face-up with more than 0 ATK.
    description: It is the filter for "change its ATK to 0" and "halve its ATK", which cannot be used on a monster that has none.
    params:
      - use: helper_tested_card
    returns:
      - {name: nonzero, type: boolean, description: "False for any face-down card."}
    related: [aux.nzdef, Card.GetAttack]
    examples:
      - title: Neither a 0 ATK Token nor a Set monster qualifies.
        duel: |
          opp.monster("Cinder Fox")
          opp.monster("Wisp Token")
          opp.monster("Gale Drake", {pos=POS_FACEDOWN_DEFENSE})

          >>> Duel.GetMatchingGroup(aux.nzatk, tp, 0, LOCATION_MZONE, nil)
          {Cinder Fox}

  - name: aux.nzdef
    source: utility
    summary: Says whether a monster is face-up with more than 0 DEF.
    description: A Link Monster has no DEF, so it never passes.
    params:
      - use: helper_tested_card
    returns:
      - {name: nonzero, type: boolean, description: "False for any face-down card."}
    related: [aux.nzatk, Card.GetDefense]
    examples:
      - title: Battle position does not matter, but having DEF does.
        duel: |
          local fox = opp.monster("Cinder Fox")
          local kite = opp.monster("Relay Kite")

          >>> aux.nzdef(fox), aux.nzdef(kite)
          true, false

  - name: aux.AtkEqualsDef
    source: utility
    summary: Says whether a monster's ATK equals its own DEF.
    description: |
      It avoids the false matches of comparing the two yourself: Spells, Traps and 0 ATK Link Monsters fail. So does a
      monster with "?" ATK or DEF, except in a Monster Zone, where it has real values. It does not test for face-up.
    params:
      - use: helper_tested_card
    returns:
      - {name: equal, type: boolean, description: "Whether both values exist and are the same."}
    related: [Card.GetTextAttack, Card.GetAttack, Card.GetDefense]
    examples:
      - title: All three cards in the Deck report equal numbers, but only one really has them.
        duel: |
          you.deck("Tuning Cricket")
          you.deck("Quiet Study")
          you.deck(define{name="Riddle", attack=-2, defense=-2})  -- the database writes "?" as -2

          >>> Duel.GetMatchingGroupCount(function(c) return c:GetAttack() == c:GetDefense() end, tp, LOCATION_DECK, 0, nil)
          3
          >>> Duel.GetMatchingGroup(aux.AtkEqualsDef, tp, LOCATION_DECK, 0, nil)
          {Tuning Cricket}

  - name: aux.IsInGroup
    source: utility
    summary: Says whether a card is in a group; `Group.IsContains` with the card first.
    description: That order makes it a filter. Pass the group as the extra argument, to limit a search or a Tribute to cards that you already have.
    params:
      - use: helper_tested_card
      - {name: g, type: Group, description: "The group to look in."}
    returns:
      - {name: contained, type: boolean, description: "True only for that very card, not for another copy."}
    related: [Group.IsContains, Duel.CheckReleaseGroup]
    examples:
      - title: Of two remembered cards, one is still on the field.
        duel: |
          local fox = you.monster("Cinder Fox")
          local imp = you.grave("Pebble Imp")
          you.monster("Pebble Imp")

          >>> Duel.GetMatchingGroup(aux.IsInGroup, tp, LOCATION_MZONE, 0, nil, Group.FromCards(fox, imp))
          {Cinder Fox}

  - name: aux.covcheck
    source: utility
    summary: Says whether a monster on the field has original values to use once it has left.
    description: |
      Use it for a monster that you Tribute or use as material before reading its original ATK or Level. Real monsters
      pass, and so does a Trap Monster that Summoned itself. A Spell or Trap that another card turned into a monster does
      not, because it has no such values of its own. Ask while the card is still on the field.
    params:
      - use: helper_tested_card
    returns:
      - {name: usable, type: boolean, nullable: true, description: "Nil for a Spell or Trap that no effect Special Summoned."}
    related: [Card.GetOriginalType, Card.GetSpecialSummonInfo, Card.AddMonsterAttribute]
    examples:
      - title: A Trap that something else brought to life fails.
        duel: |
          local fox = you.monster("Cinder Fox")
          local trap = you.grave("Homeward Gust")

          >>> trap:AddMonsterAttribute(TYPE_NORMAL, ATTRIBUTE_EARTH, RACE_ROCK, 4, 1000, 1000)
          ... print(Duel.SpecialSummon(trap, 0, tp, tp, true, false, POS_FACEUP_ATTACK))
          1
          >>> aux.covcheck(fox), aux.covcheck(trap)
          true, false

  - name: aux.GetCappedLevel
    source: utility
    summary: Gives a monster's Level, but no more than `MAX_PARAMETER`.
    old_names:
      - name: aux.GetCappedValue
    description: |
      The value of `EFFECT_RITUAL_LEVEL` or `EFFECT_SYNCHRO_LEVEL` can hold two Levels in one number, 16 bits each. Use
      this for the monster's own Level there, so that an absurd Level cannot spill into the other half.
    params:
      - {name: c, type: Card, description: "The monster."}
    returns:
      - {name: level, type: integer, description: "0 to 65535."}
    related: [aux.GetCappedXyzLevel, aux.GetCappedAttack, EFFECT_SYNCHRO_LEVEL]
    examples:
      - title: Only a runaway Level is changed.
        duel: |
          local fox = you.monster("Cinder Fox")
          local imp = you.monster("Pebble Imp")
          give(imp, {code=EFFECT_UPDATE_LEVEL, value=70000})

          >>> aux.GetCappedLevel(fox), aux.GetCappedLevel(imp)
          3, 65535

  - name: aux.GetCappedXyzLevel
    source: utility
    summary: Gives a monster's Level, but no more than `MAX_XYZ_LEVEL`.
    description: In the value of `EFFECT_XYZ_LEVEL` a Level has only 12 bits, so the cap is lower than that of `aux.GetCappedLevel`. It reads the ordinary Level, not the Rank.
    params:
      - {name: c, type: Card, description: "The monster."}
    returns:
      - {name: level, type: integer, description: "0 to 4095."}
    related: [aux.GetCappedLevel, EFFECT_XYZ_LEVEL]
    examples:
      - title: A Level that fits in 16 bits can still be too high for an Xyz Level.
        duel: |
          local imp = you.monster("Pebble Imp")
          give(imp, {code=EFFECT_CHANGE_LEVEL, value=5000})

          >>> aux.GetCappedLevel(imp), aux.GetCappedXyzLevel(imp)
          5000, 4095

  - name: aux.GetCappedAttack
    source: utility
    summary: Gives a monster's ATK, but no more than `MAX_PARAMETER`.
    description: |
      `Group.CheckWithSumGreater` and its relatives read a value above 65535 as two values packed together. Give them this
      in place of `Card.GetAttack`.
    params:
      - {name: c, type: Card, description: "The monster."}
    returns:
      - {name: attack, type: integer, description: "0 to 65535."}
    related: [Group.CheckWithSumGreater, aux.GetCappedLevel]
    examples:
      - title: A huge ATK is held at the limit.
        duel: |
          local titan = you.monster("Basalt Titan")
          give(titan, {code=EFFECT_UPDATE_ATTACK, value=100000})

          >>> titan:GetAttack(), aux.GetCappedAttack(titan)
          102900, 65535
