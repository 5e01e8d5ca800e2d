format: 1
family: events
topic: Changes on the field
constants:
  - name: EVENT_FLIP
    value: 1001
    summary: "A monster was turned face-up: by a Flip Summon, an attack or an effect."
    description: >-
      When an attack flips it, its own single triggers wait until after damage calculation. A field trigger does
      not wait.
    event:
      heard_by: [single, field]
      eg: The monsters. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: For a Flip Summon, the player who Summoned. Otherwise 0.
      ev: 0, or 1 for a single effect when `NO_FLIP_EFFECT` stops FLIP effects from activating.
      re: The effect that flipped it. nil for a Flip Summon, an attack or `EFFECT_SET_POSITION`.
      r: Always 0.
      rp: The player who flipped it. `PLAYER_NONE` for an attack or `EFFECT_SET_POSITION`.
    related: [EFFECT_TYPE_FLIP, EVENT_FLIP_SUMMON_SUCCESS, NO_FLIP_EFFECT]
    examples:
      - title: An attack flips the monster, and no player is the cause.
        duel: |
          local sentry = you.monster("Gate Sentry")
          local moth = opp.monster("Moth Scholar", {pos=POS_FACEDOWN_DEFENSE})
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_FLIP,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.attack(sentry, moth)
          eg: {Moth Scholar} ep: 0 ev: 0 re: nil r: 0 rp: 2

  - name: EVENT_CHANGE_POS
    value: 1016
    summary: A monster's battle position changed, which includes being turned face-up or face-down.
    description: Compare `Card.GetPreviousPosition` with `Card.GetPosition` to learn how.
    event:
      heard_by: [single, field]
      eg: The monsters. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: For a Flip Summon, the player who Summoned. Otherwise 0.
      ev: Always 0.
      re: The effect that changed it. nil when a player, an attack or `EFFECT_SET_POSITION` did.
      r: Always 0.
      rp: The player who changed it. `PLAYER_NONE` for an attack or `EFFECT_SET_POSITION`.
    related: [STATUS_CONTINUOUS_POS]
    examples:
      - title: A change by hand has no `re`; one by a Spell has.
        duel: |
          local fox = you.monster("Cinder Fox")
          local nap = you.hand("Sudden Nap")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_CHANGE_POS,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.reposition(fox)
          eg: {Cinder Fox} ep: 0 ev: 0 re: nil r: 0 rp: 0
          >>> you.activate(nap, fox)
          >>> resolve()
          eg: {Cinder Fox} ep: 0 ev: 0 re: <effect of Sudden Nap> r: 0 rp: 0

  - name: EVENT_CONTROL_CHANGED
    value: 1120
    summary: Control of monsters changed.
    event:
      heard_by: [single, field]
      eg: The monsters. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: The new controller. For a swap, a field effect gets 0.
      ev: Always 0.
      re: >-
        The effect that changed it. nil when an `EFFECT_SET_CONTROL` or `EFFECT_REMOVE_BRAINWASHING` started or
        stopped applying, or when control that was taken for a time ran out.
      r: Always `REASON_EFFECT`.
      rp: The player who used the effect, or `PLAYER_NONE`.
    related: [Duel.GetControl]
    examples:
      - title: You give a monster away.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_CONTROL_CHANGED,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> local moved = Duel.GetControl(fox, 1)
          eg: {Cinder Fox} ep: 1 ev: 0 re: <effect> r: REASON_EFFECT rp: 0

  - name: EVENT_EQUIP
    value: 1121
    summary: Cards were equipped to a monster.
    description: >-
      A single effect hears it on the monster, not on the Equip Card. After `Duel.EquipComplete`, `eg` has all
      the cards of those steps, even those that went to another monster.
    event:
      heard_by: [single, field]
      eg: The Equip Cards, for single effects too.
      ep: Always `PLAYER_NONE`.
      ev: Always 0.
      re: The effect that equipped them.
      r: Always 0.
      rp: The player who used that effect.
    related: [Duel.Equip]
    examples:
      - title: The monster's own effect is told which card it got.
        duel: |
          local fox = you.monster("Cinder Fox")
          local edge = you.hand("Honed Edge")
          give(fox, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_EQUIP,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.activate(edge, fox)
          >>> resolve()
          eg: {Honed Edge} ep: 2 ev: 0 re: <effect of Honed Edge> r: 0 rp: 0

  - name: EVENT_LEVEL_UP
    value: 1200
    summary: A monster was given a positive `EFFECT_UPDATE_LEVEL` as a lingering single effect.
    description: No other way of raising a Level counts.
    event:
      heard_by: [single]
      eg: Always nil.
      ep: Always 0, whoever is involved.
      ev: The number of Levels gained.
      re: The `EFFECT_UPDATE_LEVEL` effect itself.
      r: Always 0.
      rp: Always 0, whoever is involved.
    examples:
      - title: Registering the effect raises the event.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_LEVEL_UP,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> local up = give(fox, {code=EFFECT_UPDATE_LEVEL, value=2})
          eg: nil ep: 0 ev: 2 re: <effect of Cinder Fox> r: 0 rp: 0

  - name: EVENT_ADD_COUNTER
    value: 0x10000
    summary: "Add a counter's number: such counters were placed on this card."
    mistake: Using a field effect. Only single effects hear it.
    event:
      heard_by: [single]
      eg: Always nil.
      ep: The player who placed them.
      ev: How many.
      re: The effect that placed them.
      r: Always `REASON_EFFECT`.
      rp: The player who placed them.
    related: [Card.AddCounter]
    examples:
      - title: Three counters are placed at once.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_ADD_COUNTER+0x1f01,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> local placed = fox:AddCounter(0x1f01, 3)
          eg: nil ep: 0 ev: 3 re: <effect> r: REASON_EFFECT rp: 0

  - name: EVENT_REMOVE_COUNTER
    value: 0x20000
    summary: "Add a counter's number: such counters were removed with `Duel.RemoveCounter`."
    description: >-
      Only field effects hear it, and it does not say from which cards. Counters that vanish with their card
      do not raise it. Nor does an `EFFECT_RCOUNTER_REPLACE` that is used in their place.
    mistake: >-
      Expecting it after `Card.RemoveCounter`, which does not raise it. A script that removes counters that
      way, and wants others to know, calls `Duel.RaiseEvent`.
    event:
      heard_by: [field]
      eg: Always nil.
      ep: The player who removed them.
      ev: How many.
      re: The effect that removed them.
      r: Why, as `REASON_*` flags such as `REASON_COST` or `REASON_EFFECT`.
      rp: The player who removed them.
    related: [Card.RemoveCounter]
    examples:
      - title: Only the second way of removing counters raises it.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_REMOVE_COUNTER+0x1f01,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> fox:AddCounter(0x1f01, 3)
          true
          >>> local quiet = fox:RemoveCounter(0, 0x1f01, 1, REASON_COST)
          >>> choose(counters(2))
          >>> local heard = Duel.RemoveCounter(0, 1, 0, 0x1f01, 2, REASON_COST)
          eg: nil ep: 0 ev: 2 re: <effect> r: REASON_COST rp: 0
