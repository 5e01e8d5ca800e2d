# Cards that are wrong on purpose, for the cookbook's recipes on phases, conditions and durations.
format: 1
cards:
  - code: 200006511
    name: Careless Two-Day Brew
    type: [SPELL]
    text: >-
      Target 1 face-up monster you control; it gains 800 ATK until the end of the next turn.
  - code: 200006514
    name: Careless Siesta Medic
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: SPELLCASTER
    attack: 800
    defense: 1500
    text: >-
      During the Main Phase (Quick Effect): You can gain 500 LP. You can only use this effect of "Siesta Medic"
      once per turn.
  - code: 200006515
    name: Careless Fresh-Faced Courier
    type: [MONSTER, EFFECT]
    level: 2
    attribute: WIND
    race: WARRIOR
    attack: 800
    defense: 600
    text: >-
      During your Main Phase, if this card was Normal or Special Summoned this turn: You can draw 1 card. You
      can only use this effect of "Fresh-Faced Courier" once per turn.
  - code: 200006516
    name: Careless Night-Shift Archer
    type: [MONSTER, EFFECT]
    level: 4
    attribute: DARK
    race: WARRIOR
    attack: 1500
    defense: 1000
    text: >-
      Once per turn, during your opponent's turn (Quick Effect): You can inflict 400 damage to your opponent.
  - code: 200006517
    name: Careless Morning Dues
    type: [SPELL, CONTINUOUS]
    text: >-
      Once per turn, during your Standby Phase: Inflict 300 damage to your opponent.
  - code: 200006518
    name: Careless Beast Tamer's Whistle
    type: [SPELL]
    text: >-
      If you control a Beast monster: Draw 1 card.
  - code: 200006519
    name: Careless Empty Barracks
    type: [SPELL]
    text: >-
      If your opponent controls a monster and you control no monsters: Draw 1 card.
  - code: 200006554
    name: Careless One-Day Pass
    type: [SPELL]
    text: >-
      Special Summon 1 monster from your hand, but destroy it during the End Phase.
  - code: 200006614
    name: Careless Evening Post
    type: [SPELL]
    text: >-
      During the End Phase of this turn, draw 1 card.
  - code: 200006620
    name: Careless Standard Bearer Ram
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: BEAST
    attack: 1200
    defense: 1400
    text: >-
      While this card is in Attack Position, monsters you control gain 400 ATK.
  - code: 200006632
    name: Careless Overslept
    type: [SPELL]
    text: >-
      Your opponent skips their next Draw Phase.
