# The cards of the cookbook's recipes on stats, names and counters.
format: 1
cards:
  - code: 200006006
    name: Borrowed Stilts
    type: [SPELL]
    text: >-
      Target 1 face-up monster you control that has a Level; increase its Level by 2 until the end of this turn.
  - code: 200006053
    name: About Turn
    type: [SPELL, QUICKPLAY]
    text: >-
      Target 1 monster on the field; change its battle position.
