# The cards of the cookbook's recipes on Summons.
format: 1
cards:
  - code: 200006002
    name: Lantern Recruiter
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
  - code: 200006024
    name: Late Arrival
    type: [SPELL, QUICKPLAY]
    text: >-
      Immediately after this effect resolves, Normal Summon 1 Warrior monster.
  - code: 200006027
    name: Hollow Return
    type: [SPELL]
    text: >-
      Target 1 monster in your GY; Special Summon it in Defense Position, but its effects are negated.
  - code: 200006028
    name: Forged Invitation
    type: [SPELL]
    text: >-
      Special Summon 1 Level 6 monster from your hand or GY, ignoring its Summoning conditions.
  - code: 200006042
    name: Unannounced Giant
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
