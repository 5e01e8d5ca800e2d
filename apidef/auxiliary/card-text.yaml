format: 1
topic: What a card's text mentions
summary: The core cannot read card text, so a script declares what its card mentions, and other scripts ask.
shared:
  helper_text_card:
    - {name: c, type: Card, description: "The card whose text is in question."}
functions:
  - name: aux.AddCodeList
    source: utility
    summary: Declares the card names that this card's text mentions.
    description: |
      Call it in `initial_effect` with every card that the text names in quotation marks. That is what lets "add 1 card
      that mentions ..." find your card. It changes nothing else. Further calls add to the list.

      The list belongs to the script, so every copy of the card shares it, and negation does not touch it. A card that
      copies this card's effects does not gain it. `aux.EnableChangeCode`, `aux.AddMaterialCodeList` and the Fusion
      procedures add their own passcodes.
    mistake: Passing an archetype code or a table. Give passcodes, each as a separate argument.
    params:
      - use: helper_new_card
      - {name: "...", type: passcode, description: "The cards that are mentioned."}
    related: [aux.IsCodeListed, aux.IsCodeOrListed, aux.AddSetNameMonsterList]
    examples:
      - title: A search for cards that mention "Cinder Fox" finds only the Spell that declares it.
        duel: |
          local CINDER_FOX = 200000003
          you.deck(define{name="Fox Whistle", type=TYPE_SPELL, script=function(c) aux.AddCodeList(c, CINDER_FOX) end})
          you.deck(define{name="Fox Trail", type=TYPE_SPELL})

          >>> Duel.GetMatchingGroup(aux.IsCodeListed, tp, LOCATION_DECK, 0, nil, CINDER_FOX)
          {Fox Whistle}

  - name: aux.IsCodeListed
    source: utility
    summary: Says whether a card's text mentions a given card name.
    description: |
      It knows only what the card's script declared with `aux.AddCodeList`. A card does not mention itself just by having
      the name; `aux.IsCodeOrListed` covers both. It takes one passcode, and ignores any more.
    mistake: Comparing the result with false. When the answer is no, it is nil.
    params:
      - use: helper_text_card
      - {name: code, type: passcode, description: "The name to look for."}
    returns:
      - {name: listed, type: boolean, nullable: true, description: "True or nil."}
    related: [aux.AddCodeList, aux.IsCodeOrListed, aux.IsMaterialListCode]
    examples:
      - title: A Fusion Monster mentions its material, but the material does not mention itself.
        duel: |
          local drake = you.extra("Cinder Drake")
          local fox = you.hand("Cinder Fox")

          >>> aux.IsCodeListed(drake, fox:GetCode()), aux.IsCodeListed(fox, fox:GetCode())
          true, nil

  - name: aux.IsCodeOrListed
    source: utility
    summary: Says whether a card has a given name, or mentions it.
    description: It is the filter for '1 "X" or 1 card that mentions it'. The name is the current one, as with `Card.IsCode`.
    params:
      - use: helper_text_card
      - {name: code, type: passcode, description: "The name to look for."}
    returns:
      - {name: matches, type: boolean, nullable: true, description: "True or nil."}
    related: [aux.IsCodeListed, Card.IsCode]
    examples:
      - title: Both the monster and the Fusion that names it are found.
        duel: |
          local fox = you.grave("Cinder Fox")
          you.grave("Cinder Drake")
          you.grave("Gate Sentry")

          >>> Duel.GetMatchingGroup(aux.IsCodeOrListed, tp, LOCATION_GRAVE, 0, nil, fox:GetCode())
          {Cinder Fox, Cinder Drake}

  - name: aux.AddSetNameMonsterList
    source: utility
    summary: Declares that this card's text names a monster of a given archetype.
    description: It is for the few cards that search by "specifically lists an ... monster in its text". It does not put the card in the archetype.
    mistake: Calling it once for each archetype. A second call writes over the start of the list, so give them all in one.
    params:
      - use: helper_new_card
      - {name: "...", type: archetype, description: "The archetypes of the monsters that the text names."}
    related: [aux.IsSetNameMonsterListed, aux.AddCodeList]
    examples:
      - title: The Spell lists a "Lantern" monster without being a "Lantern" card.
        duel: |
          local LANTERN = 0xf01
          local oil = you.hand(define{name="Spare Oil", type=TYPE_SPELL,
            script=function(c) aux.AddSetNameMonsterList(c, LANTERN) end})

          >>> aux.IsSetNameMonsterListed(oil, LANTERN), oil:IsSetCard(LANTERN)
          true, false

  - name: aux.IsSetNameMonsterListed
    source: utility
    summary: Says whether a card's text names a monster of a given archetype.
    description: Archetypes match as in `Card.IsSetCard`. A listed sub-archetype answers for its parent, but not the other way round.
    params:
      - use: helper_text_card
      - {name: setcode, type: archetype, description: "The archetype to look for."}
    returns:
      - {name: listed, type: boolean, description: "False if the script never called `aux.AddSetNameMonsterList`."}
    related: [aux.AddSetNameMonsterList, Card.IsSetCard]
    examples:
      - title: Listing the sub-archetype 0x1f01 counts for 0xf01, but not for its sister 0x2f01.
        duel: |
          local oil = you.hand(define{name="Spare Oil", type=TYPE_SPELL,
            script=function(c) aux.AddSetNameMonsterList(c, 0x1f01) end})

          >>> aux.IsSetNameMonsterListed(oil, 0xf01), aux.IsSetNameMonsterListed(oil, 0x2f01)
          true, false

  - name: aux.AddMaterialCodeList
    source: utility
    summary: Declares the card names that a monster lists as its material.
    description: |
      Use it on a Synchro or other monster whose material line names a card. The Fusion procedures do it themselves. It is
      only a declaration: the Summon procedure still decides what can be used.

      The passcodes also count as mentioned, as with `aux.AddCodeList`. Only the first list of materials is kept.
    params:
      - use: helper_new_card
      - {name: "...", type: passcode, description: "The named materials."}
    related: [aux.IsMaterialListCode, aux.AddCodeList]
    examples:
      - title: A named Tuner is both listed as material and mentioned.
        duel: |
          local CRICKET = 200000009
          local rider = you.extra(define{name="Cricket Rider", type=TYPE_MONSTER+TYPE_SYNCHRO,
            script=function(c) aux.AddMaterialCodeList(c, CRICKET) end})

          >>> aux.IsMaterialListCode(rider, CRICKET), aux.IsCodeListed(rider, CRICKET)
          true, true

  - name: aux.IsMaterialListCode
    source: utility
    summary: Says whether a monster lists a given card name as material.
    description: It reads what `aux.AddMaterialCodeList` or a Fusion procedure declared, not what the monster was Summoned with; for that use `Card.GetMaterial`.
    params:
      - use: helper_text_card
      - {name: code, type: passcode, description: "The name to look for."}
    returns:
      - {name: listed, type: boolean, nullable: true, description: "True or nil."}
    related: [aux.AddMaterialCodeList, aux.IsMaterialListSetCard, aux.IsCodeListed]
    examples:
      - title: The Fusion procedure has declared the materials already.
        duel: |
          local drake = you.extra("Cinder Drake")
          local fox = you.hand("Cinder Fox")
          local imp = you.hand("Pebble Imp")

          >>> aux.IsMaterialListCode(drake, fox:GetCode()), aux.IsMaterialListCode(drake, imp:GetCode())
          true, nil

  - name: aux.IsMaterialListSetCard
    source: utility
    summary: Says whether a monster lists a monster of a given archetype as material.
    description: |
      No procedure works this out. The monster's script must set `s.material_setcode` to an archetype code or a list of
      them. A listed sub-archetype answers for its parent.
    params:
      - use: helper_text_card
      - {name: setcode, type: archetype, description: "The archetype to look for."}
    returns:
      - {name: listed, type: boolean, description: "False if the field is not set."}
    related: [aux.IsMaterialListCode, aux.IsMaterialListType]
    examples:
      - title: The answer comes from the field in the script's table.
        duel: |
          local beacon = you.extra(define{name="Great Beacon", type=TYPE_MONSTER+TYPE_FUSION, script=function(c)
            local s = getmetatable(c)  -- the table that GetID gives a script file
            s.material_setcode = {0xf01, 0xf02}
          end})

          >>> aux.IsMaterialListSetCard(beacon, 0xf01), aux.IsMaterialListSetCard(beacon, 0xf03)
          true, false

  - name: aux.IsMaterialListType
    source: utility
    summary: Says whether a monster's material line asks for a given kind of monster, such as a Synchro Monster.
    description: The monster's script must set `s.material_type` to `TYPE_*` flags. Unlike `Card.IsType`, asking for several flags needs all of them.
    params:
      - use: helper_text_card
      - {name: type, type: card_type, description: "The flags to look for."}
    returns:
      - {name: listed, type: boolean, nullable: true, description: "Nil if the field is not set."}
    related: [aux.IsMaterialListSetCard, aux.IsTypeInText]
    examples:
      - title: Asking for Synchro and Xyz together fails when only Synchro is listed.
        duel: |
          local choir = you.extra(define{name="Bell Choir", type=TYPE_MONSTER+TYPE_FUSION, script=function(c)
            getmetatable(c).material_type = TYPE_SYNCHRO
          end})

          >>> aux.IsMaterialListType(choir, TYPE_SYNCHRO), aux.IsMaterialListType(choir, TYPE_SYNCHRO + TYPE_XYZ)
          true, false

  - name: aux.GetMaterialListCount
    source: utility
    summary: Gives the fewest and the most materials that a Fusion Monster can be made with.
    description: |
      The Fusion procedures record the two numbers in `s.material_count`. `aux.AddFusionProcShaddoll`,
      `aux.AddContactFusionProcedure` and the Synchro, Xyz and Link procedures do not.
    params:
      - use: helper_text_card
    returns:
      - {name: min, type: integer, description: "The fewest; 0 if nothing was recorded."}
      - {name: max, type: integer, description: "The most; 0 if nothing was recorded."}
    related: [aux.AddFusionProcMix, aux.IsMaterialListCode]
    examples:
      - title: A Fusion Monster has a count and an Xyz Monster has none.
        duel: |
          local drake = you.extra("Cinder Drake")
          local colossus = you.extra("Rampart Colossus")

          >>> aux.GetMaterialListCount(drake)
          2, 2
          >>> aux.GetMaterialListCount(colossus)
          0, 0

  - name: aux.IsTypeInText
    source: utility
    summary: Says whether a card's text speaks of a kind of monster, such as Spirit or Union monsters.
    description: The card's script must set `s.has_text_type` to `TYPE_*` flags. The card's own type plays no part.
    params:
      - use: helper_text_card
      - {name: type, type: card_type, description: "The flags to look for; all of them must be there."}
    returns:
      - {name: mentioned, type: boolean, nullable: true, description: "Nil if the field is not set."}
    related: [aux.IsCodeListed, Card.IsType]
    examples:
      - title: A Spell that supports Spirits, and a Spirit that says nothing about them.
        duel: |
          local shrine = you.hand(define{name="Wayside Shrine", type=TYPE_SPELL, script=function(c)
            getmetatable(c).has_text_type = TYPE_SPIRIT
          end})
          local guest = you.hand(define{name="Evening Guest", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_SPIRIT})

          >>> aux.IsTypeInText(shrine, TYPE_SPIRIT), aux.IsTypeInText(guest, TYPE_SPIRIT)
          true, nil

  - name: aux.IsCounterAdded
    source: utility
    summary: Says whether a card has an effect that places a given counter.
    description: It reads the list `s.counter_add_list` in the card's script. Despite the name, it does not look at the counters on the card; that is `Card.GetCounter`.
    params:
      - use: helper_text_card
      - {name: counter, type: counter, description: "The kind of counter."}
    returns:
      - {name: places, type: boolean, description: "False if the list is not set."}
    related: [aux.HasMentionedCounter, Card.GetCounter]
    examples:
      - title: The card has no counters yet, and the answer is still yes.
        duel: |
          local SPORE = 0x1f01
          local cap = you.hand(define{name="Puffcap", script=function(c)
            getmetatable(c).counter_add_list = {SPORE}
          end})

          >>> aux.IsCounterAdded(cap, SPORE), aux.IsCounterAdded(cap, 0x1)
          true, false

  - name: aux.HasMentionedCounter
    source: utility
    summary: Says whether a card's text mentions a given counter at all.
    description: It reads `s.mentioned_counter` in the card's script, a table whose keys are the counters, such as `{[0x1]=true}`.
    mistake: Writing that table as a list, as for `aux.IsCounterAdded`. The counters must be its keys.
    params:
      - use: helper_text_card
      - {name: counter, type: counter, description: "The kind of counter."}
    returns:
      - {name: mentioned, type: boolean, description: "False if the table is not set."}
    related: [aux.IsCounterAdded, aux.IsCodeListed]
    examples:
      - title: Mentioning a counter and placing it are declared separately.
        duel: |
          local SPORE = 0x1f01
          local slug = you.hand(define{name="Spore Eater", script=function(c)
            getmetatable(c).mentioned_counter = {[SPORE]=true}
          end})

          >>> aux.HasMentionedCounter(slug, SPORE), aux.IsCounterAdded(slug, SPORE)
          true, false

  - name: aux.GetXyzNumber
    source: utility
    summary: Gives the number in the name of a "Number" monster.
    description: |
      Each such script stores its number under its passcode in the table `aux.xyz_number`, at the top of the file. So
      a passcode is known only once a card with that script is in the duel. A Card is looked up by its current name.
    mistake: Comparing the result with `<` or `>` before testing it. For most cards it is nil.
    params:
      - {name: v, type: Card|passcode, description: "The monster, or its passcode."}
    returns:
      - {name: number, type: integer, nullable: true, description: "Nil if none was stored."}
    related: [Card.GetCode]
    examples:
      - title: A number is found by card or by passcode.
        duel: |
          local code = define{name="Number 300: Tally Keeper", type=TYPE_MONSTER+TYPE_XYZ}
          aux.xyz_number[code] = 300
          local keeper = you.extra(code)
          local colossus = you.extra("Rampart Colossus")

          >>> aux.GetXyzNumber(keeper), aux.GetXyzNumber(code), aux.GetXyzNumber(colossus)
          300, 300, nil
