format: 1
topic: Whether a card can be a material
summary: The tests that Fusion, Synchro, Xyz, Link and Ritual Summons make of each material.
functions:
  - name: Card.CheckFusionMaterial
    summary: Whether this Fusion Monster's materials can be found in a group of cards.
    description: |
      Call it on the **Fusion Monster**. It runs the recipe that one of the Fusion procedure helpers registered, so
      substitutes and "cannot be used as Fusion Material" are allowed for. A monster with no recipe gives false.

      It does not ask whether the monster may be Summoned, so a Fusion Spell's filter also calls
      `Card.IsCanBeSpecialSummoned`. Afterwards `Duel.SelectFusionMaterial` lets the player choose.
    mistake: |
      Calling it with no group and expecting the hand and field to be searched. Pass `Duel.GetFusionMaterial(tp)`.
    params:
      - use: self_card
      - {name: materials, type: Group, nullable: true, optional: true, description: "The cards available. nil asks instead whether the monster may be Fusion Summoned with no materials at all."}
      - {name: required, type: Card, nullable: true, optional: true, description: "A card of the group that must be used."}
      - {name: zone_player, type: integer, default: PLAYER_NONE, description: "`tp` also tests for a zone once the materials have left, and `PLAYER_NONE` skips that test. The helpers count the zones of the monster's controller, whichever player you name. For a Summon that is not a Fusion Summon, add 0x200 to forbid substitutes, or 0x100 to allow them."}
      - {name: not_material, type: boolean, default: false, description: "True when the cards are only matched against the recipe and are not used as Fusion Material. `EFFECT_CANNOT_BE_FUSION_MATERIAL` and names or Attributes lent to materials are then ignored, but `EFFECT_MUST_BE_FMATERIAL` and `EFFECT_TUNE_MAGICIAN_F` are not."}
    returns:
      - {name: enough, type: boolean, description: "True if some of the cards satisfy the recipe."}
    related: [Duel.GetFusionMaterial, Duel.SelectFusionMaterial, Card.IsCanBeFusionMaterial, aux.AddFusionProcCode2]
    examples:
      - title: Cinder Drake needs Cinder Fox and Gale Drake.
        duel: |
          local fusion = you.extra("Cinder Drake")
          local fox, gale, imp = you.hand("Cinder Fox"), you.monster("Gale Drake"), you.hand("Pebble Imp")

          >>> local all = Duel.GetFusionMaterial(tp)
          >>> fusion:CheckFusionMaterial(all, nil, tp)
          true
          >>> fusion:CheckFusionMaterial(Group.FromCards(fox, imp), nil, tp)
          false
          -- Pebble Imp is in the group, but the recipe has no place for it.
          >>> fusion:CheckFusionMaterial(all, imp, tp)
          false

  - name: Card.IsCanBeFusionMaterial
    summary: Whether nothing forbids using the card as Fusion Material.
    description: |
      It is false for a forbidden card and when an `EFFECT_CANNOT_BE_FUSION_MATERIAL` objects. A card that has
      `EFFECT_EXTRA_FUSION_MATERIAL` passes only for the Fusion Monsters that this effect accepts. During a
      `not_material` check of `Card.CheckFusionMaterial`, only a forbidden card fails.
    mistake: |
      Using it alone to collect materials from the Deck or GY. It does not test that the card is a monster, so add
      `c:IsType(TYPE_MONSTER)`. Nor does it test the recipe; `Card.CheckFusionMaterial` does.
    params:
      - use: self_card
      - {name: fusion, type: Card, nullable: true, optional: true, description: "The monster to be Summoned, which is shown to those effects."}
      - {name: summon_type, type: summon_type, default: SUMMON_TYPE_FUSION, description: "Pass `SUMMON_TYPE_SPECIAL` for a Summon that uses materials but is not a Fusion Summon."}
    returns:
      - {name: allowed, type: boolean, description: "True if no effect objects."}
    related: [Card.CheckFusionMaterial, Duel.GetFusionMaterial, EFFECT_CANNOT_BE_FUSION_MATERIAL]
    examples:
      - title: A restricted monster fails, but a Spell passes.
        duel: |
          local fox, imp, study = you.deck("Cinder Fox"), you.deck("Pebble Imp"), you.deck("Quiet Study")
          give(imp, {code=EFFECT_CANNOT_BE_FUSION_MATERIAL, value=1})

          >>> fox:IsCanBeFusionMaterial(), imp:IsCanBeFusionMaterial(), study:IsCanBeFusionMaterial()
          true, false, true

  - name: Card.CheckFusionSubstitute
    summary: Whether the card can stand in for a named material of the given Fusion Monster.
    description: |
      True if the card has an `EFFECT_FUSION_SUBSTITUTE` that has no value, or whose value accepts that monster. The limit
      of one substitute per Summon, and "must be made with the above materials", are up to the recipe that calls this.
    params:
      - use: self_card
      - {name: fusion, type: Card, description: "The Fusion Monster to be Summoned."}
    returns:
      - {name: substitutes, type: boolean, description: "False for a card with no such effect."}
    related: [EFFECT_FUSION_SUBSTITUTE, Card.IsFusionCode, Card.CheckFusionMaterial]
    examples:
      - title: A substitute that works only for Dragons.
        duel: |
          local dragon = you.extra("Cinder Drake")
          local warrior = you.extra(define{name="Twin Sentry", type=TYPE_MONSTER+TYPE_FUSION})
          local sprite = you.hand("Reed Sprite")
          give(sprite, {code=EFFECT_FUSION_SUBSTITUTE, value=function(e, fusion) return fusion:IsRace(RACE_DRAGON) end})

          >>> sprite:CheckFusionSubstitute(dragon), sprite:CheckFusionSubstitute(warrior)
          true, false

  - name: Card.IsCanBeSynchroMaterial
    summary: Whether the card is a monster that may be used as Synchro Material.
    description: |
      Xyz and Link Monsters fail unless an effect gives them a Level for the Summon. So do forbidden cards, and cards
      whose `EFFECT_CANNOT_BE_SYNCHRO_MATERIAL` objects. It does not check that the card is face-up, that the Levels add
      up, or that the Synchro Monster's text accepts it. A Monster Card in the Spell & Trap Zone counts as a monster
      here.
    mistake: |
      Passing nil for the Synchro Monster, as the Xyz and Link forms allow. Here that is an error; leave the argument out.
    params:
      - use: self_card
      - {name: synchro, type: Card, optional: true, description: "The monster to be Summoned."}
      - {name: tuner, type: Card, optional: true, description: "The Tuner that it would be used with. Only `EFFECT_SCRAP_CHIMERA` looks at it."}
    returns:
      - {name: allowed, type: boolean, description: "True if no rule or effect objects."}
    related: [Card.IsSynchroSummonable, Card.GetSynchroLevel, EFFECT_CANNOT_BE_SYNCHRO_MATERIAL]
    examples:
      - title: A Token can be used; a monster with no Level cannot.
        duel: |
          local paladin = you.extra("Chime Paladin")
          local wisp, colossus = you.monster("Wisp Token"), you.monster("Rampart Colossus")

          >>> wisp:IsCanBeSynchroMaterial(paladin), colossus:IsCanBeSynchroMaterial(paladin)
          true, false
          >>> wisp:IsCanBeSynchroMaterial(nil)
          error: Parameter 2 should be "Card".

  - name: Card.IsTuner
    summary: Whether the monster can act as the Tuner for the given Synchro Monster.
    description: |
      True for a real Tuner, and for a monster whose `EFFECT_TUNER` lets it be treated as one for this Summon. It is meant
      for Synchro procedures; "1 Tuner" in ordinary card text is `c:IsType(TYPE_TUNER)`.
    params:
      - use: self_card
      - {name: synchro, type: Card, description: "The monster to be Summoned. It is required."}
    returns:
      - {name: tuner, type: boolean, description: "True if it may fill the Tuner's place."}
    related: [Card.IsNotTuner, Card.IsSynchroType, EFFECT_TUNER, aux.Tuner]
    examples:
      - title: A Tuner for the Summon only.
        duel: |
          local paladin = you.extra("Chime Paladin")
          local sprite = you.monster("Reed Sprite")

          >>> sprite:IsTuner(paladin)
          false
          >>> local tune = give(sprite, {code=EFFECT_TUNER})
          >>> sprite:IsTuner(paladin), sprite:IsType(TYPE_TUNER)
          true, false

  - name: Card.IsNotTuner
    summary: Whether the monster can act as a non-Tuner for the given Synchro Monster.
    description: |
      It is not the opposite of `Card.IsTuner`: a Tuner with `EFFECT_NONTUNER` can play either part, and passes both.
    params:
      - use: self_card
      - {name: synchro, type: Card, description: "The monster to be Summoned. It is required."}
    returns:
      - {name: non_tuner, type: boolean, description: "True if it may fill a non-Tuner's place."}
    related: [Card.IsTuner, EFFECT_NONTUNER, aux.NonTuner]
    examples:
      - title: A Tuner that can be treated as a non-Tuner is both.
        duel: |
          local paladin = you.extra("Chime Paladin")
          local cricket = you.monster("Tuning Cricket")

          >>> cricket:IsNotTuner(paladin)
          false
          >>> local hush = give(cricket, {code=EFFECT_NONTUNER})
          >>> cricket:IsNotTuner(paladin), cricket:IsTuner(paladin)
          true, true

  - name: Card.GetSynchroLevel
    summary: The Level or Levels that the monster counts as for the given Synchro Monster.
    description: |
      Normally its current Level. `EFFECT_SYNCHRO_LEVEL` replaces that unless it gives 0, and may offer a choice of two
      Levels packed into one number: one in the low 16 bits and one above them. `Group.CheckWithSumEqual` understands that
      form. An Xyz or Link Monster gives 0 unless it has `EFFECT_SYNCHRO_LEVEL_EX`.
    mistake: |
      Adding the results yourself. A packed pair is a number above 65535.
    params:
      - use: self_card
      - {name: synchro, type: Card, description: "The monster to be Summoned."}
    returns:
      - {name: level, type: integer, description: "A Level, or two packed together."}
    related: [Card.GetLevel, Card.GetRitualLevel, Group.CheckWithSumEqual, EFFECT_SYNCHRO_LEVEL]
    examples:
      - title: A Level 3 monster that can also count as Level 4.
        duel: |
          local paladin = you.extra("Chime Paladin")
          local fox = you.monster("Cinder Fox")

          >>> fox:GetSynchroLevel(paladin)
          3
          >>> local either = give(fox, {code=EFFECT_SYNCHRO_LEVEL, value=(4 << 16) + 3})
          >>> local packed = fox:GetSynchroLevel(paladin)
          >>> packed & 0xffff, packed >> 16
          3, 4

  - name: Card.GetTunerLimit
    summary: The restriction that a Tuner puts on the other Synchro Materials.
    description: |
      It unpacks the card's `EFFECT_TUNER_MATERIAL_LIMIT`, as in "the other materials must be in your hand", for a Synchro
      procedure written in Lua. If the card has no such effect it returns nothing at all.
    params: [{use: self_card}]
    returns:
      - {name: effect, type: Effect, optional: true, description: "The limiting effect."}
      - {name: filter, type: function, optional: true, nullable: true, description: "Its target function, which the other materials must pass; nil if it has none."}
      - {name: locations, type: location, optional: true, nullable: true, description: "Its value, which says where they must be; nil if it has none."}
      - {name: min, type: integer, optional: true, description: "The fewest other materials. It is 0 unless the effect has `EFFECT_FLAG_SPSUM_PARAM` and a target range."}
      - {name: max, type: integer, optional: true, description: "The most other materials, from the same target range; otherwise 99."}
    related: [Card.GetHandSynchro, EFFECT_TUNER_MATERIAL_LIMIT, Duel.CheckTunerMaterial]
    examples:
      - title: A Tuner that takes exactly one other material, from the hand.
        duel: |
          local cricket, fox = you.monster("Tuning Cricket"), you.monster("Cinder Fox")
          give(cricket, {code=EFFECT_TUNER_MATERIAL_LIMIT, property=EFFECT_FLAG_SPSUM_PARAM,
                         target_range={1, 1}, value=LOCATION_HAND})

          >>> local limit, filter, locations, min, max = cricket:GetTunerLimit()
          >>> filter, names("LOCATION", locations), min, max
          nil, "LOCATION_HAND", 1, 1
          >>> select("#", fox:GetTunerLimit())
          0

  - name: Card.GetHandSynchro
    summary: The effect that lets this monster be tuned with monsters in the hand.
    description: |
      It finds `EFFECT_HAND_SYNCHRO`, or failing that an `EFFECT_TUNER_MATERIAL_LIMIT` that includes the hand. It returns
      nothing if there is neither, or if the card is not in a Monster Zone. So it also works as a filter:
      `mg:IsExists(Card.GetHandSynchro,1,nil)` says whether to add the hand to the candidates.
    params: [{use: self_card}]
    returns:
      - {name: effect, type: Effect, optional: true, description: "The effect that allows it."}
      - {name: filter, type: function, optional: true, nullable: true, description: "Its target function, which the monsters in the hand must pass; nil if it has none."}
      - {name: min, type: integer, optional: true, description: "The fewest such monsters. It is 0 unless the effect has `EFFECT_FLAG_SPSUM_PARAM` and a target range."}
      - {name: max, type: integer, optional: true, description: "The most such monsters, from the same target range; otherwise 99."}
    related: [Card.GetTunerLimit, EFFECT_HAND_SYNCHRO, Duel.GetSynchroMaterial]
    examples:
      - title: The permission counts only on the field.
        duel: |
          local fielded, held = you.monster("Tuning Cricket"), you.hand("Tuning Cricket")
          give(fielded, {code=EFFECT_HAND_SYNCHRO, target=aux.TRUE})
          give(held, {code=EFFECT_HAND_SYNCHRO, target=aux.TRUE})

          >>> fielded:GetHandSynchro()
          <effect of Tuning Cricket>, <function>, 0, 99
          >>> select("#", held:GetHandSynchro())
          0

  - name: Card.IsCanBeXyzMaterial
    summary: Whether the card is a monster that may be used for an Xyz Summon.
    description: |
      Tokens and forbidden cards fail, and so does a card whose `EFFECT_CANNOT_BE_XYZ_MATERIAL` objects. Levels are not
      looked at, so an Xyz Monster passes, as a Rank-Up needs. To attach a card by an effect, without an Xyz Summon, ask
      `Card.IsCanOverlay` instead.
    params:
      - use: self_card
      - {name: xyz, type: Card, nullable: true, description: "The monster to be Summoned, or nil if it is not known yet. Write the nil."}
    returns:
      - {name: allowed, type: boolean, description: "False unless `Card.GetXyzType` calls it a monster, as it does a Monster Card in the Spell & Trap Zone."}
    related: [Card.IsXyzLevel, Card.IsCanOverlay, Card.IsXyzSummonable, EFFECT_CANNOT_BE_XYZ_MATERIAL]
    examples:
      - title: The wrong Level does not matter here, but being a Token does.
        duel: |
          local colossus = you.extra("Rampart Colossus")
          local imp, wisp = you.monster("Pebble Imp"), you.monster("Wisp Token")

          >>> imp:IsCanBeXyzMaterial(colossus), wisp:IsCanBeXyzMaterial(colossus)
          true, false

  - name: Card.IsXyzLevel
    summary: Whether the monster counts as the given Level for the Xyz Summon of the given monster.
    description: |
      Without `EFFECT_XYZ_LEVEL` it compares the current Level. With that effect, **only** the one or two Levels that
      the effect gives are accepted, so an effect that means "can also be treated as" has to include the real Level. A
      card marked with `STATUS_NO_LEVEL` fails either way.
    params:
      - use: self_card
      - {name: xyz, type: Card, description: "The monster to be Summoned."}
      - {name: level, type: integer, description: "The Level that its materials need."}
    returns:
      - {name: matches, type: boolean, description: "True if the monster can supply that Level."}
    related: [Card.IsLevel, Card.IsCanBeXyzMaterial, EFFECT_XYZ_LEVEL]
    examples:
      - title: A Level 3 monster that counts as Level 4 or 5, and so no longer as 3.
        duel: |
          local colossus = you.extra("Rampart Colossus")
          local fox = you.monster("Cinder Fox")

          >>> fox:IsXyzLevel(colossus, 3), fox:IsXyzLevel(colossus, 4)
          true, false
          >>> local either = give(fox, {code=EFFECT_XYZ_LEVEL, value=(5 << 16) + 4})
          >>> fox:IsXyzLevel(colossus, 3), fox:IsXyzLevel(colossus, 4), fox:IsXyzLevel(colossus, 5)
          false, true, true

  - name: Card.IsCanBeLinkMaterial
    summary: Whether the card is a monster that may be used as Link Material.
    description: |
      It is false for a forbidden card and when an `EFFECT_CANNOT_BE_LINK_MATERIAL` objects. Tokens pass. It does not check
      position, controller or the Link Monster's own requirements. Any card in the Spell & Trap Zone counts as a monster
      here, as in `Card.GetLinkType`.
    params:
      - use: self_card
      - {name: link, type: Card, nullable: true, description: "The monster to be Summoned, or nil if it is not known yet. Write the nil."}
    returns:
      - {name: allowed, type: boolean, description: "True if no effect objects."}
    related: [Card.IsLinkSummonable, EFFECT_CANNOT_BE_LINK_MATERIAL, aux.AddLinkProcedure]
    examples:
      - title: A monster that cannot be used for Link-3 or higher.
        duel: |
          local kite, tower = you.extra("Relay Kite"), you.extra("Relay Tower")
          local imp = you.monster("Pebble Imp")
          give(imp, {code=EFFECT_CANNOT_BE_LINK_MATERIAL, value=function(e, link) return link and link:IsLinkAbove(3) end})

          >>> imp:IsCanBeLinkMaterial(kite), imp:IsCanBeLinkMaterial(tower)
          true, false

  - name: Card.IsCanBeRitualMaterial
    summary: Whether the card is a monster that may be used for a Ritual Summon from where it is.
    description: |
      Outside the GY every monster passes. In the GY only one with an `EFFECT_EXTRA_RITUAL_MATERIAL` that accepts the
      Ritual Monster does. Whether it can be Tributed is not tested: start from `Duel.GetRitualMaterial`, then narrow the
      group down with this.
    params:
      - use: self_card
      - {name: ritual, type: Card, nullable: true, description: "The monster to be Summoned, or nil. Write the nil."}
    returns:
      - {name: allowed, type: boolean, description: "False for a card that is not a monster now, such as one in a Pendulum Zone."}
    related: [Duel.GetRitualMaterial, Card.GetRitualLevel, EFFECT_EXTRA_RITUAL_MATERIAL]
    examples:
      - title: A monster in the GY needs an effect that allows it.
        duel: |
          local oracle = you.hand("Tide Oracle")
          local held, dead = you.hand("Gale Drake"), you.grave("Gale Drake")

          >>> held:IsCanBeRitualMaterial(oracle), dead:IsCanBeRitualMaterial(oracle)
          true, false
          >>> local allow = give(dead, {code=EFFECT_EXTRA_RITUAL_MATERIAL, value=1})
          >>> dead:IsCanBeRitualMaterial(oracle)
          true

  - name: Card.GetRitualLevel
    summary: The Level or Levels that the monster counts as for the given Ritual Monster.
    description: |
      Normally its current Level. `EFFECT_RITUAL_LEVEL` replaces that, which is how "can be used as the entire Tribute" is
      written. Two Levels may be packed into one number, as in `Card.GetSynchroLevel`, so pass this function to
      `Group.CheckWithSumGreater` or `Group.CheckWithSumEqual` instead of adding. An Xyz or Link Monster gives 0 unless it
      has `EFFECT_RITUAL_LEVEL_EX`.
    params:
      - use: self_card
      - {name: ritual, type: Card, description: "The monster to be Summoned."}
    returns:
      - {name: level, type: integer, description: "A Level, or two packed together."}
    related: [Card.IsCanBeRitualMaterial, Card.GetSynchroLevel, EFFECT_RITUAL_LEVEL]
    examples:
      - title: A Level 2 monster that counts as the whole Tribute.
        duel: |
          local oracle, sprite = you.hand("Tide Oracle"), you.hand("Reed Sprite")

          >>> sprite:GetRitualLevel(oracle)
          2
          >>> local whole = give(sprite, {code=EFFECT_RITUAL_LEVEL, value=function(e, ritual) return ritual:GetLevel() end})
          >>> sprite:GetRitualLevel(oracle), sprite:GetLevel()
          6, 2
