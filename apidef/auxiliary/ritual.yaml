format: 1
topic: Ritual Spells
summary: >-
  Give a card a whole Ritual Summoning effect. "Greater" is "equal or exceed" and "Equal" is "exactly equal". A 2 after
  either means the monster's current Level instead of its printed one, and "Code" names the monster.
shared:
  ritual_spell:
    - {name: c, type: Card, description: The card that gets the effect.}
  ritual_filter:
    - name: filter
      type: filter
      nullable: true
      description: >-
        Which Ritual Monsters it can Summon, or nil for any. Called as `filter(c, e, tp, chk)`, where `chk` is true in the
        test for activation and nil on resolution.
  ritual_sources:
    - name: grave_filter
      type: filter
      optional: true
      nullable: true
      description: If given, monsters in the player's GY that have a Level and pass it may be banished in place of Tributes.
    - name: mat_filter
      type: filter
      optional: true
      nullable: true
      description: "Narrows the usual Tributes, as `mat_filter(c, e, tp, chk)`. It does not apply to those from `grave_filter`."
  ritual_options:
    - {name: summon_location, type: location, nullable: true, default: LOCATION_HAND, description: Where the Ritual Monster may be.}
    - name: grave_filter
      type: filter
      optional: true
      nullable: true
      description: If given, monsters in the player's GY that have a Level and pass it may be banished in place of Tributes.
    - name: mat_filter
      type: filter
      optional: true
      nullable: true
      description: "Narrows the usual Tributes, as `mat_filter(c, e, tp, chk)`. It does not apply to those from `grave_filter`."
    - {name: pause, type: boolean, default: false, description: "true returns the effect unregistered, for you to change and register."}
    - name: extra_operation
      type: function
      optional: true
      nullable: true
      description: >-
        Runs at the end of the resolution, as `(e, tp, eg, ep, ev, re, r, rp, tc, mat)`. The monster `tc` and its Tributes
        `mat` are nil if none could be chosen.
    - name: extra_target
      type: function
      optional: true
      nullable: true
      description: "Runs on activation, as `(e, tp, eg, ep, ev, re, r, rp)`. It has no say in whether the card can be activated."
functions:
  - name: aux.AddRitualProcGreaterCode
    source: procedure
    summary: Makes a Ritual Spell for one named monster, with Tributes whose Levels equal or exceed its printed Level.
    description: |
      This is the classic Ritual Spell. Tributes come from the hand and field (`Duel.GetRitualMaterial`). The total may be
      too high, but no Tribute may be spare: if the rest would be enough without one of them, the set is refused.

      Nothing is chosen until the effect resolves. The player then picks the monster, and its Tributes one at a time;
      cancelling goes back to the monster. The passcode is also recorded for `aux.IsCodeListed`. The Ritual Monster's own
      script needs only `Card.EnableReviveLimit`.
    mistake: Calling it in the monster's script. It belongs to the Spell, and `code1` is the monster's passcode.
    params:
      - use: ritual_spell
      - {name: code1, type: passcode, description: The Ritual Monster.}
      - use: ritual_options
    returns:
      - {name: e, type: Effect, description: The card's activation.}
    related: [aux.AddRitualProcGreater2, aux.AddRitualProcEqualCode, aux.AddRitualProcUltimate, Duel.GetRitualMaterial, aux.ritlimit]
    examples:
      - title: Levels 4 and 3 pay for a Level 6. The Level 1 is not offered, because it would always be spare.
        duel: |
          local ORACLE = 200000021
          local rite = you.hand(define{name="Low Tide Rite", type=TYPE_SPELL+TYPE_RITUAL,
            script=function(c) aux.AddRitualProcGreaterCode(c, ORACLE) end})
          local oracle = you.hand(ORACLE)
          local sentry, fox = you.monster("Gate Sentry"), you.hand("Cinder Fox")
          you.hand("Pebble Imp")

          >>> you.activate(rite)
          >>> resolve(oracle, {sentry, fox})
          >>> offered()
          {Gate Sentry, Cinder Fox}
          >>> oracle:IsSummonType(SUMMON_TYPE_RITUAL), where(fox), fox:IsReason(REASON_RITUAL)
          true, "your GY", true

  - name: aux.AddRitualProcGreater
    source: procedure
    summary: Makes a Ritual Spell for any monster that passes a filter, with Tributes that equal or exceed its printed Level.
    description: >-
      Effects that change the Level of the Ritual Monster make no difference here. Text that says "equal or exceed the
      Level of the Ritual Monster" wants `aux.AddRitualProcGreater2`; this one is for text that gives a number.
    params:
      - use: ritual_spell
      - use: ritual_filter
      - use: ritual_options
    returns:
      - {name: e, type: Effect, description: The card's activation.}
    related: [aux.AddRitualProcGreater2, aux.AddRitualProcGreaterCode]
    examples:
      - title: Lowering the monster from Level 6 to 4 does not lower its price.
        duel: |
          local rite = you.hand(define{name="Fixed Rite", type=TYPE_SPELL+TYPE_RITUAL,
            script=function(c) aux.AddRitualProcGreater(c, nil) end})
          local oracle = you.hand("Tide Oracle")
          give(oracle, {code=EFFECT_UPDATE_LEVEL, value=-2})
          you.monster("Gate Sentry")
          local fox = you.deck("Cinder Fox")

          >>> oracle:GetLevel(), you.can_activate(rite)
          4, false
          >>> Duel.SendtoHand(fox, nil, REASON_EFFECT)
          1
          >>> you.can_activate(rite)
          true

  - name: aux.AddRitualProcGreater2
    source: procedure
    summary: Makes a Ritual Spell for any monster that passes a filter, with Tributes that equal or exceed its current Level.
    description: |
      This is the usual Ritual Spell of an archetype. The filter need not test that the card is a Ritual Monster. It works
      like `aux.AddRitualProcGreaterCode`, but follows changes to the monster's Level and records no passcode.
    mistake: >-
      Passing a method such as `Card.IsSetCard` as the filter. It would get the effect as its second argument. Wrap it with
      `aux.FilterBoolFunction`.
    params:
      - use: ritual_spell
      - use: ritual_filter
      - use: ritual_options
    returns:
      - {name: e, type: Effect, description: The card's activation.}
    related: [aux.AddRitualProcGreater, aux.AddRitualProcEqual2, aux.AddRitualProcGreater2Code2]
    examples:
      - title: A monster lowered to Level 4 needs only 4.
        duel: |
          local rite = you.hand(define{name="Water Rite", type=TYPE_SPELL+TYPE_RITUAL, script=function(c)
            aux.AddRitualProcGreater2(c, aux.FilterBoolFunction(Card.IsAttribute, ATTRIBUTE_WATER))
          end})
          local oracle = you.hand("Tide Oracle")
          you.monster("Gate Sentry")

          >>> you.can_activate(rite)
          false
          >>> local lowered = give(oracle, {code=EFFECT_UPDATE_LEVEL, value=-2})
          >>> you.can_activate(rite)
          true
      - title: The options Summon from the GY, banish a material from there, and then gain LP.
        duel: |
          local function reward(e, tp, eg, ep, ev, re, r, rp, tc, mat)
            if tc then Duel.Recover(tp, 100 * mat:GetSum(Card.GetLevel), REASON_EFFECT) end
          end
          local rite = you.hand(define{name="Deep Rite", type=TYPE_SPELL+TYPE_RITUAL, script=function(c)
            aux.AddRitualProcGreater2(c, nil, LOCATION_HAND+LOCATION_GRAVE, aux.TRUE, nil, false, reward)
          end})
          local oracle, titan = you.grave("Tide Oracle"), you.grave("Basalt Titan")

          >>> you.activate(rite)
          >>> resolve(oracle, {titan})
          >>> oracle:IsOnField(), titan:IsLocation(LOCATION_REMOVED), Duel.GetLP(0)
          true, true, 8800

  - name: aux.AddRitualProcGreater2Code
    source: procedure
    summary: Makes a Ritual Spell for one named monster, with Tributes that equal or exceed its current Level.
    description: It differs from `aux.AddRitualProcGreaterCode` only when an effect has changed the Ritual Monster's Level.
    params:
      - use: ritual_spell
      - {name: code1, type: passcode, description: The Ritual Monster.}
      - use: ritual_options
    returns:
      - {name: e, type: Effect, description: The card's activation.}
    related: [aux.AddRitualProcGreaterCode, aux.AddRitualProcGreater2Code2]
    examples:
      - title: With the monster raised to Level 7, a Level 6 Tribute still pays for the classic Spell but not for this one.
        duel: |
          local rite = you.hand(define{name="Rising Rite", type=TYPE_SPELL+TYPE_RITUAL,
            script=function(c) aux.AddRitualProcGreater2Code(c, 200000021) end})
          local classic = you.hand("Rite of the Tides")
          local oracle = you.hand("Tide Oracle")
          you.monster("Gale Drake")

          >>> you.can_activate(rite)
          true
          >>> local raised = give(oracle, {code=EFFECT_UPDATE_LEVEL, value=1})
          >>> you.can_activate(classic), you.can_activate(rite)
          true, false

  - name: aux.AddRitualProcGreater2Code2
    source: procedure
    summary: Makes a Ritual Spell for either of two named monsters, with Tributes that equal or exceed its current Level.
    description: One monster is Summoned, not both, and the other may be Tributed for it. Both passcodes are recorded for `aux.IsCodeListed`.
    params:
      - use: ritual_spell
      - {name: code1, type: passcode, description: One Ritual Monster.}
      - {name: code2, type: passcode, description: The other.}
      - use: ritual_options
    returns:
      - {name: e, type: Effect, description: The card's activation.}
    related: [aux.AddRitualProcGreater2Code, aux.AddRitualProcEqual2Code2]
    examples:
      - title: The Level 6 monster pays for its Level 4 sister.
        duel: |
          local ORACLE = 200000021
          local NOVICE = define{name="Tide Novice", type=TYPE_MONSTER+TYPE_RITUAL, level=4}
          local rite = you.hand(define{name="Sisters' Rite", type=TYPE_SPELL+TYPE_RITUAL,
            script=function(c) aux.AddRitualProcGreater2Code2(c, ORACLE, NOVICE) end})
          local oracle, novice = you.hand(ORACLE), you.hand(NOVICE)

          >>> you.activate(rite)
          >>> resolve(novice, {oracle})
          >>> novice:IsOnField(), where(oracle)
          true, "your GY"

  - name: aux.AddRitualProcEqual
    source: procedure
    summary: Makes a Ritual Spell for any monster that passes a filter, with Tributes that exactly equal its printed Level.
    description: For text that says "exactly equal the original Level". Without "original", use `aux.AddRitualProcEqual2`.
    params:
      - use: ritual_spell
      - use: ritual_filter
      - use: ritual_options
    returns:
      - {name: e, type: Effect, description: The card's activation.}
    related: [aux.AddRitualProcEqual2, aux.AddRitualProcEqualCode]
    examples:
      - title: The printed 6 is paid, although the monster is now Level 4.
        duel: |
          local rite = you.hand(define{name="Measured Rite", type=TYPE_SPELL+TYPE_RITUAL,
            script=function(c) aux.AddRitualProcEqual(c, nil) end})
          local oracle = you.hand("Tide Oracle")
          give(oracle, {code=EFFECT_UPDATE_LEVEL, value=-2})
          you.monster("Gate Sentry")
          local drake = you.monster("Gale Drake")

          >>> you.activate(rite)
          >>> resolve(oracle, {drake})
          >>> offered()
          {Gale Drake}

  - name: aux.AddRitualProcEqualCode
    source: procedure
    summary: Makes a Ritual Spell for one named monster, with Tributes that exactly equal its printed Level.
    description: A total that is too high is refused, even if it is a single monster. The passcode is recorded for `aux.IsCodeListed`.
    params:
      - use: ritual_spell
      - {name: code1, type: passcode, description: The Ritual Monster.}
      - use: ritual_options
    returns:
      - {name: e, type: Effect, description: The card's activation.}
    related: [aux.AddRitualProcGreaterCode, aux.AddRitualProcEqual2Code]
    examples:
      - title: A Level 8 Tribute suits the "or more" Spell only.
        duel: |
          local exact = you.hand(define{name="Exact Rite", type=TYPE_SPELL+TYPE_RITUAL,
            script=function(c) aux.AddRitualProcEqualCode(c, 200000021) end})
          local or_more = you.hand("Rite of the Tides")
          you.hand("Tide Oracle")
          you.monster("Basalt Titan")
          local drake = you.deck("Gale Drake")

          >>> you.can_activate(exact), you.can_activate(or_more)
          false, true
          >>> Duel.SendtoHand(drake, nil, REASON_EFFECT)
          1
          >>> you.can_activate(exact)
          true

  - name: aux.AddRitualProcEqual2
    source: procedure
    summary: Makes a Ritual Spell for any monster that passes a filter, with Tributes that exactly equal its current Level.
    description: >-
      For text that says "whose total Levels exactly equal the Level of the Ritual Monster". The player is offered only
      cards that belong to some exact total. A monster with `EFFECT_RITUAL_LEVEL` counts as whichever of its Levels fits.
    params:
      - use: ritual_spell
      - use: ritual_filter
      - use: ritual_options
    returns:
      - {name: e, type: Effect, description: The card's activation.}
    related: [aux.AddRitualProcEqual, aux.AddRitualProcGreater2, EFFECT_RITUAL_LEVEL]
    examples:
      - title: Of Levels 4, 2 and 3, only the first two make 6.
        duel: |
          local rite = you.hand(define{name="Balanced Rite", type=TYPE_SPELL+TYPE_RITUAL,
            script=function(c) aux.AddRitualProcEqual2(c, nil) end})
          local oracle = you.hand("Tide Oracle")
          local sentry, sprite = you.monster("Gate Sentry"), you.monster("Reed Sprite")
          you.monster("Cinder Fox")

          >>> you.activate(rite)
          >>> resolve(oracle, {sentry, sprite})
          >>> offered()
          {Gate Sentry, Reed Sprite}

  - name: aux.AddRitualProcEqual2Code
    source: procedure
    summary: Makes a Ritual Spell for one named monster, with Tributes that exactly equal its current Level.
    description: It differs from `aux.AddRitualProcEqualCode` only when an effect has changed the Ritual Monster's Level.
    params:
      - use: ritual_spell
      - {name: code1, type: passcode, description: The Ritual Monster.}
      - use: ritual_options
    returns:
      - {name: e, type: Effect, description: The card's activation.}
    related: [aux.AddRitualProcEqualCode, aux.AddRitualProcEqual2Code2]
    examples:
      - title: Lowering the monster makes a Level 6 Tribute too large.
        duel: |
          local rite = you.hand(define{name="Ebbing Rite", type=TYPE_SPELL+TYPE_RITUAL,
            script=function(c) aux.AddRitualProcEqual2Code(c, 200000021) end})
          local oracle = you.hand("Tide Oracle")
          you.monster("Gale Drake")

          >>> you.can_activate(rite)
          true
          >>> local lowered = give(oracle, {code=EFFECT_UPDATE_LEVEL, value=-1})
          >>> you.can_activate(rite)
          false

  - name: aux.AddRitualProcEqual2Code2
    source: procedure
    summary: Makes a Ritual Spell for either of two named monsters, with Tributes that exactly equal its current Level.
    description: The total is that of the monster being Summoned, so the two may have different prices. Only one that can be paid for is offered.
    params:
      - use: ritual_spell
      - {name: code1, type: passcode, description: One Ritual Monster.}
      - {name: code2, type: passcode, description: The other.}
      - use: ritual_options
    returns:
      - {name: e, type: Effect, description: The card's activation.}
    related: [aux.AddRitualProcEqual2Code, aux.AddRitualProcGreater2Code2]
    examples:
      - title: The Level 4 monster can be paid for only with the Level 4 Tribute, not with its Level 6 sister.
        duel: |
          local ORACLE = 200000021
          local NOVICE = define{name="Tide Novice", type=TYPE_MONSTER+TYPE_RITUAL, level=4}
          local rite = you.hand(define{name="Sisters' Measure", type=TYPE_SPELL+TYPE_RITUAL,
            script=function(c) aux.AddRitualProcEqual2Code2(c, ORACLE, NOVICE) end})
          you.hand(ORACLE)
          local novice, sentry = you.hand(NOVICE), you.monster("Gate Sentry")

          >>> you.activate(rite)
          >>> resolve(novice, {sentry})
          >>> offered(), novice:IsOnField()
          {Gate Sentry}, true

  - name: aux.AddRitualProcUltimate
    source: procedure
    summary: Makes a Ritual Spell whose price is worked out by a function of your own.
    description: >-
      All the other Ritual Spell helpers are short forms of this one. Only the price changes: each Tribute is still worth
      its `Card.GetRitualLevel`, so this cannot make a Ritual that counts ATK.
    params:
      - use: ritual_spell
      - use: ritual_filter
      - {name: level_function, type: card_value, description: "Takes the Ritual Monster and returns the total to pay, as `Card.GetLevel` does."}
      - {name: greater_or_equal, type: string, description: '`"Greater"` or `"Equal"`, spelled just so.'}
      - use: ritual_options
    returns:
      - {name: e, type: Effect, description: The card's activation.}
    related: [aux.RitualUltimateTarget, aux.RitualUltimateOperation, aux.AddRitualProcGreater2]
    examples:
      - title: A Ritual at half price.
        duel: |
          local function half(c) return c:GetLevel() // 2 end
          local rite = you.hand(define{name="Thrifty Rite", type=TYPE_SPELL+TYPE_RITUAL,
            script=function(c) aux.AddRitualProcUltimate(c, nil, half, "Equal") end})
          local oracle, fox = you.hand("Tide Oracle"), you.monster("Cinder Fox")

          >>> you.activate(rite)
          >>> resolve(oracle, {fox})
          >>> oracle:IsOnField(), oracle:GetMaterial()
          true, {Cinder Fox}
