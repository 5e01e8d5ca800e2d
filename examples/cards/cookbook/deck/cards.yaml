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
  - code: 200006048
    name: Lantern Crossroads
    type: [SPELL]
    text: >-
      Take 1 "Lantern" monster from your Deck, and either add it to your hand or Special Summon it.
  - code: 200006049
    name: Lost Property
    type: [SPELL]
    text: >-
      Target 1 of your banished monsters; add it to your hand.
