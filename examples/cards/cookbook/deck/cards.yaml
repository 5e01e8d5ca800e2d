# The cards of the cookbook's recipes on the Deck and the hand.
format: 1
cards:
  - code: 200006001
    name: Gold Panner's Luck
    type: [SPELL]
    text: >-
      Excavate the top 3 cards of your Deck, you can add 1 excavated monster to your hand, also send the rest to
      the GY.
    strings:
      - Add an excavated monster to your hand?
