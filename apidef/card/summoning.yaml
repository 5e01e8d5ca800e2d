format: 1
topic: Whether a monster can be Summoned
summary: The checks that come before each kind of Summon, and the limits that a monster puts on itself.
shared:
  card_normal_summon_check:
    - {name: ignore_count, type: boolean, description: "True if the turn's Normal Summon is not needed, as when an effect performs the Summon."}
    - {name: procedure, type: Effect, nullable: true, description: "A Summon or Set procedure that must be used, or nil to allow any. Write the nil. A monster with `EFFECT_LIMIT_SUMMON_PROC`, or `EFFECT_LIMIT_SET_PROC` for a Set, passes only with nil."}
    - {name: min_tributes, type: integer, default: 0, description: "The fewest Tributes to use. Pass 1 to ask for a Tribute Summon or Set."}
    - {name: zone, type: zone_mask, default: 0x1f, description: "The Main Monster Zones that may be used."}
  card_material_count_limits:
    - {name: min, type: integer, default: 0, description: "The fewest materials to use; 0 leaves the count to the monster. It is ignored when the arguments before it are nil."}
    - {name: max, type: integer, default: 0, description: "The most materials to use. Give it whenever you give `min`. It is ignored whenever `min` is ignored or 0."}
functions:
  - name: Card.IsCanBeSpecialSummoned
    summary: Whether an effect can Special Summon this monster from where it is.
    description: |
      The filter for every effect that calls `Duel.SpecialSummon`. The everyday form is
      `c:IsCanBeSpecialSummoned(e,0,tp,false,false)`; pass the same values to both functions. It is false when:

      - the card is not a monster, is in a Monster Zone already, or is banished face-down;
      - its own Summoning condition (`EFFECT_SPSUMMON_CONDITION`) refuses this effect or this kind of Summon, unless it
        is Xyz material;
      - it has a revive limit (`Card.EnableReviveLimit`) and has not been properly Summoned, unless it is face-down in
        the Extra Deck or is Xyz material;
      - it is face-up in the Extra Deck, and the Summon is a Fusion, Synchro or Xyz Summon;
      - the player may not Special Summon it, or not in that position. A Link Monster needs face-up Attack Position;
      - it is forbidden, or would break a "you can only control 1" or "once per turn" limit.

      `ignore_conditions` is "ignoring its Summoning conditions". It also lifts the revive limit in the hand and Deck, but
      not in the GY: a monster that was never properly Summoned stays there.

      A location or a reason in place of either player can crash the core, and so can `PLAYER_NONE` as the receiving
      player along with a zone mask. So does an `EFFECT_TYPE_XMATERIAL` effect that is not registered.
    mistake: |
      Assuming that it looks for a free zone. With the default `zone` it does not, so also test
      `Duel.GetLocationCount(tp,LOCATION_MZONE)>0`, or `Duel.GetLocationCountFromEx` for the Extra Deck.
    params:
      - use: self_card
      - {name: e, type: Effect, description: "The effect that would Summon it."}
      - {name: summon_type, type: summon_type, description: "0 for a plain Special Summon, or a kind such as `SUMMON_TYPE_FUSION`."}
      - {name: player, type: player, description: "Who would perform the Summon."}
      - {name: ignore_conditions, type: boolean, description: "Skip the monster's Summoning conditions, and the test that it is a monster."}
      - {name: ignore_revive_limit, type: boolean, description: "Skip the revive limit everywhere, as a Ritual Summon does."}
      - {name: position, type: position, default: POS_FACEUP, description: "The positions allowed. One possible position is enough."}
      - {name: to_player, type: player, default_text: "`player`", description: "On whose field it would arrive."}
      - {name: zone, type: zone_mask, default: 0xff, description: "With any other value than 0xff, one of these zones of `to_player` must be usable."}
    returns:
      - {name: able, type: boolean, description: "True if the Summon is allowed."}
    related: [Duel.SpecialSummon, Duel.GetLocationCount, Card.EnableReviveLimit, Card.IsSpecialSummonable, Duel.IsPlayerCanSpecialSummonMonster]
    examples:
      - title: It does not notice a full field unless you name the zones.
        duel: |
          local fox = you.grave("Cinder Fox")
          for i = 1, 5 do you.monster("Pebble Imp") end

          >>> fox:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          true
          >>> fox:IsCanBeSpecialSummoned(e, 0, tp, false, false, POS_FACEUP, tp, 0x1f)
          false
      - title: '"Ignoring its Summoning conditions" works from the hand, but not from the GY.'
        duel: |
          local oracle = you.hand("Tide Oracle")

          >>> oracle:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          false
          >>> oracle:IsCanBeSpecialSummoned(e, 0, tp, true, false)
          true
          >>> Duel.SendtoGrave(oracle, REASON_EFFECT)
          1
          >>> oracle:IsCanBeSpecialSummoned(e, 0, tp, true, false)
          false
      - title: A Link Monster cannot be Summoned in Defense Position.
        duel: |
          local kite = you.grave("Relay Kite")

          >>> kite:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          true
          >>> kite:IsCanBeSpecialSummoned(e, 0, tp, false, false, POS_FACEUP_DEFENSE)
          false

  - name: Card.EnableReviveLimit
    summary: Makes the monster one that must be properly Summoned before other effects can Special Summon it.
    old_names:
      - name: Card.EnableUnsummonable
        note: "To forbid only the Normal Summon, give the row `TYPE_SPSUMMON` and remove the old call."
    description: |
      Call it in `initial_effect` of every Fusion, Synchro, Xyz, Link and Ritual Monster, and of every monster that
      "must first be Special Summoned" in its own way. Until the monster has been properly Summoned, an ordinary effect
      cannot Special Summon it from the hand, Deck, GY, banishment or Spell & Trap Zone. Face-up in the Extra Deck it fails
      `Card.IsCanBeSpecialSummoned` too, although `Duel.SpecialSummon` itself does not refuse it there. An effect can
      ask both functions to skip the limit, as a Ritual Summon does.

      It does not cover the face-down Extra Deck or Xyz material, and "cannot be Special Summoned by other ways" needs
      `EFFECT_SPSUMMON_CONDITION` as well. The limit cannot be negated or copied.
    mistake: |
      Expecting it to stop a Normal Summon. That comes from the database: give the card `TYPE_SPSUMMON` there.
    params: [{use: self_card}]
    related: [Card.CompleteProcedure, Card.IsCanBeSpecialSummoned, EFFECT_REVIVE_LIMIT, EFFECT_SPSUMMON_CONDITION]
    examples:
      - title: Without the limit, a Synchro Monster can be dumped in the GY and revived.
        duel: |
          local SYNCHRO = TYPE_MONSTER+TYPE_EFFECT+TYPE_SYNCHRO
          local limited = you.extra(define{name="Bell Warden", type=SYNCHRO, script=function(c) c:EnableReviveLimit() end})
          local careless = you.extra(define{name="Bell Ringer", type=SYNCHRO})

          >>> Duel.SendtoGrave(Group.FromCards(limited, careless), REASON_EFFECT)
          2
          >>> limited:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          false
          >>> careless:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          true
      - title: The limit does not reach a monster that is attached as material.
        duel: |
          local colossus = you.monster("Rampart Colossus")
          local paladin = you.extra("Chime Paladin")

          >>> Duel.Overlay(colossus, paladin)
          >>> paladin:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          true
          >>> Duel.SendtoGrave(paladin, REASON_EFFECT)
          1
          >>> paladin:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          false

  - name: Card.CompleteProcedure
    summary: Marks the monster as properly Summoned, so that it can be revived later.
    description: |
      Call it after `Duel.SpecialSummon` when your effect **is** the proper way to Summon the monster: a Fusion or
      Ritual Summon, or "this is treated as an Xyz Summon". Special Summons by a monster's own procedure, such as
      ordinary Synchro, Xyz and Link Summons, are marked by the core.

      The mark is `STATUS_PROC_COMPLETE`. It lasts through the GY and banishment, and is lost when the card returns to the
      hand, Deck or face-down Extra Deck.
    mistake: |
      Thinking that passing `SUMMON_TYPE_FUSION` or `SUMMON_TYPE_RITUAL` to `Duel.SpecialSummon` is enough. The Summon works,
      but the monster can never be revived.
    params: [{use: self_card}]
    related: [Card.EnableReviveLimit, Duel.SpecialSummon, STATUS_PROC_COMPLETE]
    examples:
      - title: Two Ritual Summoned monsters, of which only one is marked as properly Summoned.
        duel: |
          local completed, forgotten = you.hand("Tide Oracle"), you.hand("Tide Oracle")

          >>> local both = Group.FromCards(completed, forgotten)
          >>> Duel.SpecialSummon(both, SUMMON_TYPE_RITUAL, tp, tp, false, true, POS_FACEUP)
          2
          >>> completed:CompleteProcedure()
          >>> Duel.Destroy(both, REASON_EFFECT)
          2
          >>> completed:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          true
          >>> forgotten:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          false

  - name: Card.SetSPSummonOnce
    summary: 'Gives the monster "You can only Special Summon this monster once per turn".'
    description: |
      Call it in `initial_effect`. Each player may then Special Summon cards that were given the same `code` once per
      turn, by any method. One `Duel.SpecialSummon` can still bring out two of them together. A Summon that is negated
      does not use up the turn's one. Copying the monster's effects does not copy the limit.

      For "once per turn **this way**", put a count limit on the Summon procedure instead.
    params:
      - use: self_card
      - {name: code, type: passcode, description: "The key that the copies share, normally the card's own passcode."}
    related: [Card.IsCanBeSpecialSummoned, Effect.SetCountLimit, Card.SetUniqueOnField]
    examples:
      - title: The second copy has to wait, but only for the player who Summoned the first.
        duel: |
          local HERON = define{name="Shy Heron", script=function(c) c:SetSPSummonOnce(c:GetOriginalCode()) end}
          local first, second = you.grave(HERON), you.grave(HERON)

          >>> Duel.SpecialSummon(first, 0, tp, tp, false, false, POS_FACEUP)
          1
          >>> second:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          false
          >>> second:IsCanBeSpecialSummoned(e, 0, 1-tp, false, false)
          true

  - name: Card.IsSummonable
    summary: Whether the monster can be Normal Summoned now.
    description: |
      The filter for `Duel.Summon`, usually written `c:IsSummonable(true,nil)`. For a monster in the hand it checks
      Tributes, zones and special procedures for the player who holds it, and prohibitions for the player whose effect
      is running. A monster in a Monster Zone passes only if it is a face-up Gemini monster that can be Summoned again,
      and then `procedure`, `min_tributes` and `zone` are ignored. It does not check the phase or whose turn it is.

      After `Duel.CalculateDamage` it is false until that battle is over.
    mistake: |
      Asking about a card anywhere else, such as the Deck or GY. There it skips the tests for Tributes, zones and
      `EFFECT_CANNOT_SUMMON`, so it can say true for a monster that you could not Summon.
    params: [{use: self_card}, {use: card_normal_summon_check}]
    returns:
      - {name: able, type: boolean, description: "True if some way to Normal Summon it is open."}
    related: [Duel.Summon, Card.IsMSetable, Card.IsSummonableCard, Card.GetTributeRequirement]
    examples:
      - title: After the turn's Normal Summon, only an effect can give another.
        duel: |
          local imp, fox = you.hand("Pebble Imp"), you.hand("Cinder Fox")
          local drake, titan = you.hand("Gale Drake"), you.hand("Basalt Titan")

          >>> you.summon(imp)
          >>> fox:IsSummonable(false, nil), fox:IsSummonable(true, nil)
          false, true
          -- There is one monster to Tribute, and Basalt Titan needs two.
          >>> drake:IsSummonable(true, nil), titan:IsSummonable(true, nil)
          true, false
          -- A Level 3 monster cannot be Tribute Summoned.
          >>> fox:IsSummonable(true, nil, 1)
          false

  - name: Card.IsMSetable
    summary: Whether the monster can be Normal Set from the hand now.
    description: |
      The filter for `Duel.MSet`. Setting has its own prohibition, `EFFECT_CANNOT_MSET`, and its own procedures, so the
      answer can differ from that of `Card.IsSummonable`. An effect that says "Normal Summon or Set" accepts a monster if
      either is true.

      After `Duel.CalculateDamage` it is false until that battle is over.
    params: [{use: self_card}, {use: card_normal_summon_check}]
    returns:
      - {name: able, type: boolean, description: "False for any card outside the hand."}
    related: [Duel.MSet, Card.IsSummonable, Card.IsSSetable]
    examples:
      - title: A monster that cannot be Normal Summoned may still be Set.
        duel: |
          local fox, drake = you.hand("Cinder Fox"), you.hand("Gale Drake")
          give(fox, {code=EFFECT_CANNOT_SUMMON})

          >>> fox:IsSummonable(true, nil), fox:IsMSetable(true, nil)
          false, true
          -- Setting needs Tributes too.
          >>> drake:IsMSetable(true, nil)
          false

  - name: Card.GetTributeRequirement
    summary: How many Tributes the monster's ordinary Normal Summon takes.
    description: |
      The count comes from the current Level: none up to Level 4, one for Levels 5 and 6, two from Level 7.
      `EFFECT_DECREASE_TRIBUTE` can lower the minimum, or both numbers. The maximum is never below the minimum. A
      monster's own procedures, such as "requires 3 Tributes", are not considered.
    params: [{use: self_card}]
    returns:
      - {name: min, type: integer, description: "The fewest Tributes."}
      - {name: max, type: integer, description: "The most Tributes."}
    related: [Card.IsSummonable, Duel.CheckTribute, EFFECT_DECREASE_TRIBUTE]
    examples:
      - title: '"You can Summon it with 1 less Tribute" lowers only the minimum.'
        duel: |
          local fox, titan = you.hand("Cinder Fox"), you.hand("Basalt Titan")

          >>> fox:GetTributeRequirement()
          0, 0
          >>> titan:GetTributeRequirement()
          2, 2
          >>> local discount = give(titan, {code=EFFECT_DECREASE_TRIBUTE, value=1})
          >>> titan:GetTributeRequirement()
          1, 2

  - name: Card.IsSummonableCard
    summary: Whether this is the kind of monster that can be Normal Summoned or Set.
    description: |
      For card text such as "1 monster that can be Normal Summoned". It reads only the printed types: Extra Deck monsters,
      Ritual Monsters, Tokens and monsters with `TYPE_SPSUMMON` fail. Whether a Summon is possible at this moment is a
      question for `Card.IsSummonable`.
    params: [{use: self_card}]
    returns:
      - {name: summonable, type: boolean, description: "The same answer in every location; false for Spells and Traps."}
    related: [Card.IsSummonable, Card.IsSpecialSummonableCard, TYPE_SPSUMMON]
    examples:
      - title: Basalt Titan counts even with nothing to Tribute.
        duel: |
          local titan, oracle = you.hand("Basalt Titan"), you.hand("Tide Oracle")

          >>> titan:IsSummonableCard(), titan:IsSummonable(true, nil)
          true, false
          >>> oracle:IsSummonableCard()
          false

  - name: Card.IsSpecialSummonableCard
    summary: Whether the monster's Summoning condition and revive limit allow a plain Special Summon.
    description: |
      For card text such as "1 monster that can be Special Summoned". It asks the monster's `EFFECT_SPSUMMON_CONDITION`
      about the running effect, and applies the revive limit in the GY, banishment, Spell & Trap Zone and face-up Extra
      Deck. Unlike `Card.IsCanBeSpecialSummoned`, it ignores restrictions on the player, any
      `EFFECT_CANNOT_SPECIAL_SUMMON`, and the revive limit in the hand and Deck. Any monster that is attached as Xyz
      material passes.
    params: [{use: self_card}]
    returns:
      - {name: summonable, type: boolean, description: "False for Spells and Traps."}
    related: [Card.IsCanBeSpecialSummoned, Card.IsSummonableCard, Card.IsFusionSummonableCard]
    examples:
      - title: The monster's own text counts; a lock on the player does not.
        duel: |
          local fox, imp = you.grave("Cinder Fox"), you.grave("Pebble Imp")
          give(imp, {code=EFFECT_SPSUMMON_CONDITION, value=aux.FALSE})
          give(you, {code=EFFECT_CANNOT_SPECIAL_SUMMON, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}})

          >>> fox:IsSpecialSummonableCard(), imp:IsSpecialSummonableCard()
          true, false
          >>> fox:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          false

  - name: Card.IsFusionSummonableCard
    summary: Whether this is a Fusion Monster whose own Summoning condition allows a Fusion Summon.
    description: |
      It weeds out Fusion Monsters that must be Summoned in some other way, and Fusion Pendulum Monsters that lie face-up
      in the Extra Deck. It looks at neither materials nor restrictions on the player; `Card.CheckFusionMaterial` and
      `Card.IsCanBeSpecialSummoned` do that.
    params:
      - use: self_card
      - {name: summon_type, type: summon_type, default: 0, description: "A special kind of Fusion Summon, such as `SUMMON_VALUE_DARK_FUSION`. `SUMMON_TYPE_FUSION` is always included."}
    returns:
      - {name: summonable, type: boolean, description: "False for a card that is not printed as a Fusion Monster."}
    related: [Card.CheckFusionMaterial, Card.IsCanBeSpecialSummoned, aux.fuslimit]
    examples:
      - title: No materials are needed, but the Summoning condition must agree.
        duel: |
          local drake = you.extra("Cinder Drake")
          local masked = you.extra(define{name="Masked Drake", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_FUSION,
            effects={{code=EFFECT_SPSUMMON_CONDITION, value=aux.FALSE}}})

          >>> drake:IsFusionSummonableCard(), masked:IsFusionSummonableCard()
          true, false

  - name: Card.IsSpecialSummonable
    summary: Whether the monster can Special Summon itself now, by one of its own procedures.
    description: |
      The filter for `Duel.SpecialSummonRule`. It runs the conditions of the card's `EFFECT_SPSUMMON_PROC` effects, which
      include the Synchro, Xyz and Link procedures, and checks restrictions on the player whose effect is running.
    mistake: |
      Using it in a revival effect. An ordinary monster has no procedure and always fails. The check for
      `Duel.SpecialSummon` is `Card.IsCanBeSpecialSummoned`.
    params:
      - use: self_card
      - {name: summon_type, type: summon_type, default: 0, description: "Accept only procedures whose value is exactly this; 0 accepts any."}
    returns:
      - {name: able, type: boolean, description: "True if at least one procedure can be used."}
    related: [Duel.SpecialSummonRule, Card.IsCanBeSpecialSummoned, Card.IsLinkSummonable, EFFECT_SPSUMMON_PROC]
    examples:
      - title: Only a monster with a procedure passes.
        duel: |
          you.monster("Pebble Imp")
          local mote, fox = you.extra("Relay Mote"), you.hand("Cinder Fox")

          >>> mote:IsSpecialSummonable(), fox:IsSpecialSummonable()
          true, false
          >>> mote:IsSpecialSummonable(SUMMON_TYPE_LINK), mote:IsSpecialSummonable(SUMMON_TYPE_XYZ)
          true, false

  - name: Card.IsSynchroSummonable
    summary: Whether the Synchro Monster can be Synchro Summoned now.
    description: |
      The filter for `Duel.SynchroSummon`; give both the same arguments. It runs the monster's own procedure, so materials,
      Levels and a zone are all checked, but not the phase or whose turn it is.

      With `aux.AddSynchroProcedure`, `min` and `max` count the materials **besides the Tuner**, so "using only these"
      is `#g-1` for both. And once `materials` is given, `tuner` is heeded only if it really can be the Tuner, and must
      then be in that group too.

      After `Duel.CalculateDamage` it is false until that battle is over.
    params:
      - use: self_card
      - {name: tuner, type: Card, nullable: true, description: "A monster that must be among the materials, or nil. Write the nil."}
      - {name: materials, type: Group, nullable: true, optional: true, description: "The monsters to choose from, instead of the usual ones."}
      - use: card_material_count_limits
    returns:
      - {name: able, type: boolean, description: "False for a card that is not printed as a Synchro Monster."}
    related: [Duel.SynchroSummon, aux.AddSynchroProcedure, Card.IsCanBeSynchroMaterial]
    examples:
      - title: The Levels must add up to 6 with the monsters on offer.
        duel: |
          local paladin = you.extra("Chime Paladin")
          local cricket = you.monster("Tuning Cricket")
          local sentry, fox = you.monster("Gate Sentry"), you.monster("Cinder Fox")

          >>> paladin:IsSynchroSummonable(nil), paladin:IsSynchroSummonable(cricket)
          true, true
          >>> paladin:IsSynchroSummonable(nil, Group.FromCards(cricket, fox))
          false
      - title: The limits count the non-Tuners.
        duel: |
          local paladin = you.extra("Chime Paladin")
          local cricket = you.monster("Tuning Cricket")
          local other = you.monster(define{name="Partner", level=4})

          >>> local g = Group.FromCards(cricket, other)
          >>> paladin:IsSynchroSummonable(nil, g, 1, 1), paladin:IsSynchroSummonable(nil, g, 2, 2)
          true, false

  - name: Card.IsXyzSummonable
    summary: Whether the Xyz Monster can be Xyz Summoned now.
    description: |
      The filter for `Duel.XyzSummon`. It runs the monster's own procedure with the monsters on offer. For "using only those
      2 monsters", pass them with 2 for both `min` and `max`.

      After `Duel.CalculateDamage` it is false until that battle is over.
    params:
      - use: self_card
      - {name: materials, type: Group, nullable: true, description: "The monsters to choose from, or nil for the usual ones. Write the nil."}
      - use: card_material_count_limits
    returns:
      - {name: able, type: boolean, description: "False for a card that is not printed as an Xyz Monster."}
    related: [Duel.XyzSummon, aux.AddXyzProcedure, Card.IsCanBeXyzMaterial]
    examples:
      - title: It takes two Level 4 monsters, no more and no fewer.
        duel: |
          local colossus = you.extra("Rampart Colossus")
          local sentry, scholar = you.monster("Gate Sentry"), you.monster("Moth Scholar")
          local prowler, fox = you.monster("Dusk Prowler"), you.monster("Cinder Fox")

          >>> colossus:IsXyzSummonable(nil), colossus:IsXyzSummonable(Group.FromCards(sentry, fox))
          true, false
          >>> colossus:IsXyzSummonable(Group.FromCards(sentry, scholar, prowler), 3, 3)
          false

  - name: Card.IsLinkSummonable
    summary: Whether the Link Monster can be Link Summoned now.
    description: |
      The filter for `Duel.LinkSummon`; give both the same arguments. It runs the monster's own procedure, which checks the
      materials and that a zone will be free once they have left. "Using this card as material" is
      `c:IsLinkSummonable(nil,e:GetHandler())`.

      After `Duel.CalculateDamage` it is false until that battle is over.
    mistake: |
      Copying the argument order of `Card.IsSynchroSummonable`. Here the group comes first and the required card second.
    params:
      - use: self_card
      - {name: materials, type: Group, nullable: true, description: "The monsters to choose from, or nil for the usual ones. Write the nil."}
      - {name: required, type: Card, nullable: true, optional: true, description: "A monster that must be among the materials. It is added to those on offer, even from the hand or the opponent's field."}
      - use: card_material_count_limits
    returns:
      - {name: able, type: boolean, description: "False for a card that is not printed as a Link Monster."}
    related: [Duel.LinkSummon, aux.AddLinkProcedure, Card.IsCanBeLinkMaterial, Duel.GetLocationCountFromEx]
    examples:
      - title: Relay Mote needs a Level 1 monster, so it cannot use Cinder Fox.
        duel: |
          local mote, tower = you.extra("Relay Mote"), you.extra("Relay Tower")
          local imp, fox = you.monster("Pebble Imp"), you.monster("Cinder Fox")

          >>> mote:IsLinkSummonable(nil), tower:IsLinkSummonable(nil)
          true, false
          >>> mote:IsLinkSummonable(nil, imp), mote:IsLinkSummonable(nil, fox)
          true, false

  - name: Card.AddMonsterAttribute
    summary: Prepares a Spell or Trap to be Special Summoned as a monster.
    old_names:
      - name: Card.AddMonsterAttributeComplete
        note: "Nothing has to follow it any more, so remove the old call."
      - name: Card.TrapMonsterComplete
        note: "Nothing has to follow it any more, so remove the old call."
      - name: Card.TrapMonsterBlock
        note: "Nothing has to follow it any more, so remove the old call."
      - name: Card.AddTrapMonsterAttribute
        note: "Its parameters differ."
    description: |
      Call it in the operation of a Trap Monster, just before `Duel.SpecialSummon` with `ignore_conditions` set to true.
      The card becomes a monster as it enters the Monster Zone, and stops being one when it leaves. Turned face-down, a
      card that is still a Trap goes back to the Spell & Trap Zone. Any other stays a Set monster, but loses the
      Attribute, Type, Level, ATK and DEF given here, so put those in the database too.

      Any value after `types` that is 0 or left out is taken from the card's row in the database, so most Trap Monsters
      pass only `types`. Check beforehand with `Duel.IsPlayerCanSpecialSummonMonster`.
    mistake: |
      Leaving `TYPE_TRAP` out of `types` when the text says "this card is also still a Trap".
    params:
      - use: self_card
      - {name: types, type: card_type, description: "Its types besides `TYPE_MONSTER`, such as `TYPE_NORMAL` or `TYPE_EFFECT`, plus `TYPE_TRAP` if it stays a Trap."}
      - {name: attribute, type: attribute, default: 0, description: "Its Attribute."}
      - {name: race, type: race, default: 0, description: "Its monster Type."}
      - {name: level, type: integer, default: 0, description: "Its Level."}
      - {name: attack, type: integer, default: 0, description: "Its original ATK."}
      - {name: defense, type: integer, default: 0, description: "Its original DEF."}
    related: [Duel.SpecialSummon, Duel.IsPlayerCanSpecialSummonMonster, EFFECT_PRE_MONSTER, TYPE_TRAPMONSTER]
    examples:
      - title: A Continuous Trap that Summons itself.
        duel: |
          local statue = you.facedown(define{name="Waking Statue", type=TYPE_TRAP+TYPE_CONTINUOUS, effects={{
            operation=function(e, tp)
              local c = e:GetHandler()
              c:AddMonsterAttribute(TYPE_NORMAL+TYPE_TRAP, ATTRIBUTE_EARTH, RACE_ROCK, 4, 1400, 1900)
              Duel.SpecialSummon(c, 0, tp, tp, true, false, POS_FACEUP)
            end}}})

          >>> statue:IsType(TYPE_MONSTER), statue:GetAttack()
          false, 0
          >>> you.activate(statue)
          >>> resolve()
          >>> statue:IsAllTypes(TYPE_MONSTER+TYPE_TRAP), statue:GetLevel(), statue:GetAttack()
          true, 4, 1400
      - title: Without TYPE_TRAP it stays a monster when turned face-down, and its DEF is lost.
        duel: |
          local husk = you.facedown(define{name="Hollow Husk", type=TYPE_TRAP, effects={{
            operation=function(e, tp)
              local c = e:GetHandler()
              c:AddMonsterAttribute(TYPE_NORMAL, ATTRIBUTE_EARTH, RACE_ROCK, 4, 1400, 1900)
              Duel.SpecialSummon(c, 0, tp, tp, true, false, POS_FACEUP)
            end}}})

          >>> you.activate(husk)
          >>> resolve()
          >>> husk:GetDefense()
          1900
          >>> Duel.ChangePosition(husk, POS_FACEDOWN_DEFENSE)
          1
          >>> where(husk), husk:IsType(TYPE_MONSTER), husk:GetDefense()
          "your Monster Zone 0", true, 0
