format: 1
cards:
  - code: 200003103
    name: Touchy Urn
    type: [MONSTER, EFFECT]
    level: 2
    attribute: EARTH
    race: ROCK
    attack: 400
    defense: 800
    text: >-
      If this card is destroyed by card effect and sent to the GY: Inflict 800 damage to your opponent.
  - code: 200003106
    name: Salvage Wrongs
    type: [SPELL]
    text: >-
      Target 1 monster your opponent controls; destroy it, and if you do, gain 1000 LP.
