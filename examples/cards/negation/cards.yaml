format: 1
cards:
  - code: 200003501
    name: Final Objection
    type: [TRAP, COUNTER]
    text: >-
      When a Spell/Trap Card, or monster effect, is activated: Negate the activation, and if you do, destroy
      that card.
  - code: 200003503
    name: Muffling Owl
    type: [MONSTER, EFFECT]
    level: 2
    attribute: WIND
    race: WINDBEAST
    attack: 300
    defense: 1000
    text: >-
      When your opponent activates a card or effect (Quick Effect): You can discard this card; negate that
      effect.
  - code: 200003504
    name: Stifling Fog
    type: [TRAP]
    text: >-
      Target 1 face-up Effect Monster on the field; negate its effects until the end of this turn.
  - code: 200003506
    name: Barred Door
    type: [TRAP, COUNTER]
    text: >-
      When your opponent would Summon a monster(s): Negate the Summon, and if you do, destroy that
      monster(s).
  - code: 200003507
    name: Aloof Ibex
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: BEAST
    attack: 1500
    defense: 1000
    text: >-
      Unaffected by your opponent's card effects.
  - code: 200003508
    name: Molting Crab
    type: [MONSTER, EFFECT]
    level: 4
    attribute: WATER
    race: AQUA
    attack: 1000
    defense: 1000
    text: >-
      If this card would be destroyed by battle or card effect, you can discard 1 card instead.
