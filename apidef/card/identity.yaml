format: 1
topic: Name, archetype and card type
summary: What a card is, as it stands now and as it was printed.
shared:
  any_of_passcodes:
    - {name: code, type: passcode, nullable: true, description: "The passcode of the name to look for. A nil is skipped."}
    - {name: "...", type: passcode, nullable: true, description: "More passcodes. One match is enough."}
  any_of_archetypes:
    - {name: archetype, type: archetype, nullable: true, description: "The archetype code, written in hexadecimal. A nil is skipped."}
    - {name: "...", type: archetype, nullable: true, description: "More archetype codes. One match is enough."}
functions:
  - name: Card.IsType
    summary: Whether the card currently has at least one of the given card types.
    description: |
      Card types are the words on the frame and the type line: Monster, Spell, Trap, Effect, Tuner, Xyz, Continuous and
      so on. For Warrior, Dragon and the like, use `Card.IsRace`.

      The answer follows effects that change types while the card is on the field, in the hand or in the GY. In the
      Deck, in the Extra Deck, while banished and as Xyz material, the printed types are used. A Pendulum Monster in a
      Pendulum Zone is a Pendulum Spell and not a monster.

      Face-down cards answer truthfully, so add `Card.IsFaceup` to a filter that looks at the field.
    mistake: |
      Reading `TYPE_SPELL+TYPE_CONTINUOUS` as "Continuous Spell". The sum means "a Spell **or** anything Continuous", so
      Normal Spells and Continuous Traps pass too. Use `Card.IsAllTypes`.
    params:
      - use: self_card
      - {name: types, type: card_type, description: "One `TYPE_*` constant, or a sum of those to accept."}
    returns:
      - {name: matches, type: boolean, description: "True if the card has any one of them."}
    related: [Card.IsAllTypes, Card.GetType, Card.GetOriginalType, Card.IsRace, Effect.IsActiveType]
    examples:
      - title: A sum of types means "any of these".
        duel: |
          local study = you.hand("Quiet Study")

          >>> study:IsType(TYPE_SPELL), study:IsType(TYPE_MONSTER)
          true, false
          >>> study:IsType(TYPE_SPELL+TYPE_TRAP)
          true
          -- Quiet Study is not Continuous, but being a Spell is enough.
          >>> study:IsType(TYPE_SPELL+TYPE_CONTINUOUS)
          true
      - title: A Pendulum Monster stops being a monster in the Pendulum Zone.
        duel: |
          local acrobat = you.hand("Dawn Acrobat")

          >>> acrobat:IsType(TYPE_MONSTER), acrobat:IsType(TYPE_SPELL)
          true, false
          >>> you.activate(acrobat)
          >>> resolve()
          >>> acrobat:IsType(TYPE_MONSTER), acrobat:IsType(TYPE_SPELL)
          false, true

  - name: Card.IsAllTypes
    summary: Whether the card currently has every one of the given card types.
    description: |
      This is the test for two-word kinds such as "Ritual Monster" or "Continuous Trap". The card may have further types
      as well. It cannot pick out Normal Spells and Normal Traps, which have no second type: compare `Card.GetType` with
      `TYPE_SPELL` or `TYPE_TRAP` for those.
    params:
      - use: self_card
      - {name: types, type: card_type, description: "A sum of `TYPE_*` constants, all of them required."}
    returns:
      - {name: matches, type: boolean, description: "False if even one is missing."}
    related: [Card.IsType, Card.GetType]
    examples:
      - title: Telling a Ritual Monster from a Ritual Spell.
        duel: |
          local oracle = you.hand("Tide Oracle")
          local rite = you.hand("Rite of the Tides")

          >>> oracle:IsType(TYPE_RITUAL), rite:IsType(TYPE_RITUAL)
          true, true
          >>> oracle:IsAllTypes(TYPE_RITUAL+TYPE_MONSTER), rite:IsAllTypes(TYPE_RITUAL+TYPE_MONSTER)
          true, false

  - name: Card.GetType
    summary: The card's current types, as one sum of flags.
    description: |
      A Normal Spell is exactly `TYPE_SPELL` and a Normal Trap exactly `TYPE_TRAP`, so `c:GetType()==TYPE_SPELL` is the
      usual test for a Normal Spell.

      `EFFECT_ADD_TYPE`, `EFFECT_REMOVE_TYPE` and `EFFECT_CHANGE_TYPE` apply only on the field, in the hand and in the GY.
      A Token keeps `TYPE_TOKEN` whatever they say. A card in a Pendulum Zone is always `TYPE_SPELL` plus `TYPE_PENDULUM`.
    mistake: |
      Testing for a Normal Spell with `TYPE_NORMAL`. That flag means Normal **Monster**, and no Spell has it.
    params: [{use: self_card}]
    returns:
      - {name: types, type: card_type, description: "The sum of its `TYPE_*` flags."}
    related: [Card.IsType, Card.IsAllTypes, Card.GetOriginalType, Card.GetPreviousTypeOnField]
    examples:
      - title: A Normal Spell has no second type.
        duel: |
          local study = you.hand("Quiet Study")
          local nap = you.hand("Sudden Nap")

          >>> names("TYPE", study:GetType()), names("TYPE", nap:GetType())
          "TYPE_SPELL", "TYPE_QUICKPLAY+TYPE_SPELL"
      - title: An added type does not count in the Deck.
        duel: |
          local held, buried = you.hand("Cinder Fox"), you.deck("Cinder Fox")
          give(held, {code=EFFECT_ADD_TYPE, value=TYPE_TUNER})
          give(buried, {code=EFFECT_ADD_TYPE, value=TYPE_TUNER})

          >>> names("TYPE", held:GetType())
          "TYPE_TUNER+TYPE_NORMAL+TYPE_MONSTER"
          >>> names("TYPE", buried:GetType())
          "TYPE_NORMAL+TYPE_MONSTER"

  - name: Card.GetOriginalType
    summary: The types printed on the card, whatever it is treated as now.
    description: |
      This is how a script recognises a "Monster Card" in the Spell & Trap Zone, such as a monster that is equipped or
      in a Pendulum Zone. There is no `Is` form, so test a flag with `c:GetOriginalType()&TYPE_MONSTER~=0`.
    mistake: |
      Leaving out `~=0`. In Lua the number 0 counts as true, so `if c:GetOriginalType()&TYPE_MONSTER then` always passes.
    params: [{use: self_card}]
    returns:
      - {name: types, type: card_type, description: "The `TYPE_*` flags in the card database."}
    related: [Card.GetType, Card.IsExtraDeckMonster]
    examples:
      - title: A card in the Pendulum Zone is a Spell, but still a Monster Card.
        duel: |
          local acrobat = you.hand("Dawn Acrobat")

          >>> you.activate(acrobat)
          >>> resolve()
          >>> names("TYPE", acrobat:GetType())
          "TYPE_PENDULUM+TYPE_SPELL"
          >>> names("TYPE", acrobat:GetOriginalType())
          "TYPE_PENDULUM+TYPE_NORMAL+TYPE_MONSTER"

  - name: Card.IsExtraDeckMonster
    summary: Whether the card is printed as a Fusion, Synchro, Xyz or Link Monster.
    description: |
      These are the cards that go to the Extra Deck when they are returned to the hand or Deck. Where the card is now
      does not matter: a Main Deck Pendulum Monster answers false even while it lies face-up in the Extra Deck, and so
      does a Ritual Monster anywhere.
    params: [{use: self_card}]
    returns:
      - {name: belongs, type: boolean, description: "True if the card starts the duel in the Extra Deck."}
    related: [Card.GetOriginalType, Card.IsAbleToExtra, Card.IsSummonLocation]
    examples:
      - title: The printed type decides, not the location.
        duel: |
          local paladin = you.grave("Chime Paladin")
          local acrobat = you.extra("Dawn Acrobat", {pos=POS_FACEUP_DEFENSE})

          >>> paladin:IsExtraDeckMonster(), acrobat:IsExtraDeckMonster()
          true, false

  - name: Card.IsSetCard
    summary: Whether the card currently belongs to one of the given archetypes.
    description: |
      "Set" here means a named set of cards. It has nothing to do with Setting a card face-down; that is
      `Card.IsFacedown`.

      The core never reads a card's name as text. It looks up the archetype codes that the database gives to the card's
      **current** name, so a card whose name has been changed leaves its own archetypes and joins those of the new name.
      That includes a name given by the database's `alias` column. A second name adds its archetypes, and
      `EFFECT_ADD_SETCODE` adds one more.

      The last three hexadecimal digits of a code are the archetype, and a fourth digit in front marks a sub-archetype.
      A card with 0x1f01 is also a 0xf01 card, but not the other way round. The front digit is a set of bits, so 0x3f01
      belongs to both 0x1f01 and 0x2f01.
    mistake: |
      Typing the code as decimal in the database and as hexadecimal in the script. `120` and `0x120` are different
      numbers, and the filter silently matches nothing. Also remember that Spells and Traps have archetypes: a search for
      an archetype's *monster* needs `Card.IsType` too.
    params: [{use: self_card}, {use: any_of_archetypes}]
    returns:
      - {name: matches, type: boolean, description: "True if it is in at least one of them."}
    related: [Card.IsOriginalSetCard, Card.IsPreviousSetCard, Card.IsFusionSetCard, Card.IsCode, EFFECT_ADD_SETCODE]
    examples:
      - title: A sub-archetype is part of its archetype, but not the reverse.
        duel: |
          local LANTERN, STORM_LANTERN = 0xf01, 0x1f01
          local page = you.hand("Lantern Page")
          local keeper = you.hand(define{name="Storm Lantern Keeper", archetypes={STORM_LANTERN}})

          >>> page:IsSetCard(LANTERN), keeper:IsSetCard(LANTERN)
          true, true
          >>> page:IsSetCard(STORM_LANTERN), keeper:IsSetCard(STORM_LANTERN)
          false, true
      - title: The archetype follows the name.
        duel: |
          local fox = you.monster("Cinder Fox")
          local page = you.hand("Lantern Page")

          >>> fox:IsSetCard(0xf01)
          false
          >>> local rename = give(fox, {code=EFFECT_CHANGE_CODE, value=page:GetCode()})
          >>> fox:IsSetCard(0xf01)
          true

  - name: Card.IsOriginalSetCard
    summary: Whether the card is printed as a member of one of the given archetypes.
    description: |
      For text such as 'with "Lantern" in its original name'. It reads the card's own row of the database, so name
      changes and `EFFECT_ADD_SETCODE` make no difference. Sub-archetypes match as in `Card.IsSetCard`.
    params: [{use: self_card}, {use: any_of_archetypes}]
    returns:
      - {name: matches, type: boolean, description: "True if the database lists at least one of them."}
    related: [Card.IsSetCard, Card.IsOriginalCodeRule]
    examples:
      - title: A renamed card keeps its original archetype.
        duel: |
          local page = you.monster("Lantern Page")
          local fox = you.hand("Cinder Fox")
          give(page, {code=EFFECT_CHANGE_CODE, value=fox:GetCode()})

          >>> page:IsSetCard(0xf01), page:IsOriginalSetCard(0xf01)
          false, true
          >>> fox:IsOriginalSetCard(0xf01)
          false

  - name: Card.IsCode
    summary: Whether the card currently has one of the given names.
    description: |
      Scripts refer to a name by the passcode of the card that bears it. Alternative artworks count as the original
      print, a card that is "always treated as" another counts as that other card, and `EFFECT_CHANGE_CODE` replaces the
      name. A card with two names matches either.

      `not c:IsCode(id)` is the usual way to write 'except "(this card's name)"'. If your card has an `alias`, write
      that passcode in place of `id`.
    mistake: |
      Writing `c:GetCode()==12345` instead. That misses a card's second name. And list several names with commas:
      passcodes are not flags, so adding two of them gives a third, unrelated number.
    params: [{use: self_card}, {use: any_of_passcodes}]
    returns:
      - {name: matches, type: boolean, description: "True if a current name of the card is in the list."}
    related: [Card.GetCode, Card.IsOriginalCodeRule, Card.IsSetCard, Card.IsFusionCode, EFFECT_CHANGE_CODE]
    examples:
      - title: Several names are listed with commas.
        duel: |
          local IMP, FOX = 200000001, 200000003
          local fox = you.hand("Cinder Fox")

          >>> fox:IsCode(FOX), fox:IsCode(IMP), fox:IsCode(IMP, FOX)
          true, false, true
          >>> fox:IsCode(IMP+FOX)
          false
      - title: A second name is matched as well as the first.
        duel: |
          local IMP, FOX = 200000001, 200000003
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_ADD_CODE, value=IMP})

          >>> fox:IsCode(FOX), fox:IsCode(IMP)
          true, true
          -- The comparison sees only the first result of GetCode.
          >>> fox:GetCode() == IMP
          false

  - name: Card.GetCode
    summary: The passcode of the card's current name, and of its second name if it has one.
    description: |
      Use it to compare two cards' names, as in `other:IsCode(c:GetCode())`. Written as the last argument like that,
      both names are passed on.

      The newest `EFFECT_CHANGE_CODE` wins, but one that `initial_effect` registers with `EFFECT_FLAG_SINGLE_RANGE`
      counts as the oldest. A changed name also hides a second name given by `EFFECT_ADD_CODE`.
      `Card.GetOriginalCodeRule` ignores both effects.
    mistake: |
      Using it to learn which card or script this is. The name can change; `Card.GetOriginalCode` cannot.
    params: [{use: self_card}]
    returns:
      - {name: code, type: passcode, description: "The current name."}
      - {name: second_code, type: passcode, optional: true, description: "The second name. Most cards return only one value."}
    related: [Card.IsCode, Card.GetOriginalCode, Card.GetOriginalCodeRule, Card.GetPreviousCodeOnField]
    examples:
      - title: One name, two names, then a new name.
        duel: |
          local IMP, SENTRY = 200000001, 200000004
          local fox = you.monster("Cinder Fox")

          >>> fox:GetCode()
          200000003
          >>> local extra = give(fox, {code=EFFECT_ADD_CODE, value=IMP})
          >>> fox:GetCode()
          200000003, 200000001
          >>> local rename = give(fox, {code=EFFECT_CHANGE_CODE, value=SENTRY})
          >>> fox:GetCode()
          200000004

  - name: Card.GetOriginalCode
    summary: The passcode of the card as printed, which says whose script it runs.
    description: |
      Nothing in a duel changes it. An alternative artwork gives the passcode of the original print. A card that is
      "always treated as" another still gives its **own** passcode, which makes this the right number for
      `Card.CopyEffect`. For "original name" in card text, use `Card.GetOriginalCodeRule`.

      A card whose `alias` is less than 20 away from its own passcode counts as an alternative artwork.
    params: [{use: self_card}]
    returns:
      - {name: code, type: passcode, description: "Always exactly one passcode."}
    related: [Card.GetCode, Card.GetOriginalCodeRule, Card.CopyEffect, GetID]
    examples:
      - title: A card that is always treated as another has three answers to "which card?".
        duel: |
          local IMP, FOX = 200000001, 200000003
          local kit = you.monster(define{name="Cinder Kit", code=190000001, alias=FOX})
          give(kit, {code=EFFECT_CHANGE_CODE, value=IMP})

          >>> kit:GetOriginalCode()
          190000001
          >>> kit:GetOriginalCodeRule() == FOX, kit:GetCode() == IMP
          true, true

  - name: Card.GetOriginalCodeRule
    summary: The card's "original name" in the sense of the rules.
    description: |
      It ignores effects that change or add a name, but it honours "this card's name is always treated as ...", which
      the database stores in the `alias` column. That is how it differs from `Card.GetOriginalCode`.
    params: [{use: self_card}]
    returns:
      - {name: code, type: passcode, description: "The original name."}
      - {name: second_code, type: passcode, optional: true, description: "Only for five official cards whose second name is built into the core."}
    related: [Card.IsOriginalCodeRule, Card.GetOriginalCode, Card.GetCode]
    examples:
      - title: '"Always treated as" is part of the original name; a name change is not.'
        duel: |
          local FOX = 200000003
          local kit = you.monster(define{name="Cinder Kit", alias=FOX})
          local imp = you.monster("Pebble Imp")
          give(imp, {code=EFFECT_CHANGE_CODE, value=FOX})

          >>> kit:GetCode(), imp:GetCode()
          200000003, 200000003
          >>> kit:GetOriginalCodeRule(), imp:GetOriginalCodeRule()
          200000003, 200000001

  - name: Card.IsOriginalCodeRule
    summary: Whether the card's original name is one of those given.
    description: |
      The test for 'whose original name is ...'. A monster that has only borrowed the name fails, and the real one passes
      even while it is called something else. To ask whether two cards have the same original name, write
      `a:IsOriginalCodeRule(b:GetOriginalCodeRule())`.
    params: [{use: self_card}, {use: any_of_passcodes}]
    returns:
      - {name: matches, type: boolean, description: "True if a result of `Card.GetOriginalCodeRule` is in the list."}
    related: [Card.GetOriginalCodeRule, Card.IsCode, Card.IsOriginalSetCard]
    examples:
      - title: A borrowed name is not an original name.
        duel: |
          local IMP, FOX = 200000001, 200000003
          local imp = you.monster("Pebble Imp")
          give(imp, {code=EFFECT_CHANGE_CODE, value=FOX})

          >>> imp:IsCode(FOX), imp:IsOriginalCodeRule(FOX)
          true, false
          >>> imp:IsCode(IMP), imp:IsOriginalCodeRule(IMP)
          false, true
