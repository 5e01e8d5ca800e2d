format: 1
family: events
topic: Life Points, coins and dice
constants:
  - name: EVENT_DAMAGE
    value: 1111
    summary: A player took damage, by battle or by an effect.
    description: Paying LP and `Duel.SetLP` are not damage.
    event:
      heard_by: [field]
      eg: For battle damage, the monster that inflicted it. nil for effect damage.
      ep: The player who took it.
      ev: The amount.
      re: The effect that inflicted it. nil for battle damage.
      r: >-
        `REASON_BATTLE`, or the reason given to `Duel.Damage`, which is usually `REASON_EFFECT`. A gain of LP that
        was turned into damage has `REASON_EFFECT` and `REASON_RRECOVER`, so test it with `&`.
      rp: The player who inflicted it.
    related: [EVENT_BATTLE_DAMAGE]
    examples:
      - title: Effect damage has `re` and no `eg`. Battle damage has the reverse.
        duel: |
          local adept = you.monster("Ember Adept")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_DAMAGE,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> you.activate(adept)
          >>> resolve()
          eg: nil ep: 1 ev: 500 re: <effect of Ember Adept> r: REASON_EFFECT rp: 0
          >>> you.attack(adept)
          eg: {Ember Adept} ep: 1 ev: 1400 re: nil r: REASON_BATTLE rp: 0

  - name: EVENT_RECOVER
    value: 1112
    summary: A player gained LP. `Duel.SetLP` does not raise it.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: The player who gained them.
      ev: The amount.
      re: The effect that gave them. nil if battle damage was reversed.
      r: >-
        Why, as `REASON_*` flags: usually `REASON_EFFECT`, with `REASON_RDAMAGE` when damage was turned into a
        gain.
      rp: The player who used the effect.
    examples:
      - title: Your effect gives the opponent LP.
        duel: |
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_RECOVER,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> Duel.Recover(1, 700, REASON_EFFECT)
          eg: nil ep: 1 ev: 700 re: <effect> r: REASON_EFFECT rp: 0
          700

  - name: EVENT_PAY_LPCOST
    value: 1201
    summary: A player paid LP with `Duel.PayLPCost`.
    description: >-
      It is not raised if `EFFECT_LPCOST_CHANGE` makes the cost 0, or if an `EFFECT_LPCOST_REPLACE` is used.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: The player who paid.
      ev: The amount, after any `EFFECT_LPCOST_CHANGE`.
      re: The effect that was paid for.
      r: Always 0, not `REASON_COST`.
      rp: The player who paid.
    examples:
      - title: You pay 800 LP.
        duel: |
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_PAY_LPCOST,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> Duel.PayLPCost(0, 800)
          eg: nil ep: 0 ev: 800 re: <effect> r: 0 rp: 0

  - name: EVENT_TOSS_COIN
    value: 1151
    summary: Coins were tossed and the results are final. `Duel.GetCoinResult` has them.
    description: It is not raised for a toss that `EFFECT_TOSS_COIN_REPLACE` takes over.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: The player who tossed.
      ev: The number of coins.
      re: The effect that tossed them.
      r: Always 0.
      rp: The player who used the effect.
    related: [EVENT_TOSS_COIN_NEGATE]
    examples:
      - title: The value is the number of coins, not the result.
        duel: |
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_TOSS_COIN,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> local a, b, c = Duel.TossCoin(1, 3)
          eg: nil ep: 1 ev: 3 re: <effect> r: 0 rp: 0

  - name: EVENT_TOSS_COIN_NEGATE
    value: 1152
    summary: Coins were tossed, and `Duel.SetCoinResult` can still change the results.
    description: It is not raised for a toss that `EFFECT_TOSS_COIN_REPLACE` takes over.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: The player who tossed.
      ev: The number of coins, or -1 for a toss "until tails".
      re: The effect that tossed them.
      r: Always 0.
      rp: The player who used the effect.
    related: [EVENT_TOSS_COIN, EFFECT_TOSS_COIN_REPLACE]
    examples:
      - title: Both coins are made heads.
        duel: |
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_TOSS_COIN_NEGATE,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print(eg,ep,ev,re,r,rp)
              Duel.SetCoinResult(1,1)
            end})

          >>> Duel.TossCoin(0, 2)
          nil 0 2 <effect> 0 0
          1, 1

  - name: EVENT_TOSS_DICE
    value: 1150
    summary: Dice were rolled and the results are final. `Duel.GetDiceResult` has them.
    description: It is not raised for a roll that `EFFECT_TOSS_DICE_REPLACE` takes over.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: The player who rolled.
      ev: That player's number of dice, plus the other player's shifted left by 16.
      re: The effect that rolled them.
      r: Always 0.
      rp: The player who used the effect.
    related: [EVENT_TOSS_DICE_NEGATE]
    examples:
      - title: You roll two dice and the opponent one.
        duel: |
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_TOSS_DICE,
            operation=function(e,tp,eg,ep,ev,re,r,rp) print(eg,ep,ev&0xffff,ev>>16,re,r,rp) end})

          >>> local a, b, c = Duel.TossDice(0, 2, 1)
          nil 0 2 1 <effect> 0 0

  - name: EVENT_TOSS_DICE_NEGATE
    value: 1153
    summary: Dice were rolled, and `Duel.SetDiceResult` can still change the results.
    description: It is not raised for a roll that `EFFECT_TOSS_DICE_REPLACE` takes over.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: The player who rolled.
      ev: That player's number of dice, plus the other player's shifted left by 16.
      re: The effect that rolled them.
      r: Always 0.
      rp: The player who used the effect.
    related: [EVENT_TOSS_DICE, EFFECT_TOSS_DICE_REPLACE]
    examples:
      - title: The die is made a 6.
        duel: |
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_TOSS_DICE_NEGATE,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print(eg,ep,ev,re,r,rp)
              Duel.SetDiceResult(6)
            end})

          >>> Duel.TossDice(0, 1)
          nil 0 1 <effect> 0 0
          6
