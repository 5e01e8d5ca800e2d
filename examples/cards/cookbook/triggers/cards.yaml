# The cards of the cookbook's recipes on triggers.
format: 1
cards:
  - code: 200006009
    name: Homing Swift
    type: [MONSTER, EFFECT]
    level: 2
    attribute: WIND
    race: WINDBEAST
    attack: 800
    defense: 400
    text: >-
      If this card is banished: You can Special Summon it. You can only use this effect of "Homing Swift" once
      per turn.
