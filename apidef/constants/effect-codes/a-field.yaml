format: 1
family: effect-codes
topic: Positions, control, equips and zones
constants:
  - name: EFFECT_CANNOT_CHANGE_POSITION
    value: 14
    summary: The monster's battle position cannot be changed by hand, which includes a Flip Summon.
    description: >-
      Card effects can still change it. On a player it does not stop Flip Summons; that takes
      `EFFECT_CANNOT_FLIP_SUMMON`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
    related: [EFFECT_CANNOT_CHANGE_POS_E]
    examples:
      - title: The lock is on the player's own command, so an effect still turns the monster over.
        duel: |
          local fox = you.monster("Cinder Fox", {pos=POS_FACEDOWN_DEFENSE})
          give(fox, {code=EFFECT_CANNOT_CHANGE_POSITION})

          >>> fox:IsHasEffect(EFFECT_CANNOT_CHANGE_POSITION)~=nil, fox:IsCanChangePosition()
          true, true
          >>> Duel.ChangePosition(fox, POS_FACEUP_ATTACK)
          1
      - title: As a player effect, it lets a Flip Summon through.
        duel: |
          local fox = you.monster("Cinder Fox", {pos=POS_FACEDOWN_DEFENSE})
          give(you, {code=EFFECT_CANNOT_CHANGE_POSITION, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})

          >>> you.reposition(fox)
          >>> fox:IsFaceup()
          true

  - name: EFFECT_CANNOT_CHANGE_POS_E
    value: 87
    summary: Card effects cannot change the monster's battle position.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]

  - name: EFFECT_CANNOT_TURN_SET
    value: 69
    summary: The card cannot be turned face-down, or the player cannot turn cards face-down.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
    related: [Card.IsCanTurnSet]

  - name: EFFECT_SET_POSITION
    value: 140
    summary: The monster is kept in a battle position for as long as the effect applies.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        `(e)`, with no card. Returns the `POS_*` position, with `NO_FLIP_EFFECT` added if wanted. The latest
        effect wins.

  - name: EFFECT_SET_CONTROL
    value: 4
    summary: A player controls the monster for as long as the effect applies.
    description: >-
      It suits an Equip or Continuous card that holds a monster. For a one-off change use `Duel.GetControl`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the player. The latest effect wins."

  - name: EFFECT_CANNOT_CHANGE_CONTROL
    value: 5
    summary: Control of the monster cannot change.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    related: [Card.IsControlerCanBeChanged]

  - name: EFFECT_REMOVE_BRAINWASHING
    value: 295
    summary: The monster returns to its owner's control.
    description: It needs `GLOBALFLAG_BRAINWASHING_CHECK`.
    effect:
      types: [EFFECT_TYPE_FIELD]

  - name: EFFECT_EQUIP_LIMIT
    value: 76
    summary: Says which monsters this card can be equipped to.
    description: >-
      It goes on the Equip Card as a single effect. The core keeps checking it, and destroys the card when its
      monster no longer fits.
    mistake: >-
      Leaving it out when equipping a card by an effect. A card with no equip limit fits nothing and is
      destroyed at once.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      value: "`(e,c)`, where `c` is the monster. Returns true if the card can be equipped to it."
    related: [Duel.Equip, Card.CheckEquipTarget]
    examples:
      - title: Of two monsters equipped to the Sentry, only the one with a limit stays.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local fox, imp = you.hand("Cinder Fox"), you.hand("Pebble Imp")
          give(fox, {code=EFFECT_EQUIP_LIMIT, value=function(e,c) return c==sentry end})
          local arm = you.hand(define{name="Call to Arms", type=TYPE_SPELL, effects={
            {operation=function(e,tp) print(Duel.Equip(tp,fox,sentry), Duel.Equip(tp,imp,sentry)) end}}})

          >>> you.activate(arm)
          >>> resolve()
          true true
          >>> sentry:GetEquipGroup(), where(imp)
          {Cinder Fox}, "your GY"

  - name: EFFECT_UNION_LIMIT
    value: 78
    summary: Says which monsters this Union monster can be equipped to. `Card.CheckUnionTarget` reads it.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      value: "`(e,c)`, where `c` is the monster. Returns true if it fits."

  - name: EFFECT_UNION_STATUS
    value: 347
    summary: Marks a Union monster that is equipped by its own effect. `aux.SetUnionState` registers it.
    effect:
      types: [EFFECT_TYPE_SINGLE]
    related: [Card.GetUnionCount]

  - name: EFFECT_OLDUNION_STATUS
    value: 348
    summary: >-
      Marks an equipped Union monster with the old wording, which cannot share its monster with another Union.
    effect:
      types: [EFFECT_TYPE_SINGLE]

  - name: EFFECT_COUNTER_PERMIT
    value: 0x10000
    summary: >-
      Add a counter's number: the card can hold that counter. `Card.EnableCounterPermit` registers it.
    effect:
      types: [EFFECT_TYPE_SINGLE]

  - name: EFFECT_COUNTER_LIMIT
    value: 0x20000
    summary: >-
      Add a counter's number: the most of that counter that the card can hold. `Card.SetCounterLimit`
      registers it.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      value: "`(e)`. Returns the limit."

  - name: EFFECT_CANNOT_PLACE_COUNTER
    value: 58
    summary: The player cannot place counters.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      target: "Optional. `(e,c,tp)`: the card and the player. Returns true to forbid it."

  - name: EFFECT_RCOUNTER_REPLACE
    value: 0x30000
    summary: "Add a counter's number: the player may do something else in place of removing those counters."
    effect:
      types: [EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS]
      affects: duel
      condition: >-
        The usual eight parameters: `ep` is the player, `ev` the number of counters, `re` the effect and `r`
        the reason. Returns whether the alternative is on offer.
      operation: The same parameters. Carries out the alternative.

  - name: EFFECT_UNIQUE_CHECK
    value: 297
    summary: Enforces "you can only control 1". `Card.SetUniqueOnField` registers it.
    effect:
      types: [EFFECT_TYPE_SINGLE]

  - name: EFFECT_DISABLE_FIELD
    value: 260
    summary: Zones cannot be used.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: duel
      value: "`(e)`. Returns a zone mask with player 0's zones in the low half, whoever owns the effect."
      operation: >-
        Used once, if there is no value. The usual eight parameters. Returns a mask with `tp`'s zones in the
        low half, as `Duel.SelectDisableField` gives it.

  - name: EFFECT_USE_EXTRA_MZONE
    value: 261
    summary: The card also takes up more of its controller's Main Monster Zones, which that player picks.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: duel
      value: "A plain number: how many."

  - name: EFFECT_USE_EXTRA_SZONE
    value: 262
    summary: >-
      The card also takes up more of its controller's Spell & Trap Zones. The core gives it to Trap Monsters
      under older rules.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: duel
      value: "A plain number: how many."

  - name: EFFECT_MAX_MZONE
    value: 263
    summary: Limits how many monsters the player can control.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      value: "`(e,fp,rp,r)`: whose field, who is placing, and a `LOCATION_REASON_*`. Returns the limit."

  - name: EFFECT_MAX_SZONE
    value: 264
    summary: Limits how many cards the player can have in Spell & Trap Zones.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      value: "`(e,fp,rp,r)`: whose field, who is placing, and a `LOCATION_REASON_*`. Returns the limit."

  - name: EFFECT_MUST_USE_MZONE
    value: 265
    summary: The monster, or those that the player places on either field, can go only to certain zones.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      value: >-
        For monsters `(e,c,fp,rp,r)`: the monster, whose field, who is placing, and a `LOCATION_REASON_*`. For
        players `(e)`. Returns the mask of allowed zones, with those of the effect's controller in the low
        half.

  - name: EFFECT_KAISER_COLOSSEUM
    value: 370
    summary: >-
      A marker for a player who is limited by Kaiser Colosseum. A few scripts read it; the core does not.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    related: [EFFECT_MAX_MZONE]

  - name: EFFECT_CHANGE_ENVIRONMENT
    value: 290
    summary: The field counts as a certain Field Spell for `Duel.IsEnvironment`.
    description: >-
      It is ignored while either player has a face-up Field Spell. Of several, only the latest counts.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: duel
      value: "`(e)`. Returns that Field Spell's passcode."
