# Scripts that are wrong on purpose, for the guide to targeting.
format: 1
cards:
  - code: 200001002
    name: Unflagged Flare
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it.
  - code: 200001003
    name: Hasty Flare
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it.
  - code: 200001004
    name: Reckless Flare
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it.
  - code: 200001005
    name: Wandering Flare
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it.
  - code: 200001007
    name: Lax Verdict
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy that target, also you take 500 damage.
  - code: 200001017
    name: Lapse of Memory
    type: [SPELL]
    text: >-
      Target 1 face-up monster on the field whose Level is less than or equal to the number of cards in your
      GY; destroy it.
  - code: 200001019
    name: Circling Breeze
    type: [SPELL]
    text: >-
      Target 1 Spell/Trap on the field; destroy it.
  - code: 200001024
    name: Short Verdict
    type: [SPELL]
    text: >-
      Target 2 face-up monsters your opponent controls; destroy both those targets.
  - code: 200001026
    name: Blind Snare
    type: [TRAP]
    text: >-
      When an opponent's monster declares an attack: Target the attacking monster; destroy it.
