format: 1
family: effect-codes
topic: Damage
constants:
  - name: EFFECT_PIERCE
    value: 203
    summary: The monster inflicts piercing battle damage when it attacks a Defense Position monster.
    description: >-
      The damage goes to the opponent of the player who controls the effect. So a piercing Equip Card on the
      opponent's monster hurts that opponent.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: Optional.
          params:
            - use: callback_effect
          returns:
            - name: amount
              type: integer
              description: "`DOUBLE_DAMAGE` to double the piercing damage. Any other value is ignored."
    examples:
      - title: 1600 ATK against 600 DEF inflicts 1000.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local fox = opp.monster("Cinder Fox", {pos=POS_FACEUP_DEFENSE})
          give(sentry, {code=EFFECT_PIERCE})

          >>> you.attack(sentry, fox)
          >>> Duel.GetLP(1)
          7000
      - title: A value function doubles it while you are behind on LP.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local fox = opp.monster("Cinder Fox", {pos=POS_FACEUP_DEFENSE})
          give(sentry, {code=EFFECT_PIERCE,
            value=function(e) return Duel.GetLP(0)<Duel.GetLP(1) and DOUBLE_DAMAGE or 0 end})

          >>> Duel.SetLP(0, 4000)
          >>> you.attack(sentry, fox)
          >>> Duel.GetLP(1)
          6000

  - name: EFFECT_AVOID_BATTLE_DAMAGE
    value: 201
    summary: The monster's controller takes no damage from its battles; or the player takes no battle damage.
    mistake: Confusing it with `EFFECT_NO_BATTLE_DAMAGE`, which spares the other player.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      calls:
        - callback: value
          description: Required for monsters, and usually a plain 1. For players it is not read.
          params:
            - use: callback_effect
            - name: c
              type: Card
              nullable: true
              description: The monster that it battles. nil when it attacks directly.
          returns:
            - {name: applies, type: boolean, description: true to apply to this battle.}
    examples:
      - title: The opponent loses no LP from the battle with a Warrior, though the monster is destroyed.
        duel: |
          local sentry, fox = you.monster("Gate Sentry"), you.monster("Cinder Fox")
          local first, second = opp.monster("Pebble Imp"), opp.monster("Pebble Imp")
          give(opp, {code=EFFECT_AVOID_BATTLE_DAMAGE, target_range={LOCATION_MZONE,0},
            value=function(e,c) return c~=nil and c:IsRace(RACE_WARRIOR) end})

          >>> you.attack(sentry, first)
          >>> where(first), Duel.GetLP(1)
          "opponent's GY", 8000
          >>> you.attack(fox, second)
          >>> Duel.GetLP(1)
          7100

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
    description: >-
      On a monster it is read only when that monster inflicts the damage. For the damage that its controller
      takes when it loses, use `EFFECT_CHANGE_INVOLVING_BATTLE_DAMAGE`. An amount overrides doubling and
      halving. Of several amounts the lowest wins, but for piercing damage the latest does, unless one is 0.
    mistake: Returning nothing for the player whose damage should stay. That counts as 0; return -1.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      calls:
        - callback: value
          description: For monsters. It is asked about each player, and more than once in a battle.
          params:
            - use: callback_effect
            - {name: damp, type: player, description: The player who would take the damage.}
          returns:
            - name: amount
              type: integer
              description: The new amount, `DOUBLE_DAMAGE`, `HALF_DAMAGE`, or -1 for no change.
        - callback: value
          description: For players.
          params:
            - use: callback_effect
          returns:
            - name: amount
              type: integer
              description: The new amount, `DOUBLE_DAMAGE`, `HALF_DAMAGE`, or -1 for no change.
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
      - title: On a monster, a value function doubles the damage to your opponent.
        duel: |
          local sentry = you.monster("Gate Sentry")
          give(sentry, {code=EFFECT_CHANGE_BATTLE_DAMAGE,
            value=function(e,damp) return damp~=e:GetHandlerPlayer() and DOUBLE_DAMAGE or -1 end})

          >>> you.attack(sentry)
          >>> Duel.GetLP(1)
          4800

  - name: EFFECT_CHANGE_INVOLVING_BATTLE_DAMAGE
    value: 314
    summary: Changes the damage from battles involving the monster, whichever monster inflicts it.
    mistake: Returning nothing for the player whose damage should stay. That counts as 0; return -1.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: It is asked about each player, and more than once in a battle.
          params:
            - use: callback_effect
            - {name: damp, type: player, description: The player who would take the damage.}
          returns:
            - name: amount
              type: integer
              description: The new amount, `DOUBLE_DAMAGE`, `HALF_DAMAGE`, or -1 for no change.
    related: [aux.ChangeBattleDamage]
    examples:
      - title: The Imp loses by 1300, and its controller takes half.
        duel: |
          local sentry, imp = you.monster("Gate Sentry"), opp.monster("Pebble Imp")
          give(imp, {code=EFFECT_CHANGE_INVOLVING_BATTLE_DAMAGE,
            value=function(e,damp) return damp==e:GetHandlerPlayer() and HALF_DAMAGE or -1 end})

          >>> you.attack(sentry, imp)
          >>> Duel.GetLP(1)
          7350

  - name: DOUBLE_DAMAGE
    value: -2147483648
    summary: >-
      Not a code but a value, for `EFFECT_CHANGE_BATTLE_DAMAGE` or `EFFECT_PIERCE`: double the damage.
    description: >-
      Several `EFFECT_CHANGE_BATTLE_DAMAGE` doublings only double it once, and a halving cancels them. Doubled
      piercing damage is doubled again.
    examples:
      - title: Two doublings make 3200 out of 1600, not 6400.
        duel: |
          local sentry = you.monster("Gate Sentry")
          give(sentry, {code=EFFECT_CHANGE_BATTLE_DAMAGE, value=DOUBLE_DAMAGE})
          give(sentry, {code=EFFECT_CHANGE_BATTLE_DAMAGE, value=DOUBLE_DAMAGE})

          >>> you.attack(sentry)
          >>> Duel.GetLP(1)
          4800

  - name: HALF_DAMAGE
    value: -2147483647
    summary: "Not a code but a value, for `EFFECT_CHANGE_BATTLE_DAMAGE`: halve the damage."
    mistake: Returning it from an `EFFECT_CHANGE_DAMAGE` value, which needs the amount itself.
    examples:
      - title: Two halvings make 800 out of 1600, not 400.
        duel: |
          local sentry = you.monster("Gate Sentry")
          give(sentry, {code=EFFECT_CHANGE_BATTLE_DAMAGE, value=HALF_DAMAGE})
          give(sentry, {code=EFFECT_CHANGE_BATTLE_DAMAGE, value=HALF_DAMAGE})

          >>> you.attack(sentry)
          >>> Duel.GetLP(1)
          7200

  - name: EFFECT_REFLECT_BATTLE_DAMAGE
    value: 202
    summary: >-
      The opponent takes the battle damage that this player would take, or that this monster's controller would
      take from its battles.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      calls:
        - callback: value
          description: Required for monsters, and usually a plain 1. For players it is not read.
          params:
            - use: callback_effect
            - name: c
              type: Card
              nullable: true
              description: The monster that it battles. nil when it attacks directly.
          returns:
            - {name: applies, type: boolean, description: true to apply to this battle.}
    examples:
      - title: The Imp loses to a Warrior by 1300, and you take it.
        duel: |
          local sentry, imp = you.monster("Gate Sentry"), opp.monster("Pebble Imp")
          give(imp, {code=EFFECT_REFLECT_BATTLE_DAMAGE,
            value=function(e,c) return c~=nil and c:IsRace(RACE_WARRIOR) end})

          >>> you.attack(sentry, imp)
          >>> Duel.GetLP(0), Duel.GetLP(1)
          6700, 8000

  - name: EFFECT_ALSO_BATTLE_DAMAGE
    value: 207
    summary: >-
      The opponent also takes the battle damage that this player takes, or that this monster's controller takes
      from its battles.
    description: Unlike `EFFECT_BOTH_BATTLE_DAMAGE`, it does nothing when only the opponent would take damage.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
    examples:
      - title: >-
          When your Fox loses, both players take 400. When the other Fox wins, only the opponent takes damage.
        duel: |
          local loser, victor = you.monster("Cinder Fox"), you.monster("Cinder Fox")
          local sentry, imp = opp.monster("Gate Sentry"), opp.monster("Pebble Imp")
          give(you, {code=EFFECT_ALSO_BATTLE_DAMAGE, target_range={LOCATION_MZONE,0}})

          >>> you.attack(loser, sentry)
          >>> Duel.GetLP(0), Duel.GetLP(1)
          7600, 7600
          >>> you.attack(victor, imp)
          >>> Duel.GetLP(0), Duel.GetLP(1)
          7600, 6700

  - name: EFFECT_BOTH_BATTLE_DAMAGE
    value: 206
    summary: Both players take the damage from battles involving this monster, whoever loses.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: Your Sentry wins by 1300, and you take that too.
        duel: |
          local sentry, imp = you.monster("Gate Sentry"), opp.monster("Pebble Imp")
          give(sentry, {code=EFFECT_BOTH_BATTLE_DAMAGE})

          >>> you.attack(sentry, imp)
          >>> Duel.GetLP(0), Duel.GetLP(1)
          6700, 6700

  - name: EFFECT_BATTLE_DAMAGE_TO_EFFECT
    value: 205
    summary: Battle damage that the monster inflicts is treated as effect damage.
    description: >-
      Codes for battle damage alone, such as `EFFECT_AVOID_BATTLE_DAMAGE`, then do not apply, and neither
      `EVENT_PRE_BATTLE_DAMAGE` nor `EVENT_BATTLE_DAMAGE` is raised. Piercing damage stays battle damage.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: The Sentry's attack gets past "you take no battle damage", and the Fox's does not.
        duel: |
          local sentry, fox = you.monster("Gate Sentry"), you.monster("Cinder Fox")
          give(sentry, {code=EFFECT_BATTLE_DAMAGE_TO_EFFECT})
          give(opp, {code=EFFECT_AVOID_BATTLE_DAMAGE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})

          >>> you.attack(fox)
          >>> Duel.GetLP(1)
          8000
          >>> you.attack(sentry)
          >>> Duel.GetLP(1)
          6400

  - name: EFFECT_CHANGE_DAMAGE
    value: 82
    summary: Changes the damage that the player takes, by battle or by effect.
    mistake: Returning nothing for damage that should stay as it is. That counts as 0; return `val`.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: value
          description: With several effects, each gets the result of the one before, until one returns 0.
          params:
            - use: callback_damage
          returns:
            - {name: amount, type: integer, description: The amount to take.}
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
      The core does not read it. `aux.damcon1` does, so an effect with that condition cannot be activated.
    mistake: Using it alone. It prevents nothing; register it beside an `EFFECT_CHANGE_DAMAGE`.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
    examples:
      - title: The marker silences a card that responds to damage, and the damage is taken all the same.
        duel: |
          local function blast(e,tp,eg,ep,ev,re,r,rp,chk)
            if chk==0 then return true end
            Duel.SetOperationInfo(0,CATEGORY_DAMAGE,nil,0,1-tp,500)
          end
          local jolt = define{name="Jolt", type=TYPE_SPELL, effects={
            {target=blast, operation=function(e,tp) Duel.Damage(1-tp,500,REASON_EFFECT) end}}}
          local first, second = you.hand(jolt), you.hand(jolt)
          give(opp, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_CHAINING,
            operation=function(...) print("can respond:", aux.damcon1(...) or false) end})

          >>> you.activate(first)
          can respond: true
          >>> resolve()
          >>> local marker = give(opp, {code=EFFECT_NO_EFFECT_DAMAGE, property=EFFECT_FLAG_PLAYER_TARGET,
          ...   target_range={1,0}})
          >>> you.activate(second)
          can respond: false
          >>> resolve()
          >>> Duel.GetLP(1)
          7000

  - name: EFFECT_REPLACE_DAMAGE
    value: 371
    summary: >-
      Like `EFFECT_CHANGE_DAMAGE`, but asked after all of those, for effects that do something in place of the
      damage.
    description: It is not asked if one of those has made the damage 0.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: value
          params:
            - use: callback_damage
          returns:
            - {name: amount, type: integer, description: The amount still to take. Return `val` to leave it.}
    examples:
      - title: It sees the damage after the halving, though it was registered first.
        duel: |
          give(opp, {code=EFFECT_REPLACE_DAMAGE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            value=function(e,re,val,r,rp,rc) print("absorbs", val) return 0 end})
          give(opp, {code=EFFECT_CHANGE_DAMAGE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            value=function(e,re,val) return val//2 end})

          >>> Duel.Damage(1, 1000, REASON_EFFECT)
          absorbs 500
          0

  - name: EFFECT_REFLECT_DAMAGE
    value: 83
    summary: The opponent takes the damage that the player would take.
    needs: [value]
    description: >-
      It is asked before `EFFECT_CHANGE_DAMAGE`, so the changes that apply are those of the player who ends up
      taking it. Damage is reflected only once, and `Duel.Damage` then returns 0, unless it was called as a step.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: value
          params:
            - use: callback_damage
          returns:
            - {name: reflect, type: boolean, description: true to reflect it.}
    examples:
      - title: Your effect damage comes back at you.
        duel: |
          give(opp, {code=EFFECT_REFLECT_DAMAGE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            value=function(e,re,val,r,rp,rc) return r&REASON_EFFECT~=0 end})

          >>> Duel.Damage(1, 500, REASON_EFFECT)
          0
          >>> Duel.GetLP(0), Duel.GetLP(1)
          7500, 8000

  - name: EFFECT_REVERSE_DAMAGE
    value: 80
    summary: The player gains LP in place of taking damage.
    needs: [value]
    description: >-
      `Duel.Damage` then returns 0. It is asked before `EFFECT_REFLECT_DAMAGE` and `EFFECT_CHANGE_DAMAGE`, so
      damage that `EFFECT_REFLECT_DAMAGE` sends to the player is still taken.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: value
          description: Unlike the other damage codes, it is not given the amount.
          params:
            - use: callback_effect
            - {name: re, type: Effect, nullable: true, description: The effect that inflicts it. nil for battle damage.}
            - use: callback_damage_cause
          returns:
            - {name: reverse, type: boolean, description: true to gain the LP.}
    related: [REASON_RDAMAGE]
    examples:
      - title: Effect damage heals the opponent, and battle damage does not.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(opp, {code=EFFECT_REVERSE_DAMAGE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            value=function(e,re,r,rp,rc) return r&REASON_EFFECT~=0 end})

          >>> Duel.Damage(1, 500, REASON_EFFECT), Duel.GetLP(1)
          0, 8500
          >>> you.attack(fox)
          >>> Duel.GetLP(1)
          7300

  - name: EFFECT_REVERSE_RECOVER
    value: 81
    summary: The player takes damage in place of gaining LP.
    description: The damage is effect damage. `Duel.Recover` then returns 0.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players
      calls:
        - callback: value
          params:
            - use: callback_effect
            - name: re
              type: Effect
              nullable: true
              description: The effect that gives the LP. nil if they come from reversed battle damage.
            - {name: r, type: reason, description: "Why, usually `REASON_EFFECT`."}
            - {name: rp, type: player, description: The player who gives them.}
          returns:
            - {name: reverse, type: boolean, description: true to take damage.}
    related: [REASON_RRECOVER]
    examples:
      - title: LP from your effects hurt the opponent.
        duel: |
          give(opp, {code=EFFECT_REVERSE_RECOVER, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            value=function(e,re,r,rp) return rp~=e:GetHandlerPlayer() end})

          >>> Duel.Recover(1, 500, REASON_EFFECT), Duel.GetLP(1)
          0, 7500
