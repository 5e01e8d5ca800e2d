format: 1
family: categories
constants:
  - name: CATEGORY_DESTROY
    value: 0x1
    summary: Destroys cards.
    mistake: >-
      Leaving out `Duel.SetOperationInfo`. Cards that respond to "an effect that would destroy" read that, not
      the category.

  - name: CATEGORY_RELEASE
    value: 0x2
    summary: Tributes cards as its effect. A Tribute paid as a cost does not count.
  - name: CATEGORY_REMOVE
    value: 0x4
    summary: Banishes cards.
  - name: CATEGORY_TOHAND
    value: 0x8
    summary: Adds or returns cards to the hand. Drawing is `CATEGORY_DRAW` instead.
  - name: CATEGORY_SEARCH
    value: 0x20000
    summary: Adds a card from the Deck to the hand. It goes together with `CATEGORY_TOHAND`.
  - name: CATEGORY_TODECK
    value: 0x10
    summary: Returns cards to the Deck.
  - name: CATEGORY_TOEXTRA
    value: 0x80000000
    summary: Returns or adds cards to the Extra Deck.
  - name: CATEGORY_TOGRAVE
    value: 0x20
    summary: Sends cards to the GY without destroying them.
  - name: CATEGORY_DECKDES
    value: 0x40
    summary: Sends cards from the Deck to the GY, typically from the top.
  - name: CATEGORY_HANDES_SELF
    value: 0x80
    summary: Makes the player who uses it discard.
  - name: CATEGORY_HANDES_OPPO
    value: 0x400000000
    summary: Makes the opponent discard.

  - name: CATEGORY_HANDES
    value: 0x400000080
    summary: "Both discard categories together: `CATEGORY_HANDES_SELF+CATEGORY_HANDES_OPPO`."
    mistake: >-
      Using it for an effect that makes only one player discard, as older scripts did. Give the one that
      applies.

  - name: CATEGORY_DRAW
    value: 0x10000
    summary: Makes a player draw.
  - name: CATEGORY_SUMMON
    value: 0x100
    summary: Normal Summons a monster.

  - name: CATEGORY_SPECIAL_SUMMON
    value: 0x200
    summary: Special Summons a monster, or may do so.
    description: Effects that negate "an effect that includes Special Summoning" look for it.

  - name: CATEGORY_TOKEN
    value: 0x400
    summary: Summons Tokens. It goes together with `CATEGORY_SPECIAL_SUMMON`.

  - name: CATEGORY_FUSION_SUMMON
    value: 0x40000000
    summary: Fusion Summons. It goes together with `CATEGORY_SPECIAL_SUMMON`.
    related: [EFFECT_FLAG_FUSION_SUMMON]

  - name: CATEGORY_MSET
    value: 0x100000000
    summary: Sets a monster, or turns one face-down.
  - name: CATEGORY_SSET
    value: 0x200000000
    summary: Sets a Spell or Trap.
  - name: CATEGORY_POSITION
    value: 0x1000
    summary: Changes battle positions.
  - name: CATEGORY_CONTROL
    value: 0x2000
    summary: Changes control of a monster.
  - name: CATEGORY_EQUIP
    value: 0x40000
    summary: Equips a card to a monster. An Equip Spell's activation has it.

  - name: CATEGORY_DISABLE
    value: 0x4000
    summary: Negates effects.
    related: [Duel.NegateEffect, EFFECT_DISABLE]

  - name: CATEGORY_NEGATE
    value: 0x10000000
    summary: Negates an activation.
    related: [Duel.NegateActivation]

  - name: CATEGORY_DISABLE_SUMMON
    value: 0x8000
    summary: Negates a Summon.
    related: [Duel.NegateSummon]

  - name: CATEGORY_DAMAGE
    value: 0x80000
    summary: Inflicts effect damage. Paying or losing LP is not damage.
    related: [aux.damcon1]

  - name: CATEGORY_RECOVER
    value: 0x100000
    summary: Makes a player gain LP.
  - name: CATEGORY_ATKCHANGE
    value: 0x200000
    summary: Changes ATK. It does not allow the effect in the Damage Step; `EFFECT_FLAG_DAMAGE_STEP` does.
  - name: CATEGORY_DEFCHANGE
    value: 0x400000
    summary: Changes DEF.
  - name: CATEGORY_COUNTER
    value: 0x800000
    summary: Places counters.

  - name: CATEGORY_COIN
    value: 0x1000000
    summary: Tosses a coin.
    related: [EFFECT_FLAG_COIN]

  - name: CATEGORY_DICE
    value: 0x2000000
    summary: Rolls a die.
    related: [EFFECT_FLAG_DICE]

  - name: CATEGORY_LEAVE_GRAVE
    value: 0x4000000
    summary: >-
      Moves a card out of the GY in a way that no other category covers, such as Setting or equipping it.
    description: >-
      Give the cards with `Duel.SetOperationInfo`, so that effects which lock the GY can negate it.

  - name: CATEGORY_GRAVE_ACTION
    value: 0x800
    summary: >-
      May move a card out of the GY other than by Special Summoning it, when that is not known at activation.
  - name: CATEGORY_GRAVE_SPSUMMON
    value: 0x8000000
    summary: May Special Summon from the GY, when that is not known at activation.
  - name: CATEGORY_ANNOUNCE
    value: 0x20000000
    summary: >-
      Declares a card name on activation. It is given to `Duel.SetOperationInfo`, so that an effect can change
      the declaration.
