format: 1
topic: Destroying and moving cards
summary: Destroy, banish, draw and discard, send cards to the GY, hand or Deck, and find out what moved.
shared:
  duel_reason_player:
    - {name: reason_player, type: player, default_text: the player whose effect is running, description: "Who counts as doing it. Pass the other player for \"your opponent must ...\"."}
  duel_sending_player:
    - {name: reason_player, type: player, default_text: the player whose effect is running, description: "Who counts as doing it. Pass the other player for \"your opponent must ...\". A ban on moving the cards is still looked for on the player whose effect is running, and not on this one."}
functions:
  - name: Duel.Destroy
    summary: Destroys cards.
    description: |
      All the cards are destroyed at once, from the field, hand, Deck or Extra Deck. `REASON_DESTROY` is added to
      the reason for you. Cards in the GY, banished cards and Xyz materials cannot be destroyed.

      A card that is unaffected, cannot be destroyed by effects, or has its destruction replaced stays where it
      is and is not counted. With `REASON_COST` or `REASON_RULE`, immunity and `EFFECT_INDESTRUCTABLE_EFFECT` do not help.

      A destroyed card need not reach the GY: a Pendulum Monster goes from the field to the Extra Deck, a Token
      vanishes, and another effect may banish it instead. All of these count as destroyed.
    mistake: >-
      Writing `if Duel.Destroy(tc,REASON_EFFECT) then` for "and if you do". The result is a number, and in Lua 0
      is true. Compare it with `>0`.
    acts: true
    params:
      - {name: cards, type: Card|Group, description: "What to destroy. An empty Group is fine; `nil` is an error."}
      - {name: reason, type: reason, description: "Why, nearly always `REASON_EFFECT`."}
      - {name: destination, type: location, default: LOCATION_GRAVE, description: "`LOCATION_REMOVED` for \"destroy it and banish it\"; `LOCATION_HAND` and `LOCATION_DECK` work too. An Extra Deck monster goes to the Extra Deck in place of those two. A card that is forbidden to go there goes to the GY."}
      - use: duel_reason_player
    returns:
      - {name: count, type: integer, description: "How many cards were destroyed. Those destroyed with `REASON_REPLACE` are not counted."}
    related: [Duel.GetOperatedGroup, Duel.SendtoGrave, EVENT_DESTROYED, EFFECT_INDESTRUCTABLE_EFFECT, CATEGORY_DESTROY]
    examples:
      - title: The result counts only what was destroyed.
        duel: |
          local fox = opp.monster("Cinder Fox")
          local titan = opp.monster("Basalt Titan")
          give(titan, {code=EFFECT_INDESTRUCTABLE_EFFECT, value=1})

          >>> Duel.Destroy(Group.FromCards(fox, titan), REASON_EFFECT)
          1
          >>> where(fox), titan:IsOnField()
          "opponent's GY", true
          >>> names("REASON", fox:GetReason())
          "REASON_EFFECT+REASON_DESTROY"
          -- It is in the GY now, so it cannot be destroyed again.
          >>> Duel.Destroy(fox, REASON_EFFECT)
          0
      - title: Destroyed cards that never reach the GY.
        duel: |
          local fox = opp.monster("Cinder Fox")
          local acrobat = opp.monster("Dawn Acrobat")

          >>> Duel.Destroy(fox, REASON_EFFECT, LOCATION_REMOVED)
          1
          >>> fox:IsLocation(LOCATION_REMOVED), fox:IsReason(REASON_DESTROY)
          true, true
          >>> Duel.Destroy(acrobat, REASON_EFFECT)
          1
          >>> where(acrobat)
          "opponent's Extra Deck"

  - name: Duel.SendtoHand
    summary: Adds or returns cards to the hand.
    description: |
      It does not show the cards. After a search, call `Duel.ConfirmCards` for the opponent. The hand, and a Deck
      that was searched, are shuffled for you when the operation ends. Adding a card is not drawing it.

      A Fusion, Synchro, Xyz or Link Monster goes to the Extra Deck instead, and a Token vanishes, yet both are
      counted. A card that cannot be added to the hand stays and is not counted. So does an activated Spell or Trap
      that is waiting to go to the GY, until `Card.CancelToGrave` is called. An unaffected card stays only if the
      reason includes `REASON_EFFECT`. With `REASON_RULE`, none of these is held back.
    mistake: >-
      Taking a result of 1 to mean that the card is in the hand. For "and if you do", test
      `Card.IsLocation` with `LOCATION_HAND` as well.
    acts: true
    params:
      - {name: cards, type: Card|Group, description: "What to add or return."}
      - {name: player, type: player, nullable: true, description: "Whose hand. `nil` is the usual value and means each card's owner, except that a card taken from your own Deck goes to your hand."}
      - {name: reason, type: reason, description: "`REASON_EFFECT`, or `REASON_COST` in a cost."}
      - use: duel_sending_player
    returns:
      - {name: count, type: integer, description: "How many cards moved, wherever they ended up."}
    related: [Card.IsAbleToHand, Duel.ConfirmCards, Duel.Draw, EVENT_TO_HAND, CATEGORY_TOHAND]
    examples:
      - title: With nil a card goes to its owner, and with a player it goes to that player.
        duel: |
          local fox = opp.monster("Cinder Fox")
          local drake = opp.monster("Gale Drake")

          >>> Duel.SendtoHand(fox, nil, REASON_EFFECT), where(fox)
          1, "opponent's hand"
          >>> Duel.SendtoHand(drake, tp, REASON_EFFECT), where(drake)
          1, "your hand"
      - title: A Synchro Monster is counted, although it never reaches the hand.
        duel: |
          local paladin = opp.monster("Chime Paladin")

          >>> Duel.SendtoHand(paladin, nil, REASON_EFFECT)
          1
          >>> where(paladin)
          "opponent's Extra Deck"

  - name: Duel.SendtoGrave
    summary: Sends cards to their owners' GYs, without destroying them.
    description: |
      "Cannot be destroyed" does not stop it. A card that is unaffected stays only if the reason includes
      `REASON_EFFECT`, and `REASON_RULE` gets past "cannot be sent to the GY" as well.

      Add `REASON_DISCARD` to discard a particular card from the hand. A banished card is returned to the GY: it
      gets `REASON_RETURN` and does not raise `EVENT_TO_GRAVE`.
    mistake: >-
      Assuming that a counted card is in the GY. One that was banished instead, or went to the Extra Deck as a
      Pendulum Monster, is counted too. Test `Card.IsLocation` before "and if you do".
    acts: true
    params:
      - {name: cards, type: Card|Group, description: "What to send, from anywhere. Xyz materials are detached."}
      - {name: reason, type: reason, description: "`REASON_EFFECT` or `REASON_COST`, plus any detail such as `REASON_DISCARD` or `REASON_MATERIAL`."}
      - use: duel_sending_player
    returns:
      - {name: count, type: integer, description: "How many cards moved, wherever they ended up."}
    related: [Card.IsAbleToGrave, Card.IsAbleToGraveAsCost, Duel.Destroy, Duel.DiscardHand, Duel.DiscardDeck, EVENT_TO_GRAVE]
    examples:
      - title: An unaffected monster ignores an effect, but can be sent as a cost.
        duel: |
          local titan = you.monster("Basalt Titan")
          give(titan, {code=EFFECT_IMMUNE_EFFECT, value=aux.TRUE})

          >>> Duel.SendtoGrave(titan, REASON_EFFECT)
          0
          >>> Duel.SendtoGrave(titan, REASON_COST)
          1
          >>> where(titan), titan:IsReason(REASON_DESTROY)
          "your GY", false
      - title: A card that is banished instead is still counted.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_LEAVE_FIELD_REDIRECT, value=LOCATION_REMOVED})

          >>> Duel.SendtoGrave(fox, REASON_EFFECT)
          1
          >>> fox:IsLocation(LOCATION_GRAVE), fox:IsLocation(LOCATION_REMOVED)
          false, true

  - name: Duel.Remove
    summary: Banishes cards.
    description: |
      "Remove" is the old word for banish. The cards go to their owners' banished piles. One that cannot be banished
      stays and is not counted. So does an unaffected card, if the reason includes `REASON_EFFECT`. A Token vanishes
      and is counted, but it cannot be banished face-down. `REASON_RULE` gets past all of these limits.

      For "banish it until the End Phase", add `REASON_TEMPORARY` and bring it back with `Duel.ReturnToField`.
    mistake: >-
      Leaving out the position, as if it were `Duel.Destroy`. This function needs three arguments.
    acts: true
    params:
      - {name: cards, type: Card|Group, description: "What to banish, from anywhere."}
      - {name: position, type: position, description: "`POS_FACEUP` or `POS_FACEDOWN`. 0 keeps each card the way up that it is."}
      - {name: reason, type: reason, description: "`REASON_EFFECT` or `REASON_COST`, with `REASON_TEMPORARY` if it will return."}
      - use: duel_sending_player
    returns:
      - {name: count, type: integer, description: "How many cards moved."}
    related: [Card.IsAbleToRemove, Card.IsAbleToRemoveAsCost, Duel.ReturnToField, EVENT_REMOVE, aux.bfgcost]
    examples:
      - title: Face-up and face-down.
        duel: |
          local fox = you.grave("Cinder Fox")
          local drake = opp.monster("Gale Drake")

          >>> Duel.Remove(fox, POS_FACEUP, REASON_COST), Duel.Remove(drake, POS_FACEDOWN, REASON_EFFECT)
          1, 1
          >>> fox:IsFaceup(), drake:IsFaceup(), drake:IsLocation(LOCATION_REMOVED)
          true, false, true
      - title: A Token can be banished face-up only.
        duel: |
          local wisp = opp.monster("Wisp Token")

          >>> Duel.Remove(wisp, POS_FACEDOWN, REASON_EFFECT)
          0
          >>> Duel.Remove(wisp, POS_FACEUP, REASON_EFFECT)
          1
      - title: Naming the opponent as the one who banishes does not get past your own ban.
        duel: |
          local fox = opp.monster("Cinder Fox")
          give(you, {code=EFFECT_CANNOT_REMOVE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}})

          >>> Duel.Remove(fox, POS_FACEUP, REASON_EFFECT, 1 - tp)
          0
          >>> Duel.Remove(fox, POS_FACEUP, REASON_RULE, 1 - tp)
          1

  - name: Duel.SendtoDeck
    summary: Returns cards to the top or bottom of the Deck, or shuffles them into it.
    description: |
      Fusion, Synchro, Xyz and Link Monsters go face-down to the Extra Deck instead, and a Token vanishes, yet both
      are counted. A card stays if it cannot be returned, or if it is unaffected and the reason includes
      `REASON_EFFECT`; `REASON_RULE` gets past both. One that is already in that Deck does not move: use
      `Duel.MoveSequence`. When several cards go to the top, the player does not choose their order unless you follow
      with `Duel.SortDecktop`.

      With `SEQ_DECKSHUFFLE` the shuffle waits until the operation ends.
    mistake: >-
      Drawing straight after `SEQ_DECKSHUFFLE`. The Deck has not been shuffled yet, so call `Duel.ShuffleDeck`
      before `Duel.Draw`.
    acts: true
    params:
      - {name: cards, type: Card|Group, description: "What to return."}
      - {name: player, type: player, nullable: true, description: "Whose Deck. `nil` means each card's owner."}
      - {name: place, type: integer, description: "`SEQ_DECKTOP`, `SEQ_DECKBOTTOM` or `SEQ_DECKSHUFFLE`."}
      - {name: reason, type: reason, description: "`REASON_EFFECT`, or `REASON_COST` in a cost."}
      - use: duel_sending_player
      - {name: include_activated, type: boolean, default: false, description: "Also move an activated Spell or Trap that is waiting to go to the GY, which otherwise stays."}
    returns:
      - {name: count, type: integer, description: "How many cards moved, including those that went to the Extra Deck."}
    related: [Card.IsAbleToDeck, Duel.ShuffleDeck, Duel.SendtoExtraP, SEQ_DECKSHUFFLE, EVENT_TO_DECK]
    examples:
      - title: One card on top, one at the bottom, and one to the Extra Deck.
        duel: |
          you.deck("Pebble Imp")
          local fox = you.grave("Cinder Fox")
          local drake = you.grave("Gale Drake")
          local kite = you.grave("Relay Kite")

          >>> Duel.SendtoDeck(fox, nil, SEQ_DECKTOP, REASON_EFFECT), Duel.GetDecktopGroup(tp, 1)
          1, {Cinder Fox}
          >>> Duel.SendtoDeck(drake, nil, SEQ_DECKBOTTOM, REASON_EFFECT), Duel.GetFieldCard(tp, LOCATION_DECK, 0)
          1, <Gale Drake>
          >>> Duel.SendtoDeck(kite, nil, SEQ_DECKSHUFFLE, REASON_EFFECT), where(kite)
          1, "your Extra Deck"
      - title: A resolving Spell can return itself only with the last argument.
        duel: |
          local echo = you.hand(define{name="Echo", type=TYPE_SPELL, effects={{
            operation=function(e, tp)
              print(Duel.SendtoDeck(e:GetHandler(), nil, SEQ_DECKTOP, REASON_EFFECT))
              print(Duel.SendtoDeck(e:GetHandler(), nil, SEQ_DECKTOP, REASON_EFFECT, tp, true))
            end}}})

          >>> you.activate(echo)
          >>> resolve()
          0
          1
          >>> where(echo)
          "your Deck"

  - name: Duel.SendtoExtraP
    summary: Adds Pendulum Monsters to the Extra Deck face-up.
    old_names:
      - name: Duel.PSendtoExtra
      - name: Duel.SendPtoExtra
    description: |
      An ordinary Main Deck card is refused and not counted, and so is a card that cannot be returned to the
      Deck. A Fusion, Synchro, Xyz or Link Monster is accepted and ends up face-up, even if it is not a Pendulum
      Monster. To return one face-down, use `Duel.SendtoDeck`.
    acts: true
    params:
      - {name: cards, type: Card|Group, description: "The Pendulum Monsters."}
      - {name: player, type: player, nullable: true, description: "Whose Extra Deck. `nil` means each card's owner."}
      - {name: reason, type: reason, description: "Usually `REASON_EFFECT`."}
    returns:
      - {name: count, type: integer, description: "How many cards moved."}
    related: [Duel.SendtoDeck, CATEGORY_TOEXTRA, TYPE_PENDULUM]
    examples:
      - title: Only the Pendulum Monster goes.
        duel: |
          local acrobat = you.deck("Dawn Acrobat")
          local fox = you.deck("Cinder Fox")

          >>> Duel.SendtoExtraP(Group.FromCards(acrobat, fox), nil, REASON_EFFECT)
          1
          >>> where(acrobat), acrobat:IsFaceup(), where(fox)
          "your Extra Deck", true, "your Deck"

  - name: Duel.Draw
    summary: Makes a player draw cards.
    description: |
      `REASON_DRAW` is added to each card's reason, and `Duel.GetOperatedGroup` gives the cards afterwards. A
      player under `EFFECT_CANNOT_DRAW` draws nothing, unless the reason includes `REASON_RULE`.

      A player who must draw more cards than the Deck holds draws what there is, and loses the Duel.
    mistake: >-
      Leaving `Duel.IsPlayerCanDraw` out of the `chk==0` test, or calling it without the count. The card can then
      be activated with too small a Deck.
    acts: true
    params:
      - {name: player, type: player, description: "Who draws."}
      - {name: count, type: integer, description: "How many cards. 0 or less does nothing."}
      - {name: reason, type: reason, description: "`REASON_EFFECT` for a card effect."}
    returns:
      - {name: drawn, type: integer, description: "How many cards were drawn."}
    related: [Duel.IsPlayerCanDraw, Duel.GetOperatedGroup, Duel.SendtoHand, EVENT_DRAW, CATEGORY_DRAW]
    examples:
      - title: You draw the top card, and a player who cannot draw gets none.
        duel: |
          you.deck("Pebble Imp")
          local fox = you.deck("Cinder Fox")
          opp.deck("Gale Drake")
          give(opp, {code=EFFECT_CANNOT_DRAW, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}})

          >>> Duel.Draw(tp, 1, REASON_EFFECT)
          1
          >>> where(fox), names("REASON", fox:GetReason())
          "your hand", "REASON_DRAW+REASON_EFFECT"
          >>> Duel.Draw(1-tp, 1, REASON_EFFECT)
          0
      - title: A script that does not check the Deck first loses its user the Duel.
        duel: |
          you.deck("Pebble Imp")
          local cram = you.hand(define{name="Cram Session", type=TYPE_SPELL, effects={{
            operation=function(e, tp) print(Duel.Draw(tp, 2, REASON_EFFECT)) end}}})

          >>> you.activate(cram)
          >>> resolve()
          1
          >>> winner()
          1

  - name: Duel.DiscardHand
    summary: Has a player choose cards in their hand and send them to the GY.
    description: |
      It shows the caption, asks and moves the cards in one call. With fewer than `min` candidates the player
      gives up all of them, and with none the result is 0. For a random discard use `Group.RandomSelect` and
      `Duel.SendtoGrave`.
    mistake: >-
      Leaving `REASON_DISCARD` out of the reason. The function does not add it, so the cards are only sent to the
      GY, and "if this card is discarded" does not trigger.
    acts: true
    params:
      - {name: player, type: player, description: "Whose hand it is. That player chooses."}
      - {name: f, type: filter, nullable: true, description: "Which cards may be chosen, such as `Card.IsDiscardable` for a cost. `nil` allows all."}
      - {name: min, type: integer, description: "The fewest cards."}
      - {name: max, type: integer, description: "The most cards."}
      - {name: reason, type: reason, description: "`REASON_COST` or `REASON_EFFECT`, plus `REASON_DISCARD`."}
      - {name: ex, type: Card|Group, optional: true, nullable: true, lenient: true, description: "Cards that may not be chosen."}
      - use: filter_args
    returns:
      - {name: count, type: integer, description: "How many cards left the hand."}
    related: [Card.IsDiscardable, Duel.SendtoGrave, Duel.GetOperatedGroup, EVENT_DISCARD]
    examples:
      - title: It is a discard only if the reason says so.
        duel: |
          local fox = you.hand("Cinder Fox")
          local drake = you.hand("Gale Drake")

          >>> choose(fox)
          >>> Duel.DiscardHand(tp, Card.IsDiscardable, 1, 1, REASON_COST+REASON_DISCARD)
          1
          >>> choose(drake)
          >>> Duel.DiscardHand(tp, nil, 1, 1, REASON_COST)
          1
          >>> fox:IsReason(REASON_DISCARD), drake:IsReason(REASON_DISCARD)
          true, false

  - name: Duel.DiscardDeck
    summary: Sends cards from the top of a Deck to the GY.
    description: |
      The Deck is not shuffled, and running out of cards this way does not lose the Duel. Despite the name it is
      not a discard. Under `EFFECT_CANNOT_DISCARD_DECK` nothing moves. Cards that are banished instead are still
      counted, so filter `Duel.GetOperatedGroup` by location if it matters.

      `PLAYER_ALL` does not mill both Decks. Like any player other than 0 and 1 it can crash the core, so call it once
      for each.
    acts: true
    params:
      - {name: player, type: player, description: "Whose Deck."}
      - {name: count, type: integer, description: "How many cards, up to 255: a larger number wraps round, so 256 sends none. A smaller Deck is emptied."}
      - {name: reason, type: reason, description: "`REASON_EFFECT` or `REASON_COST`."}
    returns:
      - {name: sent, type: integer, description: "How many cards left the Deck."}
    related: [Duel.IsPlayerCanDiscardDeck, Duel.IsPlayerCanDiscardDeckAsCost, Duel.GetOperatedGroup, CATEGORY_DECKDES]
    examples:
      - title: The top card goes first, and a short Deck gives what it has.
        duel: |
          you.deck("Pebble Imp")
          you.deck("Cinder Fox")

          >>> Duel.DiscardDeck(tp, 1, REASON_EFFECT), Duel.GetOperatedGroup()
          1, {Cinder Fox}
          >>> Duel.DiscardDeck(tp, 3, REASON_EFFECT), Duel.GetOperatedGroup()
          1, {Pebble Imp}

  - name: Duel.GetOperatedGroup
    summary: Returns the cards that the last action really affected.
    description: |
      It is filled by destroying, Tributing, banishing, sending, drawing, discarding, Special Summoning, Setting
      Spells and Traps, and changing position or control. Cards that resisted are left out. Choosing Tributes or Xyz
      materials overwrites it too.

      There is one such list for the whole Duel, so read it on the line after the action. A call that gives up
      early, such as a draw that is forbidden or a discard from an empty hand, leaves the old list in place:
      test the action's result first.
    mistake: >-
      Reading it after a second action. It then describes that action, so keep the Group in a local.
    returns:
      - {name: cards, type: Group, description: "A copy of the list, which later actions do not change."}
    related: [Duel.Destroy, Duel.Draw, Duel.SendtoGrave, Group.FilterCount]
    examples:
      - title: Only the destroyed monster is listed, until the next action.
        duel: |
          opp.monster("Cinder Fox")
          give(opp.monster("Basalt Titan"), {code=EFFECT_INDESTRUCTABLE_EFFECT, value=1})
          you.deck("Pebble Imp")

          >>> Duel.Destroy(Duel.GetFieldGroup(tp, 0, LOCATION_MZONE), REASON_EFFECT), Duel.GetOperatedGroup()
          1, {Cinder Fox}
          >>> Duel.Draw(tp, 1, REASON_EFFECT), Duel.GetOperatedGroup()
          1, {Pebble Imp}

  - name: Duel.SwapDeckAndGrave
    summary: Exchanges a player's Deck and GY, then shuffles the new Deck.
    description: |
      Fusion, Synchro, Xyz and Link Monsters in the GY go to the Extra Deck. The piles are exchanged whole: no
      event such as `EVENT_TO_GRAVE` is raised, and nothing is redirected or protected.
    acts: true
    params:
      - {name: player, type: player, description: "Whose Deck and GY."}
    related: [Duel.SendtoDeck, Duel.DiscardDeck]
    examples:
      - title: The Link Monster goes to the Extra Deck.
        duel: |
          local imp = you.deck("Pebble Imp")
          local fox = you.grave("Cinder Fox")
          local kite = you.grave("Relay Kite")

          >>> Duel.SwapDeckAndGrave(tp)
          >>> where(imp), where(fox), where(kite)
          "your GY", "your Deck", "your Extra Deck"
