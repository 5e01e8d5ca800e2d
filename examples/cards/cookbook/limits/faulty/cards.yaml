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
