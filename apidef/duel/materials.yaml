format: 1
topic: Fusion, Ritual and Synchro Materials
summary: Gather, check and choose the materials for a Summon.
shared:
  duel_synchro_requirements:
    - {name: tuner_filter, type: filter, nullable: true, description: "What the Tuner must be besides a Tuner, or `nil`."}
    - {name: other_filter, type: filter, nullable: true, description: "What each other material must be, such as `aux.NonTuner(nil)`. It also gets the Synchro Monster. `nil` passes a check, but is an error in a selection."}
    - {name: min, type: integer, description: "The fewest materials besides the Tuner."}
    - {name: max, type: integer, description: "The most materials besides the Tuner."}
functions:
  - name: Duel.GetFusionMaterial
    summary: Returns the cards that a player could offer as Fusion Material.
    description: |
      These are the player's monsters in the hand and on the field, face-down ones too, and their cards in the
      Spell & Trap Zones or GY that are under `EFFECT_EXTRA_FUSION_MATERIAL`. It does not test whether they suit any
      Fusion Monster: that is `Card.CheckFusionMaterial`.
    mistake: >-
      Using the Group as it is in the operation. It includes monsters that are unaffected by your effect, so filter
      them out with `Card.IsImmuneToEffect`.
    params:
      - {name: player, type: player, description: "Who Fusion Summons."}
      - {name: location, type: location, default: LOCATION_HAND+LOCATION_MZONE, description: "Where to take monsters from, on that player's side."}
    returns:
      - {name: all, type: Group, description: "Every candidate."}
      - {name: base, type: Group, description: "Only those found through `location`, without the ones that an effect adds."}
    related: [Duel.SelectFusionMaterial, Card.CheckFusionMaterial, Duel.GetChainMaterial, EFFECT_EXTRA_FUSION_MATERIAL]
    examples:
      - title: Hand and field by default, or the places that you name.
        duel: |
          you.monster("Cinder Fox")
          you.hand("Gale Drake")
          you.hand("Quiet Study")
          you.grave("Pebble Imp")

          >>> (Duel.GetFusionMaterial(tp))
          {Cinder Fox, Gale Drake}
          >>> (Duel.GetFusionMaterial(tp, LOCATION_GRAVE))
          {Pebble Imp}

  - name: Duel.SelectFusionMaterial
    summary: Lets a player choose a complete set of materials for a Fusion Monster.
    description: |
      It runs the monster's own `EFFECT_FUSION_MATERIAL`, so test first with `Card.CheckFusionMaterial` and the same
      arguments. For a monster with no such effect nobody is asked, and the Group holds `required` at most.

      Nothing moves. Record the result with `Card.SetMaterial`, send it to the GY with
      `REASON_EFFECT+REASON_MATERIAL+REASON_FUSION`, Summon with `SUMMON_TYPE_FUSION`, and call `Card.CompleteProcedure`.
    acts: true
    params:
      - {name: player, type: player, description: "Who chooses."}
      - {name: c, type: Card, description: "The Fusion Monster."}
      - {name: candidates, type: Group, description: "The cards to choose from."}
      - {name: required, type: Card, optional: true, nullable: true, description: "A card that must be used, for \"including this card\"."}
      - {name: zone_player, type: integer, default: PLAYER_NONE, description: "`tp` also demands a zone for the monster once the materials have left, and `PLAYER_NONE` skips that test. It takes the same extra flags as in `Card.CheckFusionMaterial`."}
      - {name: not_material, type: boolean, default: false, description: "`true` if the cards only stand for the listed materials and are not used as material, so that `EFFECT_CANNOT_BE_FUSION_MATERIAL` does not apply."}
    returns:
      - {name: materials, type: Group, description: "The chosen cards, with `required` among them."}
    related: [Duel.GetFusionMaterial, Card.CheckFusionMaterial, Card.SetMaterial, aux.AddFusionProcMix]
    examples:
      - title: A whole Fusion Summon.
        duel: |
          local fox, drake = you.monster("Cinder Fox"), you.hand("Gale Drake")
          you.hand("Pebble Imp")
          local fusion = you.extra("Cinder Drake")

          >>> choose({fox, drake})
          >>> local materials = Duel.SelectFusionMaterial(tp, fusion, Duel.GetFusionMaterial(tp), nil, tp)
          >>> materials
          {Cinder Fox, Gale Drake}
          >>> do
          ...   fusion:SetMaterial(materials)
          ...   Duel.SendtoGrave(materials, REASON_EFFECT+REASON_MATERIAL+REASON_FUSION)
          ...   Duel.BreakEffect()
          ...   Duel.SpecialSummon(fusion, SUMMON_TYPE_FUSION, tp, tp, false, false, POS_FACEUP)
          ...   fusion:CompleteProcedure()
          ... end
          >>> fusion:IsOnField(), fusion:IsSummonType(SUMMON_TYPE_FUSION)
          true, true

  - name: Duel.SetFusionMaterial
    summary: Hands the chosen cards back from a Fusion Monster's own material procedure.
    description: |
      Call it at the end of the operation of a hand-written `EFFECT_FUSION_MATERIAL`. What you pass is what
      `Duel.SelectFusionMaterial` returns to the Fusion Spell. The `aux.AddFusionProc*` helpers do this for you.
    mistake: Calling it from a Fusion Spell to record the materials. That is `Card.SetMaterial`.
    params:
      - {name: materials, type: Group, description: "The chosen materials."}
    related: [Duel.SelectFusionMaterial, EFFECT_FUSION_MATERIAL, Card.SetMaterial]
    examples:
      - title: A procedure that takes every FIRE monster on offer.
        duel: |
          you.hand("Cinder Fox")
          you.hand("Gale Drake")
          you.hand("Ember Adept")
          local pyre = you.extra(define{name="Living Pyre", type=TYPE_MONSTER+TYPE_FUSION, effects={{
            code=EFFECT_FUSION_MATERIAL,
            operation=function(e, tp, eg)
              Duel.SetFusionMaterial(eg:Filter(Card.IsFusionAttribute, nil, ATTRIBUTE_FIRE))
            end}}})

          >>> Duel.SelectFusionMaterial(tp, pyre, (Duel.GetFusionMaterial(tp)))
          {Cinder Fox, Ember Adept}

  - name: Duel.GetChainMaterial
    summary: Returns the effect, if any, that gives a player another way to supply Fusion Materials.
    description: |
      It has nothing to do with Chain Links: it is named after the card "Chain Material", and finds the player's
      first `EFFECT_CHAIN_MATERIAL`. A Fusion Spell calls that effect's target function for the other candidates,
      its value to test the Fusion Monster, and its operation to carry out the Summon.
    params:
      - {name: player, type: player, description: "Who Fusion Summons."}
    returns:
      - {name: effect, type: Effect, optional: true, description: "The effect. No value if there is none, which is usual."}
    related: [EFFECT_CHAIN_MATERIAL, Duel.GetFusionMaterial, Effect.GetTarget]
    examples:
      - title: An effect offers your Deck as material, and nothing to the opponent.
        duel: |
          you.deck("Cinder Fox")
          give(you, {code=EFFECT_CHAIN_MATERIAL, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0},
            target=function(e, fusion_effect, tp) return Duel.GetFieldGroup(tp, LOCATION_DECK, 0) end})

          >>> local ce = Duel.GetChainMaterial(tp)
          >>> ce:GetTarget()(ce, e, tp)
          {Cinder Fox}
          >>> Duel.GetChainMaterial(1-tp) == nil
          true

  - name: Duel.GetRitualMaterial
    summary: Returns the cards that a player could use for a Ritual Summon by the current effect.
    description: |
      These are the monsters in the hand and on the field that can be Tributed. One on the field is left out if it is
      unaffected, cannot be Tributed by effects, or has neither a Level nor `EFFECT_RITUAL_LEVEL_EX`. Cards allowed by
      `EFFECT_EXTRA_RITUAL_MATERIAL`, `EFFECT_OVERLAY_RITUAL_MATERIAL` and `EFFECT_EXTRA_RELEASE` are added.
    mistake: >-
      Forgetting that the Ritual Monster in the hand is in the Group too. Take it out, or it pays for itself.
    params:
      - {name: player, type: player, description: "Who Ritual Summons."}
    returns:
      - {name: cards, type: Group, description: "The candidates."}
    related: [Duel.GetRitualMaterialEx, Duel.ReleaseRitualMaterial, Card.GetRitualLevel, aux.AddRitualProcUltimate]
    examples:
      - title: The Ritual Monster itself is listed, and the Link Monster is not.
        duel: |
          you.hand("Tide Oracle")
          you.monster("Gale Drake")
          you.monster("Relay Kite")

          >>> Duel.GetRitualMaterial(tp)
          {Tide Oracle, Gale Drake}

  - name: Duel.GetRitualMaterialEx
    summary: Returns a player's possible Ritual Tributes, including monsters that have no Level.
    description: |
      It is `Duel.GetRitualMaterial` with Xyz and Link Monsters kept in. Use it for a Ritual Summon that adds up
      something other than Levels, such as ATK.
    params:
      - {name: player, type: player, description: "Who Ritual Summons."}
    returns:
      - {name: cards, type: Group, description: "The candidates."}
    related: [Duel.GetRitualMaterial, Duel.ReleaseRitualMaterial]
    examples:
      - title: Only this version lists the Link Monster.
        duel: |
          you.monster("Gale Drake")
          you.monster("Relay Kite")

          >>> Duel.GetRitualMaterial(tp), Duel.GetRitualMaterialEx(tp)
          {Gale Drake}, {Gale Drake, Relay Kite}

  - name: Duel.ReleaseRitualMaterial
    summary: Uses up the materials of a Ritual Summon, each in the way that its location calls for.
    description: |
      Cards in the GY are banished. Xyz materials and cards in the Extra Deck are sent to the GY. All others are
      Tributed. Each gets `REASON_RITUAL`, `REASON_EFFECT` and `REASON_MATERIAL`. Call `Card.SetMaterial` on the
      Ritual Monster first. There is no result.
    acts: true
    params:
      - {name: materials, type: Group, description: "The chosen materials."}
    related: [Duel.GetRitualMaterial, Duel.Release, Card.SetMaterial]
    examples:
      - title: One material is Tributed, and one is banished from the GY.
        duel: |
          local sentry = you.hand("Gate Sentry")
          local sprite = you.grave("Reed Sprite")

          >>> Duel.ReleaseRitualMaterial(Group.FromCards(sentry, sprite))
          >>> where(sentry), names("REASON", sentry:GetReason())
          "your GY", "REASON_RITUAL+REASON_EFFECT+REASON_MATERIAL+REASON_RELEASE"
          >>> sprite:IsLocation(LOCATION_REMOVED), sprite:IsReason(REASON_RELEASE)
          true, false

  - name: Duel.GetSynchroMaterial
    summary: Returns the monsters that a player could offer as Synchro Material.
    description: |
      These are the player's face-up monsters, and any in their hand or on the opponent's field that are under
      `EFFECT_EXTRA_SYNCHRO_MATERIAL`. Nothing else is tested, not even having a Level, so filter with
      `Card.IsCanBeSynchroMaterial`.
    params:
      - {name: player, type: player, description: "Who Synchro Summons."}
      - {name: facedown_too, type: boolean, default: false, description: "`true` keeps face-down monsters in."}
    returns:
      - {name: cards, type: Group, description: "The candidates."}
    related: [Duel.CheckSynchroMaterial, Card.IsCanBeSynchroMaterial, EFFECT_EXTRA_SYNCHRO_MATERIAL]
    examples:
      - title: A Link Monster is listed although it cannot be used.
        duel: |
          you.monster("Tuning Cricket")
          you.monster("Relay Kite")
          you.monster("Gate Sentry", {pos=POS_FACEDOWN_DEFENSE})

          >>> Duel.GetSynchroMaterial(tp)
          {Tuning Cricket, Relay Kite}
          >>> Duel.GetSynchroMaterial(tp, true)
          {Tuning Cricket, Relay Kite, Gate Sentry}

  - name: Duel.CheckSynchroMaterial
    summary: Says whether one Tuner and some other monsters add up to a Synchro Monster's Level.
    description: |
      This is the test inside `aux.AddSynchroProcedure`. It uses the requirements that you pass, not the monster's
      own, and also makes sure that there will be a zone. To ask whether a monster can be Synchro Summoned, use
      `Card.IsSynchroSummonable`.

      A Tuner with `EFFECT_SYNCHRO_MATERIAL_CUSTOM` decides about the other materials itself. The core then tests
      neither the Levels nor the zone, and does not hold those materials to `required` or `candidates`.

      The Synchro Monster must have a controller. Asking about one that is attached as material, or during
      `initial_effect`, can crash the core.
    params:
      - {name: c, type: Card, description: "The Synchro Monster. Its controller's monsters are used."}
      - use: duel_synchro_requirements
      - {name: required, type: Card, optional: true, nullable: true, description: "A monster that must be among the other materials. It is ignored if `candidates` is given."}
      - {name: candidates, type: Group, optional: true, nullable: true, description: "Use only these cards."}
    returns:
      - {name: possible, type: boolean, description: "`true` if some set of materials works."}
    related: [Duel.SelectSynchroMaterial, Duel.CheckTunerMaterial, Card.IsSynchroSummonable, aux.AddSynchroProcedure]
    examples:
      - title: Levels 2, 3 and 1 make 6, which takes two non-Tuners.
        duel: |
          local paladin = you.extra("Chime Paladin")
          you.monster("Tuning Cricket")
          you.monster("Cinder Fox")
          you.monster("Pebble Imp")

          >>> Duel.CheckSynchroMaterial(paladin, nil, aux.NonTuner(nil), 1, 1)
          false
          >>> Duel.CheckSynchroMaterial(paladin, nil, aux.NonTuner(nil), 1, 2)
          true

  - name: Duel.SelectSynchroMaterial
    summary: Lets a player choose a Tuner, and then the other materials, for a Synchro Monster.
    description: |
      It offers only choices that can be completed. Nothing moves: a procedure records the result with
      `Card.SetMaterial` and sends it to the GY with `REASON_MATERIAL+REASON_SYNCHRO`. Test with
      `Duel.CheckSynchroMaterial` first. Nobody is asked if `min` equals `max`, `candidates` holds exactly one card
      more than that, and the Summon cannot be cancelled.

      Do not call it for a Synchro Monster that is attached as material: it has no controller, and the core can crash.
    acts: unchecked
    params:
      - {name: player, type: player, description: "Who chooses."}
      - {name: c, type: Card, description: "The Synchro Monster."}
      - use: duel_synchro_requirements
      - {name: required, type: Card, optional: true, nullable: true, description: "A monster that must be among the other materials. It is ignored if `candidates` is given."}
      - {name: candidates, type: Group, optional: true, nullable: true, description: "Offer only these cards."}
    returns:
      - {name: materials, type: Group, nullable: true, optional: true, description: "All the materials, with the Tuner. `nil` if the player cancels, and no value if no Tuner works."}
    related: [Duel.CheckSynchroMaterial, Duel.SelectTunerMaterial, Duel.IsSummonCancelable]
    examples:
      - title: The Level 3 monster fits no sum, and is not offered.
        duel: |
          local paladin = you.extra("Chime Paladin")
          local cricket, sentry = you.monster("Tuning Cricket"), you.monster("Gate Sentry")
          you.monster("Moth Scholar")
          you.monster("Cinder Fox")

          >>> choose(cricket, sentry)
          >>> Duel.SelectSynchroMaterial(tp, paladin, nil, aux.NonTuner(nil), 1, 99)
          {Tuning Cricket, Gate Sentry}
          >>> offered()
          {Gate Sentry, Moth Scholar}

  - name: Duel.CheckTunerMaterial
    summary: Says whether a Synchro Monster's materials can be completed around one particular Tuner.
    description: |
      It is `Duel.CheckSynchroMaterial` with the Tuner already decided, as when an effect says "using this card".
      A monster that is not a Tuner, or is face-down on the field, gives `false`. A Tuner with
      `EFFECT_SYNCHRO_MATERIAL_CUSTOM` decides about the other materials itself, and is not told of `candidates`.

      The zones are counted for the Synchro Monster's controller, so the core can crash on one that has none.
    params:
      - {name: c, type: Card, description: "The Synchro Monster."}
      - {name: tuner, type: Card, description: "The Tuner to use."}
      - use: duel_synchro_requirements
      - {name: candidates, type: Group, optional: true, nullable: true, description: "Use only these cards. The Tuner must be one of them."}
    returns:
      - {name: possible, type: boolean, description: "`true` if the rest can be found."}
    related: [Duel.SelectTunerMaterial, Duel.CheckSynchroMaterial]
    examples:
      - title: Only the Tuner can play that part.
        duel: |
          local paladin = you.extra("Chime Paladin")
          local cricket, sentry = you.monster("Tuning Cricket"), you.monster("Gate Sentry")

          >>> Duel.CheckTunerMaterial(paladin, cricket, nil, aux.NonTuner(nil), 1, 99)
          true
          >>> Duel.CheckTunerMaterial(paladin, sentry, nil, aux.NonTuner(nil), 1, 99)
          false

  - name: Duel.SelectTunerMaterial
    summary: Lets a player choose the rest of the Synchro Materials for a Tuner that is already decided.
    description: |
      Despite the name the player does not choose the Tuner. If `Duel.CheckTunerMaterial` would fail, nobody is
      asked and nothing is returned.

      It begins with `Duel.CheckTunerMaterial`, and can crash the core in the same way on a Synchro Monster without a
      controller.
    acts: unchecked
    params:
      - {name: player, type: player, description: "Who chooses."}
      - {name: c, type: Card, description: "The Synchro Monster."}
      - {name: tuner, type: Card, description: "The Tuner to use."}
      - use: duel_synchro_requirements
      - {name: candidates, type: Group, optional: true, nullable: true, description: "Offer only these cards. The Tuner must be one of them."}
    returns:
      - {name: materials, type: Group, optional: true, description: "All the materials, with the Tuner."}
    related: [Duel.CheckTunerMaterial, Duel.SelectSynchroMaterial]
    examples:
      - title: One question, for the non-Tuner.
        duel: |
          local paladin = you.extra("Chime Paladin")
          local cricket, moth = you.monster("Tuning Cricket"), you.monster("Moth Scholar")
          you.monster("Gate Sentry")

          >>> choose(moth)
          >>> Duel.SelectTunerMaterial(tp, paladin, cricket, nil, aux.NonTuner(nil), 1, 99)
          {Tuning Cricket, Moth Scholar}

  - name: Duel.SetSynchroMaterial
    summary: Hands the chosen cards back from a Tuner's own way of choosing Synchro Materials.
    description: |
      Call it in the operation of an `EFFECT_SYNCHRO_MATERIAL_CUSTOM`. The Tuner is added for you, and the result
      becomes that of `Duel.SelectSynchroMaterial`. Levels are not checked again, so your effect answers for them.
    params:
      - {name: materials, type: Group, description: "The materials other than the Tuner."}
    related: [EFFECT_SYNCHRO_MATERIAL_CUSTOM, Duel.SelectSynchroMaterial]
    examples:
      - title: A Tuner that takes its partner from the hand.
        duel: |
          local paladin = you.extra("Chime Paladin")
          local sentry = you.hand("Gate Sentry")
          local caller = you.monster(define{name="Far Caller", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_TUNER, level=2, effects={{
            code=EFFECT_SYNCHRO_MATERIAL_CUSTOM, value=1,
            target=function() return sentry:IsLocation(LOCATION_HAND) end,
            operation=function() Duel.SetSynchroMaterial(Group.FromCards(sentry)) end}}})

          >>> Duel.SelectTunerMaterial(tp, paladin, caller, nil, aux.NonTuner(nil), 1, 99)
          {Gate Sentry, Far Caller}

  - name: Duel.GetMustMaterial
    summary: Returns the cards that a player is obliged to use as material.
    old_names:
      - name: aux.GetMustMaterialGroup
    description: |
      Such a card has an effect that applies to the player, with a code like `EFFECT_MUST_BE_LMATERIAL`. A
      hand-written procedure checks that they are all among its candidates, and passes them to `Duel.SetSelectedCard`.
    params:
      - {name: player, type: player, description: "Who Summons."}
      - {name: code, type: effect_code, description: "`EFFECT_MUST_BE_FMATERIAL`, `EFFECT_MUST_BE_SMATERIAL`, `EFFECT_MUST_BE_XMATERIAL` or `EFFECT_MUST_BE_LMATERIAL`."}
    returns:
      - {name: cards, type: Group, description: "The cards that carry those effects, usually none."}
    related: [Duel.CheckMustMaterial, Duel.SetSelectedCard, aux.MustMaterialCheck]
    examples:
      - title: The duty covers one kind of Summon.
        duel: |
          give(you.monster("Cinder Fox"), {type=EFFECT_TYPE_FIELD, code=EFFECT_MUST_BE_LMATERIAL,
            property=EFFECT_FLAG_PLAYER_TARGET, range=LOCATION_MZONE, target_range={1, 0}})

          >>> Duel.GetMustMaterial(tp, EFFECT_MUST_BE_LMATERIAL), Duel.GetMustMaterial(tp, EFFECT_MUST_BE_XMATERIAL)
          {Cinder Fox}, {}

  - name: Duel.CheckMustMaterial
    summary: Says whether a set of materials includes every card that the player is obliged to use.
    description: |
      With no such cards it is always `true`. Pass `nil` for a Summon that uses no materials, such as one that is
      only "treated as a Synchro Summon": it is then allowed only if nothing is required.
    params:
      - {name: player, type: player, description: "Who Summons."}
      - {name: materials, type: Card|Group, nullable: true, lenient: true, description: "The intended materials, or `nil` for none."}
      - {name: code, type: effect_code, description: "The duty to test, such as `EFFECT_MUST_BE_SMATERIAL`."}
    returns:
      - {name: satisfied, type: boolean, description: "`true` if no required card is missing."}
    related: [Duel.GetMustMaterial, aux.MustMaterialCheck]
    examples:
      - title: Materials without the required monster are refused.
        duel: |
          local fox, imp = you.monster("Cinder Fox"), you.monster("Pebble Imp")
          give(fox, {type=EFFECT_TYPE_FIELD, code=EFFECT_MUST_BE_LMATERIAL,
            property=EFFECT_FLAG_PLAYER_TARGET, range=LOCATION_MZONE, target_range={1, 0}})

          >>> Duel.CheckMustMaterial(tp, imp, EFFECT_MUST_BE_LMATERIAL)
          false
          >>> Duel.CheckMustMaterial(tp, Group.FromCards(fox, imp), EFFECT_MUST_BE_LMATERIAL)
          true
