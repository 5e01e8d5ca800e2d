# Cards that are wrong on purpose, for the cookbook's recipes on protection.
format: 1
cards:
  - code: 200006545
    name: Careless Eggshell Armor
    type: [SPELL, EQUIP]
    text: >-
      If the equipped monster would be destroyed by battle, destroy this card instead.
  - code: 200006546
    name: Careless Molting Bastion
    type: [MONSTER, EFFECT, XYZ]
    level: 4
    attribute: EARTH
    race: ROCK
    attack: 2100
    defense: 2100
    text: >-
      2 Level 4 monsters

      If this card would be destroyed by battle or card effect, you can detach 1 material from this card
      instead.
  - code: 200006609
    name: Careless Stubborn Stump
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: PLANT
    attack: 1900
    defense: 1900
    text: >-
      This card cannot be Tributed.
  - code: 200006613
    name: Careless Second-Skin Adder
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: REPTILE
    attack: 1300
    defense: 1300
    text: >-
      The first time this card would be destroyed by battle or card effect each turn, it is not destroyed.
  - code: 200006618
    name: Careless Lantern Sanctuary
    type: [SPELL, CONTINUOUS]
    text: >-
      "Lantern" monsters you control cannot be destroyed by battle or your opponent's card effects.
