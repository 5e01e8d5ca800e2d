format: 1
topic: ATK and DEF
summary: Current, original and printed ATK and DEF, and how "?" and Link Monsters answer.
functions:
  - name: Card.GetAttack
    summary: The monster's current ATK.
    description: |
      Effects that change ATK apply only in a Monster Zone. Anywhere else the printed ATK is returned, with "?" counted
      as 0. The same goes for a monster that is still arriving by a Normal or Special Summon. The result is never
      negative. A Spell or Trap gives 0, unless it is a monster for now, as a Trap Monster is. A Monster Card in the
      Spell & Trap Zone, such as one in a Pendulum Zone, still gives its printed ATK.

      | Function | Card text | Changed by |
      |---|---|---|
      | `Card.GetAttack` | "ATK" | ATK effects, except `EFFECT_SET_BATTLE_ATTACK` |
      | `Card.GetBaseAttack` | "original ATK" | only effects that set or swap the original ATK |
      | `Card.GetTextAttack` | the printed number | no ATK effect; "?" is negative |
    mistake: |
      Reading it after the monster has left the field. For "destroy it, and inflict damage equal to its ATK on the field",
      save the number first or use `Card.GetPreviousAttackOnField`. And `c:GetAttack()/2` is not a whole number when the ATK
      is odd: `Duel.Damage` drops the fraction, and `Effect.SetLabel` stores 0. Round it with `math.ceil` or `math.floor`.
    params: [{use: self_card}]
    returns:
      - {name: attack, type: integer, description: "0 or more."}
    related: [Card.GetBaseAttack, Card.GetTextAttack, Card.IsAttackAbove, Card.GetPreviousAttackOnField, EFFECT_UPDATE_ATTACK]
    examples:
      - title: A boost ends when the monster leaves the field.
        duel: |
          local fox = you.monster("Cinder Fox")
          you.faceup("Rally Banner")

          >>> fox:GetAttack()
          1500
          >>> Duel.Destroy(fox, REASON_EFFECT)
          1
          >>> fox:GetAttack()
          1200
      - title: ATK stops at 0.
        duel: |
          local imp = you.monster("Pebble Imp")
          give(imp, {code=EFFECT_UPDATE_ATTACK, value=-1000})

          >>> imp:GetAttack()
          0
      - title: A monster that is equipped is a Spell, but it still has its printed ATK.
        duel: |
          local fox = you.monster("Cinder Fox")
          local drake = you.hand("Gale Drake")
          give(drake, {code=EFFECT_EQUIP_LIMIT, value=1})

          >>> Duel.Equip(tp, drake, fox)
          true
          >>> drake:IsType(TYPE_MONSTER), drake:GetAttack() == drake:GetTextAttack(), drake:IsAttackAbove(1)
          false, true, true

  - name: Card.GetBaseAttack
    summary: The monster's original ATK.
    description: |
      This is "original ATK" in card text; there is no `GetOriginalAttack`. Gains, losses and "its ATK becomes" do not alter
      it. In a Monster Zone, `EFFECT_SET_BASE_ATTACK`, `EFFECT_SET_BASE_ATTACK_FINAL` and `EFFECT_SWAP_BASE_AD` do. "?"
      counts as 0.
    params: [{use: self_card}]
    returns:
      - {name: attack, type: integer, description: "0 or more; 0 for a printed Spell or Trap that is not a monster now."}
    related: [Card.GetAttack, Card.GetTextAttack, Card.GetBaseDefense]
    examples:
      - title: Gains are added on top of the original ATK, which can itself be changed.
        duel: |
          local fox = you.monster("Cinder Fox")
          you.faceup("Rally Banner")

          >>> fox:GetAttack(), fox:GetBaseAttack()
          1500, 1200
          >>> local grow = give(fox, {code=EFFECT_SET_BASE_ATTACK, value=2000})
          >>> fox:GetAttack(), fox:GetBaseAttack()
          2300, 2000

  - name: Card.GetTextAttack
    summary: The ATK printed on the card, which is -2 for "?".
    description: |
      It reads the card database and ignores every effect, even those that change the original ATK. It is the one way to
      tell "?" from 0 wherever the card is. A card that a script has marked with `STATUS_NO_LEVEL` gives 0.
    mistake: |
      Using the result as damage or as a boost without first turning a negative number into 0.
    params: [{use: self_card}]
    returns:
      - {name: attack, type: integer, description: "The printed number, or -2."}
    related: [Card.GetBaseAttack, Card.GetAttack, Card.GetTextDefense]
    examples:
      - title: Only the printed ATK shows a "?".
        duel: |
          local riddle = you.monster(define{name="Riddle Beast", attack=-2})  -- printed as "?"
          give(riddle, {code=EFFECT_SET_BASE_ATTACK, value=1800})

          >>> riddle:GetBaseAttack(), riddle:GetTextAttack()
          1800, -2

  - name: Card.IsAttack
    summary: Whether the card is a monster whose current ATK is exactly one of the given values.
    description: |
      Safer than comparing `Card.GetAttack` when you search for 0 ATK: Spells and Traps that are not monsters now fail,
      and so does a "?" monster outside the Monster Zones. Once it has arrived in a Monster Zone, a "?" that nothing
      defines does count as 0. A Monster Card in the Spell & Trap Zone is tested by its printed ATK.
    params:
      - use: self_card
      - {name: attack, type: integer, nullable: true, description: "An ATK to accept. A nil is skipped."}
      - {name: "...", type: integer, nullable: true, description: "Other values to accept."}
    returns:
      - {name: matches, type: boolean, description: "True if the ATK equals one of them."}
    related: [Card.GetAttack, Card.IsAttackBelow, Card.IsAttackAbove, Card.IsDefense]
    examples:
      - title: Three cards in the Deck give 0 ATK, but only one has 0 ATK.
        duel: |
          local doll = you.deck(define{name="Straw Doll", attack=0})
          local riddle = you.deck(define{name="Riddle Beast", attack=-2})  -- printed as "?"
          local study = you.deck("Quiet Study")

          >>> doll:GetAttack(), riddle:GetAttack(), study:GetAttack()
          0, 0, 0
          >>> doll:IsAttack(0), riddle:IsAttack(0), study:IsAttack(0)
          true, false, false

  - name: Card.IsAttackBelow
    summary: Whether the card is a monster with the given ATK or less.
    description: |
      The limit is included. Spells, Traps and "?" monsters outside the Monster Zones all fail, as the rules require for
      a search such as "1 monster with 1500 or less ATK". For "less ATK than", pass the number minus 1. A Monster Card
      in the Spell & Trap Zone is not a Spell for this purpose, and can pass. So can a Summoned Trap Monster.
    mistake: |
      Writing `c:GetAttack()<=1500`, which lets Spells, Traps and "?" monsters through.
    params:
      - use: self_card
      - {name: attack, type: integer, description: "The highest ATK to accept."}
    returns:
      - {name: matches, type: boolean, description: "True for a current ATK from 0 to `attack`."}
    related: [Card.IsAttackAbove, Card.IsAttack, Card.IsDefenseBelow]
    examples:
      - title: Searching the Deck for 1200 or less ATK.
        duel: |
          you.deck("Cinder Fox")
          you.deck("Gate Sentry")
          you.deck("Quiet Study")
          you.deck(define{name="Riddle Beast", attack=-2})  -- printed as "?"

          >>> Duel.GetMatchingGroup(Card.IsAttackBelow, tp, LOCATION_DECK, 0, nil, 1200)
          {Cinder Fox}

  - name: Card.IsAttackAbove
    summary: Whether the card is a monster with the given ATK or more.
    old_names:
      - name: Card.IsAbleToDecreaseAttackAsCost
        note: "Test the ATK yourself."
    description: |
      The limit is included, so `c:IsAttackAbove(1)` finds a monster that still has ATK to lose. A "?" monster outside
      the Monster Zones fails even for a limit of 0. Face-down monsters are not excluded, and nor are Monster Cards in
      the Spell & Trap Zone.
    params:
      - use: self_card
      - {name: attack, type: integer, description: "The lowest ATK to accept."}
    returns:
      - {name: matches, type: boolean, description: "False for a printed Spell or Trap that is not a monster now."}
    related: [Card.IsAttackBelow, Card.GetAttack, aux.nzatk]
    examples:
      - title: Boosts count, and so does the limit itself.
        duel: |
          local fielded, held = you.monster("Cinder Fox"), you.hand("Cinder Fox")
          you.faceup("Rally Banner")

          >>> fielded:IsAttackAbove(1500), fielded:IsAttackAbove(1501), held:IsAttackAbove(1500)
          true, false, false

  - name: Card.GetDefense
    summary: The monster's current DEF.
    old_names:
      - name: Card.GetDefence
    description: |
      As with ATK, changes apply only in a Monster Zone, "?" counts as 0 and the result is never negative. A Link Monster
      has no DEF and gives 0 whatever effects it is under.
    mistake: |
      Treating a result of 0 as "has 0 DEF", which wrongly includes Link Monsters. Use `Card.IsDefense`. Old scripts spell
      the name `GetDefence`, which no longer exists.
    params: [{use: self_card}]
    returns:
      - {name: defense, type: integer, description: "0 or more."}
    related: [Card.GetBaseDefense, Card.GetTextDefense, Card.IsHasDefense, EFFECT_UPDATE_DEFENSE]
    examples:
      - title: A Link Monster cannot gain DEF.
        duel: |
          local scholar, kite = you.monster("Moth Scholar"), you.monster("Relay Kite")
          give(you, {code=EFFECT_UPDATE_DEFENSE, target_range={LOCATION_MZONE, 0}, value=500})

          >>> scholar:GetDefense(), kite:GetDefense()
          2500, 0

  - name: Card.GetBaseDefense
    summary: The monster's original DEF.
    old_names:
      - name: Card.GetBaseDefence
    description: |
      "Original DEF" in card text. It ignores gains and losses, but in a Monster Zone it follows effects that set the
      original DEF or swap it with the original ATK. Link Monsters and "?" give 0.
    params: [{use: self_card}]
    returns:
      - {name: defense, type: integer, description: "0 or more."}
    related: [Card.GetDefense, Card.GetTextDefense, EFFECT_SET_BASE_DEFENSE, EFFECT_SWAP_BASE_AD]
    examples:
      - title: A gain leaves it alone; swapping the original values does not.
        duel: |
          local scholar = you.monster("Moth Scholar")
          give(scholar, {code=EFFECT_UPDATE_DEFENSE, value=500})

          >>> scholar:GetDefense(), scholar:GetBaseDefense()
          2500, 2000
          >>> local swap = give(scholar, {code=EFFECT_SWAP_BASE_AD})
          >>> scholar:GetDefense(), scholar:GetBaseDefense()
          1500, 1000

  - name: Card.GetTextDefense
    summary: The DEF printed on the card, which is -2 for "?".
    old_names:
      - name: Card.GetTextDefence
    description: |
      No effect changes it. A Link Monster gives 0, although the database keeps its arrows in the DEF column. So does a
      card that a script has marked with `STATUS_NO_LEVEL`.
    params: [{use: self_card}]
    returns:
      - {name: defense, type: integer, description: "The printed number, or -2."}
    related: [Card.GetBaseDefense, Card.GetDefense, Card.GetTextAttack]
    examples:
      - title: A number, a "?" and no DEF at all.
        duel: |
          local scholar = you.grave("Moth Scholar")
          local riddle = you.grave(define{name="Riddle Beast", defense=-2})  -- printed as "?"
          local kite = you.grave("Relay Kite")

          >>> scholar:GetTextDefense(), riddle:GetTextDefense(), kite:GetTextDefense()
          2000, -2, 0

  - name: Card.IsDefense
    summary: Whether the card has a DEF, and it is exactly one of the given values.
    description: |
      Link Monsters do not match even 0. Nor do Spells and Traps that are not monsters now, or a "?" monster outside the
      Monster Zones. A Monster Card in the Spell & Trap Zone is tested by its printed DEF.
    params:
      - use: self_card
      - {name: defense, type: integer, nullable: true, description: "A DEF to accept. A nil is skipped."}
      - {name: "...", type: integer, nullable: true, description: "Other values to accept."}
    returns:
      - {name: matches, type: boolean, description: "True if the current DEF equals one of them."}
    related: [Card.GetDefense, Card.IsDefenseBelow, Card.IsAttack]
    examples:
      - title: Having no DEF is not having 0 DEF.
        duel: |
          local wisp, kite = you.monster("Wisp Token"), you.monster("Relay Kite")

          >>> wisp:GetDefense(), kite:GetDefense()
          0, 0
          >>> wisp:IsDefense(0), kite:IsDefense(0)
          true, false

  - name: Card.IsDefenseBelow
    summary: Whether the card has a DEF, and it is the given value or less.
    old_names:
      - name: Card.IsDefenceBelow
    description: |
      The limit is included. Link Monsters fail, as do Spells, Traps and "?" monsters outside the Monster Zones, all of
      which a comparison with `Card.GetDefense` would let through. A Monster Card in the Spell & Trap Zone still has its
      printed DEF, and can pass. So can a Summoned Trap Monster.
    params:
      - use: self_card
      - {name: defense, type: integer, description: "The highest DEF to accept."}
    returns:
      - {name: matches, type: boolean, description: "True for a current DEF from 0 to `defense`."}
    related: [Card.IsDefenseAbove, Card.IsDefense, Card.IsAttackBelow]
    examples:
      - title: '"600 or less DEF" passes over the Link Monster.'
        duel: |
          opp.monster("Cinder Fox")
          opp.monster("Moth Scholar")
          opp.monster("Relay Kite")

          >>> Duel.GetMatchingGroup(Card.IsDefenseBelow, tp, 0, LOCATION_MZONE, nil, 600)
          {Cinder Fox}

  - name: Card.IsDefenseAbove
    summary: Whether the card has a DEF, and it is the given value or more.
    old_names:
      - name: Card.IsDefenceAbove
      - name: Card.IsAbleToDecreaseDefenseAsCost
        note: "Test the DEF yourself."
    description: |
      The limit is included. Many scripts write `c:IsDefenseAbove(0)` to leave Link Monsters out of an effect that changes
      DEF.
    params:
      - use: self_card
      - {name: defense, type: integer, description: "The lowest DEF to accept."}
    returns:
      - {name: matches, type: boolean, description: "False for a card that `Card.IsHasDefense` rejects, and for a \"?\" outside the Monster Zones."}
    related: [Card.IsDefenseBelow, Card.IsHasDefense]
    examples:
      - title: A Link Monster fails even a limit of 0.
        duel: |
          local scholar, kite = you.monster("Moth Scholar"), you.monster("Relay Kite")

          >>> scholar:IsDefenseAbove(2000), scholar:IsDefenseAbove(2001)
          true, false
          >>> kite:IsDefenseAbove(0)
          false

  - name: Card.IsHasDefense
    summary: Whether the card is a monster other than a Link Monster.
    description: |
      A DEF of 0 is still a DEF, and so is "?". That is where it differs from `c:IsDefenseAbove(0)`, which rejects a "?"
      monster outside the Monster Zones. A Monster Card in the Spell & Trap Zone keeps its DEF, and a Trap Monster has
      one while it is a monster.
    params: [{use: self_card}]
    returns:
      - {name: has_defense, type: boolean, description: "False for Link Monsters, and for printed Spells and Traps that are not monsters now."}
    related: [Card.IsDefenseAbove, Card.GetDefense, Card.IsHasLevel]
    examples:
      - title: A "?" is a DEF; a Link Monster has none.
        duel: |
          local riddle = you.grave(define{name="Riddle Beast", defense=-2})  -- printed as "?"
          local kite = you.grave("Relay Kite")

          >>> riddle:IsHasDefense(), riddle:IsDefenseAbove(0)
          true, false
          >>> kite:IsHasDefense()
          false
