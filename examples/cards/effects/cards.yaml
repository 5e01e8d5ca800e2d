# The cards of the guide to effects.
format: 1
cards:
  - code: 200001101
    name: Night Archivist
    type: [MONSTER, EFFECT]
    level: 4
    attribute: DARK
    race: SPELLCASTER
    attack: 1200
    defense: 1400
    text: >-
      Once per turn, if you have no cards in your hand: You can pay 500 LP; draw 1 card.
  - code: 200001105
    name: Shy Dormouse
    type: [MONSTER, EFFECT]
    level: 1
    attribute: EARTH
    race: BEAST
    attack: 200
    defense: 300
    text: >-
      During your Main Phase: You can return this card from the field to the hand.
  - code: 200001107
    name: Watchful Medic
    type: [MONSTER, EFFECT]
    level: 3
    attribute: LIGHT
    race: FAIRY
    attack: 800
    defense: 1500
    text: >-
      If you take effect damage: Gain LP equal to the damage you took.
  - code: 200001108
    name: Threadbare Captain
    type: [MONSTER, EFFECT]
    level: 3
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      While you have no cards in your hand, Warrior monsters you control gain 100 ATK x their own Level.
  - code: 200001111
    name: Village Crier
    type: [MONSTER, EFFECT]
    level: 2
    attribute: WIND
    race: WARRIOR
    attack: 600
    defense: 800
    strings: ["Gain 500 LP"]
    text: >-
      If this card is Normal or Special Summoned: Gain 500 LP.
  - code: 200001112
    name: Borrowed Might
    type: [SPELL]
    text: >-
      Target 1 face-up monster on the field; it gains 1000 ATK until the end of this turn.
