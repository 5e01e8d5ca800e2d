format: 1
topic: Link Arrows and columns
summary: What a Link Monster points to, what is co-linked, and what shares a card's column.
shared:
  card_mask_viewer:
    - {name: player, type: player, nullable: true, default_text: "the card's controller", description: "From whose seat the mask is written. That player's zones are the low 16 bits."}
functions:
  - name: Card.GetLinkedGroup
    summary: The monsters that this Link Monster points to.
    description: |
      Both players' monsters are included, face-down ones too. Monsters that merely point **at** this card are not, and
      neither are Spells and Traps. A card that is not a Link Monster in a Monster Zone points to nothing, and nor does
      one whose Summon can still be negated.
    mistake: |
      Using it once the Link Monster has left the field, as after Tributing it for a cost. Take the group first.
    params: [{use: self_card}]
    returns:
      - {name: monsters, type: Group, description: "A new group, empty if it points to no monster."}
    related: [Card.GetLinkedZone, Card.GetMutualLinkedGroup, Card.GetLinkedGroupCount, Duel.GetLinkedGroup]
    examples:
      - title: From the Extra Monster Zone, the top arrow reaches your opponent's monster.
        duel: |
          local tower = you.monster("Relay Tower", {zone=5})
          opp.monster("Cinder Fox", {zone=3})
          you.monster("Gate Sentry", {zone=1})

          >>> tower:GetLinkedGroup()
          {Cinder Fox}
      - title: Being pointed at is not pointing.
        duel: |
          local kite = you.monster("Relay Kite", {zone=5})
          local mote = you.monster("Relay Mote", {zone=0})

          >>> kite:GetLinkedGroup(), mote:GetLinkedGroup()
          {Relay Mote}, {}

  - name: Card.GetLinkedGroupCount
    summary: How many monsters this Link Monster points to.
    description: |
      For "gains 500 ATK for each monster it points to". Empty zones do not count, and face-down monsters do.
    params: [{use: self_card}]
    returns:
      - {name: count, type: integer, description: "The size of `Card.GetLinkedGroup`."}
    related: [Card.GetLinkedGroup, Card.GetLink, Card.GetMutualLinkedGroupCount]
    examples:
      - title: Two arrows, but only one monster.
        duel: |
          local kite = you.monster("Relay Kite", {zone=5})
          you.monster("Pebble Imp", {zone=0, pos=POS_FACEDOWN_DEFENSE})
          you.monster("Cinder Fox", {zone=1})

          >>> kite:GetLink(), kite:GetLinkedGroupCount()
          2, 1

  - name: Card.GetLinkedZone
    summary: The Monster Zones that this Link Monster points to, as a zone mask.
    description: |
      Bits 0 to 4 are `player`'s Main Monster Zones and bits 5 and 6 the Extra Monster Zones. The other player's zones are
      16 bits higher. An Extra Monster Zone is shared, so it appears in both halves. Occupied zones are included.

      For "Special Summon it to your zone this card points to", pass `c:GetLinkedZone(tp)` as the `zone` of
      `Card.IsCanBeSpecialSummoned` and `Duel.SpecialSummon`.
    mistake: |
      Leaving out `tp`. If control of the Link Monster changes before the effect resolves, the mask is then written from the
      wrong seat.
    params: [{use: self_card}, {use: card_mask_viewer}]
    returns:
      - {name: zones, type: zone_mask, description: "0 unless the card is a Link Monster in a Monster Zone, with its Summon complete."}
    related: [Card.GetLinkedGroup, Duel.GetLinkedZone, Duel.SpecialSummon, Card.GetMutualLinkedZone]
    examples:
      - title: The same two zones, seen from each seat.
        duel: |
          local kite = you.monster("Relay Kite", {zone=5})

          -- Zones 0 and 2 are the bits 0x1 and 0x4.
          >>> string.format("%#x", kite:GetLinkedZone(tp)), string.format("%#x", kite:GetLinkedZone(1-tp))
          "0x5", "0x50000"
      - title: Summoning to the zone that Relay Mote points to.
        duel: |
          local mote = you.monster("Relay Mote", {zone=6})
          local fox = you.grave("Cinder Fox")

          >>> Duel.SpecialSummon(fox, 0, tp, tp, false, false, POS_FACEUP, mote:GetLinkedZone(tp))
          1
          >>> fox:GetSequence()
          3

  - name: Card.GetMutualLinkedGroup
    summary: The monsters that are co-linked to this Link Monster.
    description: |
      Two Link Monsters are co-linked when each points to the other. They may belong to different players. Only direct
      neighbours are returned, not the whole chain of co-links.
    params: [{use: self_card}]
    returns:
      - {name: monsters, type: Group, description: "A new group; always part of `Card.GetLinkedGroup`."}
    related: [Card.GetMutualLinkedGroupCount, Card.GetLinkedGroup, Card.IsExtraLinkState]
    examples:
      - title: Relay Tower points to two monsters, and one points back.
        duel: |
          local tower = you.monster("Relay Tower", {zone=1})
          you.monster("Relay Mote", {zone=5})
          you.monster("Relay Kite", {zone=2})

          >>> tower:GetLinkedGroup(), tower:GetMutualLinkedGroup()
          {Relay Mote, Relay Kite}, {Relay Mote}

  - name: Card.GetMutualLinkedGroupCount
    summary: How many monsters are co-linked to this Link Monster.
    description: |
      `c:GetMutualLinkedGroupCount()>0` is "if this card is co-linked". It is safe on any card: a monster without arrows
      gives 0, even if a Link Monster points to it.
    params: [{use: self_card}]
    returns:
      - {name: count, type: integer, description: "The size of `Card.GetMutualLinkedGroup`."}
    related: [Card.GetMutualLinkedGroup, Card.IsLinkState]
    examples:
      - title: Three Relay Towers in a row.
        duel: |
          local left = you.monster("Relay Tower", {zone=0})
          local middle = you.monster("Relay Tower", {zone=1})
          you.monster("Relay Tower", {zone=2})
          local fox = you.monster("Cinder Fox", {zone=3})

          >>> left:GetMutualLinkedGroupCount(), middle:GetMutualLinkedGroupCount(), fox:GetMutualLinkedGroupCount()
          1, 2, 0

  - name: Card.GetMutualLinkedZone
    summary: The zones of the monsters that are co-linked to this one, as a zone mask.
    description: |
      The bits are laid out as in `Card.GetLinkedZone`. Every zone in the mask holds a monster, so it is no use as a place
      to Summon to. An Extra Monster Zone appears only in the half of the player who controls the monster in it.
    params: [{use: self_card}, {use: card_mask_viewer}]
    returns:
      - {name: zones, type: zone_mask, description: "0 if the card is not co-linked."}
    related: [Card.GetMutualLinkedGroup, Card.GetLinkedZone]
    examples:
      - title: Of the zones that Relay Tower points to, only zone 5 points back.
        duel: |
          local tower = you.monster("Relay Tower", {zone=1})
          you.monster("Relay Mote", {zone=5})

          >>> string.format("%#x", tower:GetLinkedZone()), string.format("%#x", tower:GetMutualLinkedZone())
          "0x400025", "0x20"

  - name: Card.IsLinkState
    summary: Whether the monster is "linked".
    description: |
      A monster is linked if it points to a monster **or** a Link Monster of either player points to it. So any monster can
      be linked, and a Link Monster that points only to empty zones may not be.
    params: [{use: self_card}]
    returns:
      - {name: linked, type: boolean, description: "False outside the Monster Zones."}
    related: [Card.GetLinkedGroup, Card.GetMutualLinkedGroupCount, Card.IsExtraLinkState]
    examples:
      - title: Both ends of an arrow are linked.
        duel: |
          local mote = you.monster("Relay Mote", {zone=5})
          local fox, imp = you.monster("Cinder Fox", {zone=1}), you.monster("Pebble Imp", {zone=2})

          >>> mote:IsLinkState(), fox:IsLinkState(), imp:IsLinkState()
          true, true, false
          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> mote:IsLinkState()
          false

  - name: Card.IsExtraLinkState
    summary: Whether the monster is part of an Extra Link.
    description: |
      True when an unbroken run of co-links leads from this monster to **both** Extra Monster Zones. The run may pass
      through either player's monsters, and a monster that branches off it counts too.
    params: [{use: self_card}]
    returns:
      - {name: extra_linked, type: boolean, description: "False if either Extra Monster Zone cannot be reached by co-links."}
    related: [Card.GetMutualLinkedGroup, Card.IsLinkState]
    examples:
      - title: Five monsters join the two Extra Monster Zones, until the middle one leaves.
        duel: |
          local mote = you.monster("Relay Mote", {zone=5})
          you.monster("Relay Tower", {zone=1})
          local middle = you.monster("Relay Tower", {zone=2})
          you.monster("Relay Tower", {zone=3})
          you.monster("Relay Mote", {zone=6})

          >>> mote:IsExtraLinkState(), middle:IsExtraLinkState()
          true, true
          >>> Duel.Destroy(middle, REASON_EFFECT)
          1
          >>> mote:IsExtraLinkState()
          false

  - name: Card.IsLinkMarker
    summary: Whether the Link Monster has at least one of the given arrows.
    description: |
      It reads the printed arrows, so it works in any location and does not care whether there is a zone in that direction.
      Directions are as printed on the card, with the top facing the controller's opponent.
    params:
      - use: self_card
      - {name: markers, type: link_marker, description: "One `LINK_MARKER_*` constant, or a sum of those to accept."}
    returns:
      - {name: has_arrow, type: boolean, description: "False for a card that is not a Link Monster."}
    related: [Card.GetLinkedZone, Card.GetLink]
    examples:
      - title: A diagonal arrow is not a bottom arrow.
        duel: |
          local kite = you.extra("Relay Kite")

          >>> kite:IsLinkMarker(LINK_MARKER_BOTTOM_LEFT), kite:IsLinkMarker(LINK_MARKER_BOTTOM)
          true, false
          >>> kite:IsLinkMarker(LINK_MARKER_TOP+LINK_MARKER_BOTTOM_RIGHT)
          true

  - name: Card.GetColumnGroup
    summary: The other cards in this card's column.
    old_names:
      - name: aux.checksamecolumn
        note: "Test whether the group holds the other card."
    description: |
      A column holds both players' Monster Zones and Spell & Trap Zones, and in two of the five an Extra Monster Zone.
      Face-down cards are included. The Field Zone is in no column, and a card off the field has none.
    mistake: |
      Expecting the card itself in the group. For "all cards in this column", add it with `Group.AddCard`.
    params: [{use: self_card}]
    returns:
      - {name: cards, type: Group, description: "A new group, which never contains `c`."}
    related: [Card.GetColumnGroupCount, Card.GetColumnZone, Card.IsAllColumn, Card.GetSequence]
    examples:
      - title: Your zone 1 shares a column with your opponent's zone 3.
        duel: |
          local fox = you.monster("Cinder Fox", {zone=1})
          you.monster("Relay Mote", {zone=5})
          opp.faceup("Rally Banner", {zone=3})
          opp.monster("Pebble Imp", {zone=1})

          >>> fox:GetColumnGroup()
          {Relay Mote, Rally Banner}

  - name: Card.GetColumnGroupCount
    summary: How many other cards are in this card's column.
    description: |
      The card itself is not counted, so "2 or more cards in the same column" is `c:GetColumnGroupCount()>0`, and "no other
      cards in its column" is `==0`.
    params: [{use: self_card}]
    returns:
      - {name: count, type: integer, description: "From 0 to 4; 0 for a card that is in no column."}
    related: [Card.GetColumnGroup, Card.IsAllColumn]
    examples:
      - title: Two cards in one column give 1.
        duel: |
          local fox, imp = you.monster("Cinder Fox", {zone=2}), you.monster("Pebble Imp", {zone=0})
          you.faceup("Rally Banner", {zone=2})

          >>> fox:GetColumnGroupCount(), imp:GetColumnGroupCount()
          1, 0

  - name: Card.GetColumnZone
    summary: The other zones in this card's column, as a zone mask.
    description: |
      Monster Zones are bits 0 to 6 and Spell & Trap Zones bits 8 to 12, with the other player's 16 bits higher. The card's
      own zone is left out, and occupied zones are included. For "Special Summon it to your zone in that column", pass
      `c:GetColumnZone(LOCATION_MZONE,tp)` as the `zone` of `Duel.SpecialSummon`.
    params:
      - use: self_card
      - {name: locations, type: location, description: "`LOCATION_MZONE`, `LOCATION_SZONE` or `LOCATION_ONFIELD` for both."}
      - use: card_mask_viewer
    returns:
      - {name: zones, type: zone_mask, description: "0 for a card in the Field Zone or off the field."}
    related: [Card.GetColumnGroup, Card.GetLinkedZone, Duel.SpecialSummon]
    examples:
      - title: Summoning opposite your opponent's monster.
        duel: |
          local imp, fox = opp.monster("Pebble Imp", {zone=0}), you.hand("Cinder Fox")

          >>> local zone = imp:GetColumnZone(LOCATION_MZONE, tp)
          >>> string.format("%#x", zone)
          "0x10"
          >>> Duel.SpecialSummon(fox, 0, tp, tp, false, false, POS_FACEUP, zone)
          1
          >>> fox:GetSequence()
          4

  - name: Card.IsAllColumn
    summary: Whether every zone in this card's column holds a card.
    description: |
      That takes four cards, this one included, or five in the two columns that have an Extra Monster Zone.

      Do not ask a card that is itself in an Extra Monster Zone. The core then expects exactly three other cards, so it
      says true with one zone empty and false when the column is full.
    params: [{use: self_card}]
    returns:
      - {name: full, type: boolean, description: "False for a card that is in no column."}
    related: [Card.GetColumnGroupCount, Card.GetColumnGroup]
    examples:
      - title: The fourth card fills the middle column.
        duel: |
          local fox = you.monster("Cinder Fox", {zone=2})
          opp.monster("Pebble Imp", {zone=2})
          opp.faceup("Rally Banner", {zone=2})
          local banner = you.hand("Rally Banner")

          >>> fox:IsAllColumn()
          false
          >>> you.activate(banner, zone(2))
          >>> fox:IsAllColumn()
          true
