format: 1
cards:
  - code: 200003601
    name: Trophy Hunter Wren
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1800
    defense: 1000
    text: >-
      When this card destroys an opponent's monster by battle and sends it to the GY: Inflict damage to your
      opponent equal to that monster's original ATK.
  - code: 200003602
    name: Dawn Duelist
    type: [MONSTER, EFFECT]
    level: 4
    attribute: LIGHT
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      At the start of the Damage Step, if this card battles a DARK monster: Destroy that monster.
  - code: 200003605
    name: Second Wind Surge
    type: [SPELL, QUICKPLAY]
    text: >-
      Target 1 face-up monster you control; it gains 1000 ATK until the end of this turn.
  - code: 200003607
    name: Truce Flag
    type: [TRAP]
    text: >-
      When an opponent's monster declares an attack: Negate the attack, then gain 1000 LP.
  - code: 200003608
    name: Twin-Tusk Boar
    type: [MONSTER, EFFECT]
    level: 5
    attribute: EARTH
    race: BEAST
    attack: 1500
    defense: 1000
    text: >-
      Cannot be destroyed by battle. This card can make a second attack during each Battle Phase. If this
      card attacks a Defense Position monster, inflict piercing battle damage.
