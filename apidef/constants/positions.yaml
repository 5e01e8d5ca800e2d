format: 1
family: positions
constants:
  - {name: POS_FACEUP_ATTACK, value: 0x1, summary: ""}
  - {name: POS_FACEDOWN_ATTACK, value: 0x2, summary: ""}
  - {name: POS_FACEUP_DEFENSE, value: 0x4, summary: ""}
  - {name: POS_FACEDOWN_DEFENSE, value: 0x8, summary: ""}
  - {name: POS_FACEUP, value: 0x5, summary: ""}
  - {name: POS_FACEDOWN, value: 0xa, summary: ""}
  - {name: POS_ATTACK, value: 0x3, summary: ""}
  - {name: POS_DEFENSE, value: 0xc, summary: ""}
  - {name: NO_FLIP_EFFECT, value: 0x10000, summary: ""}
