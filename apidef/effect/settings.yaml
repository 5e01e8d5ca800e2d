format: 1
topic: Describing an effect
summary: Say what kind of effect it is, where it works, and what it reaches.
functions:
  - name: Effect.SetType
    summary: Sets what kind of effect this is.
    description: |
      The type decides how every other setting is read.

      | Card text | Type | Also needs |
      |---|---|---|
      | Activating a Spell or Trap Card | `EFFECT_TYPE_ACTIVATE` | a code, usually `EVENT_FREE_CHAIN` |
      | Ignition Effect | `EFFECT_TYPE_IGNITION` | a range |
      | Quick Effect | `EFFECT_TYPE_QUICK_O` | an event code and a range |
      | "If this card is ...: You can" | `EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_O` | an event code and `EFFECT_FLAG_DELAY` |
      | "If a monster is ...: You can" | `EFFECT_TYPE_FIELD+EFFECT_TYPE_TRIGGER_O` | an event code, a range and `EFFECT_FLAG_DELAY` |
      | "This card gains ..." | `EFFECT_TYPE_SINGLE` | an effect code, `EFFECT_FLAG_SINGLE_RANGE` and a range |
      | "Monsters you control gain ..." | `EFFECT_TYPE_FIELD` | an effect code, a range and a target range |
      | Reacting without a Chain | `EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS` | an event code and a range |

      Use `EFFECT_TYPE_TRIGGER_F` for a mandatory trigger. The call fills in some settings itself.
      `EFFECT_TYPE_ACTIVATE` drops any other type and sets the range to the hand and the Spell & Trap Zones.
      `EFFECT_TYPE_FLIP` sets the code to `EVENT_FLIP` and is mandatory, unless you add `EFFECT_TYPE_TRIGGER_O`, which
      also sets `EFFECT_FLAG_DELAY`.

      Set it before you register the effect, and do not change it afterwards. The core files an effect by its type, and
      can crash when it removes one whose type has changed.
    mistake: >-
      Giving a trigger or continuous type on its own. It needs `EFFECT_TYPE_SINGLE` or `EFFECT_TYPE_FIELD` beside it
      (or, more rarely, `EFFECT_TYPE_EQUIP` or `EFFECT_TYPE_XMATERIAL`), or `Card.RegisterEffect` drops it without a
      message.
    params:
      - use: self_effect
      - {name: type, type: effect_type, description: "`EFFECT_TYPE_*` values added together."}
    related: [Effect.GetType, Effect.IsHasType, Effect.SetCode, Effect.SetRange]
    examples:
      - title: A SINGLE trigger watches its own card, and a FIELD trigger watches every card.
        duel: |
          local function watcher(name, scope)
            return define{name=name, script=function(c)
              local e1 = Effect.CreateEffect(c)
              e1:SetType(scope+EFFECT_TYPE_TRIGGER_F)
              e1:SetCode(EVENT_SUMMON_SUCCESS)
              e1:SetRange(LOCATION_MZONE)
              e1:SetOperation(function() print(name .. " triggers") end)
              c:RegisterEffect(e1)
            end}
          end
          you.monster(watcher("Hermit", EFFECT_TYPE_SINGLE))
          you.monster(watcher("Lookout", EFFECT_TYPE_FIELD))
          local fox = you.hand("Cinder Fox")

          >>> you.summon(fox)
          >>> resolve()
          Lookout triggers
      - title: A Flip effect gets its code and the rest of its type for free.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> local e1 = Effect.CreateEffect(fox)
          >>> e1:SetType(EFFECT_TYPE_FLIP)
          >>> e1:GetCode() == EVENT_FLIP, e1:IsHasType(EFFECT_TYPE_SINGLE), e1:IsHasType(EFFECT_TYPE_TRIGGER_F)
          true, true, true
      - title: Without a range, "this card gains" is lost for good when the ATK is set for a turn.
        duel: |
          local plain = you.monster("Cinder Fox")
          local ranged = you.monster("Cinder Fox")
          give(plain, {code=EFFECT_UPDATE_ATTACK, value=500})
          give(ranged, {code=EFFECT_UPDATE_ATTACK, value=500, property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_MZONE})

          >>> for _, c in ipairs{plain, ranged} do
          ...   local e1 = Effect.CreateEffect(c)
          ...   e1:SetType(EFFECT_TYPE_SINGLE)
          ...   e1:SetCode(EFFECT_SET_ATTACK_FINAL)
          ...   e1:SetValue(0)
          ...   e1:SetReset(RESET_PHASE+PHASE_END)
          ...   c:RegisterEffect(e1)
          ... end
          >>> you.end_turn()
          >>> plain:GetAttack(), ranged:GetAttack()
          1200, 1700

  - name: Effect.SetCode
    summary: Sets what a passive effect does, or which event an active one waits for.
    description: |
      A passive effect (single, field or equip) takes an `EFFECT_*` code, such as `EFFECT_UPDATE_ATTACK`. An activation,
      trigger, Quick Effect or continuous effect takes an `EVENT_*` code; `EVENT_FREE_CHAIN` is for an activation or
      Quick Effect that waits for no event. An Ignition Effect needs no code, and a continuous replacement effect takes
      one such as `EFFECT_DESTROY_REPLACE`.

      An effect has exactly one code, because codes are plain numbers and not flags. The only sums that
      mean something are built-in families such as `EVENT_PHASE+PHASE_END` and `EVENT_CUSTOM+id`. A
      passive effect may also use a passcode as its code, as a marker that other scripts look for with
      `Card.IsHasEffect`. Set the code before registering: the effect is filed under it.
    mistake: >-
      Adding two codes, as in `EVENT_SUMMON_SUCCESS+EVENT_SPSUMMON_SUCCESS`. The sum is neither event.
      Use `Effect.Clone` and give each effect one code.
    params:
      - use: self_effect
      - {name: code, type: effect_code|event, description: "One `EFFECT_*` or `EVENT_*` code."}
    related: [Effect.GetCode, Effect.SetType, Effect.Clone, EVENT_FREE_CHAIN]
    examples:
      - title: The code decides what the value means.
        duel: |
          local fox = you.monster("Cinder Fox")
          local function apply(code)
            local e1 = Effect.CreateEffect(fox)
            e1:SetType(EFFECT_TYPE_SINGLE)
            e1:SetCode(code)
            e1:SetValue(100)
            fox:RegisterEffect(e1)
          end

          >>> apply(EFFECT_UPDATE_ATTACK)
          >>> fox:GetAttack()
          1300
          >>> apply(EFFECT_SET_ATTACK_FINAL)
          >>> fox:GetAttack()
          100
      - title: For a trigger, the code is the event.
        duel: |
          local echo = you.monster(define{name="Last Echo", script=function(c)
            local e1 = Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_F)
            e1:SetCode(EVENT_TO_GRAVE)
            e1:SetOperation(function(e, tp) Duel.Recover(tp, 500, REASON_EFFECT) end)
            c:RegisterEffect(e1)
          end})

          >>> Duel.Destroy(echo, REASON_EFFECT)
          1
          >>> resolve()
          >>> Duel.GetLP(0)
          8500

  - name: Effect.SetRange
    summary: Sets where the card must be for its effect to work.
    description: |
      Field, Ignition and Quick Effects, and triggers of the field kind, work only while their card is in this range. On
      the field the card must also be face-up, unless an Ignition Effect, Quick Effect or phase trigger has
      `EFFECT_FLAG_SET_AVAILABLE`. Use `LOCATION_FZONE` for a Field Spell and `LOCATION_PZONE` for a Pendulum Effect.

      A passive single effect ignores its range unless it has `EFFECT_FLAG_SINGLE_RANGE`. An activation gets its range
      from `Effect.SetType`, and an effect given to `Duel.RegisterEffect` needs none. Nor does one with
      `EFFECT_TYPE_XMATERIAL`.
    mistake: >-
      Leaving it out. The range is then 0, so the effect is never offered and never applies, with no
      error. The range is where *this* card is; the cards it affects go in `Effect.SetTargetRange`.
    params:
      - use: self_effect
      - {name: range, type: location, description: "One or more `LOCATION_*` values added together."}
    related: [Effect.SetTargetRange, Effect.GetRange, Effect.IsHasRange, EFFECT_FLAG_SINGLE_RANGE]
    examples:
      - title: An effect that can be used from the GY only.
        duel: |
          local ghost = define{name="Cellar Ghost", script=function(c)
            local e1 = Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_IGNITION)
            e1:SetRange(LOCATION_GRAVE)
            c:RegisterEffect(e1)
          end}
          local on_field, in_grave = you.monster(ghost), you.grave(ghost)

          >>> you.can_activate(on_field), you.can_activate(in_grave)
          false, true

  - name: Effect.SetTargetRange
    summary: Sets which cards or players a field effect reaches.
    description: |
      The two sides are seen from the effect's current controller, so they swap when control of the card
      changes. For an effect on cards, each is a sum of locations, and `Effect.SetTarget` narrows the
      choice. Face-down cards on the field are skipped unless the effect has `EFFECT_FLAG_SET_AVAILABLE`.

      With `EFFECT_FLAG_PLAYER_TARGET` the effect reaches players instead, and each side is just 1 or 0.
      On a Summon procedure, `EFFECT_FLAG_SPSUM_PARAM` gives the two arguments another meaning.
      None of this has to do with targeting in the card text sense. The call undoes `Effect.SetAbsoluteRange`.
    mistake: >-
      Writing `SetTargetRange(1,0)` without `EFFECT_FLAG_PLAYER_TARGET`. The 1 is then read as
      `LOCATION_DECK`, and no player is affected.
    params:
      - use: self_effect
      - {name: s, type: location, description: "Locations on the controller's side, or 1 to affect that player. 0 for none."}
      - {name: o, type: location, description: "The same for the opponent."}
    related: [Effect.SetRange, Effect.SetAbsoluteRange, Effect.SetTarget, EFFECT_FLAG_PLAYER_TARGET]
    examples:
      - title: Only the opponent's monsters lose ATK.
        duel: |
          you.faceup(define{name="Low Fog", type=TYPE_SPELL+TYPE_CONTINUOUS, script=function(c)
            local e1 = Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_FIELD)
            e1:SetCode(EFFECT_UPDATE_ATTACK)
            e1:SetRange(LOCATION_SZONE)
            e1:SetTargetRange(0, LOCATION_MZONE)
            e1:SetValue(-500)
            c:RegisterEffect(e1)
          end})
          local mine, theirs = you.monster("Cinder Fox"), opp.monster("Cinder Fox")

          >>> mine:GetAttack(), theirs:GetAttack()
          1200, 700
      - title: For an effect on players, the sides are 1 or 0.
        duel: |
          you.monster(define{name="Toll Keeper", script=function(c)
            local e1 = Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_FIELD)
            e1:SetCode(EFFECT_CANNOT_DRAW)
            e1:SetProperty(EFFECT_FLAG_PLAYER_TARGET)
            e1:SetRange(LOCATION_MZONE)
            e1:SetTargetRange(0, 1)
            c:RegisterEffect(e1)
          end})

          >>> Duel.IsPlayerCanDraw(0), Duel.IsPlayerCanDraw(1)
          true, false

  - name: Effect.SetAbsoluteRange
    summary: Sets what a field effect reaches, from the side of a fixed player.
    description: |
      It works like `Effect.SetTargetRange`, except that the sides do not swap when the card changes
      control. Use it for a restriction that sits on a Summoned monster but must stay with the player who
      Summoned it. It sets `EFFECT_FLAG_ABSOLUTE_TARGET`.
    params:
      - use: self_effect
      - {name: player, type: player, description: "The player from whose side `s` and `o` are seen."}
      - {name: s, type: location, description: "Locations on that player's side, or 1 to affect that player."}
      - {name: o, type: location, description: "The same for the other player."}
    related: [Effect.SetTargetRange, EFFECT_FLAG_PLAYER_TARGET]
    examples:
      - title: The restriction stays with you after the opponent takes the monster.
        duel: |
          local fox = you.monster("Cinder Fox")
          local e1 = Effect.CreateEffect(fox)
          e1:SetType(EFFECT_TYPE_FIELD)
          e1:SetCode(EFFECT_CANNOT_DRAW)
          e1:SetProperty(EFFECT_FLAG_PLAYER_TARGET)
          e1:SetRange(LOCATION_MZONE)
          e1:SetAbsoluteRange(0, 1, 0)
          fox:RegisterEffect(e1)

          >>> local taken = Duel.GetControl(fox, 1)
          >>> fox:GetControler()
          1
          >>> Duel.IsPlayerCanDraw(0), Duel.IsPlayerCanDraw(1)
          false, true

  - name: Effect.SetProperty
    summary: Sets the flags that fine-tune an effect.
    description: |
      The flags you will meet most are `EFFECT_FLAG_CARD_TARGET` (the effect targets),
      `EFFECT_FLAG_DELAY` (an "If ... you can" trigger, which cannot miss the timing),
      `EFFECT_FLAG_PLAYER_TARGET` (it affects players), `EFFECT_FLAG_SINGLE_RANGE` and
      `EFFECT_FLAG_CANNOT_DISABLE`.

      Each call replaces both sets of flags, including the `EFFECT_FLAG_DELAY` that `Effect.SetType` gives
      an optional Flip effect. Six flags are kept by the game and can be neither set nor cleared here:
      `EFFECT_FLAG_INITIAL`, `EFFECT_FLAG_COPY`, `EFFECT_FLAG_FUNC_VALUE`, `EFFECT_FLAG_COUNT_LIMIT`,
      `EFFECT_FLAG_FIELD_ONLY` and `EFFECT_FLAG_ABSOLUTE_TARGET`.
    mistake: Calling it once for each flag. Only the last call counts, so add the flags together in one call.
    params:
      - use: self_effect
      - {name: flags, type: effect_flag, description: "`EFFECT_FLAG_*` values added together, or 0."}
      - {name: flags2, type: integer, default: 0, description: "`EFFECT_FLAG2_*` values. They mean something else if passed as `flags`."}
    related: [Effect.GetProperty, Effect.IsHasProperty, EFFECT_FLAG_CARD_TARGET, EFFECT_FLAG_DELAY]
    examples:
      - title: A second call replaces the first.
        duel: |
          local fox = you.monster("Cinder Fox")
          local e1 = Effect.CreateEffect(fox)

          >>> e1:SetProperty(EFFECT_FLAG_CARD_TARGET)
          >>> e1:SetProperty(EFFECT_FLAG_DELAY)
          >>> e1:IsHasProperty(EFFECT_FLAG_CARD_TARGET), e1:IsHasProperty(EFFECT_FLAG_DELAY)
          false, true
          >>> e1:SetProperty(EFFECT_FLAG_CARD_TARGET+EFFECT_FLAG_DELAY)
          >>> e1:IsHasProperty(EFFECT_FLAG_CARD_TARGET), e1:IsHasProperty(EFFECT_FLAG_DELAY)
          true, true
      - title: EFFECT_FLAG_SINGLE_RANGE makes a single effect obey its range.
        duel: |
          local shade = define{name="Pit Shade", attribute=ATTRIBUTE_EARTH, script=function(c)
            local e1 = Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_SINGLE)
            e1:SetCode(EFFECT_CHANGE_ATTRIBUTE)
            e1:SetProperty(EFFECT_FLAG_SINGLE_RANGE)
            e1:SetRange(LOCATION_MZONE)
            e1:SetValue(ATTRIBUTE_DARK)
            c:RegisterEffect(e1)
          end}
          local on_field, in_hand = you.monster(shade), you.hand(shade)

          >>> on_field:IsAttribute(ATTRIBUTE_DARK), in_hand:IsAttribute(ATTRIBUTE_DARK)
          true, false

  - name: Effect.SetCategory
    summary: Declares what an activated effect may do, for other cards to read.
    description: |
      A category does nothing by itself. It is how "when a card or effect is activated that includes
      ..." recognises your effect, through `Effect.IsHasCategory`. List everything that the effect could
      do, optional parts included, but not its cost. Each call replaces the last, so a target callback may
      call it again once the player has picked one of several modes.

      Many responders read `Duel.SetOperationInfo` instead, so set both. `Card.RegisterEffect` turns
      `CATEGORY_COIN`, `CATEGORY_DICE` and `CATEGORY_FUSION_SUMMON` into the matching effect flags.
    mistake: Misspelling a constant. An unknown name is nil, which on its own counts as 0 without an error.
    params:
      - use: self_effect
      - {name: category, type: category, description: "`CATEGORY_*` values added together."}
    related: [Effect.GetCategory, Effect.IsHasCategory, Duel.SetOperationInfo]
    examples:
      - title: A Trap that answers searches goes by the category alone.
        duel: |
          local search = you.hand(define{name="Rummage", type=TYPE_SPELL, script=function(c)
            local e1 = Effect.CreateEffect(c)
            e1:SetCategory(CATEGORY_TOHAND+CATEGORY_SEARCH)
            e1:SetType(EFFECT_TYPE_ACTIVATE)
            e1:SetCode(EVENT_FREE_CHAIN)
            c:RegisterEffect(e1)
          end})
          local alarm = opp.facedown(define{name="Shelf Alarm", type=TYPE_TRAP, effects={{
            code=EVENT_CHAINING,
            condition=function(e, tp, eg, ep, ev, re) return re:IsHasCategory(CATEGORY_SEARCH) end,
          }}})

          >>> you.activate(search)
          >>> opp.can_activate(alarm)
          true

  - name: Effect.SetDescription
    summary: Sets the text that names an effect to the players.
    description: |
      The client shows it when a card has several effects to choose from, and as a note on the card or
      player for an effect with `EFFECT_FLAG_CLIENT_HINT`. It is a number and not a string:
      `aux.Stringid(id,0)` is the first string of the card's database row, `aux.Stringid(id,1)` the
      second. Small numbers are the client's own system strings.
    mistake: Passing the text itself. A string of words counts as 0, so the effect has no description.
    params:
      - use: self_effect
      - {name: description, type: description, description: "A string id, usually from `aux.Stringid`."}
    related: [aux.Stringid, Effect.GetDescription, EFFECT_FLAG_CLIENT_HINT]
    examples:
      - title: A description is a string id, never the words.
        duel: |
          local fox = you.monster("Cinder Fox")
          local e1 = Effect.CreateEffect(fox)

          >>> e1:SetDescription(aux.Stringid(fox:GetCode(), 1))
          >>> e1:GetDescription() == fox:GetCode() * 16 + 1
          true
          >>> e1:SetDescription("Draw 1 card")
          >>> e1:GetDescription()
          0

  - name: Effect.SetHintTiming
    summary: Says at which moments the client should offer a free-chain effect.
    description: |
      A Trap or Quick Effect with `EVENT_FREE_CHAIN` is legal in many windows, and the client skips most
      of them to spare the player. This lists the windows in which it should stop and ask, such as
      `TIMING_END_PHASE` or `TIMINGS_CHECK_MONSTER`. It never changes when the effect is legal.
    mistake: >-
      Using it as a restriction. "During the End Phase" needs a condition, and the Damage Step needs
      `EFFECT_FLAG_DAMAGE_STEP`.
    params:
      - use: self_effect
      - {name: s, type: timing, description: "`TIMING_*` values for the controller's own phases and actions."}
      - {name: o, type: timing, default_text: "the same as `s`", description: "`TIMING_*` values for the opponent's phases and actions."}
    related: [Effect.SetCondition, EVENT_FREE_CHAIN, TIMING_END_PHASE]
    examples:
      - title: A Trap hinted for the End Phase can still be activated in the Main Phase.
        duel: |
          local trap = you.facedown(define{name="Evening Bell", type=TYPE_TRAP, script=function(c)
            local e1 = Effect.CreateEffect(c)
            e1:SetType(EFFECT_TYPE_ACTIVATE)
            e1:SetCode(EVENT_FREE_CHAIN)
            e1:SetHintTiming(0, TIMING_END_PHASE)
            c:RegisterEffect(e1)
          end})

          >>> Duel.GetCurrentPhase() == PHASE_MAIN1, you.can_activate(trap)
          true, true
      - title: Both Traps are hinted for the Damage Step. Only the one with the flag is legal there.
        duel: |
          local function trap(name, property)
            return you.facedown(define{name=name, type=TYPE_TRAP, script=function(c)
              local e1 = Effect.CreateEffect(c)
              e1:SetType(EFFECT_TYPE_ACTIVATE)
              e1:SetCode(EVENT_FREE_CHAIN)
              e1:SetProperty(property)
              e1:SetHintTiming(TIMING_DAMAGE_STEP)
              c:RegisterEffect(e1)
            end})
          end
          local plain = trap("Early Bell", 0)
          local flagged = trap("Late Bell", EFFECT_FLAG_DAMAGE_STEP)
          local fox = you.monster("Cinder Fox")

          >>> you.attack(fox)
          >>> pass()
          >>> pass()
          >>> names("PHASE", Duel.GetCurrentPhase())
          "PHASE_DAMAGE"
          >>> you.can_activate(plain), you.can_activate(flagged)
          false, true

  - name: Effect.SetOwnerPlayer
    summary: Sets which player an effect counts as coming from.
    description: |
      An effect made in an operation already belongs to the player of that operation, so this is rarely
      needed. The owner player is what `Effect.GetOwnerPlayer` returns, and whose turn
      `RESET_SELF_TURN` means. `Duel.RegisterEffect` overwrites it, and so does activating the effect.
    params:
      - use: self_effect
      - {name: player, type: player, default: 0, description: "0 or 1. Any other number is ignored."}
    related: [Effect.GetOwnerPlayer, Effect.SetReset]
    examples:
      - title: Handing an effect to the opponent.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> local e1 = Effect.CreateEffect(fox)
          >>> e1:GetOwnerPlayer()
          0
          >>> e1:SetOwnerPlayer(1)
          >>> e1:SetOwnerPlayer(PLAYER_NONE)
          >>> e1:GetOwnerPlayer()
          1
