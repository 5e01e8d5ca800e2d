format: 1
cards:
  - code: 200003301
    name: Well Sprite
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: FAIRY
    attack: 1000
    defense: 1000
    text: >-
      Once per turn: You can gain 500 LP.
  - code: 200003302
    name: Well Warden
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: FAIRY
    attack: 1000
    defense: 1000
    text: >-
      You can gain 500 LP. You can only use this effect of "Well Warden" once per turn.
  - code: 200003303
    name: Morning Draught
    type: [SPELL]
    text: >-
      Gain 1000 LP. You can only activate 1 "Morning Draught" per turn.
  - code: 200003305
    name: Hedge Apothecary
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: SPELLCASTER
    attack: 1000
    defense: 1000
    strings: ["Gain 500 LP", "Inflict 500 damage"]
    text: >-
      You can gain 500 LP. You can banish this card from your GY; inflict 500 damage to your opponent. You
      can only use each effect of "Hedge Apothecary" once per turn.
  - code: 200003308
    name: Two-Way Charm
    type: [SPELL]
    strings: ["Gain 1000 LP", "Inflict 500 damage"]
    text: >-
      Activate 1 of these effects (but you can only use each effect of "Two-Way Charm" once per turn); ●
      Gain 1000 LP. ● Inflict 500 damage to your opponent.
  - code: 200003309
    name: Weary Veteran
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1800
    defense: 1000
    text: >-
      Once per turn, during the End Phase, if this card destroyed a monster by battle this turn: Gain 1000
      LP.
  - code: 200003310
    name: Quiet Vigil
    type: [SPELL]
    text: >-
      Gain 2000 LP. You cannot Special Summon the turn you activate this card.
  - code: 200003311
    name: Count the Cost
    type: [SPELL]
    text: >-
      If any monsters were destroyed this turn: Gain 500 LP for each.
