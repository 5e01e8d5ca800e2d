format: 1
family: assumptions
constants:
  - name: ASSUME_CODE
    value: 1
    summary: Pretend that the card has another passcode (name).
  - name: ASSUME_TYPE
    value: 2
    summary: Pretend that the card has these `TYPE_*` flags in place of its own.
  - name: ASSUME_LEVEL
    value: 3
    summary: Pretend that the monster has another Level.
    description: |
      A card that has no Level, such as an Xyz Monster, still gives 0.
  - name: ASSUME_RANK
    value: 4
    summary: Pretend that the Xyz Monster has another Rank.
  - name: ASSUME_ATTRIBUTE
    value: 5
    summary: Pretend that the monster has another Attribute.
  - name: ASSUME_RACE
    value: 6
    summary: Pretend that the monster has another Type.
  - name: ASSUME_ATTACK
    value: 7
    summary: Pretend that the monster has another ATK. Its DEF reads as 0 meanwhile.
  - name: ASSUME_DEFENSE
    value: 8
    summary: Pretend that the monster has another DEF. Its ATK reads as 0 meanwhile.
    old_names:
      - name: ASSUME_DEFENCE
