format: 1
topic: Attribute and monster Type
summary: FIRE or WATER, Dragon or Warrior. The API calls a monster's Type its "race".
functions:
  - name: Card.IsRace
    summary: Whether the monster currently has one of the given Types, such as Dragon or Warrior.
    description: |
      Effects that change a Type are followed off the field too. Spells and Traps have no Type, so in the hand, Deck or
      GY this test alone limits a filter to monsters. A Monster Card in the Spell & Trap Zone keeps its Type, and a
      face-down monster answers truthfully.

      A few constants are not named as on the cards: `RACE_WINDBEAST` is Winged Beast and `RACE_PSYCHO` is Psychic.
    mistake: |
      Passing a `RACE_*` constant to `Card.IsType`, or the reverse. Both are plain numbers, so there is no error, only a
      wrong answer. Several Types are added together, not listed with commas: a second argument is ignored.
    params:
      - use: self_card
      - {name: races, type: race, description: "One `RACE_*` constant, or a sum of those to accept."}
    returns:
      - {name: matches, type: boolean, description: "True if it has any of them."}
    related: [Card.GetRace, Card.GetOriginalRace, Card.IsAttribute, Card.IsType, EFFECT_CHANGE_RACE]
    examples:
      - title: Add Types together; a comma does not work.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> fox:IsRace(RACE_BEAST), fox:IsRace(RACE_DRAGON)
          true, false
          >>> fox:IsRace(RACE_DRAGON+RACE_BEAST), fox:IsRace(RACE_DRAGON, RACE_BEAST)
          true, false
      - title: A card in the Pendulum Zone is a Spell that still has a monster Type.
        duel: |
          local acrobat = you.hand("Dawn Acrobat")

          >>> you.activate(acrobat)
          >>> resolve()
          >>> acrobat:IsType(TYPE_MONSTER), acrobat:IsRace(RACE_SPELLCASTER)
          false, true

  - name: Card.GetRace
    summary: The monster's current Type or Types.
    description: |
      `EFFECT_CHANGE_RACE` replaces the Type and `EFFECT_ADD_RACE` gives a further one, so the result can hold several
      flags. To ask whether two monsters share a Type, write `a:IsRace(b:GetRace())` instead of comparing with `==`.
    params: [{use: self_card}]
    returns:
      - {name: races, type: race, description: "A sum of `RACE_*` flags; 0 for a printed Spell or Trap that is not a monster now."}
    related: [Card.IsRace, Card.GetOriginalRace, Card.GetPreviousRaceOnField, Duel.AnnounceRace]
    examples:
      - title: A monster with two Types shares one with a Dragon, but is not equal to it.
        duel: |
          local fox, drake = you.monster("Cinder Fox"), you.monster("Gale Drake")
          give(fox, {code=EFFECT_ADD_RACE, value=RACE_DRAGON})

          >>> names("RACE", fox:GetRace())
          "RACE_BEAST+RACE_DRAGON"
          >>> fox:GetRace() == drake:GetRace(), fox:IsRace(drake:GetRace())
          false, true

  - name: Card.GetOriginalRace
    summary: The monster Type printed on the card.
    description: |
      For "original Type" in card text. It reads the database without checking that the card is a monster, so a Trap
      Monster gives the Type in its row even in the GY. A card that a script has marked with `STATUS_NO_LEVEL` gives 0.
      Test a flag with `c:GetOriginalRace()&RACE_DRAGON~=0`.
    params: [{use: self_card}]
    returns:
      - {name: race, type: race, description: "The `RACE_*` flag in the card database, or 0."}
    related: [Card.GetRace, Card.GetOriginalAttribute]
    examples:
      - title: A Beast turned into a Zombie.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_CHANGE_RACE, value=RACE_ZOMBIE})

          >>> names("RACE", fox:GetRace()), names("RACE", fox:GetOriginalRace())
          "RACE_ZOMBIE", "RACE_BEAST"

  - name: Card.GetRaceInGrave
    summary: The Type that the monster would have once it is in the GY.
    description: |
      For an effect that Tributes a monster and then looks at it in the GY, and must know beforehand that this will work.
      It starts from the printed Type and applies the `EFFECT_CHANGE_GRAVE_RACE` effects on `player`. A card that changes
      Types in the GY registers that effect to announce the fact; it changes no card itself.

      For a Monster Card that is in the GY already, the result is that of `Card.GetRace`.
    params:
      - use: self_card
      - {name: player, type: player, nullable: true, default_text: the player whose effect is running, description: "Whose GY it would go to."}
    returns:
      - {name: race, type: race, description: "The expected Type; 0 if the card is not printed as a monster."}
    related: [Card.GetRace, Card.GetAttributeInGrave, EFFECT_CHANGE_GRAVE_RACE]
    examples:
      - title: Only your GY turns monsters into Zombies.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(you, {code=EFFECT_CHANGE_GRAVE_RACE, property=EFFECT_FLAG_PLAYER_TARGET,
                     target_range={1, 0}, value=RACE_ZOMBIE})

          >>> names("RACE", fox:GetRaceInGrave(tp)), names("RACE", fox:GetRaceInGrave(1-tp))
          "RACE_ZOMBIE", "RACE_BEAST"

  - name: Card.IsAttribute
    summary: Whether the monster currently has one of the given Attributes.
    description: |
      Add constants for "LIGHT or DARK". Spells and Traps have no Attribute and fail, but a Monster Card in the Spell &
      Trap Zone keeps its own. Changes of Attribute are followed off the field too. Add `Card.IsFaceup` when you look at
      the field.
    mistake: |
      Writing "non-FIRE monster" as `not c:IsAttribute(ATTRIBUTE_FIRE)`, which every Spell and Trap passes. See
      `Card.IsNonAttribute`.
    params:
      - use: self_card
      - {name: attributes, type: attribute, description: "One `ATTRIBUTE_*` constant, or a sum of those to accept."}
    returns:
      - {name: matches, type: boolean, description: "True if it has any of them."}
    related: [Card.GetAttribute, Card.IsNonAttribute, Card.GetOriginalAttribute, Card.IsRace, EFFECT_CHANGE_ATTRIBUTE]
    examples:
      - title: Finding the LIGHT or DARK monsters in your GY.
        duel: |
          for _, name in ipairs{"Moth Scholar", "Cinder Fox", "Dusk Prowler", "Quiet Study"} do you.grave(name) end

          >>> Duel.GetMatchingGroup(Card.IsAttribute, tp, LOCATION_GRAVE, 0, nil, ATTRIBUTE_LIGHT+ATTRIBUTE_DARK)
          {Moth Scholar, Dusk Prowler}
      - title: A changed Attribute replaces the old one.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_CHANGE_ATTRIBUTE, value=ATTRIBUTE_WATER})

          >>> fox:IsAttribute(ATTRIBUTE_FIRE), fox:IsAttribute(ATTRIBUTE_WATER)
          false, true

  - name: Card.IsNonAttribute
    summary: Whether the monster has some Attribute besides the given ones.
    description: |
      It is not simply the opposite of `Card.IsAttribute`. A monster that is both FIRE and WATER passes both tests for
      FIRE, and a Spell or Trap fails both. That also makes it the filter for "its Attribute becomes FIRE": it is true
      when the monster has an Attribute to lose.
    params:
      - use: self_card
      - {name: attributes, type: attribute, description: "The `ATTRIBUTE_*` flags that do not count."}
    returns:
      - {name: has_other, type: boolean, description: "True if an Attribute remains when those are set aside."}
    related: [Card.IsAttribute, Card.GetAttribute]
    examples:
      - title: A second Attribute makes a FIRE monster non-FIRE as well.
        duel: |
          local fox, study = you.monster("Cinder Fox"), you.hand("Quiet Study")

          >>> fox:IsNonAttribute(ATTRIBUTE_FIRE), study:IsNonAttribute(ATTRIBUTE_FIRE)
          false, false
          >>> local soak = give(fox, {code=EFFECT_ADD_ATTRIBUTE, value=ATTRIBUTE_WATER})
          >>> fox:IsNonAttribute(ATTRIBUTE_FIRE), fox:IsAttribute(ATTRIBUTE_FIRE)
          true, true

  - name: Card.GetAttribute
    summary: The monster's current Attribute or Attributes.
    description: |
      Effects that add, remove and change Attributes are applied from oldest to newest, except that the monster's
      printed single effects with `EFFECT_FLAG_SINGLE_RANGE` come first. A monster that is "also treated as" another
      Attribute gives several flags, so test with `Card.IsAttribute` instead of `==`.
    params: [{use: self_card}]
    returns:
      - {name: attributes, type: attribute, description: "A sum of `ATTRIBUTE_*` flags; 0 for a printed Spell or Trap that is not a monster now."}
    related: [Card.IsAttribute, Card.GetOriginalAttribute, Card.GetPreviousAttributeOnField, Duel.AnnounceAttribute]
    examples:
      - title: A later change wipes out an earlier addition.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_ADD_ATTRIBUTE, value=ATTRIBUTE_LIGHT})

          >>> names("ATTRIBUTE", fox:GetAttribute())
          "ATTRIBUTE_LIGHT+ATTRIBUTE_FIRE"
          >>> local dim = give(fox, {code=EFFECT_CHANGE_ATTRIBUTE, value=ATTRIBUTE_DARK})
          >>> names("ATTRIBUTE", fox:GetAttribute())
          "ATTRIBUTE_DARK"

  - name: Card.GetOriginalAttribute
    summary: The Attribute printed on the card.
    description: |
      For "original Attribute" in card text. Even the monster's own "also treated as" effect is left out. Like
      `Card.GetOriginalRace`, it reads the database whether or not the card is a monster now, and gives 0 for a card
      that a script has marked with `STATUS_NO_LEVEL`.
    params: [{use: self_card}]
    returns:
      - {name: attribute, type: attribute, description: "The `ATTRIBUTE_*` flag in the card database, or 0."}
    related: [Card.GetAttribute, Card.GetOriginalRace]
    examples:
      - title: A FIRE monster that has become WATER.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_CHANGE_ATTRIBUTE, value=ATTRIBUTE_WATER})

          >>> names("ATTRIBUTE", fox:GetAttribute()), names("ATTRIBUTE", fox:GetOriginalAttribute())
          "ATTRIBUTE_WATER", "ATTRIBUTE_FIRE"
      - title: STATUS_NO_LEVEL hides more than the Level.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> fox:SetStatus(STATUS_NO_LEVEL, true)
          >>> fox:GetOriginalAttribute(), fox:GetOriginalRace(), fox:GetOriginalLevel(), fox:GetTextAttack()
          0, 0, 0, 0
          >>> names("ATTRIBUTE", fox:GetAttribute()), fox:GetAttack()
          "ATTRIBUTE_FIRE", 1200

  - name: Card.GetAttributeInGrave
    summary: The Attribute that the monster would have once it is in the GY.
    description: |
      It forgets whatever applies to the monster where it is now, starts from the printed Attribute, and applies the
      `EFFECT_CHANGE_GRAVE_ATTRIBUTE` effects on `player`. For a Monster Card that is in the GY already, the result is
      that of `Card.GetAttribute`.
    params:
      - use: self_card
      - {name: player, type: player, nullable: true, default_text: the player whose effect is running, description: "Whose GY it would go to."}
    returns:
      - {name: attribute, type: attribute, description: "The expected Attribute; 0 if the card is not printed as a monster."}
    related: [Card.GetAttribute, Card.GetRaceInGrave, EFFECT_CHANGE_GRAVE_ATTRIBUTE]
    examples:
      - title: The Attribute on the field is ignored; the one announced for the GY is used.
        duel: |
          local fox = you.monster("Cinder Fox")
          give(fox, {code=EFFECT_CHANGE_ATTRIBUTE, value=ATTRIBUTE_WATER})

          >>> names("ATTRIBUTE", fox:GetAttributeInGrave())
          "ATTRIBUTE_FIRE"
          >>> local gloom = give(you, {code=EFFECT_CHANGE_GRAVE_ATTRIBUTE, property=EFFECT_FLAG_PLAYER_TARGET,
          ...                          target_range={1, 0}, value=ATTRIBUTE_DARK})
          >>> names("ATTRIBUTE", fox:GetAttributeInGrave())
          "ATTRIBUTE_DARK"

  - name: Card.AssumeProperty
    summary: Makes the card report a different Attribute, Type, Level or other value for a moment.
    description: |
      It answers "what if?" questions, such as whether this monster would pass a filter if it were Level 1. No effect is
      registered and the players see nothing. The pretence ends with the outermost callback. A search for Synchro
      Materials can end it sooner, even halfway through that search.

      A card holds one assumption at a time, so a second call replaces the first. While an ATK is assumed the DEF reads
      as 0, and the reverse. A card that has no Level or no Rank cannot be lent one.
    mistake: |
      Using it to change a card for the rest of the turn. Register an effect such as `EFFECT_CHANGE_LEVEL` for that.
    params:
      - use: self_card
      - {name: property, type: integer, description: "Which value to replace, as an `ASSUME_*` constant."}
      - {name: value, type: integer, description: "What the card should report."}
    related: [ASSUME_LEVEL, ASSUME_RACE, EFFECT_SYNCHRO_CHECK]
    examples:
      - title: A second assumption replaces the first, and neither lasts.
        duel: |
          local fox = you.monster("Cinder Fox")

          >>> fox:AssumeProperty(ASSUME_LEVEL, 1)
          ... print(fox:GetLevel(), fox:IsRace(RACE_DRAGON))
          ... fox:AssumeProperty(ASSUME_RACE, RACE_DRAGON)
          ... print(fox:GetLevel(), fox:IsRace(RACE_DRAGON))
          1 false
          3 true
          >>> fox:IsRace(RACE_DRAGON)
          false
