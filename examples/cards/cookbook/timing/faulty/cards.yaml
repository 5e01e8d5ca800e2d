# Cards that are wrong on purpose, for the cookbook's recipes on phases, conditions and durations.
format: 1
cards:
  - code: 200006511
    name: Careless Two-Day Brew
    type: [SPELL]
    text: >-
      Target 1 face-up monster you control; it gains 800 ATK until the end of the next turn.
