format: 1
family: resets
constants:
  - {name: RESET_SELF_TURN, value: 0x10000000, summary: ""}
  - {name: RESET_OPPO_TURN, value: 0x20000000, summary: ""}
  - {name: RESET_PHASE, value: 0x40000000, summary: ""}
  - {name: RESET_CHAIN, value: 0x80000000, summary: ""}
  - {name: RESET_EVENT, value: 0x1000, summary: ""}
  - {name: RESET_CARD, value: 0x2000, summary: ""}
  - {name: RESET_CODE, value: 0x4000, summary: ""}
  - {name: RESET_COPY, value: 0x8000, summary: ""}
  - {name: RESET_DISABLE, value: 0x10000, summary: ""}
  - {name: RESET_TURN_SET, value: 0x20000, summary: ""}
  - {name: RESET_TOGRAVE, value: 0x40000, summary: ""}
  - {name: RESET_REMOVE, value: 0x80000, summary: ""}
  - {name: RESET_TEMP_REMOVE, value: 0x100000, summary: ""}
  - {name: RESET_TOHAND, value: 0x200000, summary: ""}
  - {name: RESET_TODECK, value: 0x400000, summary: ""}
  - {name: RESET_LEAVE, value: 0x800000, summary: ""}
  - {name: RESET_TOFIELD, value: 0x1000000, summary: ""}
  - {name: RESET_CONTROL, value: 0x2000000, summary: ""}
  - {name: RESET_OVERLAY, value: 0x4000000, summary: ""}
  - {name: RESET_MSCHANGE, value: 0x8000000, summary: ""}
  - {name: RESETS_STANDARD, value: 0x1fe0000, summary: ""}
  - {name: RESETS_REDIRECT, value: 0xc7e0000, summary: ""}
  - {name: RESETS_WITHOUT_TEMP_REMOVE, value: 0x56e0000, summary: ""}
