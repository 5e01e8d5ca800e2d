format: 1
topic: Where a card came from
summary: What a card remembers of its last move, and of what it was when it left the field.
functions:
  - name: Card.IsPreviousLocation
    summary: Whether the card was in one of the given locations before its last move.
    description: |
      The heart of conditions such as "if this card is sent from the field to the GY". Only one step is remembered, and
      the next move overwrites it. `LOCATION_FZONE` and `LOCATION_PZONE` work as in `Card.IsLocation`.

      A detached Xyz material comes from `LOCATION_OVERLAY`, not from the field. A monster whose Normal or Special
      Summon was negated comes from nowhere, so every test fails. So does a Spell or Trap Card whose activation was
      negated. After a negated Flip Summon or Gemini Summon the monster does come from the field.
    mistake: |
      Using it to ask where a monster on the field was Summoned from. Changing zone or control, or turning face-down,
      overwrites the answer. `Card.IsSummonLocation` is made for that.
    params:
      - use: self_card
      - {name: locations, type: location, description: "One `LOCATION_*` constant, or a sum of those to accept."}
    returns:
      - {name: came_from, type: boolean, description: "False for a card that has never moved."}
    related: [Card.GetPreviousLocation, Card.IsPreviousControler, Card.IsPreviousPosition, Card.IsReason, EVENT_TO_GRAVE]
    examples:
      - title: Only the last move is remembered.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> fox:IsPreviousLocation(LOCATION_ONFIELD)
          true
          >>> Duel.Remove(fox, POS_FACEUP, REASON_EFFECT)
          1
          >>> fox:IsPreviousLocation(LOCATION_ONFIELD), fox:IsPreviousLocation(LOCATION_GRAVE)
          false, true
      - title: A Spell whose activation is negated was not sent from the field.
        duel: |
          local study = you.hand("Quiet Study")
          you.deck("Cinder Fox")
          local refusal = opp.facedown("Stern Refusal")

          >>> you.activate(study)
          >>> opp.chain(refusal)
          >>> resolve()
          >>> where(study), study:IsPreviousLocation(LOCATION_ONFIELD+LOCATION_HAND)
          "your GY", false
          >>> refusal:IsPreviousLocation(LOCATION_ONFIELD)
          true

  - name: Card.GetPreviousLocation
    summary: The location that the card was in before its last move.
    description: |
      The Field Zone and the Pendulum Zones are reported as `LOCATION_SZONE`; use `Card.IsPreviousLocation` to tell them
      apart. A change of zone or control counts as a move, from the field to the field.
    params: [{use: self_card}]
    returns:
      - {name: location, type: location, description: "A single flag. 0 if the card has never moved, was negated as it arrived, or has since been turned face-down."}
    related: [Card.IsPreviousLocation, Card.GetSummonLocation, Card.GetPreviousSequence]
    examples:
      - title: Sliding to another zone overwrites it.
        duel: |
          local fox = you.hand("Cinder Fox")

          >>> you.summon(fox)
          >>> names("LOCATION", fox:GetPreviousLocation())
          "LOCATION_HAND"
          >>> Duel.MoveSequence(fox, 3)
          >>> names("LOCATION", fox:GetPreviousLocation())
          "LOCATION_MZONE"

  - name: Card.IsPreviousControler
    summary: Whether the given player controlled the card before its last move.
    description: |
      This is "in your possession" or "a monster you control is destroyed": by the time such an effect triggers, the card
      is in its **owner's** GY, and `Card.IsControler` no longer says whose field it was on. For a detached Xyz material it
      is the player who controlled the Xyz Monster.
    params:
      - use: self_card
      - {name: player, type: player, description: "The player to compare with."}
    returns:
      - {name: controlled, type: boolean, description: "True if the card was on that player's side."}
    related: [Card.GetPreviousControler, Card.IsControler, Card.IsPreviousLocation]
    examples:
      - title: A stolen monster is destroyed on your field and goes to your opponent's GY.
        duel: |
          local fox = opp.monster("Cinder Fox")

          >>> local taken = Duel.GetControl(fox, tp)
          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> fox:IsControler(tp), fox:IsPreviousControler(tp), fox:IsPreviousControler(1-tp)
          false, true, false

  - name: Card.GetPreviousControler
    summary: The player who controlled the card before its last move.
    description: |
      Use it after destroying a card for "its controller takes damage", or after a change of control to learn who lost
      the monster.
    params: [{use: self_card}]
    returns:
      - {name: player, type: player, description: "0 or 1; `PLAYER_NONE` for a card that has never moved, or an Xyz material that went straight to the field or to another monster."}
    related: [Card.IsPreviousControler, Card.GetControler, Card.GetOwner]
    examples:
      - title: A change of control counts as a move.
        duel: |
          local fox = opp.monster("Cinder Fox")

          >>> fox:GetPreviousControler() == PLAYER_NONE
          true
          >>> local taken = Duel.GetControl(fox, tp)
          >>> fox:GetControler(), fox:GetPreviousControler()
          0, 1

  - name: Card.IsPreviousPosition
    summary: Whether the card was in one of the given positions before it last moved or changed position.
    description: |
      `c:IsPreviousPosition(POS_FACEUP)` is "if this **face-up** card leaves the field", and `POS_FACEDOWN` gives "if this
      **Set** card is destroyed". In an `EVENT_CHANGE_POS` trigger it is the position before the change.
    mistake: |
      Testing `POS_FACEDOWN` without `Card.IsPreviousLocation`. A card discarded from the hand or sent from the Deck was
      face-down too.
    params:
      - use: self_card
      - {name: positions, type: position, description: "The `POS_*` flags to accept."}
    returns:
      - {name: was, type: boolean, description: "True if it had any of them."}
    related: [Card.GetPreviousPosition, Card.IsPreviousLocation, Card.GetBattlePosition]
    examples:
      - title: A Set card and a card in the hand were both face-down.
        duel: |
          local set, held = you.facedown("Homeward Gust"), you.hand("Halt Order")
          local banner = you.faceup("Rally Banner")

          >>> Duel.Destroy(Group.FromCards(set, held, banner), REASON_EFFECT)
          3
          >>> set:IsPreviousPosition(POS_FACEDOWN), held:IsPreviousPosition(POS_FACEDOWN)
          true, true
          >>> banner:IsPreviousPosition(POS_FACEDOWN)
          false

  - name: Card.GetPreviousPosition
    summary: The position that the card had before it last moved or changed position.
    description: |
      Hand it to `Duel.SpecialSummon` to bring a monster back "in the same position". A change of position on the field
      overwrites it, and so does a move to another location or zone.
    params: [{use: self_card}]
    returns:
      - {name: position, type: position, description: "A `POS_*` value; 0 if neither has happened."}
    related: [Card.IsPreviousPosition, Card.GetPosition, Duel.ReturnToField]
    examples:
      - title: First a change of position is remembered, then a move.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> Duel.ChangePosition(fox, POS_FACEUP_DEFENSE)
          1
          >>> fox:GetPreviousPosition() == POS_FACEUP_ATTACK
          true
          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> fox:GetPreviousPosition() == POS_FACEUP_DEFENSE
          true

  - name: Card.GetPreviousSequence
    summary: The zone number that the card had before its last move.
    description: |
      For "the zone it was in". The number is counted as in `Card.GetSequence`, from the seat of the **previous**
      controller, and means a zone only if the previous location was the field. To test a monster's zone against a zone
      mask of yours, add 16 when the card was your opponent's.
    params: [{use: self_card}]
    returns:
      - {name: sequence, type: sequence, description: "Its number in the previous location."}
    related: [Card.GetSequence, Card.GetPreviousControler, Card.GetLinkedZone]
    examples:
      - title: Was the destroyed monster in a zone that Relay Kite points to?
        duel: |
          local kite = you.monster("Relay Kite", {zone=5})
          local fox = you.monster("Cinder Fox", {zone=2})

          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> fox:GetPreviousSequence()
          2
          >>> kite:GetLinkedZone() & (1 << fox:GetPreviousSequence()) ~= 0
          true

  - name: Card.IsPreviousSetCard
    summary: Whether the card belonged to one of the given archetypes when it last left the field.
    description: |
      It uses the name that the card had on the field and any archetype that `EFFECT_ADD_SETCODE` gave it there. A
      face-down card records its printed name. As with `Card.GetPreviousCodeOnField`, becoming Xyz material makes no
      record.
    mistake: |
      Using it for a card sent from the hand or Deck. The record is made only on leaving the **field**, so even a
      printed member of the archetype fails if it has never been there. Use `Card.IsSetCard` for those.
    params: [{use: self_card}, {use: any_of_archetypes}]
    returns:
      - {name: matches, type: boolean, description: "False if there is no record."}
    related: [Card.IsSetCard, Card.GetPreviousCodeOnField, Card.IsPreviousLocation]
    examples:
      - title: An archetype held on the field is remembered; one held in the hand is not.
        duel: |
          local fox, page = you.monster("Cinder Fox"), you.hand("Lantern Page")
          give(fox, {code=EFFECT_ADD_SETCODE, value=0xf01, reset=RESET_EVENT+RESETS_STANDARD})

          >>> Duel.SendtoGrave(Group.FromCards(fox, page), REASON_EFFECT)
          2
          >>> fox:IsSetCard(0xf01), fox:IsPreviousSetCard(0xf01)
          false, true
          >>> page:IsSetCard(0xf01), page:IsPreviousSetCard(0xf01)
          true, false

  - name: Card.GetPreviousCodeOnField
    summary: The name that the card had when it last left the field.
    description: |
      The `OnField` functions read a record that is made as a card is sent from the field to the GY, hand, Deck or Extra
      Deck, or banished. A face-down card records its printed values. Becoming an Xyz material makes no record, and later
      moves do not clear it, so pair these functions with `Card.IsPreviousLocation`.
    params: [{use: self_card}]
    returns:
      - {name: code, type: passcode, description: "The name on the field; 0 if there is no record."}
      - {name: second_code, type: passcode, optional: true, description: "Its second name, if it had one."}
    related: [Card.GetCode, Card.IsPreviousSetCard, Card.IsPreviousLocation]
    examples:
      - title: The borrowed name is lost in the GY, but remembered.
        duel: |
          local FOX = 200000003
          local imp = you.monster("Pebble Imp")
          give(imp, {code=EFFECT_CHANGE_CODE, value=FOX, reset=RESET_EVENT+RESETS_STANDARD})

          >>> imp:GetPreviousCodeOnField()
          0
          >>> Duel.Destroy(imp, REASON_EFFECT)
          1
          >>> imp:IsCode(FOX), imp:GetPreviousCodeOnField() == FOX
          false, true

  - name: Card.GetPreviousTypeOnField
    summary: The card types that the card had when it last left the field.
    description: |
      It tells whether a destroyed card was a monster at the time: a Pendulum Monster destroyed in the Pendulum Zone was
      a Spell, and a Trap Monster was a monster. A face-down card records its printed types. Test a flag with `&` and
      `~=0`. Becoming Xyz material makes no record.
    params: [{use: self_card}]
    returns:
      - {name: types, type: card_type, description: "A sum of `TYPE_*` flags; 0 if there is no record."}
    related: [Card.GetType, Card.GetPreviousCodeOnField]
    examples:
      - title: Destroyed in the Pendulum Zone, it was a Spell.
        duel: |
          local acrobat = you.hand("Dawn Acrobat")

          >>> you.activate(acrobat)
          >>> resolve()
          >>> Duel.Destroy(acrobat, REASON_EFFECT)
          1
          >>> acrobat:IsType(TYPE_MONSTER), names("TYPE", acrobat:GetPreviousTypeOnField())
          true, "TYPE_PENDULUM+TYPE_SPELL"

  - name: Card.GetPreviousLevelOnField
    summary: The Level that the monster had when it last left the field.
    description: |
      It includes changes that applied on the field. A face-up card that leaves the Spell & Trap Zone does not update
      it, and nor does a monster that becomes an Equip Card or Xyz material. A face-down card records the database's
      Level column as it is, so a face-down Xyz Monster reports its Rank here.
    params: [{use: self_card}]
    returns:
      - {name: level, type: integer, description: "0 if it had no Level or there is no record."}
    related: [Card.GetLevel, Card.GetPreviousRankOnField, Card.GetPreviousCodeOnField]
    examples:
      - title: Level 7 on the field, Level 3 again in the GY.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_UPDATE_LEVEL, value=4, reset=RESET_EVENT+RESETS_STANDARD})

          >>> Duel.Release(fox, REASON_COST)
          1
          >>> fox:GetLevel(), fox:GetPreviousLevelOnField()
          3, 7

  - name: Card.GetPreviousRankOnField
    summary: The Rank that the monster had when it last left the field.
    description: |
      A face-up monster that is not an Xyz Monster records 0. A face-down one records its printed **Level** here, so
      check for `TYPE_XYZ` in `Card.GetPreviousTypeOnField` before trusting the number. Nothing is recorded when a
      monster becomes Xyz material, as in a Rank-Up, or an Equip Card.
    params: [{use: self_card}]
    returns:
      - {name: rank, type: integer, description: "The Rank on the field; 0 if there is no record."}
    related: [Card.GetRank, Card.GetPreviousLevelOnField]
    examples:
      - title: A changed Rank is remembered, and a face-down monster's Level passes for one.
        duel: |
          local colossus = you.monster("Rampart Colossus")
          give(colossus, {code=EFFECT_UPDATE_RANK, value=1, reset=RESET_EVENT+RESETS_STANDARD})
          local up, down = you.monster("Cinder Fox"), you.monster("Cinder Fox", {pos=POS_FACEDOWN_DEFENSE})

          >>> Duel.Destroy(Group.FromCards(colossus, up, down), REASON_EFFECT)
          3
          >>> colossus:GetPreviousRankOnField(), up:GetPreviousRankOnField(), down:GetPreviousRankOnField()
          5, 0, 3

  - name: Card.GetPreviousAttributeOnField
    summary: The Attribute that the monster had when it last left the field.
    description: |
      For "if a WATER monster you control is destroyed", where the monster may have been WATER only by an effect. It is
      recorded when the card is sent off the field from a Monster Zone, and a face-down card records its printed
      Attribute. Becoming Xyz material or an Equip Card records nothing. It may hold several flags, so test it with `&`
      and `~=0`.
    params: [{use: self_card}]
    returns:
      - {name: attributes, type: attribute, description: "A sum of `ATTRIBUTE_*` flags; 0 if there is no record."}
    related: [Card.GetAttribute, Card.GetPreviousRaceOnField, Card.GetPreviousCodeOnField]
    examples:
      - title: It was WATER on the field, though it is FIRE in the GY.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(you, {code=EFFECT_CHANGE_ATTRIBUTE, target_range={LOCATION_MZONE, 0}, value=ATTRIBUTE_WATER})

          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> names("ATTRIBUTE", fox:GetAttribute()), names("ATTRIBUTE", fox:GetPreviousAttributeOnField())
          "ATTRIBUTE_FIRE", "ATTRIBUTE_WATER"
      - title: A monster that becomes Xyz material leaves no record.
        duel: |
          local colossus = you.monster("Rampart Colossus")
          local fox = you.monster("Cinder Fox")

          >>> Duel.Overlay(colossus, fox)
          >>> fox:IsPreviousLocation(LOCATION_MZONE), fox:GetPreviousAttributeOnField(), fox:GetPreviousAttackOnField()
          true, 0, 0

  - name: Card.GetPreviousRaceOnField
    summary: The monster Type that the monster had when it last left the field.
    description: |
      For "if a Dragon you control is destroyed". Being discarded or sent from the Deck makes no record: you get 0, or
      the Type from an earlier time on the field. So an effect that covers "from the hand or field" needs `Card.IsRace`
      for the hand. Nor is a record made when a monster becomes Xyz material, or leaves the Spell & Trap Zone face-up.
    params: [{use: self_card}]
    returns:
      - {name: races, type: race, description: "A sum of `RACE_*` flags; 0 if there is no record."}
    related: [Card.GetRace, Card.GetPreviousAttributeOnField, Card.GetPreviousCodeOnField]
    examples:
      - title: Only the copy that was on the field has a record.
        duel: |
          local fielded, held = you.monster("Cinder Fox"), you.hand("Cinder Fox")
          give(you, {code=EFFECT_CHANGE_RACE, target_range={LOCATION_MZONE, 0}, value=RACE_DRAGON})

          >>> Duel.SendtoGrave(Group.FromCards(fielded, held), REASON_EFFECT)
          2
          >>> names("RACE", fielded:GetPreviousRaceOnField()), held:GetPreviousRaceOnField()
          "RACE_DRAGON", 0

  - name: Card.GetPreviousAttackOnField
    summary: The ATK that the monster had when it last left the field.
    description: |
      This is "its ATK on the field" in card text, with its gains and losses included. But a monster that lost a battle
      has already stopped applying its `EFFECT_TYPE_FIELD` effects, so a boost from one of those is missing. A face-down
      monster records its printed ATK, which is -2 for "?". Nothing is recorded when a monster becomes Xyz material, or
      leaves the Spell & Trap Zone face-up.
    params: [{use: self_card}]
    returns:
      - {name: attack, type: integer, description: "The ATK on the field; 0 if there is no record."}
    related: [Card.GetAttack, Card.GetPreviousDefenseOnField, Card.GetPreviousCodeOnField]
    examples:
      - title: The boost is gone in the GY, but remembered.
        duel: |
          local fox = you.monster("Cinder Fox")
          you.faceup("Rally Banner")

          >>> Duel.Release(fox, REASON_COST)
          1
          >>> fox:GetAttack(), fox:GetPreviousAttackOnField()
          1200, 1500

  - name: Card.GetPreviousDefenseOnField
    summary: The DEF that the monster had when it last left the field.
    old_names:
      - name: Card.GetPreviousDefenceOnField
    description: |
      It is recorded whichever battle position the monster was in. A Link Monster records 0, and a face-down monster its
      printed DEF, even if an effect had changed that. As with the ATK, becoming Xyz material or leaving the Spell &
      Trap Zone face-up records nothing.
    params: [{use: self_card}]
    returns:
      - {name: defense, type: integer, description: "The DEF on the field; 0 if there is no record."}
    related: [Card.GetDefense, Card.GetPreviousAttackOnField]
    examples:
      - title: A face-down monster records its printed DEF.
        duel: |
          local up, down = you.monster("Moth Scholar"), you.monster("Moth Scholar", {pos=POS_FACEDOWN_DEFENSE})
          give(up, {code=EFFECT_UPDATE_DEFENSE, value=500})
          give(down, {code=EFFECT_UPDATE_DEFENSE, value=500})

          >>> Duel.Destroy(Group.FromCards(up, down), REASON_EFFECT)
          2
          >>> up:GetPreviousDefenseOnField(), down:GetPreviousDefenseOnField()
          2500, 2000

  - name: Card.GetPreviousOverlayCountOnField
    summary: How many materials the Xyz Monster had when it left the field.
    description: |
      For "if this card with material is destroyed". The materials are in the GY by the time that trigger activates, and
      after a battle already when its condition is asked. The count is recorded just after `EVENT_LEAVE_FIELD`, so a
      condition for that event needs `Card.GetOverlayCount` instead. Unlike the other `OnField` values, it goes back to
      0 with the card's next move, unless that is to a Monster Zone. Becoming Xyz material neither records nor clears
      it.
    params: [{use: self_card}]
    returns:
      - {name: count, type: integer, description: "The number of materials that it left with."}
    related: [Card.GetOverlayCount, REASON_LOST_OVERLAY]
    examples:
      - title: The count is lost when the card moves on.
        duel: |
          local colossus = you.monster("Rampart Colossus", {zone=0})
          you.monster("Gate Sentry", {zone=0})
          you.monster("Moth Scholar", {zone=0})

          >>> Duel.Destroy(colossus, REASON_EFFECT)
          1
          >>> colossus:GetOverlayCount(), colossus:GetPreviousOverlayCountOnField()
          0, 2
          >>> Duel.Remove(colossus, POS_FACEUP, REASON_EFFECT)
          1
          >>> colossus:GetPreviousOverlayCountOnField()
          0
      - title: The count is ready for EVENT_DESTROYED, but not for EVENT_LEAVE_FIELD.
        duel: |
          local colossus = you.monster("Rampart Colossus", {zone=0})
          you.monster("Gate Sentry", {zone=0})
          for _, event in ipairs{EVENT_LEAVE_FIELD, EVENT_DESTROYED} do
            give(colossus, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_F, code=event, condition=function()
              print(names("EVENT", event), colossus:GetOverlayCount(), colossus:GetPreviousOverlayCountOnField())
              return false
            end})
          end

          >>> Duel.Destroy(colossus, REASON_EFFECT)
          EVENT_LEAVE_FIELD 1 0
          EVENT_DESTROYED 1 1
          1
