format: 1
family: chain-info
constants:
  - {name: CHAININFO_CHAIN_COUNT, value: 0x1, summary: ""}
  - {name: CHAININFO_TRIGGERING_EFFECT, value: 0x2, summary: ""}
  - {name: CHAININFO_TRIGGERING_PLAYER, value: 0x4, summary: ""}
  - {name: CHAININFO_TRIGGERING_CONTROLER, value: 0x8, summary: ""}
  - {name: CHAININFO_TRIGGERING_LOCATION, value: 0x10, summary: ""}
  - {name: CHAININFO_TRIGGERING_SEQUENCE, value: 0x20, summary: ""}
  - {name: CHAININFO_TARGET_CARDS, value: 0x40, summary: ""}
  - {name: CHAININFO_TARGET_PLAYER, value: 0x80, summary: ""}
  - {name: CHAININFO_TARGET_PARAM, value: 0x100, summary: ""}
  - {name: CHAININFO_DISABLE_REASON, value: 0x200, summary: ""}
  - {name: CHAININFO_DISABLE_PLAYER, value: 0x400, summary: ""}
  - {name: CHAININFO_CHAIN_ID, value: 0x800, summary: ""}
  - {name: CHAININFO_TYPE, value: 0x1000, summary: ""}
  - {name: CHAININFO_EXTTYPE, value: 0x2000, summary: ""}
  - {name: CHAININFO_TRIGGERING_POSITION, value: 0x4000, summary: ""}
  - {name: CHAININFO_TRIGGERING_CODE, value: 0x8000, summary: ""}
  - {name: CHAININFO_TRIGGERING_CODE2, value: 0x10000, summary: ""}
  - {name: CHAININFO_TRIGGERING_LEVEL, value: 0x40000, summary: ""}
  - {name: CHAININFO_TRIGGERING_RANK, value: 0x80000, summary: ""}
  - {name: CHAININFO_TRIGGERING_ATTRIBUTE, value: 0x100000, summary: ""}
  - {name: CHAININFO_TRIGGERING_RACE, value: 0x200000, summary: ""}
  - {name: CHAININFO_TRIGGERING_ATTACK, value: 0x400000, summary: ""}
  - {name: CHAININFO_TRIGGERING_DEFENSE, value: 0x800000, summary: ""}
