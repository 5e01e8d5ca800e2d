format: 1
family: effect-codes
topic: Names, types and Levels
constants:
  - name: EFFECT_CHANGE_CODE
    value: 114
    summary: The card's name becomes another.
    description: >-
      It loses its own name and takes on the other card's archetypes. `Card.GetOriginalCode` does not change.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected card. Returns the new passcode. The latest effect wins."
    related: [EFFECT_ADD_CODE, aux.EnableChangeCode]
    examples:
      - title: The Fox takes the Knight's name, and with it the archetype.
        duel: |
          local fox, knight = you.monster("Cinder Fox"), you.monster("Lantern Knight")
          give(fox, {code=EFFECT_CHANGE_CODE, value=knight:GetCode()})

          >>> fox:IsCode(knight:GetCode()), fox:IsSetCard(0xf01)
          true, true
          >>> fox:IsCode(fox:GetOriginalCode())
          false

  - name: EFFECT_ADD_CODE
    value: 113
    summary: The card is also treated as having a second name.
    description: >-
      A card has at most two names: the latest effect wins, and `EFFECT_CHANGE_CODE` overrides it.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected card. Returns the second passcode."

  - name: EFFECT_ADD_SETCODE
    value: 334
    summary: The card also belongs to an archetype.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected card. Returns the archetype code."
    related: [Card.IsSetCard]

  - name: EFFECT_ADD_TYPE
    value: 115
    summary: The card gains `TYPE_*` flags, as in "it is treated as a Tuner".
    description: >-
      Changes of type apply only on the field, in the hand and in the GY, and not in a Pendulum Zone.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected card. Returns the flags to add."
    related: [EFFECT_CHANGE_TYPE, EFFECT_REMOVE_TYPE]
    examples:
      - title: The monster becomes a Tuner and keeps its other types.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_ADD_TYPE, value=TYPE_TUNER})

          >>> names("TYPE", fox:GetType())
          "TYPE_TUNER+TYPE_NORMAL+TYPE_MONSTER"

  - name: EFFECT_REMOVE_TYPE
    value: 116
    summary: The card loses `TYPE_*` flags.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected card. Returns the flags to remove."

  - name: EFFECT_CHANGE_TYPE
    value: 117
    summary: The card's `TYPE_*` flags are all replaced.
    description: It is how a monster placed in a Spell & Trap Zone becomes a Continuous Spell.
    mistake: >-
      Giving only the kind, such as `TYPE_CONTINUOUS`. The value must include `TYPE_MONSTER`, `TYPE_SPELL` or
      `TYPE_TRAP`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected card. Returns the whole new type."
    examples:
      - title: A monster is placed as a Continuous Spell.
        duel: |
          local fox = you.hand("Cinder Fox")

          >>> Duel.MoveToField(fox, 0, 0, LOCATION_SZONE, POS_FACEUP, true)
          true
          >>> local spell = give(fox, {code=EFFECT_CHANGE_TYPE, value=TYPE_SPELL+TYPE_CONTINUOUS})
          >>> names("TYPE", fox:GetType()), fox:IsType(TYPE_MONSTER)
          "TYPE_CONTINUOUS+TYPE_SPELL", false

  - name: EFFECT_ADD_RACE
    value: 120
    summary: The monster has more Types besides its own.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the `RACE_*` flags to add."

  - name: EFFECT_REMOVE_RACE
    value: 121
    summary: The monster loses Types.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the `RACE_*` flags to remove."

  - name: EFFECT_CHANGE_RACE
    value: 122
    summary: The monster's Type becomes another.
    description: Changes apply in the order in which they began, so the latest wins.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the new `RACE_*` flags."
    related: [EFFECT_CHANGE_GRAVE_RACE, Card.GetOriginalRace]
    examples:
      - title: Monsters on the field become Zombies; the one in the hand does not.
        duel: |
          local fox, imp = opp.monster("Cinder Fox"), you.hand("Pebble Imp")
          give(you, {code=EFFECT_CHANGE_RACE, target_range={LOCATION_MZONE,LOCATION_MZONE}, value=RACE_ZOMBIE})

          >>> fox:IsRace(RACE_ZOMBIE), fox:IsRace(RACE_BEAST), imp:IsRace(RACE_ZOMBIE)
          true, false, false

  - name: EFFECT_CHANGE_GRAVE_RACE
    value: 366
    summary: Tells scripts what Type a monster would have once it is in this player's GY.
    description: Only `Card.GetRaceInGrave` reads it. The real change needs an `EFFECT_CHANGE_RACE` as well.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      target: "`(e,c)`. Returns whether it applies to that monster. Optional."
      value: "`(e,c)`. Returns the `RACE_*` flags."

  - name: EFFECT_ADD_ATTRIBUTE
    value: 125
    summary: The monster has more Attributes besides its own.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the `ATTRIBUTE_*` flags to add."

  - name: EFFECT_REMOVE_ATTRIBUTE
    value: 126
    summary: The monster loses Attributes.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the `ATTRIBUTE_*` flags to remove."

  - name: EFFECT_CHANGE_ATTRIBUTE
    value: 127
    summary: The monster's Attribute becomes another.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the new `ATTRIBUTE_*` flags."
    related: [EFFECT_ADD_ATTRIBUTE, Card.GetOriginalAttribute]
    examples:
      - title: The old Attribute is gone, except as the original one.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_CHANGE_ATTRIBUTE, value=ATTRIBUTE_WATER})

          >>> names("ATTRIBUTE", fox:GetAttribute()), names("ATTRIBUTE", fox:GetOriginalAttribute())
          "ATTRIBUTE_WATER", "ATTRIBUTE_FIRE"

  - name: EFFECT_CHANGE_GRAVE_ATTRIBUTE
    value: 365
    summary: Tells scripts what Attribute a monster would have once it is in this player's GY.
    description: >-
      Only `Card.GetAttributeInGrave` reads it. The real change needs an `EFFECT_CHANGE_ATTRIBUTE` as well.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      target: "`(e,c)`. Returns whether it applies to that monster. Optional."
      value: "`(e,c)`. Returns the `ATTRIBUTE_*` flags."

  - name: EFFECT_UPDATE_LEVEL
    value: 130
    summary: Raises or lowers the Level.
    description: >-
      The Level never goes below 1. Unlike ATK changes, it also works in the hand. Xyz and Link Monsters have
      no Level and are not affected.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the change, negative to lower."
    related: [EFFECT_CHANGE_LEVEL, EVENT_LEVEL_UP]
    examples:
      - title: Levels in the hand drop by 2, but not below 1.
        duel: |
          local drake, imp = you.hand("Gale Drake"), you.hand("Pebble Imp")
          give(you, {code=EFFECT_UPDATE_LEVEL, target_range={LOCATION_HAND,0}, value=-2})

          >>> drake:GetLevel(), imp:GetLevel()
          4, 1

  - name: EFFECT_CHANGE_LEVEL
    value: 131
    summary: The Level becomes a value, overriding earlier changes.
    mistake: >-
      Using it to give an Xyz or Link Monster a Level, which does nothing. For materials see
      `EFFECT_XYZ_LEVEL` and `EFFECT_SYNCHRO_LEVEL_EX`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the Level."
    related: [EFFECT_UPDATE_LEVEL]
    examples:
      - title: The Xyz Monster still has no Level.
        duel: |
          local fox, colossus = you.monster("Cinder Fox"), you.monster("Rampart Colossus")
          give(you, {code=EFFECT_CHANGE_LEVEL, target_range={LOCATION_MZONE,0}, value=8})

          >>> fox:GetLevel(), colossus:GetLevel()
          8, 0

  - name: EFFECT_UPDATE_RANK
    value: 132
    summary: Raises or lowers an Xyz Monster's Rank.
    description: Unlike a Level, a Rank changes only in the Monster Zone. It never goes below 1.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the change, negative to lower."

  - name: EFFECT_CHANGE_RANK
    value: 133
    summary: An Xyz Monster's Rank becomes a value.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the Rank."

  - name: EFFECT_CHANGE_RANK_FINAL
    value: 315
    summary: Obsolete. The core does not read it; use `EFFECT_CHANGE_RANK`.
    effect:
      types: []

  - name: EFFECT_UPDATE_LSCALE
    value: 134
    summary: Raises or lowers the left Pendulum Scale.
    mistake: >-
      Changing only one scale. Register `EFFECT_UPDATE_RSCALE` too, since which one counts depends on the
      zone.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected card. Returns the change."

  - name: EFFECT_UPDATE_RSCALE
    value: 136
    summary: Raises or lowers the right Pendulum Scale.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected card. Returns the change."

  - name: EFFECT_CHANGE_LSCALE
    value: 135
    summary: The left Pendulum Scale becomes a value. Pair it with `EFFECT_CHANGE_RSCALE`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected card. Returns the scale."

  - name: EFFECT_CHANGE_RSCALE
    value: 137
    summary: The right Pendulum Scale becomes a value. Pair it with `EFFECT_CHANGE_LSCALE`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected card. Returns the scale."

  - name: EFFECT_PRE_MONSTER
    value: 250
    summary: >-
      Marks a Spell or Trap that is about to be Summoned as a monster, so that it has stats.
      `Card.AddMonsterAttribute` registers it.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      value: "A number: the `TYPE_*` flags that the monster will have."

  - name: EFFECT_DUAL_SUMMONABLE
    value: 77
    summary: >-
      The face-up monster can be Normal Summoned again, as a Gemini. `aux.EnableDualAttribute` registers it.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]

  - name: EFFECT_DUAL_STATUS
    value: 75
    summary: The Gemini monster has its effects. The core gives it on the second Summon.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    related: [Card.IsDualState, Card.EnableDualState]

  - name: EFFECT_SPIRIT_DONOT_RETURN
    value: 280
    summary: >-
      A Spirit monster does not return to the hand. `aux.EnableSpiritReturn` reads it; the core does not.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]

  - name: EFFECT_SPIRIT_MAYNOT_RETURN
    value: 281
    summary: >-
      A Spirit monster's return becomes optional. `aux.EnableSpiritReturn` reads it; the core does not.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
