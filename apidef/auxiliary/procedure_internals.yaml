format: 1
topic: Internals of the other procedures
summary: Names from upstream's `procedure.lua` that card scripts do not call. The bundled helper library leaves them out.
functions:
  - name: aux.FusionEffectUltimateTarget
    source: procedure
    internal: true
    summary: Makes the target function of a Fusion Summoning effect from its options.
    related: [aux.AddFusionEffectProcUltimate]
  - name: aux.FusionEffectUltimateOperation
    source: procedure
    internal: true
    summary: Makes the operation of a Fusion Summoning effect from its options.
    related: [aux.AddFusionEffectProcUltimate]
  - name: aux.FusionEffectUltimateFilter
    source: procedure
    internal: true
    summary: Whether a Fusion Monster can be Summoned by the effect with a given pool.
    related: [aux.AddFusionEffectProcUltimate]
  - name: aux.FusionEffectUltimateMatFilter
    source: procedure
    internal: true
    summary: Whether a material is affected by the effect and passes its filter.
    related: [aux.AddFusionEffectProcUltimate]
  - name: aux.FusionEffectUltimateMatLocFilter
    source: procedure
    internal: true
    summary: Whether a material is outside a place, or passes the filter for that place.
    related: [aux.AddFusionEffectProcUltimate]
  - name: aux.FMaterialFilter
    source: procedure
    internal: true
    summary: The default filter of a Fusion Summoning effect, true if the card can be Fusion Material.
    related: [aux.AddFusionEffectProcUltimate, Card.IsCanBeFusionMaterial]
  - name: aux.FMaterialRemoveFilter
    source: procedure
    internal: true
    summary: The default filter for materials in the GY, true if the card can be banished.
    related: [aux.AddFusionEffectProcUltimate, Card.IsAbleToRemove]
  - name: aux.FMaterialToGraveFilter
    source: procedure
    internal: true
    summary: The default filter for materials in either Deck, true if the card can be sent to the GY.
    related: [aux.AddFusionEffectProcUltimate, Card.IsAbleToGrave]
  - name: aux.ContactFusionCondition
    source: procedure
    internal: true
    summary: Makes the condition of a Contact Fusion, true if the materials are in the allowed places.
    related: [aux.AddContactFusionProcedure]
  - name: aux.ContactFusionTarget
    source: procedure
    internal: true
    summary: Makes the step of a Contact Fusion in which the player picks the materials.
    related: [aux.AddContactFusionProcedure]
  - name: aux.ContactFusionOperation
    source: procedure
    internal: true
    summary: Makes the step of a Contact Fusion that records the materials and moves them.
    related: [aux.AddContactFusionProcedure]
  - name: aux.ContactFusionMaterialFilter
    source: procedure
    internal: true
    summary: Whether one card may be given up for a Contact Fusion.
    related: [aux.AddContactFusionProcedure]
  - name: aux.LExtraFilter
    source: procedure
    internal: true
    summary: Whether a card is offered as Link Material by an effect that widens the pool.
    related: [aux.GetLinkMaterials, EFFECT_EXTRA_LINK_MATERIAL]
  - name: aux.LCheckOtherMaterial
    source: procedure
    internal: true
    summary: Whether the effects that offer a card as Link Material accept the other materials.
    related: [aux.LCheckGoal]
  - name: aux.LUncompatibilityFilter
    source: procedure
    internal: true
    summary: Whether a Link Material is refused because of the rest of its group.
    related: [aux.LCheckGoal]
  - name: aux.RitualCheckAdditionalLevel
    source: procedure
    internal: true
    summary: The lowest Level that a card can count as for a Ritual Summon.
    related: [aux.RitualCheckAdditional]
  - name: aux.PConditionExtraFilter
    source: procedure
    internal: true
    summary: Whether any of a player's additional Pendulum Summons accepts a monster.
    related: [aux.PConditionFilter, aux.PConditionExtraFilterSpecific]
  - name: aux.PendulumReset
    source: procedure
    internal: true
    summary: Gives both players their Pendulum Summon back at the start of a turn.
    related: [aux.EnablePendulumAttribute]
  - name: aux.PendulumSummonableBool
    source: procedure
    internal: true
    summary: Whether a monster is in a place from which a Pendulum Summon ignores its Summoning conditions.
    related: [aux.EnableReviveLimitPendulumSummonable]
  - name: aux.PSSCompleteProcedure
    source: procedure
    internal: true
    summary: Marks a monster as properly Summoned after it is Pendulum Summoned.
    related: [aux.EnableReviveLimitPendulumSummonable]
  - name: aux.DualNormalCondition
    source: procedure
    internal: true
    summary: The condition under which a Gemini monster is a Normal Monster, face-up and not yet Summoned again.
    related: [aux.EnableDualAttribute]
