format: 1
family: activities
constants:
  - name: ACTIVITY_SUMMON
    value: 1
    summary: Normal Summons, not counting Sets.
  - name: ACTIVITY_NORMALSUMMON
    value: 2
    summary: Normal Summons and Normal Sets together.
  - name: ACTIVITY_SPSUMMON
    value: 3
    summary: Special Summons. Monsters Summoned at the same time count once.
  - name: ACTIVITY_FLIPSUMMON
    value: 4
    summary: Flip Summons.
  - name: ACTIVITY_ATTACK
    value: 5
    summary: Attacks.
  - name: ACTIVITY_BATTLE_PHASE
    value: 6
    summary: Battle Phases conducted. It works with `Duel.GetActivityCount` only.

  - name: ACTIVITY_CHAIN
    value: 7
    summary: >-
      Activations of cards and effects. It works with custom counters only; `Duel.GetActivityCount` gives 0.
    description: >-
      The counter's filter receives `(re,tp,ct)`, where `ct` is the chain link number, and no card. A negated
      activation is taken off the count.
