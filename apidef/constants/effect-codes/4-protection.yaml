format: 1
family: effect-codes
topic: Protection and replacement
constants:
  - name: EFFECT_IMMUNE_EFFECT
    value: 1
    summary: The card is unaffected by certain effects.
    description: >-
      It can still be targeted, used for a cost, and destroyed by battle. Effects with
      `EFFECT_FLAG_IGNORE_IMMUNE` still apply.
    mistake: >-
      Returning true for everything. The card then ignores its own effects too; for "other cards' effects"
      test `te:GetOwner()~=e:GetOwner()`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        `(e,te,c)`, where `te` is the effect that would apply and `c` the protected card. Returns true to
        ignore `te`.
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
    description: >-
      Effects that choose without targeting still reach it, and so does one that had already targeted it.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        `(e,re,rp)`: the effect that would target, and its player. Returns true to forbid it. `aux.tgoval`
        forbids the opponent's.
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

  - name: EFFECT_CANNOT_SELECT_EFFECT_TARGET
    value: 333
    summary: The affected card's effects cannot target certain cards.
    description: It goes on the card that would do the targeting.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,re,c)`: the effect, and the card that it would target. Returns true to forbid it."

  - name: EFFECT_INDESTRUCTABLE_BATTLE
    value: 42
    summary: The monster cannot be destroyed by battle. Battle damage is still taken.
    mistake: Leaving out the value. Without `e:SetValue(1)` it protects from nothing.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the monster that it battles. Returns true to survive."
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
    description: It can still be chosen, and `Duel.Destroy` then does not count it.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        `(e,re,rp,c)`: the destroying effect, its player, and the protected card. Returns true to survive.
        `aux.indoval` covers the opponent's effects.
    examples:
      - title: It is not destroyed, but it can be sent to the GY.
        duel: |
          local fox = opp.monster("Cinder Fox")
          give(fox, {code=EFFECT_INDESTRUCTABLE_EFFECT, value=1})

          >>> Duel.Destroy(fox, REASON_EFFECT)
          0
          >>> Duel.SendtoGrave(fox, REASON_EFFECT)
          1

  - name: EFFECT_INDESTRUCTABLE
    value: 40
    summary: The card cannot be destroyed, for the reasons that the value accepts.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        `(e,re,r,rp)`: the destroying effect (nil for battle), the reason and the player. Returns true to
        survive.

  - name: EFFECT_INDESTRUCTABLE_COUNT
    value: 47
    summary: The card survives destruction a number of times each turn.
    description: >-
      With `Effect.SetCountLimit` the count belongs to the effect and is shared by all the cards that it
      covers. Without, each card has its own count, which the value gives.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        `(e,re,r,rp)`: the destroying effect (nil for battle), the reason and the player. With a count limit,
        returns true to survive. Without, returns how many times each turn, or 0.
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
    effect:
      types: [EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET, EFFECT_TYPE_FIELD]
      value: >-
        `(e,re,r,rp)`: the destroying effect (nil for battle), the reason and the player. Returns true to step
        in.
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

  - name: EFFECT_DESTROY_REPLACE
    value: 50
    summary: If a card would be destroyed, something else can be done instead.
    description: >-
      It does not start a chain. A single or equip effect saves its one card; a field effect saves those that
      its value picks.
    mistake: >-
      Returning nothing from the target's second call. Unlike an ordinary target, it must return true there,
      or the card is destroyed anyway.
    effect:
      types: [EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS,
        EFFECT_TYPE_EQUIP+EFFECT_TYPE_CONTINUOUS]
      target: >-
        The usual parameters, with `eg` the cards being destroyed. With `chk` 0, returns whether it can apply.
        It is then called again, may ask the player, and returns true to replace.
      value: >-
        Field effects only, and required for them. `(e,c)` for each card in `eg`. Returns true to save it.
      operation: Optional. The usual eight parameters. Does the replacement.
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

  - name: EFFECT_RELEASE_REPLACE
    value: 51
    summary: If a card would be Tributed, something else can be done instead.
    effect:
      types: [EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS,
        EFFECT_TYPE_EQUIP+EFFECT_TYPE_CONTINUOUS]
      target: As for `EFFECT_DESTROY_REPLACE`, with `eg` the cards being Tributed.
      value: Field effects only. `(e,c)` for each card in `eg`. Returns true to keep it.
      operation: Optional. The usual eight parameters. Does the replacement.

  - name: EFFECT_SEND_REPLACE
    value: 52
    summary: If a card would be banished or go to the GY, hand or Deck, something else can be done instead.
    description: >-
      `Card.GetDestination` says where it was going. It is not asked about a draw, `Duel.DiscardDeck`, or a
      card sent with `REASON_RULE`.
    effect:
      types: [EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS,
        EFFECT_TYPE_EQUIP+EFFECT_TYPE_CONTINUOUS]
      target: As for `EFFECT_DESTROY_REPLACE`, with `eg` the cards being moved.
      value: Field effects only. `(e,c)` for each card in `eg`. Returns true to cancel its move.
      operation: Optional. The usual eight parameters. Does the replacement.

  - name: EFFECT_UNRELEASABLE_SUM
    value: 43
    summary: The card cannot be Tributed for a Tribute Summon.
    description: '"Cannot be Tributed" needs `EFFECT_UNRELEASABLE_NONSUM` as well.'
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the monster to be Summoned. Returns true to forbid it. 1 forbids all."
    examples:
      - title: It cannot pay for a Tribute Summon, but it can pay a cost.
        duel: |
          local fox, drake = you.monster("Cinder Fox"), you.hand("Gale Drake")
          give(fox, {code=EFFECT_UNRELEASABLE_SUM, value=1})

          >>> you.can_summon(drake), fox:IsReleasable()
          false, true

  - name: EFFECT_UNRELEASABLE_NONSUM
    value: 44
    summary: The card cannot be Tributed, except for a Tribute Summon.
    description: The core does not look at the value, so it cannot be limited to some effects.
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
    description: >-
      `Duel.Release` does not look at it. It works only because scripts choose their cards with
      `Card.IsReleasableByEffect` or a function that makes the same test.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,re,rp,c)`: the effect, its player, and the protected card. Returns true to forbid it."
    related: [Card.IsReleasableByEffect]
    examples:
      - title: A script that does not ask first can still Tribute it.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_UNRELEASABLE_EFFECT, value=1})

          >>> fox:IsReleasableByEffect()
          false
          >>> Duel.Release(fox, REASON_EFFECT)
          1

  - name: EFFECT_CANNOT_RELEASE
    value: 46
    summary: The player cannot Tribute cards.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      target: "Optional. `(e,c,tp,r)`: the card, the player and the reason. Returns true to forbid it."

  - name: EFFECT_NECRO_VALLEY
    value: 291
    summary: Marks a card in the GY, or a player, as under a Necrovalley.
    description: >-
      The core does not read it. Scripts that choose from the GY on resolution must wrap their filter in
      `aux.NecroValleyFilter`.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: cards or players

  - name: EFFECT_NECRO_VALLEY_IM
    value: 293
    summary: The card or player is exempt from Necrovalley. Only that card's script reads it.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD]
      affects: cards or players
