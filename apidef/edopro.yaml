format: 1
# Checked against ProjectIgnis/CardScripts 5de4a50 and ProjectIgnis/scrapiyard 5b80768.
# A name that ends in * stands for every name with that start that YGOPro lacks.
edopro:
  - name: e:SetCountLimit(1,{id,1})
    kind: form
    equivalent: e:SetCountLimit(1,id+o)
    note: >-
      A table is read as 0, so each copy of the card gets a limit of its own. Give each effect its own
      number: `id`, `id+o`, `id+o*2`.
  - name: e:SetCountLimit(1,id,EFFECT_COUNT_CODE_OATH)
    kind: form
    equivalent: e:SetCountLimit(1,id+EFFECT_COUNT_CODE_OATH)
    note: The third argument is ignored. The flag is added to the code.
  - name: c:IsSetCard({0x10,0x20})
    kind: form
    equivalent: c:IsSetCard(0x10,0x20)
    note: A table is read as 0. Several archetypes are separate arguments.
  - name: c:IsSetCard(0x10,lc,SUMMON_TYPE_LINK,tp)
    kind: form
    equivalent: c:IsLinkSetCard(0x10)
    note: >-
      Here every further argument is one more archetype. Each kind of Summon has its own functions for what
      a card counts as, such as `Card.IsFusionSetCard`.
  - name: c:IsType(TYPE_EFFECT,lc,SUMMON_TYPE_LINK,tp)
    kind: form
    equivalent: c:IsLinkType(TYPE_EFFECT)
    note: >-
      The further arguments are ignored. See also `Card.IsLinkRace`, `Card.IsLinkAttribute` and
      `Card.IsFusionType`.
  - name: Duel.LinkSummon(tp,c,must_use,mg)
    kind: form
    equivalent: Duel.LinkSummon(tp,c,mg,must_use)
    note: >-
      The pool of materials comes first, and the required material is one card. `Card.IsLinkSummonable` has
      the same order.
  - name: Duel.XyzSummon(tp,c,must_use,mg)
    kind: form
    equivalent: Duel.XyzSummon(tp,c,mg)
    note: >-
      There is no argument for required materials. The two after the group are the least and the most
      materials.
  - name: Duel.HintSelection(tc)
    kind: form
    equivalent: Duel.HintSelection(Group.FromCards(tc))
    note: Only a Group is accepted.
  - name: g:AddCard(other_group)
    kind: form
    equivalent: g:Merge(other_group)
    note: '`Group.AddCard` takes one card.'
  - name: g:Merge(other_group):GetFirst()
    kind: form
    equivalent: (g+other_group):GetFirst()
    note: The functions that change a group return nothing here, so calls cannot be chained.
  - name: s.listed_names={1001}
    kind: form
    equivalent: aux.AddCodeList(c,1001)
    note: Nothing reads the field. Make the call in `initial_effect`.
  - name: s.listed_series={0x10}
    kind: form
    equivalent: aux.AddSetNameMonsterList(c,0x10)
    note: >-
      Nothing reads the field. The call records only that the text mentions monsters of the archetype.
  - name: Card.IsMonster
    kind: function
    equivalent: c:IsType(TYPE_MONSTER)
    note: As a filter, pass `Card.IsType` with `TYPE_MONSTER` as the extra argument.
  - name: Card.IsSpell
    kind: function
    equivalent: c:IsType(TYPE_SPELL)
    note: A card in a Pendulum Zone is a Spell too.
  - name: Card.IsTrap
    kind: function
    equivalent: c:IsType(TYPE_TRAP)
    note: Also true of a Trap Monster that is still a Trap.
  - name: Card.IsSpellTrap
    kind: function
    equivalent: c:IsType(TYPE_SPELL+TYPE_TRAP)
    note: '`Card.IsType` is true if any one of the types fits.'
  - name: Card.IsMonsterCard
    kind: function
    equivalent: c:GetOriginalType()&TYPE_MONSTER~=0
    note: The printed type, so it holds for a monster that is equipped to another.
  - name: Card.IsLinkMonster
    kind: function
    equivalent: c:IsAllTypes(TYPE_LINK+TYPE_MONSTER)
    note: '`Card.IsAllTypes` needs every type to fit.'
  - name: Card.IsRitualMonster
    kind: function
    equivalent: c:IsAllTypes(TYPE_RITUAL+TYPE_MONSTER)
    note: '`TYPE_RITUAL` alone also fits Ritual Spells.'
  - name: Card.IsRitualSpell
    kind: function
    equivalent: c:IsAllTypes(TYPE_RITUAL+TYPE_SPELL)
    note: '`TYPE_RITUAL` alone also fits Ritual Monsters.'
  - name: Card.IsFusionMonster
    kind: function
    equivalent: c:IsAllTypes(TYPE_FUSION+TYPE_MONSTER)
    note: In the Extra Deck, `TYPE_FUSION` alone will do.
  - name: Card.IsSynchroMonster
    kind: function
    equivalent: c:IsAllTypes(TYPE_SYNCHRO+TYPE_MONSTER)
    note: In the Extra Deck, `TYPE_SYNCHRO` alone will do.
  - name: Card.IsXyzMonster
    kind: function
    equivalent: c:IsAllTypes(TYPE_XYZ+TYPE_MONSTER)
    note: In the Extra Deck, `TYPE_XYZ` alone will do.
  - name: Card.IsFieldSpell
    kind: function
    equivalent: c:IsType(TYPE_FIELD)
    note: Only Spells have this type.
  - name: Card.IsQuickPlaySpell
    kind: function
    equivalent: c:IsType(TYPE_QUICKPLAY)
    note: Only Spells have this type.
  - name: Card.IsEquipSpell
    kind: function
    equivalent: c:IsAllTypes(TYPE_EQUIP+TYPE_SPELL)
    note: A monster that is equipped to another counts as one.
  - name: Card.IsContinuousSpell
    kind: function
    equivalent: c:IsAllTypes(TYPE_CONTINUOUS+TYPE_SPELL)
    note: '`TYPE_CONTINUOUS` alone also fits Traps.'
  - name: Card.IsContinuousTrap
    kind: function
    equivalent: c:IsAllTypes(TYPE_CONTINUOUS+TYPE_TRAP)
    note: '`TYPE_CONTINUOUS` alone also fits Spells.'
  - name: Card.IsNormalSpell
    kind: function
    equivalent: c:GetType()==TYPE_SPELL
    note: '`TYPE_NORMAL` is for monsters. A Normal Spell has no second type.'
  - name: Card.IsNormalTrap
    kind: function
    equivalent: c:GetType()==TYPE_TRAP
    note: A Normal Trap has no second type.
  - name: Card.IsOriginalType
    kind: function
    equivalent: c:GetOriginalType()&TYPE_MONSTER~=0
    note: Compare with 0, because 0 is true in Lua.
  - name: Card.IsOriginalRace
    kind: function
    equivalent: c:GetOriginalRace()&RACE_DRAGON~=0
    note: Compare with 0, because 0 is true in Lua.
  - name: Card.IsOriginalAttribute
    kind: function
    equivalent: c:GetOriginalAttribute()&ATTRIBUTE_DARK~=0
    note: Compare with 0, because 0 is true in Lua.
  - name: Card.IsOriginalCode
    kind: function
    equivalent: c:GetOriginalCode()==code
    note: For "whose original name is", use `Card.IsOriginalCodeRule`.
  - name: Card.IsAttributeExcept
    kind: function
    equivalent: c:IsNonAttribute(attribute)
    note: True if the card has any Attribute other than those given.
  - name: Card.IsRaceExcept
    kind: function
    equivalent: c:IsRace(RACE_ALL&~race)
    note: True if the card has any Type other than those given.
  - name: Card.IsSummonCode
    kind: function
    equivalent: c:IsFusionCode(code)
    note: For Link Material, use `Card.IsLinkCode`.
  - name: Card.HasLevel
    kind: function
    equivalent: c:IsHasLevel()
    note: False for Xyz and Link Monsters.
  - name: Card.HasNonZeroAttack
    kind: function
    equivalent: aux.nzatk(c)
    note: It also needs the card to be face-up.
  - name: Card.HasFlagEffect
    kind: function
    equivalent: c:GetFlagEffect(id)>0
    note: '`Card.GetFlagEffect` gives a count, and 0 is true in Lua.'
  - name: Card.ListsCode
    kind: function
    equivalent: aux.IsCodeListed(c,code)
    note: One passcode at a time. The other card must have called `aux.AddCodeList`.
  - name: Card.ListsCodeAsMaterial
    kind: function
    equivalent: aux.IsMaterialListCode(c,code)
    note: One passcode at a time.
  - name: Card.IsNormalSummoned
    kind: function
    equivalent: c:IsSummonType(SUMMON_TYPE_NORMAL)
    note: Also true after a Tribute Summon.
  - name: Card.IsTributeSummoned
    kind: function
    equivalent: c:IsSummonType(SUMMON_TYPE_ADVANCE)
    note: A Tribute Summon is an "advance" Summon in YGOPro's names.
  - name: Card.IsSpecialSummoned
    kind: function
    equivalent: c:IsSummonType(SUMMON_TYPE_SPECIAL)
    note: True for every kind of Special Summon.
  - name: Card.IsFusionSummoned
    kind: function
    equivalent: c:IsSummonType(SUMMON_TYPE_FUSION)
    note: About the Summon that put it on the field, not an earlier one.
  - name: Card.IsSynchroSummoned
    kind: function
    equivalent: c:IsSummonType(SUMMON_TYPE_SYNCHRO)
    note: False for a Synchro Monster that was revived.
  - name: Card.IsXyzSummoned
    kind: function
    equivalent: c:IsSummonType(SUMMON_TYPE_XYZ)
    note: False for an Xyz Monster that was revived.
  - name: Card.IsLinkSummoned
    kind: function
    equivalent: c:IsSummonType(SUMMON_TYPE_LINK)
    note: False for a Link Monster that was revived.
  - name: Card.IsRitualSummoned
    kind: function
    equivalent: c:IsSummonType(SUMMON_TYPE_RITUAL)
    note: False for a Ritual Monster that was revived.
  - name: Card.IsPendulumSummoned
    kind: function
    equivalent: c:IsSummonType(SUMMON_TYPE_PENDULUM)
    note: The monster need not be a Pendulum Monster.
  - name: Card.IsNegatable
    kind: function
    equivalent: aux.NegateAnyFilter(c)
    note: For "target 1 face-up card; negate its effects".
  - name: Card.IsNegatableMonster
    kind: function
    equivalent: aux.NegateMonsterFilter(c)
    note: For "Effect Monster", use `aux.NegateEffectMonsterFilter`.
  - name: Card.NegateEffects
    kind: function
    note: >-
      Register an `EFFECT_DISABLE` and an `EFFECT_DISABLE_EFFECT` effect to the card, and call
      `Duel.NegateRelatedChain`.
  - name: Card.UpdateAttack
    kind: function
    note: Register an `EFFECT_UPDATE_ATTACK` effect to the card, with a reset.
  - name: Card.UpdateDefense
    kind: function
    note: Register an `EFFECT_UPDATE_DEFENSE` effect to the card, with a reset.
  - name: Card.UpdateLevel
    kind: function
    note: Register an `EFFECT_UPDATE_LEVEL` effect to the card, with a reset.
  - name: Card.CanAttack
    kind: function
    equivalent: c:IsAttackable()
    note: It asks about the battle position and effects that forbid attacking, not about the phase.
  - name: Card.CanChainAttack
    kind: function
    equivalent: c:IsChainAttackable()
    note: Pair it with `Duel.ChainAttack`.
  - name: Card.GetCardEffect
    kind: function
    equivalent: c:IsHasEffect(code)
    note: It returns the effects themselves. A code must be given.
  - name: Card.GetScale
    kind: function
    equivalent: c:GetCurrentScale()
    note: There are also `Card.GetLeftScale` and `Card.GetRightScale`.
  - name: Card.IsSequence
    kind: function
    equivalent: c:GetSequence()==sequence
    note: Zones are numbered from 0.
  - name: Card.IsOwner
    kind: function
    equivalent: c:GetOwner()==tp
    note: The owner, not the controller.
  - name: Card.IsInMainMZone
    kind: function
    equivalent: c:IsLocation(LOCATION_MZONE) and c:GetSequence()<5
    note: The Main Monster Zones are 0 to 4.
  - name: Card.IsInExtraMZone
    kind: function
    equivalent: c:IsLocation(LOCATION_MZONE) and c:GetSequence()>=5
    note: The Extra Monster Zones are 5 and 6.
  - name: Card.IsLinked
    kind: function
    equivalent: c:IsLinkState()
    note: True if it points to a monster or a Link Monster points to it.
  - name: Card.AddMonsterAttributeComplete
    kind: function
    note: Remove the call. `Card.AddMonsterAttribute` before the Summon is enough.
  - name: Card.AddMustBeSpecialSummoned
    kind: function
    note: Register an `EFFECT_SPSUMMON_CONDITION` effect with no value.
  - name: Card.EquipByEffectAndLimitRegister
    kind: function
    note: Call `Duel.Equip`, and then register an `EFFECT_EQUIP_LIMIT` effect to the equipped card.
  - name: Effect.IsMonsterEffect
    kind: function
    equivalent: re:IsActiveType(TYPE_MONSTER)
    note: It asks what the card was when the effect was activated.
  - name: Effect.IsSpellEffect
    kind: function
    equivalent: re:IsActiveType(TYPE_SPELL)
    note: For a Spell Card's activation, also test `EFFECT_TYPE_ACTIVATE` with `Effect.IsHasType`.
  - name: Effect.IsTrapEffect
    kind: function
    equivalent: re:IsActiveType(TYPE_TRAP)
    note: Also true of a Trap's effect in the GY.
  - name: Effect.IsSpellTrapEffect
    kind: function
    equivalent: re:IsActiveType(TYPE_SPELL+TYPE_TRAP)
    note: Either type is enough.
  - name: Group.Iter
    kind: function
    equivalent: aux.Next(g)
    note: Write `for tc in aux.Next(g) do`.
  - name: Group.ForEach
    kind: function
    equivalent: for tc in aux.Next(g) do f(tc) end
    note: A loop may also act on the cards.
  - name: Group.Match
    kind: function
    equivalent: g=g:Filter(f,nil)
    note: '`Group.Filter` makes a new group and leaves the old one as it is.'
  - name: Group.Split
    kind: function
    equivalent: g:Filter(f,nil)
    note: Subtract the result from `g` for the other part.
  - name: Duel.GetTargetCards
    kind: function
    equivalent: Duel.GetTargetsRelateToChain()
    note: It takes no argument, and gives the targets that are still related to the resolving link.
  - name: Duel.GetTargetGroup
    kind: function
    note: Use `Duel.GetMatchingGroup` with a filter that tests `Card.IsCanBeEffectTarget`.
  - name: Duel.LoadScript
    kind: function
    note: >-
      KoishiPro has it too, and there it needs only `host: koishipro` in your settings. In the plain client a script
      cannot load another, so put shared functions in the card's script.
  - name: Duel.LoadCardScript
    kind: function
    note: A card's script is loaded only when the card enters the duel. Copy the functions that you need.
  - name: Duel.SetPossibleOperationInfo
    kind: function
    note: >-
      Remove the call. Only what an effect is certain to do is announced, with `Duel.SetOperationInfo`.
  - name: Duel.SelectEffect
    kind: function
    equivalent: aux.SelectFromOptions(tp,{b1,desc1},{b2,desc2})
    note: Each option is a table of its condition and its description.
  - name: Duel.HasFlagEffect
    kind: function
    equivalent: Duel.GetFlagEffect(tp,id)>0
    note: '`Duel.GetFlagEffect` gives a count, and 0 is true in Lua.'
  - name: Duel.GetPlayerEffect
    kind: function
    equivalent: Duel.IsPlayerAffectedByEffect(tp,code)
    note: It returns the effects themselves. A code must be given.
  - name: Duel.CheckReleaseGroupCost
    kind: function
    equivalent: Duel.CheckReleaseGroup(tp,f,count,ex)
    note: For a test of the whole group, use `Duel.GetReleaseGroup` and `Group.CheckSubGroup`.
  - name: Duel.SelectReleaseGroupCost
    kind: function
    equivalent: Duel.SelectReleaseGroup(tp,f,min,max,ex)
    note: To include the hand, use `Duel.SelectReleaseGroupEx`.
  - name: Duel.CheckPendulumZones
    kind: function
    equivalent: Duel.CheckLocation(tp,LOCATION_PZONE,0) or Duel.CheckLocation(tp,LOCATION_PZONE,1)
    note: Each call asks about one zone.
  - name: Duel.MoveToDeckBottom
    kind: function
    equivalent: Duel.MoveSequence(tc,SEQ_DECKBOTTOM)
    note: One card at a time, which must already be in the Deck.
  - name: Duel.SortDeckbottom
    kind: function
    note: Call `Duel.SortDecktop`, and then move each card down with `Duel.MoveSequence`.
  - name: Duel.AnnounceNumberRange
    kind: function
    equivalent: Duel.AnnounceLevel(tp,min,max)
    note: Despite the name, the range may go past 12. Further arguments are numbers to leave out.
  - name: Duel.CallCoin
    kind: function
    note: >-
      Ask with `Duel.AnnounceCoin`, and then toss with `Duel.TossCoin`. Heads is 0 for the first and 1 for
      the second, so the call was right if the two differ.
  - name: aux.FaceupFilter
    kind: function
    equivalent: aux.AND(Card.IsFaceup,f)
    note: The extra arguments of `f` go at the end of the search. A named filter is clearer.
  - name: aux.FilterBoolFunctionEx
    kind: function
    equivalent: aux.FilterBoolFunction(Card.IsLinkType,TYPE_EFFECT)
    note: Choose the function for the kind of Summon, because none is passed along.
  - name: aux.SelectUnselectGroup
    kind: function
    equivalent: g:SelectSubGroup(tp,f,false,min,max)
    note: >-
      At `chk==0`, use `Group.CheckSubGroup`. The check receives the group and then your extra arguments.
  - name: aux.ChkfMMZ
    kind: function
    equivalent: aux.mzctcheck
    note: Pass `tp` as the extra argument. It asks for one free zone.
  - name: aux.SpElimFilter
    kind: function
    note: Remove the test, and search the GY alone.
  - name: aux.StatChangeDamageStepCondition
    kind: function
    equivalent: aux.dscon
    note: The effect also needs `EFFECT_FLAG_DAMAGE_STEP`.
  - name: aux.AddEquipProcedure
    kind: function
    equivalent: aux.AddEquipSpellEffect(c,true,true,filter,limit)
    note: 'The two booleans say whose monsters can be equipped: yours, and the opponent''s.'
  - name: aux.AddUnionProcedure
    kind: function
    equivalent: aux.EnableUnionAttribute(c,filter)
    note: The filter says which monsters it can be equipped to.
  - name: aux.RegisterClientHint
    kind: function
    note: Give the lingering effect `EFFECT_FLAG_CLIENT_HINT` and a description.
  - name: aux.GlobalCheck
    kind: function
    equivalent: if not s.global_check then s.global_check=true ... end
    note: Register the shared effects inside the `if`.
  - name: aux.ToHandOrElse
    kind: function
    note: Offer the two choices with `aux.SelectFromOptions`, and carry out each yourself.
  - name: aux.DelayedOperation
    kind: function
    note: Register a continuous `EVENT_PHASE` effect with `Duel.RegisterEffect`.
  - name: aux.RemoveUntil
    kind: function
    note: Banish with `REASON_TEMPORARY`, and register an effect that calls `Duel.ReturnToField`.
  - name: aux.addTempLizardCheck
    kind: function
    note: Remove the call. The restriction on Special Summons is enough.
  - name: aux.DoubleSnareValidity
    kind: function
    note: Remove the call. Nothing here reads it.
  - name: aux.AddNormalSummonProcedure
    kind: function
    note: Register an `EFFECT_SUMMON_PROC` or `EFFECT_LIMIT_SUMMON_PROC` effect.
  - name: aux.GetMustBeMaterialGroup
    kind: function
    equivalent: Duel.GetMustMaterial(tp,EFFECT_MUST_BE_XMATERIAL)
    note: The effect code says which kind of Summon is meant.
  - name: aux.nvfilter
    kind: function
    equivalent: aux.NecroValleyFilter(f)
    note: It wraps your filter.
  - name: Cost.SelfBanish
    kind: function
    equivalent: aux.bfgcost
    note: Pass it to `Effect.SetCost` as it is.
  - name: Cost.SelfTribute
    kind: function
    note: Write a cost that tests `Card.IsReleasable` and calls `Duel.Release`.
  - name: Cost.SelfToGrave
    kind: function
    note: Write a cost that tests `Card.IsAbleToGraveAsCost` and calls `Duel.SendtoGrave`.
  - name: Cost.SelfDiscard
    kind: function
    note: >-
      Write a cost that tests `Card.IsDiscardable` and calls `Duel.SendtoGrave` with
      `REASON_COST+REASON_DISCARD`.
  - name: Cost.PayLP
    kind: function
    note: Write a cost that tests `Duel.CheckLPCost` and calls `Duel.PayLPCost`.
  - name: Cost.DetachFromSelf
    kind: function
    note: Write a cost that tests `Card.CheckRemoveOverlayCard` and calls `Card.RemoveOverlayCard`.
  - name: Cost.*
    kind: function
    note: There are no ready-made costs. Write a function that answers at `chk==0` and then pays.
  - name: Link.AddProcedure
    kind: function
    equivalent: aux.AddLinkProcedure(c,f,min,max,gf)
    note: The filter receives only the card, and the group check receives `(g,lc,tp)`.
  - name: Xyz.AddProcedure
    kind: function
    equivalent: aux.AddXyzProcedure(c,f,level,count)
    note: For "2 or more", give the most materials as the seventh argument.
  - name: Synchro.AddProcedure
    kind: function
    equivalent: aux.AddSynchroProcedure(c,tuner,non_tuner,min,max)
    note: >-
      It takes one Tuner, so there are no counts for Tuners. For more, see `aux.AddSynchroMixProcedure`.
  - name: Synchro.NonTuner
    kind: function
    equivalent: aux.NonTuner(f)
    note: Pass nil for any non-Tuner.
  - name: Synchro.NonTunerEx
    kind: function
    equivalent: aux.NonTuner(f,value)
    note: The further arguments go to `f`.
  - name: Pendulum.AddProcedure
    kind: function
    equivalent: aux.EnablePendulumAttribute(c)
    note: Pass false as well to write the card's activation yourself.
  - name: Fusion.AddProcMix
    kind: function
    equivalent: aux.AddFusionProcMix(c,true,true,...)
    note: Each material is a passcode or a filter.
  - name: Fusion.AddProcMixN
    kind: function
    equivalent: aux.AddFusionProcFunRep(c,f,count,true)
    note: For several kinds of material, list each one in `aux.AddFusionProcMix`.
  - name: Fusion.AddProcMixRep
    kind: function
    equivalent: aux.AddFusionProcMixRep(c,true,true,f,min,max,...)
    note: The material that may repeat comes first.
  - name: Fusion.AddContactProc
    kind: function
    equivalent: aux.AddContactFusionProcedure(c,filter,s,o,operation)
    note: It takes a filter and locations, not a function that gathers the group.
  - name: Fusion.CreateSummonEff
    kind: function
    equivalent: aux.AddFusionEffectProc(c)
    note: For more options, see `aux.AddFusionEffectProcUltimate`.
  - name: Fusion.*
    kind: function
    note: >-
      See `aux.AddFusionProcMix` for a monster's materials, and `aux.AddFusionEffectProc` for an effect that
      Fusion Summons.
  - name: Ritual.AddProcGreaterCode
    kind: function
    equivalent: aux.AddRitualProcGreaterCode(c,code)
    note: There is no Level or description argument.
  - name: Ritual.AddProcGreater
    kind: function
    equivalent: aux.AddRitualProcGreater(c,filter)
    note: The arguments are given in order, not as a table.
  - name: Ritual.*
    kind: function
    note: See `aux.AddRitualProcGreater2`, `aux.AddRitualProcEqual2`, and for any other price `aux.AddRitualProcUltimate`.
  - name: Gemini.AddProcedure
    kind: function
    equivalent: aux.EnableDualAttribute(c)
    note: A Gemini monster is a "dual" monster in YGOPro's names.
  - name: Gemini.EffectStatusCondition
    kind: function
    equivalent: aux.IsDualState
    note: Use it as the condition of the effects that it gains.
  - name: Spirit.AddProcedure
    kind: function
    equivalent: aux.EnableSpiritReturn(c,EVENT_SUMMON_SUCCESS,EVENT_FLIP)
    note: List the events after which it returns to the hand.
  - name: SET_*
    kind: constant
    note: Archetypes have no names here. Write the number, such as `0x10`.
  - name: CARD_*
    kind: constant
    note: Only three passcodes have names here. Write the passcode.
  - name: COUNTER_*
    kind: constant
    note: Counters have no names here. Write the number, such as `0x1`.
  - name: TOKEN_*
    kind: constant
    note: Tokens have no names here. Write the passcode, often `id+o`.
  - name: RESETS_STANDARD_PHASE_END
    kind: constant
    equivalent: RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END
    note: '"Until the end of this turn."'
  - name: RESETS_STANDARD_DISABLE
    kind: constant
    equivalent: RESETS_STANDARD+RESET_DISABLE
    note: Add `RESET_EVENT` too.
  - name: RESETS_STANDARD_DISABLE_PHASE_END
    kind: constant
    equivalent: RESET_EVENT+RESETS_STANDARD+RESET_DISABLE+RESET_PHASE+PHASE_END
    note: For a monster's change to itself, until the end of this turn.
  - name: TIMINGS_CHECK_MONSTER_E
    kind: constant
    equivalent: TIMINGS_CHECK_MONSTER+TIMING_END_PHASE
    note: For `Effect.SetHintTiming`.
  - name: TYPES_TOKEN
    kind: constant
    equivalent: TYPES_TOKEN_MONSTER
    note: For `Duel.IsPlayerCanSpecialSummonMonster`.
  - name: TYPE_GEMINI
    kind: constant
    equivalent: TYPE_DUAL
    note: The same value.
  - name: TYPE_EXTRA
    kind: constant
    equivalent: TYPE_FUSION+TYPE_SYNCHRO+TYPE_XYZ+TYPE_LINK
    note: Or ask `Card.IsExtraDeckMonster`.
  - name: RACE_PSYCHIC
    kind: constant
    equivalent: RACE_PSYCHO
    note: The same value.
  - name: RACE_WINGEDBEAST
    kind: constant
    equivalent: RACE_WINDBEAST
    note: The same value.
  - name: SUMMON_TYPE_TRIBUTE
    kind: constant
    equivalent: SUMMON_TYPE_ADVANCE
    note: The same value.
  - name: SUMMON_TYPE_GEMINI
    kind: constant
    equivalent: SUMMON_TYPE_DUAL
    note: The same value.
  - name: HINTMSG_NEGATE
    kind: constant
    equivalent: HINTMSG_DISABLE
    note: '"Negate" is "disable" in most of YGOPro''s names.'
  - name: HINTMSG_ATTACH
    kind: constant
    equivalent: HINTMSG_XMATERIAL
    note: The hint for choosing Xyz Material.
  - name: HINTMSG_ATKDEF
    kind: constant
    equivalent: HINTMSG_FACEUP
    note: There is no hint for a change of ATK or DEF.
  - name: HINTMSG_APPLYTO
    kind: constant
    equivalent: HINTMSG_TARGET
    note: Or use a string of your own with `aux.Stringid`.
  - name: CATEGORY_SET
    kind: constant
    equivalent: CATEGORY_SSET
    note: That is for Spells and Traps. For Setting a monster, use `CATEGORY_MSET`.
  - name: CATEGORY_LVCHANGE
    kind: constant
    note: Leave it out. A change of Level has no category.
  - name: LOCATION_STZONE
    kind: constant
    note: Use `LOCATION_SZONE`, and test that `Card.GetSequence` is below 5.
  - name: LOCATION_MMZONE
    kind: constant
    note: Use `LOCATION_MZONE`, and test that `Card.GetSequence` is below 5.
  - name: LOCATION_EMZONE
    kind: constant
    note: Use `LOCATION_MZONE`, and test that `Card.GetSequence` is 5 or more.
  - name: LOCATION_ALL
    kind: constant
    equivalent: '0xff'
    note: Every location. A search still does not find Xyz Material.
  - name: ZONES_MMZ
    kind: constant
    equivalent: '0x1f'
    note: The mask of your Main Monster Zones.
  - name: ZONES_EMZ
    kind: constant
    equivalent: '0x60'
    note: The mask of the Extra Monster Zones.
  - name: COIN_HEADS
    kind: constant
    equivalent: '1'
    note: As `Duel.TossCoin` gives it.
  - name: COIN_TAILS
    kind: constant
    equivalent: '0'
    note: As `Duel.TossCoin` gives it.
  - name: EFFECT_CANNOT_BE_MATERIAL
    kind: constant
    note: Register one effect for each kind of Summon, such as `EFFECT_CANNOT_BE_LINK_MATERIAL`.
  - name: EFFECT_FLAG2_CHECK_SIMULTANEOUS
    kind: constant
    note: Remove it. For a card in the GY, see `aux.AddThisCardInGraveAlreadyCheck`.
