format: 1
cards:
  - code: 200002151
    name: Picky Hound
    type: [MONSTER, FUSION]
    level: 6
    attribute: FIRE
    race: BEASTWARRIOR
    attack: 2300
    defense: 1700
    text: >-
      "Cinder Fox" + "Gate Sentry"
  - code: 200002152
    name: Lantern Purists
    type: [MONSTER, FUSION]
    level: 6
    attribute: LIGHT
    race: WARRIOR
    attack: 2400
    defense: 1700
    archetypes: [0xf01]
    text: >-
      2 "Lantern" monsters
  - code: 200002153
    name: Cracked Crucible
    type: [SPELL]
    text: >-
      Fusion Summon 1 Fusion Monster from your Extra Deck, using monsters from your hand or field as material.
  - code: 200002154
    name: Lukewarm Crucible
    type: [SPELL]
    text: >-
      Fusion Summon 1 Fusion Monster from your Extra Deck, using monsters from your hand or field as material.
  - code: 200002155
    name: Cramped Crucible
    type: [SPELL]
    text: >-
      Fusion Summon 1 Fusion Monster from your Extra Deck, using monsters from your hand or field as material.
  - code: 200002156
    name: Forgetful Crucible
    type: [SPELL]
    text: >-
      Fusion Summon 1 Fusion Monster from your Extra Deck, using monsters from your hand or field as material.
