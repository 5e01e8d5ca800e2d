format: 1
family: counters
constants:
  - name: COUNTER_WITHOUT_PERMIT
    value: 0x1000
    summary: >-
      Part of a counter's number: it can be placed on any face-up card on the field.
    old_names:
      - name: COUNTER_NEED_PERMIT
        note: "Its meaning is the opposite: a counter now needs a permit unless it has this bit."
    description: >-
      Such counters also stay when the card is negated. A counter without this bit needs
      `Card.EnableCounterPermit` on the card, and is removed when the card is negated.

  - name: COUNTER_NEED_ENABLE
    value: 0x2000
    summary: Obsolete. The core does not read it, and adding it makes a different counter.
