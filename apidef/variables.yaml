format: 1
variables:
  - name: aux.FCheckAdditional
    source: procedure
    type: function
    nullable: true
    summary: A limit that a Fusion effect puts on the materials, such as "at most 1 from the Deck".
    description: >-
      Set it before looking for Fusion Monsters and again before choosing materials, and set it to nil after each. It
      may be asked about part of a set, so it must be a test that more cards can never put right. For "including",
      use `aux.FGoalCheckAdditional`.
    mistake: Returning before it is set back to nil. It then binds every later Fusion Summon of the duel, for both players.
    params:
      - {name: tp, type: player, description: The player who Summons.}
      - {name: g, type: Group, description: The materials so far.}
      - {name: fc, type: Card, description: The Fusion Monster.}
    returns:
      - {name: allowed, type: boolean, description: False to refuse these materials.}
    related: [aux.FGoalCheckAdditional, aux.GCheckAdditional, aux.AddFusionProcMix, Card.CheckFusionMaterial]
    examples:
      - title: At most one material may come from the hand.
        duel: |
          local result = you.extra("Cinder Drake")
          local fox = you.hand("Cinder Fox")
          local held, placed = you.hand("Gale Drake"), you.monster("Gale Drake")

          >>> aux.FCheckAdditional = function(tp, g, fc)
          ...   return g:FilterCount(Card.IsLocation, nil, LOCATION_HAND) <= 1
          ... end
          >>> result:CheckFusionMaterial(Group.FromCards(fox, held))
          false
          >>> result:CheckFusionMaterial(Group.FromCards(fox, placed))
          true
  - name: aux.FGoalCheckAdditional
    source: procedure
    type: function
    nullable: true
    summary: A demand that a Fusion effect makes of the finished materials, such as "including a monster you control".
    description: It is set and cleared like `aux.FCheckAdditional`, but is asked only about whole sets.
    params:
      - {name: tp, type: player, description: The player who Summons.}
      - {name: g, type: Group, description: All of the materials.}
      - {name: fc, type: Card, description: The Fusion Monster.}
    returns:
      - {name: allowed, type: boolean, description: False to refuse these materials.}
    related: [aux.FCheckAdditional, aux.AddFusionProcMix]
  - name: aux.FMaterialBase
    source: procedure
    type: Group
    nullable: true
    summary: While a ready-made Fusion effect checks materials, those that it could use without another card's help.
    description: >-
      It leaves out the cards that only `EFFECT_EXTRA_FUSION_MATERIAL` adds, so a check can count how many of those a
      set uses. Read it; do not set it. It is nil at other times, and in a Fusion effect written by hand.
    related: [EFFECT_EXTRA_FUSION_MATERIAL, Duel.GetFusionMaterial]
  - name: aux.RCheckAdditional
    source: procedure
    type: function
    nullable: true
    summary: A demand that a Ritual effect makes of the finished Tributes.
    description: "`aux.RitualCheck` asks it about each set whose Levels fit. Set it for the search, and then to nil."
    mistake: Leaving it set. It then binds every later Ritual Summon of the duel.
    params:
      - {name: tp, type: player, description: The player who Summons.}
      - {name: g, type: Group, description: The Tributes.}
      - {name: c, type: Card, description: The Ritual Monster.}
    returns:
      - {name: allowed, type: boolean, description: False to refuse these Tributes.}
    related: [aux.RGCheckAdditional, aux.RitualCheck]
    examples:
      - title: With a demand for a Tribute from the field, monsters in the hand are not enough.
        duel: |
          local rite = you.hand("Rite of the Tides")
          you.hand("Tide Oracle") you.hand("Gate Sentry") you.hand("Cinder Fox")

          >>> you.can_activate(rite)
          true
          >>> aux.RCheckAdditional = function(tp, g, c) return g:IsExists(Card.IsOnField, 1, nil) end
          >>> you.can_activate(rite)
          false
  - name: aux.RGCheckAdditional
    source: procedure
    type: function
    nullable: true
    summary: A limit that a Ritual effect puts on the Tributes while they are still being gathered.
    description: >-
      The test that `aux.RitualCheckAdditional` makes asks it as each card joins, so it must be a test that more cards
      can never put right. Set it for the search, and then to nil.
    params:
      - {name: g, type: Group, description: The Tributes so far.}
      - {name: newest, type: Card, optional: true, description: "The card that has just joined, when the Levels may be greater than needed."}
    returns:
      - {name: keep, type: boolean, description: False to drop these Tributes.}
    related: [aux.RCheckAdditional, aux.RitualCheckAdditional]
  - name: aux.PendulumChecklist
    source: procedure
    type: integer
    nullable: true
    summary: Who has used this turn's Pendulum Summon, as bit `1<<tp`.
    description: It is nil until a Pendulum Monster's script has loaded, and goes back to 0 as each turn starts.
    related: [aux.EnablePendulumAttribute, EFFECT_EXTRA_PENDULUM_SUMMON]
  - name: aux.xyz_number
    source: utility
    type: table
    summary: The number of each "Number" monster, by passcode.
    description: A script stores its own at the top of its file, so only cards that are in the duel are known.
    related: [aux.GetXyzNumber]
  - name: aux.ExtraDeckSummonCountLimit
    source: utility
    type: table
    nullable: true
    summary: For players 0 and 1, the Extra Deck Summons left under a "once for the rest of this turn" limit.
    description: It is nil until some script calls `aux.EnableExtraDeckSummonCountLimit`.
    related: [aux.EnableExtraDeckSummonCountLimit]
  - name: aux.idx_table
    source: utility
    type: table
    summary: The numbers 1 to 8, for a choice of "up to".
    description: "`Duel.AnnounceNumber(tp,table.unpack(aux.idx_table,1,n))` offers 1 to `n`. Past 8 it has only nil."
    related: [Duel.AnnounceNumber]
  - name: NULL_VALUE
    source: utility
    type: integer
    summary: The -10 that the column helpers give for a card with no column.
    related: [aux.GetColumn, aux.GetFieldIndex]
    examples:
      - title: A card in the hand has no column.
        duel: |
          local fox = you.hand("Cinder Fox")

          >>> aux.GetColumn(fox) == NULL_VALUE, NULL_VALUE
          true, -10
  - name: RACE_CYBERS
    source: utility
    type: race
    old_name_of: RACE_CYBERSE
    summary: An old spelling of `RACE_CYBERSE`.
  - name: POS_FACEUP_DEFENCE
    source: utility
    type: position
    old_name_of: POS_FACEUP_DEFENSE
    summary: An old spelling of `POS_FACEUP_DEFENSE`.
  - name: POS_FACEDOWN_DEFENCE
    source: utility
    type: position
    old_name_of: POS_FACEDOWN_DEFENSE
    summary: An old spelling of `POS_FACEDOWN_DEFENSE`.
  - name: self_table
    type: table
    nullable: true
    summary: The table of the card whose script is being loaded. It is nil once the file has run.
    related: [GetID]
  - name: self_code
    type: passcode
    nullable: true
    summary: The passcode of the card whose script is being loaded. It is nil once the file has run.
    related: [GetID]
  - name: aux.quick_effect_filter
    source: utility
    internal: true
    type: table
    summary: By the passcode of a card that turns effects into Quick Effects, the test for whose effects it turns.
    related: [aux.IsCanBeQuickEffect]
  - name: aux.merge_single_effect_codes
    source: utility
    internal: true
    type: table
    summary: The cards gathered so far for each merged event that belongs to one card.
    related: [aux.RegisterMergedDelayedEvent_ToSingleCard]
