format: 1
topic: Relations and continuous targets
summary: Tell whether a card is still the one that an effect meant, and keep one card tied to another.
functions:
  - name: Card.IsRelateToEffect
    summary: Tells whether a card has stayed put since an effect was activated or targeted it.
    description: |
      On activation, the effect's own card and each of its targets become related to it. The relation is cut when the
      card moves to another location, and coming back does not restore it. A Trap keeps it when it is Summoned as a
      monster that is "also still a Trap", and when that monster is Set again. Other Trap Monsters lose it. Check it in
      the operation before you touch a target or "this card".

      Being turned face-down, changing control, changing zone and becoming unaffected all leave the relation
      intact, so test those separately when the text needs them. A card that leaves the field as its own cost
      is no longer related, and as a rule nor is a trigger's card that has moved since the event. Relations end when the
      Chain Link has resolved.
    mistake: >-
      Using it on a card that was only chosen, with `Duel.SelectMatchingCard` or from `eg`. Such a card was
      never related, so the answer is false. In an activated effect, `Duel.SetTargetCard` relates it.
    params:
      - use: self_card
      - {name: e, type: Effect, description: "The effect, usually the operation's own `e`."}
    returns:
      - {name: related, type: boolean, description: "True if the card is related to any activation of that effect."}
    related: [Card.IsRelateToChain, Card.CreateEffectRelation, Duel.GetFirstTarget, Duel.SetTargetCard]
    examples:
      - title: A target that is returned to the hand is no longer related.
        duel: |
          local probe = you.hand(define{name="Probe", type=TYPE_SPELL, effects={{
            property=EFFECT_FLAG_CARD_TARGET,
            target=function(e, tp, eg, ep, ev, re, r, rp, chk, chkc)
              if chkc then return chkc:IsLocation(LOCATION_MZONE) and chkc:IsControler(1-tp) end
              if chk == 0 then return Duel.IsExistingTarget(nil, tp, 0, LOCATION_MZONE, 1, nil) end
              Duel.SelectTarget(tp, nil, tp, 0, LOCATION_MZONE, 1, 1, nil)
            end,
            operation=function(e)
              local tc = Duel.GetFirstTarget()
              print(tc, tc:IsRelateToEffect(e))
            end,
          }}})
          local fox, gust = opp.monster("Cinder Fox"), opp.facedown("Homeward Gust")

          >>> you.activate(probe, fox)
          >>> opp.chain(gust, fox)
          >>> resolve()
          <Cinder Fox> false
      - title: A target that is turned face-down is still related, and is destroyed.
        duel: |
          local comet = you.hand("Stray Comet")
          local fox, sentry = opp.monster("Cinder Fox"), opp.monster("Gate Sentry")
          local nap = opp.facedown("Sudden Nap")

          >>> you.activate(comet, fox)
          >>> local te = comet:GetActivateEffect()
          >>> comet:IsRelateToEffect(te), fox:IsRelateToEffect(te), sentry:IsRelateToEffect(te)
          true, true, false
          >>> opp.chain(nap, fox)
          >>> resolve()
          >>> where(fox)
          "opponent's GY"

  - name: Card.IsRelateToChain
    summary: Tells whether a card has stayed put since a Chain Link was activated or targeted it.
    description: |
      It is `Card.IsRelateToEffect` for one activation instead of for the effect as a whole. The two differ
      when the same effect is on the Chain twice. It needs no `e`, so it fits straight into
      `g:Filter(Card.IsRelateToChain,nil)`.
    mistake: >-
      Calling it when there is no Chain, as in a continuous effect or a delayed End Phase one. That can crash
      the duel.
    params:
      - use: self_card
      - {name: link, type: integer, default: 0, description: "The Chain Link's number. 0, or a number that is not on the Chain, means the newest link, which during resolution is the one resolving."}
    returns:
      - {name: related, type: boolean, description: "True if the card is related to that link."}
    related: [Card.IsRelateToEffect, Duel.GetTargetsRelateToChain, Duel.GetCurrentChain]
    examples:
      - title: Each link has its own related cards.
        duel: |
          local comet, gust = you.hand("Stray Comet"), opp.facedown("Homeward Gust")
          local fox, sentry = opp.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> you.activate(comet, fox)
          >>> opp.chain(gust, sentry)
          >>> fox:IsRelateToChain(1), fox:IsRelateToChain(2)
          true, false
          >>> sentry:IsRelateToChain()
          true

  - name: Card.CreateEffectRelation
    summary: Relates a card to an effect by hand.
    description: |
      It lets `Card.IsRelateToEffect` track a card that is not a target. The usual case is "this card" after
      the cost has moved it: call `c:CreateEffectRelation(e)` once it has arrived. If the effect is on the
      Chain, the relation is to its newest link, so `Card.IsRelateToChain` sees it too.

      When a link has resolved, the game ends the relations that its own card and its targets have to it. Any other
      lasts until the card moves to another location, unless you end it with `Card.ReleaseEffectRelation` or
      `Card.ClearEffectRelation`.
    params:
      - use: self_card
      - {name: e, type: Effect, description: "The effect to relate it to."}
    related: [Card.IsRelateToEffect, Card.ReleaseEffectRelation, Duel.SetTargetCard]
    examples:
      - title: The relation holds until the card moves.
        duel: |
          local fox = you.grave("Cinder Fox")
          local e1 = you.hand("Quiet Study"):GetActivateEffect()

          >>> fox:CreateEffectRelation(e1)
          >>> fox:IsRelateToEffect(e1)
          true
          >>> Duel.Remove(fox, POS_FACEUP, REASON_EFFECT)
          1
          >>> fox:IsRelateToEffect(e1)
          false

  - name: Card.ReleaseEffectRelation
    summary: Ends a card's relation to one effect.
    description: |
      It cleans up after `Card.CreateEffectRelation`. If the effect is on the Chain, only the relation to its newest
      link ends. The card stays in the link's list of targets, but an operation that checks `Card.IsRelateToEffect`
      passes it by. It cannot end a relation to a link of an earlier Chain, so call it in the operation.
    params:
      - use: self_card
      - {name: e, type: Effect, description: "The effect. It is fine if the card is not related to it."}
    related: [Card.CreateEffectRelation, Card.ClearEffectRelation]
    examples:
      - title: A target that is released survives.
        duel: |
          local comet, fox = you.hand("Stray Comet"), opp.monster("Cinder Fox")
          local slip = opp.facedown(define{name="Slip Away", type=TYPE_TRAP, effects={{
            code=EVENT_CHAINING,
            operation=function(e, tp, eg, ep, ev, re) fox:ReleaseEffectRelation(re) end,
          }}})

          >>> you.activate(comet, fox)
          >>> opp.chain(slip)
          >>> resolve()
          >>> fox:IsOnField()
          true

  - name: Card.ClearEffectRelation
    summary: Ends all of a card's relations to effects.
    description: |
      `Card.IsRelateToEffect` and `Card.IsRelateToChain` then answer as if the card had left and come back, for its own
      effects too. Relations to cards, from `Card.CreateRelation`, and continuous targets are not touched.
    params:
      - use: self_card
    related: [Card.ReleaseEffectRelation, Card.IsRelateToEffect]
    examples:
      - title: Two relations end at once.
        duel: |
          local fox = you.monster("Cinder Fox")
          local e1, e2 = you.hand("Quiet Study"):GetActivateEffect(), you.hand("Stray Comet"):GetActivateEffect()

          >>> fox:CreateEffectRelation(e1) fox:CreateEffectRelation(e2)
          >>> fox:IsRelateToEffect(e1), fox:IsRelateToEffect(e2)
          true, true
          >>> fox:ClearEffectRelation()
          >>> fox:IsRelateToEffect(e1), fox:IsRelateToEffect(e2)
          false, false

  - name: Card.CreateRelation
    summary: Makes a card remember another card, until the first one moves.
    description: |
      The relation is kept on `c` and goes one way. It ends when one of the events in `reset` happens to `c`;
      what happens to `other` does not matter. It can outlast the Chain and exist off the field, so it suits
      "the monsters banished by this card". A second call for the same pair keeps the first reset.
    mistake: Adding `RESET_PHASE`. Only event resets end a relation; use a flag for one that expires with the turn.
    params:
      - use: self_card
      - {name: other, type: Card, description: "The card to remember."}
      - {name: reset, type: reset, description: "The events that end it, usually `RESET_EVENT+RESETS_STANDARD`."}
    related: [Card.IsRelateToCard, Card.ReleaseRelation, Card.SetCardTarget, Card.RegisterFlagEffect]
    examples:
      - title: Only the card that holds the relation can lose it by moving.
        duel: |
          local prowler, fox = you.monster("Dusk Prowler"), opp.banished("Cinder Fox")

          >>> fox:CreateRelation(prowler, RESET_EVENT+RESETS_STANDARD)
          >>> Duel.Destroy(prowler, REASON_EFFECT)
          1
          >>> fox:IsRelateToCard(prowler)
          true
          >>> Duel.SendtoHand(fox, nil, REASON_EFFECT)
          1
          >>> fox:IsRelateToCard(prowler)
          false

  - name: Card.IsRelateToCard
    summary: Tells whether a card still has a relation made by `Card.CreateRelation`.
    description: |
      Ask it the same way round as the relation was made. Targeting and equipping do not make such a
      relation. To know that neither of two cards has moved, create and test one in each direction.
    params:
      - use: self_card
      - {name: other, type: Card, description: "The card that it should remember."}
    returns:
      - {name: related, type: boolean, description: "True if the relation exists."}
    related: [Card.CreateRelation, Card.IsHasCardTarget, Card.IsRelateToEffect]
    examples:
      - title: A relation goes one way.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")

          >>> fox:CreateRelation(sentry, RESET_EVENT+RESETS_STANDARD)
          >>> fox:IsRelateToCard(sentry), sentry:IsRelateToCard(fox)
          true, false

  - name: Card.ReleaseRelation
    summary: Ends a relation made by `Card.CreateRelation`.
    description: |
      A relation in the other direction stays. To change a relation's reset, release it and create it again.
    params:
      - use: self_card
      - {name: other, type: Card, description: "The card to forget. It is fine if there was no relation."}
    related: [Card.CreateRelation, Card.IsRelateToCard]
    examples:
      - title: Releasing one direction of two.
        duel: |
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")
          fox:CreateRelation(sentry, RESET_EVENT+RESETS_STANDARD)
          sentry:CreateRelation(fox, RESET_EVENT+RESETS_STANDARD)

          >>> fox:ReleaseRelation(sentry)
          >>> fox:IsRelateToCard(sentry), sentry:IsRelateToCard(fox)
          false, true

  - name: Card.IsCanBeEffectTarget
    summary: Tells whether an effect may target a card.
    description: |
      `Duel.IsExistingTarget` and `Duel.SelectTarget` test this for you. Put it in your own filter when you
      gather targets another way and pass them to `Duel.SetTargetCard`.

      It is false for a card in the hand, Deck or Extra Deck, one that is entering the field by a Summon that can still
      be negated, one that has lost a battle and is waiting to leave, and one protected by
      `EFFECT_CANNOT_BE_EFFECT_TARGET` or `EFFECT_CANNOT_SELECT_EFFECT_TARGET`. An unaffected card passes, and so does
      an Xyz material. The effect's own requirements are not tested; `Duel.CheckChainTarget` does that. The targeting
      player is taken to be the one whose effect is running.

      The core looks at the effect's handler, so an effect that has been created and not yet registered can crash it.
    params:
      - use: self_card
      - {name: e, type: Effect, default_text: "the effect that is running", description: "A registered effect. Nil is an error, and leaving it out when no effect is running crashes the duel."}
    returns:
      - {name: can, type: boolean, description: "True if nothing forbids targeting the card."}
    related: [Duel.SetTargetCard, Duel.IsExistingTarget, EFFECT_CANNOT_BE_EFFECT_TARGET, Card.IsImmuneToEffect]
    examples:
      - title: A protected monster and a card in the hand cannot be targeted.
        duel: |
          local fox, warded, held = opp.monster("Cinder Fox"), opp.monster("Gate Sentry"), opp.hand("Pebble Imp")
          give(warded, {code=EFFECT_CANNOT_BE_EFFECT_TARGET, value=1})
          local te = you.hand("Stray Comet"):GetActivateEffect()

          >>> fox:IsCanBeEffectTarget(te), warded:IsCanBeEffectTarget(te), held:IsCanBeEffectTarget(te)
          true, false, false

  - name: Card.SetCardTarget
    summary: Makes a card keep another card as its continuous target.
    description: |
      This is the lasting link of a Continuous Trap that holds a monster. The card's `EFFECT_TYPE_TARGET` effects apply
      to its continuous targets. Each call adds one, and the link ends when either card leaves the field or is turned
      face-down. Summoning the target from off the field ends it too, so a card that revives a monster calls this
      afterwards. A Flip Summon does not end it. It does not count as targeting for other cards,
      and protection from targeting does not stop it.
    mistake: Mixing it up with `Duel.SetTargetCard`, which sets the targets of a Chain Link.
    params:
      - use: self_card
      - {name: target, type: Card, description: "The card to hold."}
    related: [Card.GetFirstCardTarget, Card.CancelCardTarget, EFFECT_TYPE_TARGET, Duel.SetTargetCard]
    examples:
      - title: The Trap weakens the monster that it holds, for as long as it stays.
        duel: |
          local snare = you.faceup(define{name="Snare", type=TYPE_TRAP+TYPE_CONTINUOUS, effects={
            {type=EFFECT_TYPE_TARGET, code=EFFECT_UPDATE_ATTACK, range=LOCATION_SZONE, value=-700},
          }})
          local fox = opp.monster("Cinder Fox")

          >>> snare:SetCardTarget(fox)
          >>> fox:GetAttack()
          500
          >>> Duel.Destroy(snare, REASON_EFFECT)
          1
          >>> fox:GetAttack()
          1200

  - name: Card.GetFirstCardTarget
    summary: Gets the card that a card holds as its continuous target.
    description: |
      It suits cards that only ever hold one. With several, it gives the first in group order, which need not
      be the first that was set. The link is still there during `EVENT_LEAVE_FIELD` continuous effects, which
      is how "when this card leaves the field, destroy that monster" finds the monster.
    mistake: Not checking for nil. The target may have left the field or been turned face-down.
    params:
      - use: self_card
    returns:
      - {name: target, type: Card, nullable: true, description: "The target, or nil if there is none."}
    related: [Card.SetCardTarget, Card.GetCardTarget, Duel.GetFirstTarget]
    examples:
      - title: Turning the monster face-down breaks the link.
        duel: |
          local banner, fox = you.faceup("Rally Banner"), opp.monster("Cinder Fox")
          banner:SetCardTarget(fox)

          >>> banner:GetFirstCardTarget()
          <Cinder Fox>
          >>> Duel.ChangePosition(fox, POS_FACEDOWN_DEFENSE)
          1
          >>> banner:GetFirstCardTarget()
          nil

  - name: Card.GetCardTarget
    summary: Gets all the continuous targets of a card.
    description: |
      The result is a copy, so changing it does not change the links. The targets of an effect on the Chain are
      something else, and come from `Duel.GetChainInfo`. An Equip Card has the equipped monster as a continuous target.
    params:
      - use: self_card
    returns:
      - {name: targets, type: Group, description: "A new group, empty if there are none."}
    related: [Card.GetFirstCardTarget, Card.GetCardTargetCount, Card.GetOwnerTarget]
    examples:
      - title: A monster that leaves the field drops out.
        duel: |
          local banner = you.faceup("Rally Banner")
          local fox, sentry = you.monster("Cinder Fox"), you.monster("Gate Sentry")
          banner:SetCardTarget(fox)
          banner:SetCardTarget(sentry)

          >>> banner:GetCardTarget()
          {Cinder Fox, Gate Sentry}
          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> banner:GetCardTarget()
          {Gate Sentry}

  - name: Card.GetCardTargetCount
    summary: Counts the continuous targets of a card.
    description: |
      A count of 0 is the usual condition for "you can only hold 1 monster at a time with this effect". Setting the same
      target twice counts once. An Equip Card counts the monster that it is equipped to.
    params:
      - use: self_card
    returns:
      - {name: count, type: integer, description: "How many cards it holds."}
    related: [Card.GetCardTarget, Card.GetOwnerTargetCount]
    examples:
      - title: One target, set twice.
        duel: |
          local prowler, fox = you.monster("Dusk Prowler"), opp.monster("Cinder Fox")

          >>> prowler:SetCardTarget(fox) prowler:SetCardTarget(fox)
          >>> prowler:GetCardTargetCount(), fox:GetCardTargetCount()
          1, 0

  - name: Card.IsHasCardTarget
    summary: Tells whether a card holds another as its continuous target.
    description: |
      It is the usual condition of an effect given to the held monster "while this card is on the field":
      `e:GetOwner():IsHasCardTarget(e:GetHandler())`. A change of control does not break the link.
    params:
      - use: self_card
      - {name: target, type: Card, description: "The card that it may be holding."}
    returns:
      - {name: holds, type: boolean, description: "True if `target` is one of its continuous targets."}
    related: [Card.SetCardTarget, Card.GetCardTarget, Card.IsRelateToCard]
    examples:
      - title: The link goes one way, and survives a change of control.
        duel: |
          local prowler, fox = you.monster("Dusk Prowler"), opp.monster("Cinder Fox")
          prowler:SetCardTarget(fox)

          >>> local taken = Duel.GetControl(fox, tp)
          >>> prowler:IsHasCardTarget(fox), fox:IsHasCardTarget(prowler)
          true, false

  - name: Card.CancelCardTarget
    summary: Makes a card let go of one continuous target.
    description: |
      Its `EFFECT_TYPE_TARGET` effects stop applying to that card. Effects that were registered to the target
      itself stay, unless their condition tests the link. Neither card moves.
    params:
      - use: self_card
      - {name: target, type: Card, description: "The card to let go of. It is fine if it was not a target."}
    related: [Card.SetCardTarget, Card.IsHasCardTarget]
    examples:
      - title: Letting one of two monsters go.
        duel: |
          local banner = you.faceup("Rally Banner")
          local fox, sentry = opp.monster("Cinder Fox"), opp.monster("Gate Sentry")
          banner:SetCardTarget(fox)
          banner:SetCardTarget(sentry)

          >>> banner:CancelCardTarget(fox)
          >>> banner:GetCardTarget()
          {Gate Sentry}

  - name: Card.GetOwnerTarget
    summary: Gets the cards that hold a card as their continuous target.
    description: |
      It is `Card.GetCardTarget` seen from the other end. "Owner" here means the holding card, and has nothing to do
      with the player who owns this one. A monster's Equip Cards are in the group too.
    params:
      - use: self_card
    returns:
      - {name: holders, type: Group, description: "A new group, empty if nothing holds the card."}
    related: [Card.GetOwnerTargetCount, Card.GetCardTarget, Card.SetCardTarget]
    examples:
      - title: From the monster back to the card that holds it.
        duel: |
          local prowler, fox = you.monster("Dusk Prowler"), opp.monster("Cinder Fox")
          prowler:SetCardTarget(fox)

          >>> fox:GetOwnerTarget(), prowler:GetOwnerTarget()
          {Dusk Prowler}, {}

  - name: Card.GetOwnerTargetCount
    summary: Counts the cards that hold a card as their continuous target.
    description: |
      It counts the links made by `Card.SetCardTarget`, and the monster's Equip Cards. Effects on the Chain that target
      the card are not counted.
    params:
      - use: self_card
    returns:
      - {name: count, type: integer, description: "How many cards hold it."}
    related: [Card.GetOwnerTarget, Card.GetCardTargetCount]
    examples:
      - title: Being targeted on the Chain does not add to the count.
        duel: |
          local prowler, comet = you.monster("Dusk Prowler"), you.hand("Stray Comet")
          local fox = opp.monster("Cinder Fox")
          prowler:SetCardTarget(fox)

          >>> you.activate(comet, fox)
          >>> fox:GetOwnerTargetCount()
          1
      - title: An Equip Card holds its monster.
        duel: |
          local fox = you.monster("Cinder Fox")
          local edge = you.hand("Honed Edge")

          >>> you.activate(edge, fox)
          >>> resolve()
          >>> fox:GetOwnerTargetCount(), fox:GetOwnerTarget(), edge:GetCardTarget()
          1, {Honed Edge}, {Cinder Fox}
