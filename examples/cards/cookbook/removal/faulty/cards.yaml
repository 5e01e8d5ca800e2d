# Cards that are wrong on purpose, for the cookbook's recipes on getting rid of cards.
format: 1
cards:
  - code: 200006508
    name: Careless Bottomless Mist
    type: [SPELL, CONTINUOUS]
    text: >-
      Any card sent to your opponent's GY is banished instead.
  - code: 200006522
    name: Careless Lantern's Shadow
    type: [MONSTER, EFFECT]
    level: 4
    attribute: DARK
    race: FIEND
    attack: 2200
    defense: 0
    text: >-
      If you control no face-up LIGHT monster, destroy this card.
  - code: 200006530
    name: Careless Unmarked Grave
    type: [SPELL, QUICKPLAY]
    text: >-
      Target 1 card in your opponent's GY; banish it.
  - code: 200006587
    name: Careless Quiet Dismissal
    type: [SPELL]
    text: >-
      Send 1 card your opponent controls to the GY.
  - code: 200006588
    name: Careless Loose Masonry
    type: [SPELL]
    text: >-
      Destroy 1 card on the field.
  - code: 200006589
    name: Careless Mutual Ruin
    type: [SPELL]
    text: >-
      Target 1 other card you control and 1 card your opponent controls; destroy them.
  - code: 200006629
    name: Careless Changeling Bargain
    type: [SPELL]
    text: >-
      Target 1 monster you control and 1 monster your opponent controls; switch control of those monsters.
