format: 1
family: effect-codes
topic: Attacks
constants:
  - name: EFFECT_CANNOT_ATTACK
    value: 85
    summary: The monster cannot attack.
    description: >-
      It also stops an attack that has not yet reached the Damage Step, which `EFFECT_CANNOT_ATTACK_ANNOUNCE`
      does not.
    mistake: >-
      Making it a player effect. It applies to monsters, so "your monsters cannot attack" has the range
      `(LOCATION_MZONE,0)`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    related: [Card.IsAttackable]
    examples:
      - title: Monsters with 1500 or more ATK cannot attack.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")
          give(opp, {code=EFFECT_CANNOT_ATTACK, target_range={0,LOCATION_MZONE},
            target=function(e,c) return c:IsAttackAbove(1500) end})

          >>> fox:IsAttackable(), sentry:IsAttackable()
          true, false

  - name: EFFECT_CANNOT_ATTACK_ANNOUNCE
    value: 86
    summary: The monster, or the player, cannot declare an attack. An attack already declared goes on.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
    related: [EFFECT_CANNOT_ATTACK]
    examples:
      - title: Given in the middle of an attack, it rules out another one but does not stop this one.
        duel: |
          local sentry = you.monster("Gate Sentry")
          give(sentry, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_ATTACK_ANNOUNCE,
            operation=function()
              print(sentry:IsChainAttackable())
              give(sentry, {code=EFFECT_CANNOT_ATTACK_ANNOUNCE})
              print(sentry:IsChainAttackable())
            end})

          >>> you.attack(sentry)
          true
          false
          >>> Duel.GetLP(1)
          6400

  - name: EFFECT_ATTACK_COST
    value: 96
    summary: Something must be paid to declare an attack.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      affects: cards or players
      cost: "`(e,c,tp)`: the attacker and the player. Returns whether it can be paid."
      operation: The usual eight parameters, with no event. Pays, as the attack is declared.

  - name: EFFECT_ATTACK_DISABLED
    value: 197
    summary: The core's own mark on a monster whose attack `Duel.NegateAttack` has negated.
    effect:
      types: [EFFECT_TYPE_SINGLE]

  - name: EFFECT_DIRECT_ATTACK
    value: 74
    summary: The monster can attack directly, even if the opponent controls monsters.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    related: [EFFECT_CANNOT_DIRECT_ATTACK]
    examples:
      - title: The player is asked whether to attack directly.
        duel: |
          local fox = you.monster("Cinder Fox")
          opp.monster("Basalt Titan")
          give(fox, {code=EFFECT_DIRECT_ATTACK})

          >>> you.attack(fox, true)
          >>> Duel.GetLP(1)
          6800

  - name: EFFECT_CANNOT_DIRECT_ATTACK
    value: 73
    summary: The monster cannot attack directly. It overrides `EFFECT_DIRECT_ATTACK`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: Against an empty field, only one of the two can attack.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")
          give(sentry, {code=EFFECT_CANNOT_DIRECT_ATTACK})

          -- The second result says whether a direct attack is possible.
          >>> fox:GetAttackableTarget()
          {}, true
          >>> sentry:GetAttackableTarget()
          {}, false

  - name: EFFECT_EXTRA_ATTACK
    value: 194
    summary: The monster can make more attacks in each Battle Phase.
    mistake: Giving the total. "Can make a second attack" is 1, not 2.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        `(e,c)`, where `c` is the affected monster. Returns the number of extra attacks. The highest value
        wins; they do not add up.
    related: [EFFECT_EXTRA_ATTACK_MONSTER, Duel.ChainAttack]
    examples:
      - title: Two direct attacks.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_EXTRA_ATTACK, value=1})

          >>> you.attack(fox)
          >>> you.attack(fox)
          >>> Duel.GetLP(1)
          5600

  - name: EFFECT_EXTRA_ATTACK_MONSTER
    value: 346
    summary: The monster can make more attacks in each Battle Phase, on monsters only.
    description: After a direct attack it gets none.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the affected monster. Returns the number of extra attacks."
    related: [EFFECT_EXTRA_ATTACK]
    examples:
      - title: The third attack would have to be direct, so it is not allowed.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local imp, fox = opp.monster("Pebble Imp"), opp.monster("Cinder Fox")
          give(sentry, {code=EFFECT_EXTRA_ATTACK_MONSTER, value=2})

          >>> you.attack(sentry, imp)
          >>> you.attack(sentry, fox)
          >>> sentry:GetAttackableTarget()
          {}, false

  - name: EFFECT_ATTACK_ALL
    value: 193
    summary: The monster can attack each of the opponent's monsters.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        `(e,c)`, where `c` is a possible target. Returns how many times it can be attacked: 1 or true for
        once, false to leave it out.
    examples:
      - title: After one attack, only the other monster is left to attack.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local moth = opp.monster("Moth Scholar", {pos=POS_FACEUP_DEFENSE})
          local fox = opp.monster("Cinder Fox")
          give(sentry, {code=EFFECT_ATTACK_ALL, value=1})

          >>> you.attack(sentry, moth)
          >>> sentry:GetAttackableTarget()
          {Cinder Fox}, false

  - name: EFFECT_DEFENSE_ATTACK
    value: 190
    summary: The monster can attack while in face-up Defense Position.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        Optional. `(e,c)`. 1 or true makes it use its DEF for damage calculation; otherwise it uses its ATK.

  - name: EFFECT_MUST_ATTACK
    value: 191
    summary: The monster must attack if able.
    description: >-
      Its controller can neither skip the Battle Phase nor leave it while the monster can still attack, and
      cannot give up the attack in a replay.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    related: [EFFECT_MUST_ATTACK_MONSTER]
    examples:
      - title: >-
          Its target disappears, and in the replay you are not asked whether to go on: it must attack
          directly.
        duel: |
          local fox = you.monster("Cinder Fox")
          local imp, gust = opp.monster("Pebble Imp"), opp.facedown("Homeward Gust")
          give(fox, {code=EFFECT_MUST_ATTACK})

          >>> you.attack(fox, imp)
          >>> opp.activate(gust, imp)
          >>> resolve()
          >>> Duel.GetLP(1)
          6800

  - name: EFFECT_FIRST_ATTACK
    value: 192
    summary: While this monster can attack, its controller's other monsters cannot.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]

  - name: EFFECT_MUST_ATTACK_MONSTER
    value: 344
    summary: If the monster attacks, it must attack one of certain monsters. It does not force an attack.
    description: If no monster fits, it cannot attack at all, so give the effect a condition.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is a possible target. Returns true for those that it must choose from."

  - name: EFFECT_ONLY_ATTACK_MONSTER
    value: 343
    summary: The monster can attack only one particular monster. If none or several fit, it cannot attack.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is a possible target. Returns true for the one."

  - name: EFFECT_ONLY_BE_ATTACKED
    value: 196
    summary: The opponent's monsters can attack only this monster. If two have it, they cannot attack at all.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]

  - name: EFFECT_MUST_BE_ATTACKED
    value: 195
    summary: Obsolete. The core does not read it; use `EFFECT_MUST_ATTACK_MONSTER`.
    effect:
      types: []

  - name: EFFECT_RISE_TO_FULL_HEIGHT
    value: 342
    summary: Obsolete. The core does not read it; use `EFFECT_ONLY_ATTACK_MONSTER`.
    effect:
      types: []

  - name: EFFECT_CANNOT_BE_BATTLE_TARGET
    value: 70
    summary: The monster cannot be chosen as an attack target.
    description: >-
      It still stands in the way of direct attacks; with `EFFECT_IGNORE_BATTLE_TARGET` it does not.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: >-
        `(e,c)`, where `c` is the attacker. Returns true to forbid it. `aux.imval1` exempts attackers that are
        unaffected by the effect.
    examples:
      - title: Once the other monster is gone, the second attacker has no target and cannot attack directly.
        duel: |
          local sentry, prowler = you.monster("Gate Sentry"), you.monster("Dusk Prowler")
          local fox, imp = opp.monster("Cinder Fox"), opp.monster("Pebble Imp")
          give(fox, {code=EFFECT_CANNOT_BE_BATTLE_TARGET, value=aux.imval1})

          >>> you.attack(sentry, imp)
          >>> prowler:GetAttackableTarget()
          {}, false

  - name: EFFECT_IGNORE_BATTLE_TARGET
    value: 72
    summary: The monster cannot be attacked, and does not prevent direct attacks.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the attacker. Returns true to apply."
    related: [EFFECT_CANNOT_BE_BATTLE_TARGET]

  - name: EFFECT_CANNOT_SELECT_BATTLE_TARGET
    value: 332
    summary: The affected monster cannot choose certain attack targets.
    mistake: >-
      Pointing the target range at the monsters to protect. It goes on the attackers, and the value names the
      protected ones.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is a possible target. Returns true to forbid it."
    related: [EFFECT_CANNOT_BE_BATTLE_TARGET]
    examples:
      - title: >-
          "Your opponent's monsters cannot target monsters for attacks, except this one."
        duel: |
          local sentry = you.monster("Gate Sentry")
          local moth, imp = opp.monster("Moth Scholar"), opp.monster("Pebble Imp")
          give(moth, {type=EFFECT_TYPE_FIELD, code=EFFECT_CANNOT_SELECT_BATTLE_TARGET,
            range=LOCATION_MZONE, target_range={0,LOCATION_MZONE},
            value=function(e,c) return c~=e:GetHandler() end})

          >>> local targets = sentry:GetAttackableTarget()
          >>> targets
          {Moth Scholar}

  - name: EFFECT_PATRICIAN_OF_DARKNESS
    value: 345
    summary: When the player attacks, their opponent chooses the attack targets.
    effect:
      types: [EFFECT_TYPE_FIELD]
      affects: players

  - name: EFFECT_BATTLE_DESTROY_REDIRECT
    value: 204
    summary: Monsters that this monster destroys by battle go to another place than the GY.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      value: "`(e,c)`, where `c` is the destroyed monster. Returns the location, such as `LOCATION_REMOVED`."

  - name: EFFECT_MATCH_KILL
    value: 300
    summary: If the monster's direct attack brings the opponent's LP to 0, its controller wins the Match.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
