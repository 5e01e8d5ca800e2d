# Scripts that are wrong on purpose, for the guide to effects.
format: 1
cards:
  - code: 200001102
    name: Lost Archivist
    type: [MONSTER, EFFECT]
    level: 4
    attribute: DARK
    race: SPELLCASTER
    attack: 1200
    defense: 1400
    text: >-
      Once per turn, if you have no cards in your hand: You can pay 500 LP; draw 1 card.
  - code: 200001103
    name: Partial Archivist
    type: [MONSTER, EFFECT]
    level: 4
    attribute: DARK
    race: SPELLCASTER
    attack: 1200
    defense: 1400
    text: >-
      Once per turn, if you have no cards in your hand: You can pay 500 LP; draw 1 card.
  - code: 200001104
    name: Terse Archivist
    type: [MONSTER, EFFECT]
    level: 4
    attribute: DARK
    race: SPELLCASTER
    attack: 1200
    defense: 1400
    text: >-
      Once per turn, if you have no cards in your hand: You can pay 500 LP; draw 1 card.
  - code: 200001106
    name: Sleepy Dormouse
    type: [MONSTER, EFFECT]
    level: 1
    attribute: EARTH
    race: BEAST
    attack: 200
    defense: 300
    text: >-
      During your Main Phase: You can return this card from the field to the hand.
  - code: 200001109
    name: Muddled Captain
    type: [MONSTER, EFFECT]
    level: 3
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      While you have no cards in your hand, Warrior monsters you control gain 100 ATK x their own Level.
  - code: 200001110
    name: Idle Captain
    type: [MONSTER, EFFECT]
    level: 3
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      While you have no cards in your hand, Warrior monsters you control gain 100 ATK x their own Level.
