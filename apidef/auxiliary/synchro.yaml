format: 1
topic: Synchro procedures
summary: Give a Synchro Monster its materials, with one Tuner or with any line-up.
functions:
  - name: aux.AddSynchroProcedure
    source: procedure
    summary: Lets a Synchro Monster be Synchro Summoned with exactly 1 Tuner and some other monsters.
    description: |
      The materials' Levels must add up to the monster's Level exactly, and there must be a zone for it once they have
      left. They are the player's face-up monsters, plus any that an effect adds. The player picks the Tuner first and
      then the rest, and they go to the GY with `REASON_MATERIAL` and `REASON_SYNCHRO`.

      | The card says | Arguments after `c` |
      |---|---|
      | 1 Tuner + 1+ non-Tuner monsters | `nil,aux.NonTuner(nil),1` |
      | 1 Tuner + 1 non-Tuner Dragon monster | `nil,aux.NonTuner(Card.IsRace,RACE_DRAGON),1,1` |
      | 1 DARK Tuner + 2+ non-Tuner monsters | `aux.FilterBoolFunction(Card.IsAttribute,ATTRIBUTE_DARK),aux.NonTuner(nil),2` |

      The first material is always a Tuner, so `f1` need not test that. For two Tuners, or a first material that is not
      one, use `aux.AddSynchroMixProcedure`. Call `Card.EnableReviveLimit` as well.
    mistake: >-
      Passing nil for `f2` to mean "any non-Tuners". The check then accepts a second Tuner, and the selection fails
      with an error and uses the Tuner alone. Write `aux.NonTuner(nil)`.
      Also, `minc` and `maxc` do not count the Tuner.
    params:
      - {name: c, type: Card, description: The Synchro Monster.}
      - {name: f1, type: filter, nullable: true, description: "What the Tuner must also be, or nil for any Tuner."}
      - {name: f2, type: filter, nullable: true, description: "What each other material must be, usually made by `aux.NonTuner`."}
      - {name: minc, type: integer, description: The fewest materials besides the Tuner.}
      - name: maxc
        type: integer
        nullable: true
        default_text: the Level of `c` minus 1
        description: The most materials besides the Tuner. A number above the default is cut down to it.
    related: [aux.NonTuner, aux.AddSynchroMixProcedure, Card.IsSynchroSummonable, Duel.SynchroSummon, aux.synlimit]
    examples:
      - title: A Level 2 Tuner and a Level 3 monster make a Level 5. The Tuner is chosen first.
        duel: |
          local herald = you.extra(define{name="Chime Herald", type=TYPE_MONSTER+TYPE_SYNCHRO, level=5, script=function(c)
            c:EnableReviveLimit()
            aux.AddSynchroProcedure(c, nil, aux.NonTuner(nil), 1)
          end})
          local cricket = you.monster("Tuning Cricket")
          local fox = you.monster("Cinder Fox")
          local sentry = you.monster("Gate Sentry")

          >>> herald:IsSynchroSummonable(nil, Group.FromCards(cricket, sentry))
          false
          >>> you.special_summon(herald, cricket, fox)
          >>> resolve()
          >>> herald:GetMaterial(), where(cricket), herald:IsSummonType(SUMMON_TYPE_SYNCHRO)
          {Tuning Cricket, Cinder Fox}, "your GY", true
      - title: With nil for `f2`, two Tuners are wrongly accepted.
        duel: |
          local function synchro(name, f2)
            return define{name=name, type=TYPE_MONSTER+TYPE_SYNCHRO, level=4,
              script=function(c) aux.AddSynchroProcedure(c, nil, f2, 1) end}
          end
          local careless = you.extra(synchro("Careless Chime", nil))
          local careful = you.extra(synchro("Careful Chime", aux.NonTuner(nil)))
          you.monster("Tuning Cricket")
          you.monster("Tuning Cricket")

          >>> you.can_special_summon(careless), you.can_special_summon(careful)
          true, false

  - name: aux.AddSynchroProcedure2
    source: procedure
    summary: Lets a Synchro Monster be Synchro Summoned with 1 Tuner and exactly 1 other monster.
    description: An old spelling of `aux.AddSynchroProcedure` with both counts set to 1. New scripts use that function.
    params:
      - {name: c, type: Card, description: The Synchro Monster.}
      - {name: f1, type: filter, nullable: true, description: "What the Tuner must also be, or nil."}
      - {name: f2, type: filter, nullable: true, description: What the other material must be.}
    related: [aux.AddSynchroProcedure]
    examples:
      - title: Three monsters with the right total are one too many.
        duel: |
          local duet = you.extra(define{name="Chime Duet", type=TYPE_MONSTER+TYPE_SYNCHRO, level=6,
            script=function(c) aux.AddSynchroProcedure2(c, nil, aux.NonTuner(nil)) end})
          local cricket = you.monster("Tuning Cricket")
          local fox, imp, sentry = you.monster("Cinder Fox"), you.monster("Pebble Imp"), you.monster("Gate Sentry")

          >>> duet:IsSynchroSummonable(nil, Group.FromCards(cricket, fox, imp))
          false
          >>> duet:IsSynchroSummonable(nil, Group.FromCards(cricket, sentry))
          true

  - name: aux.NonTuner
    source: procedure
    summary: Makes a filter for "non-Tuner" Synchro Material, with an optional further test.
    description: |
      The filter uses `Card.IsNotTuner`, so it also accepts a Tuner that "can be treated as a non-Tuner"
      (`EFFECT_NONTUNER`). It takes the Synchro Monster as its second argument, which the procedures supply.
    mistake: Passing `aux.NonTuner` itself to a procedure. It has to be called, even with nothing to add, as `aux.NonTuner(nil)`.
    params:
      - {name: f, type: filter, optional: true, nullable: true, description: A further test of the card.}
      - {name: "...", type: any, description: "Passed on to `f`, after the card."}
    returns:
      - {name: filter, type: function, description: "Takes `(c, syncard)`."}
    related: [aux.Tuner, aux.AddSynchroProcedure, Card.IsNotTuner]
    examples:
      - title: It drops the Tuner, and then whatever fails the further test.
        duel: |
          local paladin = you.extra("Chime Paladin")
          you.monster("Tuning Cricket")
          you.monster("Cinder Fox")
          you.monster("Gate Sentry")

          >>> local monsters = Duel.GetFieldGroup(tp, LOCATION_MZONE, 0)
          >>> monsters:Filter(aux.NonTuner(nil), nil, paladin)
          {Cinder Fox, Gate Sentry}
          >>> monsters:Filter(aux.NonTuner(Card.IsRace, RACE_BEAST), nil, paladin)
          {Cinder Fox}

  - name: aux.Tuner
    source: procedure
    summary: Makes a filter for Tuners used as Synchro Material, with an optional further test.
    description: |
      It is meant for `aux.AddSynchroMixProcedure`, which does not ask for a Tuner by itself. The filter uses
      `Card.IsTuner`, so it also accepts a monster that `EFFECT_TUNER` lets count as one for this Synchro Monster.
    mistake: >-
      Giving it to `aux.AddSynchroProcedure` as `f1`. That filter is called without the Synchro Monster, which
      `Card.IsTuner` needs, so every check ends in `Parameter 2 should be "Card".` Use nil or `aux.FilterBoolFunction` there.
    params:
      - {name: f, type: filter, optional: true, nullable: true, description: A further test of the card.}
      - {name: "...", type: any, description: "Passed on to `f`, after the card."}
    returns:
      - {name: filter, type: function, description: "Takes `(c, syncard)`."}
    related: [aux.NonTuner, aux.AddSynchroMixProcedure, Card.IsTuner]
    examples:
      - title: A card must be a Tuner and pass the further test.
        duel: |
          local paladin = you.extra("Chime Paladin")
          local cricket, fox = you.monster("Tuning Cricket"), you.monster("Cinder Fox")

          >>> aux.Tuner(nil)(cricket, paladin), aux.Tuner(nil)(fox, paladin)
          true, false
          >>> aux.Tuner(Card.IsAttribute, ATTRIBUTE_FIRE)(cricket, paladin)
          false

  - name: aux.AddSynchroMixProcedure
    source: procedure
    summary: Lets a Synchro Monster be Synchro Summoned with up to three single materials and a run of further ones.
    description: |
      One card is taken for `f1`, one for `f2` if it is given, one for `f3` if both are given, and then `minc` to
      `maxc` cards for `f4`. The Levels must add up exactly. Nothing here demands a Tuner: say so with `aux.Tuner`.
      Unlike `aux.AddSynchroProcedure`, it ignores a Tuner's `EFFECT_SYNCHRO_CHECK` and
      `EFFECT_SYNCHRO_MATERIAL_CUSTOM`.

      | The card says | Arguments after `c` |
      |---|---|
      | 2 Tuners + 1+ non-Tuner monsters | `aux.Tuner(nil),aux.Tuner(nil),nil,aux.NonTuner(nil),1,99` |
      | 1+ Tuners + 1 non-Tuner monster | `aux.NonTuner(nil),nil,nil,aux.Tuner(nil),1,99` |

      Each filter gets the card, the Synchro Monster, and the single materials chosen before it, so a later one can say
      "with a different Attribute". The player picks one card at a time in that order, and taking one back starts over.
    mistake: >-
      Passing a function such as `Card.IsRace` bare, or one with a second parameter of its own. The second argument is
      always the Synchro Monster.
    params:
      - {name: c, type: Card, description: The Synchro Monster.}
      - {name: f1, type: filter, nullable: true, description: "The first material, as `f1(c, syncard)`. nil is any one monster."}
      - {name: f2, type: filter, nullable: true, description: "A second, as `f2(c, syncard, c1)`. nil means that there is none."}
      - {name: f3, type: filter, nullable: true, description: "A third, as `f3(c, syncard, c1, c2)`. nil means that there is none."}
      - {name: f4, type: filter, nullable: true, description: "Each of the rest, as `f4(c, syncard, c1, c2, c3)`. nil is any monster."}
      - {name: minc, type: integer, description: "The fewest cards for `f4`. It may be 0 if `f2` is given. With `f3` too, the Summon is then offered when two cards add up, but cannot be finished."}
      - {name: maxc, type: integer, description: The most cards for `f4`. Write 99 for "or more". With 0 the Summon may be offered when it cannot be finished.}
      - {name: gc, type: group_check, optional: true, nullable: true, description: "Called as `gc(g, syncard, tp)` with all the materials."}
    related: [aux.AddSynchroProcedure, aux.Tuner, aux.NonTuner]
    examples:
      - title: '"2 Tuners + 1 non-Tuner monster" refuses a single Tuner, even with the right total.'
        duel: |
          local choir = you.extra(define{name="Chime Choir", type=TYPE_MONSTER+TYPE_SYNCHRO, level=8, script=function(c)
            aux.AddSynchroMixProcedure(c, aux.Tuner(nil), aux.Tuner(nil), nil, aux.NonTuner(nil), 1, 1)
          end})
          local first, second = you.monster("Tuning Cricket"), you.monster("Tuning Cricket")
          local sentry, drake = you.monster("Gate Sentry"), you.monster("Gale Drake")

          >>> choir:IsSynchroSummonable(nil, Group.FromCards(first, drake))
          false
          >>> you.special_summon(choir, {first, second, sentry})
          >>> resolve()
          >>> choir:GetMaterial()
          {Tuning Cricket, Tuning Cricket, Gate Sentry}

  - name: aux.SynMixHandCheck
    source: procedure
    summary: Whether the cards in the hand among these Synchro Materials are allowed to be there.
    description: |
      A card in the hand is fine if its own `EFFECT_EXTRA_SYNCHRO_MATERIAL` offers it. Any other needs a material on the
      field with `EFFECT_HAND_SYNCHRO`, or with an `EFFECT_TUNER_MATERIAL_LIMIT` that includes the hand. It must suit that
      effect's filter and limit on numbers. With no card from the hand the answer is true.

      A group given to `Card.IsSynchroSummonable` is taken on trust, hand and all. So an effect that picks the materials
      itself calls this as well.
    params:
      - {name: g, type: Group, description: All the materials.}
      - {name: tp, type: player, description: The Summoning player.}
      - {name: syncard, type: Card, description: The Synchro Monster.}
    returns:
      - {name: allowed, type: boolean, description: Whether every card from the hand is permitted.}
    related: [EFFECT_HAND_SYNCHRO, Card.GetHandSynchro, aux.SynGroupCheckLevelAddition]
    examples:
      - title: Only the Tuner that invites cards from the hand can be used with one.
        duel: |
          local paladin = you.extra("Chime Paladin")
          local cricket = you.monster("Tuning Cricket")
          local caller = you.monster(define{name="Calling Cricket", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_TUNER, level=2,
            effects={{code=EFFECT_HAND_SYNCHRO}}})
          local sentry = you.hand("Gate Sentry")

          >>> aux.SynMixHandCheck(Group.FromCards(cricket, sentry), tp, paladin)
          false
          >>> aux.SynMixHandCheck(Group.FromCards(caller, sentry), tp, paladin)
          true

  - name: aux.SynGroupCheckLevelAddition
    source: procedure
    summary: Makes a test that a group's Levels have not yet passed a Synchro Monster's Level.
    description: |
      Store the result in `aux.GCheckAdditional` around `Group.CheckSubGroup` or `Group.SelectSubGroup`, and set that
      back to nil afterwards. The search then drops hopeless groups early. It is not the full test: a total that is too low
      passes. A monster with a choice of Levels counts as its lowest.
    params:
      - {name: syncard, type: Card, description: The Synchro Monster.}
    returns:
      - {name: check, type: group_check, description: True while the total is at most the monster's Level.}
    related: [aux.SynMixHandCheck, Group.CheckSubGroup, Card.GetSynchroLevel]
    examples:
      - title: For a Level 6 monster, totals of 2 and 6 pass and 9 does not.
        duel: |
          local paladin = you.extra("Chime Paladin")
          local cricket, sentry, fox = you.monster("Tuning Cricket"), you.monster("Gate Sentry"), you.monster("Cinder Fox")

          >>> local fits = aux.SynGroupCheckLevelAddition(paladin)
          >>> fits(Group.FromCards(cricket)), fits(Group.FromCards(cricket, sentry)), fits(Group.FromCards(cricket, sentry, fox))
          true, true, false
