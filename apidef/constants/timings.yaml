format: 1
family: timings
constants:
  - name: TIMING_DRAW_PHASE
    value: 0x1
    summary: During the Draw Phase.
  - name: TIMING_STANDBY_PHASE
    value: 0x2
    summary: During the Standby Phase.
  - name: TIMING_MAIN_END
    value: 0x4
    summary: >-
      When the turn player moves to leave a Main Phase. It is the last chance for a "during the Main Phase"
      effect.
  - name: TIMING_BATTLE_START
    value: 0x8
    summary: At the start of the Battle Phase.
  - name: TIMING_BATTLE_PHASE
    value: 0x1000000
    summary: During the Battle Step, once an attack has been declared.
  - name: TIMING_BATTLE_STEP_END
    value: 0x4000000
    summary: When the turn player has finished attacking, before the End Step.
  - name: TIMING_BATTLE_END
    value: 0x10
    summary: At the end of the Battle Phase.
  - name: TIMING_END_PHASE
    value: 0x20
    summary: During the End Phase.
  - name: TIMING_ATTACK
    value: 0x1000
    summary: When an attack is declared.
  - name: TIMING_DAMAGE_STEP
    value: 0x2000
    summary: In the Damage Step, before damage calculation. The effect still needs `EFFECT_FLAG_DAMAGE_STEP`.
  - name: TIMING_DAMAGE_CAL
    value: 0x4000
    summary: During damage calculation. The effect still needs `EFFECT_FLAG_DAMAGE_CAL`.
  - name: TIMING_BATTLED
    value: 0x8000000
    summary: After damage calculation.
  - name: TIMING_SUMMON
    value: 0x40
    summary: After a Normal Summon.
  - name: TIMING_SPSUMMON
    value: 0x80
    summary: After a Special Summon.
  - name: TIMING_FLIPSUMMON
    value: 0x100
    summary: After a Flip Summon.
  - name: TIMINGS_CHECK_MONSTER
    value: 0x1c0
    summary: "After any Summon: `TIMING_SUMMON+TIMING_SPSUMMON+TIMING_FLIPSUMMON`."
    old_names:
      - name: TIMINGS_CHECK_MONSTER_E
        note: "Add `TIMING_END_PHASE` to it."
  - name: TIMING_MSET
    value: 0x200
    summary: After a monster is Set.
  - name: TIMING_SSET
    value: 0x400
    summary: After a Spell or Trap is Set.
  - name: TIMING_POS_CHANGE
    value: 0x800
    summary: After a battle position changes.
  - name: TIMING_EQUIP
    value: 0x2000000
    summary: After a card is equipped.
  - name: TIMING_CHAIN_END
    value: 0x8000
    summary: After a chain has resolved.
  - name: TIMING_DRAW
    value: 0x10000
    summary: After a player draws.
  - name: TIMING_DAMAGE
    value: 0x20000
    summary: After a player takes damage.
  - name: TIMING_RECOVER
    value: 0x40000
    summary: After a player gains LP.
  - name: TIMING_DESTROY
    value: 0x80000
    summary: After a card is destroyed.
  - name: TIMING_REMOVE
    value: 0x100000
    summary: After a card is banished.
  - name: TIMING_TOHAND
    value: 0x200000
    summary: After a card is added to the hand.
  - name: TIMING_TODECK
    value: 0x400000
    summary: After a card is returned to the Deck.
  - name: TIMING_TOGRAVE
    value: 0x800000
    summary: After a card is sent to the GY.
