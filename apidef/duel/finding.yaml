format: 1
topic: Finding and choosing cards
summary: Search the field, hands, Decks and GYs with a filter, and let a player choose without targeting.
functions:
  - name: Duel.IsExistingMatchingCard
    summary: Says whether at least a given number of cards pass a filter.
    description: |
      This is the usual test under `if chk==0` for an effect that does not target. It stops at the first
      `count` matches, so the filter may not see every card.

      `s` and `o` are seen from `player`: `tp,LOCATION_GRAVE,0` is your GY, `tp,0,LOCATION_GRAVE` is your
      opponent's, and the same location twice is both. Face-down cards are searched like any other, and the
      filter can read them. Xyz materials are never found. Nor is a monster that is still arriving by a Normal or
      Special Summon, or a Spell or Trap Card whose activation has just been negated. A monster that is being Flip
      Summoned is found.

      With a `count` of 0 the answer is always `false`.
    mistake: >-
      Leaving out the `nil` for `ex` before the filter's own arguments. The first of them is then taken as the
      exception, and the rest reach the filter one place too early.
    params:
      - {name: f, type: filter, nullable: true, description: "Called with each card. `nil` accepts every card."}
      - use: player_s_o
      - {name: count, type: integer, description: "How many cards must pass, at least 1."}
      - use: exception
      - use: filter_args
    returns:
      - {name: found, type: boolean, description: "`true` if `count` or more cards pass."}
    related: [Duel.SelectMatchingCard, Duel.IsExistingTarget, Duel.GetMatchingGroupCount, Group.IsExists]
    examples:
      - title: The two location arguments choose the side, and the exception is not counted.
        duel: |
          local fox = you.monster("Cinder Fox")
          opp.monster("Ember Adept")

          >>> Duel.IsExistingMatchingCard(Card.IsAttribute, tp, LOCATION_MZONE, 0, 2, nil, ATTRIBUTE_FIRE)
          false
          >>> Duel.IsExistingMatchingCard(Card.IsAttribute, tp, LOCATION_MZONE, LOCATION_MZONE, 2, nil, ATTRIBUTE_FIRE)
          true
          >>> Duel.IsExistingMatchingCard(Card.IsAttribute, tp, LOCATION_MZONE, LOCATION_MZONE, 2, fox, ATTRIBUTE_FIRE)
          false
      - title: A filter reads face-down cards too, so "if you control a Beast monster" must test for face-up.
        duel: |
          you.monster("Cinder Fox", {pos=POS_FACEDOWN_DEFENSE})
          local function faceup_beast(c) return c:IsFaceup() and c:IsRace(RACE_BEAST) end

          >>> Duel.IsExistingMatchingCard(Card.IsRace, tp, LOCATION_MZONE, 0, 1, nil, RACE_BEAST)
          true
          >>> Duel.IsExistingMatchingCard(faceup_beast, tp, LOCATION_MZONE, 0, 1, nil)
          false
      - title: Without the nil, the filter's argument is swallowed as the exception, and no error says so.
        duel: |
          you.monster("Cinder Fox")
          local function has_level(c, level) return c:GetLevel() == level end

          >>> Duel.IsExistingMatchingCard(has_level, tp, LOCATION_MZONE, 0, 1, nil, 3)
          true
          >>> Duel.IsExistingMatchingCard(has_level, tp, LOCATION_MZONE, 0, 1, 3)
          false
      - title: A count of 0 is never met.
        duel: |
          you.monster("Cinder Fox")

          >>> Duel.IsExistingMatchingCard(nil, tp, LOCATION_MZONE, 0, 0, nil)
          false

  - name: Duel.SelectMatchingCard
    summary: Lets a player choose among the cards that pass a filter, without targeting them.
    description: |
      Use it in a cost, or in an operation for a choice that is made on resolution. The cards do not become
      targets, so "cannot be targeted" does not protect them, and nothing is remembered for later.

      If fewer than `min` cards pass, the player must take all that do. If none passes, nobody is asked and the
      result is an empty Group, so test `#g>0` before using `g:GetFirst()`. The choice cannot be cancelled.

      Call `Duel.Hint` with `HINT_SELECTMSG` first to give the prompt its caption, and `Duel.HintSelection`
      afterwards to show the opponent which cards on the field were chosen.
    mistake: >-
      Trusting `min`. Cards can leave between activation and resolution, and "exactly 2" then quietly becomes 1.
      Count the candidates again in the operation.
    acts: true
    params:
      - {name: chooser, type: player, description: "Who chooses. It need not be the player whose cards they are."}
      - {name: f, type: filter, nullable: true, description: "Decides which cards are offered. `nil` offers all."}
      - use: player_s_o
      - {name: min, type: integer, description: "The fewest cards to choose. It is lowered if there are not enough."}
      - {name: max, type: integer, description: "The most cards to choose. With 0 nobody is asked."}
      - use: exception
      - use: filter_args
    returns:
      - {name: chosen, type: Group, description: "The chosen cards. It is a Group even for one card, and may be empty."}
    related: [Duel.IsExistingMatchingCard, Duel.SelectTarget, Group.Select, Duel.Hint]
    examples:
      - title: A search offers the matching cards in the Deck.
        duel: |
          you.deck("Lantern Page")
          you.deck("Cinder Fox")
          local knight = you.deck("Lantern Knight")
          local call = you.hand(define{name="Roll Call", type=TYPE_SPELL, effects={{
            operation=function(e, tp)
              Duel.Hint(HINT_SELECTMSG, tp, HINTMSG_ATOHAND)
              local g = Duel.SelectMatchingCard(tp, Card.IsRace, tp, LOCATION_DECK, 0, 1, 1, nil, RACE_WARRIOR)
              if #g > 0 then
                Duel.SendtoHand(g, nil, REASON_EFFECT)
                Duel.ConfirmCards(1-tp, g)
              end
            end}}})

          >>> you.activate(call)
          >>> resolve(knight)
          >>> offered()
          {Lantern Page, Lantern Knight}
          >>> where(knight)
          "your hand"
      - title: With too few cards the minimum is lowered, and with none the Group is empty.
        duel: |
          local fox = you.grave("Cinder Fox")

          >>> choose(fox)
          >>> Duel.SelectMatchingCard(tp, nil, tp, LOCATION_GRAVE, 0, 2, 2, nil)
          {Cinder Fox}
          >>> Duel.SelectMatchingCard(tp, nil, tp, LOCATION_HAND, 0, 1, 1, nil)
          {}

  - name: Duel.GetMatchingGroup
    summary: Collects every card that passes a filter into a new Group.
    description: |
      This is how "all monsters that ..." is written. Nobody is asked and nothing is targeted. As with
      `Duel.IsExistingMatchingCard`, a monster that is still arriving by a Normal or Special Summon is not found.

      The Group is a snapshot: it keeps its cards when they move, and does not gain ones that arrive later.
      Changing it moves no card. It lasts until the effect's function ends, unless you call `Group.KeepAlive`.
      The order of its cards has nothing to do with their zones or their place in the Deck.

      `LOCATION_SZONE` includes the Field Zone and the Pendulum Zones. `LOCATION_FZONE` and `LOCATION_PZONE`
      search those alone. `LOCATION_OVERLAY` finds nothing: use `Duel.GetOverlayGroup`.
    mistake: >-
      Writing `if g then`. An empty Group is still a Group, and counts as true. Write `if #g>0 then`.
    params:
      - {name: f, type: filter, nullable: true, description: "Returns true for the cards to collect. `nil` collects all."}
      - use: player_s_o
      - use: exception
      - use: filter_args
    returns:
      - {name: cards, type: Group, description: "The cards that pass, or an empty Group."}
    related: [Duel.GetFieldGroup, Duel.GetMatchingGroupCount, Duel.GetFirstMatchingCard, Group.Filter]
    examples:
      - title: Arguments after the exception go to the filter.
        duel: |
          you.monster("Cinder Fox")
          local drake = you.monster("Gale Drake")
          opp.monster("Dusk Prowler")

          >>> Duel.GetMatchingGroup(Card.IsAttackAbove, tp, LOCATION_MZONE, LOCATION_MZONE, nil, 1500)
          {Gale Drake, Dusk Prowler}
          >>> Duel.GetMatchingGroup(Card.IsAttackAbove, tp, LOCATION_MZONE, LOCATION_MZONE, drake, 1500)
          {Dusk Prowler}
      - title: The Group does not follow the board.
        duel: |
          local fox = opp.monster("Cinder Fox")

          >>> local g = Duel.GetMatchingGroup(Card.IsFaceup, tp, 0, LOCATION_MZONE, nil)
          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> g, Duel.GetMatchingGroup(Card.IsFaceup, tp, 0, LOCATION_MZONE, nil)
          {Cinder Fox}, {}

  - name: Duel.GetMatchingGroupCount
    summary: Counts the cards that pass a filter.
    description: |
      It gives the size of what `Duel.GetMatchingGroup` would return, and suits "300 for each ...". It counts
      cards, not names: for "with different names" use `Group.GetClassCount`. To ask only whether there are
      enough, `Duel.IsExistingMatchingCard` can stop sooner.
    mistake: Using the count as a condition. In Lua 0 is true, so compare it with `>0`.
    params:
      - {name: f, type: filter, nullable: true, description: "Returns true for the cards to count. `nil` counts all."}
      - use: player_s_o
      - use: exception
      - use: filter_args
    returns:
      - {name: count, type: integer, description: "How many cards pass."}
    related: [Duel.GetMatchingGroup, Duel.GetFieldGroupCount, Duel.GetTargetCount]
    examples:
      - title: Two copies count twice, and the Spell does not count.
        duel: |
          you.grave("Cinder Fox")
          you.grave("Cinder Fox")
          you.grave("Quiet Study")

          >>> Duel.GetMatchingGroupCount(Card.IsType, tp, LOCATION_GRAVE, 0, nil, TYPE_MONSTER)
          2
          >>> Duel.GetMatchingGroupCount(Card.IsType, tp, LOCATION_GRAVE, 0, nil, TYPE_TRAP)
          0

  - name: Duel.GetFirstMatchingCard
    summary: Returns the first card found that passes a filter, without asking anyone.
    description: |
      It suits a search in which every match is as good as another, such as one named card in the Deck.

      `player`'s side is searched before the other. On each side the order is Monster Zones, Spell & Trap Zones,
      Deck, Extra Deck, hand, GY, banished cards. Zones and the hand go from sequence 0 up; piles go from the top down.
    mistake: Calling a method on the result without testing it. It is `nil` when no card passes.
    params:
      - {name: f, type: filter, nullable: true, description: "Returns true for an acceptable card. `nil` accepts any."}
      - use: player_s_o
      - use: exception
      - use: filter_args
    returns:
      - {name: card, type: Card, nullable: true, description: "The card itself, not a Group, or `nil`."}
    related: [Duel.SelectMatchingCard, Duel.GetMatchingGroup, Group.GetFirst]
    examples:
      - title: In the Deck, the match nearest the top is found.
        duel: |
          you.deck("Gate Sentry")
          you.deck("Lantern Knight")
          you.deck("Cinder Fox")  -- the top card

          >>> Duel.GetFirstMatchingCard(Card.IsRace, tp, LOCATION_DECK, 0, nil, RACE_WARRIOR)
          <Lantern Knight>
          >>> Duel.GetFirstMatchingCard(Card.IsRace, tp, LOCATION_DECK, 0, nil, RACE_DRAGON)
          nil

  - name: Duel.GetFieldGroup
    summary: Collects every card in some locations.
    description: |
      Despite the name it reads any location: hand, Deck, Extra Deck, GY and banished cards as well as the
      field. It leaves out Xyz materials, and a monster that is still arriving by a Normal or Special Summon.

      It differs from `Duel.GetMatchingGroup` with no filter in one case: a monster whose Normal or Special Summon
      has just been negated, or a Spell or Trap Card whose activation has, is included here until it leaves its
      zone.
    params:
      - use: player_s_o
    returns:
      - {name: cards, type: Group, description: "A new Group, empty if those places are."}
    related: [Duel.GetFieldGroupCount, Duel.GetMatchingGroup, Duel.GetFieldCard]
    examples:
      - title: The opponent's hand, then the whole field.
        duel: |
          you.monster("Cinder Fox")
          opp.facedown("Halt Order")
          opp.hand("Gale Drake")

          >>> Duel.GetFieldGroup(tp, 0, LOCATION_HAND)
          {Gale Drake}
          >>> Duel.GetFieldGroup(tp, LOCATION_ONFIELD, LOCATION_ONFIELD)
          {Cinder Fox, Halt Order}

  - name: Duel.GetFieldGroupCount
    summary: Counts the cards in some locations.
    description: |
      Use it for the size of a hand or Deck, and for "if you control no monsters". Face-down cards and the
      Extra Monster Zones count. A monster that is still arriving by a Normal or Special Summon does not, and
      neither do Xyz materials.
    mistake: >-
      Forgetting the card itself. While the game tests whether a Spell can be activated from the hand, that
      Spell is still one of the cards in the hand.
    params:
      - use: player_s_o
    returns:
      - {name: count, type: integer, description: "The total for both sides."}
    related: [Duel.GetFieldGroup, Duel.GetMatchingGroupCount, Duel.GetLocationCount]
    examples:
      - title: The test for "if only your opponent controls a monster".
        duel: |
          opp.monster("Cinder Fox")
          opp.monster("Gate Sentry", {pos=POS_FACEDOWN_DEFENSE})

          >>> Duel.GetFieldGroupCount(tp, LOCATION_MZONE, 0), Duel.GetFieldGroupCount(tp, 0, LOCATION_MZONE)
          0, 2

  - name: Duel.GetFieldCard
    summary: Returns the card in one zone, or at one place in a pile.
    description: |
      Main Monster Zones and Spell & Trap Zones are 0 to 4 from their controller's left. The Extra Monster Zones
      are 5 and 6. The Field Zone is Spell & Trap Zone 5, or 0 of `LOCATION_FZONE`, and the Pendulum Zones are 0
      and 1 of `LOCATION_PZONE`. In the Deck, GY and other piles, 0 is the bottom card.

      A zone whose monster is still arriving by a Normal or Special Summon reads as empty.
    mistake: >-
      Making the call the last argument of another function. An empty place gives no value at all, so that function is
      one argument short. Put the result in a local first, where it becomes `nil`.
    params:
      - {name: player, type: player, description: "Whose zone or pile it is."}
      - {name: location, type: location, description: "Exactly one location. A sum such as `LOCATION_ONFIELD` finds nothing."}
      - {name: sequence, type: sequence, description: "The zone, or the place in the pile, counted from 0."}
    returns:
      - {name: card, type: Card, optional: true, description: "The card there. No value if there is none."}
    related: [Duel.CheckLocation, Card.GetSequence, Duel.GetDecktopGroup]
    examples:
      - title: A Monster Zone, the Field Zone, the bottom of the Deck and an empty zone.
        duel: |
          you.monster("Cinder Fox", {zone=2})
          you.faceup("Open Meadow", {zone=5})
          you.deck("Pebble Imp")
          you.deck("Gale Drake")

          >>> Duel.GetFieldCard(tp, LOCATION_MZONE, 2), Duel.GetFieldCard(tp, LOCATION_FZONE, 0)
          <Cinder Fox>, <Open Meadow>
          >>> Duel.GetFieldCard(tp, LOCATION_DECK, 0)
          <Pebble Imp>
          >>> Duel.GetFieldCard(tp, LOCATION_MZONE, 0) == nil
          true

  - name: Duel.GetDecktopGroup
    summary: Returns the top cards of a Deck, without moving or showing them.
    description: |
      To excavate, show the cards with `Duel.ConfirmDecktop` and fetch them with this function. Before taking
      any of them out of the Deck, call `Duel.DisableShuffleCheck`, or the Deck is shuffled afterwards.

      The player is not tested. A count given in its place can crash the core.
    mistake: >-
      Taking `Group.GetFirst` of several cards for the top one. A Group does not keep the Deck's order. Ask for
      1 card, or compare `Card.GetSequence`, which is highest at the top.
    params:
      - {name: player, type: player, description: "Whose Deck. It must be 0 or 1: the core does not check."}
      - {name: count, type: integer, description: "How many cards from the top."}
    returns:
      - {name: cards, type: Group, description: "Those cards, or the whole Deck if it has fewer."}
    related: [Duel.ConfirmDecktop, Duel.DiscardDeck, Duel.SortDecktop, Duel.GetExtraTopGroup]
    examples:
      - title: The top card need not come first in the Group.
        duel: |
          you.deck("Pebble Imp")
          you.deck("Cinder Fox")
          you.deck("Gale Drake")

          >>> Duel.GetDecktopGroup(tp, 1)
          {Gale Drake}
          >>> Duel.GetDecktopGroup(tp, 2)
          {Cinder Fox, Gale Drake}
          >>> #Duel.GetDecktopGroup(tp, 10)
          3

  - name: Duel.GetExtraTopGroup
    summary: Returns the top face-down cards of an Extra Deck.
    description: |
      Face-up Pendulum Monsters lie above the face-down cards, and are skipped. A player may look through their
      own Extra Deck, so call `Duel.ShuffleExtra` first if the cards should be random.

      Give 0 or 1 as the player: with anything else the core reads a pile that is not there, and can crash.
    params:
      - {name: player, type: player, description: "Whose Extra Deck. It must be 0 or 1: the core does not check."}
      - {name: count, type: integer, description: "How many face-down cards from the top."}
    returns:
      - {name: cards, type: Group, description: "Those cards, or all the face-down ones if there are fewer."}
    related: [Duel.ConfirmExtratop, Duel.ShuffleExtra, Duel.GetDecktopGroup]
    examples:
      - title: A face-up Pendulum Monster is passed over.
        duel: |
          you.extra("Chime Paladin")
          you.extra("Relay Kite")
          local acrobat = you.hand("Dawn Acrobat")

          >>> Duel.SendtoExtraP(acrobat, nil, REASON_EFFECT)
          1
          >>> Duel.GetExtraTopGroup(tp, 1)
          {Relay Kite}

  - name: Duel.IsEnvironment
    summary: Says whether a card with a given name is face-up on the field.
    old_names:
      - name: Duel.GetEnvironment
        note: "Ask about one passcode at a time."
    description: |
      It was made for "while this Field Spell is on the field", but it finds a face-up card of that current name
      in any zone. It also honours `EFFECT_CHANGE_ENVIRONMENT` ("the field is treated as ..."), which a search
      with a filter would miss. Only the latest such effect counts, and only if neither player has a face-up Field
      Spell in the locations searched. Unlike `Card.IsCode`, it misses a second name from `EFFECT_ADD_CODE`.
    params:
      - {name: code, type: passcode, description: "The name to look for."}
      - {name: player, type: player, default: PLAYER_ALL, description: "Who must control it, or `PLAYER_ALL` for either player."}
      - {name: location, type: location, default: LOCATION_ONFIELD, description: "Where to look: any of `LOCATION_FZONE`, `LOCATION_SZONE`, `LOCATION_MZONE` and `LOCATION_GRAVE`."}
    returns:
      - {name: present, type: boolean, description: "`true` if such a card or effect is there."}
    related: [EFFECT_CHANGE_ENVIRONMENT, Duel.GetFieldCard, Card.IsCode]
    examples:
      - title: The opponent's Field Spell counts, unless you name a player.
        duel: |
          local meadow = opp.faceup("Open Meadow", {zone=5})

          >>> local code = meadow:GetCode()
          >>> Duel.IsEnvironment(code), Duel.IsEnvironment(code, tp)
          true, false
          >>> Duel.Destroy(meadow, REASON_EFFECT)
          1
          >>> Duel.IsEnvironment(code), Duel.IsEnvironment(code, PLAYER_ALL, LOCATION_GRAVE)
          false, true

  - name: Duel.SetSelectedCard
    summary: Names cards that the next sum or subgroup check must include.
    description: |
      The cards are kept in one slot, which each call replaces. `Group.CheckWithSumEqual`,
      `Group.SelectWithSumEqual`, their "Greater" twins, `Group.CheckSubGroup` and `Group.SelectSubGroup` treat
      them as already chosen, and then empty the slot. `Duel.CheckReleaseGroup` and `Duel.CheckReleaseGroupEx`
      empty it too: they need those cards among their candidates, and `count` more besides. Plain selections such as
      `Group.Select` ignore it.
    mistake: >-
      Setting it once for both a check and a selection. The check uses it up, so set it again straight before each call.
    params:
      - {name: cards, type: Card|Group, description: "The cards that must be part of the result."}
    related: [Duel.GrabSelectedCard, Group.CheckWithSumEqual, Group.SelectSubGroup]
    examples:
      - title: The Level 3 monster counts towards the sum, for one check only.
        duel: |
          local fox = you.monster("Cinder Fox")
          you.hand("Gate Sentry")

          >>> local hand = Duel.GetFieldGroup(tp, LOCATION_HAND, 0)
          >>> Duel.SetSelectedCard(fox)
          >>> hand:CheckWithSumEqual(Card.GetLevel, 7, 1, 1)
          true
          >>> hand:CheckWithSumEqual(Card.GetLevel, 7, 1, 1)
          false

  - name: Duel.GrabSelectedCard
    summary: Takes back the cards given to `Duel.SetSelectedCard`, and empties the slot.
    description: |
      You need it only when you write a selection helper of your own that should honour required cards, as
      `Group.SelectSubGroup` does. There is no way to read the slot without emptying it.
    returns:
      - {name: cards, type: Group, description: "The required cards, or an empty Group."}
    related: [Duel.SetSelectedCard, Group.CheckSubGroup]
    examples:
      - title: The second call finds nothing.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> Duel.SetSelectedCard(fox)
          >>> Duel.GrabSelectedCard()
          {Cinder Fox}
          >>> Duel.GrabSelectedCard()
          {}
