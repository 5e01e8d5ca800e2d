format: 1
family: attributes
constants:
  - {name: ATTRIBUTE_ALL, value: 0x7f, summary: ""}
  - {name: ATTRIBUTE_EARTH, value: 0x1, summary: ""}
  - {name: ATTRIBUTE_WATER, value: 0x2, summary: ""}
  - {name: ATTRIBUTE_FIRE, value: 0x4, summary: ""}
  - {name: ATTRIBUTE_WIND, value: 0x8, summary: ""}
  - {name: ATTRIBUTE_LIGHT, value: 0x10, summary: ""}
  - {name: ATTRIBUTE_DARK, value: 0x20, summary: ""}
  - {name: ATTRIBUTE_DIVINE, value: 0x40, summary: ""}
