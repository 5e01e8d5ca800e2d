format: 1
topic: Choosing targets
summary: Choose targets on activation, read them back on resolution, and redirect those of another effect.
functions:
  - name: Duel.SelectTarget
    summary: Lets a player choose cards, and makes them targets of the effect being activated.
    description: |
      Call it in the target function, after `Duel.IsExistingTarget` has passed under `chk==0` with the same
      filter and locations. It offers only cards that this effect can target, so none in the hand, Deck or Extra Deck.
      The chosen cards are added to the Chain Link's targets and become related to the effect, which is what
      `Card.IsRelateToEffect` tests later.

      A second call adds more targets and returns only the new ones. It offers the earlier ones again unless you
      pass them as `ex`. If fewer than `min` cards qualify the player takes them all, and if none does the
      result is an empty Group. With no chain at all, nobody is asked and nothing is returned. In a continuous effect
      it only stores the cards, with no relation, and returns all that are stored.
    mistake: >-
      Forgetting `EFFECT_FLAG_CARD_TARGET` on the effect. The selection still works, but the game does not treat
      the effect as one that targets, so cards that respond to being targeted never do.
    acts: true
    params:
      - {name: chooser, type: player, description: "Who chooses, nearly always `tp`."}
      - {name: f, type: filter, nullable: true, description: "What a target must be. `nil` allows any card that can be targeted."}
      - use: player_s_o
      - {name: min, type: integer, description: "The fewest targets. Use 1 for \"up to\"."}
      - {name: max, type: integer, description: "The most targets."}
      - use: exception
      - use: filter_args
    returns:
      - {name: targets, type: Group, optional: true, description: "The cards chosen by this call. No value outside a chain."}
    related: [Duel.IsExistingTarget, Duel.GetFirstTarget, Duel.SetTargetCard, Duel.SelectMatchingCard, EFFECT_FLAG_CARD_TARGET]
    examples:
      - title: A monster that cannot be targeted is not offered, and the chosen one is known before resolution.
        duel: |
          local fox = opp.monster("Cinder Fox")
          opp.monster("Gate Sentry")
          give(opp.monster("Gale Drake"), {code=EFFECT_CANNOT_BE_EFFECT_TARGET, value=1})
          local snare = you.hand(define{name="Snare", type=TYPE_SPELL, effects={{
            property=EFFECT_FLAG_CARD_TARGET,
            target=function(e, tp, eg, ep, ev, re, r, rp, chk, chkc)
              if chkc then return chkc:IsLocation(LOCATION_MZONE) and chkc:IsControler(1-tp) end
              if chk==0 then return Duel.IsExistingTarget(nil, tp, 0, LOCATION_MZONE, 1, nil) end
              Duel.SelectTarget(tp, nil, tp, 0, LOCATION_MZONE, 1, 1, nil)
            end,
            operation=function(e)
              local tc = Duel.GetFirstTarget()
              if tc:IsRelateToEffect(e) then Duel.Destroy(tc, REASON_EFFECT) end
            end}}})

          >>> you.activate(snare, fox)
          >>> offered()
          {Cinder Fox, Gate Sentry}
          >>> Duel.GetChainInfo(1, CHAININFO_TARGET_CARDS)
          {Cinder Fox}
          >>> resolve()
          >>> where(fox)
          "opponent's GY"
      - title: Two calls build one set of targets.
        duel: |
          local fox = you.monster("Cinder Fox")
          local drake = opp.monster("Gale Drake")
          local pact = you.hand(define{name="Even Trade", type=TYPE_SPELL, effects={{
            property=EFFECT_FLAG_CARD_TARGET,
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return true end
              print(Duel.SelectTarget(tp, nil, tp, LOCATION_MZONE, 0, 1, 1, nil))
              print(Duel.SelectTarget(tp, nil, tp, 0, LOCATION_MZONE, 1, 1, nil))
            end}}})

          >>> you.activate(pact, fox, drake)
          {Cinder Fox}
          {Gale Drake}
          >>> Duel.GetChainInfo(1, CHAININFO_TARGET_CARDS)
          {Cinder Fox, Gale Drake}

  - name: Duel.IsExistingTarget
    summary: Says whether enough cards pass a filter and can be targeted by the current effect.
    description: |
      It is `Duel.IsExistingMatchingCard` with one more test: cards protected by
      `EFFECT_CANNOT_BE_EFFECT_TARGET` or `EFFECT_CANNOT_SELECT_EFFECT_TARGET` do not count, and nor do cards in the
      hand, Deck or Extra Deck, or a monster that was destroyed by battle and has yet to leave the field. A card
      that is only unaffected by the effect can still be targeted, and counts. Nothing becomes a target yet.

      Call it only from one of an effect's functions, because it needs to know which effect is asking. A `count`
      of 0 always gives `false`.

      It targets on behalf of the running effect. Where none is running, as in the condition of an ATK bonus, the
      first card that could be targeted crashes the core; use `Duel.IsExistingMatchingCard` there.
    mistake: >-
      Checking with `Duel.IsExistingMatchingCard` and selecting with `Duel.SelectTarget`. The card can then be
      activated when every candidate is protected, and it resolves with no target.
    params:
      - {name: f, type: filter, nullable: true, description: "What a target must be. `nil` allows any card."}
      - use: player_s_o
      - {name: count, type: integer, description: "How many targets are needed: the `min` that you will give to `Duel.SelectTarget`."}
      - use: exception
      - use: filter_args
    returns:
      - {name: found, type: boolean, description: "`true` if there are `count` or more legal targets."}
    related: [Duel.SelectTarget, Duel.GetTargetCount, Duel.IsExistingMatchingCard, Card.IsCanBeEffectTarget]
    examples:
      - title: A protected monster matches, but is not a target.
        duel: |
          give(opp.monster("Gale Drake"), {code=EFFECT_CANNOT_BE_EFFECT_TARGET, value=1})

          >>> Duel.IsExistingMatchingCard(Card.IsFaceup, tp, 0, LOCATION_MZONE, 1, nil)
          true
          >>> Duel.IsExistingTarget(Card.IsFaceup, tp, 0, LOCATION_MZONE, 1, nil)
          false
      - title: An unaffected monster is still a legal target.
        duel: |
          give(opp.monster("Basalt Titan"), {code=EFFECT_IMMUNE_EFFECT, value=aux.TRUE})

          >>> Duel.IsExistingTarget(Card.IsFaceup, tp, 0, LOCATION_MZONE, 1, nil)
          true
          >>> Duel.IsExistingTarget(Card.IsFaceup, tp, 0, LOCATION_MZONE, 2, nil)
          false
      - title: A card in the hand is never a target.
        duel: |
          you.hand("Cinder Fox")

          >>> Duel.IsExistingMatchingCard(nil, tp, LOCATION_HAND, 0, 1, nil)
          true
          >>> Duel.IsExistingTarget(nil, tp, LOCATION_HAND, 0, 1, nil)
          false

  - name: Duel.GetFirstTarget
    summary: Returns the targets of the current Chain Link, as separate values.
    description: |
      With one target, `local tc=Duel.GetFirstTarget()` is all you need. Despite the name it returns every
      target, so `local a,b=Duel.GetFirstTarget()` reads two. They come in Group order, not in the order in which
      they were chosen; to tell them apart, store one with `Effect.SetLabelObject`.

      A target is returned wherever it now is. While a chain is being built, the current link is the newest one. A
      continuous effect's operation gets only the cards that it stored itself; there, read a link's targets with
      `Duel.GetChainInfo`.
    mistake: >-
      Acting on the card without testing `Card.IsRelateToEffect`. A target that was returned to the hand in
      response is then destroyed in the hand.
    returns:
      - {name: "...", type: Card, description: "Each target. No value if the link has none, or there is no chain."}
    related: [Duel.SelectTarget, Card.IsRelateToEffect, Duel.GetTargetsRelateToChain, CHAININFO_TARGET_CARDS]
    examples:
      - title: A target that has left the field is still returned, but is no longer related.
        duel: |
          local fox = opp.monster("Cinder Fox")
          local gust = opp.facedown("Homeward Gust")
          local glare = you.hand(define{name="Glare", type=TYPE_SPELL, effects={{
            property=EFFECT_FLAG_CARD_TARGET,
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return Duel.IsExistingTarget(nil, tp, 0, LOCATION_MZONE, 1, nil) end
              Duel.SelectTarget(tp, nil, tp, 0, LOCATION_MZONE, 1, 1, nil)
            end,
            operation=function(e)
              local tc = Duel.GetFirstTarget()
              print(tc, where(tc), tc:IsRelateToEffect(e))
            end}}})

          >>> you.activate(glare, fox)
          >>> opp.chain(gust, fox)
          >>> resolve()
          <Cinder Fox> opponent's hand false
      - title: Two targets come back as two values, whatever order they were chosen in.
        duel: |
          local fox = opp.monster("Cinder Fox")
          local drake = opp.monster("Gale Drake")
          local glare = you.hand(define{name="Wide Glare", type=TYPE_SPELL, effects={{
            property=EFFECT_FLAG_CARD_TARGET,
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return Duel.IsExistingTarget(nil, tp, 0, LOCATION_MZONE, 2, nil) end
              Duel.SelectTarget(tp, nil, tp, 0, LOCATION_MZONE, 2, 2, nil)
            end}}})

          >>> you.activate(glare, {drake, fox})
          >>> Duel.GetFirstTarget()
          <Cinder Fox>, <Gale Drake>
      - title: A continuous effect has to ask for the link by its number.
        duel: |
          local comet = you.hand("Stray Comet")
          local fox = opp.monster("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_CHAINING,
            operation=function(e, tp, eg, ep, ev)
              local tc = Duel.GetFirstTarget()
              print(tc, Duel.GetChainInfo(ev, CHAININFO_TARGET_CARDS))
            end})

          >>> you.activate(comet, fox)
          nil {Cinder Fox}

  - name: Duel.GetTargetsRelateToChain
    summary: Returns the targets of the current Chain Link that are still related to it.
    description: |
      This is the short way to resolve an effect with several targets. A card that has left its location is
      dropped, even if it came back. One that was turned face-down or changed control is kept, so test whatever else
      the text requires. A Trap Monster is kept even when turning face-down takes it back to a Spell & Trap Zone.
      Unlike `CHAININFO_TARGET_CARDS`, the result is never `nil` and is yours to change.
    mistake: Calling Duel.GetTargetCards, which belongs to EDOPro and does not exist here.
    returns:
      - {name: targets, type: Group, description: "A new Group. It is empty if no target remains, if there is no chain, and in a continuous effect's operation."}
    related: [Duel.GetFirstTarget, Card.IsRelateToChain, Duel.GetChainInfo]
    examples:
      - title: One of two targets escapes.
        duel: |
          local fox = opp.monster("Cinder Fox")
          local drake = opp.monster("Gale Drake")
          local gust = opp.facedown("Homeward Gust")
          local bolt = you.hand(define{name="Forked Bolt", type=TYPE_SPELL, effects={{
            property=EFFECT_FLAG_CARD_TARGET,
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return Duel.IsExistingTarget(nil, tp, 0, LOCATION_MZONE, 2, nil) end
              Duel.SelectTarget(tp, nil, tp, 0, LOCATION_MZONE, 2, 2, nil)
            end,
            operation=function() Duel.Destroy(Duel.GetTargetsRelateToChain(), REASON_EFFECT) end}}})

          >>> you.activate(bolt, {fox, drake})
          >>> opp.chain(gust, drake)
          >>> resolve()
          >>> where(fox), where(drake)
          "opponent's GY", "opponent's hand"

  - name: Duel.GetTargetCount
    summary: Counts the cards that pass a filter and can be targeted by the current effect.
    description: |
      It counts possible targets, not ones already chosen. Use it when a cost decides how many cards will be
      targeted, so that the player cannot pay for more than there are. Like `Duel.IsExistingTarget`, it belongs
      inside an effect's functions.

      Where no effect is running, as in the value of an ATK bonus, there is none to target with, and counting a card on
      the field or in the GY can crash the core. Use `Duel.GetMatchingGroupCount` there.
    params:
      - {name: f, type: filter, nullable: true, description: "What a target must be. `nil` allows any card."}
      - use: player_s_o
      - use: exception
      - use: filter_args
    returns:
      - {name: count, type: integer, description: "How many cards `Duel.SelectTarget` would offer."}
    related: [Duel.IsExistingTarget, Duel.GetMatchingGroupCount]
    examples:
      - title: Of two monsters, one can be targeted.
        duel: |
          opp.monster("Cinder Fox")
          give(opp.monster("Gale Drake"), {code=EFFECT_CANNOT_BE_EFFECT_TARGET, value=1})

          >>> Duel.GetMatchingGroupCount(nil, tp, 0, LOCATION_MZONE, nil), Duel.GetTargetCount(nil, tp, 0, LOCATION_MZONE, nil)
          2, 1

  - name: Duel.SetTargetCard
    summary: Adds cards to the current Chain Link's targets, without asking anyone.
    description: |
      Use it when the target is fixed (the attacking monster), or was chosen some other way, such as with
      `Group.SelectSubGroup`. The cards become related to the effect, as with `Duel.SelectTarget`.

      They count as targeted only if the effect has `EFFECT_FLAG_CARD_TARGET`. Without the flag this is a way to
      follow cards, such as "those Summoned monsters", until resolution. With no current link it does nothing. In a
      continuous effect it only stores the cards, with no relation, and a Group replaces those stored before.
    mistake: >-
      Expecting it to check the cards. It accepts ones that cannot be targeted, so test
      `Card.IsCanBeEffectTarget` first.
    acts: true
    params:
      - {name: cards, type: Card|Group, description: "The cards to add. Earlier targets are kept."}
    related: [Duel.SelectTarget, Duel.ClearTargetCard, Card.IsCanBeEffectTarget, Card.CreateEffectRelation]
    examples:
      - title: Even a protected monster is accepted.
        duel: |
          local drake = opp.monster("Gale Drake")
          give(drake, {code=EFFECT_CANNOT_BE_EFFECT_TARGET, value=1})
          local mark = you.hand(define{name="Careless Mark", type=TYPE_SPELL, effects={{
            property=EFFECT_FLAG_CARD_TARGET,
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return true end
              print("can be targeted:", drake:IsCanBeEffectTarget(e))
              Duel.SetTargetCard(drake)
              print("related:", drake:IsRelateToEffect(e))
            end}}})

          >>> you.activate(mark)
          can be targeted: false
          related: true
          >>> Duel.GetFirstTarget()
          <Gale Drake>

  - name: Duel.ClearTargetCard
    summary: Empties the current Chain Link's list of targets.
    description: |
      An effect that copies another card's effect targets that card, clears the list, and then runs the copied
      target function, whose operation will find only its own targets. The cleared cards stay related to the
      effect, so `Card.IsRelateToEffect` still works on them if you have kept them somewhere.
    related: [Duel.SetTargetCard, Duel.ClearOperationInfo, Card.CheckActivateEffect, Card.ReleaseEffectRelation]
    examples:
      - title: The list is emptied, but the relation remains.
        duel: |
          local fox = opp.monster("Cinder Fox")
          local feint = you.hand(define{name="Feint", type=TYPE_SPELL, effects={{
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return true end
              Duel.SetTargetCard(fox)
              Duel.ClearTargetCard()
            end,
            operation=function(e)
              print(Duel.GetChainInfo(0, CHAININFO_TARGET_CARDS), fox:IsRelateToEffect(e))
            end}}})

          >>> you.activate(feint)
          >>> resolve()
          {} true

  - name: Duel.SetTargetPlayer
    summary: Records on the current Chain Link which player the effect will apply to.
    description: |
      Call it in the target function, and read the player back with `Duel.GetChainInfo` and
      `CHAININFO_TARGET_PLAYER`. It only stores a number, but going through it lets another card redirect the
      effect with `Duel.ChangeTargetPlayer`. A link on which it was never called holds `PLAYER_NONE`.
    mistake: Calling it above the `chk==0` line. There is no link yet, and actions are refused during that test.
    acts: true
    params:
      - {name: player, type: player, description: "The player who will draw, take damage and so on."}
    related: [Duel.SetTargetParam, Duel.ChangeTargetPlayer, CHAININFO_TARGET_PLAYER, EFFECT_FLAG_PLAYER_TARGET]
    examples:
      - title: The operation reads back the player that the target function stored.
        duel: |
          local jolt = you.hand(define{name="Jolt", type=TYPE_SPELL, effects={{
            property=EFFECT_FLAG_PLAYER_TARGET,
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return true end
              Duel.SetTargetPlayer(1-tp)
            end,
            operation=function()
              Duel.Damage(Duel.GetChainInfo(0, CHAININFO_TARGET_PLAYER), 500, REASON_EFFECT)
            end}}})

          >>> you.activate(jolt)
          >>> resolve()
          >>> Duel.GetLP(0), Duel.GetLP(1)
          8000, 7500

  - name: Duel.SetTargetParam
    summary: Records one number on the current Chain Link, for the operation to read.
    description: |
      It usually holds an amount of damage, a number of cards or a declared value. Read it with
      `Duel.GetChainInfo` and `CHAININFO_TARGET_PARAM`; it is 0 if never set. Each link has its own, so it is safer
      than `Effect.SetLabel` for an effect that can be activated twice in one chain.
    mistake: >-
      Storing an amount that the card should work out on resolution. The number stays as it was on activation.
    acts: true
    params:
      - {name: value, type: integer, description: "The number to keep. A later call replaces it."}
    related: [Duel.SetTargetPlayer, Duel.ChangeTargetParam, CHAININFO_TARGET_PARAM, Effect.SetLabel]
    examples:
      - title: The amount is fixed on activation, although a monster leaves in response.
        duel: |
          local fox = you.monster("Cinder Fox")
          you.monster("Gate Sentry")
          local gust = opp.facedown("Homeward Gust")
          local feast = you.hand(define{name="Feast", type=TYPE_SPELL, effects={{
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return true end
              Duel.SetTargetParam(500 * Duel.GetFieldGroupCount(tp, LOCATION_MZONE, 0))
            end,
            operation=function(e, tp)
              Duel.Recover(tp, Duel.GetChainInfo(0, CHAININFO_TARGET_PARAM), REASON_EFFECT)
            end}}})

          >>> you.activate(feast)
          >>> opp.chain(gust, fox)
          >>> resolve()
          >>> Duel.GetLP(0)
          9000

  - name: Duel.CheckChainTarget
    summary: Asks a Chain Link whether a card would be an appropriate target for it.
    description: |
      It calls that effect's target function with `chk` 0 and the card as `chkc`, and reports the answer. The core
      passes `chkc` at no other time. Use it to find the cards that an effect can be redirected to.

      It does not test whether the card is protected from targeting, or is already the target. An effect without
      `EFFECT_FLAG_CARD_TARGET`, or without a target function, gives `false`.

      Link 0 means the last one, and asking for it while the Chain is empty can crash the core. Any other number is
      then simply false.
    params:
      - {name: link, type: integer, description: "The Chain Link's number, or 0 for the newest. A number past the end gives `false`."}
      - {name: c, type: Card, description: "The proposed target."}
    returns:
      - {name: appropriate, type: boolean, description: "What the effect's `chkc` line answers."}
    related: [Duel.ChangeTargetCard, Effect.SetTarget, Card.IsCanBeEffectTarget]
    examples:
      - title: A Spell that targets a monster on the field accepts another one, but not one in the GY.
        duel: |
          local comet = you.hand("Stray Comet")
          local fox = opp.monster("Cinder Fox")
          local sentry = you.monster("Gate Sentry")
          local imp = you.grave("Pebble Imp")

          >>> you.activate(comet, fox)
          >>> Duel.CheckChainTarget(1, sentry), Duel.CheckChainTarget(1, imp)
          true, false

  - name: Duel.ChangeTargetCard
    summary: Replaces all the targets of a Chain Link.
    description: |
      The old targets lose their relation to that link and the new ones gain it. Nothing is checked, so choose
      the new target among the cards that pass `Duel.CheckChainTarget`. A link that never had targets is left alone.
    mistake: Passing a Card. Unlike `Duel.SetTargetCard` this takes only a Group, so wrap it in `Group.FromCards`.
    params:
      - {name: link, type: integer, description: "The Chain Link to redirect, usually `ev`. 0, or a number past the end, means the newest."}
      - {name: targets, type: Group, description: "Its new targets."}
    related: [Duel.CheckChainTarget, Duel.SetTargetCard, Duel.ChangeAttackTarget]
    examples:
      - title: A Trap turns a Spell on its user's own monster.
        duel: |
          local comet = you.hand("Stray Comet")
          local sentry = you.monster("Gate Sentry")
          local fox = opp.monster("Cinder Fox")
          local mirror = opp.facedown(define{name="Tilted Mirror", type=TYPE_TRAP, effects={{
            code=EVENT_CHAINING,
            operation=function(e, tp, eg, ep, ev)
              if Duel.CheckChainTarget(ev, sentry) then Duel.ChangeTargetCard(ev, Group.FromCards(sentry)) end
            end}}})

          >>> you.activate(comet, fox)
          >>> opp.chain(mirror)
          >>> resolve()
          >>> where(sentry), fox:IsOnField()
          "your GY", true

  - name: Duel.ChangeTargetPlayer
    summary: Replaces the player that a Chain Link recorded with `Duel.SetTargetPlayer`.
    description: |
      It has an effect only on an operation that reads `CHAININFO_TARGET_PLAYER`. One that uses `tp` directly is
      not redirected, and what the link announced with `Duel.SetOperationInfo` stays as it was.
    params:
      - {name: link, type: integer, description: "The Chain Link to redirect. 0, or a number past the end, means the newest."}
      - {name: player, type: player, description: "The new player. Anything but 0 or 1 is ignored."}
    related: [Duel.SetTargetPlayer, Duel.ChangeTargetParam, CHAININFO_TARGET_PLAYER]
    examples:
      - title: The opponent takes the LP that you meant to gain.
        duel: |
          local tonic = you.hand(define{name="Tonic", type=TYPE_SPELL, effects={{
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return true end
              Duel.SetTargetPlayer(tp)
            end,
            operation=function()
              Duel.Recover(Duel.GetChainInfo(0, CHAININFO_TARGET_PLAYER), 1000, REASON_EFFECT)
            end}}})
          local swap = opp.facedown(define{name="Switched Cups", type=TYPE_TRAP, effects={{
            code=EVENT_CHAINING,
            operation=function(e, tp, eg, ep, ev) Duel.ChangeTargetPlayer(ev, tp) end}}})

          >>> you.activate(tonic)
          >>> opp.chain(swap)
          >>> resolve()
          >>> Duel.GetLP(0), Duel.GetLP(1)
          8000, 9000

  - name: Duel.ChangeTargetParam
    summary: Replaces the number that a Chain Link recorded with `Duel.SetTargetParam`.
    description: |
      Its use is to change a declaration, or an amount, that another effect made on activation. The number has no
      fixed meaning, so make sure what kind of effect you are changing, for example with `Duel.GetOperationInfo`.
    params:
      - {name: link, type: integer, description: "The Chain Link to change. 0, or a number past the end, means the newest."}
      - {name: value, type: integer, description: "What `CHAININFO_TARGET_PARAM` gives from now on."}
    related: [Duel.SetTargetParam, Duel.ChangeTargetPlayer, CHAININFO_TARGET_PARAM]
    examples:
      - title: A gain of 1000 LP is cut to 100.
        duel: |
          local tonic = you.hand(define{name="Tonic", type=TYPE_SPELL, effects={{
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return true end
              Duel.SetTargetParam(1000)
            end,
            operation=function(e, tp)
              Duel.Recover(tp, Duel.GetChainInfo(0, CHAININFO_TARGET_PARAM), REASON_EFFECT)
            end}}})
          local dilute = opp.facedown(define{name="Watered Down", type=TYPE_TRAP, effects={{
            code=EVENT_CHAINING,
            operation=function(e, tp, eg, ep, ev) Duel.ChangeTargetParam(ev, 100) end}}})

          >>> you.activate(tonic)
          >>> opp.chain(dilute)
          >>> resolve()
          >>> Duel.GetLP(0)
          8100
