format: 1
cards:
  - code: 200003304
    name: Spilled Draught
    type: [SPELL]
    text: >-
      Gain 1000 LP. You can only activate 1 "Spilled Draught" per turn.
  - code: 200003306
    name: Stingy Apothecary
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: SPELLCASTER
    attack: 1000
    defense: 1000
    strings: ["Gain 500 LP", "Inflict 500 damage"]
    text: >-
      You can gain 500 LP. You can banish this card from your GY; inflict 500 damage to your opponent. You
      can only use each effect of "Stingy Apothecary" once per turn.
