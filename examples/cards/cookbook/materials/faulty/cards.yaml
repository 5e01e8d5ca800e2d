# Cards that are wrong on purpose, for the cookbook's recipes on materials.
format: 1
cards:
  - code: 200006507
    name: Careless Hoarding Nautilus
    type: [MONSTER, EFFECT, XYZ]
    level: 4
    attribute: WATER
    race: AQUA
    attack: 2000
    defense: 2000
    text: >-
      2 Level 4 monsters

      Once per turn: You can target 1 monster your opponent controls; attach it to this card as material.
  - code: 200006525
    name: Careless Upbeat Cricket
    type: [MONSTER, EFFECT, TUNER]
    level: 2
    attribute: WIND
    race: INSECT
    attack: 500
    defense: 500
    text: >-
      During your opponent's Main Phase, you can (Quick Effect): Immediately after this effect resolves, Synchro
      Summon using this card you control. You can only use this effect of "Upbeat Cricket" once per turn.
