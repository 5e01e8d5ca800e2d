format: 1
family: global-flags
constants:
  - name: GLOBALFLAG_DECK_REVERSE_CHECK
    value: 0x1
    summary: Makes the core obey `EFFECT_REVERSE_DECK` and show a face-up card on top of a Deck.
  - name: GLOBALFLAG_BRAINWASHING_CHECK
    value: 0x2
    summary: Makes the core obey `EFFECT_REMOVE_BRAINWASHING`.
  - name: GLOBALFLAG_SCRAP_CHIMERA
    value: 0x4
    summary: Makes the Synchro Material checks obey `EFFECT_SCRAP_CHIMERA`.
  - name: GLOBALFLAG_DETACH_EVENT
    value: 0x10
    summary: Makes the core raise `EVENT_DETACH_MATERIAL`.
  - name: GLOBALFLAG_SPSUMMON_COUNT
    value: 0x40
    summary: Makes the core obey `EFFECT_SPSUMMON_COUNT_LIMIT`.
  - name: GLOBALFLAG_XMAT_COUNT_LIMIT
    value: 0x80
    summary: >-
      Makes the core's Xyz Material checks obey a minimum number of materials, as set by `EFFECT_XYZ_MIN_COUNT`.
  - name: GLOBALFLAG_SELF_TOGRAVE
    value: 0x100
    summary: Makes the core obey `EFFECT_SELF_TOGRAVE`.
  - name: GLOBALFLAG_TUNE_MAGICIAN
    value: 0x400
    summary: Makes the core's Xyz Material checks obey `EFFECT_TUNE_MAGICIAN_X`.
  - name: GLOBALFLAG_SPSUMMON_ONCE
    value: 0x200
    summary: Set by `Card.SetSPSummonOnce` itself. Scripts never need it.
  - name: GLOBALFLAG_DELAYED_QUICKEFFECT
    value: 0x8
    summary: Obsolete. The core does not read it.
  - name: GLOBALFLAG_MUST_BE_SMATERIAL
    value: 0x20
    summary: Obsolete. `EFFECT_MUST_BE_SMATERIAL` works without it.
