# The cards of the guide to targeting.
format: 1
cards:
  - code: 200001001
    name: Seeking Flare
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy it.
  - code: 200001006
    name: Costly Verdict
    type: [SPELL]
    text: >-
      Target 1 face-up monster your opponent controls; destroy that target, also you take 500 damage.
  - code: 200001008
    name: Veiled Heron
    type: [MONSTER, EFFECT]
    level: 4
    attribute: WATER
    race: WINDBEAST
    attack: 1500
    defense: 1000
    text: >-
      Your opponent cannot target this card with card effects.
  - code: 200001009
    name: Stoic Tortoise
    type: [MONSTER, EFFECT]
    level: 4
    attribute: EARTH
    race: REPTILE
    attack: 500
    defense: 2000
    text: >-
      Unaffected by your opponent's card effects.
  - code: 200001010
    name: Wary Hare
    type: [MONSTER, EFFECT]
    level: 2
    attribute: EARTH
    race: BEAST
    attack: 600
    defense: 600
    text: >-
      When your opponent activates a card or effect that targets this card on the field (Quick Effect): You
      can return this card to the hand.
  - code: 200001011
    name: Revolving Door
    type: [TRAP]
    text: >-
      Target 1 monster you control; banish it, then return it to the field.
  - code: 200001012
    name: Early Exile
    type: [TRAP]
    text: >-
      Target 1 card in either GY; banish it.
  - code: 200001013
    name: Rolling Scree
    type: [SPELL]
    text: >-
      Destroy all Attack Position monsters your opponent controls.
  - code: 200001014
    name: Silent Sinkhole
    type: [SPELL]
    text: >-
      Destroy 1 face-up monster your opponent controls.
  - code: 200001015
    name: Crooked Signpost
    type: [TRAP]
    text: >-
      When your opponent activates a card or effect that targets exactly 1 card (and no other cards): Target 1
      other card on the field that would be an appropriate target; that effect now targets the new target.
  - code: 200001016
    name: Weight of Memory
    type: [SPELL]
    text: >-
      Target 1 face-up monster on the field whose Level is less than or equal to the number of cards in your
      GY; destroy it.
  - code: 200001018
    name: Clearing Breeze
    type: [SPELL]
    text: >-
      Target 1 Spell/Trap on the field; destroy it.
  - code: 200001020
    name: Parting of Ways
    type: [SPELL]
    text: >-
      Target 1 monster you control and 1 card your opponent controls; return them to the hand.
  - code: 200001021
    name: Forked Flare
    type: [SPELL]
    text: >-
      Target up to 2 face-up monsters your opponent controls; destroy them.
  - code: 200001022
    name: Forked Verdict
    type: [SPELL]
    text: >-
      Target up to 2 face-up monsters your opponent controls; destroy those targets.
  - code: 200001023
    name: Joint Verdict
    type: [SPELL]
    text: >-
      Target 2 face-up monsters your opponent controls; destroy both those targets.
  - code: 200001025
    name: Bramble Snare
    type: [TRAP]
    text: >-
      When an opponent's monster declares an attack: Target the attacking monster; destroy it.
  - code: 200001027
    name: Matched Pair
    type: [SPELL]
    text: >-
      Target 2 face-up monsters your opponent controls with the same Level; return them to the hand.
