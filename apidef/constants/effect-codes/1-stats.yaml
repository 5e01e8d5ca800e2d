format: 1
family: effect-codes
topic: ATK and DEF
constants:
  - name: EFFECT_UPDATE_ATTACK
    value: 100
    summary: Gains or loses ATK.
    description: >-
      Changes add up, and the result never goes below 0. ATK changes apply only in the Monster Zone.
    mistake: >-
      Leaving out the reset on an effect registered by an operation. The bonus then comes back whenever the
      monster does.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the amount, negative for a loss."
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
      continuous "ATK becomes" effects. A single one applies before every gain and loss. A field one also
      wipes out earlier lingering gains.
    mistake: >-
      Using it for an activated "its ATK becomes 0". Bonuses would stay on top; that needs
      `EFFECT_SET_ATTACK_FINAL`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the ATK."
    examples:
      - title: The Banner's 300 is added to the new value.
        duel: |
          local fox = you.monster("Cinder Fox")
          you.faceup("Rally Banner")

          >>> local zero = give(fox, {code=EFFECT_SET_ATTACK, value=0})
          >>> fox:GetAttack(), fox:GetBaseAttack()
          300, 1200

  - name: EFFECT_SET_ATTACK_FINAL
    value: 102
    summary: ATK becomes a value, overriding the gains and losses so far.
    description: >-
      This is the code for an activated "its ATK becomes". As a lingering single effect it removes earlier
      lingering changes for good, and changes that start later are added to it. As a continuous effect it
      applies after all gains and losses.
    mistake: >-
      Halving with a value function that reads the ATK each time. Work the number out once, when the effect
      resolves.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the ATK."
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

  - name: EFFECT_SET_BASE_ATTACK
    value: 103
    summary: The original ATK becomes a value.
    description: >-
      Use it for a monster that defines its own original ATK and for continuous effects. `Card.GetTextAttack`
      still gives the printed number.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the original ATK."
    related: [EFFECT_SET_BASE_ATTACK_FINAL, Card.GetBaseAttack]
    examples:
      - title: Printed, original and current ATK all differ.
        duel: |
          local fox = you.monster("Cinder Fox")
          you.faceup("Rally Banner")
          give(fox, {code=EFFECT_SET_BASE_ATTACK, value=2000})

          >>> fox:GetTextAttack(), fox:GetBaseAttack(), fox:GetAttack()
          1200, 2000, 2300

  - name: EFFECT_SET_BASE_ATTACK_FINAL
    value: 111
    summary: The original ATK becomes a value, by an activated effect.
    description: >-
      As a lingering single effect it removes the monster's earlier lingering "ATK becomes" effects of every
      kind. Gains and losses stay.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the original ATK."

  - name: EFFECT_UPDATE_DEFENSE
    value: 104
    summary: Gains or loses DEF.
    description: >-
      A Link Monster has no DEF and is not affected. For "ATK and DEF", clone the ATK effect and change its
      code.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the amount, negative for a loss."
    related: [EFFECT_UPDATE_ATTACK]
    examples:
      - title: The Link Monster gains nothing.
        duel: |
          local fox, kite = you.monster("Cinder Fox"), you.monster("Relay Kite")
          give(you, {code=EFFECT_UPDATE_DEFENSE, target_range={LOCATION_MZONE,0}, value=500})

          >>> fox:GetDefense(), kite:GetDefense()
          1100, 0

  - name: EFFECT_SET_DEFENSE
    value: 105
    summary: DEF becomes a value, and continuous gains are still added to it.
    description: It follows the same rules as `EFFECT_SET_ATTACK`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the DEF."
    examples:
      - title: A gain that was there first is still added.
        duel: |
          local moth = you.monster("Moth Scholar")
          give(you, {code=EFFECT_UPDATE_DEFENSE, target_range={LOCATION_MZONE,0}, value=500})

          >>> local zero = give(moth, {code=EFFECT_SET_DEFENSE, value=0})
          >>> moth:GetDefense()
          500

  - name: EFFECT_SET_DEFENSE_FINAL
    value: 106
    summary: DEF becomes a value, overriding the gains and losses so far.
    description: >-
      This is the code for an activated "its DEF becomes". It follows the same rules as
      `EFFECT_SET_ATTACK_FINAL`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the DEF."
    examples:
      - title: The current DEF, bonus included, is halved once.
        duel: |
          local moth = you.monster("Moth Scholar")
          give(you, {code=EFFECT_UPDATE_DEFENSE, target_range={LOCATION_MZONE,0}, value=500})

          >>> local half = give(moth, {code=EFFECT_SET_DEFENSE_FINAL, value=math.ceil(moth:GetDefense()/2)})
          >>> moth:GetDefense()
          1250

  - name: EFFECT_SET_BASE_DEFENSE
    value: 107
    summary: The original DEF becomes a value, by the monster's own or a continuous effect.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the original DEF."
    related: [EFFECT_SET_BASE_ATTACK]

  - name: EFFECT_SET_BASE_DEFENSE_FINAL
    value: 112
    summary: The original DEF becomes a value, by an activated effect.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the original DEF."
    related: [EFFECT_SET_BASE_ATTACK_FINAL]

  - name: EFFECT_REVERSE_UPDATE
    value: 108
    summary: Gains of ATK and DEF become losses, and losses become gains.
    description: '"Becomes" effects are not changed.'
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

  - name: EFFECT_SWAP_BASE_AD
    value: 110
    summary: The original ATK and DEF are switched, before gains and losses.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]

  - name: EFFECT_SET_BATTLE_ATTACK
    value: 362
    summary: Damage calculation uses this value as the monster's ATK. `Card.GetAttack` does not change.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the number to use. The latest effect wins."

  - name: EFFECT_SET_BATTLE_DEFENSE
    value: 363
    summary: Damage calculation uses this value as the monster's DEF. `Card.GetDefense` does not change.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the number to use. The latest effect wins."
