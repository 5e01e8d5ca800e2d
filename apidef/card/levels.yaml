format: 1
topic: Level, Rank, Link Rating and Pendulum Scale
summary: The four small numbers on a monster, which never stand in for one another.
functions:
  - name: Card.GetLevel
    summary: The monster's current Level.
    description: |
      Xyz Monsters, Link Monsters, Spells and Traps have no Level and give 0, as does a card marked with
      `STATUS_NO_LEVEL`. A Trap Monster has a Level while it is a monster. A monster that has a Level never goes below
      1, however far effects reduce it. Changes apply off the field too, so a Level lowered in the hand counts for
      Tribute Summons.

      A monster in the Spell & Trap Zone, such as a card in a Pendulum Zone, still gives its Level.
    mistake: |
      Writing `c:GetLevel()<=4` for "Level 4 or lower". Every Xyz and Link Monster passes, because it gives 0. Use
      `Card.IsLevelBelow`.
    params: [{use: self_card}]
    returns:
      - {name: level, type: integer, description: "1 or more, or 0 for a card with no Level."}
    related: [Card.IsLevel, Card.IsLevelBelow, Card.GetOriginalLevel, Card.GetRank, EFFECT_UPDATE_LEVEL]
    examples:
      - title: A Level stops at 1, and only a card without one gives 0.
        duel: |
          local fox = you.monster("Cinder Fox")
          local colossus = you.monster("Rampart Colossus")

          >>> fox:GetLevel(), colossus:GetLevel()
          3, 0
          >>> local shrink = give(fox, {code=EFFECT_UPDATE_LEVEL, value=-5})
          >>> fox:GetLevel()
          1

  - name: Card.IsLevel
    summary: Whether the current Level is exactly one of those given.
    description: |
      Give several Levels as separate arguments, for "Level 3 or 4". A Rank is not a Level, so a Rank 4 monster is not
      Level 4. Cards without a Level do match a Level of 0.
    mistake: |
      Trusting `not c:IsLevel(4)` to find monsters whose Level can become 4. Xyz and Link Monsters pass as well; add
      `c:IsLevelAbove(1)`.
    params:
      - use: self_card
      - {name: level, type: integer, nullable: true, description: "A Level to accept. A nil is skipped."}
      - {name: "...", type: integer, nullable: true, description: "Other Levels to accept."}
    returns:
      - {name: matches, type: boolean, description: "True if `Card.GetLevel` gives one of them."}
    related: [Card.GetLevel, Card.IsLevelBelow, Card.IsLevelAbove, Card.IsXyzLevel]
    examples:
      - title: The arguments are a list, not a range.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local colossus = you.monster("Rampart Colossus")

          >>> sentry:IsLevel(4), sentry:IsLevel(3, 4), sentry:IsLevel(3, 5)
          true, true, false
          >>> colossus:IsLevel(4)
          false

  - name: Card.IsLevelBelow
    summary: Whether the card has a Level, and it is the given one or lower.
    description: |
      Despite the name, the limit itself is included: `c:IsLevelBelow(4)` is "Level 4 or lower". Cards with no Level
      always fail, so in a search of the Deck it also leaves out Spells and Traps.
    params:
      - use: self_card
      - {name: level, type: integer, description: "The highest Level to accept. A negative number accepts every Level."}
    returns:
      - {name: matches, type: boolean, description: "True for Levels from 1 to `level`."}
    related: [Card.IsLevelAbove, Card.GetLevel, Card.IsRankBelow]
    examples:
      - title: Level 4 passes; Level 6, an Xyz Monster and a Spell do not.
        duel: |
          for _, name in ipairs{"Pebble Imp", "Gate Sentry", "Gale Drake", "Rampart Colossus", "Quiet Study"} do
            you.grave(name)
          end

          >>> Duel.GetMatchingGroup(Card.IsLevelBelow, tp, LOCATION_GRAVE, 0, nil, 4)
          {Pebble Imp, Gate Sentry}

  - name: Card.IsLevelAbove
    summary: Whether the card has a Level, and it is the given one or higher.
    description: |
      The limit is included. `c:IsLevelAbove(1)` is the common way to say "a monster that has a Level", and
      `c:IsLevelAbove(2)` finds one whose Level can still be reduced.
    mistake: |
      Taking `not c:IsLevelAbove(5)` to mean "Level 4 or lower". It is also true for everything that has no Level.
    params:
      - use: self_card
      - {name: level, type: integer, description: "The lowest Level to accept. A negative number accepts none."}
    returns:
      - {name: matches, type: boolean, description: "False for a card with no Level, even if `level` is 0."}
    related: [Card.IsLevelBelow, Card.IsHasLevel, Card.GetLevel]
    examples:
      - title: The limit counts, and a Link Monster never passes.
        duel: |
          local drake = you.monster("Gale Drake")
          local kite = you.monster("Relay Kite")

          >>> drake:IsLevelAbove(6), drake:IsLevelAbove(7)
          true, false
          >>> kite:IsLevelAbove(0)
          false

  - name: Card.IsHasLevel
    summary: Whether the card has a Level.
    description: |
      False for Xyz and Link Monsters, for Spells and Traps that are not being treated as monsters, and for a card marked
      with `STATUS_NO_LEVEL`. A Monster Card keeps its Level in the Spell & Trap Zone, although it is a Spell or Trap
      there. It says the same as `c:IsLevelAbove(1)`, more plainly.
    params: [{use: self_card}]
    returns:
      - {name: has_level, type: boolean, description: "True if effects that read or change a Level can apply to it."}
    related: [Card.GetLevel, Card.IsLevelAbove, Card.IsHasDefense]
    examples:
      - title: Synchro Monsters and Tokens have Levels; Xyz and Link Monsters do not.
        duel: |
          you.monster("Chime Paladin")
          you.monster("Rampart Colossus")
          you.monster("Relay Kite")
          you.monster("Wisp Token")

          >>> Duel.GetMatchingGroup(Card.IsHasLevel, tp, LOCATION_MZONE, 0, nil)
          {Chime Paladin, Wisp Token}

  - name: Card.GetOriginalLevel
    summary: The Level printed on the card.
    description: |
      No effect that changes Levels alters it. Xyz and Link Monsters give 0, and so does a card marked with
      `STATUS_NO_LEVEL`. It does not check that the card is a monster now, so a Trap Monster gives the Level in its
      database row even while it is only a Trap.
    params: [{use: self_card}]
    returns:
      - {name: level, type: integer, description: "The Level in the card database, or 0."}
    related: [Card.GetLevel, Card.GetOriginalRank, Card.GetPreviousLevelOnField]
    examples:
      - title: Changing the Level leaves the original alone.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_CHANGE_LEVEL, value=8})

          >>> fox:GetLevel(), fox:GetOriginalLevel()
          8, 3

  - name: Card.GetRank
    summary: The Xyz Monster's current Rank.
    description: |
      Any card that is not printed as an Xyz Monster gives 0. `EFFECT_UPDATE_RANK` and `EFFECT_CHANGE_RANK` apply only in a
      Monster Zone, and cannot take a Rank below 1. Effects that change Levels do not touch it.
    params: [{use: self_card}]
    returns:
      - {name: rank, type: integer, description: "The Rank, or 0."}
    related: [Card.IsRank, Card.GetOriginalRank, Card.GetLevel]
    examples:
      - title: A change of Rank counts only on the field.
        duel: |
          local fielded, waiting = you.monster("Rampart Colossus"), you.extra("Rampart Colossus")
          local sentry = you.monster("Gate Sentry")
          give(fielded, {code=EFFECT_UPDATE_RANK, value=2})
          give(waiting, {code=EFFECT_UPDATE_RANK, value=2})

          >>> fielded:GetRank(), waiting:GetRank(), sentry:GetRank()
          6, 4, 0

  - name: Card.IsRank
    summary: Whether the current Rank is exactly one of those given.
    description: |
      Rank-Up effects use it to find the next monster, as in `c:IsRank(tc:GetRank()+1)`. Every card that is not an Xyz
      Monster matches a Rank of 0, so take care when the number is computed by subtraction.
    params:
      - use: self_card
      - {name: rank, type: integer, nullable: true, description: "A Rank to accept. A nil is skipped."}
      - {name: "...", type: integer, nullable: true, description: "Other Ranks to accept."}
    returns:
      - {name: matches, type: boolean, description: "True if `Card.GetRank` gives one of them."}
    related: [Card.GetRank, Card.IsRankBelow, Card.IsRankAbove]
    examples:
      - title: A Level 4 monster is not Rank 4, but it does match Rank 0.
        duel: |
          local colossus, sentry = you.monster("Rampart Colossus"), you.monster("Gate Sentry")

          >>> colossus:IsRank(3, 4), colossus:IsRank(5)
          true, false
          >>> sentry:IsRank(4), sentry:IsRank(0)
          false, true

  - name: Card.IsRankBelow
    summary: Whether the card is an Xyz Monster of the given Rank or lower.
    description: |
      Cards without a Rank fail. So does a printed Rank of 0, except in a Monster Zone, where it counts as 1. An Xyz
      Monster keeps its Rank in the Spell & Trap Zone. For "Level or Rank 4 or lower", join it to `Card.IsLevelBelow`
      with `or`.
    params:
      - use: self_card
      - {name: rank, type: integer, description: "The highest Rank to accept. A negative number accepts every Rank."}
    returns:
      - {name: matches, type: boolean, description: "True for Ranks from 1 to `rank`."}
    related: [Card.IsRankAbove, Card.IsLevelBelow, Card.GetRank]
    examples:
      - title: Rank 4 is "4 or lower"; a monster with a Level is not.
        duel: |
          local colossus, imp = you.monster("Rampart Colossus"), you.monster("Pebble Imp")

          >>> colossus:IsRankBelow(4), colossus:IsRankBelow(3), imp:IsRankBelow(4)
          true, false, false

  - name: Card.IsRankAbove
    summary: Whether the card is an Xyz Monster of the given Rank or higher.
    description: |
      The limit is included, and the Rank is the current one. A high Level does not help: only Xyz Monsters can pass.
    params:
      - use: self_card
      - {name: rank, type: integer, description: "The lowest Rank to accept. A negative number accepts none."}
    returns:
      - {name: matches, type: boolean, description: "False for a card with no Rank."}
    related: [Card.IsRankBelow, Card.IsLevelAbove, Card.GetRank]
    examples:
      - title: A Level 8 monster is not "Rank 4 or higher".
        duel: |
          local colossus, titan = you.monster("Rampart Colossus"), you.monster("Basalt Titan")

          >>> colossus:IsRankAbove(4), colossus:IsRankAbove(5), titan:IsRankAbove(4)
          true, false, false

  - name: Card.GetOriginalRank
    summary: The Rank printed on an Xyz Monster.
    description: |
      The database keeps Levels and Ranks in one column. This function gives that number for an Xyz Monster and 0 for any
      other card; `Card.GetOriginalLevel` gives it for monsters that have a Level.
    params: [{use: self_card}]
    returns:
      - {name: rank, type: integer, description: "The printed Rank, or 0."}
    related: [Card.GetRank, Card.GetOriginalLevel]
    examples:
      - title: The printed Rank outlasts a change.
        duel: |
          local colossus, sentry = you.monster("Rampart Colossus"), you.monster("Gate Sentry")
          give(colossus, {code=EFFECT_CHANGE_RANK, value=9})

          >>> colossus:GetRank(), colossus:GetOriginalRank(), sentry:GetOriginalRank()
          9, 4, 0

  - name: Card.GetLink
    summary: The Link Monster's Link Rating.
    description: |
      No effect can change a Link Rating, so there is no "original" form. It is the same in every location, and has nothing
      to do with how many monsters the card points to; that is `Card.GetLinkedGroupCount`.
    mistake: |
      Summing it over Link Materials. A monster that is not a Link Monster gives 0 here, yet counts as 1 material.
    params: [{use: self_card}]
    returns:
      - {name: rating, type: integer, description: "The Link Rating, or 0 for any other card."}
    related: [Card.IsLink, Card.IsLinkMarker, Card.GetLinkedGroupCount]
    examples:
      - title: The total Link Rating of your monsters.
        duel: |
          local tower = you.monster("Relay Tower")
          you.monster("Relay Kite")
          local sentry = you.monster("Gate Sentry")

          >>> tower:GetLink(), sentry:GetLink()
          3, 0
          >>> Duel.GetFieldGroup(tp, LOCATION_MZONE, 0):GetSum(Card.GetLink)
          5

  - name: Card.IsLink
    summary: Whether the Link Rating is exactly one of those given.
    description: |
      `c:IsLink(2)` is "a Link-2 monster". Every card that is not a Link Monster matches a rating of 0.
    mistake: |
      Calling `c:IsLink()` to ask "is this a Link Monster?". The rating is required. Use `c:IsType(TYPE_LINK)`.
    params:
      - use: self_card
      - {name: rating, type: integer, nullable: true, description: "A Link Rating to accept. A nil is skipped."}
      - {name: "...", type: integer, nullable: true, description: "Other ratings to accept."}
    returns:
      - {name: matches, type: boolean, description: "True if `Card.GetLink` gives one of them."}
    related: [Card.GetLink, Card.IsLinkBelow, Card.IsLinkAbove, Card.IsLinkState]
    examples:
      - title: It compares the rating, and needs one to compare with.
        duel: |
          local kite = you.monster("Relay Kite")

          >>> kite:IsLink(2), kite:IsLink(1, 3)
          true, false
          >>> kite:IsLink()
          error: 2 Parameters are needed.

  - name: Card.IsLinkBelow
    summary: Whether the card is a Link Monster of the given rating or lower.
    description: |
      The test for "Link-2 or lower". Unlike `c:GetLink()<=2`, it rejects everything that is not a Link Monster.
    params:
      - use: self_card
      - {name: rating, type: integer, description: "The highest Link Rating to accept. A negative number accepts every Link Rating."}
    returns:
      - {name: matches, type: boolean, description: "True for ratings from 1 to `rating`."}
    related: [Card.IsLinkAbove, Card.GetLink]
    examples:
      - title: Link-2 or lower in the Extra Deck.
        duel: |
          for _, name in ipairs{"Relay Mote", "Relay Kite", "Relay Tower", "Chime Paladin"} do you.extra(name) end

          >>> Duel.GetMatchingGroup(Card.IsLinkBelow, tp, LOCATION_EXTRA, 0, nil, 2)
          {Relay Mote, Relay Kite}

  - name: Card.IsLinkAbove
    summary: Whether the card is a Link Monster of the given rating or higher.
    description: |
      The test for "Link-3 or higher"; the limit is included. "Above" refers to the rating, not to an arrow that points
      up. For arrows, see `Card.IsLinkMarker`.
    params:
      - use: self_card
      - {name: rating, type: integer, description: "The lowest Link Rating to accept. A negative number accepts none."}
    returns:
      - {name: matches, type: boolean, description: "False for a card that is not a Link Monster."}
    related: [Card.IsLinkBelow, Card.GetLink]
    examples:
      - title: Link-2 or higher in the Extra Deck.
        duel: |
          for _, name in ipairs{"Relay Mote", "Relay Kite", "Relay Tower", "Chime Paladin"} do you.extra(name) end

          >>> Duel.GetMatchingGroup(Card.IsLinkAbove, tp, LOCATION_EXTRA, 0, nil, 2)
          {Relay Kite, Relay Tower}

  - name: Card.GetLeftScale
    summary: The card's current left (blue) Pendulum Scale.
    description: |
      This is the scale that counts when the card is in the left Pendulum Zone. Effects that change it apply only while the
      card is in a Pendulum Zone, either one, and cannot take it below 0. Elsewhere the printed scale is returned.
    mistake: |
      Reading 0 as "not a Pendulum Card". Other cards do give 0, but 0 is also a real scale. Test `TYPE_PENDULUM`.
    params: [{use: self_card}]
    returns:
      - {name: scale, type: integer, description: "The left scale."}
    related: [Card.GetRightScale, Card.GetCurrentScale, Card.GetOriginalLeftScale, EFFECT_UPDATE_LSCALE]
    examples:
      - title: A change of scale shows only in the Pendulum Zone.
        duel: |
          local acrobat = you.hand("Dawn Acrobat")
          give(acrobat, {code=EFFECT_UPDATE_LSCALE, value=3})

          >>> acrobat:GetLeftScale()
          1
          >>> you.activate(acrobat)
          >>> resolve()
          >>> acrobat:GetLeftScale()
          4

  - name: Card.GetRightScale
    summary: The card's current right (red) Pendulum Scale.
    description: |
      This is the scale that counts in the right Pendulum Zone. It follows the same rules as `Card.GetLeftScale`, but is
      changed by effects of its own.
    mistake: |
      Changing a card's scale with one effect. Register both the `EFFECT_CHANGE_LSCALE` and the `EFFECT_CHANGE_RSCALE`
      form, or the change will work in only one of the two zones.
    params: [{use: self_card}]
    returns:
      - {name: scale, type: integer, description: "The right scale."}
    related: [Card.GetLeftScale, Card.GetCurrentScale, Card.GetOriginalRightScale]
    examples:
      - title: Each side is changed separately.
        duel: |
          local acrobat = you.hand("Twilight Acrobat")

          >>> you.activate(acrobat)
          >>> resolve()
          >>> local left = give(acrobat, {code=EFFECT_CHANGE_LSCALE, value=2})
          >>> acrobat:GetLeftScale(), acrobat:GetRightScale()
          2, 8
          >>> local right = give(acrobat, {code=EFFECT_CHANGE_RSCALE, value=2})
          >>> acrobat:GetRightScale()
          2

  - name: Card.GetCurrentScale
    summary: The Pendulum Scale that counts where the card is.
    description: |
      The left scale in the left Pendulum Zone, the right scale in the right one, and the printed left scale anywhere else.
      Use it whenever card text just says "Pendulum Scale".
    params: [{use: self_card}]
    returns:
      - {name: scale, type: integer, description: "The scale in use; 0 for a card that has none."}
    related: [Card.GetLeftScale, Card.GetRightScale, LOCATION_PZONE]
    examples:
      - title: A raised right scale matters only in the right zone.
        duel: |
          local first, second = you.hand("Dawn Acrobat"), you.hand("Dawn Acrobat")
          give(first, {code=EFFECT_UPDATE_RSCALE, value=5})
          give(second, {code=EFFECT_UPDATE_RSCALE, value=5})

          >>> you.activate(first)
          >>> you.activate(second)
          >>> resolve()
          >>> first:GetSequence(), first:GetCurrentScale()
          0, 1
          >>> second:GetSequence(), second:GetCurrentScale()
          4, 6

  - name: Card.GetOriginalLeftScale
    summary: The left Pendulum Scale printed on the card.
    description: |
      It differs from `Card.GetLeftScale` only for a card in a Pendulum Zone whose scale an effect has changed. Subtract
      one from the other to see by how much.
    params: [{use: self_card}]
    returns:
      - {name: scale, type: integer, description: "The left scale in the card database; 0 for other cards."}
    related: [Card.GetLeftScale, Card.GetOriginalRightScale]
    examples:
      - title: The printed scale stays while the current one is lowered.
        duel: |
          local acrobat = you.hand("Twilight Acrobat")
          give(acrobat, {code=EFFECT_UPDATE_LSCALE, value=-3})

          >>> you.activate(acrobat)
          >>> resolve()
          >>> acrobat:GetLeftScale(), acrobat:GetOriginalLeftScale()
          5, 8

  - name: Card.GetOriginalRightScale
    summary: The right Pendulum Scale printed on the card.
    description: |
      The database stores the two scales separately, though cards normally print the same number on both sides. If this
      gives 0 for your Pendulum Monster while the left scale is correct, only one was filled in.
    params: [{use: self_card}]
    returns:
      - {name: scale, type: integer, description: "The right scale in the card database; 0 for other cards."}
    related: [Card.GetRightScale, Card.GetOriginalLeftScale]
    examples:
      - title: The current scale bottoms out at 0; the printed one is untouched.
        duel: |
          local acrobat = you.hand("Dawn Acrobat")
          give(acrobat, {code=EFFECT_UPDATE_RSCALE, value=-3})

          >>> you.activate(acrobat)
          >>> resolve()
          >>> acrobat:GetRightScale(), acrobat:GetOriginalRightScale()
          0, 1
