format: 1
topic: Ready-made values
summary: Callbacks for `Effect.SetValue` and `Effect.SetTarget` that say whom a protection works against, or what a continuous effect covers.
shared:
  helper_threat:
    - {name: e, type: Effect, description: "The protecting effect."}
    - {name: re, type: Effect, description: "The effect that it might stop. Not read."}
    - {name: rp, type: player, description: "The player who is using that effect."}
functions:
  - name: aux.tgoval
    source: utility
    summary: The value for "your opponent cannot target this card with card effects".
    old_names:
      - name: aux.tgval
        note: "That protects only from the opponent. To protect from both players, give the value 1."
    description: |
      Use it with `EFFECT_CANNOT_BE_EFFECT_TARGET`. "Opponent" is measured from whoever now controls the card that holds the
      effect, so it changes sides when that card does. After `Duel.RegisterEffect` it is measured from the player given there.
      For protection against both players, use the value 1.
    mistake: Using it for "cannot be targeted for attacks". That is `EFFECT_CANNOT_BE_BATTLE_TARGET` with `aux.imval1`.
    params:
      - use: helper_threat
    returns:
      - {name: protected, type: boolean, description: "True if `rp` is the opponent."}
    related: [EFFECT_CANNOT_BE_EFFECT_TARGET, aux.tgsval, aux.indoval]
    examples:
      - title: Your Spell can choose your own protected monster, but not the opponent's.
        duel: |
          local veiled = define{name="Veiled Monk", effects={{code=EFFECT_CANNOT_BE_EFFECT_TARGET,
            property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_MZONE, value=aux.tgoval}}}
          local mine, theirs = you.monster(veiled), opp.monster(veiled)
          local comet = you.hand("Stray Comet")

          >>> you.activate(comet, mine)
          >>> offered():IsContains(mine), offered():IsContains(theirs)
          true, false

  - name: aux.tgsval
    source: utility
    summary: The value for "you cannot target this card with card effects".
    description: The mirror of `aux.tgoval`, for `EFFECT_CANNOT_BE_EFFECT_TARGET`. It is a drawback, since the opponent still can.
    params:
      - use: helper_threat
    returns:
      - {name: protected, type: boolean, description: "True if `rp` is the effect's `Effect.GetHandlerPlayer`."}
    related: [aux.tgoval, EFFECT_CANNOT_BE_EFFECT_TARGET]
    examples:
      - title: Your effect can target only the opponent's copy.
        duel: |
          local loner = define{name="Loner", effects={{code=EFFECT_CANNOT_BE_EFFECT_TARGET,
            property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_MZONE, value=aux.tgsval}}}
          local mine, theirs = you.monster(loner), opp.monster(loner)
          local comet = you.hand("Stray Comet")

          >>> you.activate(comet, theirs)
          >>> offered():IsContains(mine), offered():IsContains(theirs)
          false, true

  - name: aux.indoval
    source: utility
    summary: The value for "cannot be destroyed by your opponent's card effects".
    description: |
      Use it with `EFFECT_INDESTRUCTABLE_EFFECT`. Your own effects still destroy the card.
    mistake: >-
      Using it with `EFFECT_INDESTRUCTABLE_BATTLE` or `EFFECT_INDESTRUCTABLE_COUNT`. Their values receive other arguments, so the
      third is not a player and the protection silently never applies.
    params:
      - use: helper_threat
    returns:
      - {name: protected, type: boolean, description: "True if `rp` is the opponent of the effect's `Effect.GetHandlerPlayer`."}
    related: [EFFECT_INDESTRUCTABLE_EFFECT, aux.indsval, aux.tgoval]
    examples:
      - title: Your effect destroys your own copy and not the opponent's.
        duel: |
          local ward = define{name="Warded Statue", effects={{code=EFFECT_INDESTRUCTABLE_EFFECT,
            property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_MZONE, value=aux.indoval}}}
          local mine, theirs = you.monster(ward), opp.monster(ward)

          >>> Duel.Destroy(mine, REASON_EFFECT), Duel.Destroy(theirs, REASON_EFFECT)
          1, 0

  - name: aux.indsval
    source: utility
    summary: The value for "cannot be destroyed by your own card effects".
    description: The mirror of `aux.indoval`, for `EFFECT_INDESTRUCTABLE_EFFECT`. It suits a card that should outlast its own side's "destroy all cards".
    params:
      - use: helper_threat
    returns:
      - {name: protected, type: boolean, description: "True if `rp` is the effect's `Effect.GetHandlerPlayer`."}
    related: [aux.indoval, EFFECT_INDESTRUCTABLE_EFFECT]
    examples:
      - title: Your effect destroys only the opponent's copy.
        duel: |
          local sapper = define{name="Careful Sapper", effects={{code=EFFECT_INDESTRUCTABLE_EFFECT,
            property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_MZONE, value=aux.indsval}}}
          local mine, theirs = you.monster(sapper), opp.monster(sapper)

          >>> Duel.Destroy(mine, REASON_EFFECT), Duel.Destroy(theirs, REASON_EFFECT)
          0, 1

  - name: aux.imval1
    source: utility
    summary: The value for "cannot be targeted for attacks".
    description: |
      Use it with `EFFECT_CANNOT_BE_BATTLE_TARGET`. The restriction is really on the attacking monster, so one that is
      unaffected by your effect may still attack. The plain value 1 would stop that monster too.
    params:
      - {name: e, type: Effect, description: "The protecting effect."}
      - {name: c, type: Card, description: "The monster that wants to attack."}
    returns:
      - {name: protected, type: boolean, description: "True unless `c` is unaffected by `e`."}
    related: [EFFECT_CANNOT_BE_BATTLE_TARGET, Card.IsImmuneToEffect, aux.tgoval]
    examples:
      - title: Only the unaffected monster can attack the hidden one.
        duel: |
          local fox = you.monster("Cinder Fox")
          local titan = you.monster("Basalt Titan")
          give(titan, {code=EFFECT_IMMUNE_EFFECT, value=function(e, te) return te:GetOwner() ~= e:GetOwner() end})
          local imp = opp.monster("Pebble Imp")
          give(imp, {code=EFFECT_CANNOT_BE_BATTLE_TARGET, property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_MZONE,
            value=aux.imval1})

          >>> imp:IsCanBeBattleTarget(fox), imp:IsCanBeBattleTarget(titan)
          false, true

  - name: aux.qlifilter
    source: utility
    summary: The value for "unaffected by activated effects of monsters whose original Level or Rank is lower than this card's Level".
    description: |
      Use it with `EFFECT_IMMUNE_EFFECT`. It is named after the "Qli" monsters. This card's Level is the current one. Link
      Monsters have neither Level nor Rank and so always get through, as do continuous effects, Spells and Traps.
    params:
      - {name: e, type: Effect, description: "The immunity."}
      - {name: te, type: Effect, description: "The effect that would affect the card."}
    returns:
      - {name: immune, type: boolean, description: "Whether the card is unaffected by `te`."}
    related: [EFFECT_IMMUNE_EFFECT, Card.GetOriginalLevel, Card.GetOriginalRank]
    examples:
      - title: A Level 6 monster shrugs off a Level 3 monster's effect, but not a Link Monster's.
        duel: |
          local drake = opp.monster("Gale Drake")
          give(drake, {code=EFFECT_IMMUNE_EFFECT, value=aux.qlifilter})
          local fox, mote = you.monster("Cinder Fox"), you.monster("Relay Mote")
          for _, c in ipairs{fox, mote} do
            give(c, {type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE, operation=function() Duel.Destroy(drake, REASON_EFFECT) end})
          end

          >>> you.activate(fox)
          >>> resolve()
          >>> drake:IsOnField()
          true
          >>> you.activate(mote)
          >>> resolve()
          >>> drake:IsOnField()
          false

  - name: aux.ChangeBattleDamage
    source: utility
    summary: Makes the value that changes one player's battle damage from a monster's battles.
    description: |
      Use it on a monster: with `EFFECT_CHANGE_BATTLE_DAMAGE` for the damage that the monster inflicts, or with
      `EFFECT_CHANGE_INVOLVING_BATTLE_DAMAGE` for any damage from its battles, such as what you take when it loses.
      The other player's damage is left as it is. "You" is the effect's `Effect.GetOwnerPlayer`.
    mistake: Passing `tp` or `1-tp`. The first argument is a side, not a player, so the card would work only for whoever goes first.
    params:
      - {name: player, type: integer, description: "0 for the damage that you take, 1 for the damage that your opponent takes."}
      - {name: value, type: integer, description: "The new amount, or `DOUBLE_DAMAGE` or `HALF_DAMAGE`."}
    returns:
      - {name: callback, type: value, description: "Gives `value` for that player, and -1, meaning no change, for the other."}
    related: [EFFECT_CHANGE_BATTLE_DAMAGE, EFFECT_CHANGE_INVOLVING_BATTLE_DAMAGE, DOUBLE_DAMAGE, HALF_DAMAGE]
    examples:
      - title: The opponent takes double damage, and you take the usual amount.
        duel: |
          local fox = you.monster("Cinder Fox")
          local imp, sentry = opp.monster("Pebble Imp"), opp.monster("Gate Sentry")
          give(fox, {code=EFFECT_EXTRA_ATTACK, value=1})
          give(fox, {code=EFFECT_CHANGE_BATTLE_DAMAGE, value=aux.ChangeBattleDamage(1, DOUBLE_DAMAGE)})

          >>> you.attack(fox, imp)
          >>> 8000 - Duel.GetLP(1)
          1800
          >>> you.attack(fox, sentry)
          >>> 8000 - Duel.GetLP(0)
          400
      - title: Halving the damage that you take needs the "involving" code.
        duel: |
          local first, second = you.monster("Cinder Fox"), you.monster("Cinder Fox")
          local sentry = opp.monster("Gate Sentry")
          local halve = aux.ChangeBattleDamage(0, HALF_DAMAGE)
          give(first, {code=EFFECT_CHANGE_BATTLE_DAMAGE, value=halve})
          give(second, {code=EFFECT_CHANGE_INVOLVING_BATTLE_DAMAGE, value=halve})

          >>> you.attack(first, sentry)
          >>> 8000 - Duel.GetLP(0)
          400
          >>> you.attack(second, sentry)
          >>> 7600 - Duel.GetLP(0)
          200

  - name: aux.DimensionalFissureTarget
    source: utility
    summary: The target callback for "any monster sent to the GY is banished instead".
    description: |
      Use it with `EFFECT_TO_GRAVE_REDIRECT`. It covers cards that are printed as monsters and are not Spells, Traps or
      Xyz materials at that moment. So monsters used as Equip Cards, Pendulum Scales and Trap Monsters are not banished.
    params:
      - {name: e, type: Effect, description: "The redirecting effect. Not read."}
      - {name: c, type: Card, description: "The card on its way to the GY."}
    returns:
      - {name: covered, type: boolean, description: "Whether the card is leaving as a monster."}
    related: [EFFECT_TO_GRAVE_REDIRECT, aux.AddBanishRedirect]
    examples:
      - title: A discarded monster is banished, and a discarded Spell is not.
        duel: |
          local fox, study = you.hand("Cinder Fox"), you.hand("Quiet Study")
          give(you, {code=EFFECT_TO_GRAVE_REDIRECT, property=EFFECT_FLAG_SET_AVAILABLE+EFFECT_FLAG_IGNORE_RANGE,
            target_range={0xff, 0xff}, target=aux.DimensionalFissureTarget, value=LOCATION_REMOVED})

          >>> local sent = Duel.SendtoGrave(Group.FromCards(fox, study), REASON_EFFECT + REASON_DISCARD)
          >>> fox:IsLocation(LOCATION_REMOVED), study:IsLocation(LOCATION_GRAVE)
          true, true
