format: 1
cards:
  - code: 200003603
    name: Drowsy Duelist
    type: [MONSTER, EFFECT]
    level: 4
    attribute: LIGHT
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      At the start of the Damage Step, if this card battles a DARK monster: Destroy that monster.
  - code: 200003604
    name: One-Sided Duelist
    type: [MONSTER, EFFECT]
    level: 4
    attribute: LIGHT
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      At the start of the Damage Step, if this card battles a DARK monster: Destroy that monster.
  - code: 200003606
    name: Early Surge
    type: [SPELL, QUICKPLAY]
    text: >-
      Target 1 face-up monster you control; it gains 1000 ATK until the end of this turn.
