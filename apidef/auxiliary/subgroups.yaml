format: 1
topic: Choosing a set of cards
summary: For choices where the cards must be legal together, such as "3 monsters with different names".
functions:
  - name: Group.CheckSubGroup
    source: utility
    summary: Says whether some of a group's cards, taken together, pass a test.
    description: |
      A filter judges one card at a time. `f` here receives a whole candidate group, so it can compare the cards or
      add up their Levels. Call this when `chk==0`, and `Group.SelectSubGroup` with the same arguments to make the
      choice.

      Cards given to `Duel.SetSelectedCard` just before are part of every candidate and count towards `min` and
      `max`. This call uses them up, unless `min` is above `max`. With `min` 0 the empty group is a candidate too.

      When the answer is no, every combination has been tried, which can freeze the game for a large group. Filter
      the group first, keep `max` low, and set `aux.GCheckAdditional` to cut hopeless candidates short.
    mistake: >-
      Leaving out `min` and `max` before the extra arguments, so that `tp` is read as `min`; or changing the group
      that `f` receives, which the search is still using.
    params:
      - {name: g, type: Group, description: "The cards to choose from. It is not changed."}
      - {name: f, type: group_check, description: "Says whether a candidate is legal. Required; use `aux.TRUE` for no test."}
      - {name: min, type: integer, default: 1, nullable: true, description: "The fewest cards."}
      - {name: max, type: integer, default_text: "the size of `g`", nullable: true, description: "The most cards."}
      - {name: "...", type: any, description: "Passed to `f` after the candidate."}
    returns:
      - {name: exists, type: boolean, description: "False also when there are too few cards, or `min` is above `max`."}
    related: [Group.SelectSubGroup, Group.CheckSubGroupEach, aux.GCheckAdditional, aux.dncheck, Duel.SetSelectedCard]
    examples:
      - title: Levels 1, 3 and 4 can make 7 or 8, but not 6, and 8 takes three cards.
        duel: |
          you.grave("Pebble Imp")
          you.grave("Cinder Fox")
          you.grave("Gate Sentry")
          local function totals(sg, level) return sg:GetSum(Card.GetLevel) == level end

          >>> local g = Duel.GetFieldGroup(tp, LOCATION_GRAVE, 0)
          >>> g:CheckSubGroup(totals, 1, 3, 7), g:CheckSubGroup(totals, 1, 3, 6)
          true, false
          >>> g:CheckSubGroup(totals, 1, 3, 8), g:CheckSubGroup(totals, 1, 2, 8)
          true, false
      - title: A card that must be included applies to the next call only.
        duel: |
          local imp = you.grave("Pebble Imp")
          you.grave("Cinder Fox")
          you.grave("Gate Sentry")
          local function totals_7(sg) return sg:GetSum(Card.GetLevel) == 7 end

          >>> local g = Duel.GetFieldGroup(tp, LOCATION_GRAVE, 0)
          >>> Duel.SetSelectedCard(imp); print(g:CheckSubGroup(totals_7), g:CheckSubGroup(totals_7))
          false true

  - name: Group.SelectSubGroup
    source: utility
    acts: true
    summary: Has a player pick cards, one at a time, that together pass a test.
    description: |
      At each step the player is offered only the cards that can still lead to a legal group, and may click a
      picked card to put it back. They can finish whenever the picked cards are legal. The choice ends by itself at
      `max` cards, or when nothing more can be added.

      It does not target. For an effect that does, filter `g` with `Card.IsCanBeEffectTarget` and give the result to
      `Duel.SetTargetCard`. Cards given to `Duel.SetSelectedCard` just before are always in the result, and the player
      is asked to click once for each of them.
    mistake: >-
      Using the result without testing it. `Group.Select` returns an empty group when nothing can be chosen; this
      returns nil. Also easy to miss is `cancelable`, which `Group.CheckSubGroup` does not have.
    params:
      - {name: g, type: Group, description: "The cards to choose from. It is not changed."}
      - {name: tp, type: player, description: "Who picks."}
      - {name: f, type: group_check, description: "Says whether a candidate is legal."}
      - {name: cancelable, type: boolean, description: "Whether the player may give up while the picked cards are not yet legal."}
      - {name: min, type: integer, default: 1, nullable: true, description: "The fewest cards."}
      - {name: max, type: integer, default_text: "the size of `g`", nullable: true, description: "The most cards."}
      - {name: "...", type: any, description: "Passed to `f` after the candidate."}
    returns:
      - {name: chosen, type: Group, nullable: true, description: "A new group, or nil if the player cancelled or no legal group exists."}
    related: [Group.CheckSubGroup, Group.SelectSubGroupEach, Group.SelectUnselect, aux.GCheckAdditional, Duel.SetTargetCard]
    examples:
      - title: A card that is in no legal group is never offered.
        duel: |
          you.grave("Pebble Imp")
          local fox = you.grave("Cinder Fox")
          local sentry = you.grave("Gate Sentry")
          you.grave("Moth Scholar")
          local function totals(sg, level) return sg:GetSum(Card.GetLevel) == level end

          >>> local g = Duel.GetFieldGroup(tp, LOCATION_GRAVE, 0)
          >>> choose({sentry, fox})
          >>> g:SelectSubGroup(tp, totals, false, 2, 2, 7)
          {Cinder Fox, Gate Sentry}
          >>> offered()
          {Cinder Fox, Gate Sentry, Moth Scholar}
      - title: The result is nil when no group is legal, and when the player cancels.
        duel: |
          you.grave("Cinder Fox")
          you.grave("Cinder Fox")

          >>> local g = Duel.GetFieldGroup(tp, LOCATION_GRAVE, 0)
          >>> g:SelectSubGroup(tp, aux.dncheck, false, 2, 2)
          nil
          >>> choose(cancel())
          >>> g:SelectSubGroup(tp, aux.TRUE, true, 2, 2)
          nil

  - name: aux.GCheckAdditional
    source: utility
    summary: A variable that you set to a test, to make the subgroup functions give up early on hopeless candidates.
    description: |
      You do not call this. Assign a function to it just before `Group.CheckSubGroup`, `Group.SelectSubGroup` or one
      of their `Each` forms, and assign nil straight after. It is asked each time a card joins a candidate. If it says
      no, that candidate is dropped and is not built on.

      So it must be a test that more cards can never put right: "no two share a name", or "the Levels add up to 8 or
      less". It does not receive the extra arguments of the search. At the start of a duel it holds a function that
      accepts everything.
    mistake: >-
      Returning before it is set back to nil, as in `if chk==0 then return g:CheckSubGroup(...) end`. There is one
      variable for the whole duel, so your test then applies to other cards' searches.
    params:
      - {name: sg, type: Group, description: "The candidate so far."}
      - {name: c, type: Card, nullable: true, description: "The card that has just joined it; nil when it holds only the cards from `Duel.SetSelectedCard`."}
      - {name: g, type: Group, description: "The cards that the search is still choosing from."}
    returns:
      - {name: keep, type: boolean, description: "False to drop the candidate."}
    related: [Group.CheckSubGroup, Group.SelectSubGroup, aux.dncheck]
    examples:
      - title: While it is set it restricts every search, even one with no test of its own.
        duel: |
          you.grave("Cinder Fox")
          you.grave("Cinder Fox")
          you.grave("Gate Sentry")

          >>> local g = Duel.GetFieldGroup(tp, LOCATION_GRAVE, 0)
          >>> aux.GCheckAdditional(g, nil, g)
          true
          >>> aux.GCheckAdditional = aux.dncheck
          >>> g:CheckSubGroup(aux.TRUE, 2, 2), g:CheckSubGroup(aux.TRUE, 3, 3)
          true, false
          >>> aux.GCheckAdditional = nil
          >>> g:CheckSubGroup(aux.TRUE, 3, 3)
          true

  - name: Group.CheckSubGroupEach
    source: utility
    summary: Says whether a group has a different card for each filter in a list.
    description: |
      It is for "1 A, 1 B and 1 C". Testing each filter by itself is not enough, because one card might be the only match
      for two of them. The list must not be empty. `aux.GCheckAdditional` applies, but `Duel.SetSelectedCard` does not.
    params:
      - {name: g, type: Group, description: "The cards to choose from."}
      - {name: checks, type: table, description: "A list of filters, each called with just the card. See `aux.CreateChecks`."}
      - {name: f, type: group_check, optional: true, nullable: true, description: "A further test of the complete set."}
      - {name: "...", type: any, description: "Passed to `f`, not to the filters."}
    returns:
      - {name: exists, type: boolean, description: "Whether every filter can have a card of its own."}
    related: [Group.SelectSubGroupEach, aux.CreateChecks, aux.gffcheck]
    examples:
      - title: One LIGHT Warrior cannot be both the LIGHT monster and the Warrior.
        duel: |
          local knight = you.grave("Lantern Knight")
          local fox = you.grave("Cinder Fox")
          local scholar = you.grave("Moth Scholar")
          local checks = {
            aux.FilterBoolFunction(Card.IsAttribute, ATTRIBUTE_LIGHT),
            aux.FilterBoolFunction(Card.IsRace, RACE_WARRIOR)}

          >>> Group.FromCards(knight, fox):CheckSubGroupEach(checks)
          false
          >>> Group.FromCards(knight, scholar):CheckSubGroupEach(checks)
          true

  - name: Group.SelectSubGroupEach
    source: utility
    acts: true
    summary: Has a player pick a different card for each filter in a list, in the list's order.
    description: |
      A card is offered for a filter only if the later filters can still be met without it. Clicking a picked card puts
      all of them back. The result is a Group, so it does not record which card met which filter.
    params:
      - {name: g, type: Group, description: "The cards to choose from."}
      - {name: tp, type: player, description: "Who picks."}
      - {name: checks, type: table, description: "A list of filters, each called with just the card."}
      - {name: cancelable, type: boolean, default: false, nullable: true, description: "Whether the player may give up."}
      - {name: f, type: group_check, optional: true, nullable: true, description: "A further test of the complete set."}
      - {name: "...", type: any, description: "Passed to `f`, not to the filters."}
    returns:
      - {name: chosen, type: Group, nullable: true, description: "One card for each filter, or nil if the player cancelled or it cannot be done."}
    related: [Group.CheckSubGroupEach, aux.CreateChecks, Group.SelectSubGroup]
    examples:
      - title: The only Warrior is not offered as the LIGHT monster, because it is needed next.
        duel: |
          local knight = you.grave("Lantern Knight")
          local scholar = you.grave("Moth Scholar")
          local checks = {
            aux.FilterBoolFunction(Card.IsAttribute, ATTRIBUTE_LIGHT),
            aux.FilterBoolFunction(Card.IsRace, RACE_WARRIOR)}

          >>> choose({scholar, knight})
          >>> Duel.GetFieldGroup(tp, LOCATION_GRAVE, 0):SelectSubGroupEach(tp, checks)
          {Lantern Knight, Moth Scholar}
          >>> offered()
          {Moth Scholar}

  - name: aux.CreateChecks
    source: utility
    summary: Makes a list of filters that ask the same question about different values.
    description: The list is what `Group.CheckSubGroupEach` and `Group.SelectSubGroupEach` take. Repeat a value to ask for two such cards.
    params:
      - {name: f, type: filter, description: "Takes a card and one value, like `Card.IsCode` or `Card.IsAttribute`."}
      - {name: list, type: table, description: "The values."}
    returns:
      - {name: checks, type: table, description: "One filter for each value, in the same order."}
    related: [Group.CheckSubGroupEach, Group.SelectSubGroupEach, aux.FilterBoolFunction]
    examples:
      - title: The hand has a FIRE and a WATER monster, but not two FIRE monsters.
        duel: |
          you.hand("Cinder Fox")
          you.hand("Reed Sprite")

          >>> local hand = Duel.GetFieldGroup(tp, LOCATION_HAND, 0)
          >>> hand:CheckSubGroupEach(aux.CreateChecks(Card.IsAttribute, {ATTRIBUTE_FIRE, ATTRIBUTE_WATER}))
          true
          >>> hand:CheckSubGroupEach(aux.CreateChecks(Card.IsAttribute, {ATTRIBUTE_FIRE, ATTRIBUTE_FIRE}))
          false

  - name: aux.CheckGroupRecursive
    source: utility
    internal: true
    summary: One step of the search behind `Group.CheckSubGroup`, which adds a card and tries to complete the set.
    related: [Group.CheckSubGroup]
  - name: aux.CheckGroupRecursiveCapture
    source: utility
    internal: true
    summary: The search step of `Group.SelectSubGroup`, which also keeps the legal set that it finds.
    related: [Group.SelectSubGroup]
  - name: aux.CheckGroupRecursiveEach
    source: utility
    internal: true
    summary: Tries one card against the next filter of the list, for `Group.CheckSubGroupEach` and `Group.SelectSubGroupEach`.
    related: [Group.CheckSubGroupEach, Group.SelectSubGroupEach]
