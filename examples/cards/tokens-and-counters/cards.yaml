format: 1
cards:
  - code: 200003801
    name: Scatter Seeds
    type: [SPELL]
    text: >-
      Special Summon 2 "Sprout Tokens" (Plant/EARTH/Level 1/ATK 0/DEF 500) in Defense Position. They cannot
      be Tributed for a Tribute Summon.
  - code: 200003802
    name: Sprout Token
    type: [MONSTER, NORMAL, TOKEN]
    level: 1
    attribute: EARTH
    race: PLANT
    attack: 0
    defense: 500
    text: >-
      Special Summoned with the effect of "Scatter Seeds".
  - code: 200003803
    name: Tide Clock
    type: [SPELL, CONTINUOUS]
    text: >-
      Each time a monster is Normal Summoned, place 1 Tide Counter on this card (max. 3). You can remove 2
      Tide Counters from this card; draw 1 card.
  - code: 200003804
    name: Rust Mite
    type: [MONSTER, EFFECT]
    level: 2
    attribute: EARTH
    race: INSECT
    attack: 500
    defense: 1000
    text: >-
      Once per turn: You can target 1 face-up monster your opponent controls; place 1 Rust Counter on it.
      Monsters lose 400 ATK for each Rust Counter on them.
  - code: 200003805
    name: Tide Cistern
    type: [MONSTER, EFFECT]
    level: 4
    attribute: WATER
    race: AQUA
    attack: 1000
    defense: 1000
    text: >-
      If this card is Normal Summoned: Place 2 Tide Counters on it. If this card is destroyed: Gain 500 LP
      for each Tide Counter that was on it.
