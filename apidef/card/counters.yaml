format: 1
topic: Counters
summary: Let a card hold counters, place and remove them, and keep its turn count.
functions:
  - name: Card.EnableCounterPermit
    summary: Lets a card hold a kind of counter.
    description: |
      Call it in `initial_effect`. A kind of counter is just a number, whose name comes from the client's string list.
      Most kinds can only be placed on a card that permits them, and fall off when that card is negated. Kinds whose
      number includes `COUNTER_WITHOUT_PERMIT` go on any face-up card on the field and need no call.
    mistake: Leaving out the range on a Pendulum Monster that collects counters as a scale. The default is the Monster Zone only.
    params:
      - use: self_card
      - {name: counter, type: counter, description: "The kind of counter."}
      - {name: range, type: location, default_text: "`LOCATION_MZONE` for a monster, otherwise the Spell & Trap and Field Zones", description: "Where the card can hold them."}
      - {name: condition, type: condition, optional: true, nullable: true, lenient: true, description: "Receives `(e)`. Counters can be placed only while it returns true."}
    related: [Card.AddCounter, Card.SetCounterLimit, Card.IsCanHaveCounter, COUNTER_WITHOUT_PERMIT]
    examples:
      - title: Only the card with the permit takes the counter.
        duel: |
          local CHARGE = 0x7f
          local cell = you.monster(define{name="Storm Cell", script=function(c) c:EnableCounterPermit(CHARGE) end})
          local fox = you.monster("Cinder Fox")

          >>> cell:AddCounter(CHARGE, 1), fox:AddCounter(CHARGE, 1)
          true, false

  - name: Card.SetCounterLimit
    summary: Sets the most counters of a kind that a card can hold.
    description: |
      This is the "(max. 3)" of the card text. It does not permit the counter, so call `Card.EnableCounterPermit` as
      well. If it is called again the newest limit counts, and counters already on the card stay. The limit does not
      apply while the card is negated.
    params:
      - use: self_card
      - {name: counter, type: counter, description: "The kind of counter."}
      - {name: limit, type: integer, description: "The maximum. 0 means no limit."}
    related: [Card.EnableCounterPermit, Card.AddCounter, Card.IsCanAddCounter]
    examples:
      - title: A full card takes no more.
        duel: |
          local CHARGE = 0x7f
          local cell = you.monster(define{name="Storm Cell", script=function(c)
            c:EnableCounterPermit(CHARGE)
            c:SetCounterLimit(CHARGE, 3)
          end})

          >>> cell:AddCounter(CHARGE, 3), cell:AddCounter(CHARGE, 1)
          true, false

  - name: Card.AddCounter
    summary: Places counters on a card.
    description: |
      The card must be face-up on the field, and not be unaffected by the running effect. Unless the kind has
      `COUNTER_WITHOUT_PERMIT`, it must also permit that kind and not be negated. `EFFECT_CANNOT_PLACE_COUNTER` on the
      player whose effect is running stops it too. If the counters would go over its limit, none is placed, unless
      `up_to_limit` is true. Success raises `EVENT_ADD_COUNTER` plus the kind, on this card only.

      Counters disappear when the card goes to another location or is turned face-down.
    mistake: Forgetting `Card.EnableCounterPermit`. The call then returns false, and there is no error.
    params:
      - use: self_card
      - {name: counter, type: counter, description: "The kind of counter."}
      - {name: count, type: integer, description: "How many to place."}
      - {name: up_to_limit, type: boolean, default: false, description: "If true, place as many as fit, provided that at least one does."}
    returns:
      - {name: placed, type: boolean, description: "True if the counters were placed."}
    related: [Card.IsCanAddCounter, Card.EnableCounterPermit, Card.GetCounter, Card.RemoveCounter]
    examples:
      - title: Over the limit it is all or nothing, unless you ask for as many as fit.
        duel: |
          local CHARGE = 0x7f
          local cell = you.monster(define{name="Storm Cell", script=function(c)
            c:EnableCounterPermit(CHARGE)
            c:SetCounterLimit(CHARGE, 3)
          end})

          >>> cell:AddCounter(CHARGE, 5), cell:GetCounter(CHARGE)
          false, 0
          >>> cell:AddCounter(CHARGE, 5, true), cell:GetCounter(CHARGE)
          true, 3
      - title: A counter that needs no permit goes on any face-up card.
        duel: |
          local RUST = COUNTER_WITHOUT_PERMIT+0x7e
          local fox = opp.monster("Cinder Fox")

          >>> fox:AddCounter(RUST, 2)
          true
          >>> Duel.ChangePosition(fox, POS_FACEDOWN_DEFENSE)
          1
          >>> fox:GetCounter(RUST), fox:AddCounter(RUST, 1)
          0, false

  - name: Card.GetCounter
    summary: Counts the counters of a kind on a card.
    description: |
      Counters are gone by the time a card reaches the GY. For "when this card is destroyed, for each counter
      it had", read the count in an `EVENT_LEAVE_FIELD_P` continuous effect and keep it in a label.
    mistake: Passing 0 to get the total. That gives the number of different kinds on the card.
    params:
      - use: self_card
      - {name: counter, type: counter, description: "The kind, with `COUNTER_WITHOUT_PERMIT` if the kind has it, or 0."}
    returns:
      - {name: count, type: integer, description: "How many counters of that kind, or for 0 how many kinds."}
    related: [Duel.GetCounter, Card.AddCounter, Card.RemoveCounter]
    examples:
      - title: Five counters of two kinds.
        duel: |
          local RUST, MOSS = COUNTER_WITHOUT_PERMIT+0x7e, COUNTER_WITHOUT_PERMIT+0x7d
          local sentry = you.monster("Gate Sentry")

          >>> sentry:AddCounter(RUST, 4), sentry:AddCounter(MOSS, 1)
          true, true
          >>> sentry:GetCounter(RUST), sentry:GetCounter(0)
          4, 2

  - name: Card.RemoveCounter
    summary: Removes counters from a card.
    description: |
      It is all or nothing: with too few counters, none is removed. An `EFFECT_RCOUNTER_REPLACE` effect may be
      offered to the player in place of the removal. It does not check whether the card is unaffected.

      A kind of 0 removes every counter of every kind, ignoring `count` and any replacement.
    mistake: Leaving out the player. It comes first here, although `Card.AddCounter` has none.
    acts: true
    params:
      - use: self_card
      - {name: player, type: player, description: "Who removes them."}
      - {name: counter, type: counter, description: "The kind of counter, or 0 for all."}
      - {name: count, type: integer, description: "How many to remove."}
      - {name: reason, type: reason, description: "`REASON_COST` or `REASON_EFFECT`."}
    returns:
      - {name: removed, type: boolean, description: "True if they were removed, or a replacement was used."}
    related: [Card.IsCanRemoveCounter, Duel.RemoveCounter, Card.GetCounter]
    examples:
      - title: Three counters cannot pay for four.
        duel: |
          local RUST = COUNTER_WITHOUT_PERMIT+0x7e
          local sentry = you.monster("Gate Sentry")
          Debug.PreAddCounter(sentry, RUST, 3)

          >>> sentry:RemoveCounter(tp, RUST, 4, REASON_COST), sentry:GetCounter(RUST)
          false, 3
          >>> sentry:RemoveCounter(tp, RUST, 2, REASON_COST), sentry:GetCounter(RUST)
          true, 1

  - name: Card.IsCanAddCounter
    summary: Tells whether counters could be placed on a card now.
    description: |
      It makes the checks of `Card.AddCounter`, except for being unaffected: face-up on the field, a permit
      that is applying, room under the limit, and no `EFFECT_CANNOT_PLACE_COUNTER` on the player whose effect
      is running.
    mistake: >-
      Using it on a card in the hand or Deck, or on a Spell that is about to be activated. Its permit is
      not applying yet, so use `Duel.IsCanAddCounter`. Add `Card.IsCanHaveCounter` when you search for a
      card, but not when a Spell checks itself: that is false while it is Set.
    params:
      - use: self_card
      - {name: counter, type: counter, description: "The kind of counter."}
      - {name: count, type: integer, description: "How many."}
      - {name: up_to_limit, type: boolean, default: false, description: "If true, room for one is enough."}
      - {name: location, type: location, default: 0, description: "If not 0, the card need not be face-up on the field, and its permit's range must include this location. The permit must still be applying now."}
    returns:
      - {name: can, type: boolean, description: "True if they could be placed."}
    related: [Card.AddCounter, Card.IsCanHaveCounter, Duel.IsCanAddCounter]
    examples:
      - title: Room for two, and no counters in the hand.
        duel: |
          local CHARGE = 0x7f
          local code = define{name="Storm Cell", script=function(c)
            c:EnableCounterPermit(CHARGE)
            c:SetCounterLimit(CHARGE, 2)
          end}
          local cell, held = you.monster(code), you.hand(code)

          >>> cell:IsCanAddCounter(CHARGE, 2), cell:IsCanAddCounter(CHARGE, 3), cell:IsCanAddCounter(CHARGE, 3, true)
          true, false, true
          >>> held:IsCanAddCounter(CHARGE, 1), held:IsCanAddCounter(CHARGE, 1, false, LOCATION_MZONE)
          false, false

  - name: Card.IsCanRemoveCounter
    summary: Tells whether a player could remove counters from a card.
    description: |
      It is the `chk==0` half of a cost paid with `Card.RemoveCounter`. Prefer it to comparing
      `Card.GetCounter`, because it is also true when an `EFFECT_RCOUNTER_REPLACE` effect could pay instead.
    params:
      - use: self_card
      - {name: player, type: player, description: "Who would remove them."}
      - {name: counter, type: counter, description: "The kind of counter. 0 does not mean all kinds here."}
      - {name: count, type: integer, description: "How many."}
      - {name: reason, type: reason, description: "`REASON_COST` or `REASON_EFFECT`, for replacement effects to read."}
    returns:
      - {name: can, type: boolean, description: "True if there are enough, or a replacement applies. There is no result if `player` is not 0 or 1."}
    related: [Card.RemoveCounter, Duel.IsCanRemoveCounter]
    examples:
      - title: A replacement effect makes up for missing counters.
        duel: |
          local RUST = COUNTER_WITHOUT_PERMIT+0x7e
          local sentry = you.monster("Gate Sentry")
          Debug.PreAddCounter(sentry, RUST, 2)

          >>> sentry:IsCanRemoveCounter(tp, RUST, 2, REASON_COST), sentry:IsCanRemoveCounter(tp, RUST, 3, REASON_COST)
          true, false
          >>> local instead = give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EFFECT_RCOUNTER_REPLACE+RUST,
          ...   operation=function(e, tp) Duel.PayLPCost(tp, 500) end})
          >>> sentry:IsCanRemoveCounter(tp, RUST, 3, REASON_COST)
          true

  - name: Card.IsCanHaveCounter
    summary: Tells whether a card is one that a kind of counter can be placed on.
    description: |
      This is the text "a card that you can place a Spell Counter on". Off the field it asks only whether the card has a
      permit. On the field the card must also be face-up in the permit's range and meet its condition, but may be
      negated or full. A Spell or Trap fails there until its activation starts to resolve. It is always false for a kind
      with `COUNTER_WITHOUT_PERMIT`.
    params:
      - use: self_card
      - {name: counter, type: counter, description: "The kind of counter."}
    returns:
      - {name: can, type: boolean, description: "True if the card has a permit for it."}
    related: [Card.IsCanAddCounter, Card.EnableCounterPermit]
    examples:
      - title: It works on cards in the Deck.
        duel: |
          local CHARGE = 0x7f
          local cell = you.deck(define{name="Storm Cell", script=function(c) c:EnableCounterPermit(CHARGE) end})
          local fox = you.deck("Cinder Fox")

          >>> cell:IsCanHaveCounter(CHARGE), fox:IsCanHaveCounter(CHARGE)
          true, false
          >>> cell:IsCanAddCounter(CHARGE, 1)
          false
      - title: A Spell passes in the hand, and fails once it is Set.
        duel: |
          local CHARGE = 0x7f
          local jar = you.hand(define{name="Storm Jar", type=TYPE_SPELL+TYPE_CONTINUOUS,
            script=function(c) c:EnableCounterPermit(CHARGE) end})

          >>> jar:IsCanHaveCounter(CHARGE)
          true
          >>> you.set(jar)
          >>> jar:IsCanHaveCounter(CHARGE), Duel.IsCanAddCounter(tp, CHARGE, 1, jar)
          false, true

  - name: Card.SetTurnCounter
    summary: Sets the turn count shown on a card.
    description: |
      It is for cards that count turns, such as "destroy this card on your opponent's 3rd End Phase". It is not
      a counter in the sense of the rules. The game never advances or clears it, so set it to 0 on activation
      and add 1 yourself each turn.
    params:
      - use: self_card
      - {name: count, type: integer, description: "The new count, from 0 to 65535."}
    related: [Card.GetTurnCounter, Duel.GetTurnCount]
    examples:
      - title: Counting End Phases by hand.
        duel: |
          local glass = you.faceup(define{name="Sand Glass", type=TYPE_SPELL+TYPE_CONTINUOUS, effects={{
            type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_PHASE+PHASE_END,
            range=LOCATION_SZONE, count_limit=1,
            operation=function(e)
              local c = e:GetHandler()
              c:SetTurnCounter(c:GetTurnCounter() + 1)
            end,
          }}})

          >>> you.end_turn()
          >>> opp.end_turn()
          >>> resolve()
          >>> glass:GetTurnCounter()
          2

  - name: Card.GetTurnCounter
    summary: Gets the turn count last set on a card.
    description: |
      It is whatever `Card.SetTurnCounter` stored, and not how long the card has been on the field. It survives
      leaving the field, so a card that is used twice starts from its old count unless the script resets it.
    params:
      - use: self_card
    returns:
      - {name: count, type: integer, description: "The count, or 0 if none was set."}
    related: [Card.SetTurnCounter, Card.GetTurnID]
    examples:
      - title: The count follows the card into the GY.
        duel: |
          local banner = you.faceup("Rally Banner")

          >>> banner:GetTurnCounter()
          0
          >>> banner:SetTurnCounter(2)
          >>> Duel.Destroy(banner, REASON_EFFECT)
          1
          >>> banner:GetTurnCounter()
          2
