format: 1
cards:
  - code: 200003907
    name: Lantern Fumbler
    type: [MONSTER, EFFECT]
    level: 3
    attribute: LIGHT
    race: WARRIOR
    attack: 1000
    defense: 1000
    archetypes: [0xf01]
    text: >-
      If this card is Normal Summoned: You can add 1 "Lantern" monster from your Deck to your hand, except
      "Lantern Fumbler".
