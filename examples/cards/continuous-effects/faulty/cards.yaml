format: 1
cards:
  - code: 200003202
    name: Cairn Dreamer
    type: [MONSTER, EFFECT]
    level: 4
    attribute: DARK
    race: ZOMBIE
    attack: 1000
    defense: 1000
    text: >-
      Gains 300 ATK for each monster in your GY.
  - code: 200003205
    name: Dozing Inspector
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      Your opponent cannot Special Summon monsters from the GY.
  - code: 200003207
    name: Clinging Orders
    type: [SPELL]
    text: >-
      All face-up monsters you currently control gain 500 ATK until the end of this turn.
