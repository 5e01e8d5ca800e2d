format: 1
topic: Spirits and other End Phase returns
summary: Monsters that go back to the hand or the Extra Deck at the end of the turn.
functions:
  - name: aux.EnableSpiritReturn
    source: utility
    summary: Makes a Spirit monster return to the hand in the End Phase of a turn in which a given event happened to it.
    description: |
      The usual call is `aux.EnableSpiritReturn(c,EVENT_SUMMON_SUCCESS,EVENT_FLIP)`. The return is a Trigger Effect, so it starts
      a chain and can be negated. It is tried in that one End Phase only, and is forgotten if the monster is turned face-down.

      `EFFECT_SPIRIT_DONOT_RETURN` stops the return, and `EFFECT_SPIRIT_MAYNOT_RETURN` makes it optional. "Cannot be Special
      Summoned" is not included; add `EFFECT_SPSUMMON_CONDITION` for that.
    params:
      - use: helper_new_card
      - {name: event1, type: event, description: "An event of this card that leads to the return."}
      - {name: "...", type: event, description: "More such events."}
    related: [TYPE_SPIRIT, EFFECT_SPIRIT_DONOT_RETURN, EFFECT_SPIRIT_MAYNOT_RETURN, aux.SpiritReturnOperation]
    examples:
      - title: The copy that was Normal Summoned this turn goes home, and the other stays.
        duel: |
          local guest = define{name="Evening Guest", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_SPIRIT,
            script=function(c) aux.EnableSpiritReturn(c, EVENT_SUMMON_SUCCESS, EVENT_FLIP) end}
          local settled, new = you.monster(guest), you.hand(guest)

          >>> you.summon(new)
          >>> you.end_turn()
          >>> resolve()
          >>> settled:IsOnField(), where(new)
          true, "your hand"

  - name: aux.SpiritReturnConditionForced
    source: utility
    summary: The condition of a Spirit's mandatory return.
    description: |
      For a Spirit whose return does something more, so that `aux.EnableSpiritReturn` will not do. Write a mandatory trigger with
      this condition and an optional one with `aux.SpiritReturnConditionOptional`; at most one of them holds. It does not check that
      the monster was Summoned this turn.
    params:
      - use: helper_effect
      - use: helper_unread_arguments
    returns:
      - {name: must_return, type: boolean, description: "True unless an effect stops the return or makes it optional."}
    related: [aux.SpiritReturnConditionOptional, aux.SpiritReturnTargetForced, aux.EnableSpiritReturn]
    examples:
      - title: Permission to stay switches the mandatory return off.
        duel: |
          local sprite = you.monster("Reed Sprite")
          local return_effect = give(sprite, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_TRIGGER_F, code=EVENT_PHASE+PHASE_END,
            range=LOCATION_MZONE, count_limit=1, condition=aux.SpiritReturnConditionForced, operation=aux.SpiritReturnOperation})

          >>> aux.SpiritReturnConditionForced(return_effect)
          true
          >>> local leave_to_stay = give(sprite, {code=EFFECT_SPIRIT_MAYNOT_RETURN})
          >>> aux.SpiritReturnConditionForced(return_effect)
          false

  - name: aux.SpiritReturnConditionOptional
    source: utility
    summary: The condition of a Spirit's optional return.
    description: It holds while the monster has `EFFECT_SPIRIT_MAYNOT_RETURN`. `EFFECT_SPIRIT_DONOT_RETURN` overrules that, and then neither return is offered.
    params:
      - use: helper_effect
      - use: helper_unread_arguments
    returns:
      - {name: may_return, type: Effect|boolean, nullable: true, description: "The effect that makes the return optional, which counts as true; otherwise false or nil."}
    related: [aux.SpiritReturnConditionForced, aux.SpiritReturnTargetOptional]
    examples:
      - title: Being made to stay beats being allowed to.
        duel: |
          local sprite = you.monster("Reed Sprite")
          local leave_to_stay = give(sprite, {code=EFFECT_SPIRIT_MAYNOT_RETURN})

          >>> aux.SpiritReturnConditionOptional(leave_to_stay)
          <effect of Reed Sprite>
          >>> local anchor = give(sprite, {code=EFFECT_SPIRIT_DONOT_RETURN})
          >>> aux.SpiritReturnConditionOptional(leave_to_stay)
          false

  - name: aux.SpiritReturnTargetForced
    source: utility
    summary: The target callback of a Spirit's mandatory return.
    description: It always allows the activation, even if the monster cannot go to the hand, and announces `CATEGORY_TOHAND` for the monster.
    params:
      - use: helper_event
      - use: helper_chk
    returns:
      - {name: possible, type: boolean, optional: true, description: "True when `chk` is 0."}
    related: [aux.SpiritReturnTargetOptional, aux.SpiritReturnOperation]
    examples:
      - title: The return activates and is announced, though it is bound to fail.
        duel: |
          local sprite = you.monster("Reed Sprite")
          give(sprite, {code=EFFECT_CANNOT_TO_HAND})
          give(sprite, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_TRIGGER_F, code=EVENT_PHASE+PHASE_END, range=LOCATION_MZONE,
            count_limit=1, target=aux.SpiritReturnTargetForced, operation=aux.SpiritReturnOperation})

          >>> you.end_turn()
          >>> you.activate(sprite)
          >>> Duel.GetOperationInfo(1, CATEGORY_TOHAND)
          true, {Reed Sprite}, 1, 0, 0
          >>> resolve()
          >>> sprite:IsOnField()
          true

  - name: aux.SpiritReturnTargetOptional
    source: utility
    summary: The target callback of a Spirit's optional return.
    description: Unlike `aux.SpiritReturnTargetForced`, it allows the activation only if the monster can go to the hand. It suits any "you can return this card to the hand".
    params:
      - use: helper_event
      - use: helper_chk
    returns:
      - {name: possible, type: boolean, optional: true, description: "Only when `chk` is 0."}
    related: [aux.SpiritReturnTargetForced, Card.IsAbleToHand]
    examples:
      - title: The effect is not offered for a monster that cannot return.
        duel: |
          local free, stuck = you.monster("Reed Sprite"), you.monster("Reed Sprite")
          give(stuck, {code=EFFECT_CANNOT_TO_HAND})
          for _, c in ipairs{free, stuck} do
            give(c, {type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE,
              target=aux.SpiritReturnTargetOptional, operation=aux.SpiritReturnOperation})
          end

          >>> you.can_activate(free), you.can_activate(stuck)
          true, false

  - name: aux.SpiritReturnOperation
    source: utility
    acts: true
    summary: An operation that returns the effect's own card to the hand.
    description: It does nothing if the card has left the field since the activation. A change of control or of Monster Zone does not stop it.
    params:
      - use: helper_effect
      - use: helper_unread_arguments
    related: [aux.EnableSpiritReturn, Duel.SendtoHand, Card.IsRelateToEffect]
    examples:
      - title: The card returns, unless it is destroyed in response.
        duel: |
          local guest = define{name="Restless Guest", effects={{type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE,
            operation=aux.SpiritReturnOperation}}}
          local first, second = you.monster(guest), you.monster(guest)
          local snare = opp.facedown(define{name="Snare", type=TYPE_TRAP, effects={{code=EVENT_CHAINING,
            operation=function(e, tp, eg) Duel.Destroy(eg, REASON_EFFECT) end}}})

          >>> you.activate(first)
          >>> you.activate(second)
          >>> opp.chain(snare)
          >>> resolve()
          >>> where(first), where(second)
          "your hand", "your GY"

  - name: aux.EnableNeosReturn
    source: utility
    summary: Adds the "Neos" Fusions' trigger, "during the End Phase, shuffle this card into the Extra Deck".
    description: |
      It registers a mandatory trigger, and an optional one that replaces it while the monster has the effect with code 42015635,
      which "Neo Space" grants. They activate in every End Phase. The helper only announces the return; your operation must carry it out.
    params:
      - use: helper_new_card
      - {name: operation, type: operation, description: "Returns the monster, and does anything else that the text adds."}
      - {name: set_category, type: function, optional: true, nullable: true, description: "Called at activation with the eight usual arguments, to announce more with `Duel.SetOperationInfo`."}
    returns:
      - {name: mandatory, type: Effect, description: "The trigger that normally applies, already registered."}
      - {name: optional, type: Effect, description: "Its optional twin, already registered."}
    related: [aux.EnableSpiritReturn, Duel.SendtoDeck]
    examples:
      - title: The Fusion Monster is back in the Extra Deck after the End Phase.
        duel: |
          local function go_home(e)
            local c = e:GetHandler()
            if c:IsRelateToEffect(e) then Duel.SendtoDeck(c, nil, SEQ_DECKSHUFFLE, REASON_EFFECT) end
          end
          local visitor = you.monster(define{name="Star Visitor", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_FUSION,
            script=function(c) aux.EnableNeosReturn(c, go_home) end})

          >>> you.end_turn()
          >>> resolve()
          >>> visitor:IsLocation(LOCATION_EXTRA)
          true

  - name: aux.SpiritReturnReg
    source: utility
    internal: true
    summary: Gives a Spirit its two End Phase triggers for this turn, when an event named in `aux.EnableSpiritReturn` happens.
    related: [aux.EnableSpiritReturn]
  - name: aux.NeosReturnConditionForced
    source: utility
    internal: true
    summary: Holds while nothing lets the monster stay, for the mandatory trigger of `aux.EnableNeosReturn`.
    related: [aux.EnableNeosReturn]
  - name: aux.NeosReturnConditionOptional
    source: utility
    internal: true
    summary: Holds while "Neo Space" lets the monster stay, for the optional trigger of `aux.EnableNeosReturn`.
    related: [aux.EnableNeosReturn]
  - name: aux.NeosReturnTargetForced
    source: utility
    internal: true
    summary: Makes the callback that announces the mandatory return of `aux.EnableNeosReturn`.
    related: [aux.EnableNeosReturn]
  - name: aux.NeosReturnTargetOptional
    source: utility
    internal: true
    summary: Makes the callback that allows the optional return of `aux.EnableNeosReturn` only if the monster can go to the Extra Deck.
    related: [aux.EnableNeosReturn]
