format: 1
topic: Pendulum procedure
summary: Make a card a Pendulum Monster, and Pendulum Summon from inside an effect.
shared:
  pendulum_candidate:
    - {name: c, type: Card, description: The monster that might be Summoned.}
    - {name: e, type: Effect, description: The effect that would Summon it.}
    - {name: tp, type: player, description: The Summoning player.}
    - {name: lscale, type: integer, description: "The **lower** Pendulum Scale, whichever side it is on."}
    - {name: rscale, type: integer, description: The higher Pendulum Scale.}
functions:
  - name: aux.EnablePendulumAttribute
    source: procedure
    summary: Lets a Pendulum Monster be placed in a Pendulum Zone and take part in Pendulum Summons.
    old_names:
      - name: aux.AddPendulumProcedure
        note: "It also adds the activation as a Pendulum Scale."
    description: |
      It registers the activation from the hand as a Spell, and the Pendulum Summon itself, which the player starts from
      the card in the **left** Pendulum Zone. Every Pendulum Monster needs it, Normal ones included. The Scales come from
      the database.

      Once per turn, the player may Summon any number of monsters whose Levels are strictly between the Scales, from the
      hand and from face-up in the Extra Deck. `EFFECT_EXTRA_PENDULUM_SUMMON` grants further Summons. Who has used the
      turn's Summon is kept in `aux.PendulumChecklist`, as bit `1<<tp`.
    mistake: >-
      Adding your own `EFFECT_TYPE_ACTIVATE` effect without passing false, so that the card offers two activations. Pass
      false also for an Extra Deck Pendulum Monster, which is never in the hand.
    params:
      - {name: c, type: Card, description: The Pendulum Monster.}
      - {name: reg, type: boolean, nullable: true, default: true, description: Whether to register the plain activation from the hand.}
    related: [EFFECT_SPSUMMON_PROC_G, EFFECT_EXTRA_PENDULUM_SUMMON, Card.GetLeftScale, aux.EnableReviveLimitPendulumSummonable, aux.penlimit]
    examples:
      - title: Scales 1 and 4 Summon Levels 2 and 3, once per turn.
        duel: |
          local function scale(name, n)
            return define{name=name, type=TYPE_MONSTER+TYPE_EFFECT+TYPE_PENDULUM, scale=n,
              script=function(c) aux.EnablePendulumAttribute(c) end}
          end
          local left = you.hand(scale("Low Swing", 1))
          local right = you.hand(scale("High Swing", 4))
          local sprite, fox = you.hand("Reed Sprite"), you.hand("Cinder Fox")
          you.hand("Pebble Imp") you.hand("Gate Sentry")

          >>> you.activate(left)
          >>> you.activate(right)
          >>> you.special_summon(left, {fox})
          >>> offered()
          {Reed Sprite, Cinder Fox}
          >>> resolve()
          >>> fox:IsSummonType(SUMMON_TYPE_PENDULUM), you.can_special_summon(left)
          true, false
      - title: With false, the card cannot be activated until you give it an activation of your own.
        duel: |
          local function pendulum(name, reg)
            return define{name=name, type=TYPE_MONSTER+TYPE_EFFECT+TYPE_PENDULUM, scale=1,
              script=function(c) aux.EnablePendulumAttribute(c, reg) end}
          end
          local usual, bare = you.hand(pendulum("Usual Swing", true)), you.hand(pendulum("Bare Swing", false))

          >>> you.can_activate(usual), you.can_activate(bare)
          true, false

  - name: aux.EnableReviveLimitPendulumSummonable
    source: procedure
    summary: Gives a monster a revive limit that a Pendulum Summon can satisfy.
    description: |
      Call it in place of `Card.EnableReviveLimit`. From the given places, a Pendulum Summon ignores the monster's
      Summoning conditions and revive limit, and counts as its proper Summon. Its Level must still be between the Scales.
    params:
      - {name: c, type: Card, description: The monster.}
      - {name: loc, type: location, nullable: true, default: 0xff, description: Where a Pendulum Summon ignores those limits. The default is everywhere.}
    related: [Card.EnableReviveLimit, aux.EnablePendulumAttribute, aux.penlimit]
    examples:
      - title: Of two monsters with revive limits, only this one can be Pendulum Summoned.
        duel: |
          local left = Debug.AddCard(200000012, 0, 0, LOCATION_PZONE, 0, POS_FACEUP) -- Scale 1
          Debug.AddCard(200000013, 0, 0, LOCATION_PZONE, 1, POS_FACEUP) -- Scale 8
          you.hand("Tide Oracle")
          local star = you.hand(define{name="Headline Act", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_SPSUMMON, level=6,
            script=function(c) aux.EnableReviveLimitPendulumSummonable(c, LOCATION_HAND) end})

          >>> you.special_summon(left, {star})
          >>> offered()
          {Headline Act}
          >>> resolve()
          >>> star:IsStatus(STATUS_PROC_COMPLETE)
          true

  - name: aux.PendCondition
    source: procedure
    summary: Whether a Pendulum Summon is possible now.
    description: |
      This is the condition of the stock procedure; it is a function to pass, not one that makes a function. It needs a
      second card in the right Pendulum Zone, a Summon left this turn, and a monster that passes `aux.PConditionFilter`
      and has a zone to go to.
    params:
      - {name: e, type: Effect, description: The effect that would Summon.}
      - {name: c, type: Card, nullable: true, description: The card in the left Pendulum Zone. With nil the answer is true.}
      - {name: og, type: Group, optional: true, nullable: true, description: Consider only these monsters.}
    returns:
      - {name: possible, type: boolean, description: Whether at least one monster can be Summoned.}
    related: [aux.PendOperation, aux.EnablePendulumAttribute]
    examples:
      - title: It must be asked of the left card, and about a monster whose Level fits.
        duel: |
          local left = Debug.AddCard(200000012, 0, 0, LOCATION_PZONE, 0, POS_FACEUP) -- Scale 1
          local right = Debug.AddCard(200000013, 0, 0, LOCATION_PZONE, 1, POS_FACEUP) -- Scale 8
          you.hand("Cinder Fox")
          local titan = you.hand("Basalt Titan")

          >>> aux.PendCondition(e, left), aux.PendCondition(e, right), aux.PendCondition(e, left, Group.FromCards(titan))
          true, false, false

  - name: aux.PendOperation
    source: procedure
    summary: Lets the player choose the monsters of a Pendulum Summon, and uses up that Summon.
    description: |
      It Summons nothing: it adds the choice to `sg`, which the core then Summons. An effect that calls it has to Summon
      `sg` itself. If the player has an `EFFECT_EXTRA_PENDULUM_SUMMON`, they are first asked which Summon to spend. They
      may cancel, and then `sg` is unchanged and nothing is spent. Test `aux.PendCondition` first.
    acts: true
    params:
      - {name: e, type: Effect, description: The effect that Summons.}
      - {name: tp, type: player, description: The Summoning player.}
      - {name: eg, type: any, description: Not used.}
      - {name: ep, type: any, description: Not used.}
      - {name: ev, type: any, description: Not used.}
      - {name: re, type: any, description: Not used.}
      - {name: r, type: any, description: Not used.}
      - {name: rp, type: any, description: Not used.}
      - {name: c, type: Card, description: The card in the left Pendulum Zone.}
      - {name: sg, type: Group, description: Receives the chosen monsters.}
      - {name: og, type: Group, optional: true, nullable: true, description: Offer only these monsters.}
    related: [aux.PendCondition, aux.PendOperationCheck, EFFECT_EXTRA_PENDULUM_SUMMON]
    examples:
      - title: The choice lands in the group and the turn's Summon is gone, but the monster has not moved.
        duel: |
          local left = Debug.AddCard(200000012, 0, 0, LOCATION_PZONE, 0, POS_FACEUP) -- Scale 1
          Debug.AddCard(200000013, 0, 0, LOCATION_PZONE, 1, POS_FACEUP) -- Scale 8
          local fox = you.hand("Cinder Fox")

          >>> local chosen = Group.CreateGroup()
          >>> choose({fox})
          >>> aux.PendOperation(e, tp, nil, 0, 0, nil, 0, 0, left, chosen)
          >>> chosen, where(fox), aux.PendCondition(e, left)
          {Cinder Fox}, "your hand", false

  - name: aux.PConditionFilter
    source: procedure
    summary: Whether one monster can be Pendulum Summoned with these Scales.
    description: |
      The monster must be in the hand or be a face-up Pendulum Monster, have a Level strictly between the Scales, and be
      allowed to be Special Summoned. A script can set `s.pendulum_level` to give a monster with no Level one for this
      purpose. Once the turn's Summon is used, one of the effects in `eset` must accept the monster too. Free zones are
      not tested.
    params:
      - use: pendulum_candidate
      - {name: eset, type: table, description: "A list of the player's `EFFECT_EXTRA_PENDULUM_SUMMON` effects, which may be empty."}
    returns:
      - {name: summonable, type: boolean, description: Whether it qualifies.}
    related: [aux.PConditionExtraFilterSpecific, aux.PendCondition]
    examples:
      - title: A Level equal to a Scale is not between them.
        duel: |
          you.hand("Dawn Acrobat")
          local fox = you.hand("Cinder Fox")

          >>> aux.PConditionFilter(fox, e, tp, 2, 4, {}), aux.PConditionFilter(fox, e, tp, 3, 8, {})
          true, false

  - name: aux.PConditionExtraFilterSpecific
    source: procedure
    summary: Whether one particular additional Pendulum Summon may be used for a monster.
    description: |
      It calls the effect's value as `(te, c, e, tp, lscale, rscale)` and tests nothing else, not even the Level. The value
      has to be a function: for "any monster" set `aux.TRUE`.
    params:
      - use: pendulum_candidate
      - {name: te, type: Effect, nullable: true, description: "An `EFFECT_EXTRA_PENDULUM_SUMMON`, or nil for the usual Summon, which accepts all."}
    returns:
      - {name: accepted, type: boolean, description: What the effect's value returned.}
    related: [aux.PConditionFilter, EFFECT_EXTRA_PENDULUM_SUMMON]
    examples:
      - title: An additional Summon for Warriors only.
        duel: |
          local fox, sentry = you.hand("Cinder Fox"), you.hand("Gate Sentry")
          local encore = give(you, {code=EFFECT_EXTRA_PENDULUM_SUMMON, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0},
            value=function(te, c) return c:IsRace(RACE_WARRIOR) end})

          >>> aux.PConditionExtraFilterSpecific(sentry, e, tp, 1, 8, encore), aux.PConditionExtraFilterSpecific(fox, e, tp, 1, 8, encore)
          true, false
          >>> aux.PConditionExtraFilterSpecific(fox, e, tp, 1, 8, nil)
          true

  - name: aux.PendOperationCheck
    source: procedure
    summary: Makes a test that a group of monsters fits the zones open to a Pendulum Summon.
    description: |
      Monsters from the Extra Deck can use fewer zones than those from the hand, and a linked zone serves either, so
      there are three limits. Store the result in `aux.GCheckAdditional` around `Group.SelectSubGroup`.
    params:
      - {name: ft1, type: integer, description: The most monsters from outside the Extra Deck.}
      - {name: ft2, type: integer, description: The most from the Extra Deck.}
      - {name: ft, type: integer, description: The most in all.}
    returns:
      - {name: check, type: group_check, description: True if the group is within all three.}
    related: [aux.PendOperation, Duel.GetLocationCountFromEx, Duel.GetUsableMZoneCount]
    examples:
      - title: With one zone for the Extra Deck, two monsters fit only if one comes from the hand.
        duel: |
          local dawn, dusk = you.extra("Dawn Acrobat", {pos=POS_FACEUP}), you.extra("Twilight Acrobat", {pos=POS_FACEUP})
          local fox = you.hand("Cinder Fox")

          >>> local fits = aux.PendOperationCheck(5, 1, 6)
          >>> fits(Group.FromCards(dawn, fox)), fits(Group.FromCards(dawn, dusk))
          true, false
