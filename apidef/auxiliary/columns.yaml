format: 1
topic: Columns and neighbouring zones
summary: Turning zone numbers into columns, grid positions and masks.
functions:
  - name: aux.GetColumn
    source: utility
    summary: Gives the column that a card is in, from 0 on a player's left to 4 on their right.
    description: |
      Each player numbers their zones from their own left, so your zone 0 is in the same column as the opponent's zone 4.
      This measures both from one seat. The Extra Monster Zones are in columns 1 and 3.

      A card with no column gives -10, which scripts can also write as the global `NULL_VALUE`.
    mistake: Treating equal results as "the same column" without checking the cards. Any two cards that have no column both give -10.
    params:
      - {name: c, type: Card, description: "A card in a Monster Zone or a Spell & Trap Zone."}
      - {name: p, type: player, default: 0, nullable: true, description: "The seat to count from. The default is player 0, not the card's controller."}
    returns:
      - {name: column, type: integer, description: "0 to 4, or -10 for a card in the Field Zone or off the field."}
    related: [Card.GetColumnGroup, aux.MZoneSequence, aux.GetFieldIndex]
    examples:
      - title: Your zone 0 faces the opponent's zone 4.
        duel: |
          local fox = you.monster("Cinder Fox", {zone=0})
          local imp = opp.monster("Pebble Imp", {zone=4})
          local study = you.hand("Quiet Study")

          >>> aux.GetColumn(fox), aux.GetColumn(imp), aux.GetColumn(imp, 1)
          0, 0, 4
          >>> aux.GetColumn(study)
          -10

  - name: aux.MZoneSequence
    source: utility
    summary: Turns the number of a Monster Zone into its column, as its controller sees it.
    description: |
      Only the Extra Monster Zones change: 5 becomes 1, and 6 becomes 3. It works on a number, so it can be used for a
      zone that a card has left, with `Card.GetPreviousSequence`. Subtract the result from 4 for the other player's view.
    params:
      - {name: seq, type: sequence, description: "0 to 6."}
    returns:
      - {name: column, type: integer, description: "0 to 4, or -10 for any other `seq`."}
    related: [aux.SZoneSequence, aux.GetColumn, Card.GetSequence]
    examples:
      - title: The Extra Monster Zones sit above zones 1 and 3.
        duel: |
          >>> aux.MZoneSequence(2), aux.MZoneSequence(5), aux.MZoneSequence(6)
          2, 1, 3

  - name: aux.SZoneSequence
    source: utility
    summary: Turns the number of a Spell & Trap Zone into its column, as its controller sees it.
    description: 0 to 4 stay as they are. The Field Zone, number 5, is in no column.
    params:
      - {name: seq, type: sequence, description: "The zone's number."}
    returns:
      - {name: column, type: integer, description: "0 to 4, or -10."}
    related: [aux.MZoneSequence, aux.GetColumn]
    examples:
      - title: The Field Zone has no column.
        duel: |
          >>> aux.SZoneSequence(4), aux.SZoneSequence(5)
          4, -10

  - name: aux.GetFieldIndex
    source: utility
    summary: Gives a card's row and column on the whole field, as player 0 sees it.
    description: |
      Row 0 is player 0's Spell & Trap Zones and row 1 their Main Monster Zones. Row 2 is the Extra Monster Zones. Rows 3
      and 4 are player 1's Main Monster Zones and Spell & Trap Zones. Keep the two numbers before you move a card, to find
      its neighbours afterwards.
    params:
      - {name: c, type: Card, description: "The card to locate."}
    returns:
      - {name: row, type: integer, description: "0 to 4, or -10 for a card in the Field Zone or off the field."}
      - {name: column, type: integer, description: "0 to 4, or -10 likewise."}
    related: [aux.GetAdjacentGroup, aux.GetColumn]
    examples:
      - title: Your zone 0 is in column 0, and the opponent's zone 0 is in column 4.
        duel: |
          local mine = you.facedown("Homeward Gust", {zone=0})
          local theirs = opp.monster("Cinder Fox", {zone=0})

          >>> aux.GetFieldIndex(mine)
          0, 0
          >>> aux.GetFieldIndex(theirs)
          3, 4

  - name: aux.GetAdjacentGroup
    source: utility
    summary: Gives the cards directly left of, right of, above and below a position on the field.
    description: |
      Diagonal neighbours and the card at the position itself are left out. The two players' Main Monster Zones are never
      adjacent, because the row of the Extra Monster Zones lies between them.
    params:
      - use: player_s_o
      - {name: row, type: integer, description: "As `aux.GetFieldIndex` gives it, whoever `player` is."}
      - {name: column, type: integer, description: "Likewise."}
    returns:
      - {name: neighbours, type: Group, description: "Up to four cards, face-up or not."}
    related: [aux.GetFieldIndex, Card.GetColumnGroup]
    examples:
      - title: The card beside it and the card behind it count; the monster opposite does not.
        duel: |
          local fox = opp.monster("Cinder Fox", {zone=2})
          opp.monster("Pebble Imp", {zone=1})
          opp.facedown("Homeward Gust", {zone=2})
          opp.facedown("Halt Order", {zone=3})
          you.monster("Gate Sentry", {zone=2})

          >>> aux.GetAdjacentGroup(tp, LOCATION_ONFIELD, LOCATION_ONFIELD, aux.GetFieldIndex(fox))
          {Pebble Imp, Homeward Gust}

  - name: aux.SequenceToGlobal
    source: utility
    summary: Gives one zone's bit in a mask that always has player 0's zones in its low half.
    description: |
      Most zone masks are relative: the low 16 bits are "my" side. This one is absolute, as the value of
      `EFFECT_DISABLE_FIELD` must be. For a relative mask pass 0 for your own side and 1 for the opponent's.
    params:
      - {name: p, type: player, description: "Whose zone it is."}
      - {name: loc, type: location, description: "Exactly `LOCATION_MZONE` or `LOCATION_SZONE`."}
      - {name: seq, type: sequence, description: "0 to 6 for a Monster Zone, 0 to 4 for a Spell & Trap Zone."}
    returns:
      - {name: zone, type: zone_mask, description: "One bit, or 0 for the Field Zone and any other location."}
    related: [EFFECT_DISABLE_FIELD, bit.lshift, Duel.SelectDisableField]
    examples:
      - title: A Spell destroys a monster and locks its zone.
        duel: |
          local fox = opp.monster("Cinder Fox", {zone=2})
          local zone = aux.SequenceToGlobal(fox:GetControler(), fox:GetLocation(), fox:GetSequence())
          local salt = you.hand(define{name="Salt the Earth", type=TYPE_SPELL, effects={{operation=function()
            Duel.Destroy(fox, REASON_EFFECT)
            give(you, {code=EFFECT_DISABLE_FIELD, value=zone})
          end}}})

          >>> string.format("%#x", zone)
          "0x40000"
          >>> you.activate(salt)
          >>> resolve()
          >>> Duel.CheckLocation(1, LOCATION_MZONE, 2), Duel.CheckLocation(1, LOCATION_MZONE, 3)
          false, true

  - name: aux.GetMultiLinkedZone
    source: utility
    summary: Gives a player's Monster Zones that two or more Link Monsters point to.
    description: Both players' Link Monsters count, and the zones may be occupied. The mask covers only that player's side, Extra Monster Zones included.
    params:
      - {name: tp, type: player, description: "Whose zones to report."}
    returns:
      - {name: zones, type: zone_mask, description: "0 if there are none."}
    related: [Duel.GetLinkedZone, Card.GetLinkedZone]
    examples:
      - title: Two monsters point left and right, and share only the zone between them.
        duel: |
          you.monster("Relay Tower", {zone=0})
          you.monster("Relay Tower", {zone=2})

          >>> Duel.GetLinkedZone(tp) & 0x1f == (1 << 1) + (1 << 3)
          true
          >>> aux.GetMultiLinkedZone(tp) == 1 << 1
          true

  - name: aux.GetLocalRow
    source: utility
    internal: true
    summary: Gives a zone's row as its controller sees it, on the way to `aux.GetFieldIndex`.
    related: [aux.GetFieldIndex]
  - name: aux.GetGlobalRow
    source: utility
    internal: true
    summary: Gives a zone's row as player 0 sees it, which is the first result of `aux.GetFieldIndex`.
    related: [aux.GetFieldIndex]
  - name: aux.GetLocalColumn
    source: utility
    internal: true
    summary: Gives a zone's column as its controller sees it, for `aux.MZoneSequence` and `aux.SZoneSequence`.
    related: [aux.MZoneSequence, aux.SZoneSequence]
  - name: aux.GetGlobalColumn
    source: utility
    internal: true
    summary: Gives a zone's column as player 0 sees it, for `aux.GetColumn` and `aux.GetFieldIndex`.
    related: [aux.GetColumn, aux.GetFieldIndex]
  - name: aux.AdjacentFilter
    source: utility
    internal: true
    summary: Says whether a card is one step from a row and column, for `aux.GetAdjacentGroup`.
    related: [aux.GetAdjacentGroup]
