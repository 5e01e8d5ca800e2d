format: 1
topic: Position
summary: Face-up or face-down, Attack or Defense, and whether that can be changed.
functions:
  - name: Card.IsFaceup
    summary: Whether the card is face-up.
    description: |
      Scripts can read everything about a face-down card, but the rules say that its name, Level, ATK and so on are
      unknown. So a filter that asks any of those about a card on the field, or a banished card, starts with this test.

      Cards in the GY are always face-up. Cards in the hand and Deck are normally face-down, so a filter that covers
      those places as well as the field needs `Card.IsFaceupEx`. An Xyz material keeps the position that it had before,
      so one attached from the hand is face-down.
    mistake: |
      Leaving it out of a filter such as "1 FIRE monster on the field". Set FIRE monsters are then offered too, which
      gives them away.
    params: [{use: self_card}]
    returns:
      - {name: face_up, type: boolean, description: "True in face-up Attack and face-up Defense Position."}
    related: [Card.IsFaceupEx, Card.IsFacedown, Card.IsPosition, Card.IsPublic]
    examples:
      - title: Without it, a filter sees through face-down cards.
        duel: |
          opp.monster("Ember Adept")
          opp.monster("Cinder Fox", {pos=POS_FACEDOWN_DEFENSE})
          local function careless(c) return c:IsAttribute(ATTRIBUTE_FIRE) end
          local function correct(c) return c:IsFaceup() and c:IsAttribute(ATTRIBUTE_FIRE) end

          >>> Duel.GetMatchingGroup(careless, tp, 0, LOCATION_MZONE, nil)
          {Ember Adept, Cinder Fox}
          >>> Duel.GetMatchingGroup(correct, tp, 0, LOCATION_MZONE, nil)
          {Ember Adept}
      - title: Cards off the field have a position too.
        duel: |
          local held, dead = you.hand("Cinder Fox"), you.grave("Pebble Imp")

          >>> held:IsFaceup(), dead:IsFaceup()
          false, true
      - title: A material that came from the hand is still face-down.
        duel: |
          local colossus = you.monster("Rampart Colossus")
          local fox = you.monster("Cinder Fox")
          local imp = you.hand("Pebble Imp")

          >>> Duel.Overlay(colossus, Group.FromCards(fox, imp))
          >>> fox:IsFaceup(), imp:IsFaceup(), imp:IsFaceupEx()
          true, false, false

  - name: Card.IsFaceupEx
    summary: Whether the card is face-up, or in the hand, Deck or GY.
    description: |
      For one filter that spans several places, such as "from your hand or face-up field" or "in your GY or banished".
      It rejects a face-down card that is on the field, banished, in the Extra Deck or attached as material.
    mistake: |
      Using it in a search that includes the Extra Deck. Fusion, Synchro, Xyz and Link Monsters normally lie face-down
      there, and so fail.
    params: [{use: self_card}]
    returns:
      - {name: usable, type: boolean, description: "Always true in the hand, Deck and GY; elsewhere the same as `Card.IsFaceup`."}
    related: [Card.IsFaceup, Card.IsPublic]
    examples:
      - title: The hand passes; a Set monster and the Extra Deck do not.
        duel: |
          local held = you.hand("Cinder Fox")
          local set = you.monster("Pebble Imp", {pos=POS_FACEDOWN_DEFENSE})
          local paladin = you.extra("Chime Paladin")

          >>> held:IsFaceup(), held:IsFaceupEx()
          false, true
          >>> set:IsFaceupEx(), paladin:IsFaceupEx()
          false, false

  - name: Card.IsFacedown
    summary: Whether the card is face-down.
    description: |
      The test for a "Set card", as long as you look only at the field: cards in the hand, Deck and Extra Deck are normally
      face-down as well. An operation that changes a target's ATK or Level usually gives up when this has become true.
    params: [{use: self_card}]
    returns:
      - {name: face_down, type: boolean, description: "True for Set cards, and for cards that are hidden elsewhere."}
    related: [Card.IsFaceup, Card.IsCanTurnSet, Card.IsPosition]
    examples:
      - title: A Trap is face-down until it is activated.
        duel: |
          local gust = you.facedown("Homeward Gust")
          local fox = opp.monster("Cinder Fox")

          >>> gust:IsFacedown()
          true
          >>> you.activate(gust, fox)
          >>> gust:IsFacedown()
          false

  - name: Card.IsAttackPos
    summary: Whether the card is in Attack Position.
    description: |
      It is meaningful only in a Monster Zone. Cards elsewhere carry position flags too, and a card that was sent to the GY
      has both the Attack and the Defense flag, so restrict the search to `LOCATION_MZONE`.
    params: [{use: self_card}]
    returns:
      - {name: attack, type: boolean, description: "The same as `c:IsPosition(POS_ATTACK)`."}
    related: [Card.IsDefensePos, Card.IsPosition, Card.IsAttackable]
    examples:
      - title: The answer means nothing once the monster is in the GY.
        duel: |
          local fox = you.monster("Cinder Fox")
          local imp = you.monster("Pebble Imp", {pos=POS_FACEUP_DEFENSE})

          >>> fox:IsAttackPos(), imp:IsAttackPos()
          true, false
          >>> Duel.Destroy(imp, REASON_EFFECT)
          1
          >>> imp:IsAttackPos()
          true

  - name: Card.IsDefensePos
    summary: Whether the card is in Defense Position, face-up or face-down.
    old_names:
      - name: Card.IsDefencePos
    description: |
      Set monsters count, which is right for "Defense Position monster" in card text. For "face-up Defense Position", use
      `Card.IsPosition` with `POS_FACEUP_DEFENSE`. As with `Card.IsAttackPos`, ask only about cards in a Monster Zone.
    params: [{use: self_card}]
    returns:
      - {name: defense, type: boolean, description: "The same as `c:IsPosition(POS_DEFENSE)`."}
    related: [Card.IsAttackPos, Card.IsPosition]
    examples:
      - title: A Set monster is in Defense Position.
        duel: |
          opp.monster("Cinder Fox")
          opp.monster("Moth Scholar", {pos=POS_FACEUP_DEFENSE})
          opp.monster("Pebble Imp", {pos=POS_FACEDOWN_DEFENSE})

          >>> Duel.GetMatchingGroup(Card.IsDefensePos, tp, 0, LOCATION_MZONE, nil)
          {Moth Scholar, Pebble Imp}

  - name: Card.IsPosition
    summary: Whether the card is in one of the given positions.
    description: |
      There are four exact positions. `POS_FACEUP`, `POS_FACEDOWN`, `POS_ATTACK` and `POS_DEFENSE` each stand for two of
      them.
    mistake: |
      Adding `POS_FACEUP+POS_DEFENSE` to mean "face-up Defense". The two overlap, so the sum is a different set of
      positions altogether. Write `POS_FACEUP_DEFENSE`.
    params:
      - use: self_card
      - {name: positions, type: position, description: "The `POS_*` flags to accept."}
    returns:
      - {name: matches, type: boolean, description: "True if the card has any of them."}
    related: [Card.GetPosition, Card.IsPreviousPosition, Duel.ChangePosition]
    examples:
      - title: Exact positions, pairs, and a sum that goes wrong.
        duel: |
          local imp = you.monster("Pebble Imp", {pos=POS_FACEUP_DEFENSE})

          >>> imp:IsPosition(POS_FACEUP_DEFENSE), imp:IsPosition(POS_FACEUP), imp:IsPosition(POS_ATTACK)
          true, true, false
          >>> imp:IsPosition(POS_FACEUP+POS_DEFENSE)
          false

  - name: Card.GetPosition
    summary: The card's position flags.
    description: |
      A card in a Monster Zone has exactly one of the four exact positions, so the result can be handed to
      `Duel.SpecialSummon` for "in the same position". Other cards often have a pair: an activated Spell is `POS_FACEUP`
      and a Set one `POS_FACEDOWN`.
    mistake: |
      Testing a monster on the field with `c:GetPosition()==POS_FACEUP`, which is never true. Use `Card.IsPosition`.
    params: [{use: self_card}]
    returns:
      - {name: position, type: position, description: "One `POS_*` value."}
    related: [Card.IsPosition, Card.GetPreviousPosition, Card.GetBattlePosition]
    examples:
      - title: A monster has an exact position; an activated Spell has a pair.
        duel: |
          local fox = you.monster("Cinder Fox")
          local banner = you.hand("Rally Banner")

          >>> you.activate(banner)
          >>> resolve()
          >>> fox:GetPosition() == POS_FACEUP_ATTACK, fox:GetPosition() == POS_FACEUP
          true, false
          >>> banner:GetPosition() == POS_FACEUP
          true

  - name: Card.IsPublic
    summary: Whether both players can see the card.
    description: |
      A card in the hand that `EFFECT_PUBLIC` keeps revealed counts as face-up, and this function gives the same answer as
      `Card.IsFaceup`. Its use is in costs that say "reveal this card in your hand", which a card that is already revealed
      cannot pay: `not c:IsPublic()`.

      Showing a card for a moment with `Duel.ConfirmCards` does not make it public. When an effect registers
      `EFFECT_PUBLIC` for a card that is already in the hand, this normally stays false until that effect has resolved.
    params: [{use: self_card}]
    returns:
      - {name: public, type: boolean, description: "True for any face-up card, and a revealed card in the hand. A Set card fails even under `EFFECT_REVEAL_ONFIELD`."}
    related: [EFFECT_PUBLIC, Duel.ConfirmCards, Card.IsFaceup]
    examples:
      - title: Showing a card is not the same as keeping it revealed.
        duel: |
          local fox = you.hand("Cinder Fox")
          local candour = you.hand(define{name="Open Hands", type=TYPE_SPELL+TYPE_CONTINUOUS, effects={
            {type=EFFECT_TYPE_ACTIVATE, code=EVENT_FREE_CHAIN},
            {type=EFFECT_TYPE_FIELD, code=EFFECT_PUBLIC, range=LOCATION_SZONE, target_range={LOCATION_HAND, 0}}}})

          >>> Duel.ConfirmCards(1-tp, fox)
          >>> fox:IsPublic()
          false
          >>> you.activate(candour)
          >>> resolve()
          >>> fox:IsPublic()
          true

  - name: Card.IsCanChangePosition
    summary: Whether an effect may try to change the card's battle position.
    description: |
      It is false for a Link Monster and true for every other card. It does not say whether the player may change the
      position by hand, and it looks at neither `EFFECT_CANNOT_CHANGE_POSITION` nor `EFFECT_CANNOT_CHANGE_POS_E`, so check
      the result of `Duel.ChangePosition` too. To turn a monster face-down, ask `Card.IsCanTurnSet`.
    params: [{use: self_card}]
    returns:
      - {name: possible, type: boolean, description: "False only for a card printed as a Link Monster."}
    related: [Card.IsCanTurnSet, Duel.ChangePosition]
    examples:
      - title: Only Link Monsters fail.
        duel: |
          local kite = you.monster("Relay Kite")
          local fox = you.monster("Cinder Fox")
          -- This stops the player's manual change, not effects.
          give(fox, {code=EFFECT_CANNOT_CHANGE_POSITION})

          >>> kite:IsCanChangePosition(), fox:IsCanChangePosition()
          false, true

  - name: Card.IsCanTurnSet
    summary: Whether an effect can turn the card face-down.
    description: |
      False for Link Monsters, Tokens and cards that are face-down already, and when `EFFECT_CANNOT_TURN_SET` applies to
      the card or to the player whose effect is running. It also serves for a Spell or Trap that Sets itself again.
    params: [{use: self_card}]
    returns:
      - {name: possible, type: boolean, description: "True for a face-up card that may be Set."}
    related: [Card.IsCanChangePosition, Card.IsSSetable, Duel.ChangePosition]
    examples:
      - title: Of these four, only the face-up Cinder Fox can be turned face-down.
        duel: |
          opp.monster("Cinder Fox")
          opp.monster("Relay Kite")
          opp.monster("Wisp Token")
          opp.monster("Pebble Imp", {pos=POS_FACEDOWN_DEFENSE})

          >>> Duel.GetMatchingGroup(Card.IsCanTurnSet, tp, 0, LOCATION_MZONE, nil)
          {Cinder Fox}

  - name: Card.ReverseInDeck
    summary: Turns a card in the Deck face-up.
    description: |
      For "shuffle this card face-up into the Deck": send it there first, then call this. It does nothing to a card that
      is not in the Main Deck. When the card is drawn, `Card.IsPreviousPosition` tells that it had been face-up.

      Enable `GLOBALFLAG_DECK_REVERSE_CHECK` as well, so that the players are shown the card when it comes to the top.
    params: [{use: self_card}]
    related: [Duel.SendtoDeck, Duel.EnableGlobalFlag, GLOBALFLAG_DECK_REVERSE_CHECK, EFFECT_REVERSE_DECK]
    examples:
      - title: It works only on a card that is already in the Deck.
        duel: |
          local buried, held = you.deck("Cinder Fox"), you.hand("Pebble Imp")

          >>> buried:ReverseInDeck() held:ReverseInDeck()
          >>> buried:IsFaceup(), held:IsFaceup()
          true, false
