format: 1
cards:
  - code: 200003806
    name: Stopped Clock
    type: [SPELL, CONTINUOUS]
    text: >-
      Each time a monster is Normal Summoned, place 1 Tide Counter on this card (max. 3). You can remove 2
      Tide Counters from this card; draw 1 card.
