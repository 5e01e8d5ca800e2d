format: 1
family: counters
constants:
  - {name: COUNTER_WITHOUT_PERMIT, value: 0x1000, summary: ""}
  - {name: COUNTER_NEED_ENABLE, value: 0x2000, summary: ""}
