format: 1
topic: Effects and flags on players
summary: Register effects that need no card, mark a player, and find the effects that apply to one.
functions:
  - name: Duel.RegisterEffect
    summary: Registers an effect to a player instead of a card.
    description: |
      Use it for whatever must go on after its card has gone: "for the rest of this turn", "during the End
      Phase", or a watcher that records events for the whole duel. The effect needs no range, and negating or
      removing its card does not stop it. Give it `EFFECT_TYPE_FIELD`.

      `player` becomes its controller: the `s` side of `Effect.SetTargetRange`, and the `tp` of its callbacks.
      Whom it affects is still up to the target range. `Effect.GetHandler` gives the card that it was created from.
    mistake: >-
      Relying on `RESET_EVENT`, or setting no reset. The only resets that end such an effect are `RESET_PHASE` and
      `RESET_CHAIN`. Without one it can last for the whole duel. To end it yourself, call `Effect.Reset`.
    params:
      - {name: e, type: Effect, description: "An effect that is not registered yet."}
      - {name: player, type: player, description: "Its controller. Anything but 0 or 1 makes the call do nothing."}
    related: [Card.RegisterEffect, Effect.SetReset, Effect.SetTargetRange, Duel.RegisterFlagEffect]
    examples:
      - title: The effect outlives its Spell, reaches a monster Summoned later, and ends with the turn.
        duel: |
          local spell = you.hand(define{name="War Song", type=TYPE_SPELL, effects={{operation=function(e, tp)
            local e1 = Effect.CreateEffect(e:GetHandler())
            e1:SetType(EFFECT_TYPE_FIELD)
            e1:SetCode(EFFECT_UPDATE_ATTACK)
            e1:SetTargetRange(LOCATION_MZONE, 0)
            e1:SetValue(400)
            e1:SetReset(RESET_PHASE+PHASE_END)
            Duel.RegisterEffect(e1, tp)
          end}}})
          local fox = you.hand("Cinder Fox")

          >>> you.activate(spell)
          >>> you.summon(fox)
          >>> where(spell), fox:GetAttack()
          "your GY", 1600
          >>> you.end_turn()
          >>> fox:GetAttack()
          1200
      - title: The target range is seen from the player that it is registered to.
        duel: |
          local e1 = Effect.CreateEffect(you.grave("Quiet Study"))
          e1:SetType(EFFECT_TYPE_FIELD)
          e1:SetCode(EFFECT_CANNOT_DRAW)
          e1:SetProperty(EFFECT_FLAG_PLAYER_TARGET)
          e1:SetTargetRange(1, 0)

          >>> Duel.RegisterEffect(e1, 1-tp)
          >>> Duel.IsPlayerCanDraw(tp), Duel.IsPlayerCanDraw(1-tp)
          true, false

  - name: Duel.IsPlayerAffectedByEffect
    summary: Gets the passive effects with a code that apply to a player now.
    description: |
      It finds effects with `EFFECT_FLAG_PLAYER_TARGET` whose target range includes the player, whether they are
      on a card or on a player. Effects that are negated, whose condition fails, or whose count limit this
      player has used up are left out. Their target and value functions are not called, so a restriction that
      covers only some cards is found as well.

      Cards often use their passcode as a code, so that other scripts can look for them with this.
    mistake: Comparing the result with `true`. It is an Effect or nil.
    params:
      - {name: player, type: player, description: "The player. Anything but 0 or 1 gives nil."}
      - {name: code, type: effect_code, description: "An `EFFECT_*` code, or a passcode used as one."}
    returns:
      - {name: effect, type: Effect, nullable: true, description: "One such effect, or nil."}
      - {name: "...", type: Effect, description: "The others."}
    related: [Card.IsHasEffect, EFFECT_FLAG_PLAYER_TARGET, Duel.GetFlagEffect]
    examples:
      - title: Only the opponent is affected, and only while the card stays.
        duel: |
          local keeper = you.monster(define{name="Toll Keeper", effects={{
            type=EFFECT_TYPE_FIELD, code=EFFECT_CANNOT_DRAW, property=EFFECT_FLAG_PLAYER_TARGET,
            range=LOCATION_MZONE, target_range={0, 1},
          }}})

          >>> Duel.IsPlayerAffectedByEffect(0, EFFECT_CANNOT_DRAW), Duel.IsPlayerAffectedByEffect(1, EFFECT_CANNOT_DRAW)
          nil, <effect of Toll Keeper>
          >>> Duel.Destroy(keeper, REASON_EFFECT)
          1
          >>> Duel.IsPlayerAffectedByEffect(1, EFFECT_CANNOT_DRAW)
          nil

  - name: Duel.RegisterFlagEffect
    summary: Puts a mark on a player until a reset removes it.
    description: |
      It records facts such as "you have used this effect this turn", where `Effect.SetCountLimit` does not fit.
      Every call adds one more flag. All scripts share the codes, so use your card's passcode. For a fact about
      the duel as a whole, scripts mark player 0.
    mistake: Writing the reset as `PHASE_END` alone. Without `RESET_PHASE` the flag is never removed.
    params:
      - {name: player, type: player, description: "The player to mark."}
      - {name: code, type: integer, description: "The flag's name, usually `id`."}
      - {name: reset, type: reset, description: "Usually `RESET_PHASE+PHASE_END` or `RESET_CHAIN`. 0 means never; event resets do not apply."}
      - {name: property, type: effect_flag, description: "Usually 0. With `EFFECT_FLAG_OATH`, a negated activation takes the flag back."}
      - {name: count, type: integer, description: "How many times the phase must end. 0 counts as 1."}
      - {name: label, type: integer, default: 0, description: "A number to keep with the flag."}
    returns:
      - {name: flag, type: Effect, description: "The flag itself. There is no result if `player` is not 0 or 1."}
    related: [Duel.GetFlagEffect, Duel.ResetFlagEffect, Duel.GetFlagEffectLabel, Card.RegisterFlagEffect]
    examples:
      - title: A mark that lasts until the end of the next turn.
        duel: |
          local id = 12345678

          >>> local flag = Duel.RegisterFlagEffect(0, id, RESET_PHASE+PHASE_END, 0, 2)
          >>> you.end_turn()
          >>> Duel.GetFlagEffect(0, id)
          1
          >>> opp.end_turn()
          >>> Duel.GetFlagEffect(0, id)
          0

  - name: Duel.GetFlagEffect
    summary: Counts the flags with a code on a player.
    description: |
      `Duel.GetFlagEffect(tp,id)==0` is the usual "not yet this turn". The flags on that player's cards are not
      included.
    mistake: Writing `not Duel.GetFlagEffect(tp,id)`. The result is a number, and `not 0` is false in Lua.
    params:
      - {name: player, type: player, description: "The player."}
      - {name: code, type: integer, description: "The name given to `Duel.RegisterFlagEffect`."}
    returns:
      - {name: count, type: integer, description: "How many such flags, or 0. There is no result if `player` is not 0 or 1."}
    related: [Duel.RegisterFlagEffect, Duel.GetFlagEffectLabel, Card.GetFlagEffect]
    examples:
      - title: Each player has a count of their own.
        duel: |
          local id = 12345678

          >>> for i = 1, 3 do Duel.RegisterFlagEffect(tp, id, RESET_PHASE+PHASE_END, 0, 1) end
          >>> Duel.GetFlagEffect(tp, id), Duel.GetFlagEffect(1-tp, id)
          3, 0

  - name: Duel.ResetFlagEffect
    summary: Removes every flag with a code from a player.
    description: |
      The other player's flags stay. To take away a single flag, call `Effect.Reset` on the result of
      `Duel.RegisterFlagEffect`.
    params:
      - {name: player, type: player, description: "The player."}
      - {name: code, type: integer, description: "The flags' name. It is fine if there are none."}
    related: [Duel.RegisterFlagEffect, Card.ResetFlagEffect]
    examples:
      - title: Clearing one player only.
        duel: |
          local id = 12345678
          for _, player in ipairs{0, 0, 1} do Duel.RegisterFlagEffect(player, id, 0, 0, 1) end

          >>> Duel.ResetFlagEffect(0, id)
          >>> Duel.GetFlagEffect(0, id), Duel.GetFlagEffect(1, id)
          0, 1

  - name: Duel.GetFlagEffectLabel
    summary: Gets the numbers kept with a player's flags.
    description: |
      There is one result for each flag, oldest first, so `{Duel.GetFlagEffectLabel(tp,id)}` lists things like
      the names declared this turn. With no flag the result is nil, so write `or 0` before doing arithmetic.

      A flag that is registered over and over and never reset makes the list grow. Past about 60 values the core can
      crash.
    params:
      - {name: player, type: player, description: "The player."}
      - {name: code, type: integer, description: "The flags' name."}
    returns:
      - {name: label, type: integer, nullable: true, description: "The first flag's label, or nil."}
      - {name: "...", type: integer, description: "The labels of the other flags."}
    related: [Duel.SetFlagEffectLabel, Duel.RegisterFlagEffect, Card.GetFlagEffectLabel]
    examples:
      - title: Listing the Levels used this turn.
        duel: |
          local id = 12345678

          >>> for _, level in ipairs{4, 2} do Duel.RegisterFlagEffect(tp, id, RESET_PHASE+PHASE_END, 0, 1, level) end
          >>> Duel.GetFlagEffectLabel(tp, id)
          4, 2
          >>> Duel.GetFlagEffectLabel(1-tp, id)
          nil

  - name: Duel.SetFlagEffectLabel
    summary: Changes the number kept with a player's flag.
    description: |
      Only the oldest flag with that code changes. If the player has none, nothing is stored, so register the
      flag when this returns false.
    params:
      - {name: player, type: player, description: "The player."}
      - {name: code, type: integer, description: "The flag's name."}
      - {name: label, type: integer, description: "The new number."}
    returns:
      - {name: changed, type: boolean, description: "False if there is no such flag. There is no result if `player` is not 0 or 1."}
    related: [Duel.GetFlagEffectLabel, Duel.RegisterFlagEffect]
    examples:
      - title: Only the first of two flags changes.
        duel: |
          local id = 12345678
          Duel.RegisterFlagEffect(0, id, 0, 0, 1, 10)
          Duel.RegisterFlagEffect(0, id, 0, 0, 1, 20)

          >>> Duel.SetFlagEffectLabel(0, id, 99), Duel.SetFlagEffectLabel(1, id, 99)
          true, false
          >>> Duel.GetFlagEffectLabel(0, id)
          99, 20

  - name: Duel.EnableGlobalFlag
    summary: Switches on a rule check that the game normally skips.
    description: |
      A few rare mechanics are only checked once some card asks for them. Call this in the `initial_effect` of a
      card that uses one: `GLOBALFLAG_SELF_TOGRAVE` for `EFFECT_SELF_TOGRAVE`, `GLOBALFLAG_DETACH_EVENT` for
      `EVENT_DETACH_MATERIAL`, `GLOBALFLAG_SPSUMMON_COUNT` for `EFFECT_SPSUMMON_COUNT_LIMIT`, and so on. It holds
      for both players and cannot be undone. It has nothing to do with flag effects.
    mistake: Leaving it out. The effect then works only in duels where some other card happens to switch it on.
    params:
      - {name: flag, type: integer, description: "`GLOBALFLAG_*` values added together."}
    related: [GLOBALFLAG_SELF_TOGRAVE, GLOBALFLAG_DETACH_EVENT, GLOBALFLAG_SPSUMMON_COUNT]
    examples:
      - title: EFFECT_SELF_TOGRAVE does nothing until its check is on.
        duel: |
          local mayfly = you.monster(define{name="Mayfly", effects={
            {code=EFFECT_SELF_TOGRAVE, property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_MZONE},
          }})

          >>> mayfly:IsOnField()
          true
          >>> Duel.EnableGlobalFlag(GLOBALFLAG_SELF_TOGRAVE)
          >>> where(mayfly)
          "your GY"

  - name: Duel.MajesticCopy
    summary: Lets a card activate another monster's printed effects for this turn.
    description: |
      Only effects that start a Chain are copied: Ignition, Trigger, Flip and Quick Effects. Passive effects,
      Pendulum Effects and card activations are not. Mandatory effects become optional, and once-per-turn uses
      without a code are fresh. The copies end with the turn, or when `c` leaves the field or is turned
      face-down. The original monster keeps its effects. For an ordinary copy use `Card.CopyEffect`.
    params:
      - {name: c, type: Card, description: "The card that gains the effects."}
      - {name: source, type: Card, description: "The monster to copy from."}
    related: [Card.CopyEffect, Card.ReplaceEffect]
    examples:
      - title: The activated effect is copied, and the passive one is not.
        duel: |
          local thief = you.monster(define{name="Mirror Thief", attack=1000})
          local healer = opp.monster(define{name="Proud Healer", effects={
            {code=EFFECT_UPDATE_ATTACK, value=800},
            {type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE,
             operation=function(e, tp) Duel.Recover(tp, 300, REASON_EFFECT) end},
          }})

          >>> Duel.MajesticCopy(thief, healer)
          >>> you.activate(thief)
          >>> resolve()
          >>> Duel.GetLP(0), thief:GetAttack()
          8300, 1000
