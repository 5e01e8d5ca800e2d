format: 1
family: count-codes
constants:
  - name: EFFECT_COUNT_CODE_OATH
    value: 0x10000000
    summary: '"You can only activate 1 per turn": a negated activation does not use up the count.'
    description: Write `e:SetCountLimit(1,id+EFFECT_COUNT_CODE_OATH)`.
    mistake: >-
      Adding it to "you can only use this effect once per turn". That wording counts a negated activation, so
      it takes the plain passcode.

  - name: EFFECT_COUNT_CODE_DUEL
    value: 0x20000000
    summary: '"Once per Duel": the count never comes back.'
    description: |
      Add it to a passcode. On its own, it is one count shared with every other effect that makes the same slip.

  - name: EFFECT_COUNT_CODE_CHAIN
    value: 0x40000000
    summary: '"Once per Chain": the count comes back when the chain ends.'
    old_names:
      - name: EFFECT_FLAG_CHAIN_UNIQUE
        note: "Give it to `Effect.SetCountLimit`, and leave the old flag out."
    description: >-
      On its own it counts for each copy of the card, shared by that copy's effects that have it. Added to a
      passcode it counts for all copies together.

  - name: EFFECT_COUNT_CODE_SINGLE
    value: 0x1
    summary: "Used in place of a passcode: this copy's effects that have it share one count."
    description: Other copies of the card count separately.
