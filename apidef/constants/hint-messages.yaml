format: 1
family: hint-messages
constants:
  - name: HINTMSG_RELEASE
    value: 500
    summary: Asks for cards to Tribute.
  - name: HINTMSG_DISCARD
    value: 501
    summary: Asks for cards to discard.
  - name: HINTMSG_DESTROY
    value: 502
    summary: Asks for cards to destroy.
  - name: HINTMSG_REMOVE
    value: 503
    summary: Asks for cards to banish.
  - name: HINTMSG_TOGRAVE
    value: 504
    summary: Asks for cards to send to the GY.
  - name: HINTMSG_RTOHAND
    value: 505
    summary: Asks for cards to return to the hand, usually from the field.
  - name: HINTMSG_ATOHAND
    value: 506
    summary: Asks for cards to add to the hand, usually from the Deck or GY.
  - name: HINTMSG_TODECK
    value: 507
    summary: Asks for cards to return to the Deck.
  - name: HINTMSG_SUMMON
    value: 508
    summary: Asks for a monster to Normal Summon.
  - name: HINTMSG_SPSUMMON
    value: 509
    summary: Asks for monsters to Special Summon.
  - name: HINTMSG_SET
    value: 510
    summary: Asks for cards to Set.
  - name: HINTMSG_FMATERIAL
    value: 511
    summary: Asks for Fusion Materials.
  - name: HINTMSG_SMATERIAL
    value: 512
    summary: Asks for Synchro Materials.
  - name: HINTMSG_XMATERIAL
    value: 513
    summary: Asks for Xyz Materials, or for cards to attach.
  - name: HINTMSG_LMATERIAL
    value: 533
    summary: Asks for Link Materials.
  - name: HINTMSG_FACEUP
    value: 514
    summary: Asks for face-up cards. It is the usual caption for a target whose ATK or Level will change.
  - name: HINTMSG_FACEDOWN
    value: 515
    summary: Asks for face-down cards.
  - name: HINTMSG_ATTACK
    value: 516
    summary: Asks for Attack Position monsters. For an attack target use `HINTMSG_ATTACKTARGET`.
  - name: HINTMSG_DEFENSE
    value: 517
    summary: Asks for Defense Position monsters.
    old_names:
      - name: HINTMSG_DEFENCE
  - name: HINTMSG_EQUIP
    value: 518
    summary: Asks for a card to equip, or for the monster to equip it to.
  - name: HINTMSG_REMOVEXYZ
    value: 519
    summary: Asks for Xyz Materials to detach.
  - name: HINTMSG_CONTROL
    value: 520
    summary: Asks for a monster whose control will change.
  - name: HINTMSG_DESREPLACE
    value: 521
    summary: Asks for a card to give up in place of one that would be destroyed.
  - name: HINTMSG_FACEUPATTACK
    value: 522
    summary: Asks for face-up Attack Position monsters.
  - name: HINTMSG_FACEUPDEFENSE
    value: 523
    summary: Asks for face-up Defense Position monsters.
    old_names:
      - name: HINTMSG_FACEUPDEFENCE
  - name: HINTMSG_FACEDOWNATTACK
    value: 524
    summary: Asks for face-down Attack Position monsters.
  - name: HINTMSG_FACEDOWNDEFENSE
    value: 525
    summary: Asks for face-down Defense Position monsters.
    old_names:
      - name: HINTMSG_FACEDOWNDEFENCE
  - name: HINTMSG_CONFIRM
    value: 526
    summary: Asks for cards to reveal or look at.
  - name: HINTMSG_TOFIELD
    value: 527
    summary: Asks for cards to place on the field.
  - name: HINTMSG_POSCHANGE
    value: 528
    summary: Asks for monsters whose battle position will change.
  - name: HINTMSG_SELF
    value: 529
    summary: Asks for one of the player's own cards.
  - name: HINTMSG_OPPO
    value: 530
    summary: Asks for one of the opponent's cards.
  - name: HINTMSG_TRIBUTE
    value: 531
    summary: Asks for the Tributes of a Tribute Summon. For other Tributes use `HINTMSG_RELEASE`.
  - name: HINTMSG_DEATTACHFROM
    value: 532
    summary: Asks for the monster to detach material from.
  - name: HINTMSG_ATTACKTARGET
    value: 549
    summary: Asks for an attack target.
  - name: HINTMSG_EFFECT
    value: 550
    summary: Asks which effect to activate.
  - name: HINTMSG_TARGET
    value: 551
    summary: Asks for an effect's targets, when no more exact caption fits.
  - name: HINTMSG_COIN
    value: 552
    summary: Asks the player to call a coin toss.
  - name: HINTMSG_DICE
    value: 553
    summary: Asks for a die result.

  - name: HINTMSG_CARDTYPE
    value: 554
    summary: "Asks for a kind of card: Monster, Spell or Trap."
    related: [Duel.AnnounceType]

  - name: HINTMSG_OPTION
    value: 555
    summary: Asks for one of several options.
  - name: HINTMSG_RESOLVEEFFECT
    value: 556
    summary: Asks which effect to activate or resolve.
  - name: HINTMSG_SELECT
    value: 560
    summary: Asks the player to select, without saying what for.
  - name: HINTMSG_POSITION
    value: 561
    summary: Asks for a battle position.
  - name: HINTMSG_ATTRIBUTE
    value: 562
    summary: Asks the player to declare an Attribute.
  - name: HINTMSG_RACE
    value: 563
    summary: Asks the player to declare a monster Type.
  - name: HINTMSG_CODE
    value: 564
    summary: Asks the player to declare a card name.
  - name: HINTMSG_NUMBER
    value: 565
    summary: Asks for a number.
    old_names:
      - name: HINGMSG_NUMBER
  - name: HINTMSG_LVRANK
    value: 567
    summary: Asks the player to declare a Level or Rank.
    old_names:
      - name: HINGMSG_LVRANK
  - name: HINTMSG_RESOLVECARD
    value: 568
    summary: Asks for the card whose effect is to be resolved.
  - name: HINTMSG_ZONE
    value: 569
    summary: Asks where to place a card. The text has a gap for the card's name, which the client fills.
  - name: HINTMSG_DISABLEZONE
    value: 570
    summary: Asks for zones to make unusable.
  - name: HINTMSG_TOZONE
    value: 571
    summary: Asks for the zone to move a card to.
  - name: HINTMSG_COUNTER
    value: 572
    summary: Asks for a card to place counters on.
  - name: HINTMSG_DISABLE
    value: 573
    summary: Asks for cards whose effects will be negated.
  - name: HINTMSG_OPERATECARD
    value: 574
    summary: >-
      Asks for a card to act on. It suits "add it to your hand or Special Summon it", where the action is
      chosen afterwards.
  - name: HINTMSG_FIELD_FIRST
    value: 575
    summary: Asks for a card on the field, and says that cancelling offers the other locations.

  - name: SELECT_HEADS
    value: 60
    summary: The option text for heads, to pass to `Duel.SelectOption`.
    mistake: Comparing a toss with it. `Duel.TossCoin` gives 1 for heads and 0 for tails.

  - name: SELECT_TAILS
    value: 61
    summary: The option text for tails, to pass to `Duel.SelectOption`.
