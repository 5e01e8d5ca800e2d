format: 1
topic: Script basics
summary: What nearly every script starts with, and the loops and menus that it goes on to use.
shared:
  helper_effect:
    - {name: e, type: Effect, description: "The effect that this is a callback of."}
  helper_event:
    - {name: e, type: Effect, description: "The effect that this is a callback of."}
    - {name: tp, type: player, description: "The player whose effect it is."}
    - {name: eg, type: Group, nullable: true, description: "The cards of the event."}
    - {name: ep, type: player, description: "The player of the event."}
    - {name: ev, type: integer, description: "The value of the event."}
    - {name: re, type: Effect, nullable: true, description: "The effect that caused the event."}
    - {name: r, type: reason, description: "The reason for the event."}
    - {name: rp, type: player, description: "The player who caused the event."}
  helper_chk:
    - {name: chk, type: integer, description: "0 when the duel only asks whether the effect can be activated, 1 when it is being activated."}
  helper_new_card:
    - {name: c, type: Card, description: "The card that `initial_effect` received."}
functions:
  - name: GetID
    source: utility
    summary: Tells a script its own table and passcode, so that the passcode is written only in the file name.
    description: |
      Write `local s,id,o=GetID()` as the script's first line. Then define `s.initial_effect` and the other
      functions in `s`, and use `id` wherever the passcode is wanted. To give the card another passcode, rename
      the file and change its database row to match.

      `o` is for a card that needs several numbers of its own, such as one for each "once per turn" effect:
      use `id`, `id+o`, `id+o*2`. With a passcode of up to eight digits `o` is 1, so leave gaps between your
      cards: if `id+o` is another card's passcode, the two share a limit.

      It works only while the file is being loaded. It reads the globals `self_table` and `self_code`, which
      the core sets just before and clears just after.
    mistake: >-
      Calling it inside `initial_effect` or a callback, where it fails with "attempt to compare nil with
      number"; or leaving out `local`, so that the next script to load replaces your `s` and `id`.
    returns:
      - {name: s, type: table, description: "The script's table, which is also the global `c` followed by the passcode."}
      - {name: id, type: passcode, description: "The passcode in the script's file name."}
      - {name: o, type: integer, description: "1 for a passcode of up to eight digits, 100 for a longer one."}
    related: [aux.Stringid, Effect.SetCountLimit, Card.GetOriginalCode]
    examples:
      - title: The step between a card's own numbers is larger for a nine-digit passcode.
        duel: |
          -- This is what the core does around a script file.
          local function as_script(code)
            self_table, self_code = {}, code
            local s, id, o = GetID()
            self_table, self_code = nil, nil
            return id, id + o
          end

          >>> as_script(12345678)
          12345678, 12345679
          >>> as_script(100200300)
          100200300, 100200400
      - title: Once the file has loaded, it is too late to ask.
        duel: |
          >>> GetID()
          error: attempt to compare nil with number

  - name: aux.Stringid
    source: utility
    summary: Makes the number by which the client finds one of a card's sixteen strings in the database.
    description: |
      Scripts hold no text for the player. Effect descriptions, questions and menu options are stored in the
      columns `str1` to `str16` of the card's database row, and a script refers to them by the number
      `code*16+index`. Index 0 is `str1`.

      Nothing is checked. An index of 16 or more names a string of a later passcode. The client reads the
      number as 32 bits, so it cannot reach the strings of a passcode above `MAX_ID`.
    mistake: Counting from 1. `aux.Stringid(id,1)` is `str2`, and shows as ??? if only `str1` is filled in.
    params:
      - {name: code, type: passcode, description: "The card whose row holds the text, usually `id`."}
      - {name: index, type: integer, description: "0 to 15."}
    returns:
      - {name: description, type: description, description: "A value for `Effect.SetDescription`, `Duel.SelectYesNo`, `Duel.SelectOption` or `Duel.Hint`."}
    related: [Effect.SetDescription, Duel.SelectOption, Duel.SelectYesNo, GetID]
    examples:
      - title: The number packs the passcode and the index, and has room for sixteen strings.
        duel: |
          >>> local description = aux.Stringid(1000, 2)
          >>> description, description // 16, description % 16
          16002, 1000, 2
          -- A seventeenth string is the first string of the next card.
          >>> aux.Stringid(1000, 16) == aux.Stringid(1001, 0)
          true

  - name: aux.Next
    source: utility
    summary: Loops over the cards of a group, as in `for tc in aux.Next(g) do`.
    old_names:
      - name: Group.ForEach
        note: "Write a loop: `for tc in aux.Next(g) do`."
    description: |
      It is `Group.GetFirst` followed by `Group.GetNext`, so it moves the one cursor that the group has. An empty
      group runs the loop no times. The order is the group's own, not the order in which cards were added or
      chosen.

      Moving the cards inside the loop is safe, because that does not change the group. To add to the group or
      remove from it, loop over a `Group.Clone` of it.
    mistake: >-
      Nesting two loops over the same group, or calling `g:GetFirst()` inside the loop. The inner use moves the
      cursor of the outer one.
    params:
      - {name: g, type: Group, description: "The cards to visit."}
    returns:
      - {name: iterator, type: function, description: "Gives the next card each time it is called, and then nil."}
    related: [Group.GetFirst, Group.GetNext, Group.Clone]
    examples:
      - title: Each monster is visited once.
        duel: |
          you.monster("Cinder Fox")
          you.monster("Gate Sentry")

          >>> local monsters = Duel.GetFieldGroup(0, LOCATION_MZONE, 0)
          >>> for tc in aux.Next(monsters) do print(tc, tc:GetAttack()) end
          <Cinder Fox> 1200
          <Gate Sentry> 1600
      - title: A loop inside a loop needs its own copy of the group.
        duel: |
          you.monster("Cinder Fox")
          you.monster("Gate Sentry")

          >>> local g = Duel.GetFieldGroup(0, LOCATION_MZONE, 0)
          >>> for a in aux.Next(g) do
          ...   for b in aux.Next(g:Clone()) do
          ...     if a ~= b then print(a, "with", b) end
          ...   end
          ... end
          <Cinder Fox> with <Gate Sentry>
          <Gate Sentry> with <Cinder Fox>

  - name: aux.TurnPlayers
    source: utility
    summary: Loops over both players, turn player first, as in `for p in aux.TurnPlayers() do`.
    description: |
      When an effect makes both players do something, the rules have the turn player do it first, whoever
      activated the effect. `for p=0,1` gets that wrong on every second turn.
    returns:
      - {name: iterator, type: function, description: "Gives the turn player, then the other player, and ends."}
    related: [Duel.GetTurnPlayer]
    examples:
      - title: The order follows the turn.
        duel: |
          >>> for p in aux.TurnPlayers() do print("player", p) end
          player 0
          player 1
          >>> you.end_turn()
          >>> for p in aux.TurnPlayers() do print("player", p) end
          player 1
          player 0

  - name: aux.SelectFromOptions
    source: utility
    acts: true
    summary: Shows a menu of only the options that are possible, and says which was chosen.
    description: |
      Use it for "activate 1 of these effects". `Duel.SelectOption` returns a position in the menu, which shifts
      when you leave an option out. This returns the same value for an option whichever others are missing.

      With one possible option the player is still asked. With none, nobody is asked and the result is nil.
    mistake: Comparing the result with 0. Unlike `Duel.SelectOption`, it counts from 1.
    params:
      - {name: tp, type: player, description: "Who chooses."}
      - {name: "...", type: table, description: "One table for each option: `{possible, description}` or `{possible, description, value}`."}
    returns:
      - {name: choice, type: any, nullable: true, description: "The chosen option's `value`. If that is nil or false, its place among all the options, from 1."}
    related: [Duel.SelectOption, aux.Stringid]
    examples:
      - title: The first entry of the menu is option 2, because option 1 is not possible.
        duel: |
          local id = 1000

          >>> choose(0)
          >>> aux.SelectFromOptions(tp,
          ...   {false, aux.Stringid(id, 0)},
          ...   {true, aux.Stringid(id, 1)},
          ...   {true, aux.Stringid(id, 2)})
          2
          >>> choose(1)
          >>> aux.SelectFromOptions(tp, {true, aux.Stringid(id, 0), "draw"}, {true, aux.Stringid(id, 1), "burn"})
          "burn"
          >>> aux.SelectFromOptions(tp, {false, aux.Stringid(id, 0)})
          nil

  - name: aux.GetValueType
    source: utility
    summary: Like Lua's `type`, but tells a Card, a Group and an Effect apart.
    description: |
      Lua calls all three "userdata". Use this in a function of your own that takes either a card or a group, or
      on the result of `Effect.GetLabelObject`.
    params:
      - {name: v, type: any, description: "Any value, including nil."}
    returns:
      - {name: type, type: string, description: "`\"Card\"`, `\"Group\"`, `\"Effect\"`, or what `type` returns."}
    related: [Effect.GetLabelObject]
    examples:
      - title: The three classes have capital letters, and Lua's own types do not.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> type(fox), aux.GetValueType(fox)
          "userdata", "Card"
          >>> aux.GetValueType(Group.FromCards(fox)), aux.GetValueType(Effect.CreateEffect(fox))
          "Group", "Effect"
          >>> aux.GetValueType(5), aux.GetValueType(nil)
          "number", "nil"

  - name: aux.ExceptThisCard
    source: utility
    summary: Gives the card to leave out when an effect says "except this card" or "all other cards".
    description: |
      Pass the result as the `ex` argument of a search while the effect resolves. If the card has left and come
      back since the activation, it is a new card by the rules, so the result is nil and it is not spared.

      It asks `Card.IsRelateToChain`, so use it only in the operation of an activated effect. In the target
      callback, pass `e:GetHandler()`.
    params:
      - use: helper_effect
    returns:
      - {name: card, type: Card, nullable: true, description: "The effect's card, or nil if it has left the field, GY or other location since the activation."}
    related: [Card.IsRelateToChain, Duel.GetMatchingGroup]
    examples:
      - title: A monster destroys all other monsters.
        duel: |
          local titan = you.monster("Basalt Titan")
          you.monster("Pebble Imp")
          opp.monster("Cinder Fox")
          give(titan, {type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE, operation=function(e, tp)
            local others = Duel.GetMatchingGroup(nil, tp, LOCATION_MZONE, LOCATION_MZONE, aux.ExceptThisCard(e))
            Duel.Destroy(others, REASON_EFFECT)
          end})

          >>> you.activate(titan)
          >>> resolve()
          >>> Duel.GetFieldGroup(0, LOCATION_MZONE, LOCATION_MZONE)
          {Basalt Titan}

  - name: aux.BeginPuzzle
    source: utility
    summary: Makes a puzzle script a "win this turn" puzzle.
    description: |
      Call it at the end of a puzzle file, after `Debug.ReloadFieldEnd`. Player 0 skips the Draw and Standby
      Phases, and their LP become 0 when the turn ends. It has no use in a card script.
    params:
      - {name: "...", type: any, description: "Not read."}
    related: [Debug.ReloadFieldBegin, Debug.ReloadFieldEnd, Debug.AddCard]
    examples:
      - title: Only player 0 skips the opening phases.
        duel: |
          aux.BeginPuzzle()

          >>> Duel.IsPlayerAffectedByEffect(0, EFFECT_SKIP_DP), Duel.IsPlayerAffectedByEffect(0, EFFECT_SKIP_SP)
          <effect>, <effect>
          >>> Duel.IsPlayerAffectedByEffect(1, EFFECT_SKIP_DP)
          nil

  - name: aux.PuzzleOp
    source: utility
    internal: true
    summary: Sets player 0's LP to 0 at the end of the turn, for `aux.BeginPuzzle`.
    related: [aux.BeginPuzzle]
