format: 1
topic: Special Summons of particular archetypes
summary: The shared Summoning effects of two official archetypes, and which monsters an archetype may Summon without a proper Summon first.
functions:
  - name: aux.AddUrsarcticSpSummonEffect
    source: utility
    summary: Adds the "Ursarctic" Quick Effect that Tributes another Level 7 or higher monster from the hand to Special Summon this card.
    description: |
      It works from the hand in either player's Main Phase. Once it resolves, the player cannot Special Summon monsters that have no Level
      for the rest of that turn. A card in the GY with the effect code 16471775 or 89264428 can be banished in place of the Tribute.
    params:
      - use: helper_new_card
    returns:
      - {name: effect, type: Effect, description: "Already registered. Set its description and count limit yourself."}
    related: [aux.AddDrytronSpSummonEffect, Duel.GetReleaseGroup]
    examples:
      - title: Only the Level 8 monster can pay, and Link Monsters are shut out afterwards.
        duel: |
          local bear = you.hand(define{name="Polar Engine", level=7, script=function(c) aux.AddUrsarcticSpSummonEffect(c) end})
          local titan, drake = you.hand("Basalt Titan"), you.hand("Gale Drake")
          local kite = you.grave("Relay Kite")

          >>> you.activate(bear, titan)
          >>> resolve()
          >>> offered(), bear:IsOnField()
          {Basalt Titan}, true
          >>> kite:IsCanBeSpecialSummoned(e, 0, tp, false, false), drake:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          false, true

  - name: aux.AddDrytronSpSummonEffect
    source: utility
    summary: Adds the "Drytron" effect that Tributes another "Drytron" or Ritual Monster to Special Summon this card in Defense Position.
    description: |
      It is an Ignition Effect in the hand or GY, and the Tribute comes from the hand or field. It counts as the monster's proper Summon.
      For the whole turn, before and after, the player cannot Special Summon monsters that can be Normal Summoned. A card in the GY with
      the effect code 89771220 can be banished in place of the Tribute.
    params:
      - use: helper_new_card
      - {name: func, type: function, description: "The rest of the effect. Called with `e` and `tp`, only if the Summon succeeded."}
    returns:
      - {name: effect, type: Effect, description: "Already registered. Set its category, description and count limit yourself."}
    related: [aux.DrytronSpSummonLimit, aux.DrytronSpSummonType, aux.AddUrsarcticSpSummonEffect]
    examples:
      - title: A Ritual Monster in the hand pays for the Summon, and the follow-up runs.
        duel: |
          local probe = you.grave(define{name="Star Probe", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_SPSUMMON, script=function(c)
            aux.AddDrytronSpSummonEffect(c, function(e, tp) Duel.Recover(tp, 500, REASON_EFFECT) end)
          end})
          local oracle, fox = you.hand("Tide Oracle"), you.hand("Cinder Fox")

          >>> you.activate(probe, oracle)
          >>> resolve()
          >>> probe:IsPosition(POS_FACEUP_DEFENSE), Duel.GetLP(0)
          true, 8500
          >>> fox:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          false

  - name: aux.DrytronSpSummonLimit
    source: utility
    summary: The target callback for "you cannot Special Summon monsters, except those that cannot be Normal Summoned or Set".
    description: Use it with `EFFECT_CANNOT_SPECIAL_SUMMON`. True means forbidden. Trap Monsters and other cards that are printed as Spells or Traps stay allowed.
    params:
      - {name: e, type: Effect, description: "The restriction. Not read."}
      - {name: c, type: Card, description: "The monster that would be Special Summoned."}
      - use: helper_unread_arguments
    returns:
      - {name: forbidden, type: boolean, description: "True for a monster that can be Normal Summoned, going by its printed types."}
    related: [EFFECT_CANNOT_SPECIAL_SUMMON, Card.IsSummonableCard, aux.AddDrytronSpSummonEffect]
    examples:
      - title: A Ritual Monster can be revived, and a Normal Monster cannot.
        duel: |
          local oracle, fox = you.grave("Tide Oracle"), you.grave("Cinder Fox")
          give(you, {code=EFFECT_CANNOT_SPECIAL_SUMMON, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0},
            target=aux.DrytronSpSummonLimit})

          >>> oracle:IsCanBeSpecialSummoned(e, 0, tp, false, false), fox:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          true, false

  - name: aux.DrytronSpSummonType
    source: utility
    summary: Says whether a "Drytron" effect should ignore a monster's revive limit.
    description: |
      Pass the result as the `nolimit` argument of `Card.IsCanBeSpecialSummoned` and `Duel.SpecialSummon`. It is true for monsters with
      `TYPE_SPSUMMON`, which is set in the database; `Card.EnableReviveLimit` does not add it. A Ritual Monster still needs its Ritual Summon.
      If it was true, call `Card.CompleteProcedure` after the Summon.
    params:
      - {name: c, type: Card, description: "The monster to be Summoned. Its archetype is not tested."}
    returns:
      - {name: nolimit, type: boolean, description: "Whether it has `TYPE_SPSUMMON`."}
    related: [Card.EnableReviveLimit, Card.CompleteProcedure, aux.TriamidSpSummonType]
    examples:
      - title: The Special Summon monster can come out of the Deck, and the Ritual Monster cannot.
        duel: |
          local probe = you.deck(define{name="Star Probe", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_SPSUMMON,
            script=function(c) c:EnableReviveLimit() end})
          local oracle = you.deck("Tide Oracle")

          >>> probe:IsCanBeSpecialSummoned(e, 0, tp, false, aux.DrytronSpSummonType(probe))
          true
          >>> oracle:IsCanBeSpecialSummoned(e, 0, tp, false, aux.DrytronSpSummonType(oracle))
          false

  - name: aux.TriamidSpSummonType
    source: utility
    summary: Says whether a "Triamid" effect should ignore a monster's revive limit.
    description: It lets the archetype Summon its monster that must be Special Summoned by one of its cards. The test and its use are those of `aux.DrytronSpSummonType`.
    params:
      - {name: c, type: Card, description: "The monster to be Summoned."}
    returns:
      - {name: nolimit, type: boolean, description: "Whether it has `TYPE_SPSUMMON`."}
    related: [aux.DrytronSpSummonType, Duel.SpecialSummon]
    examples:
      - title: The same monster is refused without it and accepted with it.
        duel: |
          local warden = you.hand(define{name="Tomb Warden", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_SPSUMMON,
            script=function(c) c:EnableReviveLimit() end})

          >>> Duel.SpecialSummon(warden, 0, tp, tp, false, false, POS_FACEUP)
          0
          >>> Duel.SpecialSummon(warden, 0, tp, tp, false, aux.TriamidSpSummonType(warden), POS_FACEUP)
          1

  - name: aux.PhantasmsSpSummonType
    source: utility
    summary: Says whether a "Phantasm" support effect should ignore a monster's revive limit.
    description: The test is that of `aux.DrytronSpSummonType`. It lifts only the revive limit; an `EFFECT_SPSUMMON_CONDITION` on the monster still has its say.
    params:
      - {name: c, type: Card, description: "The monster to be Summoned."}
    returns:
      - {name: nolimit, type: boolean, description: "Whether it has `TYPE_SPSUMMON`."}
    related: [aux.DrytronSpSummonType, EFFECT_SPSUMMON_CONDITION]
    examples:
      - title: A monster that forbids every Special Summon is still refused.
        duel: |
          local tyrant = you.hand(define{name="Sealed Tyrant", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_SPSUMMON,
            effects={{code=EFFECT_SPSUMMON_CONDITION, value=aux.FALSE}}})

          >>> local nolimit = aux.PhantasmsSpSummonType(tyrant)
          >>> nolimit, tyrant:IsCanBeSpecialSummoned(e, 0, tp, false, nolimit)
          true, false

  - name: aux.DragonXyzSpSummonType
    source: utility
    summary: Says whether the effect of a Dragon Xyz Monster should ignore a monster's revive limit.
    description: |
      One monster, "Soul Drain Dragon" (55735315), must be Special Summoned by such an effect. A Dragon Xyz Monster that could Summon it passes
      this as `nolimit`, and calls `Card.CompleteProcedure` if it was true.
    params:
      - {name: c, type: Card, description: "The monster to be Summoned."}
    returns:
      - {name: nolimit, type: boolean, description: "True only for that original passcode."}
    related: [aux.DrytronSpSummonType, Card.GetOriginalCode]
    examples:
      - title: It goes by the passcode alone.
        duel: |
          local stand_in = you.hand(define{name="Stand-in Dragon", code=55735315})
          local drake = you.hand("Gale Drake")

          >>> aux.DragonXyzSpSummonType(stand_in), aux.DragonXyzSpSummonType(drake)
          true, false

  - name: aux.UrsarcticSpSummonCondition
    source: utility
    internal: true
    summary: Limits the effect to the Main Phases, for `aux.AddUrsarcticSpSummonEffect`.
    related: [aux.AddUrsarcticSpSummonEffect]
  - name: aux.UrsarcticReleaseFilter
    source: utility
    internal: true
    summary: Picks the Level 7 or higher monsters in the hand, for `aux.AddUrsarcticSpSummonEffect`.
    related: [aux.AddUrsarcticSpSummonEffect]
  - name: aux.UrsarcticExCostFilter
    source: utility
    internal: true
    summary: Picks the cards in the GY that can be banished in place of the Tribute, for `aux.AddUrsarcticSpSummonEffect`.
    related: [aux.AddUrsarcticSpSummonEffect]
  - name: aux.UrsarcticSpSummonCost
    source: utility
    internal: true
    summary: Tributes the chosen monster or banishes its substitute, for `aux.AddUrsarcticSpSummonEffect`.
    related: [aux.AddUrsarcticSpSummonEffect]
  - name: aux.UrsarcticSpSummonTarget
    source: utility
    internal: true
    summary: Checks for a free zone and announces the Summon, for `aux.AddUrsarcticSpSummonEffect`.
    related: [aux.AddUrsarcticSpSummonEffect]
  - name: aux.UrsarcticSpSummonOperation
    source: utility
    internal: true
    summary: Summons the monster and applies the turn's restriction, for `aux.AddUrsarcticSpSummonEffect`.
    related: [aux.AddUrsarcticSpSummonEffect]
  - name: aux.UrsarcticSpSummonLimit
    source: utility
    internal: true
    summary: Picks the monsters with no Level, which the restriction forbids, for `aux.AddUrsarcticSpSummonEffect`.
    related: [aux.AddUrsarcticSpSummonEffect]
  - name: aux.DrytronCounterFilter
    source: utility
    internal: true
    summary: Says which Special Summons earlier in the turn leave the effect usable, for `aux.AddDrytronSpSummonEffect`.
    related: [aux.AddDrytronSpSummonEffect]
  - name: aux.DrytronCostFilter
    source: utility
    internal: true
    summary: Picks the "Drytron" and Ritual Monsters whose Tribute leaves a free zone, for `aux.AddDrytronSpSummonEffect`.
    related: [aux.AddDrytronSpSummonEffect]
  - name: aux.DrytronExtraCostFilter
    source: utility
    internal: true
    summary: Picks the cards in the GY that can stand in for the Tribute, for `aux.AddDrytronSpSummonEffect`.
    related: [aux.AddDrytronSpSummonEffect]
  - name: aux.DrytronSpSummonCost
    source: utility
    internal: true
    summary: Applies the turn's restriction and pays the Tribute, for `aux.AddDrytronSpSummonEffect`.
    related: [aux.AddDrytronSpSummonEffect]
  - name: aux.DrytronSpSummonTarget
    source: utility
    internal: true
    summary: Checks that the monster can be Summoned in Defense Position, for `aux.AddDrytronSpSummonEffect`.
    related: [aux.AddDrytronSpSummonEffect]
  - name: aux.DrytronSpSummonOperation
    source: utility
    internal: true
    summary: Makes the operation that Summons the monster and then runs the follow-up, for `aux.AddDrytronSpSummonEffect`.
    related: [aux.AddDrytronSpSummonEffect]
