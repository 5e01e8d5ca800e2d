# Cards that are wrong on purpose, for the cookbook's recipes on Equips, Spells, Traps and Pendulums.
format: 1
cards:
  - code: 200006526
    name: Careless Lantern Quarter
    type: [SPELL, FIELD]
    text: >-
      When this card is activated: You can add 1 "Lantern" monster from your Deck to your hand.
    strings:
      - "Add a \"Lantern\" monster to your hand?"
  - code: 200006543
    name: Careless Clinging Ivy
    type: [MONSTER, EFFECT]
    level: 1
    attribute: EARTH
    race: PLANT
    attack: 200
    defense: 200
    text: >-
      You can target 1 face-up monster you control; equip this card from your hand to it. The equipped monster
      gains 600 ATK.
  - code: 200006544
    name: Careless Amber Collector
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: INSECT
    attack: 1200
    defense: 1200
    text: >-
      Once per turn: You can target 1 face-up monster your opponent controls; equip it to this card.
  - code: 200006550
    name: Careless Recurring Itch
    type: [TRAP]
    text: >-
      Inflict 300 damage to your opponent. Once per Chain, if this card is in your GY (Quick Effect): You can
      Set this card, but banish it when it leaves the field.
    strings:
      - Inflict damage
      - Set this card
  - code: 200006551
    name: Careless Sleeve Dagger
    type: [TRAP]
    text: >-
      Inflict 400 damage to your opponent. If you control no cards, you can activate this card from your hand.
      You can activate this card the turn it was Set.
    strings:
      - "Activate \"Sleeve Dagger\" from your hand"
      - "Activate \"Sleeve Dagger\" the turn it was Set"
  - code: 200006552
    name: Careless Encore Acrobat
    type: [MONSTER, EFFECT, PENDULUM]
    level: 4
    attribute: LIGHT
    race: SPELLCASTER
    attack: 1500
    defense: 1000
    scale: 3
    text: >-
      If this card in the Monster Zone is destroyed: You can place this card in your Pendulum Zone.
  - code: 200006561
    name: Careless Walking Bollard
    type: [TRAP, CONTINUOUS]
    level: 4
    attribute: EARTH
    race: ROCK
    attack: 1000
    defense: 1900
    text: >-
      Special Summon this card as a Normal Monster (Rock/EARTH/Level 4/ATK 1000/DEF 1900). (This card is also
      still a Trap.)
  - code: 200006603
    name: Careless Clip-On Booster
    type: [MONSTER, EFFECT, UNION]
    level: 3
    attribute: LIGHT
    race: MACHINE
    attack: 500
    defense: 500
    text: >-
      Once per turn, you can either: Target 1 Machine monster you control; equip this card to that target, OR:
      Unequip this card and Special Summon it. The equipped monster gains 500 ATK. If the equipped monster would
      be destroyed by battle or card effect, destroy this card instead.
  - code: 200006606
    name: Careless Amber Keepsake
    type: [SPELL]
    text: >-
      Target 1 monster in your GY; place it face-up in your Spell & Trap Zone as a Continuous Spell.
  - code: 200006607
    name: Careless Surveyor's Stake
    type: [SPELL]
    text: >-
      Place 1 Field Spell from your Deck face-up in your Field Zone.
  - code: 200006615
    name: Careless Puppet String
    type: [TRAP, CONTINUOUS]
    text: >-
      Activate this card by targeting 1 monster in your GY; Special Summon it. When this card leaves the field,
      destroy that monster. When that monster leaves the field, destroy this card.
  - code: 200006633
    name: Careless Trophy Belt
    type: [SPELL, EQUIP]
    text: >-
      If the equipped monster destroys a monster by battle: Draw 1 card.
