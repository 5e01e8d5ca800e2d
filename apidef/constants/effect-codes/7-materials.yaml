format: 1
family: effect-codes
topic: Tributes and materials
constants:
  - name: EFFECT_DOUBLE_TRIBUTE
    value: 150
    summary: The monster can count as two Tributes for a Tribute Summon.
    needs: [value]
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster to be Summoned.}
          returns:
            - {name: double, type: boolean, description: true to count as two.}
    examples:
      - title: The Imp alone pays for a Rock, but not for another Level 8 monster.
        duel: |
          local imp, titan = you.monster("Pebble Imp"), you.hand("Basalt Titan")
          local whale = you.hand(define{name="Sky Whale", level=8, race=RACE_FISH})
          give(imp, {code=EFFECT_DOUBLE_TRIBUTE, value=function(e,c) return c:IsRace(RACE_ROCK) end})

          >>> you.can_summon(titan), you.can_summon(whale)
          true, false

  - name: EFFECT_TRIPLE_TRIBUTE
    value: 156
    summary: Obsolete. Nothing reads it.
    effect:
      types: []

  - name: EFFECT_DECREASE_TRIBUTE
    value: 151
    summary: The monster needs fewer Tributes to be Normal Summoned.
    description: >-
      It lowers the number that the Level asks for, not the number in a Summoning procedure of the card's own.
      Setting is not covered; that is `EFFECT_DECREASE_TRIBUTE_SET`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - name: fewer
              type: integer
              description: >-
                How many fewer Tributes are needed. Add the same number shifted left by 16, as in 0x10001, if
                the player may not Tribute the full number either.
            - name: code
              type: passcode
              optional: true
              description: Effects that return the same passcode here do not add up.
    examples:
      - title: A Dragon needs one Tribute fewer to be Summoned, but not to be Set.
        duel: |
          local drake, acrobat = you.hand("Gale Drake"), you.hand("Twilight Acrobat")
          give(you, {code=EFFECT_DECREASE_TRIBUTE, target_range={LOCATION_HAND,0},
            value=function(e,c) return c:IsRace(RACE_DRAGON) and 1 or 0 end})

          >>> you.can_summon(drake), you.can_summon(acrobat)
          true, false
          >>> drake:IsMSetable(false, nil)
          false

  - name: EFFECT_DECREASE_TRIBUTE_SET
    value: 152
    summary: The monster needs fewer Tributes to be Normal Set.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - name: fewer
              type: integer
              description: >-
                How many fewer Tributes are needed. Add the same number shifted left by 16, as in 0x10001, if
                the player may not Tribute the full number either.
            - name: code
              type: passcode
              optional: true
              description: Effects that return the same passcode here do not add up.
    examples:
      - title: A Dragon needs one Tribute fewer to be Set, but not to be Summoned.
        duel: |
          local drake = you.hand("Gale Drake")
          give(you, {code=EFFECT_DECREASE_TRIBUTE_SET, target_range={LOCATION_HAND,0},
            value=function(e,c) return c:IsRace(RACE_DRAGON) and 1 or 0 end})

          >>> drake:IsMSetable(false, nil), you.can_summon(drake)
          true, false

  - name: EFFECT_TRIBUTE_LIMIT
    value: 154
    summary: >-
      Certain monsters cannot be used to Tribute Summon or Set this one. It goes on the monster to be Summoned.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The would-be Tribute.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
    examples:
      - title: Only a FIRE monster can be Tributed for this Drake.
        duel: |
          local drake = you.hand("Gale Drake")
          local fox, imp = you.monster("Cinder Fox"), you.monster("Pebble Imp")
          give(drake, {code=EFFECT_TRIBUTE_LIMIT, value=function(e,c) return not c:IsAttribute(ATTRIBUTE_FIRE) end})

          >>> Duel.GetTributeGroup(drake)
          {Cinder Fox}

  - name: EFFECT_ADD_EXTRA_TRIBUTE
    value: 157
    summary: The monster can be Tribute Summoned with cards that are not normally Tributes, such as Spells.
    description: It goes on the monster to be Summoned, and its target range says where those cards may be.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      calls:
        - callback: target
          description: Optional.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: A card in the target range.}
          returns:
            - {name: allow, type: boolean, description: Whether that card can be Tributed.}
        - callback: value
          description: Required.
          params:
            - use: callback_effect
          returns:
            - name: positions
              type: position
              description: >-
                `POS_FACEUP_ATTACK` allows it for a Summon, and `POS_FACEDOWN_DEFENSE` for a Set. Add them for
                both.
    examples:
      - title: The Drake is Summoned by Tributing a Spell. It could not be Set that way.
        duel: |
          local drake, banner = you.hand("Gale Drake"), you.faceup("Rally Banner")
          give(drake, {code=EFFECT_ADD_EXTRA_TRIBUTE, target_range={LOCATION_SZONE,0},
            target=function(e,c) return c:IsType(TYPE_SPELL) end,
            value=function(e) return POS_FACEUP_ATTACK end})

          >>> you.can_summon(drake), drake:IsMSetable(false, nil)
          true, false
          >>> you.summon(drake, banner)
          >>> where(banner)
          "your GY"

  - name: EFFECT_EXTRA_RELEASE
    value: 153
    summary: >-
      The opponent of this monster's controller must use it when they Tribute, as if they controlled it.
    description: >-
      That holds for a Tribute Summon and for `Duel.SelectReleaseGroup`, which skips it if it is face-down and
      there is a filter. For a Ritual Summon the monster is only on offer, and only while it is face-up.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: Your own monster is not offered as the Tribute, since the opponent's must be used.
        duel: |
          local drake, imp = you.hand("Gale Drake"), you.monster("Pebble Imp")
          local fox = opp.monster("Cinder Fox")
          give(fox, {code=EFFECT_EXTRA_RELEASE})

          >>> you.summon(drake, fox)
          >>> offered(), where(fox)
          {Cinder Fox}, "opponent's GY"

  - name: EFFECT_EXTRA_RELEASE_SUM
    value: 155
    summary: The opponent of this monster's controller may use it for a Tribute Summon.
    description: Only one such monster can be used for a Summon, and that uses up the effect's count limit.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: One of the opponent's monsters can be Tributed, but not two.
        duel: |
          local drake, titan = you.hand("Gale Drake"), you.hand("Basalt Titan")
          opp.monster("Cinder Fox")
          opp.monster("Pebble Imp")
          give(you, {code=EFFECT_EXTRA_RELEASE_SUM, target_range={0,LOCATION_MZONE}})

          >>> you.can_summon(drake), you.can_summon(titan)
          true, false

  - name: EFFECT_EXTRA_RELEASE_NONSUM
    value: 158
    summary: >-
      The opponent of this monster's controller may Tribute it for a cost or an effect.
    description: >-
      `Duel.SelectReleaseGroup` lets the player take one such monster, and that uses up the effect's count
      limit. A script that selects from `Duel.GetReleaseGroup` must see to both limits itself.
      `Duel.GetRitualMaterial` does not offer the monster.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: Required. A plain 1 allows everything.
          params:
            - use: callback_effect
            - {name: re, type: Effect, nullable: true, description: The effect that would Tribute the monster.}
            - {name: r, type: reason, description: "Why, such as `REASON_COST` or `REASON_EFFECT`."}
            - {name: rp, type: player, description: The player who uses `re`.}
          returns:
            - {name: allow, type: boolean, description: true to allow it.}
    examples:
      - title: The opponent's monster can pay a cost, but not for a Tribute Summon.
        duel: |
          local fox, drake = opp.monster("Cinder Fox"), you.hand("Gale Drake")
          give(fox, {code=EFFECT_EXTRA_RELEASE_NONSUM,
            value=function(e,re,r,rp) return r&REASON_COST~=0 end})

          >>> Duel.CheckReleaseGroup(0, nil, 1, nil), you.can_summon(drake)
          true, false

  - name: EFFECT_MATERIAL_CHECK
    value: 251
    summary: Runs a function when the monster's materials are recorded, while they are still where they were.
    needs: [value]
    waives: [target_range]
    description: Use it to note what the materials were, typically in a label that a later trigger reads.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      calls:
        - callback: value
          description: >-
            `Card.SetMaterial` calls it, and so does a Tribute Summon or Set. The result is ignored. It may set
            a label or register an effect.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster being Summoned. `c:GetMaterial()` has the materials.}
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
    description: >-
      `Card.CheckFusionMaterial` and `Duel.SelectFusionMaterial` read it, unless they are called with
      `not_material`. `Card.IsCanBeFusionMaterial` does not.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: A card that is on offer as material.}
            - {name: fc, type: Card, description: The Fusion Monster.}
            - name: sumtype
              type: summon_type
              description: "`SUMMON_TYPE_FUSION`, or `SUMMON_TYPE_SPECIAL` for a Contact Fusion."
          returns:
            - {name: allow, type: boolean, description: true to allow it.}
    examples:
      - title: The materials must be on the field, so the Fox in the hand will not do.
        duel: |
          local fusion, drake = you.extra("Cinder Drake"), you.monster("Gale Drake")
          local held, standing = you.hand("Cinder Fox"), you.monster("Cinder Fox")
          give(fusion, {code=EFFECT_MATERIAL_LIMIT, value=function(e,c,fc,sumtype) return c:IsOnField() end})

          >>> fusion:CheckFusionMaterial(Group.FromCards(held,drake))
          false
          >>> fusion:CheckFusionMaterial(Group.FromCards(standing,drake))
          true

  - name: EFFECT_FUSION_MATERIAL
    value: 230
    summary: A Fusion Monster's recipe. The `aux.AddFusionProcMix` family registers it.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      calls:
        - callback: condition
          description: "`Card.CheckFusionMaterial` calls it."
          params:
            - use: callback_effect
            - name: g
              type: Group
              nullable: true
              description: >-
                The cards on offer. nil asks whether the monster can be Summoned with no materials at all.
            - use: callback_fusion_limits
          returns:
            - {name: enough, type: boolean, description: Whether the materials can be found among them.}
        - callback: operation
          description: "`Duel.SelectFusionMaterial` calls it. It selects, and calls `Duel.SetFusionMaterial`."
          params:
            - use: callback_effect
            - {name: tp, type: player, description: The player who selects.}
            - {name: eg, type: Group, description: The cards on offer.}
            - {name: ep, type: player, description: Not used.}
            - {name: ev, type: integer, description: Not used.}
            - {name: re, type: Effect, description: The same as `e`.}
            - {name: r, type: reason, description: Not used.}
            - {name: rp, type: player, description: The same as `tp`.}
            - use: callback_fusion_limits
    examples:
      - title: A recipe of any two cards, written by hand.
        duel: |
          local fusion = you.extra(define{name="Patchwork", type=TYPE_MONSTER+TYPE_FUSION, effects={
            {code=EFFECT_FUSION_MATERIAL,
             condition=function(e,g,gc,chkf) return g~=nil and #g>=2 end,
             operation=function(e,tp,eg) Duel.SetFusionMaterial(eg:Select(tp,2,2,nil)) end}}})
          local fox, imp = you.hand("Cinder Fox"), you.hand("Pebble Imp")

          >>> fusion:CheckFusionMaterial(Group.FromCards(fox)), fusion:CheckFusionMaterial(Group.FromCards(fox,imp))
          false, true
          >>> choose({fox, imp})
          >>> Duel.SelectFusionMaterial(0, fusion, Group.FromCards(fox,imp))
          {Cinder Fox, Pebble Imp}

  - name: EFFECT_CHAIN_MATERIAL
    value: 231
    summary: >-
      The player can take Fusion Materials from other places. Fusion scripts fetch it with
      `Duel.GetChainMaterial` and call it themselves.
    description: "`aux.AddFusionEffectProc` does so too. If a player has several, only the oldest is fetched."
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: target
          params:
            - use: callback_effect
            - {name: te, type: Effect, description: The Fusion effect.}
            - {name: tp, type: player, description: The player who uses it.}
          returns:
            - {name: materials, type: Group, description: The cards that can be used this way.}
        - callback: value
          description: It must be a function. Unlike other values, it is not given the effect.
          params:
            - {name: c, type: Card, description: A Fusion Monster.}
          returns:
            - {name: allow, type: boolean, description: Whether it can be Summoned this way.}
        - callback: operation
          description: Uses up the materials and Summons the monster.
          params:
            - use: callback_effect
            - {name: te, type: Effect, description: The Fusion effect.}
            - {name: tp, type: player, description: The player who uses it.}
            - {name: tc, type: Card, description: The Fusion Monster.}
            - {name: mat, type: Group, description: The materials that were selected.}
            - name: sumtype
              type: summon_type
              optional: true
              description: The Summon type, from a script that has one of its own.
    examples:
      - title: With nothing in your hand or on your field, a Fusion Spell takes its materials from the GY.
        duel: |
          local fusion = you.extra("Cinder Drake")
          local fox, drake = you.grave("Cinder Fox"), you.grave("Gale Drake")
          local meld = you.hand(define{name="Meld", type=TYPE_SPELL,
            script=function(c) aux.AddFusionEffectProc(c) end})

          >>> you.can_activate(meld)
          false
          >>> local link = give(you, {code=EFFECT_CHAIN_MATERIAL, property=EFFECT_FLAG_PLAYER_TARGET,
          ...   target_range={1,0},
          ...   target=function(e,te,tp) return Duel.GetFieldGroup(tp,LOCATION_GRAVE,0) end,
          ...   value=function(c) return c:IsRace(RACE_DRAGON) end,
          ...   operation=function(e,te,tp,tc,mat)
          ...     tc:SetMaterial(mat)
          ...     Duel.Remove(mat,POS_FACEUP,REASON_EFFECT+REASON_MATERIAL+REASON_FUSION)
          ...     Duel.SpecialSummon(tc,SUMMON_TYPE_FUSION,tp,tp,false,false,POS_FACEUP)
          ...   end})
          >>> you.activate(meld)
          >>> resolve(fusion, {fox, drake})
          >>> fusion:IsOnField(), fox:IsLocation(LOCATION_REMOVED)
          true, true

  - name: EFFECT_FUSION_SUBSTITUTE
    value: 234
    summary: The monster can stand in for one named Fusion Material.
    description: >-
      The recipe must allow substitutes, which is the `sub` argument of `aux.AddFusionProcMix`. A check with the
      flag 0x100 in `chkf` allows them whatever `sub` says, and one with 0x200, as in a Contact Fusion, does not.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: Optional. Without one it always applies.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The Fusion Monster.}
          returns:
            - {name: allow, type: boolean, description: true to allow it.}
    related: [Card.CheckFusionSubstitute]
    examples:
      - title: The Imp stands in for the Fox, since the Fusion Monster is a Dragon.
        duel: |
          local fusion = you.extra("Cinder Drake")
          local imp, sentry, drake = you.hand("Pebble Imp"), you.hand("Gate Sentry"), you.hand("Gale Drake")
          give(imp, {code=EFFECT_FUSION_SUBSTITUTE, value=function(e,c) return c:IsRace(RACE_DRAGON) end})

          >>> fusion:CheckFusionMaterial(Group.FromCards(imp,drake))
          true
          >>> fusion:CheckFusionMaterial(Group.FromCards(sentry,drake))
          false

  - name: EFFECT_EXTRA_FUSION_MATERIAL
    value: 352
    summary: >-
      The card can be Fusion Material from the GY or a Spell & Trap Zone, which includes a Pendulum Zone.
      `Duel.GetFusionMaterial` includes it.
    mistake: >-
      Letting it apply in the hand or Monster Zone too. Wherever it applies, the card can be material only for
      the monsters that the value accepts.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: Required. A plain 1 allows every Fusion Monster.
          params:
            - use: callback_effect
            - name: c
              type: Card
              nullable: true
              description: The Fusion Monster. nil when a script asks about no monster in particular.
          returns:
            - {name: allow, type: boolean, description: true to allow it.}
    examples:
      - title: One of two monsters in the GY is on offer, for a Dragon.
        duel: |
          local fusion = you.extra("Cinder Drake")
          local fox, imp = you.grave("Cinder Fox"), you.grave("Pebble Imp")
          give(fox, {code=EFFECT_EXTRA_FUSION_MATERIAL, property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_GRAVE,
            value=function(e,c) return c~=nil and c:IsRace(RACE_DRAGON) end})

          >>> Duel.GetFusionMaterial(0):Filter(Card.IsCanBeFusionMaterial, nil, fusion)
          {Cinder Fox}

  - name: EFFECT_CANNOT_BE_FUSION_MATERIAL
    value: 235
    summary: The card cannot be used as Fusion Material.
    needs: [value]
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: A plain 1 forbids all.
          params:
            - use: callback_effect
            - name: c
              type: Card
              nullable: true
              description: The Fusion Monster. nil when a script asks about no monster in particular.
            - name: sumtype
              type: summon_type
              description: "`SUMMON_TYPE_FUSION`, or `SUMMON_TYPE_SPECIAL` for a Contact Fusion."
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
    related: [Card.IsCanBeFusionMaterial]
    examples:
      - title: The affected copy is ruled out of a Fusion Summon, but not of a Contact Fusion.
        duel: |
          local fox, other = you.hand("Cinder Fox"), you.hand("Cinder Fox")
          local drake = you.extra("Cinder Drake")
          give(fox, {code=EFFECT_CANNOT_BE_FUSION_MATERIAL,
            value=function(e,c,sumtype) return sumtype==SUMMON_TYPE_FUSION end})

          >>> fox:IsCanBeFusionMaterial(drake), other:IsCanBeFusionMaterial(drake)
          false, true
          >>> fox:IsCanBeFusionMaterial(drake, SUMMON_TYPE_SPECIAL)
          true

  - name: EFFECT_MUST_BE_FMATERIAL
    value: 316
    summary: >-
      The player's Fusion Summons must use the card that has this effect. The Fusion procedures read it; the
      core does not.
    description: >-
      It is registered to that card, as a player effect. It binds a Contact Fusion too.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    related: [aux.MustMaterialCheck]
    examples:
      - title: The Imp must be used, and the recipe has no place for it.
        duel: |
          local fusion, imp = you.extra("Cinder Drake"), you.monster("Pebble Imp")
          local cards = Group.FromCards(imp, you.monster("Cinder Fox"), you.monster("Gale Drake"))

          >>> fusion:CheckFusionMaterial(cards)
          true
          >>> local must = give(imp, {type=EFFECT_TYPE_FIELD, code=EFFECT_MUST_BE_FMATERIAL,
          ...   property=EFFECT_FLAG_PLAYER_TARGET, range=LOCATION_MZONE, target_range={1,0}})
          >>> fusion:CheckFusionMaterial(cards)
          false

  - name: EFFECT_ADD_FUSION_CODE
    value: 340
    summary: As Fusion Material, the card also has another name.
    description: With the name it gets that card's archetypes, for `Card.IsFusionSetCard`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_card
          returns:
            - {name: code, type: passcode, description: The passcode.}
    related: [Card.IsFusionCode]
    examples:
      - title: The Imp counts as the Fox in a recipe, and nowhere else.
        duel: |
          local fusion, fox = you.extra("Cinder Drake"), you.grave("Cinder Fox")
          local imp, drake = you.hand("Pebble Imp"), you.hand("Gale Drake")
          give(imp, {code=EFFECT_ADD_FUSION_CODE, value=function(e,c) return fox:GetCode() end})

          >>> fusion:CheckFusionMaterial(Group.FromCards(imp,drake)), imp:IsCode(fox:GetCode())
          true, false

  - name: EFFECT_ADD_FUSION_SETCODE
    value: 341
    summary: As Fusion Material, the card also belongs to an archetype.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_card
          returns:
            - {name: setcode, type: archetype, description: The archetype code.}
    related: [Card.IsFusionSetCard]
    examples:
      - title: The Imp is a "Lantern" monster only as Fusion Material.
        duel: |
          local imp = you.hand("Pebble Imp")
          give(imp, {code=EFFECT_ADD_FUSION_SETCODE, value=function(e,c) return 0xf01 end})

          >>> imp:IsFusionSetCard(0xf01), imp:IsSetCard(0xf01)
          true, false

  - name: EFFECT_CHANGE_FUSION_ATTRIBUTE
    value: 351
    summary: As Fusion Material, the card has another Attribute.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_card
            - {name: tp, type: player, description: The player who would use it as material.}
          returns:
            - name: attributes
              type: attribute
              description: The `ATTRIBUTE_*` flags that replace its own. The latest effect wins.
    related: [Card.IsFusionAttribute]
    examples:
      - title: The Fox is DARK for your Fusion Summons, and FIRE for your opponent's.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_CHANGE_FUSION_ATTRIBUTE,
            value=function(e,c,tp) return tp==c:GetControler() and ATTRIBUTE_DARK or c:GetAttribute() end})

          >>> names("ATTRIBUTE", fox:GetFusionAttribute(0)), names("ATTRIBUTE", fox:GetFusionAttribute(1))
          "ATTRIBUTE_DARK", "ATTRIBUTE_FIRE"

  - name: EFFECT_ADD_FUSION_ATTRIBUTE
    value: 349
    summary: Reserved. Nothing reads it; use `EFFECT_CHANGE_FUSION_ATTRIBUTE`.
    effect:
      types: []

  - name: EFFECT_REMOVE_FUSION_ATTRIBUTE
    value: 350
    summary: Reserved. Nothing reads it.
    effect:
      types: []

  - name: EFFECT_TUNE_MAGICIAN_F
    value: 248
    summary: >-
      Limits the other materials of a Fusion Summon that uses this card. The Fusion procedures read it; the
      core does not.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      calls:
        - callback: value
          description: It must be a function.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: Another material.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
    examples:
      - title: This Fox can be used only with monsters on the field.
        duel: |
          local fusion, fox = you.extra("Cinder Drake"), you.monster("Cinder Fox")
          local held, standing = you.hand("Gale Drake"), you.monster("Gale Drake")
          give(fox, {code=EFFECT_TUNE_MAGICIAN_F, value=function(e,c) return not c:IsOnField() end})

          >>> fusion:CheckFusionMaterial(Group.FromCards(fox,held))
          false
          >>> fusion:CheckFusionMaterial(Group.FromCards(fox,standing))
          true

  - name: EFFECT_CANNOT_BE_SYNCHRO_MATERIAL
    value: 236
    summary: The card cannot be used as Synchro Material.
    needs: [value]
    mistake: >-
      Calling a method on `c` without testing it. The value gets nil when a script asks about no monster in
      particular.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: A plain 1 forbids all.
          params:
            - use: callback_effect
            - name: c
              type: Card
              nullable: true
              description: The Synchro Monster. nil when a script asks about no monster in particular.
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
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
    needs: [value]
    description: An Xyz or Link Monster needs `EFFECT_SYNCHRO_LEVEL_EX`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The Synchro Monster.}
          returns:
            - name: level
              type: integer
              description: The Level, plus a second choice shifted left by 16. 0 leaves its own.
    related: [Card.GetSynchroLevel]
    examples:
      - title: The Level 3 Fox can also be Level 4, which makes 6 with the Tuner.
        duel: |
          local cricket, fox = you.monster("Tuning Cricket"), you.monster("Cinder Fox")
          local paladin = you.extra("Chime Paladin")

          >>> you.can_special_summon(paladin)
          false
          >>> local either = give(fox, {code=EFFECT_SYNCHRO_LEVEL,
          ...   value=function(e,c) return e:GetHandler():GetLevel()+(4<<16) end})
          >>> you.can_special_summon(paladin), fox:GetLevel()
          true, 3

  - name: EFFECT_SYNCHRO_LEVEL_EX
    value: 373
    summary: A monster without a Level can be Synchro Material.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - name: c
              type: Card
              nullable: true
              description: The Synchro Monster. nil when a script asks about no monster in particular.
          returns:
            - {name: level, type: integer, description: "The Level to use, or 0 if it cannot be used."}
    examples:
      - title: The Xyz Monster's Rank serves as its Level.
        duel: |
          local cricket, colossus = you.monster("Tuning Cricket"), you.monster("Rampart Colossus")
          local paladin = you.extra("Chime Paladin")

          >>> you.can_special_summon(paladin)
          false
          >>> local level = give(colossus, {code=EFFECT_SYNCHRO_LEVEL_EX,
          ...   value=function(e,c) return e:GetHandler():GetRank() end})
          >>> you.can_special_summon(paladin)
          true

  - name: EFFECT_TUNER
    value: 369
    summary: The monster can be treated as a Tuner for a Synchro Summon. It does not gain `TYPE_TUNER`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: Optional. Without one it always applies.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The Synchro Monster.}
          returns:
            - {name: allow, type: boolean, description: true to allow it.}
    related: [Card.IsTuner]
    examples:
      - title: The Sprite serves as the Tuner for a Warrior.
        duel: |
          local sprite, sentry = you.monster("Reed Sprite"), you.monster("Gate Sentry")
          local paladin = you.extra("Chime Paladin")
          give(sprite, {code=EFFECT_TUNER, value=function(e,c) return c:IsRace(RACE_WARRIOR) end})

          >>> you.can_special_summon(paladin), sprite:IsType(TYPE_TUNER)
          true, false

  - name: EFFECT_NONTUNER
    value: 244
    summary: The Tuner can be treated as a non-Tuner for a Synchro Summon.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: Optional. Without one it always applies.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The Synchro Monster.}
          returns:
            - {name: allow, type: boolean, description: true to allow it.}
    related: [Card.IsNotTuner]
    examples:
      - title: Three Tuners make a Synchro Monster once two can be non-Tuners.
        duel: |
          for i=1,3 do you.monster("Tuning Cricket") end
          local paladin = you.extra("Chime Paladin")

          >>> you.can_special_summon(paladin)
          false
          >>> local either = give(you, {code=EFFECT_NONTUNER, target_range={LOCATION_MZONE,0},
          ...   value=function(e,c) return c:IsRace(RACE_WARRIOR) end})
          >>> you.can_special_summon(paladin)
          true

  - name: EFFECT_EXTRA_SYNCHRO_MATERIAL
    value: 232
    summary: The monster can be Synchro Material from the hand, or for the opponent of its controller.
    old_names:
      - name: EFFECT_SYNCHRO_MATERIAL
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: >-
            Give one, if only a plain 1. `aux.AddSynchroProcedure` asks it only when the monster is the Tuner, and
            `aux.AddSynchroMixProcedure` only when it is in the hand.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The Synchro Monster.}
          returns:
            - {name: allow, type: boolean, description: true to allow it.}
    related: [Duel.GetSynchroMaterial]
    examples:
      - title: The Tuner is used from the hand.
        duel: |
          local cricket, sentry = you.hand("Tuning Cricket"), you.monster("Gate Sentry")
          local paladin = you.extra("Chime Paladin")

          >>> you.can_special_summon(paladin)
          false
          >>> local reach = give(cricket, {code=EFFECT_EXTRA_SYNCHRO_MATERIAL,
          ...   value=function(e,c) return c:IsRace(RACE_WARRIOR) end})
          >>> you.can_special_summon(paladin)
          true

  - name: EFFECT_TUNER_MATERIAL_LIMIT
    value: 353
    summary: Limits the other materials when this Tuner is used.
    description: >-
      With `EFFECT_FLAG_SPSUM_PARAM`, the target range gives the fewest and the most other materials.
      `aux.AddSynchroMixProcedure` also obeys it on a material that is not the Tuner.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      value: >-
        Optional. A plain number, not a function: the locations that the other materials must come from. With
        `LOCATION_HAND`, monsters in the hand become usable.
      calls:
        - callback: target
          description: Optional.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: Another material.}
            - name: syncard
              type: Card
              optional: true
              description: The Synchro Monster. Only `aux.AddSynchroMixProcedure` gives it.
          returns:
            - {name: allow, type: boolean, description: true to allow it.}
    related: [Card.GetTunerLimit]
    examples:
      - title: The other materials must be Warriors, and must come from the hand.
        duel: |
          local cricket, sentry = you.monster("Tuning Cricket"), you.monster("Gate Sentry")
          local knight, moth = you.hand("Lantern Knight"), you.hand("Moth Scholar")
          local paladin = you.extra("Chime Paladin")
          give(cricket, {code=EFFECT_TUNER_MATERIAL_LIMIT, value=LOCATION_HAND,
            target=function(e,c) return c:IsRace(RACE_WARRIOR) end})

          >>> you.special_summon(paladin, cricket, {knight})
          >>> offered()
          {Lantern Knight}

  - name: EFFECT_HAND_SYNCHRO
    value: 339
    summary: >-
      Tells `aux.AddSynchroMixProcedure` that monsters in the hand can be used with this Tuner on the field.
    description: >-
      `Card.GetHandSynchro` reads it. With `EFFECT_FLAG_SPSUM_PARAM`, the target range gives the fewest and
      the most from the hand. `aux.AddSynchroProcedure` does not look at it, so such a Tuner needs
      `EFFECT_SYNCHRO_MATERIAL_CUSTOM` as well.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      calls:
        - callback: target
          description: Optional.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: A monster in the hand.}
            - {name: syncard, type: Card, description: The Synchro Monster.}
          returns:
            - {name: allow, type: boolean, description: true to allow it.}
    examples:
      - title: The Sentry in the hand can be used for one kind of procedure, but not for the usual one.
        duel: |
          local cricket, sentry = you.monster("Tuning Cricket"), you.hand("Gate Sentry")
          local paladin = you.extra("Chime Paladin")
          local mixed = you.extra(define{name="Medley Knight", type=TYPE_MONSTER+TYPE_SYNCHRO, level=6,
            script=function(c) aux.AddSynchroMixProcedure(c,aux.Tuner(nil),nil,nil,aux.NonTuner(nil),1,99) end})
          give(cricket, {code=EFFECT_HAND_SYNCHRO, target=function(e,c) return c:IsRace(RACE_WARRIOR) end})

          >>> you.can_special_summon(mixed), you.can_special_summon(paladin)
          true, false

  - name: EFFECT_SYNCHRO_MATERIAL_CUSTOM
    value: 237
    summary: When this Tuner is used, its own script checks and selects the other materials.
    description: >-
      The core then leaves `EFFECT_MUST_BE_SMATERIAL` and `EFFECT_TUNER_MATERIAL_LIMIT` to that script.
      `aux.AddSynchroMixProcedure` never reads this effect.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      calls:
        - callback: target
          description: Required.
          params:
            - use: callback_effect
            - use: callback_non_tuners
          returns:
            - {name: possible, type: boolean, description: Whether the Summon is possible.}
        - callback: value
          description: Required, and usually a plain 1.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The Synchro Monster.}
          returns:
            - {name: custom, type: boolean, description: true to take over.}
        - callback: operation
          description: Selects the other materials, and gives them to `Duel.SetSynchroMaterial`.
          params:
            - use: callback_no_event
            - use: callback_non_tuners
    examples:
      - title: For a Warrior, this Tuner takes your whole hand as the other materials, whatever their Levels.
        duel: |
          local cricket, imp = you.monster("Tuning Cricket"), you.hand("Pebble Imp")
          local paladin = you.extra("Chime Paladin")
          give(cricket, {code=EFFECT_SYNCHRO_MATERIAL_CUSTOM,
            value=function(e,c) return c:IsRace(RACE_WARRIOR) end,
            target=function(e,syncard,f,min,max)
              return Duel.GetFieldGroupCount(e:GetHandlerPlayer(),LOCATION_HAND,0)>=min
            end,
            operation=function(e,tp) Duel.SetSynchroMaterial(Duel.GetFieldGroup(tp,LOCATION_HAND,0)) end})

          >>> you.special_summon(paladin, cricket)
          >>> paladin:GetMaterial()
          {Tuning Cricket, Pebble Imp}

  - name: EFFECT_SYNCHRO_CHECK
    value: 310
    summary: >-
      While this Tuner is tried, a function runs on each material, so that it can call `Card.AssumeProperty`.
    description: "`aux.AddSynchroMixProcedure` never reads it."
    effect:
      types: [EFFECT_TYPE_SINGLE]
      calls:
        - callback: value
          description: The result is ignored.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: "The Tuner, and then each monster that is tried with it."}
    examples:
      - title: The Fox is taken to be Level 4, but only by the usual procedure.
        duel: |
          local cricket, fox = you.monster("Tuning Cricket"), you.monster("Cinder Fox")
          local paladin = you.extra("Chime Paladin")
          local mixed = you.extra(define{name="Medley Knight", type=TYPE_MONSTER+TYPE_SYNCHRO, level=6,
            script=function(c) aux.AddSynchroMixProcedure(c,aux.Tuner(nil),nil,nil,aux.NonTuner(nil),1,99) end})
          give(cricket, {code=EFFECT_SYNCHRO_CHECK,
            value=function(e,c) if c~=e:GetHandler() then c:AssumeProperty(ASSUME_LEVEL,4) end end})

          >>> you.can_special_summon(paladin), you.can_special_summon(mixed)
          true, false

  - name: EFFECT_SCRAP_CHIMERA
    value: 246
    summary: Limits the other materials of a Synchro Summon that uses this non-Tuner.
    description: It needs `GLOBALFLAG_SCRAP_CHIMERA`. `aux.AddSynchroMixProcedure` never reads it.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - name: c
              type: Card
              description: A would-be material. This card is asked about too, so return false for it.
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
    examples:
      - title: The Sentry can be used only with EARTH monsters, which rules out the Tuner.
        duel: |
          local cricket, sentry = you.monster("Tuning Cricket"), you.monster("Gate Sentry")
          local paladin = you.extra("Chime Paladin")
          Duel.EnableGlobalFlag(GLOBALFLAG_SCRAP_CHIMERA)

          >>> you.can_special_summon(paladin)
          true
          >>> local limit = give(sentry, {code=EFFECT_SCRAP_CHIMERA,
          ...   value=function(e,c) return not c:IsAttribute(ATTRIBUTE_EARTH) end})
          >>> you.can_special_summon(paladin)
          false

  - name: EFFECT_CANNOT_BE_XYZ_MATERIAL
    value: 238
    summary: The card cannot be used as material for an Xyz Summon. Effects can still attach it.
    needs: [value]
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: A plain 1 forbids all.
          params:
            - use: callback_effect
            - name: c
              type: Card
              nullable: true
              description: The Xyz Monster. nil when a script asks about no monster in particular.
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
    related: [Card.IsCanBeXyzMaterial, Card.IsCanOverlay]
    examples:
      - title: It cannot be used for the Summon of a Machine, but could be attached.
        duel: |
          local sentry, moth = you.monster("Gate Sentry"), you.monster("Moth Scholar")
          local colossus = you.extra("Rampart Colossus")
          give(moth, {code=EFFECT_CANNOT_BE_XYZ_MATERIAL,
            value=function(e,c) return c~=nil and c:IsRace(RACE_MACHINE) end})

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
    needs: [value]
    mistake: >-
      Returning only the new Level for "can also be treated as". The value replaces the monster's own Level,
      so return both.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
            - {name: xyzc, type: Card, description: The Xyz Monster.}
          returns:
            - {name: level, type: integer, description: "The Level, plus a second choice shifted left by 16."}
    related: [Card.IsXyzLevel, MAX_XYZ_LEVEL]
    examples:
      - title: The Level 3 Fox can also match the Rank of the Xyz Monster.
        duel: |
          local sentry, fox = you.monster("Gate Sentry"), you.monster("Cinder Fox")
          local colossus = you.extra("Rampart Colossus")

          >>> you.can_special_summon(colossus)
          false
          >>> local either = give(fox, {code=EFFECT_XYZ_LEVEL,
          ...   value=function(e,c,xyzc) return c:GetLevel()+(xyzc:GetRank()<<16) end})
          >>> you.can_special_summon(colossus), fox:GetLevel()
          true, 3

  - name: EFFECT_XYZ_MIN_COUNT
    value: 372
    summary: The monster can only be used for an Xyz Summon with at least so many materials.
    description: >-
      The core's own checks need `GLOBALFLAG_XMAT_COUNT_LIMIT`, so always enable it. `aux.AddXyzProcedureLevelFree`
      obeys the effect even without.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      value: >-
        A plain number: the fewest materials, up to 15. Do not give a function. The core would call it as
        `(e,c,xyzc)`, but some Xyz procedures fail on one.
    examples:
      - title: The Moth needs a Summon with three materials, and this one takes two.
        duel: |
          local sentry, moth = you.monster("Gate Sentry"), you.monster("Moth Scholar")
          local colossus = you.extra("Rampart Colossus")
          Duel.EnableGlobalFlag(GLOBALFLAG_XMAT_COUNT_LIMIT)

          >>> you.can_special_summon(colossus)
          true
          >>> local limit = give(moth, {code=EFFECT_XYZ_MIN_COUNT, value=3})
          >>> you.can_special_summon(colossus)
          false

  - name: EFFECT_XYZ_MATERIAL
    value: 233
    summary: The opponent of this monster's controller can use it as Xyz Material.
    description: >-
      The monster must be face-up. Only the core's own search for materials reads it, so
      `aux.AddXyzProcedureLevelFree` does not offer the monster.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: You use the opponent's monster.
        duel: |
          local sentry, moth = you.monster("Gate Sentry"), opp.monster("Moth Scholar")
          local colossus = you.extra("Rampart Colossus")

          >>> you.can_special_summon(colossus)
          false
          >>> local lend = give(moth, {code=EFFECT_XYZ_MATERIAL})
          >>> you.special_summon(colossus, {sentry, moth})
          >>> colossus:GetOverlayGroup()
          {Gate Sentry, Moth Scholar}

  - name: EFFECT_DOUBLE_XMATERIAL
    value: 375
    summary: The monster can count as two materials for an Xyz Monster that needs three or more.
    description: "`aux.AddXyzProcedure` reads it. The core and `aux.AddXyzProcedureLevelFree` do not."
    effect:
      types: [EFFECT_TYPE_SINGLE]
      value: >-
        A plain number, usually the card's passcode. Only one monster with that number counts double in a
        Summon.
      calls:
        - callback: target
          description: Optional.
          params:
            - use: callback_effect
            - {name: xyzc, type: Card, description: The Xyz Monster.}
            - {name: tp, type: player, description: The player who would Summon it.}
          returns:
            - {name: allow, type: boolean, description: true to allow it.}
    examples:
      - title: Two monsters are enough for an Xyz Monster that needs three.
        duel: |
          local sentry, moth = you.monster("Gate Sentry"), you.monster("Moth Scholar")
          local keep = you.extra(define{name="Triple Keep", type=TYPE_MONSTER+TYPE_XYZ, level=4,
            script=function(c) aux.AddXyzProcedure(c,nil,4,3) end})

          >>> you.can_special_summon(keep)
          false
          >>> local double = give(moth, {code=EFFECT_DOUBLE_XMATERIAL, value=moth:GetCode()})
          >>> you.can_special_summon(keep)
          true

  - name: EFFECT_TUNE_MAGICIAN_X
    value: 247
    summary: Limits the other materials of an Xyz Summon that uses this card.
    description: >-
      The core's own checks need `GLOBALFLAG_TUNE_MAGICIAN`, so always enable it. `aux.AddXyzProcedureLevelFree`
      obeys the effect even without.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      calls:
        - callback: value
          description: It must be a function.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: Another material.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
    examples:
      - title: The Moth can be used only with Spellcasters.
        duel: |
          local sentry, moth = you.monster("Gate Sentry"), you.monster("Moth Scholar")
          local colossus = you.extra("Rampart Colossus")
          Duel.EnableGlobalFlag(GLOBALFLAG_TUNE_MAGICIAN)

          >>> you.can_special_summon(colossus)
          true
          >>> local limit = give(moth, {code=EFFECT_TUNE_MAGICIAN_X,
          ...   value=function(e,c) return not c:IsRace(RACE_SPELLCASTER) end})
          >>> you.can_special_summon(colossus)
          false

  - name: EFFECT_OVERLAY_REMOVE_REPLACE
    value: 245
    summary: The player may do something else in place of detaching Xyz Material.
    description: >-
      The player is asked if there is a choice. It is offered to both players, so test `ep` in the condition.
    effect:
      types: [EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS]
      affects: duel
      calls:
        - callback: condition
          params:
            - use: callback_removal
            - {name: ev, type: integer, description: The fewest materials to detach.}
            - use: callback_removal_cause
          returns:
            - {name: offered, type: boolean, description: Whether the alternative is on offer.}
        - callback: operation
          description: Carries out the alternative.
          params:
            - use: callback_removal
            - name: ev
              type: integer
              description: The fewest materials to detach, plus the most shifted left by 16.
            - use: callback_removal_cause
          returns:
            - name: count
              type: integer
              description: >-
                How many materials it stands for. If that is less than the most, the player is asked to detach
                more. Cancelling that selection can crash the core.
    examples:
      - title: The monster has no materials, so you pay 500 LP in place of one.
        duel: |
          local colossus = you.monster("Rampart Colossus")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EFFECT_OVERLAY_REMOVE_REPLACE,
            condition=function(e,tp,eg,ep,ev) return ep==tp and ev==1 end,
            operation=function(e,tp) Duel.PayLPCost(tp,500) return 1 end})

          >>> colossus:CheckRemoveOverlayCard(0, 1, REASON_COST), colossus:CheckRemoveOverlayCard(0, 2, REASON_COST)
          true, false
          >>> colossus:RemoveOverlayCard(0, 1, 1, REASON_COST), Duel.GetLP(0)
          1, 7500

  - name: EFFECT_CANNOT_BE_LINK_MATERIAL
    value: 239
    summary: The card cannot be used as Link Material.
    needs: [value]
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: A plain 1 forbids all.
          params:
            - use: callback_effect
            - name: c
              type: Card
              nullable: true
              description: The Link Monster. nil when a script asks about no monster in particular.
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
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
    description: It is registered to that card, as a player effect.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    related: [aux.MustMaterialCheck]
    examples:
      - title: The Fox must be used, which rules out the Link Monster that needs a Level 1.
        duel: |
          local imp, fox = you.monster("Pebble Imp"), you.monster("Cinder Fox")
          local mote, kite = you.extra("Relay Mote"), you.extra("Relay Kite")
          give(fox, {type=EFFECT_TYPE_FIELD, code=EFFECT_MUST_BE_LMATERIAL,
            property=EFFECT_FLAG_PLAYER_TARGET, range=LOCATION_MZONE, target_range={1,0}})

          >>> you.can_special_summon(mote), you.can_special_summon(kite)
          false, true

  - name: EFFECT_EXTRA_LINK_MATERIAL
    value: 358
    summary: >-
      The card can be Link Material from the hand, a Spell & Trap Zone or the opponent's field. The Link
      procedure reads it; the core does not.
    needs: [value]
    description: On the field it must be face-up. The GY and other places are not searched.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      calls:
        - callback: value
          description: It must be a function.
          params:
            - use: callback_effect
            - {name: lc, type: Card, description: The Link Monster.}
            - name: mg
              type: Group
              nullable: true
              description: The other materials. nil while the procedure is only gathering candidates.
            - {name: c, type: Card, description: The card that the effect applies to.}
            - {name: tp, type: player, description: The player who would Summon.}
          returns:
            - {name: related, type: boolean, description: Whether the effect concerns this Summon.}
            - {name: valid, type: boolean, description: Whether the card may be used with these other materials.}
    related: [aux.AddLinkProcedure]
    examples:
      - title: The Imp in the hand can be used for a Link-2, but not for a Link-1.
        duel: |
          local imp, fox = you.hand("Pebble Imp"), you.monster("Cinder Fox")
          local mote, kite = you.extra("Relay Mote"), you.extra("Relay Kite")
          give(imp, {code=EFFECT_EXTRA_LINK_MATERIAL,
            value=function(e,lc,mg,c,tp) return lc:IsLink(2), true end})

          >>> you.can_special_summon(kite), you.can_special_summon(mote)
          true, false

  - name: EFFECT_ADD_LINK_CODE
    value: 354
    summary: As Link Material, the card also has another name.
    description: With the name it gets that card's archetypes, for `Card.IsLinkSetCard`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_card
          returns:
            - {name: code, type: passcode, description: The passcode.}
    related: [Card.IsLinkCode]
    examples:
      - title: The Imp has the Knight's name and archetype only as Link Material.
        duel: |
          local imp, knight = you.monster("Pebble Imp"), you.monster("Lantern Knight")
          give(imp, {code=EFFECT_ADD_LINK_CODE, value=function(e,c) return knight:GetCode() end})

          >>> imp:IsLinkCode(knight:GetCode()), imp:IsLinkSetCard(0xf01), imp:IsCode(knight:GetCode())
          true, true, false

  - name: EFFECT_ADD_LINK_ATTRIBUTE
    value: 356
    summary: As Link Material, the card also has other Attributes.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_card
            - {name: tp, type: player, description: The player who would use it as material.}
          returns:
            - {name: attributes, type: attribute, description: The `ATTRIBUTE_*` flags to add.}
    related: [Card.IsLinkAttribute]
    examples:
      - title: The Fox is also DARK for your Link Summons, but not for your opponent's.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_ADD_LINK_ATTRIBUTE,
            value=function(e,c,tp) return tp==c:GetControler() and ATTRIBUTE_DARK or 0 end})

          >>> names("ATTRIBUTE", fox:GetLinkAttribute(0)), names("ATTRIBUTE", fox:GetLinkAttribute(1))
          "ATTRIBUTE_DARK+ATTRIBUTE_FIRE", "ATTRIBUTE_FIRE"

  - name: EFFECT_ADD_LINK_RACE
    value: 357
    summary: As Link Material, the card also has other Types.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_card
            - {name: tp, type: player, description: The player who would use it as material.}
          returns:
            - {name: races, type: race, description: The `RACE_*` flags to add.}
    related: [Card.IsLinkRace]
    examples:
      - title: The Fox is also a Cyberse, but only as Link Material.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_ADD_LINK_RACE, value=function(e,c,tp) return RACE_CYBERSE end})

          >>> fox:IsLinkRace(RACE_CYBERSE), fox:IsLinkRace(RACE_BEAST), fox:IsRace(RACE_CYBERSE)
          true, true, false

  - name: EFFECT_ADD_LINK_SETCODE
    value: 355
    summary: Reserved. Nothing reads it.
    effect:
      types: []

  - name: EFFECT_RITUAL_LEVEL
    value: 241
    summary: The monster has another Level, or a choice of two, as a Tribute for a Ritual Summon.
    needs: [value]
    description: An Xyz or Link Monster needs `EFFECT_RITUAL_LEVEL_EX`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The Ritual Monster.}
          returns:
            - name: level
              type: integer
              description: >-
                The Level, plus a second choice shifted left by 16. For "the entire requirement", one of them
                is `c:GetLevel()`.
    related: [Card.GetRitualLevel]
    examples:
      - title: The Level 1 Imp can be the whole Tribute.
        duel: |
          local rite, oracle, imp = you.hand("Rite of the Tides"), you.hand("Tide Oracle"), you.hand("Pebble Imp")

          >>> you.can_activate(rite)
          false
          >>> local whole = give(imp, {code=EFFECT_RITUAL_LEVEL,
          ...   value=function(e,c) return e:GetHandler():GetLevel()+(c:GetLevel()<<16) end})
          >>> you.can_activate(rite)
          true

  - name: EFFECT_RITUAL_LEVEL_EX
    value: 374
    summary: A monster without a Level can be Tributed for a Ritual Summon.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The Ritual Monster.}
          returns:
            - {name: level, type: integer, description: The Level to use.}
    examples:
      - title: The Link Monster counts as 3 Levels for each point of its Link Rating.
        duel: |
          local rite, oracle = you.hand("Rite of the Tides"), you.hand("Tide Oracle")
          local kite = you.monster("Relay Kite")

          >>> you.can_activate(rite)
          false
          >>> local level = give(kite, {code=EFFECT_RITUAL_LEVEL_EX,
          ...   value=function(e,c) return 3*e:GetHandler():GetLink() end})
          >>> you.can_activate(rite)
          true

  - name: EFFECT_EXTRA_RITUAL_MATERIAL
    value: 243
    summary: The monster can be used for a Ritual Summon from the GY or the Extra Deck.
    description: >-
      `Duel.ReleaseRitualMaterial` banishes it from the GY, and sends it from the Extra Deck to the GY.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: >-
            Required in the GY, where a plain 1 allows every Ritual Monster. It is not asked in the Extra
            Deck.
          params:
            - use: callback_effect
            - name: c
              type: Card
              nullable: true
              description: The Ritual Monster. nil when a script asks about no monster in particular.
          returns:
            - {name: allow, type: boolean, description: true to allow it.}
    related: [Duel.GetRitualMaterial]
    examples:
      - title: The Drake in the GY is banished for the Ritual Summon of a WATER monster.
        duel: |
          local rite, oracle = you.hand("Rite of the Tides"), you.hand("Tide Oracle")
          local drake = you.grave("Gale Drake")
          give(drake, {code=EFFECT_EXTRA_RITUAL_MATERIAL,
            value=function(e,c) return c~=nil and c:IsAttribute(ATTRIBUTE_WATER) end})

          >>> you.activate(rite)
          >>> resolve(oracle, {drake})
          >>> oracle:IsOnField(), drake:IsLocation(LOCATION_REMOVED)
          true, true

  - name: EFFECT_OVERLAY_RITUAL_MATERIAL
    value: 364
    summary: The Xyz Monster's materials that have a Level can be used for a Ritual Summon.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    related: [Duel.GetRitualMaterial]
    examples:
      - title: The material under the Xyz Monster is on offer.
        duel: |
          local colossus = you.monster("Rampart Colossus", {zone=0})
          you.monster("Gate Sentry", {zone=0})

          >>> Duel.GetRitualMaterial(0)
          {}
          >>> local offer = give(colossus, {code=EFFECT_OVERLAY_RITUAL_MATERIAL})
          >>> Duel.GetRitualMaterial(0)
          {Gate Sentry}
