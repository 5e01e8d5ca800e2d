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
