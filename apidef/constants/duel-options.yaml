format: 1
family: duel-options
constants:
  - {name: DUEL_TEST_MODE, value: 0x1, summary: ""}
  - {name: DUEL_ATTACK_FIRST_TURN, value: 0x2, summary: ""}
  - {name: DUEL_OLD_REPLAY, value: 0x4, summary: ""}
  - {name: DUEL_OBSOLETE_RULING, value: 0x8, summary: ""}
  - {name: DUEL_PSEUDO_SHUFFLE, value: 0x10, summary: ""}
  - {name: DUEL_TAG_MODE, value: 0x20, summary: ""}
  - {name: DUEL_SIMPLE_AI, value: 0x40, summary: ""}
  - {name: DUEL_RETURN_DECK_TOP, value: 0x80, summary: ""}
  - {name: DUEL_REVEAL_DECK_SEQ, value: 0x100, summary: ""}
  - {name: MASTER_RULE3, value: 3, summary: ""}
  - {name: NEW_MASTER_RULE, value: 4, summary: ""}
  - {name: MASTER_RULE_2020, value: 5, summary: ""}
