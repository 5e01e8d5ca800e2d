format: 1
cards:
  - code: 200003101
    name: Call the Scout
    type: [SPELL]
    text: >-
      Add 1 Level 4 or lower Warrior monster from your Deck to your hand.
  - code: 200003102
    name: Spiteful Urn
    type: [MONSTER, EFFECT]
    level: 2
    attribute: EARTH
    race: ROCK
    attack: 400
    defense: 800
    text: >-
      If this card is destroyed by card effect and sent to the GY: Inflict 800 damage to your opponent.
  - code: 200003104
    name: Parting Courier
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WIND
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      If this card is sent from the field to the GY: Draw 1 card.
  - code: 200003105
    name: Salvage Rights
    type: [SPELL]
    text: >-
      Target 1 monster your opponent controls; destroy it, and if you do, gain 1000 LP.
  - code: 200003107
    name: Dredge the Channel
    type: [SPELL]
    text: >-
      Send the top 3 cards of your Deck to the GY, and if you do, gain 500 LP for each monster sent to the
      GY by this effect.
  - code: 200003108
    name: Open the Kennel
    type: [SPELL]
    text: >-
      Special Summon 1 Beast monster from your hand or GY.
  - code: 200003109
    name: Eager Squire
    type: [MONSTER, EFFECT]
    level: 5
    attribute: EARTH
    race: WARRIOR
    attack: 1500
    defense: 1000
    text: >-
      If you control no monsters, you can Special Summon this card (from your hand).
