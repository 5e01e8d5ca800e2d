format: 1
family: effect-codes
topic: Damage
constants:
  - name: EFFECT_PIERCE
    value: 203
    summary: The monster inflicts piercing battle damage when it attacks a Defense Position monster.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: Optional. `DOUBLE_DAMAGE` doubles the piercing damage.
    examples:
      - title: 1600 ATK against 600 DEF inflicts 1000.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local fox = opp.monster("Cinder Fox", {pos=POS_FACEUP_DEFENSE})
          give(sentry, {code=EFFECT_PIERCE})

          >>> you.attack(sentry, fox)
          >>> Duel.GetLP(1)
          7000

  - name: EFFECT_AVOID_BATTLE_DAMAGE
    value: 201
    summary: The monster's controller takes no damage from its battles; or the player takes no battle damage.
    mistake: Confusing it with `EFFECT_NO_BATTLE_DAMAGE`, which spares the other player.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      value: >-
        For monsters, `(e,c)`, where `c` is the monster that it battles, or nil when it attacks directly.
        Returns true to apply; usually 1. For players it is not read.
    examples:
      - title: The monster is destroyed, but its controller loses no LP.
        duel: |
          local sentry, imp = you.monster("Gate Sentry"), opp.monster("Pebble Imp")
          give(imp, {code=EFFECT_AVOID_BATTLE_DAMAGE, value=1})

          >>> you.attack(sentry, imp)
          >>> where(imp), Duel.GetLP(1)
          "opponent's GY", 8000

  - name: EFFECT_NO_BATTLE_DAMAGE
    value: 200
    summary: The monster inflicts no battle damage to the opponent.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    related: [EFFECT_AVOID_BATTLE_DAMAGE]
    examples:
      - title: It still destroys what it attacks.
        duel: |
          local sentry, imp = you.monster("Gate Sentry"), opp.monster("Pebble Imp")
          give(sentry, {code=EFFECT_NO_BATTLE_DAMAGE})

          >>> you.attack(sentry, imp)
          >>> where(imp), Duel.GetLP(1)
          "opponent's GY", 8000

  - name: EFFECT_CHANGE_BATTLE_DAMAGE
    value: 208
    summary: Changes the battle damage that the monster inflicts, or that the player takes.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      value: >-
        For monsters `(e,damp)`, where `damp` is the player who would take it; for players `(e)`. Returns the
        new amount, `DOUBLE_DAMAGE`, `HALF_DAMAGE`, or -1 for no change.
    related: [aux.ChangeBattleDamage, EFFECT_CHANGE_INVOLVING_BATTLE_DAMAGE]
    examples:
      - title: The opponent takes half battle damage.
        duel: |
          local sentry = you.monster("Gate Sentry")
          give(opp, {code=EFFECT_CHANGE_BATTLE_DAMAGE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            value=HALF_DAMAGE})

          >>> you.attack(sentry)
          >>> Duel.GetLP(1)
          7200

  - name: EFFECT_CHANGE_INVOLVING_BATTLE_DAMAGE
    value: 314
    summary: Changes the damage from battles involving the monster, whichever monster inflicts it.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        `(e,damp)`, where `damp` is the player who would take it. Returns the new amount, `DOUBLE_DAMAGE`,
        `HALF_DAMAGE`, or -1 for no change.
    related: [aux.ChangeBattleDamage]

  - name: DOUBLE_DAMAGE
    value: -2147483648
    summary: >-
      Not a code but a value, for `EFFECT_CHANGE_BATTLE_DAMAGE` or `EFFECT_PIERCE`: double the damage.
    description: >-
      Several `EFFECT_CHANGE_BATTLE_DAMAGE` doublings only double it once, and a halving cancels them. Doubled
      piercing damage is doubled again.

  - name: HALF_DAMAGE
    value: -2147483647
    summary: "Not a code but a value, for `EFFECT_CHANGE_BATTLE_DAMAGE`: halve the damage."
    mistake: Returning it from an `EFFECT_CHANGE_DAMAGE` value, which needs the amount itself.

  - name: EFFECT_REFLECT_BATTLE_DAMAGE
    value: 202
    summary: The opponent takes the battle damage that this monster's controller, or this player, would take.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      value: >-
        For monsters, `(e,c)`, where `c` is the monster that it battles, or nil when it attacks directly.
        Returns true to apply; usually 1. For players it is not read.

  - name: EFFECT_ALSO_BATTLE_DAMAGE
    value: 207
    summary: The opponent also takes the battle damage that this monster's controller, or this player, takes.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players

  - name: EFFECT_BOTH_BATTLE_DAMAGE
    value: 206
    summary: Both players take the damage from battles involving this monster, whoever loses.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]

  - name: EFFECT_BATTLE_DAMAGE_TO_EFFECT
    value: 205
    summary: Battle damage that the monster inflicts is treated as effect damage.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]

  - name: EFFECT_CHANGE_DAMAGE
    value: 82
    summary: Changes the damage that the player takes, by battle or by effect.
    mistake: Returning nothing for damage that should stay as it is. That counts as 0; return `val`.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      value: >-
        `(e,re,val,r,rp,rc)`: the effect (nil for battle), the amount, the reason, the player who inflicts it,
        and the monster (nil for an effect). Returns the amount to take.
    related: [EFFECT_NO_EFFECT_DAMAGE]
    examples:
      - title: Effect damage becomes 0, and battle damage stays.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(opp, {code=EFFECT_CHANGE_DAMAGE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            value=function(e,re,val,r,rp,rc)
              if r&REASON_EFFECT~=0 then return 0 end
              return val
            end})

          >>> Duel.Damage(1, 500, REASON_EFFECT)
          0
          >>> you.attack(fox)
          >>> Duel.GetLP(1)
          6800

  - name: EFFECT_NO_EFFECT_DAMAGE
    value: 335
    summary: A marker that tells other scripts that the player takes no effect damage.
    description: >-
      The core does not read it. `aux.damcon1` does, so that cards which respond to damage cannot be used.
    mistake: Using it alone. It prevents nothing; register it beside an `EFFECT_CHANGE_DAMAGE`.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    examples:
      - title: The marker can be seen, and the damage is taken all the same.
        duel: |
          give(opp, {code=EFFECT_NO_EFFECT_DAMAGE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})

          >>> Duel.IsPlayerAffectedByEffect(1, EFFECT_NO_EFFECT_DAMAGE)~=nil
          true
          >>> Duel.Damage(1, 500, REASON_EFFECT)
          500

  - name: EFFECT_REPLACE_DAMAGE
    value: 371
    summary: >-
      Like `EFFECT_CHANGE_DAMAGE`, but asked after all of those, for effects that do something in place of the
      damage.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      value: "`(e,re,val,r,rp,rc)`, as for `EFFECT_CHANGE_DAMAGE`. Returns the amount still to take."

  - name: EFFECT_REFLECT_DAMAGE
    value: 83
    summary: The opponent takes the damage that the player would take.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      value: "`(e,re,val,r,rp,rc)`, as for `EFFECT_CHANGE_DAMAGE`. Returns true to reflect it."

  - name: EFFECT_REVERSE_DAMAGE
    value: 80
    summary: The player gains LP in place of taking damage.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      value: >-
        `(e,re,r,rp,rc)`: the effect (nil for battle), the reason, the player who inflicts it, and the
        monster. Returns true to apply.
    related: [REASON_RDAMAGE]

  - name: EFFECT_REVERSE_RECOVER
    value: 81
    summary: The player takes damage in place of gaining LP.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      value: "`(e,re,r,rp)`: the effect, the reason and its player. Returns true to apply."
    related: [REASON_RRECOVER]
