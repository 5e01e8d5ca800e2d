# The cards of the guide to costs and activation.
format: 1
cards:
  - code: 200001201
    name: Paper Tithe
    type: [SPELL]
    text: >-
      Discard 1 card; draw 2 cards.
  - code: 200001206
    name: Grudging Shade
    type: [MONSTER, EFFECT]
    level: 2
    attribute: DARK
    race: ZOMBIE
    attack: 700
    defense: 0
    text: >-
      If this card is sent to the GY by a card effect: Inflict 500 damage to your opponent.
  - code: 200001207
    name: Half Measure
    type: [SPELL]
    text: >-
      Pay half your LP; inflict 1000 damage to your opponent.
  - code: 200001209
    name: Comeback Spark
    type: [TRAP]
    text: >-
      If your LP are lower than your opponent's: Inflict 1000 damage to your opponent.
  - code: 200001210
    name: Trebuchet Crew
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1800
    text: >-
      (Quick Effect): You can Tribute 1 other monster; inflict damage to your opponent equal to the Level it
      had on the field x 100.
  - code: 200001212
    name: Humble Usher
    type: [MONSTER, EFFECT]
    level: 1
    attribute: LIGHT
    race: FAIRY
    attack: 100
    defense: 100
    text: >-
      You can Tribute this card; Special Summon 1 Normal Monster from your hand.
  - code: 200001214
    name: Barrow Guide
    type: [MONSTER, EFFECT]
    level: 3
    attribute: DARK
    race: ZOMBIE
    attack: 900
    defense: 900
    text: >-
      You can banish this card from your GY, then target 1 monster in your GY; add it to your hand.
