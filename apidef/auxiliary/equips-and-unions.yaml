format: 1
topic: Equip Spells and Union monsters
summary: The activation of an Equip Spell, and the rules that Union monsters share.
functions:
  - name: aux.AddEquipSpellEffect
    source: utility
    summary: Gives an Equip Spell its activation and its equip limit.
    description: |
      The activation targets a monster and equips the card to it, if it is still face-up and passes `eqlimit`. You add only what
      the card does once equipped, as `EFFECT_TYPE_EQUIP` effects.

      `filter` decides what can be chosen. `eqlimit` decides what the card can stay on, and is asked for as long as it is
      equipped. For "equip only to a Warrior" both must test the Type.
    mistake: Leaving the face-up test out of `filter`. Nothing adds it, so Set monsters are offered, and the Spell then goes to the GY unused.
    params:
      - use: helper_new_card
      - {name: is_self, type: boolean, description: "Whether your own monsters can be chosen."}
      - {name: is_opponent, type: boolean, description: "Whether the opponent's monsters can be chosen."}
      - {name: filter, type: filter, description: "Which monsters can be chosen; at least `Card.IsFaceup`."}
      - {name: eqlimit, type: value, optional: true, nullable: true, description: "Takes an effect and a monster, and says whether the card may be on it. Nil for any monster."}
      - {name: pause, type: boolean, default: false, nullable: true, description: "True to get the activation unregistered, so that you can add a cost or a limit and register it yourself."}
      - {name: skip_target, type: boolean, default: false, nullable: true, description: "True to leave the target callback for you to set."}
    returns:
      - {name: activation, type: Effect, description: "The `EFFECT_TYPE_ACTIVATE` effect."}
    related: [Duel.Equip, EFFECT_EQUIP_LIMIT, EFFECT_TYPE_EQUIP]
    examples:
      - title: A Spell for Warriors only is destroyed when its monster stops being one.
        duel: |
          local sentry = you.monster("Gate Sentry")
          you.monster("Cinder Fox")
          local function is_warrior(c) return c:IsFaceup() and c:IsRace(RACE_WARRIOR) end
          local pike = you.hand(define{name="Long Pike", type=TYPE_SPELL+TYPE_EQUIP,
            script=function(c) aux.AddEquipSpellEffect(c, true, true, is_warrior, function(e, c) return is_warrior(c) end) end,
            effects={{type=EFFECT_TYPE_EQUIP, code=EFFECT_UPDATE_ATTACK, value=700}}})
          local curse = you.hand(define{name="Beast Curse", type=TYPE_SPELL, effects={{
            operation=function() give(sentry, {code=EFFECT_CHANGE_RACE, value=RACE_BEAST}) end}}})

          >>> you.activate(pike, sentry)
          >>> resolve()
          >>> offered(), sentry:GetAttack()
          {Gate Sentry}, 2300
          >>> you.activate(curse)
          >>> resolve()
          >>> where(pike)
          "your GY"

  - name: aux.IsSelfEquip
    source: utility
    summary: Says whether a monster is equipped with a card that carries a given flag effect.
    description: It is for "if this card is not equipped with a monster by its own effect". Your equipping effect must put the flag on the card that it equips.
    mistake: Putting the flag on the monster. It is looked for on the Equip Cards.
    params:
      - {name: c, type: Card, description: "The monster."}
      - {name: id, type: integer, description: "The flag's code, usually the monster's passcode."}
    returns:
      - {name: equipped, type: boolean, description: "Whether any of its Equip Cards has the flag."}
    related: [Card.RegisterFlagEffect, Card.GetEquipGroup]
    examples:
      - title: An Equip Card counts only once it is marked.
        duel: |
          local fox = you.monster("Cinder Fox")
          local edge = you.hand("Honed Edge")
          local id = 200000003

          >>> Duel.Equip(tp, edge, fox)
          true
          >>> aux.IsSelfEquip(fox, id)
          false
          >>> local mark = edge:RegisterFlagEffect(id, RESET_EVENT + RESETS_STANDARD, 0, 1)
          >>> aux.IsSelfEquip(fox, id)
          true

  - name: aux.EnableUnionAttribute
    source: utility
    summary: Gives a Union monster the effects that all modern Unions have.
    description: |
      Once per turn it can either equip itself to a monster you control, or unequip and Special Summon itself. While it is
      equipped, it is destroyed in place of that monster, by battle or by effect. If the target has gone when the equipping
      resolves, the Union goes to the GY.

      The database row needs `TYPE_UNION`. What the Union grants is yours to add, as `EFFECT_TYPE_EQUIP` effects.
    params:
      - use: helper_new_card
      - {name: filter, type: filter, description: "Which monsters it can be equipped to. It receives just the card; face-up and yours are tested for you."}
    related: [aux.SetUnionState, aux.CheckUnionEquip, aux.IsUnionState, Card.CheckUnionTarget]
    examples:
      - title: A Union equips itself, cannot come back that turn, and is destroyed in its partner's place.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local squire = you.monster(define{name="Clockwork Squire", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_UNION,
            script=function(c) aux.EnableUnionAttribute(c, aux.FilterBoolFunction(Card.IsRace, RACE_WARRIOR)) end})

          >>> you.activate(squire, sentry)
          >>> resolve()
          >>> squire:GetEquipTarget(), you.can_activate(squire)
          <Gate Sentry>, false
          >>> local destroyed = Duel.Destroy(sentry, REASON_EFFECT)
          >>> sentry:IsOnField(), where(squire)
          true, "your GY"
      - title: On a later turn it can Special Summon itself again.
        duel: |
          local fox = you.monster("Cinder Fox")
          local squire = you.monster(define{name="Clockwork Squire", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_UNION,
            script=function(c) aux.EnableUnionAttribute(c, aux.TRUE) end})

          >>> you.activate(squire, fox)
          >>> you.end_turn()
          >>> opp.end_turn()
          >>> you.activate(squire)
          >>> resolve()
          >>> squire:IsLocation(LOCATION_MZONE)
          true

  - name: aux.SetUnionState
    source: utility
    summary: Marks a Union monster that you have just equipped as being equipped the Union way.
    description: |
      Call it straight after a successful `Duel.Equip`. It gives the card `EFFECT_UNION_STATUS`, and an equip limit taken from its
      `EFFECT_UNION_LIMIT`. A script that sets `s.old_union=true` also gets `EFFECT_OLDUNION_STATUS`. On a card with no
      `EFFECT_UNION_LIMIT` it does nothing.
    mistake: Leaving it out. The monster then has no equip limit, and is destroyed as soon as the effect has resolved.
    params:
      - {name: c, type: Card, description: "The Union monster, now in the Spell & Trap Zone."}
    related: [aux.CheckUnionEquip, aux.IsUnionState, Duel.Equip, EFFECT_UNION_LIMIT]
    examples:
      - title: Of two Unions equipped from the Deck, only the marked one stays.
        duel: |
          local fox = you.monster("Cinder Fox")
          local squire = define{name="Clockwork Squire", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_UNION,
            script=function(c) aux.EnableUnionAttribute(c, aux.TRUE) end}
          local marked, forgotten = you.deck(squire), you.deck(squire)
          local depot = you.hand(define{name="Supply Drop", type=TYPE_SPELL, effects={{operation=function(e, tp)
            if Duel.Equip(tp, marked, fox) then aux.SetUnionState(marked) end
            Duel.Equip(tp, forgotten, fox)
          end}}})

          >>> you.activate(depot)
          >>> resolve()
          >>> marked:GetEquipTarget(), where(forgotten)
          <Cinder Fox>, "your GY"

  - name: aux.CheckUnionEquip
    source: utility
    summary: Says whether the Unions that a monster already has leave room for another.
    description: |
      An old-style Union, whose script sets `s.old_union=true`, must be a monster's only Union. Modern ones can share with each
      other. It does not ask whether the monster suits the Union; that is `Card.CheckUnionTarget`.
    params:
      - {name: uc, type: Card, description: "The Union monster to be equipped."}
      - {name: tc, type: Card, description: "The monster that would get it."}
      - {name: exclude_modern_count, type: integer, default: 0, nullable: true, description: "How many of its modern Unions will have left by then."}
    returns:
      - {name: room, type: boolean, description: "Whether the Union may join."}
    related: [Card.CheckUnionTarget, Card.GetUnionCount, aux.SetUnionState]
    examples:
      - title: Beside a modern Union there is room for another, but not for an old one.
        duel: |
          local UNION = TYPE_MONSTER + TYPE_EFFECT + TYPE_UNION
          local fox = you.monster("Cinder Fox")
          local squire = define{name="Clockwork Squire", type=UNION, script=function(c) aux.EnableUnionAttribute(c, aux.TRUE) end}
          local first, second = you.monster(squire), you.hand(squire)
          local antique = you.hand(define{name="Antique Squire", type=UNION, script=function(c) getmetatable(c).old_union = true end})

          >>> you.activate(first, fox)
          >>> resolve()
          >>> aux.CheckUnionEquip(second, fox), aux.CheckUnionEquip(antique, fox), aux.CheckUnionEquip(antique, fox, 1)
          true, false, true

  - name: aux.IsUnionState
    source: utility
    summary: The condition for "while equipped to a monster by this card's effect".
    description: Old-style Unions use it, because their bonuses do not apply when some other card turns them into an Equip Card. It holds once `aux.SetUnionState` has been called.
    params:
      - use: helper_effect
    returns:
      - {name: partner, type: Card, nullable: true, description: "The equipped monster, which counts as true, or nil."}
    related: [aux.SetUnionState, EFFECT_UNION_STATUS]
    examples:
      - title: It gives the partner once the Union has equipped itself.
        duel: |
          local fox = you.monster("Cinder Fox")
          local squire = you.monster(define{name="Clockwork Squire", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_UNION,
            script=function(c) aux.EnableUnionAttribute(c, aux.TRUE) end})
          local bonus = give(squire, {type=EFFECT_TYPE_EQUIP, code=EFFECT_UPDATE_ATTACK, condition=aux.IsUnionState, value=400})

          >>> aux.IsUnionState(bonus)
          nil
          >>> you.activate(squire, fox)
          >>> resolve()
          >>> aux.IsUnionState(bonus), fox:GetAttack()
          <Cinder Fox>, 1600

  - name: aux.UnionReplaceFilter
    source: utility
    summary: The value for "if the equipped monster would be destroyed by battle or card effect, destroy this card instead".
    description: Use it with `EFFECT_DESTROY_SUBSTITUTE` on any Equip Card. `aux.EnableUnionAttribute` sets this up already.
    params:
      - {name: e, type: Effect, description: "The substituting effect. Not read."}
      - {name: re, type: Effect, nullable: true, description: "The destroying effect. Not read."}
      - {name: r, type: reason, description: "Why the monster would be destroyed."}
      - use: helper_unread_arguments
    returns:
      - {name: substitutes, type: boolean, description: "True if `r` has `REASON_BATTLE` or `REASON_EFFECT`."}
    related: [EFFECT_DESTROY_SUBSTITUTE, aux.EnableUnionAttribute]
    examples:
      - title: An Equip Spell takes the blow for its monster.
        duel: |
          local fox = you.monster("Cinder Fox")
          local edge = you.hand("Honed Edge")
          local shield = give(edge, {type=EFFECT_TYPE_EQUIP, code=EFFECT_DESTROY_SUBSTITUTE, value=aux.UnionReplaceFilter})

          >>> you.activate(edge, fox)
          >>> resolve()
          >>> local destroyed = Duel.Destroy(fox, REASON_EFFECT)
          >>> fox:IsOnField(), where(edge)
          true, "your GY"
          >>> aux.UnionReplaceFilter(shield, nil, REASON_RULE)
          false

  - name: aux.EquipSpellTarget
    source: utility
    internal: true
    summary: Makes the callback that chooses the monster, for `aux.AddEquipSpellEffect`.
    related: [aux.AddEquipSpellEffect]
  - name: aux.EquipSpellOperation
    source: utility
    internal: true
    summary: Makes the operation that equips the Spell to its target, for `aux.AddEquipSpellEffect`.
    related: [aux.AddEquipSpellEffect]
  - name: aux.SelfEquipFilter
    source: utility
    internal: true
    summary: Looks for the flag on one Equip Card, for `aux.IsSelfEquip`.
    related: [aux.IsSelfEquip]
  - name: aux.UnionEquipFilter
    source: utility
    internal: true
    summary: Adds "face-up, yours, and with no old-style Union" to the filter given to `aux.EnableUnionAttribute`.
    related: [aux.EnableUnionAttribute]
  - name: aux.UnionEquipLimit
    source: utility
    internal: true
    summary: Makes the value of the `EFFECT_UNION_LIMIT` that `aux.EnableUnionAttribute` registers.
    related: [aux.EnableUnionAttribute]
  - name: aux.UnionEquipTarget
    source: utility
    internal: true
    summary: Makes the callback that targets a partner and spends the turn's use, for `aux.EnableUnionAttribute`.
    related: [aux.EnableUnionAttribute]
  - name: aux.UnionEquipOperation
    source: utility
    internal: true
    summary: Makes the operation that equips the Union, or sends it to the GY if its partner has gone, for `aux.EnableUnionAttribute`.
    related: [aux.EnableUnionAttribute]
  - name: aux.UnionUnequipTarget
    source: utility
    internal: true
    summary: Checks that an equipped Union can Special Summon itself this turn, for `aux.EnableUnionAttribute`.
    related: [aux.EnableUnionAttribute]
  - name: aux.UnionUnequipOperation
    source: utility
    internal: true
    summary: Special Summons an equipped Union from the Spell & Trap Zone, for `aux.EnableUnionAttribute`.
    related: [aux.EnableUnionAttribute]
