format: 1
topic: Battle
summary: Read the monsters in a battle, and negate, redirect or repeat an attack.
functions:
  - name: Duel.GetAttacker
    summary: Returns the attacking monster.
    description: |
      It is known from the attack declaration to the end of the Damage Step, whichever player attacks, and is
      still returned after it has left the field. Test `Card.IsRelateToBattle` before acting on it in an operation.
    mistake: >-
      Calling a method on the result in an effect that can also be used outside a battle. It is `nil` then.
    returns:
      - {name: attacker, type: Card, nullable: true, description: "The monster, or `nil` if there is no attack."}
    related: [Duel.GetAttackTarget, Duel.GetBattleMonster, Card.IsRelateToBattle, EVENT_ATTACK_ANNOUNCE]
    examples:
      - title: There is an attacker only during the attack.
        duel: |
          local drake = you.monster("Gale Drake")
          opp.facedown("Halt Order")  -- the duel waits while the opponent could use this

          >>> Duel.GetAttacker()
          nil
          >>> you.attack(drake)
          >>> Duel.GetAttacker()
          <Gale Drake>
          >>> resolve()
          >>> Duel.GetAttacker()
          nil

  - name: Duel.GetAttackTarget
    summary: Returns the monster that is being attacked.
    description: |
      It is `nil` for a direct attack, which is how "when an opponent's monster declares a direct attack" is
      tested. The monster may still be face-down at the start of the Damage Step. Being attacked is not being
      targeted by an effect.
    mistake: Forgetting direct attacks, and calling a method on `nil`.
    returns:
      - {name: target, type: Card, nullable: true, description: "The monster, or `nil` for a direct attack or no attack."}
    related: [Duel.GetAttacker, Card.GetBattleTarget, Duel.ChangeAttackTarget]
    examples:
      - title: An attack on a monster, then a direct attack.
        duel: |
          local drake, sentry = you.monster("Gale Drake"), you.monster("Gate Sentry")
          local fox = opp.monster("Cinder Fox")
          opp.facedown("Halt Order")  -- the duel waits while the opponent could use this

          >>> you.attack(drake, fox)
          >>> Duel.GetAttackTarget()
          <Cinder Fox>
          >>> you.attack(sentry)
          >>> Duel.GetAttacker(), Duel.GetAttackTarget()
          <Gate Sentry>, nil

  - name: Duel.GetBattleMonster
    summary: Returns a player's battling monster, and then their opponent's.
    description: |
      It sorts the attacker and its target by controller, which saves swapping them by hand in "when your monster
      battles an opponent's monster". In a direct attack one of the two is `nil`, and outside a battle both are.
      A monster that has gone to the GY counts as its owner's, so after that, too, a result can be `nil`.
    params:
      - {name: player, type: player, description: "Whose monster comes first."}
    returns:
      - {name: own, type: Card, nullable: true, description: "That player's monster, attacking or attacked."}
      - {name: other, type: Card, nullable: true, description: "The other player's."}
    related: [Duel.GetAttacker, Duel.GetAttackTarget, Card.GetBattleTarget]
    examples:
      - title: One battle, seen from each side.
        duel: |
          local drake = you.monster("Gale Drake")
          local fox = opp.monster("Cinder Fox")
          opp.facedown("Halt Order")  -- the duel waits while the opponent could use this

          >>> you.attack(drake, fox)
          >>> Duel.GetBattleMonster(0)
          <Gale Drake>, <Cinder Fox>
          >>> Duel.GetBattleMonster(1)
          <Cinder Fox>, <Gale Drake>

  - name: Duel.NegateAttack
    summary: Negates the current attack.
    description: |
      The monster has still used its attack, and the Battle Phase goes on. It fails if there is no attack, if the
      attacker has left the field or can no longer attack, or if the attacker is unaffected by the effect. An attack
      that is already negated, and a battle started by `Duel.CalculateDamage`, give `false` too.
    mistake: >-
      Ignoring the result in "negate the attack, then ...". Against an unaffected monster the rest must not happen.
    acts: unchecked
    returns:
      - {name: negated, type: boolean, description: "`true` if the attack was negated."}
    related: [EVENT_ATTACK_DISABLED, Duel.SkipPhase, Duel.GetAttacker]
    examples:
      - title: One attack is negated. An unaffected monster's attack goes through.
        duel: |
          local drake, titan = you.monster("Gale Drake"), you.monster("Basalt Titan")
          give(titan, {code=EFFECT_IMMUNE_EFFECT, value=aux.TRUE})
          local parry = define{name="Parry", type=TYPE_TRAP, effects={{
            code=EVENT_ATTACK_ANNOUNCE, operation=function() print(Duel.NegateAttack()) end}}}
          local first, second = opp.facedown(parry), opp.facedown(parry)

          >>> you.attack(drake)
          >>> opp.activate(first)
          >>> resolve()
          true
          >>> you.attack(titan)
          >>> opp.activate(second)
          >>> resolve()
          false
          >>> Duel.GetLP(1)
          5100

  - name: Duel.ChainAttack
    summary: Lets the attacking monster attack once again in a row.
    description: |
      Call it after damage calculation, typically on `EVENT_BATTLE_DESTROYING` or `EVENT_DAMAGE_STEP_END`, with
      `Card.IsChainAttackable` in the condition. The chance is lost if another monster attacks first. It does
      nothing if there is no attacker, or the attacker is unaffected. For a second attack at any time, use
      `EFFECT_EXTRA_ATTACK`.
    params:
      - {name: target, type: Card, optional: true, description: "The only monster that the new attack may be made on."}
    related: [Card.IsChainAttackable, EFFECT_EXTRA_ATTACK]
    examples:
      - title: After destroying a monster, it attacks directly.
        duel: |
          local fox = opp.monster("Cinder Fox", {pos=POS_FACEUP_DEFENSE})
          local duelist = you.monster(define{name="Twin Saber", attack=2000, effects={{
            type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_F, code=EVENT_BATTLE_DESTROYING,
            operation=function() Duel.ChainAttack() end}}})

          >>> you.attack(duelist, fox)
          >>> resolve()
          >>> you.attack(duelist)
          >>> duelist:GetAttackedCount(), Duel.GetLP(1)
          2, 6000

  - name: Duel.ChangeAttackTarget
    summary: Redirects the current attack to another monster, or makes it direct.
    old_names:
      - name: Duel.ReplaceAttackTarget
        note: "Check that it does what the card needs."
    description: |
      The change itself causes no replay. The new target must be one that the attacker could attack, and gets
      `EVENT_BE_BATTLE_TARGET`. In the Damage Step the attack is already spent, so a new target is normally refused.
      The call fails if the attack has been stopped. `nil` works even if the opponent controls monsters: only
      `EFFECT_CANNOT_DIRECT_ATTACK` refuses it, although an attacker that is bound to attack a monster, as by
      `EFFECT_MUST_ATTACK_MONSTER`, then gets a replay. The call does not test whether the attacker is unaffected, so
      scripts check `Card.IsImmuneToEffect`.

      If the same effect has just made the attacker vanish or attached it as material, the core can crash. Test the
      attacker with `Card.IsRelateToBattle`.
    params:
      - {name: target, type: Card, nullable: true, description: "The new attack target, or an explicit `nil` for a direct attack."}
    returns:
      - {name: changed, type: boolean, description: "`true` if the attack was redirected."}
    related: [Card.GetAttackableTarget, Duel.ChangeAttacker, Duel.CalculateDamage]
    examples:
      - title: A stronger monster takes the attack.
        duel: |
          local drake = you.monster("Gale Drake")
          local fox, titan = opp.monster("Cinder Fox"), opp.monster("Basalt Titan")
          local cover = opp.facedown(define{name="Take Cover", type=TYPE_TRAP, effects={{
            code=EVENT_ATTACK_ANNOUNCE, operation=function() print(Duel.ChangeAttackTarget(titan)) end}}})

          >>> you.attack(drake, fox)
          >>> opp.activate(cover)
          >>> resolve()
          true
          >>> fox:IsOnField(), where(drake)
          true, "your GY"
      - title: With nil, the attack goes past the monster.
        duel: |
          local drake = you.monster("Gale Drake")
          local fox = opp.monster("Cinder Fox")
          local duck = opp.facedown(define{name="Step Aside", type=TYPE_TRAP, effects={{
            code=EVENT_ATTACK_ANNOUNCE, operation=function() print(Duel.ChangeAttackTarget(nil)) end}}})

          >>> you.attack(drake, fox)
          >>> opp.activate(duck)
          >>> resolve()
          true
          >>> fox:IsOnField(), Duel.GetLP(1)
          true, 5700

  - name: Duel.ChangeAttacker
    summary: Makes another monster carry out the current attack.
    old_names:
      - name: Duel.ReplaceAttacker
        note: "Check that it does what the card needs."
    description: |
      The attack target stays the same, and the first monster has still used its attack. Nothing is checked, so
      make sure that the new monster can attack. Call it only during an attack: with none, the core crashes.
    params:
      - {name: c, type: Card, description: "The new attacker, on the same side as the old."}
      - {name: ignore_count, type: boolean, default: false, description: "`true` does not add to the new monster's `Card.GetAttackAnnouncedCount`."}
    related: [Duel.ChangeAttackTarget, Duel.GetAttacker]
    examples:
      - title: The weak monster attacks in place of the strong one.
        duel: |
          local titan, imp = you.monster("Basalt Titan"), you.monster("Pebble Imp")
          local mixup = opp.facedown(define{name="Wrong Orders", type=TYPE_TRAP, effects={{
            code=EVENT_ATTACK_ANNOUNCE, operation=function() Duel.ChangeAttacker(imp) end}}})

          >>> you.attack(titan)
          >>> opp.activate(mixup)
          >>> resolve()
          >>> Duel.GetLP(1)
          7700

  - name: Duel.CalculateDamage
    summary: Makes two monsters battle at once, as part of an effect.
    description: |
      This is "... and perform damage calculation". A face-down target is flipped and battle damage is inflicted
      straight away. Monsters destroyed by the battle leave when the chain has ended. The attack that was in
      progress, if any, does not continue. The battle starts at the comparison of ATK and DEF, so it raises no
      `EVENT_BATTLE_START`, `EVENT_BATTLE_CONFIRM` or `EVENT_PRE_DAMAGE_CALCULATE`.

      If either monster is not in a Monster Zone there is no battle, but the attack in progress still ends. If both
      are the same card, nothing happens. Until the battle is over, `Duel.Summon` and the other booked Summons are
      ignored. Call it from a Chain Link's operation.
    acts: true
    params:
      - {name: attacker, type: Card, description: "The monster that attacks."}
      - {name: target, type: Card, nullable: true, description: "The monster attacked, or `nil` for a direct attack."}
      - {name: new_attack, type: boolean, default: false, description: "`true` counts it as a further attack by the turn player, and allows it while another such battle is unfinished. Do not use it for two battles in one operation: the first is never finished, so a monster that it destroyed stays on the field, and the duel stays in the Damage Step."}
    related: [Duel.ChangeAttackTarget, Card.IsAttackable, Card.IsImmuneToEffect]
    examples:
      - title: The attacker is made to battle its own ally, and never reaches the opponent.
        duel: |
          local drake, fox = you.monster("Gale Drake"), you.monster("Cinder Fox")
          local fog = opp.facedown(define{name="Thick Fog", type=TYPE_TRAP, effects={{
            code=EVENT_ATTACK_ANNOUNCE, operation=function() Duel.CalculateDamage(drake, fox) end}}})

          >>> you.attack(drake)
          >>> opp.activate(fog)
          >>> resolve()
          >>> where(fox), Duel.GetLP(0), Duel.GetLP(1)
          "your GY", 6900, 8000

  - name: Duel.GetBattleDamage
    summary: Returns the battle damage that a player is about to take.
    description: |
      The figure is worked out for damage calculation, so read it on `EVENT_PRE_DAMAGE_CALCULATE` or
      `EVENT_PRE_BATTLE_DAMAGE`. At other times it is 0 or left over from the last damage calculation. Once the damage
      has been inflicted, `ev` of `EVENT_BATTLE_DAMAGE` has the amount.
    params:
      - {name: player, type: player, description: "Who would take it."}
    returns:
      - {name: damage, type: integer, description: "The amount, or 0."}
    related: [Duel.ChangeBattleDamage, EVENT_PRE_BATTLE_DAMAGE, EFFECT_AVOID_BATTLE_DAMAGE]
    examples:
      - title: 2300 ATK against 1200 ATK.
        duel: |
          local drake = you.monster("Gale Drake")
          local fox = opp.monster("Cinder Fox")
          give(opp, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_PRE_BATTLE_DAMAGE,
            operation=function() print(Duel.GetBattleDamage(0), Duel.GetBattleDamage(1)) end})

          >>> you.attack(drake, fox)
          0 1100

  - name: Duel.ChangeBattleDamage
    summary: Overwrites the battle damage that a player is about to take.
    description: |
      It works from a continuous effect on `EVENT_PRE_BATTLE_DAMAGE`; set any earlier, the figure is worked out
      afresh. It ignores the rules for combining "double" and "halve", so prefer `EFFECT_CHANGE_BATTLE_DAMAGE`
      or `aux.ChangeBattleDamage` for those.
    params:
      - {name: player, type: player, description: "Who takes the damage."}
      - {name: damage, type: integer, description: "The new amount."}
      - {name: only_if_damaged, type: boolean, default: true, description: "`true` leaves damage of 0 as it is. `false` sets it regardless."}
    related: [Duel.GetBattleDamage, EFFECT_CHANGE_BATTLE_DAMAGE, aux.ChangeBattleDamage]
    examples:
      - title: The opponent's damage becomes 100. You were taking none, so yours is not changed.
        duel: |
          local drake = you.monster("Gale Drake")
          give(opp, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_PRE_BATTLE_DAMAGE,
            operation=function()
              Duel.ChangeBattleDamage(0, 100)
              Duel.ChangeBattleDamage(1, 100)
            end})

          >>> you.attack(drake)
          >>> Duel.GetLP(0), Duel.GetLP(1)
          8000, 7900

  - name: Duel.IsDamageCalculated
    summary: Says whether damage calculation is over in the current Damage Step.
    description: |
      `PHASE_DAMAGE` covers the times both before and after damage calculation, and this tells them apart. Most fast
      effects that change ATK may be activated before and not after, which `aux.dscon` tests for you. The answer stays
      `true` until the next Damage Step begins, so check the phase as well.
    returns:
      - {name: calculated, type: boolean, description: "`true` once damage has been calculated, and at the end of a Damage Step that skipped the calculation."}
    related: [aux.dscon, Duel.GetCurrentPhase, EFFECT_FLAG_DAMAGE_STEP]
    examples:
      - title: The phase is the same before and after.
        duel: |
          local drake = you.monster("Gale Drake")
          local function report() print(names("PHASE", Duel.GetCurrentPhase()), Duel.IsDamageCalculated()) end
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_BATTLE_START, operation=report})
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_BATTLED, operation=report})

          >>> you.attack(drake)
          PHASE_DAMAGE false
          PHASE_DAMAGE true

  - name: Duel.GetBattledCount
    summary: Counts a player's attacks this turn that reached the Damage Step.
    description: |
      Direct attacks count. An attack that was negated does not, although `Duel.GetActivityCount` with
      `ACTIVITY_ATTACK` includes it. The player who is attacked gets no count. A battle made by `Duel.CalculateDamage`
      counts only with its `new_attack`.
    params:
      - {name: player, type: player, description: "The attacking player."}
    returns:
      - {name: count, type: integer, description: "How many such attacks that player has made."}
    related: [Duel.GetActivityCount, Card.GetBattledGroupCount]
    examples:
      - title: Two attacks, of which one is negated.
        duel: |
          local drake, fox = you.monster("Gale Drake"), you.monster("Cinder Fox")
          local halt = opp.facedown("Halt Order")

          >>> you.attack(drake)
          >>> opp.activate(halt)
          >>> you.attack(fox)
          >>> Duel.GetBattledCount(0), Duel.GetActivityCount(0, ACTIVITY_ATTACK)
          1, 2
