format: 1
topic: Remembering what happened
summary: Watchers that note an event for an effect to ask about later, and that gather several events into one.
functions:
  - name: aux.chainreg
    source: utility
    summary: An operation that notes that this card was already there when a card or effect was activated.
    description: |
      It is for "each time a Spell is activated, do this when that Spell resolves". Give it to a continuous effect on
      `EVENT_CHAINING`. At `EVENT_CHAIN_SOLVED`, test `Card.GetFlagEffect` with `FLAG_ID_CHAINING`. Without that test, a monster
      would react to the very Spell that Summoned it.

      The flag lasts until the whole chain has resolved, or the card leaves. It does not say what was activated; test `re` yourself.
    params:
      - use: helper_effect
      - use: helper_unread_arguments
    related: [FLAG_ID_CHAINING, EVENT_CHAINING, EVENT_CHAIN_SOLVED]
    examples:
      - title: A monster ignores the Spell that revives it, and rewards the next one.
        duel: |
          local WATCHER = EFFECT_TYPE_FIELD + EFFECT_TYPE_CONTINUOUS
          local clerk = you.grave(define{name="Spell Clerk", effects={
            {type=WATCHER, code=EVENT_CHAINING, range=LOCATION_MZONE, operation=aux.chainreg},
            {type=WATCHER, code=EVENT_CHAIN_SOLVED, range=LOCATION_MZONE, operation=function(e, tp)
              if e:GetHandler():GetFlagEffect(FLAG_ID_CHAINING) > 0 then Duel.Recover(tp, 500, REASON_EFFECT) end
            end}}})
          local wake, banner = you.hand("Wake the Fallen"), you.hand("Rally Banner")

          >>> you.activate(wake, clerk)
          >>> resolve()
          >>> Duel.GetLP(0)
          8000
          >>> you.activate(banner)
          >>> resolve()
          >>> Duel.GetLP(0)
          8500

  - name: aux.sumreg
    source: utility
    summary: An operation that flags the copies of a card that were Summoned this turn.
    description: |
      Give it to a global continuous effect on `EVENT_SUMMON_SUCCESS` or a similar event, whose label is the passcode. Each Summoned
      monster with that original passcode gets a flag effect with the same number. The flag ends with the turn, or when the monster
      leaves the field or is turned face-down.
    mistake: Forgetting `Effect.SetLabel`. The label is then 0, and no monster is ever flagged.
    params:
      - {name: e, type: Effect, description: "The watcher. Its label is the passcode."}
      - {name: tp, type: player, description: "Not read."}
      - {name: eg, type: Group, description: "The monsters that were Summoned."}
      - use: helper_unread_arguments
    related: [Card.GetFlagEffect, Effect.SetLabel, STATUS_SUMMON_TURN]
    examples:
      - title: The Summoned copy is flagged until the turn ends.
        duel: |
          local id = 200000003
          local old, new = you.monster("Cinder Fox"), you.hand("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_SUMMON_SUCCESS, label=id, operation=aux.sumreg})

          >>> you.summon(new)
          >>> old:GetFlagEffect(id), new:GetFlagEffect(id)
          0, 1
          >>> you.end_turn()
          >>> new:GetFlagEffect(id)
          0

  - name: aux.CreateMaterialReasonCardRelation
    source: utility
    summary: Lets an "if this card is used as material" effect tell whether the Summoned monster is still the same one.
    description: |
      When the card becomes material, the Summoned monster is related to your effect, as a target would be. In your callbacks,
      `c:GetReasonCard():IsRelateToEffect(e)` is then false if that monster has left the field since, even if it came back.
    params:
      - use: helper_new_card
      - {name: te, type: Effect, description: "The card's own effect for `EVENT_BE_MATERIAL`."}
    related: [EVENT_BE_MATERIAL, Card.GetReasonCard, Card.CreateEffectRelation]
    examples:
      - title: The Link Monster is related to its material's effect until it leaves.
        duel: |
          local imp = you.monster("Pebble Imp")
          local mote = you.extra("Relay Mote")
          local gift = give(imp, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_BE_MATERIAL, operation=aux.NULL})
          aux.CreateMaterialReasonCardRelation(imp, gift)

          >>> you.special_summon(mote, {imp})
          >>> imp:GetReasonCard(), mote:IsRelateToEffect(gift)
          <Relay Mote>, true
          >>> Duel.SendtoGrave(mote, REASON_EFFECT)
          1
          >>> mote:IsRelateToEffect(gift)
          false

  - name: aux.AddThisCardInGraveAlreadyCheck
    source: utility
    summary: Remembers which effect has just sent this card to the GY, for triggers that say "while this card is in your GY".
    description: |
      Such a trigger must not activate for something that happened at the same time as the card arrived. Store the result as your
      trigger's label object. In the condition, `e:GetLabelObject():GetLabelObject()` is the effect that has just sent the card, or nil
      if it was there already. Ignore the event's cards whose `Card.GetReasonEffect` is that effect.

      An effect is forgotten at `Duel.BreakEffect` or at the end of the chain. A Summon procedure that used the card
      is forgotten at that Summon's `EVENT_SPSUMMON` or `EVENT_SUMMON`, so it stays remembered after a Summon that
      cannot be negated. Paying the cost of an activated effect is not recorded.
    params:
      - use: helper_new_card
    returns:
      - {name: memory, type: Effect, description: "A registered effect whose label object is the remembered effect."}
    related: [Effect.GetLabelObject, Card.GetReasonEffect, EVENT_TO_GRAVE]
    examples:
      - title: The card knows what sent it, until the effect reaches its "then".
        duel: |
          local imp = you.monster("Pebble Imp")
          local memory = aux.AddThisCardInGraveAlreadyCheck(imp)
          local seen = {}
          local burial = you.hand(define{name="Quick Burial", type=TYPE_SPELL, effects={{operation=function()
            Duel.SendtoGrave(imp, REASON_EFFECT)
            seen.at_once = memory:GetLabelObject()
            Duel.BreakEffect()
            seen.afterwards = memory:GetLabelObject()
          end}}})

          >>> you.activate(burial)
          >>> resolve()
          >>> seen.at_once, seen.afterwards
          <effect of Quick Burial>, nil

  - name: aux.RegisterMergedDelayedEvent
    source: utility
    summary: Gathers every time an event happens during a chain into one custom event at its end.
    description: |
      If two Chain Links each Summon a monster, an ordinary trigger sees two separate events, and "target 1 of those monsters" offers
      only one of them. Call this in `initial_effect` and give your trigger the code `EVENT_CUSTOM+id`; its `eg` then holds them all.
      Outside a chain the custom event follows at once.

      Only `eg` can be trusted; `ep`, `ev`, `re`, `r` and `rp` may belong to another event. The gathering is done
      once for all copies of the card, so it includes what happened before a copy arrived.
      `aux.RegisterMergedDelayedEvent_ToSingleCard` avoids that. Only a script's first call for an event counts: a
      later one is ignored, with its `code` and `g`.
    params:
      - use: helper_new_card
      - {name: code, type: passcode, description: "The number to add to `EVENT_CUSTOM`, usually `id`."}
      - {name: event, type: event, description: "The event to gather. It must be one that has cards in `eg`."}
      - {name: g, type: Group, optional: true, nullable: true, description: "A group to gather into, if you want to inspect or empty it yourself. It is kept alive for you."}
    related: [aux.RegisterMergedDelayedEvent_ToSingleCard, EVENT_CUSTOM, Duel.RaiseEvent]
    examples:
      - title: Two Summons in one chain arrive as one event.
        duel: |
          local id = 1000
          local fox, imp = you.hand("Cinder Fox"), you.hand("Pebble Imp")
          local banner = you.faceup("Rally Banner")
          local events = {}
          aux.RegisterMergedDelayedEvent(banner, id, EVENT_SPSUMMON_SUCCESS)
          give(banner, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_TRIGGER_F, code=EVENT_CUSTOM+id, range=LOCATION_SZONE,
            operation=function(e, tp, eg) table.insert(events, #eg) end})
          local muster = you.hand(define{name="Muster", type=TYPE_SPELL, effects={{operation=function(e, tp)
            Duel.SpecialSummon(fox, 0, tp, tp, false, false, POS_FACEUP)
            Duel.SpecialSummon(imp, 0, tp, tp, false, false, POS_FACEUP)
          end}}})

          >>> you.activate(muster)
          >>> resolve()
          -- One activation, with two cards in eg.
          >>> events
          [2]

  - name: aux.RegisterMergedDelayedEvent_ToSingleCard
    source: utility
    summary: Gathers the events of a chain into one, counting only what this copy of the card was there to see.
    description: |
      Use the result as your trigger's code. Each copy gathers for itself. What it has gathered is dropped when it moves to a place
      where it is face-up or revealed, and when it is itself one of the event's cards. As with `aux.RegisterMergedDelayedEvent`, only `eg`
      can be trusted.
    mistake: Using `EVENT_CUSTOM+id` as the code, or keeping the result in `s`. Every call gives a different code, so it belongs to one copy.
    params:
      - use: helper_new_card
      - {name: code, type: passcode, description: "The card's passcode, `id`."}
      - {name: events, type: event|table, description: "The event to gather, or a list of events to gather together."}
    returns:
      - {name: custom_event, type: event, description: "The code for `Effect.SetCode`. Do not rely on its value."}
    related: [aux.RegisterMergedDelayedEvent, EVENT_CUSTOM]
    examples:
      - title: A monster that arrives in the middle of an effect sees only the Summons after its own.
        duel: |
          local seen = {}
          local lookout = you.hand(define{name="Lookout", script=function(c)
            local summoned = aux.RegisterMergedDelayedEvent_ToSingleCard(c, c:GetOriginalCode(), EVENT_SPSUMMON_SUCCESS)
            give(c, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_TRIGGER_F, code=summoned, range=LOCATION_MZONE,
              operation=function(e, tp, eg) for tc in aux.Next(eg) do table.insert(seen, tc) end end})
          end})
          local queue = {you.hand("Pebble Imp"), lookout, you.hand("Cinder Fox"), you.hand("Gate Sentry")}
          local muster = you.hand(define{name="Muster", type=TYPE_SPELL, effects={{operation=function(e, tp)
            for _, c in ipairs(queue) do Duel.SpecialSummon(c, 0, tp, tp, false, false, POS_FACEUP) end
          end}}})

          >>> you.activate(muster)
          >>> resolve()
          >>> seen
          [<Cinder Fox>, <Gate Sentry>]

  - name: aux.EnableExtraDeckSummonCountLimit
    source: utility
    summary: Sets up the shared count behind "you can only Special Summon from the Extra Deck once for the rest of this turn".
    description: |
      It creates the table `aux.ExtraDeckSummonCountLimit`, with 1 for each player, and sets both back to 1 at the start of every
      turn. Calling it again changes nothing. It restricts nothing by itself: your effects subtract from the count, and forbid the
      Summon when it reaches 0.
    related: [EFFECT_CANNOT_SPECIAL_SUMMON, EVENT_SPSUMMON_SUCCESS]
    examples:
      - title: A count that was used up is back on the next turn.
        duel: |
          aux.EnableExtraDeckSummonCountLimit()
          local left = aux.ExtraDeckSummonCountLimit

          >>> left[0] = left[0] - 1
          >>> left[0], left[1]
          0, 1
          >>> you.end_turn()
          >>> left[0], left[1]
          1, 1

  - name: aux.ExtraDeckSummonCountLimitReset
    source: utility
    internal: true
    summary: Puts both counts of `aux.EnableExtraDeckSummonCountLimit` back to 1 as the Draw Phase starts.
    related: [aux.EnableExtraDeckSummonCountLimit]
  - name: aux.MaterialReasonCardReg
    source: utility
    internal: true
    summary: Relates the Summoned monster to the material's effect, for `aux.CreateMaterialReasonCardRelation`.
    related: [aux.CreateMaterialReasonCardRelation]
  - name: aux.ThisCardInGraveAlreadyCheckReg
    source: utility
    internal: true
    summary: Records the effect that sent the card to the GY, for `aux.AddThisCardInGraveAlreadyCheck`.
    related: [aux.AddThisCardInGraveAlreadyCheck]
  - name: aux.ThisCardInGraveAlreadyReset1
    source: utility
    internal: true
    summary: Forgets what `aux.AddThisCardInGraveAlreadyCheck` recorded, at the end of the chain or at the Summon.
    related: [aux.AddThisCardInGraveAlreadyCheck]
  - name: aux.ThisCardInGraveAlreadyReset2
    source: utility
    internal: true
    summary: Forgets what `aux.AddThisCardInGraveAlreadyCheck` recorded, at `Duel.BreakEffect`.
    related: [aux.AddThisCardInGraveAlreadyCheck]
  - name: aux.MergedDelayEventCheck1
    source: utility
    internal: true
    summary: Adds an event's cards to those gathered by `aux.RegisterMergedDelayedEvent`, and raises them at once outside a chain.
    related: [aux.RegisterMergedDelayedEvent]
  - name: aux.MergedDelayEventCheck2
    source: utility
    internal: true
    summary: Raises the custom event of `aux.RegisterMergedDelayedEvent` when a chain ends.
    related: [aux.RegisterMergedDelayedEvent]
  - name: aux.RegisterMergedDelayedEvent_ToSingleCard_AddOperation
    source: utility
    internal: true
    summary: Registers the watchers for one of the events given to `aux.RegisterMergedDelayedEvent_ToSingleCard`.
    related: [aux.RegisterMergedDelayedEvent_ToSingleCard]
  - name: aux.ThisCardMovedToPublicResetCheck_ToSingleCard
    source: utility
    internal: true
    summary: Drops what `aux.RegisterMergedDelayedEvent_ToSingleCard` has gathered when the card moves into view.
    related: [aux.RegisterMergedDelayedEvent_ToSingleCard]
  - name: aux.MergedDelayEventCheck1_ToSingleCard
    source: utility
    internal: true
    summary: Gathers an event's cards for one copy, for `aux.RegisterMergedDelayedEvent_ToSingleCard`.
    related: [aux.RegisterMergedDelayedEvent_ToSingleCard]
  - name: aux.MergedDelayEventCheck2_ToSingleCard
    source: utility
    internal: true
    summary: Raises one copy's custom event when a chain ends, for `aux.RegisterMergedDelayedEvent_ToSingleCard`.
    related: [aux.RegisterMergedDelayedEvent_ToSingleCard]
  - name: aux.RegisterMergedDelayedEvent_ToSingleCard_RaiseEvent
    source: utility
    internal: true
    summary: Raises every waiting event of `aux.RegisterMergedDelayedEvent_ToSingleCard` when a chain ends, so that face-down cards get theirs.
    related: [aux.RegisterMergedDelayedEvent_ToSingleCard]
