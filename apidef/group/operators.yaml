format: 1
topic: Operators
summary: Count and combine groups with Lua's own operators, leaving the operands unchanged.
functions:
  - name: Group.__len
    summary: The operator `#g`, which counts the cards in a group.
    description: |
      It is the same as `Group.GetCount`. A group is still not a Lua table: `g[1]` is nil and `ipairs`
      finds nothing in it, so loop with `aux.Next`.
    params:
      - use: self_group
    returns:
      - {name: count, type: integer, description: "The number of cards."}
    related: [Group.GetCount, aux.Next]
    examples:
      - title: A group has a length but no indexes.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> local g = Group.FromCards(fox, sentry)
          >>> #g, g[1]
          2, nil

  - name: Group.__add
    summary: The operator `a+b`, which gives the cards that are in either operand.
    description: |
      The result is a new group, whereas `Group.Merge` changes an existing one. One operand may be a single
      card, but not both: for two cards use `Group.FromCards`. Nil is an error.
    mistake: >-
      Writing `g=g+c` for a group that is kept alive. The sum is a new, ordinary group, and the stored one
      is unchanged.
    params:
      - {name: a, type: Card|Group, description: "The left operand."}
      - {name: b, type: Card|Group, description: "The right operand."}
    returns:
      - {name: union, type: Group, description: "A new group."}
    related: [Group.Merge, Group.__bor, Group.__sub]
    examples:
      - title: Adding a card leaves the original group alone.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> local g = Group.FromCards(fox)
          >>> g + sentry, g
          {Cinder Fox, Gate Sentry}, {Cinder Fox}

  - name: Group.__bor
    summary: The operator `a|b`, another spelling of `a+b`.
    description: |
      The only difference from `Group.__add` is Lua's precedence: `|` binds more loosely than `-` and `&`,
      so `a|b-c` takes `c` out of `b` only, while `a+b-c` takes it out of both.
    params:
      - {name: a, type: Card|Group, description: "The left operand."}
      - {name: b, type: Card|Group, description: "The right operand."}
    returns:
      - {name: union, type: Group, description: "A new group of the cards that are in either."}
    related: [Group.__add, Group.__band]
    examples:
      - title: The two spellings group differently next to a minus.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> local a, b = Group.FromCards(fox), Group.FromCards(sentry)
          >>> a | b - fox
          {Cinder Fox, Gate Sentry}
          >>> a + b - fox
          {Gate Sentry}

  - name: Group.__sub
    summary: The operator `a-b`, which gives the cards of `a` that are not in `b`.
    description: |
      Unlike `Group.Sub` it makes a new group, so it also works on a read-only one: `eg-c` is "the other
      cards of this event". One operand may be a single card.
    params:
      - {name: a, type: Card|Group, description: "The cards to start from."}
      - {name: b, type: Card|Group, description: "The cards to leave out. Nil is an error."}
    returns:
      - {name: difference, type: Group, description: "A new group, which may be empty."}
    related: [Group.Sub, Group.RemoveCard, Group.__add]
    examples:
      - title: The order of the operands matters.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> local g = Group.FromCards(fox, sentry)
          >>> g - fox, fox - g
          {Gate Sentry}, {}

  - name: Group.__band
    summary: The operator `a&b`, which gives the cards that are in both operands.
    description: |
      It answers questions like "which of the Summoned monsters does this card point to". One operand may
      be a single card.
    mistake: Using the result as a condition. An empty group is true, so write `#(a&b)>0`.
    params:
      - {name: a, type: Card|Group, description: "The left operand."}
      - {name: b, type: Card|Group, description: "The right operand."}
    returns:
      - {name: common, type: Group, description: "A new group, which may be empty."}
    related: [Group.__bor, Group.__bxor, Group.IsContains]
    examples:
      - title: The one card that two groups share.
        duel: |
          local imp, fox, sentry = you.monster("Pebble Imp"), you.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> Group.FromCards(imp, fox) & Group.FromCards(fox, sentry)
          {Cinder Fox}

  - name: Group.__bxor
    summary: The operator `a~b`, which gives the cards that are in exactly one operand.
    description: |
      With a single card it works as a switch: `g~c` adds the card if it is missing and drops it if it is
      there, which is what a `Group.SelectUnselect` loop needs. Do not confuse it with `~=`.
    params:
      - {name: a, type: Card|Group, description: "The left operand."}
      - {name: b, type: Card|Group, description: "The right operand."}
    returns:
      - {name: unshared, type: Group, description: "A new group, empty if the operands hold the same cards."}
    related: [Group.__band, Group.Equal, Group.SelectUnselect]
    examples:
      - title: Switching a card in and out.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> local g = Group.FromCards(fox)
          >>> g ~ sentry, g ~ fox
          {Cinder Fox, Gate Sentry}, {}
