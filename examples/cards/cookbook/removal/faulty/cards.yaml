# Cards that are wrong on purpose, for the cookbook's recipes on getting rid of cards.
format: 1
cards:
  - code: 200006508
    name: Careless Bottomless Mist
    type: [SPELL, CONTINUOUS]
    text: >-
      Any card sent to your opponent's GY is banished instead.
