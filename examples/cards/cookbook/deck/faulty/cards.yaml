# Cards that are wrong on purpose, for the cookbook's recipes on the Deck and the hand.
format: 1
cards:
  - code: 200006501
    name: Careless Gold Panner's Luck
    type: [SPELL]
    text: >-
      Excavate the top 3 cards of your Deck, you can add 1 excavated monster to your hand, also send the rest to
      the GY.
    strings:
      - Add an excavated monster to your hand?
