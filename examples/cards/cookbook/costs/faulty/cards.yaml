# Cards that are wrong on purpose, for the cookbook's recipes on costs.
format: 1
cards:
  - code: 200006531
    name: Careless Ash Reader
    type: [MONSTER, EFFECT]
    level: 4
    attribute: FIRE
    race: SPELLCASTER
    attack: 1400
    defense: 1200
    text: >-
      Once per turn: You can banish 1 FIRE monster from your GY; draw 1 card.
  - code: 200006532
    name: Careless Spent Taper
    type: [MONSTER, EFFECT]
    level: 1
    attribute: FIRE
    race: PYRO
    attack: 100
    defense: 100
    text: >-
      You can send this card from your hand or field to the GY; gain 800 LP.
  - code: 200006576
    name: Careless Hired Halberdier
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 2100
    defense: 1000
    text: >-
      Once per turn, during your Standby Phase, pay 500 LP or destroy this card.
    strings:
      - "Pay 500 LP to keep \"Hired Halberdier\"?"
  - code: 200006593
    name: Careless Spend the Spark
    type: [SPELL]
    text: >-
      Remove 2 Spell Counters from your field; draw 1 card.
  - code: 200006634
    name: Careless Inseparable Otter
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: BEAST
    attack: 1000
    defense: 1000
    text: >-
      You can reveal this card in your hand; Special Summon both this card and 1 Normal Monster from your hand.
