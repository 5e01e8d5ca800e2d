# The cards of the guide to filters and groups.
format: 1
cards:
  - code: 200001401
    name: Muster Horn
    type: [SPELL]
    text: >-
      Add 1 Level 4 or lower LIGHT monster from your Deck to your hand.
  - code: 200001402
    name: Douse the Coals
    type: [SPELL]
    text: >-
      Destroy all FIRE monsters on the field.
  - code: 200001404
    name: Pocket Gale
    type: [SPELL]
    text: >-
      Destroy all monsters your opponent controls whose Level is less than or equal to the number of cards in
      their hand.
  - code: 200001405
    name: Topple the Tallest
    type: [SPELL]
    text: >-
      Destroy the 1 face-up monster your opponent controls that has the highest Level (your choice, if tied).
  - code: 200001407
    name: Marching Song
    type: [SPELL]
    text: >-
      All face-up monsters you currently control gain 400 ATK until the end of this turn.
  - code: 200001408
    name: Mixed Company
    type: [SPELL]
    text: >-
      Send 2 Normal Monsters with different names from your Deck to the GY.
  - code: 200001409
    name: Brief Holiday
    type: [SPELL]
    text: >-
      Banish all monsters you control, except Tokens, until the End Phase.
