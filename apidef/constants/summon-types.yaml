format: 1
family: summon-types
constants:
  - {name: SUMMON_TYPE_NORMAL, value: 0x10000000, summary: ""}
  - {name: SUMMON_TYPE_ADVANCE, value: 0x11000000, summary: ""}
  - {name: SUMMON_TYPE_DUAL, value: 0x12000000, summary: ""}
  - {name: SUMMON_TYPE_FLIP, value: 0x20000000, summary: ""}
  - {name: SUMMON_TYPE_SPECIAL, value: 0x40000000, summary: ""}
  - {name: SUMMON_TYPE_FUSION, value: 0x43000000, summary: ""}
  - {name: SUMMON_TYPE_RITUAL, value: 0x45000000, summary: ""}
  - {name: SUMMON_TYPE_SYNCHRO, value: 0x46000000, summary: ""}
  - {name: SUMMON_TYPE_XYZ, value: 0x49000000, summary: ""}
  - {name: SUMMON_TYPE_PENDULUM, value: 0x4a000000, summary: ""}
  - {name: SUMMON_TYPE_LINK, value: 0x4c000000, summary: ""}
  - {name: SUMMON_VALUE_SELF, value: 1, summary: ""}
  - {name: SUMMON_VALUE_SYNCHRO_MATERIAL, value: 17, summary: ""}
  - {name: SUMMON_VALUE_DARK_SANCTUARY, value: 18, summary: ""}
  - {name: SUMMON_VALUE_MONSTER_REBORN, value: 19, summary: ""}
  - {name: SUMMON_VALUE_MASK_CHANGE, value: 20, summary: ""}
  - {name: SUMMON_VALUE_ASSAULT_MODE, value: 21, summary: ""}
  - {name: SUMMON_VALUE_LV, value: 4096, summary: ""}
  - {name: SUMMON_VALUE_GLADIATOR, value: 8192, summary: ""}
  - {name: SUMMON_VALUE_EVOLTILE, value: 16384, summary: ""}
  - {name: SUMMON_VALUE_DARK_FUSION, value: 0x43000016, summary: ""}
  - {name: SUMMON_VALUE_FOSSIL_FUSION, value: 0x43000017, summary: ""}
  - {name: SUMMON_VALUE_FUTURE_FUSION, value: 0x43000018, summary: ""}
