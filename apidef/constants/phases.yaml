format: 1
family: phases
constants:
  - name: PHASE_DRAW
    value: 0x1
    summary: The Draw Phase.
    old_names:
      - name: RESET_DRAW
    related: [EVENT_PREDRAW]

  - name: PHASE_STANDBY
    value: 0x2
    summary: The Standby Phase.
    old_names:
      - name: RESET_STANDBY

  - name: PHASE_MAIN1
    value: 0x4
    summary: Main Phase 1. `EVENT_PHASE` is not raised for it.
    old_names:
      - name: RESET_MAIN1
    related: [Duel.IsMainPhase]

  - name: PHASE_BATTLE_START
    value: 0x8
    summary: The Start Step of the Battle Phase.
    description: '`EVENT_PHASE+PHASE_BATTLE_START` is "at the start of the Battle Phase".'

  - name: PHASE_BATTLE_STEP
    value: 0x10
    summary: The Battle Step, in which attacks are declared.

  - name: PHASE_DAMAGE
    value: 0x20
    summary: The Damage Step, apart from damage calculation.
    old_names:
      - name: RESET_DAMAGE
    description: '`RESET_PHASE+PHASE_DAMAGE` is "until the end of the Damage Step".'
    related: [EFFECT_FLAG_DAMAGE_STEP]

  - name: PHASE_DAMAGE_CAL
    value: 0x40
    summary: Damage calculation.
    old_names:
      - name: RESET_DAMAGE_CAL
    description: '`RESET_PHASE+PHASE_DAMAGE_CAL` is "during that damage calculation only".'
    related: [EFFECT_FLAG_DAMAGE_CAL]

  - name: PHASE_BATTLE
    value: 0x80
    summary: The End Step of the Battle Phase, not the whole of it.
    old_names:
      - name: RESET_BATTLE
    description: >-
      `EVENT_PHASE+PHASE_BATTLE` is "at the end of the Battle Phase", and `RESET_PHASE+PHASE_BATTLE` lasts
      until then.
    mistake: >-
      Testing `Duel.GetCurrentPhase()==PHASE_BATTLE` for "during the Battle Phase". It is false while attacks
      are made. Use `Duel.IsBattlePhase`.

  - name: PHASE_MAIN2
    value: 0x100
    summary: Main Phase 2. It only happens after a Battle Phase, and `EVENT_PHASE` is not raised for it.
    old_names:
      - name: RESET_MAIN2

  - name: PHASE_END
    value: 0x200
    summary: The End Phase.
    old_names:
      - name: RESET_END
    description: '`RESET_PHASE+PHASE_END` is "until the end of this turn".'
