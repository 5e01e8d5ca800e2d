format: 1
topic: Events and timing
summary: Separate the parts of an effect, raise and look up events, and bring continuous effects up to date.
shared:
  duel_event_values:
    - {name: re, type: Effect, nullable: true, description: "The effect that caused it, usually `e`, or `nil`."}
    - {name: r, type: reason, description: "The reason that listeners get."}
    - {name: rp, type: player, description: "The player who caused it."}
    - {name: ep, type: player, description: "The player that it happened to."}
    - {name: ev, type: integer, description: "Any number that you want to pass on."}
functions:
  - name: Duel.BreakEffect
    summary: Marks that what follows happens after, and not together with, what came before.
    description: |
      It is the word "then", and "also, after that". Leave it out for "and", "and if you do" and "also". Whatever
      happened before the break is no longer the last thing to happen, so an optional "when ... you can" trigger
      for it misses the timing. Triggers with `EFFECT_FLAG_DELAY`, and mandatory ones, still activate.

      Nobody gets to respond at the break, and the operation carries on.
    mistake: >-
      Calling it before knowing that the second part will happen. It then makes triggers miss the timing for
      nothing, so put it inside the `if`.
    acts: true
    related: [EFFECT_FLAG_DELAY, EVENT_BREAK_EFFECT, Duel.AdjustAll]
    examples:
      - title: After "destroy them, then gain LP", only the trigger with EFFECT_FLAG_DELAY is offered.
        duel: |
          local function mourner(name, flags)
            return you.monster(define{name=name, effects={{
              type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_O, code=EVENT_TO_GRAVE, property=flags}}})
          end
          local when, if_ = mourner("Hasty Ghost", 0), mourner("Patient Ghost", EFFECT_FLAG_DELAY)

          >>> do
          ...   Duel.Destroy(Group.FromCards(when, if_), REASON_EFFECT)
          ...   Duel.BreakEffect()
          ...   Duel.Recover(tp, 500, REASON_EFFECT)
          ... end
          >>> you.can_activate(when), you.can_activate(if_)
          false, true
      - title: Without the break the two parts are simultaneous, and a "when" trigger is in time.
        duel: |
          local ghost = you.monster(define{name="Hasty Ghost", effects={{
            type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_O, code=EVENT_TO_GRAVE}}})

          >>> do
          ...   Duel.BreakEffect()  -- before the destruction, it does no harm
          ...   Duel.Destroy(ghost, REASON_EFFECT)
          ...   Duel.Recover(tp, 500, REASON_EFFECT)
          ... end
          >>> you.can_activate(ghost)
          true

  - name: Duel.RaiseEvent
    summary: Announces an event to the effects that watch the whole field.
    description: |
      Continuous effects for that code run at once, or with `EFFECT_FLAG_DELAY` when the resolving effect has
      finished. Triggers wait for their usual chance. Effects of `EFFECT_TYPE_SINGLE` do not hear it: they need
      `Duel.RaiseSingleEvent`. For an event of your own, use `EVENT_CUSTOM` plus the card's passcode. Raising a
      built-in event does not make the thing happen.
    mistake: >-
      Passing the values in the order of a callback. Listeners get `eg,ep,ev,re,r,rp`, but here `ep` and `ev` come last.
    acts: true
    params:
      - {name: cards, type: Card|Group, description: "What listeners get as `eg`."}
      - {name: code, type: event, description: "The event."}
      - use: duel_event_values
    related: [Duel.RaiseSingleEvent, EVENT_CUSTOM, Duel.CheckEvent]
    examples:
      - title: A listener receives the cards, the player and the value.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_CUSTOM+1234,
            operation=function(e, tp, eg, ep, ev, re, r, rp) print(eg, "ep:", ep, "ev:", ev, "rp:", rp) end})

          >>> Duel.RaiseEvent(fox, EVENT_CUSTOM+1234, e, REASON_EFFECT, tp, 1-tp, 42)
          {Cinder Fox} ep: 1 ev: 42 rp: 0

  - name: Duel.RaiseSingleEvent
    summary: Announces an event to one card's own effects.
    description: |
      It is heard by that card's effects of `EFFECT_TYPE_SINGLE`, and by those that its Xyz materials give it. It is
      the usual way for one effect of a card to set off another. To reach effects that watch the field too, call
      `Duel.RaiseEvent` as well.
    acts: true
    params:
      - {name: c, type: Card, description: "The card that it happens to."}
      - {name: code, type: event, description: "The event, such as `EVENT_CUSTOM` plus a passcode."}
      - use: duel_event_values
    related: [Duel.RaiseEvent, EVENT_CUSTOM, EFFECT_TYPE_SINGLE]
    examples:
      - title: The card's own effect hears this function, but not its twin.
        duel: |
          local bell = you.monster(define{name="Brass Bell", effects={{
            type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_CUSTOM+1234,
            operation=function(e, tp, eg, ep, ev) print("rung", ev, "times") end}}})

          >>> Duel.RaiseEvent(bell, EVENT_CUSTOM+1234, e, 0, tp, tp, 2)
          >>> Duel.RaiseSingleEvent(bell, EVENT_CUSTOM+1234, e, 0, tp, tp, 3)
          rung 3 times

  - name: Duel.CheckEvent
    summary: Says whether an event has just happened, so that it could be responded to now.
    description: |
      It lets a free-chain effect act differently in a particular window, as a Continuous Trap does when it is
      flipped during an attack declaration. It is not a history: an event is forgotten when its window closes.
      If the event happened more than once, you get the values of the first. It does not see an event that was raised
      only with `Duel.RaiseSingleEvent`.
    params:
      - {name: code, type: event, description: "The event."}
      - {name: with_values, type: boolean, default: false, description: "`true` also returns the event's six values, if it has happened."}
    returns:
      - {name: happened, type: boolean, description: "`true` if the event is current."}
      - {name: eg, type: Group, nullable: true, optional: true, description: "Its cards."}
      - {name: ep, type: player, optional: true, description: "The player involved."}
      - {name: ev, type: integer, optional: true, description: "Its value."}
      - {name: re, type: Effect, nullable: true, optional: true, description: "The effect that caused it."}
      - {name: r, type: reason, optional: true, description: "The reason."}
      - {name: rp, type: player, optional: true, description: "The player who caused it."}
    related: [Duel.GetChainEvent, Duel.CheckTiming, Duel.RaiseEvent]
    examples:
      - title: A Summon is current only in the window that follows it.
        duel: |
          local fox = you.hand("Cinder Fox")
          opp.facedown("Homeward Gust")  -- the duel waits while the opponent could use this

          >>> you.summon(fox)
          >>> local happened, eg = Duel.CheckEvent(EVENT_SUMMON_SUCCESS, true)
          >>> happened, eg
          true, {Cinder Fox}
          >>> resolve()
          >>> Duel.CheckEvent(EVENT_SUMMON_SUCCESS)
          false

  - name: Duel.CheckTiming
    summary: Says whether the current window is of a given kind, for either player.
    description: |
      It reads the `TIMING_*` flags that decide when the client offers a free-chain effect, the ones given to
      `Effect.SetHintTiming`. Activating an effect clears them, apart from `TIMING_DAMAGE_STEP` and
      `TIMING_DAMAGE_CAL`. They are hints and carry no cards or players, so `Duel.CheckEvent` is the better test for
      a rule.
    params:
      - {name: timing, type: timing, description: "One or more `TIMING_*` flags."}
    returns:
      - {name: current, type: boolean, description: "`true` if any of them is set."}
    related: [Effect.SetHintTiming, Duel.CheckEvent]
    examples:
      - title: The window after a Normal Summon.
        duel: |
          local fox = you.hand("Cinder Fox")
          opp.facedown("Homeward Gust")  -- the duel waits while the opponent could use this

          >>> you.summon(fox)
          >>> Duel.CheckTiming(TIMING_SUMMON), Duel.CheckTiming(TIMING_SPSUMMON)
          true, false

  - name: Duel.AdjustInstantly
    summary: Works out at once which cards are negated.
    description: |
      Registering `EFFECT_DISABLE` does not negate a card until the game next takes stock. Call this in between for
      "negate its effects, and if you do, destroy it", so that its protection is gone in time. ATK and other stats
      need no such call.

      It also finds the cards that must destroy themselves, which go when the script next pauses or ends. For control,
      position and the other standing rules, use `Duel.AdjustAll`.
    params:
      - {name: c, type: Card, optional: true, description: "Also look again at every card that this card's negating effects reach."}
    related: [Duel.AdjustAll, EFFECT_DISABLE, Card.IsDisabled]
    examples:
      - title: The negation takes hold at the call.
        duel: |
          local adept = opp.monster("Ember Adept")

          >>> do
          ...   give(adept, {code=EFFECT_DISABLE, reset=RESET_EVENT+RESETS_STANDARD})
          ...   print(adept:IsDisabled())
          ...   Duel.AdjustInstantly()
          ...   print(adept:IsDisabled())
          ... end
          false
          true

  - name: Duel.AdjustAll
    summary: Applies all the standing rules and continuous effects now, in the middle of an effect.
    description: |
      The game does this by itself after each Chain Link. It checks for a winner, updates negation, control and
      forced positions, destroys cards that must destroy themselves and Equip Cards whose `EFFECT_EQUIP_LIMIT` is not
      met, and raises `EVENT_ADJUST`. Call it between Summoning monsters and using them as material, and check
      afterwards that they are still there.
    acts: unchecked
    related: [Duel.AdjustInstantly, Duel.Readjust, EVENT_ADJUST]
    examples:
      - title: A Summoned monster is forced into Defense Position before the effect goes on.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(opp.faceup("Rally Banner"), {type=EFFECT_TYPE_FIELD, code=EFFECT_SET_POSITION, range=LOCATION_SZONE,
            target_range={LOCATION_MZONE, LOCATION_MZONE}, value=POS_FACEUP_DEFENSE})

          >>> do
          ...   Duel.SpecialSummon(fox, 0, tp, tp, false, false, POS_FACEUP_ATTACK)
          ...   print(fox:IsDefensePos())
          ...   Duel.AdjustAll()
          ...   print(fox:IsDefensePos())
          ... end
          false
          true

  - name: Duel.Readjust
    summary: Asks the game to take stock once more, after an `EVENT_ADJUST` effect has changed the board.
    description: |
      A card that enforces a standing rule calls it after sending monsters away, so that every such rule sees the
      new board. Call it only when something changed. To break an endless loop, a card that asks a fourth time in
      one round is itself sent to the GY. It must be called from an effect that belongs to a card.

      It counts against the card whose effect is running. Called from `initial_effect`, a set-up or an effect that
      only applies, it can crash the core.
    acts: unchecked
    related: [EVENT_ADJUST, Duel.AdjustAll]
    examples:
      - title: A card that keeps asking is sent to the GY on its fourth call.
        duel: |
          local calls = 0
          local loop = you.hand(define{name="Endless Audit", effects={{
            type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_ADJUST, range=LOCATION_MZONE,
            operation=function()
              calls = calls + 1
              Duel.Readjust()
            end}}})

          >>> you.summon(loop)
          >>> calls, where(loop)
          4, "your GY"

  - name: Duel.DisableSelfDestroyCheck
    summary: Holds back the cards that would destroy themselves or send themselves to the GY.
    description: |
      While it is on, `EFFECT_SELF_DESTROY`, `EFFECT_SELF_TOGRAVE`, `EFFECT_EQUIP_LIMIT` and "you can only control 1"
      remove nothing. Use it around several moves that are meant to be one, so that a card does not vanish halfway
      through.
    mistake: >-
      Not calling it again with `false`. Unlike `Duel.DisableShuffleCheck`, it stays on after the operation ends.
    params:
      - {name: disable, type: boolean, default: true, description: "`false` turns the check back on."}
    related: [EFFECT_SELF_DESTROY, Duel.AdjustAll, Card.SetUniqueOnField]
    examples:
      - title: A monster that destroys itself lives until the check is back on.
        duel: |
          local bubble = you.hand(define{name="Soap Bubble", effects={{
            code=EFFECT_SELF_DESTROY, property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_MZONE}}})

          >>> Duel.DisableSelfDestroyCheck()
          >>> Duel.SpecialSummon(bubble, 0, tp, tp, false, false, POS_FACEUP)
          1
          >>> bubble:IsOnField()
          true
          >>> Duel.DisableSelfDestroyCheck(false)
          >>> where(bubble)
          "your GY"
