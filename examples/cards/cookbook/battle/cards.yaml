# The cards of the cookbook's recipes on battle.
format: 1
cards:
  - code: 200006034
    name: Bristling Badger
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: BEAST
    attack: 1400
    defense: 1000
    text: >-
      If this card battles an opponent's monster, during damage calculation (Quick Effect): You can pay 500 LP;
      this card gains 1000 ATK during that damage calculation only.
  - code: 200006035
    name: Dragonbane Pikeman
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1300
    defense: 1300
    text: >-
      At the start of the Damage Step, if this card battles a face-up Dragon monster: Destroy that monster.
  - code: 200006036
    name: Tumbling Otter
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: BEAST
    attack: 800
    defense: 2000
    text: >-
      At the end of the Damage Step, if this card battled an opponent's monster that is still on the field:
      Return that monster to the hand.
  - code: 200006037
    name: Winded Gladiator
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1800
    defense: 1000
    text: >-
      At the end of the Battle Phase, if this card battled: You can draw 1 card.
  - code: 200006038
    name: Screeching Kestrel
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WIND
    race: WINDBEAST
    attack: 1300
    defense: 600
    text: >-
      When this card declares an attack: You can inflict 300 damage to your opponent.
  - code: 200006039
    name: Closing Gong
    type: [TRAP]
    text: >-
      When an opponent's monster declares a direct attack: End the Battle Phase.
  - code: 200006040
    name: Hushed Lancer
    type: [MONSTER, EFFECT]
    level: 4
    attribute: DARK
    race: WARRIOR
    attack: 1600
    defense: 1000
    text: >-
      If this card attacks, your opponent cannot activate cards or effects until the end of the Damage Step.
