format: 1
topic: Material rules and Summon limits
summary: Tests that apply to the materials of any Summon, and ready-made values for "Must be ... Summoned".
shared:
  summon_limit_call:
    - {name: e, type: Effect, description: The `EFFECT_SPSUMMON_CONDITION` effect itself.}
    - {name: se, type: Effect, description: The effect that is trying to Summon the monster.}
    - {name: sp, type: player, description: The Summoning player.}
    - {name: st, type: summon_type, description: The kind of Summon being tried.}
functions:
  - name: aux.MustMaterialCheck
    source: procedure
    summary: Whether a Summon with these materials, or with none, respects every "must be used as material" effect.
    description: |
      The procedures already test this. Call it in an effect that Summons without one: pass the monster that is being
      ranked up, or nil when the effect only says "this is treated as a Fusion Summon" and uses no material. With nil it
      is true only if no card is demanded, and if no card forbids that kind of Summon without materials.
    mistake: Testing it only on activation. Test it again on resolution, since such an effect may have been chained.
    params:
      - {name: v, type: Card|Group, nullable: true, description: "The materials, or nil for a Summon that uses none."}
      - {name: tp, type: player, description: The Summoning player.}
      - name: code
        type: effect_code
        description: "`EFFECT_MUST_BE_FMATERIAL`, `EFFECT_MUST_BE_SMATERIAL`, `EFFECT_MUST_BE_XMATERIAL` or `EFFECT_MUST_BE_LMATERIAL`."
    returns:
      - {name: allowed, type: boolean, description: True if every demanded card is in `v`.}
    related: [Duel.GetMustMaterial, Duel.CheckMustMaterial, aux.MustMaterialCounterFilter]
    examples:
      - title: A monster that must be Xyz Material blocks Xyz Summons without it, and no other kind.
        duel: |
          local fox = you.monster("Cinder Fox")
          local burr = you.monster(define{name="Clinging Burr", effects={
            {type=EFFECT_TYPE_FIELD, code=EFFECT_MUST_BE_XMATERIAL, range=LOCATION_MZONE,
             property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}}}})

          >>> aux.MustMaterialCheck(fox, tp, EFFECT_MUST_BE_XMATERIAL), aux.MustMaterialCheck(burr, tp, EFFECT_MUST_BE_XMATERIAL)
          false, true
          >>> aux.MustMaterialCheck(nil, tp, EFFECT_MUST_BE_XMATERIAL), aux.MustMaterialCheck(nil, tp, EFFECT_MUST_BE_FMATERIAL)
          false, true

  - name: aux.MustMaterialCounterFilter
    source: procedure
    summary: Whether a card is missing from a group.
    description: |
      It has nothing to do with counters. A hand-written procedure runs it over `Duel.GetMustMaterial`, to find a
      demanded card that is not in its pool and so makes the Summon impossible.
    params:
      - {name: c, type: Card, description: A card that must be used.}
      - {name: g, type: Group, description: The cards that can be used.}
    returns:
      - {name: missing, type: boolean, description: True if `c` is **not** in `g`.}
    related: [aux.MustMaterialCheck, Duel.GetMustMaterial, Group.IsContains]
    examples:
      - title: It is true for the card that the pool lacks.
        duel: |
          local fox = you.monster("Cinder Fox")
          local imp = you.monster("Pebble Imp")

          >>> Group.FromCards(fox, imp):Filter(aux.MustMaterialCounterFilter, nil, Group.FromCards(fox))
          {Pebble Imp}

  - name: aux.TuneMagicianCheckX
    source: procedure
    summary: Whether a material objects to one of the other materials.
    description: |
      It reads the card's "if this card is used as material, all other materials must be ..." effects. Their value is
      called as `(e, other)` and returns true for a card that is **not** allowed. So true from this function is bad news.
      The stock Fusion procedures ask it already; a hand-written one has to.
    params:
      - {name: c, type: Card, description: The material that may have the restriction.}
      - {name: sg, type: Group, description: All the materials. `c` is not tested against itself.}
      - {name: ecode, type: effect_code, description: "`EFFECT_TUNE_MAGICIAN_F` for Fusion, `EFFECT_TUNE_MAGICIAN_X` for Xyz."}
    returns:
      - {name: objects, type: boolean, description: True if the group is illegal because of `c`.}
    related: [EFFECT_TUNE_MAGICIAN_F, EFFECT_TUNE_MAGICIAN_X, aux.AddFusionProcMix]
    examples:
      - title: A monster that fuses only with Warriors objects to a Beast.
        duel: |
          local snob = you.monster(define{name="Guild Snob", effects={
            {code=EFFECT_TUNE_MAGICIAN_F, value=function(e, other) return not other:IsRace(RACE_WARRIOR) end}}})
          local fox = you.monster("Cinder Fox")
          local sentry = you.monster("Gate Sentry")

          >>> aux.TuneMagicianCheckX(snob, Group.FromCards(snob, fox), EFFECT_TUNE_MAGICIAN_F)
          true
          >>> aux.TuneMagicianCheckX(snob, Group.FromCards(snob, sentry), EFFECT_TUNE_MAGICIAN_F)
          false

  - name: aux.fuslimit
    source: procedure
    summary: The value of `EFFECT_SPSUMMON_CONDITION` for "Must be Fusion Summoned".
    description: |
      It lets an effect Summon the monster only by a Fusion Summon, or one that is treated as such. Unlike
      `Card.EnableReviveLimit` ("must **first** be"), it goes on applying after a proper Summon, so the monster cannot be
      revived in the usual way. Cards use the two together. It does not stop the monster's own `EFFECT_SPSUMMON_PROC`.
    mistake: Writing `aux.fuslimit()` in `Effect.SetValue`. Pass the function itself, with no brackets.
    params:
      - use: summon_limit_call
    returns:
      - {name: allowed, type: boolean, description: True if `st` includes `SUMMON_TYPE_FUSION`.}
    related: [EFFECT_SPSUMMON_CONDITION, Card.EnableReviveLimit, aux.ritlimit, aux.synlimit]
    examples:
      - title: Both monsters were properly Summoned, but the one with the limit cannot be revived.
        duel: |
          local plain = you.grave("Cinder Drake")
          local proud = you.grave(define{name="Proud Chimera", type=TYPE_MONSTER+TYPE_FUSION+TYPE_EFFECT, effects={
            {code=EFFECT_SPSUMMON_CONDITION, property=EFFECT_FLAG_CANNOT_DISABLE+EFFECT_FLAG_UNCOPYABLE, value=aux.fuslimit}}})

          >>> plain:IsCanBeSpecialSummoned(e, 0, tp, false, false), proud:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          true, false
          >>> aux.fuslimit(nil, e, tp, SUMMON_TYPE_FUSION)
          true

  - name: aux.ritlimit
    source: procedure
    summary: The value of `EFFECT_SPSUMMON_CONDITION` for "Must be Ritual Summoned".
    description: |
      Any Ritual Summon passes, whichever card performs it; for "with [one named Spell]" write your own function and
      test `se`. A Ritual Monster without this limit can be revived once it has been properly Summoned.
    params:
      - use: summon_limit_call
    returns:
      - {name: allowed, type: boolean, description: True if `st` includes `SUMMON_TYPE_RITUAL`.}
    related: [EFFECT_SPSUMMON_CONDITION, aux.AddRitualProcGreaterCode, aux.fuslimit]
    examples:
      - title: An effect that ignores the revive limit still has to make a Ritual Summon.
        duel: |
          local idol = you.hand(define{name="Jealous Idol", type=TYPE_MONSTER+TYPE_RITUAL+TYPE_EFFECT, effects={
            {code=EFFECT_SPSUMMON_CONDITION, property=EFFECT_FLAG_CANNOT_DISABLE+EFFECT_FLAG_UNCOPYABLE, value=aux.ritlimit}}})

          >>> idol:IsCanBeSpecialSummoned(e, 0, tp, false, true)
          false
          >>> idol:IsCanBeSpecialSummoned(e, SUMMON_TYPE_RITUAL, tp, false, true)
          true

  - name: aux.synlimit
    source: procedure
    summary: The value of `EFFECT_SPSUMMON_CONDITION` for "Must be Synchro Summoned".
    description: |
      The monster's own procedure passes, and so does an effect whose Summon "is treated as a Synchro Summon". Reviving
      it does not, even after a proper Summon.
    params:
      - use: summon_limit_call
    returns:
      - {name: allowed, type: boolean, description: True if `st` includes `SUMMON_TYPE_SYNCHRO`.}
    related: [EFFECT_SPSUMMON_CONDITION, aux.AddSynchroProcedure, aux.fuslimit]
    examples:
      - title: Only the Summon type is looked at, not whether materials are used.
        duel: |
          local bell = you.extra(define{name="Solemn Bell", type=TYPE_MONSTER+TYPE_SYNCHRO+TYPE_EFFECT, effects={
            {code=EFFECT_SPSUMMON_CONDITION, property=EFFECT_FLAG_CANNOT_DISABLE+EFFECT_FLAG_UNCOPYABLE, value=aux.synlimit}}})

          >>> bell:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          false
          >>> bell:IsCanBeSpecialSummoned(e, SUMMON_TYPE_SYNCHRO, tp, false, false)
          true

  - name: aux.xyzlimit
    source: procedure
    summary: The value of `EFFECT_SPSUMMON_CONDITION` for "Must be Xyz Summoned".
    description: |
      A Rank-Up effect uses `SUMMON_TYPE_XYZ` and so passes. To forbid that as well, write your own function and test
      `se`. The monster's own procedure is not tested at all, even when it Summons on top of another monster.
    params:
      - use: summon_limit_call
    returns:
      - {name: allowed, type: boolean, description: True if `st` includes `SUMMON_TYPE_XYZ`.}
    related: [EFFECT_SPSUMMON_CONDITION, aux.AddXyzProcedure, aux.fuslimit]
    examples:
      - title: An effect may Summon it as an Xyz Summon, but not as a plain Special Summon.
        duel: |
          local keep = you.extra(define{name="Sealed Keep", type=TYPE_MONSTER+TYPE_XYZ+TYPE_EFFECT, effects={
            {code=EFFECT_SPSUMMON_CONDITION, property=EFFECT_FLAG_CANNOT_DISABLE+EFFECT_FLAG_UNCOPYABLE, value=aux.xyzlimit}}})

          >>> keep:IsCanBeSpecialSummoned(e, SUMMON_TYPE_XYZ, tp, false, false), keep:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          true, false

  - name: aux.penlimit
    source: procedure
    summary: The value of `EFFECT_SPSUMMON_CONDITION` for "Cannot be Special Summoned, except by Pendulum Summon".
    description: |
      It limits Special Summons only: the monster can still be Normal Summoned. It does not lift a revive limit; for
      that, see `aux.EnableReviveLimitPendulumSummonable`.
    params:
      - use: summon_limit_call
    returns:
      - {name: allowed, type: boolean, description: True if `st` includes `SUMMON_TYPE_PENDULUM`.}
    related: [EFFECT_SPSUMMON_CONDITION, aux.EnablePendulumAttribute, aux.fuslimit]
    examples:
      - title: Pendulum and Normal Summons are open to it; other Special Summons are not.
        duel: |
          local flyer = you.hand(define{name="Trapeze Flyer", effects={
            {code=EFFECT_SPSUMMON_CONDITION, property=EFFECT_FLAG_CANNOT_DISABLE+EFFECT_FLAG_UNCOPYABLE, value=aux.penlimit}}})

          >>> flyer:IsCanBeSpecialSummoned(e, SUMMON_TYPE_PENDULUM, tp, false, false), you.can_summon(flyer)
          true, true
          >>> flyer:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          false

  - name: aux.linklimit
    source: procedure
    summary: The value of `EFFECT_SPSUMMON_CONDITION` for "Must be Link Summoned".
    description: |
      Most Link Monsters need only `Card.EnableReviveLimit`. Add this when the text forbids every other Special Summon,
      including a revival after a proper Summon. `Duel.LinkSummon` passes, as it runs the monster's procedure.
    params:
      - use: summon_limit_call
    returns:
      - {name: allowed, type: boolean, description: True if `st` includes `SUMMON_TYPE_LINK`.}
    related: [EFFECT_SPSUMMON_CONDITION, aux.AddLinkProcedure, aux.fuslimit]
    examples:
      - title: It can be Link Summoned, but not revived afterwards.
        duel: |
          local spark = you.extra(define{name="One-Way Spark", type=TYPE_MONSTER+TYPE_LINK+TYPE_EFFECT, level=1,
            markers=LINK_MARKER_BOTTOM, script=function(c) aux.AddLinkProcedure(c, nil, 1, 1) end, effects={
            {code=EFFECT_SPSUMMON_CONDITION, property=EFFECT_FLAG_CANNOT_DISABLE+EFFECT_FLAG_UNCOPYABLE, value=aux.linklimit}}})
          local fox = you.monster("Cinder Fox")

          >>> you.special_summon(spark, {fox})
          >>> resolve()
          >>> Duel.Destroy(spark, REASON_EFFECT)
          1
          >>> spark:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          false

  - name: aux.AssaultModeLimit
    source: procedure
    summary: The value of `EFFECT_SPSUMMON_CONDITION` for a monster that only "Assault Mode Activate" can Summon.
    description: |
      It allows an effect of a card named "Assault Mode Activate" (80280737). Another card that is meant to stand in for
      it passes `SUMMON_VALUE_ASSAULT_MODE` as the Summon type; the core adds `SUMMON_TYPE_SPECIAL` itself.
    params:
      - use: summon_limit_call
    returns:
      - {name: allowed, type: boolean, description: Whether the Summon comes from that card or a stand-in.}
    related: [EFFECT_SPSUMMON_CONDITION, SUMMON_VALUE_ASSAULT_MODE, aux.MaskChangeLimit]
    examples:
      - title: Any effect may Summon it by using the special Summon value.
        duel: |
          local knight = you.deck(define{name="Charging Knight", effects={
            {code=EFFECT_SPSUMMON_CONDITION, property=EFFECT_FLAG_CANNOT_DISABLE+EFFECT_FLAG_UNCOPYABLE,
             value=aux.AssaultModeLimit}}})
          -- Stands for the effect that tries to Summon it.
          local call = give(you.hand("Quiet Study"), {type=EFFECT_TYPE_ACTIVATE, code=EVENT_FREE_CHAIN})

          >>> knight:IsCanBeSpecialSummoned(call, 0, tp, false, false)
          false
          >>> knight:IsCanBeSpecialSummoned(call, SUMMON_VALUE_ASSAULT_MODE, tp, false, false)
          true

  - name: aux.MaskChangeLimit
    source: procedure
    summary: The value of `EFFECT_SPSUMMON_CONDITION` for a monster that only "Mask Change" can Summon.
    description: |
      It allows an effect of a card named "Mask Change" (21143940), or one that Summons with
      `SUMMON_VALUE_MASK_CHANGE`. Such monsters are Fusion Monsters, but a Fusion Summon does not pass.
    params:
      - use: summon_limit_call
    returns:
      - {name: allowed, type: boolean, description: Whether the Summon comes from that card or a stand-in.}
    related: [EFFECT_SPSUMMON_CONDITION, SUMMON_VALUE_MASK_CHANGE, aux.AssaultModeLimit]
    examples:
      - title: A Fusion Summon is refused, and the stand-in value is accepted.
        duel: |
          local hero = you.extra(define{name="Veiled Duelist", type=TYPE_MONSTER+TYPE_FUSION+TYPE_EFFECT, effects={
            {code=EFFECT_SPSUMMON_CONDITION, property=EFFECT_FLAG_CANNOT_DISABLE+EFFECT_FLAG_UNCOPYABLE,
             value=aux.MaskChangeLimit}}})
          -- Stands for the effect that tries to Summon it.
          local call = give(you.hand("Quiet Study"), {type=EFFECT_TYPE_ACTIVATE, code=EVENT_FREE_CHAIN})

          >>> hero:IsCanBeSpecialSummoned(call, SUMMON_TYPE_FUSION, tp, false, false)
          false
          >>> hero:IsCanBeSpecialSummoned(call, SUMMON_VALUE_MASK_CHANGE, tp, false, false)
          true

  - name: aux.DarkFusionLimit
    source: procedure
    summary: The value of `EFFECT_SPSUMMON_CONDITION` for a monster that only "Dark Fusion" can Summon.
    description: |
      It allows an effect of a card named "Dark Fusion" (94820406), or one that Summons with
      `SUMMON_VALUE_DARK_FUSION`. While the player is affected by an effect whose code is 72043279, the passcode of
      "Supreme King's Castle", every Fusion Summon passes too.
    params:
      - use: summon_limit_call
    returns:
      - {name: allowed, type: boolean, nullable: true, description: "True if the Summon is allowed, otherwise false or nil."}
    related: [EFFECT_SPSUMMON_CONDITION, SUMMON_VALUE_DARK_FUSION, aux.fuslimit]
    examples:
      - title: An ordinary Fusion Summon works only while the player has the enabling effect.
        duel: |
          local fiend = you.extra(define{name="Fallen Champion", type=TYPE_MONSTER+TYPE_FUSION+TYPE_EFFECT, effects={
            {code=EFFECT_SPSUMMON_CONDITION, property=EFFECT_FLAG_CANNOT_DISABLE+EFFECT_FLAG_UNCOPYABLE,
             value=aux.DarkFusionLimit}}})
          -- Stands for the effect that tries to Summon it.
          local call = give(you.hand("Quiet Study"), {type=EFFECT_TYPE_ACTIVATE, code=EVENT_FREE_CHAIN})

          >>> local function allowed(kind) return fiend:IsCanBeSpecialSummoned(call, kind, tp, false, false) end
          >>> allowed(SUMMON_VALUE_DARK_FUSION), allowed(SUMMON_TYPE_FUSION)
          true, false
          >>> local castle = give(you, {code=72043279, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}})
          >>> allowed(SUMMON_TYPE_FUSION)
          true

  - name: aux.FossilFusionLimit
    source: procedure
    summary: The value of `EFFECT_SPSUMMON_CONDITION` for "Must first be Special Summoned with "Fossil Fusion"".
    description: |
      From the Extra Deck it allows only an effect of a card named "Fossil Fusion" (59419719), or one that Summons with
      `SUMMON_VALUE_FOSSIL_FUSION`. From anywhere else it allows everything, and leaves "first" to
      `Card.EnableReviveLimit`.
    params:
      - use: summon_limit_call
    returns:
      - {name: allowed, type: boolean, description: Whether the Summon is allowed.}
    related: [EFFECT_SPSUMMON_CONDITION, SUMMON_VALUE_FOSSIL_FUSION, aux.DarkFusionLimit]
    examples:
      - title: The limit holds in the Extra Deck, but not in the GY.
        duel: |
          local bones = define{name="Amber Bones", type=TYPE_MONSTER+TYPE_FUSION+TYPE_EFFECT, effects={
            {code=EFFECT_SPSUMMON_CONDITION, property=EFFECT_FLAG_CANNOT_DISABLE+EFFECT_FLAG_UNCOPYABLE,
             value=aux.FossilFusionLimit}}}
          local waiting, buried = you.extra(bones), you.grave(bones)
          -- Stands for the effect that tries to Summon it.
          local call = give(you.hand("Quiet Study"), {type=EFFECT_TYPE_ACTIVATE, code=EVENT_FREE_CHAIN})

          >>> waiting:IsCanBeSpecialSummoned(call, SUMMON_TYPE_FUSION, tp, false, false)
          false
          >>> waiting:IsCanBeSpecialSummoned(call, SUMMON_VALUE_FOSSIL_FUSION, tp, false, false)
          true
          >>> buried:IsCanBeSpecialSummoned(call, 0, tp, false, false)
          true
