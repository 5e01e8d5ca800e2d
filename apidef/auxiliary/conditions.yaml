format: 1
topic: Ready-made conditions
summary: Callbacks for `Effect.SetCondition` that cover the usual wordings about battles, destruction and timing.
shared:
  helper_condition_result:
    - {name: e, type: Effect, description: "The effect whose condition this is."}
functions:
  - name: aux.dscon
    source: utility
    summary: Stops an effect being used in the Damage Step after damage calculation.
    description: |
      An `EVENT_FREE_CHAIN` effect that changes ATK or DEF takes `EFFECT_FLAG_DAMAGE_STEP` to be usable in the Damage Step,
      and this condition to stop it being used after damage calculation. It is true during damage calculation, and outside
      the Damage Step. It reads no arguments, so your own condition can end with `and aux.dscon()`.
    mistake: Using it without the flag. It only ever takes chances away; it does not open the Damage Step.
    params:
      - use: helper_unread_arguments
    returns:
      - {name: allowed, type: boolean, description: "False only in the Damage Step, once damage has been calculated."}
    related: [EFFECT_FLAG_DAMAGE_STEP, Duel.IsDamageCalculated, TIMING_DAMAGE_STEP]
    examples:
      - title: It holds at the start of the Damage Step, and not after damage calculation.
        duel: |
          local titan = you.monster("Basalt Titan")
          local imp = opp.monster("Pebble Imp")
          local seen = {}
          for _, event in ipairs{EVENT_BATTLE_START, EVENT_BATTLED} do
            give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=event,
              operation=function() seen[event] = aux.dscon() end})
          end

          >>> you.attack(titan, imp)
          >>> resolve()
          >>> seen[EVENT_BATTLE_START], seen[EVENT_BATTLED]
          true, false

  - name: aux.bpcon
    source: utility
    summary: Says whether this turn's Battle Phase is under way or can still happen.
    description: >-
      Use it for an effect that would do nothing without a battle, such as "this card can attack twice this turn".
      It does not notice `EFFECT_SKIP_BP`. It reads no arguments.
    params:
      - use: helper_unread_arguments
    returns:
      - {name: battle_ahead, type: boolean, description: "False in Main Phase 2 and the End Phase, and before the Battle Phase if the turn player may not enter it, as under `EFFECT_CANNOT_BP`."}
    related: [Duel.IsAbleToEnterBP, Duel.IsBattlePhase]
    examples:
      - title: It holds until Main Phase 2.
        duel: |
          local titan = you.monster("Basalt Titan")
          local fox = you.hand("Cinder Fox")

          >>> aux.bpcon()
          true
          >>> you.attack(titan)
          >>> aux.bpcon()
          true
          >>> you.summon(fox)
          >>> Duel.GetCurrentPhase() == PHASE_MAIN2, aux.bpcon()
          true, false

  - name: aux.exccon
    source: utility
    summary: The condition for "except the turn this card was sent to the GY".
    description: A banished card that was returned to the GY with `REASON_RETURN` was not sent there, so it passes at once.
    params:
      - use: helper_condition_result
    returns:
      - {name: allowed, type: boolean, description: "False during the turn in which the card was sent where it is."}
    related: [Card.GetTurnID, aux.bfgcost, REASON_RETURN]
    examples:
      - title: The effect in the GY has to wait for a later turn.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {type=EFFECT_TYPE_IGNITION, range=LOCATION_GRAVE, condition=aux.exccon})

          >>> Duel.SendtoGrave(fox, REASON_EFFECT)
          1
          >>> you.can_activate(fox)
          false
          >>> you.end_turn()
          >>> opp.end_turn()
          >>> you.can_activate(fox)
          true

  - name: aux.bdcon
    source: utility
    summary: The condition for "when this card destroys a monster by battle".
    description: |
      Use it with `EVENT_BATTLE_DESTROYING`. It checks that this card is still the one that battled, so it fails if the
      card was destroyed in the same battle. `aux.bdocon`, `aux.bdgcon` and `aux.bdogcon` add "opponent's" (o) and "and sends
      it to the GY" (g).
    params:
      - use: helper_condition_result
      - use: helper_unread_arguments
    returns:
      - {name: survived, type: boolean, description: "Whether the card is still related to the battle."}
    related: [EVENT_BATTLE_DESTROYING, Card.IsRelateToBattle, aux.bdocon, aux.bdgcon, aux.bdogcon]
    examples:
      - title: Winning a battle gains LP; a battle that destroys both monsters does not.
        duel: |
          local drake = you.monster("Gale Drake")
          local fox = you.monster("Cinder Fox")
          local imp = opp.monster("Pebble Imp")
          local rival = opp.monster("Cinder Fox")
          for _, c in ipairs{drake, fox} do
            give(c, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_F, code=EVENT_BATTLE_DESTROYING, condition=aux.bdcon,
              operation=function(e, tp) Duel.Recover(tp, 500, REASON_EFFECT) end})
          end

          >>> you.attack(drake, imp)
          >>> resolve()
          >>> Duel.GetLP(0)
          8500
          >>> you.attack(fox, rival)
          >>> resolve()
          >>> Duel.GetLP(0), where(rival)
          8500, "opponent's GY"

  - name: aux.bdocon
    source: utility
    summary: The condition for "when this card destroys an opponent's monster by battle".
    description: It is `aux.bdcon`, and the two monsters must have had different controllers. Where the destroyed monster goes does not matter, so Tokens count.
    params:
      - use: helper_condition_result
      - use: helper_unread_arguments
    returns:
      - {name: met, type: boolean, description: "Whether the card survived a battle with an opponent's monster."}
    related: [aux.bdcon, aux.bdogcon, STATUS_OPPO_BATTLE]
    examples:
      - title: Destroying a Token is enough.
        duel: |
          local drake = you.monster("Gale Drake")
          local token = opp.monster("Wisp Token")
          local spoils = give(drake, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_F, code=EVENT_BATTLE_DESTROYING,
            condition=aux.bdocon, operation=function(e, tp) Duel.Recover(tp, 500, REASON_EFFECT) end})

          >>> aux.bdocon(spoils)
          false
          >>> you.attack(drake, token)
          >>> resolve()
          >>> Duel.GetLP(0)
          8500

  - name: aux.bdgcon
    source: utility
    summary: The condition for "when this card destroys a monster by battle and sends it to the GY".
    description: |
      It is `aux.bdcon`, and the destroyed card must now be a monster in the GY. Tokens, Trap Monsters, Pendulum Monsters
      that went to the Extra Deck and monsters that were banished instead do not count.
    params:
      - use: helper_condition_result
      - use: helper_unread_arguments
    returns:
      - {name: met, type: boolean, description: "Whether the card survived and its victim is in the GY."}
    related: [aux.bdcon, aux.bdogcon, Card.GetBattleTarget]
    examples:
      - title: A Pendulum Monster never reaches the GY.
        duel: |
          local drake = you.monster("Gale Drake")
          local acrobat = opp.monster("Dawn Acrobat")
          local imp = opp.monster("Pebble Imp")
          give(drake, {code=EFFECT_EXTRA_ATTACK, value=1})
          give(drake, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_F, code=EVENT_BATTLE_DESTROYING,
            condition=aux.bdgcon, operation=function(e, tp) Duel.Recover(tp, 500, REASON_EFFECT) end})

          >>> you.attack(drake, acrobat)
          >>> resolve()
          >>> Duel.GetLP(0)
          8000
          >>> you.attack(drake, imp)
          >>> resolve()
          >>> Duel.GetLP(0)
          8500

  - name: aux.bdogcon
    source: utility
    summary: The condition for "when this card destroys an opponent's monster by battle and sends it to the GY".
    description: It asks everything that `aux.bdocon` and `aux.bdgcon` ask. Choose it when the effect goes on to use the monster in the GY, which is `e:GetHandler():GetBattleTarget()`.
    params:
      - use: helper_condition_result
      - use: helper_unread_arguments
    returns:
      - {name: met, type: boolean, description: "Whether the card survived and the opponent's monster is in the GY."}
    related: [aux.bdocon, aux.bdgcon, Card.GetBattleTarget]
    examples:
      - title: The card gains LP equal to its victim's ATK, unless the victim is banished instead.
        duel: |
          local drake = you.monster("Gale Drake")
          local fox = opp.monster("Cinder Fox")
          local imp = opp.monster("Pebble Imp")
          give(imp, {code=EFFECT_LEAVE_FIELD_REDIRECT, value=LOCATION_REMOVED})
          give(drake, {code=EFFECT_EXTRA_ATTACK, value=1})
          give(drake, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_F, code=EVENT_BATTLE_DESTROYING, condition=aux.bdogcon,
            operation=function(e, tp) Duel.Recover(tp, e:GetHandler():GetBattleTarget():GetAttack(), REASON_EFFECT) end})

          >>> you.attack(drake, fox)
          >>> resolve()
          >>> Duel.GetLP(0)
          9200
          >>> you.attack(drake, imp)
          >>> resolve()
          >>> Duel.GetLP(0)
          9200

  - name: aux.dsercon
    source: utility
    summary: The condition for "at the end of the Damage Step, if this card battled", whether or not it survived.
    description: |
      Use it with `EVENT_DAMAGE_STEP_END`. It passes if the card is still in the battle or was destroyed by it, so the effect
      can activate from the GY. It fails if an effect took the card off the field during the Damage Step, unless the battle
      had already marked it as destroyed.
    params:
      - use: helper_condition_result
      - use: helper_unread_arguments
    returns:
      - {name: battled, type: boolean, description: "Whether the card saw the battle through."}
    related: [EVENT_DAMAGE_STEP_END, STATUS_BATTLE_DESTROYED, aux.bdcon]
    examples:
      - title: A monster that loses its battle still stings.
        duel: |
          local imp = you.monster("Pebble Imp")
          local drake = opp.monster("Gale Drake")
          give(imp, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_F, code=EVENT_DAMAGE_STEP_END, condition=aux.dsercon,
            operation=function(e, tp) Duel.Damage(1 - tp, 500, REASON_EFFECT) end})

          >>> you.attack(imp, drake)
          >>> resolve()
          >>> where(imp), Duel.GetLP(1)
          "your GY", 7500

  - name: aux.dogcon
    source: utility
    summary: The condition for "if this card in your possession is destroyed by your opponent's card and sent to your GY".
    description: |
      Use it with `EVENT_TO_GRAVE`. Battle and effects both count, and the card may have been anywhere, such as the hand.
      It must have been yours at the time, so it fails if the opponent had taken control of it.
    params:
      - use: helper_event
    returns:
      - {name: met, type: boolean, description: "Whether the opponent destroyed it while it was yours."}
    related: [aux.dogfcon, EVENT_TO_GRAVE, Card.IsPreviousControler]
    examples:
      - title: Destroying your own card does not count; losing a battle does.
        duel: |
          local relic = define{name="Vengeful Relic", effects={{type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_F,
            code=EVENT_TO_GRAVE, condition=aux.dogcon, operation=function(e, tp) Duel.Damage(1 - tp, 500, REASON_EFFECT) end}}}
          local first, second = you.monster(relic), you.monster(relic)
          local drake = opp.monster("Gale Drake")

          >>> Duel.Destroy(first, REASON_EFFECT)
          1
          >>> resolve()
          >>> Duel.GetLP(1)
          8000
          >>> you.attack(second, drake)
          >>> resolve()
          >>> Duel.GetLP(1)
          7500

  - name: aux.dogfcon
    source: utility
    summary: The condition for "if this card you control is destroyed by your opponent's card and sent to your GY".
    description: It is `aux.dogcon`, and the card must have been on the field.
    params:
      - use: helper_event
    returns:
      - {name: met, type: boolean, description: "Whether the opponent destroyed it on your field."}
    related: [aux.dogcon, Card.IsPreviousLocation]
    examples:
      - title: The opponent destroys a copy in the hand and a copy on the field, and only one answers.
        duel: |
          local relic = define{name="Vengeful Relic", effects={{type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_F,
            code=EVENT_TO_GRAVE, condition=aux.dogfcon, operation=function(e, tp) Duel.Damage(1 - tp, 500, REASON_EFFECT) end}}}
          you.hand(relic)
          you.monster(relic)
          local ruin = opp.facedown(define{name="Ruin", type=TYPE_TRAP, effects={{operation=function(e, tp)
            Duel.Destroy(Duel.GetFieldGroup(tp, 0, LOCATION_HAND + LOCATION_MZONE), REASON_EFFECT)
          end}}})

          >>> opp.activate(ruin)
          >>> resolve()
          >>> Duel.GetFieldGroupCount(0, LOCATION_GRAVE, 0), Duel.GetLP(1)
          2, 7500

  - name: aux.tkfcon
    source: utility
    summary: The condition for "while you control a Token".
    description: It works for continuous effects too, whose conditions receive only `e`. From your own code, `aux.tkfcon(nil,p)` asks about any player.
    params:
      - {name: e, type: Effect, nullable: true, description: "Read only when `tp` is missing."}
      - {name: tp, type: player, default_text: "the controller of the effect's card", nullable: true, description: "Whose field to look at."}
    returns:
      - {name: has_token, type: boolean, description: "Whether that player controls at least one Token."}
    related: [TYPE_TOKEN]
    examples:
      - title: A bonus that lasts as long as your own Token does.
        duel: |
          local fox = you.monster("Cinder Fox")
          local token = you.monster("Wisp Token")
          opp.monster("Wisp Token")
          give(fox, {code=EFFECT_UPDATE_ATTACK, property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_MZONE,
            condition=aux.tkfcon, value=800})

          >>> fox:GetAttack()
          2000
          >>> Duel.Destroy(token, REASON_EFFECT)
          1
          >>> fox:GetAttack()
          1200

  - name: aux.damcon1
    source: utility
    summary: The condition for "when an effect is activated that would inflict damage to you".
    description: |
      Use it with `EVENT_CHAINING`. It reads what the activated effect announced with `Duel.SetOperationInfo`, so it misses
      a script that announces nothing. Damage to both players counts, and so does your own effect.

      It allows for `EFFECT_REVERSE_DAMAGE` and `EFFECT_REVERSE_RECOVER`, so a gain of LP that would be turned into damage
      counts. It is false while you have `EFFECT_NO_EFFECT_DAMAGE`, but does not notice `EFFECT_REFLECT_DAMAGE`.
    params:
      - use: helper_event
    returns:
      - {name: would_hurt, type: boolean, nullable: true, description: "Whether Chain Link `ev` threatens `tp` with damage. No may be false or nil."}
    related: [Duel.GetOperationInfo, CATEGORY_DAMAGE, EVENT_CHAINING]
    examples:
      - title: The same activation would damage one player and not the other.
        duel: |
          local adept = you.monster("Ember Adept")
          local umbrella = opp.facedown(define{name="Umbrella", type=TYPE_TRAP, effects={{code=EVENT_CHAINING,
            condition=aux.damcon1, operation=function(e, tp, eg, ep, ev) Duel.NegateActivation(ev) end}}})

          >>> you.activate(adept)
          -- Asked for player 0 about Chain Link 1.
          >>> aux.damcon1(nil, 0, nil, 0, 1)
          false
          >>> opp.chain(umbrella)
          >>> resolve()
          >>> Duel.GetLP(1)
          8000

  - name: aux.NegateSummonCondition
    source: utility
    summary: The condition for an effect that negates a Summon; that effect must be Chain Link 1.
    description: |
      Use it with `EVENT_SUMMON`, `EVENT_FLIP_SUMMON` or `EVENT_SPSUMMON`. It uses `Duel.GetReadyChain`, which does not count a
      Chain Link that is still choosing its targets. So it also holds for a card that copies such an effect as it is activated.
    returns:
      - {name: no_chain, type: boolean, description: "True while no finished activation is on the chain."}
    related: [Duel.NegateSummon, Duel.GetReadyChain, EVENT_SUMMON]
    examples:
      - title: A Trap negates a Normal Summon, and once it is on the chain a second one could not join it.
        duel: |
          local fox = you.hand("Cinder Fox")
          local veto = opp.facedown(define{name="Veto", type=TYPE_TRAP+TYPE_COUNTER, effects={{code=EVENT_SUMMON,
            condition=aux.NegateSummonCondition,
            operation=function(e, tp, eg) Duel.NegateSummon(eg); Duel.Destroy(eg, REASON_EFFECT) end}}})

          >>> you.summon(fox)
          >>> opp.activate(veto)
          >>> aux.NegateSummonCondition()
          false
          >>> resolve()
          >>> where(fox)
          "your GY"

  - name: aux.nbcon
    source: utility
    summary: Says whether "negate the activation, and if you do, banish it" could banish the card.
    description: |
      The player must be allowed to banish. The card must be banishable too, unless it has already left the place where it
      was activated. It does not ask whether the activation can be negated: only the result of `Duel.NegateActivation` tells that.
    mistake: Giving it to `Effect.SetCondition`. Its arguments are not a condition's; call it from your target callback, or use `aux.nbtg`.
    params:
      - {name: tp, type: player, description: "Who would banish."}
      - {name: re, type: Effect, description: "The activated effect."}
    returns:
      - {name: possible, type: boolean, description: "Whether banishing is allowed. Immunity is not tested."}
    related: [aux.nbtg, aux.ndcon, Duel.IsPlayerCanRemove]
    examples:
      - title: Of two activations, one is by a card that cannot be banished.
        duel: |
          local free = you.monster("Ember Adept")
          local anchored = you.monster("Ember Adept")
          give(anchored, {code=EFFECT_CANNOT_REMOVE})

          >>> you.activate(free)
          >>> aux.nbcon(1, Duel.GetChainInfo(1, CHAININFO_TRIGGERING_EFFECT))
          true
          >>> you.activate(anchored)
          >>> aux.nbcon(1, Duel.GetChainInfo(1, CHAININFO_TRIGGERING_EFFECT))
          false

  - name: aux.nbtg
    source: utility
    summary: The target callback for "negate the activation, and if you do, banish it".
    description: |
      It allows the activation when `aux.nbcon` does. It then announces `CATEGORY_NEGATE`, and `CATEGORY_REMOVE` if the card
      is still where it was activated. It gives your effect `CATEGORY_GRAVE_ACTION` when answering an effect in the GY, and
      takes it away otherwise. The condition and the operation are yours to write.
    params:
      - use: helper_event
      - use: helper_chk
    returns:
      - {name: possible, type: boolean, optional: true, description: "Only when `chk` is 0."}
    related: [aux.nbcon, Duel.NegateActivation, Duel.IsChainNegatable]
    examples:
      - title: A Counter Trap announces the banishing, and then does it.
        duel: |
          local adept = you.monster("Ember Adept")
          local erase = opp.facedown(define{name="Erase", type=TYPE_TRAP+TYPE_COUNTER, effects={{code=EVENT_CHAINING,
            category=CATEGORY_NEGATE+CATEGORY_REMOVE, target=aux.nbtg,
            condition=function(e, tp, eg, ep, ev) return Duel.IsChainNegatable(ev) end,
            operation=function(e, tp, eg, ep, ev, re)
              if Duel.NegateActivation(ev) and re:GetHandler():IsRelateToEffect(re) then
                Duel.Remove(eg, POS_FACEUP, REASON_EFFECT)
              end
            end}}})

          >>> you.activate(adept)
          >>> opp.chain(erase)
          >>> Duel.GetOperationInfo(2, CATEGORY_REMOVE)
          true, {Ember Adept}, 1, 0, 0
          >>> resolve()
          >>> adept:IsLocation(LOCATION_REMOVED), Duel.GetLP(1)
          true, 8000

  - name: aux.ndcon
    source: utility
    summary: Says whether "negate the activation, and if you do, shuffle it into the Deck" could return the card.
    description: |
      For the activation of a Spell or Trap Card it always says yes, although `Card.IsAbleToDeck` says no for one
      that is already bound for the GY. Any other card must be able to go to the Deck, unless it has already left.
      Call it from your target callback when `chk` is 0.
    params:
      - {name: tp, type: player, description: "Who would return it. Not read."}
      - {name: re, type: Effect, description: "The activated effect."}
    returns:
      - {name: possible, type: boolean, description: "Whether the effect may be activated in response."}
    related: [aux.nbcon, Card.CancelToGrave, Card.IsAbleToDeck]
    examples:
      - title: It accepts a Normal Spell on the chain, which the plain test refuses.
        duel: |
          you.deck("Pebble Imp")
          local study = you.hand("Quiet Study")

          >>> you.activate(study)
          >>> study:IsAbleToDeck(), aux.ndcon(1, Duel.GetChainInfo(1, CHAININFO_TRIGGERING_EFFECT))
          false, true
