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
      calls:
        - callback: cost
          description: Optional. It only checks; the operation pays.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster that would attack.}
            - {name: tp, type: player, description: The player who would attack.}
          returns:
            - {name: payable, type: boolean, description: "Whether it can be paid. If not, the monster is not offered."}
        - callback: operation
          description: Optional. It pays as the attack is declared, for a player effect too.
          params:
            - use: callback_no_event
    examples:
      - title: Each attack costs 500 LP.
        duel: |
          local fox, imp = you.monster("Cinder Fox"), you.monster("Pebble Imp")
          give(you, {code=EFFECT_ATTACK_COST, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0},
            cost=function(e,c,tp) return Duel.CheckLPCost(tp,500) end,
            operation=function(e,tp) Duel.PayLPCost(tp,500) end})

          >>> you.attack(fox)
          >>> you.attack(imp)
          >>> Duel.GetLP(0), Duel.GetLP(1)
          7000, 6500

  - name: EFFECT_ATTACK_DISABLED
    value: 197
    summary: The core's own mark on a monster whose attack `Duel.NegateAttack` has negated.
    description: >-
      While it is there the monster cannot attack. The core takes it off when it has stopped the attack,
      but leaves it on if the attack was negated in the Damage Step.
    effect:
      types: [EFFECT_TYPE_SINGLE]
    examples:
      - title: The mark is there once the Trap has resolved, and gone when the attack is over.
        duel: |
          local sentry, halt = you.monster("Gate Sentry"), opp.facedown("Halt Order")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_CHAIN_END,
            operation=function() print(sentry:IsHasEffect(EFFECT_ATTACK_DISABLED)~=nil) end})

          >>> you.attack(sentry)
          >>> opp.activate(halt)
          >>> resolve()
          true
          >>> sentry:IsHasEffect(EFFECT_ATTACK_DISABLED)~=nil, Duel.GetLP(1)
          false, 8000

  - name: EFFECT_DIRECT_ATTACK
    value: 74
    summary: The monster can attack directly, even if the opponent controls monsters.
    description: >-
      It does not help while `EFFECT_MUST_ATTACK_MONSTER`, `EFFECT_ONLY_ATTACK_MONSTER` or
      `EFFECT_ONLY_BE_ATTACKED` sets the target.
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
    needs: [value]
    mistake: Giving the total. "Can make a second attack" is 1, not 2.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - name: extra
              type: integer
              description: The number of extra attacks. The highest value wins; they do not add up.
    related: [EFFECT_EXTRA_ATTACK_MONSTER, Duel.ChainAttack]
    examples:
      - title: One extra attack for each card in your GY makes two direct attacks.
        duel: |
          local fox = you.monster("Cinder Fox")
          you.grave("Pebble Imp")
          give(fox, {code=EFFECT_EXTRA_ATTACK,
            value=function(e,c) return Duel.GetFieldGroupCount(c:GetControler(),LOCATION_GRAVE,0) end})

          >>> you.attack(fox)
          >>> you.attack(fox)
          >>> Duel.GetLP(1)
          5600

  - name: EFFECT_EXTRA_ATTACK_MONSTER
    value: 346
    summary: The monster can make more attacks in each Battle Phase, on monsters only.
    needs: [value]
    description: After a direct attack it gets none.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_monster
          returns:
            - name: extra
              type: integer
              description: The number of extra attacks. The highest value wins; they do not add up.
    related: [EFFECT_EXTRA_ATTACK]
    examples:
      - title: It has two extra attacks, but the last would have to be direct, so it is not allowed.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local imp, fox = opp.monster("Pebble Imp"), opp.monster("Cinder Fox")
          give(sentry, {code=EFFECT_EXTRA_ATTACK_MONSTER, value=function(e,c) return c:GetLevel()-2 end})

          >>> you.attack(sentry, imp)
          >>> you.attack(sentry, fox)
          >>> sentry:GetAttackableTarget()
          {}, false

  - name: EFFECT_ATTACK_ALL
    value: 193
    summary: The monster can attack each of the opponent's monsters.
    needs: [value]
    description: >-
      Its first attack may be on anything. After a direct attack, or one on a monster that the value leaves
      out, it gets no more.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: A possible target.}
          returns:
            - name: times
              type: integer|boolean
              description: "How many times it can be attacked: 1 or true for once, false to leave it out."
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
      - title: After attacking one Defense Position monster, it can attack only the other one in that position.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local imp = opp.monster("Pebble Imp", {pos=POS_FACEUP_DEFENSE})
          opp.monster("Reed Sprite", {pos=POS_FACEUP_DEFENSE})
          opp.monster("Cinder Fox")
          give(sentry, {code=EFFECT_ATTACK_ALL, value=function(e,c) return c:IsDefensePos() end})

          >>> you.attack(sentry, imp)
          >>> sentry:GetAttackableTarget()
          {Reed Sprite}, false

  - name: EFFECT_DEFENSE_ATTACK
    value: 190
    summary: The monster can attack while in face-up Defense Position.
    old_names:
      - name: EFFECT_DEFENCE_ATTACK
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: Optional. Without one it uses its ATK.
          params:
            - use: callback_monster
          returns:
            - {name: defense, type: boolean, description: true or 1 to use its DEF for damage calculation.}
    examples:
      - title: The Moth attacks from Defense Position, with the higher of its ATK and DEF.
        duel: |
          local moth = you.monster("Moth Scholar", {pos=POS_FACEUP_DEFENSE})
          give(moth, {code=EFFECT_DEFENSE_ATTACK, value=function(e,c) return c:GetDefense()>c:GetAttack() end})

          >>> you.attack(moth)
          >>> Duel.GetLP(1)
          6000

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
    summary: While this monster can attack, its controller's monsters without this effect cannot.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: Only the Imp is offered as an attacker, until it has attacked.
        duel: |
          local fox, imp = you.monster("Cinder Fox"), you.monster("Pebble Imp")
          give(imp, {code=EFFECT_FIRST_ATTACK})

          >>> you.next_phase()
          -- This prints what the player is offered.
          >>> show_decisions()
          you BattleCommand: attackers=[Pebble Imp (your Monster Zone 1)] can_main2=true can_end=true
          >>> you.attack(imp)
          ...
          you BattleCommand: attackers=[Cinder Fox (your Monster Zone 0)] can_main2=true can_end=true

  - name: EFFECT_MUST_ATTACK_MONSTER
    value: 344
    summary: If the monster attacks, it must attack one of certain monsters. It does not force an attack.
    needs: [value]
    description: >-
      If no monster fits, it cannot attack at all, so give the effect a condition. It overrides
      `EFFECT_CANNOT_BE_BATTLE_TARGET` and `EFFECT_CANNOT_SELECT_BATTLE_TARGET`, but not
      `EFFECT_IGNORE_BATTLE_TARGET`. Under two such effects, the opponent picks among the monsters that fit either.
      `EFFECT_ONLY_ATTACK_MONSTER` and `EFFECT_ONLY_BE_ATTACKED` override it.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: A possible target.}
          returns:
            - {name: required, type: boolean, description: true for those that it must choose from.}
    examples:
      - title: The Sentry must attack the Moth, even though the Moth cannot be chosen as a target.
        duel: |
          local sentry, fox = you.monster("Gate Sentry"), you.monster("Cinder Fox")
          local moth, imp = opp.monster("Moth Scholar"), opp.monster("Pebble Imp")
          give(moth, {code=EFFECT_CANNOT_BE_BATTLE_TARGET, value=1})
          give(sentry, {code=EFFECT_MUST_ATTACK_MONSTER, value=function(e,c) return c:IsRace(RACE_SPELLCASTER) end})

          >>> you.next_phase()
          >>> sentry:GetAttackableTarget()
          {Moth Scholar}, false
          >>> fox:GetAttackableTarget()
          {Pebble Imp}, false

  - name: EFFECT_ONLY_ATTACK_MONSTER
    value: 343
    summary: The monster can attack only one particular monster. If none or several fit, it cannot attack.
    needs: [value]
    description: Unlike `EFFECT_MUST_ATTACK_MONSTER`, it does not override `EFFECT_CANNOT_BE_BATTLE_TARGET`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: A possible target.}
          returns:
            - {name: required, type: boolean, description: true for the one.}
    examples:
      - title: One Rock is a target. Two Rocks leave none.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local imp, fox, titan = opp.monster("Pebble Imp"), opp.monster("Cinder Fox"), opp.grave("Basalt Titan")
          give(sentry, {code=EFFECT_ONLY_ATTACK_MONSTER, value=function(e,c) return c:IsRace(RACE_ROCK) end})

          >>> sentry:GetAttackableTarget()
          {Pebble Imp}, false
          >>> Duel.SpecialSummon(titan, 0, 1, 1, false, false, POS_FACEUP_ATTACK)
          1
          >>> sentry:GetAttackableTarget()
          {}, false

  - name: EFFECT_ONLY_BE_ATTACKED
    value: 196
    summary: The opponent's monsters can attack only this monster. If two have it, they cannot attack at all.
    old_names:
      - name: EFFECT_AUTO_BE_ATTACKED
        note: "Check that it does what the card needs."
    description: It overrides every other code that limits attack targets, even `EFFECT_IGNORE_BATTLE_TARGET`.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: One such monster is the only target, and two leave none.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local imp, fox = opp.monster("Pebble Imp"), opp.monster("Cinder Fox")
          give(imp, {code=EFFECT_ONLY_BE_ATTACKED})

          >>> sentry:GetAttackableTarget()
          {Pebble Imp}, false
          >>> local second = give(fox, {code=EFFECT_ONLY_BE_ATTACKED})
          >>> sentry:GetAttackableTarget()
          {}, false

  - name: EFFECT_MUST_BE_ATTACKED
    value: 195
    summary: Obsolete. Nothing reads it; use `EFFECT_MUST_ATTACK_MONSTER`.
    effect:
      types: []

  - name: EFFECT_RISE_TO_FULL_HEIGHT
    value: 342
    summary: Obsolete. Nothing reads it; use `EFFECT_ONLY_ATTACK_MONSTER`.
    effect:
      types: []

  - name: EFFECT_CANNOT_BE_BATTLE_TARGET
    value: 70
    summary: The monster cannot be chosen as an attack target.
    needs: [value]
    description: >-
      It still stands in the way of direct attacks; with `EFFECT_IGNORE_BATTLE_TARGET` it does not.
      `EFFECT_MUST_ATTACK_MONSTER` and `EFFECT_ONLY_BE_ATTACKED` override it.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: "`aux.imval1` exempts attackers that are unaffected by the effect."
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster that would attack.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
    examples:
      - title: Once the other monster is gone, the second attacker has no target and cannot attack directly.
        duel: |
          local sentry, prowler = you.monster("Gate Sentry"), you.monster("Dusk Prowler")
          local fox, imp = opp.monster("Cinder Fox"), opp.monster("Pebble Imp")
          give(fox, {code=EFFECT_CANNOT_BE_BATTLE_TARGET, value=aux.imval1})

          >>> you.attack(sentry, imp)
          >>> prowler:GetAttackableTarget()
          {}, false
      - title: A value function keeps off only the stronger attacker.
        duel: |
          local sentry, prowler = you.monster("Gate Sentry"), you.monster("Dusk Prowler")
          local fox = opp.monster("Cinder Fox")
          give(fox, {code=EFFECT_CANNOT_BE_BATTLE_TARGET, value=function(e,c) return c:IsAttackAbove(1800) end})

          >>> you.next_phase()
          >>> sentry:GetAttackableTarget()
          {Cinder Fox}, false
          >>> prowler:GetAttackableTarget()
          {}, false

  - name: EFFECT_IGNORE_BATTLE_TARGET
    value: 72
    summary: The monster cannot be attacked, and does not prevent direct attacks.
    description: Only `EFFECT_ONLY_BE_ATTACKED` overrides it.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          description: Required. A plain 1 covers every attacker.
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The monster that would attack.}
          returns:
            - {name: ignore, type: boolean, description: true to be passed over by that monster.}
    related: [EFFECT_CANNOT_BE_BATTLE_TARGET]
    examples:
      - title: The Fiend passes the Fox by and can attack directly. The Warrior cannot.
        duel: |
          local sentry, prowler = you.monster("Gate Sentry"), you.monster("Dusk Prowler")
          local fox = opp.monster("Cinder Fox")
          give(fox, {code=EFFECT_IGNORE_BATTLE_TARGET, value=function(e,c) return c:IsRace(RACE_FIEND) end})

          >>> you.next_phase()
          -- The second result says whether a direct attack is possible.
          >>> prowler:GetAttackableTarget()
          {}, true
          >>> sentry:GetAttackableTarget()
          {Cinder Fox}, false

  - name: EFFECT_CANNOT_SELECT_BATTLE_TARGET
    value: 332
    summary: The affected monster cannot choose certain attack targets.
    needs: [value]
    description: "`EFFECT_MUST_ATTACK_MONSTER` and `EFFECT_ONLY_BE_ATTACKED` override it."
    mistake: >-
      Pointing the target range at the monsters to protect. It goes on the attackers, and the value names the
      protected ones.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: A possible target.}
          returns:
            - {name: forbid, type: boolean, description: true to forbid it.}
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
    examples:
      - title: You attack, and it is `opp` who is asked for the target.
        duel: |
          local fox = you.monster("Cinder Fox")
          local imp, sprite = opp.monster("Pebble Imp"), opp.monster("Reed Sprite")
          give(you, {code=EFFECT_PATRICIAN_OF_DARKNESS, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1,0}})

          -- This prints each question, after the player who is asked.
          >>> show_decisions()
          you MainCommand: ...
          >>> you.attack(fox, sprite)
          ...
          opp SelectCards: cards=[Pebble Imp ..., Reed Sprite ...] minimum=1 maximum=1
          ...

  - name: EFFECT_BATTLE_DESTROY_REDIRECT
    value: 204
    summary: Monsters that this monster destroys by battle go to another place than the GY.
    needs: [value]
    description: >-
      A Trap Monster is not redirected, and nor is a monster that is itself barred from the new place. An
      `EFFECT_CANNOT_REMOVE` for players with the target range `(1,0)` does not stop it.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, description: The destroyed monster.}
          returns:
            - {name: where, type: location, description: "The location, such as `LOCATION_REMOVED`."}
    examples:
      - title: The Sentry banishes the monster that it destroys.
        duel: |
          local sentry, fox = you.monster("Gate Sentry"), opp.monster("Cinder Fox")
          give(sentry, {code=EFFECT_BATTLE_DESTROY_REDIRECT, value=function(e,c) return LOCATION_REMOVED end})

          >>> you.attack(sentry, fox)
          >>> fox:IsLocation(LOCATION_REMOVED), fox:IsReason(REASON_BATTLE)
          true, true

  - name: EFFECT_MATCH_KILL
    value: 300
    summary: If the monster's direct attack brings the opponent's LP to 0, its controller wins the Match.
    description: >-
      The core only tells the client, so nothing changes within the duel. It must be battle damage from a
      direct attack.
    effect:
      types: [EFFECT_TYPE_SINGLE, EFFECT_TYPE_FIELD, EFFECT_TYPE_EQUIP, EFFECT_TYPE_TARGET,
        EFFECT_TYPE_XMATERIAL]
    examples:
      - title: "The condition shows when the core looks for the effect: only at the attack that ends the duel."
        duel: |
          local fox, titan = you.monster("Cinder Fox"), you.monster("Basalt Titan")
          give(you, {code=EFFECT_MATCH_KILL, target_range={LOCATION_MZONE,0},
            condition=function(e) print("Match won") return true end})

          >>> Duel.SetLP(1, 3000)
          >>> you.attack(fox)
          >>> you.attack(titan)
          Match won
          >>> winner()
          0
