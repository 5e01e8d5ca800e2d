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
