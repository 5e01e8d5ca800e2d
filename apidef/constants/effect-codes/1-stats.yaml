format: 1
family: effect-codes
topic: ATK and DEF
constants:
  - name: EFFECT_UPDATE_ATTACK
    value: 100
    summary: Gains or loses ATK.
    needs: [value]
    description: >-
      Changes add up, and the result never goes below 0. ATK changes apply only in the Monster Zone.
    mistake: >-
      Leaving out the reset on an effect registered by an operation. The bonus then comes back whenever the
      monster does.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: amount, type: integer, description: "The amount, negative for a loss."}
    related: [EFFECT_SET_ATTACK_FINAL, EFFECT_REVERSE_UPDATE]
    examples:
      - title: A lingering bonus ends with the turn.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> local boost = give(fox, {code=EFFECT_UPDATE_ATTACK, value=500,
          ...   reset=RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END})
          >>> fox:GetAttack()
          1700
          >>> you.end_turn()
          >>> fox:GetAttack()
          1200
      - title: "A field effect with a value function: the opponent's monsters lose 200 ATK for each Level."
        duel: |
          local imp = you.monster("Pebble Imp")
          local fox, sentry = opp.monster("Cinder Fox"), opp.monster("Gate Sentry")
          give(imp, {type=EFFECT_TYPE_FIELD, code=EFFECT_UPDATE_ATTACK,
            range=LOCATION_MZONE, target_range={0,LOCATION_MZONE},
            value=function(e,c) return -200*c:GetLevel() end})

          >>> imp:GetAttack(), fox:GetAttack(), sentry:GetAttack()
          300, 600, 800

  - name: EFFECT_SET_ATTACK
    value: 101
    summary: ATK becomes a value, and continuous gains are still added to it.
    description: >-
      Use it for a monster that defines its own ATK, for one that is Summoned with a given ATK, and for
      continuous "ATK becomes" effects. A single one applies before every gain and loss. Any other, such as a
      field or equip one, hides earlier lingering gains and losses for as long as it applies.
    mistake: >-
      Using it for an activated "its ATK becomes 0". Bonuses would stay on top; that needs
      `EFFECT_SET_ATTACK_FINAL`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: atk, type: integer, description: The ATK.}
    examples:
      - title: The Banner's 300 is added to the new value.
        duel: |
          local fox = you.monster("Cinder Fox")
          you.faceup("Rally Banner")

          >>> local zero = give(fox, {code=EFFECT_SET_ATTACK, value=0})
          >>> fox:GetAttack(), fox:GetBaseAttack()
          300, 1200
      - title: A field effect makes each ATK 100 times the Level, and hides the earlier bonus until it ends.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_UPDATE_ATTACK, value=500})

          >>> local rule = give(you, {code=EFFECT_SET_ATTACK, target_range={LOCATION_MZONE,0},
          ...   value=function(e,c) return 100*c:GetLevel() end})
          >>> fox:GetAttack()
          300
          >>> rule:Reset()
          >>> fox:GetAttack()
          1700

  - name: EFFECT_SET_ATTACK_FINAL
    value: 102
    summary: ATK becomes a value, overriding the gains and losses so far.
    old_names:
      - name: EFFECT_SWAP_ATTACK_FINAL
        note: "Give it the DEF as its value."
    description: >-
      This is the code for an activated "its ATK becomes". "Lingering" means a single effect without
      `EFFECT_FLAG_SINGLE_RANGE`. A lingering one removes earlier lingering gains, losses and "ATK becomes"
      effects for good, but not changes to the original ATK. Earlier continuous gains are hidden until it ends,
      and later ones are added to it. A monster's own "this card gains ATK" with that flag counts as earlier,
      even if its condition is met later. As a continuous effect, this code applies after gains and losses.
    mistake: >-
      Halving with a value function that reads the ATK each time. Work the number out once, when the effect
      resolves.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: atk, type: integer, description: The ATK.}
    related: [EFFECT_SET_ATTACK]
    examples:
      - title: An earlier bonus is overridden; a later one counts.
        duel: |
          local fox = you.monster("Cinder Fox")
          you.faceup("Rally Banner")

          >>> local zero = give(fox, {code=EFFECT_SET_ATTACK_FINAL, value=0})
          >>> fox:GetAttack()
          0
          >>> local boost = give(fox, {code=EFFECT_UPDATE_ATTACK, value=400})
          >>> fox:GetAttack()
          400
      - title: As a continuous effect it has the last word, even over a later bonus.
        duel: |
          local moth = you.monster("Moth Scholar")
          give(you, {code=EFFECT_SET_ATTACK_FINAL, target_range={LOCATION_MZONE,0},
            value=function(e,c) return c:GetTextDefense() end})

          >>> local boost = give(moth, {code=EFFECT_UPDATE_ATTACK, value=400})
          >>> moth:GetAttack()
          2000

  - name: EFFECT_SET_BASE_ATTACK
    value: 103
    summary: The original ATK becomes a value.
    description: >-
      Use it for a monster that defines its own original ATK and for continuous effects. `Card.GetTextAttack`
      still gives the printed number. It applies only in the Monster Zone.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: atk, type: integer, description: The original ATK.}
    related: [EFFECT_SET_BASE_ATTACK_FINAL, Card.GetBaseAttack]
    examples:
      - title: The original ATK is 500 for each Level. Printed, original and current ATK all differ.
        duel: |
          local fox = you.monster("Cinder Fox")
          you.faceup("Rally Banner")
          give(fox, {code=EFFECT_SET_BASE_ATTACK, value=function(e,c) return 500*c:GetLevel() end})

          >>> fox:GetTextAttack(), fox:GetBaseAttack(), fox:GetAttack()
          1200, 1500, 1800

  - name: EFFECT_SET_BASE_ATTACK_FINAL
    value: 111
    summary: The original ATK becomes a value, by an activated effect.
    description: >-
      As a lingering single effect it removes the monster's earlier lingering "ATK becomes" effects of every
      kind. Gains and losses stay.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: atk, type: integer, description: The original ATK.}
    examples:
      - title: The original ATK is doubled. The earlier "ATK becomes 0" ends, and the Banner's 300 stays.
        duel: |
          local fox = you.monster("Cinder Fox")
          you.faceup("Rally Banner")

          >>> local zero = give(fox, {code=EFFECT_SET_ATTACK_FINAL, value=0})
          >>> fox:GetBaseAttack(), fox:GetAttack()
          1200, 0
          >>> local double = give(fox, {code=EFFECT_SET_BASE_ATTACK_FINAL,
          ...   value=function(e,c) return 2*c:GetTextAttack() end})
          >>> fox:GetBaseAttack(), fox:GetAttack()
          2400, 2700

  - name: EFFECT_UPDATE_DEFENSE
    value: 104
    summary: Gains or loses DEF.
    needs: [value]
    old_names:
      - name: EFFECT_UPDATE_DEFENCE
    description: >-
      Changes add up, never take the DEF below 0, and apply only in the Monster Zone. A Link Monster has no
      DEF and is not affected. For "ATK and DEF", clone the ATK effect and change its code.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: amount, type: integer, description: "The amount, negative for a loss."}
    related: [EFFECT_UPDATE_ATTACK]
    examples:
      - title: Your monsters gain DEF equal to their printed ATK, but the Link Monster gains nothing.
        duel: |
          local fox, kite = you.monster("Cinder Fox"), you.monster("Relay Kite")
          give(you, {code=EFFECT_UPDATE_DEFENSE, target_range={LOCATION_MZONE,0},
            value=function(e,c) return c:GetTextAttack() end})

          >>> fox:GetDefense(), kite:GetDefense()
          1800, 0

  - name: EFFECT_SET_DEFENSE
    value: 105
    summary: DEF becomes a value, and continuous gains are still added to it.
    old_names:
      - name: EFFECT_SET_DEFENCE
    description: It follows the same rules as `EFFECT_SET_ATTACK`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: def, type: integer, description: The DEF.}
    examples:
      - title: The DEF becomes 100 times the Level, and a gain that was there first is still added.
        duel: |
          local moth = you.monster("Moth Scholar")
          give(you, {code=EFFECT_UPDATE_DEFENSE, target_range={LOCATION_MZONE,0}, value=500})

          >>> local low = give(moth, {code=EFFECT_SET_DEFENSE, value=function(e,c) return 100*c:GetLevel() end})
          >>> moth:GetDefense()
          900

  - name: EFFECT_SET_DEFENSE_FINAL
    value: 106
    summary: DEF becomes a value, overriding the gains and losses so far.
    old_names:
      - name: EFFECT_SET_DEFENCE_FINAL
      - name: EFFECT_SWAP_DEFENSE_FINAL
        note: "Give it the ATK as its value."
    description: >-
      This is the code for an activated "its DEF becomes". It follows the same rules as
      `EFFECT_SET_ATTACK_FINAL`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: def, type: integer, description: The DEF.}
    examples:
      - title: The current DEF, bonus included, is halved once.
        duel: |
          local moth = you.monster("Moth Scholar")
          give(you, {code=EFFECT_UPDATE_DEFENSE, target_range={LOCATION_MZONE,0}, value=500})

          >>> local half = give(moth, {code=EFFECT_SET_DEFENSE_FINAL, value=math.ceil(moth:GetDefense()/2)})
          >>> moth:GetDefense()
          1250
      - title: A field effect makes each DEF 100 times the Level, whatever the monster gains.
        duel: |
          local moth = you.monster("Moth Scholar")
          give(you, {code=EFFECT_SET_DEFENSE_FINAL, target_range={LOCATION_MZONE,0},
            value=function(e,c) return 100*c:GetLevel() end})

          >>> local boost = give(moth, {code=EFFECT_UPDATE_DEFENSE, value=500})
          >>> moth:GetDefense()
          400

  - name: EFFECT_SET_BASE_DEFENSE
    value: 107
    summary: The original DEF becomes a value, by the monster's own or a continuous effect.
    old_names:
      - name: EFFECT_SET_BASE_DEFENCE
    description: >-
      It applies only in the Monster Zone, and not to a Link Monster. `Card.GetTextDefense` still gives the
      printed number.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: def, type: integer, description: The original DEF.}
    related: [EFFECT_SET_BASE_ATTACK]
    examples:
      - title: The original DEF is 500 for each Level, but not in the hand.
        duel: |
          local fox, imp = you.monster("Cinder Fox"), you.hand("Pebble Imp")
          give(you, {code=EFFECT_SET_BASE_DEFENSE, target_range={LOCATION_MZONE+LOCATION_HAND,0},
            value=function(e,c) return 500*c:GetLevel() end})

          >>> fox:GetTextDefense(), fox:GetBaseDefense(), imp:GetBaseDefense()
          600, 1500, 200

  - name: EFFECT_SET_BASE_DEFENSE_FINAL
    value: 112
    summary: The original DEF becomes a value, by an activated effect.
    description: >-
      As a lingering single effect it removes the monster's earlier lingering "DEF becomes" effects of every
      kind. Gains and losses stay. A Link Monster is not affected.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: def, type: integer, description: The original DEF.}
    related: [EFFECT_SET_BASE_ATTACK_FINAL]
    examples:
      - title: The original DEF is doubled, and the earlier "DEF becomes 0" ends.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> local zero = give(fox, {code=EFFECT_SET_DEFENSE_FINAL, value=0})
          >>> fox:GetBaseDefense(), fox:GetDefense()
          600, 0
          >>> local double = give(fox, {code=EFFECT_SET_BASE_DEFENSE_FINAL,
          ...   value=function(e,c) return 2*c:GetTextDefense() end})
          >>> fox:GetBaseDefense(), fox:GetDefense()
          1200, 1200

  - name: EFFECT_REVERSE_UPDATE
    value: 108
    summary: Gains of ATK and DEF become losses, and losses become gains.
    description: '"Becomes" effects are not changed, and nor are gains with `EFFECT_FLAG2_REPEAT_UPDATE`.'
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: The Banner now takes 300 away.
        duel: |
          local fox = you.monster("Cinder Fox")
          you.faceup("Rally Banner")

          >>> fox:GetAttack()
          1500
          >>> local reverse = give(fox, {code=EFFECT_REVERSE_UPDATE})
          >>> fox:GetAttack()
          900

  - name: EFFECT_SWAP_AD
    value: 109
    summary: The current ATK and DEF are switched, after gains and losses.
    description: Two such effects cancel out. A Link Monster is not affected.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: The Banner's 300 goes over to the DEF, and a second switch undoes the first.
        duel: |
          local fox = you.monster("Cinder Fox")
          you.faceup("Rally Banner")

          >>> local swap = give(fox, {code=EFFECT_SWAP_AD})
          >>> fox:GetAttack(), fox:GetDefense()
          600, 1500
          >>> local back = give(fox, {code=EFFECT_SWAP_AD})
          >>> fox:GetAttack(), fox:GetDefense()
          1500, 600

  - name: EFFECT_SWAP_BASE_AD
    value: 110
    summary: The original ATK and DEF are switched, before gains and losses.
    description: Two such effects cancel out. A Link Monster is not affected.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: The Banner's 300 stays with the ATK.
        duel: |
          local fox = you.monster("Cinder Fox")
          you.faceup("Rally Banner")

          >>> fox:GetAttack(), fox:GetDefense()
          1500, 600
          >>> local swap = give(fox, {code=EFFECT_SWAP_BASE_AD})
          >>> fox:GetAttack(), fox:GetDefense()
          900, 1200

  - name: EFFECT_SET_BATTLE_ATTACK
    value: 362
    summary: Damage calculation uses this value as the monster's ATK. `Card.GetAttack` does not change.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: atk, type: integer, description: The number to use. The latest effect wins.}
    examples:
      - title: The Fox deals twice its ATK, which still reads 1200.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_SET_BATTLE_ATTACK, value=function(e,c) return 2*c:GetAttack() end})

          >>> you.attack(fox)
          >>> Duel.GetLP(1), fox:GetAttack()
          5600, 1200

  - name: EFFECT_SET_BATTLE_DEFENSE
    value: 363
    summary: Damage calculation uses this value as the monster's DEF. `Card.GetDefense` does not change.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - {name: def, type: integer, description: The number to use. The latest effect wins.}
    examples:
      - title: The Fox defends with three times its 600 DEF, so the attacker's player takes 200.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local fox = opp.monster("Cinder Fox", {pos=POS_FACEUP_DEFENSE})
          give(fox, {code=EFFECT_SET_BATTLE_DEFENSE, value=function(e,c) return 3*c:GetDefense() end})

          >>> you.attack(sentry, fox)
          >>> fox:IsOnField(), fox:GetDefense(), Duel.GetLP(0)
          true, 600, 7800
