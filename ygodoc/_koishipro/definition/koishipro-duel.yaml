format: 1
topic: The duel (KoishiPro)
summary: Actions and questions that only KoishiPro's core has.
functions:
  - name: Duel.Exile
    source: koishipro
    acts: true
    summary: Takes cards out of the duel altogether.
    description: They leave the field as usual, but arrive nowhere, so no search finds them again. This is not banishing.
    params:
      - {name: cards, type: Card|Group, description: What to take out.}
      - {name: reason, type: reason, description: "With `REASON_EFFECT` an unaffected card stays."}
    returns: [{name: count, type: integer, description: How many went.}]
    related: [Duel.Remove]
  - name: Duel.ReadCard
    source: koishipro
    summary: Reads printed data, even of a card that is not in the duel.
    min_args: 2
    params:
      - {name: card, type: Card|passcode, description: "A card gives its own data, with what `Card.SetCardData` changed."}
      - {name: "...", type: integer, description: "A `CARDDATA_*` constant for each value."}
    returns:
      - {name: "...", type: integer, description: "The values in order, with 0 for an unknown constant. Nothing if the passcode has no row."}
  - name: Duel.GetMasterRule
    source: koishipro
    summary: Gives the number of the rules that the duel is played under.
    returns: [{name: rule, type: integer, description: "5 for Master Rule 2020, the only one that ygodoc's engine plays."}]
  - name: Duel.GetCardsInZone
    source: koishipro
    summary: Finds the cards in some zones of either field.
    params:
      - {name: player, type: player, description: From whose side the zones are seen.}
      - {name: zones, type: zone_mask, description: "A byte each for own monsters, own Spells and Traps, and then the opponent's."}
    returns: [{name: cards, type: Group, optional: true, description: Nothing if the player is neither 0 nor 1.}]
  - name: Duel.GetRandomNumber
    source: koishipro
    summary: Draws a whole number from the duel's own generator, so that a replay gets the same one.
    description: Nobody sees it, and no effect on dice can change it. It may be called in a check.
    params:
      - {name: first, type: integer, optional: true, description: "The lowest. If it is alone, the highest, counting from 1."}
      - {name: second, type: integer, optional: true, description: The highest.}
    returns: [{name: number, type: integer, description: "With no argument, from 0 to 2147483647."}]
  - name: Duel.IsGlobalFlag
    source: koishipro
    summary: Tests what `Duel.EnableGlobalFlag` has switched on.
    params: [{name: flags, type: integer, description: All of these bits must be on.}]
    returns: [{name: enabled, type: boolean, description: True for 0 as well.}]
  - name: Duel.DisableActionCheck
    source: koishipro
    summary: Stops the core from refusing actions in conditions and checks.
    description: >-
      An action that has to pause the script still fails there, so its usual use is `Duel.CreateToken`. That is the
      only action which ygodoc's engine plays in this way.
    mistake: Leaving it on. It holds for every script until it is called with false.
    params: [{name: disabled, type: boolean, description: False brings the refusal back.}]
  - name: Duel.AnnounceCardFilter
    source: koishipro
    acts: true
    summary: An old name of `Duel.AnnounceCard`.
    params: [{use: koishipro_announce}]
    returns: [{name: code, type: passcode, description: The declared card.}]
  - name: Duel.AnnounceCardSilent
    source: koishipro
    acts: true
    summary: Has a player declare a card name, which is not shown to the other.
    params: [{use: koishipro_announce}]
    returns: [{name: code, type: passcode, description: The declared card.}]
  - name: Duel.MoveTurnCount
    source: koishipro
    summary: Adds 1 to the turn count, and to the turn player's own, without ending the turn.
  - name: Duel.ResetTimeLimit
    source: koishipro
    summary: Asks the server to reset a player's clock.
    params:
      - {name: player, type: player, description: Anything but 0 or 1 is an error.}
      - {name: seconds, type: integer, default: 0, description: Up to 32767.}
  - name: Duel.SetMetatable
    source: koishipro
    summary: Replaces the table in which a card, group or effect looks up its methods.
    params:
      - {name: object, type: Card|Group|Effect, description: The one object to change.}
      - {name: metatable, type: table, description: It needs an `__index`.}
  - name: Duel.SetSummonCancelable
    source: koishipro
    summary: Sets what `Duel.IsSummonCancelable` answers, for the Summon under way.
    params: [{name: cancelable, type: boolean, description: Whether the player may still back out.}]
  - name: Duel.XyzSummonByRose
    source: koishipro
    acts: true
    summary: Performs the Xyz Summon that `Card.IsXyzSummonableByRose` tests.
    params:
      - {name: player, type: player, description: Who Summons.}
      - {name: c, type: Card, description: The Xyz Monster.}
      - use: koishipro_rose
shared:
  koishipro_announce:
    - {name: player, type: player, description: Who declares.}
    - {name: "...", type: integer, description: "A test in `OPCODE_*` constants. One value alone is a card type."}
changes:
  - name: Duel.AnnounceCard
    params: [{name: "...", description: "A test in `OPCODE_*` constants. One value alone is a card type."}]
  - name: Duel.SSet
    params:
      - {name: zone, type: integer, default: 0xff, description: The zones that they may take. ygodoc's engine lacks this.}
