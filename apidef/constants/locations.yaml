format: 1
family: locations
constants:
  - {name: LOCATION_DECK, value: 0x1, summary: ""}
  - {name: LOCATION_HAND, value: 0x2, summary: ""}
  - {name: LOCATION_MZONE, value: 0x4, summary: ""}
  - {name: LOCATION_SZONE, value: 0x8, summary: ""}
  - {name: LOCATION_GRAVE, value: 0x10, summary: ""}
  - {name: LOCATION_REMOVED, value: 0x20, summary: ""}
  - {name: LOCATION_EXTRA, value: 0x40, summary: ""}
  - {name: LOCATION_OVERLAY, value: 0x80, summary: ""}
  - {name: LOCATION_ONFIELD, value: 0xc, summary: ""}
  - {name: LOCATION_DECKBOT, value: 0x10001, summary: ""}
  - {name: LOCATION_DECKSHF, value: 0x20001, summary: ""}
  - {name: SEQ_DECKTOP, value: 0, summary: ""}
  - {name: SEQ_DECKBOTTOM, value: 1, summary: ""}
  - {name: SEQ_DECKSHUFFLE, value: 2, summary: ""}
  - {name: LOCATION_FZONE, value: 0x100, summary: ""}
  - {name: LOCATION_PZONE, value: 0x200, summary: ""}
  - {name: LOCATION_REASON_TOFIELD, value: 0x1, summary: ""}
  - {name: LOCATION_REASON_CONTROL, value: 0x2, summary: ""}
