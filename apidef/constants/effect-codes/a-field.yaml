format: 1
family: effect-codes
topic: Positions, control, equips and zones
constants:
  - name: EFFECT_CANNOT_CHANGE_POSITION
    value: 14
    summary: The monster's battle position cannot be changed by hand, which includes a Flip Summon.
    description: >-
      Card effects can still change it. On a player it does not stop Flip Summons; that takes
      `EFFECT_CANNOT_FLIP_SUMMON`. A field effect needs `EFFECT_FLAG_SET_AVAILABLE` to reach face-down
      monsters.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
    related: [EFFECT_CANNOT_CHANGE_POS_E]
    examples:
      - title: You are offered only the Imp to change, but an effect still changes the Fox.
        duel: |
          local fox, imp = you.monster("Cinder Fox"), you.monster("Pebble Imp")
          give(fox, {code=EFFECT_CANNOT_CHANGE_POSITION})

          >>> Duel.ChangePosition(fox, POS_FACEUP_DEFENSE)
          1
          -- This prints what the player is offered.
          >>> show_decisions()
          you MainCommand: repositionable=[Pebble Imp (your Monster Zone 1)] can_battle=true can_end=true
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
    description: >-
      It holds against `EFFECT_SET_POSITION` too. `Card.IsCanChangePosition` does not look at it, so the
      monster can still be chosen.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: An effect fails, and the player's own command works.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_CANNOT_CHANGE_POS_E})

          >>> fox:IsCanChangePosition(), Duel.ChangePosition(fox, POS_FACEUP_DEFENSE)
          true, 0
          >>> you.reposition(fox)
          >>> fox:IsDefensePos()
          true

  - name: EFFECT_CANNOT_TURN_SET
    value: 69
    summary: The card cannot be turned face-down, or the player cannot turn cards face-down.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
    related: [Card.IsCanTurnSet]
    examples:
      - title: The Fox can go to Defense Position, but not face-down.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_CANNOT_TURN_SET})

          >>> fox:IsCanTurnSet(), Duel.ChangePosition(fox, POS_FACEDOWN_DEFENSE)
          false, 0
          >>> Duel.ChangePosition(fox, POS_FACEUP_DEFENSE)
          1

  - name: EFFECT_SET_POSITION
    value: 140
    summary: The monster is kept in a battle position for as long as the effect applies.
    needs: [value]
    description: A Link Monster is not affected, and nor is one under `EFFECT_CANNOT_CHANGE_POS_E`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: It is not given the monster.
          params:
            - use: callback_effect
          returns:
            - name: position
              type: position
              description: The position, with `NO_FLIP_EFFECT` added if wanted. The latest effect wins.
    examples:
      - title: The Fox is turned straight back to Defense Position.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(you, {code=EFFECT_SET_POSITION, target_range={LOCATION_MZONE,0},
            value=function(e) return POS_FACEUP_DEFENSE end})

          >>> fox:IsDefensePos()
          true
          >>> you.reposition(fox)
          >>> fox:IsDefensePos()
          true

  - name: EFFECT_SET_CONTROL
    value: 4
    summary: A player controls the monster for as long as the effect applies.
    description: >-
      It suits an Equip or Continuous card that holds a monster. For a one-off change use `Duel.GetControl`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: controller, type: player, description: The player. The latest effect wins.}
    examples:
      - title: You control the monster until the Equip Spell is gone.
        duel: |
          local edge, fox = you.hand("Honed Edge"), opp.monster("Cinder Fox")
          local storm = you.hand(define{name="Rust", type=TYPE_SPELL, effects={
            {operation=function() Duel.Destroy(edge,REASON_EFFECT) end}}})
          give(edge, {type=EFFECT_TYPE_EQUIP, code=EFFECT_SET_CONTROL,
            value=function(e,c) return e:GetHandlerPlayer() end})

          >>> you.activate(edge, fox)
          >>> resolve()
          >>> fox:GetControler()
          0
          >>> you.activate(storm)
          >>> resolve()
          >>> fox:GetControler()
          1

  - name: EFFECT_CANNOT_CHANGE_CONTROL
    value: 5
    summary: Stops control of the monster from being taken or switched.
    description: >-
      `Duel.MoveToField` does not look at it, and still moves the monster to the other player's field. Test
      `Card.IsAbleToChangeControler` before such a move.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    related: [Card.IsControlerCanBeChanged]
    examples:
      - title: Only one of the two monsters can be taken.
        duel: |
          local fox, imp = opp.monster("Cinder Fox"), opp.monster("Pebble Imp")
          give(fox, {code=EFFECT_CANNOT_CHANGE_CONTROL})

          >>> fox:IsControlerCanBeChanged(), imp:IsControlerCanBeChanged()
          false, true
          >>> Duel.GetControl(Group.FromCards(fox,imp), 0)
          1

  - name: EFFECT_REMOVE_BRAINWASHING
    value: 295
    summary: The monster returns to its owner's control.
    description: >-
      It needs `GLOBALFLAG_BRAINWASHING_CHECK`. A monster under `EFFECT_CANNOT_CHANGE_CONTROL` stays where it
      is.
    effect:
      types: [EFFECT_TYPE_FIELD]
    examples:
      - title: The monster that you took goes home once the Spell is on the field.
        duel: |
          local fox, banner = opp.monster("Cinder Fox"), you.hand("Rally Banner")
          Duel.EnableGlobalFlag(GLOBALFLAG_BRAINWASHING_CHECK)
          give(banner, {type=EFFECT_TYPE_FIELD, code=EFFECT_REMOVE_BRAINWASHING,
            range=LOCATION_SZONE, target_range={LOCATION_MZONE,LOCATION_MZONE}})

          >>> Duel.GetControl(fox, 0), fox:GetControler()
          1, 0
          >>> you.activate(banner)
          >>> resolve()
          >>> fox:GetControler()
          1

  - name: EFFECT_EQUIP_LIMIT
    value: 76
    summary: Says which monsters this card can be equipped to.
    needs: [value]
    description: >-
      It goes on the Equip Card as a single effect. The core keeps checking it, and destroys the card when its
      monster no longer fits.
    mistake: >-
      Leaving it out when equipping a card by an effect. A card with no equip limit fits nothing, and is
      destroyed once the effect has resolved.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster.}
          returns:
            - {name: fits, type: boolean, description: true if the card can be equipped to it.}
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
    needs: [value]
    description: "`aux.SetUnionState` copies its value into the card's `EFFECT_EQUIP_LIMIT`."
    effect:
      types: [EFFECT_TYPE_SINGLE]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster.}
          returns:
            - {name: fits, type: boolean, description: true if it fits.}
    examples:
      - title: This Union fits Warriors.
        duel: |
          local squire = you.monster(define{name="Clockwork Squire", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_UNION})
          local sentry, fox = you.monster("Gate Sentry"), you.monster("Cinder Fox")
          give(squire, {code=EFFECT_UNION_LIMIT, value=function(e,c) return c:IsRace(RACE_WARRIOR) end})

          >>> squire:CheckUnionTarget(sentry), squire:CheckUnionTarget(fox)
          true, false

  - name: EFFECT_UNION_STATUS
    value: 347
    summary: Marks a Union monster that is equipped by its own effect. `aux.SetUnionState` registers it.
    effect:
      types: [EFFECT_TYPE_SINGLE]
    related: [Card.GetUnionCount]
    examples:
      - title: An equipped Union is counted only once it has the mark.
        duel: |
          local squire = you.hand(define{name="Clockwork Squire", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_UNION})
          local sentry = you.monster("Gate Sentry")
          give(squire, {code=EFFECT_EQUIP_LIMIT, value=1})

          >>> Duel.Equip(0, squire, sentry)
          true
          -- The second result counts Unions with the old wording.
          >>> sentry:GetUnionCount()
          0, 0
          >>> local mark = give(squire, {code=EFFECT_UNION_STATUS})
          >>> sentry:GetUnionCount()
          1, 0

  - name: EFFECT_OLDUNION_STATUS
    value: 348
    summary: >-
      Marks an equipped Union monster with the old wording, which cannot share its monster with another Union.
    description: >-
      It goes together with `EFFECT_UNION_STATUS`. Only `Card.CheckUnionTarget`, `Card.CheckEquipTarget` and
      `Card.GetUnionCount` read it, so it stops nothing by itself.
    effect:
      types: [EFFECT_TYPE_SINGLE]
    examples:
      - title: A second Union no longer fits once the first has the mark.
        duel: |
          local union = define{name="Clockwork Squire", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_UNION, effects={
            {code=EFFECT_UNION_LIMIT, value=1}, {code=EFFECT_EQUIP_LIMIT, value=1}, {code=EFFECT_UNION_STATUS}}}
          local first, second, sentry = you.hand(union), you.hand(union), you.monster("Gate Sentry")

          >>> Duel.Equip(0, first, sentry), second:CheckUnionTarget(sentry)
          true, true
          >>> local mark = give(first, {code=EFFECT_OLDUNION_STATUS})
          >>> second:CheckUnionTarget(sentry)
          false

  - name: EFFECT_COUNTER_PERMIT
    value: 0x10000
    summary: >-
      Add a counter's number: the card can hold that counter. `Card.EnableCounterPermit` registers it.
    description: >-
      A counter whose number includes `COUNTER_WITHOUT_PERMIT` does not need it. When the effect is reset, the
      card loses those counters.
    effect:
      types: [EFFECT_TYPE_SINGLE]
    examples:
      - title: Only the card with the permit takes the counters, and they go with it.
        duel: |
          local fox, imp = you.monster("Cinder Fox"), you.monster("Pebble Imp")
          local permit = give(fox, {code=EFFECT_COUNTER_PERMIT+0xf01})

          >>> fox:AddCounter(0xf01, 2), imp:AddCounter(0xf01, 2)
          true, false
          >>> permit:Reset()
          >>> fox:GetCounter(0xf01)
          0

  - name: EFFECT_COUNTER_LIMIT
    value: 0x20000
    summary: >-
      Add a counter's number: the most of that counter that the card can hold. `Card.SetCounterLimit`
      registers it.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      calls:
        - callback: value
          params:
            - use: callback_effect
          returns:
            - {name: limit, type: integer, description: "The limit, or 0 for none. The latest effect wins."}
    examples:
      - title: The Fox holds as many counters as its Level.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_COUNTER_LIMIT+0x1f01, value=function(e) return e:GetHandler():GetLevel() end})

          >>> fox:AddCounter(0x1f01, 4), fox:AddCounter(0x1f01, 3)
          false, true

  - name: EFFECT_CANNOT_PLACE_COUNTER
    value: 58
    summary: The player cannot place counters.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: target
          description: Optional. Without one, every card is forbidden. It is not told which counter.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The card that would get the counters.}
            - {name: tp, type: player, description: The player who would place them.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
    examples:
      - title: You cannot place counters on the opponent's cards.
        duel: |
          local fox, imp = you.monster("Cinder Fox"), opp.monster("Pebble Imp")
          give(you, {code=EFFECT_CANNOT_PLACE_COUNTER, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            target=function(e,c,tp) return not c:IsControler(tp) end})

          >>> fox:AddCounter(0x1f01, 1), imp:AddCounter(0x1f01, 1)
          true, false

  - name: EFFECT_RCOUNTER_REPLACE
    value: 0x30000
    summary: "Add a counter's number: the player may do something else in place of removing those counters."
    description: >-
      The player is asked if there is a choice. It is offered to both players unless the condition tests `ep`.
      `EVENT_REMOVE_COUNTER` is not raised when it is used.
    effect:
      types: [EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS]
      affects: duel
      calls:
        - callback: condition
          params:
            - use: callback_removal
            - {name: ev, type: integer, description: The number of counters.}
            - use: callback_removal_cause
          returns:
            - {name: offered, type: boolean, description: Whether the alternative is on offer.}
        - callback: operation
          description: Carries out the alternative.
          params:
            - use: callback_removal
            - {name: ev, type: integer, description: The number of counters.}
            - use: callback_removal_cause
    examples:
      - title: The card has no counters, so you pay 500 LP for each.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EFFECT_RCOUNTER_REPLACE+0x1f01,
            condition=function(e,tp,eg,ep,ev) return ep==tp and Duel.CheckLPCost(tp,500*ev) end,
            operation=function(e,tp,eg,ep,ev) Duel.PayLPCost(tp,500*ev) end})

          >>> fox:IsCanRemoveCounter(0, 0x1f01, 2, REASON_COST)
          true
          >>> local removed = fox:RemoveCounter(0, 0x1f01, 2, REASON_COST)
          >>> Duel.GetLP(0)
          7000

  - name: EFFECT_UNIQUE_CHECK
    value: 297
    summary: The mark of "you can only control 1". `Card.SetUniqueOnField` registers it.
    description: Registering it yourself does nothing. Resetting it ends the card's limit.
    effect:
      types: [EFFECT_TYPE_SINGLE]
    examples:
      - title: A second copy can be Summoned once the first has lost the mark.
        duel: |
          local hermit = define{name="Hermit", script=function(c) c:SetUniqueOnField(1,0,c:GetOriginalCode()) end}
          local first, second = you.monster(hermit), you.hand(hermit)

          >>> you.can_summon(second)
          false
          >>> first:ResetEffect(EFFECT_UNIQUE_CHECK, RESET_CODE)
          >>> second:ResetEffect(EFFECT_UNIQUE_CHECK, RESET_CODE)
          >>> you.can_summon(second)
          true

  - name: EFFECT_DISABLE_FIELD
    value: 260
    summary: Zones cannot be used.
    waives: [target_range]
    mistake: >-
      Giving a card's own effect a plain number. The core sets that to 0 whenever the card enters or leaves
      the field, so use a function. It must not return 0, or the core overwrites it and the effect breaks.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: duel
      calls:
        - callback: value
          params:
            - use: callback_effect
          returns:
            - name: zones
              type: zone_mask
              description: The zones, with player 0's in the low half, whoever owns the effect.
        - callback: operation
          description: It runs once, if the value is missing or 0, and its result becomes the value.
          params:
            - use: callback_no_event
          returns:
            - name: zones
              type: zone_mask
              description: The zones, with `tp`'s in the low half, as `Duel.SelectDisableField` gives them.
    examples:
      - title: >-
          The plain number is lost as the Spell is activated. The function closes the opponent's first two
          zones.
        duel: |
          local banner = you.hand("Rally Banner")
          give(banner, {type=EFFECT_TYPE_FIELD, code=EFFECT_DISABLE_FIELD, range=LOCATION_SZONE, value=0x3})
          give(banner, {type=EFFECT_TYPE_FIELD, code=EFFECT_DISABLE_FIELD, range=LOCATION_SZONE,
            value=function(e) return 0x3<<16 end})

          >>> you.activate(banner)
          >>> resolve()
          >>> local yours = Duel.GetLocationCount(0, LOCATION_MZONE)
          >>> local theirs = Duel.GetLocationCount(1, LOCATION_MZONE)
          >>> yours, theirs
          5, 3
      - title: With no value, the operation lets you pick the zone, once.
        duel: |
          local banner = you.hand("Rally Banner")
          give(banner, {type=EFFECT_TYPE_FIELD, code=EFFECT_DISABLE_FIELD, range=LOCATION_SZONE,
            operation=function(e,tp) return Duel.SelectDisableField(tp,1,0,LOCATION_MZONE,0) end})

          >>> you.activate(banner)
          >>> resolve(zones(0x4<<16))
          >>> Duel.CheckLocation(1, LOCATION_MZONE, 1), Duel.CheckLocation(1, LOCATION_MZONE, 2)
          true, false

  - name: EFFECT_USE_EXTRA_MZONE
    value: 261
    summary: The card also takes up more of its controller's Main Monster Zones, which that player picks.
    waives: [target_range]
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: duel
      value: >-
        A plain number, not a function: how many. The core keeps the zones that were picked in its upper half.
    examples:
      - title: The Fox takes its own zone and two more.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(fox, {type=EFFECT_TYPE_FIELD, code=EFFECT_USE_EXTRA_MZONE, range=LOCATION_MZONE, value=2})

          >>> you.summon(fox, zone(0), zones(0x18))
          >>> local free = Duel.GetLocationCount(0, LOCATION_MZONE)
          >>> free
          2

  - name: EFFECT_USE_EXTRA_SZONE
    value: 262
    summary: >-
      The card also takes up more of its controller's Spell & Trap Zones. The core gives it to Trap Monsters
      under older rules.
    waives: [target_range]
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: duel
      value: >-
        A plain number, not a function: how many. The core keeps the zones that were picked in its upper half.
    examples:
      - title: The Fox takes a Spell & Trap Zone as well.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(fox, {type=EFFECT_TYPE_FIELD, code=EFFECT_USE_EXTRA_SZONE, range=LOCATION_MZONE, value=1})

          >>> you.summon(fox)
          >>> local free = Duel.GetLocationCount(0, LOCATION_SZONE)
          >>> free
          4

  - name: EFFECT_MAX_MZONE
    value: 263
    summary: Limits how many monsters the player can control.
    description: Monsters in the Extra Monster Zones count. Those that are already over the limit stay.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: value
          params:
            - use: callback_effect
            - use: callback_placing
          returns:
            - {name: limit, type: integer, description: The limit. The lowest wins.}
    examples:
      - title: You can control no more monsters than your opponent.
        duel: |
          local fox, imp = you.hand("Cinder Fox"), you.monster("Pebble Imp")
          opp.monster("Gate Sentry")
          give(you, {code=EFFECT_MAX_MZONE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            value=function(e,fp,rp,r) return Duel.GetFieldGroupCount(fp,0,LOCATION_MZONE) end})

          >>> Duel.GetLocationCount(0, LOCATION_MZONE), you.can_summon(fox)
          0, false

  - name: EFFECT_MAX_SZONE
    value: 264
    summary: Limits how many cards the player can have in Spell & Trap Zones.
    description: The Field Zone does not count. Cards that are already over the limit stay.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: value
          params:
            - use: callback_effect
            - use: callback_placing
          returns:
            - {name: limit, type: integer, description: The limit. The lowest wins.}
    examples:
      - title: With one card there already, only a Field Spell can be activated.
        duel: |
          local banner, meadow = you.hand("Rally Banner"), you.hand("Open Meadow")
          you.facedown("Halt Order")
          give(you, {code=EFFECT_MAX_SZONE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            value=function(e,fp,rp,r) return 1 end})

          >>> you.can_activate(banner), you.can_activate(meadow)
          false, true

  - name: EFFECT_MUST_USE_MZONE
    value: 265
    summary: The monster, or those that the player places on either field, can go only to certain zones.
    description: >-
      It does not limit where a monster goes when its control changes, or by `Duel.MoveSequence`.
    mistake: Leaving out the other player's half of the mask. No zone on that side can then be used.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      calls:
        - callback: value
          description: For monsters.
          params:
            - use: callback_monster
            - use: callback_placing
          returns:
            - name: zones
              type: zone_mask
              description: The allowed zones, with those of the effect's controller in the low half.
        - callback: value
          description: For players.
          params:
            - use: callback_effect
          returns:
            - name: zones
              type: zone_mask
              description: The allowed zones, with those of the effect's controller in the low half.
    examples:
      - title: The Fox can go only to the zone that has the number of its Level.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(fox, {code=EFFECT_MUST_USE_MZONE, value=function(e,c,fp,rp,r) return 1<<c:GetLevel() end})

          >>> you.summon(fox)
          >>> where(fox)
          "your Monster Zone 3"

  - name: EFFECT_KAISER_COLOSSEUM
    value: 370
    summary: A marker for a player who is limited by Kaiser Colosseum.
    description: >-
      Neither the core nor the helper library reads it. A few card scripts do, and the limit itself is an
      `EFFECT_MAX_MZONE`.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    related: [EFFECT_MAX_MZONE]
    examples:
      - title: A script can find the marker, and the marker limits nothing.
        duel: |
          give(you, {code=EFFECT_KAISER_COLOSSEUM, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})

          >>> Duel.IsPlayerAffectedByEffect(0, EFFECT_KAISER_COLOSSEUM)~=nil
          true
          >>> local free = Duel.GetLocationCount(0, LOCATION_MZONE)
          >>> free
          5

  - name: EFFECT_CHANGE_ENVIRONMENT
    value: 290
    summary: The field counts as a certain Field Spell for `Duel.IsEnvironment`.
    needs: [value]
    waives: [target_range]
    description: >-
      With that function's default locations, it is ignored while either player has a face-up Field Spell. Of
      several, only the latest counts, and it counts as a Field Spell of the effect's controller.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: duel
      calls:
        - callback: value
          params:
            - use: callback_effect
          returns:
            - {name: code, type: passcode, description: That Field Spell's passcode.}
    examples:
      - title: The field counts as a Field Spell in your GY, until a real one is activated.
        duel: |
          local meadow = you.grave("Open Meadow")
          local marsh = you.hand(define{name="Marsh", type=TYPE_SPELL+TYPE_FIELD, effects={{}}})
          give(you, {code=EFFECT_CHANGE_ENVIRONMENT, value=function(e) return meadow:GetCode() end})

          >>> Duel.IsEnvironment(meadow:GetCode())
          true
          >>> you.activate(marsh)
          >>> resolve()
          >>> Duel.IsEnvironment(meadow:GetCode())
          false
