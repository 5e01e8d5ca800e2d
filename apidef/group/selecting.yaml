format: 1
topic: Choosing from a group
summary: Have a player, or chance, pick cards out of a group.
functions:
  - name: Group.Select
    summary: Has a player choose some cards from a group.
    description: |
      The choice does not target, and cannot be cancelled. Call `Duel.Hint` with `HINT_SELECTMSG` just
      before, to say what it is for. The chooser is shown their own cards, even in the Deck. The other
      player's hidden cards stay hidden unless you call `Duel.ConfirmCards` first.

      If the group has fewer than `min` cards, the player must take all of them and you get fewer than you
      asked for. If it is empty, or `max` is 0, nobody is asked and the result is an empty group.
    mistake: Trusting that `min` cards came back. Check `#g` first when the effect needs the full number.
    acts: true
    params:
      - use: self_group
      - {name: chooser, type: player, description: "Who chooses."}
      - {name: min, type: integer, description: "The fewest cards to choose."}
      - {name: max, type: integer, description: "The most cards to choose, up to 255."}
      - use: group_exception
    returns:
      - {name: chosen, type: Group, description: "A new group. There is no result if `chooser` is not 0 or 1."}
    related: [Group.FilterSelect, Group.CancelableSelect, Group.RandomSelect, Group.SelectSubGroup, Duel.SelectMatchingCard]
    examples:
      - title: Choosing one card, with another left out.
        duel: |
          local imp, fox, sentry = you.monster("Pebble Imp"), you.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> local g = Duel.GetFieldGroup(tp, LOCATION_MZONE, 0)
          >>> choose(sentry)
          >>> g:Select(tp, 1, 1, imp)
          {Gate Sentry}
          >>> offered()
          {Cinder Fox, Gate Sentry}
      - title: Asking for more cards than there are is not an error.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> choose(fox)
          >>> Group.FromCards(fox):Select(tp, 2, 2, nil)
          {Cinder Fox}
          >>> Group.CreateGroup():Select(tp, 1, 1, nil)
          {}

  - name: Group.FilterSelect
    summary: Has a player choose among the cards of a group that pass a filter.
    description: |
      It is `Group.Filter` and `Group.Select` in one call, for cases like "add 1 of the excavated Spells to
      your hand". With too few matching cards the player takes all there are, and with none the result is
      an empty group. Check beforehand with `Group.IsExists`.
    acts: true
    params:
      - use: self_group
      - {name: chooser, type: player, description: "Who chooses."}
      - {name: f, type: filter, description: "True for the cards on offer. Nil is an error."}
      - {name: min, type: integer, description: "The fewest cards to choose."}
      - {name: max, type: integer, description: "The most cards to choose."}
      - use: group_exception
      - use: filter_args
    returns:
      - {name: chosen, type: Group, description: "A new group. There is no result if `chooser` is not 0 or 1."}
    related: [Group.Select, Group.Filter, Group.IsExists]
    examples:
      - title: Only the Spells among the top three cards are offered.
        duel: |
          local study, fox, comet = you.deck("Quiet Study"), you.deck("Cinder Fox"), you.deck("Stray Comet")

          >>> choose(comet)
          >>> Duel.GetDecktopGroup(tp, 3):FilterSelect(tp, Card.IsType, 1, 1, nil, TYPE_SPELL)
          {Stray Comet}
          >>> offered()
          {Quiet Study, Stray Comet}

  - name: Group.CancelableSelect
    summary: Has a player choose cards from a group, or back out.
    description: |
      It is `Group.Select` with a Cancel button. It suits the target step of a Summon procedure, where
      returning false lets the player change their mind. An empty group asks nothing and gives an empty
      group, not nil.
    mistake: Calling a method on the result without checking for nil.
    acts: true
    params:
      - use: self_group
      - {name: chooser, type: player, description: "Who chooses."}
      - {name: min, type: integer, description: "The fewest cards, if the player does not cancel."}
      - {name: max, type: integer, description: "The most cards."}
      - use: group_exception
    returns:
      - {name: chosen, type: Group, nullable: true, description: "A new group, or nil if the player cancelled."}
    related: [Group.Select, Group.SelectUnselect, Group.SelectSubGroup]
    examples:
      - title: Choosing, then cancelling.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> local g = Group.FromCards(fox, sentry)
          >>> choose(fox)
          >>> g:CancelableSelect(tp, 1, 1, nil)
          {Cinder Fox}
          >>> choose(cancel())
          >>> g:CancelableSelect(tp, 1, 1, nil)
          nil

  - name: Group.SelectUnselect
    summary: Has a player pick, or put back, a single card.
    description: |
      This is one step of a selection that the script steers itself: it returns the one card that was
      clicked and changes neither group. Your loop moves that card and works out what to offer next.
      `Group.SelectSubGroup` is such a loop, ready made. On its own, with `cancelable` true, it is a way to
      choose one card with a Cancel button.

      Nothing is asked and nothing is returned if both groups are empty, or if they share a card.
    mistake: Expecting a Group, or expecting `min` and `max` to be enforced. They are only shown to the player.
    acts: true
    params:
      - {name: g, type: Group, description: "The cards that can be picked."}
      - {name: picked, type: Group, nullable: true, lenient: true, description: "The cards already picked, which can be put back, or nil."}
      - {name: chooser, type: player, description: "Who chooses."}
      - {name: finishable, type: boolean, default: false, description: "Whether the player may say that the selection is complete."}
      - {name: cancelable, type: boolean, default: false, description: "Whether the player may cancel."}
      - {name: min, type: integer, default: 1, description: "The minimum to display."}
      - {name: max, type: integer, default: 1, description: "The maximum to display."}
    returns:
      - {name: c, type: Card, nullable: true, optional: true, description: "The card clicked, from either group. Nil if the player finished or cancelled."}
    related: [Group.SelectSubGroup, Group.CancelableSelect, Group.Select]
    examples:
      - title: One card comes back, or nil on cancelling.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> local g = Group.FromCards(fox, sentry)
          >>> choose({sentry})
          >>> g:SelectUnselect(nil, tp, false, true)
          <Gate Sentry>
          >>> choose(cancel())
          >>> g:SelectUnselect(nil, tp, false, true)
          nil
          -- The groups overlap, so nobody is asked.
          >>> g:SelectUnselect(Group.FromCards(fox), tp) == nil
          true

  - name: Group.RandomSelect
    summary: Picks cards from a group at random.
    description: |
      Use it for "discard 1 random card". Nobody is asked and the cards are not revealed. It uses the
      duel's own random numbers, so replays stay in step. If the group has `count` cards or fewer, you get
      all of them.

      A negative count crashes the core, so mind a count that comes from a subtraction.
    mistake: Calling it in a `chk==0` check. It is not refused there, and would pick cards again each time the game checks.
    params:
      - use: self_group
      - {name: player, type: player, description: "The player shown as picking. It has no bearing on the result."}
      - {name: count, type: integer, description: "How many cards to pick. It must not be negative."}
    returns:
      - {name: picked, type: Group, description: "A new group."}
    related: [Group.Select, Duel.TossDice]
    examples:
      - title: One random card from the opponent's hand, and more than they have.
        duel: |
          opp.hand("Pebble Imp") opp.hand("Cinder Fox") opp.hand("Gate Sentry")

          >>> local hand = Duel.GetFieldGroup(tp, 0, LOCATION_HAND)
          >>> local picked = hand:RandomSelect(tp, 1)
          >>> #picked, hand:IsContains(picked:GetFirst()), #hand
          1, true, 3
          >>> hand:RandomSelect(tp, 5)
          {Pebble Imp, Cinder Fox, Gate Sentry}
