format: 1
cards:
  - code: 200002551
    name: Grounded Novice
    type: [MONSTER, NORMAL, PENDULUM]
    level: 4
    attribute: WIND
    race: WARRIOR
    attack: 1500
    defense: 1000
    scale: 2
    text: >-
      She has fallen from every height there is.
  - code: 200002552
    name: Misplaced Juggler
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
  - code: 200002553
    name: Brazen Ringmaster
    type: [MONSTER, EFFECT, PENDULUM]
    level: 4
    attribute: DARK
    race: SPELLCASTER
    attack: 1400
    defense: 1400
    scale: 9
    text: >-
      Pendulum Effect: You can only activate this card while you control no monsters.
  - code: 200002554
    name: Lopsided Trapezist
    type: [MONSTER, EFFECT, PENDULUM]
    level: 2
    attribute: WIND
    race: FAIRY
    attack: 600
    defense: 600
    scale: 4
    text: >-
      Pendulum Effect: While your opponent controls a monster, increase this card's Pendulum Scale by 3.
  - code: 200002555
    name: Overzealous Doorman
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
