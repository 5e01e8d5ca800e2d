format: 1
family: assumptions
constants:
  - {name: ASSUME_CODE, value: 1, summary: ""}
  - {name: ASSUME_TYPE, value: 2, summary: ""}
  - {name: ASSUME_LEVEL, value: 3, summary: ""}
  - {name: ASSUME_RANK, value: 4, summary: ""}
  - {name: ASSUME_ATTRIBUTE, value: 5, summary: ""}
  - {name: ASSUME_RACE, value: 6, summary: ""}
  - {name: ASSUME_ATTACK, value: 7, summary: ""}
  - {name: ASSUME_DEFENSE, value: 8, summary: ""}
