format: 1
topic: Cards and their data (KoishiPro)
summary: Read and rewrite what the database says of a card, and ask what the plain client cannot.
shared:
  koishipro_rose:
    - {name: rose, type: Card, description: The card that stands in as a material.}
    - {name: material, type: Card, description: "The other material, whose Level `rose` takes."}
functions:
  - name: Card.SetEntityCode
    source: koishipro
    summary: Gives a card all the printed data of another, for the rest of the duel.
    description: Its effects stay as they were. Follow it with `Card.ReplaceEffect` to change those too.
    params:
      - use: self_card
      - {name: code, type: passcode, description: The card to turn into.}
      - {name: without_alias, type: boolean, default: false, description: Drop the new card's alias.}
    returns:
      - {name: code, type: passcode, description: "The new passcode, or 0 if it has no row and nothing changed."}
    related: [Card.SetCardData]
  - name: Card.SetCardData
    source: koishipro
    summary: Rewrites one piece of a card's printed data.
    description: This is no effect, so nothing negates or resets it, and the original value changes too.
    params:
      - use: self_card
      - {name: which, type: integer, description: "One `CARDDATA_*` constant. Any other number does nothing."}
      - {name: value, type: integer, description: "For archetypes, up to four codes of 16 bits each."}
    related: [Duel.ReadCard]
  - name: Card.GetLinkMarker
    source: koishipro
    summary: Gives all of a card's Link Arrows at once.
    params: [{use: self_card}]
    returns:
      - {name: arrows, type: link_marker, description: "0 unless it is a Link Monster, and 0 in the Spell & Trap Zone."}
    related: [Card.IsLinkMarker]
  - name: Card.GetOriginalLinkMarker
    source: koishipro
    summary: Gives the printed Link Arrows, wherever the card is.
    params: [{use: self_card}]
    returns: [{name: arrows, type: link_marker, description: 0 if it has none.}]
  - name: Card.IsRitualType
    source: koishipro
    summary: Tests a card's type as a Tribute for a Ritual Summon.
    description: A Monster Card in the Spell & Trap Zone counts as printed.
    params:
      - use: self_card
      - {name: type, type: card_type, description: Any one of these bits is enough.}
    returns: [{name: matches, type: boolean, description: Whether it has one of them.}]
  - name: Card.GetCardRegistered
    source: koishipro
    summary: Lists the single and field effects that are registered to a card.
    params:
      - use: self_card
      - {name: accepts, type: function, nullable: true, description: "Gets each effect and the extra arguments. Nil accepts all."}
      - {name: kinds, type: integer, default: GETEFFECT_ALL, description: "`GETEFFECT_*` bits for how the card got them."}
      - {name: "...", type: any, description: Passed on to `accepts`.}
    returns: [{name: "...", type: Effect, nullable: true, description: "The effects, or one nil if there are none."}]
  - name: Card.GetRemovedOverlayCount
    source: koishipro
    summary: Gives the core's count of the materials that have been detached from a monster.
    params: [{use: self_card}]
    returns: [{name: count, type: integer, description: The number detached.}]
  - name: Card.CheckSPSummonOnce
    source: koishipro
    summary: Tests the limit that `Card.SetSPSummonOnce` puts on a card's name.
    params:
      - use: self_card
      - {name: player, type: player, description: Who would Special Summon it.}
    returns: [{name: allowed, type: boolean, description: False once that player has used up this turn's Summon.}]
  - name: Card.IsAbleToDecreaseAttackAsCost
    source: koishipro
    summary: Tests whether a face-up monster can lose ATK as a cost.
    description: It cannot while `EFFECT_SET_ATTACK_FINAL` or `EFFECT_REVERSE_UPDATE` applies to it.
    params:
      - use: self_card
      - {name: amount, type: integer, default: 0, description: The ATK that it must have.}
    returns: [{name: able, type: boolean, description: False outside the Monster Zone.}]
  - name: Card.IsAbleToDecreaseDefenseAsCost
    source: koishipro
    summary: The twin of `Card.IsAbleToDecreaseAttackAsCost` for DEF.
    params:
      - use: self_card
      - {name: amount, type: integer, default: 0, description: The DEF that it must have.}
    returns: [{name: able, type: boolean, description: Whether it can pay.}]
  - name: Card.IsXyzSummonableByRose
    source: koishipro
    summary: Tests an Xyz Summon with two given materials, one of which borrows the other's Level.
    params: [{use: self_card}, {use: koishipro_rose}]
    returns: [{name: able, type: boolean, optional: true, description: Nothing if it is no Xyz Monster.}]
    related: [Duel.XyzSummonByRose]
  - name: Effect.GetCountLimit
    source: koishipro
    summary: Reads back what `Effect.SetCountLimit` was given.
    params: [{name: e, type: Effect, description: The effect.}]
    returns:
      - {name: count, type: integer, optional: true, description: "The limit, not the uses left. Nothing if it has none."}
      - {name: code, type: integer, optional: true, description: Only if the limit has a code.}
  - name: Effect.SetOwner
    source: koishipro
    summary: Changes the card that `Effect.GetOwner` gives. The handler stays.
    params:
      - {name: e, type: Effect, description: The effect.}
      - {name: owner, type: Card, description: The card that is to count as having made it.}
changes:
  - name: Card.IsSSetable
    params:
      - {name: to_player, type: player, optional: true, description: Whose field it would go to. ygodoc's engine lacks this.}
      - {name: zone, type: integer, default: 0xff, description: The zones that it may take. ygodoc's engine lacks this.}
  - name: Group.CreateGroup
    params: [{name: "...", type: Card|Group, nullable: true, description: "Cards, groups or nils to start with."}]
  - name: Group.FromCards
    params: [{name: "...", type: Card|Group, description: "Any number of cards, groups or nils."}]
  - name: Group.AddCard
    mistake: null
    params:
      - {name: c, rename: "...", type: Card|Group, nullable: true, description: The cards and groups to add.}
  - name: Group.Merge
    mistake: null
    params:
      - {name: other, rename: "...", type: Card|Group, nullable: true, description: The cards and groups to add.}
  - name: Group.RemoveCard
    params:
      - {name: c, rename: "...", type: Card|Group, nullable: true, description: The cards and groups to take out.}
  - name: Group.Sub
    params:
      - {name: other, rename: "...", type: Card|Group, nullable: true, description: The cards and groups to take out.}
