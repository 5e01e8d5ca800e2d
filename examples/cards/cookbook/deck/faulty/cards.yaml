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
  - code: 200006548
    name: Careless Lantern Crossroads
    type: [SPELL]
    text: >-
      Take 1 "Lantern" monster from your Deck, and either add it to your hand or Special Summon it.
  - code: 200006549
    name: Careless Lost Property
    type: [SPELL]
    text: >-
      Target 1 of your banished monsters; add it to your hand.
