# The cards of the cookbook's recipes on stats, names and counters.
format: 1
cards:
  - code: 200006006
    name: Borrowed Stilts
    type: [SPELL]
    text: >-
      Target 1 face-up monster you control that has a Level; increase its Level by 2 until the end of this turn.
  - code: 200006053
    name: About Turn
    type: [SPELL, QUICKPLAY]
    text: >-
      Target 1 monster on the field; change its battle position.
  - code: 200006070
    name: Mood Newt
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: REPTILE
    attack: 1100
    defense: 1100
    text: >-
      Once per turn: You can declare 1 Attribute; this card becomes that Attribute until the end of this turn.
  - code: 200006071
    name: Wilting Hex
    type: [TRAP]
    text: >-
      Target 1 face-up monster on the field; its ATK becomes half its current ATK until the end of this turn.
  - code: 200006072
    name: Cold Snap
    type: [SPELL, QUICKPLAY]
    text: >-
      All face-up monsters your opponent currently controls lose 500 ATK/DEF until the end of this turn.
  - code: 200006073
    name: Envious Gecko
    type: [MONSTER, EFFECT]
    level: 3
    attribute: EARTH
    race: REPTILE
    attack: 500
    defense: 500
    text: >-
      Once per turn: You can target 1 face-up monster your opponent controls; this card gains ATK equal to that
      monster's current ATK.
  - code: 200006101
    name: Old Wickmaker
    type: [MONSTER, EFFECT]
    level: 3
    attribute: LIGHT
    race: WARRIOR
    attack: 1000
    defense: 1300
    archetypes: [0xf01]
    text: >-
      (This card is always treated as a "Lantern" card.)
  - code: 200006108
    name: Borrowed Pitch
    type: [SPELL]
    text: >-
      Target 1 face-up non-Tuner monster you control that has a Level; it is treated as a Tuner this turn.
  - code: 200006130
    name: Graveside Parrot
    type: [MONSTER, EFFECT]
    level: 4
    attribute: DARK
    race: WINDBEAST
    attack: 1000
    defense: 1000
    text: >-
      Once per turn: You can target 1 Effect Monster in your GY; until the end of this turn, this card's name
      becomes that monster's original name, and it gains that monster's original effects.
  - code: 200006131
    name: Restless Sandpiper
    type: [MONSTER, EFFECT]
    level: 2
    attribute: WIND
    race: WINDBEAST
    attack: 800
    defense: 800
    text: >-
      Once per turn: You can move this card to another of your Main Monster Zones.
