format: 1
family: events
topic: Summons
constants:
  - name: EVENT_SUMMON_SUCCESS
    value: 1100
    summary: A monster was Normal Summoned.
    description: It includes Tribute Summons. It is not raised for a Set, a Flip Summon or a negated Summon.
    mistake: >-
      Expecting it to cover "is Summoned". That takes three effects, with `EVENT_FLIP_SUMMON_SUCCESS` and
      `EVENT_SPSUMMON_SUCCESS`; clone the first.
    event:
      heard_by: [single, field]
      eg: The monster. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: The player who Summoned it.
      ev: Always 0.
      re: >-
        The `EFFECT_SUMMON_PROC` or `EFFECT_LIMIT_SUMMON_PROC` effect, if one was used. Otherwise nil, even if an
        effect called `Duel.Summon`.
      r: Always 0.
      rp: The player who Summoned it.
    related: [EVENT_SUMMON, EVENT_MSET]
    examples:
      - title: '"If this card is Normal Summoned: You can draw 1 card."'
        duel: |
          local scout = you.hand(define{name="Trail Scout", effects={
            {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_TRIGGER_O, code=EVENT_SUMMON_SUCCESS, property=EFFECT_FLAG_DELAY,
             operation=function(e,tp) Duel.Draw(tp,1,REASON_EFFECT) end}}})
          local imp = you.deck("Pebble Imp")

          >>> you.summon(scout)
          >>> you.activate(scout)
          >>> resolve()
          >>> where(imp)
          "your hand"
      - title: The monster's own effect gets no `eg`. A field effect does.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(fox, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_SUMMON_SUCCESS,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_SUMMON_SUCCESS,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.summon(fox)
          eg: nil ep: 0 ev: 0 re: nil r: 0 rp: 0
          eg: {Cinder Fox} ep: 0 ev: 0 re: nil r: 0 rp: 0

  - name: EVENT_SPSUMMON_SUCCESS
    value: 1102
    summary: One or more monsters were Special Summoned.
    description: >-
      Monsters Summoned together make one event, which `Duel.SpecialSummonComplete` raises after a series of
      steps. Test `Card.IsSummonType` for "if this card is Link Summoned". A monster that a card effect
      Summons face-down is in `eg`, but its own single effects do not hear the event.
    mistake: >-
      Using `ep` to learn who Summoned. After `Duel.SpecialSummon` a field effect gets `PLAYER_NONE`; test the
      monsters with `Card.IsSummonPlayer`.
    event:
      heard_by: [single, field]
      eg: The monsters. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: >-
        The player who Summoned, but `PLAYER_NONE` for a field effect after `Duel.SpecialSummon` or
        `Duel.SpecialSummonComplete`.
      ev: Always 0.
      re: The effect that Summoned, or the Summoning procedure.
      r: Always 0.
      rp: The player who used that effect or procedure.
    related: [EVENT_SPSUMMON, Card.IsSummonPlayer, Card.IsSummonLocation]
    examples:
      - title: After a Summon by an effect `ep` is `PLAYER_NONE` (2). After a procedure it is the player.
        duel: |
          local wake = you.hand("Wake the Fallen")
          local imp = you.grave("Pebble Imp")
          local mote = you.extra("Relay Mote")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_SPSUMMON_SUCCESS,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.activate(wake, imp)
          >>> resolve()
          eg: {Pebble Imp} ep: 2 ev: 0 re: <effect of Wake the Fallen> r: 0 rp: 0
          >>> you.special_summon(mote, {imp})
          eg: {Relay Mote} ep: 0 ev: 0 re: <effect of Relay Mote> r: 0 rp: 0

  - name: EVENT_FLIP_SUMMON_SUCCESS
    value: 1101
    summary: A monster was Flip Summoned.
    description: A monster that is flipped by an attack or an effect raises `EVENT_FLIP`, but not this.
    event:
      heard_by: [single, field]
      eg: The monster. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: The player who Summoned it.
      ev: Always 0.
      re: Always nil.
      r: Always 0.
      rp: The player who Summoned it.
    related: [EVENT_FLIP, EVENT_FLIP_SUMMON]
    examples:
      - title: Flipping by an effect is not a Flip Summon.
        duel: |
          local fox = you.monster("Cinder Fox", {pos=POS_FACEDOWN_DEFENSE})
          local imp = you.monster("Pebble Imp", {pos=POS_FACEDOWN_DEFENSE})
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_FLIP_SUMMON_SUCCESS,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> Duel.ChangePosition(imp, POS_FACEUP_ATTACK)
          1
          >>> you.reposition(fox)
          eg: {Cinder Fox} ep: 0 ev: 0 re: nil r: 0 rp: 0

  - name: EVENT_SUMMON
    value: 1103
    summary: "A monster would be Normal Summoned: the window for `Duel.NegateSummon`."
    description: >-
      The monster does not count as on the field yet, unless it is a Gemini that is Summoned again. The event
      is skipped for a Summon that cannot be negated, and for one that `Duel.Summon` makes from Chain Link 2
      or higher.
    event:
      heard_by: [field]
      eg: The monster.
      ep: The player who is Summoning.
      ev: Always 0.
      re: The `EFFECT_SUMMON_PROC` or `EFFECT_LIMIT_SUMMON_PROC` effect, or nil if none is used.
      r: Always 0.
      rp: The player who is Summoning.
    related: [EVENT_SUMMON_SUCCESS, EFFECT_CANNOT_DISABLE_SUMMON, aux.NegateSummonCondition]
    examples:
      - title: It comes before the Summon succeeds.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_SUMMON,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})
          give(fox, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_SUMMON_SUCCESS,
            operation=function() print("Summoned") end})

          >>> you.summon(fox)
          eg: {Cinder Fox} ep: 0 ev: 0 re: nil r: 0 rp: 0
          Summoned

  - name: EVENT_SPSUMMON
    value: 1105
    summary: "Monsters would be Special Summoned by a procedure: the window for `Duel.NegateSummon`."
    description: >-
      It is skipped for a Summon that cannot be negated, and for one that a call such as `Duel.SynchroSummon`
      makes from Chain Link 2 or higher.
    mistake: >-
      Expecting it for `Duel.SpecialSummon`, which Fusion and Ritual Summons use too. Those have no such
      window; the effect's activation must be negated instead.
    event:
      heard_by: [field]
      eg: The monster. For a Pendulum Summon, those whose Summon can be negated.
      ep: The player who is Summoning.
      ev: Always 0.
      re: The Summoning procedure.
      r: Always 0.
      rp: The player who is Summoning.
    related: [EVENT_SPSUMMON_SUCCESS, EFFECT_CANNOT_DISABLE_SPSUMMON]
    examples:
      - title: A Link Summon raises it. A Summon by a Spell does not.
        duel: |
          local wake = you.hand("Wake the Fallen")
          local imp = you.grave("Pebble Imp")
          local mote = you.extra("Relay Mote")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_SPSUMMON,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.activate(wake, imp)
          >>> resolve()
          >>> you.special_summon(mote, {imp})
          eg: {Relay Mote} ep: 0 ev: 0 re: <effect of Relay Mote> r: 0 rp: 0

  - name: EVENT_FLIP_SUMMON
    value: 1104
    summary: "A monster would be Flip Summoned: the window for `Duel.NegateSummon`."
    description: The monster is already face-up. The event is skipped for a Flip Summon that cannot be negated.
    event:
      heard_by: [field]
      eg: The monster.
      ep: The player who is Summoning.
      ev: Always 0.
      re: Always nil.
      r: Always 0.
      rp: The player who is Summoning.
    related: [EVENT_FLIP_SUMMON_SUCCESS, EFFECT_CANNOT_DISABLE_FLIP_SUMMON]
    examples:
      - title: A Set monster is Flip Summoned.
        duel: |
          local fox = you.monster("Cinder Fox", {pos=POS_FACEDOWN_DEFENSE})
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_FLIP_SUMMON,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.reposition(fox)
          eg: {Cinder Fox} ep: 0 ev: 0 re: nil r: 0 rp: 0

  - name: EVENT_SUMMON_NEGATED
    value: 1114
    summary: "`Duel.NegateSummon` negated a Normal Summon."
    event:
      heard_by: [field]
      eg: The monster.
      ep: The player who was Summoning.
      ev: Always 0.
      re: The effect that negated it.
      r: Always `REASON_EFFECT`.
      rp: The player who negated it.
    examples:
      - title: The opponent's Trap stops your Normal Summon.
        duel: |
          local fox = you.hand("Cinder Fox")
          local bar = opp.facedown(define{name="Barred Door", type=TYPE_TRAP+TYPE_COUNTER, effects={
            {type=EFFECT_TYPE_ACTIVATE, code=EVENT_SUMMON,
             operation=function(e,tp,eg) Duel.NegateSummon(eg) Duel.Destroy(eg,REASON_EFFECT) end}}})
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_SUMMON_NEGATED,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> you.summon(fox)
          >>> opp.activate(bar)
          >>> resolve()
          eg: {Cinder Fox} ep: 0 ev: 0 re: <effect of Barred Door> r: REASON_EFFECT rp: 1

  - name: EVENT_FLIP_SUMMON_NEGATED
    value: 1115
    summary: "`Duel.NegateSummon` negated a Flip Summon."
    event:
      heard_by: [field]
      eg: The monster.
      ep: The player who was Summoning.
      ev: Always 0.
      re: The effect that negated it.
      r: Always `REASON_EFFECT`.
      rp: The player who negated it.
    examples:
      - title: The opponent's Trap stops your Flip Summon.
        duel: |
          local fox = you.monster("Cinder Fox", {pos=POS_FACEDOWN_DEFENSE})
          local bar = opp.facedown(define{name="Barred Door", type=TYPE_TRAP+TYPE_COUNTER, effects={
            {type=EFFECT_TYPE_ACTIVATE, code=EVENT_FLIP_SUMMON,
             operation=function(e,tp,eg) Duel.NegateSummon(eg) Duel.Destroy(eg,REASON_EFFECT) end}}})
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_FLIP_SUMMON_NEGATED,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> you.reposition(fox)
          >>> opp.activate(bar)
          >>> resolve()
          eg: {Cinder Fox} ep: 0 ev: 0 re: <effect of Barred Door> r: REASON_EFFECT rp: 1

  - name: EVENT_SPSUMMON_NEGATED
    value: 1116
    summary: "`Duel.NegateSummon` negated a Special Summon."
    event:
      heard_by: [field]
      eg: The cards given to `Duel.NegateSummon`, even any whose Summon it did not negate.
      ep: The player who was Summoning.
      ev: Always 0.
      re: The effect that negated it.
      r: Always `REASON_EFFECT`.
      rp: The player who negated it.
    examples:
      - title: The opponent's Trap stops your Link Summon.
        duel: |
          local imp = you.monster("Pebble Imp")
          local mote = you.extra("Relay Mote")
          local bar = opp.facedown(define{name="Barred Door", type=TYPE_TRAP+TYPE_COUNTER, effects={
            {type=EFFECT_TYPE_ACTIVATE, code=EVENT_SPSUMMON,
             operation=function(e,tp,eg) Duel.NegateSummon(eg) Duel.Destroy(eg,REASON_EFFECT) end}}})
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_SPSUMMON_NEGATED,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> you.special_summon(mote, {imp})
          >>> opp.activate(bar)
          >>> resolve()
          eg: {Relay Mote} ep: 0 ev: 0 re: <effect of Barred Door> r: REASON_EFFECT rp: 1

  - name: EVENT_SPSUMMON_SUCCESS_G_P
    value: 1117
    summary: A Pendulum Summon was not negated and is about to succeed. For `EFFECT_TYPE_CONTINUOUS` only.
    event:
      heard_by: [field]
      eg: The monsters.
      ep: The player who is Summoning.
      ev: Always 0.
      re: The `EFFECT_SPSUMMON_PROC_G` effect.
      r: Always 0.
      rp: The player who is Summoning.
    related: [EVENT_SPSUMMON_SUCCESS]
    examples:
      - title: The procedure belongs to the card in the left Pendulum Zone.
        duel: |
          local dawn = you.hand("Dawn Acrobat")
          local twilight = you.hand("Twilight Acrobat")
          local fox = you.hand("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_SPSUMMON_SUCCESS_G_P,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.activate(dawn)
          >>> you.activate(twilight)
          >>> you.special_summon(dawn, {fox})
          eg: {Cinder Fox} ep: 0 ev: 0 re: <effect of Dawn Acrobat> r: 0 rp: 0

  - name: EVENT_BE_MATERIAL
    value: 1108
    summary: A card was used as material, or Tributed for a Tribute Summon, and the Summon succeeded.
    description: >-
      `Card.GetReasonCard` gives the monster that was Summoned. The material has already moved, so test its
      location for "sent to the GY as material". A Tribute Set does not raise it. After an
      `EFFECT_SPSUMMON_PROC` that sets no materials, a field effect hears it with an empty `eg`. A monster
      remembers its materials, so reviving it with `Duel.SpecialSummon` raises the event for them again, with
      `r` 0. Always test `r`.
    mistake: Testing `r&REASON_MATERIAL`. Here `r` is at most one flag, so scripts write `r==REASON_SYNCHRO`.
    event:
      heard_by: [single, field]
      eg: >-
        For a field effect, the materials. For a single effect (`EFFECT_TYPE_SINGLE`) nil, but the Summoned
        monsters after `Duel.SpecialSummon` or `Duel.SpecialSummonComplete`.
      ep: The player who Summoned.
      ev: Always 0.
      re: The Summoning procedure or effect. nil for an ordinary Tribute Summon.
      r: >-
        `REASON_SUMMON` for a Tribute Summon. From a Special Summon procedure: `REASON_SYNCHRO`, `REASON_XYZ`
        or `REASON_LINK` if its value is exactly that Summon type, or else `REASON_SPSUMMON`. From
        `Duel.SpecialSummon`: `REASON_FUSION`, `REASON_RITUAL`, `REASON_XYZ`, `REASON_LINK`, or else 0, even
        for `SUMMON_TYPE_SYNCHRO`.
      rp: The player who used the procedure or effect.
    related: [EVENT_BE_PRE_MATERIAL, Card.SetMaterial]
    examples:
      - title: The reason says what kind of Summon the card was used for.
        duel: |
          local imp = you.monster("Pebble Imp")
          local mote = you.extra("Relay Mote")
          local drake = you.hand("Gale Drake")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_BE_MATERIAL,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})

          >>> you.special_summon(mote, {imp})
          eg: {Pebble Imp} ep: 0 ev: 0 re: <effect of Relay Mote> r: REASON_LINK rp: 0
          >>> you.summon(drake, mote)
          eg: {Relay Mote} ep: 0 ev: 0 re: nil r: REASON_SUMMON rp: 0
          >>> mote:GetReasonCard()
          <Gale Drake>

  - name: EVENT_BE_PRE_MATERIAL
    value: 1109
    summary: A card was used as material, and the Summon has yet to pass the window for negating it.
    description: >-
      Use it to give the monster something that it needs during the Summon, such as
      `EFFECT_CANNOT_DISABLE_SPSUMMON`. Neither `Duel.SpecialSummon` nor a Tribute Set raises it. For an
      `EFFECT_SPSUMMON_PROC` that sets no materials, a field effect hears it with an empty `eg`.
    event:
      heard_by: [single, field]
      eg: The materials. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: The player who is Summoning.
      ev: Always 0.
      re: The Summoning procedure. nil for an ordinary Tribute Summon.
      r: >-
        `REASON_SUMMON` for a Tribute Summon. From a Special Summon procedure: `REASON_SYNCHRO`, `REASON_XYZ`
        or `REASON_LINK` if its value is exactly that Summon type, or else `REASON_SPSUMMON`.
      rp: The player who is Summoning.
    related: [EVENT_BE_MATERIAL]
    examples:
      - title: The material hears it before the Summon can be negated.
        duel: |
          local imp = you.monster("Pebble Imp")
          local mote = you.extra("Relay Mote")
          give(imp, {type=EFFECT_TYPE_SINGLE+EFFECT_TYPE_CONTINUOUS, code=EVENT_BE_PRE_MATERIAL,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",names("REASON",r),"rp:",rp)
            end})
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_SPSUMMON,
            operation=function() print("window to negate") end})

          >>> you.special_summon(mote, {imp})
          eg: nil ep: 0 ev: 0 re: <effect of Relay Mote> r: REASON_LINK rp: 0
          window to negate

  - name: EVENT_MSET
    value: 1106
    summary: A monster was Normal Set.
    description: >-
      A Special Summon in face-down position raises `EVENT_SPSUMMON_SUCCESS` instead, and turning face-down
      raises `EVENT_CHANGE_POS`.
    event:
      heard_by: [field]
      eg: The monster.
      ep: The player who Set it.
      ev: Always 0.
      re: The `EFFECT_SET_PROC` or `EFFECT_LIMIT_SET_PROC` effect, or nil if none was used.
      r: Always 0.
      rp: The player who Set it.
    examples:
      - title: You Set a monster.
        duel: |
          local fox = you.hand("Cinder Fox")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_MSET,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.set(fox)
          eg: {Cinder Fox} ep: 0 ev: 0 re: nil r: 0 rp: 0

  - name: EVENT_SSET
    value: 1107
    summary: Spells or Traps were Set.
    description: >-
      Turning a face-up Spell or Trap face-down with `Duel.ChangePosition` does not raise it; the script must
      call `Duel.RaiseEvent`. The exception is a Trap Monster, and only then does a single effect hear it.
    event:
      heard_by: [single, field]
      eg: The cards. nil for a single effect (`EFFECT_TYPE_SINGLE`).
      ep: The player who Set them; 0 for a Trap Monster that was turned face-down.
      ev: Always 0.
      re: The effect that Set them, or nil for an ordinary Set from the hand.
      r: Always 0.
      rp: The player who Set them.
    examples:
      - title: An ordinary Set has no `re`. Turning a Spell face-down does not raise the event.
        duel: |
          local gust, banner = you.hand("Homeward Gust"), you.faceup("Rally Banner")
          give(you, {type=EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS, code=EVENT_SSET,
            operation=function(e,tp,eg,ep,ev,re,r,rp)
              print("eg:",eg,"ep:",ep,"ev:",ev,"re:",re,"r:",r,"rp:",rp)
            end})

          >>> you.set(gust)
          eg: {Homeward Gust} ep: 0 ev: 0 re: nil r: 0 rp: 0
          >>> Duel.ChangePosition(banner, POS_FACEDOWN)
          1
