format: 1
cards:
  - code: 200003701
    name: Thrown Spark
    type: [SPELL]
    text: >-
      Inflict 500 damage to your opponent.
  - code: 200003702
    name: Quick Spark
    type: [SPELL, QUICKPLAY]
    text: >-
      Inflict 500 damage to your opponent.
  - code: 200003703
    name: Buried Spark
    type: [TRAP]
    text: >-
      Inflict 500 damage to your opponent.
  - code: 200003704
    name: Signal Brazier
    type: [SPELL, CONTINUOUS]
    text: >-
      Once per turn: You can inflict 500 damage to your opponent.
  - code: 200003706
    name: Hidden Brazier
    type: [TRAP, CONTINUOUS]
    text: >-
      Once per turn: You can inflict 500 damage to your opponent.
  - code: 200003707
    name: Ashen Plain
    type: [SPELL, FIELD]
    text: >-
      When this card is activated: Gain 500 LP. FIRE monsters on the field gain 300 ATK.
  - code: 200003708
    name: Sentry's Halberd
    type: [SPELL, EQUIP]
    text: >-
      Equip only to a Warrior monster. It gains 700 ATK.
  - code: 200003709
    name: Lingering Spark
    type: [TRAP]
    text: >-
      Gain 500 LP. You can banish this card from your GY; inflict 500 damage to your opponent.
  - code: 200003710
    name: Waking Statue
    type: [TRAP, CONTINUOUS]
    level: 4
    attribute: EARTH
    race: ROCK
    attack: 1000
    defense: 1800
    text: >-
      Special Summon this card as a Normal Monster (Rock/EARTH/Level 4/ATK 1000/DEF 1800). (This card is
      also still a Trap.)
