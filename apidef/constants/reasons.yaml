format: 1
family: reasons
constants:
  - name: REASON_EFFECT
    value: 0x40
    summary: By a card effect.
    description: >-
      A card that is unaffected by the running effect is not moved for this reason, unless it is taken from the top
      of the Deck as by `Duel.DiscardDeck`.
    mistake: >-
      Using it for a cost. The card then counts as "sent by a card effect" and triggers what it should not.
    related: [REASON_COST]

  - name: REASON_COST
    value: 0x80
    summary: To pay a cost.
    description: Being unaffected by effects does not protect a card from it.
    related: [REASON_EFFECT]

  - name: REASON_BATTLE
    value: 0x20
    summary: "By battle: destroyed by battle, or battle damage."

  - name: REASON_RULE
    value: 0x400
    summary: By a game rule. Neither immunity nor `EFFECT_INDESTRUCTABLE_EFFECT` stops it.
    description: Scripts use it when a player is made to do something, as in "your opponent must send".

  - name: REASON_DESTROY
    value: 0x1
    summary: The card was destroyed. `Duel.Destroy` adds it for you.
    mistake: >-
      Testing `c:IsReason(REASON_DESTROY+REASON_EFFECT)` for "destroyed by a card effect". That is true for
      either flag; test each one.

  - name: REASON_RELEASE
    value: 0x2
    summary: The card was Tributed. `Duel.Release` adds it for you.
    related: [EVENT_RELEASE]

  - name: REASON_DISCARD
    value: 0x4000
    summary: The card was discarded.
    description: >-
      You must add it yourself, even with `Duel.DiscardHand`. Without it the card is merely sent from the
      hand.
    related: [EVENT_DISCARD]

  - name: REASON_DRAW
    value: 0x2000000
    summary: The card was drawn. `Duel.Draw` adds it for you.
    description: >-
      The normal draw has `REASON_RULE` with it. Test for `REASON_DRAW` on the card: the `r` of
      `EVENT_TO_HAND` does not have it.

  - name: REASON_TEMPORARY
    value: 0x4
    summary: Banished for a while, to come back with `Duel.ReturnToField`.
    description: The card gets `RESET_TEMP_REMOVE` in place of `RESET_REMOVE`.

  - name: REASON_MATERIAL
    value: 0x8
    summary: Used as material, or Tributed for a Tribute Summon. Another flag says for which kind of Summon.
  - name: REASON_SUMMON
    value: 0x10
    summary: >-
      For a Normal Summon or Set. Tributes have it, with `REASON_MATERIAL`, and so does a monster that was Normal
      Summoned, on its own.
    description: |
      Call `Card.SetMaterial` before you give it to `Duel.Release`, or the core crashes.
  - name: REASON_SPSUMMON
    value: 0x800
    summary: >-
      For a Special Summon. Scripts give it to the cards that a Summoning procedure uses up, and the core to the monster
      that is Summoned.
  - name: REASON_FUSION
    value: 0x40000
    summary: >-
      For a Fusion Summon. The script adds it, with `REASON_MATERIAL+REASON_EFFECT`, when it sends the
      materials.
  - name: REASON_SYNCHRO
    value: 0x80000
    summary: For a Synchro Summon. The materials have it with `REASON_MATERIAL`, and without `REASON_EFFECT`.
  - name: REASON_RITUAL
    value: 0x100000
    summary: For a Ritual Summon. `Duel.ReleaseRitualMaterial` adds it.
  - name: REASON_XYZ
    value: 0x200000
    summary: Attached to an Xyz Monster. `Duel.Overlay` gives it, with `REASON_MATERIAL`.
  - name: REASON_LINK
    value: 0x10000000
    summary: For a Link Summon. The materials have it with `REASON_MATERIAL`, and without `REASON_EFFECT`.

  - name: REASON_REPLACE
    value: 0x1000000
    summary: In place of something else, as in "destroy this card instead".
    description: Replacement effects test for it so that they do not replace a replacement.
    related: [EFFECT_DESTROY_REPLACE]

  - name: REASON_REDIRECT
    value: 0x4000000
    summary: A redirect effect changed where the card went. The core adds it.
    description: >-
      It is not added by `Duel.DiscardDeck` or `EFFECT_BATTLE_DESTROY_REDIRECT`, nor to a Pendulum Monster
      that goes to the Extra Deck in place of the GY.
    related: [EFFECT_LEAVE_FIELD_REDIRECT, EFFECT_TO_GRAVE_REDIRECT]

  - name: REASON_RETURN
    value: 0x20000
    summary: A banished card was returned to the GY.
    description: That does not count as being sent there, so `EVENT_TO_GRAVE` is not raised.

  - name: REASON_REVEAL
    value: 0x8000000
    summary: The card was excavated from the Deck. A label that scripts add; the core does not read it.
  - name: REASON_ADJUST
    value: 0x100
    summary: Discarded for the hand size limit. The core gives it with `REASON_RULE+REASON_DISCARD`.

  - name: REASON_LOST_TARGET
    value: 0x200
    summary: An Equip Card was destroyed because its monster left the field or turned face-down.
    related: [Card.GetPreviousEquipTarget]

  - name: REASON_LOST_OVERLAY
    value: 0x20000000
    summary: Xyz Material went to the GY because the monster that held it left.
  - name: REASON_RDAMAGE
    value: 0x8000
    summary: LP were gained in place of damage, through `EFFECT_REVERSE_DAMAGE`.
  - name: REASON_RRECOVER
    value: 0x10000
    summary: Damage was taken in place of gaining LP, through `EFFECT_REVERSE_RECOVER`.
  - name: REASON_MAINTENANCE
    value: 0x40000000
    summary: To pay a maintenance cost. A label for scripts; the core does not read it.
  - name: REASON_ACTION
    value: 0x80000000
    summary: >-
      To pay for an action, such as a Tribute needed to attack. A label for scripts; the core does not read
      it.
    old_names:
      - name: REASON_PROCEDURE
  - name: REASON_DISSUMMON
    value: 0x1000
    summary: >-
      Unused. The core does not give it to a monster whose Summon is negated, and no official script does.
  - name: REASON_FLIP
    value: 0x2000
    summary: Unused. The core does not give it to a flipped monster, and no official script does.
