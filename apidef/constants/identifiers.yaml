format: 1
family: identifiers
constants:
  - {name: MIN_ID, value: 128, summary: ""}
  - {name: MAX_ID, value: 0xfffffff, summary: ""}
  - {name: MAX_COUNTER, value: 0xffff, summary: ""}
  - {name: MAX_PARAMETER, value: 0xffff, summary: ""}
  - {name: MAX_XYZ_LEVEL, value: 0xfff, summary: ""}
  - {name: CARD_MARINE_DOLPHIN, value: 78734254, summary: ""}
  - {name: CARD_TWINKLE_MOSS, value: 13857930, summary: ""}
  - {name: CARD_QUESTION, value: 38723936, summary: ""}
  - {name: FLAG_ID_CHAINING, value: 1, summary: ""}
  - {name: FLAG_ID_UNION, value: 2, summary: ""}
  - {name: FLAG_ID_NO_NORMAL_DRAW, value: 3, summary: ""}
  - {name: FLAG_ID_ALLURE_QUEEN, value: 4, summary: ""}
  - {name: FLAG_ID_ARCANA_COIN, value: 5, summary: ""}
  - {name: FLAG_ID_REVERSAL_OF_FATE, value: 0x22fd862, summary: ""}
