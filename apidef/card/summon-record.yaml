format: 1
topic: How a monster was Summoned
summary: The kind of Summon, who made it, from where, by which effect and with which materials.
functions:
  - name: Card.IsSummonType
    summary: Whether the monster's last Summon was of the given kind.
    description: |
      A narrow kind includes the broad one: a Link Summon is also a `SUMMON_TYPE_SPECIAL`, and a Tribute Summon is also a
      `SUMMON_TYPE_NORMAL`. A Normal Set counts as `SUMMON_TYPE_NORMAL` too.

      The record stays after the monster leaves the field, which is what "if this Synchro Summoned card is destroyed"
      needs; add `Card.IsPreviousLocation` there. The next Summon replaces it, except that a Flip Summon or a Gemini
      monster's second Summon adds to it. Turning face-down erases a Flip Summon, and reduces a Pendulum Summon to a
      plain Special Summon. A `Duel.SpecialSummon` that fails overwrites the record all the same.
    mistake: |
      Adding two kinds to mean "either". Unlike most `Is` functions this one needs **all** the bits, and summon types are
      not single flags, so the sum is some other value. Call it twice and join the answers with `or`.
    params:
      - use: self_card
      - {name: summon_type, type: summon_type, description: "One `SUMMON_TYPE_*` constant."}
    returns:
      - {name: matches, type: boolean, description: "True if the recorded kind contains every bit of it."}
    related: [Card.GetSummonType, Card.IsSummonLocation, Card.IsSummonPlayer, EVENT_SPSUMMON_SUCCESS]
    examples:
      - title: A revived Link Monster was Special Summoned, but not Link Summoned.
        duel: |
          local imp, mote = you.monster("Pebble Imp"), you.extra("Relay Mote")

          >>> you.special_summon(mote, {imp})
          >>> mote:IsSummonType(SUMMON_TYPE_LINK), mote:IsSummonType(SUMMON_TYPE_SPECIAL)
          true, true
          >>> Duel.Destroy(mote, REASON_EFFECT)
          1
          >>> mote:IsSummonType(SUMMON_TYPE_LINK)
          true
          >>> Duel.SpecialSummon(mote, 0, tp, tp, false, false, POS_FACEUP)
          1
          >>> mote:IsSummonType(SUMMON_TYPE_LINK), mote:IsSummonType(SUMMON_TYPE_SPECIAL)
          false, true
      - title: A Tribute Summon is a Normal Summon.
        duel: |
          local drake, fox = you.hand("Gale Drake"), you.monster("Cinder Fox")

          >>> you.summon(drake, fox)
          >>> drake:IsSummonType(SUMMON_TYPE_ADVANCE), drake:IsSummonType(SUMMON_TYPE_NORMAL)
          true, true
          >>> drake:IsSummonType(SUMMON_TYPE_SPECIAL)
          false

  - name: Card.GetSummonType
    summary: The exact kind of the monster's last Summon.
    description: |
      Besides the kind, it carries any small number that the Summoning effect added as a signature. A monster learns
      that it was "Summoned this way" by giving its procedure the value `SUMMON_VALUE_SELF` and testing
      `c:GetSummonType()==SUMMON_TYPE_SPECIAL+SUMMON_VALUE_SELF`. The record is written when a Special Summon is
      attempted, so a `Duel.SpecialSummon` that fails changes it too. A Flip Summon does not replace the record, but
      adds `SUMMON_TYPE_FLIP` to it.
    mistake: |
      Testing "was Special Summoned" with `==SUMMON_TYPE_SPECIAL`. That misses Fusion, Synchro, Xyz, Link and signed
      Summons. Use `Card.IsSummonType`.
    params: [{use: self_card}]
    returns:
      - {name: summon_type, type: summon_type, description: "0 if there is no record."}
    related: [Card.IsSummonType, SUMMON_VALUE_SELF, Duel.SpecialSummon]
    examples:
      - title: A signed Special Summon no longer equals the plain one.
        duel: |
          local fox = you.hand("Cinder Fox")

          >>> Duel.SpecialSummon(fox, SUMMON_VALUE_SELF, tp, tp, false, false, POS_FACEUP)
          1
          >>> fox:GetSummonType() == SUMMON_TYPE_SPECIAL
          false
          >>> fox:GetSummonType() == SUMMON_TYPE_SPECIAL+SUMMON_VALUE_SELF
          true
      - title: A Special Summon that fails is recorded too.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(fox, {code=EFFECT_SPSUMMON_CONDITION, value=0})

          >>> Duel.SpecialSummon(fox, 0, tp, tp, false, false, POS_FACEUP)
          0
          >>> where(fox), fox:GetSummonType() == SUMMON_TYPE_SPECIAL, fox:GetSummonPlayer()
          "your hand", true, 0

  - name: Card.IsSummonLocation
    summary: Whether the monster was Summoned from one of the given locations.
    description: |
      `c:IsSummonLocation(LOCATION_EXTRA)` is "a monster Special Summoned from the Extra Deck". The record survives changes
      of zone and control, but is erased when the monster is turned face-down. Normal Summons are from `LOCATION_HAND`, so
      add `Card.IsSummonType` for "Special Summoned from the hand". A Pendulum Zone is recorded as `LOCATION_SZONE`.
    params:
      - use: self_card
      - {name: locations, type: location, description: "One `LOCATION_*` constant, or a sum of those to accept."}
    returns:
      - {name: matches, type: boolean, description: "Always false for a Token, which comes from nowhere."}
    related: [Card.GetSummonLocation, Card.IsSummonType, Card.IsPreviousLocation]
    examples:
      - title: It is the Summon that counts, not the kind of monster.
        duel: |
          local fresh, revived = you.extra("Chime Paladin"), you.grave("Chime Paladin")

          >>> Duel.SpecialSummon(Group.FromCards(fresh, revived), 0, tp, tp, false, false, POS_FACEUP)
          2
          >>> fresh:IsSummonLocation(LOCATION_EXTRA), revived:IsSummonLocation(LOCATION_EXTRA)
          true, false

  - name: Card.GetSummonLocation
    summary: The location that the monster was Summoned from.
    description: |
      Use it to compare two monsters' origins; to test one, `Card.IsSummonLocation` is simpler. A monster that is turned
      face-down forgets where it came from, although it remembers that it was Special Summoned.
    params: [{use: self_card}]
    returns:
      - {name: location, type: location, description: "A single `LOCATION_*` flag, or 0 if there is no record."}
    related: [Card.IsSummonLocation, Card.GetPreviousLocation]
    examples:
      - title: Turning face-down erases it.
        duel: |
          local fox = you.grave("Cinder Fox")

          >>> Duel.SpecialSummon(fox, 0, tp, tp, false, false, POS_FACEUP)
          1
          >>> names("LOCATION", fox:GetSummonLocation())
          "LOCATION_GRAVE"
          >>> Duel.ChangePosition(fox, POS_FACEDOWN_DEFENSE)
          1
          >>> fox:GetSummonLocation(), fox:IsSummonType(SUMMON_TYPE_SPECIAL)
          0, true

  - name: Card.IsSummonPlayer
    summary: Whether the given player performed the monster's last Summon.
    description: |
      "If your opponent Special Summons a monster" is `eg:IsExists(Card.IsSummonPlayer,1,nil,1-tp)`. The player who Summons
      need not be the one whose field the monster arrives on; "Summoned to your opponent's field" is `Card.IsControler`.
    params:
      - use: self_card
      - {name: player, type: player, description: "The player to compare with."}
    returns:
      - {name: summoned, type: boolean, description: "False for both players if `Card.GetSummonPlayer` has no record."}
    related: [Card.GetSummonPlayer, Card.IsControler, Card.IsSummonType]
    examples:
      - title: You Summon a monster to your opponent's field.
        duel: |
          local imp = you.hand("Pebble Imp")

          >>> Duel.SpecialSummon(imp, 0, tp, 1-tp, false, false, POS_FACEUP)
          1
          >>> imp:IsControler(1-tp), imp:IsSummonPlayer(1-tp), imp:IsSummonPlayer(tp)
          true, false, true

  - name: Card.GetSummonPlayer
    summary: The player who performed the monster's last Summon.
    description: |
      For effects that act on "the player who Summoned it". Normal Summons, Sets, Flip Summons and Special Summons all
      record a player, and a later change of control leaves the record alone. A `Duel.SpecialSummon` that fails records
      one too.
    params: [{use: self_card}]
    returns:
      - {name: player, type: player, description: "0 or 1; `PLAYER_NONE` if there is no record."}
    related: [Card.IsSummonPlayer, Card.GetControler]
    examples:
      - title: The Summoner is remembered after control changes.
        duel: |
          local fox = you.hand("Cinder Fox")

          >>> fox:GetSummonPlayer() == PLAYER_NONE
          true
          >>> you.summon(fox)
          >>> local given = Duel.GetControl(fox, 1-tp)
          >>> fox:GetSummonPlayer(), fox:GetControler()
          0, 1

  - name: Card.GetSpecialSummonInfo
    summary: Facts about the card whose effect Special Summoned this monster.
    old_names:
      - name: aux.IsSpecialSummonedByEffect
        note: "Ask it for `SUMMON_INFO_REASON_EFFECT`."
    description: |
      For "if this card is Special Summoned by the effect of a Dragon monster". Each `SUMMON_INFO_*` argument gives one
      result. The values describe the **Summoning** card as it was at the time, or as it was on activation if it had moved
      since.

      A Summon procedure with both `EFFECT_FLAG_CANNOT_DISABLE` and `EFFECT_FLAG_UNCOPYABLE`, such as a Link Summon's, is
      no card's effect: the numbers are 0, the effect is nil and the player is `PLAYER_NONE`. Any other procedure counts
      as an effect of the card that has it. The record is kept until the next Special Summon.
    mistake: |
      Adding the constants together. They are separate arguments, and a sum gives nil.
    params:
      - use: self_card
      - {name: "...", type: integer, description: "The `SUMMON_INFO_*` constants to look up."}
    returns:
      - {name: "...", type: integer|Effect, nullable: true, description: "One value per argument, in order; nil for an unknown constant."}
    related: [Card.IsSpecialSummonSetCard, SUMMON_INFO_TYPE, SUMMON_INFO_REASON_EFFECT, Card.GetSummonType]
    examples:
      - title: The record describes the Spell, not the monster that it revived.
        duel: |
          local wake, fox = you.hand("Wake the Fallen"), you.grave("Cinder Fox")

          >>> you.activate(wake, fox)
          >>> resolve()
          >>> names("TYPE", fox:GetSpecialSummonInfo(SUMMON_INFO_TYPE))
          "TYPE_SPELL"
          >>> fox:GetSpecialSummonInfo(SUMMON_INFO_REASON_EFFECT, SUMMON_INFO_REASON_PLAYER)
          <effect of Wake the Fallen>, 0
      - title: A monster's own procedure is a card effect, and a Link Summon is not.
        duel: |
          local imp, mote = you.hand("Pebble Imp"), you.extra("Relay Mote")
          give(imp, {type=EFFECT_TYPE_FIELD, code=EFFECT_SPSUMMON_PROC, property=EFFECT_FLAG_UNCOPYABLE, range=LOCATION_HAND})

          >>> you.special_summon(imp)
          >>> imp:GetSpecialSummonInfo(SUMMON_INFO_REASON_EFFECT, SUMMON_INFO_LEVEL)
          <effect of Pebble Imp>, 1
          >>> you.special_summon(mote, {imp})
          >>> mote:GetSpecialSummonInfo(SUMMON_INFO_REASON_EFFECT, SUMMON_INFO_LEVEL)
          nil, 0

  - name: Card.IsSpecialSummonSetCard
    summary: Whether the monster was Special Summoned by the effect of a card of one of the given archetypes.
    description: |
      It tests the **Summoning** card, under the name it had at the time, and not this monster. For 'by the effect of a
      "Lantern" monster', also look for `TYPE_MONSTER` in the `SUMMON_INFO_TYPE` of `Card.GetSpecialSummonInfo`.
    params: [{use: self_card}, {use: any_of_archetypes}]
    returns:
      - {name: matches, type: boolean, description: "False after a Summon that is by no card's effect, such as a Link Summon."}
    related: [Card.GetSpecialSummonInfo, Card.IsSetCard]
    examples:
      - title: What matters is the archetype of the card that did the Summoning.
        duel: |
          local fox, page = you.grave("Cinder Fox"), you.grave("Lantern Page")
          local wake = you.hand("Wake the Fallen")
          local call = you.hand(define{name="Lantern Call", type=TYPE_SPELL, archetypes={0xf01}, effects={{
            operation=function(e, tp) Duel.SpecialSummon(fox, 0, tp, tp, false, false, POS_FACEUP) end}}})

          >>> you.activate(call)
          >>> you.activate(wake, page)
          >>> resolve()
          >>> fox:IsSpecialSummonSetCard(0xf01), page:IsSpecialSummonSetCard(0xf01)
          true, false

  - name: Card.SetMaterial
    summary: Records which cards are the materials for this monster's Summon.
    description: |
      It moves nothing. It stores the list for `Card.GetMaterial`, makes this monster each material's
      `Card.GetReasonCard`, and runs the monster's `EFFECT_MATERIAL_CHECK` effects at once. When the Summon succeeds,
      the listed cards get `EVENT_BE_MATERIAL`. A Tribute Set does not raise it, and nor does a Summon with
      `SUMMON_VALUE_FUTURE_FUSION`.
    mistake: |
      Calling it after the materials have been sent away. Material checks then see the cards as they are in the GY, not as
      they were on the field. The order is: set the materials, move them, Summon.
    params:
      - use: self_card
      - {name: materials, type: Group, nullable: true, description: "The materials, which are copied; nil to clear the list."}
    related: [Card.GetMaterial, Card.GetReasonCard, EFFECT_MATERIAL_CHECK, Duel.Overlay]
    examples:
      - title: The material check runs at once, while the materials are still on the field.
        duel: |
          local drake = you.extra("Cinder Drake")
          local fox, gale = you.monster("Cinder Fox"), you.monster("Gale Drake")
          give(drake, {code=EFFECT_MATERIAL_CHECK, value=function(e, c) print("checking", c:GetMaterial()) end})

          >>> drake:SetMaterial(Group.FromCards(fox, gale))
          checking {Cinder Fox, Gale Drake}
          >>> fox:IsOnField(), fox:GetReasonCard()
          true, <Cinder Drake>

  - name: Card.GetMaterial
    summary: The cards that were used to Summon this monster.
    description: |
      It gives the Tributes of a Tribute Summon, or the Fusion, Synchro, Xyz, Link or Ritual Materials, wherever they are
      now. For what is attached to an Xyz Monster at present, use `Card.GetOverlayGroup`.

      The cards answer as they are now. To learn what they were on the field, look at them in an
      `EFFECT_MATERIAL_CHECK` effect and keep the answer in a label.
    mistake: |
      Trusting it after a revival. `Duel.SpecialSummon` does not clear the list, so check `Card.IsSummonType` first.
    params: [{use: self_card}]
    returns:
      - {name: materials, type: Group, description: "A new group, empty if there were none."}
    related: [Card.SetMaterial, Card.GetMaterialCount, Card.GetOverlayGroup, EFFECT_MATERIAL_CHECK]
    examples:
      - title: The list outlives the Summon that made it.
        duel: |
          local drake, fox = you.hand("Gale Drake"), you.monster("Cinder Fox")

          >>> you.summon(drake, fox)
          >>> drake:GetMaterial(), where(fox)
          {Cinder Fox}, "your GY"
          >>> Duel.Destroy(drake, REASON_EFFECT), Duel.SpecialSummon(drake, 0, tp, tp, false, false, POS_FACEUP)
          1, 1
          >>> drake:GetMaterial()
          {Cinder Fox}

  - name: Card.GetMaterialCount
    summary: How many cards were used to Summon this monster.
    description: |
      It counts cards, so a Link-2 monster used as two materials, or a monster used as two Tributes, counts once.
      Detaching Xyz materials does not lower it.
    params: [{use: self_card}]
    returns:
      - {name: count, type: integer, description: "The size of `Card.GetMaterial`."}
    related: [Card.GetMaterial, Card.GetOverlayCount]
    examples:
      - title: A Link-3 monster made from two cards.
        duel: |
          local tower = you.extra("Relay Tower")
          local kite, imp = you.monster("Relay Kite"), you.monster("Pebble Imp")

          >>> tower:GetMaterialCount()
          0
          >>> you.special_summon(tower, {kite, imp})
          >>> tower:GetLink(), tower:GetMaterialCount()
          3, 2
