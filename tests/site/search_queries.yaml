# Queries for test_search.py, by kind. Each has the results that would serve, joined by " | ": an entry's name,
# or a written page's address without `.html`. They are model-written.
required:
  SelectTarget: Duel.SelectTarget
  select target: Duel.SelectTarget
  tc:IsRelateToEffect: Card.IsRelateToEffect
  Auxiliary.AddLinkProcedure: aux.AddLinkProcedure
  IsController: Card.IsControler
  Duel.GetTargetCards: Duel.GetTargetCards
  once per turn: cookbook/once-per-turn
  add from deck to hand: cookbook/add-from-your-deck-to-your-hand
  Parameter 2 should be "Card": errors/parameter-should-be-card
spellings:
  sendtograve: Duel.SendtoGrave
  SendToGrave: Duel.SendtoGrave
  send to hand: Duel.SendtoHand
  duel.specialsummon: Duel.SpecialSummon
  DUEL.DRAW: Duel.Draw
  duel destroy: Duel.Destroy
  is_existing_matching_card: Duel.IsExistingMatchingCard
  get-first-target: Duel.GetFirstTarget
  set count limit: Effect.SetCountLimit
  Duel::Remove: Duel.Remove
  "`Duel.Hint`": Duel.Hint
  Duel.NegateActivation(): Duel.NegateActivation
  auxiliary.stringid: aux.Stringid
  Aux.TRUE: aux.TRUE
  aux necrovalleyfilter: aux.NecroValleyFilter
  event to grave: EVENT_TO_GRAVE
  effect_update_attack: EFFECT_UPDATE_ATTACK
  EffectFlagDelay: EFFECT_FLAG_DELAY
  reason cost: REASON_COST
  MZONE: LOCATION_MZONE
  FREE_CHAIN: EVENT_FREE_CHAIN
  UPDATE_ATTACK: EFFECT_UPDATE_ATTACK
  getid: GetID
  Card:IsSetCard: Card.IsSetCard
  Duel.IsRelateToEffect: Card.IsRelateToEffect
  Card.SendtoDeck: Duel.SendtoDeck
  zone mask: zone_mask
  create effect: Effect.CreateEffect
  is face up: Card.IsFaceup
  bit.band: bit.band
receivers:
  c:RegisterEffect(e1): Card.RegisterEffect
  e1:SetCode(EVENT_FREE_CHAIN): Effect.SetCode
  e:GetCode(): Effect.GetCode
  c:GetCode(): Card.GetCode
  re:GetType: Effect.GetType
  tc:GetType(): Card.GetType
  g:GetFirst(): Group.GetFirst
  sg:Select(tp,1,1,nil): Group.Select
  eg:IsExists(s.cfilter,1,nil,tp): Group.IsExists
  g:Clone(): Group.Clone
  e1:Clone(): Effect.Clone
  local e2=e1:Clone(): Effect.Clone
  e:GetHandler():IsRelateToEffect(e): Card.IsRelateToEffect
  e:GetHandler():GetCode(): Card.GetCode
  re:GetHandler(): Effect.GetHandler
  g:GetFirst():GetAttack(): Card.GetAttack
  chkc:IsLocation(LOCATION_MZONE): Card.IsLocation
  :IsAbleToHand: Card.IsAbleToHand
  if tc:IsFaceup() then: Card.IsFaceup
  not c:IsPublic(): Card.IsPublic
  local g=Duel.GetMatchingGroup(s.filter,tp,LOCATION_DECK,0,nil): Duel.GetMatchingGroup
  return c:IsCanBeSpecialSummoned(e,0,tp,false,false): Card.IsCanBeSpecialSummoned
  Duel.Destroy(e:GetHandler(),REASON_EFFECT): Duel.Destroy
  Duel.SelectMatchingCard(tp,s.filter,: Duel.SelectMatchingCard
  mg:Filter(Card.IsFaceup,nil): Group.Filter
  te:GetOwner(): Effect.GetOwner
  c:GetOwner(): Card.GetOwner
  c:GetFlagEffect(id): Card.GetFlagEffect
  c:GetOverlayGroup():GetCount(): Group.GetCount
  token:AddCounter(0x1,1): Card.AddCounter
prefixes:
  Duel.Sel: Duel.SelectTarget
  LOCATION_MZ: LOCATION_MZONE
  Duel.SpecialS: Duel.SpecialSummon
  Duel.Dest: Duel.Destroy
  Duel.Sendto: Duel.SendtoGrave
  Duel.IsExistingM: Duel.IsExistingMatchingCard
  Duel.GetLoc: Duel.GetLocationCount
  Duel.SetOp: Duel.SetOperationInfo
  IsRelate: Card.IsRelateToEffect
  IsAbleToH: Card.IsAbleToHand
  IsCanBeSp: Card.IsCanBeSpecialSummoned
  SetCount: Effect.SetCountLimit
  e1:SetProp: Effect.SetProperty
  g:Filt: Group.Filter
  c:GetAtt: Card.GetAttack
  aux.AddLink: aux.AddLinkProcedure
  aux.Str: aux.Stringid
  AddXyz: aux.AddXyzProcedure
  EVENT_SPS: EVENT_SPSUMMON_SUCCESS
  EFFECT_FLAG_CARD: EFFECT_FLAG_CARD_TARGET
  EFFECT_TYPE_IG: EFFECT_TYPE_IGNITION
  REASON_E: REASON_EFFECT
  CATEGORY_SP: CATEGORY_SPECIAL_SUMMON
  HINTMSG_ATO: HINTMSG_ATOHAND
  RESETS_: RESETS_STANDARD
  sel match: Duel.SelectMatchingCard
  get match gr: Duel.GetMatchingGroup
  ExistingTarget: Duel.IsExistingTarget
  targeti: guides/targeting
  pendul: guides/pendulum
typos:
  GetController: Card.GetControler
  c:IsPreviousController(tp): Card.IsPreviousControler
  EFFECT_INDESTRUCTIBLE_BATTLE: EFFECT_INDESTRUCTABLE_BATTLE
  EFFECT_UPDATE_DEFENCE: EFFECT_UPDATE_DEFENSE
  GetDefence: Card.GetDefense
  SelcetTarget: Duel.SelectTarget
  Duel.Destory: Duel.Destroy
  Duel.SpecailSummon: Duel.SpecialSummon
  SpecialSumon: Duel.SpecialSummon
  IsRelatedToEffect: Card.IsRelateToEffect
  IsExistMatchingCard: Duel.IsExistingMatchingCard
  Duel.SelectMatchingCards: Duel.SelectMatchingCard
  RegistEffect: Card.RegisterEffect | Duel.RegisterEffect
  GetHandeler: Effect.GetHandler
  SetOpperation: Effect.SetOperation
  SetCatagory: Effect.SetCategory
  LOCATION_GRAVEYARD: LOCATION_GRAVE
  LOCATON_HAND: LOCATION_HAND
  REASON_EFECT: REASON_EFFECT
  RESET_STANDARD: RESETS_STANDARD
  EVENT_SPSUMMON_SUCESS: EVENT_SPSUMMON_SUCCESS
  Auxilary.AddSynchroProcedure: aux.AddSynchroProcedure
  Deul.Draw: Duel.Draw
  AddLinkProcedrue: aux.AddLinkProcedure
  EnableRevivLimit: Card.EnableReviveLimit
  Duel.SendtoGraveyard: Duel.SendtoGrave
  Duel.SelcetMatch: Duel.SelectMatchingCard
  CanBeSpecialSummoned: Card.IsCanBeSpecialSummoned
  targetting: guides/targeting
  peircing damage: cookbook/piercing-battle-damage
edopro:
  GetTargetCards: Duel.GetTargetCards
  Duel.GetTargetCards(e): Duel.GetTargetCards
  duel.gettargetcards: Duel.GetTargetCards
  get target cards: Duel.GetTargetCards
  Duel.GetTargetCard: Duel.GetTargetCards
  Link.AddProcedure: Link.AddProcedure
  Xyz.AddProcedure(c,nil,4,2): Xyz.AddProcedure
  Synchro.AddProcedure: Synchro.AddProcedure
  Fusion.AddProcMix: Fusion.AddProcMix
  Pendulum.AddProcedure(c): Pendulum.AddProcedure
  Ritual.AddProcGreater: Ritual.AddProcGreater
  c:IsMonster(): Card.IsMonster
  c:IsSpellTrap(): Card.IsSpellTrap
  IsSpell: Card.IsSpell
  aux.FaceupFilter: aux.FaceupFilter
  Auxiliary.SelectUnselectGroup: aux.SelectUnselectGroup
  aux.FilterBoolFunctionEx: aux.FilterBoolFunctionEx
  Duel.SelectEffect: Duel.SelectEffect
  Duel.SetPossibleOperationInfo: Duel.SetPossibleOperationInfo
  Duel.LoadScript: Duel.LoadScript
  g:Iter(): Group.Iter
  Duel.IsMainPhase(): Duel.IsMainPhase
  RESETS_STANDARD_PHASE_END: RESETS_STANDARD_PHASE_END
  LOCATION_STZONE: LOCATION_STZONE
wordings:
  Add 1 Level 4 or lower Warrior monster from your Deck to your hand.: cookbook/add-from-your-deck-to-your-hand
  search the deck: cookbook/add-from-your-deck-to-your-hand
  hard once per turn: cookbook/you-can-only-use-this-effect-once-per-turn | guides/count-limits
  You can only use this effect of "Blue Knight" once per turn.: cookbook/you-can-only-use-this-effect-once-per-turn
  each effect once per turn: cookbook/you-can-only-use-each-effect-once-per-turn
  You can only activate 1 "Lucky Jar" per turn: cookbook/you-can-only-activate-1-per-turn
  cannot be destroyed by battle: cookbook/cannot-be-destroyed-by-battle
  can't be destroyed by effects: cookbook/cannot-be-destroyed-by-card-effects
  cannot be targeted: cookbook/cannot-target-this-card
  unaffected by card effects: cookbook/unaffected-by-other-cards-effects
  draw 1 card: cookbook/draw-cards
  pay 500 life points: cookbook/pay-lp
  inflict 1000 damage: cookbook/inflict-damage
  send from deck to graveyard: cookbook/send-from-your-deck-to-the-gy
  special summon from graveyard: cookbook/target-in-your-gy-special-summon-it
  Special Summon 1 Dragon monster from your Deck: cookbook/special-summon-from-your-deck
  if this card is sent to the graveyard: cookbook/if-this-card-is-sent-to-the-gy
  when this card is normal summoned: cookbook/if-this-card-is-normal-or-special-summoned
  banish this card from your graveyard: cookbook/banish-this-card-from-your-gy
  gains 500 ATK until the end of the turn: cookbook/gains-atk-until-the-end-of-this-turn
  All Fiend monsters you control gain 300 ATK: cookbook/monsters-you-control-gain-atk
  negate the activation and destroy it: cookbook/negate-the-activation
  negate its effects: cookbook/negate-its-effects
  detach 2 materials: cookbook/detach-1-material
  attack directly: cookbook/can-attack-directly
  attack twice: cookbook/second-attack
  take control of an opponent's monster: cookbook/take-control-of-it
  destroy all monsters: cookbook/destroy-all
  return to hand: cookbook/return-it-to-the-hand
  shuffle into the deck: cookbook/shuffle-it-into-the-deck
  how do I summon a token: cookbook/special-summon-tokens | guides/tokens-and-counters
  during the end phase: cookbook/during-your-end-phase
messages:
  ? '[string "./script/c1001.lua"]:17: Duel.Release crashes the real YGOPro core when REASON_SUMMON is given for a card that is nobody''s material.'
  : errors/game-crashes
  '[string "./script/c12345678.lua"]:24: Parameter 2 should be "Card".': errors/parameter-should-be-card
  './script/c100.lua:7: Parameter 1 should be "Card" or "Group".': errors/parameter-should-be-card
  'c55144522.lua:31: Parameter 4 should be "Card".': errors/parameter-should-be-card
  '[string "./expansions/script/c9.lua"]:3: Parameter 2 should be "Function".': errors/parameter-should-be-function
  '[string "./script/utility.lua"]:812: Parameter 1 should be "Group".': errors/parameter-should-be-group
  'C:\Games\YGOPro\script\c77.lua:12: Parameter 2 should be "Effect".': errors/parameter-should-be-effect
  'error: Parameter 1 should be "String".': errors/parameter-should-be-string
  parameter 3 should be card: errors/parameter-should-be-card
  '[string "./script/c1.lua"]:40: attempt to index a nil value (local ''sc'')': errors/attempt-to-index-a-nil-value
  '[Script Error]: [string "c1.lua"]:9: attempt to index a nil value (upvalue ''tc'')': errors/attempt-to-index-a-nil-value
  attempt to index a function value (field 'filter'): errors/attempt-to-index-a-function-value
  'c2.lua:18: attempt to call a nil value (method ''IsFoo'')': errors/attempt-to-call-a-nil-value
  'c2.lua:18: attempt to call a nil value (field ''spfilter'') stack traceback: [C]: in function ''Duel.IsExistingMatchingCard''': errors/attempt-to-call-a-nil-value
  '"CallCardFunction"(c87654321.initial_effect): attempt to call an error function': errors/attempt-to-call-an-error-function
  '"CallFunction": attempt to call an error function': errors/callback-cannot-be-called
  '[2026-03-01 18:22:41][Script Error]: [string "./script/c3.lua"]:55: 4 Parameters are needed.': errors/too-few-arguments
  8 Parameters are needed: errors/too-few-arguments
  '[string "./script/c4.lua"]:21: Action is not allowed here.': errors/action-in-check
  'c5.lua:30: attempt to compare nil with number': errors/attempt-to-compare
  attempt to compare two boolean values: errors/attempt-to-compare
  'c6.lua:11: attempt to perform arithmetic on a nil value (global ''CATEGORY_SUMON'')': errors/attempt-to-perform-arithmetic
  'c6.lua:11: attempt to get length of a nil value (global ''sg'')': errors/attempt-to-get-length
  '[string "./script/c7.lua"]:48: ''end'' expected (to close ''if'' at line 40) near <eof>': errors/syntax-error
  'c7.lua:5: '')'' expected near ''e1''': errors/syntax-error
  'c7.lua:1: unexpected symbol near ''<\239>''': errors/file-encoding
  'c8.lua:14: bad argument #1 to ''ipairs'' (table expected, got nil)': errors/bad-argument
  'c8.lua:14: stack overflow': errors/stack-overflow
  Called Group.GetNext without calling Group.GetFirst first.: errors/getnext-without-getfirst
  'c8.lua:60: Parameter "max" exceeded 255.': errors/max-exceeded-255
  missing-relation-check: errors/missing-relation-check
descriptions:
  life points: Duel.GetLP | Duel.SetLP | cookbook/pay-lp
  banish: Duel.Remove
  tribute a card: Duel.Release | cookbook/tribute-1-monster | cookbook/tribute-this-card
  archetype: archetype | Card.IsSetCard | guides/archetypes
  coin toss: Duel.TossCoin | cookbook/toss-a-coin
  roll a die: Duel.TossDice | cookbook/roll-a-die
  excavate: Duel.ConfirmDecktop | cookbook/excavate
  mill: Duel.DiscardDeck | cookbook/send-from-your-deck-to-the-gy
  gain LP: Duel.Recover | cookbook/gain-lp
  attach as material: Duel.Overlay | cookbook/attach-it-as-material
  declare a card name: Duel.AnnounceCard | cookbook/declare-1-card-name
  free monster zones: Duel.GetLocationCount | Duel.GetMZoneCount
  whose turn is it: Duel.GetTurnPlayer
  ask yes or no: Duel.SelectYesNo
  same column: Card.GetColumnGroup | Card.GetColumnZone | aux.GetColumn
  zones it points to: Card.GetLinkedZone | cookbook/zone-this-card-points-to
  original ATK: Card.GetBaseAttack | Card.GetTextAttack
  miss the timing: EFFECT_FLAG_DELAY | guides/chains/missing-the-timing
  top cards of the deck: Duel.GetDecktopGroup | cookbook/look-at-the-top-cards
  skip a phase: Duel.SkipPhase
  win the duel: Duel.Win | cookbook/you-win-the-duel
  random card from a group: Group.RandomSelect
  gemini: TYPE_DUAL | aux.EnableDualAttribute | cookbook/gemini
  psychic: RACE_PSYCHO
  necrovalley: aux.NecroValleyFilter | EFFECT_NECRO_VALLEY
  different names: aux.dncheck | Group.GetClassCount
  hand size limit: EFFECT_HAND_LIMIT
  swap control: Duel.SwapControl
  print a message: Debug.Message
  rock paper scissors: Duel.RockPaperScissors
# Of every kind.
mixed:
  shuffle deck: Duel.ShuffleDeck
  duel.changeposition: Duel.ChangePosition
  effect type quick o: EFFECT_TYPE_QUICK_O
  POS_FACEUP_DEF: POS_FACEUP_DEFENSE
  is summon type: Card.IsSummonType
  Auxiliary.Next: aux.Next
  e3:SetLabelObject(e2): Effect.SetLabelObject
  local atk=tc:GetBaseAttack(): Card.GetBaseAttack
  dg:Merge(g): Group.Merge
  re:GetHandler():IsRelateToEffect(re): Card.IsRelateToEffect
  if Duel.GetTurnPlayer()==tp then: Duel.GetTurnPlayer
  e:GetLabelObject():GetLabel(): Effect.GetLabel
  Duel.Confirm: Duel.ConfirmCards
  IsChainNeg: Duel.IsChainNegatable
  EFFECT_CANNOT_SP: EFFECT_CANNOT_SPECIAL_SUMMON
  aux.AddFusionProcC: aux.AddFusionProcCode2 | aux.AddFusionProcCodeFun
  g:GetCl: Group.GetClassCount
  TIMING_END: TIMING_END_PHASE
  Duel.NegateAtack: Duel.NegateAttack
  IsAtribute: Card.IsAttribute
  GetPreviousController: Card.GetPreviousControler
  ATRIBUTE_DARK: ATTRIBUTE_DARK
  Duel.CheckLPCosts: Duel.CheckLPCost
  SetTargetRnage: Effect.SetTargetRange
  Cost.SelfBanish: Cost.SelfBanish
  c:HasFlagEffect(id): Card.HasFlagEffect
  re:IsMonsterEffect(): Effect.IsMonsterEffect
  Fusion.CreateSummonEff(c): Fusion.CreateSummonEff
  aux.GlobalCheck: aux.GlobalCheck
  LOCATION_EMZONE: LOCATION_EMZONE
  Target 1 monster in your Graveyard; add that target to your hand.: cookbook/target-in-your-gy-add-it-to-your-hand
  You can only control 1 "Iron Duke".: cookbook/you-can-only-control-1
  discard a card as cost: cookbook/discard-1-card
  flip it face-down: cookbook/change-it-to-face-down-defense-position
  When this card destroys a monster by battle and sends it to the GY: cookbook/when-this-card-destroys-a-monster-by-battle
  set a trap from deck: cookbook/set-from-your-deck
  Your opponent cannot activate Spell Cards.: cookbook/your-opponent-cannot-activate
  Target 1 Spell or Trap your opponent controls; destroy that target.: cookbook/target-spell-trap-destroy-it
  '[string "./script/c40.lua"]:102: Parameter 6 should be "Card" or "Group".': errors/parameter-should-be-card
  'expansions/script/c41.lua:8: attempt to index a boolean value (local ''ok'')': errors/attempt-to-index-a-nil-value
  '[Script error:] c42.lua:77: attempt to concatenate a userdata value': errors/attempt-to-get-length
  'c43.lua:2: ''='' expected near ''s''': errors/syntax-error
  'procedure.lua:1500: attempt to compare function with number': errors/attempt-to-compare
  '[string "./script/c44.lua"]:19: Parameters are invalid.': errors/parameters-are-invalid
  look at the opponent's hand: Duel.ConfirmCards | cookbook/look-at-your-opponents-hand
  change battle position: Duel.ChangePosition | cookbook/change-its-battle-position
  number of cards in hand: Duel.GetFieldGroupCount
  extra normal summon: EFFECT_EXTRA_SUMMON_COUNT | cookbook/in-addition-to-your-normal-summon
  treated as a tuner: EFFECT_ADD_TYPE | EFFECT_TUNER | cookbook/treated-as-a-tuner
  copy another card's effects: Card.CopyEffect
  sum of levels: Group.GetSum | Group.CheckWithSumEqual | Group.SelectWithSumEqual
  co-linked: Card.GetMutualLinkedGroup | Card.GetMutualLinkedGroupCount | Card.GetMutualLinkedZone
# Lua's own.
lua messages:
  "c1.lua:24: malformed number near '0x1O8'": errors/malformed-number
  "c1.lua:24: malformed number": errors/malformed-number
  "c1.lua:24: unfinished string near '\"hello)'": errors/unfinished-string
  "c1.lua:24: unfinished string": errors/unfinished-string
  "c1.lua:24: unfinished long comment (starting at line 31) near <eof>": errors/unfinished-string
  "c1.lua:24: invalid escape sequence near '\"C:\\U'": errors/unfinished-string
  "c1.lua:24: 'for' limit must be a number": errors/for-limit
  "c1.lua:24: bad 'for' limit (number expected, got boolean)": errors/for-limit
  "c1.lua:24: 'for' initial value must be a number": errors/for-limit
  "c1.lua:24: 'for' step is zero": errors/for-limit
  "c1.lua:24: attempt to call a userdata value (for iterator 'for iterator')": errors/for-limit
  "c1.lua:24: table index is nil": errors/table-index-is-nil
  "c1.lua:24: table index is NaN": errors/table-index-is-nil
  "c1.lua:24: invalid key to 'next'": errors/table-index-is-nil
  "c1.lua:24: attempt to call a number value (local 'ct')": errors/attempt-to-call-a-number-value
  "c1.lua:24: attempt to call a boolean value (local 'b1')": errors/attempt-to-call-a-number-value
  "c1.lua:24: attempt to call a table value (global 's')": errors/attempt-to-call-a-number-value
  "c1.lua:24: attempt to call a string value": errors/attempt-to-call-a-number-value
  "c1.lua:24: attempt to index a function value (field 'GetFirst')": errors/attempt-to-index-a-function-value
  "c1.lua:24: attempt to index a userdata value (local 'e1')": errors/attempt-to-index-a-function-value
  "c1.lua:24: attempt to index a number value (local 'ep')": errors/attempt-to-index-a-nil-value
  "c1.lua:24: attempt to call a nil value (global 'require')": errors/attempt-to-call-a-nil-value
  "c1.lua:24: attempt to concatenate a nil value (local 'code')": errors/attempt-to-get-length
  "c1.lua:24: attempt to concatenate a userdata value (local 'c')": errors/attempt-to-get-length
  "c1.lua:24: attempt to get length of a number value (local 'ct')": errors/attempt-to-get-length
  "c1.lua:24: attempt to perform bitwise operation on a nil value (global 'TYPE_MONSTR')": errors/attempt-to-perform-arithmetic
  "c1.lua:24: attempt to perform arithmetic on a userdata value (local 'g')": errors/attempt-to-perform-arithmetic
  "c1.lua:24: attempt to add a 'string' with a 'number'": errors/attempt-to-perform-arithmetic
  "c1.lua:24: attempt to mul a 'string' with a 'nil'": errors/attempt-to-perform-arithmetic
  "c1.lua:24: number (local 'atk') has no integer representation": errors/attempt-to-perform-arithmetic
  "c1.lua:24: attempt to compare two userdata values": errors/attempt-to-compare
  "c1.lua:24: attempt to compare two nil values": errors/attempt-to-compare
  "c1.lua:24: attempt to divide by zero": errors/divide-by-zero
  "c1.lua:24: attempt to perform 'n%0'": errors/divide-by-zero
  "c1.lua:24: attempt to perform 'n//0'": errors/divide-by-zero
  "c1.lua:24: 'end' expected (to close 'if' at line 40) near 'function'": errors/syntax-error
  "c1.lua:24: ')' expected (to close '(' at line 12) near 'e1'": errors/syntax-error
  "c1.lua:24: '=' expected near 'then'": errors/syntax-error
  "c1.lua:24: 'do' expected near 'local'": errors/syntax-error
  "c1.lua:24: '=' or 'in' expected near 'g'": errors/syntax-error
  "c1.lua:24: <eof> expected near 'else'": errors/syntax-error
  "c1.lua:24: <name> expected near '('": errors/syntax-error
  "c1.lua:24: function arguments expected near ')'": errors/syntax-error
  "c1.lua:24: syntax error near 'e2'": errors/syntax-error
  "c1.lua:24: unexpected symbol near 'local'": errors/unexpected-symbol
  "c1.lua:24: unexpected symbol near ')'": errors/unexpected-symbol
  "c1.lua:24: unexpected symbol near '<\\226>'": errors/unexpected-symbol
  "c1.lua:24: unexpected symbol near '<\\239>'": errors/file-encoding
  "c1.lua:24: break outside loop at line 48 near <eof>": errors/break-outside-loop
  "c1.lua:24: no visible label 'continue' for <goto> at line 9": errors/break-outside-loop
  "c1.lua:24: cannot use '...' outside a vararg function near '...'": errors/break-outside-loop
  "c1.lua:24: too many local variables (limit is 200) in function at line 3 near '='": errors/break-outside-loop
  "c1.lua:24: invalid order function for sorting": errors/invalid-order-function
  "c1.lua:24: wrong number of arguments to 'insert'": errors/invalid-order-function
  "c1.lua:24: invalid value (nil) at index 3 in table for 'concat'": errors/invalid-order-function
  "c1.lua:24: bad argument #2 to 'format' (number has no integer representation)": errors/invalid-conversion
  "c1.lua:24: malformed pattern (missing ']')": errors/invalid-conversion
  "c1.lua:24: bad argument #1 to 'insert' (table expected, got nil)": errors/bad-argument
  "c1.lua:24: bad argument #1 to 'ceil' (number expected, got boolean)": errors/bad-argument
  "c1.lua:24: bad argument #2 to 'random' (interval is empty)": errors/bad-argument
  "c1.lua:24: assertion failed!": errors/bad-argument
# Sentences of our own invention, each with the page for its main clause.
sentences:
  'Once per turn: You can banish 2 "Lantern" card(s) from your GY; excavate the top 4 cards of your Deck.': cookbook/excavate
  'Once per turn, if a monster(s) is banished: You can increase this card''s Level by 2.': cookbook/change-its-level
  Banish 1 "D.D. Lamplighter" your opponent controls.: cookbook/banish-it
  'Add 1 "Destroy: All; Then Draw" from your Deck to your hand.': cookbook/add-from-your-deck-to-your-hand
  Select 1 Rock-Type monster in your Graveyard and add it to your hand.: cookbook/target-in-your-gy-add-it-to-your-hand
  Remove from play up to 4 cards on your opponent's side of the field.: cookbook/banish-it
  Increase your Life Points by 650 points.: cookbook/gain-lp
  Special Summon 2 "Ember Tokens" (Pyro/FIRE/Level 2/ATK 50/DEF 50).: cookbook/special-summon-tokens
  If you control 2 Plant monsters, you can Special Summon this card (from your hand).: cookbook/special-summon-this-card-procedure
  'If you control 2 Plant monsters: You can Special Summon this card from your hand.': cookbook/you-can-special-summon-this-card-from-your-hand
  Neither player can Special Summon Level 11 monsters from the Deck.: cookbook/neither-player-can
  Any Plant monster sent to the GY is banished instead.: cookbook/is-banished-instead
  Your opponent's hand size limit becomes 2.: EFFECT_HAND_LIMIT
  'If this card is sent to the GY: Target 1 Rock monster in your GY; add it to your hand.': cookbook/target-in-your-gy-add-it-to-your-hand
  until the end of the next turn: cookbook/until-the-end-of-the-next-turn
  until the end of this turn: cookbook/gains-atk-until-the-end-of-this-turn
  if this card is banished: cookbook/if-this-card-is-banished
  another Normal Summon: cookbook/in-addition-to-your-normal-summon
  hand trap: cookbook/hand-trap
  2 Level 4 monsters: guides/xyz
  2+ Effect Monsters: guides/link
  2 Level 3 or lower Plant monsters: guides/link
  1 Tuner + 1+ non-Tuner monsters: guides/synchro
  '"Cinder Fox" + "Gate Sentry"': guides/fusion
