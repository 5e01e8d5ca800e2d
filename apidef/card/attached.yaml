format: 1
topic: Xyz materials and Equip Cards
summary: The cards attached to a monster or equipped to it. The API calls Xyz materials "overlay" cards.
functions:
  - name: Card.RemoveOverlayCard
    summary: Has a player detach materials from this Xyz Monster.
    description: |
      The player chooses between `min` and `max` of its materials, and they are sent to the GY. If an
      `EFFECT_OVERLAY_REMOVE_REPLACE` effect applies, the player may use that instead. With fewer than `min` materials and
      no replacement, nothing is detached. If a replacement has paid `min` and the player then cancels the rest, the core
      can crash.

      In a cost, call `Card.CheckRemoveOverlayCard` when `chk==0` and this afterwards. `Duel.GetOperatedGroup` then gives
      the detached cards, unless a replacement paid for all of them.
    mistake: |
      Writing `if c:RemoveOverlayCard(tp,1,1,REASON_EFFECT) then`. The result is a number and 0 counts as true in Lua, so
      compare it with `>0`.
    acts: true
    params:
      - use: self_card
      - {name: player, type: player, description: "Who chooses and detaches."}
      - {name: min, type: integer, description: "The fewest to detach."}
      - {name: max, type: integer, description: "The most to detach."}
      - {name: reason, type: reason, description: "`REASON_COST` or `REASON_EFFECT`."}
    returns:
      - {name: count, type: integer, optional: true, description: "How many were detached, or stood in for by a replacement. Nothing if `player` is neither 0 nor 1."}
    related: [Card.CheckRemoveOverlayCard, Duel.RemoveOverlayCard, Card.GetOverlayGroup, EVENT_DETACH_MATERIAL]
    examples:
      - title: '"Detach 1 material from this card" as a cost.'
        duel: |
          local colossus = you.monster("Rampart Colossus", {zone=0})
          local sentry = you.monster("Gate Sentry", {zone=0})
          give(colossus, {type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE,
            cost=function(e, tp, eg, ep, ev, re, r, rp, chk)
              if chk == 0 then return e:GetHandler():CheckRemoveOverlayCard(tp, 1, REASON_COST) end
              e:GetHandler():RemoveOverlayCard(tp, 1, 1, REASON_COST)
            end})

          >>> you.activate(colossus, sentry)
          >>> resolve()
          >>> where(sentry), you.can_activate(colossus)
          "your GY", false
      - title: With too few materials, none is detached.
        duel: |
          local colossus = you.monster("Rampart Colossus", {zone=0})
          local sentry, scholar = you.monster("Gate Sentry", {zone=0}), you.monster("Moth Scholar", {zone=0})

          >>> colossus:RemoveOverlayCard(tp, 3, 3, REASON_EFFECT)
          0
          >>> choose({sentry, scholar})
          >>> colossus:RemoveOverlayCard(tp, 1, 3, REASON_EFFECT)
          2

  - name: Card.CheckRemoveOverlayCard
    summary: Whether a player can detach that many materials from this Xyz Monster.
    description: |
      True if the monster has at least `count` materials, or if an `EFFECT_OVERLAY_REMOVE_REPLACE` effect could pay
      instead. That second case is why a cost should use this and not `Card.GetOverlayCount`.
    mistake: |
      Giving it a minimum and a maximum, as for `Card.RemoveOverlayCard`. It takes one count, so the maximum would be read
      as the reason.
    params:
      - use: self_card
      - {name: player, type: player, description: "Who would detach."}
      - {name: count, type: integer, description: "How many materials are needed."}
      - {name: reason, type: reason, description: "`REASON_COST` or `REASON_EFFECT`, which replacement effects look at."}
    returns:
      - {name: able, type: boolean, optional: true, description: "The answer. Nothing if `player` is neither 0 nor 1."}
    related: [Card.RemoveOverlayCard, Duel.CheckRemoveOverlayCard, EFFECT_OVERLAY_REMOVE_REPLACE]
    examples:
      - title: A replacement effect can make up for missing materials.
        duel: |
          local colossus = you.monster("Rampart Colossus", {zone=0})
          you.monster("Gate Sentry", {zone=0})

          >>> colossus:CheckRemoveOverlayCard(tp, 1, REASON_COST), colossus:CheckRemoveOverlayCard(tp, 2, REASON_COST)
          true, false
          >>> local instead = give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EFFECT_OVERLAY_REMOVE_REPLACE,
          ...   operation=function(e, tp) Duel.PayLPCost(tp, 500) return 2 end})
          >>> colossus:CheckRemoveOverlayCard(tp, 2, REASON_COST)
          true

  - name: Card.GetOverlayGroup
    summary: The materials attached to this Xyz Monster.
    description: |
      Materials are not on the field, and searches such as `Duel.GetMatchingGroup` do not find them, so this is the way to
      reach them. The group is a copy: removing a card from it detaches nothing.
    mistake: |
      Attaching an Xyz Monster to another without dealing with its own materials first. Move them with `Duel.Overlay`, or
      send them to the GY with `REASON_RULE`.
    params: [{use: self_card}]
    returns:
      - {name: materials, type: Group, description: "A new group, empty if there are none."}
    related: [Card.GetOverlayCount, Card.GetOverlayTarget, Duel.Overlay, Card.GetMaterial]
    examples:
      - title: Does it have a Spellcaster as material?
        duel: |
          local colossus = you.monster("Rampart Colossus", {zone=0})
          you.monster("Gate Sentry", {zone=0})
          you.monster("Moth Scholar", {zone=0})

          >>> colossus:GetOverlayGroup()
          {Gate Sentry, Moth Scholar}
          >>> colossus:GetOverlayGroup():IsExists(Card.IsRace, 1, nil, RACE_SPELLCASTER)
          true
          >>> Duel.GetFieldGroup(tp, LOCATION_MZONE, 0)
          {Rampart Colossus}

  - name: Card.GetOverlayCount
    summary: How many materials are attached to this card.
    description: |
      For "while this card has material" and "gains 300 ATK for each material". A monster that goes to the GY, is banished
      or returns to the Extra Deck loses its materials, so ask `Card.GetPreviousOverlayCountOnField` about that one. For a
      cost, use `Card.CheckRemoveOverlayCard`.
    params: [{use: self_card}]
    returns:
      - {name: count, type: integer, description: "0 for a card with none."}
    related: [Card.GetOverlayGroup, Duel.GetOverlayCount, Card.GetMaterialCount]
    examples:
      - title: Attaching a card raises the count.
        duel: |
          local colossus, fox = you.monster("Rampart Colossus"), you.grave("Cinder Fox")

          >>> colossus:GetOverlayCount()
          0
          >>> Duel.Overlay(colossus, fox)
          >>> colossus:GetOverlayCount()
          1

  - name: Card.GetOverlayTarget
    summary: The Xyz Monster that this material is attached to.
    description: |
      A material has no controller of its own, so ask this card whose side it is on. The link is cut as soon as the
      material is detached, so a "when detached" effect cannot use it.
    params: [{use: self_card}]
    returns:
      - {name: xyz, type: Card, nullable: true, description: "nil for a card that is not attached."}
    related: [Card.GetOverlayGroup, Duel.GetOverlayGroup, LOCATION_OVERLAY]
    examples:
      - title: A detached material no longer knows its monster.
        duel: |
          you.monster("Rampart Colossus", {zone=0})
          local sentry = you.monster("Gate Sentry", {zone=0})

          >>> sentry:GetOverlayTarget()
          <Rampart Colossus>
          >>> Duel.SendtoGrave(sentry, REASON_EFFECT)
          1
          >>> sentry:GetOverlayTarget()
          nil

  - name: Card.IsCanOverlay
    summary: Whether an effect can attach the card to an Xyz Monster as material.
    description: |
      The filter for `Duel.Overlay`. Spells and Traps pass, and so do monsters that "cannot be used for an Xyz Summon". It is
      false for Tokens, for a forbidden card that is not on the field, and for the other player's card if its control cannot
      change.
    mistake: |
      Forgetting immunity, which this does not test. Check `not tc:IsImmuneToEffect(e)` in the operation.
    params:
      - use: self_card
      - {name: player, type: player, nullable: true, default_text: the player whose effect is running, description: "Who controls the Xyz Monster."}
    returns:
      - {name: able, type: boolean, description: "True if it may become material."}
    related: [Duel.Overlay, Card.IsCanBeXyzMaterial, Card.IsAbleToChangeControler]
    examples:
      - title: A monster that cannot change sides can be attached only by its controller.
        duel: |
          local study, wisp = opp.grave("Quiet Study"), opp.monster("Wisp Token")
          local sentry = opp.monster("Gate Sentry")
          give(sentry, {code=EFFECT_CANNOT_CHANGE_CONTROL})

          >>> study:IsCanOverlay(), wisp:IsCanOverlay()
          true, false
          >>> sentry:IsCanOverlay(), sentry:IsCanOverlay(1-tp)
          false, true

  - name: Card.GetEquipTarget
    summary: The monster that this card is equipped to.
    description: |
      Call it on the Equip Card; `e:GetHandler():GetEquipTarget()` is "the equipped monster". It is nil while an Equip Spell
      is still waiting to resolve, and again after either card leaves the field. An `EVENT_LEAVE_FIELD` continuous effect
      still sees the link, which is how "when this card leaves the field, destroy the equipped monster" works.
    mistake: |
      Using it in an "if this card is sent to the GY" effect, where it is always nil. Use `Card.GetPreviousEquipTarget`.
    params: [{use: self_card}]
    returns:
      - {name: monster, type: Card, nullable: true, description: "nil if the card is not equipped to anything."}
    related: [Card.GetEquipGroup, Card.GetPreviousEquipTarget, Duel.Equip, EFFECT_TYPE_EQUIP]
    examples:
      - title: An Equip Spell is equipped only when it resolves.
        duel: |
          local edge, fox = you.hand("Honed Edge"), you.monster("Cinder Fox")

          >>> you.activate(edge, fox)
          >>> edge:GetEquipTarget()
          nil
          >>> resolve()
          >>> edge:GetEquipTarget()
          <Cinder Fox>
      - title: The link outlasts the move just long enough for EVENT_LEAVE_FIELD.
        duel: |
          local edge, fox = you.hand("Honed Edge"), you.monster("Cinder Fox")
          give(edge, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_LEAVE_FIELD,
            operation=function() print(where(edge), edge:GetEquipTarget()) end})

          >>> Duel.Equip(tp, edge, fox)
          true
          >>> Duel.Destroy(edge, REASON_EFFECT)
          your GY <Cinder Fox>
          1
          >>> edge:GetEquipTarget()
          nil

  - name: Card.GetPreviousEquipTarget
    summary: The monster that this card was last equipped to.
    description: |
      For "if this card is sent to the GY because the equipped monster is destroyed": test `REASON_LOST_TARGET` on the Equip
      Card, then ask this monster why it left. The record is cleared when the Equip Card next comes to the field.
    params: [{use: self_card}]
    returns:
      - {name: monster, type: Card, nullable: true, description: "nil if the card has not been unequipped since it last came to the field."}
    related: [Card.GetEquipTarget, REASON_LOST_TARGET]
    examples:
      - title: The Equip Spell follows its monster to the GY and remembers it.
        duel: |
          local edge, fox = you.hand("Honed Edge"), you.monster("Cinder Fox")

          >>> Duel.Equip(tp, edge, fox)
          true
          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> edge:GetEquipTarget(), edge:GetPreviousEquipTarget(), edge:IsReason(REASON_LOST_TARGET)
          nil, <Cinder Fox>, true

  - name: Card.GetEquipGroup
    summary: The cards equipped to this monster.
    description: |
      It includes both players' Equip Cards, and monsters and Traps that are treated as such. It is emptied as the monster
      leaves the field, just after `EVENT_LEAVE_FIELD`; to know what it had, look during `EVENT_LEAVE_FIELD_P`.
      Becoming Xyz material empties it too, but raises neither event.
    params: [{use: self_card}]
    returns:
      - {name: equips, type: Group, description: "A new group, empty if there are none."}
    related: [Card.GetEquipCount, Card.GetEquipTarget, Duel.Equip]
    examples:
      - title: Your Equip Spell on your opponent's monster is in its group.
        duel: |
          local edge, fox = you.hand("Honed Edge"), opp.monster("Cinder Fox")

          >>> fox:GetEquipGroup()
          {}
          >>> Duel.Equip(tp, edge, fox)
          true
          >>> fox:GetEquipGroup(), edge:IsControler(tp)
          {Honed Edge}, true

  - name: Card.GetEquipCount
    summary: How many cards are equipped to this monster.
    description: |
      Every kind of Equip Card counts, whoever controls it. To count only some, use `Group.FilterCount` on
      `Card.GetEquipGroup`. Turning the monster face-down destroys its Equip Cards, so a Set monster gives 0.
    params: [{use: self_card}]
    returns:
      - {name: count, type: integer, description: "The size of `Card.GetEquipGroup`."}
    related: [Card.GetEquipGroup, Card.GetUnionCount]
    examples:
      - title: A monster that is turned face-down loses its Equip Cards.
        duel: |
          local first, second = you.hand("Honed Edge"), you.hand("Honed Edge")
          local fox = you.monster("Cinder Fox")

          >>> Duel.Equip(tp, first, fox), Duel.Equip(tp, second, fox), fox:GetEquipCount()
          true, true, 2
          >>> Duel.ChangePosition(fox, POS_FACEDOWN_DEFENSE)
          1
          >>> fox:GetEquipCount()
          0

  - name: Card.CheckEquipTarget
    summary: Whether this Equip Card's own restriction accepts the given monster.
    description: |
      For "equip it to an appropriate monster". It asks the card's `EFFECT_EQUIP_LIMIT`, so a card without one gives false.
      For an equipped Union monster it also applies the limits described under `Card.GetUnionCount`. It does not check that
      the monster is face-up or on the field.
    mistake: |
      Swapping the two cards. The Equip Card comes first: `equip:CheckEquipTarget(monster)`.
    min_args: 1
    params:
      - use: self_card
      - {name: monster, type: Card, description: "The monster that it would be equipped to."}
    returns:
      - {name: fits, type: boolean, description: "True if the restriction accepts that monster. An old-style Union gives false even for the monster that it is on."}
    related: [EFFECT_EQUIP_LIMIT, Duel.Equip, Card.CheckUnionTarget]
    examples:
      - title: An Equip Spell for Warriors only.
        duel: |
          local sentry, fox = you.monster("Gate Sentry"), you.monster("Cinder Fox")
          local helm = you.deck(define{name="Plumed Helm", type=TYPE_SPELL+TYPE_EQUIP, effects={
            {type=EFFECT_TYPE_SINGLE, code=EFFECT_EQUIP_LIMIT, value=function(e, c) return c:IsRace(RACE_WARRIOR) end}}})

          >>> helm:CheckEquipTarget(sentry), helm:CheckEquipTarget(fox)
          true, false

  - name: Card.CheckUnionTarget
    summary: Whether this Union monster's own text accepts the given monster.
    description: |
      It asks the card's `EFFECT_UNION_LIMIT`, which `aux.EnableUnionAttribute` registers and which is there in every
      location. Use it to equip a Union monster from the hand or Deck, where it has no `EFFECT_EQUIP_LIMIT` yet and
      `Card.CheckEquipTarget` would say false. Like that function, it does not check that the monster is face-up or on
      the field. Nor does it apply "1 Union monster at a time" to a Union that is not equipped yet, so add
      `aux.CheckUnionEquip`.
    min_args: 1
    params:
      - use: self_card
      - {name: monster, type: Card, description: "The monster that it would be equipped to."}
    returns:
      - {name: fits, type: boolean, description: "False for a card with no such effect."}
    related: [EFFECT_UNION_LIMIT, Card.CheckEquipTarget, Card.GetUnionCount, aux.SetUnionState]
    examples:
      - title: A Union monster for Machines, still in the Deck.
        duel: |
          local colossus, fox = you.monster("Rampart Colossus"), you.monster("Cinder Fox")
          local pod = you.deck(define{name="Booster Pod", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_UNION, effects={
            {code=EFFECT_UNION_LIMIT, value=function(e, c) return c:IsRace(RACE_MACHINE) end}}})

          >>> pod:CheckUnionTarget(colossus), pod:CheckUnionTarget(fox)
          true, false
          >>> pod:CheckEquipTarget(colossus)
          false

  - name: Card.GetUnionCount
    summary: How many Union monsters are equipped to this monster as Unions.
    description: |
      A Union monster counts only if it has `EFFECT_UNION_STATUS`, which `aux.SetUnionState` gives it. So an effect that
      equips one as a Union calls that after `Duel.Equip`.

      Early Union monsters say "a monster can only be equipped with 1 Union monster at a time", and carry
      `EFFECT_OLDUNION_STATUS` too. Such a Union needs the first result to be 0; any other needs the second to be 0.
    params: [{use: self_card}]
    returns:
      - {name: count, type: integer, description: "All of its Unions."}
      - {name: old_count, type: integer, description: "Those with the one-at-a-time rule."}
    related: [aux.SetUnionState, Card.CheckUnionTarget, Card.GetEquipCount]
    examples:
      - title: Being equipped is not enough; the card must be marked as a Union.
        duel: |
          local colossus = you.monster("Rampart Colossus")
          local pod = you.hand(define{name="Booster Pod", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_UNION, effects={
            {code=EFFECT_EQUIP_LIMIT, value=1}}})

          >>> Duel.Equip(tp, pod, colossus)
          true
          >>> colossus:GetUnionCount()
          0, 0
          >>> local mark = give(pod, {code=EFFECT_UNION_STATUS})
          >>> colossus:GetUnionCount()
          1, 0
