format: 1
family: events
topic: Battle
constants:
  - name: EVENT_ATTACK_ANNOUNCE
    value: 1130
    summary: A monster declared an attack.
    description: >-
      A single effect hears it only on the attacker. It is not raised again when a replay picks a new target.
    mistake: Using `rp` for the attacking player. It is always 0; use `ep`.
    event:
      heard_by: [single, field]
      eg: The attacker. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: The attacking player.
      ev: Always 0.
      re: Always nil.
      r: Always 0.
      rp: Always 0, whoever is involved.
    related: [EVENT_BE_BATTLE_TARGET, Duel.GetAttacker, Duel.NegateAttack]
    examples:
      - title: When the opponent attacks, `ep` is 1 but `rp` is not.
        duel: |
          local prowler = opp.monster("Dusk Prowler")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_ATTACK_ANNOUNCE,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.end_turn()
          >>> opp.attack(prowler)
          eg: {Dusk Prowler} ep: 1 ev: 0 re: nil r: 0 rp: 0

  - name: EVENT_BE_BATTLE_TARGET
    value: 1131
    summary: A monster was chosen as an attack target. A direct attack does not raise it.
    description: Unlike `EVENT_ATTACK_ANNOUNCE`, it is raised again when a replay picks a new target.
    event:
      heard_by: [single, field]
      eg: The attack target. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: The player who is being attacked.
      ev: Always 0.
      re: Always nil.
      r: 0, or `REASON_REPLACE` when `Duel.ChangeAttackTarget` chose it.
      rp: Always 0, whoever is involved.
    related: [EVENT_ATTACK_ANNOUNCE, Duel.GetAttackTarget]
    examples:
      - title: The group holds the target, not the attacker.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local fox = opp.monster("Cinder Fox")
          give(opp, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_BE_BATTLE_TARGET,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.attack(sentry, fox)
          eg: {Cinder Fox} ep: 1 ev: 0 re: nil r: 0 rp: 0

  - name: EVENT_ATTACK_DISABLED
    value: 1142
    summary: "`Duel.NegateAttack` negated an attack."
    event:
      heard_by: [field]
      eg: The attacker.
      ep: Always `PLAYER_NONE`.
      ev: Always 0.
      re: The effect that negated the attack.
      r: Always 0.
      rp: The player who negated it.
    examples:
      - title: A Trap stops a direct attack.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local halt = opp.facedown("Halt Order")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_ATTACK_DISABLED,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.attack(sentry)
          >>> opp.activate(halt)
          >>> resolve()
          eg: {Gate Sentry} ep: 2 ev: 0 re: <effect of Halt Order> r: 0 rp: 1

  - name: EVENT_BATTLE_START
    value: 1132
    summary: '"At the start of the Damage Step". A face-down attack target has not been flipped yet.'
    description: A battle started by `Duel.CalculateDamage` does not raise it.
    mistake: Using it for "at the start of the Battle Phase". That is `EVENT_PHASE+PHASE_BATTLE_START`.
    event:
      heard_by: [single, field]
      eg: Always nil. Use `Duel.GetAttacker` and `Duel.GetAttackTarget`.
      ep: Always 0, whoever is involved.
      ev: 1 for a single effect on the attack target. Otherwise 0.
      re: Always nil.
      r: Always 0.
      rp: Always 0, whoever is involved.
    related: [EVENT_BATTLE_CONFIRM]
    examples:
      - title: The Set monster is still face-down.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local fox = opp.monster("Cinder Fox", {pos=POS_FACEDOWN_DEFENSE})
          give(sentry, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_BATTLE_START,
            operation=function(e,tp,eg,ep,ev,re,r,rp) print(eg,ep,ev,re,r,rp,fox:IsFacedown()) end})

          >>> you.attack(sentry, fox)
          nil 0 0 nil 0 0 true

  - name: EVENT_BATTLE_CONFIRM
    value: 1133
    summary: '"Before damage calculation". A face-down attack target has now been flipped.'
    description: A battle started by `Duel.CalculateDamage` does not raise it.
    event:
      heard_by: [single, field]
      eg: Always nil. Use `Duel.GetAttacker` and `Duel.GetAttackTarget`.
      ep: Always 0, whoever is involved.
      ev: 1 for a single effect on the attack target. Otherwise 0.
      re: Always nil.
      r: Always 0.
      rp: Always 0, whoever is involved.
    related: [EVENT_BATTLE_START, EVENT_PRE_DAMAGE_CALCULATE]
    examples:
      - title: The attack target is face-up, and its own effect gets 1 in `ev`.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local fox = opp.monster("Cinder Fox", {pos=POS_FACEDOWN_DEFENSE})
          give(fox, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_BATTLE_CONFIRM,
            operation=function(e,tp,eg,ep,ev,re,r,rp) print(eg,ep,ev,re,r,rp,fox:IsFaceup()) end})

          >>> you.attack(sentry, fox)
          nil 0 1 nil 0 0 true

  - name: EVENT_PRE_DAMAGE_CALCULATE
    value: 1134
    summary: '"During damage calculation", just before ATK and DEF are compared.'
    description: A battle started by `Duel.CalculateDamage` does not raise it.
    mistake: Using it for "before damage calculation", as its name suggests. That is `EVENT_BATTLE_CONFIRM`.
    event:
      heard_by: [single, field]
      eg: Always nil. Use `Duel.GetAttacker` and `Duel.GetAttackTarget`.
      ep: Always 0, whoever is involved.
      ev: 1 for a single effect on the attack target. Otherwise 0.
      re: Always nil.
      r: Always 0.
      rp: Always 0, whoever is involved.
    related: [PHASE_DAMAGE_CAL]
    examples:
      - title: A bonus given here wins the battle, and is gone afterwards.
        duel: |
          local fox = you.monster("Cinder Fox")
          local sentry = opp.monster("Gate Sentry")
          give(fox, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_PRE_DAMAGE_CALCULATE,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print(eg,ep,ev,re,r,rp)
              give(fox, {code=EFFECT_UPDATE_ATTACK, value=1000, reset=RESET_PHASE+PHASE_DAMAGE_CAL})
            end})

          >>> you.attack(fox, sentry)
          nil 0 0 nil 0 0
          >>> Duel.GetLP(1), fox:GetAttack()
          7400, 1200

  - name: EVENT_PRE_BATTLE_DAMAGE
    value: 1136
    summary: Battle damage has been worked out and is about to be taken. For `EFFECT_TYPE_CONTINUOUS` only.
    description: >-
      `Duel.ChangeBattleDamage` can still alter it. It is raised once for each player who would take damage,
      and single effects hear it on both monsters. It is not raised when `EFFECT_BATTLE_DAMAGE_TO_EFFECT`
      makes it effect damage.
    event:
      heard_by: [single, field]
      eg: The monster that inflicts the damage. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: The player who would take it.
      ev: The amount.
      re: Always nil.
      r: Always 0.
      rp: The controller of the monster that inflicts it.
    related: [EFFECT_CHANGE_BATTLE_DAMAGE]
    examples:
      - title: The damage is known, and LP have not changed yet.
        duel: |
          local sentry = you.monster("Gate Sentry")
          give(opp, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_PRE_BATTLE_DAMAGE,
            operation=function(e,tp,eg,ep,ev,re,r,rp) print(eg,ep,ev,re,r,rp,Duel.GetLP(ep)) end})

          >>> you.attack(sentry)
          {Gate Sentry} 1 1600 nil 0 0 8000
      - title: The Sentry's damage counts as effect damage, so only the Fox's raises it.
        duel: |
          local sentry, fox = you.monster("Gate Sentry"), you.monster("Cinder Fox")
          give(sentry, {code=EFFECT_BATTLE_DAMAGE_TO_EFFECT})
          give(opp, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_PRE_BATTLE_DAMAGE,
            operation=function(e,tp,eg,ep,ev) print(eg,ev) end})

          >>> you.attack(sentry)
          >>> you.attack(fox)
          {Cinder Fox} 1200

  - name: EVENT_BATTLE_DAMAGE
    value: 1143
    summary: A player took battle damage.
    description: >-
      A single effect hears it on the monster that inflicted the damage, which may be the attack target. Test
      `ep~=tp` for "to your opponent". It is not raised when `EFFECT_BATTLE_DAMAGE_TO_EFFECT` makes it effect
      damage.
    event:
      heard_by: [single, field]
      eg: The monster that inflicted it. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: The player who took it.
      ev: The amount.
      re: Always nil.
      r: Always 0, not `REASON_BATTLE`.
      rp: The controller of that monster.
    related: [EVENT_DAMAGE]
    examples:
      - title: Attacking a wall, you take damage from the defender.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local moth = opp.monster("Moth Scholar", {pos=POS_FACEUP_DEFENSE})
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_BATTLE_DAMAGE,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.attack(sentry, moth)
          eg: {Moth Scholar} ep: 0 ev: 400 re: nil r: 0 rp: 1

  - name: EVENT_BATTLED
    value: 1138
    summary: '"After damage calculation". A monster that lost is still on the field.'
    description: It is raised for direct attacks too, so `Card.GetBattleTarget` may be nil.
    event:
      heard_by: [single, field]
      eg: Always nil. Use `Duel.GetAttacker` and `Duel.GetAttackTarget`.
      ep: Always 0, whoever is involved.
      ev: 1 for a single effect on the attack target. Otherwise 0.
      re: Always nil.
      r: Always 0.
      rp: Always `PLAYER_NONE`.
    related: [STATUS_BATTLE_DESTROYED, EVENT_DAMAGE_STEP_END]
    examples:
      - title: The loser is marked, but has not left.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local fox = opp.monster("Cinder Fox")
          give(fox, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_BATTLED,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print(eg,ep,ev,re,r,rp==PLAYER_NONE)
              print(fox:IsOnField(), fox:IsStatus(STATUS_BATTLE_DESTROYED))
            end})

          >>> you.attack(sentry, fox)
          nil 0 1 nil 0 true
          true true

  - name: EVENT_BATTLE_DESTROYING
    value: 1139
    summary: A monster destroyed another by battle. This is the winner's event.
    description: >-
      It comes at the end of the Damage Step, when the loser has left. If they destroy each other it is raised
      for both, so test `Card.IsRelateToBattle` when the winner must survive.
    mistake: Looking for the destroyed monster in `eg`. Use `Card.GetBattleTarget` on the winner.
    event:
      heard_by: [single, field]
      eg: The monsters that destroyed. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: Always 0, whoever is involved.
      ev: 1 for a single effect on the attack target. Otherwise 0.
      re: Always nil.
      r: >-
        For a single effect, the loser's reason: `REASON_DESTROY+REASON_BATTLE`, with `REASON_REDIRECT` after
        `EFFECT_TO_GRAVE_REDIRECT`, but not after `EFFECT_BATTLE_DESTROY_REDIRECT`. For a field effect, 0.
      rp: For a single effect, the winner's controller. For a field effect, 0.
    related: [EVENT_BATTLE_DESTROYED, aux.bdocon, aux.bdgcon]
    examples:
      - title: The group holds the winner, and the loser is found from it.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local fox = opp.monster("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_BATTLE_DESTROYING,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print(eg,ep,ev,re,r,rp)
              print(where(eg:GetFirst():GetBattleTarget()))
            end})

          >>> you.attack(sentry, fox)
          {Gate Sentry} 0 0 nil 0 0
          opponent's GY

  - name: EVENT_BATTLE_DESTROYED
    value: 1140
    summary: A monster was destroyed by battle and has left the field. This is the loser's event.
    mistake: >-
      Assuming that the monster is in the GY. It may have been banished or gone to the Extra Deck, so "and
      sent to the GY" needs its own test.
    event:
      heard_by: [single, field]
      eg: The destroyed monsters. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: Always 0, whoever is involved.
      ev: 1 for a single effect on the attack target. Otherwise 0.
      re: Always nil.
      r: >-
        For a single effect, the loser's reason: `REASON_DESTROY+REASON_BATTLE`, with `REASON_REDIRECT` after
        `EFFECT_TO_GRAVE_REDIRECT`, but not after `EFFECT_BATTLE_DESTROY_REDIRECT`. For a field effect, 0.
      rp: For a single effect, the winner's controller. For a field effect, 0.
    related: [EVENT_BATTLE_DESTROYING, EVENT_DESTROYED, Card.GetReasonCard]
    examples:
      - title: Your attacker loses to a stronger monster.
        duel: |
          local fox = you.monster("Cinder Fox")
          local sentry = opp.monster("Gate Sentry")
          give(fox, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_BATTLE_DESTROYED,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> you.attack(fox, sentry)
          eg: nil ep: 0 ev: 0 re: nil r: REASON_BATTLE+REASON_DESTROY rp: 1

  - name: EVENT_DAMAGE_STEP_END
    value: 1141
    summary: '"At the end of the Damage Step". Destroyed monsters have left.'
    description: Single effects hear it on both monsters, even one that is now in the GY.
    event:
      heard_by: [single, field]
      eg: Always nil. Use `Duel.GetAttacker` and `Duel.GetAttackTarget`.
      ep: Always 0, whoever is involved.
      ev: 1 for a single effect on the attack target. Otherwise 0.
      re: Always nil.
      r: Always 0.
      rp: Always 0, whoever is involved.
    related: [aux.dsercon, Card.IsRelateToBattle]
    examples:
      - title: The destroyed attack target hears it from the GY.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local fox = opp.monster("Cinder Fox")
          give(fox, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_DAMAGE_STEP_END,
            operation=function(e,tp,eg,ep,ev,re,r,rp) print(eg,ep,ev,re,r,rp,where(fox)) end})

          >>> you.attack(sentry, fox)
          nil 0 1 nil 0 0 opponent's GY

  - name: EVENT_DAMAGE_CALCULATING
    value: 1135
    summary: Never raised. Use `EVENT_PRE_DAMAGE_CALCULATE`.
    event:
      heard_by: []
      eg: Never passed.
      ep: Never passed.
      ev: Never passed.
      re: Never passed.
      r: Never passed.
      rp: Never passed.

  - name: EVENT_BATTLE_END
    value: 1137
    summary: >-
      Never raised. Use `EVENT_BATTLED`, or `EVENT_PHASE+PHASE_BATTLE` for the end of the Battle Phase.
    event:
      heard_by: []
      eg: Never passed.
      ep: Never passed.
      ev: Never passed.
      re: Never passed.
      r: Never passed.
      rp: Never passed.
