format: 1
topic: Status and special rules
summary: The core's own marks on a card, "you can only control 1", Gemini monsters and hints.
functions:
  - name: Card.IsStatus
    summary: Whether the card has at least one of the given status marks.
    description: |
      The core keeps these marks for its own bookkeeping. The ones that scripts ask about most:

      | Mark | The card |
      |---|---|
      | `STATUS_BATTLE_DESTROYED` | has lost a battle and is waiting to leave the field; still set in the condition of an `EVENT_BATTLE_DESTROYING` trigger |
      | `STATUS_DESTROY_CONFIRMED` | is about to be destroyed, so it cannot be destroyed in another card's place |
      | `STATUS_CHAINING` | has an effect in the chain that is being built; cleared before the chain resolves |
      | `STATUS_LEAVE_CONFIRMED` | is a Spell or Trap that goes to the GY when the chain ends |
      | `STATUS_EFFECT_ENABLED` | has finished arriving, so its continuous effects can apply; a negated card has it too |
      | `STATUS_SUMMON_TURN`, `STATUS_SPSUMMON_TURN` | was Normal Summoned or Set, or Special Summoned, this turn |

      The last two are cleared at a new turn only on the field. A card that left with one still has it in the hand or
      GY, turns later.
    params:
      - use: self_card
      - {name: statuses, type: status, description: "One `STATUS_*` constant, or a sum of those to accept."}
    returns:
      - {name: has_status, type: boolean, description: "True if any of them is set."}
    related: [Card.SetStatus, Card.IsDisabled, Card.IsForbidden]
    examples:
      - title: Was it Summoned this turn?
        duel: |
          local fox = you.hand("Cinder Fox")

          >>> you.summon(fox)
          >>> fox:IsStatus(STATUS_SPSUMMON_TURN), fox:IsStatus(STATUS_SUMMON_TURN+STATUS_SPSUMMON_TURN)
          false, true
          >>> you.end_turn()
          >>> fox:IsStatus(STATUS_SUMMON_TURN)
          false
      - title: A card is "chaining" only until its chain starts to resolve.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE,
            operation=function() print("resolving:", fox:IsStatus(STATUS_CHAINING)) end})

          >>> you.activate(fox)
          >>> fox:IsStatus(STATUS_CHAINING)
          true
          >>> resolve()
          resolving: false

  - name: Card.SetStatus
    summary: Sets or clears status marks on the card.
    description: |
      It changes the marks and nothing else: no event is raised, and the change has no reset. It lasts until a script or
      the core next writes that mark. The common use is in a replacement effect, which marks the card that will be
      destroyed instead with `STATUS_DESTROY_CONFIRMED` so that no other effect picks it, and clears the mark just
      before destroying it.

      It does nothing in an `initial_effect` that `Card.CopyEffect` or `Card.ReplaceEffect` is running.
    mistake: |
      Setting `STATUS_DISABLED` to negate a card. The core works that mark out from `EFFECT_DISABLE` and will overwrite it.
    params:
      - use: self_card
      - {name: statuses, type: status, description: "The `STATUS_*` marks to change."}
      - {name: enabled, type: boolean, description: "True to set them and false to clear them. The number 0 counts as true."}
    related: [Card.IsStatus, Card.CompleteProcedure, Card.CancelToGrave]
    examples:
      - title: A Trap can be activated once it no longer counts as Set this turn.
        duel: |
          local trap = you.hand(define{name="Small Mercy", type=TYPE_TRAP,
            effects={{operation=function(e, tp) Duel.Recover(tp, 500, REASON_EFFECT) end}}})

          >>> you.set(trap)
          >>> you.can_activate(trap)
          false
          >>> trap:SetStatus(STATUS_SET_TURN, false)
          >>> you.can_activate(trap)
          true

  - name: Card.CancelToGrave
    summary: Keeps an activated Spell or Trap from going to the GY when the chain ends.
    description: |
      A Normal, Quick-Play or Ritual Spell and a Normal or Counter Trap is marked to leave once it is activated, just
      after its target callback. An earlier call does nothing. While marked, it cannot normally be returned to the hand
      or Deck. Call this in the operation before the card Sets itself again, equips itself, returns to the hand or
      becomes Xyz material.

      With false it does the reverse, and marks the card to go to the GY at the end of the chain.
    params:
      - use: self_card
      - {name: cancel, type: boolean, default: true, description: "False to make the card leave after all."}
    related: [STATUS_LEAVE_CONFIRMED, EFFECT_REMAIN_FIELD, Card.IsAbleToHand]
    examples:
      - title: A Trap that Sets itself again instead of going to the GY.
        duel: |
          local echo = you.facedown(define{name="Patient Echo", type=TYPE_TRAP, effects={{
            operation=function(e)
              e:GetHandler():CancelToGrave()
              Duel.ChangePosition(e:GetHandler(), POS_FACEDOWN)
            end}}})

          >>> you.activate(echo)
          >>> echo:IsStatus(STATUS_LEAVE_CONFIRMED)
          true
          >>> resolve()
          >>> echo:IsOnField(), echo:IsFacedown()
          true, true

  - name: Card.IsForbidden
    summary: Whether an effect currently bans the card from being played.
    description: |
      It reports `EFFECT_FORBIDDEN`, as in "cards with the declared name cannot be used". It has nothing to do with the
      Forbidden & Limited List, which the core knows nothing about.

      The checks for Summoning and Setting include it already. Add `not c:IsForbidden()` yourself when an effect equips a
      card or places it on the field.
    params: [{use: self_card}]
    returns:
      - {name: forbidden, type: boolean, description: "True while the ban applies to this card."}
    related: [EFFECT_FORBIDDEN, Card.IsCanBePlacedOnField, Card.CheckUniqueOnField]
    examples:
      - title: A banned monster cannot be Summoned.
        duel: |
          local fox = you.hand("Cinder Fox")

          >>> fox:IsForbidden()
          false
          >>> local ban = give(fox, {code=EFFECT_FORBIDDEN})
          >>> fox:IsForbidden(), you.can_summon(fox)
          true, false

  - name: Card.SetUniqueOnField
    summary: 'Gives the card "You can only control 1".'
    description: |
      Call it in `initial_effect`, usually as `c:SetUniqueOnField(1,0,id)`. With `1,1` it is "there can only be 1 on the
      field". While one copy is face-up, another cannot be Summoned face-up or activated. If a second gets there anyway, by
      being flipped or changing control, the rules destroy one.

      Face-down cards do not count. A negated card's own limit stops applying, but it still counts for the limit of
      another copy, so that copy cannot be Summoned face-up.
    mistake: |
      Passing locations for `s` and `o`, as in a search. They are 1 or 0; the location is the last argument.
    params:
      - use: self_card
      - {name: s, type: integer, description: "1 if cards on its controller's side count, otherwise 0."}
      - {name: o, type: integer, description: "1 if cards on the other side count, otherwise 0."}
      - {name: code, type: passcode|filter, description: "The name that is limited, or a function that takes a card and says whether it is one of the limited kind."}
      - {name: locations, type: location, default: LOCATION_ONFIELD, description: "`LOCATION_MZONE` or `LOCATION_SZONE` to limit only those zones."}
    related: [Card.CheckUniqueOnField, Card.IsCanBePlacedOnField, Card.SetSPSummonOnce]
    examples:
      - title: A second copy cannot be Summoned until the first is gone.
        duel: |
          local HERMIT = define{name="Lone Hermit", script=function(c) c:SetUniqueOnField(1, 0, c:GetOriginalCode()) end}
          local first, second = you.monster(HERMIT), you.hand(HERMIT)

          >>> you.can_summon(second)
          false
          >>> Duel.Destroy(first, REASON_EFFECT)
          1
          >>> you.can_summon(second)
          true

  - name: Card.CheckUniqueOnField
    summary: Whether the card could be face-up on a player's field without breaking a "you can only control 1" rule.
    description: |
      True means "go ahead". It considers both the card's own limit and those of face-up cards on the field. The checks for
      Summoning include it already; call it yourself before an effect equips a card or places it face-up.

      The player comes before the location. A location in its place can crash the core.
    params:
      - use: self_card
      - {name: player, type: player, description: "On whose field it would be."}
      - {name: locations, type: location, default: LOCATION_ONFIELD, description: "`LOCATION_MZONE` or `LOCATION_SZONE`, if you know where it would go."}
      - {name: leaving, type: Card, optional: true, nullable: true, lenient: true, description: "A card to disregard, because it will have left by then."}
    returns:
      - {name: allowed, type: boolean, description: "True if there is no clash, as for any card that no such rule covers."}
    related: [Card.SetUniqueOnField, Card.IsCanBePlacedOnField, Card.IsForbidden]
    examples:
      - title: The copy on your field is in the way, unless it is about to leave.
        duel: |
          local HERMIT = define{name="Lone Hermit", script=function(c) c:SetUniqueOnField(1, 0, c:GetOriginalCode()) end}
          local first, second = you.monster(HERMIT), you.deck(HERMIT)

          >>> second:CheckUniqueOnField(tp), second:CheckUniqueOnField(1-tp)
          false, true
          >>> second:CheckUniqueOnField(tp, LOCATION_MZONE, first)
          true

  - name: Card.IsDualState
    summary: Whether a Gemini monster has been given its effects.
    description: |
      "Dual" is the API's word for Gemini. It is true after the monster's second Normal Summon or `Card.EnableDualState`, for
      as long as it stays face-up in a Monster Zone. To ask whether a card is a Gemini monster at all, test `TYPE_DUAL`.
    mistake: |
      Passing it to `Effect.SetCondition`. A condition receives an effect, not a card; `aux.IsDualState` is the one for that.
    params: [{use: self_card}]
    returns:
      - {name: active, type: boolean, description: "True if `EFFECT_DUAL_STATUS` applies to the card."}
    related: [Card.EnableDualState, aux.EnableDualAttribute, aux.IsDualState]
    examples:
      - title: The second Normal Summon turns it into an Effect Monster.
        duel: |
          local twin = you.monster(define{name="Sleeping Twin", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_DUAL,
            script=function(c) aux.EnableDualAttribute(c) end})

          >>> twin:IsDualState(), twin:IsType(TYPE_EFFECT)
          false, false
          >>> you.summon(twin)
          >>> twin:IsDualState(), twin:IsType(TYPE_EFFECT)
          true, true

  - name: Card.EnableDualState
    summary: Gives a Gemini monster its effects without a second Normal Summon.
    description: |
      For "Special Summon it, and it gains its effects". Call it once the monster is on the field, because the state is
      lost when the card enters or leaves the field, or is turned face-down. It is not a Summon and raises no event. It
      does not check that the card is a Gemini monster.
    mistake: |
      Calling it in `initial_effect` to make a Gemini monster. That is the job of `aux.EnableDualAttribute`.
    params: [{use: self_card}]
    related: [Card.IsDualState, aux.EnableDualAttribute, EFFECT_DUAL_STATUS]
    examples:
      - title: The state lasts until the monster is turned face-down.
        duel: |
          local twin = you.monster(define{name="Sleeping Twin", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_DUAL,
            script=function(c) aux.EnableDualAttribute(c) end})

          >>> twin:EnableDualState()
          >>> twin:IsDualState(), twin:IsType(TYPE_EFFECT)
          true, true
          >>> Duel.ChangePosition(twin, POS_FACEDOWN_DEFENSE)
          1
          >>> twin:IsDualState()
          false

  - name: Card.SetHint
    summary: Shows the players a note on the card, such as a declared name or Attribute.
    description: |
      The client displays the note when a player points at the card. It changes nothing in the duel and no function can read
      it back, so keep the declared value in a label as well.

      `CHINT_DESC` and higher kinds are silently ignored. To show a line of text, register an effect with
      `EFFECT_FLAG_CLIENT_HINT`.
    params:
      - use: self_card
      - {name: kind, type: integer, description: "`CHINT_TURN`, `CHINT_CARD`, `CHINT_RACE`, `CHINT_ATTRIBUTE` or `CHINT_NUMBER`."}
      - {name: value, type: integer, description: "The count, passcode, Type, Attribute or number to show."}
    related: [Duel.Hint, Card.SetTurnCounter, EFFECT_FLAG_CLIENT_HINT]
    examples:
      - title: A hint only shows a number; it does not store it.
        duel: |
          local banner = you.faceup("Rally Banner")

          >>> banner:SetTurnCounter(1)
          >>> banner:SetHint(CHINT_TURN, 3)
          >>> banner:GetTurnCounter()
          1
      - title: A declared Attribute is shown with a hint and kept in a label. The card's own does not change.
        duel: |
          local fox = you.monster("Cinder Fox")
          local id = fox:GetCode()

          >>> choose(ATTRIBUTE_WATER)
          >>> do
          ...   local declared = Duel.AnnounceAttribute(tp, 1, ATTRIBUTE_ALL)
          ...   fox:SetHint(CHINT_ATTRIBUTE, declared)
          ...   fox:RegisterFlagEffect(id, RESET_EVENT+RESETS_STANDARD, 0, 1, declared)
          ... end
          >>> names("ATTRIBUTE", fox:GetFlagEffectLabel(id))
          "ATTRIBUTE_WATER"
          >>> names("ATTRIBUTE", fox:GetAttribute())
          "ATTRIBUTE_FIRE"
