format: 1
family: statuses
constants:
  - name: STATUS_DISABLED
    value: 0x1
    summary: The card's effects are negated. `Card.IsDisabled` reads it.
  - name: STATUS_TO_ENABLE
    value: 0x2
    summary: The core's note that a negation is about to be lifted. It is of no use to scripts.
  - name: STATUS_TO_DISABLE
    value: 0x4
    summary: The core's note that a negation is about to apply. It is of no use to scripts.

  - name: STATUS_PROC_COMPLETE
    value: 0x8
    summary: The monster was properly Special Summoned, so it can be revived.
    description: It is lost on returning to the hand or Deck.
    related: [Card.CompleteProcedure, EFFECT_REVIVE_LIMIT]

  - name: STATUS_SET_TURN
    value: 0x10
    summary: >-
      The Spell or Trap was Set this turn. It is what stops a Trap or Quick-Play Spell being activated at
      once.
    description: |
      A monster that is turned face-down gets it too. A new turn clears it only on the field.
    related: [EFFECT_TRAP_ACT_IN_SET_TURN]

  - name: STATUS_NO_LEVEL
    value: 0x20
    summary: The monster has no Level for now. Only a script sets it; `Card.GetLevel` then gives 0.
    description: |
      So do `Card.GetOriginalLevel`, `Card.GetOriginalAttribute`, `Card.GetOriginalRace`, `Card.GetTextAttack` and
      `Card.GetTextDefense`. `Card.AddMonsterAttribute` clears it.
  - name: STATUS_BATTLE_RESULT
    value: 0x40
    summary: >-
      Damage calculation has found that the monster loses, and replacement effects have not been asked yet.

  - name: STATUS_SPSUMMON_STEP
    value: 0x80
    summary: >-
      The monster was placed by `Duel.SpecialSummonStep` and is waiting for `Duel.SpecialSummonComplete`.
    description: Until then its ATK and DEF read as printed.

  - name: STATUS_CANNOT_CHANGE_FORM
    value: 0x100
    summary: >-
      The monster's controller cannot change its battle position by hand this turn, for example after doing so
      once.
    old_names:
      - name: STATUS_FORM_CHANGED

  - name: STATUS_SUMMONING
    value: 0x200
    summary: The monster is being Normal or Special Summoned and the Summon can still be negated.
    description: >-
      It fills its zone, but searches of the field do not find it. A Gemini monster's second Summon has
      `STATUS_FLIP_SUMMONING` instead.
    related: [EVENT_SUMMON, EVENT_SPSUMMON]

  - name: STATUS_EFFECT_ENABLED
    value: 0x400
    summary: The card has settled where it is, so its continuous effects apply.
    description: >-
      It is off while a monster is being Summoned, while a card is face-down on the field, and for a
      Continuous Spell or Trap until its activation starts to resolve. Scripts test it to keep a Continuous
      Trap's other effects out of the chain that activates it.

  - name: STATUS_SUMMON_TURN
    value: 0x800
    summary: The monster was Normal Summoned or Set this turn.
    description: |
      A new turn clears it only in the Monster Zones. A monster that has left them keeps it until it comes back to the
      field.
    examples:
      - title: The mark stays on a monster that is destroyed in the same turn.
        duel: |
          local fox = you.hand("Cinder Fox")

          >>> you.summon(fox)
          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> you.end_turn()
          >>> Duel.GetTurnCount(), fox:IsStatus(STATUS_SUMMON_TURN)
          2, true

  - name: STATUS_DESTROY_CONFIRMED
    value: 0x1000
    summary: The card is about to be destroyed.
    description: >-
      A replacement effect tests it so as not to offer, as the substitute, a card that is being destroyed at
      the same moment.
    related: [EFFECT_DESTROY_REPLACE]

  - name: STATUS_LEAVE_CONFIRMED
    value: 0x2000
    summary: An activated Spell or Trap that will go to the GY when the chain ends.
    related: [Card.CancelToGrave, EFFECT_REMAIN_FIELD]

  - name: STATUS_BATTLE_DESTROYED
    value: 0x4000
    summary: The monster has lost a battle and stays on the field only until the end of the Damage Step.
    description: Its continuous effects on other cards have stopped, and it cannot be targeted.
    related: [EVENT_BATTLED]

  - name: STATUS_COPYING_EFFECT
    value: 0x8000
    summary: The card is in the middle of `Card.CopyEffect` or `Card.ReplaceEffect`.

  - name: STATUS_CHAINING
    value: 0x10000
    summary: The card has an effect in the chain that is being built.
    description: >-
      It is cleared before the chain resolves. `not c:IsStatus(STATUS_CHAINING)` is the old way to write "once
      per Chain".
    related: [EFFECT_COUNT_CODE_CHAIN]

  - name: STATUS_SUMMON_DISABLED
    value: 0x20000
    summary: The monster's Normal or Special Summon was negated, and it has not been moved away yet.
    description: >-
      A Gemini monster does not get it for its second Summon.
  - name: STATUS_ACTIVATE_DISABLED
    value: 0x40000
    summary: The Spell or Trap's activation was negated. It no longer counts as being on the field.
  - name: STATUS_EFFECT_REPLACED
    value: 0x80000
    summary: The card's own effects were swapped for another's by `Card.ReplaceEffect`.
  - name: STATUS_FLIP_SUMMONING
    value: 0x100000
    summary: The monster is being Flip Summoned and the Summon can still be negated.
    description: |
      A Gemini monster has it during its second Normal Summon too.
  - name: STATUS_ATTACK_CANCELED
    value: 0x200000
    summary: If this monster is attacking, the attack has stopped, for example because its position changed.
  - name: STATUS_INITIALIZING
    value: 0x400000
    summary: The card's `initial_effect` is running. Effects registered now get `EFFECT_FLAG_INITIAL`.

  - name: STATUS_TO_HAND_WITHOUT_CONFIRM
    value: 0x800000
    summary: The card was added to the hand without being shown.
    description: >-
      The script that adds the card sets it, and triggers that need to know the card test it. The core only
      clears it, when the card leaves the hand.

  - name: STATUS_JUST_POS
    value: 0x1000000
    summary: >-
      The monster's position has just been changed. The core uses it to work out `STATUS_CONTINUOUS_POS`.

  - name: STATUS_CONTINUOUS_POS
    value: 0x2000000
    summary: >-
      An `EFFECT_SET_POSITION` effect changed the monster's position again straight after another change.
    description: Triggers on a change of position test it so as to ignore such a bounce.

  - name: STATUS_FORBIDDEN
    value: 0x4000000
    summary: The card cannot be played. `Card.IsForbidden` reads it.
    related: [EFFECT_FORBIDDEN]

  - name: STATUS_ACT_FROM_HAND
    value: 0x8000000
    summary: The Spell or Trap was activated from the hand, not from a Set position.
    description: The card is already on the field when its cost and target run, so this is the way to tell.

  - name: STATUS_OPPO_BATTLE
    value: 0x10000000
    summary: >-
      The monster is battling an opponent's monster. It is set from when the damage is worked out, after
      `EVENT_PRE_DAMAGE_CALCULATE`, to the end of the Damage Step.
    related: [aux.bdocon]

  - name: STATUS_FLIP_SUMMON_TURN
    value: 0x20000000
    summary: The monster was Flip Summoned this turn.
    description: |
      Like `STATUS_SUMMON_TURN`, it means "this turn" only for a card in a Monster Zone.
  - name: STATUS_SPSUMMON_TURN
    value: 0x40000000
    summary: The monster was Special Summoned this turn.
    description: |
      Like `STATUS_SUMMON_TURN`, it means "this turn" only for a card in a Monster Zone.
  - name: STATUS_FLIP_SUMMON_DISABLED
    value: 0x80000000
    summary: The monster's Flip Summon was negated, and it has not been moved away yet.
