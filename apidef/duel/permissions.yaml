format: 1
topic: What a player may do
summary: Ask whether an effect forbids a player to draw, Summon, Tribute or move cards.
functions:
  - name: Duel.IsPlayerCanDraw
    summary: Says whether a player can draw by an effect.
    description: |
      It is `false` under `EFFECT_CANNOT_DRAW`, or if the Deck holds fewer than `count` cards. Leave the count out
      only when the effect returns cards to the Deck before it draws.
    mistake: Leaving out the count by accident. The answer is then `true` even for an empty Deck.
    params:
      - {name: player, type: player, description: "Who would draw."}
      - {name: count, type: integer, default: 0, description: "How many cards the Deck must hold."}
    returns:
      - {name: allowed, type: boolean, description: "`true` if the draw is possible."}
    related: [Duel.Draw, EFFECT_CANNOT_DRAW]
    examples:
      - title: Without a count, the Deck is not looked at.
        duel: |
          you.deck("Pebble Imp")

          >>> Duel.IsPlayerCanDraw(tp, 1), Duel.IsPlayerCanDraw(tp, 2)
          true, false
          -- The opponent's Deck is empty.
          >>> Duel.IsPlayerCanDraw(1-tp)
          true

  - name: Duel.IsPlayerCanDiscardDeck
    summary: Says whether cards can be sent from the top of a player's Deck to the GY by an effect.
    description: |
      The Deck must hold that many cards, and the player must not be under `EFFECT_CANNOT_DISCARD_DECK`. It is
      still `true` if the cards would be banished instead, unlike `Duel.IsPlayerCanDiscardDeckAsCost`.
    params:
      - {name: player, type: player, description: "Whose Deck."}
      - {name: count, type: integer, description: "How many cards."}
    returns:
      - {name: allowed, type: boolean, description: "`true` if that many can be sent."}
    related: [Duel.DiscardDeck, Duel.IsPlayerCanDiscardDeckAsCost]
    examples:
      - title: A Deck of two cards.
        duel: |
          you.deck("Pebble Imp")
          you.deck("Cinder Fox")

          >>> Duel.IsPlayerCanDiscardDeck(tp, 2), Duel.IsPlayerCanDiscardDeck(tp, 3)
          true, false

  - name: Duel.IsPlayerCanDiscardDeckAsCost
    summary: Says whether a player can send cards from the top of their Deck to the GY as a cost.
    description: |
      A cost must really reach the GY. So besides what `Duel.IsPlayerCanDiscardDeck` tests, it is `false` while an
      `EFFECT_TO_GRAVE_REDIRECT` names that Deck in its target range, unless it banishes and banishing is forbidden.
      The cards are hidden, so that effect's filter is not asked, unless `count` is 1 and the top card is face-up.
    params:
      - {name: player, type: player, description: "Who would pay."}
      - {name: count, type: integer, description: "How many cards, at least 1."}
    returns:
      - {name: allowed, type: boolean, description: "`true` if the cost can be paid."}
    related: [Duel.DiscardDeck, Duel.IsPlayerCanDiscardDeck, Card.IsAbleToGraveAsCost]
    examples:
      - title: Your cards would be banished instead, so only the opponent can pay.
        duel: |
          you.deck("Pebble Imp")
          opp.deck("Cinder Fox")
          give(you, {code=EFFECT_TO_GRAVE_REDIRECT, target_range={LOCATION_DECK, 0}, value=LOCATION_REMOVED})

          >>> Duel.IsPlayerCanDiscardDeck(tp, 1), Duel.IsPlayerCanDiscardDeckAsCost(tp, 1)
          true, false
          >>> Duel.IsPlayerCanDiscardDeckAsCost(1-tp, 1)
          true

  - name: Duel.IsPlayerCanSpecialSummonMonster
    summary: Says whether a player may Special Summon a monster that is described rather than given.
    description: |
      Use it for a Token that does not exist yet, or a Trap that will become a monster. The monster starts as the
      database row for `code`, and each argument that is not `nil` replaces that part. Restrictions such as
      "except Dragons" are then asked about it. Free zones are not checked.
    mistake: >-
      Copying the order of the card text, which gives the Type, Attribute and Level before the ATK. The order is
      ATK, DEF, Level, Type, Attribute.
    params:
      - {name: player, type: player, description: "Who would Summon."}
      - {name: code, type: passcode, description: "The Token's or the Trap's passcode."}
      - {name: archetype, type: archetype, optional: true, nullable: true, description: "Its archetype, or 0 for none."}
      - {name: card_type, type: card_type, optional: true, nullable: true, description: "Such as `TYPES_TOKEN_MONSTER` or `TYPES_EFFECT_TRAP_MONSTER`."}
      - {name: attack, type: integer, optional: true, nullable: true, description: "Its ATK."}
      - {name: defense, type: integer, optional: true, nullable: true, description: "Its DEF."}
      - {name: level, type: integer, optional: true, nullable: true, description: "Its Level."}
      - {name: race, type: race, optional: true, nullable: true, description: "Its Monster Type."}
      - {name: attribute, type: attribute, optional: true, nullable: true, description: "Its Attribute."}
      - {name: positions, type: position, default: POS_FACEUP, description: "The positions that it may be Summoned in."}
      - {name: to_player, type: player, default_text: the same as `player`, description: "Whose field it would go to."}
      - {name: summon_type, type: summon_type, default: 0, description: "The kind of Special Summon."}
    returns:
      - {name: allowed, type: boolean, description: "`true` if nothing forbids that Summon."}
    related: [Duel.CreateToken, Card.AddMonsterAttribute, Duel.GetLocationCount, Duel.IsPlayerCanSpecialSummon]
    examples:
      - title: Under "except Dragons", the Token is allowed only if it is described as a Dragon.
        duel: |
          local WISP_TOKEN = 200000023  -- a Fairy in the database
          give(you, {code=EFFECT_CANNOT_SPECIAL_SUMMON, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0},
            target=function(e, c) return not c:IsRace(RACE_DRAGON) end})

          >>> Duel.IsPlayerCanSpecialSummonMonster(tp, WISP_TOKEN)
          false
          >>> Duel.IsPlayerCanSpecialSummonMonster(tp, WISP_TOKEN, 0, TYPES_TOKEN_MONSTER, 0, 0, 1, RACE_DRAGON, ATTRIBUTE_LIGHT)
          true

  - name: Duel.IsPlayerCanSpecialSummon
    summary: Says whether a player may Special Summon at all, or may Special Summon one particular card.
    description: |
      With `player` alone, only a total ban or a used-up limit gives `false`. That suits an effect whose monster is
      not known yet, such as an excavated one. With all five arguments the restrictions are asked about that card.
      Its own Summoning conditions are not, so for a known monster use `Card.IsCanBeSpecialSummoned`.
    params:
      - {name: player, type: player, description: "Who would Summon."}
      - {name: summon_type, type: summon_type, optional: true, description: "The kind of Summon, or 0. If it is given, the other three are required."}
      - {name: positions, type: position, optional: true, description: "The positions allowed."}
      - {name: to_player, type: player, optional: true, description: "Whose field it would go to."}
      - {name: c, type: Card, optional: true, description: "The monster."}
    returns:
      - {name: allowed, type: boolean, description: "`true` if nothing forbids it."}
    related: [Card.IsCanBeSpecialSummoned, Duel.IsPlayerCanSpecialSummonCount, EFFECT_CANNOT_SPECIAL_SUMMON]
    examples:
      - title: A ban with exceptions shows only when a card is named.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(you, {code=EFFECT_CANNOT_SPECIAL_SUMMON, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0},
            target=function(e, c) return not c:IsRace(RACE_DRAGON) end})

          >>> Duel.IsPlayerCanSpecialSummon(tp), Duel.IsPlayerCanSpecialSummon(tp, 0, POS_FACEUP, tp, fox)
          true, false

  - name: Duel.IsPlayerCanSpecialSummonCount
    summary: Says whether a player may Special Summon a number of times more this turn.
    description: |
      Pass 2 for an effect that Summons and then Summons again. It counts separate Summons, not monsters Summoned
      together. It reads only `EFFECT_SPSUMMON_COUNT_LIMIT` and `EFFECT_LEFT_SPSUMMON_COUNT`, so an outright ban
      does not make it `false`.
    params:
      - {name: player, type: player, description: "Who would Summon."}
      - {name: count, type: integer, description: "How many separate Special Summons."}
    returns:
      - {name: allowed, type: boolean, description: "`true` if no limit would be passed."}
    related: [Duel.IsPlayerCanSpecialSummon, EFFECT_SPSUMMON_COUNT_LIMIT, EFFECT_LEFT_SPSUMMON_COUNT]
    examples:
      - title: One Special Summon is left.
        duel: |
          give(you, {code=EFFECT_LEFT_SPSUMMON_COUNT, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}, value=1})

          >>> Duel.IsPlayerCanSpecialSummonCount(tp, 1), Duel.IsPlayerCanSpecialSummonCount(tp, 2)
          true, false

  - name: Duel.IsPlayerCanSummon
    summary: Says whether a player is free of effects that forbid Normal Summoning.
    description: |
      It reads `EFFECT_CANNOT_SUMMON` on the player, and nothing else: not the turn's Normal Summon, Tributes or
      zones. With `player` alone only a total ban counts. For a full test of one monster, use `Card.IsSummonable`.
    params:
      - {name: player, type: player, description: "Who would Summon."}
      - {name: summon_type, type: summon_type, optional: true, description: "`SUMMON_TYPE_NORMAL` or `SUMMON_TYPE_ADVANCE`. If it is given, `c` is required."}
      - {name: c, type: Card, optional: true, description: "The monster to ask the bans about."}
    returns:
      - {name: allowed, type: boolean, description: "`true` if no ban applies."}
    related: [Card.IsSummonable, Duel.CheckSummonedCount, Duel.IsPlayerCanAdditionalSummon]
    examples:
      - title: Having Summoned already makes no difference, but a ban does.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(opp, {code=EFFECT_CANNOT_SUMMON, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}})

          >>> you.summon(fox)
          >>> Duel.IsPlayerCanSummon(tp), Duel.IsPlayerCanSummon(1-tp)
          true, false

  - name: Duel.IsPlayerCanAdditionalSummon
    summary: Says whether a player has yet to use an additional Normal Summon this turn.
    old_names:
      - name: Duel.CheckAdditionalSummon
    description: |
      A player gains only one Summon "in addition to your Normal Summon/Set" per turn, however many cards grant
      one. An effect that grants it tests this, so that it is not activated in vain. `true` does not mean that the
      player has such a Summon.
    params:
      - {name: player, type: player, description: "The player to ask about."}
    returns:
      - {name: unused, type: boolean, description: "`false` once an `EFFECT_EXTRA_SUMMON_COUNT` or `EFFECT_EXTRA_SET_COUNT` has been used."}
    related: [EFFECT_EXTRA_SUMMON_COUNT, Duel.IsPlayerCanSummon, Duel.CheckSummonedCount]
    examples:
      - title: The second Summon is the additional one.
        duel: |
          local fox, sentry = you.hand("Cinder Fox"), you.hand("Gate Sentry")
          give(you, {code=EFFECT_EXTRA_SUMMON_COUNT, target_range={LOCATION_HAND, 0},
            target=function(e, c) return c:IsRace(RACE_WARRIOR) end})

          >>> you.summon(fox)
          >>> Duel.IsPlayerCanAdditionalSummon(tp)
          true
          >>> you.summon(sentry)
          >>> Duel.IsPlayerCanAdditionalSummon(tp)
          false

  - name: Duel.IsPlayerCanMSet
    summary: Says whether a player is free of effects that forbid Setting monsters.
    description: |
      It reads `EFFECT_CANNOT_MSET` on the player. A ban on Normal Summoning is separate, and does not stop a Set.
      Whether one monster can be Set right now is `Card.IsMSetable`.
    params:
      - {name: player, type: player, description: "Who would Set."}
      - {name: summon_type, type: summon_type, optional: true, description: "`SUMMON_TYPE_NORMAL` or `SUMMON_TYPE_ADVANCE`. If it is given, `c` is required."}
      - {name: c, type: Card, optional: true, description: "The monster. Without it, only a total ban counts."}
    returns:
      - {name: allowed, type: boolean, description: "`true` if no ban applies."}
    related: [Card.IsMSetable, Duel.MSet, Duel.IsPlayerCanSummon]
    examples:
      - title: You cannot Summon and the opponent cannot Set.
        duel: |
          give(you, {code=EFFECT_CANNOT_SUMMON, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}})
          give(opp, {code=EFFECT_CANNOT_MSET, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}})

          >>> Duel.IsPlayerCanMSet(tp), Duel.IsPlayerCanMSet(1-tp)
          true, false

  - name: Duel.IsPlayerCanSSet
    summary: Says whether a player is free of effects that forbid Setting Spells and Traps.
    description: |
      It reads `EFFECT_CANNOT_SSET` on the player. It does not test that the card is a Spell or Trap, or that a zone
      is free; `Card.IsSSetable` does both.
    params:
      - {name: player, type: player, description: "Who would Set."}
      - {name: c, type: Card, optional: true, description: "The card. Without it, only a total ban counts."}
    returns:
      - {name: allowed, type: boolean, description: "`true` if no ban applies."}
    related: [Card.IsSSetable, Duel.SSet]
    examples:
      - title: A ban on Setting Traps leaves Spells alone.
        duel: |
          local halt, study = you.hand("Halt Order"), you.hand("Quiet Study")
          give(you, {code=EFFECT_CANNOT_SSET, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0},
            target=function(e, c) return c:IsType(TYPE_TRAP) end})

          >>> Duel.IsPlayerCanSSet(tp), Duel.IsPlayerCanSSet(tp, study), Duel.IsPlayerCanSSet(tp, halt)
          true, true, false

  - name: Duel.IsPlayerCanFlipSummon
    summary: Says whether a player is free of effects that forbid Flip Summoning.
    description: |
      It reads `EFFECT_CANNOT_FLIP_SUMMON` on the player, and does not look at the monster's position or at when it
      was Set. Such a ban does not stop `Duel.ChangePosition` from turning a monster face-up.
    params:
      - {name: player, type: player, description: "Who would Flip Summon."}
      - {name: c, type: Card, optional: true, description: "The monster. Without it, only a total ban counts."}
    returns:
      - {name: allowed, type: boolean, description: "`true` if no ban applies."}
    related: [EFFECT_CANNOT_FLIP_SUMMON, Duel.ChangePosition]
    examples:
      - title: The ban stops a Flip Summon, but not an effect.
        duel: |
          local moth = you.monster("Moth Scholar", {pos=POS_FACEDOWN_DEFENSE})
          give(you, {code=EFFECT_CANNOT_FLIP_SUMMON, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}})

          >>> Duel.IsPlayerCanFlipSummon(tp, moth), Duel.IsPlayerCanFlipSummon(1-tp)
          false, true
          >>> Duel.ChangePosition(moth, POS_FACEUP_ATTACK)
          1

  - name: Duel.IsPlayerCanRelease
    summary: Says whether a player is free of effects that forbid Tributing.
    description: |
      It reads `EFFECT_CANNOT_RELEASE` on the player. Ask it about the opponent before "your opponent must Tribute
      1 monster". A monster's own "cannot be Tributed" is not seen here, but is by `Card.IsReleasable`.
    params:
      - {name: player, type: player, description: "Who would Tribute."}
      - {name: c, type: Card, optional: true, description: "The card. Without it, only a total ban counts."}
      - {name: reason, type: reason, default: REASON_COST, description: "Why it would be Tributed, for bans that care."}
    returns:
      - {name: allowed, type: boolean, description: "`true` if no ban applies."}
    related: [Card.IsReleasable, Duel.Release, Duel.CheckReleaseGroup]
    examples:
      - title: It sees the ban on the opponent, but not the monster's own protection.
        duel: |
          local titan = you.monster("Basalt Titan")
          give(titan, {code=EFFECT_UNRELEASABLE_NONSUM, value=1})
          give(opp, {code=EFFECT_CANNOT_RELEASE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}})

          >>> Duel.IsPlayerCanRelease(1-tp)
          false
          >>> Duel.IsPlayerCanRelease(tp, titan), titan:IsReleasable()
          true, false

  - name: Duel.IsPlayerCanRemove
    summary: Says whether a player is free of effects that forbid banishing.
    description: |
      It reads `EFFECT_CANNOT_REMOVE` on the player. Use it when the cards are not known yet, or when the opponent
      is made to banish. For a known card, `Card.IsAbleToRemove` tests the card's own protection as well.
    params:
      - {name: player, type: player, description: "Who would banish, not whose card it is."}
      - {name: c, type: Card, optional: true, description: "The card. Without it, only a total ban counts."}
      - {name: reason, type: reason, default: REASON_EFFECT, description: "Why it would be banished, for bans that care."}
    returns:
      - {name: allowed, type: boolean, description: "`true` if no ban applies."}
    related: [Card.IsAbleToRemove, Duel.Remove]
    examples:
      - title: A ban on banishing from the GY binds one player.
        duel: |
          local fox = opp.grave("Cinder Fox")
          give(you, {code=EFFECT_CANNOT_REMOVE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0},
            target=function(e, c) return c:IsLocation(LOCATION_GRAVE) end})

          >>> Duel.IsPlayerCanRemove(tp), Duel.IsPlayerCanRemove(tp, fox), Duel.IsPlayerCanRemove(1-tp, fox)
          true, false, true

  - name: Duel.IsPlayerCanSendtoHand
    summary: Says whether a player is free of effects that forbid adding cards to the hand.
    description: |
      It reads `EFFECT_CANNOT_TO_HAND` on the player, which does not stop draws. An Extra Deck monster must also
      pass `Duel.IsPlayerCanSendtoDeck`, since that is where it would go. Filters normally use `Card.IsAbleToHand`.
    params:
      - {name: player, type: player, description: "Who would move the card."}
      - {name: c, type: Card, optional: true, description: "The card. Without it, only a total ban counts."}
    returns:
      - {name: allowed, type: boolean, description: "`true` if no ban applies."}
    related: [Card.IsAbleToHand, Duel.SendtoHand, Duel.IsPlayerCanDraw]
    examples:
      - title: A ban on searching the Deck leaves the GY alone.
        duel: |
          local fox, imp = you.deck("Cinder Fox"), you.grave("Pebble Imp")
          give(you, {code=EFFECT_CANNOT_TO_HAND, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0},
            target=function(e, c) return c:IsLocation(LOCATION_DECK) end})

          >>> Duel.IsPlayerCanSendtoHand(tp, fox), Duel.IsPlayerCanSendtoHand(tp, imp)
          false, true

  - name: Duel.IsPlayerCanSendtoGrave
    summary: Says whether a player is free of effects that forbid sending cards to the GY.
    description: |
      It reads `EFFECT_CANNOT_TO_GRAVE` on the player. "Is banished instead" is not a ban, and leaves it `true`; for
      a cost, which must arrive, use `Card.IsAbleToGraveAsCost`.
    params:
      - {name: player, type: player, description: "Who would send the card."}
      - {name: c, type: Card, optional: true, description: "The card. Without it, only a total ban counts."}
    returns:
      - {name: allowed, type: boolean, description: "`true` if no ban applies."}
    related: [Card.IsAbleToGrave, Duel.SendtoGrave, Duel.IsPlayerCanDiscardDeck]
    examples:
      - title: A redirection is not a ban.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_TO_GRAVE_REDIRECT, value=LOCATION_REMOVED})
          give(opp, {code=EFFECT_CANNOT_TO_GRAVE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}})

          >>> Duel.IsPlayerCanSendtoGrave(tp, fox), Duel.IsPlayerCanSendtoGrave(1-tp, fox)
          true, false

  - name: Duel.IsPlayerCanSendtoDeck
    summary: Says whether a player is free of effects that forbid returning cards to the Deck.
    description: |
      It reads `EFFECT_CANNOT_TO_DECK` on the player. That ban covers the Extra Deck too, and so also stops an Extra
      Deck monster from being returned to the hand. Filters normally use `Card.IsAbleToDeck`.
    params:
      - {name: player, type: player, description: "Who would return the card."}
      - {name: c, type: Card, optional: true, description: "The card. Without it, only a total ban counts."}
    returns:
      - {name: allowed, type: boolean, description: "`true` if no ban applies."}
    related: [Card.IsAbleToDeck, Duel.SendtoDeck, Duel.IsPlayerCanSendtoHand]
    examples:
      - title: The ban also keeps a Synchro Monster from being returned to the hand.
        duel: |
          local paladin = opp.monster("Chime Paladin")
          give(you, {code=EFFECT_CANNOT_TO_DECK, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}})

          >>> Duel.IsPlayerCanSendtoDeck(tp), Duel.IsPlayerCanSendtoDeck(1-tp)
          false, true
          >>> Duel.IsPlayerCanSendtoHand(tp, paladin)
          false
