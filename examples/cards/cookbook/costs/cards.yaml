# The cards of the cookbook's recipes on costs.
format: 1
cards:
  - code: 200006031
    name: Ash Reader
    type: [MONSTER, EFFECT]
    level: 4
    attribute: FIRE
    race: SPELLCASTER
    attack: 1400
    defense: 1200
    text: >-
      Once per turn: You can banish 1 FIRE monster from your GY; draw 1 card.
  - code: 200006032
    name: Spent Taper
    type: [MONSTER, EFFECT]
    level: 1
    attribute: FIRE
    race: PYRO
    attack: 100
    defense: 100
    text: >-
      You can send this card from your hand or field to the GY; gain 800 LP.
  - code: 200006076
    name: Hired Halberdier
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
  - code: 200006093
    name: Spend the Spark
    type: [SPELL]
    text: >-
      Remove 2 Spell Counters from your field; draw 1 card.
  - code: 200006134
    name: Inseparable Otter
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: BEAST
    attack: 1000
    defense: 1000
    text: >-
      You can reveal this card in your hand; Special Summon both this card and 1 Normal Monster from your hand.
