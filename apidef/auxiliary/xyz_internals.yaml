format: 1
topic: Internals of the Xyz procedures
summary: Names from upstream's `procedure.lua` that card scripts do not call. The bundled helper library leaves them out.
functions:
  - name: aux.XyzCondition
    source: procedure
    internal: true
    summary: Makes the condition of the same-Level procedure, true if either way to Summon is open.
    related: [aux.AddXyzProcedure]
  - name: aux.XyzTarget
    source: procedure
    internal: true
    summary: Makes the step of the same-Level procedure that picks a way to Summon and its materials.
    related: [aux.AddXyzProcedure]
  - name: aux.XyzOperation
    source: procedure
    internal: true
    summary: Makes the step of the same-Level procedure that attaches the materials.
    related: [aux.AddXyzProcedure]
  - name: aux.XyzAlterFilter
    source: procedure
    internal: true
    summary: Whether an Xyz Monster can be Summoned on top of this one monster.
    related: [aux.AddXyzProcedure, aux.AddXyzProcedureLevelFree]
  - name: aux.XyzLevelFreeCondition
    source: procedure
    internal: true
    summary: Makes the condition of the Level-free procedure, which searches for a legal group.
    related: [aux.AddXyzProcedureLevelFree]
  - name: aux.XyzLevelFreeTarget
    source: procedure
    internal: true
    summary: Makes the step of the Level-free procedure that asks for the materials.
    related: [aux.AddXyzProcedureLevelFree]
  - name: aux.XyzLevelFreeOperation
    source: procedure
    internal: true
    summary: Makes the step of the Level-free procedure that attaches the materials.
    related: [aux.AddXyzProcedureLevelFree]
  - name: aux.XyzLevelFreeFilter
    source: procedure
    internal: true
    summary: Whether one card, taken alone, may be material in the Level-free procedure.
    related: [aux.AddXyzProcedureLevelFree]
  - name: aux.XyzLevelFreeGoal
    source: procedure
    internal: true
    summary: Whether a group passes the monster's own test, leaves a zone and is large enough for each material.
    related: [aux.AddXyzProcedureLevelFree]
  - name: aux.CheckXyz2XMaterial
    source: procedure
    internal: true
    summary: Whether materials exist when some monster may count as two.
    related: [aux.AddXyzProcedure, EFFECT_DOUBLE_XMATERIAL]
  - name: aux.Xyz2XMaterialFilter
    source: procedure
    internal: true
    summary: Whether a card has the right Level and filter, in the search that allows double materials.
    related: [aux.AddXyzProcedure]
  - name: aux.Xyz2XMaterialEffectFilter
    source: procedure
    internal: true
    summary: Whether a card may count as two materials for this Xyz Monster.
    related: [aux.AddXyzProcedure, EFFECT_DOUBLE_XMATERIAL]
  - name: aux.Xyz2XMaterialGoal
    source: procedure
    internal: true
    summary: Whether a group is large enough once its double materials are counted twice.
    related: [aux.AddXyzProcedure]
  - name: aux.Xyz2XMaterialOperation
    source: procedure
    internal: true
    summary: Spends the count limits of as many double materials as the Summon needed.
    related: [aux.AddXyzProcedure]
  - name: aux.TuneMagicianFilter
    source: procedure
    internal: true
    summary: Asks one restriction on fellow materials whether it refuses a card.
    related: [aux.TuneMagicianCheckX]
  - name: aux.TuneMagicianCheckAdditionalXyz
    source: procedure
    internal: true
    summary: Whether no card in a group of Xyz Materials objects to another.
    related: [aux.TuneMagicianCheckX]
  - name: aux.TuneMagicianCheckAdditionalX
    source: procedure
    internal: true
    summary: Makes a test that no card in a group objects to another under a given effect code. Deprecated upstream.
    related: [aux.TuneMagicianCheckX]
