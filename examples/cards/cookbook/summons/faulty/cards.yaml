# Cards that are wrong on purpose, for the cookbook's recipes on Summons.
format: 1
cards:
  - code: 200006502
    name: Careless Lantern Recruiter
    type: [MONSTER, EFFECT]
    level: 3
    attribute: LIGHT
    race: WARRIOR
    attack: 1100
    defense: 900
    archetypes: [0xf01]
    text: >-
      During your Main Phase, you can Normal Summon 1 "Lantern" monster in addition to your Normal Summon/Set.
      (You can only gain this effect once per turn.)
    strings:
      - "Normal Summon with \"Lantern Recruiter\""
  - code: 200006524
    name: Careless Late Arrival
    type: [SPELL, QUICKPLAY]
    text: >-
      Immediately after this effect resolves, Normal Summon 1 Warrior monster.
  - code: 200006527
    name: Careless Hollow Return
    type: [SPELL]
    text: >-
      Target 1 monster in your GY; Special Summon it in Defense Position, but its effects are negated.
  - code: 200006528
    name: Careless Forged Invitation
    type: [SPELL]
    text: >-
      Special Summon 1 Level 6 monster from your hand or GY, ignoring its Summoning conditions.
  - code: 200006542
    name: Careless Unannounced Giant
    type: [MONSTER, EFFECT]
    level: 6
    attribute: EARTH
    race: WARRIOR
    attack: 2000
    defense: 1500
    text: >-
      If you control no monsters, you can Normal Summon this card without Tributing.
    strings:
      - Normal Summon without Tributing
  - code: 200006578
    name: Careless Purebred Chimera
    type: [MONSTER, EFFECT, FUSION]
    level: 6
    attribute: FIRE
    race: BEAST
    attack: 2400
    defense: 1500
    text: >-
      "Cinder Fox" + "Reed Sprite"

      Must be Fusion Summoned.
  - code: 200006579
    name: Careless Steam Totem
    type: [MONSTER, EFFECT, FUSION]
    level: 5
    attribute: WATER
    race: ROCK
    attack: 2000
    defense: 2000
    text: >-
      "Cinder Fox" + "Reed Sprite"

      You can also Special Summon this card from your Extra Deck by sending the above cards you control to the
      GY.
  - code: 200006583
    name: Careless Understudy's Cue
    type: [SPELL]
    text: >-
      Special Summon 1 Cyberse monster from your Extra Deck.
  - code: 200006584
    name: Careless Lantern Procession
    type: [SPELL]
    text: >-
      Special Summon up to 2 "Lantern" monsters with different names from your hand.
  - code: 200006585
    name: Careless Unwanted Present
    type: [SPELL]
    text: >-
      Target 1 monster in your GY; Special Summon it to your opponent's field.
  - code: 200006586
    name: Careless Relay Usher
    type: [MONSTER, EFFECT, LINK]
    level: 2
    attribute: LIGHT
    race: CYBERSE
    attack: 1200
    markers: [BOTTOM_LEFT, BOTTOM_RIGHT]
    text: >-
      2 monsters

      Once per turn: You can Special Summon 1 Level 4 or lower monster from your hand to your zone this card
      points to.
  - code: 200006597
    name: Careless Usurping Boar
    type: [MONSTER, EFFECT]
    level: 6
    attribute: EARTH
    race: BEAST
    attack: 2200
    defense: 1200
    text: >-
      You can Special Summon this card (from your hand) by Tributing 1 Beast monster.
  - code: 200006602
    name: Careless Sleeping Ember Monk
    type: [MONSTER, EFFECT, DUAL]
    level: 4
    attribute: FIRE
    race: WARRIOR
    attack: 1500
    defense: 1200
    text: >-
      This card is treated as a Normal Monster while face-up on the field or in the GY. While this card is a
      Normal Monster on the field, you can Normal Summon it to have it become an Effect Monster with this
      effect.

      ● Once per turn: You can inflict 500 damage to your opponent.
  - code: 200006604
    name: Careless Visiting Will-o'-Wisp
    type: [MONSTER, EFFECT, SPIRIT]
    level: 4
    attribute: FIRE
    race: FAIRY
    attack: 1900
    defense: 200
    text: >-
      Cannot be Special Summoned. Once per turn, during the End Phase, if this card was Normal Summoned or
      flipped face-up this turn: Return it to the hand.
  - code: 200006612
    name: Careless Twin Cairn
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: ROCK
    attack: 1200
    defense: 1200
    text: >-
      This card can be treated as 2 Tributes for the Tribute Summon of a Rock monster.
