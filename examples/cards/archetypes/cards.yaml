format: 1
cards:
  - code: 200003901
    name: Lantern Lamplighter
    type: [MONSTER, EFFECT]
    level: 3
    attribute: LIGHT
    race: WARRIOR
    attack: 1000
    defense: 1000
    archetypes: [0xf01]
    text: >-
      If this card is Normal Summoned: You can add 1 "Lantern" monster from your Deck to your hand, except
      "Lantern Lamplighter".
  - code: 200003902
    name: Lantern Oath
    type: [SPELL, CONTINUOUS]
    archetypes: [0xf01]
    text: >-
      Each "Lantern Knight" you control gains 500 ATK.
  - code: 200003903
    name: Storm Lantern Rider
    type: [MONSTER, NORMAL]
    level: 4
    attribute: WIND
    race: WARRIOR
    attack: 1500
    defense: 1000
    archetypes: [0x1f01]
    text: >-
      The wind only makes her burn brighter.
  - code: 200003904
    name: Masked Understudy
    type: [MONSTER, EFFECT]
    level: 4
    attribute: DARK
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      This card's name becomes "Lantern Knight" while on the field or in the GY.
  - code: 200003905
    name: Knight of the Old Lamp
    type: [MONSTER, NORMAL]
    level: 4
    attribute: LIGHT
    race: WARRIOR
    attack: 1700
    defense: 1000
    alias: 200000011
    archetypes: [0xf01]
    text: >-
      (This card's name is always treated as "Lantern Knight".)
  - code: 200003906
    name: Squire's Errand
    type: [SPELL]
    text: >-
      Add 1 card that mentions "Lantern Knight" from your Deck to your hand, except "Squire's Errand".
