format: 1
family: effect-codes
topic: Summoning
constants:
  - name: EFFECT_SPSUMMON_PROC
    value: 34
    summary: >-
      A way to Special Summon the monster without a chain, as in "you can Special Summon this card (from your
      hand)".
    description: >-
      It is a field effect whose range is where the monster waits, usually with `EFFECT_FLAG_UNCOPYABLE`. The
      core moves the monster; the operation only pays for it.
    mistake: >-
      Not starting the condition with `if c==nil then return true end`. The core also calls it with no card,
      to ask whether the effect applies at all.
    effect:
      types: [EFFECT_TYPE_FIELD]
      condition: >-
        `(e,c)`, where `c` is the monster, or nil. Returns whether it can be Summoned now, which includes
        checking for a free zone.
      target: >-
        Optional. The usual parameters, then `chk` and `c`. Makes the player's choices, and returns true to go
        on or false to cancel.
      value: >-
        Optional. The Summon type, such as `SUMMON_VALUE_SELF`. A function receives `(e,c)` and may return a
        zone mask as a second result.
      operation: Optional. The usual eight parameters, then `c`. Pays the cost or uses up the materials.
    related: [EFFECT_FLAG_SPSUM_PARAM, EFFECT_SPSUMMON_CONDITION]
    examples:
      - title: '"If you control no monsters, you can Special Summon this card (from your hand)."'
        duel: |
          local rider = define{name="Lone Rider", level=5, effects={
            {type=EFFECT_TYPE_FIELD, code=EFFECT_SPSUMMON_PROC, property=EFFECT_FLAG_UNCOPYABLE,
             range=LOCATION_HAND,
             condition=function(e,c)
               if c==nil then return true end
               local tp=c:GetControler()
               return Duel.GetFieldGroupCount(tp,LOCATION_MZONE,0)==0
                 and Duel.GetLocationCount(tp,LOCATION_MZONE)>0
             end}}}
          local first, second = you.hand(rider), you.hand(rider)

          >>> you.special_summon(first)
          >>> first:IsOnField(), you.can_special_summon(second)
          true, false

  - name: EFFECT_SPSUMMON_PROC_G
    value: 320
    summary: A way to Special Summon several monsters at once without a chain. The Pendulum Summon is one.
    effect:
      types: [EFFECT_TYPE_FIELD]
      condition: "`(e,c)`, where `c` is the card with the effect, or nil. Returns whether it can be used."
      value: The Summon type, such as `SUMMON_TYPE_PENDULUM`.
      operation: >-
        The usual eight parameters, then `c` and an empty Group. Adds the monsters to Summon to that group.
    related: [aux.EnablePendulumAttribute]

  - name: EFFECT_SPSUMMON_CONDITION
    value: 30
    summary: Limits how the monster can be Special Summoned.
    description: >-
      With no value it cannot be Special Summoned by any card effect. The card's own `EFFECT_SPSUMMON_PROC` is
      not checked against it, and nor is a Summon that ignores Summoning conditions. Give it
      `EFFECT_FLAG_CANNOT_DISABLE+EFFECT_FLAG_UNCOPYABLE`.
    mistake: Reading the value as a prohibition. Here true allows the Summon.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      value: >-
        `(e,se,sp,st,pos,top)`: the Summoning effect, its player, the Summon type, the position, and whose
        field. Returns true to allow it.
    related: [Card.EnableReviveLimit, aux.fuslimit]
    examples:
      - title: A monster that must be Fusion Summoned.
        duel: |
          local fox = you.grave("Cinder Fox")
          give(fox, {code=EFFECT_SPSUMMON_CONDITION,
            value=function(e,se,sp,st) return st&SUMMON_TYPE_FUSION==SUMMON_TYPE_FUSION end})

          >>> fox:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          false
          >>> fox:IsCanBeSpecialSummoned(e, SUMMON_TYPE_FUSION, tp, false, false)
          true
          -- Ignoring its Summoning conditions:
          >>> fox:IsCanBeSpecialSummoned(e, 0, tp, true, false)
          true

  - name: EFFECT_REVIVE_LIMIT
    value: 31
    summary: >-
      The monster must be properly Summoned before it can be revived. `Card.EnableReviveLimit` registers it.
    description: >-
      Until then a card effect cannot Summon it from the hand or Deck either, unless it ignores the Summoning
      conditions or this limit, as a Ritual Spell does.
    effect:
      types: [EFFECT_TYPE_SINGLE]
    related: [STATUS_PROC_COMPLETE]

  - name: EFFECT_CANNOT_SPECIAL_SUMMON
    value: 22
    summary: The player cannot Special Summon, or the card cannot be Special Summoned.
    mistake: >-
      Returning true for the monsters that are allowed. The target names what is forbidden, so "except
      Warriors" is `not c:IsRace(RACE_WARRIOR)`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      target: >-
        For players, optional: `(e,c,sump,sumtype,sumpos,targetp,se)`, the monster, the Summoning player, the
        Summon type, the position, whose field, and the Summoning effect. Returns true to forbid it.
    related: [Duel.AddCustomActivityCounter, EFFECT_LIMIT_SPECIAL_SUMMON_POSITION]
    examples:
      - title: '"You cannot Special Summon monsters, except Warriors."'
        duel: |
          local fox, sentry = you.grave("Cinder Fox"), you.grave("Gate Sentry")
          give(you, {code=EFFECT_CANNOT_SPECIAL_SUMMON, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            target=function(e,c) return not c:IsRace(RACE_WARRIOR) end})

          >>> Duel.SpecialSummon(fox, 0, tp, tp, false, false, POS_FACEUP)
          0
          >>> Duel.SpecialSummon(sentry, 0, tp, tp, false, false, POS_FACEUP)
          1

  - name: EFFECT_LIMIT_SPECIAL_SUMMON_POSITION
    value: 368
    summary: The player cannot Special Summon in certain positions.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      target: >-
        `(e,c,sump,sumtype,sumpos,targetp,se)`, called once for each position. Returns true to forbid that
        position.

  - name: EFFECT_SPSUMMON_COUNT_LIMIT
    value: 330
    summary: The player can Special Summon only so many times each turn while this applies.
    description: It needs `GLOBALFLAG_SPSUMMON_COUNT`.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      value: "A plain number, not a function: the limit."

  - name: EFFECT_LEFT_SPSUMMON_COUNT
    value: 331
    summary: >-
      Tells `Duel.IsPlayerCanSpecialSummonCount` how many Special Summons the player has left. It forbids
      nothing itself.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      value: "`(e,re,tp)`: the running effect and the player. Returns the number left."

  - name: EFFECT_SUMMON_PROC
    value: 32
    summary: >-
      Another way to Normal Summon the monster, as in "you can Normal Summon this card without Tributing".
    description: The usual way stays open. It uses up the turn's Normal Summon.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      condition: >-
        `(e,c,minc,zone,releasable)`: the monster (or nil, to which it must answer true), the fewest Tributes
        allowed, and masks of the usable zones and Tributes. Returns whether it can be used.
      target: >-
        Only for a field effect: `(e,c)`. Returns whether that monster gets the procedure. Unlike that of
        `EFFECT_SPSUMMON_PROC`, it is not called during the Summon and cannot cancel it.
      value: "Optional. The Summon type: `SUMMON_TYPE_ADVANCE` makes it a Tribute Summon."
      operation: Optional. The usual eight parameters, then `c`. Selects and Tributes the monsters.
    related: [EFFECT_LIMIT_SUMMON_PROC, EFFECT_SET_PROC]
    examples:
      - title: One of two Level 8 monsters needs no Tributes.
        duel: |
          local free, plain = you.hand("Basalt Titan"), you.hand("Basalt Titan")
          give(free, {code=EFFECT_SUMMON_PROC, condition=function(e,c,minc)
            if c==nil then return true end
            return minc==0 and Duel.GetLocationCount(c:GetControler(),LOCATION_MZONE)>0
          end})

          >>> you.can_summon(free), you.can_summon(plain)
          true, false
          >>> you.summon(free)
          >>> free:IsOnField(), free:IsSummonType(SUMMON_TYPE_ADVANCE)
          true, false

  - name: EFFECT_LIMIT_SUMMON_PROC
    value: 33
    summary: The only way to Normal Summon the monster, as in "requires 3 Tributes".
    description: It shuts out the usual way and every `EFFECT_SUMMON_PROC`.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      condition: "`(e,c,minc,zone,releasable)`, as for `EFFECT_SUMMON_PROC`."
      value: The Summon type, usually `SUMMON_TYPE_ADVANCE`.
      operation: The usual eight parameters, then `c`. Selects and Tributes the monsters.

  - name: EFFECT_SET_PROC
    value: 36
    summary: Another way to Normal Set the monster.
    description: For "Normal Summon/Set", clone the `EFFECT_SUMMON_PROC` effect and give it this code.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      condition: "`(e,c,minc,zone,releasable)`, as for `EFFECT_SUMMON_PROC`."
      value: Optional. The Summon type.
      operation: Optional. The usual eight parameters, then `c`. Selects and Tributes the monsters.
    examples:
      - title: A Level 8 monster can be Set without Tributes, but not Summoned.
        duel: |
          local titan = you.hand("Basalt Titan")
          give(titan, {code=EFFECT_SET_PROC, condition=function(e,c,minc) return c==nil or minc==0 end})

          >>> titan:IsMSetable(false, nil), you.can_summon(titan)
          true, false

  - name: EFFECT_LIMIT_SET_PROC
    value: 37
    summary: >-
      The only way to Normal Set the monster. With a condition that refuses it, the monster cannot be Set.
    description: >-
      The condition must still return true when `c` is nil. Otherwise the effect does not apply, and the
      monster can be Set as usual.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      condition: "`(e,c,minc,zone,releasable)`, as for `EFFECT_SUMMON_PROC`."
      value: The Summon type, usually `SUMMON_TYPE_ADVANCE`.
      operation: The usual eight parameters, then `c`. Selects and Tributes the monsters.

  - name: EFFECT_CANNOT_SUMMON
    value: 20
    summary: The player cannot Normal Summon, or the card cannot be Normal Summoned.
    description: Setting is not covered; that is `EFFECT_CANNOT_MSET`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      target: >-
        For players, optional: `(e,c,sump,sumtype,sumpos,targetp)`, the monster, the Summoning player, the
        Summon type, the position and whose field. Returns true to forbid it.
    examples:
      - title: The monster can still be Set.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(you, {code=EFFECT_CANNOT_SUMMON, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})

          >>> you.can_summon(fox), fox:IsMSetable(false, nil)
          false, true

  - name: EFFECT_CANNOT_MSET
    value: 23
    summary: The player cannot Normal Set monsters, or the card cannot be Normal Set.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      target: >-
        For players, optional: `(e,c,sump,sumtype,sumpos,targetp)`, as for `EFFECT_CANNOT_SUMMON`. Returns
        true to forbid it.
    related: [EFFECT_CANNOT_TURN_SET, EFFECT_CANNOT_SSET]
    examples:
      - title: The monster can still be Summoned.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(you, {code=EFFECT_CANNOT_MSET, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})

          >>> fox:IsMSetable(false, nil), you.can_summon(fox)
          false, true

  - name: EFFECT_CANNOT_FLIP_SUMMON
    value: 21
    summary: The player cannot Flip Summon, or the card cannot be Flip Summoned.
    description: Attacks and effects can still turn the monster face-up.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      target: "For players, optional: `(e,c,tp)`, the monster and the player. Returns true to forbid it."
    examples:
      - title: Only FIRE monsters are held down.
        duel: |
          local fox = you.monster("Cinder Fox", {pos=POS_FACEDOWN_DEFENSE})
          local imp = you.monster("Pebble Imp", {pos=POS_FACEDOWN_DEFENSE})
          give(you, {code=EFFECT_CANNOT_FLIP_SUMMON, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            target=function(e,c) return c:IsAttribute(ATTRIBUTE_FIRE) end})

          >>> Duel.IsPlayerCanFlipSummon(0, fox), Duel.IsPlayerCanFlipSummon(0, imp)
          false, true

  - name: EFFECT_CANNOT_SSET
    value: 24
    summary: The player cannot Set Spells and Traps, or the card cannot be Set.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      target: "For players, optional: `(e,c,tp)`, the card and the player. Returns true to forbid it."
    related: [Card.IsSSetable]

  - name: EFFECT_MONSTER_SSET
    value: 18
    summary: The monster can be Set in a Spell & Trap Zone.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      value: "`(e)`. Returns the type that it has there, such as `TYPE_SPELL`."

  - name: EFFECT_DIVINE_LIGHT
    value: 38
    summary: >-
      The player's face-down Special Summons become face-up, and they can Normal Summon in face-up Defense
      Position.
    description: A Normal Set is still face-down; forbid it with `EFFECT_CANNOT_MSET`.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players

  - name: EFFECT_UNSUMMONABLE_CARD
    value: 336
    summary: Obsolete. The core does not read it; use `TYPE_SPSUMMON` in the card's data.
    effect:
      types: []

  - name: EFFECT_EXTRA_SUMMON_COUNT
    value: 29
    summary: The affected monster can be Normal Summoned in addition to the turn's Normal Summon.
    description: A player gets one such extra Summon each turn, however many of these effects apply.
    mistake: >-
      Making it a player effect. It applies to the monsters, so its target range is
      `(LOCATION_HAND+LOCATION_MZONE,0)`.
    effect:
      types: [EFFECT_TYPE_FIELD, EFFECT_TYPE_SINGLE]
      target: "`(e,c)`. Returns whether that monster can use the extra Summon."
      value: >-
        Optional. `(e,c)`. Returns up to three numbers: the fewest Tributes, a mask of zones to Summon to, and
        a mask of zones to Tribute from.
      operation: Optional. The usual eight parameters, then the monster. Runs when the extra Summon is used.
    related: [EFFECT_SET_SUMMON_COUNT_LIMIT]
    examples:
      - title: After the Normal Summon, only a Warrior can follow.
        duel: |
          local fox, imp, sentry = you.hand("Cinder Fox"), you.hand("Pebble Imp"), you.hand("Gate Sentry")
          give(you, {code=EFFECT_EXTRA_SUMMON_COUNT, target_range={LOCATION_HAND+LOCATION_MZONE,0},
            target=function(e,c) return c:IsRace(RACE_WARRIOR) end})

          >>> you.summon(fox)
          >>> you.can_summon(imp), you.can_summon(sentry)
          false, true

  - name: EFFECT_EXTRA_SET_COUNT
    value: 35
    summary: The affected monster can be Normal Set in addition to the turn's Normal Summon.
    description: It shares its one use each turn with `EFFECT_EXTRA_SUMMON_COUNT`.
    effect:
      types: [EFFECT_TYPE_FIELD, EFFECT_TYPE_SINGLE]
      value: Optional. `(e,c)`, with the same results as for `EFFECT_EXTRA_SUMMON_COUNT`.

  - name: EFFECT_SET_SUMMON_COUNT_LIMIT
    value: 28
    summary: Sets how many Normal Summons and Sets the player has each turn.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      value: "`(e)`. Returns the total. The highest value wins; they do not add up, and 0 still leaves 1."

  - name: EFFECT_CANNOT_DISABLE_SUMMON
    value: 26
    summary: "The monster's Normal Summon cannot be negated: `EVENT_SUMMON` is not raised."
    description: A field effect needs `EFFECT_FLAG_IGNORE_RANGE`, since the monster is not on the field yet.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]

  - name: EFFECT_CANNOT_DISABLE_SPSUMMON
    value: 27
    summary: "The monster's Special Summon cannot be negated: `EVENT_SPSUMMON` is not raised for it."
    description: A field effect needs `EFFECT_FLAG_IGNORE_RANGE`, since the monster is not on the field yet.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]

  - name: EFFECT_CANNOT_DISABLE_FLIP_SUMMON
    value: 39
    summary: "The monster's Flip Summon cannot be negated: `EVENT_FLIP_SUMMON` is not raised."
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]

  - name: EFFECT_SUMMON_COST
    value: 91
    summary: Something must be paid or done to Normal Summon the monster.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      cost: "`(e,c,tp)`: the monster and the player. Returns whether it can be paid."
      operation: The usual eight parameters, with no event. Runs as the monster is Summoned.

  - name: EFFECT_SPSUMMON_COST
    value: 92
    summary: Something must be paid or done to Special Summon the monster, by any means.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      cost: >-
        `(e,c,tp,sumtype)`: the monster, the player and the Summon type. Returns whether it can be paid.
      operation: The usual eight parameters, with no event. Runs as the monster is Summoned.

  - name: EFFECT_FLIPSUMMON_COST
    value: 93
    summary: Something must be paid or done to Flip Summon the monster.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      cost: "`(e,c,tp)`: the monster and the player. Returns whether it can be paid."
      operation: The usual eight parameters, with no event. Pays.

  - name: EFFECT_MSET_COST
    value: 94
    summary: Something must be paid or done to Normal Set the monster.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      cost: "`(e,c,tp)`: the monster and the player. Returns whether it can be paid."
      operation: The usual eight parameters, with no event. Pays.

  - name: EFFECT_SSET_COST
    value: 95
    summary: Something must be paid or done to Set the Spell or Trap.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      cost: "`(e,c,tp)`: the card and the player. Returns whether it can be paid."
      operation: The usual eight parameters, with no event. Pays.

  - name: EFFECT_EXTRA_PENDULUM_SUMMON
    value: 360
    summary: >-
      The player can Pendulum Summon once more this turn. The Pendulum procedure reads it; the core does not.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      value: A function, `(e,c)` and more. Returns whether that monster can be in the extra Summon.
