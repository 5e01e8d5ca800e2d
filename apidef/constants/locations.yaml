format: 1
family: locations
constants:
  - name: LOCATION_DECK
    value: 0x1
    summary: The Main Deck.
    description: Sequence 0 is the bottom card. The Extra Deck is not included.
    related: [LOCATION_EXTRA, Duel.GetDecktopGroup]

  - name: LOCATION_HAND
    value: 0x2
    summary: The hand.
    description: >-
      A card in the hand is face-down unless an `EFFECT_PUBLIC` effect reveals it, so `Card.IsFaceup` is false
      for it.

  - name: LOCATION_MZONE
    value: 0x4
    summary: "The Monster Zones: the five Main Monster Zones and the Extra Monster Zones."
    description: >-
      Sequences 0 to 4 are the Main Monster Zones from their controller's left; 5 and 6 are the Extra Monster
      Zones. Face-down monsters are here too.
    mistake: >-
      Testing ATK, Level or Type without `Card.IsFaceup`. The core answers for a face-down monster as well, so
      the effect gives away hidden information.
    related: [Card.GetSequence, Duel.GetLocationCount]

  - name: LOCATION_SZONE
    value: 0x8
    summary: The Spell & Trap Zones, with the Field Zone and the Pendulum Zones.
    description: Sequences 0 to 4 are the Spell & Trap Zones and 5 is the Field Zone.
    mistake: >-
      Forgetting that a Field Spell matches. For "in a Spell & Trap Zone" also test `c:GetSequence()<5`.
    related: [LOCATION_FZONE, LOCATION_PZONE]

  - name: LOCATION_GRAVE
    value: 0x10
    summary: The Graveyard (GY). A card always goes to its owner's.
    related: [aux.NecroValleyFilter]

  - name: LOCATION_REMOVED
    value: 0x20
    summary: Banished cards, face-up and face-down.
    mistake: >-
      Looking for a banished monster without `Card.IsFaceup`. A card that is banished face-down matches any
      filter that its hidden face would.

  - name: LOCATION_EXTRA
    value: 0x40
    summary: The Extra Deck, including its face-up Pendulum Monsters.
    related: [Duel.GetLocationCountFromEx]

  - name: LOCATION_OVERLAY
    value: 0x80
    summary: Attached to an Xyz Monster as material.
    description: >-
      Materials are not on the field, and `Duel.GetMatchingGroup` does not find them with this flag. Use it to
      ask where a card is or was, and `Card.GetOverlayGroup` to get the cards.
    related: [Duel.GetOverlayGroup, Card.IsPreviousLocation]

  - name: LOCATION_ONFIELD
    value: 0xc
    summary: "Anywhere on the field: `LOCATION_MZONE+LOCATION_SZONE`."
    mistake: >-
      Writing `c:GetLocation()==LOCATION_ONFIELD`, which is never true because a card is in only one of the
      two. Use `Card.IsLocation` or `Card.IsOnField`.

  - name: LOCATION_FZONE
    value: 0x100
    summary: The Field Zone only.
    description: >-
      It works in ranges, searches and `Card.IsLocation`, but not in the target range of `EFFECT_TYPE_GRANT`.
      `Card.GetLocation` reports `LOCATION_SZONE` for such a card.

  - name: LOCATION_PZONE
    value: 0x200
    summary: Cards placed in a Pendulum Zone.
    description: >-
      Under the current rules these are the outer two Spell & Trap Zones, but only a card placed there as a
      Pendulum card matches. With `Duel.GetFieldCard` and `Duel.CheckLocation` the sequences are 0 (left) and
      1 (right). `Card.GetLocation` reports `LOCATION_SZONE`.

  - name: LOCATION_DECKBOT
    value: 0x10001
    summary: "As the value of a redirect effect: to the bottom of the Deck."
    description: It is not a place to search. Plain `LOCATION_DECK` redirects to the top.
    related: [EFFECT_LEAVE_FIELD_REDIRECT, SEQ_DECKBOTTOM]

  - name: LOCATION_DECKSHF
    value: 0x20001
    summary: "As the value of a redirect effect: shuffled into the Deck."
    mistake: >-
      Using it as a range or in a search. It shares a bit with `LOCATION_DECK` and means nothing more there.
    related: [EFFECT_LEAVE_FIELD_REDIRECT, SEQ_DECKSHUFFLE]

  - name: SEQ_DECKTOP
    value: 0
    summary: "For `Duel.SendtoDeck`: place the card on top of the Deck."
  - name: SEQ_DECKBOTTOM
    value: 1
    summary: "For `Duel.SendtoDeck`: place the card on the bottom of the Deck."

  - name: SEQ_DECKSHUFFLE
    value: 2
    summary: "For `Duel.SendtoDeck`: shuffle the card into the Deck."
    description: >-
      The core shuffles for you, so no `Duel.ShuffleDeck` is needed unless the same effect goes on to use the
      top of the Deck.

  - name: LOCATION_REASON_TOFIELD
    value: 0x1
    summary: >-
      For `Duel.GetLocationCount`: the zone is wanted for a card that is coming to the field. This is the
      default.
    related: [EFFECT_MAX_MZONE, EFFECT_MUST_USE_MZONE]

  - name: LOCATION_REASON_CONTROL
    value: 0x2
    summary: >-
      For `Duel.GetLocationCount`: the zone is wanted for a card that is on the field already, as in a change
      of control.
    description: Effects that limit zones receive the reason and may treat the two cases differently.
    related: [EFFECT_MAX_MZONE, EFFECT_MUST_USE_MZONE]
