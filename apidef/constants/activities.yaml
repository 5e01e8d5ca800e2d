format: 1
family: activities
constants:
  - {name: ACTIVITY_SUMMON, value: 1, summary: ""}
  - {name: ACTIVITY_NORMALSUMMON, value: 2, summary: ""}
  - {name: ACTIVITY_SPSUMMON, value: 3, summary: ""}
  - {name: ACTIVITY_FLIPSUMMON, value: 4, summary: ""}
  - {name: ACTIVITY_ATTACK, value: 5, summary: ""}
  - {name: ACTIVITY_BATTLE_PHASE, value: 6, summary: ""}
  - {name: ACTIVITY_CHAIN, value: 7, summary: ""}
