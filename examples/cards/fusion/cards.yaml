format: 1
cards:
  - code: 200002101
    name: Gatehouse Hound
    type: [MONSTER, FUSION]
    level: 6
    attribute: FIRE
    race: BEASTWARRIOR
    attack: 2300
    defense: 1700
    text: >-
      "Cinder Fox" + "Gate Sentry"
  - code: 200002102
    name: Wax Mimic
    type: [MONSTER, EFFECT]
    level: 2
    attribute: LIGHT
    race: AQUA
    attack: 400
    defense: 400
    text: >-
      While in your hand or on the field, this card can stand in for 1 Fusion Material that is listed by name.
  - code: 200002103
    name: Lantern Twins
    type: [MONSTER, FUSION]
    level: 6
    attribute: LIGHT
    race: WARRIOR
    attack: 2400
    defense: 1700
    archetypes: [0xf01]
    text: >-
      2 "Lantern" monsters
  - code: 200002104
    name: Landslide Chimera
    type: [MONSTER, FUSION, EFFECT]
    level: 8
    attribute: EARTH
    race: ROCK
    attack: 2000
    defense: 2000
    text: >-
      "Gale Drake" + 1+ Rock monsters

      If this card is Fusion Summoned, it gains 400 ATK for each material used.
  - code: 200002105
    name: Oathbound Wyrm
    type: [MONSTER, FUSION, EFFECT]
    level: 7
    attribute: WIND
    race: DRAGON
    attack: 2900
    defense: 2000
    text: >-
      1 Dragon monster + 1 Warrior monster

      Must be Fusion Summoned, and cannot be Special Summoned by other ways.
  - code: 200002106
    name: Huddled Golem
    type: [MONSTER, FUSION, EFFECT]
    level: 4
    attribute: EARTH
    race: ROCK
    attack: 1900
    defense: 1900
    text: >-
      "Pebble Imp" + "Reed Sprite"

      You can also Special Summon this card from your Extra Deck by sending the above monsters you control to
      the GY.
  - code: 200002107
    name: Melting Pot Charm
    type: [SPELL]
    text: >-
      Fusion Summon 1 Fusion Monster from your Extra Deck, using monsters from your hand or field as material.
  - code: 200002108
    name: Ashen Alloy
    type: [SPELL]
    text: >-
      Fusion Summon 1 FIRE Fusion Monster from your Extra Deck, by banishing its materials from your GY.
  - code: 200002109
    name: Alloy Apprentice
    type: [MONSTER, EFFECT]
    level: 3
    attribute: FIRE
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      Once per turn: You can Fusion Summon 1 Fusion Monster from your Extra Deck, using this card you control
      and monsters from your hand or field as material.
  - code: 200002110
    name: Slow Crucible
    type: [SPELL]
    text: >-
      Fusion Summon 1 Fusion Monster from your Extra Deck, using monsters from your hand or field as material.
  - code: 200002111
    name: Borrowed Shape
    type: [SPELL]
    text: >-
      Pay 2000 LP; Special Summon 1 Level 6 or lower Fusion Monster from your Extra Deck. (This is treated as
      a Fusion Summon.)
  - code: 200002112
    name: Flux Squire
    type: [MONSTER, EFFECT]
    level: 2
    attribute: FIRE
    race: WARRIOR
    attack: 500
    defense: 500
    text: >-
      If this card is sent to the GY as Fusion Material: Draw 1 card.
