format: 1
topic: Revealing and shuffling
summary: Show hidden cards, excavate, and shuffle or reorder the hand and Decks.
functions:
  - name: Duel.ConfirmCards
    summary: Shows cards to a player.
    description: |
      It only displays them. No card moves or turns face-up, no event is raised, and a script can read hidden
      cards without it. Call it after a search, for "reveal 1 card in your hand", and for "look at your opponent's
      hand". Follow a reveal from the hand with `Duel.ShuffleHand`. For a lasting reveal, use `EFFECT_PUBLIC`.

      In a cost, call it after the `chk==0` line. During the check the core fails with "attempt to yield from outside
      a coroutine", and the effect cannot be activated. In a filter it fails too.
    mistake: Passing the player who reveals. The argument is the one who gets to see, so it is usually `1-tp`.
    acts: unchecked
    params:
      - {name: player, type: player, description: "Who is shown the cards."}
      - {name: cards, type: Card|Group, description: "What to show. An empty Group does nothing."}
      - {name: skip_panel, type: boolean, default: false, description: "`true` asks the client not to open its list of the cards."}
    related: [Duel.ConfirmDecktop, Duel.ShuffleHand, Duel.HintSelection, EFFECT_PUBLIC]
    examples:
      - title: A card that was shown is as hidden as before. One with `EFFECT_PUBLIC` is not.
        duel: |
          local drake = you.hand("Gale Drake")
          local fox = you.hand("Cinder Fox")
          give(fox, {code=EFFECT_PUBLIC})
          local halt = opp.facedown("Halt Order")

          >>> Duel.ConfirmCards(1-tp, drake)
          >>> Duel.ConfirmCards(tp, halt)
          >>> drake:IsPublic(), halt:IsPublic(), fox:IsPublic()
          false, false, true
      - title: An empty Group is accepted, but the nil that comes from one is not.
        duel: |
          >>> local g = Group.CreateGroup()
          >>> Duel.ConfirmCards(1-tp, g)
          >>> Duel.ConfirmCards(1-tp, g:GetFirst())
          error: Parameter 2 should be "Card" or "Group".

  - name: Duel.ConfirmDecktop
    summary: Shows the top cards of a Deck to both players.
    description: |
      This is the visible half of "excavate". The cards stay in the Deck, in order, and nothing is returned: get
      them with `Duel.GetDecktopGroup`. Add `REASON_REVEAL` when you send an excavated card to the GY, so that it
      knows that it was excavated.
    acts: unchecked
    params:
      - {name: player, type: player, description: "Whose Deck, not who looks."}
      - {name: count, type: integer, description: "How many cards. A smaller Deck is shown whole."}
    related: [Duel.GetDecktopGroup, Duel.DisableShuffleCheck, Duel.ConfirmCards, REASON_REVEAL]
    examples:
      - title: Showing two cards neither moves nor marks them. Only `REASON_REVEAL` says "excavated".
        duel: |
          local imp = you.deck("Pebble Imp")
          local fox = you.deck("Cinder Fox")

          >>> Duel.ConfirmDecktop(tp, 2)
          >>> Duel.GetDecktopGroup(tp, 1), fox:IsFacedown()
          {Cinder Fox}, true
          >>> Duel.SendtoGrave(fox, REASON_EFFECT+REASON_REVEAL)
          1
          >>> Duel.SendtoGrave(imp, REASON_EFFECT)
          1
          >>> fox:IsReason(REASON_REVEAL), imp:IsReason(REASON_REVEAL)
          true, false

  - name: Duel.ConfirmExtratop
    summary: Shows the top face-down cards of an Extra Deck to both players.
    description: |
      Face-up Pendulum Monsters are skipped. It shows the same cards that `Duel.GetExtraTopGroup` returns, and
      leaves them face-down where they are.
    acts: unchecked
    params:
      - {name: player, type: player, description: "Whose Extra Deck."}
      - {name: count, type: integer, description: "How many cards, or all the face-down ones if there are fewer."}
    related: [Duel.GetExtraTopGroup, Duel.ShuffleExtra, Duel.ConfirmDecktop]
    examples:
      - title: It returns no cards, so fetch them yourself. The face-up Acrobat is not among them.
        duel: |
          you.extra("Chime Paladin")
          local kite = you.extra("Relay Kite")
          you.extra("Dawn Acrobat", {pos=POS_FACEUP})

          >>> local shown = Duel.ConfirmExtratop(tp, 1)
          >>> shown, Duel.GetExtraTopGroup(tp, 1)
          nil, {Relay Kite}
          >>> kite:IsFacedown(), kite:IsPublic()
          true, false

  - name: Duel.SortDecktop
    summary: Lets a player look at the top cards of a Deck and put them back in any order.
    description: |
      Only that player sees them, and the Deck is not shuffled. For "on the bottom in any order", sort them first,
      and then move the top card down with `Duel.MoveSequence` once for each.
    acts: true
    params:
      - {name: chooser, type: player, description: "Who looks and decides."}
      - {name: player, type: player, description: "Whose Deck."}
      - {name: count, type: integer, description: "How many cards from the top. Less than 1 does nothing."}
    related: [Duel.GetDecktopGroup, Duel.MoveSequence, Duel.ConfirmDecktop]
    examples:
      - title: You swap the top two cards of the opponent's Deck.
        duel: |
          local imp = opp.deck("Pebble Imp")
          local titan = opp.deck("Basalt Titan")

          >>> choose(order(imp, titan))
          >>> Duel.SortDecktop(tp, 1-tp, 2)
          >>> Duel.GetDecktopGroup(1-tp, 1)
          {Pebble Imp}

  - name: Duel.ShuffleHand
    summary: Shuffles a player's hand.
    description: |
      Call it after cards in the hand were shown, so that the opponent cannot follow them. After a search the hand
      is normally shuffled for you, but not after a draw. A hand in which every card is revealed by
      `EFFECT_PUBLIC` is left as it is.
    params:
      - {name: player, type: player, description: "Whose hand."}
    related: [Duel.ConfirmCards, Duel.ShuffleDeck, Duel.DisableShuffleCheck]
    examples:
      - title: The first card ends up somewhere else.
        duel: |
          local drake = you.hand("Gale Drake")
          for i = 1, 5 do you.hand("Pebble Imp") end

          >>> drake:GetSequence()
          0
          >>> Duel.ShuffleHand(tp)
          >>> drake:GetSequence() ~= 0, where(drake)
          true, "your hand"

  - name: Duel.ShuffleDeck
    summary: Shuffles a player's Deck now.
    description: |
      A Deck that was searched, or had cards shuffled in, is shuffled anyway when the operation ends. Call this when
      that is too late, before a draw or before placing a card on top, or when the Deck was only looked at. It
      takes the place of the shuffle that was due.

      In a Duel set to "do not shuffle" (`DUEL_PSEUDO_SHUFFLE`), as most examples are, the order is kept.
    mistake: Placing a searched card on top and shuffling afterwards. Shuffle first, then call `Duel.MoveSequence`.
    params:
      - {name: player, type: player, description: "Whose Deck."}
    related: [Duel.SendtoDeck, Duel.DisableShuffleCheck, Duel.MoveSequence, DUEL_PSEUDO_SHUFFLE]
    examples:
      - title: In a Duel that does shuffle, the card stays on top only if it is placed afterwards.
        duel: |
          Debug.ReloadFieldBegin(DUEL_ATTACK_FIRST_TURN, 5)
          Debug.SetPlayerInfo(0, 8000, 0, 0)
          Debug.SetPlayerInfo(1, 8000, 0, 0)
          local drake = you.deck("Gale Drake")
          for i = 1, 9 do you.deck("Pebble Imp") end
          Debug.ReloadFieldEnd()

          >>> Duel.MoveSequence(drake, SEQ_DECKTOP)
          >>> Duel.ShuffleDeck(tp)
          >>> Duel.GetDecktopGroup(tp, 1)
          {Pebble Imp}
          >>> Duel.ShuffleDeck(tp)
          >>> Duel.MoveSequence(drake, SEQ_DECKTOP)
          >>> Duel.GetDecktopGroup(tp, 1)
          {Gale Drake}

  - name: Duel.ShuffleExtra
    summary: Shuffles the face-down cards of a player's Extra Deck.
    description: |
      Face-up Pendulum Monsters stay on top, in order. The Extra Deck is never shuffled for you, so call this after
      the opponent has looked at it, or before taking cards from its top. Like the Deck, it keeps its order in a
      Duel set to "do not shuffle".
    params:
      - {name: player, type: player, description: "Whose Extra Deck."}
    related: [Duel.GetExtraTopGroup, Duel.ConfirmExtratop, Duel.ShuffleDeck]
    examples:
      - title: In a Duel that does shuffle, the face-down cards move and the face-up one stays on top.
        duel: |
          Debug.ReloadFieldBegin(DUEL_ATTACK_FIRST_TURN, 5)
          Debug.SetPlayerInfo(0, 8000, 0, 0)
          Debug.SetPlayerInfo(1, 8000, 0, 0)
          for i = 1, 9 do you.extra("Chime Paladin") end
          you.extra("Relay Kite")
          you.extra("Dawn Acrobat", {pos=POS_FACEUP})
          Debug.ReloadFieldEnd()

          >>> Duel.GetExtraTopGroup(tp, 1)
          {Relay Kite}
          >>> Duel.ShuffleExtra(tp)
          >>> Duel.GetExtraTopGroup(tp, 1)
          {Chime Paladin}
          >>> Duel.GetFieldCard(tp, LOCATION_EXTRA, 10)
          <Dawn Acrobat>

  - name: Duel.DisableShuffleCheck
    summary: Stops the moves that follow from causing an automatic shuffle.
    description: |
      Taking a card out of the Deck, or adding one to the hand other than by drawing, normally has that Deck or
      hand shuffled when the operation ends. Call this first when the cards come from a known place, such as the top
      of the Deck. It lasts until the current cost, target or operation function ends.
    mistake: Calling it after the move. The shuffle is already due by then, and is not called off.
    params:
      - {name: disable, type: boolean, default: true, description: "`false` turns automatic shuffling back on."}
    related: [Duel.GetDecktopGroup, Duel.ShuffleDeck, Duel.ShuffleHand]
    examples:
      - title: The hand is not shuffled, so the added card stays last.
        duel: |
          for i = 1, 5 do you.hand("Pebble Imp") end
          local fox = you.deck("Cinder Fox")

          >>> do
          ...   Duel.DisableShuffleCheck()
          ...   Duel.SendtoHand(Duel.GetDecktopGroup(tp, 1), nil, REASON_EFFECT)
          ... end
          >>> fox:GetSequence()
          5

  - name: Duel.RevealSelectDeckSequence
    summary: Lets a player see where in the Deck the cards of a selection lie.
    old_names:
      - name: Duel.PreserveSelectDeckSequence
    description: |
      When a player chooses among cards in their own Deck, the client is not told their positions, so that a search
      gives nothing away. Turn this on to choose among excavated cards, whose order is already known. It changes
      the order in which the client lists them, and stays on until you turn it off.
    mistake: Not calling it again with `false`. Every later search in the Duel then gives away the order of the Deck.
    params:
      - {name: reveal, type: boolean, default: true, description: "`true` to show positions, `false` to hide them again."}
    related: [Duel.ConfirmDecktop, Duel.GetDecktopGroup, DUEL_REVEAL_DECK_SEQ]
    examples:
      - title: It is on for one choice among the top two cards, and leaves them hidden and in place.
        duel: |
          you.deck("Pebble Imp")
          local fox = you.deck("Cinder Fox")
          you.deck("Gale Drake")

          >>> choose(fox)
          >>> do
          ...   Duel.RevealSelectDeckSequence(true)
          ...   print(Duel.GetDecktopGroup(tp, 2):Select(tp, 1, 1, nil))
          ...   Duel.RevealSelectDeckSequence(false)
          ... end
          {Cinder Fox}
          >>> offered(), fox:IsPublic(), Duel.GetDecktopGroup(tp, 1)
          {Cinder Fox, Gale Drake}, false, {Gale Drake}
