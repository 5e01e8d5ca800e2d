format: 1
topic: Summoning
summary: Special Summon by an effect, make Tokens, and have a player perform a Normal, Synchro, Xyz or Link Summon.
shared:
  duel_special_summon_args:
    - {name: summon_type, type: summon_type, description: "0 for a plain Special Summon, or a type such as `SUMMON_TYPE_FUSION`. `SUMMON_TYPE_SPECIAL` is added for you."}
    - {name: summon_player, type: player, description: "Who Summons, and picks the zone and position."}
    - {name: to_player, type: player, description: "Whose field the monster goes to."}
    - {name: ignore_conditions, type: boolean, description: "`true` for \"ignoring its Summoning conditions\": `EFFECT_SPSUMMON_CONDITION` is not asked."}
    - {name: ignore_revive_limit, type: boolean, description: "`true` allows a monster with `Card.EnableReviveLimit` that was not properly Summoned first."}
    - {name: positions, type: position, description: "The positions allowed. With `POS_FACEUP` the player chooses Attack or Defense."}
    - {name: zone, type: zone_mask, default: 0xff, description: "The zones of `to_player` that may be used, bit 0 being the leftmost."}
functions:
  - name: Duel.SpecialSummon
    summary: Special Summons monsters as part of an effect.
    description: |
      The usual call is `Duel.SpecialSummon(c,0,tp,tp,false,false,POS_FACEUP)`. The monsters arrive at once and
      together, and there is no window in which to negate the Summon. Test them first with
      `Card.IsCanBeSpecialSummoned`, giving it the same type and the same two flags.

      A monster that may not be Summoned stays where it is, although its `Card.GetSummonType` is overwritten. One
      that may, but finds no free zone, is sent to the GY. The zone is tested before `EFFECT_SPSUMMON_CONDITION`, so
      with no zone a monster that fails only that condition goes to the GY too.

      Ignoring the conditions is enough to Summon a Ritual Monster from the hand or Deck, but not from the GY or
      while banished: that takes `ignore_revive_limit`. After a Fusion or Ritual Summon, call
      `Card.CompleteProcedure`, or the monster cannot be revived later.

      Both players must be 0 or 1. Any other receiving player can crash the core, and any other Summoning player is
      asked for a zone and never answers.
    mistake: >-
      Checking for a free zone only on activation. If the field has filled up by the time the effect resolves,
      the monster goes from the hand or Deck to the GY. Check `Duel.GetLocationCount` again before choosing it.
    acts: true
    params:
      - {name: cards, type: Card|Group, description: "The monsters to Summon."}
      - use: duel_special_summon_args
    returns:
      - {name: count, type: integer, description: "How many were Summoned. Compare it with `>0`, since 0 is true in Lua."}
    related: [Card.IsCanBeSpecialSummoned, Duel.GetLocationCount, Duel.GetLocationCountFromEx, Duel.SpecialSummonStep, Card.CompleteProcedure, EVENT_SPSUMMON_SUCCESS]
    examples:
      - title: One monster to your field, and one to the opponent's in Defense Position.
        duel: |
          local drake = you.grave("Gale Drake")
          local imp = you.hand("Pebble Imp")

          >>> Duel.SpecialSummon(drake, 0, tp, tp, false, false, POS_FACEUP)
          1
          >>> drake:IsLocation(LOCATION_MZONE), drake:IsSummonType(SUMMON_TYPE_SPECIAL)
          true, true
          >>> Duel.SpecialSummon(imp, 0, tp, 1-tp, false, false, POS_FACEUP_DEFENSE)
          1
          >>> imp:GetControler(), imp:GetSummonPlayer(), imp:IsDefensePos()
          1, 0, true
      - title: A Ritual Monster that was never Ritual Summoned needs the second flag to leave the GY.
        duel: |
          local oracle = you.hand("Tide Oracle")

          >>> Duel.SendtoGrave(oracle, REASON_EFFECT)
          1
          >>> Duel.SpecialSummon(oracle, 0, tp, tp, true, false, POS_FACEUP)
          0
          >>> Duel.SpecialSummon(oracle, 0, tp, tp, false, true, POS_FACEUP)
          1
      - title: On a full field the monster is lost.
        duel: |
          for i = 1, 5 do you.monster("Pebble Imp") end
          local drake = you.hand("Gale Drake")

          >>> Duel.SpecialSummon(drake, 0, tp, tp, false, false, POS_FACEUP)
          0
          >>> where(drake)
          "your GY"

  - name: Duel.SpecialSummonStep
    summary: Puts one monster on the field as part of a Special Summon that is finished later.
    description: |
      Use it to change a monster before its own effects start ("but negate its effects"), or to Summon several
      monsters at the same time with different positions or controllers.

      Until `Duel.SpecialSummonComplete`, the monster fills its zone but searches do not find it, its effects with a
      range do not apply, and effects cannot Tribute it, turn it or send it anywhere, although `Duel.Destroy` still
      works on it. Effects that you register to it now survive, whereas ones registered before the step may be reset
      by its arrival.

      It tests neither player. With one that is not 0 or 1, the core can crash or wait for ever.
    mistake: >-
      Comparing the result with a number. It is a boolean, so `~=0` is true even when the Summon failed.
    acts: true
    params:
      - {name: c, type: Card, description: "One monster. A Group is an error."}
      - use: duel_special_summon_args
    returns:
      - {name: placed, type: boolean, description: "`true` if the monster is now in a zone."}
    related: [Duel.SpecialSummonComplete, Duel.SpecialSummon, STATUS_SPSUMMON_STEP]
    examples:
      - title: The monster's ATK is already 0 when its Summon is announced.
        duel: |
          local drake = you.grave("Gale Drake")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_SPSUMMON_SUCCESS,
            operation=function(e, tp, eg) print("Summoned with", eg:GetFirst():GetAttack(), "ATK") end})

          >>> do
          ...   if Duel.SpecialSummonStep(drake, 0, tp, tp, false, false, POS_FACEUP) then
          ...     give(drake, {code=EFFECT_SET_ATTACK, value=0, reset=RESET_EVENT+RESETS_STANDARD})
          ...   end
          ...   print("monsters so far:", Duel.GetFieldGroupCount(tp, LOCATION_MZONE, 0))
          ...   Duel.SpecialSummonComplete()
          ... end
          monsters so far: 0
          Summoned with 0 ATK

  - name: Duel.SpecialSummonComplete
    summary: Finishes the Special Summon of every monster placed by `Duel.SpecialSummonStep`.
    description: |
      Their effects start to apply, and `EVENT_SPSUMMON_SUCCESS` is raised once for all of them. A monster whose
      step failed for lack of a zone is sent to the GY now. With no steps waiting it is harmless, so call it
      outside the `if`, whatever the steps returned.
    mistake: >-
      Skipping it, often through an early `return`. The monster is left half-Summoned: it blocks its zone, but
      effects cannot find it.
    acts: true
    returns:
      - {name: count, type: integer, description: "How many monsters were Summoned."}
    related: [Duel.SpecialSummonStep, Duel.GetOperatedGroup, EVENT_SPSUMMON_SUCCESS]
    examples:
      - title: Two steps make one Summon.
        duel: |
          local fox, moth = you.hand("Cinder Fox"), you.hand("Moth Scholar")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_SPSUMMON_SUCCESS,
            operation=function(e, tp, eg) print("Summoned:", eg) end})

          >>> do
          ...   Duel.SpecialSummonStep(fox, 0, tp, tp, false, false, POS_FACEUP_ATTACK)
          ...   Duel.SpecialSummonStep(moth, 0, tp, tp, false, false, POS_FACEUP_DEFENSE)
          ...   print(Duel.SpecialSummonComplete())
          ... end
          Summoned: {Cinder Fox, Moth Scholar}
          2
          >>> Duel.SpecialSummonComplete()
          0

  - name: Duel.CreateToken
    summary: Makes a new card that is not yet anywhere.
    description: |
      Follow it with `Duel.SpecialSummon`, or with `Duel.SpecialSummonStep` for several Tokens. Each call makes
      one card. Its name and stats come from the card database, so a Token needs a row of its own there, by
      custom the passcode after that of the card that makes it. Any other card can be made the same way.
    mistake: >-
      Calling it under `chk==0` to test the Token, where it is refused. Use `Duel.IsPlayerCanSpecialSummonMonster` there.
    acts: true
    params:
      - {name: player, type: player, description: "The new card's owner."}
      - {name: code, type: passcode, description: "Its passcode in the card database."}
    returns:
      - {name: token, type: Card, description: "The card, with location 0."}
    related: [Duel.IsPlayerCanSpecialSummonMonster, Duel.SpecialSummon, TYPES_TOKEN_MONSTER, CATEGORY_TOKEN]
    examples:
      - title: The Token is nowhere until it is Summoned.
        duel: |
          local WISP_TOKEN = 200000023

          >>> local token = Duel.CreateToken(tp, WISP_TOKEN)
          >>> token, token:GetLocation()
          <Wisp Token>, 0
          >>> Duel.SpecialSummon(token, 0, tp, tp, false, false, POS_FACEUP)
          1
          >>> Duel.GetFieldGroup(tp, LOCATION_MZONE, 0)
          {Wisp Token}

  - name: Duel.Summon
    summary: Has a player Normal Summon a monster.
    description: |
      This is "immediately after this effect resolves, Normal Summon 1 monster". It is a real Normal Summon, with
      Tributes if the monster needs them. In a chain it is only booked, and happens when the current link has
      finished. There is one such booking, so a second call replaces the first. Outside a chain it happens at once.
      After `Duel.CalculateDamage` has started a battle, the call is ignored for the rest of that chain.

      It returns nothing, and does nothing if the Summon is not possible, so choose the monster with
      `Card.IsSummonable`.

      Summoning a monster that is attached as material can crash the core. So can a Summon that uses the count when the
      Normal Summon and the extra one are both spent.
    mistake: >-
      Carrying on as if the monster were on the field. For the rest of the operation it is still in the hand.
    acts: true
    params:
      - {name: player, type: player, description: "Who Summons."}
      - {name: c, type: Card, description: "The monster, usually in the hand."}
      - {name: ignore_count, type: boolean, description: "`true` neither needs nor uses up the turn's Normal Summon."}
      - {name: procedure, type: Effect, nullable: true, description: "An `EFFECT_SUMMON_PROC` effect to Summon by, or `nil` for the usual ways."}
      - {name: min_tributes, type: integer, default: 0, description: "The fewest Tributes. 1 demands a Tribute Summon."}
      - {name: zone, type: zone_mask, default: 0x1f, description: "The zones that may be used."}
    related: [Card.IsSummonable, Duel.MSet, Duel.SpecialSummonRule, CATEGORY_SUMMON]
    examples:
      - title: The Summon follows the effect, and the turn's own Normal Summon is kept.
        duel: |
          local fox = you.hand("Cinder Fox")
          local sentry = you.hand("Gate Sentry")
          local muster = you.hand(define{name="Muster", type=TYPE_SPELL, effects={{
            operation=function(e, tp)
              Duel.Summon(tp, fox, true, nil)
              print("still in", where(fox))
            end}}})

          >>> you.activate(muster)
          >>> resolve()
          still in your hand
          >>> fox:IsOnField(), fox:IsSummonType(SUMMON_TYPE_NORMAL), you.can_summon(sentry)
          true, true, true

  - name: Duel.MSet
    summary: Has a player Normal Set a monster.
    description: |
      It is the face-down twin of `Duel.Summon`, with the same Tributes and the same wait when called in a chain.
      Choose the monster with `Card.IsMSetable`: one that lacks its Tributes can crash the core, where `Duel.Summon`
      would do nothing. To Special Summon face-down, give `POS_FACEDOWN_DEFENSE` to `Duel.SpecialSummon` instead.
    acts: true
    params:
      - {name: player, type: player, description: "Who Sets."}
      - {name: c, type: Card, description: "The monster in the hand."}
      - {name: ignore_count, type: boolean, description: "`true` neither needs nor uses up the turn's Normal Summon or Set."}
      - {name: procedure, type: Effect, nullable: true, description: "An `EFFECT_SET_PROC` effect to Set by, or `nil` for the usual ways."}
      - {name: min_tributes, type: integer, default: 0, description: "The fewest Tributes. 1 demands a Tribute Set."}
      - {name: zone, type: zone_mask, default: 0x1f, description: "The zones that may be used."}
    related: [Card.IsMSetable, Duel.Summon, Duel.SSet, EVENT_MSET]
    examples:
      - title: With false, the Set uses up the turn's Normal Summon.
        duel: |
          local moth = you.hand("Moth Scholar")
          local fox = you.hand("Cinder Fox")

          >>> Duel.MSet(tp, moth, false, nil)
          >>> names("POS", moth:GetPosition()), you.can_summon(fox)
          "POS_FACEDOWN_DEFENSE", false

  - name: Duel.SpecialSummonRule
    summary: Has a player Special Summon a monster by its own procedure.
    description: |
      The monster's `EFFECT_SPSUMMON_PROC` runs as if the player had chosen it in the Main Phase, with its
      requirements and materials. If it cannot be met, nothing happens. In a chain the Summon is booked until the
      current link has finished, as with `Duel.Summon`. `Duel.SpecialSummon`, by contrast, runs no procedure.
    acts: true
    params:
      - {name: player, type: player, description: "Who Summons."}
      - {name: c, type: Card, description: "A monster that has a Summoning procedure."}
      - {name: summon_type, type: summon_type, default: 0, description: "Use only a procedure of this type. 0 allows any."}
    related: [Card.IsSpecialSummonable, EFFECT_SPSUMMON_PROC, Duel.SynchroSummon, Duel.XyzSummon, Duel.LinkSummon]
    examples:
      - title: The procedure runs, and its price is paid.
        duel: |
          local hireling = you.hand(define{name="Hireling", effects={{
            type=EFFECT_TYPE_FIELD, code=EFFECT_SPSUMMON_PROC, range=LOCATION_HAND,
            operation=function(e, tp) Duel.PayLPCost(tp, 1000) end}}})

          >>> Duel.SpecialSummonRule(tp, hireling)
          >>> hireling:IsOnField(), Duel.GetLP(0)
          true, 7000

  - name: Duel.SynchroSummon
    summary: Has a player Synchro Summon a monster.
    description: |
      The monster's own procedure asks for the materials and sends them to the GY, so the Summon is a proper one.
      In a chain it is booked, and happens when the current link has finished. If the materials are not there by
      then, nothing happens. Choose the monster with `Card.IsSynchroSummonable`, giving it the same limits.
    acts: true
    params:
      - {name: player, type: player, description: "Who Summons."}
      - {name: c, type: Card, description: "The Synchro Monster in the Extra Deck."}
      - {name: required, type: Card, nullable: true, description: "A monster that must be a material, Tuner or not, or `nil`. With `materials`, `aux.AddSynchroProcedure` insists on it only if it is a Tuner."}
      - {name: materials, type: Group, optional: true, nullable: true, description: "The only cards that may be used. Left out, the usual ones may."}
      - {name: min, type: integer, default: 0, description: "The fewest materials besides the Tuner. 0 leaves it to the monster. It is ignored unless `required` or `materials` is given."}
      - {name: max, type: integer, default: 0, description: "The most materials besides the Tuner. It is used only with `min`, and must then be given: 0 allows no Summon."}
    related: [Card.IsSynchroSummonable, aux.AddSynchroProcedure, Duel.SpecialSummonRule]
    examples:
      - title: A Spell performs a Synchro Summon. The Tuner is chosen first.
        duel: |
          local cricket = you.monster("Tuning Cricket")
          local sentry = you.monster("Gate Sentry")
          local paladin = you.extra("Chime Paladin")
          local cue = you.hand(define{name="Downbeat", type=TYPE_SPELL, effects={{
            operation=function(e, tp) Duel.SynchroSummon(tp, paladin, nil) end}}})

          >>> you.activate(cue)
          >>> resolve(cricket, sentry)
          >>> paladin:IsSummonType(SUMMON_TYPE_SYNCHRO), where(cricket), where(sentry)
          true, "your GY", "your GY"
      - title: With a group of materials, a required non-Tuner can be left out.
        duel: |
          local cricket = you.monster("Tuning Cricket")
          local sentry, scholar = you.monster("Gate Sentry"), you.monster("Moth Scholar")
          local paladin = you.extra("Chime Paladin")

          >>> choose(cricket, sentry)
          >>> Duel.SynchroSummon(tp, paladin, scholar, Group.FromCards(cricket, sentry, scholar))
          >>> paladin:IsOnField(), scholar:IsOnField()
          true, true

  - name: Duel.XyzSummon
    summary: Has a player Xyz Summon a monster.
    description: |
      The monster's own procedure attaches the materials. In a chain the Summon is booked until the current link
      has finished. Choose the monster with `Card.IsXyzSummonable`.
    mistake: >-
      Passing every candidate as `materials` without `min` and `max`. The standard procedure then asks nothing
      and attaches the whole Group.
    acts: true
    params:
      - {name: player, type: player, description: "Who Summons."}
      - {name: c, type: Card, description: "The Xyz Monster in the Extra Deck."}
      - {name: materials, type: Group, nullable: true, description: "The exact materials, or with `min` and `max` the cards to choose among. `nil` lets the player choose as usual."}
      - {name: min, type: integer, default: 0, description: "The fewest materials to choose. It is ignored if `materials` is `nil`."}
      - {name: max, type: integer, default: 0, description: "The most materials to choose. It is used only with `min`, and must then be given: 0 does not mean \"no limit\"."}
    related: [Card.IsXyzSummonable, aux.AddXyzProcedure, Duel.Overlay]
    examples:
      - title: The two given monsters are used, and nobody is asked.
        duel: |
          local sentry, moth = you.monster("Gate Sentry"), you.monster("Moth Scholar")
          you.monster("Dusk Prowler")
          local colossus = you.extra("Rampart Colossus")

          >>> Duel.XyzSummon(tp, colossus, Group.FromCards(sentry, moth))
          >>> colossus:IsSummonType(SUMMON_TYPE_XYZ), colossus:GetOverlayGroup()
          true, {Gate Sentry, Moth Scholar}

  - name: Duel.LinkSummon
    summary: Has a player Link Summon a monster.
    description: |
      The monster's own procedure asks for the materials. In a chain the Summon is booked, and happens when the
      current link has finished; a second call replaces the first. Choose the monster with
      `Card.IsLinkSummonable`, giving it the same limits.

      Like the other booked Summons it is ignored for the rest of a chain in which `Duel.CalculateDamage` has
      started a battle. An ordinary Damage Step does not stop it.
    mistake: >-
      Expecting a result, or using the monster on the next line. It is still in the Extra Deck then.
    acts: true
    params:
      - {name: player, type: player, description: "Who Summons."}
      - {name: c, type: Card, description: "The Link Monster in the Extra Deck."}
      - {name: materials, type: Group, nullable: true, description: "The cards to choose materials from, or `nil` for the usual ones."}
      - {name: required, type: Card, optional: true, nullable: true, description: "A monster that must be a material."}
      - {name: min, type: integer, default: 0, description: "The fewest cards to use. 0 leaves it to the monster. It is ignored unless `materials` or `required` is given."}
      - {name: max, type: integer, default: 0, description: "The most cards to use. It is used only with `min`, and must then be given: 0 allows no Summon."}
    related: [Card.IsLinkSummonable, aux.AddLinkProcedure, Duel.GetLocationCountFromEx]
    examples:
      - title: The Link Summon waits until the effect has finished.
        duel: |
          local fox, imp = you.monster("Cinder Fox"), you.monster("Pebble Imp")
          local kite = you.extra("Relay Kite")
          local dial = you.hand(define{name="Quick Dial", type=TYPE_SPELL, effects={{
            operation=function(e, tp)
              Duel.LinkSummon(tp, kite, nil)
              print("still in", where(kite))
            end}}})

          >>> you.activate(dial)
          >>> resolve({fox, imp})
          still in your Extra Deck
          >>> kite:IsOnField(), kite:IsSummonType(SUMMON_TYPE_LINK)
          true, true
      - title: A demand for three cards stops a Link-2 Summon only when a material is named.
        duel: |
          local fox, imp = you.monster("Cinder Fox"), you.monster("Pebble Imp")
          local kite = you.extra("Relay Kite")

          >>> Duel.LinkSummon(tp, kite, nil, fox, 3, 3)
          >>> kite:IsOnField()
          false
          >>> choose({fox, imp})
          >>> Duel.LinkSummon(tp, kite, nil, nil, 3, 3)
          >>> kite:IsOnField()
          true

  - name: Duel.IsSummonCancelable
    summary: Says whether the player may still back out of the Summon in progress.
    description: |
      It is `true` for a Summon that the player began from the Main Phase menu, and `false` for one that an effect
      demands, as with `Duel.LinkSummon`. A procedure passes it to its material selection as the "can cancel"
      argument. Outside a procedure it only repeats what held for the last Summon.
    returns:
      - {name: cancelable, type: boolean, description: "`true` if the selection should offer Cancel."}
    related: [EFFECT_SPSUMMON_PROC, Group.SelectSubGroup, Duel.SpecialSummonRule]
    examples:
      - title: The same procedure, begun by the player and then by an effect.
        duel: |
          local drifter = define{name="Drifter", effects={{
            type=EFFECT_TYPE_FIELD, code=EFFECT_SPSUMMON_PROC, range=LOCATION_HAND,
            target=function() print(Duel.IsSummonCancelable()) return true end}}}
          local first, second = you.hand(drifter), you.hand(drifter)

          >>> you.special_summon(first)
          true
          >>> Duel.SpecialSummonRule(tp, second)
          false

  - name: Duel.CheckSummonedCount
    summary: Says whether the player whose effect is running has a Normal Summon left this turn.
    description: |
      It compares the Normal Summons and Sets used with the limit, which is 1 unless
      `EFFECT_SET_SUMMON_COUNT_LIMIT` raises it. It takes no player, so call it only inside an effect. It does not
      look at bans on Summoning: that is `Duel.IsPlayerCanSummon`.
    params:
      - {name: c, type: Card, optional: true, description: "If this monster is under `EFFECT_EXTRA_SUMMON_COUNT`, the answer is `true` in any case."}
    returns:
      - {name: available, type: boolean, description: "`true` if the limit has not been reached."}
    related: [Duel.IncreaseSummonedCount, Duel.IsPlayerCanSummon, Duel.IsPlayerCanAdditionalSummon]
    examples:
      - title: Before and after the turn's Normal Summon.
        duel: |
          local fox = you.hand("Cinder Fox")

          >>> Duel.CheckSummonedCount()
          true
          >>> you.summon(fox)
          >>> Duel.CheckSummonedCount()
          false

  - name: Duel.IncreaseSummonedCount
    summary: Uses up one Normal Summon of the player whose effect is running.
    description: |
      It increases the number used, not the number allowed. It suits an action that is done "instead of your
      Normal Summon". No Summon takes place, and `Duel.GetActivityCount` does not change.
    mistake: Calling it to grant another Normal Summon. That takes `EFFECT_EXTRA_SUMMON_COUNT` or `EFFECT_SET_SUMMON_COUNT_LIMIT`.
    params:
      - {name: c, type: Card, optional: true, description: "If this monster is under `EFFECT_EXTRA_SUMMON_COUNT`, that effect's value function is called and the count is left alone."}
    related: [Duel.CheckSummonedCount, EFFECT_EXTRA_SUMMON_COUNT]
    examples:
      - title: Afterwards the monster cannot be Normal Summoned.
        duel: |
          local fox = you.hand("Cinder Fox")

          >>> you.can_summon(fox)
          true
          >>> Duel.IncreaseSummonedCount()
          >>> you.can_summon(fox)
          false
