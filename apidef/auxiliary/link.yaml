format: 1
topic: Link procedure
summary: Give a Link Monster its materials, and the parts from which that procedure is built.
shared:
  link_recipe:
    - name: f
      type: filter
      nullable: true
      description: Called as `f(c)` for each possible material. nil accepts any monster.
    - {name: min, type: integer, description: "The fewest cards, not Link Ratings, that may be used."}
    - {name: max, type: integer, description: The most cards that may be used. Here it has no default.}
    - name: gf
      type: group_check
      optional: true
      nullable: true
      description: Called as `gf(g, lc, tp)` with a whole set of materials, the Link Monster and the Summoning player.
functions:
  - name: aux.AddLinkProcedure
    source: procedure
    summary: Lets a Link Monster be Link Summoned from the Extra Deck with the materials that you describe.
    description: |
      Call it once in `initial_effect`, beside `Card.EnableReviveLimit`. Two separate tests decide whether a set of
      cards will do. Their **number** must be from `min` to `max`. Their **worth** must equal the Link Rating exactly,
      where a Link Monster is worth either 1 or its own rating and every other monster is worth 1.

      | The card says | Arguments after `c` |
      |---|---|
      | 2 monsters | `nil,2,2` |
      | 2+ Effect Monsters | `aux.FilterBoolFunction(Card.IsLinkType,TYPE_EFFECT),2` |
      | 2 monsters, including a Tuner | `nil,2,2,s.lcheck`, where `s.lcheck` looks for a Tuner in the group |

      Materials are the player's face-up monsters, Tokens included, and any card that `EFFECT_EXTRA_LINK_MATERIAL`
      adds. They must include every card named by `EFFECT_MUST_BE_LMATERIAL`, and there must be a zone for the monster
      once they have left. They go to the GY with `REASON_MATERIAL` and `REASON_LINK`. The Summon starts no chain.

      In filters use `Card.IsLinkType`, `Card.IsLinkRace`, `Card.IsLinkAttribute`, `Card.IsLinkCode` and
      `Card.IsLinkSetCard`, so that effects such as "can be treated as ... for a Link Summon" count.
    mistake: >-
      Reading `min` and `max` as Link Ratings. A Link-4 that says "2+ monsters" takes `min` 2; with 4 it would refuse
      two Link-2 monsters. Also, "including a ..." is a test of the group: put in `f`, it is demanded of every material.
    params:
      - {name: c, type: Card, description: The Link Monster.}
      - name: f
        type: filter
        nullable: true
        description: Called as `f(c)` for each possible material. nil accepts any monster.
      - {name: min, type: integer, description: The fewest cards that may be used.}
      - {name: max, type: integer, nullable: true, default_text: the Link Rating of `c`, description: The most cards that may be used.}
      - name: gf
        type: group_check
        optional: true
        nullable: true
        description: Called as `gf(g, lc, tp)` with a whole set of materials, the Link Monster and the Summoning player.
    returns:
      - {name: e, type: Effect, description: "The procedure, an `EFFECT_SPSUMMON_PROC` effect that is already registered."}
    related: [Card.EnableReviveLimit, Card.IsLinkSummonable, Duel.LinkSummon, aux.GetLinkCount, aux.LCheckGoal, aux.linklimit]
    examples:
      - title: '"2 Warrior monsters": only cards that pass the filter are offered, and they go to the GY.'
        duel: |
          local marshal = you.extra(define{name="Signal Marshal", type=TYPE_MONSTER+TYPE_LINK, level=2,
            markers=LINK_MARKER_LEFT+LINK_MARKER_BOTTOM, script=function(c)
              c:EnableReviveLimit()
              aux.AddLinkProcedure(c, aux.FilterBoolFunction(Card.IsLinkRace, RACE_WARRIOR), 2, 2)
            end})
          local sentry = you.monster("Gate Sentry")
          local knight = you.monster("Lantern Knight")
          you.monster("Cinder Fox")

          >>> you.special_summon(marshal, {sentry, knight})
          >>> offered()
          {Gate Sentry, Lantern Knight}
          >>> resolve()
          >>> marshal:IsSummonType(SUMMON_TYPE_LINK), where(sentry), sentry:IsReason(REASON_LINK)
          true, "your GY", true
      - title: '`min` counts cards. A Link-2 and one more monster are worth 3, but they are only two cards.'
        duel: |
          local function link3(name, min)
            return define{name=name, type=TYPE_MONSTER+TYPE_LINK, level=3,
              markers=LINK_MARKER_LEFT+LINK_MARKER_RIGHT+LINK_MARKER_BOTTOM,
              script=function(c) aux.AddLinkProcedure(c, nil, min) end}
          end
          local two_or_more = you.extra(link3("Easy Junction", 2))
          local three = you.extra(link3("Strict Junction", 3))
          you.monster("Relay Kite")
          you.monster("Cinder Fox")

          >>> you.can_special_summon(two_or_more), you.can_special_summon(three)
          true, false
      - title: '"2 monsters, including a Tuner" is a test of the whole group.'
        duel: |
          local function has_tuner(g) return g:IsExists(Card.IsLinkType, 1, nil, TYPE_TUNER) end
          local fork = you.extra(define{name="Signal Fork", type=TYPE_MONSTER+TYPE_LINK, level=2,
            markers=LINK_MARKER_LEFT+LINK_MARKER_BOTTOM,
            script=function(c) aux.AddLinkProcedure(c, nil, 2, 2, has_tuner) end})
          you.monster("Gate Sentry")
          you.monster("Cinder Fox")
          local cricket = you.hand("Tuning Cricket")

          >>> you.can_special_summon(fork)
          false
          >>> you.summon(cricket)
          >>> resolve()
          >>> you.can_special_summon(fork)
          true

  - name: aux.GetLinkCount
    source: procedure
    summary: What a card is worth as Link Material, in the packed form that the sum functions read.
    description: |
      It is 1 for every card except a Link Monster of rating 2 or more, which is worth 1 **or** its rating. Both
      choices come back in one number: 1 in the low 16 bits, and the rating above them. `Group.CheckWithSumEqual` tries
      each. Nothing between them counts, so a Link-3 is never worth 2.
    mistake: Adding the results with `Group.GetSum`. A Link-2 gives 131073, not 2. For the rating itself use `Card.GetLink`.
    params:
      - {name: c, type: Card, description: The material.}
    returns:
      - {name: worth, type: integer, description: "1, or `1 + 0x10000 * rating`."}
    related: [Group.CheckWithSumEqual, Card.GetLink, aux.LCheckGoal]
    examples:
      - title: A Link-3 and another monster make 2 or 4, never 3.
        duel: |
          local tower = you.monster("Relay Tower")
          local fox = you.monster("Cinder Fox")
          local function make(rating)
            return Group.FromCards(tower, fox):CheckWithSumEqual(aux.GetLinkCount, rating, 2, 2)
          end

          >>> aux.GetLinkCount(fox), aux.GetLinkCount(tower) & 0xffff, aux.GetLinkCount(tower) >> 16
          1, 1, 3
          >>> make(2), make(3), make(4)
          true, false, true

  - name: aux.GetLinkMaterials
    source: procedure
    summary: The cards from which a player may pick materials for a Link Monster.
    description: |
      These are the player's monsters that pass `aux.LConditionFilter`, plus the cards that an
      `EFFECT_EXTRA_LINK_MATERIAL` offers for this monster: from the player's hand or Spell & Trap Zone, or from the
      opponent's field. Such a card must pass `f` too, must not be face-down on the field, and must have a use of the
      effect left.

      Each card is judged alone. Whether some of them add up to a Summon is the job of `aux.LCheckGoal`. The procedure
      does not call this when an effect hands it a group: that group replaces the pool.
    params:
      - {name: tp, type: player, description: The Summoning player.}
      - {name: f, type: filter, nullable: true, description: "The monster's filter for each material, or nil."}
      - {name: lc, type: Card, description: The Link Monster.}
      - {name: e, type: Effect, description: "The procedure. It is only asked whether it has `EFFECT_FLAG_SET_AVAILABLE`."}
    returns:
      - {name: pool, type: Group, description: "A new group, which may be empty."}
    related: [aux.LConditionFilter, aux.LCheckGoal, EFFECT_EXTRA_LINK_MATERIAL]
    examples:
      - title: A face-down monster is left out, and a card in the hand joins by its own effect.
        duel: |
          local kite = you.extra("Relay Kite")
          you.monster("Cinder Fox")
          you.monster("Gate Sentry", {pos=POS_FACEDOWN_DEFENSE})
          you.hand("Pebble Imp")
          you.hand(define{name="Pocket Relay", effects={
            {code=EFFECT_EXTRA_LINK_MATERIAL, property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_HAND,
             value=function(e, lc, others, c, tp) return true, true end}}})

          >>> aux.GetLinkMaterials(tp, nil, kite, e)
          {Cinder Fox, Pocket Relay}
          >>> aux.GetLinkMaterials(tp, aux.FilterBoolFunction(Card.IsLinkRace, RACE_BEAST), kite, e)
          {Cinder Fox}

  - name: aux.LConditionFilter
    source: procedure
    summary: Whether one card, taken alone, could be material for a Link Monster.
    description: |
      The card must pass `Card.IsCanBeLinkMaterial` and `f`. On the field it must be face-up, unless `e` has
      `EFFECT_FLAG_SET_AVAILABLE`. Place and controller are not tested, which is why a group given to `Duel.LinkSummon`
      can bring in cards from the hand or from the opponent's field.
    params:
      - {name: c, type: Card, description: The possible material.}
      - {name: f, type: filter, nullable: true, description: "The monster's filter for each material, or nil."}
      - {name: lc, type: Card, description: The Link Monster.}
      - {name: e, type: Effect, description: The procedure.}
    returns:
      - {name: usable, type: boolean, description: Whether the card qualifies.}
    related: [aux.GetLinkMaterials, Card.IsCanBeLinkMaterial, EFFECT_FLAG_SET_AVAILABLE]
    examples:
      - title: Being face-down matters, unless the effect has the flag. The controller does not matter.
        duel: |
          local kite = you.extra("Relay Kite")
          local hidden = you.monster("Gate Sentry", {pos=POS_FACEDOWN_DEFENSE})
          local theirs = opp.monster("Cinder Fox")

          >>> local procedure = Effect.CreateEffect(kite)
          >>> aux.LConditionFilter(hidden, nil, kite, procedure), aux.LConditionFilter(theirs, nil, kite, procedure)
          false, true
          >>> procedure:SetProperty(EFFECT_FLAG_SET_AVAILABLE)
          >>> aux.LConditionFilter(hidden, nil, kite, procedure)
          true

  - name: aux.LCheckGoal
    source: procedure
    summary: Whether exactly these cards make a Link Summon.
    description: |
      All of these must hold:

      - their worth, by `aux.GetLinkCount`, can equal the Link Rating with every card used;
      - there is a zone for the monster once they have left (`Duel.GetLocationCountFromEx`);
      - `gf` accepts them, and `lmat` is among them;
      - a card with an `EFFECT_EXTRA_LINK_MATERIAL` that concerns this monster is allowed by it, now that the other
        materials are known.

      It does not test each card's filter, the number of cards or `EFFECT_MUST_BE_LMATERIAL`. The procedure sees to
      those before it asks.
    params:
      - {name: sg, type: Group, description: The materials.}
      - {name: tp, type: player, description: The Summoning player.}
      - {name: lc, type: Card, description: The Link Monster.}
      - {name: gf, type: group_check, optional: true, nullable: true, description: "Called as `gf(sg, lc, tp)`."}
      - {name: lmat, type: Card, optional: true, nullable: true, description: A card that has to be one of the materials.}
    returns:
      - {name: legal, type: boolean, description: Whether the group is a complete set of materials.}
    related: [aux.GetLinkCount, aux.GetLinkMaterials, Group.CheckSubGroup, Duel.GetLocationCountFromEx]
    examples:
      - title: A Link-2 takes two monsters, not one or three, and a required card must be among them.
        duel: |
          local kite = you.extra("Relay Kite")
          local fox = you.monster("Cinder Fox")
          local imp = you.monster("Pebble Imp")
          local sentry = you.monster("Gate Sentry")

          >>> aux.LCheckGoal(Group.FromCards(fox), tp, kite), aux.LCheckGoal(Group.FromCards(fox, imp, sentry), tp, kite)
          false, false
          >>> aux.LCheckGoal(Group.FromCards(fox, imp), tp, kite)
          true
          >>> aux.LCheckGoal(Group.FromCards(fox, imp), tp, kite, nil, sentry)
          false

  - name: aux.LExtraMaterialCount
    source: procedure
    summary: Spends the count limit of each `EFFECT_EXTRA_LINK_MATERIAL` that allows one of these materials.
    description: |
      Despite the name it counts nothing and returns nothing. It is what makes "you can only use this effect once per
      turn" work for a card that is Link Material from the hand. The procedure calls it just before the materials go
      to the GY, while their effects still apply. Call it yourself only in a procedure of your own.
    params:
      - {name: mg, type: Group, description: All the materials.}
      - {name: lc, type: Card, description: The Link Monster.}
      - {name: tp, type: player, description: The Summoning player.}
    related: [aux.LinkOperation, EFFECT_EXTRA_LINK_MATERIAL, Effect.UseCountLimit]
    examples:
      - title: Once its one use is spent, the card in the hand leaves the pool.
        duel: |
          local kite = you.extra("Relay Kite")
          you.monster("Cinder Fox")
          you.hand(define{name="Pocket Relay", effects={
            {code=EFFECT_EXTRA_LINK_MATERIAL, property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_HAND, count_limit=1,
             value=function(e, lc, others, c, tp) return true, true end}}})

          >>> local pool = aux.GetLinkMaterials(tp, nil, kite, e)
          >>> pool
          {Cinder Fox, Pocket Relay}
          >>> aux.LExtraMaterialCount(pool, kite, tp)
          >>> aux.GetLinkMaterials(tp, nil, kite, e)
          {Cinder Fox}

  - name: aux.LinkCondition
    source: procedure
    summary: Makes the condition of a Link procedure, which says whether the Summon is possible.
    description: |
      The function that it returns is called as `(e, c, og, lmat, min, max)`. With no `c` it returns true: the core is
      only asking whether the effect applies. Otherwise it searches the pool for a group that passes `aux.LCheckGoal`.
      A face-up Pendulum Monster in the Extra Deck is always refused.

      The last four arguments come from `Card.IsLinkSummonable` or `Duel.LinkSummon`: `og` replaces the pool, `lmat` has
      to be used, and `min` and `max` can narrow the number of cards but never widen it. The core passes those two
      only together with `og` or `lmat`.
    params:
      - use: link_recipe
    returns:
      - {name: condition, type: function, description: For `Effect.SetCondition`.}
    related: [aux.AddLinkProcedure, aux.LinkTarget, aux.LinkOperation, Card.IsLinkSummonable]
    examples:
      - title: A given group replaces the pool, so a monster outside it does not help.
        duel: |
          local kite = you.extra("Relay Kite")
          local fox = you.monster("Cinder Fox")
          you.monster("Pebble Imp")

          >>> local possible = aux.LinkCondition(nil, 2, 2)
          >>> possible(e, kite)
          true
          >>> possible(e, kite, Group.FromCards(fox))
          false

  - name: aux.LinkTarget
    source: procedure
    summary: Makes the target function of a Link procedure, in which the player picks the materials.
    description: |
      It does not target in the sense of card text. The player picks one card at a time, and is offered only cards
      that can still lead to a legal group. The group is kept alive as the effect's label object, for
      `aux.LinkOperation`, and nothing moves yet. If the player cancels, which `Duel.IsSummonCancelable` decides, the
      function returns false and no Summon happens.
    params:
      - use: link_recipe
    returns:
      - name: target
        type: function
        description: "For `Effect.SetTarget`. It takes `(e, tp, eg, ep, ev, re, r, rp, chk, c, og, lmat, min, max)`."
    related: [aux.AddLinkProcedure, aux.LinkCondition, aux.LinkOperation, Group.SelectSubGroup]
    examples:
      - title: The chosen cards wait on the effect, and are still on the field.
        duel: |
          local kite = you.extra("Relay Kite")
          local fox = you.monster("Cinder Fox")
          local imp = you.monster("Pebble Imp")
          you.monster("Gate Sentry")

          >>> local procedure = Effect.CreateEffect(kite)
          >>> choose({fox, imp})
          >>> aux.LinkTarget(nil, 2, 2)(procedure, tp, nil, 0, 0, nil, 0, 0, 1, kite)
          true
          >>> procedure:GetLabelObject(), fox:IsOnField()
          {Cinder Fox, Pebble Imp}, true

  - name: aux.LinkOperation
    source: procedure
    summary: Makes the operation of a Link procedure, which uses up the chosen materials.
    description: |
      In order, it takes the group that `aux.LinkTarget` left on the effect, records it with `Card.SetMaterial`, spends
      count limits with `aux.LExtraMaterialCount`, sends it to the GY with `REASON_MATERIAL` and `REASON_LINK`, and
      deletes the group. The core places the monster afterwards. The arguments match those of the other two parts, but
      are not used.
    params:
      - use: link_recipe
    returns:
      - {name: operation, type: function, description: "For `Effect.SetOperation`. It takes `(e, tp, eg, ep, ev, re, r, rp, c)`."}
    related: [aux.AddLinkProcedure, aux.LinkTarget, Card.GetMaterial]
    examples:
      - title: A procedure built from the three parts. The materials are remembered, and are not sent by an effect.
        duel: |
          local gate = you.extra(define{name="Handmade Gate", type=TYPE_MONSTER+TYPE_LINK, level=1,
            markers=LINK_MARKER_BOTTOM, effects={
              {type=EFFECT_TYPE_FIELD, code=EFFECT_SPSUMMON_PROC, range=LOCATION_EXTRA, value=SUMMON_TYPE_LINK,
               property=EFFECT_FLAG_CANNOT_DISABLE+EFFECT_FLAG_UNCOPYABLE,
               condition=aux.LinkCondition(nil, 1, 1), target=aux.LinkTarget(nil, 1, 1),
               operation=aux.LinkOperation(nil, 1, 1)}}})
          local fox = you.monster("Cinder Fox")

          >>> you.special_summon(gate, {fox})
          >>> resolve()
          >>> gate:GetMaterial(), where(fox), fox:GetReason() == REASON_MATERIAL+REASON_LINK
          {Cinder Fox}, "your GY", true
