format: 1
topic: Internals of Fusion Materials
summary: Names from upstream's `procedure.lua` that card scripts do not call. The bundled helper library leaves them out.
functions:
  - name: aux.FConditionMix
    source: procedure
    internal: true
    summary: Makes the test of whether a group holds a fixed list of materials.
    related: [aux.AddFusionProcMix]
  - name: aux.FOperationMix
    source: procedure
    internal: true
    summary: Makes the step that has the player pick a fixed list of materials.
    related: [aux.AddFusionProcMix]
  - name: aux.FConditionFilterMix
    source: procedure
    internal: true
    summary: Whether a card may be Fusion Material and matches at least one listed material.
    related: [aux.AddFusionProcMix, aux.AddFusionProcMixRep]
  - name: aux.FCheckMix
    source: procedure
    internal: true
    summary: One step of matching cards to a fixed list, with at most one substitute.
    related: [aux.AddFusionProcMix]
  - name: aux.FCheckMixGoal
    source: procedure
    internal: true
    summary: Whether a group matches a fixed list, leaves a zone and passes the added checks.
    related: [aux.AddFusionProcMix]
  - name: aux.FConditionMixRep
    source: procedure
    internal: true
    summary: Makes the test of whether a group holds a list with a repeating material.
    related: [aux.AddFusionProcMixRep]
  - name: aux.FOperationMixRep
    source: procedure
    internal: true
    summary: Makes the step that has the player pick, card by card, a list with a repeating material.
    related: [aux.AddFusionProcMixRep]
  - name: aux.FSelectMixRep
    source: procedure
    internal: true
    summary: Whether adding a card to the selection can still lead to a legal set.
    related: [aux.AddFusionProcMixRep]
  - name: aux.FCheckMixRep
    source: procedure
    internal: true
    summary: Whether a finished group matches the single materials, with the rest matching the repeating one.
    related: [aux.AddFusionProcMixRep]
  - name: aux.FCheckMixRepFilter
    source: procedure
    internal: true
    summary: Tries a card of a finished group as the next single material.
    related: [aux.AddFusionProcMixRep]
  - name: aux.FCheckMixRepGoal
    source: procedure
    internal: true
    summary: Whether a selection is a complete and legal set, its size and zone included.
    related: [aux.AddFusionProcMixRep]
  - name: aux.FCheckMixRepGoalCheck
    source: procedure
    internal: true
    summary: Whether a set obeys compulsory materials, materials' objections and the Summoning effect's final check.
    related: [aux.AddFusionProcMixRep]
  - name: aux.FCheckMixRepTemplate
    source: procedure
    internal: true
    summary: Tries a card in each place that it could take, and goes on with a given test.
    related: [aux.AddFusionProcMixRep]
  - name: aux.FCheckMixRepSelected
    source: procedure
    internal: true
    summary: Finds a place for one card that has been selected already.
    related: [aux.AddFusionProcMixRep]
  - name: aux.FCheckMixRepSelectedCond
    source: procedure
    internal: true
    summary: Goes on placing selected cards, or turns to the pool once all have a place.
    related: [aux.AddFusionProcMixRep]
  - name: aux.FCheckSelectMixRep
    source: procedure
    internal: true
    summary: Whether a partly filled list is complete, or can be completed from the pool.
    related: [aux.AddFusionProcMixRep]
  - name: aux.FCheckSelectMixRepAll
    source: procedure
    internal: true
    summary: Tries a card from the pool in the next empty place.
    related: [aux.AddFusionProcMixRep]
  - name: aux.FCheckSelectMixRepM
    source: procedure
    internal: true
    summary: Tries one of the player's monsters on the field next, because a zone has yet to be freed.
    related: [aux.AddFusionProcMixRep]
  - name: aux.FShaddollCondition
    source: procedure
    internal: true
    summary: Makes the test of whether a "Shaddoll" pair of materials exists.
    related: [aux.AddFusionProcShaddoll]
  - name: aux.FShaddollOperation
    source: procedure
    internal: true
    summary: Makes the step that has the player pick a "Shaddoll" pair.
    related: [aux.AddFusionProcShaddoll]
  - name: aux.FShaddollFilter
    source: procedure
    internal: true
    summary: Whether a card could be either half of the pair.
    related: [aux.AddFusionProcShaddoll]
  - name: aux.FShaddollFilter1
    source: procedure
    internal: true
    summary: Whether a card counts as a "Shaddoll" monster for a Fusion Summon.
    related: [aux.AddFusionProcShaddoll]
  - name: aux.FShaddollFilter2
    source: procedure
    internal: true
    summary: Whether a card has the Attribute of the second material, or counts as any.
    related: [aux.AddFusionProcShaddoll]
  - name: aux.FShaddollExFilter
    source: procedure
    internal: true
    summary: Whether an opponent's monster can be taken as half of the pair through the Field Spell.
    related: [aux.AddFusionProcShaddoll]
  - name: aux.FShaddollSpFilter1
    source: procedure
    internal: true
    summary: Whether a card has some partner with which it makes the pair.
    related: [aux.AddFusionProcShaddoll]
  - name: aux.FShaddollSpFilter2
    source: procedure
    internal: true
    summary: Whether two given cards make a legal pair.
    related: [aux.AddFusionProcShaddoll]
