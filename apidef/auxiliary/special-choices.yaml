format: 1
topic: Special kinds of choice
summary: Choosing from the field first, choosing evenly from two groups, ordering cards in the Deck, and borrowed Tributes.
shared:
  helper_field_first:
    - {name: tp, type: player, description: "Who picks."}
    - {name: f, type: filter, nullable: true, description: "Which cards qualify, or nil for all."}
    - use: player_s_o
    - {name: min, type: integer, description: "The fewest cards."}
    - {name: max, type: integer, description: "The most cards."}
    - use: exception
    - use: filter_args
functions:
  - name: aux.SelectCardFromFieldFirst
    source: utility
    acts: true
    summary: Like `Duel.SelectMatchingCard`, but first lets the player click on the field alone.
    description: |
      When a choice mixes cards on the field with cards elsewhere, the client shows them all in a list. This first
      offers only those on the field, with a Cancel button that leads to the full choice. The same cards are legal in
      the end.

      The first question is skipped if the field has fewer than `min` matches, or if nothing matches anywhere else.
      Your `HINT_SELECTMSG` hint is shown again for the second question.
    params:
      - use: helper_field_first
    returns:
      - {name: chosen, type: Group, description: "The picked cards. Cancelling the first question does not cancel the choice."}
    related: [aux.SelectTargetFromFieldFirst, Duel.SelectMatchingCard]
    examples:
      - title: The card in the GY is offered only after the player cancels.
        duel: |
          local fox = opp.monster("Cinder Fox")
          local imp = opp.grave("Pebble Imp")
          local places = LOCATION_MZONE + LOCATION_GRAVE

          >>> choose(fox)
          >>> aux.SelectCardFromFieldFirst(tp, nil, tp, 0, places, 1, 1, nil)
          {Cinder Fox}
          >>> offered()
          {Cinder Fox}
          >>> choose(cancel(), imp)
          >>> aux.SelectCardFromFieldFirst(tp, nil, tp, 0, places, 1, 1, nil)
          {Pebble Imp}

  - name: aux.SelectTargetFromFieldFirst
    source: utility
    acts: true
    summary: Like `Duel.SelectTarget`, but first lets the player click on the field alone.
    description: |
      It asks in the same two steps as `aux.SelectCardFromFieldFirst`. Cards that cannot be targeted are left out of
      both, and the picked cards become the targets. Use it in the target callback of an effect with
      `EFFECT_FLAG_CARD_TARGET`, after the usual `Duel.IsExistingTarget` check.
    params:
      - use: helper_field_first
    returns:
      - {name: targets, type: Group, description: "The cards that are now targeted."}
    related: [aux.SelectCardFromFieldFirst, Duel.SelectTarget, Duel.IsExistingTarget]
    examples:
      - title: The first question offers only the monster on the field that can be targeted.
        duel: |
          local fox = opp.monster("Cinder Fox")
          give(opp.monster("Gale Drake"), {code=EFFECT_CANNOT_BE_EFFECT_TARGET, value=1})
          opp.grave("Pebble Imp")
          local exile = you.hand(define{name="Exile", type=TYPE_SPELL, effects={{property=EFFECT_FLAG_CARD_TARGET,
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              local places = LOCATION_MZONE + LOCATION_GRAVE
              if chk == 0 then return Duel.IsExistingTarget(nil, tp, 0, places, 1, nil) end
              aux.SelectTargetFromFieldFirst(tp, nil, tp, 0, places, 1, 1, nil)
            end}}})

          >>> you.activate(exile, fox)
          >>> offered(), Duel.GetChainInfo(1, CHAININFO_TARGET_CARDS)
          {Cinder Fox}, {Cinder Fox}

  - name: aux.SelectSameCount
    source: utility
    acts: true
    summary: Has a player pick the same number of cards from each of two groups.
    description: |
      It is for "target any number of your cards and an equal number of your opponent's". The cards are picked one at a
      time from both groups together, and the player can finish whenever the two counts are equal and at least `min`.
      There is no way to cancel. It does not target, and the groups should have no card in common.
    mistake: Giving `min` and `max` for the total. They are for each side, so 1 means two cards in all.
    params:
      - {name: tp, type: player, description: "Who picks."}
      - {name: g1, type: Group, description: "One side's candidates."}
      - {name: g2, type: Group, description: "The other side's candidates."}
      - {name: min, type: integer, default: 1, nullable: true, description: "The fewest from each group."}
      - {name: max, type: integer, default_text: "the size of the smaller group", nullable: true, description: "The most from each group."}
      - {name: except, type: Card|Group, optional: true, nullable: true, description: "Left out of both groups."}
    returns:
      - {name: chosen, type: Group, nullable: true, description: "Both sides' cards together, or nil if either group has fewer than `min`."}
    related: [Group.SelectUnselect, Group.SelectSubGroup, Duel.SetTargetCard]
    examples:
      - title: One from each side can be done, but two cannot.
        duel: |
          local imp = you.monster("Pebble Imp")
          local fox = opp.monster("Cinder Fox")
          opp.monster("Gale Drake")

          >>> local mine, theirs = Duel.GetFieldGroup(tp, LOCATION_MZONE, 0), Duel.GetFieldGroup(tp, 0, LOCATION_MZONE)
          >>> choose({fox, imp})
          >>> aux.SelectSameCount(tp, mine, theirs)
          {Pebble Imp, Cinder Fox}
          >>> aux.SelectSameCount(tp, mine, theirs, 2, 2)
          nil

  - name: aux.PlaceCardsOnDeckTop
    source: utility
    acts: true
    summary: Places cards on top of the Deck, in an order that a player chooses.
    description: |
      Each card goes to its owner's Deck, and the player sorts each Deck that received two or more. Extra Deck
      monsters return to the Extra Deck; they are not sorted, but they are counted in the result. A card that is already
      in the Deck, such as an excavated one, is neither moved nor counted: use `Duel.MoveSequence` for it.
    params:
      - {name: p, type: player, description: "Who chooses the order, for both Decks."}
      - {name: g, type: Card|Group, description: "The cards to return."}
      - {name: reason, type: reason, default: REASON_EFFECT, nullable: true, description: "Why they move."}
    returns:
      - {name: count, type: integer, description: "How many cards were moved."}
    related: [aux.PlaceCardsOnDeckBottom, Duel.SendtoDeck, Duel.SortDecktop]
    examples:
      - title: Two cards are stacked as the player likes, and a Link Monster goes home.
        duel: |
          you.deck("Pebble Imp")
          local fox = you.grave("Cinder Fox")
          local drake = you.grave("Gale Drake")
          local kite = you.grave("Relay Kite")

          >>> choose(order(fox, drake))
          >>> aux.PlaceCardsOnDeckTop(tp, Group.FromCards(fox, drake, kite))
          3
          >>> Duel.GetDecktopGroup(tp, 1), kite:IsLocation(LOCATION_EXTRA)
          {Cinder Fox}, true

  - name: aux.PlaceCardsOnDeckBottom
    source: utility
    acts: true
    summary: Places cards on the bottom of the Deck, in an order that a player chooses.
    description: |
      The cards are put on top, sorted there, and moved underneath one by one, so the card sorted last ends at the very
      bottom. `Duel.SendtoDeck` with `SEQ_DECKBOTTOM` does not ask for an order. Like
      `aux.PlaceCardsOnDeckTop`, it does not move a card that is already in the Deck.
    params:
      - {name: p, type: player, description: "Who chooses the order, for both Decks."}
      - {name: g, type: Card|Group, description: "The cards to return."}
      - {name: reason, type: reason, default: REASON_EFFECT, nullable: true, description: "Why they move."}
    returns:
      - {name: count, type: integer, description: "How many cards were moved, counting any that went to the Extra Deck."}
    related: [aux.PlaceCardsOnDeckTop, Duel.MoveSequence, SEQ_DECKBOTTOM]
    examples:
      - title: The old top card stays on top. Sequence 0 is the bottom of the Deck.
        duel: |
          local imp = you.deck("Pebble Imp")
          local fox = you.grave("Cinder Fox")
          local drake = you.grave("Gale Drake")

          >>> choose(order(fox, drake))
          >>> aux.PlaceCardsOnDeckBottom(tp, Group.FromCards(fox, drake))
          2
          >>> imp:GetSequence(), fox:GetSequence(), drake:GetSequence()
          2, 1, 0

  - name: aux.UseExtraReleaseCount
    source: utility
    summary: Spends the once-per-turn permission to Tribute an opponent's monster, after a choice that you made yourself.
    description: |
      `EFFECT_EXTRA_RELEASE_NONSUM` lets a player Tribute an opponent's monster as a cost, usually once per turn.
      `Duel.SelectReleaseGroup` counts that use for you. If you pick from `Duel.GetReleaseGroup` in some other way, such
      as `Group.SelectSubGroup`, call this just before `Duel.Release`. It does nothing for the player's own monsters.
    mistake: Calling it after `Duel.Release`, when the monster has gone and its permission can no longer be found.
    params:
      - {name: g, type: Group, description: "The monsters that are about to be Tributed."}
      - {name: tp, type: player, description: "Who Tributes them."}
    related: [EFFECT_EXTRA_RELEASE_NONSUM, Duel.GetReleaseGroup, Effect.UseCountLimit, aux.mzctcheckrel]
    examples:
      - title: After one borrowed Tribute, the opponent's other monster is safe for the turn.
        duel: |
          local fox = opp.monster("Cinder Fox")
          opp.monster("Gale Drake")
          give(you.faceup("Rally Banner"), {type=EFFECT_TYPE_FIELD, code=EFFECT_EXTRA_RELEASE_NONSUM,
            range=LOCATION_SZONE, target_range={0, LOCATION_MZONE}, count_limit=1, value=1})

          >>> Duel.GetReleaseGroup(tp)
          {Cinder Fox, Gale Drake}
          >>> aux.UseExtraReleaseCount(Group.FromCards(fox), tp)
          >>> Duel.Release(fox, REASON_COST)
          1
          >>> Duel.GetReleaseGroup(tp)
          {}

  - name: aux.ExtraReleaseFilter
    source: utility
    internal: true
    summary: Picks out the opponent's monsters that a player may Tribute by permission, for `aux.UseExtraReleaseCount`.
    related: [aux.UseExtraReleaseCount]
