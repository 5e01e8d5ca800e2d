format: 1
family: card-types
constants:
  - name: TYPE_MONSTER
    value: 0x1
    summary: A Monster Card, or a card that is currently treated as a monster.
    description: >-
      A monster that is equipped to another, or placed in a Pendulum Zone, is a Spell and loses this type.
      `Card.GetOriginalType` still has it.

  - name: TYPE_SPELL
    value: 0x2
    summary: A Spell Card. A Normal Spell has this flag and no other.
    mistake: >-
      Testing for a Normal Spell with `TYPE_NORMAL`, which belongs to monsters. Write
      `c:GetType()==TYPE_SPELL`.

  - name: TYPE_TRAP
    value: 0x4
    summary: A Trap Card. A Normal Trap has this flag and no other.
  - name: TYPE_NORMAL
    value: 0x10
    summary: A Normal Monster. Tokens have it too; Normal Spells and Traps do not.

  - name: TYPE_EFFECT
    value: 0x20
    summary: An Effect Monster.
    description: >-
      A monster may have neither this nor `TYPE_NORMAL`: a Fusion Monster without an effect is one. A monster
      whose effects are negated keeps the flag.

  - name: TYPE_FUSION
    value: 0x40
    summary: A Fusion Monster, however it was Summoned.
    related: [SUMMON_TYPE_FUSION]

  - name: TYPE_RITUAL
    value: 0x80
    summary: A Ritual Monster or a Ritual Spell.
    mistake: >-
      Using it alone to find Ritual Monsters. It matches Ritual Spells as well, so test `TYPE_MONSTER` too.

  - name: TYPE_TRAPMONSTER
    value: 0x100
    summary: A Trap that was Summoned as a monster and is still treated as a Trap.
    related: [Card.AddMonsterAttribute, EFFECT_DISABLE_TRAPMONSTER]

  - name: TYPE_SPIRIT
    value: 0x200
    summary: A Spirit monster. The flag does not return it to the hand; `aux.EnableSpiritReturn` does.

  - name: TYPE_UNION
    value: 0x400
    summary: A Union monster. The flag alone gives it no equip effect.
    related: [EFFECT_UNION_LIMIT]

  - name: TYPE_DUAL
    value: 0x800
    summary: A Gemini monster. The flag is only a label; `aux.EnableDualAttribute` supplies the rules.

  - name: TYPE_TUNER
    value: 0x1000
    summary: A Tuner.
    related: [Card.IsTuner, EFFECT_TUNER]

  - name: TYPE_SYNCHRO
    value: 0x2000
    summary: A Synchro Monster, however it was Summoned.
    related: [SUMMON_TYPE_SYNCHRO]

  - name: TYPE_TOKEN
    value: 0x4000
    summary: >-
      A Token. It vanishes when it leaves the field, and cannot be turned face-down or be Xyz Material.
    related: [Duel.CreateToken, TYPES_TOKEN_MONSTER]

  - name: TYPE_QUICKPLAY
    value: 0x10000
    summary: A Quick-Play Spell. The flag gives the card's activation Spell Speed 2.
  - name: TYPE_CONTINUOUS
    value: 0x20000
    summary: A Continuous Spell or Trap. It stays on the field after it resolves.
  - name: TYPE_EQUIP
    value: 0x40000
    summary: An Equip Spell, or any card while it is equipped to a monster.
  - name: TYPE_FIELD
    value: 0x80000
    summary: A Field Spell. It goes to the Field Zone and replaces the card there.
  - name: TYPE_COUNTER
    value: 0x100000
    summary: A Counter Trap. The flag gives its activation Spell Speed 3 and allows it in the Damage Step.
  - name: TYPE_FLIP
    value: 0x200000
    summary: A Flip monster. The flag is only a label; the effect needs `EFFECT_TYPE_FLIP`.
  - name: TYPE_TOON
    value: 0x400000
    summary: A Toon monster. The core attaches no rule to it.
  - name: TYPE_XYZ
    value: 0x800000
    summary: "An Xyz Monster. It has a Rank and no Level: `Card.GetLevel` gives 0."

  - name: TYPE_PENDULUM
    value: 0x1000000
    summary: A Pendulum Monster, or such a card in a Pendulum Zone.
    description: >-
      When it would go from the field to the GY it goes to the Extra Deck face-up instead, unless its Normal Summon,
      Special Summon or activation was negated, a redirect sends it elsewhere, or `EFFECT_CANNOT_TO_DECK` applies.

  - name: TYPE_SPSUMMON
    value: 0x2000000
    summary: A Main Deck monster that cannot be Normal Summoned or Set.
    description: The core reads it from the card's data and refuses a Normal Summon.
    related: [Card.IsSummonableCard, Card.EnableReviveLimit]

  - name: TYPE_LINK
    value: 0x4000000
    summary: A Link Monster. It has no Level and no DEF, and cannot be in Defense Position.

  - name: TYPES_TOKEN_MONSTER
    value: 0x4011
    summary: "The full type of a Token: `TYPE_MONSTER+TYPE_NORMAL+TYPE_TOKEN`."
    mistake: >-
      Passing it to `Card.IsType`, which is true if any one flag matches, so every monster passes. It is meant
      for `Duel.IsPlayerCanSpecialSummonMonster`.

  - name: TYPES_NORMAL_TRAP_MONSTER
    value: 0x111
    summary: The type of a Trap Summoned as a Normal Monster, for `Duel.IsPlayerCanSpecialSummonMonster`.
    description: It is `TYPE_MONSTER+TYPE_NORMAL+TYPE_TRAPMONSTER`.

  - name: TYPES_EFFECT_TRAP_MONSTER
    value: 0x121
    summary: The type of a Trap Summoned as an Effect Monster, for `Duel.IsPlayerCanSpecialSummonMonster`.
    description: It is `TYPE_MONSTER+TYPE_EFFECT+TYPE_TRAPMONSTER`.
