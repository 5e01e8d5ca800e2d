format: 1
family: summon-info
constants:
  - {name: SUMMON_INFO_CODE, value: 0x1, summary: ""}
  - {name: SUMMON_INFO_CODE2, value: 0x2, summary: ""}
  - {name: SUMMON_INFO_TYPE, value: 0x4, summary: ""}
  - {name: SUMMON_INFO_LEVEL, value: 0x8, summary: ""}
  - {name: SUMMON_INFO_RANK, value: 0x10, summary: ""}
  - {name: SUMMON_INFO_ATTRIBUTE, value: 0x20, summary: ""}
  - {name: SUMMON_INFO_RACE, value: 0x40, summary: ""}
  - {name: SUMMON_INFO_ATTACK, value: 0x80, summary: ""}
  - {name: SUMMON_INFO_DEFENSE, value: 0x100, summary: ""}
  - {name: SUMMON_INFO_REASON_EFFECT, value: 0x200, summary: ""}
  - {name: SUMMON_INFO_REASON_PLAYER, value: 0x400, summary: ""}
