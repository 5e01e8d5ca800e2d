format: 1
family: effect-codes
topic: Tributes and materials
constants:
  - name: EFFECT_DOUBLE_TRIBUTE
    value: 150
    summary: The monster can count as two Tributes for a Tribute Summon.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the monster to be Summoned. Returns true to count as two."

  - name: EFFECT_TRIPLE_TRIBUTE
    value: 156
    summary: Obsolete. The core does not read it.
    effect:
      types: []

  - name: EFFECT_DECREASE_TRIBUTE
    value: 151
    summary: The monster needs fewer Tributes to be Normal Summoned.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      value: >-
        `(e,c)`. Returns how many fewer are needed, plus how many fewer are allowed shifted left by 16.
        Effects that return the same second result, a passcode, do not add up.

  - name: EFFECT_DECREASE_TRIBUTE_SET
    value: 152
    summary: The monster needs fewer Tributes to be Normal Set.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      value: "`(e,c)`, with the same results as for `EFFECT_DECREASE_TRIBUTE`."

  - name: EFFECT_TRIBUTE_LIMIT
    value: 154
    summary: Certain monsters cannot be Tributed to Summon this one. It goes on the monster to be Summoned.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      value: "`(e,c)`, where `c` is the would-be Tribute. Returns true to forbid it."

  - name: EFFECT_ADD_EXTRA_TRIBUTE
    value: 157
    summary: The monster can be Tribute Summoned with cards that are not normally Tributes, such as Spells.
    description: It goes on the monster to be Summoned, and its target range says where those cards may be.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      target: "`(e,c)`. Returns whether that card can be Tributed."
      value: >-
        `(e)`. Returns the `POS_*` flags that it allows: `POS_FACEUP_ATTACK` for a Summon,
        `POS_FACEDOWN_DEFENSE` for a Set.

  - name: EFFECT_EXTRA_RELEASE
    value: 153
    summary: >-
      The opponent of this monster's controller must use it when they Tribute, as if they controlled it.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]

  - name: EFFECT_EXTRA_RELEASE_SUM
    value: 155
    summary: The opponent of this monster's controller may use it for a Tribute Summon.
    description: Only one such monster can be used for a Summon, and that uses up the effect's count limit.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]

  - name: EFFECT_EXTRA_RELEASE_NONSUM
    value: 158
    summary: >-
      The opponent of this monster's controller may Tribute it other than for a Tribute Summon, as for a cost.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,re,r,rp)`: the effect that Tributes, the reason and the player. Returns true to allow it."

  - name: EFFECT_MATERIAL_CHECK
    value: 251
    summary: Runs a function when the monster's materials are recorded, while they are still where they were.
    description: Use it to note what the materials were, typically in a label that a later trigger reads.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      value: >-
        `(e,c)`, where `c` is the monster being Summoned and `c:GetMaterial()` has the materials. The result
        is ignored.
    related: [Card.SetMaterial]
    examples:
      - title: The check sees the Tribute's ATK on the field, bonus included.
        duel: |
          local fox, drake = you.monster("Cinder Fox"), you.hand("Gale Drake")
          you.faceup("Rally Banner")
          local check = give(drake, {code=EFFECT_MATERIAL_CHECK,
            value=function(e,c) e:SetLabel(c:GetMaterial():GetFirst():GetAttack()) end})

          >>> you.summon(drake, fox)
          >>> check:GetLabel(), fox:GetAttack()
          1500, 1200

  - name: EFFECT_MATERIAL_LIMIT
    value: 361
    summary: Limits which cards can be Fusion Material for this monster. It goes on the Fusion Monster.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      value: >-
        `(e,c,fc,sumtype)`: the would-be material, the Fusion Monster and the Summon type. Returns true to
        allow it.

  - name: EFFECT_FUSION_MATERIAL
    value: 230
    summary: A Fusion Monster's recipe. The `aux.AddFusionProcMix` family registers it.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      condition: >-
        `(e,g,gc,chkf)`: the cards on offer (or nil), a card that must be used (or nil), and the player who
        needs a free zone. Returns whether they are enough.
      operation: >-
        The usual eight parameters, with the cards on offer in `eg`, then `gc` and `chkf`. Selects, and calls
        `Duel.SetFusionMaterial`.

  - name: EFFECT_CHAIN_MATERIAL
    value: 231
    summary: >-
      The player can take Fusion Materials from other places. Fusion scripts fetch it with
      `Duel.GetChainMaterial` and call it themselves.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      target: "`(e,te,tp)`, where `te` is the Fusion effect. Returns the Group of usable materials."
      value: A function that receives a Fusion Monster, and returns whether it can be Summoned this way.
      operation: "`(e,te,tp,tc,mat,sumtype)`. Uses up the materials `mat` and Summons `tc`."

  - name: EFFECT_FUSION_SUBSTITUTE
    value: 234
    summary: The monster can stand in for one named Fusion Material.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: Optional. `(e,c)`, where `c` is the Fusion Monster. Returns true to allow it.
    related: [Card.CheckFusionSubstitute]

  - name: EFFECT_EXTRA_FUSION_MATERIAL
    value: 352
    summary: >-
      The card can be Fusion Material from the GY or a Spell & Trap Zone, which includes a Pendulum Zone.
      `Duel.GetFusionMaterial` includes it.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the Fusion Monster. Returns true to allow it."

  - name: EFFECT_CANNOT_BE_FUSION_MATERIAL
    value: 235
    summary: The card cannot be used as Fusion Material.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        `(e,c,sumtype)`: the Fusion Monster, which may be nil, and the Summon type. Returns true to forbid it.
    related: [Card.IsCanBeFusionMaterial]
    examples:
      - title: Only the affected copy is ruled out.
        duel: |
          local fox, other = you.hand("Cinder Fox"), you.hand("Cinder Fox")
          local drake = you.extra("Cinder Drake")
          give(fox, {code=EFFECT_CANNOT_BE_FUSION_MATERIAL, value=1})

          >>> fox:IsCanBeFusionMaterial(drake), other:IsCanBeFusionMaterial(drake)
          false, true

  - name: EFFECT_MUST_BE_FMATERIAL
    value: 316
    summary: >-
      The player's Fusion Summons must use the card that has this effect. The Fusion procedures read it; the
      core does not.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    related: [aux.MustMaterialCheck]

  - name: EFFECT_ADD_FUSION_CODE
    value: 340
    summary: As Fusion Material, the card also has another name.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected card. Returns the passcode."
    related: [Card.IsFusionCode]

  - name: EFFECT_ADD_FUSION_SETCODE
    value: 341
    summary: As Fusion Material, the card also belongs to an archetype.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected card. Returns the archetype code."
    related: [Card.IsFusionSetCard]

  - name: EFFECT_CHANGE_FUSION_ATTRIBUTE
    value: 351
    summary: As Fusion Material, the card has another Attribute.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c,tp)`: the affected card and the Summoning player. Returns the `ATTRIBUTE_*` flags."
    related: [Card.IsFusionAttribute]

  - name: EFFECT_ADD_FUSION_ATTRIBUTE
    value: 349
    summary: Reserved. The core does not read it; use `EFFECT_CHANGE_FUSION_ATTRIBUTE`.
    effect:
      types: []

  - name: EFFECT_REMOVE_FUSION_ATTRIBUTE
    value: 350
    summary: Reserved. The core does not read it.
    effect:
      types: []

  - name: EFFECT_TUNE_MAGICIAN_F
    value: 248
    summary: >-
      Limits the other materials of a Fusion Summon that uses this card. The Fusion procedures read it; the
      core does not.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      value: A function `(e,c)`, where `c` is another material. Returns true to forbid it.

  - name: EFFECT_CANNOT_BE_SYNCHRO_MATERIAL
    value: 236
    summary: The card cannot be used as Synchro Material.
    mistake: >-
      Calling a method on `c` without testing it. The value gets nil when a script asks about no monster in
      particular.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the Synchro Monster or nil. Returns true to forbid it."
    related: [Card.IsCanBeSynchroMaterial]
    examples:
      - title: '"Cannot be used as Synchro Material, except for a Dragon."'
        duel: |
          local cricket, sentry = you.monster("Tuning Cricket"), you.monster("Gate Sentry")
          local paladin = you.extra("Chime Paladin")

          >>> you.can_special_summon(paladin)
          true
          >>> local limit = give(cricket, {code=EFFECT_CANNOT_BE_SYNCHRO_MATERIAL,
          ...   value=function(e,c) return c~=nil and not c:IsRace(RACE_DRAGON) end})
          >>> you.can_special_summon(paladin)
          false

  - name: EFFECT_MUST_BE_SMATERIAL
    value: 312
    summary: The player's Synchro Summons must use the card that has this effect.
    description: >-
      It is registered to that card, as a player effect. An effect that Synchro Summons without materials must
      test for it with `aux.MustMaterialCheck`.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    examples:
      - title: The Level 1 monster must be used, and then the Levels cannot make 6.
        duel: |
          local cricket, sentry = you.monster("Tuning Cricket"), you.monster("Gate Sentry")
          local imp = you.monster("Pebble Imp")
          local paladin = you.extra("Chime Paladin")

          >>> you.can_special_summon(paladin)
          true
          >>> local must = give(imp, {type=EFFECT_TYPE_FIELD, code=EFFECT_MUST_BE_SMATERIAL,
          ...   property=EFFECT_FLAG_PLAYER_TARGET, range=LOCATION_MZONE, target_range={1,0}})
          >>> you.can_special_summon(paladin)
          false

  - name: EFFECT_SYNCHRO_LEVEL
    value: 240
    summary: The monster has another Level, or a choice of two, as Synchro Material.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        `(e,c)`, where `c` is the Synchro Monster. Returns the Level, plus a second choice shifted left by 16.
        0 leaves its own.
    related: [Card.GetSynchroLevel]

  - name: EFFECT_SYNCHRO_LEVEL_EX
    value: 373
    summary: A monster without a Level can be Synchro Material.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        `(e,c)`, where `c` is the Synchro Monster. Returns the Level to use, or 0 if it cannot be used.

  - name: EFFECT_TUNER
    value: 369
    summary: The monster can be treated as a Tuner for a Synchro Summon. It does not gain `TYPE_TUNER`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: Optional. `(e,c)`, where `c` is the Synchro Monster. Returns true to allow it.
    related: [Card.IsTuner]

  - name: EFFECT_NONTUNER
    value: 244
    summary: The Tuner can be treated as a non-Tuner for a Synchro Summon.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: Optional. `(e,c)`, where `c` is the Synchro Monster. Returns true to allow it.
    related: [Card.IsNotTuner]

  - name: EFFECT_EXTRA_SYNCHRO_MATERIAL
    value: 232
    summary: The monster can be Synchro Material from the hand, or for the opponent of its controller.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        `(e,c)`, where `c` is the Synchro Monster. Returns true to allow it. The core's own material checks
        ask only when the monster is the Tuner.
    related: [Duel.GetSynchroMaterial]

  - name: EFFECT_TUNER_MATERIAL_LIMIT
    value: 353
    summary: Limits the other materials when this Tuner is used.
    description: >-
      With `EFFECT_FLAG_SPSUM_PARAM`, the target range gives the fewest and the most other materials.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      target: Optional. `(e,c)`, where `c` is another material. Returns true to allow it.
      value: "Optional. A plain number: the locations that the other materials must come from."
    related: [Card.GetTunerLimit]

  - name: EFFECT_HAND_SYNCHRO
    value: 339
    summary: Tells the Synchro procedures that monsters in the hand can be used with this Tuner.
    description: >-
      `Card.GetHandSynchro` reads it. With `EFFECT_FLAG_SPSUM_PARAM`, the target range gives the fewest and
      the most from the hand.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      target: Optional. `(e,c)`, where `c` is a monster in the hand. Returns true to allow it.

  - name: EFFECT_SYNCHRO_MATERIAL_CUSTOM
    value: 237
    summary: When this Tuner is used, its own script checks and selects the other materials.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      target: >-
        `(e,syncard,f,min,max)`: the Synchro Monster, and the filter and number of its non-Tuners. Returns
        whether the Summon is possible.
      value: "`(e,c)`, where `c` is the Synchro Monster. Returns true to take over; usually 1."
      operation: >-
        The usual eight parameters, then `syncard`, `f`, `min` and `max`. Selects, and calls
        `Duel.SetSynchroMaterial`.

  - name: EFFECT_SYNCHRO_CHECK
    value: 310
    summary: >-
      While this Tuner is tried, a function runs on each material, so that it can call `Card.AssumeProperty`.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      value: "`(e,c)`, where `c` is a material. The result is ignored."

  - name: EFFECT_SCRAP_CHIMERA
    value: 246
    summary: Limits the other materials of a Synchro Summon that uses this non-Tuner.
    description: It needs `GLOBALFLAG_SCRAP_CHIMERA`.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      value: "`(e,c)`, where `c` is another material. Returns true to forbid it."

  - name: EFFECT_CANNOT_BE_XYZ_MATERIAL
    value: 238
    summary: The card cannot be used as material for an Xyz Summon. Effects can still attach it.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the Xyz Monster or nil. Returns true to forbid it."
    related: [Card.IsCanBeXyzMaterial, Card.IsCanOverlay]
    examples:
      - title: It cannot be used for the Summon, but could be attached.
        duel: |
          local sentry, moth = you.monster("Gate Sentry"), you.monster("Moth Scholar")
          local colossus = you.extra("Rampart Colossus")
          give(moth, {code=EFFECT_CANNOT_BE_XYZ_MATERIAL, value=1})

          >>> you.can_special_summon(colossus), moth:IsCanOverlay()
          false, true

  - name: EFFECT_MUST_BE_XMATERIAL
    value: 317
    summary: The player's Xyz Summons must use the card that has this effect.
    description: >-
      It is registered to that card, as a player effect. An effect that Xyz Summons on top of a monster must
      test for it with `aux.MustMaterialCheck`.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    examples:
      - title: A Level 3 monster that must be used blocks a Rank 4.
        duel: |
          local sentry, moth = you.monster("Gate Sentry"), you.monster("Moth Scholar")
          local fox = you.monster("Cinder Fox")
          local colossus = you.extra("Rampart Colossus")

          >>> you.can_special_summon(colossus)
          true
          >>> local must = give(fox, {type=EFFECT_TYPE_FIELD, code=EFFECT_MUST_BE_XMATERIAL,
          ...   property=EFFECT_FLAG_PLAYER_TARGET, range=LOCATION_MZONE, target_range={1,0}})
          >>> you.can_special_summon(colossus)
          false

  - name: EFFECT_XYZ_LEVEL
    value: 242
    summary: The monster has another Level, or a choice of two, as Xyz Material.
    mistake: >-
      Returning only the new Level for "can also be treated as". The value replaces the monster's own Level,
      so return both.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        `(e,c,xyzc)`: the affected monster and the Xyz Monster. Returns the Level, plus a second choice
        shifted left by 16.
    related: [Card.IsXyzLevel, MAX_XYZ_LEVEL]

  - name: EFFECT_XYZ_MIN_COUNT
    value: 372
    summary: The monster can only be used for an Xyz Summon with at least so many materials.
    description: It needs `GLOBALFLAG_XMAT_COUNT_LIMIT`.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      value: >-
        A plain number: the fewest materials, up to 15. The core also takes a function `(e,c,xyzc)`, but some
        Xyz procedures fail on one.

  - name: EFFECT_XYZ_MATERIAL
    value: 233
    summary: The opponent of this monster's controller can use it as Xyz Material.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]

  - name: EFFECT_DOUBLE_XMATERIAL
    value: 375
    summary: The monster can count as two materials for an Xyz Monster that needs three or more.
    description: The Xyz procedure reads it; the core does not.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      target: "Optional. `(e,xyzc,tp)`: the Xyz Monster and the player. Returns true to allow it."
      value: >-
        A number, usually the card's passcode. Only one monster with that number counts double in a Summon.

  - name: EFFECT_TUNE_MAGICIAN_X
    value: 247
    summary: Limits the other materials of an Xyz Summon that uses this card.
    description: It needs `GLOBALFLAG_TUNE_MAGICIAN`.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      value: "`(e,c)`, where `c` is another material. Returns true to forbid it."

  - name: EFFECT_OVERLAY_REMOVE_REPLACE
    value: 245
    summary: The player may do something else in place of detaching Xyz Material.
    effect:
      types: [EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS]
      affects: duel
      condition: >-
        The usual eight parameters: `ep` is the player, `ev&0xffff` the fewest to detach, `re` the effect and
        `r` the reason. Returns whether the alternative is on offer.
      operation: >-
        The same parameters. Carries out the alternative, and returns how many materials it stands for.

  - name: EFFECT_CANNOT_BE_LINK_MATERIAL
    value: 239
    summary: The card cannot be used as Link Material.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the Link Monster or nil. Returns true to forbid it."
    related: [Card.IsCanBeLinkMaterial]
    examples:
      - title: It can be used for a Link-1, but for nothing higher.
        duel: |
          local imp, fox = you.monster("Pebble Imp"), you.monster("Cinder Fox")
          local mote, kite = you.extra("Relay Mote"), you.extra("Relay Kite")
          give(imp, {code=EFFECT_CANNOT_BE_LINK_MATERIAL,
            value=function(e,c) return c~=nil and c:IsLinkAbove(2) end})

          >>> you.can_special_summon(mote), you.can_special_summon(kite)
          true, false

  - name: EFFECT_MUST_BE_LMATERIAL
    value: 318
    summary: >-
      The player's Link Summons must use the card that has this effect. The Link procedure reads it; the core
      does not.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    related: [aux.MustMaterialCheck]

  - name: EFFECT_EXTRA_LINK_MATERIAL
    value: 358
    summary: >-
      The card can be Link Material from the hand or another unusual place. The Link procedure reads it; the
      core does not.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      value: >-
        A function `(e,lc,mg,c,tp)`: the Link Monster, the other materials (nil at first), this card and the
        player. Returns two booleans: whether the effect concerns this Summon, and whether these materials are
        allowed.
    related: [aux.AddLinkProcedure]

  - name: EFFECT_ADD_LINK_CODE
    value: 354
    summary: As Link Material, the card also has another name.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected card. Returns the passcode."
    related: [Card.IsLinkCode]

  - name: EFFECT_ADD_LINK_ATTRIBUTE
    value: 356
    summary: As Link Material, the card also has other Attributes.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        `(e,c,tp)`: the affected card and the Summoning player. Returns the `ATTRIBUTE_*` flags to add.
    related: [Card.IsLinkAttribute]

  - name: EFFECT_ADD_LINK_RACE
    value: 357
    summary: As Link Material, the card also has other Types.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c,tp)`: the affected card and the Summoning player. Returns the `RACE_*` flags to add."
    related: [Card.IsLinkRace]

  - name: EFFECT_ADD_LINK_SETCODE
    value: 355
    summary: Reserved. The core does not read it.
    effect:
      types: []

  - name: EFFECT_RITUAL_LEVEL
    value: 241
    summary: The monster has another Level, or a choice of two, as a Tribute for a Ritual Summon.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        `(e,c)`, where `c` is the Ritual Monster. Returns the Level, plus a second choice shifted left by 16.
        For "the entire requirement", one of them is `c:GetLevel()`.
    related: [Card.GetRitualLevel]

  - name: EFFECT_RITUAL_LEVEL_EX
    value: 374
    summary: A monster without a Level can be Tributed for a Ritual Summon.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the Ritual Monster. Returns the Level to use."

  - name: EFFECT_EXTRA_RITUAL_MATERIAL
    value: 243
    summary: The monster can be used for a Ritual Summon from the GY or the Extra Deck.
    description: >-
      `Duel.ReleaseRitualMaterial` banishes it from the GY, and sends it from the Extra Deck to the GY.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the Ritual Monster. Returns true to allow it from the GY."
    related: [Duel.GetRitualMaterial]

  - name: EFFECT_OVERLAY_RITUAL_MATERIAL
    value: 364
    summary: The Xyz Monster's materials can be used for a Ritual Summon.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    related: [Duel.GetRitualMaterial]
