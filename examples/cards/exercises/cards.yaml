# The solutions of the guides' exercises.
format: 1
cards:
  - code: 200008002
    name: Patient Undertow
    type: [SPELL]
    text: >-
      Target 1 monster your opponent controls; return it to the hand.
  - code: 200008004
    name: Measured Reprisal
    type: [SPELL]
    text: >-
      Target 1 Attack Position monster on the field; destroy that target, also gain 500 LP.
  - code: 200008006
    name: Pointed Quicksand
    type: [SPELL]
    text: >-
      Target 1 monster your opponent controls; send it to the GY.
  - code: 200008008
    name: Twin Homecoming
    type: [SPELL]
    text: >-
      Target 2 monsters in your GY; add both those targets to your hand.
  - code: 200008010
    name: Chosen Kindling
    type: [SPELL]
    text: >-
      Target 1 other face-up card you control; destroy it.
  - code: 200008012
    name: Moorland Packleader
    type: [MONSTER, LINK]
    level: 2
    attribute: EARTH
    race: BEAST
    attack: 1600
    markers: [BOTTOM_LEFT, BOTTOM_RIGHT]
    text: >-
      2 Beast monsters
  - code: 200008014
    name: Border Ferryman
    type: [MONSTER, LINK, EFFECT]
    level: 2
    attribute: WATER
    race: AQUA
    attack: 1400
    markers: [TOP, BOTTOM]
    text: >-
      2 monsters

      Once per turn: You can Special Summon 1 monster from your hand to your opponent's zone this card points
      to.
  - code: 200008016
    name: Mustering Marshal
    type: [MONSTER, LINK]
    level: 3
    attribute: EARTH
    race: WARRIOR
    attack: 2300
    markers: [TOP, BOTTOM_LEFT, BOTTOM_RIGHT]
    text: >-
      2+ monsters, including a Warrior monster
  - code: 200008018
    name: Modest Patchwork
    type: [SPELL]
    text: >-
      Immediately after this effect resolves, Link Summon 1 Link Monster, using only Level 3 or lower monsters
      you control as material.
  - code: 200008020
    name: Waiting Squire
    type: [MONSTER, EFFECT]
    level: 2
    attribute: EARTH
    race: WARRIOR
    attack: 700
    defense: 500
    text: >-
      You can use this card in your hand as material for the Link Summon of a Warrior monster, if another of
      the materials is on the field.
