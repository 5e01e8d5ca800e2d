format: 1
family: effect-types
constants:
  - {name: EFFECT_TYPE_SINGLE, value: 0x1, summary: ""}
  - {name: EFFECT_TYPE_FIELD, value: 0x2, summary: ""}
  - {name: EFFECT_TYPE_EQUIP, value: 0x4, summary: ""}
  - {name: EFFECT_TYPE_ACTIONS, value: 0x8, summary: ""}
  - {name: EFFECT_TYPE_ACTIVATE, value: 0x10, summary: ""}
  - {name: EFFECT_TYPE_FLIP, value: 0x20, summary: ""}
  - {name: EFFECT_TYPE_IGNITION, value: 0x40, summary: ""}
  - {name: EFFECT_TYPE_TRIGGER_O, value: 0x80, summary: ""}
  - {name: EFFECT_TYPE_QUICK_O, value: 0x100, summary: ""}
  - {name: EFFECT_TYPE_TRIGGER_F, value: 0x200, summary: ""}
  - {name: EFFECT_TYPE_QUICK_F, value: 0x400, summary: ""}
  - {name: EFFECT_TYPE_CONTINUOUS, value: 0x800, summary: ""}
  - {name: EFFECT_TYPE_XMATERIAL, value: 0x1000, summary: ""}
  - {name: EFFECT_TYPE_GRANT, value: 0x2000, summary: ""}
  - {name: EFFECT_TYPE_TARGET, value: 0x4000, summary: ""}
