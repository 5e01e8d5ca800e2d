format: 1
topic: Internals of the Synchro procedures
summary: Names from upstream's `procedure.lua` that card scripts do not call. The bundled helper library leaves them out.
functions:
  - name: aux.SynCondition
    source: procedure
    internal: true
    summary: Makes the condition of the one-Tuner procedure, which asks the core whether materials exist.
    related: [aux.AddSynchroProcedure]
  - name: aux.SynTarget
    source: procedure
    internal: true
    summary: Makes the step of the one-Tuner procedure in which the core has the player pick materials.
    related: [aux.AddSynchroProcedure]
  - name: aux.SynOperation
    source: procedure
    internal: true
    summary: Makes the step of the one-Tuner procedure that sends the picked materials to the GY.
    related: [aux.AddSynchroProcedure]
  - name: aux.SynMixCondition
    source: procedure
    internal: true
    summary: Makes the condition of the mixed procedure, which searches for a legal line-up.
    related: [aux.AddSynchroMixProcedure]
  - name: aux.SynMixTarget
    source: procedure
    internal: true
    summary: Makes the step of the mixed procedure that asks for each material in turn.
    related: [aux.AddSynchroMixProcedure]
  - name: aux.SynMixOperation
    source: procedure
    internal: true
    summary: Makes the step of the mixed procedure that sends the picked materials to the GY.
    related: [aux.AddSynchroMixProcedure]
  - name: aux.SynMixFilter1
    source: procedure
    internal: true
    summary: Whether a card can be the first material of a line-up that can be completed.
    related: [aux.AddSynchroMixProcedure]
  - name: aux.SynMixFilter2
    source: procedure
    internal: true
    summary: Whether a card can be the second single material, given the first.
    related: [aux.AddSynchroMixProcedure]
  - name: aux.SynMixFilter3
    source: procedure
    internal: true
    summary: Whether a card can be the third single material, given the first two.
    related: [aux.AddSynchroMixProcedure]
  - name: aux.SynMixFilter4
    source: procedure
    internal: true
    summary: Whether a card can open the run of materials that follows the single ones.
    related: [aux.AddSynchroMixProcedure]
  - name: aux.SynMixCheck
    source: procedure
    internal: true
    summary: Whether the materials so far are complete, or can be completed from a pool.
    related: [aux.AddSynchroMixProcedure]
  - name: aux.SynMixCheckRecursive
    source: procedure
    internal: true
    summary: One step of the search that adds cards to the run of materials.
    related: [aux.AddSynchroMixProcedure]
  - name: aux.SynMixCheckPrune
    source: procedure
    internal: true
    summary: Whether the materials so far have already reached the Synchro Monster's Level.
    related: [aux.AddSynchroMixProcedure, aux.SynGroupCheckLevelAddition]
  - name: aux.SynMixCheckGoal
    source: procedure
    internal: true
    summary: Whether a finished group has the right Levels, leaves a zone and obeys each material's limits.
    related: [aux.AddSynchroMixProcedure]
  - name: aux.SynMixHandFilter
    source: procedure
    internal: true
    summary: Whether a material is in the hand with no effect of its own that allows it.
    related: [aux.SynMixHandCheck]
  - name: aux.SynLimitFilter
    source: procedure
    internal: true
    summary: Whether a card fails the filter that another material sets for its partners.
    related: [aux.AddSynchroMixProcedure, Card.GetTunerLimit]
  - name: aux.SynMaterialFilter
    source: procedure
    internal: true
    summary: Whether a card may be material for a Synchro Monster. On the field or banished, it must be face-up.
    related: [aux.AddSynchroMixProcedure, Card.IsCanBeSynchroMaterial]
  - name: aux.GetSynMaterials
    source: procedure
    internal: true
    summary: The pool of the mixed procedure, which includes the hand if some monster in it invites cards from there.
    related: [aux.AddSynchroMixProcedure, Duel.GetSynchroMaterial]
  - name: aux.GetMinSynchroLevel
    source: procedure
    internal: true
    summary: The lowest Level that a card can count as for a Synchro Summon.
    related: [aux.SynGroupCheckLevelAddition]
  - name: aux.GetSynchroLevelFlowerCardian
    source: procedure
    internal: true
    summary: Returns 2, the Level that certain "Flower Cardian" Tuners let every material have.
    related: [aux.AddSynchroMixProcedure]
