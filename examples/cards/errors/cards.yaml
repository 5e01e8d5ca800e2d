# The cards of the error pages.
format: 1
cards:
  - code: 200005001
    name: Plain Spark
    type: [SPELL]
    text: >-
      Inflict 500 damage to your opponent.
  - code: 200005002
    name: Neat Strike
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it.
  - code: 200005003
    name: Lantern Errand
    type: [SPELL]
    text: >-
      Add 1 "Lantern" card from your Deck to your hand.
  - code: 200005004
    name: Steady Brewer
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: AQUA
    attack: 1000
    defense: 1000
    text: >-
      You can discard 1 card; gain LP equal to this card's ATK. You can only use this effect of "Steady
      Brewer" once per turn.
  - code: 200005005
    name: Even Drumbeat
    type: [SPELL]
    text: >-
      All face-up monsters you currently control gain 300 ATK until the end of this turn.
  - code: 200005006
    name: Solid Bollard
    type: [MONSTER, EFFECT]
    level: 2
    attribute: EARTH
    race: ROCK
    attack: 500
    defense: 500
    text: >-
      Cannot be destroyed by battle.
  - code: 200005007
    name: Second Morning
    type: [SPELL]
    text: >-
      Special Summon 1 monster from your hand.
  - code: 200005008
    name: Listed Errand
    type: [SPELL]
    text: >-
      Add 1 card whose passcode is from 200000001 to 200000120 from your Deck to your hand.
  - code: 200005009
    name: Native Junction
    type: [MONSTER, LINK]
    level: 2
    attribute: LIGHT
    race: CYBERSE
    attack: 1400
    markers: [LEFT, RIGHT]
    text: >-
      2 monsters
  - code: 200005010
    name: Well-Read Owl
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WIND
    race: WINDBEAST
    attack: 1000
    defense: 1000
    text: >-
      Gains 500 ATK for each card in your hand.
  - code: 200005011
    name: Tallied Offering
    type: [SPELL]
    text: >-
      Discard 2 cards; gain 500 LP for each monster discarded.
  - code: 200005012
    name: Warrior's Errand
    type: [SPELL]
    text: >-
      Add 1 Warrior monster from your Deck to your hand.
  - code: 200005013
    name: Borrowed Buckler
    type: [MONSTER, EFFECT]
    level: 1
    attribute: EARTH
    race: MACHINE
    attack: 0
    defense: 1000
    text: >-
      During your Main Phase: You can equip this card from your hand to 1 face-up monster you control. The
      equipped monster gains 1000 DEF.
  - code: 200005014
    name: Spiteful Thistle
    type: [MONSTER, EFFECT]
    level: 2
    attribute: EARTH
    race: PLANT
    attack: 400
    defense: 400
    text: >-
      If this card is sent to the GY by a Spell effect: Inflict 500 damage to your opponent.
  - code: 200005015
    name: Prompt Connection
    type: [TRAP]
    text: >-
      Gain 500 LP, then, immediately after this effect resolves, Link Summon 1 Link Monster.
  - code: 200005016
    name: Standing Ovation
    type: [SPELL, CONTINUOUS]
    text: >-
      Monsters you control gain 400 ATK.
  - code: 200005017
    name: Tidewatch Scout
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: WARRIOR
    attack: 1300
    defense: 900
    archetypes: [0x120]
    text: >-
      "Tidewatch" monsters you control gain 300 ATK.
  - code: 200005018
    name: Labelled Tonic
    type: [SPELL]
    text: >-
      Gain 500 LP, or inflict 500 damage to your opponent.
    strings: ["Gain 500 LP", "Inflict 500 damage"]
  - code: 200005019
    name: Pardoned Strike
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it, even if it has left the field.
  - code: 200005020
    name: Stepwise Morning
    type: [SPELL]
    text: >-
      Special Summon 1 monster from your hand.
  - code: 200005021
    name: Pointed Finger
    type: [SPELL]
    text: >-
      Destroy 1 monster your opponent controls.
  - code: 200005022
    name: Counted Offering
    type: [SPELL]
    text: >-
      Tribute 1 monster; gain LP equal to the ATK it had on the field.
  - code: 200005023
    name: Named Quarry
    type: [SPELL]
    text: >-
      Declare 1 FIRE Beast monster's name; destroy all face-up monsters with that name.
  - code: 200005024
    name: Exact Change
    type: [SPELL]
    text: >-
      Send monsters from your hand to the GY whose total ATK is exactly 1500.
  - code: 200005025
    name: Changeable Weather
    type: [SPELL]
    text: >-
      If your LP are lower than your opponent's when you activate this card, gain 1000 LP. Otherwise, inflict
      500 damage to your opponent.
  - code: 200005026
    name: Echoing Well
    type: [SPELL, CONTINUOUS]
    text: >-
      Each time you gain LP, except by the effect of "Echoing Well", immediately gain 100 LP.
  - code: 200005027
    name: Bully's Reward
    type: [TRAP]
    text: >-
      When an attack is declared on a Defense Position monster: Gain 1000 LP.
  - code: 200005028
    name: Marksman's Toll
    type: [TRAP]
    text: >-
      When a card or effect is activated that targets exactly 1 card: Gain 500 LP.
  - code: 200005029
    name: Twin Summons
    type: [SPELL]
    text: >-
      If you have 2 monsters with the same name in your hand: Gain 1000 LP.
  - code: 200005030
    name: Copycat Squire
    type: [MONSTER, EFFECT]
    level: 2
    attribute: LIGHT
    race: WARRIOR
    attack: 0
    defense: 1000
    text: >-
      Gains ATK equal to the original ATK of the monster it is battling.
  - code: 200005031
    name: Chatty Spark
    type: [SPELL]
    text: >-
      Inflict 800 damage to your opponent.
  - code: 200005032
    name: Rolling Sparks
    type: [SPELL]
    text: >-
      For each monster you control, inflict 200 damage to your opponent, one at a time.
  - code: 200005033
    name: Graded Tonic
    type: [SPELL]
    text: >-
      Gain 500 LP for each Beast monster you control, and 300 LP for each Warrior monster you control.
  - code: 200005034
    name: Crowd Noise
    type: [SPELL]
    text: >-
      Inflict 300 damage to your opponent for each monster on the field and each card in their hand.
  - code: 200005035
    name: Shared Burden
    type: [SPELL]
    text: >-
      Inflict damage to your opponent equal to 1200 divided by the number of monsters they control, or 1200 if
      they control none.
  - code: 200005036
    name: Silver Medal
    type: [SPELL]
    text: >-
      If you control 2 or more face-up monsters: Gain LP equal to the second highest ATK among them.
  - code: 200010001
    name: Field Medic
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      You can gain 500 LP.
  - code: 200010003
    name: Long Drought
    type: [SPELL, CONTINUOUS]
    text: >-
      Neither player can draw cards.
  - code: 200010005
    name: High Plateau
    type: [SPELL, FIELD]
    text: >-
      Monsters you control gain 400 ATK.
  - code: 200010007
    name: Stone Abacus
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      You can place 1 Spell Counter on this card.
  - code: 200010009
    name: Brief Cheer
    type: [SPELL]
    text: >-
      Face-up monsters you control gain 500 ATK until the end of this turn.
  - code: 200010011
    name: Honest Squall
    type: [SPELL]
    text: >-
      Destroy all monsters your opponent controls, and if you do, inflict 700 damage to your opponent.
  - code: 200010013
    name: Plain Toll
    type: [SPELL]
    text: >-
      If you control a monster, gain 700 LP.
  - code: 200010015
    name: Paying Gunner
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      Cannot be destroyed by battle. You can pay 1000 LP; inflict 500 damage to your opponent.
  - code: 200010017
    name: Steady Guard
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      Cannot be destroyed by battle or card effects.
  - code: 200010019
    name: Ward Nurse
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      You can gain 500 LP. You can only use this effect of "Ward Nurse" once per turn.
  - code: 200010021
    name: Search Warrant
    type: [TRAP, COUNTER]
    text: >-
      When your opponent activates an effect that adds a card from the Deck to the hand: Negate the activation.
  - code: 200010022
    name: Listed Summons
    type: [SPELL]
    text: >-
      Add 1 monster from your Deck to your hand.
  - code: 200010024
    name: Polite Visitor
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      You can Special Summon this card from your hand.
  - code: 200010026
    name: Careful Clerk
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      When this card declares an attack, if it has been marked: Gain 500 LP.
  - code: 200010028
    name: Thrifty Giant
    type: [MONSTER, EFFECT]
    level: 8
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      You can Tribute Summon this card by Tributing 1 monster.
  - code: 200010030
    name: Current Offering
    type: [SPELL]
    text: >-
      Tribute 1 monster from your hand or field; gain 500 LP.
  - code: 200010032
    name: Tonic Seller
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      You can gain 500 LP. You can only use this effect of "Tonic Seller" once per turn.
  - code: 200010034
    name: Patient Mourner
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      If this card is sent to the GY: You can gain 500 LP.
  - code: 200010036
    name: Rationed Tonic
    type: [SPELL]
    text: >-
      Gain 500 LP. You can only activate 1 "Rationed Tonic" per turn.
  - code: 200010037
    name: Exact Objection
    type: [TRAP, COUNTER]
    text: >-
      When your opponent activates a Spell Card: Negate the activation.
  - code: 200010039
    name: Twin Bastion
    type: [MONSTER, XYZ, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 2000
    defense: 1000
    text: >-
      2 Level 4 monsters

      Cannot be destroyed by battle.
  - code: 200010410
    name: Gravel Pit
    type: [SPELL]
    text: >-
      Special Summon 1 "Gravel Token" (Rock/EARTH/Level 1/ATK 0/DEF 0).
  - code: 200010510
    name: Gravel Token
    type: [MONSTER, NORMAL, TOKEN]
    level: 1
    attribute: EARTH
    race: ROCK
    attack: 0
    defense: 0
    text: >-
      A Token.
  - code: 200010710
    name: Roomy Orderly
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      You can gain 500 LP. You can only use this effect of "Roomy Orderly" once per turn.
  - code: 200010800
    name: Next Orderly
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      You can gain 500 LP. You can only use this effect of "Next Orderly" once per turn.
  - code: 200010900
    name: Model Nurse
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      You can gain 500 LP. You can only use this effect of "Model Nurse" once per turn.
