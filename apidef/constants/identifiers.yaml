format: 1
family: identifiers
constants:
  - name: MIN_ID
    value: 0x80
    summary: >-
      The lowest passcode whose strings the client can find. Below it, `aux.Stringid` gives the number of a
      system text.
  - name: MAX_ID
    value: 0xfffffff
    summary: >-
      The highest usable passcode, 268435455. It must fit in 28 bits, because descriptions and count codes use
      the other four.
  - name: MAX_COUNTER
    value: 0xffff
    summary: The most counters that one call can place or remove. The core keeps the count in 16 bits.

  - name: MAX_PARAMETER
    value: 0xffff
    summary: The largest number that fits in the low half of a packed pair, as used in sums of Levels.
    related: [aux.GetCappedLevel]

  - name: MAX_XYZ_LEVEL
    value: 0xfff
    summary: >-
      The largest Level that an `EFFECT_XYZ_LEVEL` value can give. The bits above it hold a minimum number of
      materials.
  - name: CARD_MARINE_DOLPHIN
    value: 78734254
    summary: >-
      The passcode of Neo-Spacian Marine Dolphin, one of a few cards to which the core itself gives a second
      name.
  - name: CARD_TWINKLE_MOSS
    value: 13857930
    summary: The passcode of Neo-Spacian Twinkle Moss, to which the core itself gives a second name.
  - name: CARD_QUESTION
    value: 38723936
    summary: >-
      The passcode of Question. As the description of a player hint, it tells the client to hide that player's
      GY.
  - name: FLAG_ID_CHAINING
    value: 1
    summary: >-
      The flag that `aux.chainreg` puts on a card, to show that it was on the field when an effect in this
      chain was activated.
  - name: FLAG_ID_UNION
    value: 2
    summary: >-
      The flag that the Union helpers put on a monster that has equipped or unequipped itself this turn.
  - name: FLAG_ID_NO_NORMAL_DRAW
    value: 3
    summary: The flag that `aux.GiveUpNormalDraw` puts on a player who has given up this turn's normal draw.

  - name: FLAG_ID_ALLURE_QUEEN
    value: 4
    summary: The flag on a card that an Allure Queen monster equipped by its own effect.
    related: [aux.IsSelfEquip]

  - name: FLAG_ID_ARCANA_COIN
    value: 5
    summary: "The flag whose label holds an Arcana Force monster's coin result: 1 for heads, 0 for tails."
  - name: FLAG_ID_REVERSAL_OF_FATE
    value: 36690018
    summary: The flag on an Arcana Force monster whose coin result Reversal of Fate may turn round.
