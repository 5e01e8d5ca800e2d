format: 1
cards:
  - code: 200003502
    name: Rash Objection
    type: [TRAP, COUNTER]
    text: >-
      When a Spell/Trap Card, or monster effect, is activated: Negate the activation, and if you do, destroy
      that card.
  - code: 200003505
    name: Thin Fog
    type: [TRAP]
    text: >-
      Target 1 face-up Effect Monster on the field; negate its effects until the end of this turn.
