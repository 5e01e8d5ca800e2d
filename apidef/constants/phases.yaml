format: 1
family: phases
constants:
  - {name: PHASE_DRAW, value: 0x1, summary: ""}
  - {name: PHASE_STANDBY, value: 0x2, summary: ""}
  - {name: PHASE_MAIN1, value: 0x4, summary: ""}
  - {name: PHASE_BATTLE_START, value: 0x8, summary: ""}
  - {name: PHASE_BATTLE_STEP, value: 0x10, summary: ""}
  - {name: PHASE_DAMAGE, value: 0x20, summary: ""}
  - {name: PHASE_DAMAGE_CAL, value: 0x40, summary: ""}
  - {name: PHASE_BATTLE, value: 0x80, summary: ""}
  - {name: PHASE_MAIN2, value: 0x100, summary: ""}
  - {name: PHASE_END, value: 0x200, summary: ""}
