format: 1
family: chain-info
constants:
  - name: CHAININFO_CHAIN_COUNT
    value: 0x1
    summary: The link's number in the chain, from 1.
  - name: CHAININFO_CHAIN_ID
    value: 0x800
    summary: >-
      A number that identifies this activation for the whole duel. Store it to recognise the link later.
  - name: CHAININFO_TRIGGERING_EFFECT
    value: 0x2
    summary: The Effect that was activated.
  - name: CHAININFO_TRIGGERING_PLAYER
    value: 0x4
    summary: The player who activated it.
  - name: CHAININFO_TRIGGERING_CONTROLER
    value: 0x8
    summary: The player who controlled the card at activation. Note the single L.

  - name: CHAININFO_TRIGGERING_LOCATION
    value: 0x10
    summary: Where the card was at activation, even if its cost has since moved it.
    description: A Spell or Trap activated from the hand counts as in `LOCATION_SZONE`.
    mistake: >-
      Comparing it with `==`. In the Field Zone or a Pendulum Zone it has `LOCATION_FZONE` or `LOCATION_PZONE`
      added to `LOCATION_SZONE`.

  - name: CHAININFO_TRIGGERING_SEQUENCE
    value: 0x20
    summary: The card's zone number at activation, or its place in a pile.
  - name: CHAININFO_TRIGGERING_POSITION
    value: 0x4000
    summary: The card's position at activation.
  - name: CHAININFO_TRIGGERING_CODE
    value: 0x8000
    summary: The card's passcode (name) at activation, after any change of name.
  - name: CHAININFO_TRIGGERING_CODE2
    value: 0x10000
    summary: The card's second name at activation, or 0.
  - name: CHAININFO_TRIGGERING_LEVEL
    value: 0x40000
    summary: The card's Level at activation; 0 if it has none.
  - name: CHAININFO_TRIGGERING_RANK
    value: 0x80000
    summary: The card's Rank at activation; 0 if it has none.
  - name: CHAININFO_TRIGGERING_ATTRIBUTE
    value: 0x100000
    summary: The card's Attribute at activation.
  - name: CHAININFO_TRIGGERING_RACE
    value: 0x200000
    summary: The card's monster Type at activation.
  - name: CHAININFO_TRIGGERING_ATTACK
    value: 0x400000
    summary: The card's ATK at activation. Outside a Monster Zone, "?" is -2.
  - name: CHAININFO_TRIGGERING_DEFENSE
    value: 0x800000
    summary: The card's DEF at activation. Outside a Monster Zone, "?" is -2.

  - name: CHAININFO_TARGET_CARDS
    value: 0x40
    summary: The Group of cards that the link targeted, or nil if it has none.
    description: >-
      Cards given to `Duel.SetTargetCard` are here even if the effect does not target. To know whether it does, test
      for `EFFECT_FLAG_CARD_TARGET`.
    mistake: >-
      Acting on the whole group. It still holds targets that have since left, so filter it with
      `Card.IsRelateToEffect`.
    related: [Duel.GetTargetsRelateToChain]

  - name: CHAININFO_TARGET_PLAYER
    value: 0x80
    summary: The player stored with `Duel.SetTargetPlayer`, or `PLAYER_NONE`.
  - name: CHAININFO_TARGET_PARAM
    value: 0x100
    summary: The number stored with `Duel.SetTargetParam`, or 0.

  - name: CHAININFO_DISABLE_REASON
    value: 0x200
    summary: The Effect that negated this link, or nil.
    description: >-
      Only `Duel.NegateActivation` and `Duel.NegateEffect` record it. It stays nil for a link that fails
      because its card is negated.

  - name: CHAININFO_DISABLE_PLAYER
    value: 0x400
    summary: The player who negated this link, or `PLAYER_NONE`.
    description: |
      Like `CHAININFO_DISABLE_REASON`, it is not recorded for a link that fails because its card is negated.

  - name: CHAININFO_TYPE
    value: 0x1000
    summary: >-
      `TYPE_MONSTER`, `TYPE_SPELL` or `TYPE_TRAP`, going by what the card was treated as at activation.
    description: A card in a Pendulum Zone counts as a Spell, and a Trap Monster as a monster.
    examples:
      - title: A Pendulum Monster is activated as a Spell.
        duel: |
          local dawn = you.hand("Dawn Acrobat")

          >>> you.activate(dawn)
          >>> names("TYPE", Duel.GetChainInfo(1, CHAININFO_TYPE))
          "TYPE_SPELL"
          >>> names("TYPE", Duel.GetChainInfo(1, CHAININFO_EXTTYPE))
          "TYPE_PENDULUM+TYPE_SPELL"

  - name: CHAININFO_EXTTYPE
    value: 0x2000
    summary: All the `TYPE_*` flags that the card had at activation. A Trap Monster's lack `TYPE_TRAP`.
