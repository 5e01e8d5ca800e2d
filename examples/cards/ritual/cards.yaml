format: 1
cards:
  - code: 200002401
    name: Ember Hierophant
    type: [MONSTER, RITUAL]
    level: 6
    attribute: FIRE
    race: SPELLCASTER
    attack: 2400
    defense: 1900
    text: >-
      You can Ritual Summon this card with "Vigil of Embers".
  - code: 200002402
    name: Vigil of Embers
    type: [SPELL, RITUAL]
    text: >-
      Ritual Summon 1 "Ember Hierophant" from your hand, by Tributing monsters from your hand or field whose
      total Levels are 6 or more.
  - code: 200002403
    name: Measured Flame
    type: [SPELL, RITUAL]
    text: >-
      Ritual Summon 1 FIRE Ritual Monster from your hand, by Tributing monsters from your hand or field whose
      total Levels exactly equal its Level.
  - code: 200002404
    name: Rekindling Rite
    type: [SPELL, RITUAL]
    text: >-
      Ritual Summon 1 FIRE Ritual Monster from your hand or GY, by Tributing monsters from your hand or field
      and/or banishing FIRE monsters from your GY, whose total Levels equal or exceed its Level.
  - code: 200002405
    name: Vigil Keeper
    type: [MONSTER, EFFECT]
    level: 3
    attribute: FIRE
    race: SPELLCASTER
    attack: 1000
    defense: 1400
    text: >-
      Once per turn: You can Ritual Summon 1 Ritual Monster from your hand, by Tributing monsters from your
      hand or field whose total Levels equal or exceed its Level.
  - code: 200002406
    name: Willing Moth
    type: [MONSTER, EFFECT]
    level: 1
    attribute: FIRE
    race: INSECT
    attack: 100
    defense: 100
    text: >-
      For the Ritual Summon of a FIRE monster, you can use this card as the entire Tribute.
  - code: 200002407
    name: Lingering Acolyte
    type: [MONSTER, EFFECT]
    level: 3
    attribute: DARK
    race: ZOMBIE
    attack: 800
    defense: 800
    text: >-
      You can banish this card from your GY as one of the Tributes for a Ritual Summon.
  - code: 200002408
    name: Pyre Sovereign
    type: [MONSTER, RITUAL, EFFECT]
    level: 8
    attribute: FIRE
    race: WARRIOR
    attack: 3000
    defense: 2400
    text: >-
      You can Ritual Summon this card with a Ritual Spell. Must be Ritual Summoned, using only Warrior
      monsters. If this card is Ritual Summoned: Draw 1 card.
  - code: 200002409
    name: Longhand Liturgy
    type: [SPELL, RITUAL]
    text: >-
      Ritual Summon 1 Ritual Monster from your hand, by Tributing monsters from your hand or field whose total
      Levels equal or exceed its Level.
