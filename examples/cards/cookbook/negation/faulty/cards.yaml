# Cards that are wrong on purpose, for the cookbook's recipes on negating and forbidding.
format: 1
cards:
  - code: 200006503
    name: Careless Turned Away
    type: [TRAP, COUNTER]
    text: >-
      When your opponent would Summon a monster(s): Negate the Summon, and if you do, destroy that monster(s).
  - code: 200006510
    name: Careless Curfew Bell
    type: [SPELL, CONTINUOUS]
    text: >-
      Neither player can Special Summon Level 5 or higher monsters.
  - code: 200006512
    name: Careless Heckling Magpie
    type: [MONSTER, EFFECT]
    level: 2
    attribute: WIND
    race: WINDBEAST
    attack: 400
    defense: 1200
    text: >-
      When your opponent activates a card or effect that includes drawing a card(s) (Quick Effect): You can
      discard this card; negate that effect. You can only use this effect of "Heckling Magpie" once per turn.
  - code: 200006541
    name: Careless Bolt from the Blue
    type: [SPELL]
    text: >-
      Inflict 600 damage to your opponent. Your opponent cannot activate cards or effects in response to this
      card's activation.
  - code: 200006596
    name: Careless Prickly Urchin
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: AQUA
    attack: 900
    defense: 1600
    text: >-
      Once per turn, when your opponent activates a card or effect that targets this card (Quick Effect): You
      can negate the activation.
  - code: 200006616
    name: Careless Leaden Sky
    type: [SPELL, CONTINUOUS]
    text: >-
      Negate the effects of all face-up monsters your opponent controls while they are face-up on the field.
