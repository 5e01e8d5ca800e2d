# The data of your cards. The script of each is script/c<code>.lua.
format: 1
cards:
  - code: 190000001
    name: Parting Spark
    type: [SPELL]
    text: >-
      Target 1 monster your opponent controls; destroy it, and if you do,
      inflict 500 damage to your opponent.
    strings: [Destroy 1 monster]
