format: 1
cards:
  - code: 200003201
    name: Cairn Keeper
    type: [MONSTER, EFFECT]
    level: 4
    attribute: DARK
    race: ZOMBIE
    attack: 1000
    defense: 1000
    text: >-
      Gains 300 ATK for each monster in your GY.
  - code: 200003203
    name: Drill Sergeant Oak
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      Other Warrior monsters you control gain 400 ATK.
  - code: 200003204
    name: Border Inspector
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      Your opponent cannot Special Summon monsters from the GY.
  - code: 200003206
    name: Marching Orders
    type: [SPELL]
    text: >-
      All face-up monsters you currently control gain 500 ATK until the end of this turn.
  - code: 200003208
    name: Standing Orders
    type: [SPELL]
    text: >-
      For the rest of this turn, monsters you control gain 500 ATK.
  - code: 200003209
    name: Swelling Toad
    type: [MONSTER, EFFECT]
    level: 4
    attribute: WATER
    race: AQUA
    attack: 1000
    defense: 1000
    text: >-
      Once per turn: You can make this card gain 500 ATK.
  - code: 200003210
    name: Slow Fuse
    type: [SPELL]
    text: >-
      During the End Phase of this turn, inflict 800 damage to your opponent.
