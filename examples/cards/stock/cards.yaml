# The cards that any example may use. Keep them plain: an example should be about its own subject.
format: 1
cards:
  - code: 200000001
    name: Pebble Imp
    type: [MONSTER, NORMAL]
    level: 1
    attribute: EARTH
    race: ROCK
    attack: 300
    defense: 200
    text: >-
      It hides in boots.
  - code: 200000002
    name: Reed Sprite
    type: [MONSTER, NORMAL]
    level: 2
    attribute: WATER
    race: PLANT
    attack: 600
    defense: 900
    text: >-
      It bends and never breaks.
  - code: 200000003
    name: Cinder Fox
    type: [MONSTER, NORMAL]
    level: 3
    attribute: FIRE
    race: BEAST
    attack: 1200
    defense: 600
    text: >-
      Its tracks stay warm until morning.
  - code: 200000004
    name: Gate Sentry
    type: [MONSTER, NORMAL]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1600
    defense: 1200
    text: >-
      Nobody has told him that the gate is gone.
  - code: 200000005
    name: Moth Scholar
    type: [MONSTER, NORMAL]
    level: 4
    attribute: LIGHT
    race: SPELLCASTER
    attack: 1000
    defense: 2000
    text: >-
      She reads too close to the candle.
  - code: 200000006
    name: Dusk Prowler
    type: [MONSTER, NORMAL]
    level: 4
    attribute: DARK
    race: FIEND
    attack: 1800
    defense: 400
    text: >-
      It works for one hour a day.
  - code: 200000007
    name: Gale Drake
    type: [MONSTER, NORMAL]
    level: 6
    attribute: WIND
    race: DRAGON
    attack: 2300
    defense: 1500
    text: >-
      It has not landed since it hatched.
  - code: 200000008
    name: Basalt Titan
    type: [MONSTER, NORMAL]
    level: 8
    attribute: EARTH
    race: ROCK
    attack: 2900
    defense: 2500
    text: >-
      Most maps show it as a hill.
  - code: 200000009
    name: Tuning Cricket
    type: [MONSTER, NORMAL, TUNER]
    level: 2
    attribute: WIND
    race: INSECT
    attack: 500
    defense: 500
    text: >-
      It knows one note, perfectly.
  - code: 200000010
    name: Lantern Page
    type: [MONSTER, NORMAL]
    level: 2
    attribute: LIGHT
    race: WARRIOR
    attack: 700
    defense: 700
    archetypes: [0xf01]
    text: >-
      He carries the spare wicks.
  - code: 200000011
    name: Lantern Knight
    type: [MONSTER, NORMAL]
    level: 4
    attribute: LIGHT
    race: WARRIOR
    attack: 1700
    defense: 1000
    archetypes: [0xf01]
    text: >-
      She walks ahead, so that others need not stumble.
  - code: 200000012
    name: Dawn Acrobat
    type: [MONSTER, NORMAL, PENDULUM]
    level: 3
    attribute: LIGHT
    race: SPELLCASTER
    attack: 1100
    defense: 1100
    scale: 1
    text: >-
      First onto the wire.
  - code: 200000013
    name: Twilight Acrobat
    type: [MONSTER, NORMAL, PENDULUM]
    level: 5
    attribute: DARK
    race: SPELLCASTER
    attack: 1900
    defense: 1300
    scale: 8
    text: >-
      Last off the wire.
  - code: 200000014
    name: Ember Adept
    type: [MONSTER, EFFECT]
    level: 3
    attribute: FIRE
    race: PYRO
    attack: 1400
    defense: 800
    text: >-
      Once per turn: You can inflict 500 damage to your opponent.
  - code: 200000015
    name: Cinder Drake
    type: [MONSTER, FUSION]
    level: 7
    attribute: FIRE
    race: DRAGON
    attack: 2700
    defense: 1800
    text: >-
      "Cinder Fox" + "Gale Drake"
  - code: 200000016
    name: Chime Paladin
    type: [MONSTER, SYNCHRO]
    level: 6
    attribute: LIGHT
    race: WARRIOR
    attack: 2400
    defense: 1600
    text: >-
      1 Tuner + 1+ non-Tuner monsters
  - code: 200000017
    name: Rampart Colossus
    type: [MONSTER, XYZ]
    level: 4
    attribute: EARTH
    race: MACHINE
    attack: 2200
    defense: 2200
    text: >-
      2 Level 4 monsters
  - code: 200000018
    name: Relay Mote
    type: [MONSTER, LINK]
    level: 1
    attribute: LIGHT
    race: CYBERSE
    attack: 800
    markers: [BOTTOM]
    text: >-
      1 Level 1 monster
  - code: 200000019
    name: Relay Kite
    type: [MONSTER, LINK]
    level: 2
    attribute: WIND
    race: CYBERSE
    attack: 1500
    markers: [BOTTOM_LEFT, BOTTOM_RIGHT]
    text: >-
      2 monsters
  - code: 200000020
    name: Relay Tower
    type: [MONSTER, LINK]
    level: 3
    attribute: EARTH
    race: CYBERSE
    attack: 2100
    markers: [TOP, LEFT, RIGHT]
    text: >-
      2+ monsters
  - code: 200000021
    name: Tide Oracle
    type: [MONSTER, RITUAL]
    level: 6
    attribute: WATER
    race: AQUA
    attack: 2100
    defense: 2400
    text: >-
      You can Ritual Summon this card with "Rite of the Tides".
  - code: 200000022
    name: Rite of the Tides
    type: [SPELL, RITUAL]
    text: >-
      Ritual Summon 1 "Tide Oracle" from your hand, by Tributing monsters from your hand or field whose
      total Levels are 6 or more.
  - code: 200000023
    name: Wisp Token
    type: [MONSTER, NORMAL, TOKEN]
    level: 1
    attribute: LIGHT
    race: FAIRY
    attack: 0
    defense: 0
    text: >-
      A Token.
  - code: 200000024
    name: Quiet Study
    type: [SPELL]
    text: >-
      Draw 1 card.
  - code: 200000025
    name: Stray Comet
    type: [SPELL]
    text: >-
      Target 1 monster on the field; destroy it.
  - code: 200000026
    name: Sudden Nap
    type: [SPELL, QUICKPLAY]
    text: >-
      Target 1 face-up monster on the field; change that target to face-down Defense Position.
  - code: 200000027
    name: Wake the Fallen
    type: [SPELL]
    text: >-
      Target 1 monster in your GY; Special Summon it.
  - code: 200000028
    name: Honed Edge
    type: [SPELL, EQUIP]
    text: >-
      The equipped monster gains 500 ATK.
  - code: 200000029
    name: Open Meadow
    type: [SPELL, FIELD]
    text: >-
      All monsters on the field gain 200 ATK.
  - code: 200000030
    name: Rally Banner
    type: [SPELL, CONTINUOUS]
    text: >-
      Monsters you control gain 300 ATK.
  - code: 200000031
    name: Homeward Gust
    type: [TRAP]
    text: >-
      Target 1 monster on the field; return it to the hand.
  - code: 200000032
    name: Stern Refusal
    type: [TRAP, COUNTER]
    text: >-
      When your opponent activates a card or effect: Negate the activation.
  - code: 200000033
    name: Halt Order
    type: [TRAP]
    text: >-
      When an opponent's monster declares an attack: Negate the attack.
