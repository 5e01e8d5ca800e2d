format: 1
family: global-flags
constants:
  - {name: GLOBALFLAG_DECK_REVERSE_CHECK, value: 0x1, summary: ""}
  - {name: GLOBALFLAG_BRAINWASHING_CHECK, value: 0x2, summary: ""}
  - {name: GLOBALFLAG_SCRAP_CHIMERA, value: 0x4, summary: ""}
  - {name: GLOBALFLAG_DELAYED_QUICKEFFECT, value: 0x8, summary: ""}
  - {name: GLOBALFLAG_DETACH_EVENT, value: 0x10, summary: ""}
  - {name: GLOBALFLAG_MUST_BE_SMATERIAL, value: 0x20, summary: ""}
  - {name: GLOBALFLAG_SPSUMMON_COUNT, value: 0x40, summary: ""}
  - {name: GLOBALFLAG_XMAT_COUNT_LIMIT, value: 0x80, summary: ""}
  - {name: GLOBALFLAG_SELF_TOGRAVE, value: 0x100, summary: ""}
  - {name: GLOBALFLAG_SPSUMMON_ONCE, value: 0x200, summary: ""}
  - {name: GLOBALFLAG_TUNE_MAGICIAN, value: 0x400, summary: ""}
