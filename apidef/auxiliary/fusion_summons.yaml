format: 1
topic: Fusion Spells and Contact Fusion
summary: The two ways to turn materials into a Fusion Monster, by an effect or by the monster's own procedure.
functions:
  - name: aux.AddContactFusionProcedure
    source: procedure
    summary: Lets a Fusion Monster Special Summon itself from the Extra Deck by giving up its materials.
    description: |
      The materials are those already described by `aux.AddFusionProcMix` or one of its short forms, so call one of those
      too. This function says where they may come from and what happens to them. Face-down monsters, and even Spells and Traps
      that fit a material, are included unless `filter` leaves them out.

      It is a plain Special Summon with no chain, and **not** a Fusion Summon: substitutes do not work, and the
      monster does not count as Fusion Summoned. `EFFECT_MUST_BE_FMATERIAL` still applies, and so does an
      `EFFECT_CANNOT_BE_FUSION_MATERIAL` whose value does not limit it to `SUMMON_TYPE_FUSION`. A face-up Pendulum
      Monster in the Extra Deck cannot use it.
    mistake: Expecting "if this card is Fusion Summoned" to trigger. `Card.IsSummonType` is false for `SUMMON_TYPE_FUSION`.
    params:
      - {name: c, type: Card, description: The Fusion Monster.}
      - name: filter
        type: filter
        nullable: true
        description: "Called as `filter(c, fc)`. It should test that the card can go where it is sent, as `Card.IsAbleToGraveAsCost` does."
      - {name: self_location, type: location, nullable: true, description: Where on the player's side materials may be. nil is 0.}
      - {name: opponent_location, type: location, nullable: true, description: Where on the opponent's side. 0 or nil for nowhere.}
      - {name: mat_operation, type: function, description: "Called as `mat_operation(g, ...)` to move the materials, such as `Duel.SendtoGrave`."}
      - {name: "...", type: any, description: "Passed on to `mat_operation`, after the group."}
    returns:
      - {name: e, type: Effect, description: "The procedure, already registered."}
    related: [aux.ContactFusionSendToDeck, aux.AddFusionProcMix, EFFECT_SPSUMMON_PROC]
    examples:
      - title: It banishes its materials from the field and arrives without being Fusion Summoned.
        duel: |
          local FOX, IMP = 200000003, 200000001
          local kiln = you.extra(define{name="Walking Kiln", type=TYPE_MONSTER+TYPE_FUSION, script=function(c)
            c:EnableReviveLimit()
            aux.AddFusionProcCode2(c, FOX, IMP, true, true)
            aux.AddContactFusionProcedure(c, Card.IsAbleToRemoveAsCost, LOCATION_MZONE, 0, Duel.Remove, POS_FACEUP, REASON_COST)
          end})
          local fox, imp = you.monster(FOX), you.monster(IMP)

          >>> you.special_summon(kiln, {fox, imp})
          >>> resolve()
          >>> kiln:IsOnField(), kiln:IsSummonType(SUMMON_TYPE_FUSION), fox:IsLocation(LOCATION_REMOVED)
          true, false, true

  - name: aux.ContactFusionSendToDeck
    source: procedure
    summary: Makes the `mat_operation` of a Contact Fusion that shuffles its materials into the Deck.
    description: |
      Unlike a bare `Duel.SendtoDeck`, it first shows face-down materials to the opponent and points out those in the GY
      or banished, so that the Summon can be verified. The cards move with `REASON_COST`.
    mistake: Passing it without calling it. Write `aux.ContactFusionSendToDeck(c)`.
    params:
      - {name: c, type: Card, description: The Fusion Monster. Its controller's opponent is shown the cards.}
    returns:
      - {name: mat_operation, type: function, description: Takes the group of materials.}
    related: [aux.AddContactFusionProcedure, Card.IsAbleToDeckOrExtraAsCost, aux.tdcfop]
    examples:
      - title: Both materials return to the Deck, the face-down one too.
        duel: |
          local FOX, IMP = 200000003, 200000001
          local kiln = you.extra(define{name="Walking Kiln", type=TYPE_MONSTER+TYPE_FUSION, script=function(c)
            aux.AddFusionProcCode2(c, FOX, IMP, true, true)
            aux.AddContactFusionProcedure(c, Card.IsAbleToDeckOrExtraAsCost, LOCATION_MZONE, 0, aux.ContactFusionSendToDeck(c))
          end})
          local fox, imp = you.monster(FOX), you.monster(IMP, {pos=POS_FACEDOWN_DEFENSE})

          >>> you.special_summon(kiln, {fox, imp})
          >>> resolve()
          >>> where(fox), where(imp), fox:IsReason(REASON_COST)
          "your Deck", "your Deck", true

  - name: aux.tdcfop
    source: procedure
    summary: The old name of `aux.ContactFusionSendToDeck`.
    description: It is the very same function, kept so that older scripts still load. Prefer the long name.
    params:
      - {name: c, type: Card, description: The Fusion Monster.}
    returns:
      - {name: mat_operation, type: function, description: Takes the group of materials.}
    related: [aux.ContactFusionSendToDeck]
    examples:
      - title: The function that it makes shuffles a group into the Deck.
        duel: |
          local result = you.extra("Cinder Drake")
          local fox = you.grave("Cinder Fox")

          >>> aux.tdcfop(result)(Group.FromCards(fox))
          >>> where(fox)
          "your Deck"

  - name: aux.AddFusionEffectProc
    source: procedure
    summary: Gives a card a whole "Fusion Summon 1 Fusion Monster from your Extra Deck" effect.
    description: |
      With `c` alone it is the classic Fusion Spell: materials from the hand or field go to the GY, then the monster is
      Summoned. Nothing is chosen until it resolves. Monsters unaffected by the effect are left out, materials in the GY
      are banished, and an `EFFECT_CHAIN_MATERIAL` is offered if the player has one.

      It is a short form of `aux.AddFusionEffectProcUltimate`, where the other options are listed. Unless you replace
      its `grave_operation`, the effect announces `CATEGORY_REMOVE`, even if it cannot use the GY.
    mistake: Putting `filter` or `mat_location` in `params`. The four arguments overwrite those keys, even when they are nil.
    params:
      - {name: c, type: Card, description: The card that gets the effect.}
      - {name: filter, type: filter, optional: true, nullable: true, description: Which Fusion Monsters it can Summon.}
      - {name: mat_location, type: location, nullable: true, default: LOCATION_HAND+LOCATION_MZONE, description: "Where the player's materials may be. Cards with `EFFECT_EXTRA_FUSION_MATERIAL` in their GY or Spell & Trap Zone are added whatever it says."}
      - {name: mat_filter, type: filter, optional: true, nullable: true, description: "Called as `mat_filter(c, e, tp)` for each material."}
      - {name: mat_operation, type: function, nullable: true, default_text: "`aux.FMaterialToGrave`", description: Takes a group of the materials and moves it. Those in the GY are left to `grave_operation`.}
      - {name: params, type: table, optional: true, nullable: true, description: Further options.}
    returns:
      - {name: e, type: Effect, description: The effect.}
    related: [aux.AddFusionEffectProcUltimate, aux.AddFusionProcMix, Duel.GetFusionMaterial, Duel.SelectFusionMaterial]
    examples:
      - title: A Fusion Spell in one line. The monster is chosen first, then its materials.
        duel: |
          local spell = you.hand(define{name="Melding Fire", type=TYPE_SPELL, script=function(c) aux.AddFusionEffectProc(c) end})
          local result = you.extra("Cinder Drake")
          local fox, drake = you.hand("Cinder Fox"), you.monster("Gale Drake")

          >>> you.activate(spell)
          -- It will banish nothing, but says that it will.
          >>> spell:GetActivateEffect():IsHasCategory(CATEGORY_REMOVE)
          true
          >>> resolve(result, {fox, drake})
          >>> result:IsSummonType(SUMMON_TYPE_FUSION), where(fox), where(drake)
          true, "your GY", "your GY"

  - name: aux.AddFusionEffectProcUltimate
    source: procedure
    summary: Gives a card a Fusion Summoning effect described by a table of options.
    description: |
      Every key is optional. Defaults are written into the table that you pass.

      | Key | Meaning |
      |---|---|
      | `filter`, `mat_location`, `mat_filter`, `mat_operation` | As in `aux.AddFusionEffectProc`. |
      | `reg` | false: the effect gets no type or code and is not registered, so that you can make it a monster's effect. |
      | `include_this_card` | true: the card itself must be a material. If it has left, or is face-down or unaffected, the whole resolution is skipped, `foperation2` included. |
      | `get_extra_mat` | Takes the usual eight callback arguments, and returns a group of further materials. |
      | `grave_filter`, `removed_filter`, `deck_filter`, `extra_filter` | A further test `(c, e, tp)` for materials in that place. By default those in the GY must be able to be banished, and those in a Deck to go to the GY. |
      | `grave_operation`, `removed_operation`, `deck_operation`, `extra_operation` | Moves the materials from that place. The first defaults to `aux.FMaterialRemove`, the rest to `mat_operation`. |
      | `fcheck`, `fgoalcheck`, `gcheck` | Set as `aux.FCheckAdditional`, `aux.FGoalCheckAdditional` and `aux.GCheckAdditional` during the search. A monster that uses `aux.AddFusionProcMixRep`, or a short form of it, ignores `gcheck`. |
      | `get_fcheck`, `get_gcheck` | Make those checks: `(fc, e, tp)` and `(e, tp, fc)`. The second gets nil for `fc` until a monster is chosen. |
      | `spsummon_nocheck` | true: ignore the monster's Summoning conditions. |
      | `category`, `opinfo` | More categories, and a function `(e, tp)` that runs on activation. |
      | `mat_operation2` | Runs as `(e, tp, g)` just before the materials move. |
      | `foperation` | Runs as `(e, tp, fc)` after the Summon. |
      | `foperation2` | Runs last, with the eight callback arguments, even if no monster could be Summoned. |

      If the player uses an `EFFECT_CHAIN_MATERIAL`, that effect moves the materials, and `mat_operation2` does not run.

      While the checks run, `aux.FMaterialBase` holds the usable materials other than those that only
      `EFFECT_EXTRA_FUSION_MATERIAL` adds.
    params:
      - {name: c, type: Card, description: The card that gets the effect.}
      - {name: params, type: table, description: The options.}
    returns:
      - {name: e, type: Effect, description: "The effect, registered as the card's activation unless `reg` is false."}
    related: [aux.AddFusionEffectProc, aux.FMaterialToGrave, aux.FMaterialRemove, aux.FMaterialToDeck]
    examples:
      - title: A monster's Ignition Effect that uses the monster itself and a card from the GY.
        duel: |
          local result = you.extra(define{name="Smith and Fox", type=TYPE_MONSTER+TYPE_FUSION, script=function(c)
            aux.AddFusionProcCodeFun(c, 200000003, aux.FilterBoolFunction(Card.IsRace, RACE_WARRIOR), 1, true, true)
          end})
          local smith = you.monster(define{name="Melding Smith", script=function(c)
            local e1 = aux.AddFusionEffectProcUltimate(c, {reg=false, include_this_card=true, mat_location=LOCATION_GRAVE})
            e1:SetType(EFFECT_TYPE_IGNITION)
            e1:SetRange(LOCATION_MZONE)
            c:RegisterEffect(e1)
          end})
          local fox = you.grave("Cinder Fox")

          >>> you.activate(smith)
          >>> resolve(result, {smith, fox})
          >>> result:IsOnField(), where(smith), fox:IsLocation(LOCATION_REMOVED)
          true, "your GY", true

  - name: aux.FMaterialToGrave
    source: procedure
    summary: Sends Fusion Materials to the GY, with the reasons that a Fusion effect gives.
    description: >-
      The reasons are `REASON_EFFECT`, `REASON_MATERIAL` and `REASON_FUSION`, which "if this card is used as Fusion
      Material" effects look for. It is the default `mat_operation` of `aux.AddFusionEffectProc`.
    acts: true
    params:
      - {name: mat, type: Group, description: The materials.}
    related: [aux.FMaterialRemove, aux.FMaterialToDeck, Duel.SendtoGrave]
    examples:
      - title: The card arrives with all three reasons.
        duel: |
          local fox = you.hand("Cinder Fox")

          >>> aux.FMaterialToGrave(Group.FromCards(fox))
          >>> where(fox), fox:GetReason() == REASON_EFFECT+REASON_MATERIAL+REASON_FUSION
          "your GY", true

  - name: aux.FMaterialRemove
    source: procedure
    summary: Banishes Fusion Materials face-up.
    description: >-
      It is what `aux.AddFusionEffectProc` does with materials in the GY. It does not test that the cards can be banished,
      so as the `mat_operation` it needs a `mat_filter` that does.
    acts: true
    params:
      - {name: mat, type: Group, description: The materials.}
    related: [aux.FMaterialToGrave, Duel.Remove]
    examples:
      - title: A Fusion Spell that banishes its materials from the field.
        duel: |
          local spell = you.hand(define{name="Vanishing Meld", type=TYPE_SPELL, script=function(c)
            aux.AddFusionEffectProc(c, nil, LOCATION_MZONE, function(m) return m:IsAbleToRemove() end, aux.FMaterialRemove)
          end})
          local result = you.extra("Cinder Drake")
          local fox, drake = you.monster("Cinder Fox"), you.monster("Gale Drake")

          >>> you.activate(spell)
          >>> resolve(result, {fox, drake})
          >>> fox:IsLocation(LOCATION_REMOVED), fox:IsFaceup(), fox:IsReason(REASON_FUSION)
          true, true, true

  - name: aux.FMaterialToDeck
    source: procedure
    summary: Shuffles Fusion Materials into their owners' Decks.
    description: >-
      Extra Deck monsters go to the Extra Deck. As the `mat_operation` of `aux.AddFusionEffectProc` it makes the effect
      announce `CATEGORY_TODECK`. For materials in the GY set it as `grave_operation` too, or they are banished instead, and
      give a `grave_filter`, since the default one demands that they can be banished.
    acts: true
    params:
      - {name: mat, type: Group, description: The materials.}
    related: [aux.FMaterialToGrave, aux.ContactFusionSendToDeck, Duel.SendtoDeck]
    examples:
      - title: Each card returns to the Deck that it belongs in.
        duel: |
          local fox, kite = you.grave("Cinder Fox"), you.grave("Relay Kite")

          >>> aux.FMaterialToDeck(Group.FromCards(fox, kite))
          >>> where(fox), where(kite)
          "your Deck", "your Extra Deck"
