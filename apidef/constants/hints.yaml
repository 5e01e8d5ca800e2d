format: 1
family: hints
constants:
  - {name: HINT_EVENT, value: 1, summary: ""}
  - {name: HINT_MESSAGE, value: 2, summary: ""}
  - {name: HINT_SELECTMSG, value: 3, summary: ""}
  - {name: HINT_OPSELECTED, value: 4, summary: ""}
  - {name: HINT_EFFECT, value: 5, summary: ""}
  - {name: HINT_RACE, value: 6, summary: ""}
  - {name: HINT_ATTRIB, value: 7, summary: ""}
  - {name: HINT_CODE, value: 8, summary: ""}
  - {name: HINT_NUMBER, value: 9, summary: ""}
  - {name: HINT_CARD, value: 10, summary: ""}
  - {name: HINT_ZONE, value: 11, summary: ""}
  - {name: CHINT_TURN, value: 1, summary: ""}
  - {name: CHINT_CARD, value: 2, summary: ""}
  - {name: CHINT_RACE, value: 3, summary: ""}
  - {name: CHINT_ATTRIBUTE, value: 4, summary: ""}
  - {name: CHINT_NUMBER, value: 5, summary: ""}
  - {name: CHINT_DESC, value: 6, summary: ""}
