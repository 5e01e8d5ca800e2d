format: 1
topic: Tributing
summary: Find, choose and Tribute monsters, for a cost, an effect or a Tribute Summon.
functions:
  - name: Duel.Release
    summary: Tributes cards.
    description: |
      "Release" is the Japanese game's word for Tribute. The cards go to the GY with `REASON_RELEASE` added, and are
      not destroyed. A Token, or a Pendulum Monster that goes to the Extra Deck instead, still counts as Tributed.
      Cards in the hand and Deck can be Tributed; ones in the GY or banished cannot.

      With `REASON_EFFECT`, a card that is unaffected, or barred by `EFFECT_UNRELEASABLE_NONSUM` or
      `EFFECT_CANNOT_RELEASE`, is skipped, as are Xyz materials and Spells and Traps in the hand. One under
      `EFFECT_UNRELEASABLE_EFFECT` is not skipped: test `Card.IsReleasableByEffect`. With `REASON_COST` none of this
      is checked, so the cards must come from `Duel.SelectReleaseGroup` or pass `Card.IsReleasable`.

      With `REASON_SUMMON`, call `Card.SetMaterial` on the monster being Summoned first. The core asks that monster
      about each Tribute, and crashes when there is none.
    mistake: Using `Duel.SendtoGrave` for a Tribute. "If this card is Tributed" then never triggers.
    acts: true
    params:
      - {name: cards, type: Card|Group, description: "What to Tribute."}
      - {name: reason, type: reason, description: "`REASON_COST`, `REASON_EFFECT`, or `REASON_SUMMON+REASON_MATERIAL` in a Tribute Summon procedure."}
      - use: duel_reason_player
    returns:
      - {name: count, type: integer, description: "How many cards were Tributed."}
    related: [Duel.SelectReleaseGroup, Card.IsReleasable, Card.IsReleasableByEffect, EVENT_RELEASE]
    examples:
      - title: The reason records both the Tribute and the cost.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> Duel.Release(fox, REASON_COST)
          1
          >>> where(fox), names("REASON", fox:GetReason())
          "your GY", "REASON_COST+REASON_RELEASE"
      - title: A cost takes even a monster that cannot be Tributed, so the script must check first.
        duel: |
          local titan = you.monster("Basalt Titan")
          give(titan, {code=EFFECT_UNRELEASABLE_NONSUM, value=1})

          >>> Duel.Release(titan, REASON_EFFECT)
          0
          >>> Duel.Release(titan, REASON_COST)
          1
      - title: Protection from Tributing by effects works only if the script tests for it.
        duel: |
          local drake = you.monster("Gale Drake")
          give(drake, {code=EFFECT_UNRELEASABLE_EFFECT, value=1})

          >>> drake:IsReleasableByEffect()
          false
          >>> Duel.Release(drake, REASON_EFFECT)
          1

  - name: Duel.CheckReleaseGroup
    summary: Says whether a player has enough monsters on the field to Tribute as a cost.
    old_params:
      - [reason, player, f, count, ex, "..."]
    description: |
      It looks at the player's own monsters, face-down ones too, that can be Tributed, and at the opponent's that
      an effect such as `EFFECT_EXTRA_RELEASE` lets them use. When there is a filter, the opponent's must be face-up.
      For the hand, or for a Tribute by effect, use `Duel.CheckReleaseGroupEx`. Cards named with
      `Duel.SetSelectedCard` must be usable, and are needed on top of `count`.
    mistake: >-
      Searching your Monster Zones with `Duel.IsExistingMatchingCard` instead. That forgets both "cannot be
      Tributed" and the opponent's monsters that you may use.
    params:
      - {name: player, type: player, description: "Who would Tribute."}
      - {name: f, type: filter, nullable: true, description: "What a Tribute must be, or `nil` for any monster."}
      - {name: count, type: integer, description: "How many are needed."}
      - use: exception
      - use: filter_args
    returns:
      - {name: enough, type: boolean, description: "`true` if `count` or more can be Tributed."}
    related: [Duel.SelectReleaseGroup, Duel.CheckReleaseGroupEx, Duel.GetReleaseGroup, Duel.CheckTribute]
    examples:
      - title: Of two Rock monsters, one cannot be Tributed.
        duel: |
          you.monster("Pebble Imp")
          give(you.monster("Basalt Titan"), {code=EFFECT_UNRELEASABLE_NONSUM, value=1})

          >>> Duel.CheckReleaseGroup(tp, Card.IsRace, 1, nil, RACE_ROCK)
          true
          >>> Duel.CheckReleaseGroup(tp, Card.IsRace, 2, nil, RACE_ROCK)
          false

  - name: Duel.SelectReleaseGroup
    summary: Lets a player choose monsters on the field to Tribute as a cost.
    old_params:
      - [reason, player, f, min, max, ex, "..."]
    description: |
      It offers the monsters that `Duel.CheckReleaseGroup` counts, and shows its own caption. An opponent's
      monsters under `EFFECT_EXTRA_RELEASE` are asked for first: at least `min` of them, or all if there are fewer.
    mistake: Stopping here. It only chooses, so pass the result to `Duel.Release`.
    acts: true
    params:
      - {name: player, type: player, description: "Who chooses and will Tribute."}
      - {name: f, type: filter, nullable: true, description: "What a Tribute must be, or `nil` for any monster."}
      - {name: min, type: integer, description: "The fewest monsters."}
      - {name: max, type: integer, description: "The most monsters."}
      - use: exception
      - use: filter_args
    returns:
      - {name: chosen, type: Group, description: "The monsters, still on the field."}
    related: [Duel.CheckReleaseGroup, Duel.Release, Duel.SelectReleaseGroupEx]
    examples:
      - title: The cost "Tribute 1 other monster".
        duel: |
          local imp = you.monster("Pebble Imp")
          you.monster("Cinder Fox")
          local idol = you.monster(define{name="Hungry Idol", effects={{
            type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE,
            cost=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return Duel.CheckReleaseGroup(tp, nil, 1, e:GetHandler()) end
              Duel.Release(Duel.SelectReleaseGroup(tp, nil, 1, 1, e:GetHandler()), REASON_COST)
            end}}})

          >>> you.activate(idol, imp)
          >>> offered(), where(imp)
          {Pebble Imp, Cinder Fox}, "your GY"

  - name: Duel.CheckReleaseGroupEx
    summary: Says whether a player has enough monsters to Tribute, for a given reason and optionally from the hand.
    old_params:
      - [player, f, count, ex, "..."]
      - [reason, player, f, count, ex, "..."]
    description: |
      It is `Duel.CheckReleaseGroup` with two more arguments. When the reason is exactly `REASON_EFFECT`, monsters
      that cannot be Tributed by effects are left out too, but unaffected ones are not, although `Duel.Release` will
      skip them. Spells and Traps in the hand never count.
    mistake: >-
      Copying an old script that passes `(tp,f,count,ex)`. The reason and the hand flag now come before `ex`.
    params:
      - {name: player, type: player, description: "Who would Tribute."}
      - {name: f, type: filter, nullable: true, description: "What a Tribute must be, or `nil` for any monster."}
      - {name: count, type: integer, description: "How many are needed."}
      - {name: reason, type: reason, description: "`REASON_COST`, `REASON_EFFECT`, or `REASON_SPSUMMON` for a Summoning procedure."}
      - {name: from_hand, type: boolean, description: "`true` for \"from your hand or field\"."}
      - use: exception
      - use: filter_args
    returns:
      - {name: enough, type: boolean, description: "`true` if `count` or more can be Tributed."}
    related: [Duel.SelectReleaseGroupEx, Duel.CheckReleaseGroup, Card.IsReleasableByEffect]
    examples:
      - title: The second Tribute is in the hand.
        duel: |
          you.monster("Pebble Imp")
          you.hand("Cinder Fox")

          >>> Duel.CheckReleaseGroupEx(tp, nil, 2, REASON_COST, false, nil)
          false
          >>> Duel.CheckReleaseGroupEx(tp, nil, 2, REASON_COST, true, nil)
          true
      - title: An unaffected monster passes the check, and is then not Tributed.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_IMMUNE_EFFECT, value=aux.TRUE})

          >>> Duel.CheckReleaseGroupEx(tp, nil, 1, REASON_EFFECT, false, nil)
          true
          >>> Duel.Release(fox, REASON_EFFECT)
          0

  - name: Duel.SelectReleaseGroupEx
    summary: Lets a player choose monsters to Tribute, for a given reason and optionally from the hand.
    old_params:
      - [player, f, min, max, ex, "..."]
      - [reason, player, f, min, max, ex, "..."]
    description: |
      It offers what `Duel.CheckReleaseGroupEx` counts. Give the same reason to the check, to this call and to
      `Duel.Release`. If the effect's own card is in the hand, pass it as `ex` so that it cannot Tribute itself.
    acts: true
    params:
      - {name: player, type: player, description: "Who chooses and will Tribute."}
      - {name: f, type: filter, nullable: true, description: "What a Tribute must be, or `nil` for any monster."}
      - {name: min, type: integer, description: "The fewest monsters."}
      - {name: max, type: integer, description: "The most monsters."}
      - {name: reason, type: reason, description: "Why they will be Tributed."}
      - {name: from_hand, type: boolean, description: "`true` also offers monsters in the hand."}
      - use: exception
      - use: filter_args
    returns:
      - {name: chosen, type: Group, description: "The monsters, not yet Tributed."}
    related: [Duel.CheckReleaseGroupEx, Duel.SelectReleaseGroup, Duel.Release]
    examples:
      - title: The monster in the hand is offered, and the Spell is not.
        duel: |
          you.monster("Pebble Imp")
          local fox = you.hand("Cinder Fox")
          you.hand("Quiet Study")

          >>> choose(fox)
          >>> Duel.SelectReleaseGroupEx(tp, nil, 1, 1, REASON_EFFECT, true, nil)
          {Cinder Fox}
          >>> offered()
          {Pebble Imp, Cinder Fox}

  - name: Duel.GetReleaseGroup
    summary: Returns every monster that a player could Tribute, other than for a Tribute Summon.
    description: |
      Use it when the Tributes must fit together, with `Group.SelectSubGroup`. It can hold the opponent's
      monsters that an effect lets the player use, face-down ones included, so a filter should accept only cards
      that are yours or face-up. After choosing from it yourself, call `aux.UseExtraReleaseCount`.
    params:
      - {name: player, type: player, description: "Who would Tribute."}
      - {name: from_hand, type: boolean, default: false, description: "`true` adds the monsters in the hand."}
      - {name: reason, type: reason, default: REASON_COST, description: "Why. `REASON_EFFECT` leaves out monsters that effects cannot Tribute."}
    returns:
      - {name: monsters, type: Group, description: "The candidates."}
    related: [Duel.GetReleaseGroupCount, Duel.CheckReleaseGroup, Duel.GetTributeGroup, aux.mzctcheckrel]
    examples:
      - title: An opponent's monster that you may Tribute is included.
        duel: |
          you.monster("Pebble Imp")
          you.hand("Cinder Fox")
          give(opp.monster("Gale Drake"), {code=EFFECT_EXTRA_RELEASE})
          opp.monster("Basalt Titan")

          >>> Duel.GetReleaseGroup(tp)
          {Pebble Imp, Gale Drake}
          >>> Duel.GetReleaseGroup(tp, true)
          {Pebble Imp, Cinder Fox, Gale Drake}

  - name: Duel.GetReleaseGroupCount
    summary: Returns how many monsters a player could Tribute at once, other than for a Tribute Summon.
    description: |
      It can be less than the size of `Duel.GetReleaseGroup`: of the opponent's monsters under
      `EFFECT_EXTRA_RELEASE_NONSUM` only one may be used, so together they count as 1.
    params:
      - {name: player, type: player, description: "Who would Tribute."}
      - {name: from_hand, type: boolean, default: false, description: "`true` adds the monsters in the hand."}
      - {name: reason, type: reason, default: REASON_COST, description: "Why they would be Tributed."}
    returns:
      - {name: count, type: integer, description: "The most that could be Tributed."}
    related: [Duel.GetReleaseGroup, Duel.GetTributeCount]
    examples:
      - title: Three candidates, but only one of the opponent's may be used.
        duel: |
          you.monster("Pebble Imp")
          give(opp.monster("Gale Drake"), {code=EFFECT_EXTRA_RELEASE_NONSUM, value=1})
          give(opp.monster("Cinder Fox"), {code=EFFECT_EXTRA_RELEASE_NONSUM, value=1})

          >>> #Duel.GetReleaseGroup(tp), Duel.GetReleaseGroupCount(tp)
          3, 2

  - name: Duel.CheckTribute
    summary: Says whether there are enough Tributes, and a zone, to Tribute Summon a monster.
    description: |
      It is the condition of a custom `EFFECT_SUMMON_PROC`. A monster with `EFFECT_DOUBLE_TRIBUTE` counts as two,
      and a zone that a Tribute will free counts as free. The monster's Level is not looked at: you say how many
      Tributes it takes.

      It looks at the monster's controller, so Xyz material, or a Token that has left the field, can crash the core.
      So can a receiving player other than 0 or 1.
    params:
      - {name: c, type: Card, description: "The monster to be Summoned. Its controller is the one who Tributes."}
      - {name: min, type: integer, description: "The fewest Tributes."}
      - {name: max, type: integer, nullable: true, default_text: the same as `min`, description: "The most Tributes."}
      - {name: candidates, type: Group, optional: true, nullable: true, description: "Of the cards in the Monster Zones, use only these."}
      - {name: to_player, type: player, nullable: true, default_text: the controller of `c`, description: "Whose field it is Summoned to. Naming the opponent makes their monsters usable."}
      - {name: zone, type: zone_mask, nullable: true, default_text: "all five, or those that an additional Normal Summon in use allows", description: "The zones that it may be Summoned to."}
    returns:
      - {name: possible, type: boolean, description: "`true` if the Tributes and a zone are there. Bans on Summoning are not looked at."}
    related: [Duel.SelectTribute, Duel.GetTributeCount, EFFECT_SUMMON_PROC, Duel.CheckReleaseGroup]
    examples:
      - title: Two monsters make two Tributes, unless the candidates are narrowed.
        duel: |
          local titan = you.hand("Basalt Titan")
          local imp = you.monster("Pebble Imp")
          you.monster("Cinder Fox")

          >>> Duel.CheckTribute(titan, 2), Duel.CheckTribute(titan, 3)
          true, false
          >>> Duel.CheckTribute(titan, 2, 2, Group.FromCards(imp))
          false

  - name: Duel.SelectTribute
    summary: Lets a player choose the Tributes for a Tribute Summon.
    description: |
      It belongs in the operation of a custom `EFFECT_SUMMON_PROC`, after `Duel.CheckTribute` has passed. It only
      chooses: give the result to `Card.SetMaterial`, and to `Duel.Release` with `REASON_SUMMON+REASON_MATERIAL`.
      A monster that counts as two Tributes can make the Group smaller than `min`.

      The candidates are those of the monster's controller and not of the chooser, so a monster that is attached as
      material can crash the core.
    acts: true
    params:
      - {name: player, type: player, description: "Who chooses."}
      - {name: c, type: Card, description: "The monster to be Summoned."}
      - {name: min, type: integer, description: "The fewest Tributes."}
      - {name: max, type: integer, description: "The most Tributes."}
      - {name: candidates, type: Group, optional: true, nullable: true, description: "Of the cards in the Monster Zones, offer only these."}
      - {name: to_player, type: player, default_text: the same as `player`, description: "Whose field it is Summoned to. Naming the opponent makes their monsters usable."}
    returns:
      - {name: tributes, type: Group, description: "The chosen monsters, still on the field."}
    related: [Duel.CheckTribute, Duel.Release, Card.SetMaterial]
    examples:
      - title: A Level 8 monster that can be Tribute Summoned with one Tribute.
        duel: |
          local imp = you.monster("Pebble Imp")
          local giant = you.hand(define{name="Thrifty Giant", level=8, effects={{
            code=EFFECT_SUMMON_PROC, value=SUMMON_TYPE_ADVANCE,
            condition=function(e, c, minc) return c == nil or minc <= 1 and Duel.CheckTribute(c, 1) end,
            operation=function(e, tp, eg, ep, ev, re, r, rp, c)
              local g = Duel.SelectTribute(tp, c, 1, 1)
              c:SetMaterial(g)
              Duel.Release(g, REASON_SUMMON+REASON_MATERIAL)
            end}}})

          >>> you.summon(giant, imp)
          >>> giant:IsSummonType(SUMMON_TYPE_ADVANCE), where(imp)
          true, "your GY"

  - name: Duel.GetTributeGroup
    summary: Returns the cards that could be Tributed for a monster's Tribute Summon.
    description: |
      It obeys the rules for Tribute Summons, such as `EFFECT_UNRELEASABLE_SUM`, where `Duel.GetReleaseGroup`
      obeys those for costs and effects. It includes cards allowed by `EFFECT_ADD_EXTRA_TRIBUTE` and
      `EFFECT_EXTRA_RELEASE`, but not those under `EFFECT_EXTRA_RELEASE_SUM`.

      The Tributes come from the monster's controller. For one that has none, such as Xyz material, the core can crash.
    params:
      - {name: c, type: Card, description: "The monster to be Summoned by its controller."}
    returns:
      - {name: cards, type: Group, description: "The possible Tributes."}
    related: [Duel.GetTributeCount, Duel.GetReleaseGroup, Duel.CheckTribute]
    examples:
      - title: A monster that cannot be Tributed for a Summon can still pay a cost.
        duel: |
          local drake = you.hand("Gale Drake")
          you.monster("Cinder Fox")
          give(you.monster("Pebble Imp"), {code=EFFECT_UNRELEASABLE_SUM, value=1})

          >>> Duel.GetTributeGroup(drake), Duel.GetReleaseGroup(tp)
          {Cinder Fox}, {Cinder Fox, Pebble Imp}

  - name: Duel.GetTributeCount
    summary: Returns how many Tributes are available for a monster's Tribute Summon.
    description: |
      It counts Tributes, not cards, so a monster with `EFFECT_DOUBLE_TRIBUTE` adds 2. It is not the number that
      the monster needs, which is `Card.GetTributeRequirement`, and unlike `Duel.CheckTribute` it does not look for a zone.

      A monster without a controller, such as `c` during `initial_effect`, can crash the core.
    params:
      - {name: c, type: Card, description: "The monster to be Summoned by its controller."}
      - {name: candidates, type: Group, optional: true, nullable: true, description: "Of the cards in the Monster Zones, count only these."}
      - {name: opponents_too, type: boolean, default: false, description: "`true` counts the opponent's monsters as well."}
    returns:
      - {name: count, type: integer, description: "The Tributes on offer."}
    related: [Duel.GetTributeGroup, Duel.CheckTribute, EFFECT_DOUBLE_TRIBUTE]
    examples:
      - title: One monster counts as two.
        duel: |
          local titan = you.hand("Basalt Titan")
          give(you.monster("Pebble Imp"), {code=EFFECT_DOUBLE_TRIBUTE, value=1})
          opp.monster("Cinder Fox")

          >>> Duel.GetTributeCount(titan), Duel.GetTributeCount(titan, nil, true)
          2, 3
