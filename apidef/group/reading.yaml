format: 1
topic: Reading and filtering groups
summary: Count a group, walk through it, and find the cards that pass a test.
shared:
  group_exception:
    - name: ex
      type: Card|Group
      nullable: true
      lenient: true
      description: A card or group to leave out, or nil for none. Any other value is silently treated as nil.
functions:
  - name: Group.GetCount
    summary: Counts the cards in a group.
    description: |
      `#g` is the short form. A group is a snapshot, so the count does not change when its cards move; to
      count the ones that are still somewhere, use `Group.FilterCount`.
    mistake: Writing `if g:GetCount() then`. In Lua 0 is true, so compare with `>0`.
    params:
      - use: self_group
    returns:
      - {name: count, type: integer, description: "The number of cards."}
    related: [Group.__len, Group.FilterCount, Group.GetClassCount]
    examples:
      - title: A destroyed monster still counts in a group made earlier.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> local g = Duel.GetFieldGroup(tp, LOCATION_MZONE, 0)
          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> g:GetCount(), Duel.GetFieldGroup(tp, LOCATION_MZONE, 0):GetCount()
          2, 1

  - name: Group.GetFirst
    summary: Gets the first card of a group, and starts a loop over it.
    description: |
      Mostly it unwraps a one-card selection. It also rewinds the group for `Group.GetNext`, and does not
      take the card out.

      A group's order is the order in which its cards were created for the duel. It is not the order of
      zones, of the Deck, or in which a player picked them.
    mistake: >-
      Using the result without checking for nil. A selection made during resolution can come back empty,
      and the next line then fails.
    params:
      - use: self_group
    returns:
      - {name: c, type: Card, nullable: true, description: "The first card, or nil if the group is empty."}
    related: [Group.GetNext, aux.Next, Group.SearchCard, Duel.GetFirstTarget]
    examples:
      - title: The first card is not the first one picked.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> choose({sentry, fox})
          >>> Duel.GetFieldGroup(tp, LOCATION_MZONE, 0):Select(tp, 2, 2, nil):GetFirst()
          <Cinder Fox>
      - title: An empty group gives nil.
        duel: |
          >>> Duel.GetFieldGroup(tp, LOCATION_GRAVE, 0):GetFirst()
          nil

  - name: Group.GetNext
    summary: Gets the next card in a loop over a group.
    description: |
      Call `Group.GetFirst` first. After the last card it returns nil, and goes on returning nil. Each
      group remembers one position, so two nested loops need two groups. `for tc in aux.Next(g) do` writes
      the same loop more briefly.

      Moving the cards during the loop is safe. Changing the group is not: after `Group.AddCard`,
      `Group.RemoveCard` or the like, this is an error until `Group.GetFirst` is called again.

      If the Group is emptied in the middle of a loop, `Group.GetFirst` does not rewind it, and calling this next
      can crash the core.
    mistake: Forgetting `tc=g:GetNext()` at the end of a `while tc do` loop, which freezes the duel.
    params:
      - use: self_group
    returns:
      - {name: c, type: Card, nullable: true, description: "The next card, or nil at the end."}
    related: [Group.GetFirst, aux.Next]
    examples:
      - title: Walking through a group, then changing it midway.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> local g = Group.FromCards(fox, sentry)
          >>> g:GetFirst(), g:GetNext(), g:GetNext()
          <Cinder Fox>, <Gate Sentry>, nil
          >>> g:RemoveCard(g:GetFirst())
          >>> g:GetNext()
          error: Called Group.GetNext without calling Group.GetFirst first.

  - name: Group.Filter
    summary: Makes a new group of the cards that pass a filter.
    description: |
      The original is left alone. Arguments after `ex` go to the filter, so a `Card` method can serve as
      one directly. The usual first line of an operation with several targets is
      `g:Filter(Card.IsRelateToEffect,nil,e)`.

      The filter may not act. If it raises an error, the error is logged and that card is left out.
    mistake: >-
      Leaving out `ex`, as in `g:Filter(Card.IsLevel,4)`. The 4 is taken for `ex` and ignored, and the
      filter never receives it.
    params:
      - use: self_group
      - {name: f, type: filter, description: "True for the cards to keep. Nil is an error; use `aux.TRUE` to keep all."}
      - use: group_exception
      - use: filter_args
    returns:
      - {name: matching, type: Group, description: "A new group, which may be empty."}
    related: [Group.FilterCount, Group.IsExists, Group.FilterSelect, Group.Remove, Duel.GetMatchingGroup]
    examples:
      - title: Filtering by Level, with and without an exception.
        duel: |
          local fox, sentry, scholar = you.hand("Cinder Fox"), you.hand("Gate Sentry"), you.hand("Moth Scholar")

          >>> local g = Duel.GetFieldGroup(tp, LOCATION_HAND, 0)
          >>> g:Filter(Card.IsLevel, nil, 4)
          {Gate Sentry, Moth Scholar}
          >>> g:Filter(Card.IsLevel, sentry, 4)
          {Moth Scholar}
          >>> #g
          3
      - title: The exception is needed even when it is nil.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> Group.FromCards(fox):Filter(Card.IsFaceup)
          error: 3 Parameters are needed.

  - name: Group.FilterCount
    summary: Counts the cards of a group that pass a filter.
    description: |
      It gives the size of what `Group.Filter` would return. `g:FilterCount(f,nil)==#g` says "all of
      them", and is also true of an empty group. For "at least one", `Group.IsExists` says it directly.
    params:
      - use: self_group
      - {name: f, type: filter, description: "True for the cards to count."}
      - use: group_exception
      - use: filter_args
    returns:
      - {name: count, type: integer, description: "The number of matching cards."}
    related: [Group.Filter, Group.IsExists, Group.GetCount]
    examples:
      - title: Counting how many cards really reached the GY.
        duel: |
          local fox, acrobat = you.monster("Cinder Fox"), you.monster("Dawn Acrobat")

          >>> local g = Group.FromCards(fox, acrobat)
          >>> Duel.Destroy(g, REASON_EFFECT)
          2
          -- The Pendulum Monster went to the Extra Deck.
          >>> g:FilterCount(Card.IsLocation, nil, LOCATION_GRAVE)
          1

  - name: Group.IsExists
    summary: Tells whether at least some number of a group's cards pass a filter.
    description: |
      This is the usual condition of a trigger: `eg:IsExists(s.filter,1,nil,tp)`. It stops as soon as it
      has found enough. A count of 0 behaves like 1, so it is false when nothing matches.
    mistake: Leaving out the count, as if it were `Group.Filter`. The order is filter, count, exception.
    params:
      - use: self_group
      - {name: f, type: filter, description: "The test. Nil is an error."}
      - {name: count, type: integer, description: "How many cards must pass."}
      - use: group_exception
      - use: filter_args
    returns:
      - {name: exists, type: boolean, description: "True if `count` or more cards pass."}
    related: [Group.FilterCount, Group.IsContains, Duel.IsExistingMatchingCard]
    examples:
      - title: Two Level 4 monsters, unless one is left out.
        duel: |
          local fox, sentry, scholar = you.monster("Cinder Fox"), you.monster("Gate Sentry"), you.monster("Moth Scholar")

          >>> local g = Duel.GetFieldGroup(tp, LOCATION_MZONE, 0)
          >>> g:IsExists(Card.IsLevel, 2, nil, 4), g:IsExists(Card.IsLevel, 2, sentry, 4)
          true, false
          -- "At least 0" is not automatically true.
          >>> g:IsExists(Card.IsLevel, 0, nil, 12)
          false

  - name: Group.IsContains
    summary: Tells whether a particular card is in a group.
    description: |
      It looks for that very card, not for another copy with the same name. Triggers use
      `not eg:IsContains(e:GetHandler())` to say "another monster".
    params:
      - use: self_group
      - {name: c, type: Card, description: "The card to look for. Nil is an error."}
    returns:
      - {name: contains, type: boolean, description: "True if the card is in the group."}
    related: [Group.IsExists, Group.Equal]
    examples:
      - title: A second copy is a different card.
        duel: |
          local mine, theirs = you.monster("Cinder Fox"), opp.monster("Cinder Fox")

          >>> local g = Duel.GetFieldGroup(tp, LOCATION_MZONE, 0)
          >>> g:IsContains(mine), g:IsContains(theirs)
          true, false

  - name: Group.SearchCard
    summary: Finds the first card of a group that passes a filter.
    description: |
      No player is asked, and it has nothing to do with searching the Deck. "First" is in the order of
      `Group.GetFirst`.

      Unlike `Group.IsExists`, it works on the Group and not on a copy. A filter that removes its card from the Group
      can crash the core.
    mistake: Passing a nil for `ex` out of habit. There is no such parameter here, so the nil goes to the filter.
    params:
      - use: self_group
      - {name: f, type: filter, description: "The test."}
      - use: filter_args
    returns:
      - {name: c, type: Card, optional: true, description: "The card, or no value if none passes."}
    related: [Group.Filter, Group.GetFirst, Duel.GetFirstMatchingCard]
    examples:
      - title: One match out of two, and no match.
        duel: |
          local fox, sentry, scholar = you.hand("Cinder Fox"), you.hand("Gate Sentry"), you.hand("Moth Scholar")

          >>> local g = Group.FromCards(fox, sentry, scholar)
          >>> g:SearchCard(Card.IsLevel, 4)
          <Gate Sentry>
          >>> g:SearchCard(Card.IsLevel, 8) == nil
          true

  - name: Group.Equal
    summary: Tells whether two groups hold exactly the same cards.
    description: |
      Lua's `==` asks whether two names stand for one group, so it is false for two separate groups with
      the same cards. This compares the contents. Two empty groups are equal.
    params:
      - use: self_group
      - {name: other, type: Group, description: "The group to compare with."}
    returns:
      - {name: equal, type: boolean, description: "True if every card of each is in the other."}
    related: [Group.IsContains, Group.Clone, Group.__bxor]
    examples:
      - title: Equal contents are not the same group.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> local a, b = Group.FromCards(fox, sentry), Group.FromCards(sentry, fox)
          >>> a:Equal(b), a == b
          true, false
          >>> a:Equal(Group.FromCards(fox))
          false
