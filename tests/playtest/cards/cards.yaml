format: 1
cards:
  - {code: 1002, name: Hasty Comet, type: [SPELL]}
  - {code: 1003, name: Idle Sage, type: [MONSTER, EFFECT], level: 4, attribute: DARK, race: FIEND, attack: 0, defense: 0}
  - {code: 1004, name: Bog Lord, type: [MONSTER, EFFECT], level: 8, attribute: WATER, race: AQUA, attack: 0, defense: 0}
  - {code: 1005, name: Grave Caller, type: [MONSTER, EFFECT], level: 3, attribute: DARK, race: ZOMBIE, attack: 0, defense: 0}
  - {code: 1006, name: Marked Banner, type: [SPELL, CONTINUOUS]}
