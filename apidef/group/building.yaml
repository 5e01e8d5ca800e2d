format: 1
topic: Making and changing groups
summary: Build a set of cards, add to it, take from it, and keep it for later.
functions:
  - name: Group.CreateGroup
    summary: Makes an empty group.
    description: |
      A group is a set of cards: it never holds a card twice, and putting a card in it does not move that
      card. It lasts only until the callback that made it has ended, unless you call `Group.KeepAlive`.
    mistake: Testing `if g then` for emptiness. An empty group is still a value; test `#g>0`.
    returns:
      - {name: g, type: Group, description: "A new group with no cards."}
    related: [Group.FromCards, Group.AddCard, Group.KeepAlive]
    examples:
      - title: Collecting cards one at a time.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> local g = Group.CreateGroup()
          >>> g, #g
          {}, 0
          >>> g:AddCard(fox)
          >>> g, #g
          {Cinder Fox}, 1

  - name: Group.FromCards
    summary: Makes a group of the given cards.
    description: |
      Use it to act on several cards at the same moment, such as "destroy this card and that monster".
      Nils are skipped, which is handy for a battle target that may not exist, and a repeated card counts
      once. The group does not keep the order of the arguments.
    mistake: Passing a Group among the cards, which is an error. Join them with `g+c` instead.
    params:
      - {name: "...", type: Card, nullable: true, description: "Any number of cards or nils."}
    returns:
      - {name: g, type: Group, description: "A new group, empty if no card was given."}
    related: [Group.CreateGroup, Group.__add, Group.AddCard]
    examples:
      - title: Nils and repeats are dropped, and the order is the game's own.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), opp.monster("Gate Sentry")

          >>> Group.FromCards(sentry, nil, fox, sentry)
          {Cinder Fox, Gate Sentry}

  - name: Group.Clone
    summary: Makes a separate group of the same cards.
    description: |
      The copy is an ordinary group, even if the original is kept alive or read-only. That makes it the
      way to get a version of `eg`, or of a Chain Link's targets, that you can change.
    mistake: Writing `local g2=g` to make a copy. Both names then stand for one group.
    params:
      - use: self_group
    returns:
      - {name: copy, type: Group, description: "A new group."}
    related: [Group.Filter, Group.KeepAlive]
    examples:
      - title: A clone is independent, and a second name is not.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> local g = Group.FromCards(fox)
          >>> local same, copy = g, g:Clone()
          >>> g:Clear()
          >>> same, copy
          {}, {Cinder Fox}

  - name: Group.AddCard
    summary: Puts a card into a group.
    description: |
      It changes the group in place and returns nothing. A card that is already there is not added again.
      Groups that belong to the game, such as `eg` and a Chain Link's targets, are read-only and ignore
      the call. Any `Group.GetNext` loop over this group must start again afterwards.
    mistake: Adding the result of `Group.GetFirst` without checking it. Nil is an error here.
    params:
      - use: self_group
      - {name: c, type: Card, description: "The card to add. For a whole group use `Group.Merge`."}
    related: [Group.RemoveCard, Group.Merge, Group.__add]
    examples:
      - title: Adding a card twice adds it once.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> local g = Group.FromCards(fox)
          >>> g:AddCard(sentry) g:AddCard(sentry)
          >>> g
          {Cinder Fox, Gate Sentry}
      - title: The cards of an event are read-only.
        duel: |
          local fox, sentry = you.hand("Cinder Fox"), you.monster("Gate Sentry")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_SUMMON_SUCCESS,
            operation=function(e, tp, eg)
              eg:AddCard(sentry)
              print(eg)
            end})

          >>> you.summon(fox)
          {Cinder Fox}

  - name: Group.RemoveCard
    summary: Takes one card out of a group.
    description: |
      Only the group changes; the card stays where it is in the duel. Nothing happens if the card is not
      in the group, or if the group is read-only, as `eg` is.
    mistake: >-
      Calling it inside a `Group.GetNext` loop over the same group, which makes the next step an error.
      Loop over a `Group.Clone`, or use `Group.Filter`.
    params:
      - use: self_group
      - {name: c, type: Card, description: "The card to take out."}
    related: [Group.Remove, Group.Sub, Group.AddCard, Duel.Remove]
    examples:
      - title: The card leaves the group, not the field.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> local g = Group.FromCards(fox, sentry)
          >>> g:RemoveCard(fox)
          >>> g, fox:IsOnField()
          {Gate Sentry}, true

  - name: Group.Remove
    summary: Takes every card that passes a filter out of a group.
    description: |
      It is the opposite of `Group.Filter` in two ways: the matching cards are the ones that go, and the
      group itself is changed. Nothing is banished. A read-only group such as `eg` ignores the call.
      A common use is choosing cards with different names: after each pick, remove its namesakes.

      The filter must not take its card out of the Group itself, which can crash the core.
    params:
      - use: self_group
      - {name: f, type: filter, description: "True for the cards to take out."}
      - {name: ex, type: Card, nullable: true, description: "A card that stays even if it matches, or nil. Unlike in `Group.Filter`, a Group is an error."}
      - use: filter_args
    related: [Group.Filter, Group.RemoveCard, Group.Sub]
    examples:
      - title: Dropping the Level 4 monsters, except one.
        duel: |
          local fox, sentry, scholar = you.hand("Cinder Fox"), you.hand("Gate Sentry"), you.hand("Moth Scholar")

          >>> local g = Group.FromCards(fox, sentry, scholar)
          >>> g:Remove(Card.IsLevel, scholar, 4)
          >>> g
          {Cinder Fox, Moth Scholar}

  - name: Group.Merge
    summary: Adds all the cards of another group to this one.
    description: |
      The first group changes and the second does not. Scripts use it to join two selections, so that
      one call destroys them all at once. A read-only group such as `eg` ignores the call.
    mistake: Writing `local g=g1:Merge(g2)`. It returns nothing; `g1+g2` is the form that gives a new group.
    params:
      - use: self_group
      - {name: other, type: Group, description: "The cards to add. A single Card is an error."}
    related: [Group.__add, Group.AddCard, Group.Sub]
    examples:
      - title: Only the first group grows.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), opp.monster("Gate Sentry")

          >>> local mine, theirs = Group.FromCards(fox), Group.FromCards(sentry)
          >>> mine:Merge(theirs)
          >>> mine, theirs
          {Cinder Fox, Gate Sentry}, {Gate Sentry}

  - name: Group.Sub
    summary: Takes all the cards of another group out of this one.
    description: |
      It leaves "the rest" after a selection. The first group changes in place and nothing is returned;
      `g-other` gives a new group instead. Cards that are only in `other` are ignored, and so is the whole
      call on a read-only group.
    mistake: Subtracting a group from itself, which can crash the duel. Use `Group.Clear`.
    params:
      - use: self_group
      - {name: other, type: Group, description: "The cards to take out. A single Card is an error."}
    related: [Group.__sub, Group.RemoveCard, Group.Merge]
    examples:
      - title: What is left after the player picks one.
        duel: |
          local imp, fox, sentry = you.grave("Pebble Imp"), you.grave("Cinder Fox"), you.grave("Gate Sentry")

          >>> local g = Duel.GetFieldGroup(tp, LOCATION_GRAVE, 0)
          >>> choose(fox)
          >>> g:Sub(g:Select(tp, 1, 1, nil))
          >>> g
          {Pebble Imp, Gate Sentry}

  - name: Group.Clear
    summary: Empties a group.
    description: |
      The group goes on existing, and stays kept alive if it was. That makes this the way to reuse a
      long-lived group each turn. A read-only group such as `eg` ignores the call.
    params:
      - use: self_group
    related: [Group.DeleteGroup, Group.KeepAlive, Group.RemoveCard]
    examples:
      - title: A cleared group can be filled again.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> local g = Group.FromCards(fox)
          >>> g:Clear()
          >>> g:AddCard(sentry)
          >>> g
          {Gate Sentry}

  - name: Group.KeepAlive
    summary: Stops a group from being thrown away when the callback ends.
    description: |
      Every group that a callback makes is freed when the callback ends, even if a variable or a label
      still refers to it. Call this before you pass a group from a cost to an operation, or to an effect
      that acts later. It then lasts until `Group.DeleteGroup` or the end of the duel.

      It keeps the list and not the cards' state: the cards may have moved by the time you read it.
    mistake: >-
      Calling it on `eg` or on a Chain Link's targets. Those are read-only, the call is ignored, and the
      game frees them anyway. Keep a `Group.Clone` instead.
    params:
      - use: self_group
    related: [Group.DeleteGroup, Effect.SetLabelObject, Group.Clone]
    examples:
      - title: The cost hands the discarded cards to the operation.
        duel: |
          local fox, sentry = you.hand("Cinder Fox"), you.hand("Gate Sentry")
          local trap = you.facedown(define{name="Clean Sweep", type=TYPE_TRAP, effects={{
            cost=function(e, tp, eg, ep, ev, re, r, rp, chk)
              local g = Duel.GetFieldGroup(tp, LOCATION_HAND, 0)
              if chk == 0 then return #g > 0 end
              Duel.SendtoGrave(g, REASON_COST+REASON_DISCARD)
              g:KeepAlive()
              e:SetLabelObject(g)
            end,
            operation=function(e)
              local g = e:GetLabelObject()
              print(g)
              g:DeleteGroup()
            end,
          }}})

          >>> you.activate(trap)
          >>> resolve()
          {Cinder Fox, Gate Sentry}

  - name: Group.DeleteGroup
    summary: Lets go of a group that was kept alive.
    description: |
      It undoes `Group.KeepAlive`: the group keeps its cards until the current callback ends, and is then
      freed. A `Group.GetNext` loop over it must start again. On a group that was not kept alive the call
      does nothing, so ordinary groups never need it.
    mistake: >-
      Reading the group again in a later callback through a label object. Clear the label with
      `e:SetLabelObject(nil)`, or end the effect.
    params:
      - use: self_group
    related: [Group.KeepAlive, Group.Clear, Effect.SetLabelObject]
    examples:
      - title: The cards can still be read until the callback ends, but a loop loses its place.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")
          local function release_midway()
            local g = Group.FromCards(fox, sentry)
            g:KeepAlive()
            g:GetFirst()
            g:DeleteGroup()
            print(g:GetCount())
            g:GetNext()
          end

          >>> release_midway()
          2
          error: Called Group.GetNext without calling Group.GetFirst first.
