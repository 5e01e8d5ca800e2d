format: 1
family: duel-options
constants:
  - name: DUEL_ATTACK_FIRST_TURN
    value: 0x2
    summary: The first turn has a Battle Phase.
  - name: DUEL_PSEUDO_SHUFFLE
    value: 0x10
    summary: Shuffling leaves a Deck in its order. Hands are still shuffled.
  - name: DUEL_SIMPLE_AI
    value: 0x40
    summary: The core answers the common questions for player 1 by fixed rules, as puzzles need.
    description: |
      It answers yes or no, and chooses options, cards, zones, positions and what to chain. It does not play a Main
      Phase or Battle Phase, choose Tributes, sums or counters, or declare anything.

      It always says yes, and takes the first option and as few cards as it may, from the start of the list. It
      activates the first card that it can, but adds only one link to a chain unless it must. It prefers Defense
      Position, and the middle zone.
  - name: DUEL_TAG_MODE
    value: 0x20
    summary: "A tag duel: each side has two Decks and hands, which swap between turns."
  - name: DUEL_RETURN_DECK_TOP
    value: 0x80
    summary: A card that is shuffled into the Deck goes on top first. It shows when shuffling is off.
  - name: DUEL_REVEAL_DECK_SEQ
    value: 0x100
    summary: Prompts give the true places of cards in the Deck, which are otherwise hidden from the player.
  - name: DUEL_OBSOLETE_RULING
    value: 0x8
    summary: Plays by the first Master Rule, if no rule number is given.
    old_names:
      - name: DUEL_ENABLE_PRIORITY
  - name: DUEL_TEST_MODE
    value: 0x1
    summary: The core does not read it.
  - name: DUEL_OLD_REPLAY
    value: 0x4
    summary: Obsolete. The core does not read it.
  - name: MASTER_RULE3
    value: 3
    summary: "The 2014 rules: separate Pendulum Zones and no Extra Monster Zones."
  - name: NEW_MASTER_RULE
    value: 4
    summary: >-
      The 2017 rules: every monster from the Extra Deck needs an Extra Monster Zone or a linked zone.
  - name: MASTER_RULE_2020
    value: 5
    summary: >-
      The current rules: from the Extra Deck, only Link Monsters and face-up Pendulum Monsters need an Extra Monster
      Zone or a linked zone.
