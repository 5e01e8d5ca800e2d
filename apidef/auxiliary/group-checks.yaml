format: 1
topic: Tests of a whole group
summary: Ready-made tests for `Group.CheckSubGroup` and `Group.SelectSubGroup`.
shared:
  helper_candidate:
    - {name: g, type: Group, description: "The cards to compare."}
functions:
  - name: aux.dncheck
    source: utility
    summary: Says whether the cards all have different names.
    description: |
      It compares current names, so a card whose name has been changed counts under its new one. A second name from
      `EFFECT_ADD_CODE` is not compared. An empty group and a single card both pass. Adding a card can never mend a
      failure, so for a large group also use it as `aux.GCheckAdditional`.
    mistake: >-
      Calling it on all the candidates to ask whether 3 different names are among them. It fails if any name repeats.
      Compare `g:GetClassCount(Card.GetCode)` with 3 instead.
    params:
      - use: helper_candidate
    returns:
      - {name: different, type: boolean, description: "True if no name appears twice."}
    related: [Group.SelectSubGroup, Group.GetClassCount, aux.GCheckAdditional]
    examples:
      - title: The whole GY fails, but two of its cards pass.
        duel: |
          you.grave("Cinder Fox")
          you.grave("Cinder Fox")
          you.grave("Gate Sentry")

          >>> local g = Duel.GetFieldGroup(tp, LOCATION_GRAVE, 0)
          >>> aux.dncheck(g), g:CheckSubGroup(aux.dncheck, 2, 2)
          false, true

  - name: aux.dlvcheck
    source: utility
    summary: Says whether the cards all have different Levels.
    description: A card with no Level counts as Level 0, so one Xyz or Link Monster slips through. Filter with `Card.IsLevelAbove` first.
    params:
      - use: helper_candidate
    returns:
      - {name: different, type: boolean, description: "True if no Level appears twice."}
    related: [aux.drkcheck, aux.dlkcheck, Card.GetLevel]
    examples:
      - title: Two Level 4 monsters fail; a Level 4 and a Rank 4 pass.
        duel: |
          local sentry = you.grave("Gate Sentry")
          local scholar = you.grave("Moth Scholar")
          local colossus = you.grave("Rampart Colossus")

          >>> aux.dlvcheck(Group.FromCards(sentry, scholar)), aux.dlvcheck(Group.FromCards(sentry, colossus))
          false, true

  - name: aux.drkcheck
    source: utility
    summary: Says whether the cards all have different Ranks.
    description: Every card that is not an Xyz Monster has Rank 0, whatever its Level.
    params:
      - use: helper_candidate
    returns:
      - {name: different, type: boolean, description: "True if no Rank appears twice."}
    related: [aux.dlvcheck, Card.GetRank]
    examples:
      - title: Ranks 4 and 5 differ; two copies of a Rank 4 do not.
        duel: |
          local first = you.extra("Rampart Colossus")
          local second = you.extra("Rampart Colossus")
          local keep = you.extra(define{name="Walking Keep", type=TYPE_MONSTER+TYPE_XYZ, level=5})

          >>> aux.drkcheck(Group.FromCards(first, keep)), aux.drkcheck(Group.FromCards(first, second))
          true, false

  - name: aux.dlkcheck
    source: utility
    summary: Says whether the cards all have different Link Ratings.
    description: Every card that is not a Link Monster has a Link Rating of 0.
    params:
      - use: helper_candidate
    returns:
      - {name: different, type: boolean, description: "True if no Link Rating appears twice."}
    related: [aux.dlvcheck, Card.GetLink]
    examples:
      - title: Link-1 and Link-2 differ, until a second Link-2 joins them.
        duel: |
          local mote = you.grave("Relay Mote")
          local kite = you.grave("Relay Kite")
          local other_kite = you.grave("Relay Kite")

          >>> aux.dlkcheck(Group.FromCards(mote, kite)), aux.dlkcheck(Group.FromCards(mote, kite, other_kite))
          true, false

  - name: aux.dabcheck
    source: utility
    summary: Says whether the cards all have different Attributes.
    description: Each card's Attributes are compared as a whole, so a monster that is both LIGHT and DARK differs from one that is only LIGHT.
    params:
      - use: helper_candidate
    returns:
      - {name: different, type: boolean, description: "True if no two cards have exactly the same Attributes."}
    related: [aux.drccheck, aux.GetAttributeCount, aux.SameValueCheck]
    examples:
      - title: Two LIGHT monsters differ once one of them is also DARK.
        duel: |
          local knight = you.monster("Lantern Knight")
          local scholar = you.monster("Moth Scholar")

          >>> aux.dabcheck(Group.FromCards(knight, scholar))
          false
          >>> local also_dark = give(scholar, {code=EFFECT_ADD_ATTRIBUTE, value=ATTRIBUTE_DARK})
          >>> aux.dabcheck(Group.FromCards(knight, scholar))
          true

  - name: aux.drccheck
    source: utility
    summary: Says whether the cards all have different Types, such as Warrior and Dragon.
    description: The "rc" is for race, the API's word for a monster's Type. It does not compare Fusion with Synchro, or Spell with Trap.
    params:
      - use: helper_candidate
    returns:
      - {name: different, type: boolean, description: "True if no two cards have exactly the same Types."}
    related: [aux.dabcheck, Card.GetRace]
    examples:
      - title: A Normal Warrior and a Synchro Warrior have the same Type.
        duel: |
          local sentry = you.grave("Gate Sentry")
          local paladin = you.grave("Chime Paladin")
          local fox = you.grave("Cinder Fox")

          >>> aux.drccheck(Group.FromCards(sentry, paladin)), aux.drccheck(Group.FromCards(sentry, fox))
          false, true

  - name: aux.SameValueCheck
    source: utility
    summary: Says whether the cards all share an Attribute, a Type or some other flag.
    description: A monster with several Attributes matches on any of them, but one flag must be common to all the cards. Fewer than two cards always pass.
    mistake: Using it for Levels, ATK or names. It compares bits, not numbers, so Levels 2 and 3 come out "the same".
    params:
      - use: helper_candidate
      - {name: f, type: card_value, description: "Returns a card's flags, like `Card.GetAttribute` or `Card.GetRace`."}
    returns:
      - {name: shared, type: boolean, description: "True if some bit is set for every card."}
    related: [aux.dabcheck, Group.GetClassCount]
    examples:
      - title: It is right about Attributes and wrong about Levels.
        duel: |
          local page = you.grave("Lantern Page")
          local knight = you.grave("Lantern Knight")
          local fox = you.grave("Cinder Fox")

          >>> aux.SameValueCheck(Group.FromCards(page, knight), Card.GetAttribute)
          true
          >>> aux.SameValueCheck(Group.FromCards(page, knight, fox), Card.GetAttribute)
          false
          -- 2 and 3 have a bit in common.
          >>> page:GetLevel(), fox:GetLevel(), aux.SameValueCheck(Group.FromCards(page, fox), Card.GetLevel)
          2, 3, true

  - name: aux.GetAttributeCount
    source: utility
    summary: Counts the different Attributes among a group's cards.
    description: A monster with two Attributes adds both, which `Group.GetClassCount` would count as one. Face-down monsters count too, so filter them out first.
    params:
      - use: helper_candidate
    returns:
      - {name: count, type: integer, description: "0 for an empty group."}
    related: [Group.GetBinClassCount, aux.dabcheck]
    examples:
      - title: One monster brings two Attributes, and another brings none that is new.
        duel: |
          local fox = you.monster("Cinder Fox")
          local scholar = you.monster("Moth Scholar")
          give(fox, {code=EFFECT_ADD_ATTRIBUTE, value=ATTRIBUTE_LIGHT})

          >>> aux.GetAttributeCount(Group.FromCards(fox)), aux.GetAttributeCount(Group.FromCards(fox, scholar))
          2, 2

  - name: aux.gfcheck
    source: utility
    summary: Says whether two cards are "1 A and 1 B" by the same test, in either order.
    description: |
      For "1 LIGHT and 1 DARK monster", write
      `g:CheckSubGroup(aux.gfcheck,2,2,Card.IsAttribute,ATTRIBUTE_LIGHT,ATTRIBUTE_DARK)`. One card cannot fill both roles.
    params:
      - {name: g, type: Group, description: "Fails unless it has exactly two cards."}
      - {name: f, type: filter, description: "Takes a card and one value."}
      - {name: a1, type: any, description: "The value for one card."}
      - {name: a2, type: any, description: "The value for the other."}
    returns:
      - {name: matches, type: boolean, description: "Whether the cards fill the two roles."}
    related: [aux.gffcheck, Group.CheckSubGroupEach]
    examples:
      - title: The GY holds a LIGHT and a DARK monster, but no WATER one.
        duel: |
          you.grave("Dusk Prowler")
          you.grave("Moth Scholar")
          you.grave("Cinder Fox")

          >>> local g = Duel.GetFieldGroup(tp, LOCATION_GRAVE, 0)
          >>> g:CheckSubGroup(aux.gfcheck, 2, 2, Card.IsAttribute, ATTRIBUTE_LIGHT, ATTRIBUTE_DARK)
          true
          >>> g:CheckSubGroup(aux.gfcheck, 2, 2, Card.IsAttribute, ATTRIBUTE_LIGHT, ATTRIBUTE_WATER)
          false

  - name: aux.gffcheck
    source: utility
    summary: Says whether two cards are "1 A and 1 B" by two different tests, in either order.
    description: Each test takes exactly one value after the card.
    mistake: Leaving out the value for a test that needs none. Write nil there, or the second test moves into its place.
    params:
      - {name: g, type: Group, description: "Fails unless it has exactly two cards."}
      - {name: f1, type: filter, description: "The test for one card."}
      - {name: a1, type: any, description: "Passed to `f1`."}
      - {name: f2, type: filter, description: "The test for the other card."}
      - {name: a2, type: any, description: "Passed to `f2`."}
    returns:
      - {name: matches, type: boolean, description: "Whether the cards fill the two roles."}
    related: [aux.gfcheck, Group.CheckSubGroupEach]
    examples:
      - title: One Tuner and one Dragon.
        duel: |
          local drake = you.grave("Gale Drake")
          local cricket = you.grave("Tuning Cricket")
          local fox = you.grave("Cinder Fox")

          >>> aux.gffcheck(Group.FromCards(drake, cricket), Card.IsType, TYPE_TUNER, Card.IsRace, RACE_DRAGON)
          true
          >>> aux.gffcheck(Group.FromCards(drake, fox), Card.IsType, TYPE_TUNER, Card.IsRace, RACE_DRAGON)
          false

  - name: aux.mzctcheck
    source: utility
    summary: Says whether a player will have a free Main Monster Zone once these cards have left.
    description: |
      Use it for a cost that sends cards away before a Special Summon. With a full field, it makes the player include
      a monster whose zone they can use. For a Summon from the Extra Deck use `Duel.GetLocationCountFromEx`.
    params:
      - {name: g, type: Group, description: "The cards that would leave."}
      - {name: tp, type: player, description: "Who needs the zone."}
    returns:
      - {name: room, type: boolean, description: "Whether at least one zone would be free."}
    related: [aux.mzctcheckrel, Duel.GetMZoneCount]
    examples:
      - title: With a full field, paying from the hand makes no room.
        duel: |
          local fox = you.monster("Cinder Fox")
          for _ = 1, 4 do you.monster("Pebble Imp") end
          local sentry = you.hand("Gate Sentry")

          >>> aux.mzctcheck(Group.FromCards(sentry), tp), aux.mzctcheck(Group.FromCards(fox), tp)
          false, true

  - name: aux.mzctcheckrel
    source: utility
    summary: Says whether a player can Tribute exactly these monsters and have a free Main Monster Zone afterwards.
    description: |
      It adds `Duel.CheckReleaseGroupEx` to `aux.mzctcheck`, so it also applies the effects that forbid a Tribute or that
      let you use an opponent's monster. Cards in the hand never pass. After the choice, call
      `aux.UseExtraReleaseCount` before you Tribute.
    params:
      - {name: g, type: Group, description: "The monsters on the field that would be Tributed."}
      - {name: tp, type: player, description: "Who Tributes them and needs the zone."}
      - {name: reason, type: reason, default: REASON_COST, nullable: true, description: "Why: `REASON_SPSUMMON` in a Summon procedure, `REASON_EFFECT` in an operation."}
    returns:
      - {name: possible, type: boolean, description: "Whether both hold."}
    related: [aux.mzctcheck, aux.UseExtraReleaseCount, Duel.GetReleaseGroup]
    examples:
      - title: There is room either way, but one monster cannot be Tributed.
        duel: |
          local fox = you.monster("Cinder Fox")
          local titan = you.monster("Basalt Titan")
          give(titan, {code=EFFECT_UNRELEASABLE_NONSUM, value=1})

          >>> aux.mzctcheckrel(Group.FromCards(fox), tp), aux.mzctcheckrel(Group.FromCards(fox, titan), tp)
          true, false
