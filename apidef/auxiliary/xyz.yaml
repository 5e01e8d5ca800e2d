format: 1
topic: Xyz procedures
summary: Give an Xyz Monster its materials, by Level, by any other rule, or on top of one monster.
functions:
  - name: aux.AddXyzProcedure
    source: procedure
    summary: Lets an Xyz Monster be Xyz Summoned with monsters of one Level, and optionally on top of a single monster.
    description: |
      Materials are the player's face-up monsters that have Level `lv` for this Summon (`Card.IsXyzLevel`), plus any
      of the opponent's with `EFFECT_XYZ_MATERIAL`. Tokens cannot be used. The materials are attached, not sent to the GY;
      whatever was attached to **them** goes to the GY.

      | The card says | Arguments after `c` |
      |---|---|
      | 2 Level 4 monsters | `nil,4,2` |
      | 2+ Level 4 LIGHT monsters | `aux.FilterBoolFunction(Card.IsAttribute,ATTRIBUTE_LIGHT),4,2,nil,nil,99` |
      | 3 Level 5 monsters, or 1 Rank 4 you control | `nil,5,3,s.ovfilter,aux.Stringid(id,0)` |

      With `alterf`, one monster that passes it can be the whole material, and its own materials are transferred. If both
      ways are open the player is asked `alterdesc`, and "yes" takes this one. `alterop` is that way's cost or
      once-per-turn limit: with `chk` 0 it says whether it can be paid, and with 1 it pays. To take this way through
      `Duel.XyzSummon`, pass the counts 1 and 1 after the group: a group with no counts is treated as the usual materials,
      and if it has fewer than `ct` cards there is an error and the monster arrives with none.

      When `ct` is 3 or more, a monster with `EFFECT_DOUBLE_XMATERIAL` may count as two. Call `Card.EnableReviveLimit`
      as well.
    mistake: >-
      Putting the maximum straight after `ct`, where it is taken for `alterf`. It is the seventh argument. Also, `alterf`
      is asked about face-down monsters, so start it with `Card.IsFaceup`.
    params:
      - {name: c, type: Card, description: The Xyz Monster.}
      - {name: f, type: filter, nullable: true, description: "What each material must also be, or nil."}
      - {name: lv, type: integer, description: The Level of the materials. It need not equal the Rank.}
      - {name: ct, type: integer, description: "How many are needed, or the fewest if `maxct` is given."}
      - {name: alterf, type: filter, optional: true, nullable: true, description: "The one monster to Summon on top of, as `alterf(c, e, tp, xyzc)`."}
      - {name: alterdesc, type: description, optional: true, nullable: true, description: The yes/no question that offers that way.}
      - {name: maxct, type: integer, nullable: true, default_text: the same as `ct`, description: The most materials. Write 99 for "or more".}
      - {name: alterop, type: function, optional: true, nullable: true, description: "Called as `alterop(e, tp, chk, mc)`, where `mc` is the monster underneath."}
    related: [aux.AddXyzProcedureLevelFree, Card.IsXyzSummonable, Duel.XyzSummon, Card.GetOverlayGroup, aux.xyzlimit]
    examples:
      - title: '"2+ Level 4 monsters": the Level 3 monster is not offered, and the chosen ones end up attached.'
        duel: |
          local fort = you.extra(define{name="Stacked Fort", type=TYPE_MONSTER+TYPE_XYZ, level=4, script=function(c)
            c:EnableReviveLimit()
            aux.AddXyzProcedure(c, nil, 4, 2, nil, nil, 99)
          end})
          local sentry, moth, prowler = you.monster("Gate Sentry"), you.monster("Moth Scholar"), you.monster("Dusk Prowler")
          you.monster("Cinder Fox")

          >>> you.special_summon(fort, {sentry, moth, prowler})
          >>> offered()
          {Gate Sentry, Moth Scholar, Dusk Prowler}
          >>> resolve()
          >>> fort:GetOverlayCount(), sentry:IsLocation(LOCATION_OVERLAY)
          3, true
      - title: Summoned on top of a Rank 4 for 500 LP, it takes over that monster's material.
        duel: |
          local function is_rank_4(c) return c:IsFaceup() and c:IsRank(4) end
          local function pay(e, tp, chk)
            if chk == 0 then return Duel.CheckLPCost(tp, 500) end
            Duel.PayLPCost(tp, 500)
          end
          local citadel = you.extra(define{name="Stacked Citadel", type=TYPE_MONSTER+TYPE_XYZ, level=5, script=function(c)
            aux.AddXyzProcedure(c, nil, 5, 3, is_rank_4, aux.Stringid(c:GetCode(), 0), 3, pay)
          end})
          local colossus = you.monster("Rampart Colossus", {zone=0})
          you.monster("Gate Sentry", {zone=0})

          >>> you.special_summon(citadel, {colossus})
          >>> resolve()
          >>> citadel:GetOverlayGroup(), Duel.GetLP(0)
          {Rampart Colossus, Gate Sentry}, 7500

  - name: aux.AddXyzProcedureLevelFree
    source: procedure
    summary: Lets an Xyz Monster be Xyz Summoned with materials that are not "monsters of Level N".
    description: |
      No Level is tested unless your functions test it, so Xyz and Link Monsters can be materials. Use it for "2 Xyz
      Monsters with the same Rank", or when the text compares the materials with each other, as in "2 Level 4 monsters
      with different Attributes". Test a Level in `f` with `Card.IsXyzLevel`.

      It works much like `aux.AddXyzProcedure`, but `EFFECT_DOUBLE_XMATERIAL` and `EFFECT_XYZ_MATERIAL` are ignored, and
      the counts 1 and 1 do not open the way of `alterf` when `minc` is above 1.
    mistake: Copying the order of arguments from `aux.AddXyzProcedure`. Here the maximum is required, and comes straight after the minimum.
    params:
      - {name: c, type: Card, description: The Xyz Monster.}
      - {name: f, type: filter, nullable: true, description: "Called as `f(c, xyzc)` for each material. nil accepts any."}
      - {name: gf, type: group_check, nullable: true, description: "Called as `gf(g, xyzc, tp)` with all the materials, or nil."}
      - {name: minc, type: integer, description: The fewest materials.}
      - {name: maxc, type: integer, description: The most materials.}
      - {name: alterf, type: filter, optional: true, nullable: true, description: "One monster to Summon on top of instead, as `alterf(c, e, tp, xyzc)`."}
      - {name: alterdesc, type: description, optional: true, nullable: true, description: The yes/no question that offers that way.}
      - {name: alterop, type: function, optional: true, nullable: true, description: "That way's cost, as `alterop(e, tp, chk, mc)`."}
    related: [aux.AddXyzProcedure, Card.IsXyzLevel, Group.GetClassCount]
    examples:
      - title: '"2 monsters with the same Attribute", whatever their Levels.'
        duel: |
          local function same_attribute(g) return g:GetClassCount(Card.GetAttribute) == 1 end
          local cairn = you.extra(define{name="Uneven Cairn", type=TYPE_MONSTER+TYPE_XYZ, level=4,
            script=function(c) aux.AddXyzProcedureLevelFree(c, nil, same_attribute, 2, 2) end})
          local imp, titan = you.monster("Pebble Imp"), you.monster("Basalt Titan")
          you.monster("Cinder Fox")

          >>> you.special_summon(cairn, {imp, titan})
          >>> offered()
          {Pebble Imp, Basalt Titan}
          >>> resolve()
          >>> cairn:GetOverlayGroup()
          {Pebble Imp, Basalt Titan}
