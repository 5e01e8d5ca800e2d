format: 1
topic: Coins and dice
summary: Toss coins, roll dice, play rock-paper-scissors, and read or change the results.
functions:
  - name: Duel.TossCoin
    summary: Tosses coins.
    description: |
      Each coin is a separate result: 1 for heads and 0 for tails. Other cards may change the results at
      `EVENT_TOSS_COIN_NEGATE`, or replace the toss with `EFFECT_TOSS_COIN_REPLACE`, and you get the final ones.
      `EVENT_TOSS_COIN` follows an ordinary toss. Give your effect `CATEGORY_COIN`.

      A toss that is replaced gives as many results as the last real toss did, whatever `count` is, and none if there
      has not been one.
    mistake: Writing `if Duel.TossCoin(tp,1) then`. Tails is 0, which is true in Lua, so compare with `==1`.
    acts: true
    params:
      - {name: player, type: player, description: "Who tosses."}
      - {name: count, type: integer, description: "How many coins, at most 20. -1 tosses until the first tails, or 20 times."}
    returns:
      - {name: "...", type: integer, description: "One result for each coin. Nothing if `count` is 0 or below -1, or `player` is not 0 or 1."}
    related: [Duel.AnnounceCoin, Duel.GetCoinResult, Duel.SetCoinResult, Duel.TossDice]
    examples:
      - title: Five coins, then tossing until tails.
        duel: |
          >>> Duel.TossCoin(tp, 5)
          0, 0, 0, 1, 0
          >>> Duel.TossCoin(tp, -1)
          1, 1, 0
      - title: A replaced toss has as many results as the real toss before it.
        duel: |
          local rigged = true
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EFFECT_TOSS_COIN_REPLACE,
            condition=function() return rigged end,
            operation=function() Duel.SetCoinResult(1, 1, 1) end})

          >>> select("#", Duel.TossCoin(tp, 1))
          0
          >>> rigged = false
          >>> select("#", Duel.TossCoin(tp, 3))
          3
          >>> rigged = true
          >>> Duel.TossCoin(tp, 1)
          1, 1, 1

  - name: Duel.TossDice
    summary: Rolls six-sided dice.
    description: |
      Each die is a separate result. One call can roll five dice in all, for one player or both; do not ask for more,
      because the extra results are not real rolls. Other cards may change the results at `EVENT_TOSS_DICE_NEGATE`, even
      to a number above 6, or replace the roll with `EFFECT_TOSS_DICE_REPLACE`. Give your effect `CATEGORY_DICE`.

      Asking for dozens of dice overruns Lua's stack, and can crash the core.
    mistake: Writing `local total=Duel.TossDice(tp,2)`. That keeps the first die only; take both results and add them.
    acts: true
    params:
      - {name: player, type: player, description: "Who rolls."}
      - {name: count, type: integer, description: "How many dice that player rolls."}
      - {name: opponent_count, type: integer, default: 0, description: "How many the other player rolls at the same time."}
    returns:
      - {name: "...", type: integer, description: "The player's results, then the opponent's. Nothing if `count` is below 1, or `player` is not 0 or 1."}
    related: [Duel.GetDiceResult, Duel.SetDiceResult, Duel.TossCoin]
    examples:
      - title: Two dice for you and one for the opponent.
        duel: |
          >>> Duel.TossDice(tp, 2, 1)
          3, 1, 3

  - name: Duel.GetCoinResult
    summary: Gets the results of the latest coin toss.
    description: |
      It is for an effect that reacts to another card's toss, at `EVENT_TOSS_COIN_NEGATE` or `EVENT_TOSS_COIN`. The
      results stay until the next toss by either player.
    returns:
      - {name: "...", type: integer, description: "One result for each coin tossed: 1 for heads, 0 for tails. Nothing before the first toss."}
    related: [Duel.TossCoin, Duel.SetCoinResult, EVENT_TOSS_COIN]
    examples:
      - title: Reading a toss again.
        duel: |
          >>> select("#", Duel.GetCoinResult())
          0
          >>> Duel.TossCoin(tp, 4)
          0, 0, 0, 1
          >>> Duel.GetCoinResult()
          0, 0, 0, 1

  - name: Duel.SetCoinResult
    summary: Overwrites the results of the coin toss in progress.
    description: |
      Call it from a continuous effect for `EVENT_TOSS_COIN_NEGATE`, and `Duel.TossCoin` returns your values. Every coin
      is overwritten: one that you give no value, or a value other than 0 or 1, becomes tails. The number of coins does
      not change.
    mistake: Calling it before the toss to rig it. A toss starts by wiping the old results.
    params:
      - {name: "...", type: integer, description: "Up to 20 results: 1 for heads, 0 for tails."}
    related: [Duel.GetCoinResult, Duel.TossCoin, EVENT_TOSS_COIN_NEGATE]
    examples:
      - title: Two coins are made heads, and the third becomes tails.
        duel: |
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_TOSS_COIN_NEGATE,
            operation=function() Duel.SetCoinResult(1, 1) end})

          >>> Duel.TossCoin(tp, 3)
          1, 1, 0

  - name: Duel.GetDiceResult
    summary: Gets the results of the latest dice roll.
    description: |
      It always returns five numbers, with 0 for dice that were not rolled (or 1, after `Duel.SetDiceResult`). In a dice
      event, `ev&0xffff` is how many dice the rolling player threw and `ev>>16` how many the opponent did.
    returns:
      - {name: "...", type: integer, description: "Five results, in the order of `Duel.TossDice`."}
    related: [Duel.TossDice, Duel.SetDiceResult, EVENT_TOSS_DICE]
    examples:
      - title: Two dice, padded to five.
        duel: |
          >>> Duel.TossDice(tp, 2)
          3, 1
          >>> Duel.GetDiceResult()
          3, 1, 0, 0, 0

  - name: Duel.SetDiceResult
    summary: Overwrites the results of the dice roll in progress.
    description: |
      Call it from a continuous effect for `EVENT_TOSS_DICE_NEGATE`, and `Duel.TossDice` returns your values. They may be
      anything from 1 to 255; a value outside that, or left out, becomes 1.
    mistake: >-
      Passing only the die that you want to change, which turns the others into 1s. Read them all with
      `Duel.GetDiceResult`, change one, and pass them all back.
    params:
      - {name: "...", type: integer, description: "Up to five results."}
    related: [Duel.GetDiceResult, Duel.TossDice, EVENT_TOSS_DICE_NEGATE]
    examples:
      - title: The first die is made a 7, and the second falls back to 1.
        duel: |
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_TOSS_DICE_NEGATE,
            operation=function() Duel.SetDiceResult(7) end})

          >>> Duel.TossDice(tp, 2)
          7, 1

  - name: Duel.RockPaperScissors
    summary: Has the two players play rock-paper-scissors.
    description: |
      Player 0 picks first and then player 1, whoever's turn it is. The hands are numbered 1 to 3: 2 beats 1, 3 beats 2,
      and 1 beats 3. In a condition or check the script stops with an "attempt to yield" error, and the players are
      asked all the same.
    mistake: Reading the result as "I won". It is a player, so compare it with `tp`.
    acts: unchecked
    params:
      - {name: replay_ties, type: boolean, default: true, description: "Whether to play again until somebody wins."}
    returns:
      - {name: winner, type: player, description: "The winner, or `PLAYER_NONE` for a tie that is not replayed."}
    related: [Duel.TossCoin, PLAYER_NONE]
    examples:
      - title: A tie is played again, unless you say otherwise.
        duel: |
          >>> choose(1, 1, 1, 2)
          >>> Duel.RockPaperScissors()
          1
          >>> choose(3, 3)
          >>> Duel.RockPaperScissors(false) == PLAYER_NONE
          true
