format: 1
family: effect-codes
topic: Names, types and Levels
constants:
  - name: EFFECT_CHANGE_CODE
    value: 114
    summary: The card's name becomes another.
    needs: [value]
    description: >-
      It loses its own name and takes on the other card's archetypes. `Card.GetOriginalCode` does not change.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_card
          returns:
            - {name: code, type: passcode, description: The new passcode. The latest effect wins.}
    related: [EFFECT_ADD_CODE, aux.EnableChangeCode]
    examples:
      - title: The Fox takes the Knight's name, and with it the archetype.
        duel: |
          local fox, knight = you.monster("Cinder Fox"), you.monster("Lantern Knight")
          give(fox, {code=EFFECT_CHANGE_CODE, value=function(e,c) return knight:GetCode() end})

          >>> fox:IsCode(knight:GetCode()), fox:IsSetCard(0xf01)
          true, true
          >>> fox:IsCode(fox:GetOriginalCode())
          false

  - name: EFFECT_ADD_CODE
    value: 113
    summary: The card is also treated as having a second name.
    needs: [value]
    description: >-
      A card has at most two names: the latest effect wins, and `EFFECT_CHANGE_CODE` overrides it.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_card
          returns:
            - {name: code, type: passcode, description: The second passcode.}
    examples:
      - title: The Fox keeps its name and gains the Knight's, with its archetype.
        duel: |
          local fox, knight = you.monster("Cinder Fox"), you.monster("Lantern Knight")
          give(fox, {code=EFFECT_ADD_CODE, value=function(e,c) return knight:GetCode() end})

          >>> fox:IsCode(fox:GetOriginalCode()), fox:IsCode(knight:GetCode()), fox:IsSetCard(0xf01)
          true, true, true

  - name: EFFECT_ADD_SETCODE
    value: 334
    summary: The card also belongs to an archetype.
    needs: [value]
    description: Each effect adds one archetype, since only the low 16 bits of the value are read.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_card
          returns:
            - {name: setcode, type: archetype, description: The archetype code.}
    related: [Card.IsSetCard]
    examples:
      - title: Your Warriors count as "Lantern" monsters.
        duel: |
          local sentry, fox = you.monster("Gate Sentry"), you.monster("Cinder Fox")
          give(you, {code=EFFECT_ADD_SETCODE, target_range={LOCATION_MZONE,0},
            value=function(e,c) return c:IsRace(RACE_WARRIOR) and 0xf01 or 0 end})

          >>> sentry:IsSetCard(0xf01), fox:IsSetCard(0xf01)
          true, false

  - name: EFFECT_ADD_TYPE
    value: 115
    summary: The card gains `TYPE_*` flags, as in "it is treated as a Tuner".
    needs: [value]
    description: >-
      Changes of type apply only on the field, in the hand and in the GY, and not in a Pendulum Zone.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_card
          returns:
            - {name: types, type: card_type, description: The flags to add.}
    related: [EFFECT_CHANGE_TYPE, EFFECT_REMOVE_TYPE]
    examples:
      - title: The monster becomes a Tuner and keeps its other types.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_ADD_TYPE, value=TYPE_TUNER})

          >>> names("TYPE", fox:GetType())
          "TYPE_TUNER+TYPE_NORMAL+TYPE_MONSTER"
      - title: A value function makes Tuners of Level 1 monsters. It does nothing in the Deck.
        duel: |
          local held, buried = you.hand("Pebble Imp"), you.deck("Pebble Imp")
          local fox = you.hand("Cinder Fox")
          give(you, {code=EFFECT_ADD_TYPE, target_range={LOCATION_HAND+LOCATION_DECK,0},
            value=function(e,c) return c:IsLevel(1) and TYPE_TUNER or 0 end})

          >>> held:IsType(TYPE_TUNER), fox:IsType(TYPE_TUNER), buried:IsType(TYPE_TUNER)
          true, false, false

  - name: EFFECT_REMOVE_TYPE
    value: 116
    summary: The card loses `TYPE_*` flags.
    needs: [value]
    description: >-
      Changes of type apply only on the field, in the hand and in the GY, and not in a Pendulum Zone. A Token
      keeps `TYPE_TOKEN`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_card
          returns:
            - {name: types, type: card_type, description: The flags to remove.}
    examples:
      - title: A Tuner stops being one while it is in Defense Position.
        duel: |
          local awake = you.monster("Tuning Cricket")
          local asleep = you.monster("Tuning Cricket", {pos=POS_FACEUP_DEFENSE})
          give(you, {code=EFFECT_REMOVE_TYPE, target_range={LOCATION_MZONE,0},
            value=function(e,c) return c:IsDefensePos() and TYPE_TUNER or 0 end})

          >>> awake:IsType(TYPE_TUNER), asleep:IsType(TYPE_TUNER)
          true, false

  - name: EFFECT_CHANGE_TYPE
    value: 117
    summary: The card's `TYPE_*` flags are all replaced.
    needs: [value]
    description: >-
      It is how a monster placed in a Spell & Trap Zone becomes a Continuous Spell. It applies only on the field, in
      the hand and in the GY, and not in a Pendulum Zone. A Token keeps `TYPE_TOKEN`. A Spell or Trap under this effect
      in a Spell & Trap Zone stops applying its field effects and cannot use its Ignition, Trigger or Quick effects. Those
      with `EFFECT_TYPE_CONTINUOUS` still run, and a Set card can still be activated.
    mistake: >-
      Giving only the kind, such as `TYPE_CONTINUOUS`. The value must include `TYPE_MONSTER`, `TYPE_SPELL` or
      `TYPE_TRAP`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_card
          returns:
            - {name: types, type: card_type, description: The whole new type.}
    examples:
      - title: A monster is placed as a Continuous Spell.
        duel: |
          local fox = you.hand("Cinder Fox")

          >>> Duel.MoveToField(fox, 0, 0, LOCATION_SZONE, POS_FACEUP, true)
          true
          >>> local spell = give(fox, {code=EFFECT_CHANGE_TYPE, value=TYPE_SPELL+TYPE_CONTINUOUS})
          >>> names("TYPE", fox:GetType()), fox:IsType(TYPE_MONSTER)
          "TYPE_CONTINUOUS+TYPE_SPELL", false
      - title: A value function replaces the type of a Token, which stays a Token.
        duel: |
          local wisp = you.monster("Wisp Token")
          give(wisp, {code=EFFECT_CHANGE_TYPE, value=function(e,c) return TYPE_MONSTER+TYPE_EFFECT end})

          >>> names("TYPE", wisp:GetType())
          "TYPE_TOKEN+TYPE_EFFECT+TYPE_MONSTER"

  - name: EFFECT_ADD_RACE
    value: 120
    summary: The monster has more Types besides its own.
    needs: [value]
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: races, type: race, description: The `RACE_*` flags to add.}
    examples:
      - title: The Fox also has the Type of the monster beside it.
        duel: |
          local fox, drake = you.monster("Cinder Fox"), you.monster("Gale Drake")
          give(fox, {code=EFFECT_ADD_RACE, value=function(e,c) return drake:GetRace() end})

          >>> names("RACE", fox:GetRace())
          "RACE_BEAST+RACE_DRAGON"

  - name: EFFECT_REMOVE_RACE
    value: 121
    summary: The monster loses Types.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: races, type: race, description: The `RACE_*` flags to remove.}
    examples:
      - title: The Fox loses its printed Type, and keeps the one that it gained.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_ADD_RACE, value=RACE_DRAGON})
          give(fox, {code=EFFECT_REMOVE_RACE, value=function(e,c) return c:GetOriginalRace() end})

          >>> names("RACE", fox:GetRace())
          "RACE_DRAGON"

  - name: EFFECT_CHANGE_RACE
    value: 122
    summary: The monster's Type becomes another.
    needs: [value]
    description: >-
      Changes apply in the order in which they began, so the latest wins. A single effect with
      `EFFECT_FLAG_SINGLE_RANGE` from the monster's `initial_effect` counts as the earliest.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: races, type: race, description: The new `RACE_*` flags.}
    related: [EFFECT_CHANGE_GRAVE_RACE, Card.GetOriginalRace]
    examples:
      - title: Monsters on the field become Zombies; the one in the hand does not.
        duel: |
          local fox, imp = opp.monster("Cinder Fox"), you.hand("Pebble Imp")
          give(you, {code=EFFECT_CHANGE_RACE, target_range={LOCATION_MZONE,LOCATION_MZONE}, value=RACE_ZOMBIE})

          >>> fox:IsRace(RACE_ZOMBIE), fox:IsRace(RACE_BEAST), imp:IsRace(RACE_ZOMBIE)
          true, false, false
      - title: A value function reads the Type that was noted in the effect's label.
        duel: |
          local fox = you.monster("Cinder Fox")
          local change = give(fox, {code=EFFECT_CHANGE_RACE, label=RACE_FISH,
            value=function(e,c) return e:GetLabel() end})

          >>> names("RACE", fox:GetRace())
          "RACE_FISH"
          >>> change:SetLabel(RACE_PLANT)
          >>> names("RACE", fox:GetRace())
          "RACE_PLANT"

  - name: EFFECT_CHANGE_GRAVE_RACE
    value: 366
    summary: Tells scripts what Type a monster would have once it is in this player's GY.
    description: Only `Card.GetRaceInGrave` reads it. The real change needs an `EFFECT_CHANGE_RACE` as well.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: target
          description: Optional. Without one it applies to every monster.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster that is asked about.}
          returns:
            - {name: applies, type: boolean, description: true to give it the new Type.}
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster that is asked about.}
          returns:
            - {name: races, type: race, description: The `RACE_*` flags that it would have in the GY.}
    examples:
      - title: Scripts are told that the Fox would be a Zombie, but nothing makes it one.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(you, {code=EFFECT_CHANGE_GRAVE_RACE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            value=function(e,c) return RACE_ZOMBIE end})

          >>> names("RACE", fox:GetRaceInGrave(0))
          "RACE_ZOMBIE"
          >>> Duel.SendtoGrave(fox, REASON_EFFECT)
          1
          >>> names("RACE", fox:GetRace())
          "RACE_BEAST"

  - name: EFFECT_ADD_ATTRIBUTE
    value: 125
    summary: The monster has more Attributes besides its own.
    needs: [value]
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: attributes, type: attribute, description: The `ATTRIBUTE_*` flags to add.}
    examples:
      - title: The Fox also has the Attribute of the monster beside it.
        duel: |
          local fox, drake = you.monster("Cinder Fox"), you.monster("Gale Drake")
          give(fox, {code=EFFECT_ADD_ATTRIBUTE, value=function(e,c) return drake:GetAttribute() end})

          >>> names("ATTRIBUTE", fox:GetAttribute())
          "ATTRIBUTE_WIND+ATTRIBUTE_FIRE"

  - name: EFFECT_REMOVE_ATTRIBUTE
    value: 126
    summary: The monster loses Attributes.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: attributes, type: attribute, description: The `ATTRIBUTE_*` flags to remove.}
    examples:
      - title: The Fox loses its printed Attribute, and keeps the one that it gained.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_ADD_ATTRIBUTE, value=ATTRIBUTE_DARK})
          give(fox, {code=EFFECT_REMOVE_ATTRIBUTE, value=function(e,c) return c:GetOriginalAttribute() end})

          >>> names("ATTRIBUTE", fox:GetAttribute())
          "ATTRIBUTE_DARK"

  - name: EFFECT_CHANGE_ATTRIBUTE
    value: 127
    summary: The monster's Attribute becomes another.
    needs: [value]
    description: >-
      Changes apply in the order in which they began, so the latest wins. A single effect with
      `EFFECT_FLAG_SINGLE_RANGE` from the monster's `initial_effect` counts as the earliest.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: attributes, type: attribute, description: The new `ATTRIBUTE_*` flags.}
    related: [EFFECT_ADD_ATTRIBUTE, Card.GetOriginalAttribute]
    examples:
      - title: The old Attribute is gone, except as the original one.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_CHANGE_ATTRIBUTE, value=ATTRIBUTE_WATER})

          >>> names("ATTRIBUTE", fox:GetAttribute()), names("ATTRIBUTE", fox:GetOriginalAttribute())
          "ATTRIBUTE_WATER", "ATTRIBUTE_FIRE"
      - title: A value function keeps the Fox's Attribute the same as the Drake's.
        duel: |
          local fox, drake = you.monster("Cinder Fox"), you.monster("Gale Drake")
          give(fox, {code=EFFECT_CHANGE_ATTRIBUTE, value=function(e,c) return drake:GetAttribute() end})

          >>> names("ATTRIBUTE", fox:GetAttribute())
          "ATTRIBUTE_WIND"

  - name: EFFECT_CHANGE_GRAVE_ATTRIBUTE
    value: 365
    summary: Tells scripts what Attribute a monster would have once it is in this player's GY.
    description: >-
      Only `Card.GetAttributeInGrave` reads it. The real change needs an `EFFECT_CHANGE_ATTRIBUTE` as well.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: target
          description: Optional. Without one it applies to every monster.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster that is asked about.}
          returns:
            - {name: applies, type: boolean, description: true to give it the new Attribute.}
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster that is asked about.}
          returns:
            - {name: attributes, type: attribute, description: The `ATTRIBUTE_*` flags that it would have in the GY.}
    examples:
      - title: Scripts are told that a Beast would be DARK in the GY. It is still FIRE in the hand.
        duel: |
          local fox, imp = you.hand("Cinder Fox"), you.hand("Pebble Imp")
          give(you, {code=EFFECT_CHANGE_GRAVE_ATTRIBUTE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            target=function(e,c) return c:IsRace(RACE_BEAST) end,
            value=function(e,c) return ATTRIBUTE_DARK end})

          >>> names("ATTRIBUTE", fox:GetAttributeInGrave(0)), names("ATTRIBUTE", imp:GetAttributeInGrave(0))
          "ATTRIBUTE_DARK", "ATTRIBUTE_EARTH"
          >>> names("ATTRIBUTE", fox:GetAttribute())
          "ATTRIBUTE_FIRE"

  - name: EFFECT_UPDATE_LEVEL
    value: 130
    summary: Raises or lowers the Level.
    needs: [value]
    description: >-
      The Level never goes below 1. Unlike ATK changes, it also works in the hand. Xyz and Link Monsters have
      no Level and are not affected.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: change, type: integer, description: "The change, negative to lower."}
    related: [EFFECT_CHANGE_LEVEL, EVENT_LEVEL_UP]
    examples:
      - title: Levels in the hand drop by 2, but not below 1.
        duel: |
          local drake, imp = you.hand("Gale Drake"), you.hand("Pebble Imp")
          give(you, {code=EFFECT_UPDATE_LEVEL, target_range={LOCATION_HAND,0}, value=-2})

          >>> drake:GetLevel(), imp:GetLevel()
          4, 1
      - title: The Fox gains a Level for each card in your GY.
        duel: |
          local fox = you.monster("Cinder Fox")
          you.grave("Pebble Imp")
          you.grave("Quiet Study")
          give(fox, {code=EFFECT_UPDATE_LEVEL, property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_MZONE,
            value=function(e,c) return Duel.GetFieldGroupCount(c:GetControler(),LOCATION_GRAVE,0) end})

          >>> fox:GetLevel()
          5

  - name: EFFECT_CHANGE_LEVEL
    value: 131
    summary: The Level becomes a value, overriding earlier changes.
    needs: [value]
    old_names:
      - name: EFFECT_CHANGE_LEVEL_FINAL
        note: "Changes of Level now apply in the order in which they were made."
    description: >-
      The Level never goes below 1, and changes that start later are added to it. A single effect with
      `EFFECT_FLAG_SINGLE_RANGE` from the monster's `initial_effect` counts as the earliest change.
    mistake: >-
      Using it to give an Xyz or Link Monster a Level, which does nothing. For materials see
      `EFFECT_XYZ_LEVEL` and `EFFECT_SYNCHRO_LEVEL_EX`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: level, type: integer, description: The Level.}
    related: [EFFECT_UPDATE_LEVEL]
    examples:
      - title: Levels are doubled, and the Xyz Monster still has none.
        duel: |
          local fox, colossus = you.monster("Cinder Fox"), you.monster("Rampart Colossus")
          give(you, {code=EFFECT_CHANGE_LEVEL, target_range={LOCATION_MZONE,0},
            value=function(e,c) return 2*c:GetOriginalLevel() end})

          >>> fox:GetLevel(), colossus:GetLevel()
          6, 0

  - name: EFFECT_UPDATE_RANK
    value: 132
    summary: Raises or lowers an Xyz Monster's Rank.
    needs: [value]
    description: Unlike a Level, a Rank changes only in the Monster Zone. It never goes below 1.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: change, type: integer, description: "The change, negative to lower."}
    examples:
      - title: It gains a Rank for each of its materials.
        duel: |
          local colossus = you.monster("Rampart Colossus", {zone=0})
          you.monster("Gate Sentry", {zone=0})
          give(colossus, {code=EFFECT_UPDATE_RANK, value=function(e,c) return c:GetOverlayCount() end})

          >>> colossus:GetRank(), colossus:GetOriginalRank()
          5, 4

  - name: EFFECT_CHANGE_RANK
    value: 133
    summary: An Xyz Monster's Rank becomes a value.
    needs: [value]
    description: Unlike a Level, a Rank changes only in the Monster Zone. It never goes below 1.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: rank, type: integer, description: The Rank.}
    examples:
      - title: Ranks are doubled, but not in the GY.
        duel: |
          local standing, fallen = you.monster("Rampart Colossus"), you.grave("Rampart Colossus")
          give(you, {code=EFFECT_CHANGE_RANK, target_range={LOCATION_MZONE+LOCATION_GRAVE,0},
            value=function(e,c) return 2*c:GetOriginalRank() end})

          >>> standing:GetRank(), fallen:GetRank()
          8, 4

  - name: EFFECT_CHANGE_RANK_FINAL
    value: 315
    summary: Obsolete. Nothing reads it; use `EFFECT_CHANGE_RANK`.
    effect:
      types: []

  - name: EFFECT_UPDATE_LSCALE
    value: 134
    summary: Raises or lowers the left Pendulum Scale.
    needs: [value]
    description: It works only while the card is in a Pendulum Zone. The scale never goes below 0.
    mistake: >-
      Changing only one scale. Register `EFFECT_UPDATE_RSCALE` too, since which one counts depends on the
      zone.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_card
          returns:
            - {name: change, type: integer, description: "The change, negative to lower."}
    examples:
      - title: The left scale rises by the card's Level, but not until it is in a Pendulum Zone.
        duel: |
          local dawn = you.hand("Dawn Acrobat")
          give(dawn, {code=EFFECT_UPDATE_LSCALE, value=function(e,c) return c:GetOriginalLevel() end})

          >>> dawn:GetLeftScale()
          1
          >>> you.activate(dawn)
          >>> resolve()
          >>> dawn:GetLeftScale(), dawn:GetRightScale()
          4, 1

  - name: EFFECT_UPDATE_RSCALE
    value: 136
    summary: Raises or lowers the right Pendulum Scale.
    needs: [value]
    description: It works only while the card is in a Pendulum Zone. The scale never goes below 0.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_card
          returns:
            - {name: change, type: integer, description: "The change, negative to lower."}
    related: [EFFECT_UPDATE_LSCALE]
    examples:
      - title: The right scale drops by the card's Level, but not until it is in a Pendulum Zone.
        duel: |
          local twilight = you.hand("Twilight Acrobat")
          give(twilight, {code=EFFECT_UPDATE_RSCALE, value=function(e,c) return -c:GetOriginalLevel() end})

          >>> twilight:GetRightScale()
          8
          >>> you.activate(twilight)
          >>> resolve()
          >>> twilight:GetLeftScale(), twilight:GetRightScale()
          8, 3

  - name: EFFECT_CHANGE_LSCALE
    value: 135
    summary: The left Pendulum Scale becomes a value. Pair it with `EFFECT_CHANGE_RSCALE`.
    description: >-
      It works only while the card is in a Pendulum Zone. It overrides earlier lingering changes, but
      continuous gains and losses still count.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_card
          returns:
            - {name: scale, type: integer, description: The scale.}
    examples:
      - title: In a Pendulum Zone the left scale becomes the card's Level. The right one is not changed.
        duel: |
          local twilight = you.hand("Twilight Acrobat")
          give(twilight, {code=EFFECT_CHANGE_LSCALE, value=function(e,c) return c:GetOriginalLevel() end})

          >>> twilight:GetLeftScale()
          8
          >>> you.activate(twilight)
          >>> resolve()
          >>> twilight:GetLeftScale(), twilight:GetRightScale()
          5, 8

  - name: EFFECT_CHANGE_RSCALE
    value: 137
    summary: The right Pendulum Scale becomes a value. Pair it with `EFFECT_CHANGE_LSCALE`.
    description: >-
      It works only while the card is in a Pendulum Zone. It overrides earlier lingering changes, but
      continuous gains and losses still count.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_card
          returns:
            - {name: scale, type: integer, description: The scale.}
    examples:
      - title: The right scale becomes the card's Level, and the earlier rise of 1 is lost.
        duel: |
          local dawn = you.hand("Dawn Acrobat")
          give(dawn, {code=EFFECT_UPDATE_RSCALE, value=1})

          >>> you.activate(dawn)
          >>> resolve()
          >>> dawn:GetRightScale()
          2
          >>> local change = give(dawn, {code=EFFECT_CHANGE_RSCALE,
          ...   value=function(e,c) return c:GetOriginalLevel() end})
          >>> dawn:GetRightScale()
          3

  - name: EFFECT_PRE_MONSTER
    value: 250
    summary: >-
      Marks a Spell or Trap that is about to be Summoned as a monster, so that it has stats.
      `Card.AddMonsterAttribute` registers it.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      value: >-
        A plain number, not a function: the `TYPE_*` flags that the monster will have, besides `TYPE_MONSTER`.
    related: [Card.AddMonsterAttribute]
    examples:
      - title: A Trap has a Level only once it is marked, and it is then Summoned as a monster.
        duel: |
          local gust = you.grave("Homeward Gust")
          give(gust, {code=EFFECT_CHANGE_LEVEL, value=4})

          >>> gust:GetLevel()
          0
          >>> local mark = give(gust, {code=EFFECT_PRE_MONSTER, value=TYPE_NORMAL})
          >>> gust:GetLevel()
          4
          >>> Duel.SpecialSummon(gust, 0, tp, tp, true, false, POS_FACEUP)
          1
          >>> names("TYPE", gust:GetType())
          "TYPE_NORMAL+TYPE_MONSTER"

  - name: EFFECT_DUAL_SUMMONABLE
    value: 77
    summary: >-
      The face-up monster can be Normal Summoned again, as a Gemini. `aux.EnableDualAttribute` registers it.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: One of two face-up monsters can be Normal Summoned again.
        duel: |
          local gemini, plain = you.monster("Cinder Fox"), you.monster("Cinder Fox")
          give(gemini, {code=EFFECT_DUAL_SUMMONABLE})

          >>> you.can_summon(gemini), you.can_summon(plain)
          true, false
          >>> you.summon(gemini)
          >>> gemini:IsDualState()
          true

  - name: EFFECT_DUAL_STATUS
    value: 75
    summary: The Gemini monster has its effects. The core gives it on the second Summon.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    related: [Card.IsDualState, Card.EnableDualState]
    examples:
      - title: The monster counts as Summoned again, so it is no longer offered a second Summon.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_DUAL_SUMMONABLE})

          >>> fox:IsDualState(), you.can_summon(fox)
          false, true
          >>> local awake = give(fox, {code=EFFECT_DUAL_STATUS})
          >>> fox:IsDualState(), you.can_summon(fox)
          true, false

  - name: EFFECT_SPIRIT_DONOT_RETURN
    value: 280
    summary: >-
      A Spirit monster does not return to the hand. `aux.EnableSpiritReturn` reads it; the core does not.
    description: It overrides `EFFECT_SPIRIT_MAYNOT_RETURN`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: The Spirit is still on the field after the End Phase.
        duel: |
          local spirit = you.hand(define{name="Mist Spirit", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_SPIRIT,
            script=function(c) aux.EnableSpiritReturn(c,EVENT_SUMMON_SUCCESS) end})
          give(spirit, {code=EFFECT_SPIRIT_DONOT_RETURN})

          >>> you.summon(spirit)
          >>> you.end_turn()
          >>> resolve()
          >>> Duel.GetTurnPlayer(), spirit:IsOnField()
          1, true

  - name: EFFECT_SPIRIT_MAYNOT_RETURN
    value: 281
    summary: >-
      A Spirit monster's return becomes optional. `aux.EnableSpiritReturn` reads it; the core does not.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: The return is offered in the End Phase, and you pass it up.
        duel: |
          local spirit = you.hand(define{name="Mist Spirit", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_SPIRIT,
            script=function(c) aux.EnableSpiritReturn(c,EVENT_SUMMON_SUCCESS) end})
          give(spirit, {code=EFFECT_SPIRIT_MAYNOT_RETURN})

          >>> you.summon(spirit)
          >>> you.end_turn()
          >>> you.can_activate(spirit)
          true
          >>> resolve()
          >>> Duel.GetTurnPlayer(), spirit:IsOnField()
          1, true
