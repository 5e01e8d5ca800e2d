format: 1
topic: What a card counts as when used as material
summary: The forms of IsCode, IsType and their relatives to use in the material filter of a Summon procedure.
shared:
  card_material_user:
    - {name: player, type: player, nullable: true, default_text: the player whose effect is running, description: "Who would use the material. It is passed to the value function of the effects concerned."}
functions:
  - name: Card.IsFusionSetCard
    summary: Whether the card counts as a member of one of the given archetypes when used as Fusion Material.
    description: |
      It accepts whatever `Card.IsSetCard` accepts, plus archetypes given by `EFFECT_ADD_FUSION_SETCODE` and the archetypes
      of names given by `EFFECT_ADD_FUSION_CODE`. A Fusion substitute does not pass: it replaces only a named material.

      During a `not_material` check of `Card.CheckFusionMaterial`, lent names and archetypes do not count.
    mistake: |
      Using `Card.IsSetCard` in a Fusion recipe. It works in most duels, and fails with cards that lend a name for a Fusion
      Summon.
    params: [{use: self_card}, {use: any_of_archetypes}]
    returns:
      - {name: matches, type: boolean, description: "True if it counts as at least one of them."}
    related: [Card.IsSetCard, Card.IsFusionCode, aux.AddFusionProcFun2]
    examples:
      - title: A name lent for Fusion Summons brings its archetype with it.
        duel: |
          local fox, page = you.monster("Cinder Fox"), you.deck("Lantern Page")
          give(fox, {code=EFFECT_ADD_FUSION_CODE, value=page:GetCode()})

          >>> fox:IsSetCard(0xf01), fox:IsFusionSetCard(0xf01), fox:IsFusionSetCard(0xf02)
          false, true, false

  - name: Card.IsFusionCode
    summary: Whether the card counts as one of the given names when used as Fusion Material.
    description: |
      Its current names count, and so does every name from `EFFECT_ADD_FUSION_CODE`. A general substitute is a separate
      question, which `Card.CheckFusionSubstitute` answers. Lent names do not count during a `not_material` check of
      `Card.CheckFusionMaterial`.
    params: [{use: self_card}, {use: any_of_passcodes}]
    returns:
      - {name: matches, type: boolean, description: "True if a result of `Card.GetFusionCode` is in the list."}
    related: [Card.GetFusionCode, Card.IsCode, Card.CheckFusionSubstitute]
    examples:
      - title: A lent name passes; a general substitute does not.
        duel: |
          local FOX = 200000003
          local imp, sprite = you.monster("Pebble Imp"), you.monster("Reed Sprite")
          give(imp, {code=EFFECT_ADD_FUSION_CODE, value=FOX})
          give(sprite, {code=EFFECT_FUSION_SUBSTITUTE})

          >>> imp:IsCode(FOX), imp:IsFusionCode(FOX), sprite:IsFusionCode(FOX)
          false, true, false

  - name: Card.GetFusionCode
    summary: Every name that the card can use as Fusion Material.
    description: |
      First come the results of `Card.GetCode`, then one passcode for each `EFFECT_ADD_FUSION_CODE`. Collect them with
      `{c:GetFusionCode()}`. Recipes that ask for "different names" or "the same name" are built on it.

      A `not_material` check of `Card.CheckFusionMaterial` leaves the lent names out.
    params: [{use: self_card}]
    returns:
      - {name: code, type: passcode, description: "The current name."}
      - {name: "...", type: passcode, description: "Its other names, if any."}
    related: [Card.IsFusionCode, Card.GetCode, EFFECT_ADD_FUSION_CODE]
    examples:
      - title: Lent names follow the card's own.
        duel: |
          local FOX, DRAKE = 200000003, 200000007
          local imp = you.monster("Pebble Imp")
          give(imp, {code=EFFECT_ADD_FUSION_CODE, value=FOX})
          give(imp, {code=EFFECT_ADD_FUSION_CODE, value=DRAKE})

          >>> imp:GetFusionCode()
          200000001, 200000003, 200000007

  - name: Card.IsFusionType
    summary: Whether the card has one of the given card types when used as Fusion Material.
    description: |
      Use it for recipes such as "1 Pendulum Monster". It differs from `Card.IsType` only for a Monster Card in the
      Spell & Trap Zone, which counts with its printed types, because some Fusion effects take materials from there.
      During a `not_material` check of `Card.CheckFusionMaterial` even that difference goes.
    mistake: |
      Reading the name as "is a Fusion Monster". That is `c:IsType(TYPE_FUSION)`.
    params:
      - use: self_card
      - {name: types, type: card_type, description: "The `TYPE_*` flags to accept."}
    returns:
      - {name: matches, type: boolean, description: "True if `Card.GetFusionType` has any of them."}
    related: [Card.GetFusionType, Card.IsType]
    examples:
      - title: In the Pendulum Zone, it is still a Normal Monster for a Fusion Summon.
        duel: |
          local acrobat = you.hand("Dawn Acrobat")

          >>> you.activate(acrobat)
          >>> resolve()
          >>> acrobat:IsType(TYPE_NORMAL), acrobat:IsFusionType(TYPE_NORMAL), acrobat:IsFusionType(TYPE_SPELL)
          false, true, false

  - name: Card.GetFusionType
    summary: The card types that the card has as Fusion Material.
    description: |
      The printed types for a Monster Card in the Spell & Trap Zone, and `Card.GetType` for everything else. A real Spell
      or Trap there does not gain `TYPE_MONSTER`, as it does with `Card.GetLinkType`.

      While `Card.CheckFusionMaterial` runs with `not_material`, it is `Card.GetType` for every card.
    params: [{use: self_card}]
    returns:
      - {name: types, type: card_type, description: "A sum of `TYPE_*` flags."}
    related: [Card.IsFusionType, Card.GetType]
    examples:
      - title: A monster that is treated as a Continuous Spell is a monster again as material.
        duel: |
          local fox = you.faceup("Cinder Fox")
          give(fox, {code=EFFECT_CHANGE_TYPE, value=TYPE_SPELL+TYPE_CONTINUOUS})

          >>> names("TYPE", fox:GetType()), names("TYPE", fox:GetFusionType())
          "TYPE_CONTINUOUS+TYPE_SPELL", "TYPE_NORMAL+TYPE_MONSTER"
      - title: A card that is only matched against the recipe keeps its current types.
        duel: |
          local acrobat = you.faceup("Dawn Acrobat", {zone=0})
          give(acrobat, {code=EFFECT_CHANGE_TYPE, value=TYPE_SPELL+TYPE_CONTINUOUS})
          local fusion = you.extra(define{name="Patchwork", type=TYPE_MONSTER+TYPE_FUSION, script=function(c)
            aux.AddFusionProcFunRep(c, function(m) return m:GetFusionType()&TYPE_MONSTER~=0 end, 2, false)
          end})
          local fox = you.monster("Cinder Fox")

          >>> local g = Group.FromCards(acrobat, fox)
          >>> fusion:CheckFusionMaterial(g, nil, PLAYER_NONE, false)
          true
          >>> fusion:CheckFusionMaterial(g, nil, PLAYER_NONE, true)
          false

  - name: Card.IsFusionAttribute
    summary: Whether the monster has one of the given Attributes when used as Fusion Material.
    description: |
      Use it for recipes such as "1 DARK monster". `EFFECT_CHANGE_FUSION_ATTRIBUTE` **replaces** the Attribute for this
      purpose, so the monster's real one no longer passes. That effect is ignored during a `not_material` check of
      `Card.CheckFusionMaterial`.
    params:
      - use: self_card
      - {name: attributes, type: attribute, description: "The `ATTRIBUTE_*` flags to accept."}
      - use: card_material_user
    returns:
      - {name: matches, type: boolean, description: "True if `Card.GetFusionAttribute` has any of them."}
    related: [Card.GetFusionAttribute, Card.IsAttribute, Card.IsLinkAttribute]
    examples:
      - title: A FIRE monster that is DARK, and only DARK, as Fusion Material.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_CHANGE_FUSION_ATTRIBUTE, value=ATTRIBUTE_DARK})

          >>> fox:IsFusionAttribute(ATTRIBUTE_DARK), fox:IsFusionAttribute(ATTRIBUTE_FIRE)
          true, false
          >>> fox:IsAttribute(ATTRIBUTE_FIRE)
          true

  - name: Card.GetFusionAttribute
    summary: The Attribute that the monster has as Fusion Material.
    description: |
      The value of the newest `EFFECT_CHANGE_FUSION_ATTRIBUTE`, or the current Attribute if there is none. Recipes such
      as "2 monsters with different Attributes" compare these. During a `not_material` check of
      `Card.CheckFusionMaterial` it is always the current Attribute.
    params: [{use: self_card}, {use: card_material_user}]
    returns:
      - {name: attributes, type: attribute, description: "A sum of `ATTRIBUTE_*` flags."}
    related: [Card.IsFusionAttribute, Card.GetAttribute, EFFECT_CHANGE_FUSION_ATTRIBUTE]
    examples:
      - title: The Attribute can depend on who performs the Fusion Summon.
        duel: |
          local fox = opp.monster("Cinder Fox")
          give(fox, {code=EFFECT_CHANGE_FUSION_ATTRIBUTE, value=function(e, c, player)
            return player == 0 and ATTRIBUTE_DARK or c:GetAttribute()
          end})

          >>> names("ATTRIBUTE", fox:GetFusionAttribute()), names("ATTRIBUTE", fox:GetFusionAttribute(1))
          "ATTRIBUTE_DARK", "ATTRIBUTE_FIRE"

  - name: Card.IsSynchroType
    summary: Whether the card has one of the given card types when used as Synchro Material.
    description: |
      Use it for requirements such as "1 non-Tuner Synchro Monster". A Monster Card in the Spell & Trap Zone counts with its
      printed types. For the Tuner itself prefer `Card.IsTuner`, which also honours `EFFECT_TUNER`.
    params:
      - use: self_card
      - {name: types, type: card_type, description: "The `TYPE_*` flags to accept."}
    returns:
      - {name: matches, type: boolean, description: "True if `Card.GetSynchroType` has any of them."}
    related: [Card.GetSynchroType, Card.IsTuner, Card.IsType]
    examples:
      - title: A Tuner that is treated as a Spell is still a Tuner as material.
        duel: |
          local cricket = you.faceup("Tuning Cricket")
          give(cricket, {code=EFFECT_CHANGE_TYPE, value=TYPE_SPELL+TYPE_CONTINUOUS})

          >>> cricket:IsType(TYPE_TUNER), cricket:IsSynchroType(TYPE_TUNER), cricket:IsSynchroType(TYPE_SYNCHRO)
          false, true, false

  - name: Card.GetSynchroType
    summary: The card types that the card has as Synchro Material.
    description: |
      In a Monster Zone it is `Card.GetType`, so a monster that an effect made into a Tuner is one. For a Monster Card in
      the Spell & Trap Zone it is the printed types, and every such effect is ignored.
    params: [{use: self_card}]
    returns:
      - {name: types, type: card_type, description: "A sum of `TYPE_*` flags."}
    related: [Card.IsSynchroType, Card.GetType]
    examples:
      - title: An added Tuner type counts in the Monster Zone only.
        duel: |
          local front, back = you.monster("Cinder Fox"), you.faceup("Cinder Fox")
          give(front, {code=EFFECT_ADD_TYPE, value=TYPE_TUNER})
          give(back, {code=EFFECT_ADD_TYPE, value=TYPE_TUNER})

          >>> names("TYPE", front:GetSynchroType())
          "TYPE_TUNER+TYPE_NORMAL+TYPE_MONSTER"
          >>> names("TYPE", back:GetSynchroType())
          "TYPE_NORMAL+TYPE_MONSTER"

  - name: Card.IsXyzType
    summary: Whether the card has one of the given card types when used for an Xyz Summon.
    description: |
      Use it for requirements such as "2 Level 4 Normal Monsters". It differs from `Card.IsType` only for a Monster Card in
      the Spell & Trap Zone. To ask whether a card is an Xyz Monster, use `c:IsType(TYPE_XYZ)`.
    params:
      - use: self_card
      - {name: types, type: card_type, description: "The `TYPE_*` flags to accept."}
    returns:
      - {name: matches, type: boolean, description: "True if `Card.GetXyzType` has any of them."}
    related: [Card.GetXyzType, Card.IsCanBeXyzMaterial, Card.IsType]
    examples:
      - title: A card in the Pendulum Zone counts as a monster; a real Spell does not.
        duel: |
          local acrobat, banner = you.hand("Dawn Acrobat"), you.faceup("Rally Banner")

          >>> you.activate(acrobat)
          >>> resolve()
          >>> acrobat:IsXyzType(TYPE_MONSTER), banner:IsXyzType(TYPE_MONSTER)
          true, false

  - name: Card.GetXyzType
    summary: The card types that the card has when used for an Xyz Summon.
    description: |
      It follows the same rule as `Card.GetSynchroType`: printed types for a Monster Card in the Spell & Trap Zone, current
      types otherwise. It is about a card that is going to be used, and has no special meaning for one that is attached.
    params: [{use: self_card}]
    returns:
      - {name: types, type: card_type, description: "A sum of `TYPE_*` flags."}
    related: [Card.IsXyzType, Card.GetType]
    examples:
      - title: A monster that has become an Equip Card is an Equip Spell, except as material.
        duel: |
          local sentry, fox = you.monster("Gate Sentry"), you.hand("Cinder Fox")
          give(fox, {code=EFFECT_EQUIP_LIMIT, value=1})

          >>> Duel.Equip(tp, fox, sentry)
          true
          >>> names("TYPE", fox:GetType()), names("TYPE", fox:GetXyzType())
          "TYPE_EQUIP+TYPE_SPELL", "TYPE_NORMAL+TYPE_MONSTER"

  - name: Card.IsLinkType
    summary: Whether the card has one of the given card types when used as Link Material.
    description: |
      Use it for requirements such as "2 Effect Monsters" or "non-Token monsters". A card in the Spell & Trap Zone counts
      with its printed types, and always as a monster.
    mistake: |
      Reading the name as "is a Link Monster". That is `c:IsType(TYPE_LINK)`, or `c:IsLinkType(TYPE_LINK)` in a material
      filter.
    params:
      - use: self_card
      - {name: types, type: card_type, description: "The `TYPE_*` flags to accept."}
    returns:
      - {name: matches, type: boolean, description: "True if `Card.GetLinkType` has any of them."}
    related: [Card.GetLinkType, Card.IsType, aux.AddLinkProcedure]
    examples:
      - title: Which of these are Effect Monsters as Link Material?
        duel: |
          local adept, fox = you.monster("Ember Adept"), you.monster("Cinder Fox")
          local stored = you.faceup("Ember Adept")
          give(stored, {code=EFFECT_CHANGE_TYPE, value=TYPE_SPELL+TYPE_CONTINUOUS})

          >>> adept:IsLinkType(TYPE_EFFECT), fox:IsLinkType(TYPE_EFFECT)
          true, false
          >>> stored:IsType(TYPE_EFFECT), stored:IsLinkType(TYPE_EFFECT)
          false, true

  - name: Card.GetLinkType
    summary: The card types that the card has as Link Material.
    description: |
      For **any** card in the Spell & Trap Zone it is the printed types plus `TYPE_MONSTER`, so that an effect which lets a
      Spell or Trap be used as Link Material can work. It does not mean that the card may be used. Elsewhere it is
      `Card.GetType`.
    params: [{use: self_card}]
    returns:
      - {name: types, type: card_type, description: "A sum of `TYPE_*` flags."}
    related: [Card.IsLinkType, Card.GetFusionType, EFFECT_EXTRA_LINK_MATERIAL]
    examples:
      - title: A Spell on the field gains the Monster type; one in the hand does not.
        duel: |
          local fielded, held = you.faceup("Rally Banner"), you.hand("Rally Banner")

          >>> names("TYPE", fielded:GetLinkType())
          "TYPE_CONTINUOUS+TYPE_SPELL+TYPE_MONSTER"
          >>> names("TYPE", held:GetLinkType())
          "TYPE_CONTINUOUS+TYPE_SPELL"

  - name: Card.IsLinkSetCard
    summary: Whether the card counts as a member of one of the given archetypes when used as Link Material.
    description: |
      It accepts whatever `Card.IsSetCard` accepts, plus the archetypes of names given by `EFFECT_ADD_LINK_CODE`. The
      constant `EFFECT_ADD_LINK_SETCODE` exists, but the core does not consult it.
    params: [{use: self_card}, {use: any_of_archetypes}]
    returns:
      - {name: matches, type: boolean, description: "True if it counts as at least one of them."}
    related: [Card.IsSetCard, Card.IsLinkCode, aux.AddLinkProcedure]
    examples:
      - title: Lending a name works; lending only the archetype does not.
        duel: |
          local fox, imp = you.monster("Cinder Fox"), you.monster("Pebble Imp")
          local page = you.deck("Lantern Page")
          give(fox, {code=EFFECT_ADD_LINK_CODE, value=page:GetCode()})
          give(imp, {code=EFFECT_ADD_LINK_SETCODE, value=0xf01})

          >>> fox:IsLinkSetCard(0xf01), imp:IsLinkSetCard(0xf01)
          true, false

  - name: Card.IsLinkCode
    summary: Whether the card counts as one of the given names when used as Link Material.
    description: |
      For requirements that name a monster, or exclude one. `EFFECT_ADD_LINK_CODE` adds a name without taking the card's
      own away.
    params: [{use: self_card}, {use: any_of_passcodes}]
    returns:
      - {name: matches, type: boolean, description: "True if a result of `Card.GetLinkCode` is in the list."}
    related: [Card.GetLinkCode, Card.IsCode, EFFECT_ADD_LINK_CODE]
    examples:
      - title: The lent name counts for Link Summons and nothing else.
        duel: |
          local IMP, FOX = 200000001, 200000003
          local imp = you.monster("Pebble Imp")
          give(imp, {code=EFFECT_ADD_LINK_CODE, value=FOX})

          >>> imp:IsLinkCode(FOX), imp:IsLinkCode(IMP)
          true, true
          >>> imp:IsCode(FOX), imp:IsFusionCode(FOX)
          false, false

  - name: Card.GetLinkCode
    summary: Every name that the card can use as Link Material.
    description: |
      First come the results of `Card.GetCode`, then one passcode for each `EFFECT_ADD_LINK_CODE`. "Monsters with different
      names" is usually written `g:GetClassCount(Card.GetLinkCode)==#g`, which looks at the first name only.
    params: [{use: self_card}]
    returns:
      - {name: code, type: passcode, description: "The current name."}
      - {name: "...", type: passcode, description: "Its other names, if any."}
    related: [Card.IsLinkCode, Card.GetCode, Group.GetClassCount]
    examples:
      - title: A lent name comes second.
        duel: |
          local FOX = 200000003
          local imp = you.monster("Pebble Imp")

          >>> imp:GetLinkCode()
          200000001
          >>> local lend = give(imp, {code=EFFECT_ADD_LINK_CODE, value=FOX})
          >>> imp:GetLinkCode()
          200000001, 200000003

  - name: Card.IsLinkAttribute
    summary: Whether the monster has one of the given Attributes when used as Link Material.
    description: |
      Use it for requirements such as "2 WATER monsters". `EFFECT_ADD_LINK_ATTRIBUTE` **adds** to the real Attribute, which
      still passes; the Fusion form replaces it.
    params:
      - use: self_card
      - {name: attributes, type: attribute, description: "The `ATTRIBUTE_*` flags to accept."}
      - use: card_material_user
    returns:
      - {name: matches, type: boolean, description: "True if `Card.GetLinkAttribute` has any of them."}
    related: [Card.GetLinkAttribute, Card.IsAttribute, Card.IsFusionAttribute]
    examples:
      - title: A FIRE monster that is WATER as well, as Link Material.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_ADD_LINK_ATTRIBUTE, value=ATTRIBUTE_WATER})

          >>> fox:IsLinkAttribute(ATTRIBUTE_WATER), fox:IsLinkAttribute(ATTRIBUTE_FIRE)
          true, true
          >>> fox:IsAttribute(ATTRIBUTE_WATER)
          false

  - name: Card.GetLinkAttribute
    summary: Every Attribute that the monster can use as Link Material.
    description: |
      The current Attribute together with those from `EFFECT_ADD_LINK_ATTRIBUTE`. Since it can hold several flags, test
      "with the same Attribute" with `aux.SameValueCheck` and not with `==`.
    params: [{use: self_card}, {use: card_material_user}]
    returns:
      - {name: attributes, type: attribute, description: "A sum of `ATTRIBUTE_*` flags."}
    related: [Card.IsLinkAttribute, Card.GetAttribute, EFFECT_ADD_LINK_ATTRIBUTE]
    examples:
      - title: The lent Attribute joins the real one.
        duel: |
          local sprite = you.monster("Reed Sprite")
          give(sprite, {code=EFFECT_ADD_LINK_ATTRIBUTE, value=ATTRIBUTE_DARK})

          >>> names("ATTRIBUTE", sprite:GetLinkAttribute())
          "ATTRIBUTE_DARK+ATTRIBUTE_WATER"

  - name: Card.IsLinkRace
    summary: Whether the monster has one of the given monster Types when used as Link Material.
    description: |
      Use it for requirements such as "2 Cyberse monsters". It is `Card.IsRace` plus the Types from `EFFECT_ADD_LINK_RACE`.
      Only Link Summons have such a form; Fusion, Synchro and Xyz filters use `Card.IsRace` itself.
    params:
      - use: self_card
      - {name: races, type: race, description: "The `RACE_*` flags to accept."}
      - use: card_material_user
    returns:
      - {name: matches, type: boolean, description: "True if `Card.GetLinkRace` has any of them."}
    related: [Card.GetLinkRace, Card.IsRace, aux.AddLinkProcedure]
    examples:
      - title: A Beast that counts as Cyberse, but only for your Link Summons.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_ADD_LINK_RACE, value=function(e, c, player) return player == 0 and RACE_CYBERSE or 0 end})

          >>> fox:IsLinkRace(RACE_CYBERSE), fox:IsLinkRace(RACE_CYBERSE, 1), fox:IsRace(RACE_CYBERSE)
          true, false, false

  - name: Card.GetLinkRace
    summary: Every monster Type that the monster can use as Link Material.
    description: |
      The current Type together with those from `EFFECT_ADD_LINK_RACE`. Two materials have "the same Type" when their
      results share a flag, which `&` finds.
    params: [{use: self_card}, {use: card_material_user}]
    returns:
      - {name: races, type: race, description: "A sum of `RACE_*` flags."}
    related: [Card.IsLinkRace, Card.GetRace, aux.SameValueCheck]
    examples:
      - title: A lent Type gives two monsters one in common.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")
          give(fox, {code=EFFECT_ADD_LINK_RACE, value=RACE_WARRIOR})

          >>> names("RACE", fox:GetLinkRace())
          "RACE_BEAST+RACE_WARRIOR"
          >>> names("RACE", fox:GetLinkRace() & sentry:GetLinkRace())
          "RACE_WARRIOR"
