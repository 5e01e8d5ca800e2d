format: 1
family: effect-codes
topic: Protection and replacement
constants:
  - name: EFFECT_IMMUNE_EFFECT
    value: 1
    summary: The card is unaffected by certain effects.
    needs: [value]
    description: >-
      It can still be targeted, used for a cost, and destroyed by battle. Effects with
      `EFFECT_FLAG_IGNORE_IMMUNE` still apply. But `Card.RegisterEffect` tests the effect that is running, so
      the flag on the new effect alone does not get it onto the card.
    mistake: >-
      Returning true for everything. The card can then ignore its own effects too, such as a trigger that raises
      its ATK. For "other cards' effects" test `te:GetOwner()~=e:GetOwner()`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: te, type: Effect, description: The effect that would apply to the card.}
            - {name: c, type: Card, description: The protected card.}
          returns:
            - {name: immune, type: boolean, description: true to ignore `te`.}
    related: [Card.IsImmuneToEffect]
    examples:
      - title: A monster unaffected by Spells can be targeted, but nothing happens to it.
        duel: |
          local comet = you.hand("Stray Comet")
          you.faceup("Open Meadow")
          local fox = opp.monster("Cinder Fox")
          give(fox, {code=EFFECT_IMMUNE_EFFECT, property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_MZONE,
            value=function(e,te) return te:IsActiveType(TYPE_SPELL) end})

          >>> you.activate(comet, fox)
          >>> resolve()
          -- It does not get the Field Spell's 200 ATK either.
          >>> fox:IsOnField(), fox:GetAttack()
          true, 1200

  - name: EFFECT_CANNOT_BE_EFFECT_TARGET
    value: 71
    summary: The card cannot be targeted by certain effects.
    needs: [value]
    description: >-
      Effects that choose without targeting still reach it, and so does one that had already targeted it.
      `Duel.SetTargetCard` does not check it, so ask `Card.IsCanBeEffectTarget` first.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: "`aux.tgoval` forbids the opponent's effects, and a plain 1 forbids all."
          params:
            - use: callback_effect
            - {name: re, type: Effect, description: The effect that would target the card.}
            - {name: rp, type: player, description: The player who uses `re`.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
    related: [Card.IsCanBeEffectTarget]
    examples:
      - title: The protected monster is not offered.
        duel: |
          local comet = you.hand("Stray Comet")
          local fox, imp = opp.monster("Cinder Fox"), opp.monster("Pebble Imp")
          give(fox, {code=EFFECT_CANNOT_BE_EFFECT_TARGET, value=aux.tgoval})

          >>> you.activate(comet, imp)
          >>> offered()
          {Pebble Imp}
      - title: A value function forbids only Spells.
        duel: |
          local comet, gust = you.hand("Stray Comet"), you.facedown("Homeward Gust")
          local fox = opp.monster("Cinder Fox")
          give(fox, {code=EFFECT_CANNOT_BE_EFFECT_TARGET,
            value=function(e,re,rp) return re:IsActiveType(TYPE_SPELL) end})

          >>> you.can_activate(comet), you.can_activate(gust)
          false, true

  - name: EFFECT_CANNOT_SELECT_EFFECT_TARGET
    value: 333
    summary: The affected card's effects cannot target certain cards.
    needs: [value]
    description: It goes on the card that would do the targeting.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: re, type: Effect, description: "The affected card's effect, which is choosing targets."}
            - {name: c, type: Card, description: The card that it would target.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
    related: [EFFECT_CANNOT_BE_EFFECT_TARGET]
    examples:
      - title: This Comet cannot target FIRE monsters.
        duel: |
          local comet = you.hand("Stray Comet")
          local fox, imp = opp.monster("Cinder Fox"), opp.monster("Pebble Imp")
          give(comet, {code=EFFECT_CANNOT_SELECT_EFFECT_TARGET,
            value=function(e,re,c) return c:IsAttribute(ATTRIBUTE_FIRE) end})

          >>> you.activate(comet, imp)
          >>> offered()
          {Pebble Imp}

  - name: EFFECT_INDESTRUCTABLE_BATTLE
    value: 42
    summary: The monster cannot be destroyed by battle. Battle damage is still taken.
    needs: [value]
    mistake: Leaving out the value. Without `e:SetValue(1)` it protects from nothing.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster that it battles.}
          returns:
            - {name: survives, type: boolean, description: true to survive.}
    related: [EFFECT_AVOID_BATTLE_DAMAGE, EFFECT_INDESTRUCTABLE_COUNT]
    examples:
      - title: The monster survives a Warrior but not a Fiend.
        duel: |
          local sentry, prowler = you.monster("Gate Sentry"), you.monster("Dusk Prowler")
          local fox = opp.monster("Cinder Fox")
          give(fox, {code=EFFECT_INDESTRUCTABLE_BATTLE, value=function(e,c) return c:IsRace(RACE_WARRIOR) end})

          >>> you.attack(sentry, fox)
          >>> fox:IsOnField(), Duel.GetLP(1)
          true, 7600
          >>> you.attack(prowler, fox)
          >>> where(fox)
          "opponent's GY"

  - name: EFFECT_INDESTRUCTABLE_EFFECT
    value: 41
    summary: The card cannot be destroyed by certain card effects.
    needs: [value]
    description: >-
      It can still be chosen, and `Duel.Destroy` then does not count it. It does not protect from destruction
      with `REASON_COST` or `REASON_RULE`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: "`aux.indoval` covers the opponent's effects, and a plain 1 covers all."
          params:
            - use: callback_effect
            - {name: re, type: Effect, description: The effect that would destroy the card.}
            - {name: rp, type: player, description: The player who uses `re`.}
            - {name: c, type: Card, description: The protected card.}
          returns:
            - {name: survives, type: boolean, description: true to survive.}
    examples:
      - title: It is not destroyed, but it can be sent to the GY.
        duel: |
          local fox = opp.monster("Cinder Fox")
          give(fox, {code=EFFECT_INDESTRUCTABLE_EFFECT, value=1})

          >>> Duel.Destroy(fox, REASON_EFFECT)
          0
          >>> Duel.SendtoGrave(fox, REASON_EFFECT)
          1
      - title: A value function protects it from your effects, but not from being destroyed as a cost.
        duel: |
          local fox = opp.monster("Cinder Fox")
          give(fox, {code=EFFECT_INDESTRUCTABLE_EFFECT,
            value=function(e,re,rp,c) return rp~=c:GetControler() end})

          >>> Duel.Destroy(fox, REASON_EFFECT)
          0
          >>> Duel.Destroy(fox, REASON_COST)
          1

  - name: EFFECT_INDESTRUCTABLE
    value: 40
    summary: The card cannot be destroyed, for the reasons that the value accepts.
    needs: [value]
    description: It is asked about battle, effects, costs and game rules alike, so test `r`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_destruction
          returns:
            - {name: survives, type: boolean, description: true to survive.}
    related: [EFFECT_INDESTRUCTABLE_BATTLE, EFFECT_INDESTRUCTABLE_EFFECT]
    examples:
      - title: One effect covers battle and card effects, and leaves game rules alone.
        duel: |
          local sentry, imp = you.monster("Gate Sentry"), opp.monster("Pebble Imp")
          give(imp, {code=EFFECT_INDESTRUCTABLE,
            value=function(e,re,r,rp) return r&(REASON_BATTLE+REASON_EFFECT)~=0 end})

          >>> you.attack(sentry, imp)
          >>> imp:IsOnField(), Duel.Destroy(imp, REASON_EFFECT)
          true, 0
          >>> Duel.Destroy(imp, REASON_RULE)
          1

  - name: EFFECT_INDESTRUCTABLE_COUNT
    value: 47
    summary: The card survives destruction a number of times each turn.
    needs: [value]
    description: >-
      With `Effect.SetCountLimit` the count belongs to the effect and is shared by all the cards that it
      covers; one use saves all those that an effect would destroy at once. Without, each card has its own
      count, which the value gives.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_destruction
          returns:
            - name: survives
              type: boolean|integer
              description: >-
                With a count limit, true to survive. Without, how many times each turn it survives, or 0.
    examples:
      - title: Once per turn, it is not destroyed by an effect.
        duel: |
          local fox = opp.monster("Cinder Fox")
          give(fox, {code=EFFECT_INDESTRUCTABLE_COUNT, count_limit=1,
            value=function(e,re,r,rp) return r&REASON_EFFECT~=0 end})

          >>> Duel.Destroy(fox, REASON_EFFECT)
          0
          >>> Duel.Destroy(fox, REASON_EFFECT)
          1

  - name: EFFECT_DESTROY_SUBSTITUTE
    value: 45
    summary: >-
      If the affected card would be destroyed, the card with this effect is destroyed instead. There is no
      choice.
    needs: [value]
    effect:
      types: [EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET, EFFECT_TYPE_FIELD]
      calls:
        - callback: value
          params:
            - use: callback_destruction
          returns:
            - {name: substitute, type: boolean, description: true to step in.}
    related: [EFFECT_DESTROY_REPLACE]
    examples:
      - title: The Equip Spell is destroyed in the monster's place.
        duel: |
          local fox, edge = you.monster("Cinder Fox"), you.hand("Honed Edge")
          give(edge, {type=EFFECT_TYPE_EQUIP, code=EFFECT_DESTROY_SUBSTITUTE, value=1})

          >>> you.activate(edge, fox)
          >>> resolve()
          >>> local count = Duel.Destroy(fox, REASON_EFFECT)
          >>> fox:IsOnField(), where(edge)
          true, "your GY"
      - title: A value function makes it step in for battle alone.
        duel: |
          local fox, edge = you.monster("Cinder Fox"), you.hand("Honed Edge")
          local titan = opp.monster("Basalt Titan")
          give(edge, {type=EFFECT_TYPE_EQUIP, code=EFFECT_DESTROY_SUBSTITUTE,
            value=function(e,re,r,rp) return r&REASON_BATTLE~=0 end})

          >>> you.activate(edge, fox)
          >>> you.attack(fox, titan)
          >>> fox:IsOnField(), where(edge)
          true, "your GY"

  - name: EFFECT_DESTROY_REPLACE
    value: 50
    summary: If a card would be destroyed, something else can be done instead.
    needs: [target]
    waives: [target_range, operation]
    description: >-
      It does not start a chain. A single or equip effect saves its one card; a field effect saves those that
      its value picks. It is asked about destruction by a game rule too, so test the reason. It cannot save a
      card from `EFFECT_SELF_DESTROY` or from "you can only control 1", though its operation still runs.
    mistake: >-
      Returning nothing from the target's second call. Unlike an ordinary target, it must return true there,
      or the card is destroyed anyway.
    effect:
      types: [EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS,
        EFFECT_TYPE_EQUIP+EFFECT_TYPE_CONTINUOUS]
      calls:
        - callback: target
          description: Required. It is called twice, and the second call may ask the player.
          params:
            - use: callback_replacement
            - {name: chk, type: integer, description: "0: only answer whether it can apply. 1: decide."}
          returns:
            - {name: replace, type: boolean, description: "true to go on, in both calls."}
        - callback: value
          description: For a field effect only, which needs one. It is called after the target has said yes.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: Each card in `eg` in turn.}
          returns:
            - {name: saved, type: boolean, description: true to leave that card where it is.}
        - callback: operation
          description: Optional. Does the replacement.
          params:
            - use: callback_replacement
    related: [REASON_REPLACE, STATUS_DESTROY_CONFIRMED, Duel.SelectEffectYesNo]
    examples:
      - title: '"If this card would be destroyed, you can pay 500 LP instead."'
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EFFECT_DESTROY_REPLACE,
            target=function(e,tp,eg,ep,ev,re,r,rp,chk)
              if chk==0 then return Duel.CheckLPCost(tp,500) end
              return Duel.SelectEffectYesNo(tp,e:GetHandler(),96)
            end,
            operation=function(e,tp) Duel.PayLPCost(tp,500) end})

          >>> choose(true)
          >>> Duel.Destroy(fox, REASON_EFFECT)
          0
          >>> Duel.GetLP(0)
          7500
          >>> choose(false)
          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
      - title: A field effect saves your Warrior, and not the monster that is destroyed with it.
        duel: |
          local sentry, fox = you.monster("Gate Sentry"), you.monster("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EFFECT_DESTROY_REPLACE,
            target=function(e,tp,eg) return eg:IsExists(Card.IsRace,1,nil,RACE_WARRIOR) end,
            value=function(e,c) return c:IsRace(RACE_WARRIOR) end,
            operation=function(e,tp) Duel.PayLPCost(tp,500) end})

          >>> Duel.Destroy(Group.FromCards(sentry,fox), REASON_EFFECT)
          1
          >>> sentry:IsOnField(), where(fox), Duel.GetLP(0)
          true, "your GY", 7500

  - name: EFFECT_RELEASE_REPLACE
    value: 51
    summary: If a card would be Tributed, something else can be done instead.
    needs: [target]
    waives: [target_range, operation]
    description: >-
      It does not start a chain, and is not asked about a card Tributed with `REASON_RULE`. A card that it
      saves is not counted by `Duel.Release`.
    mistake: >-
      Returning nothing from the target's second call. It must return true there, or the card is Tributed
      anyway.
    effect:
      types: [EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS,
        EFFECT_TYPE_EQUIP+EFFECT_TYPE_CONTINUOUS]
      calls:
        - callback: target
          description: Required. It is called twice, and the second call may ask the player.
          params:
            - use: callback_replacement
            - {name: chk, type: integer, description: "0: only answer whether it can apply. 1: decide."}
          returns:
            - {name: replace, type: boolean, description: "true to go on, in both calls."}
        - callback: value
          description: For a field effect only, which needs one. It is called after the target has said yes.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: Each card in `eg` in turn.}
          returns:
            - {name: saved, type: boolean, description: true to leave that card where it is.}
        - callback: operation
          description: Optional. Does the replacement.
          params:
            - use: callback_replacement
    related: [EFFECT_DESTROY_REPLACE]
    examples:
      - title: You pay 500 LP in place of Tributing a Warrior.
        duel: |
          local sentry, fox = you.monster("Gate Sentry"), you.monster("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EFFECT_RELEASE_REPLACE,
            target=function(e,tp,eg) return eg:IsExists(Card.IsRace,1,nil,RACE_WARRIOR) end,
            value=function(e,c) return c:IsRace(RACE_WARRIOR) end,
            operation=function(e,tp) Duel.PayLPCost(tp,500) end})

          >>> Duel.Release(sentry, REASON_COST), Duel.Release(fox, REASON_COST)
          0, 1
          >>> sentry:IsOnField(), Duel.GetLP(0)
          true, 7500

  - name: EFFECT_SEND_REPLACE
    value: 52
    summary: If a card would be banished or go to the GY, hand or Deck, something else can be done instead.
    needs: [target]
    waives: [target_range, operation]
    description: >-
      `Card.GetDestination` says where it was going. It is not asked about a draw, `Duel.DiscardDeck`, or a card
      sent with `REASON_RULE`. The exception is a field effect, which is asked when a game rule destroys or Tributes
      a card. It cannot save a card from `EFFECT_SELF_DESTROY` or `EFFECT_SELF_TOGRAVE`.
    mistake: Returning nothing from the target's second call. It must return true there, or the card moves anyway.
    effect:
      types: [EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS,
        EFFECT_TYPE_EQUIP+EFFECT_TYPE_CONTINUOUS]
      calls:
        - callback: target
          description: Required. It is called twice, and the second call may ask the player.
          params:
            - use: callback_replacement
            - {name: chk, type: integer, description: "0: only answer whether it can apply. 1: decide."}
          returns:
            - {name: replace, type: boolean, description: "true to go on, in both calls."}
        - callback: value
          description: For a field effect only, which needs one. It is called after the target has said yes.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: Each card in `eg` in turn.}
          returns:
            - {name: saved, type: boolean, description: true to leave that card where it is.}
        - callback: operation
          description: Optional. Does the replacement.
          params:
            - use: callback_replacement
    related: [EFFECT_DESTROY_REPLACE]
    examples:
      - title: You pay 500 LP in place of a monster's return to the hand. Other moves go ahead.
        duel: |
          local fox = you.monster("Cinder Fox")
          local function bounced(c) return c:GetDestination()==LOCATION_HAND end
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EFFECT_SEND_REPLACE,
            target=function(e,tp,eg) return eg:IsExists(bounced,1,nil) end,
            value=function(e,c) return bounced(c) end,
            operation=function(e,tp) Duel.PayLPCost(tp,500) end})

          >>> Duel.SendtoHand(fox, nil, REASON_EFFECT), Duel.GetLP(0)
          0, 7500
          >>> Duel.SendtoGrave(fox, REASON_EFFECT)
          1

  - name: EFFECT_UNRELEASABLE_SUM
    value: 43
    summary: The card cannot be Tributed for a Tribute Summon or a Tribute Set.
    needs: [value]
    description: '"Cannot be Tributed" needs `EFFECT_UNRELEASABLE_NONSUM` as well.'
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster to be Summoned.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it. A plain 1 forbids all.}
    examples:
      - title: It cannot pay for a Tribute Summon, but it can pay a cost.
        duel: |
          local fox, drake = you.monster("Cinder Fox"), you.hand("Gale Drake")
          give(fox, {code=EFFECT_UNRELEASABLE_SUM, value=1})

          >>> you.can_summon(drake), fox:IsReleasable()
          false, true
      - title: '"Cannot be Tributed, except for a Dragon."'
        duel: |
          local fox = you.monster("Cinder Fox")
          local drake, acrobat = you.hand("Gale Drake"), you.hand("Twilight Acrobat")
          give(fox, {code=EFFECT_UNRELEASABLE_SUM, value=function(e,c) return not c:IsRace(RACE_DRAGON) end})

          >>> you.can_summon(drake), you.can_summon(acrobat)
          true, false

  - name: EFFECT_UNRELEASABLE_NONSUM
    value: 44
    summary: The card cannot be Tributed, except for a Tribute Summon or a Tribute Set.
    description: >-
      The core does not look at the value, so it cannot be limited to some effects. `Duel.Release` checks it for
      `REASON_EFFECT`, but not for a cost, which must choose with `Card.IsReleasable` or a function such as
      `Duel.SelectReleaseGroup`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    related: [EFFECT_UNRELEASABLE_SUM]
    examples:
      - title: It cannot pay a cost, but it can pay for a Tribute Summon.
        duel: |
          local fox, drake = you.monster("Cinder Fox"), you.hand("Gale Drake")
          give(fox, {code=EFFECT_UNRELEASABLE_NONSUM, value=1})

          >>> fox:IsReleasable(), you.can_summon(drake)
          false, true

  - name: EFFECT_UNRELEASABLE_EFFECT
    value: 48
    summary: The card cannot be Tributed by certain card effects. Costs are not covered.
    needs: [value]
    description: >-
      `Duel.Release` does not look at it. It works only because scripts choose their cards with
      `Card.IsReleasableByEffect` or a function that makes the same test.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: A plain 1 forbids all effects.
          params:
            - use: callback_effect
            - {name: re, type: Effect, description: The effect that would Tribute the card.}
            - {name: rp, type: player, description: The player who uses `re`.}
            - {name: c, type: Card, description: The protected card.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
    related: [Card.IsReleasableByEffect]
    examples:
      - title: Your effects should not Tribute the opponent's Fox, but a script that does not ask first still can.
        duel: |
          local fox = opp.monster("Cinder Fox")
          give(fox, {code=EFFECT_UNRELEASABLE_EFFECT,
            value=function(e,re,rp,c) return rp~=c:GetControler() end})

          >>> fox:IsReleasableByEffect()
          false
          >>> Duel.Release(fox, REASON_EFFECT)
          1

  - name: EFFECT_CANNOT_RELEASE
    value: 46
    summary: The player cannot Tribute cards.
    description: >-
      It covers Tribute Summons, effects and costs. `Duel.Release` does not check it for a cost, which must
      choose with `Card.IsReleasable` or a function such as `Duel.SelectReleaseGroup`.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: target
          description: Optional. Without one, every Tribute is forbidden.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The card that would be Tributed.}
            - {name: tp, type: player, description: The player who would Tribute it.}
            - {name: r, type: reason, description: "Why, such as `REASON_SUMMON`, `REASON_COST` or `REASON_EFFECT`."}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
    examples:
      - title: You cannot Tribute, except for a Tribute Summon.
        duel: |
          local fox, drake = you.monster("Cinder Fox"), you.hand("Gale Drake")
          give(you, {code=EFFECT_CANNOT_RELEASE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            target=function(e,c,tp,r) return r&REASON_SUMMON==0 end})

          >>> fox:IsReleasable(), Duel.Release(fox, REASON_EFFECT), you.can_summon(drake)
          false, 0, true

  - name: EFFECT_NECRO_VALLEY
    value: 291
    summary: Marks a card in the GY, or a player, as under a Necrovalley.
    description: >-
      The core does not read it. A script that chooses a card on resolution, to move it out of the GY, should
      wrap its filter in `aux.NecroValleyFilter`.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: cards or players
    examples:
      - title: A wrapped filter leaves out the cards in your GY. A bare one does not notice.
        duel: |
          local fox, imp = you.grave("Cinder Fox"), opp.grave("Pebble Imp")
          give(opp, {code=EFFECT_NECRO_VALLEY, target_range={0,LOCATION_GRAVE}})

          >>> Duel.GetMatchingGroup(aux.NecroValleyFilter(Card.IsAbleToHand), tp, LOCATION_GRAVE, LOCATION_GRAVE, nil)
          {Pebble Imp}
          >>> Duel.GetMatchingGroup(Card.IsAbleToHand, tp, LOCATION_GRAVE, LOCATION_GRAVE, nil)
          {Cinder Fox, Pebble Imp}

  - name: EFFECT_NECRO_VALLEY_IM
    value: 293
    summary: The card or player is exempt from Necrovalley.
    description: >-
      Neither the core nor the helper library reads it. It works only if the card that hands out
      `EFFECT_NECRO_VALLEY` tests for it.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      affects: cards or players
    examples:
      - title: A valley whose target tests for the code passes over the Fox.
        duel: |
          local fox, imp = you.grave("Cinder Fox"), you.grave("Pebble Imp")
          give(fox, {code=EFFECT_NECRO_VALLEY_IM})
          give(opp, {code=EFFECT_NECRO_VALLEY, target_range={0,LOCATION_GRAVE},
            target=function(e,c) return not c:IsHasEffect(EFFECT_NECRO_VALLEY_IM) end})

          >>> Duel.GetMatchingGroup(aux.NecroValleyFilter(), tp, LOCATION_GRAVE, 0, nil)
          {Cinder Fox}
