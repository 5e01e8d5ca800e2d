format: 1
topic: Reading an effect's settings
summary: Find out whose effect it is, and what its script declared.
functions:
  - name: Effect.GetHandler
    summary: Gets the card that carries an effect.
    description: |
      In a card's own callbacks, `e:GetHandler()` is "this card". For an effect that one card registered
      on another, it is the card that received it; the giver is `Effect.GetOwner`. An effect registered to a
      player has its owner as handler, and an `EFFECT_TYPE_XMATERIAL` effect has the Xyz Monster that
      gained it.

      The card is returned wherever it now is. Before an operation does something to "this card", check
      `Card.IsRelateToEffect`.

      Do not ask an `EFFECT_TYPE_XMATERIAL` effect before it is registered. The core crashes instead of giving nil.
    mistake: >-
      Using `c` in a callback without `local c=e:GetHandler()`. The `c` of `initial_effect` is not
      visible in the script's other functions.
    params:
      - use: self_effect
    returns:
      - {name: handler, type: Card, nullable: true, description: "The card, or nil if the effect has not been registered."}
    related: [Effect.GetOwner, Effect.GetHandlerPlayer, Card.IsRelateToEffect]
    examples:
      - title: Each copy of a card finds itself through its own effect.
        duel: |
          local moth = define{name="Homing Moth", effects={{
            type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE,
            operation=function(e)
              local c = e:GetHandler()
              if c:IsRelateToEffect(e) then Duel.SendtoHand(c, nil, REASON_EFFECT) end
            end,
          }}}
          local first, second = you.monster(moth), you.monster(moth)

          >>> you.activate(second)
          >>> resolve()
          >>> first:IsOnField(), where(second)
          true, "your hand"
      - title: The handler is the card that the effect was registered to.
        duel: |
          local spell, fox = you.grave("Quiet Study"), you.monster("Cinder Fox")
          local e1 = Effect.CreateEffect(spell)
          e1:SetType(EFFECT_TYPE_SINGLE)
          e1:SetCode(EFFECT_CANNOT_ATTACK)

          >>> e1:GetHandler()
          nil
          >>> local id = fox:RegisterEffect(e1)
          >>> e1:GetHandler()
          <Cinder Fox>

  - name: Effect.GetOwner
    summary: Gets the card that an effect comes from.
    description: |
      This is the card given to `Effect.CreateEffect`. For a printed effect it is the same as
      `Effect.GetHandler`; they differ once a card puts an effect on another card. "Unaffected by other
      cards' effects" compares owners. An `EFFECT_TYPE_XMATERIAL` effect counts as owned by the Xyz
      Monster that gained it, and one handed out by `EFFECT_TYPE_GRANT` by the card that received it.

      An `EFFECT_TYPE_XMATERIAL` effect finds its owner through its material, so until it is registered this crashes
      the core.
    mistake: Expecting a player, as from `Card.GetOwner`. The player is `Effect.GetOwnerPlayer`.
    params:
      - use: self_effect
    returns:
      - {name: owner, type: Card, description: "The source card, wherever it now is."}
    related: [Effect.GetHandler, Effect.GetOwnerPlayer, Effect.CreateEffect]
    examples:
      - title: A Spell's effect on a monster is owned by the Spell.
        duel: |
          local spell, fox = you.grave("Quiet Study"), you.monster("Cinder Fox")
          local e1 = Effect.CreateEffect(spell)
          e1:SetType(EFFECT_TYPE_SINGLE)
          e1:SetCode(EFFECT_CANNOT_ATTACK)
          fox:RegisterEffect(e1)

          >>> e1:GetOwner(), e1:GetHandler()
          <Quiet Study>, <Cinder Fox>

  - name: Effect.GetHandlerPlayer
    summary: Gets the player who controls an effect now.
    description: |
      This is the current controller of the handler, or the player given to `Duel.RegisterEffect`. It is
      the way to get "you" in the condition, filter or value of a passive effect, where a player
      argument, if there is one, may be the opponent. In an operation prefer `tp`, which stays the
      activating player even if the card has changed sides.
    mistake: Calling it on an effect that is not registered yet. There is no handler to ask, and the duel crashes.
    params:
      - use: self_effect
    returns:
      - {name: player, type: player, description: "0 or 1, or `PLAYER_NONE` while the handler has no controller, as in `initial_effect` or as Xyz material."}
    related: [Effect.GetOwnerPlayer, Effect.GetHandler, Card.GetControler]
    examples:
      - title: It follows the card when control changes.
        duel: |
          local fox = you.monster("Cinder Fox")
          local e1 = give(fox, {code=EFFECT_UPDATE_ATTACK, value=100})

          >>> e1:GetHandlerPlayer()
          0
          >>> local taken = Duel.GetControl(fox, 1)
          >>> e1:GetHandlerPlayer()
          1

  - name: Effect.GetOwnerPlayer
    summary: Gets the player that an effect counts as coming from.
    description: |
      This is the player to compare for "your opponent's card effects". It is whoever last activated the
      effect, or was given it by `Duel.RegisterEffect` or `Effect.SetOwnerPlayer`. Otherwise an effect
      made during another effect belongs to that effect's player, and a printed one to the current
      controller of its card.

      In `initial_effect`, an `EFFECT_TYPE_XMATERIAL` effect has no player until it is registered, and asking for one
      crashes the core.
    params:
      - use: self_effect
    returns:
      - {name: player, type: player, description: "The player. It has nothing to do with whose Deck the card started in."}
    related: [Effect.GetHandlerPlayer, Effect.SetOwnerPlayer, Effect.GetOwner]
    examples:
      - title: An effect that you put on an opponent's monster is still yours.
        duel: |
          local fox = opp.monster("Cinder Fox")

          >>> local curse = give(fox, {code=EFFECT_CANNOT_ATTACK})
          >>> curse:GetOwnerPlayer(), curse:GetHandlerPlayer()
          0, 1

  - name: Effect.GetDescription
    summary: Gets the string id that names an effect.
    description: |
      The usual use is `Duel.Hint(HINT_OPSELECTED,1-tp,e:GetDescription())` in a target callback, which
      tells the opponent which of a card's effects was activated. The words themselves are known only to
      the client.
    params:
      - use: self_effect
    returns:
      - {name: description, type: description, description: "The id given to `Effect.SetDescription`, or 0."}
    related: [Effect.SetDescription, aux.Stringid, Duel.Hint]
    examples:
      - title: Telling which of a card's two effects is on the Chain.
        duel: |
          local fox = you.monster("Cinder Fox")
          local id = fox:GetCode()
          give(fox, {type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE, description=aux.Stringid(id, 0)})
          give(fox, {type=EFFECT_TYPE_IGNITION, range=LOCATION_MZONE, description=aux.Stringid(id, 1)})

          >>> you.activate(fox, effect(2))
          >>> Duel.GetChainInfo(1, CHAININFO_TRIGGERING_EFFECT):GetDescription() == aux.Stringid(id, 1)
          true

  - name: Effect.GetCode
    summary: Gets an effect's code.
    description: |
      It is the `EFFECT_*` or `EVENT_*` value from `Effect.SetCode`. A callback shared by an effect and its
      clone can use it to tell which event fired. Compare it with `==`, since codes are not flags.
    mistake: Expecting a passcode. The passcode of the effect's card is `e:GetHandler():GetCode()`.
    params:
      - use: self_effect
    returns:
      - {name: code, type: effect_code|event, description: "The code, or 0 if none was set, as on most Ignition Effects."}
    related: [Effect.SetCode, Card.GetCode]
    examples:
      - title: Two Traps that wait for different events.
        duel: |
          local gust, halt = you.hand("Homeward Gust"), you.hand("Halt Order")

          >>> gust:GetActivateEffect():GetCode() == EVENT_FREE_CHAIN
          true
          >>> halt:GetActivateEffect():GetCode() == EVENT_ATTACK_ANNOUNCE
          true

  - name: Effect.GetType
    summary: Gets all the type flags of an effect.
    description: |
      The result includes what `Effect.SetType` added by itself: `EFFECT_TYPE_ACTIONS` on everything that
      is not passive, and `EFFECT_TYPE_FIELD` on activations, Ignition Effects and Quick Effects.
    mistake: Testing `e:GetType()==EFFECT_TYPE_IGNITION`, which is never true. Use `Effect.IsHasType`.
    params:
      - use: self_effect
    returns:
      - {name: type, type: effect_type, description: "`EFFECT_TYPE_*` values added together."}
    related: [Effect.IsHasType, Effect.SetType, Effect.GetActiveType]
    examples:
      - title: More comes back than was put in.
        duel: |
          local fox = you.monster("Cinder Fox")
          local e1 = give(fox, {type=EFFECT_TYPE_IGNITION})

          >>> names("EFFECT_TYPE", e1:GetType())
          "EFFECT_TYPE_IGNITION+EFFECT_TYPE_ACTIONS+EFFECT_TYPE_FIELD"

  - name: Effect.IsHasType
    summary: Tells whether an effect has any of the given type flags.
    description: |
      `re:IsHasType(EFFECT_TYPE_ACTIVATE)` is the test for "a Spell/Trap *Card* is activated", as opposed
      to an effect of a card that is already face-up or in the GY. Whether the effect is a monster's, a
      Spell's or a Trap's is a different question, for `Effect.IsActiveType`.
    mistake: Passing a card type such as `TYPE_SPELL`. It is read as an unrelated `EFFECT_TYPE_*` flag.
    params:
      - use: self_effect
      - {name: type, type: effect_type, description: "`EFFECT_TYPE_*` values. One match is enough."}
    returns:
      - {name: has, type: boolean, description: "True if the effect has at least one of them."}
    related: [Effect.GetType, Effect.IsActiveType, Effect.IsActivated]
    examples:
      - title: A monster's effect is not a card activation.
        duel: |
          local adept = you.monster("Ember Adept")

          >>> you.activate(adept)
          >>> local re = Duel.GetChainInfo(1, CHAININFO_TRIGGERING_EFFECT)
          >>> re:IsHasType(EFFECT_TYPE_ACTIVATE), re:IsHasType(EFFECT_TYPE_ACTIVATE+EFFECT_TYPE_IGNITION)
          false, true

  - name: Effect.GetProperty
    summary: Gets both sets of an effect's flags.
    description: |
      A copying effect takes on the targeting of its model with `e:SetProperty(te:GetProperty())`. The
      first result also holds the flags that the game keeps itself, such as `EFFECT_FLAG_INITIAL` on a
      printed effect, so do not compare it with `==`.
    params:
      - use: self_effect
    returns:
      - {name: flags, type: effect_flag, description: "The `EFFECT_FLAG_*` values."}
      - {name: flags2, type: integer, description: "The `EFFECT_FLAG2_*` values."}
    related: [Effect.SetProperty, Effect.IsHasProperty]
    examples:
      - title: A printed effect carries a flag that its script never set.
        duel: |
          local comet = you.hand("Stray Comet")

          >>> local flags, flags2 = comet:GetActivateEffect():GetProperty()
          >>> flags == EFFECT_FLAG_CARD_TARGET+EFFECT_FLAG_INITIAL, flags2
          true, 0

  - name: Effect.IsHasProperty
    summary: Tells whether an effect has any of the given flags.
    description: |
      Most often it asks whether an effect targets: `re:IsHasProperty(EFFECT_FLAG_CARD_TARGET)`. Within
      each argument one matching flag is enough, but if both are given, each must match. An argument of 0
      is not tested.
    mistake: Misspelling the flag. It counts as 0, nothing is tested, and the result is true for every effect.
    params:
      - use: self_effect
      - {name: flags, type: effect_flag, description: "`EFFECT_FLAG_*` values, or 0."}
      - {name: flags2, type: integer, default: 0, description: "`EFFECT_FLAG2_*` values, or 0."}
    returns:
      - {name: has, type: boolean, description: "True if every argument that is not 0 matches."}
    related: [Effect.GetProperty, Effect.SetProperty, EFFECT_FLAG_CARD_TARGET]
    examples:
      - title: One Spell targets and the other does not.
        duel: |
          local comet = you.hand("Stray Comet"):GetActivateEffect()
          local study = you.hand("Quiet Study"):GetActivateEffect()

          >>> comet:IsHasProperty(EFFECT_FLAG_CARD_TARGET), study:IsHasProperty(EFFECT_FLAG_CARD_TARGET)
          true, false
          >>> study:IsHasProperty(0)
          true

  - name: Effect.GetCategory
    summary: Gets all the categories that an effect declares.
    description: |
      Since `Effect.SetCategory` replaces, adding a category takes this:
      `e:SetCategory(e:GetCategory()|CATEGORY_DRAW)`. Use `|` and not `+`, because the category may still
      be there from an earlier activation.
    params:
      - use: self_effect
    returns:
      - {name: category, type: category, description: "`CATEGORY_*` values added together, or 0."}
    related: [Effect.SetCategory, Effect.IsHasCategory]
    examples:
      - title: Adding a category to those already declared.
        duel: |
          local e1 = you.hand("Stray Comet"):GetActivateEffect()

          >>> e1:SetCategory(e1:GetCategory() | CATEGORY_DRAW)
          >>> names("CATEGORY", e1:GetCategory())
          "CATEGORY_DRAW+CATEGORY_DESTROY"

  - name: Effect.IsHasCategory
    summary: Tells whether an effect declares any of the given categories.
    description: |
      It reports what the script declared with `Effect.SetCategory`, not what the effect will really do
      this time. For which cards and how many, use `Duel.GetOperationInfo`.
    params:
      - use: self_effect
      - {name: category, type: category, description: "`CATEGORY_*` values. One match is enough."}
    returns:
      - {name: has, type: boolean, description: "True if the effect declares at least one of them."}
    related: [Effect.SetCategory, Effect.GetCategory, Duel.GetOperationInfo]
    examples:
      - title: A sum of categories means "any of these".
        duel: |
          local e1 = you.hand("Stray Comet"):GetActivateEffect()

          >>> e1:IsHasCategory(CATEGORY_DRAW), e1:IsHasCategory(CATEGORY_DRAW+CATEGORY_DESTROY)
          false, true

  - name: Effect.GetRange
    summary: Gets the locations in which an effect works.
    description: |
      This is the setting from `Effect.SetRange`, not where the card is or was activated; for that see
      `Effect.GetActivateLocation`. A card activation has the range that `Effect.SetType` gave it.
    params:
      - use: self_effect
    returns:
      - {name: range, type: location, description: "`LOCATION_*` values added together, or 0 if none was set."}
    related: [Effect.SetRange, Effect.IsHasRange, Effect.GetActivateLocation]
    examples:
      - title: The range that a Spell's activation gets automatically.
        duel: |
          local study = you.grave("Quiet Study")

          >>> names("LOCATION", study:GetActivateEffect():GetRange())
          "LOCATION_FZONE+LOCATION_SZONE+LOCATION_HAND"

  - name: Effect.IsHasRange
    summary: Tells whether an effect's range includes any of the given locations.
    description: |
      It compares the constants as written, so a Pendulum Effect with the range `LOCATION_PZONE` does not
      match `LOCATION_SZONE`. That makes it a way to tell Pendulum Effects from monster effects in the
      filter of `Card.IsOriginalEffectProperty`.
    params:
      - use: self_effect
      - {name: range, type: location, description: "`LOCATION_*` values. One match is enough."}
    returns:
      - {name: has, type: boolean, description: "True if the range has at least one of them."}
    related: [Effect.GetRange, Effect.SetRange, Card.IsOriginalEffectProperty]
    examples:
      - title: The Pendulum Zone is not the Spell & Trap Zone here.
        duel: |
          local acrobat = you.hand("Dawn Acrobat")
          local e1 = give(acrobat, {type=EFFECT_TYPE_IGNITION, range=LOCATION_PZONE})

          >>> e1:IsHasRange(LOCATION_PZONE), e1:IsHasRange(LOCATION_SZONE)
          true, false
