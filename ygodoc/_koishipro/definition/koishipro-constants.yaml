format: 1
families:
  - slug: koishipro
    title: KoishiPro
    summary: The constants that KoishiPro's core defines by itself.
    introduction: >-
      The `CARDDATA_*` constants are for `Duel.ReadCard` and `Card.SetCardData`. ygodoc's engine lacks the effect codes
      and flags, apart from `EFFECT_ALLOW_SYNCHRO_KOISHI`: a duel that sets one stops, and names it.
family: koishipro
constants:
  - name: CARDDATA_CODE
    value: 1
    source: koishipro
    summary: "The passcode."
  - name: CARDDATA_ALIAS
    value: 2
    source: koishipro
    summary: "The passcode of the card that it is another print of, or 0."
  - name: CARDDATA_SETCODE
    value: 3
    source: koishipro
    summary: "The archetypes, 16 bits each."
  - name: CARDDATA_TYPE
    value: 4
    source: koishipro
    summary: "The card type."
  - name: CARDDATA_LEVEL
    value: 5
    source: koishipro
    summary: "The Level, Rank or Link Rating, without the Pendulum Scales."
  - name: CARDDATA_ATTRIBUTE
    value: 6
    source: koishipro
    summary: "The Attribute."
  - name: CARDDATA_RACE
    value: 7
    source: koishipro
    summary: "The monster Type."
  - name: CARDDATA_ATTACK
    value: 8
    source: koishipro
    summary: "The ATK."
  - name: CARDDATA_DEFENSE
    value: 9
    source: koishipro
    summary: "The DEF, which is 0 for a Link Monster."
  - name: CARDDATA_LSCALE
    value: 10
    source: koishipro
    summary: "The left Pendulum Scale."
  - name: CARDDATA_RSCALE
    value: 11
    source: koishipro
    summary: "The right Pendulum Scale."
  - name: CARDDATA_LINK_MARKER
    value: 12
    source: koishipro
    summary: "The Link Arrows."
  - name: EFFECT_CHANGE_LINK_MARKER_KOISHI
    value: 710253
    source: koishipro
    summary: "Its value replaces the Link Arrows, after all adding and removing."
  - name: EFFECT_ADD_LINK_MARKER_KOISHI
    value: 37564151
    source: koishipro
    summary: "Adds the Link Arrows of its value."
  - name: EFFECT_REMOVE_LINK_MARKER_KOISHI
    value: 37564152
    source: koishipro
    summary: "Takes away the Link Arrows of its value."
  - name: EFFECT_CANNOT_LOSE_KOISHI
    value: 37564153
    source: koishipro
    summary: "The player does not lose for having no LP."
  - name: EFFECT_EXTRA_TOMAIN_KOISHI
    value: 37564154
    source: koishipro
    summary: "Monsters from the Extra Deck may use any Main Monster Zone."
  - name: EFFECT_OVERLAY_REMOVE_COST_CHANGE_KOISHI
    value: 37564155
    source: koishipro
    summary: "Changes how many Xyz Materials a player has to detach."
  - name: EFFECT_ADD_SUMMON_TYPE_KOISHI
    value: 37564158
    source: koishipro
    summary: "Adds bits to how a monster counts as having been Summoned."
  - name: EFFECT_REMOVE_SUMMON_TYPE_KOISHI
    value: 37564159
    source: koishipro
    summary: "Takes bits away from that Summon type."
  - name: EFFECT_CHANGE_SUMMON_TYPE_KOISHI
    value: 37564160
    source: koishipro
    summary: "Replaces that Summon type."
  - name: EFFECT_CHANGE_SUMMON_LOCATION_KOISHI
    value: 37564161
    source: koishipro
    summary: "Replaces where a monster counts as Summoned from."
  - name: EFFECT_LINK_SPELL_KOISHI
    value: 37564162
    source: koishipro
    summary: "Gives a card in the Spell & Trap Zone the Link Arrows of its value."
  - name: EFFECT_MAP_OF_HEAVEN
    value: 77702007
    source: koishipro
    summary: "Lets a monster in the Extra Deck be Ritual material, for a monster of Level 7 or more."
  - name: EFFECT_FLAG2_SPOSITCH
    value: 0x100
    source: koishipro
    summary: "Makes an activation as quick as a Quick-Play Spell's, a Pendulum Card's too."
  - name: EFFECT_FLAG2_AVAILABLE_BD
    value: 0x200
    source: koishipro
    summary: "The effect goes on applying once its card is doomed by battle."
  - name: EFFECT_FLAG2_ACTIVATE_MONSTER_SZONE
    value: 0x400
    source: koishipro
    summary: "Lets a Monster Card be activated as a card in the Spell & Trap Zone."
  - name: EFFECT_ALLOW_SYNCHRO_KOISHI
    value: 373
    source: koishipro
    summary: "An old name of the code 373, which gives a Level for a Synchro Summon."
  - name: GETEFFECT_INITIAL
    value: 0x1
    source: koishipro
    summary: "For `Card.GetCardRegistered`: effects that never reset and were not copied."
  - name: GETEFFECT_GAIN
    value: 0x2
    source: koishipro
    summary: "Effects that have a reset and were not copied."
  - name: GETEFFECT_COPY
    value: 0x4
    source: koishipro
    summary: "Effects that were copied from another card."
  - name: GETEFFECT_GRANT
    value: 0x8
    source: koishipro
    summary: "Effects that another card's effect grants."
  - name: GETEFFECT_ALL
    value: 0xf
    source: koishipro
    summary: "All four kinds of effect."
  - name: HINT_MUSIC
    value: 21
    source: koishipro
    summary: "For `Duel.Hint`: the client plays a piece of music."
  - name: HINT_SOUND
    value: 22
    source: koishipro
    summary: "The client plays a sound."
  - name: HINT_MUSIC_OGG
    value: 23
    source: koishipro
    summary: "The client plays music from an Ogg file."
