format: 1
family: positions
constants:
  - name: POS_FACEUP_ATTACK
    value: 0x1
    summary: Face-up Attack Position.
  - name: POS_FACEDOWN_ATTACK
    value: 0x2
    summary: Face-down Attack Position. No ordinary move produces it.
  - name: POS_FACEUP_DEFENSE
    value: 0x4
    summary: Face-up Defense Position. A Link Monster cannot be in it.
  - name: POS_FACEDOWN_DEFENSE
    value: 0x8
    summary: Face-down Defense Position, the position of a Set monster.

  - name: POS_FACEUP
    value: 0x5
    summary: Either face-up position.
    description: >-
      Passed to `Duel.SpecialSummon`, it lets the player choose Attack or Defense Position. It is also the
      position to give when banishing a card face-up or placing a Spell or Trap.

  - name: POS_FACEDOWN
    value: 0xa
    summary: Either face-down position. Used for Set Spells and Traps and for banishing face-down.
    mistake: >-
      Special Summoning a monster with it, which offers face-down Attack Position too. Use
      `POS_FACEDOWN_DEFENSE`.

  - name: POS_ATTACK
    value: 0x3
    summary: Attack Position, face-up or face-down.
    related: [Card.IsAttackPos]

  - name: POS_DEFENSE
    value: 0xc
    summary: Defense Position, face-up or face-down.
    old_names:
      - name: POS_DEFENCE
    related: [Card.IsDefensePos]

  - name: NO_FLIP_EFFECT
    value: 0x10000
    summary: "Added to a position: turn the monster face-up without activating its FLIP effects."
    description: >-
      Add it to the value of an `EFFECT_SET_POSITION` effect. `Duel.ChangePosition` has a parameter of its own
      for this. Only `EFFECT_TYPE_FLIP` effects are held back; other effects still hear `EVENT_FLIP`.
