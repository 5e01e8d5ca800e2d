format: 1
cards:
  - code: 200002001
    name: Watchfire Captain
    type: [MONSTER, LINK]
    level: 2
    attribute: FIRE
    race: WARRIOR
    attack: 1900
    markers: [LEFT, BOTTOM]
    text: >-
      2 Warrior monsters
  - code: 200002002
    name: Carillon Gate
    type: [MONSTER, LINK]
    level: 2
    attribute: WIND
    race: MACHINE
    attack: 1700
    markers: [BOTTOM_LEFT, BOTTOM]
    text: >-
      2 monsters, including a Tuner
  - code: 200002003
    name: Grand Terminus
    type: [MONSTER, LINK]
    level: 4
    attribute: EARTH
    race: MACHINE
    attack: 2800
    markers: [TOP, BOTTOM_LEFT, BOTTOM, BOTTOM_RIGHT]
    text: >-
      2+ monsters
  - code: 200002004
    name: Crowded Terminus
    type: [MONSTER, LINK]
    level: 4
    attribute: EARTH
    race: MACHINE
    attack: 3200
    markers: [LEFT, RIGHT, BOTTOM_LEFT, BOTTOM_RIGHT]
    text: >-
      3+ monsters
  - code: 200002005
    name: Stubborn Stowaway
    type: [MONSTER, EFFECT]
    level: 4
    attribute: DARK
    race: BEAST
    attack: 2000
    defense: 0
    text: >-
      You cannot Link Summon unless you use this card as material.
  - code: 200002006
    name: Pocket Courier
    type: [MONSTER, EFFECT]
    level: 2
    attribute: WIND
    race: WARRIOR
    attack: 600
    defense: 600
    text: >-
      You can use this card in your hand as material for the Link Summon of a Cyberse monster, if another of
      the materials is on the field. You can only use this effect of "Pocket Courier" once per turn.
  - code: 200002007
    name: Borrowing Spire
    type: [MONSTER, LINK, EFFECT]
    level: 3
    attribute: DARK
    race: MACHINE
    attack: 1800
    markers: [TOP, BOTTOM_LEFT, BOTTOM_RIGHT]
    text: >-
      3 monsters

      You can use 1 face-up monster your opponent controls as material for this card's Link Summon.
  - code: 200002008
    name: Snap Connection
    type: [TRAP]
    text: >-
      Immediately after this effect resolves, Link Summon 1 Link Monster.
  - code: 200002009
    name: Warm Connection
    type: [TRAP]
    text: >-
      Immediately after this effect resolves, Link Summon 1 Link Monster, and if you do, gain 1000 LP.
  - code: 200002010
    name: Lantern Junction
    type: [SPELL]
    archetypes: [0xf01]
    text: >-
      Immediately after this effect resolves, Link Summon 1 Link Monster, using only "Lantern" monsters you
      control as material.
  - code: 200002011
    name: Splice Runner
    type: [MONSTER, EFFECT]
    level: 3
    attribute: LIGHT
    race: CYBERSE
    attack: 1100
    defense: 900
    text: >-
      Once per turn (Quick Effect): You can, immediately after this effect resolves, Link Summon 1 Link
      Monster, using materials that include this card you control.
  - code: 200002012
    name: Crossed Wires
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; immediately after this effect resolves, Link Summon 1
      Link Monster, using that opponent's monster and 1 or more monsters you control as material.
  - code: 200002013
    name: Beacon Shepherd
    type: [MONSTER, LINK, EFFECT]
    level: 3
    attribute: LIGHT
    race: SPELLCASTER
    attack: 1800
    markers: [TOP, BOTTOM_LEFT, BOTTOM_RIGHT]
    text: >-
      2+ monsters

      Gains 300 ATK for each monster it points to. Once per turn: You can Special Summon 1 monster from your
      hand to your zone this card points to.
  - code: 200002014
    name: Cordon Warden
    type: [MONSTER, LINK, EFFECT]
    level: 2
    attribute: DARK
    race: ROCK
    attack: 2400
    markers: [BOTTOM_LEFT, BOTTOM]
    text: >-
      2 monsters

      You cannot Summon or Set monsters in the zones this card points to.
  - code: 200002015
    name: Tripwire Weaver
    type: [MONSTER, LINK, EFFECT]
    level: 2
    attribute: DARK
    race: INSECT
    attack: 1400
    markers: [TOP, BOTTOM]
    text: >-
      2 monsters

      If a monster this card points to leaves the field: Inflict 500 damage to your opponent.
  - code: 200002016
    name: Roll-Call Clerk
    type: [MONSTER, LINK, EFFECT]
    level: 2
    attribute: LIGHT
    race: FAIRY
    attack: 1200
    markers: [RIGHT, BOTTOM]
    text: >-
      2 monsters

      If this card is Link Summoned using 2 monsters that had different names on the field: Draw 1 card.
