format: 1
family: effect-flags
constants:
  - name: EFFECT_FLAG_CARD_TARGET
    value: 0x10
    summary: The effect targets cards.
    description: >-
      With it, chosen targets get `EVENT_BECOME_TARGET` and other cards can see that the effect targets.
    mistake: >-
      Calling `Duel.SelectTarget` without it. The effect seems to work, but "when a card is targeted" effects
      cannot respond.
    related: [Duel.SelectTarget]

  - name: EFFECT_FLAG_PLAYER_TARGET
    value: 0x800
    summary: The effect applies to players, not cards.
    description: >-
      The two numbers of `Effect.SetTargetRange` then mean "you" and "your opponent", 1 or 0 each. On an
      activated effect it only says that the effect uses `Duel.SetTargetPlayer`.
    mistake: >-
      Leaving it off a restriction such as `EFFECT_CANNOT_SPECIAL_SUMMON`. The range `(1,0)` is then read as
      `LOCATION_DECK`.

  - name: EFFECT_FLAG_DELAY
    value: 0x10000
    summary: >-
      An optional trigger does not miss the timing: "If ...: You can", as opposed to "When ...: You can".
    description: >-
      On an `EFFECT_TYPE_CONTINUOUS` effect it holds the operation back until the effect that is resolving has finished.
      A card activation or Quick Effect with it can answer an event that happened in the middle of the last chain.
    related: [EFFECT_TYPE_TRIGGER_O, Duel.BreakEffect]

  - name: EFFECT_FLAG_DAMAGE_STEP
    value: 0x4000
    summary: The effect can be activated in the Damage Step, apart from damage calculation.
    description: >-
      Counter Traps, mandatory triggers, single triggers and effects on the Damage Step's own events do not
      need it. It covers the time after damage calculation too; `aux.dscon` rules that out for ATK changes.
    related: [EFFECT_FLAG_DAMAGE_CAL, TIMING_DAMAGE_STEP]

  - name: EFFECT_FLAG_DAMAGE_CAL
    value: 0x8000
    summary: >-
      The effect can be activated during damage calculation. Effects that negate an activation have it, with
      `EFFECT_FLAG_DAMAGE_STEP`.

  - name: EFFECT_FLAG_SINGLE_RANGE
    value: 0x20000
    summary: >-
      A single effect applies only while its card is in the effect's range, and face-up if on the field.
    needs: [range]
    description: >-
      It is what makes a monster's own Continuous Effect. It also decides how ATK changes stack, and a single
      effect with it is stopped by immunity.
    mistake: Setting it without `Effect.SetRange`, so that the effect never applies.

  - name: EFFECT_FLAG_CANNOT_DISABLE
    value: 0x400
    summary: >-
      The effect keeps working while its card is negated. On an activated effect, the effect cannot be
      negated.
    description: >-
      It does not protect the activation; that is `EFFECT_FLAG_CANNOT_INACTIVATE`. With `EFFECT_FLAG_UNCOPYABLE` it
      marks text that is not an effect, such as a Summoning condition. An activated effect is still negated if its
      card is under `EFFECT_FORBIDDEN`.

  - name: EFFECT_FLAG_UNCOPYABLE
    value: 0x40000
    summary: "`Card.CopyEffect` and `Card.ReplaceEffect` leave the effect out."

  - name: EFFECT_FLAG_CANNOT_INACTIVATE
    value: 0x2000000
    summary: "The activation cannot be negated: `Duel.NegateActivation` fails on it."
    old_names:
      - name: EFFECT_FLAG_NAGA
        note: "It protects only the activation, so check that it does what the card needs."
    related: [EFFECT_CANNOT_INACTIVATE]

  - name: EFFECT_FLAG_CAN_FORBIDDEN
    value: 0x200
    summary: "With `EFFECT_FLAG_CANNOT_DISABLE`: the effect does still stop while its card is forbidden."
    old_names:
      - name: EFFECT_FLAG_CANNOT_NEGATE
      - name: EFFECT_FLAG_CANNOT_NEGATED
    related: [EFFECT_FORBIDDEN]

  - name: EFFECT_FLAG_IGNORE_IMMUNE
    value: 0x80
    summary: The effect applies even to cards that are unaffected by effects.
    related: [EFFECT_IMMUNE_EFFECT]

  - name: EFFECT_FLAG_SET_AVAILABLE
    value: 0x100
    summary: >-
      A field effect also applies to face-down cards; an Ignition or Quick Effect can be used while its card
      is face-down.
    description: >-
      It is not enough for a Trigger Effect, which does not notice an event while its card is face-down.
    mistake: Leaving it off "cards you control cannot be destroyed". Set cards are then not protected.

  - name: EFFECT_FLAG_IGNORE_RANGE
    value: 0x20
    summary: >-
      A field effect applies to cards everywhere, whatever its target range. The target function still narrows
      it.
    waives: [target_range]
    description: >-
      Face-down cards on the field still need `EFFECT_FLAG_SET_AVAILABLE`. `EFFECT_TYPE_GRANT` still goes by the
      target range. Give `EFFECT_DISABLE` one too, or it can miss cards that are off the field.

  - name: EFFECT_FLAG_BOTH_SIDE
    value: 0x1000
    summary: Either player can activate the effect, not only the card's controller.
    description: |
      It does nothing for `EFFECT_TYPE_ACTIVATE`: only its controller can activate a Spell or Trap Card. Nor does it
      offer a Trigger Effect to the other player; see `EFFECT_FLAG_EVENT_PLAYER`.
  - name: EFFECT_FLAG_EVENT_PLAYER
    value: 0x800000
    summary: The event's player `ep` uses the effect and is its `tp`, whoever controls the card.
    description: |
      It is for triggers and `EFFECT_TYPE_CONTINUOUS` effects. If `ep` is neither 0 nor 1, the controller uses the
      effect as usual.

  - name: EFFECT_FLAG_OATH
    value: 0x80000
    summary: A restriction registered during an activation is lifted if that activation is negated.
    description: It suits "you cannot ... the turn you activate this card", registered in the cost.
    related: [EFFECT_COUNT_CODE_OATH]

  - name: EFFECT_FLAG_NO_TURN_RESET
    value: 0x400000
    summary: 'The count limit does not come back each turn: "once while face-up on the field".'
    description: It comes back when the card leaves the field or is turned face-down.

  - name: EFFECT_FLAG_OWNER_RELATE
    value: 0x1000000
    summary: An effect given to another card stops while the card that created it is negated.
    description: >-
      If the creator keeps targeting the other card through `Card.SetCardTarget`, a single effect is also removed
      when the creator leaves the field or is turned face-down. Without such a target, a condition must see to
      that.
    examples:
      - title: The bonus ends with the Banner only on the monster that it targets.
        duel: |
          local banner = you.faceup("Rally Banner")
          local held, other = opp.monster("Cinder Fox"), opp.monster("Cinder Fox")
          local function boost(c)
            local bonus = Effect.CreateEffect(banner)
            bonus:SetType(EFFECT_TYPE_SINGLE)
            bonus:SetProperty(EFFECT_FLAG_OWNER_RELATE)
            bonus:SetCode(EFFECT_UPDATE_ATTACK)
            bonus:SetValue(500)
            c:RegisterEffect(bonus)
          end

          >>> boost(held) boost(other) banner:SetCardTarget(held)
          >>> held:GetAttack(), other:GetAttack()
          1700, 1700
          >>> local gone = Duel.Destroy(banner, REASON_EFFECT)
          >>> held:GetAttack(), other:GetAttack()
          1200, 1700

  - name: EFFECT_FLAG_CLIENT_HINT
    value: 0x4000000
    summary: The client shows the effect's description on the card or player for as long as the effect lasts.
    waives: [code]
    related: [Effect.SetDescription]

  - name: EFFECT_FLAG_CONTINUOUS_TARGET
    value: 0x8000000
    summary: >-
      The operation runs even if the effect is negated, so that an Equip or Continuous card still attaches to
      its target.
    description: |
      A negated activation still stops it.

  - name: EFFECT_FLAG_SPSUM_PARAM
    value: 0x100000
    summary: On a Summoning procedure, the target range gives the position and the side.
    description: >-
      The first number is the allowed `POS_*` flags. The second is 0 for the Summoning player's field and 1
      for the opponent's.
    related: [EFFECT_SPSUMMON_PROC]

  - name: EFFECT_FLAG_LIMIT_ZONE
    value: 0x10000000
    summary: A Spell or Trap can be activated only in the zones that the effect's value gives.
    description: >-
      The value receives `(e,tp,eg,ep,ev,re,r,rp)` and returns a mask in which bit 0 is the leftmost Spell & Trap Zone.
      0 allows any. Field Spells and Pendulum Cards ignore the flag.

  - name: EFFECT_FLAG_ACTIVATE_CONDITION
    value: 0x20000000
    summary: A trigger's condition is checked when it is about to be activated, not when its event happens.
    old_names:
      - name: EFFECT_FLAG_COF

  - name: EFFECT_FLAG_IMMEDIATELY_APPLY
    value: 0x80000000
    summary: >-
      A continuous effect applies as soon as its card is face-up, before the activation or Summon is complete.
    description: |
      A monster's single effect with `EFFECT_FLAG_SINGLE_RANGE` still waits while the Summon can be negated. It does
      nothing for `EFFECT_TYPE_EQUIP` or `EFFECT_TYPE_CONTINUOUS`.
    related: [STATUS_EFFECT_ENABLED]

  - name: EFFECT_FLAG_COIN
    value: 0x100000000
    summary: A label for an effect that tosses a coin, which `Card.IsEffectProperty` can look for.
    description: >-
      `Card.RegisterEffect` adds it to an effect that has `CATEGORY_COIN`.

  - name: EFFECT_FLAG_DICE
    value: 0x200000000
    summary: A label for an effect that rolls a die, which `Card.IsEffectProperty` can look for.
    description: >-
      `Card.RegisterEffect` adds it to an effect that has `CATEGORY_DICE`.

  - name: EFFECT_FLAG_FUSION_SUMMON
    value: 0x400000000
    summary: A label for an effect that Fusion Summons, which `Card.IsEffectProperty` can look for.
    description: >-
      `Card.RegisterEffect` adds it to an effect that has `CATEGORY_FUSION_SUMMON`.

  - name: EFFECT_FLAG_INITIAL
    value: 0x1
    summary: >-
      Set by the core on the effects that a card registers to itself in `initial_effect`. `Effect.SetProperty` cannot
      change it.
  - name: EFFECT_FLAG_COPY
    value: 0x2000
    summary: >-
      Set by the core on effects gained through `Card.CopyEffect`. `Effect.SetProperty` cannot change it.
    old_names:
      - name: EFFECT_FLAG_COPY_INHERIT
        note: "Leave the old flag out: the core now marks copied effects itself."
  - name: EFFECT_FLAG_FUNC_VALUE
    value: 0x2
    summary: Set by `Effect.SetValue` when the value is a function. `Effect.SetProperty` cannot change it.
  - name: EFFECT_FLAG_COUNT_LIMIT
    value: 0x4
    summary: Set by `Effect.SetCountLimit`. `Effect.SetProperty` cannot change it.
  - name: EFFECT_FLAG_FIELD_ONLY
    value: 0x8
    summary: >-
      Set by the core on effects registered with `Duel.RegisterEffect`, which belong to a player and not to a
      card.
  - name: EFFECT_FLAG_ABSOLUTE_TARGET
    value: 0x40
    summary: >-
      Set by `Effect.SetAbsoluteRange`: the target range does not turn round when the card changes control.
  - name: EFFECT_FLAG_REPEAT
    value: 0x200000
    summary: Obsolete. The core does not read it.
  - name: EFFECT_FLAG_CVAL_CHECK
    value: 0x40000000
    summary: Obsolete. The core does not read it.

  - name: EFFECT_FLAG2_REPEAT_UPDATE
    value: 0x1
    summary: >-
      A continuous ATK or DEF gain is added after the ordinary changes, so it survives a later lingering
      "becomes" effect.
    description: >-
      A continuous `EFFECT_SET_ATTACK_FINAL` still overrides it. Like every `EFFECT_FLAG2_*`, it goes in the
      second argument of `Effect.SetProperty`.

  - name: EFFECT_FLAG2_COF
    value: 0x2
    summary: A Spell Speed 1 Spell can be activated in a response window, such as that of the Standby Phase.
    mistake: Adding it to the first argument of `Effect.SetProperty`, where the same number is another flag.

  - name: EFFECT_FLAG2_WICKED
    value: 0x4
    summary: >-
      A continuous `EFFECT_SET_ATTACK_FINAL` or `EFFECT_SET_DEFENSE_FINAL` applies after the others, and after
      swapping ATK and DEF.
  - name: EFFECT_FLAG2_OPTION
    value: 0x8
    summary: >-
      A continuous `EFFECT_SET_ATTACK_FINAL` or `EFFECT_SET_DEFENSE_FINAL` applies last of all, even after
      `EFFECT_FLAG2_WICKED`.
