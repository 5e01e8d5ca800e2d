format: 1
cards:
  - code: 200003001
    name: Curious Apprentice
    type: [MONSTER, EFFECT]
    level: 3
    attribute: LIGHT
    race: SPELLCASTER
    attack: 1200
    defense: 800
    text: >-
      If this card is Normal Summoned: You can draw 1 card.
