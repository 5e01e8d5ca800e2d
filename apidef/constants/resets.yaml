format: 1
family: resets
constants:
  - name: RESET_EVENT
    value: 0x1000
    summary: Switches on the flags that name something happening to the card, such as `RESETS_STANDARD`.
    mistake: >-
      Writing `RESETS_STANDARD` without it. The effect then never resets, and follows the card to the GY and
      back.

  - name: RESETS_STANDARD
    value: 0x1fe0000
    summary: >-
      The usual set: the card leaves or enters the field, moves to the GY, hand or Deck, is banished, or is
      turned face-down.
    old_names:
      - name: RESETS_STANDARD_DISABLE
        note: "Add `RESET_DISABLE` to it."
      - name: RESETS_STANDARD_DISABLED
        note: "Add `RESET_DISABLE` to it."
    description: >-
      It is
      `RESET_TURN_SET+RESET_TOGRAVE+RESET_REMOVE+RESET_TEMP_REMOVE+RESET_TOHAND+RESET_TODECK+RESET_LEAVE+RESET_TOFIELD`.
      A change of control and negation are not in it.
    mistake: Adding a flag that it already has with `+`. The sum carries into other bits.

  - name: RESETS_REDIRECT
    value: 0xc7e0000
    summary: The set for "banish it when it leaves the field".
    description: >-
      It is `RESETS_STANDARD` without `RESET_LEAVE` and `RESET_TOFIELD`, and with `RESET_OVERLAY` and
      `RESET_MSCHANGE`. So the effect can be registered before the card arrives.
    related: [EFFECT_LEAVE_FIELD_REDIRECT]

  - name: RESETS_WITHOUT_TEMP_REMOVE
    value: 0x56e0000
    summary: Like `RESETS_STANDARD`, but the effect survives being banished for a while.
    description: It lacks `RESET_TEMP_REMOVE` and `RESET_LEAVE`, and has `RESET_OVERLAY`.

  - name: RESET_TURN_SET
    value: 0x20000
    summary: "With `RESET_EVENT`: the card is turned face-down."
  - name: RESET_TOGRAVE
    value: 0x40000
    summary: "With `RESET_EVENT`: the card arrives in the GY, from anywhere."
  - name: RESET_REMOVE
    value: 0x80000
    summary: "With `RESET_EVENT`: the card is banished, other than for a while."
  - name: RESET_TEMP_REMOVE
    value: 0x100000
    summary: "With `RESET_EVENT`: the card is banished with `REASON_TEMPORARY`."
  - name: RESET_TOHAND
    value: 0x200000
    summary: "With `RESET_EVENT`: the card arrives in the hand."
  - name: RESET_TODECK
    value: 0x400000
    summary: "With `RESET_EVENT`: the card arrives in the Deck or Extra Deck."

  - name: RESET_LEAVE
    value: 0x800000
    summary: "With `RESET_EVENT`: the card leaves the field."
    description: >-
      It also fires when the card becomes Xyz Material, or moves between a Monster Zone and a Spell & Trap Zone. A
      Token arrives nowhere, so it never gets `RESET_TOGRAVE`, `RESET_TOHAND` or `RESET_TODECK`. It does not fire
      for a card whose Normal Summon, Special Summon or activation was negated.

  - name: RESET_TOFIELD
    value: 0x1000000
    summary: "With `RESET_EVENT`: the card comes to the field from elsewhere."
    description: >-
      Subtract it from `RESETS_STANDARD` for an effect that is registered during a Summon, before the monster
      arrives. It also fires on a move between a Monster Zone and a Spell & Trap Zone, but not for
      `Duel.ReturnToField`.

  - name: RESET_DISABLE
    value: 0x10000
    summary: "With `RESET_EVENT`: the card's effects are negated."
    description: >-
      It works only on an effect that the card gave to itself. Add it to "this card gains ATK", so that the
      gain is lost for good on negation.

  - name: RESET_CONTROL
    value: 0x2000000
    summary: "With `RESET_EVENT`: control of the card changes."
  - name: RESET_OVERLAY
    value: 0x4000000
    summary: "With `RESET_EVENT`: the card becomes Xyz Material."
  - name: RESET_MSCHANGE
    value: 0x8000000
    summary: "With `RESET_EVENT`: the card moves between a Monster Zone and a Spell & Trap Zone."
    description: |
      It does not fire when a Trap is Summoned as a Trap Monster, or when that monster is Set again.

  - name: RESET_PHASE
    value: 0x40000000
    summary: "The effect ends when a phase ends. Add the phase: `RESET_PHASE+PHASE_END`."
    description: >-
      The second argument of `Effect.SetReset` is how many such phases must end. Both players' turns count unless
      you add `RESET_SELF_TURN` or `RESET_OPPO_TURN`. If the player goes from Main Phase 1 straight to the End
      Phase, no Battle Phase or Main Phase 2 ends, and an effect that waits for one lasts into the next turn. Add
      `PHASE_END` as well to prevent that.
    mistake: Writing `PHASE_END` without it, or it without a phase. Either way the effect never ends.

  - name: RESET_SELF_TURN
    value: 0x10000000
    summary: >-
      With `RESET_PHASE`: count only the turns of the player that `Effect.GetOwnerPlayer` gives.
    mistake: >-
      Forgetting that the current turn counts. "Until the end of your next turn", used in your own turn, needs
      a count of 2.
    related: [Effect.SetOwnerPlayer]

  - name: RESET_OPPO_TURN
    value: 0x20000000
    summary: >-
      With `RESET_PHASE`: count only the turns of the opponent of `Effect.GetOwnerPlayer`.
  - name: RESET_CHAIN
    value: 0x80000000
    summary: The effect ends when the current chain has finished resolving.
    description: |
      Without a chain, it ends when both players next pass a chance to start one.
  - name: RESET_CARD
    value: 0x2000
    summary: "For `Card.ResetEffect` only: remove the effects created by the card with a given passcode."
  - name: RESET_CODE
    value: 0x4000
    summary: >-
      For `Card.ResetEffect` only: remove the card's passive single effects that have a given code.
  - name: RESET_COPY
    value: 0x8000
    summary: >-
      For `Card.ResetEffect` only: remove the effects of one `Card.CopyEffect` call, by the number that it
      returned.
