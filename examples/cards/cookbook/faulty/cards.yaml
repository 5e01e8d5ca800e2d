# Cards that are wrong on purpose, for the cookbook.
format: 1
cards:
  - code: 200004502
    name: Careless Second Reading
    type: [SPELL]
    text: >-
      Target 1 monster in your GY; add it to your hand.
  - code: 200004503
    name: Careless Open Ledger
    type: [SPELL]
    text: >-
      Draw 2 cards.
  - code: 200004504
    name: Careless Quiet Interment
    type: [SPELL]
    text: >-
      Send 1 Level 4 or lower monster from your Deck to the GY.
  - code: 200004505
    name: Careless Snare Keeper
    type: [MONSTER, EFFECT]
    level: 3
    attribute: EARTH
    race: WARRIOR
    attack: 1200
    defense: 1000
    text: >-
      Once per turn: You can Set 1 Trap directly from your Deck.
  - code: 200004506
    name: Careless Passing Squall
    type: [SPELL, QUICKPLAY]
    text: >-
      Target 1 Spell/Trap on the field; destroy it.
  - code: 200004508
    name: Careless Brief Eclipse
    type: [SPELL, QUICKPLAY]
    text: >-
      Target 1 monster on the field; banish it until the End Phase.
  - code: 200004509
    name: Careless Back to the Stacks
    type: [SPELL]
    text: >-
      Target 1 monster your opponent controls; shuffle it into the Deck, and if you do, gain 500 LP.
  - code: 200004510
    name: Careless Ebbing Tide
    type: [SPELL]
    text: >-
      Target 1 monster your opponent controls; return it to the hand.
  - code: 200004511
    name: Careless Borrowed Loyalty
    type: [SPELL]
    text: >-
      Target 1 monster your opponent controls; take control of it until the End Phase.
  - code: 200004512
    name: Careless Drawn Curtain
    type: [TRAP]
    text: >-
      Target 1 face-up monster on the field; change it to face-down Defense Position.
  - code: 200004513
    name: Careless Lantern Muster
    type: [SPELL]
    text: >-
      Special Summon 1 "Lantern" monster from your Deck.
  - code: 200004514
    name: Careless Dawn Reveille
    type: [SPELL]
    text: >-
      Target 1 monster in your GY; Special Summon it.
  - code: 200004516
    name: Careless Lone Wayfarer
    type: [MONSTER, EFFECT]
    level: 5
    attribute: WIND
    race: WARRIOR
    attack: 2000
    defense: 1200
    text: >-
      If you control no monsters, you can Special Summon this card (from your hand). You can only Special
      Summon "Careless Lone Wayfarer" once per turn this way.
  - code: 200004517
    name: Careless Ashen Sovereign
    type: [MONSTER, EFFECT, SPSUMMON]
    level: 7
    attribute: FIRE
    race: PYRO
    attack: 2600
    defense: 2000
    text: >-
      Cannot be Normal Summoned/Set. Must first be Special Summoned (from your hand) by banishing 1 FIRE
      monster from your GY.
  - code: 200004518
    name: Careless Restless Cinder
    type: [MONSTER, EFFECT]
    level: 2
    attribute: FIRE
    race: ZOMBIE
    attack: 600
    defense: 200
    text: >-
      If this card is in your GY: You can Special Summon this card, but banish it when it leaves the field.
      You can only use this effect of "Careless Restless Cinder" once per turn.
  - code: 200004519
    name: Careless Twin Wisps
    type: [SPELL]
    text: >-
      Special Summon 2 "Wisp Tokens" (Fairy/LIGHT/Level 1/ATK 0/DEF 0).
  - code: 200004520
    name: Careless Hedgerow Healer
    type: [MONSTER, EFFECT]
    level: 2
    attribute: EARTH
    race: PLANT
    attack: 700
    defense: 900
    text: >-
      Once per turn: You can gain 500 LP.
  - code: 200004521
    name: Careless Village Herbalist
    type: [MONSTER, EFFECT]
    level: 2
    attribute: EARTH
    race: SPELLCASTER
    attack: 600
    defense: 1000
    text: >-
      During your Main Phase: You can gain 500 LP. You can only use this effect of "Careless Village
      Herbalist" once per turn.
  - code: 200004522
    name: Careless Two-Handed Alchemist
    type: [MONSTER, EFFECT]
    level: 4
    attribute: FIRE
    race: SPELLCASTER
    attack: 1400
    defense: 1400
    text: >-
      During your Main Phase: You can gain 500 LP. During your Main Phase: You can inflict 500 damage to your
      opponent. You can only use each effect of "Careless Two-Handed Alchemist" once per turn.
    strings: ["Gain 500 LP", "Inflict 500 damage"]
  - code: 200004523
    name: Careless Daily Ration
    type: [SPELL]
    text: >-
      Gain 500 LP. You can only activate 1 "Careless Daily Ration" per turn.
  - code: 200004524
    name: Careless Soldier's Pledge
    type: [SPELL]
    text: >-
      Gain 1000 LP, also you cannot Special Summon for the rest of this turn, except Warrior monsters.
  - code: 200004525
    name: Careless Day of Rest
    type: [SPELL]
    text: >-
      Gain 2000 LP. You cannot Special Summon the turn you activate this card.
  - code: 200004526
    name: Careless Jealous Monarch Moth
    type: [MONSTER, EFFECT]
    level: 4
    attribute: WIND
    race: INSECT
    attack: 2000
    defense: 1000
    text: >-
      You can only control 1 "Careless Jealous Monarch Moth".
  - code: 200004527
    name: Careless Spring Cleaning
    type: [SPELL]
    text: >-
      Discard 1 card; gain 500 LP.
  - code: 200004528
    name: Careless Pocket Nurse
    type: [MONSTER, EFFECT]
    level: 1
    attribute: LIGHT
    race: FAIRY
    attack: 0
    defense: 500
    text: >-
      (Quick Effect): You can discard this card; gain 500 LP.
  - code: 200004529
    name: Careless Dear Lesson
    type: [SPELL]
    text: >-
      Pay 1000 LP; draw 1 card.
  - code: 200004530
    name: Careless Gracious Doorman
    type: [MONSTER, EFFECT]
    level: 1
    attribute: EARTH
    race: WARRIOR
    attack: 200
    defense: 200
    text: >-
      You can Tribute this card; Special Summon 1 monster from your hand.
  - code: 200004531
    name: Careless Parting Gift
    type: [SPELL]
    text: >-
      Tribute 1 monster; gain LP equal to the ATK it had on the field.
  - code: 200004532
    name: Careless Departing Ferryman
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WATER
    race: ZOMBIE
    attack: 1000
    defense: 800
    text: >-
      You can banish this card from your GY, then target 1 monster in your GY; add it to your hand.
  - code: 200004533
    name: Careless Cistern Golem
    type: [MONSTER, XYZ, EFFECT]
    level: 4
    attribute: WATER
    race: ROCK
    attack: 2000
    defense: 2200
    text: >-
      2 Level 4 monsters

      Once per turn: You can detach 1 material from this card; gain 500 LP.
  - code: 200004534
    name: Careless Flash of Scales
    type: [SPELL]
    text: >-
      Reveal 1 Dragon monster in your hand; draw 1 card.
  - code: 200004535
    name: Careless Cheerful Herald
    type: [MONSTER, EFFECT]
    level: 3
    attribute: LIGHT
    race: FAIRY
    attack: 1100
    defense: 900
    text: >-
      If this card is Normal or Special Summoned: You can gain 500 LP.
  - code: 200004536
    name: Careless Last Blossom
    type: [MONSTER, EFFECT]
    level: 2
    attribute: EARTH
    race: PLANT
    attack: 500
    defense: 500
    text: >-
      If this card is sent to the GY: You can gain 500 LP.
  - code: 200004537
    name: Careless Brittle Idol
    type: [MONSTER, EFFECT]
    level: 3
    attribute: EARTH
    race: ROCK
    attack: 800
    defense: 800
    text: >-
      If this card is destroyed by battle or card effect: You can gain 500 LP.
  - code: 200004538
    name: Careless Trophy Hunter Lynx
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: BEAST
    attack: 1800
    defense: 1000
    text: >-
      When this card destroys an opponent's monster by battle: Inflict damage to your opponent equal to that
      monster's original ATK.
  - code: 200004539
    name: Careless Thirsty Bat
    type: [MONSTER, EFFECT]
    level: 3
    attribute: DARK
    race: FIEND
    attack: 1300
    defense: 500
    text: >-
      When this card inflicts battle damage to your opponent: Gain that many LP.
  - code: 200004540
    name: Careless Night Baker
    type: [MONSTER, EFFECT]
    level: 3
    attribute: FIRE
    race: PYRO
    attack: 900
    defense: 1400
    text: >-
      Once per turn, during your End Phase: Gain 500 LP.
  - code: 200004541
    name: Careless Startled Toad
    type: [MONSTER, EFFECT, FLIP]
    level: 2
    attribute: WATER
    race: AQUA
    attack: 400
    defense: 1500
    text: >-
      FLIP: Draw 1 card.
  - code: 200004542
    name: Careless Rush of Courage
    type: [SPELL, QUICKPLAY]
    text: >-
      Target 1 face-up monster on the field; it gains 1000 ATK until the end of this turn.
  - code: 200004543
    name: Careless Lantern Parade
    type: [SPELL, CONTINUOUS]
    text: >-
      "Lantern" monsters you control gain 500 ATK.
  - code: 200004544
    name: Careless Barrow Hound
    type: [MONSTER, EFFECT]
    level: 4
    attribute: DARK
    race: BEAST
    attack: 1000
    defense: 1000
    text: >-
      Gains 300 ATK for each monster in your GY.
  - code: 200004545
    name: Careless Watchman's Pike
    type: [SPELL, EQUIP]
    text: >-
      Equip only to a Warrior monster. It gains 700 ATK.
  - code: 200004546
    name: Careless Wick Trimmer
    type: [MONSTER, EFFECT]
    level: 3
    attribute: FIRE
    race: SPELLCASTER
    attack: 1000
    defense: 1000
    text: >-
      Once per turn: You can place 1 Spell Counter on this card. Gains 400 ATK for each Spell Counter on it.
  - code: 200004547
    name: Careless Fox in Costume
    type: [MONSTER, EFFECT]
    level: 3
    attribute: FIRE
    race: BEAST
    attack: 1000
    defense: 1000
    text: >-
      This card's name becomes "Cinder Fox" while on the field or in the GY.
  - code: 200004548
    name: Careless Unbowed Reed
    type: [MONSTER, EFFECT]
    level: 2
    attribute: WATER
    race: PLANT
    attack: 500
    defense: 500
    text: >-
      Cannot be destroyed by battle.
  - code: 200004549
    name: Careless Bedrock Sentinel
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: ROCK
    attack: 1400
    defense: 1800
    text: >-
      Cannot be destroyed by your opponent's card effects.
  - code: 200004550
    name: Careless Mist Walker
    type: [MONSTER, EFFECT]
    level: 4
    attribute: WATER
    race: SPELLCASTER
    attack: 1500
    defense: 1200
    text: >-
      Your opponent cannot target this card with card effects.
  - code: 200004551
    name: Careless Aloof Hermit
    type: [MONSTER, EFFECT]
    level: 4
    attribute: LIGHT
    race: SPELLCASTER
    attack: 1200
    defense: 1200
    text: >-
      Unaffected by other cards' effects. Each "Careless Aloof Hermit" you control gains 500 ATK.
  - code: 200004552
    name: Careless Faithful Shade
    type: [MONSTER, EFFECT]
    level: 1
    attribute: DARK
    race: ZOMBIE
    attack: 100
    defense: 100
    text: >-
      If a monster(s) you control would be destroyed by battle or card effect, you can banish this card from
      your GY instead.
  - code: 200004553
    name: Careless Flat Denial
    type: [TRAP, COUNTER]
    text: >-
      When your opponent activates a Spell/Trap Card or monster effect: Negate the activation, and if you do,
      destroy that card.
  - code: 200004554
    name: Careless Muffling Fog
    type: [SPELL, QUICKPLAY]
    text: >-
      Target 1 face-up Effect Monster on the field; negate its effects until the end of this turn.
  - code: 200004555
    name: Careless Stern Librarian
    type: [MONSTER, EFFECT]
    level: 4
    attribute: LIGHT
    race: SPELLCASTER
    attack: 1300
    defense: 1600
    text: >-
      Your opponent cannot activate Spell Cards.
  - code: 200004556
    name: Careless Raised Drawbridge
    type: [TRAP]
    text: >-
      When an opponent's monster declares an attack: Negate the attack, and if you do, gain 500 LP.
  - code: 200004557
    name: Careless Rooftop Runner
    type: [MONSTER, EFFECT]
    level: 2
    attribute: WIND
    race: WARRIOR
    attack: 800
    defense: 400
    text: >-
      While you have no cards in your hand, this card can attack directly.
  - code: 200004558
    name: Careless Lancer's Drill
    type: [SPELL, CONTINUOUS]
    text: >-
      If a monster you control attacks a Defense Position monster, inflict piercing battle damage.
  - code: 200004559
    name: Careless Twin-Tailed Stoat
    type: [MONSTER, EFFECT]
    level: 3
    attribute: WIND
    race: BEAST
    attack: 1000
    defense: 600
    text: >-
      This card can make a second attack during each Battle Phase.
  - code: 200004560
    name: Careless Low Ceiling
    type: [SPELL, CONTINUOUS]
    text: >-
      Level 5 or higher monsters your opponent controls cannot attack.
  - code: 200004561
    name: Careless Stinging Ember
    type: [SPELL]
    text: >-
      Inflict 800 damage to your opponent.
  - code: 200004562
    name: Careless Wrecker's Due
    type: [SPELL]
    text: >-
      Target 1 monster on the field; destroy it, and if you do, draw 1 card.
  - code: 200004563
    name: Careless Tea and Gossip
    type: [SPELL]
    text: >-
      Gain 500 LP, then you can destroy 1 monster your opponent controls.
    strings: ["Destroy a monster?"]
  - code: 200004564
    name: Careless Forked Road
    type: [SPELL]
    text: >-
      Activate 1 of these effects;

      ● Draw 1 card.

      ● Gain 1000 LP.
    strings: ["Draw 1 card", "Gain 1000 LP"]
  - code: 200004565
    name: Careless Lamplighter's Call
    type: [SPELL]
    text: >-
      Add 1 "Lantern" monster from your Deck to your hand.
  - code: 200004566
    name: Careless Falling Sky
    type: [SPELL]
    text: >-
      Destroy all monsters your opponent controls.
  - code: 200004567
    name: Careless Eager Linkboy
    type: [MONSTER, EFFECT]
    level: 2
    attribute: LIGHT
    race: WARRIOR
    attack: 800
    defense: 600
    text: >-
      If you control a "Lantern" monster: You can Special Summon this card from your hand.
  - code: 200004568
    name: Common Sovereign
    type: [MONSTER, EFFECT]
    level: 7
    attribute: FIRE
    race: PYRO
    attack: 2600
    defense: 2000
    text: >-
      Cannot be Normal Summoned/Set. Must first be Special Summoned (from your hand) by banishing 1 FIRE
      monster from your GY.
