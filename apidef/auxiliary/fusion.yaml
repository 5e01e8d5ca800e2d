format: 1
topic: Fusion Materials
summary: >-
  Say what a Fusion Monster is made of. In these names "Code" is a named monster, "Fun" is a filter, and "Rep" is a
  material that repeats.
shared:
  fusion_monster:
    - {name: c, type: Card, description: The Fusion Monster.}
  fusion_sub:
    - name: sub
      type: boolean
      description: Whether one named material may be replaced by a monster with `EFFECT_FUSION_SUBSTITUTE`. Usually true.
  fusion_insf:
    - name: insf
      type: boolean
      description: >-
        Whether it can be Fusion Summoned with no materials, by an effect that asks `Card.CheckFusionMaterial` first.
        Usually true; false for "must be Fusion Summoned with the above materials".
functions:
  - name: aux.AddFusionProcMix
    source: procedure
    summary: Gives a Fusion Monster a fixed list of materials, each a name, a filter or a choice of those.
    description: |
      It only describes the materials, by registering an `EFFECT_FUSION_MATERIAL`. Some other card has to perform the
      Summon, and asks through `Card.CheckFusionMaterial` and `Duel.SelectFusionMaterial`. Call `Card.EnableReviveLimit`
      as well. Each argument after `insf` is one material:

      - a **passcode** matches by `Card.IsFusionCode`. It is also recorded for `aux.IsMaterialListCode` and
        `aux.IsCodeListed`;
      - a **function** is called as `f(c, fc, sub, mg, sg)`: the card, the Fusion Monster, whether a substitute is
        allowed, the set being tried, and the cards of it that already have a place. `mg` and `sg` are nil while cards are
        first sifted one by one, and `sg` may or may not contain `c`;
      - a **table** of passcodes and functions matches any one of them.

      A substitute stands in for a name only, and for one material at most. The Summoning effect can add rules of its own
      by setting `aux.FCheckAdditional` or `aux.FGoalCheckAdditional` to a function `(tp, g, fc)`, and back to nil
      afterwards. The first may also be asked about part of a set, so it suits "at most" rules; the second sees whole
      sets only, so it suits "including" rules.
    mistake: >-
      Testing `Card.IsCode` or `Card.IsSetCard` in a filter. Use `Card.IsFusionCode`, `Card.IsFusionSetCard`,
      `Card.IsFusionType` and `Card.IsFusionAttribute`, which respect "treated as ... for a Fusion Summon".
    params:
      - use: fusion_monster
      - use: fusion_sub
      - use: fusion_insf
      - {name: "...", type: passcode|filter|table, description: One argument for each material.}
    related: [aux.AddFusionProcMixRep, aux.AddFusionProcCode2, aux.AddFusionEffectProc, aux.AddContactFusionProcedure, Card.CheckFusionMaterial, aux.fuslimit]
    examples:
      - title: '"Cinder Fox" or "Pebble Imp" + 1 Warrior monster.'
        duel: |
          local FOX, IMP = 200000003, 200000001
          local rider = you.extra(define{name="Odd Rider", type=TYPE_MONSTER+TYPE_FUSION, script=function(c)
            aux.AddFusionProcMix(c, true, true, {FOX, IMP}, aux.FilterBoolFunction(Card.IsRace, RACE_WARRIOR))
          end})
          local fox, imp, sentry = you.hand(FOX), you.hand(IMP), you.hand("Gate Sentry")
          local function fuses(...) return rider:CheckFusionMaterial(Group.FromCards(...)) end

          >>> fuses(fox, sentry), fuses(imp, sentry), fuses(fox, imp)
          true, true, false
      - title: A filter can compare its card with those already placed. Here, 2 monsters with different Attributes.
        duel: |
          local function differs(c, fc, sub, mg, sg)
            return not sg or not sg:IsExists(Card.IsFusionAttribute, 1, c, c:GetFusionAttribute())
          end
          local prism = you.extra(define{name="Split Prism", type=TYPE_MONSTER+TYPE_FUSION,
            script=function(c) aux.AddFusionProcMix(c, false, true, differs, differs) end})
          local imp, titan, fox = you.hand("Pebble Imp"), you.hand("Basalt Titan"), you.hand("Cinder Fox")

          >>> prism:CheckFusionMaterial(Group.FromCards(imp, titan)), prism:CheckFusionMaterial(Group.FromCards(imp, fox))
          false, true
      - title: The Summoning effect adds a rule of its own, here "using a monster you control".
        duel: |
          local result = you.extra("Cinder Drake")
          local fox, drake = you.hand("Cinder Fox"), you.hand("Gale Drake")

          >>> aux.FGoalCheckAdditional = function(tp, g, fc) return g:IsExists(Card.IsOnField, 1, nil) end
          >>> result:CheckFusionMaterial(Group.FromCards(fox, drake))
          false
          >>> aux.FGoalCheckAdditional = nil
          >>> result:CheckFusionMaterial(Group.FromCards(fox, drake)), aux.IsMaterialListCode(result, fox:GetCode())
          true, true

  - name: aux.AddFusionProcMixRep
    source: procedure
    summary: Gives a Fusion Monster one material that repeats a varying number of times, and any single ones.
    description: |
      Materials are written as for `aux.AddFusionProcMix`, but functions get only `(c, fc, sub)`, so they cannot compare
      one material with another. The player picks one card at a time and may stop once the set is legal.
    mistake: Following the order of the card's text. The repeating material comes first here, and the single ones last.
    params:
      - use: fusion_monster
      - use: fusion_sub
      - use: fusion_insf
      - {name: fun1, type: passcode|filter|table, description: The material that repeats.}
      - {name: minc, type: integer, description: "The fewest of it, not counting the single materials."}
      - {name: maxc, type: integer, description: The most of it.}
      - {name: "...", type: passcode|filter|table, description: One argument for each single material.}
    related: [aux.AddFusionProcMix, aux.AddFusionProcCodeFunRep, aux.GetMaterialListCount]
    examples:
      - title: '"Gale Drake" + 1 to 3 Warriors. The player stops after two of them.'
        duel: |
          local DRAKE = 200000007
          local wagon = you.extra(define{name="Sky Wagon", type=TYPE_MONSTER+TYPE_FUSION, script=function(c)
            aux.AddFusionProcMixRep(c, true, true, aux.FilterBoolFunction(Card.IsRace, RACE_WARRIOR), 1, 3, DRAKE)
          end})
          local drake, sentry, page = you.hand(DRAKE), you.hand("Gate Sentry"), you.hand("Lantern Page")
          you.hand("Lantern Knight")
          you.hand("Cinder Fox")

          >>> choose({drake, sentry, page})
          >>> Duel.SelectFusionMaterial(tp, wagon, Duel.GetFusionMaterial(tp), nil)
          {Gale Drake, Gate Sentry, Lantern Page}
          >>> offered()
          {Gale Drake, Gate Sentry, Lantern Page, Lantern Knight}

  - name: aux.AddFusionProcCode2
    source: procedure
    summary: Gives a Fusion Monster two named materials, "A" + "B".
    description: |
      The order of the two does not matter. With `sub`, a substitute can replace either one but not both. For a choice
      of names, pass a table of passcodes in place of one.
    mistake: Leaving out `sub` and `insf`. They then count as false, and substitutes and material-free Summons stop working with no error.
    params:
      - use: fusion_monster
      - {name: code1, type: passcode|table, description: The first material.}
      - {name: code2, type: passcode|table, description: The second material.}
      - use: fusion_sub
      - use: fusion_insf
    related: [aux.AddFusionProcMix, aux.AddFusionProcCode3, EFFECT_FUSION_SUBSTITUTE]
    examples:
      - title: One substitute is accepted, and two are not.
        duel: |
          local FOX, IMP = 200000003, 200000001
          local kiln = you.extra(define{name="Walking Kiln", type=TYPE_MONSTER+TYPE_FUSION,
            script=function(c) aux.AddFusionProcCode2(c, FOX, IMP, true, true) end})
          local mimic = define{name="Clay Mimic", effects={{code=EFFECT_FUSION_SUBSTITUTE}}}
          local fox, imp, mimic1, mimic2 = you.hand(FOX), you.hand(IMP), you.hand(mimic), you.hand(mimic)
          local function fuses(...) return kiln:CheckFusionMaterial(Group.FromCards(...)) end

          >>> fuses(fox, imp), fuses(fox, mimic1), fuses(mimic1, mimic2)
          true, true, false
      - title: '`insf` decides the answer when an effect asks with no materials.'
        duel: |
          local function fusion(name, insf)
            return define{name=name, type=TYPE_MONSTER+TYPE_FUSION,
              script=function(c) aux.AddFusionProcCode2(c, 200000003, 200000001, true, insf) end}
          end
          local easy, strict = you.extra(fusion("Easy Kiln", true)), you.extra(fusion("Strict Kiln", false))

          >>> easy:CheckFusionMaterial(), strict:CheckFusionMaterial()
          true, false

  - name: aux.AddFusionProcCode3
    source: procedure
    summary: Gives a Fusion Monster three named materials, "A" + "B" + "C".
    description: A passcode may appear twice, and then two copies are needed. One card never fills two places.
    params:
      - use: fusion_monster
      - {name: code1, type: passcode|table, description: The first material.}
      - {name: code2, type: passcode|table, description: The second material.}
      - {name: code3, type: passcode|table, description: The third material.}
      - use: fusion_sub
      - use: fusion_insf
    related: [aux.AddFusionProcMix, aux.AddFusionProcCode2, aux.AddFusionProcCodeRep]
    examples:
      - title: A name that is listed twice needs two cards.
        duel: |
          local FOX, IMP = 200000003, 200000001
          local sled = you.extra(define{name="Ember Sled", type=TYPE_MONSTER+TYPE_FUSION,
            script=function(c) aux.AddFusionProcCode3(c, FOX, FOX, IMP, true, true) end})
          local fox1, fox2, imp1, imp2 = you.hand(FOX), you.hand(FOX), you.hand(IMP), you.hand(IMP)

          >>> sled:CheckFusionMaterial(Group.FromCards(fox1, imp1, imp2)), sled:CheckFusionMaterial(Group.FromCards(fox1, fox2, imp1))
          false, true

  - name: aux.AddFusionProcCode4
    source: procedure
    summary: Gives a Fusion Monster four named materials.
    description: There is no version for five. For a longer list call `aux.AddFusionProcMix`, which takes `sub` and `insf` first.
    params:
      - use: fusion_monster
      - {name: code1, type: passcode|table, description: The first material.}
      - {name: code2, type: passcode|table, description: The second material.}
      - {name: code3, type: passcode|table, description: The third material.}
      - {name: code4, type: passcode|table, description: The fourth material.}
      - use: fusion_sub
      - use: fusion_insf
    related: [aux.AddFusionProcMix, aux.AddFusionProcCode3]
    examples:
      - title: All four have to be there.
        duel: |
          local IMP, SPRITE, FOX, DRAKE = 200000001, 200000002, 200000003, 200000007
          local seasons = you.extra(define{name="Four Seasons Beast", type=TYPE_MONSTER+TYPE_FUSION,
            script=function(c) aux.AddFusionProcCode4(c, IMP, SPRITE, FOX, DRAKE, true, true) end})
          you.hand(IMP) you.hand(SPRITE) you.hand(FOX)
          you.monster(DRAKE)

          >>> seasons:CheckFusionMaterial(Duel.GetFieldGroup(tp, LOCATION_HAND, 0))
          false
          >>> seasons:CheckFusionMaterial(Duel.GetFieldGroup(tp, LOCATION_HAND+LOCATION_MZONE, 0))
          true

  - name: aux.AddFusionProcCodeRep
    source: procedure
    summary: Gives a Fusion Monster an exact number of copies of one named material.
    description: With `sub`, one of the copies can be a substitute. For "2 or more" use `aux.AddFusionProcCodeRep2`.
    params:
      - use: fusion_monster
      - {name: code1, type: passcode|table, description: The material.}
      - {name: cc, type: integer, description: How many copies.}
      - use: fusion_sub
      - use: fusion_insf
    related: [aux.AddFusionProcCodeRep2, aux.AddFusionProcFunRep]
    examples:
      - title: Two copies are not enough for three.
        duel: |
          local IMP = 200000001
          local slide = you.extra(define{name="Pebble Slide", type=TYPE_MONSTER+TYPE_FUSION,
            script=function(c) aux.AddFusionProcCodeRep(c, IMP, 3, true, true) end})
          local a, b, c = you.hand(IMP), you.hand(IMP), you.hand(IMP)

          >>> slide:CheckFusionMaterial(Group.FromCards(a, b)), slide:CheckFusionMaterial(Group.FromCards(a, b, c))
          false, true

  - name: aux.AddFusionProcCodeRep2
    source: procedure
    summary: Gives a Fusion Monster a range of copies of one named material.
    description: The player decides how many to use. The monster can read that later from `Card.GetMaterialCount`.
    params:
      - use: fusion_monster
      - {name: code1, type: passcode|table, description: The material.}
      - {name: minc, type: integer, description: The fewest copies.}
      - {name: maxc, type: integer, description: The most copies.}
      - use: fusion_sub
      - use: fusion_insf
    related: [aux.AddFusionProcCodeRep, aux.AddFusionProcMixRep]
    examples:
      - title: One copy is too few, and the range is recorded on the monster.
        duel: |
          local IMP = 200000001
          local heap = you.extra(define{name="Pebble Heap", type=TYPE_MONSTER+TYPE_FUSION,
            script=function(c) aux.AddFusionProcCodeRep2(c, IMP, 2, 3, true, true) end})
          local a, b = you.hand(IMP), you.hand(IMP)

          >>> heap:CheckFusionMaterial(Group.FromCards(a)), heap:CheckFusionMaterial(Group.FromCards(a, b))
          false, true
          >>> aux.GetMaterialListCount(heap)
          2, 3

  - name: aux.AddFusionProcCodeFun
    source: procedure
    summary: Gives a Fusion Monster one named material and an exact number that pass a filter.
    description: |
      For text such as "A" + 1 Dragon monster. A substitute can replace the named one only. If the named monster also
      passes the filter, it still fills just one place.
    params:
      - use: fusion_monster
      - {name: code1, type: passcode|table, description: The named material.}
      - {name: f, type: filter|table, description: What each of the others must be.}
      - {name: cc, type: integer, description: "How many others, not counting the named one."}
      - use: fusion_sub
      - use: fusion_insf
    related: [aux.AddFusionProcMix, aux.AddFusionProcCodeFunRep, aux.AddFusionProcFun2]
    examples:
      - title: A substitute can be the "Cinder Fox", but it cannot be the Dragon.
        duel: |
          local FOX = 200000003
          local wyrm = you.extra(define{name="Ash Wyrm", type=TYPE_MONSTER+TYPE_FUSION, script=function(c)
            aux.AddFusionProcCodeFun(c, FOX, aux.FilterBoolFunction(Card.IsRace, RACE_DRAGON), 1, true, true)
          end})
          local fox, drake = you.hand(FOX), you.hand("Gale Drake")
          local mimic = you.hand(define{name="Clay Mimic", effects={{code=EFFECT_FUSION_SUBSTITUTE}}})
          local function fuses(...) return wyrm:CheckFusionMaterial(Group.FromCards(...)) end

          >>> fuses(fox, drake), fuses(mimic, drake), fuses(fox, mimic)
          true, true, false

  - name: aux.AddFusionProcCodeFunRep
    source: procedure
    summary: Gives a Fusion Monster one named material and a range of others that pass a filter.
    description: For text such as "A" + 1+ Machine monsters. The filter gets `(c, fc, sub)` only, as in `aux.AddFusionProcMixRep`.
    params:
      - use: fusion_monster
      - {name: code1, type: passcode|table, description: The named material.}
      - {name: f, type: filter|table, description: What each of the others must be.}
      - {name: minc, type: integer, description: The fewest others.}
      - {name: maxc, type: integer, description: The most others. Any large number will do for "or more".}
      - use: fusion_sub
      - use: fusion_insf
    related: [aux.AddFusionProcCodeFun, aux.AddFusionProcCode2FunRep, aux.AddFusionProcMixRep]
    examples:
      - title: The named Rock does not count towards "1+ Rock monsters".
        duel: |
          local TITAN = 200000008
          local range = you.extra(define{name="Walking Range", type=TYPE_MONSTER+TYPE_FUSION, script=function(c)
            aux.AddFusionProcCodeFunRep(c, TITAN, aux.FilterBoolFunction(Card.IsRace, RACE_ROCK), 1, 99, true, true)
          end})
          local titan, imp = you.hand(TITAN), you.hand("Pebble Imp")

          >>> range:CheckFusionMaterial(Group.FromCards(titan)), range:CheckFusionMaterial(Group.FromCards(titan, imp))
          false, true

  - name: aux.AddFusionProcCode2FunRep
    source: procedure
    summary: Gives a Fusion Monster two named materials and a range of others that pass a filter.
    description: The smallest Summon uses `minc` plus 2 cards. A substitute can replace one of the two names.
    params:
      - use: fusion_monster
      - {name: code1, type: passcode|table, description: The first named material.}
      - {name: code2, type: passcode|table, description: The second named material.}
      - {name: f, type: filter|table, description: What each of the others must be.}
      - {name: minc, type: integer, description: The fewest others.}
      - {name: maxc, type: integer, description: The most others.}
      - use: fusion_sub
      - use: fusion_insf
    related: [aux.AddFusionProcCodeFunRep, aux.AddFusionProcMixRep]
    examples:
      - title: The two names alone are not enough.
        duel: |
          local PAGE, KNIGHT = 200000010, 200000011
          local parade = you.extra(define{name="Lantern Parade", type=TYPE_MONSTER+TYPE_FUSION, script=function(c)
            aux.AddFusionProcCode2FunRep(c, PAGE, KNIGHT, aux.FilterBoolFunction(Card.IsRace, RACE_WARRIOR), 1, 3, true, true)
          end})
          local page, knight, sentry = you.hand(PAGE), you.hand(KNIGHT), you.hand("Gate Sentry")

          >>> parade:CheckFusionMaterial(Group.FromCards(page, knight)), parade:CheckFusionMaterial(Group.FromCards(page, knight, sentry))
          false, true
          >>> aux.GetMaterialListCount(parade)
          3, 5

  - name: aux.AddFusionProcFun2
    source: procedure
    summary: Gives a Fusion Monster two materials, each described by its own filter.
    description: |
      For text such as 1 Warrior monster + 1 LIGHT monster. Every way of pairing cards with filters is tried, so a card
      that passes both takes whichever place is left. No name is listed, so substitutes never help.
    mistake: Passing `sub` and `insf` as for `aux.AddFusionProcCode2`. There is only one boolean here, and it is `insf`.
    params:
      - use: fusion_monster
      - {name: f1, type: filter|table, description: The first material.}
      - {name: f2, type: filter|table, description: The second material.}
      - use: fusion_insf
    related: [aux.AddFusionProcMix, aux.AddFusionProcFunRep, aux.AddFusionProcFunFun]
    examples:
      - title: A LIGHT Warrior can be either material, but not both at once.
        duel: |
          local paladin = you.extra(define{name="Beacon Guard", type=TYPE_MONSTER+TYPE_FUSION, script=function(c)
            aux.AddFusionProcFun2(c, aux.FilterBoolFunction(Card.IsRace, RACE_WARRIOR),
              aux.FilterBoolFunction(Card.IsFusionAttribute, ATTRIBUTE_LIGHT), true)
          end})
          local knight = you.hand("Lantern Knight")
          local sentry, moth, fox = you.hand("Gate Sentry"), you.hand("Moth Scholar"), you.hand("Cinder Fox")
          local function fuses(...) return paladin:CheckFusionMaterial(Group.FromCards(...)) end

          >>> fuses(knight, sentry), fuses(knight, moth), fuses(knight, fox)
          true, true, false

  - name: aux.AddFusionProcFunRep
    source: procedure
    summary: Gives a Fusion Monster an exact number of materials that pass one filter.
    description: |
      For text such as 2 Warrior monsters. For "with different names" the filter can compare its card with the others,
      through the `sg` argument that `aux.AddFusionProcMix` describes.
    mistake: Using it for "2 or more". That is `aux.AddFusionProcFunRep2`, where the 2 in the name is not a count.
    params:
      - use: fusion_monster
      - {name: f, type: filter|table, description: What each material must be.}
      - {name: cc, type: integer, description: How many.}
      - use: fusion_insf
    related: [aux.AddFusionProcFunRep2, aux.AddFusionProcMix, Card.IsFusionSetCard]
    examples:
      - title: '2 "Lantern" monsters.'
        duel: |
          local LANTERN = 0xf01
          local beacon = you.extra(define{name="Twin Beacon", type=TYPE_MONSTER+TYPE_FUSION, script=function(c)
            aux.AddFusionProcFunRep(c, aux.FilterBoolFunction(Card.IsFusionSetCard, LANTERN), 2, true)
          end})
          local page, knight, sentry = you.hand("Lantern Page"), you.hand("Lantern Knight"), you.hand("Gate Sentry")

          >>> beacon:CheckFusionMaterial(Group.FromCards(page, knight)), beacon:CheckFusionMaterial(Group.FromCards(page, sentry))
          true, false

  - name: aux.AddFusionProcFunRep2
    source: procedure
    summary: Gives a Fusion Monster a range of materials that pass one filter.
    description: For text such as 2+ Warrior monsters. Unlike in `aux.AddFusionProcFunRep`, the filter is not shown the other materials.
    params:
      - use: fusion_monster
      - {name: f, type: filter|table, description: What each material must be.}
      - {name: minc, type: integer, description: The fewest.}
      - {name: maxc, type: integer, description: The most.}
      - use: fusion_insf
    related: [aux.AddFusionProcFunRep, aux.AddFusionProcMixRep]
    examples:
      - title: The player may use more than the minimum.
        duel: |
          local host = you.extra(define{name="Gathered Host", type=TYPE_MONSTER+TYPE_FUSION, script=function(c)
            aux.AddFusionProcFunRep2(c, aux.FilterBoolFunction(Card.IsRace, RACE_WARRIOR), 2, 99, true)
          end})
          local page, knight, sentry = you.hand("Lantern Page"), you.hand("Lantern Knight"), you.hand("Gate Sentry")

          >>> host:CheckFusionMaterial(Group.FromCards(page))
          false
          >>> choose({page, knight, sentry})
          >>> Duel.SelectFusionMaterial(tp, host, Group.FromCards(page, knight, sentry))
          {Lantern Page, Lantern Knight, Gate Sentry}

  - name: aux.AddFusionProcFunFun
    source: procedure
    summary: Gives a Fusion Monster one material for one filter and an exact number for another.
    description: For text such as 1 Dragon monster + 2 Warrior monsters. The count applies to `f2` alone, so `cc` plus 1 cards are used.
    params:
      - use: fusion_monster
      - {name: f1, type: filter|table, description: The single material.}
      - {name: f2, type: filter|table, description: What each of the others must be.}
      - {name: cc, type: integer, description: How many others.}
      - use: fusion_insf
    related: [aux.AddFusionProcFunFunRep, aux.AddFusionProcFun2]
    examples:
      - title: A Dragon needs two riders.
        duel: |
          local function race(r) return aux.FilterBoolFunction(Card.IsRace, r) end
          local mount = you.extra(define{name="Tandem Mount", type=TYPE_MONSTER+TYPE_FUSION,
            script=function(c) aux.AddFusionProcFunFun(c, race(RACE_DRAGON), race(RACE_WARRIOR), 2, true) end})
          local drake, page, knight = you.hand("Gale Drake"), you.hand("Lantern Page"), you.hand("Lantern Knight")

          >>> mount:CheckFusionMaterial(Group.FromCards(drake, page)), mount:CheckFusionMaterial(Group.FromCards(drake, page, knight))
          false, true

  - name: aux.AddFusionProcFunFunRep
    source: procedure
    summary: Gives a Fusion Monster one material for one filter and a range for another.
    description: For text such as 1 Dragon monster + 1+ Warrior monsters. Both filters get `(c, fc, sub)` only.
    params:
      - use: fusion_monster
      - {name: f1, type: filter|table, description: The single material.}
      - {name: f2, type: filter|table, description: What each of the others must be.}
      - {name: minc, type: integer, description: The fewest others.}
      - {name: maxc, type: integer, description: The most others.}
      - use: fusion_insf
    related: [aux.AddFusionProcFunFun, aux.AddFusionProcMixRep]
    examples:
      - title: No number of Warriors makes up for the missing Dragon.
        duel: |
          local function race(r) return aux.FilterBoolFunction(Card.IsRace, r) end
          local barge = you.extra(define{name="Sky Barge", type=TYPE_MONSTER+TYPE_FUSION,
            script=function(c) aux.AddFusionProcFunFunRep(c, race(RACE_DRAGON), race(RACE_WARRIOR), 1, 99, true) end})
          local drake, page, knight = you.hand("Gale Drake"), you.hand("Lantern Page"), you.hand("Lantern Knight")

          >>> barge:CheckFusionMaterial(Group.FromCards(page, knight)), barge:CheckFusionMaterial(Group.FromCards(drake, page))
          false, true

  - name: aux.AddFusionProcShaddoll
    source: procedure
    summary: Gives a Fusion Monster the materials 1 "Shaddoll" monster + 1 monster of an Attribute.
    description: |
      The archetype is 0x9d. Unlike `aux.AddFusionProcFun2`, it supports two particular cards: "Shaddoll Core" counts as
      any Attribute, and "Curse of the Shadow Prison" can pay 3 counters to take one material from the opponent's field.
      The two materials are picked in separate prompts. For any other archetype use `aux.AddFusionProcFun2`.
    params:
      - use: fusion_monster
      - {name: attr, type: attribute, description: The Attribute of the second material.}
    related: [aux.AddFusionProcFun2]
    examples:
      - title: The partner must have the right Attribute.
        duel: |
          local doll = you.extra(define{name="Burning Marionette", type=TYPE_MONSTER+TYPE_FUSION,
            script=function(c) aux.AddFusionProcShaddoll(c, ATTRIBUTE_FIRE) end})
          local puppet = you.hand(define{name="Stringed Puppet", archetypes={0x9d}})
          local fox, imp = you.hand("Cinder Fox"), you.hand("Pebble Imp")

          >>> doll:CheckFusionMaterial(Group.FromCards(puppet, fox)), doll:CheckFusionMaterial(Group.FromCards(puppet, imp))
          true, false
