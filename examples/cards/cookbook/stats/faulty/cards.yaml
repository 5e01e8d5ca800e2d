# Cards that are wrong on purpose, for the cookbook's recipes on stats, names and counters.
format: 1
cards:
  - code: 200006506
    name: Careless Borrowed Stilts
    type: [SPELL]
    text: >-
      Target 1 face-up monster you control that has a Level; increase its Level by 2 until the end of this turn.
  - code: 200006553
    name: Careless About Turn
    type: [SPELL, QUICKPLAY]
    text: >-
      Target 1 monster on the field; change its battle position.
