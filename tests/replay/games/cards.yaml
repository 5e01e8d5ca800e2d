format: 1
cards:
  - {code: 199900001, name: Pop Quiz, type: [SPELL]}
  - {code: 199900002, name: Deep Rummage, type: [SPELL]}
  - {code: 199900003, name: Clerk of Hours, type: [MONSTER, EFFECT], level: 4, attribute: LIGHT, race: FAIRY, attack: 1400, defense: 900}
