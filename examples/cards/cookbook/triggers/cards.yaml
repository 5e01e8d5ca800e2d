# The cards of the cookbook's recipes on triggers.
format: 1
cards:
  - code: 200006009
    name: Homing Swift
    type: [MONSTER, EFFECT]
    level: 2
    attribute: WIND
    race: WINDBEAST
    attack: 800
    defense: 400
    text: >-
      If this card is banished: You can Special Summon it. You can only use this effect of "Homing Swift" once
      per turn.
  - code: 200006020
    name: Mourning Dove
    type: [MONSTER, EFFECT]
    level: 1
    attribute: WIND
    race: WINDBEAST
    attack: 300
    defense: 300
    text: >-
      If a Beast monster(s) is sent to your GY while this card is in your GY (except during the Damage Step):
      You can Special Summon this card. You can only use this effect of "Mourning Dove" once per turn.
  - code: 200006029
    name: Fanfare Gryphon
    type: [MONSTER, EFFECT, SYNCHRO]
    level: 6
    attribute: WIND
    race: BEAST
    attack: 2200
    defense: 1800
    text: >-
      1 Tuner + 1+ non-Tuner monsters

      If this card is Synchro Summoned: You can draw 1 card.
  - code: 200006047
    name: Parting Firefly
    type: [MONSTER, EFFECT]
    level: 2
    attribute: LIGHT
    race: INSECT
    attack: 600
    defense: 600
    text: >-
      If this face-up card leaves the field: You can gain 700 LP.
  - code: 200006055
    name: Avenging Squire
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1500
    defense: 1200
    text: >-
      If a face-up Warrior monster(s) you control is destroyed by battle or card effect: You can Special Summon
      this card from your hand.
  - code: 200006056
    name: Toll Collector Crow
    type: [MONSTER, EFFECT]
    level: 3
    attribute: DARK
    race: WINDBEAST
    attack: 1000
    defense: 1400
    text: >-
      If your opponent Special Summons a monster(s) (except during the Damage Step): You can draw 1 card. You
      can only use this effect of "Toll Collector Crow" once per turn.
  - code: 200006092
    name: Attentive Pupil
    type: [MONSTER, EFFECT]
    level: 3
    attribute: LIGHT
    race: SPELLCASTER
    attack: 900
    defense: 900
    text: >-
      Each time a Spell Card is activated, place 1 Spell Counter on this card when that Spell resolves.
  - code: 200006094
    name: Eager Postboy
    type: [MONSTER, EFFECT]
    level: 2
    attribute: WIND
    race: WARRIOR
    attack: 700
    defense: 500
    text: >-
      If this card is added to your hand, except by drawing it: You can Special Summon it. You can only use this
      effect of "Eager Postboy" once per turn.
  - code: 200006095
    name: Crumpled Note
    type: [MONSTER, EFFECT]
    level: 1
    attribute: DARK
    race: FIEND
    attack: 200
    defense: 200
    text: >-
      If this card is discarded to the GY by card effect: You can draw 1 card.
  - code: 200006125
    name: Field Surgeon Mole
    type: [MONSTER, EFFECT]
    level: 3
    attribute: EARTH
    race: BEAST
    attack: 600
    defense: 1500
    text: >-
      If you take battle or effect damage: You can gain LP equal to the damage you took. You can only use this
      effect of "Field Surgeon Mole" once per turn.
