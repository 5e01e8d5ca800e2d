format: 1
topic: Life Points and winning
summary: Read, pay, lose and gain LP, inflict damage, and end the Duel.
functions:
  - name: Duel.Damage
    summary: Inflicts damage to a player.
    description: |
      Effects may change the amount, prevent it, reflect it or turn it into a gain. The result is what that
      player really took, so it is 0 if the damage was prevented, reflected or reversed. Test it with `>0` for
      "and if you do".

      Damage is not the same as paying LP (`Duel.PayLPCost`) or losing LP (`Duel.SetLP`): only damage raises
      `EVENT_DAMAGE`. A player whose LP reach 0 loses at the game's next check, usually once the effect has finished.
    mistake: Passing `tp` for "inflict damage to your opponent". The argument is who takes it, so write `1-tp`.
    acts: true
    params:
      - {name: player, type: player, description: "Who takes the damage."}
      - {name: amount, type: number, description: "How much, as any number. A fraction is dropped, and a negative amount counts as 0."}
      - {name: reason, type: reason, description: "`REASON_EFFECT` for effect damage."}
      - {name: step, type: boolean, default: false, description: "`true` holds the damage back until `Duel.RDComplete`, so that several changes happen together."}
    returns:
      - {name: taken, type: integer, description: "The damage that `player` took. With `step` it is the amount held back, even if it is reflected."}
    related: [Duel.Recover, Duel.RDComplete, Duel.SetLP, EFFECT_CHANGE_DAMAGE, EVENT_DAMAGE, CATEGORY_DAMAGE]
    examples:
      - title: The result is the damage after other effects have changed it.
        duel: |
          give(opp, {code=EFFECT_CHANGE_DAMAGE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0},
            value=function(e, re, amount) return amount // 2 end})

          >>> Duel.Damage(1-tp, 1000, REASON_EFFECT)
          500
          >>> Duel.GetLP(1)
          7500
      - title: A fraction is dropped, and negative damage does not heal.
        duel: |
          >>> Duel.Damage(1-tp, 1225 / 2, REASON_EFFECT), Duel.Damage(1-tp, -500, REASON_EFFECT)
          612, 0
          >>> Duel.GetLP(1)
          7388

  - name: Duel.Recover
    summary: Makes a player gain LP.
    description: |
      LP may rise above the starting amount. Under `EFFECT_REVERSE_RECOVER` the player takes that much damage
      instead, and the result is 0. A player whom the same effect has already taken to 0 LP or below gains nothing,
      although the full amount is returned.
    acts: true
    params:
      - {name: player, type: player, description: "Who gains."}
      - {name: amount, type: number, description: "How much, as any number. A fraction is dropped, and a negative amount counts as 0."}
      - {name: reason, type: reason, description: "Usually `REASON_EFFECT`."}
      - {name: step, type: boolean, default: false, description: "`true` holds the gain back until `Duel.RDComplete`."}
    returns:
      - {name: gained, type: integer, description: "The amount, or 0 if it became damage."}
    related: [Duel.Damage, Duel.RDComplete, EVENT_RECOVER, CATEGORY_RECOVER]
    examples:
      - title: You gain, but the opponent's gain is turned into damage.
        duel: |
          give(opp, {code=EFFECT_REVERSE_RECOVER, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}, value=1})

          >>> Duel.Recover(tp, 1000, REASON_EFFECT), Duel.Recover(1-tp, 1000, REASON_EFFECT)
          1000, 0
          >>> Duel.GetLP(0), Duel.GetLP(1)
          9000, 7000
      - title: A gain comes too late for a player with no LP left.
        duel: |
          >>> do
          ...   Duel.Damage(1-tp, 9000, REASON_EFFECT)
          ...   print(Duel.Recover(1-tp, 2000, REASON_EFFECT), Duel.GetLP(1-tp))
          ... end
          2000 -1000

  - name: Duel.RDComplete
    summary: Applies the damage and LP gains that were held back as steps.
    description: |
      "RD" stands for recover and damage. For "both players take 500 damage", call `Duel.Damage` twice with `step`
      set, and then this. All the amounts are worked out before any LP change.
    mistake: Leaving it out. The steps return their amounts as usual, but the LP stay as they are until another effect calls it.
    acts: unchecked
    related: [Duel.Damage, Duel.Recover]
    examples:
      - title: Nothing changes until the steps are completed.
        duel: |
          >>> do
          ...   Duel.Damage(tp, 500, REASON_EFFECT, true)
          ...   Duel.Damage(1-tp, 500, REASON_EFFECT, true)
          ...   print(Duel.GetLP(0), Duel.GetLP(1))
          ...   Duel.RDComplete()
          ...   print(Duel.GetLP(0), Duel.GetLP(1))
          ... end
          8000 8000
          7500 7500

  - name: Duel.GetLP
    summary: Returns a player's Life Points.
    description: |
      In the middle of an effect the result can be 0 or negative, because damage is subtracted in full and the
      Duel does not end at once. To test whether a cost can be paid, use `Duel.CheckLPCost`, which knows about
      effects that change costs.
    params:
      - {name: player, type: player, description: "0 or 1. Any other number gives no result."}
    returns:
      - {name: lp, type: integer, description: "The current LP."}
    related: [Duel.SetLP, Duel.CheckLPCost]
    examples:
      - title: The test for "if your LP are lower than your opponent's".
        duel: |
          >>> Duel.GetLP(tp) < Duel.GetLP(1-tp)
          false
          >>> Duel.PayLPCost(tp, 100)
          >>> Duel.GetLP(tp), Duel.GetLP(tp) < Duel.GetLP(1-tp)
          7900, true

  - name: Duel.SetLP
    summary: Sets a player's LP to a number.
    description: |
      Use it for "lose LP", "LP become ..." and "halve your opponent's LP". It is neither damage nor a gain: no
      event is raised and nothing can prevent it. Setting 0 loses the Duel.
    mistake: Passing the amount to lose. The argument is the new total, so write `Duel.GetLP(tp)-1000`.
    params:
      - {name: player, type: player, description: "Whose LP."}
      - {name: lp, type: number, description: "The new total, as any number. A fraction is dropped, and a negative number becomes 0."}
    related: [Duel.GetLP, Duel.Damage, Duel.PayLPCost]
    examples:
      - title: A player who takes no damage can still lose LP.
        duel: |
          give(opp, {code=EFFECT_CHANGE_DAMAGE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}, value=0})

          >>> Duel.Damage(1-tp, 1000, REASON_EFFECT)
          0
          >>> Duel.SetLP(1-tp, Duel.GetLP(1-tp) - 1000)
          >>> Duel.GetLP(1)
          7000

  - name: Duel.CheckLPCost
    summary: Says whether a player can pay an amount of LP.
    description: |
      It allows for `EFFECT_LPCOST_CHANGE`, and for effects that can be used instead of paying. A player may pay
      their last LP. A cost of 0 or less gives `false`, and so does one with a fraction, which is read as 0.
    params:
      - {name: player, type: player, description: "Who would pay."}
      - {name: cost, type: integer, description: "The amount."}
      - {name: must_pay, type: boolean, default: false, description: "`true` if LP must really be paid: a replacement, or a cost reduced to 0, then does not count."}
    returns:
      - {name: payable, type: boolean, description: "`true` if the cost can be met."}
    related: [Duel.PayLPCost, EFFECT_LPCOST_CHANGE, EFFECT_LPCOST_REPLACE]
    examples:
      - title: All your LP can be paid, but not more, and not nothing.
        duel: |
          >>> Duel.CheckLPCost(tp, 8000), Duel.CheckLPCost(tp, 8001), Duel.CheckLPCost(tp, 0)
          true, false, false
      - title: A waived cost can be met, unless it must really be paid.
        duel: |
          give(you, {code=EFFECT_LPCOST_CHANGE, property=EFFECT_FLAG_PLAYER_TARGET, target_range={1, 0}, value=0})

          >>> Duel.CheckLPCost(tp, 9000), Duel.CheckLPCost(tp, 1000, true)
          true, false

  - name: Duel.PayLPCost
    summary: Makes a player pay LP.
    description: |
      Paying is not damage, and raises `EVENT_PAY_LPCOST`. Effects may change the amount or offer something in its
      place. A player who has too few LP pays nothing, and there is no result to tell you, so test
      `Duel.CheckLPCost` under `chk==0`.
    mistake: >-
      Paying half with `Duel.GetLP(tp)/2`. With odd LP that has a fraction, is read as 0, and the cost is free.
      Use `math.floor`, or `//`.
    acts: true
    params:
      - {name: player, type: player, description: "Who pays."}
      - {name: cost, type: integer, description: "The amount, a whole number."}
      - {name: must_pay, type: boolean, default: false, description: "`true` does not offer `EFFECT_LPCOST_REPLACE` effects."}
    related: [Duel.CheckLPCost, Duel.Damage, EVENT_PAY_LPCOST]
    examples:
      - title: A cost that is too high, or not whole, takes nothing.
        duel: |
          >>> Duel.PayLPCost(tp, 999)
          >>> Duel.PayLPCost(tp, 9000)
          >>> Duel.PayLPCost(tp, Duel.GetLP(tp) / 2)
          >>> Duel.GetLP(tp)
          7001
          >>> Duel.PayLPCost(tp, Duel.GetLP(tp) // 2)
          >>> Duel.GetLP(tp)
          3501

  - name: Duel.Win
    summary: Makes a player win the Duel.
    description: |
      The Duel does not end on the spot. The rest of the operation runs, and the win is declared when the game
      next checks for one. Only the first call counts, and a player who has run out of LP or cards to draw by then
      loses regardless.
    params:
      - {name: player, type: player, description: "The winner, or `PLAYER_NONE` for a draw."}
      - {name: reason, type: integer, description: "A number from 0 to 255. The client shows the `!victory` line of that number in its `strings.conf`."}
    related: [Duel.SetLP, PLAYER_NONE, EFFECT_MATCH_KILL]
    examples:
      - title: The operation carries on after the call, and a second call changes nothing.
        duel: |
          local crown = you.hand(define{name="Paper Crown", type=TYPE_SPELL, effects={{
            operation=function(e, tp)
              Duel.Win(tp, 0x10)
              print("still running")
              Duel.Win(1-tp, 0x10)
            end}}})

          >>> you.activate(crown)
          >>> resolve()
          still running
          >>> winner()
          0
