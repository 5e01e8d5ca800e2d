format: 1
cards:
  - code: 200002251
    name: Discordant Griffin
    type: [MONSTER, SYNCHRO]
    level: 6
    attribute: WIND
    race: WINDBEAST
    attack: 2400
    defense: 1500
    text: >-
      1 Tuner + 1+ non-Tuner monsters
  - code: 200002252
    name: Overstaffed Griffin
    type: [MONSTER, SYNCHRO]
    level: 6
    attribute: WIND
    race: WINDBEAST
    attack: 2400
    defense: 1500
    text: >-
      1 Tuner + 1+ non-Tuner monsters
  - code: 200002253
    name: Stuck Whistler
    type: [MONSTER, EFFECT, TUNER]
    level: 3
    attribute: WIND
    race: FAIRY
    attack: 800
    defense: 800
    text: >-
      For a Synchro Summon, you can treat this card you control as Level 2.
  - code: 200002254
    name: Shuffled Ensemble
    type: [SPELL]
    text: >-
      Immediately after this effect resolves, Synchro Summon 1 Synchro Monster, using only WIND monsters you
      control as material.
