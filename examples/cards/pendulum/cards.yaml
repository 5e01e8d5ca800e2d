format: 1
cards:
  - code: 200002501
    name: Tightrope Novice
    type: [MONSTER, NORMAL, PENDULUM]
    level: 4
    attribute: WIND
    race: WARRIOR
    attack: 1500
    defense: 1000
    scale: 2
    text: >-
      She has fallen from every height there is.
  - code: 200002502
    name: Torch Juggler
    type: [MONSTER, EFFECT, PENDULUM]
    level: 3
    attribute: FIRE
    race: PYRO
    attack: 1200
    defense: 800
    scale: 7
    text: >-
      Pendulum Effect: Once per turn: You can inflict 300 damage to your opponent.

      Monster Effect: If this card is Pendulum Summoned: Draw 1 card.
  - code: 200002503
    name: Shy Ringmaster
    type: [MONSTER, EFFECT, PENDULUM]
    level: 4
    attribute: DARK
    race: SPELLCASTER
    attack: 1400
    defense: 1400
    scale: 9
    text: >-
      Pendulum Effect: You can only activate this card while you control no monsters.
  - code: 200002504
    name: Rising Trapezist
    type: [MONSTER, EFFECT, PENDULUM]
    level: 2
    attribute: WIND
    race: FAIRY
    attack: 600
    defense: 600
    scale: 4
    text: >-
      Pendulum Effect: While your opponent controls a monster, increase this card's Pendulum Scale by 3.
  - code: 200002505
    name: Big Top Doorman
    type: [MONSTER, EFFECT, PENDULUM]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1700
    defense: 1200
    scale: 10
    text: >-
      Pendulum Effect: You cannot Pendulum Summon monsters, except Warrior monsters. This effect cannot be
      negated.
  - code: 200002506
    name: Safety-Net Clown
    type: [MONSTER, EFFECT, PENDULUM]
    level: 3
    attribute: WATER
    race: FIEND
    attack: 1000
    defense: 1000
    scale: 3
    text: >-
      Monster Effect: If this card in the Monster Zone is destroyed: You can place it in your Pendulum Zone.
  - code: 200002507
    name: Second Show
    type: [SPELL]
    strings: ["Pendulum Summon with Second Show"]
    text: >-
      This turn, you can Pendulum Summon once in addition to your usual Pendulum Summon, but only from your
      hand. You can only activate 1 "Second Show" per turn.
  - code: 200002508
    name: Orbit Aerialist
    type: [MONSTER, XYZ, EFFECT, PENDULUM]
    level: 4
    attribute: LIGHT
    race: WARRIOR
    attack: 2300
    defense: 1600
    scale: 5
    text: >-
      2 Level 4 monsters

      If you can Pendulum Summon Level 4 monsters, you can Pendulum Summon this face-up card in your Extra
      Deck.
