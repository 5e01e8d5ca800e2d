# Scripts that are wrong on purpose, for the guide to filters and groups.
format: 1
cards:
  - code: 200001403
    name: Peek at the Coals
    type: [SPELL]
    text: >-
      Destroy all FIRE monsters on the field.
  - code: 200001406
    name: Topple the Absent
    type: [SPELL]
    text: >-
      Destroy the 1 face-up monster your opponent controls that has the highest Level (your choice, if tied).
