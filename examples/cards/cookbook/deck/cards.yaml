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
  - code: 200006065
    name: Pickpocket's Glance
    type: [SPELL]
    text: >-
      Look at your opponent's hand, and if there is a Spell in it, discard 1 of those Spells.
  - code: 200006066
    name: Butterfingers
    type: [TRAP]
    text: >-
      Discard 1 random card from your opponent's hand.
  - code: 200006067
    name: Tomorrow's Plan
    type: [SPELL]
    text: >-
      Target 1 monster in your GY; place it on the top of the Deck.
  - code: 200006068
    name: Weather Glass
    type: [SPELL]
    text: >-
      Look at the top 3 cards of your opponent's Deck, then place them on the top of the Deck in any order.
  - code: 200006090
    name: Compost Heap
    type: [SPELL]
    text: >-
      Target 2 monsters in your GY; shuffle them into the Deck, then draw 1 card.
  - code: 200006091
    name: Rummage Sale
    type: [SPELL]
    text: >-
      Draw 2 cards, then discard 1 card.
  - code: 200006098
    name: Boomerang Leaf
    type: [MONSTER, EFFECT]
    level: 1
    attribute: WIND
    race: PLANT
    attack: 100
    defense: 300
    text: >-
      If this card is in your GY, except the turn it was sent there: You can add this card to your hand.
  - code: 200006105
    name: Sifting Shovel
    type: [SPELL]
    text: >-
      Send the top 3 cards of your Deck to the GY, then gain 300 LP for each monster sent to the GY by this
      effect.
