# Scripts that are wrong on purpose, for the guide to costs and activation.
format: 1
cards:
  - code: 200001202
    name: Dodged Tithe
    type: [SPELL]
    text: >-
      Discard 1 card; draw 2 cards.
  - code: 200001203
    name: Late Tithe
    type: [SPELL]
    text: >-
      Discard 1 card; draw 2 cards.
  - code: 200001204
    name: Misfiled Tithe
    type: [SPELL]
    text: >-
      Discard 1 card; draw 2 cards.
  - code: 200001205
    name: Fatal Tithe
    type: [SPELL]
    text: >-
      Discard 1 card; draw 2 cards.
  - code: 200001208
    name: Free Measure
    type: [SPELL]
    text: >-
      Pay half your LP; inflict 1000 damage to your opponent.
  - code: 200001211
    name: Forgetful Crew
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1800
    text: >-
      (Quick Effect): You can Tribute 1 other monster; inflict damage to your opponent equal to the Level it
      had on the field x 100.
  - code: 200001213
    name: Crowded Usher
    type: [MONSTER, EFFECT]
    level: 1
    attribute: LIGHT
    race: FAIRY
    attack: 100
    defense: 100
    text: >-
      You can Tribute this card; Special Summon 1 Normal Monster from your hand.
  - code: 200001215
    name: Lonely Guide
    type: [MONSTER, EFFECT]
    level: 3
    attribute: DARK
    race: ZOMBIE
    attack: 900
    defense: 900
    text: >-
      You can banish this card from your GY, then target 1 monster in your GY; add it to your hand.
