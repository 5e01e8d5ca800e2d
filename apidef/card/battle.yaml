format: 1
topic: Battle
summary: Whom a monster is battling, whether it can attack, and what it has attacked this turn.
functions:
  - name: Card.GetBattleTarget
    summary: The monster that this one is battling.
    description: |
      It works from either side: the attacker gets the attack target, and the target gets the attacker. It answers from the
      attack declaration to the end of the Damage Step, even after one of the two has been destroyed, which is how "when
      this card destroys a monster by battle" finds that monster in the GY.
    mistake: |
      Forgetting direct attacks. The result is then nil, so write `local bc=c:GetBattleTarget()` and test `bc` before
      calling anything on it.
    params: [{use: self_card}]
    returns:
      - {name: opponent, type: Card, nullable: true, description: "nil in a direct attack, and for a card that is not in the battle."}
    related: [Duel.GetAttacker, Duel.GetAttackTarget, Duel.GetBattleMonster, Card.IsRelateToBattle]
    examples:
      - title: Each of the two gets the other, and a direct attack gives nil.
        duel: |
          local sentry, imp = you.monster("Gate Sentry"), you.monster("Pebble Imp")
          local fox = opp.monster("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_ATTACK_ANNOUNCE, operation=function()
            print(sentry:GetBattleTarget(), fox:GetBattleTarget(), imp:GetBattleTarget())
          end})

          >>> you.attack(sentry, fox)
          <Cinder Fox> <Gate Sentry> nil
          >>> you.attack(imp)
          nil nil nil

  - name: Card.IsRelateToBattle
    summary: Whether the card is one of the battling monsters and has not been sent away since.
    description: |
      It does for battles what `Card.IsRelateToEffect` does for targets. Test it in the operation of an effect that acts on
      "that monster" without targeting it. A monster that left the field fails even if it has come back; one that was
      flipped or changed control still passes. So does one that was attached as Xyz material, although it is off the
      field. After `Duel.ChangeAttackTarget`, the old target passes instead of the new one until the Damage Step begins.

      A monster that lost the battle passes until it is sent to the GY at the end of the Damage Step; `STATUS_BATTLE_DESTROYED`
      tells you that it is going. The answer is not cleared when the battle ends, so ask only during one.
    params: [{use: self_card}]
    returns:
      - {name: related, type: boolean, description: "True for the attacker and the attack target while they stay in a Monster Zone."}
    related: [Card.GetBattleTarget, Card.IsRelateToEffect, Card.GetRealFieldID, aux.bdcon]
    examples:
      - title: The loser is still related after damage calculation, but not in the GY.
        duel: |
          local sentry, fox = you.monster("Gate Sentry"), opp.monster("Cinder Fox")
          local function report() print(where(fox), sentry:IsRelateToBattle(), fox:IsRelateToBattle()) end
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_BATTLED, operation=report})
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_DAMAGE_STEP_END, operation=report})

          >>> you.attack(sentry, fox)
          opponent's Monster Zone 0 true true
          opponent's GY true false

  - name: Card.GetBattlePosition
    summary: The position that the monster had in its battle, before the attack flipped it.
    description: |
      A Set monster that is attacked is turned face-up before damage calculation, so afterwards neither `Card.GetPosition`
      nor `Card.GetPreviousPosition` is a sure way to know how it was attacked. This function is.

      It is recorded for both monsters once any "at the start of the Damage Step" effects have resolved, and kept until
      their next such battle. A direct attack records nothing, and nor does a battle forced with `Duel.CalculateDamage`.
    params: [{use: self_card}]
    returns:
      - {name: position, type: position, description: "One of the four exact positions; 255 if nothing has been recorded."}
    related: [Card.GetPreviousPosition, Card.GetPosition, EVENT_BATTLE_DESTROYED]
    examples:
      - title: It was attacked face-down, though it was destroyed face-up.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local imp = opp.monster("Pebble Imp", {pos=POS_FACEDOWN_DEFENSE})

          >>> you.attack(sentry, imp)
          >>> imp:GetBattlePosition() == POS_FACEDOWN_DEFENSE, imp:GetPreviousPosition() == POS_FACEUP_DEFENSE
          true, true

  - name: Card.IsAttackable
    summary: Whether the monster's position and the effects on it allow it to attack.
    description: |
      It must be in face-up Attack Position, or face-up Defense Position with `EFFECT_DEFENSE_ATTACK`. It must not be
      forbidden or under `EFFECT_CANNOT_ATTACK`, its current attack must not have been negated, and the turn player's Battle
      Phase must not be skipped.

      It ignores whose turn it is, attacks already made, `EFFECT_CANNOT_ATTACK_ANNOUNCE` and where the card is, so even
      a monster in the GY can pass. Check it before forcing a battle with `Duel.CalculateDamage` or redirecting an
      attack.
    mistake: |
      Reading the name as "can be attacked". That is `Card.IsCanBeBattleTarget`.
    params: [{use: self_card}]
    returns:
      - {name: able, type: boolean, description: "True if the monster is fit to attack."}
    related: [Card.IsChainAttackable, Card.GetAttackableTarget, Duel.CalculateDamage]
    examples:
      - title: Position and prohibitions count; having attacked does not.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")
          local scholar = you.monster("Moth Scholar", {pos=POS_FACEUP_DEFENSE})
          give(sentry, {code=EFFECT_CANNOT_ATTACK})

          >>> you.attack(fox)
          >>> fox:IsAttackable(), sentry:IsAttackable(), scholar:IsAttackable()
          true, false, false

  - name: Card.IsChainAttackable
    summary: Whether the attacking monster could attack again straight after this battle.
    description: |
      The condition for `Duel.ChainAttack`. The attacker must have survived under the turn player's control, be able to
      declare an attack, have made fewer than `max_attacks` attacks, and have something to attack. With a `max_attacks` of
      2 it is also false for a monster that has `EFFECT_EXTRA_ATTACK`, which has its second attack already. Ask in the
      Damage Step: before it, the current attack has not been counted.

      It always answers about the **current attacker**, whichever card you call it on.
    mistake: |
      Calling it when no attack has been declared, which crashes the core. In an effect that can also trigger when the
      monster is attacked, test `Duel.GetAttacker()==c` first.
    params:
      - use: self_card
      - {name: max_attacks, type: integer, default: 2, description: "The most attacks it may make in all, this one included; 0 for no limit."}
      - {name: monsters_only, type: boolean, default: false, description: "True if a direct attack will not do."}
    returns:
      - {name: able, type: boolean, description: "True if another attack is possible."}
    related: [Duel.ChainAttack, Card.IsAttackable, EFFECT_EXTRA_ATTACK]
    examples:
      - title: With the last defender gone, only a direct attack is left.
        duel: |
          local sentry, fox = you.monster("Gate Sentry"), opp.monster("Cinder Fox")
          give(sentry, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_DAMAGE_STEP_END, operation=function()
            print("again:", sentry:IsChainAttackable())
            print("again, on a monster:", sentry:IsChainAttackable(2, true))
          end})

          >>> you.attack(sentry, fox)
          again: true
          again, on a monster: false

  - name: Card.GetAttackableTarget
    summary: The monsters that this one could choose to attack, and whether it could attack directly.
    description: |
      It allows for effects that protect or force attack targets, and for attacks already used: a monster with no attack
      left gets an empty group and false. An attack counts as used once its Damage Step has begun. It does not check
      that the monster can attack at all; `Card.IsAttackable` does.

      Trust the second result only once the duel has had a Battle Phase. Before the first one, the core overlooks the other
      player's monsters and says that a direct attack is possible.

      Xyz material, or a Token that has left the field, has no opponent, and asking about it can crash the core.
    params: [{use: self_card}]
    returns:
      - {name: targets, type: Group, description: "The other player's monsters that it may attack."}
      - {name: direct, type: boolean, description: "True if it may attack directly."}
    related: [Card.IsCanBeBattleTarget, Duel.ChangeAttackTarget, Card.IsAttackable]
    examples:
      - title: A protected monster is no target, yet it still blocks a direct attack.
        duel: |
          local sentry, prowler = you.monster("Gate Sentry"), you.monster("Dusk Prowler")
          local fox, imp = opp.monster("Cinder Fox"), opp.monster("Pebble Imp")
          give(imp, {code=EFFECT_CANNOT_BE_BATTLE_TARGET, value=1})

          -- There has been no Battle Phase yet, so the second result is wrong.
          >>> sentry:GetAttackableTarget()
          {Cinder Fox}, true
          >>> you.attack(prowler, fox)
          >>> sentry:GetAttackableTarget()
          {}, false
          >>> Duel.Destroy(imp, REASON_EFFECT)
          1
          >>> sentry:GetAttackableTarget()
          {}, true

  - name: Card.IsCanBeBattleTarget
    summary: Whether no effect protects this monster from being attacked by the given one.
    description: |
      It looks at `EFFECT_CANNOT_BE_BATTLE_TARGET` and `EFFECT_IGNORE_BATTLE_TARGET` on this card, and at
      `EFFECT_CANNOT_SELECT_BATTLE_TARGET` on the attacker. Location, controller and effects that force another target are
      not considered; `Card.GetAttackableTarget` gives the real choice.
    params:
      - use: self_card
      - {name: attacker, type: Card, description: "The monster that would attack."}
    returns:
      - {name: attackable, type: boolean, description: "True if none of the three effects objects."}
    related: [Card.GetAttackableTarget, Card.IsCanBeEffectTarget]
    examples:
      - title: A monster that only weak monsters can attack.
        duel: |
          local titan, fox = you.monster("Basalt Titan"), you.monster("Cinder Fox")
          local sprite = opp.monster("Reed Sprite")
          give(sprite, {code=EFFECT_CANNOT_BE_BATTLE_TARGET, value=function(e, attacker) return attacker:IsAttackAbove(1900) end})

          >>> sprite:IsCanBeBattleTarget(titan), sprite:IsCanBeBattleTarget(fox)
          false, true

  - name: Card.GetAttackAnnouncedCount
    summary: How many attacks the monster has declared this turn.
    description: |
      A declaration counts even if the attack is then negated, so this is the test for a cost such as "this card cannot
      attack the turn you activate this effect". It starts again at 0 each turn, in a second Battle Phase, and when
      the monster leaves the field.

      | Function | Counts a battle from |
      |---|---|
      | `Card.GetAttackAnnouncedCount` | the declaration, for the attacker |
      | `Card.GetAttackedCount` | the start of the Damage Step, for the attacker |
      | `Card.GetBattledGroupCount` | damage calculation, for both monsters |
    params: [{use: self_card}]
    returns:
      - {name: count, type: integer, description: "The number of attack declarations."}
    related: [Card.GetAttackedCount, Card.GetBattledGroupCount, EVENT_ATTACK_ANNOUNCE]
    examples:
      - title: A negated attack was still declared.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local halt = opp.facedown("Halt Order")

          >>> you.attack(sentry)
          >>> opp.activate(halt)
          >>> resolve()
          >>> sentry:GetAttackAnnouncedCount(), sentry:GetAttackedCount()
          1, 0

  - name: Card.GetAttackedCount
    summary: How many of the monster's attacks this turn reached the Damage Step.
    description: |
      `c:GetAttackedCount()>0` is "if this card attacked". Direct attacks count, and negated attacks do not. It starts
      again at 0 each turn, in a second Battle Phase and when the monster leaves the field, but survives being turned
      face-down.
    mistake: |
      Reading the name as "how often it was attacked". Only the attacker's count goes up.
    params: [{use: self_card}]
    returns:
      - {name: count, type: integer, description: "The number of attacks made."}
    related: [Card.GetAttackAnnouncedCount, Card.GetAttackedGroup, Card.GetBattledGroupCount]
    examples:
      - title: Only the attacker counts the attack, and only for this turn.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local scholar = opp.monster("Moth Scholar", {pos=POS_FACEUP_DEFENSE})

          >>> you.attack(sentry, scholar)
          >>> sentry:GetAttackedCount(), scholar:GetAttackedCount()
          1, 0
          >>> you.end_turn()
          >>> sentry:GetAttackedCount()
          0

  - name: Card.GetAttackedGroup
    summary: The monsters that this one has attacked this turn.
    description: |
      A monster is added when the attack reaches the Damage Step, and stays in the list wherever it goes afterwards.
      Monsters that attacked **this** card are not included; `Card.GetBattledGroup` has both kinds. A battle forced with
      `Duel.CalculateDamage` adds nothing here, although `Card.GetAttackedCount` counts it.
    params: [{use: self_card}]
    returns:
      - {name: monsters, type: Group, description: "A new group, to which direct attacks add nothing."}
    related: [Card.GetAttackedGroupCount, Card.GetBattledGroup]
    examples:
      - title: A destroyed monster stays in the list.
        duel: |
          local sentry, fox = you.monster("Gate Sentry"), opp.monster("Cinder Fox")

          >>> you.attack(sentry, fox)
          >>> sentry:GetAttackedGroup(), where(fox)
          {Cinder Fox}, "opponent's GY"

  - name: Card.GetAttackedGroupCount
    summary: How many different things the monster has attacked this turn.
    description: |
      Attacking the same monster twice counts once, unless it left the field in between. The opposing player counts as
      one more if the monster attacked directly, so the result can be larger than the size of `Card.GetAttackedGroup`.
    params: [{use: self_card}]
    returns:
      - {name: count, type: integer, description: "Different monsters attacked, plus 1 for any number of direct attacks."}
    related: [Card.GetAttackedGroup, Card.GetAttackedCount, Card.IsDirectAttacked]
    examples:
      - title: Two direct attacks are one entry, and no monster.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_EXTRA_ATTACK, value=1})

          >>> you.attack(fox)
          >>> you.attack(fox)
          >>> fox:GetAttackedCount(), fox:GetAttackedGroupCount(), fox:GetAttackedGroup()
          2, 1, {}

  - name: Card.IsDirectAttacked
    summary: Whether the monster has attacked directly this turn.
    description: |
      It becomes true when a direct attack reaches the Damage Step, whether or not it deals damage. To know whether the
      attack being declared right now is direct, test `Duel.GetAttackTarget()==nil`.
    params: [{use: self_card}]
    returns:
      - {name: attacked, type: boolean, description: "False again next turn, in a second Battle Phase, or once it has left the field."}
    related: [Card.GetAttackedCount, Duel.GetAttackTarget, EFFECT_DIRECT_ATTACK]
    examples:
      - title: One monster clears the way and the other attacks directly.
        duel: |
          local sentry, fox = you.monster("Gate Sentry"), you.monster("Cinder Fox")
          local imp = opp.monster("Pebble Imp")

          >>> you.attack(sentry, imp)
          >>> you.attack(fox)
          >>> sentry:IsDirectAttacked(), fox:IsDirectAttacked()
          false, true

  - name: Card.GetBattledGroup
    summary: The monsters that this one has been through damage calculation with this turn.
    description: |
      It does not matter which of the two attacked. The list is emptied each turn, in a second Battle Phase, and when this
      monster leaves the field or is turned face-down. The monsters in it may have moved since, so filter by location
      before acting on them.
    params: [{use: self_card}]
    returns:
      - {name: monsters, type: Group, description: "A new group, to which direct attacks add nothing."}
    related: [Card.GetBattledGroupCount, Card.GetAttackedGroup, Card.GetBattleTarget]
    examples:
      - title: The defender has battled, though it has not attacked.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local scholar = opp.monster("Moth Scholar", {pos=POS_FACEUP_DEFENSE})

          >>> you.attack(sentry, scholar)
          >>> scholar:GetBattledGroup(), scholar:GetAttackedGroup()
          {Gate Sentry}, {}

  - name: Card.GetBattledGroupCount
    summary: How many different opponents the monster has been through damage calculation with this turn.
    description: |
      `c:GetBattledGroupCount()>0` is the usual test for "at the end of the Battle Phase, if this card attacked or was
      attacked". A direct attack counts as one opponent, although it adds no card to `Card.GetBattledGroup`. Turning the
      monster face-down resets it.
    params: [{use: self_card}]
    returns:
      - {name: count, type: integer, description: "Different monsters battled, plus 1 for any number of direct attacks."}
    related: [Card.GetBattledGroup, Card.GetAttackedCount, Duel.GetBattledCount]
    examples:
      - title: A direct attack counts as having battled.
        duel: |
          local fox, imp = you.monster("Cinder Fox"), you.monster("Pebble Imp")

          >>> you.attack(fox)
          >>> fox:GetBattledGroupCount(), #fox:GetBattledGroup(), imp:GetBattledGroupCount()
          1, 0, 0
