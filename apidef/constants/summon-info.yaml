format: 1
family: summon-info
constants:
  - name: SUMMON_INFO_CODE
    value: 0x1
    summary: The passcode (name) of the card whose effect Summoned the monster.
  - name: SUMMON_INFO_CODE2
    value: 0x2
    summary: That card's second name, or 0 if it had only one.
  - name: SUMMON_INFO_TYPE
    value: 0x4
    summary: That card's `TYPE_*` flags. Use it for "Special Summoned by a monster's effect".
  - name: SUMMON_INFO_LEVEL
    value: 0x8
    summary: The Level of the card whose effect Summoned the monster.
  - name: SUMMON_INFO_RANK
    value: 0x10
    summary: The Rank of the card whose effect Summoned the monster.
  - name: SUMMON_INFO_ATTRIBUTE
    value: 0x20
    summary: The Attribute of the card whose effect Summoned the monster.
  - name: SUMMON_INFO_RACE
    value: 0x40
    summary: The monster Type of the card whose effect Summoned the monster.
  - name: SUMMON_INFO_ATTACK
    value: 0x80
    summary: The ATK of the card whose effect Summoned the monster.
  - name: SUMMON_INFO_DEFENSE
    value: 0x100
    summary: The DEF of the card whose effect Summoned the monster.
  - name: SUMMON_INFO_REASON_EFFECT
    value: 0x200
    summary: The Effect that Summoned the monster, or nil.
  - name: SUMMON_INFO_REASON_PLAYER
    value: 0x400
    summary: The player who used that effect.
