format: 1
cards:
  - code: 200002051
    name: Unbarred Captain
    type: [MONSTER, LINK]
    level: 2
    attribute: FIRE
    race: WARRIOR
    attack: 1900
    markers: [LEFT, BOTTOM]
    text: >-
      2 Warrior monsters
  - code: 200002052
    name: Fussy Gate
    type: [MONSTER, LINK]
    level: 2
    attribute: WIND
    race: MACHINE
    attack: 1700
    markers: [BOTTOM_LEFT, BOTTOM]
    text: >-
      2 monsters, including a Tuner
  - code: 200002053
    name: Misread Terminus
    type: [MONSTER, LINK]
    level: 4
    attribute: EARTH
    race: MACHINE
    attack: 2800
    markers: [TOP, BOTTOM_LEFT, BOTTOM, BOTTOM_RIGHT]
    text: >-
      2+ monsters
  - code: 200002054
    name: Blind Connection
    type: [TRAP]
    text: >-
      Immediately after this effect resolves, Link Summon 1 Link Monster.
  - code: 200002055
    name: Handmade Connection
    type: [TRAP]
    text: >-
      Immediately after this effect resolves, Link Summon 1 Link Monster.
  - code: 200002056
    name: Eager Connection
    type: [TRAP]
    text: >-
      Immediately after this effect resolves, Link Summon 1 Link Monster, and if you do, gain 1000 LP.
  - code: 200002057
    name: Stale Junction
    type: [SPELL]
    archetypes: [0xf01]
    text: >-
      Immediately after this effect resolves, Link Summon 1 Link Monster, using only "Lantern" monsters you
      control as material.
  - code: 200002058
    name: Miscounting Shepherd
    type: [MONSTER, LINK, EFFECT]
    level: 3
    attribute: LIGHT
    race: SPELLCASTER
    attack: 1800
    markers: [TOP, BOTTOM_LEFT, BOTTOM_RIGHT]
    text: >-
      2+ monsters

      Gains 300 ATK for each monster it points to. Once per turn: You can Special Summon 1 monster from your
      hand to your zone this card points to.
  - code: 200002059
    name: Cross-Eyed Weaver
    type: [MONSTER, LINK, EFFECT]
    level: 2
    attribute: DARK
    race: INSECT
    attack: 1400
    markers: [TOP, BOTTOM]
    text: >-
      2 monsters

      If a monster this card points to leaves the field: Inflict 500 damage to your opponent.
