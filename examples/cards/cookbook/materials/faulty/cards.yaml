# Cards that are wrong on purpose, for the cookbook's recipes on materials.
format: 1
cards:
  - code: 200006507
    name: Careless Hoarding Nautilus
    type: [MONSTER, EFFECT, XYZ]
    level: 4
    attribute: WATER
    race: AQUA
    attack: 2000
    defense: 2000
    text: >-
      2 Level 4 monsters

      Once per turn: You can target 1 monster your opponent controls; attach it to this card as material.
  - code: 200006525
    name: Careless Upbeat Cricket
    type: [MONSTER, EFFECT, TUNER]
    level: 2
    attribute: WIND
    race: INSECT
    attack: 500
    defense: 500
    text: >-
      During your opponent's Main Phase, you can (Quick Effect): Immediately after this effect resolves, Synchro
      Summon using this card you control. You can only use this effect of "Upbeat Cricket" once per turn.
  - code: 200006562
    name: Careless Dragon's Tuning Fork
    type: [MONSTER, EFFECT, TUNER]
    level: 2
    attribute: WIND
    race: MACHINE
    attack: 400
    defense: 400
    text: >-
      Cannot be used as Synchro Material, except for the Synchro Summon of a Dragon monster.
  - code: 200006563
    name: Careless Grateful Chime
    type: [MONSTER, EFFECT, TUNER]
    level: 2
    attribute: LIGHT
    race: FAIRY
    attack: 500
    defense: 500
    text: >-
      If this card is sent to the GY as Synchro Material: You can draw 1 card.
  - code: 200006564
    name: Careless Ballast Gnome
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: ROCK
    attack: 1000
    defense: 1000
    text: >-
      An Xyz Monster that has this card as material gains this effect.

      ● Once per turn: You can gain 500 LP.
    strings:
      - "Gain 500 LP (\"Ballast Gnome\")"
  - code: 200006577
    name: Careless Dragon Kiln
    type: [SPELL]
    text: >-
      Fusion Summon 1 Dragon Fusion Monster from your Extra Deck, using monsters from your hand or field as
      material.
  - code: 200006580
    name: Careless Hymn of the Shallows
    type: [SPELL, RITUAL]
    text: >-
      This card can be used to Ritual Summon any WATER Ritual Monster. You must also Tribute monsters from your
      hand or field whose total Levels exactly equal the Level of the Ritual Monster.
  - code: 200006581
    name: Careless Rampart Overseer
    type: [MONSTER, EFFECT, XYZ]
    level: 5
    attribute: EARTH
    race: MACHINE
    attack: 2500
    defense: 2500
    text: >-
      3 Level 5 monsters

      You can also Xyz Summon this card by using a Rank 4 Xyz Monster you control as material. (Transfer its
      materials to this card.)
    strings:
      - Use a Rank 4 Xyz Monster as material
  - code: 200006582
    name: Careless Add a Storey
    type: [SPELL]
    text: >-
      Target 1 Xyz Monster you control; Special Summon from your Extra Deck, 1 Xyz Monster that is 1 Rank
      higher, by using that target as material. (This is treated as an Xyz Summon. Transfer its materials to the
      Summoned monster.)
  - code: 200006621
    name: Careless Kindled Wyvern
    type: [MONSTER, EFFECT]
    level: 6
    attribute: FIRE
    race: DRAGON
    attack: 2100
    defense: 1500
    text: >-
      If this card is Tribute Summoned by Tributing a FIRE monster: You can inflict 700 damage to your opponent.
