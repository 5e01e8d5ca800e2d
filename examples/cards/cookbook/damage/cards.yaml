# The cards of the cookbook's recipes on damage, luck and choices.
format: 1
cards:
  - code: 200006004
    name: Ferryman's Wager
    type: [SPELL]
    text: >-
      Toss a coin and call it. If you call it right, gain 1000 LP. If you call it wrong, take 1000 damage.
  - code: 200006005
    name: Knucklebone Toll
    type: [SPELL]
    text: >-
      Roll a six-sided die. If the result is 6, draw 1 card. Otherwise, gain LP equal to the result x 100.
  - code: 200006023
    name: Powder Keg Verdict
    type: [TRAP]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it, and if you do, inflict damage to your
      opponent equal to the ATK it had on the field.
  - code: 200006033
    name: Harvest Supper
    type: [SPELL]
    text: >-
      Gain 400 LP for each monster you control.
  - code: 200006060
    name: Oilskin Cloak
    type: [TRAP]
    text: >-
      You take no effect damage for the rest of this turn.
  - code: 200006069
    name: Fortune Teller's Bet
    type: [SPELL]
    text: >-
      Declare 1 card name; excavate the top card of your Deck, and if it is the declared card, add it to your
      hand.
  - code: 200006123
    name: Full House of Lanterns
    type: [SPELL]
    text: >-
      If you control 5 "Lantern" monsters: You win the Duel. You must control 5 "Lantern" monsters to resolve
      this effect.
  - code: 200006124
    name: Level the Scales
    type: [SPELL]
    text: >-
      If your LP are lower than your opponent's: Halve your opponent's LP.
