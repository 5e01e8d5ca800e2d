# The cards of the cookbook's recipes on getting rid of cards.
format: 1
cards:
  - code: 200006008
    name: Bottomless Mist
    type: [SPELL, CONTINUOUS]
    text: >-
      Any card sent to your opponent's GY is banished instead.
