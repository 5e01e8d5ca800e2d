format: 1
families:
  - slug: locations
    title: Locations
    summary: Where a card is.
    introduction: |
      Locations are flags: add them to mean "any of these", as in `LOCATION_HAND+LOCATION_DECK`. Test one with
      `Card.IsLocation`, and where a card came from with `Card.IsPreviousLocation`.

      A location does not say whose it is. Functions that search take two, one for each side of the table, and
      0 means "not on this side".

  - slug: positions
    title: Positions
    summary: Which way a card faces.
    introduction: >-
      A card in a Monster Zone is in exactly one of the first four positions. The others are sums of those, for tests
      with `Card.IsPosition` or to offer a choice.

  - slug: card-types
    title: Card types
    summary: Monster, Spell or Trap, and their kinds.
    introduction: |
      A card has several of these flags at once: a Synchro Tuner with an effect has four. `Card.IsType` is
      true if any flag that you give matches, and `Card.IsAllTypes` only if all do.

      What the cards call a monster's Type, such as Dragon, is a `RACE_*` constant.

  - slug: attributes
    title: Attributes
    summary: EARTH, WATER and the rest.
    introduction: >-
      Attributes are flags, and an effect can give a monster several. So test with `Card.IsAttribute`, not with `==`.
      `ATTRIBUTE_LIGHT+ATTRIBUTE_DARK` means "LIGHT or DARK". A printed Spell or Trap has the Attribute 0, unless it is
      a monster for now.

  - slug: races
    title: Monster Types
    summary: Warrior, Dragon and the rest.
    introduction: >-
      The API calls a monster's Type its race. These are flags: `c:IsRace(RACE_FISH+RACE_AQUA)` means "Fish or
      Aqua". Three are not spelled as on the cards: `RACE_WINDBEAST`, `RACE_PSYCHO` and `RACE_DIVINE`.

  - slug: link-markers
    title: Link Markers
    summary: The eight arrows of a Link Monster.
    introduction: |
      Directions are as the monster's controller sees them. In a card database the sum of a monster's markers
      is stored in place of its DEF.

      `Card.IsLinkMarker` tests the printed arrows. `Card.GetLinkedZone` gives the zones that they point to
      from where the monster stands. Zones are numbered 0 to 4 from the left, and 5 and 6 are the Extra
      Monster Zones.

  - slug: players
    title: Players
    summary: Stand-ins for no player and for both.
    introduction: >-
      The players themselves are 0, who goes first, and 1. Scripts do not write those numbers: `tp` is the
      player using the effect and `1-tp` is the opponent.

  - slug: phases
    title: Phases
    summary: The phases and steps of a turn.
    introduction: >-
      `Duel.GetCurrentPhase` returns one of these. Add one to `RESET_PHASE` to last until it ends, or to `EVENT_PHASE`
      to trigger in it. That event is raised only for `PHASE_DRAW`, `PHASE_STANDBY`, `PHASE_BATTLE_START`,
      `PHASE_BATTLE` and `PHASE_END`. Their values rise in the order of the turn, so they can be compared with `<` and
      `>`.

  - slug: reasons
    title: Reasons
    summary: Why a card moved, or why LP changed.
    introduction: |
      Functions that destroy, Tribute, banish or send a card take a reason. The card remembers it until it is next sent
      somewhere, Normal or Special Summoned, or attached as material. Give `REASON_COST` in a cost and `REASON_EFFECT`
      in an operation, and add flags such as `REASON_DISCARD` where the text calls for them.

      Reasons are flags. `Card.IsReason` is true if any flag that you give matches. In a callback, test the
      event's reason with `r&REASON_EFFECT~=0`: a bare `r&REASON_EFFECT` is always true, because 0 is true in
      Lua.

  - slug: summon-types
    title: Summon types
    summary: How a monster was Summoned.
    introduction: |
      A Summon type is a kind of Summon (`SUMMON_TYPE_*`) plus, optionally, a mark (`SUMMON_VALUE_*`) that
      scripts agree on among themselves. The kinds overlap: `SUMMON_TYPE_FUSION` contains
      `SUMMON_TYPE_SPECIAL`.

      So test with `Card.IsSummonType`, which needs every bit to match, or write
      `st&SUMMON_TYPE_FUSION==SUMMON_TYPE_FUSION`. The test `st&SUMMON_TYPE_FUSION~=0` is true for every
      Special Summon.

  - slug: summon-info
    title: Special Summon information
    summary: What a monster remembers about the effect that Special Summoned it.
    introduction: >-
      Pass these to `Card.GetSpecialSummonInfo`, which returns one value for each. They describe the card whose
      effect did the Summoning, as it was at the time, not the monster that was Summoned. After a Summon by a
      procedure that has both `EFFECT_FLAG_CANNOT_DISABLE` and `EFFECT_FLAG_UNCOPYABLE`, such as a Link Summon, the
      numbers are 0, the effect is nil and the player is `PLAYER_NONE`. Any other procedure counts as an effect of
      its own card. The values stay until the next Special Summon, even if the monster is Normal Summoned meanwhile.

  - slug: statuses
    title: Statuses
    summary: The core's notes on what a card is going through.
    introduction: >-
      Read them with `Card.IsStatus`, which is true if any flag that you give is set. The core keeps them up
      to date, and changing one with `Card.SetStatus` can break its rules.

  - slug: effect-types
    title: Effect types
    summary: What kind of effect an Effect is.
    introduction: >-
      The type, set with `Effect.SetType`, decides what the effect's code means. With `EFFECT_TYPE_SINGLE`,
      `EFFECT_TYPE_FIELD` or `EFFECT_TYPE_EQUIP` alone, the effect just applies, and its code is an effect
      code such as `EFFECT_UPDATE_ATTACK`. With an activated type or `EFFECT_TYPE_CONTINUOUS` it runs an
      operation, and its code is the event that it waits for.

  - slug: effect-flags
    title: Effect flags
    summary: Properties that adjust how an effect works.
    introduction: >-
      Add the flags together and pass them to `Effect.SetProperty`. A second call replaces the first, and a
      clone starts with the flags of its original. The `EFFECT_FLAG2_*` flags go in the second argument.

  - slug: count-codes
    title: Count limit codes
    summary: What a count limit is shared by, and when it comes back.
    introduction: >-
      These go in the second argument of `Effect.SetCountLimit`. With no second argument, each copy of the card
      counts for itself, each turn. With a passcode, all effects that use that number share one count for each
      player. An added flag makes another number, so `id` and `id+EFFECT_COUNT_CODE_OATH` are separate counts.

  - slug: effect-codes
    title: Effect codes
    summary: What a continuous or lingering effect does.
    introduction: |
      Pass one to `Effect.SetCode` on an effect that applies rather than activates. The core looks the code up
      whenever the matter arises: it asks for `EFFECT_UPDATE_ATTACK` each time it needs a monster's ATK.

      Unless an entry says otherwise, the callbacks are these. The condition receives only `(e)` and says
      whether the effect applies now. On a field effect for cards, the target receives `(e,c)` and picks among
      the cards in the target range; face-down cards on the field are left out unless the effect has
      `EFFECT_FLAG_SET_AVAILABLE`. None of them may act.

      A code that affects players needs `EFFECT_TYPE_FIELD`, `EFFECT_FLAG_PLAYER_TARGET` and a target range of
      `(1,0)` for you, `(0,1)` for your opponent or `(1,1)` for both.

      Where an entry describes a value, the effect needs one unless the entry says otherwise: an effect with no
      value has the value 0, which means "no". A number can stand in for the function, and 1 means "always". Where
      an entry says that the latest effect wins, a single effect with `EFFECT_FLAG_SINGLE_RANGE` from the card's own
      `initial_effect` counts as the earliest, whenever it began.

  - slug: events
    title: Events
    summary: What a trigger waits for, and what it is told.
    introduction: |
      Pass one to `Effect.SetCode` on an activated effect or an `EFFECT_TYPE_CONTINUOUS` one. Its condition,
      cost, target and operation then receive `(e,tp,eg,ep,ev,re,r,rp)`. `e` is the effect and `tp` the player
      using it. The other six describe the event: its group of cards, its player, a value, and the effect,
      reason and player that caused it.

      What the six hold differs from event to event, and each entry says so. `eg` and `re` may be nil, so test
      `re` before calling a method on it. The numbers are never nil: one that an event does not use is 0 or
      `PLAYER_NONE`, and a 0 there does not mean player 0.

      A single effect hears only what happens to its own card. A field effect hears the event once for all the
      cards involved, and must look through `eg`, which is read-only.

      When a game rule destroys a card, such as an Equip Card that has lost its monster, that card's single
      effects get the effect that last moved it as `re`, in every event of the move. So test `r` for
      `REASON_EFFECT` before you trust `re`.

  - slug: categories
    title: Categories
    summary: What an activated effect says that it does.
    introduction: |
      Categories are labels for other cards to read: "negate an effect that would destroy" looks for
      `CATEGORY_DESTROY`. They do not make the effect do anything, so a wrong one goes unnoticed until such a
      card meets yours.

      Add them together for `Effect.SetCategory`, and give the details, one category at a time, with
      `Duel.SetOperationInfo` in the target. Costs have no category. `Duel.SetOperationInfo` keeps only 32 bits, so it
      takes `CATEGORY_MSET`, `CATEGORY_SSET` and `CATEGORY_HANDES_OPPO` all for 0.

  - slug: resets
    title: Resets
    summary: When a lingering effect or a flag ends.
    introduction: |
      Pass a sum of these to `Effect.SetReset` or `Card.RegisterFlagEffect`. The effect ends at the first
      thing named. An effect with no reset lasts for the whole duel, wherever its card goes.

      The usual sum for a change to a monster "until the end of this turn" is
      `RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END`. An effect registered to a player has no card for
      events to happen to, so it needs only `RESET_PHASE+PHASE_END`.

  - slug: chain-info
    title: Chain information
    summary: What can be asked about a chain link.
    introduction: >-
      Pass these to `Duel.GetChainInfo` as separate arguments, and get one result for each. Do not add them
      together. The `CHAININFO_TRIGGERING_*` values were recorded at activation, so they stay right after the
      card has moved.

  - slug: timings
    title: Hint timings
    summary: When the client offers a free-chain effect unasked.
    introduction: >-
      Add them together for `Effect.SetHintTiming`. They never change when an effect may be activated. They
      only tell the client at which response windows to stop and ask a player who has not chosen to be asked
      at all of them.

  - slug: hints
    title: Hints
    summary: Kinds of message for the client.
    introduction: >-
      `HINT_*` is the first argument of `Duel.Hint`, and `CHINT_*` that of `Card.SetHint`. The core passes
      them on to the client, and the rules are not affected.

  - slug: hint-messages
    title: Hint messages
    summary: Ready-made captions for a selection.
    introduction: >-
      Write `Duel.Hint(HINT_SELECTMSG,tp,HINTMSG_DESTROY)` just before a selection. Each number is a line of
      the client's `strings.conf`, so the player reads it in their own language. A caption does not limit what
      can be selected.

  - slug: counters
    title: Counter flags
    summary: Bits in the number of a counter.
    introduction: >-
      A kind of counter is a 16-bit number, which the client's `strings.conf` gives a name. The flag is part
      of that number: 0x1 and 0x1001 are different counters.

  - slug: activities
    title: Activities
    summary: What a player has done this turn.
    introduction: >-
      `Duel.GetActivityCount` counts these for the current turn. A Summon that is negated is not counted.
      `Duel.AddCustomActivityCounter` counts only those that fail a filter, and except for `ACTIVITY_CHAIN` it stops
      at 1. That is how "you cannot Special Summon the turn you activate this, except ..." checks the earlier part
      of the turn.

  - slug: assumptions
    title: Assumed properties
    summary: What a card can pretend to be during a check.
    introduction: >-
      Pass one to `Card.AssumeProperty` with a value. A card holds one assumption at a time, and it is dropped
      when the outermost running callback returns.

  - slug: opcodes
    title: Declaration opcodes
    summary: Limits on the card name that a player may declare.
    introduction: >-
      `Duel.AnnounceCard` takes a small program in postfix order: each operator comes after the values that it
      uses. `TYPE_MONSTER,OPCODE_ISTYPE` allows monsters, and `TYPE_MONSTER,OPCODE_ISTYPE,OPCODE_NOT` allows
      everything else.

  - slug: global-flags
    title: Global flags
    summary: Switches for rules that the core skips until a card needs them.
    introduction: >-
      Pass one to `Duel.EnableGlobalFlag` in `initial_effect`. It stays on for the duel. Without its flag, the core
      silently ignores the effect code or event in question.

  - slug: duel-options
    title: Duel options
    summary: Settings for a whole duel, and the editions of the rules.
    introduction: >-
      A puzzle script passes a sum of `DUEL_*` flags and a rule number to `Debug.ReloadFieldBegin`. Card
      scripts have no use for the flags.

  - slug: identifiers
    title: Limits and reserved numbers
    summary: Bounds on numbers, and numbers that are already taken.
    introduction: >-
      The `FLAG_ID_*` numbers are used with `Card.RegisterFlagEffect` by the helper library and by official
      scripts. Use your card's passcode for your own flags, so that they cannot clash.
