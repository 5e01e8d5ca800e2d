# Cards that are wrong on purpose, for the cookbook's recipes on Equips, Spells, Traps and Pendulums.
format: 1
cards:
  - code: 200006526
    name: Careless Lantern Quarter
    type: [SPELL, FIELD]
    text: >-
      When this card is activated: You can add 1 "Lantern" monster from your Deck to your hand.
    strings:
      - "Add a \"Lantern\" monster to your hand?"
