format: 1
topic: Hints and questions
summary: Tell the players what is going on, and ask for a yes or no, an option, a position or a zone.
functions:
  - name: Duel.Hint
    summary: Sends a prompt or a notice to the players' screens.
    description: |
      A hint changes nothing in the duel and asks nothing. `kind` says what `value` is and how it is shown:

      | `kind` | `value` | Shows |
      |---|---|---|
      | `HINT_SELECTMSG` | a `HINTMSG_*` constant or string id | the caption of `player`'s next selection |
      | `HINT_CARD` | a passcode | that card's picture, for an effect that applies without a Chain |
      | `HINT_OPSELECTED` | a string id | to `player`, which option the other player chose |
      | `HINT_MESSAGE` | a string id | a message box |
      | `HINT_ZONE` | a zone mask | a highlight on those zones |

      A caption serves one selection, so repeat the call before each.
    mistake: >-
      Sending the caption to `tp` when the opponent chooses, or passing the words themselves. A string of words
      counts as 0.
    params:
      - {name: kind, type: integer, description: "A `HINT_*` constant."}
      - {name: player, type: player, description: "Whom it is for. Anything but 0 or 1 makes the call do nothing."}
      - {name: value, type: integer, description: "A string id, a passcode or a mask, depending on `kind`."}
    related: [Duel.HintSelection, Duel.GetLastSelectHint, aux.Stringid, HINT_SELECTMSG]
    examples:
      - title: Captioning a selection for the player who makes it.
        duel: |
          local fox = opp.monster("Cinder Fox")

          >>> Duel.Hint(HINT_SELECTMSG, 1-tp, HINTMSG_TOGRAVE)
          >>> Duel.GetLastSelectHint(1-tp) == HINTMSG_TOGRAVE, Duel.GetLastSelectHint(tp) == HINTMSG_TOGRAVE
          true, false
          >>> choose(fox)
          >>> Duel.SelectMatchingCard(1-tp, nil, 1-tp, LOCATION_MZONE, 0, 1, 1, nil)
          {Cinder Fox}
      - title: Words in place of a string id leave the selection with no caption.
        duel: |
          >>> Duel.Hint(HINT_SELECTMSG, tp, HINTMSG_DESTROY)
          >>> Duel.GetLastSelectHint(tp) == HINTMSG_DESTROY
          true
          >>> Duel.Hint(HINT_SELECTMSG, tp, "Pick a monster")
          >>> Duel.GetLastSelectHint(tp)
          0

  - name: Duel.GetLastSelectHint
    summary: Gets the last selection caption that a script sent to a player.
    description: |
      A helper that asks several times in a row uses it to show its caller's caption again each time. It remembers
      only `Duel.Hint` calls with `HINT_SELECTMSG`, and a selection does not clear it.
    params:
      - {name: player, type: player, default_text: "the player whose effect is running", description: "Whose caption."}
    returns:
      - {name: caption, type: description, description: "The string id, or 0 if there has been none. There is no result if `player` is not 0 or 1."}
    related: [Duel.Hint, Group.SelectSubGroup]
    examples:
      - title: Neither a selection nor another kind of hint replaces it.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> Duel.GetLastSelectHint()
          0
          >>> Duel.Hint(HINT_SELECTMSG, tp, HINTMSG_DESTROY)
          >>> choose(fox)
          >>> Duel.SelectMatchingCard(tp, nil, tp, LOCATION_MZONE, 0, 1, 1, nil)
          {Cinder Fox}
          >>> Duel.Hint(HINT_NUMBER, tp, 3)
          >>> Duel.GetLastSelectHint() == HINTMSG_DESTROY
          true

  - name: Duel.HintSelection
    summary: Highlights cards, to show both players which ones were chosen.
    description: |
      Call it after choosing cards on the field or in the GY without targeting, before you act on them. It looks
      like targeting on screen but is not: no `EVENT_BECOME_TARGET` is raised and no relation is made. It does not
      reveal hidden cards; `Duel.ConfirmCards` does that.
    mistake: Passing a single Card. Wrap it with `Group.FromCards`.
    params:
      - {name: g, type: Group, description: "The cards to highlight. An empty group shows nothing."}
    related: [Duel.Hint, Duel.ConfirmCards, Duel.SetTargetCard]
    examples:
      - title: One Spell highlights the Fox and the other targets it. Only the second is noticed.
        duel: |
          local fox = opp.monster("Cinder Fox")
          local function spell(name, mark)
            return you.hand(define{name=name, type=TYPE_SPELL, effects={{
              property=EFFECT_FLAG_CARD_TARGET,
              target=function(e, tp, eg, ep, ev, re, r, rp, chk)
                if chk == 0 then return true end
                mark(Group.FromCards(fox))
              end,
              operation=function(e) print("related:", fox:IsRelateToEffect(e)) end}}})
          end
          local point = spell("Point", Duel.HintSelection)
          local aim = spell("Aim", Duel.SetTargetCard)
          give(opp, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_BECOME_TARGET,
            operation=function(e, tp, eg) print("targeted:", eg) end})

          >>> you.activate(point)
          >>> resolve()
          related: false
          >>> you.activate(aim)
          targeted: {Cinder Fox}
          >>> resolve()
          related: true
      - title: It takes a Group, even for one card.
        duel: |
          local fox = opp.monster("Cinder Fox")

          >>> Duel.HintSelection(fox)
          error: Parameter 1 should be "Group".

  - name: Duel.SelectYesNo
    summary: Asks a player a yes-or-no question.
    description: |
      This is the "then you can" in the middle of an effect. Put it last in the `if`, after the tests that the
      optional part is possible, so that the player is not asked in vain. An optional trigger needs no question of
      its own: `EFFECT_TYPE_TRIGGER_O` already asks.
    mistake: Asking in a condition or during `chk==0`, which fails with "Action is not allowed here."
    acts: true
    params:
      - {name: player, type: player, description: "Who answers."}
      - {name: question, type: description, description: "The question's string id, usually from `aux.Stringid`."}
    returns:
      - {name: "yes", type: boolean, description: "True for yes. There is no result if `player` is not 0 or 1."}
    related: [Duel.SelectEffectYesNo, Duel.SelectOption, aux.Stringid]
    examples:
      - title: An optional draw, declined once and accepted once.
        duel: |
          local offer = define{name="Kind Offer", type=TYPE_SPELL, effects={{operation=function(e, tp)
            if Duel.IsPlayerCanDraw(tp, 1) and Duel.SelectYesNo(tp, aux.Stringid(e:GetHandler():GetCode(), 0)) then
              Duel.Draw(tp, 1, REASON_EFFECT)
            end
          end}}}
          local first, second, fox = you.hand(offer), you.hand(offer), you.deck("Cinder Fox")

          >>> you.activate(first)
          >>> resolve(false)
          >>> where(fox)
          "your Deck"
          >>> you.activate(second)
          >>> resolve(true)
          >>> where(fox)
          "your hand"

  - name: Duel.SelectEffectYesNo
    summary: Asks a player whether to use a card's effect.
    description: |
      It is `Duel.SelectYesNo` with a card attached, so the client can name and highlight it. Replacement effects
      use it, with the system string 96, to ask whether to apply them instead of a destruction. Answering yes
      activates nothing; the script has to do the work.
    acts: true
    params:
      - {name: player, type: player, description: "Who answers."}
      - {name: c, type: Card, description: "The card that the question is about."}
      - {name: question, type: description, default: 95, description: "The question's string id. 95 is the client's general question about using a card's effect."}
    returns:
      - {name: "yes", type: boolean, description: "True for yes. There is no result if `player` is not 0 or 1."}
    related: [Duel.SelectYesNo, EFFECT_DESTROY_REPLACE]
    examples:
      - title: The controller decides whether a monster survives.
        duel: |
          local sentry = you.monster("Gate Sentry")
          give(sentry, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EFFECT_DESTROY_REPLACE,
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk == 0 then return true end
              return Duel.SelectEffectYesNo(tp, e:GetHandler(), 96)
            end})

          >>> choose(true)
          >>> Duel.Destroy(sentry, REASON_EFFECT)
          0
          >>> choose(false)
          >>> Duel.Destroy(sentry, REASON_EFFECT)
          1

  - name: Duel.SelectOption
    summary: Has a player choose one of several options.
    description: |
      The result is the option's place in this call, counted from 0, and the opponent is told the choice. When you
      leave out an option that is not available, the later ones move up; `aux.SelectFromOptions` keeps the numbers
      fixed. Pass at least one option.

      With no options at all the core can crash, which is easy to miss when they come from `table.unpack`.
    mistake: Counting from 1, or expecting the string id back.
    acts: true
    params:
      - {name: player, type: player, description: "Who chooses."}
      - {name: "...", type: description, description: "One string id for each option."}
    returns:
      - {name: index, type: integer, description: "0 for the first option, 1 for the second, and so on. There is no result if `player` is not 0 or 1."}
    related: [aux.SelectFromOptions, Duel.SelectYesNo, Effect.SetLabel]
    examples:
      - title: The same option has another number when it is offered alone.
        duel: |
          local id = 12345678
          local DRAW, HEAL = aux.Stringid(id, 0), aux.Stringid(id, 1)

          >>> choose(1)
          >>> Duel.SelectOption(tp, DRAW, HEAL)
          1
          >>> choose(0)
          >>> Duel.SelectOption(tp, HEAL)
          0

  - name: Duel.SelectPosition
    summary: Has a player choose a battle position.
    description: |
      It only asks; pass the answer to `Duel.ChangePosition`. With a single position nobody is asked, and with none
      the answer is `POS_FACEUP_ATTACK`. It does not check that the card could take the position.
      `Duel.SpecialSummon` asks for itself and does not need this.

      With a choice to make and a player who is neither 0 nor 1, the core freezes.
    acts: true
    params:
      - {name: player, type: player, description: "Who chooses."}
      - {name: c, type: Card, description: "The card whose picture is shown."}
      - {name: positions, type: position, description: "The `POS_*` values on offer, added together."}
    returns:
      - {name: position, type: position, description: "One of the four single positions."}
    related: [Duel.ChangePosition, Card.IsCanTurnSet]
    examples:
      - title: Choosing a position does not change it.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> choose(position(POS_FACEDOWN_DEFENSE))
          >>> names("POS", Duel.SelectPosition(tp, fox, POS_DEFENSE))
          "POS_FACEDOWN_DEFENSE"
          >>> names("POS", fox:GetPosition())
          "POS_FACEUP_ATTACK"

  - name: Duel.SelectDisableField
    summary: Has a player choose empty zones.
    description: |
      Despite its name it disables nothing. Scripts use the answer with `EFFECT_DISABLE_FIELD` or
      `Duel.MoveSequence`. Masks are seen from `player`'s side: `1<<n` is their Monster Zone `n`, `0x100<<n` their
      Spell & Trap Zone `n`, and the opponent's zones are the same shifted 16 bits further.

      Occupied and unusable zones and the Field Zones are never offered. The Extra Monster Zones are offered only
      when both `s` and `o` include `LOCATION_MZONE`; choosing one sets its bit for both sides. Check first that at
      least `count` zones are free and not excluded. With too few, the result has stray bits or the question has no
      legal answer.
    mistake: Using the result as a zone number. It is a mask; for one of your own Monster Zones the number is `math.log(mask,2)`.
    acts: true
    params:
      - {name: player, type: player, description: "Who chooses."}
      - {name: count, type: integer, description: "How many zones."}
      - {name: s, type: location, description: "`LOCATION_MZONE`, `LOCATION_SZONE`, both or 0, for that player's side."}
      - {name: o, type: location, description: "The same for the other side."}
      - {name: excluded, type: zone_mask, description: "Zones that may *not* be chosen, or 0."}
    returns:
      - {name: zones, type: zone_mask, optional: true, description: "The chosen zones, or no value if none is free."}
    related: [Duel.SelectField, Duel.MoveSequence, EFFECT_DISABLE_FIELD, Duel.GetLocationCount]
    examples:
      - title: Moving a monster to a zone of the player's choice.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> choose(zones(1 << 3))
          >>> local mask = Duel.SelectDisableField(tp, 1, LOCATION_MZONE, 0, 0)
          >>> mask
          8
          >>> Duel.MoveSequence(fox, math.log(mask, 2))
          >>> fox:GetSequence()
          3
      - title: With no free zone there is no question and no result.
        duel: |
          for i = 1, 5 do opp.monster("Pebble Imp") end

          >>> Duel.SelectDisableField(tp, 1, 0, LOCATION_MZONE, 0) == nil
          true

  - name: Duel.SelectField
    summary: Has a player choose zones, whether or not they are occupied.
    description: |
      It takes and returns the same masks as `Duel.SelectDisableField`, but offers every zone that you do not exclude.
      `LOCATION_MZONE` includes the Extra Monster Zones, and `LOCATION_SZONE` includes the Field Zone. Nothing checks
      that `count` zones are left to choose from, so make sure of it yourself.
    mistake: Passing the allowed zones as the mask. It lists the forbidden ones, so pass `~allowed`.
    acts: true
    params:
      - {name: player, type: player, description: "Who chooses. The masks are seen from this player's side."}
      - {name: count, type: integer, description: "How many zones."}
      - {name: s, type: location, description: "`LOCATION_MZONE`, `LOCATION_SZONE`, both or 0, for that player's side."}
      - {name: o, type: location, description: "The same for the other side."}
      - {name: excluded, type: zone_mask, description: "Zones that may *not* be chosen, or 0."}
      - {name: code, type: passcode, optional: true, description: "If given, the client words the question as choosing a zone for this card."}
    returns:
      - {name: zones, type: zone_mask, description: "The chosen zones. There is no result if `player` is not 0 or 1."}
    related: [Duel.SelectDisableField, Duel.GetFieldCard, HINT_ZONE]
    examples:
      - title: Choosing an opponent's zone that has a monster in it.
        duel: |
          local fox = opp.monster("Cinder Fox", {zone=2})

          >>> choose(zones(1 << (16 + 2)))
          >>> local mask = Duel.SelectField(tp, 1, 0, LOCATION_MZONE, 0x60 << 16)
          >>> Duel.GetFieldCard(1-tp, LOCATION_MZONE, math.log(mask >> 16, 2))
          <Cinder Fox>

  - name: Duel.SelectSequence
    summary: Does nothing.
    description: |
      The name exists, but it asks no question and returns no value, whatever you pass. To have a player choose a
      zone, use `Duel.SelectDisableField` or `Duel.SelectField`.
    acts: true
    related: [Duel.SelectDisableField, Duel.SelectField]
    examples:
      - title: No question is asked and nothing comes back.
        duel: |
          >>> select("#", Duel.SelectSequence())
          0
