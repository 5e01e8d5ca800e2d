# Cards that are wrong on purpose, for the cookbook's recipes on limits.
format: 1
cards:
  - code: 200006513
    name: Careless Lantern Sexton
    type: [MONSTER, EFFECT]
    level: 3
    attribute: LIGHT
    race: SPELLCASTER
    attack: 900
    defense: 1400
    archetypes: [0xf01]
    text: >-
      Once per turn: You can send 1 "Lantern" monster from your Deck to the GY, except "Lantern Sexton".
  - code: 200006521
    name: Careless Solitary Heron
    type: [MONSTER, EFFECT]
    level: 4
    attribute: WATER
    race: WINDBEAST
    attack: 1700
    defense: 1000
    text: >-
      You can Special Summon this card (from your hand). You can only Special Summon "Solitary Heron(s)" once
      per turn.
  - code: 200006557
    name: Careless Sabbatical
    type: [SPELL]
    text: >-
      Draw 1 card. You cannot conduct your Battle Phase the turn you activate this card.
  - code: 200006599
    name: Careless Torn Apothecary
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: SPELLCASTER
    attack: 1000
    defense: 1000
    text: >-
      You can pay 500 LP; inflict 500 damage to your opponent. You can banish this card from your GY; gain 500
      LP. You can only use 1 "Torn Apothecary" effect per turn, and only once that turn.
    strings:
      - Inflict damage
      - Gain LP
  - code: 200006600
    name: Careless One-Shot Cannoneer
    type: [MONSTER, EFFECT]
    level: 4
    attribute: FIRE
    race: MACHINE
    attack: 1400
    defense: 1000
    text: >-
      Once while face-up on the field: You can inflict 800 damage to your opponent.
  - code: 200006622
    name: Careless Lantern Funambulist
    type: [MONSTER, EFFECT, PENDULUM]
    level: 4
    attribute: LIGHT
    race: WARRIOR
    attack: 1400
    defense: 1400
    scale: 8
    archetypes: [0xf01]
    text: >-
      Pendulum Effect: You cannot Pendulum Summon, except "Lantern" monsters. This effect cannot be negated.
