format: 1
cards:
  - code: 200002201
    name: Belfry Griffin
    type: [MONSTER, SYNCHRO]
    level: 6
    attribute: WIND
    race: WINDBEAST
    attack: 2400
    defense: 1500
    text: >-
      1 Tuner + 1+ non-Tuner monsters
  - code: 200002202
    name: Reveille Marshal
    type: [MONSTER, SYNCHRO]
    level: 6
    attribute: WIND
    race: WARRIOR
    attack: 2600
    defense: 1400
    text: >-
      1 WIND Tuner + 1 non-Tuner Warrior monster
  - code: 200002203
    name: Duet Leviathan
    type: [MONSTER, SYNCHRO]
    level: 8
    attribute: WATER
    race: SEASERPENT
    attack: 3200
    defense: 2600
    text: >-
      2 Tuners + 1+ non-Tuner monsters
  - code: 200002204
    name: Humming Toad
    type: [MONSTER, NORMAL, TUNER]
    level: 4
    attribute: WATER
    race: AQUA
    attack: 1300
    defense: 1300
    text: >-
      It holds the low note all night.
  - code: 200002205
    name: Slide Whistler
    type: [MONSTER, EFFECT, TUNER]
    level: 3
    attribute: WIND
    race: FAIRY
    attack: 800
    defense: 800
    text: >-
      For a Synchro Summon, you can treat this card you control as Level 2.
  - code: 200002206
    name: Regimental Drummer
    type: [MONSTER, EFFECT, TUNER]
    level: 2
    attribute: EARTH
    race: WARRIOR
    attack: 900
    defense: 400
    text: >-
      Cannot be used as Synchro Material, except for a Warrior monster.
  - code: 200002207
    name: Offstage Singer
    type: [MONSTER, EFFECT]
    level: 4
    attribute: LIGHT
    race: FAIRY
    attack: 1000
    defense: 1000
    text: >-
      You can use this card in your hand as Synchro Material.
  - code: 200002208
    name: Sudden Downbeat
    type: [TRAP]
    text: >-
      Immediately after this effect resolves, Synchro Summon 1 Synchro Monster.
  - code: 200002209
    name: Pitch-Pipe Scout
    type: [MONSTER, EFFECT, TUNER]
    level: 2
    attribute: WIND
    race: WARRIOR
    attack: 700
    defense: 700
    text: >-
      Once per turn (Quick Effect): You can, immediately after this effect resolves, Synchro Summon 1 Synchro
      Monster, using materials that include this card you control.
  - code: 200002210
    name: Wind Ensemble
    type: [SPELL]
    text: >-
      Immediately after this effect resolves, Synchro Summon 1 Synchro Monster, using only WIND monsters you
      control as material.
  - code: 200002211
    name: Tempest Cantor
    type: [MONSTER, SYNCHRO, EFFECT]
    level: 8
    attribute: WIND
    race: SPELLCASTER
    attack: 2700
    defense: 2200
    text: >-
      1 Tuner + 1+ non-Tuner monsters

      If this card is Synchro Summoned: Draw 1 card.
  - code: 200002212
    name: Echo Piper
    type: [MONSTER, EFFECT, TUNER]
    level: 2
    attribute: WIND
    race: SPELLCASTER
    attack: 600
    defense: 600
    text: >-
      A Synchro Monster that used this card as material gains 500 ATK.
