format: 1
family: hints
constants:
  - name: HINT_SELECTMSG
    value: 3
    summary: >-
      Sets the caption of the player's next selection. The value is a `HINTMSG_*` constant or an
      `aux.Stringid`.
    description: Call it just before each selection; it is used once.
    related: [Duel.GetLastSelectHint]

  - name: HINT_OPSELECTED
    value: 4
    summary: Tells a player which option was chosen. The value is its description.
    description: >-
      The player given is the one who is told, not the one who chose, so scripts write
      `Duel.Hint(HINT_OPSELECTED,1-tp,desc)`.

  - name: HINT_CARD
    value: 10
    summary: Shows a card's picture to both players. The value is its passcode.
    description: >-
      Use it when an effect acts without a chain, so that the players can see why something happened.

  - name: HINT_MESSAGE
    value: 2
    summary: Shows a description in a message box.
  - name: HINT_EVENT
    value: 1
    summary: Sets the text that names the current timing in a response window. The core sends it itself.
  - name: HINT_EFFECT
    value: 5
    summary: Shows the picture of the card whose effect is being applied. The value is its passcode.
  - name: HINT_RACE
    value: 6
    summary: Announces a declared monster Type. `Duel.AnnounceRace` sends it for you.
  - name: HINT_ATTRIB
    value: 7
    summary: Announces a declared Attribute. `Duel.AnnounceAttribute` sends it for you.
  - name: HINT_CODE
    value: 8
    summary: Announces a declared card name. `Duel.AnnounceCard` sends it for you.
  - name: HINT_NUMBER
    value: 9
    summary: Announces a declared number. `Duel.AnnounceNumber` sends it for you.
  - name: HINT_ZONE
    value: 11
    summary: Highlights chosen zones. The value is a zone mask as the given player sees it.
  - name: CHINT_TURN
    value: 1
    summary: "For `Card.SetHint`: shows a turn count on the card. `Card.SetTurnCounter` sends it for you."
  - name: CHINT_CARD
    value: 2
    summary: "For `Card.SetHint`: notes a declared card name on the card. The value is a passcode."
  - name: CHINT_RACE
    value: 3
    summary: "For `Card.SetHint`: notes a declared monster Type on the card."
  - name: CHINT_ATTRIBUTE
    value: 4
    summary: "For `Card.SetHint`: notes a declared Attribute on the card."
  - name: CHINT_NUMBER
    value: 5
    summary: "For `Card.SetHint`: notes a number on the card."
  - name: CHINT_DESC
    value: 6
    summary: Reserved for the notes that `EFFECT_FLAG_CLIENT_HINT` adds. `Card.SetHint` ignores it.
