# Cards that are wrong on purpose, for the error pages.
format: 1
cards:
  # Its file lacks the leading c.
  - code: 200005501
    name: Mislaid Spark
    type: [SPELL]
    text: >-
      Inflict 500 damage to your opponent.
  # Its file starts with a byte-order mark.
  - code: 200005502
    name: Marked Spark
    type: [SPELL]
    text: >-
      Inflict 500 damage to your opponent.
  # Its file is UTF-16.
  - code: 200005503
    name: Wide Spark
    type: [SPELL]
    text: >-
      Inflict 500 damage to your opponent.
  - code: 200005504
    name: Endless Strike
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it.
  - code: 200005505
    name: Assigning Spark
    type: [SPELL]
    text: >-
      Inflict 500 damage to your opponent.
  - code: 200005506
    name: Nested Errand
    type: [SPELL]
    text: >-
      Add 1 card whose passcode is from 200000001 to 200000120 from your Deck to your hand.
  - code: 200005507
    name: Misnamed Spark
    type: [SPELL]
    text: >-
      Inflict 500 damage to your opponent.
  - code: 200005508
    name: Copied Spark
    type: [SPELL]
    text: >-
      Inflict 500 damage to your opponent.
  - code: 200005509
    name: Premature Spark
    type: [SPELL]
    text: >-
      Inflict 500 damage to your opponent.
  - code: 200005510
    name: Well-Spelled Bollard
    type: [MONSTER, EFFECT]
    level: 2
    attribute: EARTH
    race: ROCK
    attack: 500
    defense: 500
    text: >-
      Cannot be destroyed by battle.
  - code: 200005511
    name: Uncategorised Strike
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it.
  - code: 200005512
    name: Capital Strike
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it.
  - code: 200005513
    name: Misfiled Strike
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it.
  - code: 200005514
    name: Foreign Strike
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it.
  - code: 200005515
    name: Foreign Junction
    type: [MONSTER, LINK]
    level: 2
    attribute: LIGHT
    race: CYBERSE
    attack: 1400
    markers: [LEFT, RIGHT]
    text: >-
      2 monsters
  - code: 200005516
    name: Foreign Brewer
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: AQUA
    attack: 1000
    defense: 1000
    text: >-
      You can discard 1 card; gain LP equal to this card's ATK. You can only use this effect of "Foreign
      Brewer" once per turn.
  - code: 200005517
    name: Renamed Spark
    type: [SPELL]
    text: >-
      Inflict 500 damage to your opponent.
  - code: 200005518
    name: Idle Spark
    type: [SPELL]
    text: >-
      Inflict 500 damage to your opponent.
  - code: 200005519
    name: Unfiltered Errand
    type: [SPELL]
    text: >-
      Add 1 "Lantern" card from your Deck to your hand.
  - code: 200005520
    name: Cardless Brewer
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: AQUA
    attack: 1000
    defense: 1000
    text: >-
      You can discard 1 card; gain LP equal to this card's ATK. You can only use this effect of "Cardless
      Brewer" once per turn.
  - code: 200005521
    name: Peeking Owl
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WIND
    race: WINDBEAST
    attack: 1000
    defense: 1000
    text: >-
      Gains 500 ATK for each card in your hand.
  - code: 200005522
    name: Clipped Errand
    type: [SPELL]
    text: >-
      Add 1 "Lantern" card from your Deck to your hand.
  - code: 200005523
    name: Dotted Brewer
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: AQUA
    attack: 1000
    defense: 1000
    text: >-
      You can discard 1 card; gain LP equal to this card's ATK. You can only use this effect of "Dotted
      Brewer" once per turn.
  - code: 200005524
    name: Muddled Brewer
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: AQUA
    attack: 1000
    defense: 1000
    text: >-
      You can discard 1 card; gain LP equal to this card's ATK. You can only use this effect of "Muddled
      Brewer" once per turn.
  - code: 200005525
    name: Forgetful Morning
    type: [SPELL]
    text: >-
      Special Summon 1 monster from your hand.
  - code: 200005526
    name: Shortened Errand
    type: [SPELL]
    text: >-
      Add 1 "Lantern" card from your Deck to your hand.
  - code: 200005527
    name: Unguarded Brewer
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: AQUA
    attack: 1000
    defense: 1000
    text: >-
      You can discard 1 card; gain LP equal to this card's ATK. You can only use this effect of "Unguarded
      Brewer" once per turn.
  - code: 200005528
    name: Vanishing Offering
    type: [SPELL]
    text: >-
      Discard 2 cards; gain 500 LP for each monster discarded.
  - code: 200005529
    name: Vanilla Bollard
    type: [MONSTER, NORMAL]
    level: 2
    attribute: EARTH
    race: ROCK
    attack: 500
    defense: 500
    text: >-
      Cannot be destroyed by battle.
  - code: 200005530
    name: Anyone's Errand
    type: [SPELL]
    text: >-
      Add 1 Warrior monster from your Deck to your hand.
  - code: 200005531
    name: Overwritten Errand
    type: [SPELL]
    text: >-
      Add 1 "Lantern" card from your Deck to your hand.
  - code: 200005532
    name: Unregistered Bollard
    type: [MONSTER, EFFECT]
    level: 2
    attribute: EARTH
    race: ROCK
    attack: 500
    defense: 500
    text: >-
      Cannot be destroyed by battle.
  - code: 200005533
    name: Trusting Buckler
    type: [MONSTER, EFFECT]
    level: 1
    attribute: EARTH
    race: MACHINE
    attack: 0
    defense: 1000
    text: >-
      During your Main Phase: You can equip this card from your hand to 1 face-up monster you control. The
      equipped monster gains 1000 DEF.
  - code: 200005534
    name: Rash Thistle
    type: [MONSTER, EFFECT]
    level: 2
    attribute: EARTH
    race: PLANT
    attack: 400
    defense: 400
    text: >-
      If this card is sent to the GY by a Spell effect: Inflict 500 damage to your opponent.
  - code: 200005535
    name: Aimless Strike
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it.
  - code: 200005536
    name: Astray Errand
    type: [SPELL]
    text: >-
      Add 1 "Lantern" card from your Deck to your hand.
  - code: 200005537
    name: Relentless Strike
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it.
  - code: 200005538
    name: Belated Strike
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it.
  - code: 200005539
    name: Targeting Errand
    type: [SPELL]
    text: >-
      Add 1 "Lantern" card from your Deck to your hand.
  - code: 200005540
    name: Sly Strike
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it.
  - code: 200005541
    name: Impatient Connection
    type: [TRAP]
    text: >-
      Link Summon 1 Link Monster, and if you do, gain 500 LP.
  # Its file is c200005990.lua, a passcode with no row.
  - code: 200005542
    name: Mistyped Spark
    type: [SPELL]
    text: >-
      Inflict 500 damage to your opponent.
  - code: 200005543
    name: Brief Ovation
    type: [SPELL]
    text: >-
      Monsters you control gain 400 ATK.
  - code: 200005544
    name: Mistyped Junction
    type: [MONSTER, EFFECT]
    level: 2
    attribute: LIGHT
    race: CYBERSE
    attack: 1400
    defense: 0
    text: >-
      2 monsters
  - code: 200005545
    name: Tidewatch Stray
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: WARRIOR
    attack: 1300
    defense: 900
    archetypes: [120]
    text: >-
      "Tidewatch" monsters you control gain 300 ATK.
  - code: 200005546
    name: Decimal Errand
    type: [SPELL]
    text: >-
      Add 1 "Lantern" card from your Deck to your hand.
  - code: 200005547
    name: Unlabelled Tonic
    type: [SPELL]
    text: >-
      Gain 500 LP, or inflict 500 damage to your opponent.
    strings: ["Gain 500 LP"]
  - code: 200005548
    name: Unpardoned Strike
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it, even if it has left the field.
  - code: 200005549
    name: Bundled Morning
    type: [SPELL]
    text: >-
      Special Summon 1 monster from your hand.
  - code: 200005550
    name: Misnamed Strike
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it.
  - code: 200005551
    name: Bare Finger
    type: [SPELL]
    text: >-
      Destroy 1 monster your opponent controls.
  - code: 200005552
    name: Misnumbered Bollard
    type: [MONSTER, EFFECT]
    level: 2
    attribute: EARTH
    race: ROCK
    attack: 500
    defense: 500
    text: >-
      Cannot be destroyed by battle.
  - code: 200005553
    name: Mislabelled Offering
    type: [SPELL]
    text: >-
      Tribute 1 monster; gain LP equal to the ATK it had on the field.
  - code: 200005554
    name: Answered Drumbeat
    type: [SPELL]
    text: >-
      All face-up monsters you currently control gain 300 ATK until the end of this turn.
  - code: 200005555
    name: Unjoined Quarry
    type: [SPELL]
    text: >-
      Declare 1 FIRE Beast monster's name; destroy all face-up monsters with that name.
  - code: 200005556
    name: Endless Change
    type: [SPELL]
    text: >-
      Send monsters from your hand to the GY whose total ATK is exactly 1500.
  - code: 200005557
    name: Pruning Drumbeat
    type: [SPELL]
    text: >-
      All face-up monsters you currently control gain 300 ATK until the end of this turn.
  - code: 200005558
    name: Nameless Spark
    type: [SPELL]
    text: >-
      Inflict 500 damage to your opponent.
  - code: 200005559
    name: Quoted Weather
    type: [SPELL]
    text: >-
      If your LP are lower than your opponent's when you activate this card, gain 1000 LP. Otherwise, inflict
      500 damage to your opponent.
  - code: 200005560
    name: Bottomless Well
    type: [SPELL, CONTINUOUS]
    text: >-
      Each time you gain LP, except by the effect of "Bottomless Well", immediately gain 100 LP.
  - code: 200005561
    name: Blind Reward
    type: [TRAP]
    text: >-
      When an attack is declared on a Defense Position monster: Gain 1000 LP.
  - code: 200005562
    name: Lumped Drumbeat
    type: [SPELL]
    text: >-
      All face-up monsters you currently control gain 300 ATK until the end of this turn.
  - code: 200005563
    name: Uncounted Errand
    type: [SPELL]
    text: >-
      Add 1 "Lantern" card from your Deck to your hand.
  - code: 200005564
    name: Singular Drumbeat
    type: [SPELL]
    text: >-
      All face-up monsters you currently control gain 300 ATK until the end of this turn.
  - code: 200005565
    name: Hasty Toll
    type: [TRAP]
    text: >-
      When a card or effect is activated that targets exactly 1 card: Gain 500 LP.
  - code: 200005566
    name: Paired Drumbeat
    type: [SPELL]
    text: >-
      All face-up monsters you currently control gain 300 ATK until the end of this turn.
  - code: 200005567
    name: Mirrored Summons
    type: [SPELL]
    text: >-
      If you have 2 monsters with the same name in your hand: Gain 1000 LP.
  - code: 200005568
    name: Early Squire
    type: [MONSTER, EFFECT]
    level: 2
    attribute: LIGHT
    race: WARRIOR
    attack: 0
    defense: 1000
    text: >-
      Gains ATK equal to the original ATK of the monster it is battling.
  - code: 200005569
    name: Misread Errand
    type: [SPELL]
    text: >-
      Add 1 "Lantern" card from your Deck to your hand.
  - code: 200005570
    name: Ampersand Errand
    type: [SPELL]
    text: >-
      Add 1 "Lantern" card from your Deck to your hand.
  - code: 200005571
    name: Breaking Errand
    type: [SPELL]
    text: >-
      Add 1 "Lantern" card from your Deck to your hand.
  - code: 200005572
    name: Unquoted Spark
    type: [SPELL]
    text: >-
      Inflict 800 damage to your opponent.
  - code: 200005573
    name: Percent Spark
    type: [SPELL]
    text: >-
      Inflict 800 damage to your opponent.
  - code: 200005574
    name: Uncounted Sparks
    type: [SPELL]
    text: >-
      For each monster you control, inflict 200 damage to your opponent, one at a time.
  - code: 200005575
    name: Misgraded Tonic
    type: [SPELL]
    text: >-
      Gain 500 LP for each Beast monster you control, and 300 LP for each Warrior monster you control.
  - code: 200005576
    name: Algebra Noise
    type: [SPELL]
    text: >-
      Inflict 300 damage to your opponent for each monster on the field and each card in their hand.
  - code: 200005577
    name: Unshared Burden
    type: [SPELL]
    text: >-
      Inflict damage to your opponent equal to 1200 divided by the number of monsters they control, or 1200 if
      they control none.
  - code: 200005578
    name: Tied Medal
    type: [SPELL]
    text: >-
      If you control 2 or more face-up monsters: Gain LP equal to the second highest ATK among them.
  - code: 200005579
    name: Uncalled Strike
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it.
  - code: 200010002
    name: Placeless Medic
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      You can gain 500 LP.
  - code: 200010004
    name: Idle Drought
    type: [SPELL, CONTINUOUS]
    text: >-
      Neither player can draw cards.
  - code: 200010006
    name: Misplaced Plateau
    type: [SPELL, FIELD]
    text: >-
      Monsters you control gain 400 ATK.
  - code: 200010008
    name: Leaky Abacus
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      You can place 1 Spell Counter on this card.
  - code: 200010010
    name: Endless Cheer
    type: [SPELL]
    text: >-
      Face-up monsters you control gain 500 ATK until the end of this turn.
  - code: 200010012
    name: Hollow Squall
    type: [SPELL]
    text: >-
      Destroy all monsters your opponent controls, and if you do, inflict 700 damage to your opponent.
  - code: 200010014
    name: Knotted Toll
    type: [SPELL]
    text: >-
      If you control a monster, gain 700 LP.
  - code: 200010016
    name: Freeloading Gunner
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      Cannot be destroyed by battle. You can pay 1000 LP; inflict 500 damage to your opponent.
  - code: 200010018
    name: Stammering Guard
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      Cannot be destroyed by battle or card effects.
  - code: 200010020
    name: Copied Nurse
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      You can gain 500 LP. You can only use this effect of "Copied Nurse" once per turn.
  - code: 200010023
    name: Unlisted Summons
    type: [SPELL]
    text: >-
      Add 1 monster from your Deck to your hand.
  - code: 200010025
    name: Pushy Visitor
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      You can Special Summon this card from your hand.
  - code: 200010027
    name: Hasty Clerk
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      When this card declares an attack, if it has been marked: Gain 500 LP.
  - code: 200010029
    name: Reckless Giant
    type: [MONSTER, EFFECT]
    level: 8
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      You can Tribute Summon this card by Tributing 1 monster.
  - code: 200010031
    name: Dated Offering
    type: [SPELL]
    text: >-
      Tribute 1 monster from your hand or field; gain 500 LP.
  - code: 200010033
    name: Generous Tonic Seller
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      You can gain 500 LP. You can only use this effect of "Generous Tonic Seller" once per turn.
  - code: 200010035
    name: Tardy Mourner
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      If this card is sent to the GY: You can gain 500 LP.
  - code: 200010038
    name: Loose Objection
    type: [TRAP, COUNTER]
    text: >-
      When your opponent activates a Spell Card: Negate the activation.
  - code: 200010040
    name: Backward Bastion
    type: [MONSTER, XYZ, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 2000
    defense: 1000
    text: >-
      2 Level 4 monsters

      Cannot be destroyed by battle.
  - code: 200010420
    name: Empty Gravel Pit
    type: [SPELL]
    text: >-
      Special Summon 1 "Gravel Token" (Rock/EARTH/Level 1/ATK 0/DEF 0).
  - code: 200010700
    name: Crowded Orderly
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: WARRIOR
    attack: 1000
    defense: 1000
    text: >-
      You can gain 500 LP. You can only use this effect of "Crowded Orderly" once per turn.
