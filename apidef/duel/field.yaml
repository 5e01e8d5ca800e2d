format: 1
topic: Placing and changing cards on the field
summary: Set, place and equip cards, and change their position, zone or controller.
functions:
  - name: Duel.ChangePosition
    summary: Changes the battle position of monsters, or turns cards face-up or face-down.
    description: |
      With one position, every card goes to it. With four, each card's new position depends on its present one,
      which is how "change its battle position" is written.

      A card is skipped if it is already in that position, is not on the field, is a Link Monster or is unaffected.
      `EFFECT_CANNOT_CHANGE_POS_E` and `EFFECT_CANNOT_TURN_SET` are obeyed, but `EFFECT_CANNOT_CHANGE_POSITION` is
      not. A Token that should go face-down goes to face-up Defense Position. A Trap Monster that is turned face-down
      goes back to a Spell & Trap Zone, or to the GY if none is free, and is not counted. Turning a monster face-down
      destroys its Equip Cards and ends effects that reset with `RESET_TURN_SET`. Turning it face-up triggers its Flip
      effect, but is not a Flip Summon.
    mistake: >-
      Passing `POS_DEFENSE` or `POS_FACEUP` for a monster. Those are two positions at once, and nobody is asked
      to choose. Pass a single one such as `POS_FACEUP_DEFENSE`, or ask with `Duel.SelectPosition`.
    acts: true
    params:
      - {name: cards, type: Card|Group, description: "The cards to turn."}
      - {name: position, type: position, description: "The new position of cards in face-up Attack Position, and of all the others unless more are given. For a Spell or Trap, `POS_FACEUP` or `POS_FACEDOWN`."}
      - {name: from_facedown_attack, type: position, default_text: the same as `position`, description: "The new position of monsters in face-down Attack Position, and of every Spell and Trap."}
      - {name: from_faceup_defense, type: position, default_text: the same as `position`, description: "The new position of monsters in face-up Defense Position."}
      - {name: from_facedown_defense, type: position, default_text: the same as `position`, description: "The new position of monsters in face-down Defense Position."}
      - {name: no_flip_effect, type: boolean, default: false, description: "`true` stops Flip effects from activating."}
    returns:
      - {name: count, type: integer, description: "How many cards were changed."}
    related: [Card.IsCanChangePosition, Card.IsCanTurnSet, Duel.SelectPosition, EVENT_CHANGE_POS]
    examples:
      - title: A Link Monster cannot be turned face-down.
        duel: |
          local fox = opp.monster("Cinder Fox")
          local kite = opp.monster("Relay Kite")

          >>> Duel.ChangePosition(Group.FromCards(fox, kite), POS_FACEDOWN_DEFENSE)
          1
          >>> fox:IsFacedown(), kite:IsFacedown()
          true, false
      - title: Four positions switch Attack and Defense in one call.
        duel: |
          local fox = opp.monster("Cinder Fox")
          local moth = opp.monster("Moth Scholar", {pos=POS_FACEDOWN_DEFENSE})

          >>> Duel.ChangePosition(Group.FromCards(fox, moth),
          ...   POS_FACEUP_DEFENSE, POS_FACEDOWN_DEFENSE, POS_FACEUP_ATTACK, POS_FACEUP_ATTACK)
          2
          >>> names("POS", fox:GetPosition()), names("POS", moth:GetPosition())
          "POS_FACEUP_DEFENSE", "POS_FACEUP_ATTACK"
      - title: A Trap Monster is Set again as a Trap, and the result is 0.
        duel: |
          local statue = you.facedown(define{name="Waking Statue", type=TYPE_TRAP+TYPE_CONTINUOUS, effects={{
            operation=function(e, tp)
              local c = e:GetHandler()
              c:AddMonsterAttribute(TYPE_NORMAL+TYPE_TRAP, ATTRIBUTE_EARTH, RACE_ROCK, 4, 1400, 1900)
              Duel.SpecialSummon(c, 0, tp, tp, true, false, POS_FACEUP)
            end}}})

          >>> you.activate(statue)
          >>> resolve()
          >>> Duel.ChangePosition(statue, POS_FACEDOWN_DEFENSE)
          0
          >>> where(statue), statue:IsFacedown()
          "your Spell & Trap Zone 0", true

  - name: Duel.SSet
    summary: Sets Spells and Traps on the field.
    description: |
      The player picks the zones; a Field Spell goes to the Field Zone. The cards count as Set this turn, so a
      Trap or Quick-Play Spell cannot be activated yet. They are shown to the opponent for you.

      Monsters without `EFFECT_MONSTER_SSET`, cards stopped by `EFFECT_CANNOT_SSET` and cards already in a Spell & Trap
      Zone are skipped: to turn one of those face-down again, use `Duel.ChangePosition`. An unaffected or forbidden card
      is not skipped. If no zone is free, the card is sent to the GY. For a Group, make sure first that there is a zone
      for every card.
    acts: true
    params:
      - {name: player, type: player, description: "Who Sets the cards."}
      - {name: cards, type: Card|Group, description: "What to Set, from the hand, Deck, GY or banished cards."}
      - {name: to_player, type: player, default_text: the same as `player`, description: "Whose field they go to."}
      - {name: reveal, type: boolean, default: true, description: "`false` Sets them without showing them."}
    returns:
      - {name: count, type: integer, description: "How many cards were Set."}
    related: [Card.IsSSetable, Duel.IsPlayerCanSSet, Duel.MSet, EFFECT_TRAP_ACT_IN_SET_TURN, EVENT_SSET]
    examples:
      - title: A Trap is Set from the Deck, and a monster is refused.
        duel: |
          local gust = you.deck("Homeward Gust")
          local fox = you.deck("Cinder Fox")
          opp.monster("Gale Drake")

          >>> Duel.SSet(tp, gust), Duel.SSet(tp, fox)
          1, 0
          >>> gust:IsLocation(LOCATION_SZONE), gust:IsFacedown()
          true, true
          -- It was Set this turn.
          >>> you.can_activate(gust)
          false

  - name: Duel.Equip
    summary: Equips a card to a monster.
    description: |
      A card that is not in a Spell & Trap Zone is moved to one. A Monster Card equipped this way becomes an Equip
      Spell. If `monster` is face-down or gone, or the card needs a zone and none is free, the card is sent to the GY
      and the result is `false`. It is also `false`, with nothing moved, if the card to equip is unaffected.
    mistake: >-
      Equipping a monster or a Trap without giving it an `EFFECT_EQUIP_LIMIT` afterwards. The call succeeds, and
      then the rules destroy the card because it has no legal monster to be equipped to.
    acts: true
    params:
      - {name: player, type: player, description: "Who equips it, and whose Spell & Trap Zone it takes. A card that is already in one stays on its own side."}
      - {name: equip, type: Card, description: "The card that becomes the Equip Card."}
      - {name: monster, type: Card, description: "The face-up monster that receives it."}
      - {name: face_up, type: boolean, default: true, description: "`false` leaves a face-down card face-down."}
      - {name: step, type: boolean, default: false, description: "`true` for one of several cards equipped together. Finish with `Duel.EquipComplete`."}
    returns:
      - {name: equipped, type: boolean, description: "`true` if the card was equipped."}
    related: [EFFECT_EQUIP_LIMIT, Duel.EquipComplete, Card.GetEquipTarget, Card.CheckEquipTarget, EVENT_EQUIP]
    examples:
      - title: An Equip Spell is equipped straight from the Deck.
        duel: |
          local fox = you.monster("Cinder Fox")
          local edge = you.deck("Honed Edge")

          >>> Duel.Equip(tp, edge, fox)
          true
          >>> edge:GetEquipTarget(), fox:GetAttack()
          <Cinder Fox>, 1700
      - title: An equipped monster stays only if it is given an equip limit.
        duel: |
          local knight = you.monster("Lantern Knight")
          local imp = you.hand("Pebble Imp")
          local page = you.hand("Lantern Page")
          local enlist = you.hand(define{name="Enlist", type=TYPE_SPELL, effects={{
            operation=function(e, tp)
              print(Duel.Equip(tp, imp, knight), Duel.Equip(tp, page, knight))
              give(page, {code=EFFECT_EQUIP_LIMIT, reset=RESET_EVENT+RESETS_STANDARD,
                value=function(e, c) return c == knight end})
            end}}})

          >>> you.activate(enlist)
          >>> resolve()
          true true
          >>> where(imp)
          "your GY"
          >>> page:GetEquipTarget(), names("TYPE", page:GetType())
          <Lantern Knight>, "TYPE_EQUIP+TYPE_SPELL"

  - name: Duel.EquipComplete
    summary: Finishes equipping the cards that `Duel.Equip` placed as steps.
    description: |
      Their effects start to apply, and `EVENT_EQUIP` is raised once for all of them, so that they count as
      equipped at the same time. Call it once, after the loop.

      Every card of every step since the Chain Link began must still be equipped, or the core crashes. Move nothing
      between the steps and this call.
    acts: unchecked
    related: [Duel.Equip, EVENT_EQUIP, Duel.SpecialSummonComplete]
    examples:
      - title: The ATK rises only when the equipping is complete.
        duel: |
          local fox = you.monster("Cinder Fox")
          local first, second = you.deck("Honed Edge"), you.deck("Honed Edge")

          >>> do
          ...   Duel.Equip(tp, first, fox, true, true)
          ...   Duel.Equip(tp, second, fox, true, true)
          ...   print(fox:GetAttack())
          ...   Duel.EquipComplete()
          ...   print(fox:GetAttack())
          ... end
          1200
          2200

  - name: Duel.MoveToField
    summary: Places a card on the field without Summoning, Setting or activating it.
    description: |
      This is "place it in your Pendulum Zone" or "place it face-up in your Spell & Trap Zone". No Summon event is
      raised. A Field Spell placed in `LOCATION_FZONE` sends the one that was there to the GY. If no allowed zone
      is free, the card is sent to the GY and the result is `false`.

      A monster placed in a Spell & Trap Zone needs `EFFECT_CHANGE_TYPE` to be treated as a Continuous Spell. Do
      not use it on a card that is already in that location on that side: nothing moves, its continuous effects are
      switched off, and the result means nothing. A move into or out of `LOCATION_PZONE` does work.

      The moving player is not tested. If that is neither 0 nor 1 and there is a zone to choose, the core freezes.
    mistake: >-
      Relying on it to respect protection. It moves a card that is unaffected by effects, so test
      `Card.IsImmuneToEffect` yourself.
    acts: true
    params:
      - {name: c, type: Card, description: "The card to place."}
      - {name: move_player, type: player, description: "Who picks the zone."}
      - {name: to_player, type: player, description: "Whose field it goes to."}
      - {name: location, type: location, description: "`LOCATION_SZONE`, `LOCATION_PZONE`, `LOCATION_FZONE` or `LOCATION_MZONE`."}
      - {name: position, type: position, description: "Usually `POS_FACEUP`. For a Monster Zone, the positions to choose from."}
      - {name: enable, type: boolean, description: "`true` makes its effects apply at once."}
      - {name: zone, type: zone_mask, default: 0xff, description: "The zones allowed, bit 0 being the leftmost. For the Pendulum Zones, 1 is the left and 2 the right."}
    returns:
      - {name: placed, type: boolean, description: "`true` if the card is now there."}
    related: [Duel.SSet, Duel.CheckLocation, Duel.ReturnToField, Card.IsForbidden]
    examples:
      - title: A Continuous Spell is placed from the Deck and applies at once.
        duel: |
          local fox = you.monster("Cinder Fox")
          local banner = you.deck("Rally Banner")

          >>> Duel.MoveToField(banner, tp, tp, LOCATION_SZONE, POS_FACEUP, true)
          true
          >>> fox:GetAttack()
          1500
      - title: A Pendulum Monster is placed in the right Pendulum Zone.
        duel: |
          local acrobat = you.deck("Dawn Acrobat")

          >>> Duel.MoveToField(acrobat, tp, tp, LOCATION_PZONE, POS_FACEUP, true, 2)
          true
          >>> Duel.GetFieldCard(tp, LOCATION_PZONE, 1)
          <Dawn Acrobat>

  - name: Duel.ReturnToField
    summary: Brings back a card that was banished from the field with `REASON_TEMPORARY`.
    description: |
      The card returns to the side that it left, in a zone of that player's choice, and is not Summoned. If there is
      no room it is sent to the GY. A Trap Monster goes to the GY as soon as it is back, and a Token never comes back.

      The returning effect must have the same owner card as the one that banished it; otherwise the result is `false`
      and the card stays banished.

      The core compares the effect that banished the card with the running one. It crashes on a card that got
      `REASON_TEMPORARY` from `Card.SetReason` and was never moved by an effect.
    mistake: >-
      Banishing with `REASON_EFFECT` alone. Without `REASON_TEMPORARY` this function does nothing, and reports no error.
    acts: true
    params:
      - {name: c, type: Card, description: "The banished card."}
      - {name: position, type: position, default_text: the position that it left in, description: "The position to return in."}
      - {name: zone, type: zone_mask, default: 0xff, description: "The zones that it may return to. For a Field Spell pass 0x20, or it goes to an ordinary Spell & Trap Zone."}
    returns:
      - {name: returned, type: boolean, optional: true, description: "`true` if it reached the field. No value if it was not banished temporarily."}
    related: [Duel.Remove, REASON_TEMPORARY, RESET_TEMP_REMOVE]
    examples:
      - title: Only the monster that was banished temporarily comes back, in its old position.
        duel: |
          local fox = you.monster("Cinder Fox", {pos=POS_FACEUP_DEFENSE})
          local drake = you.monster("Gale Drake")

          >>> Duel.Remove(fox, 0, REASON_EFFECT+REASON_TEMPORARY), Duel.Remove(drake, 0, REASON_EFFECT)
          1, 1
          >>> Duel.ReturnToField(fox)
          true
          >>> Duel.ReturnToField(drake)
          >>> fox:IsOnField(), fox:IsDefensePos(), drake:IsOnField()
          true, true, false
      - title: A Field Spell finds the Field Zone only if it is told to.
        duel: |
          local yours, theirs = you.faceup("Open Meadow"), opp.faceup("Open Meadow")

          >>> Duel.Remove(Group.FromCards(yours, theirs), POS_FACEUP, REASON_EFFECT+REASON_TEMPORARY)
          2
          >>> Duel.ReturnToField(yours), where(yours)
          true, "your Spell & Trap Zone 0"
          >>> Duel.ReturnToField(theirs, POS_FACEUP, 0x20), where(theirs)
          true, "opponent's Field Zone"

  - name: Duel.GetControl
    summary: Gives a player control of monsters.
    description: |
      A monster is skipped if that player already controls it, if its control cannot change, or if it is
      unaffected. It keeps its position, and goes to a Main Monster Zone. Monsters for which there is no room are
      destroyed by the rules; if only some fit, the new controller picks which are lost.

      For "while this card is on the field", register `EFFECT_SET_CONTROL` instead.
    mistake: >-
      Not checking for a free zone on activation. Filter with `Card.IsControlerCanBeChanged`, which tests that too.
    acts: true
    params:
      - {name: cards, type: Card|Group, description: "The monsters."}
      - {name: player, type: player, description: "The new controller."}
      - {name: reset_phase, type: phase, default: 0, description: "The phase in which control goes back, such as `PHASE_END`. It is ignored without `reset_count`."}
      - {name: reset_count, type: integer, default: 0, description: "How many of those phases it lasts: 1 for the next one. 0 is for good."}
      - {name: zone, type: zone_mask, default: 0xff, description: "The new controller's zones that may be used."}
    returns:
      - {name: count, type: integer, description: "How many monsters changed control."}
    related: [Card.IsControlerCanBeChanged, Duel.SwapControl, EFFECT_SET_CONTROL, EVENT_CONTROL_CHANGED]
    examples:
      - title: Control until the End Phase.
        duel: |
          local drake = opp.monster("Gale Drake")

          >>> Duel.GetControl(drake, tp, PHASE_END, 1)
          1
          >>> drake:GetControler(), drake:GetOwner()
          0, 1
          >>> you.end_turn()
          >>> resolve()
          >>> drake:GetControler()
          1
      - title: With no free zone, the monster is destroyed.
        duel: |
          for i = 1, 5 do you.monster("Pebble Imp") end
          local drake = opp.monster("Gale Drake")

          >>> Duel.GetControl(drake, tp)
          0
          >>> where(drake), names("REASON", drake:GetReason())
          "opponent's GY", "REASON_RULE+REASON_DESTROY"
      - title: A phase without a count gives control for good.
        duel: |
          local drake = opp.monster("Gale Drake")

          >>> Duel.GetControl(drake, tp, PHASE_END)
          1
          >>> you.end_turn()
          >>> resolve()
          >>> Duel.GetTurnCount(), drake:GetControler()
          2, 0

  - name: Duel.SwapControl
    summary: Switches control of two monsters, or of two equal Groups of monsters.
    description: |
      It is all or nothing. It fails if the sides differ in number, if both have the same controller, or if any
      monster is unaffected or cannot change control. A full field is no obstacle, because each monster can take
      the zone that the other leaves, unless that is an Extra Monster Zone.
    acts: true
    params:
      - {name: first, type: Card|Group, description: "One player's monster or monsters."}
      - {name: second, type: Card|Group, error: 'Parameter 1 should be "Card" or "Group".', description: "The other player's. Pass two Cards or two Groups: one of each is an error."}
      - {name: reset_phase, type: phase, default: 0, description: "The phase in which they switch back. It is ignored without `reset_count`."}
      - {name: reset_count, type: integer, default: 0, description: "How many of those phases it lasts. 0 is for good."}
    returns:
      - {name: switched, type: boolean, description: "`true` if control changed. Unlike `Duel.GetControl`, not a count."}
    related: [Duel.GetControl, Card.IsAbleToChangeControler]
    examples:
      - title: One monster that cannot change control stops the whole switch.
        duel: |
          local imp = you.monster("Pebble Imp")
          local drake = opp.monster("Gale Drake")
          local titan = opp.monster("Basalt Titan")
          give(titan, {code=EFFECT_CANNOT_CHANGE_CONTROL})

          >>> Duel.SwapControl(imp, titan)
          false
          >>> Duel.SwapControl(imp, drake)
          true
          >>> imp:GetControler(), drake:GetControler()
          1, 0

  - name: Duel.MoveSequence
    summary: Moves a card to another zone on the same side, or to the top or bottom of its Deck.
    description: |
      The card does not leave its location, so it keeps its effects, counters and Equip Cards. Nothing moves if
      the zone is taken or unusable, or the card is unaffected. There is no result, and a taken zone still raises
      `EVENT_MOVE`, so check the zone first with `Duel.CheckLocation`. A card moved from a Pendulum Zone stops
      counting as being in one, even in the other outer zone.
    mistake: >-
      Passing the result of `Duel.SelectField` or `Duel.SelectDisableField`. That is a mask, with 8 for zone 3.
      For the chooser's own Monster Zones, convert it with `math.log(mask,2)`. Subtract 8 for their Spell & Trap
      Zones.
    params:
      - {name: c, type: Card, description: "The card to move."}
      - {name: sequence, type: sequence, description: "The zone's number. For a card in the Deck, `SEQ_DECKTOP` or `SEQ_DECKBOTTOM`."}
    related: [Duel.SwapSequence, Duel.CheckLocation, Card.GetSequence, EVENT_MOVE]
    examples:
      - title: A monster moves to a free zone, but not to one that is taken.
        duel: |
          local fox = you.monster("Cinder Fox", {zone=0})
          you.monster("Gate Sentry", {zone=4})

          >>> Duel.MoveSequence(fox, 2)
          >>> Duel.MoveSequence(fox, 4)
          >>> fox:GetSequence()
          2
      - title: A card in the Deck is put on top.
        duel: |
          local fox = you.deck("Cinder Fox")
          you.deck("Pebble Imp")

          >>> Duel.MoveSequence(fox, SEQ_DECKTOP)
          >>> Duel.GetDecktopGroup(tp, 1)
          {Cinder Fox}

  - name: Duel.SwapSequence
    summary: Makes two monsters with the same controller change zones with each other.
    description: |
      No free zone is needed. It silently does nothing if the monsters are on different sides, if either is
      unaffected, or if they are not both in Monster Zones.
    params:
      - {name: first, type: Card, description: "A monster."}
      - {name: second, type: Card, description: "Another monster on the same side."}
    related: [Duel.MoveSequence, Duel.SwapControl]
    examples:
      - title: Your own monsters swap, and the opponent's is refused.
        duel: |
          local fox = you.monster("Cinder Fox", {zone=0})
          local sentry = you.monster("Gate Sentry", {zone=3})
          local drake = opp.monster("Gale Drake", {zone=1})

          >>> Duel.SwapSequence(fox, sentry)
          >>> Duel.SwapSequence(fox, drake)
          >>> fox:GetSequence(), sentry:GetSequence(), drake:GetSequence()
          3, 0, 1

  - name: Duel.ShuffleSetCard
    summary: Shuffles face-down cards among the zones that they occupy.
    description: |
      The opponent can no longer tell which is which. The cards must all be face-down, have one controller, and
      be all in Main Monster Zones or all in Spell & Trap Zones. Otherwise, or with fewer than two cards, nothing
      happens. `EVENT_MOVE` is raised even if every card lands where it was.
    params:
      - {name: cards, type: Group, description: "The Set cards."}
    related: [Duel.ChangePosition, Duel.SwapSequence]
    examples:
      - title: A face-up monster in the Group stops the shuffle.
        duel: |
          you.monster("Cinder Fox", {pos=POS_FACEDOWN_DEFENSE})
          you.monster("Gate Sentry", {pos=POS_FACEDOWN_DEFENSE})
          you.monster("Gale Drake")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_MOVE,
            operation=function(e, tp, eg) print("moved:", eg) end})

          >>> Duel.ShuffleSetCard(Duel.GetFieldGroup(tp, LOCATION_MZONE, 0))
          >>> Duel.ShuffleSetCard(Duel.GetMatchingGroup(Card.IsFacedown, tp, LOCATION_MZONE, 0, nil))
          moved: {Cinder Fox, Gate Sentry}
