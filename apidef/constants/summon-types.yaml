format: 1
family: summon-types
constants:
  - name: SUMMON_TYPE_NORMAL
    value: 0x10000000
    summary: Normal Summoned or Set, with or without Tributes.
  - name: SUMMON_TYPE_ADVANCE
    value: 0x11000000
    summary: Tribute Summoned or Tribute Set. It includes `SUMMON_TYPE_NORMAL`.

  - name: SUMMON_TYPE_DUAL
    value: 0x12000000
    summary: The second Normal Summon of a Gemini monster. It includes `SUMMON_TYPE_NORMAL`.
    mistake: >-
      Looking for it with `Card.IsSummonType`. Only restrictions such as `EFFECT_CANNOT_SUMMON` are given it,
      and the monster does not keep it. Use `Card.IsDualState`.

  - name: SUMMON_TYPE_FLIP
    value: 0x20000000
    summary: A Flip Summon.
    description: >-
      It is added to the type that the monster came to the field with, and goes when the monster is turned
      face-down. Being flipped by an attack or an effect does not add it.
    mistake: Comparing `Card.GetSummonType` with it. Use `Card.IsSummonType`.
    examples:
      - title: A monster that was Set and then Flip Summoned has both types.
        duel: |
          local fox = you.hand("Cinder Fox")

          >>> you.set(fox)
          >>> you.end_turn()
          >>> opp.end_turn()
          >>> you.reposition(fox)
          >>> fox:IsSummonType(SUMMON_TYPE_FLIP), fox:IsSummonType(SUMMON_TYPE_NORMAL)
          true, true

  - name: SUMMON_TYPE_SPECIAL
    value: 0x40000000
    summary: Special Summoned in any way.
    description: "`Duel.SpecialSummon` adds it for you, so scripts pass 0 for an ordinary Special Summon."

  - name: SUMMON_TYPE_FUSION
    value: 0x43000000
    summary: Fusion Summoned. The effect that Summons passes it to `Duel.SpecialSummon`.
    mistake: >-
      Confusing it with `TYPE_FUSION`. A Fusion Monster that comes back from the GY was not Fusion Summoned.
    related: [Card.CompleteProcedure]

  - name: SUMMON_TYPE_RITUAL
    value: 0x45000000
    summary: Ritual Summoned. The Ritual Spell passes it to `Duel.SpecialSummon`.
  - name: SUMMON_TYPE_SYNCHRO
    value: 0x46000000
    summary: Synchro Summoned. As the value of an `EFFECT_SPSUMMON_PROC` it makes that a Synchro procedure.
  - name: SUMMON_TYPE_XYZ
    value: 0x49000000
    summary: Xyz Summoned, by the procedure or by an effect that is "treated as an Xyz Summon".

  - name: SUMMON_TYPE_PENDULUM
    value: 0x4a000000
    summary: Pendulum Summoned.
    description: |
      A monster that is turned face-down forgets it, and counts as only Special Summoned.
    related: [EFFECT_SPSUMMON_PROC_G]

  - name: SUMMON_TYPE_LINK
    value: 0x4c000000
    summary: Link Summoned. As the value of an `EFFECT_SPSUMMON_PROC` it makes that a Link procedure.

  - name: SUMMON_VALUE_SELF
    value: 0x1
    summary: A mark for "Summoned by its own effect or procedure".
    description: >-
      Give it as the procedure's value or as the Summon type, then test
      `c:GetSummonType()==SUMMON_TYPE_SPECIAL+SUMMON_VALUE_SELF`.
    mistake: >-
      Testing for it with `Card.IsSummonType`. The marks are numbers, not flags, so other odd marks would
      match.

  - name: SUMMON_VALUE_SYNCHRO_MATERIAL
    value: 0x11
    summary: A mark for a monster that is Special Summoned to be used as Synchro Material by the same effect.
  - name: SUMMON_VALUE_DARK_SANCTUARY
    value: 0x12
    summary: A mark for a Spirit Message card Summoned as a monster by Dark Sanctuary.
  - name: SUMMON_VALUE_MONSTER_REBORN
    value: 0x13
    summary: A mark for a Special Summon by Monster Reborn, which a few cards look for.

  - name: SUMMON_VALUE_MASK_CHANGE
    value: 0x14
    summary: A mark that satisfies the Summoning condition of the Masked HERO monsters.
    related: [aux.MaskChangeLimit]

  - name: SUMMON_VALUE_ASSAULT_MODE
    value: 0x15
    summary: A mark that satisfies the Summoning condition of the Assault Mode monsters.
    related: [aux.AssaultModeLimit]

  - name: SUMMON_VALUE_LV
    value: 0x1000
    summary: A mark for an LV monster Summoned by the effect of its lower form.

  - name: SUMMON_VALUE_GLADIATOR
    value: 0x2000
    summary: A mark for "treated as Summoned by the effect of a Gladiator Beast monster".
    related: [aux.gbspcon]

  - name: SUMMON_VALUE_EVOLTILE
    value: 0x4000
    summary: A mark for "treated as Summoned by the effect of an Evoltile monster".
    related: [aux.evospcon]

  - name: SUMMON_VALUE_DARK_FUSION
    value: 0x43000016
    summary: A Fusion Summon that counts as one by Dark Fusion. It includes `SUMMON_TYPE_FUSION`.
    related: [aux.DarkFusionLimit]

  - name: SUMMON_VALUE_FOSSIL_FUSION
    value: 0x43000017
    summary: A Fusion Summon that counts as one by Fossil Fusion. It includes `SUMMON_TYPE_FUSION`.
    related: [aux.FossilFusionLimit]

  - name: SUMMON_VALUE_FUTURE_FUSION
    value: 0x43000018
    summary: A Fusion Summon whose materials were sent earlier. It includes `SUMMON_TYPE_FUSION`.
    description: >-
      This is the only mark that the core reads: it does not raise `EVENT_BE_MATERIAL` for such a Summon.
