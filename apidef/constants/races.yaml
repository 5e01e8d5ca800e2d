format: 1
family: races
constants:
  - {name: RACE_ALL, value: 0x3ffffff, summary: ""}
  - {name: RACE_WARRIOR, value: 0x1, summary: ""}
  - {name: RACE_SPELLCASTER, value: 0x2, summary: ""}
  - {name: RACE_FAIRY, value: 0x4, summary: ""}
  - {name: RACE_FIEND, value: 0x8, summary: ""}
  - {name: RACE_ZOMBIE, value: 0x10, summary: ""}
  - {name: RACE_MACHINE, value: 0x20, summary: ""}
  - {name: RACE_AQUA, value: 0x40, summary: ""}
  - {name: RACE_PYRO, value: 0x80, summary: ""}
  - {name: RACE_ROCK, value: 0x100, summary: ""}
  - {name: RACE_WINDBEAST, value: 0x200, summary: ""}
  - {name: RACE_PLANT, value: 0x400, summary: ""}
  - {name: RACE_INSECT, value: 0x800, summary: ""}
  - {name: RACE_THUNDER, value: 0x1000, summary: ""}
  - {name: RACE_DRAGON, value: 0x2000, summary: ""}
  - {name: RACE_BEAST, value: 0x4000, summary: ""}
  - {name: RACE_BEASTWARRIOR, value: 0x8000, summary: ""}
  - {name: RACE_DINOSAUR, value: 0x10000, summary: ""}
  - {name: RACE_FISH, value: 0x20000, summary: ""}
  - {name: RACE_SEASERPENT, value: 0x40000, summary: ""}
  - {name: RACE_REPTILE, value: 0x80000, summary: ""}
  - {name: RACE_PSYCHO, value: 0x100000, summary: ""}
  - {name: RACE_DIVINE, value: 0x200000, summary: ""}
  - {name: RACE_CREATORGOD, value: 0x400000, summary: ""}
  - {name: RACE_WYRM, value: 0x800000, summary: ""}
  - {name: RACE_CYBERSE, value: 0x1000000, summary: ""}
  - {name: RACE_ILLUSION, value: 0x2000000, summary: ""}
