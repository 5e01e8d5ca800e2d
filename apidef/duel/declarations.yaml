format: 1
topic: Declarations
summary: Have a player declare a Type, an Attribute, a Level, a number or a card name.
functions:
  - name: Duel.AnnounceAttribute
    summary: Has a player declare one or more Attributes.
    description: |
      The declaration is shown to the opponent. If fewer than `count` Attributes are on offer, the player declares
      all of them. For "an Attribute other than its own", offer `ATTRIBUTE_ALL&~c:GetAttribute()`. Declare in the
      target callback if the text does so before the semicolon, and keep the answer with `Effect.SetLabel`.

      The player comes first. A number other than 0 or 1 in that place asks nobody, and freezes the core.
    acts: true
    params:
      - {name: player, type: player, description: "Who declares."}
      - {name: count, type: integer, description: "Exactly how many Attributes."}
      - {name: available, type: attribute, description: "The `ATTRIBUTE_*` values on offer, added together."}
    returns:
      - {name: attributes, type: attribute, description: "The declared Attributes, added together into one number."}
    related: [Duel.AnnounceRace, Card.IsAttribute, ATTRIBUTE_ALL]
    examples:
      - title: Two Attributes come back as one value.
        duel: |
          local fox = opp.monster("Cinder Fox")

          >>> choose(ATTRIBUTE_WATER+ATTRIBUTE_FIRE)
          >>> local declared = Duel.AnnounceAttribute(tp, 2, ATTRIBUTE_ALL)
          >>> names("ATTRIBUTE", declared), fox:IsAttribute(declared)
          "ATTRIBUTE_FIRE+ATTRIBUTE_WATER", true

  - name: Duel.AnnounceRace
    summary: Has a player declare one or more monster Types.
    description: |
      "Race" is the scripting word for a monster's Type, such as Dragon. For Monster, Spell or Trap, see
      `Duel.AnnounceType`. The declaration is shown to the opponent. If fewer than `count` Types are on offer, the
      player declares all of them.

      `PLAYER_ALL` does not ask both players. It asks nobody, and the core freezes.
    acts: true
    params:
      - {name: player, type: player, description: "Who declares."}
      - {name: count, type: integer, description: "Exactly how many Types."}
      - {name: available, type: race, description: "The `RACE_*` values on offer, or `RACE_ALL`."}
    returns:
      - {name: races, type: race, description: "The declared Types, added together into one number."}
    related: [Duel.AnnounceAttribute, Card.IsRace, RACE_ALL]
    examples:
      - title: Finding the monsters of a declared Type.
        duel: |
          opp.monster("Cinder Fox") opp.monster("Gale Drake")

          >>> choose(RACE_DRAGON)
          >>> local declared = Duel.AnnounceRace(tp, 1, RACE_ALL)
          >>> Duel.GetMatchingGroup(Card.IsRace, tp, 0, LOCATION_MZONE, nil, declared)
          {Gale Drake}

  - name: Duel.AnnounceLevel
    summary: Has a player declare a Level from a range.
    description: |
      Pass the monster's current Level as an exception for "a different Level". If the exceptions leave nothing,
      nobody is asked and nothing is returned. A `min` above `max` is swapped with it.

      Leaving out the player makes the lowest Level the one who is asked, which can freeze the core.
    mistake: Passing the call straight to `Effect.SetLabel`. It has two results, and both are stored.
    acts: true
    params:
      - {name: player, type: player, description: "Who declares."}
      - {name: min, type: integer, default: 1, nullable: true, description: "The lowest Level on offer."}
      - {name: max, type: integer, default: 12, nullable: true, description: "The highest Level on offer."}
      - {name: "...", type: integer, nullable: true, description: "Levels to leave out. Nils are skipped."}
    returns:
      - {name: level, type: integer, optional: true, description: "The declared Level."}
      - {name: index, type: integer, optional: true, description: "Its place among the Levels offered, from 0."}
    related: [Duel.AnnounceNumber, EFFECT_CHANGE_LEVEL]
    examples:
      - title: Levels 1 to 6 except 3, so Level 5 is the fourth on offer.
        duel: |
          >>> choose(5)
          >>> Duel.AnnounceLevel(tp, 1, 6, 3)
          5, 3
          >>> Duel.AnnounceLevel(tp, 4, 4, 4) == nil
          true

  - name: Duel.AnnounceNumber
    summary: Has a player declare one of the listed numbers.
    description: |
      Each argument is one choice, so build a table of the legal amounts and pass `table.unpack(t)`. Only the first
      255 are offered, and they should not be negative. The opponent is told the number.

      The first argument is the player and not a choice. Any but 0 or 1 freezes the core.
    mistake: Passing a lowest and a highest number. `Duel.AnnounceNumber(tp,1,5)` offers just 1 and 5.
    acts: true
    params:
      - {name: player, type: player, description: "Who declares."}
      - {name: number, type: integer, description: "The first number on offer."}
      - {name: "...", type: integer, description: "The other numbers."}
    returns:
      - {name: declared, type: integer, description: "The declared number."}
      - {name: index, type: integer, description: "Its place in the list, from 0."}
    related: [Duel.AnnounceLevel, Duel.SelectOption]
    examples:
      - title: Choosing how many LP to pay.
        duel: |
          >>> choose(1500)
          >>> Duel.AnnounceNumber(tp, 500, 1000, 1500)
          1500, 2

  - name: Duel.AnnounceCard
    summary: Has a player declare a card name.
    old_names:
      - name: Duel.AnnounceCardFilter
    description: |
      With only a player, any card in the database may be declared, whether or not it is in the duel. Tokens,
      alternate artworks and cards whose name is always treated as another's may not, apart from five cards that the
      core lists by passcode.

      Further arguments form a filter in postfix order: first a value, then the `OPCODE_*` that uses it.
      `TYPE_MONSTER,OPCODE_ISTYPE` allows monsters; append `id,OPCODE_ISCODE,OPCODE_NOT,OPCODE_AND` to rule out one
      name. The list must come down to exactly one answer, or the call fails with "Parameters are invalid."

      Forgetting the player before a filter usually gives that error too. A player other than 0 or 1 freezes the core.
    mistake: Passing a card type alone, as in `Duel.AnnounceCard(tp,TYPE_MONSTER)`. Without `OPCODE_ISTYPE` it allows every card.
    acts: true
    params:
      - {name: player, type: player, description: "Who declares."}
      - {name: "...", type: integer, description: "The filter, as values and `OPCODE_*` constants."}
    returns:
      - {name: code, type: passcode, description: "The declared card's passcode, for `Card.IsCode`."}
    related: [Card.IsCode, OPCODE_ISTYPE, OPCODE_ISSETCARD, OPCODE_AND]
    examples:
      - title: Guessing a monster in the opponent's hand.
        duel: |
          local fox = opp.hand("Cinder Fox")

          >>> choose("Cinder Fox")
          >>> fox:IsCode(Duel.AnnounceCard(tp, TYPE_MONSTER, OPCODE_ISTYPE))
          true
          -- Two tests, with no OPCODE_AND to join them.
          >>> Duel.AnnounceCard(tp, TYPE_MONSTER, OPCODE_ISTYPE, RACE_BEAST, OPCODE_ISRACE)
          error: Parameters are invalid.

  - name: Duel.AnnounceType
    summary: Has a player declare Monster, Spell or Trap.
    description: |
      The opponent is told the choice. The result is an option number and not a `TYPE_*` constant; `1<<result` turns
      it into one.

      The core freezes on a player other than 0 or 1.
    mistake: Passing the result to `Card.IsType`. Spell is 1 here, which is the value of `TYPE_MONSTER`.
    acts: true
    params:
      - {name: player, type: player, description: "Who declares."}
    returns:
      - {name: option, type: integer, description: "0 for Monster, 1 for Spell, 2 for Trap."}
    related: [Duel.AnnounceRace, Duel.SelectOption, Card.IsType]
    examples:
      - title: Turning the answer into a card type.
        duel: |
          >>> choose(1)
          >>> local option = Duel.AnnounceType(tp)
          >>> option, names("TYPE", 1 << option)
          1, "TYPE_SPELL"

  - name: Duel.AnnounceCoin
    summary: Has a player call heads or tails.
    description: |
      It tosses nothing. Its numbers are the reverse of those of `Duel.TossCoin`, where heads is 1. So the player
      called it right when the two results are *different*.

      Only player 0 or 1 can call the coin. For any other the core freezes.
    mistake: Testing `call==result` for a right call. That is the wrong call.
    acts: true
    params:
      - {name: player, type: player, description: "Who calls."}
    returns:
      - {name: call, type: integer, description: "0 for heads, 1 for tails."}
    related: [Duel.TossCoin, SELECT_HEADS, SELECT_TAILS]
    examples:
      - title: Calling heads on a coin that always lands heads.
        duel: |
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_TOSS_COIN_NEGATE,
            operation=function() Duel.SetCoinResult(1) end})

          -- The first option is heads.
          >>> choose(0)
          >>> local call, result = Duel.AnnounceCoin(tp), Duel.TossCoin(tp, 1)
          >>> call, result
          0, 1
