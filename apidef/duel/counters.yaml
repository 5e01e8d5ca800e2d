format: 1
topic: Counters on the field
summary: Count and remove counters across a whole side of the field.
functions:
  - name: Duel.GetCounter
    summary: Counts the counters of a kind on one or both sides of the field.
    description: |
      It adds up monsters, Spells and Traps alike. The sides are switches and not locations, so passing
      `LOCATION_MZONE` does not narrow it to monsters. Unlike in `Card.GetCounter`, a kind of 0 has no special
      meaning.
    params:
      - use: player_sides
      - {name: counter, type: counter, description: "The kind of counter."}
    returns:
      - {name: count, type: integer, description: "The total. There is no result if `player` is not 0 or 1."}
    related: [Card.GetCounter, Duel.RemoveCounter]
    examples:
      - title: Your side, their side, and both.
        duel: |
          local RUST = COUNTER_WITHOUT_PERMIT+0x7e
          Debug.PreAddCounter(you.monster("Gate Sentry"), RUST, 1)
          Debug.PreAddCounter(you.faceup("Rally Banner"), RUST, 2)
          Debug.PreAddCounter(opp.monster("Cinder Fox"), RUST, 4)

          >>> Duel.GetCounter(tp, 1, 0, RUST), Duel.GetCounter(tp, 0, 1, RUST), Duel.GetCounter(tp, 1, 1, RUST)
          3, 4, 7

  - name: Duel.RemoveCounter
    summary: Has a player remove counters from anywhere on one or both sides of the field.
    description: |
      `player` chooses how many to take from each card, and may be offered an `EFFECT_RCOUNTER_REPLACE` effect
      instead. If there are no such counters and no replacement, nothing is asked and the result is false.

      Test `Duel.IsCanRemoveCounter` first: with some counters but too few, the core asks for a choice that cannot be
      made, and freezes. Give 1 or 0 for each side, since a value above 255 can crash it.
    mistake: >-
      Calling it without `Duel.IsCanRemoveCounter`. With some counters but fewer than `count`, the game is left
      with a question that has no legal answer.
    acts: true
    params:
      - use: player_sides
      - {name: counter, type: counter, description: "The kind of counter."}
      - {name: count, type: integer, description: "How many to remove in all."}
      - {name: reason, type: reason, description: "`REASON_COST` or `REASON_EFFECT`."}
    returns:
      - {name: removed, type: boolean, description: "True if they were removed, or a replacement was used. There is no result if `player` is not 0 or 1."}
    related: [Duel.IsCanRemoveCounter, Card.RemoveCounter, Duel.GetCounter]
    examples:
      - title: Three counters taken from two cards.
        duel: |
          local RUST = COUNTER_WITHOUT_PERMIT+0x7e
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")
          Debug.PreAddCounter(fox, RUST, 2)
          Debug.PreAddCounter(sentry, RUST, 2)

          >>> choose(counters(1, 2))
          >>> Duel.RemoveCounter(tp, 1, 0, RUST, 3, REASON_COST)
          true
          >>> fox:GetCounter(RUST), sentry:GetCounter(RUST)
          1, 0
          >>> Duel.RemoveCounter(tp, 0, 1, RUST, 1, REASON_COST)
          false

  - name: Duel.IsCanRemoveCounter
    summary: Tells whether a player could remove counters from one or both sides of the field.
    description: |
      The counters may be spread over several cards. It is also true when an `EFFECT_RCOUNTER_REPLACE` effect could
      pay instead. Give it the same arguments as the `Duel.RemoveCounter` call that follows.
    params:
      - use: player_sides
      - {name: counter, type: counter, description: "The kind of counter."}
      - {name: count, type: integer, description: "How many in all."}
      - {name: reason, type: reason, description: "`REASON_COST` or `REASON_EFFECT`, for replacement effects to read."}
    returns:
      - {name: can, type: boolean, description: "True if there are enough, or a replacement applies. There is no result if `player` is not 0 or 1."}
    related: [Duel.RemoveCounter, Card.IsCanRemoveCounter]
    examples:
      - title: There are enough only if both sides count.
        duel: |
          local RUST = COUNTER_WITHOUT_PERMIT+0x7e
          Debug.PreAddCounter(you.monster("Gate Sentry"), RUST, 1)
          Debug.PreAddCounter(opp.monster("Cinder Fox"), RUST, 2)

          >>> Duel.IsCanRemoveCounter(tp, 1, 0, RUST, 3, REASON_COST)
          false
          >>> Duel.IsCanRemoveCounter(tp, 1, 1, RUST, 3, REASON_COST)
          true

  - name: Duel.IsCanAddCounter
    summary: Tells whether a player is allowed to place counters.
    description: |
      It looks only for `EFFECT_CANNOT_PLACE_COUNTER` on the player, and not at the card's permit, limit or
      location. That makes it the check for a Spell that places counters on itself as it is activated, when
      a plain `Card.IsCanAddCounter` would still say no.

      Pass the player alone to ask about a blanket ban, or all four arguments to ask about one card. Two or three
      arguments are an error.
    params:
      - {name: player, type: player, description: "Who would place them. Anything but 0 or 1 gives false."}
      - {name: counter, type: counter, optional: true, description: "The kind of counter. It does not change the answer."}
      - {name: count, type: integer, optional: true, description: "How many. It does not change the answer."}
      - {name: c, type: Card, optional: true, description: "The card that would receive them, for a ban that covers only some cards."}
    returns:
      - {name: can, type: boolean, description: "True if no ban applies."}
    related: [Card.IsCanAddCounter, Card.IsCanHaveCounter, EFFECT_CANNOT_PLACE_COUNTER]
    examples:
      - title: A ban that covers only monsters.
        duel: |
          local CHARGE = 0x7f
          local fox, banner = you.monster("Cinder Fox"), you.hand("Rally Banner")
          give(you, {code=EFFECT_CANNOT_PLACE_COUNTER, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0},
            target=function(e, c) return c:IsType(TYPE_MONSTER) end})

          >>> Duel.IsCanAddCounter(tp, CHARGE, 1, fox), Duel.IsCanAddCounter(tp, CHARGE, 1, banner)
          false, true
          >>> Duel.IsCanAddCounter(tp)
          true
