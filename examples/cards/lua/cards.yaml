format: 1
cards:
  - code: 200003021
    name: Fair Share
    type: [SPELL]
    text: >-
      Draw 1 card for every 2 Level 4 or lower monsters you control.
