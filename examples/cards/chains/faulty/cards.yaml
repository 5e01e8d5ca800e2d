# Scripts that are wrong on purpose, for the guide to chains and triggers.
format: 1
cards:
  - code: 200001307
    name: Tardy Ember
    type: [MONSTER, EFFECT]
    level: 2
    attribute: FIRE
    race: PYRO
    attack: 500
    defense: 500
    text: >-
      If this card is sent to the GY: You can gain 1000 LP.
  - code: 200001309
    name: Nearsighted Warden
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1400
    defense: 1400
    text: >-
      If a Beast monster(s) is sent to your GY (except during the Damage Step): You can gain 500 LP.
  - code: 200001311
    name: Stumbling Ogre
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: FIEND
    attack: 1700
    defense: 300
    text: >-
      If this card is Normal Summoned: Target 1 Spell/Trap on the field; destroy it.
