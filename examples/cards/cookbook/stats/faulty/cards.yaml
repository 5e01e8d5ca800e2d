# Cards that are wrong on purpose, for the cookbook's recipes on stats, names and counters.
format: 1
cards:
  - code: 200006506
    name: Careless Borrowed Stilts
    type: [SPELL]
    text: >-
      Target 1 face-up monster you control that has a Level; increase its Level by 2 until the end of this turn.
  - code: 200006553
    name: Careless About Turn
    type: [SPELL, QUICKPLAY]
    text: >-
      Target 1 monster on the field; change its battle position.
  - code: 200006570
    name: Careless Mood Newt
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: REPTILE
    attack: 1100
    defense: 1100
    text: >-
      Once per turn: You can declare 1 Attribute; this card becomes that Attribute until the end of this turn.
  - code: 200006571
    name: Careless Wilting Hex
    type: [TRAP]
    text: >-
      Target 1 face-up monster on the field; its ATK becomes half its current ATK until the end of this turn.
  - code: 200006572
    name: Careless Cold Snap
    type: [SPELL, QUICKPLAY]
    text: >-
      All face-up monsters your opponent currently controls lose 500 ATK/DEF until the end of this turn.
  - code: 200006573
    name: Careless Envious Gecko
    type: [MONSTER, EFFECT]
    level: 3
    attribute: EARTH
    race: REPTILE
    attack: 500
    defense: 500
    text: >-
      Once per turn: You can target 1 face-up monster your opponent controls; this card gains ATK equal to that
      monster's current ATK.
  - code: 200006601
    name: Careless Old Wickmaker
    type: [MONSTER, EFFECT]
    level: 3
    attribute: LIGHT
    race: WARRIOR
    attack: 1000
    defense: 1300
    text: >-
      (This card is always treated as a "Lantern" card.)
  - code: 200006608
    name: Careless Borrowed Pitch
    type: [SPELL]
    text: >-
      Target 1 face-up non-Tuner monster you control that has a Level; it is treated as a Tuner this turn.
  - code: 200006630
    name: Careless Graveside Parrot
    type: [MONSTER, EFFECT]
    level: 4
    attribute: DARK
    race: WINDBEAST
    attack: 1000
    defense: 1000
    text: >-
      Once per turn: You can target 1 Effect Monster in your GY; until the end of this turn, this card's name
      becomes that monster's original name, and it gains that monster's original effects.
  - code: 200006631
    name: Careless Restless Sandpiper
    type: [MONSTER, EFFECT]
    level: 2
    attribute: WIND
    race: WINDBEAST
    attack: 800
    defense: 800
    text: >-
      Once per turn: You can move this card to another of your Main Monster Zones.
