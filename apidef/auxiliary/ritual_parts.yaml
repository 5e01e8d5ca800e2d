format: 1
topic: Parts of a Ritual Summon
summary: The tests and callbacks behind the Ritual Spells, for an effect that has to Ritual Summon in its own way.
shared:
  ritual_rule:
    - {name: greater_or_equal, type: string, description: '`"Greater"` for "equal or exceed", `"Equal"` for "exactly equal".'}
  ritual_price:
    - {name: level_function, type: card_value, description: "Takes the Ritual Monster and returns the total to pay, such as `Card.GetLevel`."}
functions:
  - name: aux.RitualUltimateFilter
    source: procedure
    summary: Whether a card is a Ritual Monster that can be Ritual Summoned now with some of these Tributes.
    description: |
      Use it as the filter when you look for, and select, the monster. It tests the card's type, `filter`, that it can be
      Special Summoned, and that some group passes `aux.RitualCheck`. The monster is never its own Tribute, and if its
      script defines `s.mat_filter(c, tp)`, every Tribute must pass that.

      It uses `aux.GCheckAdditional` for its search and leaves it nil, so set your own only after calling it.
    params:
      - {name: c, type: Card, description: The possible Ritual Monster.}
      - {name: filter, type: filter, nullable: true, description: "A further test, as `filter(c, e, tp, chk)`, or nil."}
      - {name: e, type: Effect, description: The Summoning effect.}
      - {name: tp, type: player, description: The Summoning player.}
      - {name: m1, type: Group, description: "The usual Tributes, from `Duel.GetRitualMaterial`. Each must pass `Card.IsCanBeRitualMaterial`."}
      - {name: m2, type: Group, nullable: true, description: "Further materials, which skip that test, or nil."}
      - use: ritual_price
      - use: ritual_rule
      - {name: chk, type: any, optional: true, description: Only passed on to `filter`.}
    returns:
      - {name: summonable, type: boolean, description: Whether it can be Summoned.}
    related: [aux.RitualCheck, aux.RitualCheckAdditional, aux.RitualExtraFilter, Duel.GetRitualMaterial]
    examples:
      - title: The monster's own Level 6 does not help, but a card in `m2` does.
        duel: |
          local oracle = you.hand("Tide Oracle")
          you.monster("Gate Sentry")
          local sprite = you.grave("Reed Sprite")

          >>> local usual = Duel.GetRitualMaterial(tp)
          >>> usual, aux.RitualUltimateFilter(oracle, nil, e, tp, usual, nil, Card.GetLevel, "Equal")
          {Tide Oracle, Gate Sentry}, false
          >>> aux.RitualUltimateFilter(oracle, nil, e, tp, usual, Group.FromCards(sprite), Card.GetLevel, "Equal")
          true

  - name: aux.RitualCheck
    source: procedure
    summary: Whether exactly these Tributes pay for a Ritual Monster and leave it a zone.
    description: |
      This is the goal to give `Group.SelectSubGroup`. Besides the Levels and the zone, it asks the monster's
      `s.mat_group_check(g, tp)` if its script has one, and `aux.RCheckAdditional` if the Summoning effect has set that
      to a function `(tp, g, c)`. Set it back to nil afterwards, or it binds every later Ritual Summon of the duel.
    params:
      - {name: g, type: Group, description: The Tributes.}
      - {name: tp, type: player, description: The Summoning player.}
      - {name: c, type: Card, description: The Ritual Monster.}
      - {name: lv, type: integer, description: The total to pay.}
      - use: ritual_rule
    returns:
      - {name: legal, type: boolean, description: Whether the Summon can use exactly this group.}
    related: [aux.RitualCheckEqual, aux.RitualCheckGreater, aux.RitualCheckAdditional, Group.SelectSubGroup]
    examples:
      - title: With a full field, the Tribute has to come from the field.
        duel: |
          local oracle = you.hand("Tide Oracle")
          local in_hand, on_field = you.hand("Gale Drake"), you.monster("Gale Drake")
          for _ = 1, 4 do you.monster("Pebble Imp") end

          >>> aux.RitualCheck(Group.FromCards(in_hand), tp, oracle, 6, "Equal")
          false
          >>> aux.RitualCheck(Group.FromCards(on_field), tp, oracle, 6, "Equal")
          true

  - name: aux.RitualCheckEqual
    source: procedure
    summary: Whether the Ritual Levels of all these cards add up to exactly a number.
    description: >-
      Every card counts, by `Card.GetRitualLevel`. It is the Level half of `aux.RitualCheck` and knows nothing of zones,
      so if you use it alone, test for a free zone yourself.
    params:
      - {name: g, type: Group, description: The Tributes.}
      - {name: c, type: Card, description: "The Ritual Monster, for Tributes whose Level depends on it."}
      - {name: lv, type: integer, description: The total.}
    returns:
      - {name: equal, type: boolean, description: Whether the total is exact.}
    related: [aux.RitualCheck, aux.RitualCheckGreater, Group.CheckWithSumEqual]
    examples:
      - title: It is not enough that some of the cards make the total.
        duel: |
          local oracle = you.hand("Tide Oracle")
          local sentry, sprite, imp = you.deck("Gate Sentry"), you.deck("Reed Sprite"), you.deck("Pebble Imp")

          >>> aux.RitualCheckEqual(Group.FromCards(sentry, sprite), oracle, 6)
          true
          >>> aux.RitualCheckEqual(Group.FromCards(sentry, sprite, imp), oracle, 6)
          false

  - name: aux.RitualCheckGreater
    source: procedure
    summary: Whether the Ritual Levels of these cards reach a number, with no card to spare.
    description: The total may pass `lv`, but it must fall short if any one card is taken away. Zones are not tested.
    params:
      - {name: g, type: Group, description: The Tributes.}
      - {name: c, type: Card, description: "The Ritual Monster, for Tributes whose Level depends on it."}
      - {name: lv, type: integer, description: The total to reach.}
    returns:
      - {name: enough, type: boolean, description: Whether they are enough and all are needed.}
    related: [aux.RitualCheck, aux.RitualCheckEqual, Group.CheckWithSumGreater]
    examples:
      - title: 4 and 4 pay for 6, but 6 and 1 do not, although that total is closer.
        duel: |
          local oracle = you.hand("Tide Oracle")
          local sentry, moth = you.hand("Gate Sentry"), you.hand("Moth Scholar")
          local drake, imp = you.hand("Gale Drake"), you.hand("Pebble Imp")

          >>> aux.RitualCheckGreater(Group.FromCards(sentry, moth), oracle, 6), aux.RitualCheckGreater(Group.FromCards(drake, imp), oracle, 6)
          true, false

  - name: aux.RitualCheckAdditional
    source: procedure
    summary: Makes a test that stops a search for Tributes once their Levels are too high.
    description: |
      Store the result in `aux.GCheckAdditional` around `Group.SelectSubGroup`, and set that to nil afterwards. Without
      it a large pool can take very long to search. Under `"Equal"` the total may not pass `lv`. Under `"Greater"` the
      total without the newest card may not.

      The test also asks `aux.RGCheckAdditional`, if that is set to a function of the group. It sees unfinished groups,
      so use it for limits such as "at most 1 from the Deck".
    params:
      - {name: c, type: Card, description: The Ritual Monster.}
      - {name: lv, type: integer, description: The total to pay.}
      - use: ritual_rule
    returns:
      - {name: check, type: function, description: Takes the group so far and the card last added to it.}
    related: [aux.RitualCheck, Group.SelectSubGroup]
    examples:
      - title: A total of 7 is already hopeless for exactly 6, but not for 6 or more.
        duel: |
          local oracle = you.hand("Tide Oracle")
          local sentry, fox = you.hand("Gate Sentry"), you.hand("Cinder Fox")

          >>> local seven = Group.FromCards(sentry, fox)
          >>> aux.RitualCheckAdditional(oracle, 6, "Equal")(seven, fox), aux.RitualCheckAdditional(oracle, 6, "Greater")(seven, fox)
          false, true

  - name: aux.RitualExtraFilter
    source: procedure
    summary: Whether a card in the GY could be banished as Ritual Material.
    description: >-
      It must be a monster with a Level that passes `f` and can be banished, so Xyz and Link Monsters never qualify. The
      place is not tested: search the GY with it, and pass the result to `aux.RitualUltimateFilter` as `m2`.
    params:
      - {name: c, type: Card, description: The card.}
      - {name: f, type: filter, description: A further test. It cannot be nil; use `aux.TRUE`.}
    returns:
      - {name: usable, type: boolean, description: Whether it qualifies.}
    related: [aux.RitualUltimateFilter, Duel.ReleaseRitualMaterial]
    examples:
      - title: A Spell and a monster with no Level are left out.
        duel: |
          you.grave("Cinder Fox") you.grave("Rampart Colossus") you.grave("Quiet Study")

          >>> Duel.GetMatchingGroup(aux.RitualExtraFilter, tp, LOCATION_GRAVE, 0, nil, aux.TRUE)
          {Cinder Fox}

  - name: aux.RitualUltimateTarget
    source: procedure
    summary: Makes the target function of a Ritual Summoning effect.
    description: |
      With `chk` 0 the function says whether some monster can be Summoned. Otherwise it announces the Special Summon, and a
      banishment if there is a `grave_filter`. It chooses nothing. Use it with `aux.RitualUltimateOperation`, given the same
      arguments, when the effect is not a Spell's activation or is one of several choices.
    mistake: Leaving out `summon_location`. Unlike in the Ritual Spell helpers it has no default, so no monster is ever found.
    params:
      - use: ritual_filter
      - use: ritual_price
      - use: ritual_rule
      - {name: summon_location, type: location, description: Where the Ritual Monster may be.}
      - use: ritual_sources
      - {name: extra_target, type: function, optional: true, nullable: true, description: "Runs on activation, as `(e, tp, eg, ep, ev, re, r, rp)`."}
    returns:
      - {name: target, type: target, description: For `Effect.SetTarget`.}
    related: [aux.RitualUltimateOperation, aux.AddRitualProcUltimate]
    examples:
      - title: The check looks for the monster only where it is told to.
        duel: |
          you.deck("Tide Oracle")
          you.monster("Gale Drake")
          local function possible(e, location)
            return aux.RitualUltimateTarget(nil, Card.GetLevel, "Equal", location)(e, 0, nil, 0, 0, nil, 0, 0, 0)
          end

          >>> possible(e, LOCATION_HAND), possible(e, LOCATION_DECK)
          false, true

  - name: aux.RitualUltimateOperation
    source: procedure
    summary: Makes the operation of a Ritual Summoning effect.
    description: |
      The function lets the player choose the monster and then the Tributes, records them with `Card.SetMaterial`, and uses
      them up with `Duel.ReleaseRitualMaterial`. After `Duel.BreakEffect` it Summons the monster face-up and calls
      `Card.CompleteProcedure`. If no monster can be Summoned any more, nothing is Tributed.
    params:
      - use: ritual_filter
      - use: ritual_price
      - use: ritual_rule
      - {name: summon_location, type: location, description: Where the Ritual Monster may be. It has no default.}
      - use: ritual_sources
      - name: extra_operation
        type: function
        optional: true
        nullable: true
        description: "Runs last, as `(e, tp, eg, ep, ev, re, r, rp, tc, mat)`. `tc` and `mat` are nil if no monster could be chosen."
    returns:
      - {name: operation, type: operation, description: For `Effect.SetOperation`.}
    related: [aux.RitualUltimateTarget, aux.AddRitualProcUltimate, Duel.ReleaseRitualMaterial]
    examples:
      - title: A monster's Ignition Effect that Ritual Summons, here by Tributing that monster.
        duel: |
          local priest = you.monster(define{name="Shore Priest", level=6, effects={
            {type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE, category=CATEGORY_SPECIAL_SUMMON,
             target=aux.RitualUltimateTarget(nil, Card.GetLevel, "Greater", LOCATION_HAND),
             operation=aux.RitualUltimateOperation(nil, Card.GetLevel, "Greater", LOCATION_HAND)}}})
          local oracle = you.hand("Tide Oracle")

          >>> you.activate(priest)
          >>> resolve(oracle, {priest})
          >>> oracle:IsSummonType(SUMMON_TYPE_RITUAL), where(priest)
          true, "your GY"
