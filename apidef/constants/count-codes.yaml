format: 1
family: count-codes
constants:
  - {name: EFFECT_COUNT_CODE_OATH, value: 0x10000000, summary: ""}
  - {name: EFFECT_COUNT_CODE_DUEL, value: 0x20000000, summary: ""}
  - {name: EFFECT_COUNT_CODE_CHAIN, value: 0x40000000, summary: ""}
  - {name: EFFECT_COUNT_CODE_SINGLE, value: 0x1, summary: ""}
