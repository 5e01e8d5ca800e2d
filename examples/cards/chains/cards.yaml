# The cards of the guide to chains and triggers.
format: 1
cards:
  - code: 200001301
    name: Pocket Tonic
    type: [SPELL, QUICKPLAY]
    text: >-
      Gain 500 LP.
  - code: 200001302
    name: Spell Toll
    type: [TRAP]
    text: >-
      When your opponent activates a Spell Card: Inflict 800 damage to your opponent.
  - code: 200001303
    name: Unanswered Bolt
    type: [SPELL]
    text: >-
      Inflict 500 damage to your opponent. Your opponent cannot activate cards or effects in response to this
      card's activation.
  - code: 200001304
    name: Patient Ember
    type: [MONSTER, EFFECT]
    level: 2
    attribute: FIRE
    race: PYRO
    attack: 500
    defense: 500
    text: >-
      If this card is sent to the GY: You can gain 1000 LP.
  - code: 200001305
    name: Fleeting Ember
    type: [MONSTER, EFFECT]
    level: 2
    attribute: FIRE
    race: PYRO
    attack: 500
    defense: 500
    text: >-
      When this card is sent to the GY: You can gain 1000 LP.
  - code: 200001306
    name: Dutiful Ember
    type: [MONSTER, EFFECT]
    level: 2
    attribute: FIRE
    race: PYRO
    attack: 500
    defense: 500
    text: >-
      When this card is sent to the GY: Gain 1000 LP.
  - code: 200001308
    name: Kennel Warden
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1400
    defense: 1400
    text: >-
      If a Beast monster(s) is sent to your GY (except during the Damage Step): You can gain 500 LP.
  - code: 200001310
    name: Clumsy Ogre
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: FIEND
    attack: 1700
    defense: 300
    text: >-
      If this card is Normal Summoned: Target 1 Spell/Trap on the field; destroy it.
  - code: 200001312
    name: Pyre and Page
    type: [SPELL]
    text: >-
      Target 1 monster you control; destroy it, then draw 1 card.
  - code: 200001313
    name: Flash and Page
    type: [SPELL]
    text: >-
      Target 1 monster you control; destroy it, and if you do, draw 1 card.
  - code: 200001314
    name: Evening Herbalist
    type: [MONSTER, EFFECT]
    level: 2
    attribute: EARTH
    race: PLANT
    attack: 400
    defense: 1200
    text: >-
      Once per turn, during your End Phase: Gain 300 LP.
  - code: 200001315
    name: Tollgate Gargoyle
    type: [MONSTER, EFFECT]
    level: 3
    attribute: EARTH
    race: ROCK
    attack: 900
    defense: 1600
    text: >-
      Each time a monster is Normal Summoned, except this card, immediately gain 200 LP.
