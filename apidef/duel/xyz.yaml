format: 1
topic: Xyz materials
summary: Choose, attach, count and detach the materials of Xyz Monsters.
functions:
  - name: Duel.Overlay
    summary: Attaches cards to an Xyz Monster as material.
    description: |
      The cards may come from anywhere, another monster's materials included. One taken from the field does not
      raise `EVENT_LEAVE_FIELD`, and its Equip Cards are destroyed.

      Nothing is checked and nothing is returned. Test `Card.IsCanOverlay` and `Card.IsImmuneToEffect` yourself, and
      that the Xyz Monster is still face-up on the field. To attach a Spell or Trap that is resolving, call
      `Card.CancelToGrave` first.
    mistake: >-
      Attaching an Xyz Monster that still has materials. They are not dealt with for you: send its
      `Card.GetOverlayGroup` to the GY with `REASON_RULE`, or attach that too, beforehand.
    acts: true
    params:
      - {name: c, type: Card, description: "The Xyz Monster."}
      - {name: cards, type: Card|Group, description: "What to attach."}
      - {name: adjust, type: boolean, default: true, description: "`false` leaves out the `Duel.AdjustAll` that otherwise follows."}
    related: [Card.GetOverlayGroup, Card.IsCanOverlay, Duel.RemoveOverlayCard, LOCATION_OVERLAY]
    examples:
      - title: Even an unaffected monster is attached, unless the script checks.
        duel: |
          local colossus = you.monster("Rampart Colossus")
          local titan = opp.monster("Basalt Titan")
          give(titan, {code=EFFECT_IMMUNE_EFFECT, value=aux.TRUE})

          >>> Duel.Overlay(colossus, titan)
          >>> colossus:GetOverlayGroup(), names("LOCATION", titan:GetLocation())
          {Basalt Titan}, "LOCATION_OVERLAY"

  - name: Duel.GetOverlayGroup
    summary: Returns the materials of all the monsters on one or both sides.
    description: |
      Searches such as `Duel.GetMatchingGroup` never find materials, so this is the way to reach them. The side is
      that of the Xyz Monster, whoever owns the material. For one monster, use `Card.GetOverlayGroup`.
    params:
      - use: player_sides
    returns:
      - {name: materials, type: Group, description: "The attached cards."}
    related: [Duel.GetOverlayCount, Card.GetOverlayGroup, Card.GetOverlayTarget]
    examples:
      - title: A search misses the material.
        duel: |
          you.monster("Rampart Colossus", {zone=0})
          you.monster("Gate Sentry", {zone=0})  -- becomes its material

          >>> Duel.GetOverlayGroup(tp, 1, 0), Duel.GetOverlayGroup(tp, 0, 1)
          {Gate Sentry}, {}
          >>> Duel.GetMatchingGroup(nil, tp, LOCATION_OVERLAY, 0, nil)
          {}

  - name: Duel.GetOverlayCount
    summary: Counts the materials of all the monsters on one or both sides.
    description: |
      It suits "for each Xyz material on the field". To ask whether materials can be detached, use
      `Duel.CheckRemoveOverlayCard`, which also knows about effects that stand in for detaching.
    params:
      - use: player_sides
    returns:
      - {name: count, type: integer, description: "The number of attached cards."}
    related: [Duel.GetOverlayGroup, Card.GetOverlayCount]
    examples:
      - title: One side, then both.
        duel: |
          you.monster("Rampart Colossus", {zone=0})
          you.monster("Gate Sentry", {zone=0})
          opp.monster("Rampart Colossus", {zone=0})
          opp.monster("Moth Scholar", {zone=0})
          opp.monster("Dusk Prowler", {zone=0})

          >>> Duel.GetOverlayCount(tp, 1, 0), Duel.GetOverlayCount(tp, 1, 1)
          1, 3

  - name: Duel.CheckRemoveOverlayCard
    summary: Says whether a player can detach a number of materials from monsters on the field.
    description: |
      The materials may be spread over several monsters. It is also `true` if an `EFFECT_OVERLAY_REMOVE_REPLACE`
      effect can stand in. For "detach from this card", use `Card.CheckRemoveOverlayCard`.
    params:
      - use: player_sides
      - {name: count, type: integer, description: "How many materials."}
      - {name: reason, type: reason, description: "`REASON_COST` or `REASON_EFFECT`."}
    returns:
      - {name: possible, type: boolean, description: "`true` if `player` can detach that many."}
    related: [Duel.RemoveOverlayCard, Card.CheckRemoveOverlayCard]
    examples:
      - title: Two materials are there only if both sides count.
        duel: |
          you.monster("Rampart Colossus", {zone=0})
          you.monster("Gate Sentry", {zone=0})
          opp.monster("Rampart Colossus", {zone=0})
          opp.monster("Moth Scholar", {zone=0})

          >>> Duel.CheckRemoveOverlayCard(tp, 1, 0, 2, REASON_COST), Duel.CheckRemoveOverlayCard(tp, 1, 1, 2, REASON_COST)
          false, true

  - name: Duel.RemoveOverlayCard
    summary: Has a player choose and detach materials from monsters on the field.
    description: |
      "Remove" does not mean banish here: the materials are sent to the GY, unless an effect redirects them.
      `player` chooses among all the materials on those sides in one selection. With fewer than `min` available, and
      no effect to stand in, none is detached.
    acts: true
    params:
      - use: player_sides
      - {name: min, type: integer, description: "The fewest materials."}
      - {name: max, type: integer, description: "The most materials."}
      - {name: reason, type: reason, description: "`REASON_COST` or `REASON_EFFECT`."}
    returns:
      - {name: count, type: integer, description: "How many were detached, counting any that an effect stood in for."}
    related: [Duel.CheckRemoveOverlayCard, Card.RemoveOverlayCard, Duel.GetOperatedGroup]
    examples:
      - title: Two cannot be detached from the opponent's monster, but one can.
        duel: |
          opp.monster("Rampart Colossus", {zone=0})
          local moth = opp.monster("Moth Scholar", {zone=0})

          >>> Duel.RemoveOverlayCard(tp, 0, 1, 2, 2, REASON_EFFECT)
          0
          >>> choose(moth)
          >>> Duel.RemoveOverlayCard(tp, 0, 1, 1, 1, REASON_EFFECT)
          1
          >>> where(moth)
          "opponent's GY"

  - name: Duel.CheckXyzMaterial
    summary: Says whether there are enough monsters of one Level to Xyz Summon a monster.
    description: |
      It uses the requirements that you pass, not the monster's own, and honours `EFFECT_XYZ_LEVEL`. Tokens do not
      count, nor do face-down monsters unless they are in `candidates`. There must be a zone once the materials have
      left. To ask whether a monster can be Xyz Summoned, use `Card.IsXyzSummonable`.

      An Xyz Monster that is itself attached as material has no controller, and asking about it can crash the core.
    params:
      - {name: c, type: Card, description: "The Xyz Monster. Its controller's monsters are used, and the opponent's that have `EFFECT_XYZ_MATERIAL`."}
      - {name: f, type: filter, nullable: true, description: "What each material must be, or `nil`."}
      - {name: level, type: integer, description: "The materials' Level."}
      - {name: min, type: integer, description: "The fewest materials."}
      - {name: max, type: integer, description: "The most materials."}
      - {name: candidates, type: Group, nullable: true, description: "Use only these cards, wherever they are. Write `nil` for the field: it cannot be left out."}
    returns:
      - {name: possible, type: boolean, description: "`true` if the materials are there."}
    related: [Duel.SelectXyzMaterial, Card.IsXyzSummonable, aux.AddXyzProcedure]
    examples:
      - title: There are two Level 4 monsters, but not three.
        duel: |
          local colossus = you.extra("Rampart Colossus")
          you.monster("Gate Sentry")
          you.monster("Moth Scholar")
          you.monster("Cinder Fox")

          >>> Duel.CheckXyzMaterial(colossus, nil, 4, 2, 2, nil), Duel.CheckXyzMaterial(colossus, nil, 4, 3, 3, nil)
          true, false

  - name: Duel.SelectXyzMaterial
    summary: Lets a player choose monsters of one Level as the materials for an Xyz Summon.
    description: |
      It only chooses. A procedure then calls `Card.SetMaterial` and `Duel.Overlay`. If `Duel.CheckXyzMaterial`
      would fail, nobody is asked and nothing is returned.

      The core can crash on an Xyz Monster that has no controller, and freezes if the chooser is neither 0 nor 1.
    acts: true
    params:
      - {name: player, type: player, description: "Who chooses."}
      - {name: c, type: Card, description: "The Xyz Monster."}
      - {name: f, type: filter, nullable: true, description: "What each material must be, or `nil`."}
      - {name: level, type: integer, description: "The materials' Level."}
      - {name: min, type: integer, description: "The fewest materials."}
      - {name: max, type: integer, description: "The most materials."}
      - {name: candidates, type: Group, optional: true, nullable: true, description: "Offer only these cards."}
    returns:
      - {name: materials, type: Group, nullable: true, optional: true, description: "The chosen monsters, or `nil` if the player cancels."}
    related: [Duel.CheckXyzMaterial, Duel.Overlay, Duel.XyzSummon]
    examples:
      - title: Only the Level 4 monsters are offered.
        duel: |
          local colossus = you.extra("Rampart Colossus")
          local sentry, moth = you.monster("Gate Sentry"), you.monster("Moth Scholar")
          you.monster("Dusk Prowler")
          you.monster("Cinder Fox")

          >>> choose({sentry, moth})
          >>> Duel.SelectXyzMaterial(tp, colossus, nil, 4, 2, 2)
          {Gate Sentry, Moth Scholar}
          >>> offered()
          {Gate Sentry, Moth Scholar, Dusk Prowler}
