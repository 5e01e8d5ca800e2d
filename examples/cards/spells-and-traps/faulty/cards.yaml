format: 1
cards:
  - code: 200003705
    name: Unlit Brazier
    type: [SPELL, CONTINUOUS]
    text: >-
      Once per turn: You can inflict 500 damage to your opponent.
