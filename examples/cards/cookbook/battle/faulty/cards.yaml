# Cards that are wrong on purpose, for the cookbook's recipes on battle.
format: 1
cards:
  - code: 200006534
    name: Careless Bristling Badger
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: BEAST
    attack: 1400
    defense: 1000
    text: >-
      Once per battle, if this card battles an opponent's monster, during damage calculation (Quick Effect): You
      can pay 500 LP; this card gains 1000 ATK during that damage calculation only.
  - code: 200006535
    name: Careless Dragonbane Pikeman
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1300
    defense: 1300
    text: >-
      At the start of the Damage Step, if this card battles a face-up Dragon monster: Destroy that monster.
  - code: 200006536
    name: Careless Tumbling Otter
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: BEAST
    attack: 800
    defense: 2000
    text: >-
      At the end of the Damage Step, if this card battled an opponent's monster that is still on the field:
      Return that monster to the hand.
  - code: 200006537
    name: Careless Winded Gladiator
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1800
    defense: 1000
    text: >-
      At the end of the Battle Phase, if this card battled: You can draw 1 card.
  - code: 200006538
    name: Careless Screeching Kestrel
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WIND
    race: WINDBEAST
    attack: 1300
    defense: 600
    text: >-
      When this card declares an attack: You can inflict 300 damage to your opponent.
  - code: 200006539
    name: Careless Closing Gong
    type: [TRAP]
    text: >-
      When an opponent's monster declares a direct attack: End the Battle Phase.
  - code: 200006540
    name: Careless Hushed Lancer
    type: [MONSTER, EFFECT]
    level: 4
    attribute: DARK
    race: WARRIOR
    attack: 1600
    defense: 1000
    text: >-
      If this card attacks, your opponent cannot activate cards or effects until the end of the Damage Step.
  - code: 200006558
    name: Careless Feather Cushion
    type: [MONSTER, EFFECT]
    level: 1
    attribute: WIND
    race: FAIRY
    attack: 0
    defense: 0
    text: >-
      You take no battle damage from battles involving this card.
  - code: 200006559
    name: Careless Two-Edged Mantis
    type: [MONSTER, EFFECT]
    level: 4
    attribute: WIND
    race: INSECT
    attack: 1000
    defense: 800
    text: >-
      Any battle damage this card inflicts to your opponent is doubled.
  - code: 200006574
    name: Careless Loudmouth Goose
    type: [MONSTER, EFFECT]
    level: 4
    attribute: WATER
    race: WINDBEAST
    attack: 500
    defense: 2000
    text: >-
      Monsters your opponent controls cannot target monsters for attacks, except this one.
  - code: 200006575
    name: Careless Whirligig Crab
    type: [MONSTER, EFFECT]
    level: 6
    attribute: WATER
    race: AQUA
    attack: 2000
    defense: 1500
    text: >-
      This card can attack all monsters your opponent controls, once each.
  - code: 200006610
    name: Careless Sticky Resin
    type: [TRAP]
    text: >-
      Target 1 face-up monster on the field; it cannot attack or change its battle position this turn.
  - code: 200006611
    name: Careless Red Rag Dancer
    type: [MONSTER, EFFECT]
    level: 4
    attribute: FIRE
    race: WARRIOR
    attack: 800
    defense: 2200
    text: >-
      Monsters your opponent controls must attack this card, if able.
  - code: 200006617
    name: Careless Spiteful Burr
    type: [MONSTER, EFFECT]
    level: 2
    attribute: EARTH
    race: PLANT
    attack: 500
    defense: 500
    text: >-
      When this card is destroyed by battle and sent to the GY: You can destroy the monster that destroyed this
      card.
  - code: 200006619
    name: Careless Rolling Rampart
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: MACHINE
    attack: 400
    defense: 2000
    text: >-
      This card can attack while in face-up Defense Position. If it does, apply its DEF for damage calculation.
  - code: 200006626
    name: Careless Shield-Bearer Tortoise
    type: [MONSTER, EFFECT]
    level: 4
    attribute: WATER
    race: REPTILE
    attack: 300
    defense: 2100
    text: >-
      When another monster you control is targeted for an attack: You can change the attack target to this card.
  - code: 200006627
    name: Careless Covered Pit
    type: [TRAP]
    text: >-
      When an opponent's monster declares an attack: Target the attacking monster; destroy it.
  - code: 200006628
    name: Careless Momentum Rhino
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: BEAST
    attack: 1700
    defense: 1000
    text: >-
      When this attacking card destroys an opponent's monster by battle: You can activate this effect; it can
      attack once again in a row.
