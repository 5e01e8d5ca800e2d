format: 1
cards:
  - code: 200002451
    name: Unhallowed Hierophant
    type: [MONSTER, RITUAL]
    level: 6
    attribute: FIRE
    race: SPELLCASTER
    attack: 2400
    defense: 1900
    text: >-
      You can Ritual Summon this card with a Ritual Spell.
  - code: 200002452
    name: Rigid Flame
    type: [SPELL, RITUAL]
    text: >-
      Ritual Summon 1 FIRE Ritual Monster from your hand, by Tributing monsters from your hand or field whose
      total Levels exactly equal its Level.
  - code: 200002453
    name: Timid Liturgy
    type: [SPELL, RITUAL]
    text: >-
      Ritual Summon 1 Ritual Monster from your hand, by Tributing monsters from your hand or field whose total
      Levels equal or exceed its Level.
  - code: 200002454
    name: Leaky Liturgy
    type: [SPELL, RITUAL]
    text: >-
      Ritual Summon 1 Ritual Monster from your hand, by Tributing monsters from your hand or field whose total
      Levels equal or exceed its Level.
