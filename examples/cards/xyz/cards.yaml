format: 1
cards:
  - code: 200002301
    name: Orbit Bombardier
    type: [MONSTER, XYZ, EFFECT]
    level: 4
    attribute: FIRE
    race: MACHINE
    attack: 2000
    defense: 1800
    text: >-
      2 Level 4 monsters

      Once per turn: You can detach 1 material from this card; inflict 600 damage to your opponent.
  - code: 200002302
    name: Orbit Phalanx
    type: [MONSTER, XYZ, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1500
    defense: 2000
    text: >-
      2+ Level 4 Warrior monsters

      Gains 400 ATK for each material attached to it.
  - code: 200002303
    name: Orbit Citadel
    type: [MONSTER, XYZ, EFFECT]
    level: 5
    attribute: EARTH
    race: MACHINE
    attack: 2600
    defense: 2600
    strings: ["Xyz Summon on top of a Rank 4 monster?"]
    text: >-
      3 Level 5 monsters

      Once per turn, you can also Xyz Summon "Orbit Citadel" by using 1 Rank 4 monster you control as
      material. (Transfer its materials to this card.)
  - code: 200002304
    name: Eclipse Dancer
    type: [MONSTER, XYZ]
    level: 4
    attribute: DARK
    race: FAIRY
    attack: 2500
    defense: 1500
    text: >-
      2 Level 4 monsters with different Attributes
  - code: 200002305
    name: Stilt Walker
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WIND
    race: WARRIOR
    attack: 900
    defense: 900
    text: >-
      For an Xyz Summon, you can treat this card you control as Level 4.
  - code: 200002306
    name: Orbit Armorer
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: MACHINE
    attack: 1200
    defense: 1200
    text: >-
      An Xyz Monster that has this card as material gains this effect: It gains 700 ATK.
  - code: 200002307
    name: Gravity Snare
    type: [SPELL]
    text: >-
      Target 1 face-up Xyz Monster you control and 1 monster your opponent controls; attach that opponent's
      monster to yours as material.
  - code: 200002308
    name: Sudden Orbit
    type: [TRAP]
    text: >-
      Immediately after this effect resolves, Xyz Summon 1 Xyz Monster, using only Warrior monsters you
      control as material.
  - code: 200002309
    name: Higher Orbit
    type: [SPELL]
    text: >-
      Target 1 face-up Xyz Monster you control; Special Summon from your Extra Deck 1 Xyz Monster that is 1
      Rank higher, by using that target as material. (This is treated as an Xyz Summon. Transfer its materials
      to the Summoned monster.)
