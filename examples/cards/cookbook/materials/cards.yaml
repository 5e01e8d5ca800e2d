# The cards of the cookbook's recipes on materials.
format: 1
cards:
  - code: 200006007
    name: Hoarding Nautilus
    type: [MONSTER, EFFECT, XYZ]
    level: 4
    attribute: WATER
    race: AQUA
    attack: 2000
    defense: 2000
    text: >-
      2 Level 4 monsters

      Once per turn: You can target 1 monster your opponent controls; attach it to this card as material.
