format: 1
topic: Free and linked zones
summary: Count the zones that a card could go to, and read where Link Monsters point.
shared:
  duel_zone_purpose:
    - {name: purpose, type: integer, default: LOCATION_REASON_TOFIELD, description: "`LOCATION_REASON_TOFIELD` for a card that arrives on the field, `LOCATION_REASON_CONTROL` for a change of control, or 0 for a move between zones. Effects that limit zones read it."}
    - {name: zone, type: zone_mask, default: 0xff, description: "Count only these zones, bit 0 being the leftmost."}
functions:
  - name: Duel.GetLocationCount
    summary: Counts a player's free Main Monster Zones or Spell & Trap Zones.
    description: |
      It counts empty zones, not cards. The Extra Monster Zones and the Field Zone are never counted, and neither
      are zones that cannot be used. Under a limit such as `EFFECT_MAX_MZONE` the result can be negative, so test `>0`.

      For a monster from the Extra Deck use `Duel.GetLocationCountFromEx`. If a monster will leave first, as a
      cost for instance, use `Duel.GetMZoneCount`.
    mistake: >-
      Making it the last argument of another call. It returns two values, so
      `math.min(2,Duel.GetLocationCount(tp,LOCATION_SZONE))` also takes in the mask, which is 0 on an empty field.
      Put the call in its own parentheses, or in a local.
    params:
      - {name: player, type: player, description: "Whose zones."}
      - {name: location, type: location, description: "`LOCATION_MZONE` or `LOCATION_SZONE`. Anything else has no free zones."}
      - {name: use_player, type: player, nullable: true, default_text: the player whose effect is running, description: "Who would put the card there."}
      - use: duel_zone_purpose
    returns:
      - {name: count, type: integer, description: "How many zones can be used."}
      - {name: blocked, type: zone_mask, description: "The zones that can **not** be used, bit 0 being the leftmost. For monsters, bits 5 and 6 are always set."}
    related: [Duel.GetMZoneCount, Duel.GetLocationCountFromEx, Duel.GetSZoneCount, Duel.CheckLocation]
    examples:
      - title: A monster in an Extra Monster Zone takes none of the five.
        duel: |
          you.monster("Cinder Fox", {zone=0})
          you.monster("Relay Kite", {zone=5})

          >>> local count, blocked = Duel.GetLocationCount(tp, LOCATION_MZONE)
          >>> count, string.format("%#x", blocked)
          4, "0x61"
          -- Only the two leftmost zones:
          >>> (Duel.GetLocationCount(tp, LOCATION_MZONE, tp, LOCATION_REASON_TOFIELD, 0x3))
          1
      - title: The second result slips into an enclosing call.
        duel: |
          >>> Duel.GetLocationCount(tp, LOCATION_SZONE)
          5, 0
          >>> math.min(2, Duel.GetLocationCount(tp, LOCATION_SZONE))
          0
          >>> math.min(2, (Duel.GetLocationCount(tp, LOCATION_SZONE)))
          2

  - name: Duel.GetMZoneCount
    summary: Counts the Main Monster Zones that would be free once some monsters have left.
    description: |
      This is the test for "Tribute 1 monster; Special Summon ...", which should work on a full field. Put it in
      the cost's filter, because a monster in an Extra Monster Zone, or on the other side, frees nothing. No card
      moves. With `player` alone it is `Duel.GetLocationCount` for `LOCATION_MZONE`.
    params:
      - {name: player, type: player, description: "Whose zones."}
      - {name: leaving, type: Card|Group, optional: true, nullable: true, description: "The cards to treat as gone. Ones that are not in a Monster Zone make no difference."}
      - {name: use_player, type: player, default_text: the player whose effect is running, description: "Who would put the monster there."}
      - use: duel_zone_purpose
    returns:
      - {name: count, type: integer, description: "How many zones could be used."}
      - {name: blocked, type: zone_mask, description: "The zones that could not, with bits 5 and 6 always set."}
    related: [Duel.GetLocationCount, Duel.GetLocationCountFromEx, aux.mzctcheck]
    examples:
      - title: On a full field, only a monster in a Main Monster Zone makes room.
        duel: |
          local fox = you.monster("Cinder Fox")
          for i = 1, 4 do you.monster("Pebble Imp") end
          local kite = you.monster("Relay Kite", {zone=5})

          >>> (Duel.GetMZoneCount(tp)), (Duel.GetMZoneCount(tp, fox)), (Duel.GetMZoneCount(tp, kite))
          0, 1, 0

  - name: Duel.GetSZoneCount
    summary: Counts the Spell & Trap Zones that would be free once some cards have left.
    description: |
      It suits "send 1 Spell or Trap you control to the GY; Set 1 ...". A Field Spell frees none of the five. A
      Spell that is being activated from the hand will take a zone itself, and this function does not know that.
    params:
      - {name: player, type: player, description: "Whose zones."}
      - {name: leaving, type: Card|Group, optional: true, nullable: true, description: "The cards to treat as gone."}
      - {name: use_player, type: player, default_text: the player whose effect is running, description: "Who would put the card there."}
      - use: duel_zone_purpose
    returns:
      - {name: count, type: integer, description: "How many zones could be used."}
      - {name: blocked, type: zone_mask, description: "The zones that could not, in bits 0 to 4."}
    related: [Duel.GetLocationCount, Duel.GetMZoneCount, Duel.SSet]
    examples:
      - title: The Continuous Spell makes room, and the Field Spell does not.
        duel: |
          local banner = you.faceup("Rally Banner")
          local meadow = you.faceup("Open Meadow", {zone=5})

          >>> (Duel.GetSZoneCount(tp)), (Duel.GetSZoneCount(tp, banner)), (Duel.GetSZoneCount(tp, meadow))
          4, 5, 4

  - name: Duel.GetLocationCountFromEx
    summary: Counts the zones to which a monster could be Summoned from the Extra Deck.
    old_names:
      - name: Card.CheckMZoneFromEx
        note: "Give it the card that will leave the field."
    description: |
      A Fusion, Synchro or Xyz Monster may use any Main Monster Zone or an Extra Monster Zone. A Link Monster, or
      a face-up Pendulum Monster, needs an Extra Monster Zone or a zone that a Link Monster points to. The two
      Extra Monster Zones count as one, and as none if the player already uses one, short of an Extra Link.

      The `leaving` monsters free their zones, and their Link Arrows no longer count.
    mistake: >-
      Leaving out the monster. The strict rule for Link Monsters is then applied, and a Fusion Monster is refused
      although Main Monster Zones are free.
    params:
      - {name: player, type: player, description: "Whose zones."}
      - {name: use_player, type: player, nullable: true, default_text: the player whose effect is running, description: "Who would Summon."}
      - {name: leaving, type: Card|Group, optional: true, nullable: true, description: "The materials, or other monsters that will leave first."}
      - {name: monster, type: Card|card_type, optional: true, nullable: true, description: "The monster to Summon, or just its kind, such as `TYPE_FUSION`. `TYPE_PENDULUM` means a face-up one."}
      - {name: zone, type: zone_mask, default: 0xff, description: "Count only these zones. The Extra Monster Zones are 0x60."}
    returns:
      - {name: count, type: integer, description: "How many zones could be used."}
      - {name: blocked, type: zone_mask, description: "The zones that could **not**, in bits 0 to 6."}
    related: [Duel.GetLocationCount, Duel.GetUsableMZoneCount, Duel.GetLinkedZone]
    examples:
      - title: On an empty field a Synchro Monster has six places, and a Link Monster one.
        duel: |
          local paladin, kite = you.extra("Chime Paladin"), you.extra("Relay Kite")

          >>> (Duel.GetLocationCountFromEx(tp, tp, nil, paladin)), (Duel.GetLocationCountFromEx(tp, tp, nil, kite))
          6, 1
          >>> (Duel.GetLocationCountFromEx(tp))
          1
      - title: A Link Monster that leaves takes its arrows with it, but frees the Extra Monster Zone.
        duel: |
          local kite = you.monster("Relay Kite", {zone=5})

          >>> (Duel.GetLocationCountFromEx(tp, tp, nil, TYPE_LINK))
          2
          >>> (Duel.GetLocationCountFromEx(tp, tp, kite, TYPE_LINK))
          1

  - name: Duel.GetUsableMZoneCount
    summary: Counts a player's free Main Monster Zones, plus an Extra Monster Zone if one is open to them.
    description: |
      It is the most monsters that could arrive at once when some come from the Extra Deck and some do not, as in
      a Pendulum Summon. Each kind must also fit its own count, from `Duel.GetLocationCount` and
      `Duel.GetLocationCountFromEx`.
    params:
      - {name: player, type: player, description: "Whose zones."}
      - {name: use_player, type: player, default_text: the player whose effect is running, description: "Who would Summon."}
    returns:
      - {name: count, type: integer, description: "The total. There is no second result."}
    related: [Duel.GetLocationCount, Duel.GetLocationCountFromEx]
    examples:
      - title: You have four zones and an Extra Monster Zone. The opponent already uses theirs.
        duel: |
          you.monster("Cinder Fox")
          opp.monster("Cinder Fox")
          opp.monster("Relay Mote", {zone=5})

          >>> Duel.GetUsableMZoneCount(tp), Duel.GetUsableMZoneCount(1-tp)
          5, 4

  - name: Duel.CheckLocation
    summary: Says whether one particular zone is empty and usable.
    description: |
      A zone that is disabled gives `false`, as does an Extra Monster Zone that the opponent occupies. Pendulum
      Zones 0 and 1 are the outermost Spell & Trap Zones, so any card there blocks them. Limits on how many cards
      a player may control are not considered, nor is the rule of one Extra Monster Zone for each player.
    params:
      - {name: player, type: player, description: "Whose zone."}
      - {name: location, type: location, description: "`LOCATION_MZONE`, `LOCATION_SZONE`, `LOCATION_PZONE` or `LOCATION_FZONE`. Anything else gives `true`."}
      - {name: sequence, type: sequence, description: "The zone's number, from 0. One that does not exist gives `false`."}
    returns:
      - {name: free, type: boolean, description: "`true` if the zone is empty and not disabled."}
    related: [Duel.GetFieldCard, Duel.GetLocationCount, Duel.MoveSequence]
    examples:
      - title: A Set Trap blocks a Pendulum Zone, and the Extra Monster Zones are shared.
        duel: |
          you.facedown("Halt Order", {zone=0})
          opp.monster("Relay Kite", {zone=5})

          >>> Duel.CheckLocation(tp, LOCATION_PZONE, 0), Duel.CheckLocation(tp, LOCATION_PZONE, 1)
          false, true
          -- The opponent's zone 5 is your zone 6.
          >>> Duel.CheckLocation(tp, LOCATION_MZONE, 5), Duel.CheckLocation(tp, LOCATION_MZONE, 6)
          true, false

  - name: Duel.GetLinkedZone
    summary: Returns a player's Monster Zones that any Link Monster points to.
    description: |
      Both players' Link Monsters count, and zones are included whether or not they are occupied. The result can
      go straight into the `zone` argument of `Duel.SpecialSummon` or `Duel.GetLocationCount`. For the arrows of
      one monster, use `Card.GetLinkedZone`.
    params:
      - {name: player, type: player, description: "Whose zones, numbered from that player's left."}
    returns:
      - {name: zones, type: zone_mask, description: "Bits 0 to 4 for the Main Monster Zones, 5 and 6 for the Extra Monster Zones. 0 if there are none."}
    related: [Card.GetLinkedZone, Duel.GetLinkedGroup, Duel.GetLocationCountFromEx]
    examples:
      - title: The opponent's upward arrow opens one of your zones.
        duel: |
          opp.monster("Relay Tower", {zone=5})

          >>> Duel.GetLinkedZone(tp) == 1 << 3
          true
          -- Its side arrows point to no zone at all.
          >>> Duel.GetLinkedZone(1-tp)
          0

  - name: Duel.GetLinkedGroup
    summary: Returns the monsters that any Link Monster points to.
    description: |
      The Link Monster may be on either side; `s` and `o` choose whose monsters are returned. Face-down monsters
      are included. A Link Monster that only points, and is not pointed to, is left out, although it is "linked"
      in the sense of `Card.IsLinkState`.
    params:
      - use: player_sides
    returns:
      - {name: monsters, type: Group, description: "The monsters in linked zones."}
    related: [Duel.GetLinkedGroupCount, Card.GetLinkedGroup, Duel.GetLinkedZone]
    examples:
      - title: Only the monster under an arrow is returned.
        duel: |
          you.monster("Relay Kite", {zone=5})
          you.monster("Cinder Fox", {zone=0})
          you.monster("Gate Sentry", {zone=1})

          >>> Duel.GetLinkedGroup(tp, 1, 0), Duel.GetLinkedGroup(tp, 0, 1)
          {Cinder Fox}, {}

  - name: Duel.GetLinkedGroupCount
    summary: Counts the monsters that any Link Monster points to.
    description: |
      It is the size of `Duel.GetLinkedGroup`. A monster that two arrows point to counts once, and an arrow to an
      empty zone counts for nothing.
    params:
      - use: player_sides
    returns:
      - {name: count, type: integer, description: "How many monsters stand in linked zones."}
    related: [Duel.GetLinkedGroup, Card.GetLinkedGroupCount]
    examples:
      - title: Two Link Monsters point to the same monster.
        duel: |
          you.monster("Relay Kite", {zone=5})
          you.monster("Cinder Fox", {zone=2})
          you.monster("Relay Tower", {zone=3})

          >>> Duel.GetLinkedGroupCount(tp, 1, 1)
          1
