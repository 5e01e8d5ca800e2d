format: 1
topic: Totals and extremes
summary: Add up a number over a group, find its highest or lowest cards, and choose cards that reach a total.
shared:
  card_value_args:
    - {name: "...", type: any, description: "Passed on to `f`, after the card."}
functions:
  - name: Group.GetSum
    summary: Adds up a number over the cards of a group.
    description: |
      Each card's number loses its decimals before it is added. A result of true, false or nil
      counts as 0, and an empty group gives 0. Face-down cards are counted like any other, so
      filter them out first if the text says face-up.

      Changing the Group from inside the function can crash the core.
    mistake: Passing a nil for `ex` before the extra arguments. This function has no exception parameter.
    params:
      - use: self_group
      - {name: f, type: card_value, description: "Gives each card's number, such as `Card.GetAttack`."}
      - use: card_value_args
    returns:
      - {name: sum, type: integer, description: "The total."}
    related: [Group.CheckWithSumEqual, Group.GetMaxGroup, Group.FilterCount]
    examples:
      - title: Total ATK and total Levels, where an Xyz Monster has no Level.
        duel: |
          you.monster("Cinder Fox") you.monster("Rampart Colossus")

          >>> local g = Duel.GetFieldGroup(tp, LOCATION_MZONE, 0)
          >>> g:GetSum(Card.GetAttack), g:GetSum(Card.GetLevel)
          3400, 3

  - name: Group.GetMaxGroup
    summary: Finds the cards of a group with the highest number.
    description: |
      All the tied cards are returned, so "your choice, if tied" needs a `Group.Select` when there is more
      than one.

      Only read inside the function: taking its card out of the Group can crash the core.
    mistake: Calling it on an empty group. It then returns nothing at all, rather than an empty group.
    params:
      - use: self_group
      - {name: f, type: card_value, description: "Gives each card's number."}
      - use: card_value_args
    returns:
      - {name: highest, type: Group, optional: true, description: "A new group of the cards that share the highest number."}
      - {name: value, type: integer, optional: true, description: "That number."}
    related: [Group.GetMinGroup, Group.GetSum]
    examples:
      - title: Two monsters tie for the highest Level.
        duel: |
          opp.monster("Cinder Fox") opp.monster("Gate Sentry") opp.monster("Moth Scholar")

          >>> Duel.GetFieldGroup(tp, 0, LOCATION_MZONE):GetMaxGroup(Card.GetLevel)
          {Gate Sentry, Moth Scholar}, 4
          >>> Group.CreateGroup():GetMaxGroup(Card.GetLevel) == nil
          true

  - name: Group.GetMinGroup
    summary: Finds the cards of a group with the lowest number.
    description: |
      Ties are all returned. An empty group gives no result at all, so check the count first.

      The core can crash if the function removes the card that it is measuring from the Group.
    mistake: >-
      Leaving in cards that do not have the number. An Xyz Monster's Level reads as 0, so it would always
      be "the lowest Level".
    params:
      - use: self_group
      - {name: f, type: card_value, description: "Gives each card's number."}
      - use: card_value_args
    returns:
      - {name: lowest, type: Group, optional: true, description: "A new group of the cards that share the lowest number."}
      - {name: value, type: integer, optional: true, description: "That number."}
    related: [Group.GetMaxGroup, Group.Filter]
    examples:
      - title: Filter out the monsters without a Level first.
        duel: |
          opp.monster("Cinder Fox") opp.monster("Gate Sentry") opp.monster("Rampart Colossus")

          >>> local g = Duel.GetFieldGroup(tp, 0, LOCATION_MZONE)
          >>> g:GetMinGroup(Card.GetLevel)
          {Rampart Colossus}, 0
          >>> g:Filter(Card.IsLevelAbove, nil, 1):GetMinGroup(Card.GetLevel)
          {Cinder Fox}, 3

  - name: Group.GetClassCount
    summary: Counts how many different numbers a group's cards have.
    description: |
      `g:GetClassCount(Card.GetCode)` is the number of different names. A result equal to `#g` means all
      different, and 1 means all the same. Values are compared whole, so a monster with two Attributes
      counts as one new kind; `Group.GetBinClassCount` counts each Attribute instead.

      Do not weed the Group from inside the function. The core can crash on the card that went.
    mistake: Passing a function that returns true or false. Both count as 0, so there is only ever one kind.
    params:
      - use: self_group
      - {name: f, type: card_value, description: "Gives each card's number. Only its first result is used."}
      - use: card_value_args
    returns:
      - {name: count, type: integer, description: "The number of different values, or 0 for an empty group."}
    related: [Group.GetBinClassCount, Group.GetCount, aux.dncheck]
    examples:
      - title: Three cards with two different names.
        duel: |
          you.grave("Cinder Fox") you.grave("Cinder Fox") you.grave("Gate Sentry")

          >>> local g = Duel.GetFieldGroup(tp, LOCATION_GRAVE, 0)
          >>> #g, g:GetClassCount(Card.GetCode)
          3, 2

  - name: Group.GetBinClassCount
    summary: Counts how many different flags appear among a group's cards.
    description: |
      It is for values that are sets of flags, such as Attributes and Types. A monster that is both LIGHT
      and DARK contributes both. For plain numbers such as Levels or passcodes the result means nothing;
      use `Group.GetClassCount`.

      The Group must stay whole until the count is done, or the core can crash.
    params:
      - use: self_group
      - {name: f, type: card_value, description: "Gives each card's flags, such as `Card.GetAttribute`."}
      - use: card_value_args
    returns:
      - {name: count, type: integer, description: "The number of flags that at least one card has."}
    related: [Group.GetClassCount, Card.GetAttribute, Card.GetRace]
    examples:
      - title: One monster with two Attributes.
        duel: |
          local scholar = you.monster("Moth Scholar")
          give(scholar, {code=EFFECT_ADD_ATTRIBUTE, value=ATTRIBUTE_DARK})

          >>> local g = Group.FromCards(scholar)
          >>> g:GetBinClassCount(Card.GetAttribute), g:GetClassCount(Card.GetAttribute)
          2, 1

  - name: Group.CheckWithSumEqual
    summary: Tells whether some of a group's cards add up to exactly a total.
    description: |
      It is the check that goes with `Group.SelectWithSumEqual`. A card can offer two numbers, packed as
      `a|(b<<16)` the way `Card.GetRitualLevel` does, and either may be used. Cards worth 0 cannot be used
      to make up the count.

      Cards named by `Duel.SetSelectedCard` are always part of the total and do not count towards `min` and
      `max`. This call uses that setting up, so set it again before selecting.
    params:
      - use: self_group
      - {name: f, type: card_value, description: "Gives each card's number, up to 65535."}
      - {name: sum, type: integer, description: "The total to reach."}
      - {name: min, type: integer, description: "The fewest cards to use."}
      - {name: max, type: integer, description: "The most cards to use. A value below `min` counts as `min`."}
      - use: card_value_args
    returns:
      - {name: possible, type: boolean, description: "True if at least one combination works."}
    related: [Group.SelectWithSumEqual, Group.CheckWithSumGreater, Duel.SetSelectedCard, Group.CheckSubGroup]
    examples:
      - title: Levels 1, 3 and 4 can make 5 but not 6, and make 8 only with all three cards.
        duel: |
          you.hand("Pebble Imp") you.hand("Cinder Fox") you.hand("Gate Sentry")

          >>> local g = Duel.GetFieldGroup(tp, LOCATION_HAND, 0)
          >>> g:CheckWithSumEqual(Card.GetLevel, 5, 1, 3), g:CheckWithSumEqual(Card.GetLevel, 6, 1, 3)
          true, false
          >>> g:CheckWithSumEqual(Card.GetLevel, 8, 1, 3), g:CheckWithSumEqual(Card.GetLevel, 8, 1, 2)
          true, false

  - name: Group.SelectWithSumEqual
    summary: Has a player choose cards that add up to exactly a total.
    description: |
      The rules are those of `Group.CheckWithSumEqual`. If no combination works, nobody is asked and the
      result is an empty group.
    mistake: >-
      Expecting the cards from `Duel.SetSelectedCard` in the result. They count towards the total, but you
      must add them to the group yourself.
    acts: true
    params:
      - use: self_group
      - {name: chooser, type: player, description: "Who chooses."}
      - {name: f, type: card_value, description: "Gives each card's number."}
      - {name: sum, type: integer, description: "The total to reach."}
      - {name: min, type: integer, description: "The fewest cards to choose."}
      - {name: max, type: integer, description: "The most cards to choose. More than 255 is an error."}
      - use: card_value_args
    returns:
      - {name: chosen, type: Group, description: "A new group. There is no result if `chooser` is not 0 or 1."}
    related: [Group.CheckWithSumEqual, Group.SelectWithSumGreater, Duel.SetSelectedCard]
    examples:
      - title: A required Tuner counts towards Level 6, but is not in the result.
        duel: |
          local cricket = you.monster("Tuning Cricket")
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> local g = Group.FromCards(fox, sentry)
          >>> g:SelectWithSumEqual(tp, Card.GetLevel, 6, 1, 2)
          {}
          >>> choose(sentry)
          >>> Duel.SetSelectedCard(cricket)
          >>> g:SelectWithSumEqual(tp, Card.GetLevel, 6, 1, 2)
          {Gate Sentry}

  - name: Group.CheckWithSumGreater
    summary: Tells whether some of a group's cards reach a total with none to spare.
    description: |
      This is the Ritual rule "equal or exceed": the total must be `sum` or more, and dropping any one card
      must bring it below `sum`. There is no limit on the number of cards. Cards named by
      `Duel.SetSelectedCard` must be part of it and not be spare either; the call uses that setting up.
    mistake: Reading "Greater" strictly. An exact total passes.
    params:
      - use: self_group
      - {name: f, type: card_value, description: "Gives each card's number, or two packed as in `Group.CheckWithSumEqual`."}
      - {name: sum, type: integer, description: "The total to reach."}
      - use: card_value_args
    returns:
      - {name: possible, type: boolean, description: "True if at least one combination works."}
    related: [Group.SelectWithSumGreater, Group.CheckWithSumEqual, Duel.SetSelectedCard]
    examples:
      - title: Levels 3 and 4 reach 6 and 7, but not 8.
        duel: |
          you.hand("Cinder Fox") you.hand("Gate Sentry")

          >>> local g = Duel.GetFieldGroup(tp, LOCATION_HAND, 0)
          >>> g:CheckWithSumGreater(Card.GetLevel, 6), g:CheckWithSumGreater(Card.GetLevel, 7)
          true, true
          >>> g:CheckWithSumGreater(Card.GetLevel, 8)
          false

  - name: Group.SelectWithSumGreater
    summary: Has a player choose cards that reach a total with none to spare.
    description: |
      The player may overshoot `sum`, but may not include a card that is not needed. To judge that, a card
      with two numbers counts as the smaller. If the total cannot be reached, nobody is asked and the result
      is an empty group. Cards named by `Duel.SetSelectedCard` count towards the total and are left out of
      the result.
    acts: true
    params:
      - use: self_group
      - {name: chooser, type: player, description: "Who chooses."}
      - {name: f, type: card_value, description: "Gives each card's number."}
      - {name: sum, type: integer, description: "The total to reach."}
      - use: card_value_args
    returns:
      - {name: chosen, type: Group, description: "A new group. There is no result if `chooser` is not 0 or 1."}
    related: [Group.CheckWithSumGreater, Group.SelectWithSumEqual]
    examples:
      - title: Seven Levels pay for 6, and nothing pays for 9.
        duel: |
          local imp, fox, sentry = you.hand("Pebble Imp"), you.hand("Cinder Fox"), you.hand("Gate Sentry")

          >>> local g = Group.FromCards(imp, fox, sentry)
          >>> choose({fox, sentry})
          >>> g:SelectWithSumGreater(tp, Card.GetLevel, 6)
          {Cinder Fox, Gate Sentry}
          >>> g:SelectWithSumGreater(tp, Card.GetLevel, 9)
          {}
