format: 1
topic: Making callbacks
summary: Filters and other callbacks built from functions that already exist, without writing a new one.
functions:
  - name: aux.TRUE
    source: utility
    summary: A callback that says yes to everything.
    description: |
      Use it where a function is required but you have nothing to test: the filter of "1 card on the field", or
      the group check of `Group.SelectSubGroup`. Many searches also accept nil as their filter; this works with
      those that do not. It ignores its arguments.
    mistake: >-
      Writing `aux.TRUE()` or plain `true`. Both are a boolean, not a function, and the call fails with an error
      such as `Parameter 1 should be "Function".`
    returns:
      - {name: result, type: boolean, description: "Always true."}
    related: [aux.FALSE, aux.NULL]
    examples:
      - title: As a filter it matches every card, face-down ones too.
        duel: |
          opp.monster("Cinder Fox")
          opp.facedown("Homeward Gust")

          >>> Duel.GetMatchingGroup(aux.TRUE, tp, 0, LOCATION_ONFIELD, nil)
          {Cinder Fox, Homeward Gust}
          >>> Duel.GetMatchingGroup(aux.TRUE(), tp, 0, LOCATION_ONFIELD, nil)
          error: Parameter 1 should be "Function".

  - name: aux.FALSE
    source: utility
    summary: A callback that says no to everything.
    description: |
      As the value of `EFFECT_SPSUMMON_CONDITION` it means "cannot be Special Summoned", except by the card's own
      `EFFECT_SPSUMMON_PROC` or by an effect that ignores Summoning conditions. Given to
      `Duel.SetChainLimit` it means "neither player can respond".
    returns:
      - {name: result, type: boolean, description: "Always false."}
    related: [aux.TRUE, Duel.SetChainLimit, EFFECT_SPSUMMON_CONDITION]
    examples:
      - title: A monster that no effect can Special Summon.
        duel: |
          local fox = you.hand("Cinder Fox")
          local hermit = you.hand(define{name="Hermit", effects={
            {code=EFFECT_SPSUMMON_CONDITION, property=EFFECT_FLAG_CANNOT_DISABLE+EFFECT_FLAG_UNCOPYABLE, value=aux.FALSE}}})

          >>> fox:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          true
          >>> hermit:IsCanBeSpecialSummoned(e, 0, tp, false, false)
          false

  - name: aux.NULL
    source: utility
    summary: A callback that does nothing and returns nothing.
    description: Use it for an operation that a helper insists on and your card does not need. As a filter or a condition it counts as false.
    related: [aux.TRUE, aux.FALSE]
    examples:
      - title: It gives no value at all, which a filter reads as no.
        duel: |
          you.monster("Cinder Fox")

          >>> select("#", aux.NULL(1, 2))
          0
          >>> Duel.GetMatchingGroupCount(aux.NULL, tp, LOCATION_MZONE, 0, nil)
          0

  - name: aux.AND
    source: utility
    summary: Joins functions into one that passes when all of them pass.
    description: |
      They are tried in order, and the first to fail ends the test. Every one of them receives all the arguments, so
      two that want different extra arguments must have them fixed first with `aux.FilterBoolFunction`.

      With no functions at all the result is false. A nil in the list, such as a misspelled name, silently ends
      the list there.
    mistake: >-
      Joining `Card.IsType` and `Card.IsAbleToHand` and passing the type as an extra argument. `Card.IsAbleToHand`
      receives it too, and reads it as a player.
    params:
      - {name: "...", type: function, description: "The tests."}
    returns:
      - {name: test, type: function, description: "Returns the first false or nil result, or else the last result."}
    related: [aux.OR, aux.NOT, aux.FilterBoolFunction]
    examples:
      - title: Only the face-up Warrior passes both tests.
        duel: |
          you.monster("Gate Sentry")
          you.monster("Lantern Knight", {pos=POS_FACEDOWN_DEFENSE})
          you.monster("Cinder Fox")

          >>> Duel.GetMatchingGroup(aux.AND(Card.IsFaceup, Card.IsRace), tp, LOCATION_MZONE, 0, nil, RACE_WARRIOR)
          {Gate Sentry}

  - name: aux.OR
    source: utility
    summary: Joins functions into one that passes when any of them passes.
    description: |
      They are tried in order, each with all the arguments, and the first to pass ends the test. You do not need it for
      "WATER or FIRE": one call of `Card.IsAttribute` with both flags does that.
    params:
      - {name: "...", type: function, description: "The tests."}
    returns:
      - {name: test, type: function, description: "Returns the first result that counts as true, or else the last result."}
    related: [aux.AND, aux.NOT]
    examples:
      - title: A face-down monster or a Tuner.
        duel: |
          you.monster("Tuning Cricket")
          you.monster("Lantern Knight", {pos=POS_FACEDOWN_DEFENSE})
          you.monster("Cinder Fox")

          >>> Duel.GetMatchingGroup(aux.OR(Card.IsFacedown, Card.IsType), tp, LOCATION_MZONE, 0, nil, TYPE_TUNER)
          {Tuning Cricket, Lantern Knight}

  - name: aux.NOT
    source: utility
    summary: Turns a function into its opposite.
    description: Extra arguments reach the function as usual. Mind what the opposite includes; "not a Warrior" is also true of every Spell and Trap.
    mistake: Writing `not Card.IsRace` as a filter. That is the value false, not a function.
    params:
      - {name: f, type: function, description: "The test to turn round."}
    returns:
      - {name: test, type: function, description: "Returns true where `f` gives false or nil, and false otherwise."}
    related: [aux.AND, aux.OR, Group.Remove]
    examples:
      - title: The cards in the hand that are not Warriors include a Spell.
        duel: |
          you.hand("Gate Sentry")
          you.hand("Cinder Fox")
          you.hand("Quiet Study")

          >>> Duel.GetMatchingGroup(aux.NOT(Card.IsRace), tp, LOCATION_HAND, 0, nil, RACE_WARRIOR)
          {Cinder Fox, Quiet Study}

  - name: aux.FilterBoolFunction
    source: utility
    summary: Makes a filter from a function and fixed extra arguments.
    description: |
      `aux.FilterBoolFunction(Card.IsRace,RACE_DRAGON)` is short for a function of `c` that returns
      `c:IsRace(RACE_DRAGON)`. It is for places that take a filter but no extra arguments, above all the Summon
      procedures. The filter ignores whatever else it is called with.
    mistake: >-
      Giving it to `Effect.SetTarget` for a field effect. That callback receives the effect first, so the filter
      fails with `Parameter 1 should be "Card".` Use `aux.TargetBoolFunction` there.
    params:
      - {name: f, type: filter, description: "Any function that takes a card first."}
      - {name: "...", type: any, description: "Passed to `f` after the card, every time."}
    returns:
      - {name: filter, type: filter, description: "Takes a card and returns what `f` returns."}
    related: [aux.TargetBoolFunction, aux.FilterEqualFunction, aux.AddXyzProcedure]
    examples:
      - title: The filter keeps its own argument and ignores the caller's.
        duel: |
          local drake = you.hand("Gale Drake")
          local fox = you.hand("Cinder Fox")
          local is_dragon = aux.FilterBoolFunction(Card.IsRace, RACE_DRAGON)

          >>> is_dragon(drake), is_dragon(fox)
          true, false
          >>> Duel.GetMatchingGroup(is_dragon, tp, LOCATION_HAND, 0, nil, RACE_BEAST)
          {Gale Drake}

  - name: aux.FilterEqualFunction
    source: utility
    summary: Makes a filter that passes when a function returns exactly a given value.
    description: |
      Use it with a function that returns a number. Because the match is exact, it can ask for a Normal Spell,
      whose type is `TYPE_SPELL` and nothing more; `Card.IsType` would accept every Spell.
    params:
      - {name: f, type: card_value, description: "Reads a value from a card. Only its first result is compared."}
      - {name: value, type: any, description: "What it must return."}
      - {name: "...", type: any, description: "Passed to `f` after the card."}
    returns:
      - {name: filter, type: filter, description: "Takes a card and returns true or false."}
    related: [aux.FilterBoolFunction, aux.TargetEqualFunction]
    examples:
      - title: A Quick-Play Spell is not exactly `TYPE_SPELL`.
        duel: |
          you.grave("Quiet Study")
          you.grave("Sudden Nap")

          >>> Duel.GetMatchingGroup(aux.FilterEqualFunction(Card.GetType, TYPE_SPELL), tp, LOCATION_GRAVE, 0, nil)
          {Quiet Study}

  - name: aux.TargetBoolFunction
    source: utility
    summary: Makes the callback that says which cards a continuous field effect applies to.
    description: |
      The target callback of a field effect such as an ATK boost receives the effect and then a card. This drops the
      effect and calls `f` with the card. Despite the name it has nothing to do with targeting, and it is not a
      target callback for an activated effect or one with `EFFECT_TYPE_CONTINUOUS`.
    mistake: Using it as the filter of a search, which passes the card first. Use `aux.FilterBoolFunction` there.
    params:
      - {name: f, type: filter, description: "Any function that takes a card first."}
      - {name: "...", type: any, description: "Passed to `f` after the card, every time."}
    returns:
      - {name: target, type: function, description: "Takes an effect and a card, and returns what `f` returns."}
    related: [Effect.SetTarget, Effect.SetTargetRange, aux.FilterBoolFunction, aux.TargetEqualFunction]
    examples:
      - title: Warriors you control gain 500 ATK.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local fox = you.monster("Cinder Fox")
          give(fox, {type=EFFECT_TYPE_FIELD, code=EFFECT_UPDATE_ATTACK, range=LOCATION_MZONE,
            target_range={LOCATION_MZONE, 0}, target=aux.TargetBoolFunction(Card.IsRace, RACE_WARRIOR), value=500})

          >>> sentry:GetAttack() - sentry:GetBaseAttack(), fox:GetAttack() - fox:GetBaseAttack()
          500, 0

  - name: aux.TargetEqualFunction
    source: utility
    summary: Makes a field effect apply to the cards for which a function returns exactly a given value.
    description: It is `aux.FilterEqualFunction` for `Effect.SetTarget`, where the effect comes before the card.
    params:
      - {name: f, type: card_value, description: "Reads a value from a card."}
      - {name: value, type: any, description: "What it must return."}
      - {name: "...", type: any, description: "Passed to `f` after the card."}
    returns:
      - {name: target, type: function, description: "Takes an effect and a card, and returns true or false."}
    related: [aux.TargetBoolFunction, aux.FilterEqualFunction]
    examples:
      - title: The monster in the middle zone gains 1000 ATK.
        duel: |
          local middle = you.monster("Cinder Fox", {zone=2})
          local edge = you.monster("Cinder Fox", {zone=0})
          give(you, {code=EFFECT_UPDATE_ATTACK, target_range={LOCATION_MZONE, 0},
            target=aux.TargetEqualFunction(Card.GetSequence, 2), value=1000})

          >>> middle:GetAttack(), edge:GetAttack()
          2200, 1200

  - name: aux.EffectCategoryFilter
    source: utility
    summary: Makes a test for `Card.IsEffectProperty` that looks for an effect with a given category.
    description: |
      It is how a card asks for "a card with an effect that Special Summons". It sees only what the other script
      declared with `Effect.SetCategory`, not what its operation does.
    params:
      - {name: category, type: category, description: "One or more `CATEGORY_*` flags; any one of them is enough."}
    returns:
      - {name: test, type: function, description: "Takes an Effect, not a Card, and returns true or false."}
    related: [Card.IsEffectProperty, Effect.IsHasCategory, aux.EffectPropertyFilter]
    examples:
      - title: One of two Spells has an effect that draws.
        duel: |
          local study = you.hand("Quiet Study")
          local comet = you.hand("Stray Comet")
          local draws = aux.EffectCategoryFilter(CATEGORY_DRAW)

          >>> study:IsEffectProperty(draws), comet:IsEffectProperty(draws)
          true, false

  - name: aux.EffectPropertyFilter
    source: utility
    summary: Makes a test for `Card.IsEffectProperty` that looks for an effect with a given flag.
    description: Cards that search for "a card with a coin tossing effect" use it with `EFFECT_FLAG_COIN`.
    params:
      - {name: flag, type: effect_flag, description: "One or more `EFFECT_FLAG_*` flags; any one of them is enough."}
    returns:
      - {name: test, type: function, description: "Takes an Effect and returns true or false."}
    related: [Card.IsEffectProperty, Effect.IsHasProperty, aux.MonsterEffectPropertyFilter]
    examples:
      - title: One of two Spells has an effect that targets.
        duel: |
          local study = you.hand("Quiet Study")
          local comet = you.hand("Stray Comet")
          local targets = aux.EffectPropertyFilter(EFFECT_FLAG_CARD_TARGET)

          >>> study:IsEffectProperty(targets), comet:IsEffectProperty(targets)
          false, true

  - name: aux.MonsterEffectPropertyFilter
    source: utility
    summary: Like `aux.EffectPropertyFilter`, but passes over Pendulum Effects.
    description: An effect whose range includes `LOCATION_PZONE` does not count. It does not test that the card is a monster.
    params:
      - {name: flag, type: effect_flag, description: "The flag to look for, such as `EFFECT_FLAG_DICE`."}
    returns:
      - {name: test, type: function, description: "Takes an Effect and returns true or false."}
    related: [aux.EffectPropertyFilter, Card.IsEffectProperty, Effect.IsHasRange]
    examples:
      - title: A die that is rolled only from the Pendulum Zone is not a monster effect.
        duel: |
          local juggler = you.hand(define{name="Juggler", type=TYPE_MONSTER+TYPE_EFFECT+TYPE_PENDULUM, effects={
            {type=EFFECT_TYPE_IGNITION, range=LOCATION_PZONE, property=EFFECT_FLAG_DICE}}})
          local gambler = you.hand(define{name="Gambler", effects={
            {type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE, property=EFFECT_FLAG_DICE}}})
          local rolls = aux.MonsterEffectPropertyFilter(EFFECT_FLAG_DICE)

          >>> juggler:IsEffectProperty(rolls), gambler:IsEffectProperty(rolls)
          false, true
