format: 1
types:
  - name: player
    base: integer
    family: players
    summary: "A player: 0 goes first and 1 second."
    description: >-
      In a script, `tp` is the player using the effect and `1-tp` is the opponent. Most functions do nothing,
      or return nothing, for any other number.

  - name: location
    base: integer
    family: locations
    summary: One or more `LOCATION_*` flags added together.
    description: Where a function takes a location for each side, 0 means nowhere on that side.

  - name: position
    base: integer
    family: positions
    summary: One or more `POS_*` flags.
    description: Where a monster is being placed, several flags give the player a choice.

  - name: card_type
    base: integer
    family: card-types
    summary: One or more `TYPE_*` flags, such as `TYPE_SPELL+TYPE_TRAP`.
    description: A monster's Type, such as Dragon, is a race.

  - name: attribute
    base: integer
    family: attributes
    summary: One or more `ATTRIBUTE_*` flags.

  - name: race
    base: integer
    family: races
    summary: "One or more `RACE_*` flags: what the cards call a monster's Type."

  - name: reason
    base: integer
    family: reasons
    summary: One or more `REASON_*` flags, saying why something happens.
    description: Give `REASON_COST` in a cost and `REASON_EFFECT` in an operation.

  - name: status
    base: integer
    family: statuses
    summary: One or more `STATUS_*` flags.

  - name: phase
    base: integer
    family: phases
    summary: A `PHASE_*` constant.

  - name: category
    base: integer
    family: categories
    summary: One or more `CATEGORY_*` flags.

  - name: event
    base: integer
    family: events
    summary: An `EVENT_*` constant.
    description: >-
      A few need a number added: a phase, a counter, or a passcode for `EVENT_CUSTOM`. Two events cannot be
      added together; use one effect for each.

  - name: effect_code
    base: integer
    family: effect-codes
    summary: An effect code such as `EFFECT_UPDATE_ATTACK`.
    description: >-
      Codes are plain numbers and cannot be added together. Scripts also use a passcode as a private code that
      only they look for.

  - name: effect_type
    base: integer
    family: effect-types
    summary: One or more `EFFECT_TYPE_*` flags.

  - name: effect_flag
    base: integer
    family: effect-flags
    summary: One or more `EFFECT_FLAG_*` flags.

  - name: reset
    base: integer
    family: resets
    summary: A sum of `RESET_*` flags, with a phase after `RESET_PHASE`.

  - name: summon_type
    base: integer
    family: summon-types
    summary: A `SUMMON_TYPE_*` constant, a `SUMMON_VALUE_*` mark, or their sum.

  - name: link_marker
    base: integer
    family: link-markers
    summary: One or more `LINK_MARKER_*` flags.

  - name: zone_mask
    base: integer
    summary: A set of zones, one bit for each.
    description: |
      Bits 0 to 4 (0x1f) are a player's Main Monster Zones from their left, and bits 5 and 6 (0x60) the Extra
      Monster Zones, so `1<<seq` is the zone with that sequence.

      Where a mask covers the whole field, bits 8 to 12 (0x1f00) are the Spell & Trap Zones and bit 13 the
      Field Zone, and the opponent's zones follow in the same order from bit 16, counted from the opponent's
      left.

  - name: sequence
    base: integer
    summary: A card's place in its location, from 0.
    description: >-
      On the field, 0 to 4 run from the controller's left. In the Monster Zones 5 and 6 are the Extra Monster
      Zones; in the Spell & Trap Zones 5 is the Field Zone. In the Deck and the GY, 0 is the bottom card.

  - name: passcode
    base: integer
    summary: The number that identifies a card, and stands for its name.
    description: >-
      It is the `id` of the card's database row and the number in its script's file name. Write it without
      leading zeros.

  - name: archetype
    base: integer
    summary: The 16-bit code of an archetype, also called a setcode.
    description: >-
      The low 12 bits are the archetype and the top 4 mark a sub-archetype. A card of 0x1f01 also belongs to
      0xf01, but not the other way round.

  - name: counter
    base: integer
    family: counters
    summary: The number of a kind of counter.
    description: >-
      A card can hold it only with `Card.EnableCounterPermit`, unless the number includes
      `COUNTER_WITHOUT_PERMIT`.

  - name: description
    base: integer
    family: hint-messages
    summary: The number of a text that the client shows.
    description: >-
      `aux.Stringid` gives the number of one of a card's own 16 strings. Small numbers, such as the
      `HINTMSG_*` constants, are the client's built-in texts.

  - name: timing
    base: integer
    family: timings
    summary: One or more `TIMING_*` flags.

  - name: filter
    base: function
    summary: Says whether a card qualifies.
    description: >-
      It is called once for each candidate, often many times a turn, and may not act. A method such as
      `Card.IsFaceup` can be passed as it is.
    mistake: >-
      Returning a number. The core reads only nil and false as "no", so a filter that returns 0 accepts the card.
    params:
      - {name: c, type: Card, description: The candidate.}
      - {name: "...", type: any, description: The extra arguments given to the function that calls the filter.}
    returns:
      - {name: matches, type: boolean, description: Whether the card qualifies.}

  - name: card_value
    base: function
    summary: Gives a number for a card, to add up or compare.
    description: A method such as `Card.GetLevel` or `Card.GetAttack` can be passed as it is.
    params:
      - {name: c, type: Card, description: The card to measure.}
      - {name: "...", type: any, description: The extra arguments given to the function that calls it.}
    returns:
      - {name: value, type: integer, description: The card's number.}

  - name: group_check
    base: function
    summary: Says whether a whole selection is acceptable.
    description: >-
      It is for conditions that no card can meet alone, such as "with different names". It must not change the
      group.
    params:
      - {name: g, type: Group, description: The selection being tried.}
      - {name: "...", type: any, description: The extra arguments given to the function that calls it.}
    returns:
      - {name: acceptable, type: boolean, description: Whether these cards together will do.}

  - name: condition
    base: function
    summary: Says whether an effect can be activated, or applies, now.
    description: |
      It is the part of a card's text before the colon, and may not act. Each event's entry says what the six
      event parameters hold.

      An effect that only applies, such as an ATK bonus, receives `e` alone. A Summoning procedure receives `(e,c)`, and
      at times more.
    mistake: >-
      Using `tp` in the condition of an effect that only applies. It is nil there; use `e:GetHandlerPlayer()`.
    params:
      - {name: e, type: Effect, description: The effect itself.}
      - {name: tp, type: player, description: The player using it.}
      - {name: eg, type: Group, nullable: true, description: The cards that the event happened to.}
      - {name: ep, type: player, description: The player that the event happened to.}
      - {name: ev, type: integer, description: "The event's value, such as an amount or a chain link number."}
      - {name: re, type: Effect, nullable: true, description: The effect that caused the event.}
      - {name: r, type: reason, description: The reason for the event.}
      - {name: rp, type: player, description: The player who caused the event.}
    returns:
      - {name: met, type: boolean, description: Whether the condition is met.}
    related: [Effect.SetCondition]

  - name: cost
    base: function
    summary: Checks that an effect's cost can be paid, and later pays it.
    description: >-
      It is called with `chk` 0 whenever the core lists what can be activated, and once with `chk` 1 on
      activation, before the target.
    mistake: Writing `if not chk` or `if chk`. Both 0 and 1 are true in Lua; write `if chk==0`.
    params:
      - {name: e, type: Effect, description: The effect itself.}
      - {name: tp, type: player, description: The player using it.}
      - {name: eg, type: Group, nullable: true, description: The cards that the event happened to.}
      - {name: ep, type: player, description: The player that the event happened to.}
      - {name: ev, type: integer, description: "The event's value, such as an amount or a chain link number."}
      - {name: re, type: Effect, nullable: true, description: The effect that caused the event.}
      - {name: r, type: reason, description: The reason for the event.}
      - {name: rp, type: player, description: The player who caused the event.}
      - {name: chk, type: integer, description: "0: only answer, and do not act. 1: pay."}
    returns:
      - {name: payable, type: boolean, optional: true, description: "When `chk` is 0, whether it can be paid."}
    related: [Effect.SetCost]

  - name: target
    base: function
    summary: Checks that an effect has something to do, and later makes its choices on activation.
    description: |
      An activated effect uses it whether or not it targets: with `chk` 0 to say whether activation is legal, and
      with `chk` 1 to choose targets and call `Duel.SetOperationInfo`.

      On a field effect that only applies it is a filter, `(e,c)`, over the cards in the target range. Some effect
      codes pass more; their entries say so.
    params:
      - {name: e, type: Effect, description: The effect itself.}
      - {name: tp, type: player, description: The player using it.}
      - {name: eg, type: Group, nullable: true, description: The cards that the event happened to.}
      - {name: ep, type: player, description: The player that the event happened to.}
      - {name: ev, type: integer, description: "The event's value, such as an amount or a chain link number."}
      - {name: re, type: Effect, nullable: true, description: The effect that caused the event.}
      - {name: r, type: reason, description: The reason for the event.}
      - {name: rp, type: player, description: The player who caused the event.}
      - {name: chk, type: integer, description: "0: only answer, and do not act. 1: the effect is being activated."}
      - name: chkc
        type: Card
        optional: true
        description: >-
          Given only when another effect asks whether this card would be a correct target. Answer that first.
    returns:
      - name: legal
        type: boolean
        optional: true
        description: When `chk` is 0, whether the effect can be activated, or whether `chkc` would do.
    related: [Effect.SetTarget, Duel.CheckChainTarget]

  - name: operation
    base: function
    summary: Carries out an effect when it resolves.
    description: >-
      The duel may have changed since activation, so it must check again that its targets are still related to it and
      that there is room for what it Summons. It is not called if the activation is negated, nor if the effect is,
      unless it has `EFFECT_FLAG_CONTINUOUS_TARGET`.
    params:
      - {name: e, type: Effect, description: The effect itself.}
      - {name: tp, type: player, description: The player using it.}
      - {name: eg, type: Group, nullable: true, description: The cards that the event happened to.}
      - {name: ep, type: player, description: The player that the event happened to.}
      - {name: ev, type: integer, description: "The event's value, such as an amount or a chain link number."}
      - {name: re, type: Effect, nullable: true, description: The effect that caused the event.}
      - {name: r, type: reason, description: The reason for the event.}
      - {name: rp, type: player, description: The player who caused the event.}
    related: [Effect.SetOperation, Card.IsRelateToEffect]

  - name: value
    base: function
    summary: Works out an effect's value each time the core needs it.
    description: >-
      What it receives after `e`, and what the result means, depend on the effect code; each code's entry says. It may
      not act, but it may set a label or register an effect.
    mistake: >-
      Returning `atk/2` for "halve". The core drops the fraction, but the game rounds up; use `math.ceil`.
    params:
      - {name: e, type: Effect, description: The effect itself.}
      - {name: "...", type: any, description: "What the effect code passes, most often the affected card."}
    returns:
      - {name: value, type: integer|boolean, description: The value. true counts as 1 and false as 0.}
    related: [Effect.SetValue]

  - name: chain_limit
    base: function
    summary: Says whether an effect may be chained.
    params:
      - {name: e, type: Effect, description: The effect that someone wants to chain.}
      - {name: ep, type: player, description: The player who set the limit.}
      - {name: tp, type: player, description: The player who wants to chain.}
    returns:
      - {name: allowed, type: boolean, description: true to allow it. `ep==tp` shuts out only the opponent.}
    related: [Duel.SetChainLimit, Duel.SetChainLimitTillChainEnd]
