format: 1
cards:
  - code: 200002351
    name: Freeloading Bombardier
    type: [MONSTER, XYZ, EFFECT]
    level: 4
    attribute: FIRE
    race: MACHINE
    attack: 2000
    defense: 1800
    text: >-
      2 Level 4 monsters

      Once per turn: You can detach 1 material from this card; inflict 600 damage to your opponent.
  - code: 200002352
    name: Nostalgic Phalanx
    type: [MONSTER, XYZ, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1500
    defense: 2000
    text: >-
      2+ Level 4 Warrior monsters

      Gains 400 ATK for each material attached to it.
  - code: 200002353
    name: Nosy Citadel
    type: [MONSTER, XYZ, EFFECT]
    level: 5
    attribute: EARTH
    race: MACHINE
    attack: 2600
    defense: 2600
    strings: ["Xyz Summon on top of a Rank 4 monster?"]
    text: >-
      3 Level 5 monsters

      Once per turn, you can also Xyz Summon "Nosy Citadel" by using 1 Rank 4 monster you control as material.
      (Transfer its materials to this card.)
  - code: 200002354
    name: Greedy Snare
    type: [SPELL]
    text: >-
      Target 1 face-up Xyz Monster you control and 1 monster your opponent controls; attach that opponent's
      monster to yours as material.
  - code: 200002355
    name: Swallowing Orbit
    type: [TRAP]
    text: >-
      Immediately after this effect resolves, Xyz Summon 1 Xyz Monster, using only Warrior monsters you
      control as material.
