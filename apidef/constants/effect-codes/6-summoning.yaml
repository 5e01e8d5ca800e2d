format: 1
family: effect-codes
topic: Summoning
constants:
  - name: EFFECT_SPSUMMON_PROC
    value: 34
    summary: >-
      A way to Special Summon the monster without a chain, as in "you can Special Summon this card (from your
      hand)".
    waives: [target_range]
    description: >-
      It is a field effect whose range is where the monster waits, usually with `EFFECT_FLAG_UNCOPYABLE`. The
      core moves the monster; the operation only pays for it.
    mistake: >-
      Not starting the condition with `if c==nil then return true end`. The core also calls it with no card,
      to ask whether the effect applies at all.
    effect:
      types: [EFFECT_TYPE_FIELD]
      calls:
        - callback: condition
          params:
            - use: callback_effect
            - name: c
              type: Card
              nullable: true
              description: >-
                The monster. It is nil when the core asks whether the effect applies at all. Answer true to
                that.
            - use: callback_material_limits
          returns:
            - name: possible
              type: boolean
              description: Whether it can be Summoned now, which includes checking for a free zone.
        - callback: target
          description: Optional. Makes the player's choices.
          params:
            - use: callback_no_event
            - {name: chk, type: integer, description: Always 1. The condition does the checking.}
            - {name: c, type: Card, description: The monster.}
            - use: callback_material_limits
          returns:
            - {name: proceed, type: boolean, description: "true to go on, or false to cancel."}
        - callback: value
          description: >-
            Optional. A Synchro, Xyz or Link procedure should give a plain number: with a function, its
            materials hear `EVENT_BE_MATERIAL` with `REASON_SPSUMMON`.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster.}
          returns:
            - {name: sumtype, type: summon_type, description: "The Summon type, such as `SUMMON_VALUE_SELF`."}
            - {name: zone, type: zone_mask, optional: true, description: The zones that it may go to.}
        - callback: operation
          description: Optional. Pays the cost or uses up the materials.
          params:
            - use: callback_no_event
            - {name: c, type: Card, description: The monster.}
            - use: callback_material_limits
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
      - title: A value function marks the Summon, and allows only the middle zone.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(fox, {type=EFFECT_TYPE_FIELD, code=EFFECT_SPSUMMON_PROC, range=LOCATION_HAND,
            condition=function(e,c)
              return c==nil or Duel.CheckLocation(c:GetControler(),LOCATION_MZONE,2)
            end,
            value=function(e,c) return SUMMON_VALUE_SELF, 1<<2 end})

          >>> you.special_summon(fox)
          >>> where(fox), fox:GetSummonType()==SUMMON_TYPE_SPECIAL+SUMMON_VALUE_SELF
          "your Monster Zone 2", true

  - name: EFFECT_SPSUMMON_PROC_G
    value: 320
    summary: A way to Special Summon several monsters at once without a chain. The Pendulum Summon is one.
    waives: [target_range]
    description: >-
      The core does not check the monsters' Summoning conditions, whether the player may Special Summon, or that
      there is room for them. The condition and the operation must.
    effect:
      types: [EFFECT_TYPE_FIELD]
      calls:
        - callback: condition
          params:
            - use: callback_effect
            - name: c
              type: Card
              nullable: true
              description: >-
                The card that has the effect. It is nil when the core asks whether the effect applies at all.
                Answer true to that.
          returns:
            - {name: possible, type: boolean, description: Whether it can be used now.}
        - callback: value
          description: Optional.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: Each monster that is being Summoned.}
          returns:
            - {name: sumtype, type: summon_type, description: "The Summon type, such as `SUMMON_TYPE_PENDULUM`."}
        - callback: operation
          params:
            - use: callback_no_event
            - {name: c, type: Card, description: The card that has the effect.}
            - {name: sg, type: Group, description: An empty group. Add the monsters to Summon to it.}
    related: [aux.EnablePendulumAttribute]
    examples:
      - title: A Spell lets you Summon your whole hand at once.
        duel: |
          local fox, imp = you.hand("Cinder Fox"), you.hand("Pebble Imp")
          local banner = you.faceup("Rally Banner")
          give(banner, {type=EFFECT_TYPE_FIELD, code=EFFECT_SPSUMMON_PROC_G, range=LOCATION_SZONE,
            value=function(e,c) return SUMMON_TYPE_PENDULUM end,
            operation=function(e,tp,eg,ep,ev,re,r,rp,c,sg)
              sg:Merge(Duel.GetFieldGroup(tp,LOCATION_HAND,0))
            end})

          >>> you.special_summon(banner)
          >>> fox:IsOnField(), imp:IsSummonType(SUMMON_TYPE_PENDULUM)
          true, true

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
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: se, type: Effect, nullable: true, description: The effect that would Summon the monster.}
            - {name: sp, type: player, description: The player who would Summon it.}
            - {name: st, type: summon_type, description: The Summon type. It always includes `SUMMON_TYPE_SPECIAL`.}
            - name: pos
              type: position
              description: >-
                The positions on offer. 0 from a check that names none, such as
                `Card.IsSpecialSummonableCard`.
            - {name: top, type: player, description: The player whose field it would go to. 0 from such a check.}
          returns:
            - {name: allow, type: boolean, description: true to allow the Summon.}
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
      A card effect cannot Summon it from the hand or Deck at all, unless it ignores the Summoning conditions or
      this limit, as a Ritual Spell does. It does not hold back a monster that is face-down in the Extra Deck, or
      one that is Xyz Material.
    effect:
      types: [EFFECT_TYPE_SINGLE]
    related: [STATUS_PROC_COMPLETE]
    examples:
      - title: The limit holds in the hand, unless the Summon ignores it.
        duel: |
          local fox, imp = you.hand("Cinder Fox"), you.hand("Pebble Imp")
          give(fox, {code=EFFECT_REVIVE_LIMIT})

          >>> fox:IsCanBeSpecialSummoned(e, 0, tp, false, false), imp:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          false, true
          >>> fox:IsCanBeSpecialSummoned(e, 0, tp, false, true)
          true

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
      calls:
        - callback: target
          description: For players, and optional. Without one, every Special Summon is forbidden.
          params:
            - use: callback_summon
            - {name: sumpos, type: position, description: "The positions on offer, which may be several."}
            - {name: targetp, type: player, description: The player whose field it would go to.}
            - {name: se, type: Effect, nullable: true, description: The effect or procedure that would Summon it.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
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
      calls:
        - callback: target
          description: Required. It is asked about one position at a time.
          params:
            - use: callback_summon
            - {name: sumpos, type: position, description: One position.}
            - {name: targetp, type: player, description: The player whose field it would go to.}
            - {name: se, type: Effect, nullable: true, description: The effect or procedure that would Summon it.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid that position.}
    examples:
      - title: Attack Position is ruled out, so "face-up" can only mean Defense Position.
        duel: |
          local fox = you.grave("Cinder Fox")
          give(you, {code=EFFECT_LIMIT_SPECIAL_SUMMON_POSITION, property=EFFECT_FLAG_PLAYER_TARGET,
            target_range={1,0},
            target=function(e,c,sump,sumtype,sumpos) return sumpos&POS_ATTACK~=0 end})

          >>> Duel.SpecialSummon(fox, 0, tp, tp, false, false, POS_FACEUP_ATTACK)
          0
          >>> Duel.SpecialSummon(fox, 0, tp, tp, false, false, POS_FACEUP), fox:IsDefensePos()
          1, true

  - name: EFFECT_SPSUMMON_COUNT_LIMIT
    value: 330
    summary: The player can Special Summon only so many times each turn while this applies.
    description: >-
      It needs `GLOBALFLAG_SPSUMMON_COUNT`. The count is kept on the card that has the effect, so register it
      to a card on the field. Summons from before that card arrived are not counted.
      `Duel.IsPlayerCanSpecialSummonCount` is false for a number above the limit, even for a player whom the target
      range leaves out.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      value: "A plain number, not a function: the limit."
    examples:
      - title: The second Special Summon of the turn fails.
        duel: |
          local fox, imp = you.grave("Cinder Fox"), you.grave("Pebble Imp")
          local banner = you.faceup("Rally Banner")
          Duel.EnableGlobalFlag(GLOBALFLAG_SPSUMMON_COUNT)
          give(banner, {type=EFFECT_TYPE_FIELD, code=EFFECT_SPSUMMON_COUNT_LIMIT, range=LOCATION_SZONE,
            property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}, value=1})

          >>> Duel.SpecialSummon(fox, 0, tp, tp, false, false, POS_FACEUP)
          1
          >>> Duel.SpecialSummon(imp, 0, tp, tp, false, false, POS_FACEUP)
          0

  - name: EFFECT_LEFT_SPSUMMON_COUNT
    value: 331
    summary: >-
      Tells `Duel.IsPlayerCanSpecialSummonCount` how many Special Summons the player has left. It forbids
      nothing itself.
    description: >-
      `Duel.IsPlayerCanSpecialSummon`, when it is given only a player, is also false once none are left.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: re, type: Effect, nullable: true, description: The effect that asks.}
            - {name: tp, type: player, description: The player who is asked about.}
          returns:
            - {name: left, type: integer, description: How many Special Summons that player has left.}
    examples:
      - title: The count runs out, but a Summon that does not ask still happens.
        duel: |
          local fox, imp = you.grave("Cinder Fox"), you.grave("Pebble Imp")
          give(you, {code=EFFECT_LEFT_SPSUMMON_COUNT, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            value=function(e,re,tp) return 1-Duel.GetActivityCount(tp,ACTIVITY_SPSUMMON) end})

          >>> Duel.IsPlayerCanSpecialSummonCount(0, 1), Duel.IsPlayerCanSpecialSummonCount(0, 2)
          true, false
          >>> Duel.SpecialSummon(fox, 0, tp, tp, false, false, POS_FACEUP), Duel.IsPlayerCanSpecialSummon(0)
          1, false
          >>> Duel.SpecialSummon(imp, 0, tp, tp, false, false, POS_FACEUP)
          1

  - name: EFFECT_SUMMON_PROC
    value: 32
    summary: >-
      Another way to Normal Summon the monster, as in "you can Normal Summon this card without Tributing".
    description: The usual way stays open. This one counts towards the turn's Normal Summon in the same way.
    mistake: Calling `Duel.Release` with `REASON_SUMMON` before `Card.SetMaterial`. That can crash the core.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      calls:
        - callback: condition
          params:
            - use: callback_summon_procedure
          returns:
            - name: possible
              type: boolean
              description: Whether the procedure can be used now, which includes checking for a free zone.
        - callback: target
          description: >-
            Only for a field effect. Unlike that of `EFFECT_SPSUMMON_PROC`, it makes no choices and cannot
            cancel.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: A monster in the target range.}
          returns:
            - {name: applies, type: boolean, description: Whether that monster gets the procedure.}
        - callback: value
          description: Optional.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster.}
          returns:
            - name: sumtype
              type: summon_type
              description: The Summon type. `SUMMON_TYPE_ADVANCE` makes it count as a Tribute Summon.
        - callback: operation
          description: Optional. Selects and Tributes the monsters.
          params:
            - use: callback_no_event
            - {name: c, type: Card, description: The monster.}
            - use: callback_tribute_limits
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
      - title: One Tribute is enough, and the value makes it a Tribute Summon.
        duel: |
          local titan, fox = you.hand("Basalt Titan"), you.monster("Cinder Fox")
          give(titan, {code=EFFECT_SUMMON_PROC,
            condition=function(e,c,minc) return c==nil or minc<=1 and Duel.CheckTribute(c,1) end,
            value=function(e,c) return SUMMON_TYPE_ADVANCE end,
            operation=function(e,tp,eg,ep,ev,re,r,rp,c)
              local g=Duel.SelectTribute(tp,c,1,1)
              c:SetMaterial(g)
              Duel.Release(g,REASON_SUMMON+REASON_MATERIAL)
            end})

          >>> you.summon(titan, fox)
          >>> where(fox), titan:IsSummonType(SUMMON_TYPE_ADVANCE)
          "your GY", true

  - name: EFFECT_LIMIT_SUMMON_PROC
    value: 33
    summary: The only way to Normal Summon the monster, as in "requires 3 Tributes".
    description: >-
      It shuts out the usual way and every `EFFECT_SUMMON_PROC`. If the monster has several of these, any one of
      them will do.
    mistake: Calling `Duel.Release` with `REASON_SUMMON` before `Card.SetMaterial`. That can crash the core.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      calls:
        - callback: condition
          params:
            - use: callback_summon_procedure
          returns:
            - name: possible
              type: boolean
              description: Whether the procedure can be used now, which includes checking for a free zone.
        - callback: value
          description: Optional.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster.}
          returns:
            - name: sumtype
              type: summon_type
              description: The Summon type. `SUMMON_TYPE_ADVANCE` makes it count as a Tribute Summon.
        - callback: operation
          description: Optional. Selects and Tributes the monsters.
          params:
            - use: callback_no_event
            - {name: c, type: Card, description: The monster.}
            - use: callback_tribute_limits
    examples:
      - title: This Level 3 monster needs a Tribute, and cannot be Summoned without one.
        duel: |
          local fox, imp = you.hand("Cinder Fox"), you.grave("Pebble Imp")
          give(fox, {code=EFFECT_LIMIT_SUMMON_PROC,
            condition=function(e,c,minc) return c==nil or minc<=1 and Duel.CheckTribute(c,1) end,
            value=function(e,c) return SUMMON_TYPE_ADVANCE end,
            operation=function(e,tp,eg,ep,ev,re,r,rp,c)
              local g=Duel.SelectTribute(tp,c,1,1)
              c:SetMaterial(g)
              Duel.Release(g,REASON_SUMMON+REASON_MATERIAL)
            end})

          >>> you.can_summon(fox)
          false
          >>> Duel.SpecialSummon(imp, 0, tp, tp, false, false, POS_FACEUP)
          1
          >>> you.summon(fox, imp)
          >>> where(imp), fox:IsSummonType(SUMMON_TYPE_ADVANCE)
          "your GY", true

  - name: EFFECT_SET_PROC
    value: 36
    summary: Another way to Normal Set the monster.
    description: For "Normal Summon/Set", clone the `EFFECT_SUMMON_PROC` effect and give it this code.
    mistake: Calling `Duel.Release` with `REASON_SUMMON` before `Card.SetMaterial`. That can crash the core.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      calls:
        - callback: condition
          params:
            - use: callback_summon_procedure
          returns:
            - name: possible
              type: boolean
              description: Whether the procedure can be used now, which includes checking for a free zone.
        - callback: target
          description: >-
            Only for a field effect. Unlike that of `EFFECT_SPSUMMON_PROC`, it makes no choices and cannot
            cancel.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: A monster in the target range.}
          returns:
            - {name: applies, type: boolean, description: Whether that monster gets the procedure.}
        - callback: value
          description: Optional.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster.}
          returns:
            - name: sumtype
              type: summon_type
              description: The Summon type. `SUMMON_TYPE_ADVANCE` makes it count as a Tribute Summon.
        - callback: operation
          description: Optional. Selects and Tributes the monsters.
          params:
            - use: callback_no_event
            - {name: c, type: Card, description: The monster.}
    examples:
      - title: A Level 8 monster can be Set without Tributes, but not Summoned. The value marks how it was done.
        duel: |
          local titan = you.hand("Basalt Titan")
          give(titan, {code=EFFECT_SET_PROC,
            condition=function(e,c,minc) return c==nil or minc==0 end,
            value=function(e,c) return SUMMON_VALUE_SELF end})

          >>> titan:IsMSetable(false, nil), you.can_summon(titan)
          true, false
          >>> you.set(titan)
          >>> titan:GetSummonType()==SUMMON_TYPE_NORMAL+SUMMON_VALUE_SELF
          true

  - name: EFFECT_LIMIT_SET_PROC
    value: 37
    summary: >-
      The only way to Normal Set the monster. With a condition that refuses it, the monster cannot be Set.
    description: >-
      The condition must still return true when `c` is nil. Otherwise the effect does not apply, and the
      monster can be Set as usual. If the monster has several of these, any one of them will do.
    mistake: Calling `Duel.Release` with `REASON_SUMMON` before `Card.SetMaterial`. That can crash the core.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      calls:
        - callback: condition
          params:
            - use: callback_summon_procedure
          returns:
            - name: possible
              type: boolean
              description: Whether the procedure can be used now, which includes checking for a free zone.
        - callback: value
          description: Optional.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster.}
          returns:
            - name: sumtype
              type: summon_type
              description: The Summon type. `SUMMON_TYPE_ADVANCE` makes it count as a Tribute Summon.
        - callback: operation
          description: Optional. Selects and Tributes the monsters.
          params:
            - use: callback_no_event
            - {name: c, type: Card, description: The monster.}
    examples:
      - title: The monster can be Set only while your field is empty, and that counts as a Tribute Set.
        duel: |
          local limited = define{name="Shy Mole", effects={
            {code=EFFECT_LIMIT_SET_PROC,
             condition=function(e,c)
               return c==nil or Duel.GetFieldGroupCount(c:GetControler(),LOCATION_MZONE,0)==0
             end,
             value=function(e,c) return SUMMON_TYPE_ADVANCE end}}}
          local first, second, fox = you.hand(limited), you.hand(limited), you.hand("Cinder Fox")

          >>> you.set(first)
          >>> first:IsSummonType(SUMMON_TYPE_ADVANCE)
          true
          -- The first argument ignores the turn's Normal Summon.
          >>> second:IsMSetable(true, nil), fox:IsMSetable(true, nil)
          false, true

  - name: EFFECT_CANNOT_SUMMON
    value: 20
    summary: The player cannot Normal Summon, or the card cannot be Normal Summoned.
    description: Setting is not covered; that is `EFFECT_CANNOT_MSET`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      calls:
        - callback: target
          description: For players, and optional. Without one, every Normal Summon is forbidden.
          params:
            - use: callback_summon
            - {name: sumpos, type: position, description: Always `POS_FACEUP`.}
            - {name: targetp, type: player, description: The player whose field it would go to.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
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
      calls:
        - callback: target
          description: For players, and optional. Without one, every Normal Set is forbidden.
          params:
            - use: callback_summon
            - {name: sumpos, type: position, description: Always `POS_FACEDOWN`.}
            - {name: targetp, type: player, description: The player whose field it would go to.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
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
    mistake: >-
      Leaving `EFFECT_FLAG_SET_AVAILABLE` off a field effect for cards, which then does not reach face-down
      monsters.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      calls:
        - callback: target
          description: For players, and optional. Without one, every Flip Summon is forbidden.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The face-down monster.}
            - {name: tp, type: player, description: The player who would Flip Summon it.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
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
    description: >-
      It stops `Duel.SSet` too. Turning a face-up card face-down is not covered; that is
      `EFFECT_CANNOT_TURN_SET`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      calls:
        - callback: target
          description: For players, and optional. Without one, every Set is forbidden.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The card that would be Set.}
            - {name: tp, type: player, description: The player who would Set it.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
    related: [Card.IsSSetable]
    examples:
      - title: You cannot Set Traps, even by an effect.
        duel: |
          local gust, nap = you.hand("Homeward Gust"), you.hand("Sudden Nap")
          give(you, {code=EFFECT_CANNOT_SSET, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            target=function(e,c) return c:IsType(TYPE_TRAP) end})

          >>> gust:IsSSetable(), nap:IsSSetable()
          false, true
          >>> Duel.SSet(0, gust)
          0

  - name: EFFECT_MONSTER_SSET
    value: 18
    summary: The monster can be Set in a Spell & Trap Zone.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      calls:
        - callback: value
          description: It is read once, as the card is Set.
          params:
            - use: callback_effect
          returns:
            - {name: types, type: card_type, description: "The type that it has there, such as `TYPE_SPELL`."}
    examples:
      - title: One of two monsters can be Set as a Spell.
        duel: |
          local fox, imp = you.hand("Cinder Fox"), you.hand("Pebble Imp")
          give(fox, {code=EFFECT_MONSTER_SSET, value=function(e) return TYPE_SPELL end})

          >>> fox:IsSSetable(), imp:IsSSetable()
          true, false
          >>> Duel.SSet(0, fox)
          1
          >>> fox:IsLocation(LOCATION_SZONE), names("TYPE", fox:GetType())
          true, "TYPE_SPELL"

  - name: EFFECT_DIVINE_LIGHT
    value: 38
    summary: >-
      The player's face-down Special Summons become face-up, and they can Normal Summon in face-up Defense
      Position.
    old_names:
      - name: EFFECT_DEVINE_LIGHT
    description: >-
      A Normal Set is still face-down; forbid it with `EFFECT_CANNOT_MSET`. An `EFFECT_SPSUMMON_PROC` that Summons
      face-down is not changed either.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    examples:
      - title: Both monsters arrive in face-up Defense Position.
        duel: |
          local fox, imp = you.grave("Cinder Fox"), you.hand("Pebble Imp")
          give(you, {code=EFFECT_DIVINE_LIGHT, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})

          >>> Duel.SpecialSummon(fox, 0, tp, tp, false, false, POS_FACEDOWN_DEFENSE)
          1
          >>> you.summon(imp, position(POS_FACEUP_DEFENSE))
          >>> names("POS", fox:GetPosition()), names("POS", imp:GetPosition())
          "POS_FACEUP_DEFENSE", "POS_FACEUP_DEFENSE"

  - name: EFFECT_UNSUMMONABLE_CARD
    value: 336
    summary: Obsolete. Nothing reads it; use `TYPE_SPSUMMON` in the card's data.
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
      calls:
        - callback: target
          description: Optional.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: A monster in the target range.}
          returns:
            - {name: applies, type: boolean, description: Whether that monster can be the extra one.}
        - callback: value
          description: Optional. A plain number is the fewest Tributes.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster.}
          returns:
            - {name: minc, type: integer, description: The fewest Tributes that it must use.}
            - {name: zone, type: zone_mask, optional: true, description: The zones that it may go to.}
            - name: releasable
              type: zone_mask
              optional: true
              description: The zones that its Tributes may come from. `-mask` means every zone but those.
        - callback: operation
          description: Optional. It runs when the extra one is used.
          params:
            - use: callback_no_event
            - {name: c, type: Card, description: The monster.}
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
      - title: A value function sends the extra Summon to the rightmost zone.
        duel: |
          local fox, imp = you.hand("Cinder Fox"), you.hand("Pebble Imp")
          give(imp, {code=EFFECT_EXTRA_SUMMON_COUNT, value=function(e,c) return 0, 1<<4 end})

          >>> you.summon(fox)
          >>> you.summon(imp)
          >>> where(imp)
          "your Monster Zone 4"

  - name: EFFECT_EXTRA_SET_COUNT
    value: 35
    summary: The affected monster can be Normal Set in addition to the turn's Normal Summon.
    description: It shares its one use each turn with `EFFECT_EXTRA_SUMMON_COUNT`.
    effect:
      types: [EFFECT_TYPE_FIELD, EFFECT_TYPE_SINGLE]
      calls:
        - callback: target
          description: Optional.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: A monster in the target range.}
          returns:
            - {name: applies, type: boolean, description: Whether that monster can be the extra one.}
        - callback: value
          description: Optional. A plain number is the fewest Tributes.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster.}
          returns:
            - {name: minc, type: integer, description: The fewest Tributes that it must use.}
            - {name: zone, type: zone_mask, optional: true, description: The zones that it may go to.}
            - name: releasable
              type: zone_mask
              optional: true
              description: The zones that its Tributes may come from. `-mask` means every zone but those.
        - callback: operation
          description: Optional. It runs when the extra one is used.
          params:
            - use: callback_no_event
            - {name: c, type: Card, description: The monster.}
    examples:
      - title: After the Normal Summon, the Imp can still be Set, in the rightmost zone.
        duel: |
          local fox, imp = you.hand("Cinder Fox"), you.hand("Pebble Imp")
          give(imp, {code=EFFECT_EXTRA_SET_COUNT, value=function(e,c) return 0, 1<<4 end})

          >>> you.summon(fox)
          >>> you.can_summon(imp), imp:IsMSetable(false, nil)
          false, true
          >>> you.set(imp)
          >>> where(imp)
          "your Monster Zone 4"

  - name: EFFECT_SET_SUMMON_COUNT_LIMIT
    value: 28
    summary: Sets how many Normal Summons and Sets the player has each turn.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: value
          params:
            - use: callback_effect
          returns:
            - name: total
              type: integer
              description: >-
                The number for the whole turn. The highest value wins; they do not add up, and 0 still leaves
                1.
    examples:
      - title: You get two Normal Summons while your LP are 4000 or more, but not a third.
        duel: |
          local fox, imp, sentry = you.hand("Cinder Fox"), you.hand("Pebble Imp"), you.hand("Gate Sentry")
          give(you, {code=EFFECT_SET_SUMMON_COUNT_LIMIT, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            value=function(e) return Duel.GetLP(e:GetHandlerPlayer())>=4000 and 2 or 1 end})

          >>> you.summon(fox)
          >>> you.can_summon(imp)
          true
          >>> you.summon(imp)
          >>> you.can_summon(sentry)
          false

  - name: EFFECT_CANNOT_DISABLE_SUMMON
    value: 26
    summary: "The monster's Normal Summon cannot be negated: `EVENT_SUMMON` is not raised."
    description: A field effect needs `EFFECT_FLAG_IGNORE_RANGE`, since the monster is not on the field yet.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
    examples:
      - title: Only the opponent's Summon opens the window for negating it.
        duel: |
          local fox, imp = you.hand("Cinder Fox"), opp.hand("Pebble Imp")
          give(fox, {code=EFFECT_CANNOT_DISABLE_SUMMON})
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_SUMMON,
            operation=function(e,tp,eg) print("could negate", eg) end})

          >>> you.summon(fox)
          >>> you.end_turn()
          >>> opp.summon(imp)
          could negate {Pebble Imp}

  - name: EFFECT_CANNOT_DISABLE_SPSUMMON
    value: 27
    summary: "The monster's Special Summon cannot be negated: `EVENT_SPSUMMON` is not raised for it."
    description: A field effect needs `EFFECT_FLAG_IGNORE_RANGE`, since the monster is not on the field yet.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
    examples:
      - title: Only the second Link Summon opens the window for negating it.
        duel: |
          local imp, fox = you.monster("Pebble Imp"), you.monster("Cinder Fox")
          local mote, kite = you.extra("Relay Mote"), you.extra("Relay Kite")
          give(mote, {code=EFFECT_CANNOT_DISABLE_SPSUMMON})
          give(opp, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_SPSUMMON,
            operation=function(e,tp,eg) print("could negate", eg) end})

          >>> you.special_summon(mote, {imp})
          >>> you.special_summon(kite, {mote, fox})
          could negate {Relay Kite}

  - name: EFFECT_CANNOT_DISABLE_FLIP_SUMMON
    value: 39
    summary: "The monster's Flip Summon cannot be negated: `EVENT_FLIP_SUMMON` is not raised."
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
    examples:
      - title: Only the second Flip Summon opens the window for negating it.
        duel: |
          local fox = you.monster("Cinder Fox", {pos=POS_FACEDOWN_DEFENSE})
          local imp = you.monster("Pebble Imp", {pos=POS_FACEDOWN_DEFENSE})
          give(fox, {code=EFFECT_CANNOT_DISABLE_FLIP_SUMMON})
          give(opp, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_FLIP_SUMMON,
            operation=function(e,tp,eg) print("could negate", eg) end})

          >>> you.reposition(fox)
          >>> you.reposition(imp)
          could negate {Pebble Imp}

  - name: EFFECT_SUMMON_COST
    value: 91
    summary: Something must be paid or done to Normal Summon the monster.
    mistake: >-
      Making it a player effect. Its cost is then checked, but its operation never runs, so nothing is paid.
      Give it a target range that covers the cards.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      calls:
        - callback: cost
          description: Optional. It only checks; the operation pays.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The card that would be Summoned or Set.}
            - {name: tp, type: player, description: The player who would do it.}
          returns:
            - {name: payable, type: boolean, description: "Whether it can be paid. If not, the card is not offered."}
        - callback: operation
          description: Optional. It pays, just before the card is Summoned or Set. It is not given the card.
          params:
            - use: callback_no_event
    examples:
      - title: The effect on the cards charges 500 LP. The one on the player never charges its 3000.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(you, {code=EFFECT_SUMMON_COST, target_range={LOCATION_HAND,0},
            cost=function(e,c,tp) return Duel.CheckLPCost(tp,500) end,
            operation=function(e,tp) Duel.PayLPCost(tp,500) end})
          give(you, {code=EFFECT_SUMMON_COST, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            operation=function(e,tp) Duel.PayLPCost(tp,3000) end})

          >>> you.summon(fox)
          >>> Duel.GetLP(0)
          7500

  - name: EFFECT_SPSUMMON_COST
    value: 92
    summary: Something must be paid or done to Special Summon the monster, by any means.
    mistake: >-
      Making it a player effect. Its cost is then checked, but its operation never runs, so nothing is paid.
      Give it a target range that covers the cards.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      calls:
        - callback: cost
          description: Optional. It only checks; the operation pays.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster that would be Summoned.}
            - {name: tp, type: player, description: The player who would Summon it.}
            - name: sumtype
              type: summon_type
              description: The Summon type. It may be 0 when the core first looks at the monster's own procedures.
          returns:
            - name: payable
              type: boolean
              description: Whether it can be paid. If not, the monster cannot be Summoned.
        - callback: operation
          description: Optional. It pays, just before the card is Summoned or Set. It is not given the card.
          params:
            - use: callback_no_event
    examples:
      - title: Each Summon from your GY costs 5000 LP, so you can afford only one.
        duel: |
          local fox, imp = you.grave("Cinder Fox"), you.grave("Pebble Imp")
          give(you, {code=EFFECT_SPSUMMON_COST, target_range={LOCATION_GRAVE,0},
            cost=function(e,c,tp,sumtype) return Duel.CheckLPCost(tp,5000) end,
            operation=function(e,tp) Duel.PayLPCost(tp,5000) end})

          >>> Duel.SpecialSummon(fox, 0, tp, tp, false, false, POS_FACEUP), Duel.GetLP(0)
          1, 3000
          >>> imp:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          false

  - name: EFFECT_FLIPSUMMON_COST
    value: 93
    summary: Something must be paid or done to Flip Summon the monster.
    description: A field effect needs `EFFECT_FLAG_SET_AVAILABLE` to reach the face-down monsters.
    mistake: >-
      Making it a player effect. Its cost is then checked, but its operation never runs, so nothing is paid.
      Give it a target range that covers the cards.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      calls:
        - callback: cost
          description: Optional. It only checks; the operation pays.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The card that would be Summoned or Set.}
            - {name: tp, type: player, description: The player who would do it.}
          returns:
            - {name: payable, type: boolean, description: "Whether it can be paid. If not, the card is not offered."}
        - callback: operation
          description: Optional. It pays, just before the card is Summoned or Set. It is not given the card.
          params:
            - use: callback_no_event
    examples:
      - title: A Flip Summon costs 500 LP.
        duel: |
          local fox = you.monster("Cinder Fox", {pos=POS_FACEDOWN_DEFENSE})
          give(you, {code=EFFECT_FLIPSUMMON_COST, property=EFFECT_FLAG_SET_AVAILABLE,
            target_range={LOCATION_MZONE,0},
            cost=function(e,c,tp) return Duel.CheckLPCost(tp,500) end,
            operation=function(e,tp) Duel.PayLPCost(tp,500) end})

          >>> you.reposition(fox)
          >>> Duel.GetLP(0)
          7500

  - name: EFFECT_MSET_COST
    value: 94
    summary: Something must be paid or done to Normal Set the monster.
    mistake: >-
      Making it a player effect. Its cost is then checked, but its operation never runs, so nothing is paid.
      Give it a target range that covers the cards.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      calls:
        - callback: cost
          description: Optional. It only checks; the operation pays.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The card that would be Summoned or Set.}
            - {name: tp, type: player, description: The player who would do it.}
          returns:
            - {name: payable, type: boolean, description: "Whether it can be paid. If not, the card is not offered."}
        - callback: operation
          description: Optional. It pays, just before the card is Summoned or Set. It is not given the card.
          params:
            - use: callback_no_event
    examples:
      - title: Setting a monster costs 500 LP, and Setting a Trap is free.
        duel: |
          local fox, halt = you.hand("Cinder Fox"), you.hand("Halt Order")
          give(you, {code=EFFECT_MSET_COST, target_range={LOCATION_HAND,0},
            cost=function(e,c,tp) return Duel.CheckLPCost(tp,500) end,
            operation=function(e,tp) Duel.PayLPCost(tp,500) end})

          >>> you.set(fox)
          >>> you.set(halt)
          >>> Duel.GetLP(0)
          7500

  - name: EFFECT_SSET_COST
    value: 95
    summary: Something must be paid or done to Set the Spell or Trap.
    description: "`Duel.SSet` runs the operation without checking the cost, so ask `Card.IsSSetable` first."
    mistake: >-
      Making it a player effect. Its cost is then checked, but its operation never runs, so nothing is paid.
      Give it a target range that covers the cards.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      calls:
        - callback: cost
          description: Optional. It only checks; the operation pays.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The card that would be Summoned or Set.}
            - {name: tp, type: player, description: The player who would do it.}
          returns:
            - {name: payable, type: boolean, description: "Whether it can be paid. If not, the card is not offered."}
        - callback: operation
          description: Optional. It pays, just before the card is Summoned or Set. It is not given the card.
          params:
            - use: callback_no_event
    examples:
      - title: Each Set costs 5000 LP, so you can afford only one.
        duel: |
          local halt, gust = you.hand("Halt Order"), you.hand("Homeward Gust")
          give(you, {code=EFFECT_SSET_COST, target_range={LOCATION_HAND,0},
            cost=function(e,c,tp) return Duel.CheckLPCost(tp,5000) end,
            operation=function(e,tp) Duel.PayLPCost(tp,5000) end})

          >>> you.set(halt)
          >>> Duel.GetLP(0), gust:IsSSetable()
          3000, false

  - name: EFFECT_EXTRA_PENDULUM_SUMMON
    value: 360
    summary: >-
      The player can Pendulum Summon once more this turn. The Pendulum procedure reads it; the core does not.
    mistake: >-
      Leaving out `Effect.SetCountLimit`. Using the effect only spends its count, so without one there is no
      end to the Summons.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: value
          description: It must be a function.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: A monster that could be Pendulum Summoned.}
            - {name: se, type: Effect, description: The Pendulum procedure.}
            - {name: tp, type: player, description: The player who would Summon it.}
            - {name: lscale, type: integer, description: The lower scale.}
            - {name: rscale, type: integer, description: The higher scale.}
          returns:
            - {name: allow, type: boolean, description: Whether that monster can be in the extra Summon.}
    examples:
      - title: After the turn's Pendulum Summon there is one more, for Warriors only.
        duel: |
          local dawn, twilight = you.hand("Dawn Acrobat"), you.hand("Twilight Acrobat")
          local fox, sentry, moth = you.hand("Cinder Fox"), you.hand("Gate Sentry"), you.hand("Moth Scholar")

          >>> you.activate(dawn)
          >>> you.activate(twilight)
          >>> you.special_summon(dawn, {fox})
          >>> you.can_special_summon(dawn)
          false
          >>> local again = give(you, {code=EFFECT_EXTRA_PENDULUM_SUMMON, property=EFFECT_FLAG_PLAYER_TARGET,
          ...   target_range={1,0}, count_limit=1, value=function(e,c) return c:IsRace(RACE_WARRIOR) end})
          -- The 0 picks the effect to use.
          >>> you.special_summon(dawn, 0, {sentry})
          >>> offered()
          {Gate Sentry}
