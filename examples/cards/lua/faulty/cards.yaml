format: 1
cards:
  - code: 200003022
    name: Unfair Share
    type: [SPELL]
    text: >-
      Draw 1 card for every 2 Level 4 or lower monsters you control.
  - code: 200003023
    name: Silent Share
    type: [SPELL]
    text: >-
      Draw 1 card for every 2 Level 4 or lower monsters you control.
