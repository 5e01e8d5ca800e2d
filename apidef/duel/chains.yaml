format: 1
topic: The chain
summary: Read Chain Links, announce what an effect will do, and limit what may respond.
functions:
  - name: Duel.SetOperationInfo
    summary: Announces what the effect being activated is going to do.
    description: |
      It does nothing to the cards, and does not target them. It leaves a note on the Chain Link for cards that
      respond to "an effect that would destroy a card" and the like, which read it with `Duel.GetOperationInfo`.
      Call it in the target function, once for each category. A second call for a category replaces the first.

      What the arguments hold is a convention:

      | The effect | `cards` | `count` | `player` | `param` |
      |---|---|---|---|---|
      | acts on known cards | those cards | how many | 0 | 0 |
      | chooses cards on resolution | `nil` | how many | whose they are | where they are |
      | draws, damages or heals | `nil` | 0 | who | the amount |

      `Effect.SetCategory` is separate, and neither call implies the other. Only 32 bits of the category are kept, so
      `CATEGORY_MSET`, `CATEGORY_SSET` and `CATEGORY_HANDES_OPPO` are all filed under 0 and cannot be told apart.
    mistake: >-
      Adding two categories together. The note is filed under that exact sum, where nobody looks for it. Make one
      call for each.
    acts: true
    params:
      - {name: link, type: integer, description: "0, for the link being activated."}
      - {name: category, type: category, description: "One `CATEGORY_*` constant."}
      - {name: cards, type: Card|Group, nullable: true, lenient: true, description: "The cards that will or may be affected, or `nil`. A Group is copied."}
      - {name: count, type: integer, description: "How many cards will be affected."}
      - {name: player, type: player, description: "The player concerned, or `PLAYER_ALL` for both."}
      - {name: param, type: integer, description: "A location or an amount, as in the table."}
    related: [Duel.GetOperationInfo, Effect.SetCategory, Duel.ClearOperationInfo, Duel.SetTargetCard]
    examples:
      - title: The announcement can be read, but destroys nothing.
        duel: |
          local fox = opp.monster("Cinder Fox")
          local threat = you.hand(define{name="Empty Threat", type=TYPE_SPELL, effects={{
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return true end
              Duel.SetOperationInfo(0, CATEGORY_DESTROY, fox, 1, 0, 0)
            end}}})

          >>> you.activate(threat)
          >>> Duel.GetOperationInfo(1, CATEGORY_DESTROY)
          true, {Cinder Fox}, 1, 0, 0
          >>> resolve()
          >>> fox:IsOnField()
          true
      - title: A sum of categories is found under neither.
        duel: |
          local muddle = you.hand(define{name="Muddle", type=TYPE_SPELL, effects={{
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return true end
              Duel.SetOperationInfo(0, CATEGORY_TOHAND+CATEGORY_SEARCH, nil, 1, tp, LOCATION_DECK)
            end}}})

          >>> you.activate(muddle)
          >>> Duel.GetOperationInfo(1, CATEGORY_TOHAND), Duel.GetOperationInfo(1, CATEGORY_SEARCH)
          false, false
      - title: The categories above 32 bits share one note.
        duel: |
          local spell = you.hand(define{name="Lay Low", type=TYPE_SPELL, effects={{
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return true end
              Duel.SetOperationInfo(0, CATEGORY_MSET, nil, 1, tp, 0)
            end}}})

          >>> you.activate(spell)
          >>> (Duel.GetOperationInfo(1, CATEGORY_SSET))
          true

  - name: Duel.GetOperationInfo
    summary: Reads what a Chain Link announced for one category.
    description: |
      It returns what that effect gave to `Duel.SetOperationInfo`, which is a promise and no more. If nothing was
      announced for the category, the only result is `false`. `CATEGORY_MSET`, `CATEGORY_SSET` and
      `CATEGORY_HANDES_OPPO` count as one category here. With no chain there is no result at all. Inside a continuous
      effect's operation, link 0 is that effect itself, so pass the link's number (`ev` in `EVENT_CHAINING`).
    mistake: >-
      Using `cards` whenever `announced` is true. It is `nil` for an effect that chooses its cards on resolution.
    params:
      - {name: link, type: integer, description: "The Chain Link's number: `ev` when responding to `EVENT_CHAINING`, or 0 for the current one."}
      - {name: category, type: category, description: "One `CATEGORY_*` constant."}
    returns:
      - {name: announced, type: boolean, optional: true, description: "Whether the link announced this category."}
      - {name: cards, type: Group, nullable: true, optional: true, description: "The cards named, as a read-only Group, or `nil`."}
      - {name: count, type: integer, optional: true, description: "How many cards will be affected."}
      - {name: player, type: player, optional: true, description: "The player concerned."}
      - {name: param, type: integer, optional: true, description: "The location or amount."}
    related: [Duel.SetOperationInfo, Effect.IsHasCategory, Duel.GetChainInfo]
    examples:
      - title: An effect that will inflict 500 damage to player 1, and destroy nothing.
        duel: |
          local adept = you.monster("Ember Adept")

          >>> you.activate(adept)
          >>> Duel.GetOperationInfo(1, CATEGORY_DAMAGE)
          true, nil, 0, 1, 500
          >>> Duel.GetOperationInfo(1, CATEGORY_DESTROY)
          false

  - name: Duel.GetOperationCount
    summary: Counts the categories that a Chain Link has announced.
    description: |
      It counts different categories given to `Duel.SetOperationInfo`, not cards, and not the bits of
      `Effect.SetCategory`. Use it to recognise an effect that announces just one thing. Inside a continuous
      effect's operation, link 0 is that effect itself, so pass the link's number (`ev` in `EVENT_CHAINING`).
      `CATEGORY_MSET`, `CATEGORY_SSET` and `CATEGORY_HANDES_OPPO` count as one.
    params:
      - {name: link, type: integer, description: "The Chain Link's number, or 0 for the current one."}
    returns:
      - {name: count, type: integer, optional: true, description: "How many categories. No value if there is no chain."}
    related: [Duel.GetOperationInfo, Duel.SetOperationInfo]
    examples:
      - title: Three announcements in two categories.
        duel: |
          local drain = you.hand(define{name="Siphon", type=TYPE_SPELL, effects={{
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return true end
              Duel.SetOperationInfo(0, CATEGORY_DAMAGE, nil, 0, 1-tp, 300)
              Duel.SetOperationInfo(0, CATEGORY_DAMAGE, nil, 0, 1-tp, 500)
              Duel.SetOperationInfo(0, CATEGORY_RECOVER, nil, 0, tp, 500)
            end}}})

          >>> you.activate(drain)
          >>> Duel.GetOperationCount(1)
          2

  - name: Duel.ClearOperationInfo
    summary: Withdraws everything that a Chain Link has announced.
    description: |
      An effect that copies another runs the copied target function, which announces as usual. Clearing
      afterwards stops cards from responding to what the copy is going to do. Targets and the effect's own
      categories are kept.
    acts: true
    params:
      - {name: link, type: integer, description: "The Chain Link's number, usually 0 for the current one."}
    related: [Duel.SetOperationInfo, Duel.ClearTargetCard, Card.CheckActivateEffect]
    examples:
      - title: The announcement is gone by the time the opponent may respond.
        duel: |
          local bluff = you.hand(define{name="Bluff", type=TYPE_SPELL, effects={{
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return true end
              Duel.SetOperationInfo(0, CATEGORY_DAMAGE, nil, 0, 1-tp, 500)
              Duel.ClearOperationInfo(0)
            end}}})

          >>> you.activate(bluff)
          >>> Duel.GetOperationInfo(1, CATEGORY_DAMAGE)
          false

  - name: Duel.GetChainInfo
    summary: Reads facts about a Chain Link.
    description: |
      Each `CHAININFO_*` argument gives one result, in the same order. The "triggering" facts describe the card as
      it was on activation, so they stay right after it has moved: use `CHAININFO_TRIGGERING_LOCATION` for "an
      effect activated in the hand".

      Link 0 is the one that is resolving or, while the chain is being built, the newest. A number past the end
      means that link too. Inside a continuous effect's operation, 0 is that effect itself, so pass the link's
      number: `ev` in an event such as `EVENT_CHAINING`, or else `Duel.GetCurrentChain()`.

      `CHAININFO_TARGET_CARDS` is `nil` for a link that never took a target. Otherwise it is the link's own
      read-only Group, which still holds targets that have left; `Group.Filter` makes a copy to work with.
    mistake: >-
      Adding constants together. They are not a mask here, and a sum gives `nil`. Pass them as separate arguments.
    params:
      - {name: link, type: integer, description: "The Chain Link's number from 1, or 0 for the current one."}
      - {name: "...", type: integer, description: "One `CHAININFO_*` constant for each fact wanted."}
    returns:
      - {name: "...", type: any, description: "One value for each constant. No values if there is no chain."}
    related: [Duel.GetCurrentChain, Duel.GetFirstTarget, Duel.GetTargetsRelateToChain, Duel.SetTargetParam, CHAININFO_TARGET_CARDS, CHAININFO_TRIGGERING_EFFECT]
    examples:
      - title: Who activated what, on which target, for each link.
        duel: |
          local comet = you.hand("Stray Comet")
          local sentry = you.monster("Gate Sentry")
          local fox = opp.monster("Cinder Fox")
          local gust = opp.facedown("Homeward Gust")

          >>> you.activate(comet, fox)
          >>> opp.chain(gust, sentry)
          >>> Duel.GetChainInfo(1, CHAININFO_TRIGGERING_PLAYER, CHAININFO_TRIGGERING_EFFECT, CHAININFO_TARGET_CARDS)
          0, <effect of Stray Comet>, {Cinder Fox}
          >>> Duel.GetChainInfo(0, CHAININFO_TRIGGERING_PLAYER, CHAININFO_TRIGGERING_EFFECT, CHAININFO_TARGET_CARDS)
          1, <effect of Homeward Gust>, {Gate Sentry}
      - title: The link remembers where the card was, although its cost has moved it.
        duel: |
          local courier = you.hand(define{name="Courier", effects={{
            type=EFFECT_TYPE_IGNITION, range=LOCATION_HAND,
            cost=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return e:GetHandler():IsDiscardable() end
              Duel.SendtoGrave(e:GetHandler(), REASON_COST+REASON_DISCARD)
            end}}})

          >>> you.activate(courier)
          >>> where(courier), names("LOCATION", Duel.GetChainInfo(1, CHAININFO_TRIGGERING_LOCATION))
          "your GY", "LOCATION_HAND"
          >>> Duel.GetChainInfo(1, CHAININFO_TARGET_CARDS)
          nil

  - name: Duel.GetCurrentChain
    summary: Returns how many links the chain has.
    description: |
      While an effect is only being tested (its condition, or `chk==0`), its own link is not counted yet. From
      the payment of its cost onwards it is. Links drop off as they resolve, so in an activated effect's operation the
      result is that effect's own Chain Link number.
    returns:
      - {name: links, type: integer, description: "The number of links, or 0 if there is no chain."}
    related: [Duel.GetReadyChain, Duel.GetChainInfo, Duel.IsChainSolving]
    examples:
      - title: The chain grows to two links and is gone again.
        duel: |
          local adept = you.monster("Ember Adept")
          local gust = opp.facedown("Homeward Gust")

          >>> you.activate(adept)
          >>> Duel.GetCurrentChain()
          1
          >>> opp.chain(gust, adept)
          >>> Duel.GetCurrentChain()
          2
          >>> resolve()
          >>> Duel.GetCurrentChain()
          0

  - name: Duel.GetReadyChain
    summary: Returns how many Chain Links have finished being activated.
    description: |
      It is one less than `Duel.GetCurrentChain` while the newest link is still paying its cost or choosing
      targets, and the same at other times. So a target function gets the link that it is responding to from the
      same call, whether `chk` is 0 or 1.
    returns:
      - {name: links, type: integer, description: "The number of complete links."}
    related: [Duel.GetCurrentChain, Duel.GetChainInfo]
    examples:
      - title: The two counts differ during activation only.
        duel: |
          local probe = you.hand(define{name="Probe", type=TYPE_SPELL, effects={{
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return true end
              print(Duel.GetCurrentChain(), Duel.GetReadyChain())
            end}}})

          >>> you.activate(probe)
          1 0
          >>> Duel.GetCurrentChain(), Duel.GetReadyChain()
          1, 1

  - name: Duel.GetChainEvent
    summary: Returns the event that a Chain Link was activated in response to.
    description: |
      These are the six values that the link's own functions receive after `e` and `tp`. You need them to call
      another link's target or operation yourself. What each one means depends on the event. Inside a continuous
      effect's operation, link 0 is that effect itself.
    params:
      - {name: link, type: integer, description: "The Chain Link's number, or 0 for the current one. With no chain, nothing is returned."}
    returns:
      - {name: eg, type: Group, nullable: true, optional: true, description: "The cards involved in the event."}
      - {name: ep, type: player, optional: true, description: "The player involved."}
      - {name: ev, type: integer, optional: true, description: "The event's value."}
      - {name: re, type: Effect, nullable: true, optional: true, description: "The effect that caused it."}
      - {name: r, type: reason, optional: true, description: "The reason."}
      - {name: rp, type: player, optional: true, description: "The player who caused it."}
    related: [Duel.GetChainInfo, Duel.CheckEvent]
    examples:
      - title: Link 2 answered the activation of link 1.
        duel: |
          local adept = you.monster("Ember Adept")
          local refusal = opp.facedown("Stern Refusal")

          >>> you.activate(adept)
          >>> opp.chain(refusal)
          >>> local eg, ep, ev, re = Duel.GetChainEvent(2)
          >>> eg, ep, ev, re
          {Ember Adept}, 0, 1, <effect of Ember Adept>

  - name: Duel.IsChainSolving
    summary: Says whether a Chain Link is resolving at this moment.
    description: |
      It is `false` while the chain is being built, costs included. A continuous effect that applies "immediately
      after that effect resolves" uses it to choose between acting now and waiting for `EVENT_CHAIN_SOLVED`.
    returns:
      - {name: resolving, type: boolean, description: "`true` during a link's resolution."}
    related: [Duel.GetCurrentChain, EVENT_CHAIN_SOLVING, EVENT_CHAIN_SOLVED]
    examples:
      - title: An open chain is not yet resolving.
        duel: |
          local probe = you.hand(define{name="Probe", type=TYPE_SPELL, effects={{
            operation=function() print(Duel.IsChainSolving()) end}}})

          >>> you.activate(probe)
          >>> Duel.IsChainSolving()
          false
          >>> resolve()
          true

  - name: Duel.CheckChainUniqueness
    summary: Says whether every link of the chain comes from a card with a different name.
    description: |
      Cards that count Chain Links use it for "you cannot activate this card if cards with the same name were
      activated in that chain". It compares the cards' current names, so two effects of one card also clash.
    returns:
      - {name: unique, type: boolean, description: "`false` if a name appears twice. `true` with no chain."}
    related: [Duel.GetCurrentChain, Card.GetCode]
    examples:
      - title: A second copy joins the chain.
        duel: |
          local fox = you.monster("Cinder Fox")
          local yours, theirs = you.facedown("Homeward Gust"), opp.facedown("Homeward Gust")

          >>> you.activate(yours, fox)
          >>> Duel.CheckChainUniqueness()
          true
          >>> opp.chain(theirs, fox)
          >>> Duel.CheckChainUniqueness()
          false

  - name: Duel.SetChainLimit
    summary: Restricts what may be activated in direct response to the current Chain Link.
    description: |
      Call it in the target function, after the `chk==0` line. The limit ends as soon as another link is added,
      so it covers "in response to this activation" and no more. `aux.FALSE` forbids every response. If several
      limits are set, an effect must pass them all.
    mistake: >-
      Returning true for what should be forbidden. The function says what is allowed.
    params:
      - {name: f, type: chain_limit, description: "Called as `f(e,ep,tp)` with the effect that wants to respond, the player who set the limit, and the player who would respond. Return true to allow it."}
    related: [Duel.SetChainLimitTillChainEnd, aux.FALSE, EFFECT_CANNOT_ACTIVATE]
    examples:
      - title: The opponent cannot respond to the Spell, but can respond to the next link.
        duel: |
          local fox = you.monster("Cinder Fox")
          local nap = you.hand("Sudden Nap")
          local gust = opp.facedown("Homeward Gust")
          local hush = you.hand(define{name="Hush", type=TYPE_SPELL, effects={{
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return true end
              Duel.SetChainLimit(function(e, ep, tp) return ep == tp end)
            end}}})

          >>> you.activate(hush)
          >>> opp.can_activate(gust)
          false
          >>> you.chain(nap, fox)
          >>> opp.can_activate(gust)
          true

  - name: Duel.SetChainLimitTillChainEnd
    summary: Restricts what may be activated for the rest of the chain.
    description: |
      Unlike `Duel.SetChainLimit`, it is not lifted by a new link. Called from a continuous effect on
      `EVENT_SUMMON_SUCCESS`, before there is any chain, it covers the window after that Summon, which is how
      "when this card is Summoned, cards and effects cannot be activated" is written.
    params:
      - {name: f, type: chain_limit, description: "Called as `f(e,ep,tp)` with the effect that wants to respond, the player who set the limit, and the player who would respond. Return true to allow it."}
    related: [Duel.SetChainLimit, EVENT_CHAIN_END]
    examples:
      - title: The opponent is still shut out after a second link.
        duel: |
          local fox = you.monster("Cinder Fox")
          local nap = you.hand("Sudden Nap")
          local gust = opp.facedown("Homeward Gust")
          local hush = you.hand(define{name="Long Hush", type=TYPE_SPELL, effects={{
            target=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk==0 then return true end
              Duel.SetChainLimitTillChainEnd(function(e, ep, tp) return ep == tp end)
            end}}})

          >>> you.activate(hush)
          >>> you.chain(nap, fox)
          >>> Duel.GetCurrentChain(), opp.can_activate(gust)
          2, false

  - name: Duel.Activate
    summary: Activates an effect as a new chain, without its player choosing to.
    description: |
      The effect is activated by its card's controller, with its cost and targets, and the opponent may respond.
      If its condition, cost or targets rule it out, nothing happens. Its event is not tested, so a Trap for
      `EVENT_ATTACK_ANNOUNCE` is activated with no attack. The call returns at once, and the activation starts when
      the script next pauses or ends.

      It builds and resolves a chain of its own, so it is not for use inside one. No upstream card calls it: "activate
      1 Field Spell from your Deck" is written with `Duel.MoveToField`.

      The effect must be registered to a card. One that is not has no controller to activate it, and the core crashes.
    acts: true
    params:
      - {name: e, type: Effect, description: "An effect that can be activated, such as the result of `Card.GetActivateEffect`."}
    related: [Card.GetActivateEffect, Effect.IsActivatable, Duel.MoveToField]
    examples:
      - title: A Set Spell is activated by a script.
        duel: |
          local study = you.facedown("Quiet Study")
          local fox = you.deck("Cinder Fox")

          >>> Duel.Activate(study:GetActivateEffect())
          >>> Duel.GetCurrentChain()
          1
          >>> resolve()
          >>> where(fox), where(study)
          "your hand", "your GY"
