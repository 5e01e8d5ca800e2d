format: 1
family: players
constants:
  - {name: PLAYER_NONE, value: 2, summary: ""}
  - {name: PLAYER_ALL, value: 3, summary: ""}
