format: 1
topic: Gemini monsters
summary: Monsters that are Normal until they are Normal Summoned a second time. The API calls them "dual".
functions:
  - name: aux.EnableDualAttribute
    source: procedure
    summary: Gives a monster the Gemini rules.
    description: |
      Face-up in a Monster Zone, and in the GY, the monster is a Normal Monster and not an Effect Monster. On the
      field it can be Normal Summoned again, which uses the turn's Normal Summon and makes it an Effect Monster. In
      the hand and Deck it is an Effect Monster. While its effects are negated it is an Effect Monster too, and
      cannot be Summoned again. Its database type should include `TYPE_DUAL` and `TYPE_EFFECT`.
    mistake: >-
      Expecting it to switch the monster's other effects off. They work from the start unless each has `aux.IsDualState`
      as its condition.
    params:
      - {name: c, type: Card, description: The Gemini monster.}
    related: [aux.IsDualState, Card.IsDualState, Card.EnableDualState, EFFECT_DUAL_SUMMONABLE]
    examples:
      - title: The second Normal Summon turns it from a Normal Monster into an Effect Monster.
        duel: |
          local squire = you.monster(define{name="Sleeping Squire", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_DUAL,
            script=function(c) aux.EnableDualAttribute(c) end})

          >>> squire:IsType(TYPE_NORMAL), squire:IsType(TYPE_EFFECT)
          true, false
          >>> you.summon(squire)
          >>> resolve()
          >>> squire:IsType(TYPE_NORMAL), squire:IsType(TYPE_EFFECT)
          false, true

  - name: aux.IsDualState
    source: procedure
    summary: A condition that holds while the effect's Gemini monster has gained its effects.
    description: |
      It is `Card.IsDualState` for the effect's handler, and is also false while that card's effects are negated. Give
      it straight to `Effect.SetCondition`, or call it as `aux.IsDualState(e)` inside a longer condition.
    mistake: Passing a card. This one takes the effect; `Card.IsDualState` takes the card.
    params:
      - {name: e, type: Effect, description: An effect of the Gemini monster.}
    returns:
      - {name: awake, type: boolean, description: True if it has gained its effects and is not negated.}
    related: [aux.EnableDualAttribute, aux.IsNotDualState, Card.IsDualState]
    examples:
      - title: The ATK gain starts with the second Summon.
        duel: |
          local squire = you.monster(define{name="Sleeping Squire", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_DUAL, attack=1000,
            script=function(c) aux.EnableDualAttribute(c) end, effects={
            {code=EFFECT_UPDATE_ATTACK, property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_MZONE,
             condition=aux.IsDualState, value=800}}})

          >>> squire:GetAttack()
          1000
          >>> you.summon(squire)
          >>> resolve()
          >>> squire:GetAttack()
          1800

  - name: aux.IsNotDualState
    source: procedure
    summary: A condition that holds while the effect's Gemini monster has not gained its effects.
    description: The exact opposite of `aux.IsDualState`, so it is also true for a monster that was Summoned again but is negated.
    params:
      - {name: e, type: Effect, description: An effect of the Gemini monster.}
    returns:
      - {name: asleep, type: boolean, description: "True if it has not gained its effects, or is negated."}
    related: [aux.IsDualState, aux.EnableDualAttribute]
    examples:
      - title: A drawback that ends when the monster gains its effects.
        duel: |
          local squire = you.monster(define{name="Sleeping Squire", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_DUAL,
            script=function(c) aux.EnableDualAttribute(c) end})
          give(squire, {code=EFFECT_UPDATE_ATTACK, property=EFFECT_FLAG_SINGLE_RANGE, range=LOCATION_MZONE,
            condition=aux.IsNotDualState, value=-600})

          >>> squire:GetAttack()
          400
          >>> squire:EnableDualState()
          >>> squire:GetAttack()
          1000
