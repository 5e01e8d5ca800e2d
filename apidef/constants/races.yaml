format: 1
family: races
constants:
  - name: RACE_WARRIOR
    value: 0x1
    summary: Warrior. It does not match Beast-Warriors.
  - name: RACE_SPELLCASTER
    value: 0x2
    summary: Spellcaster.
  - name: RACE_FAIRY
    value: 0x4
    summary: Fairy.
  - name: RACE_FIEND
    value: 0x8
    summary: Fiend.
  - name: RACE_ZOMBIE
    value: 0x10
    summary: Zombie.
  - name: RACE_MACHINE
    value: 0x20
    summary: Machine.
  - name: RACE_AQUA
    value: 0x40
    summary: Aqua. The Attribute is `ATTRIBUTE_WATER`.
  - name: RACE_PYRO
    value: 0x80
    summary: Pyro. The Attribute is `ATTRIBUTE_FIRE`.
  - name: RACE_ROCK
    value: 0x100
    summary: Rock.
  - name: RACE_WINDBEAST
    value: 0x200
    summary: "Winged Beast. Note the spelling: wind, not winged."
  - name: RACE_PLANT
    value: 0x400
    summary: Plant.
  - name: RACE_INSECT
    value: 0x800
    summary: Insect.
  - name: RACE_THUNDER
    value: 0x1000
    summary: Thunder.
  - name: RACE_DRAGON
    value: 0x2000
    summary: Dragon. It does not match Wyrms.
  - name: RACE_BEAST
    value: 0x4000
    summary: Beast. It matches neither Beast-Warriors nor Winged Beasts.
  - name: RACE_BEASTWARRIOR
    value: 0x8000
    summary: Beast-Warrior. It is a Type of its own, not `RACE_BEAST+RACE_WARRIOR`.
  - name: RACE_DINOSAUR
    value: 0x10000
    summary: Dinosaur.
  - name: RACE_FISH
    value: 0x20000
    summary: Fish.
  - name: RACE_SEASERPENT
    value: 0x40000
    summary: Sea Serpent.
  - name: RACE_REPTILE
    value: 0x80000
    summary: Reptile.
  - name: RACE_PSYCHO
    value: 0x100000
    summary: Psychic. Note the spelling.
  - name: RACE_DIVINE
    value: 0x200000
    summary: Divine-Beast. The Attribute is `ATTRIBUTE_DIVINE`.
    old_names:
      - name: RACE_DEVINE
  - name: RACE_CREATORGOD
    value: 0x400000
    summary: Creator God.
  - name: RACE_WYRM
    value: 0x800000
    summary: Wyrm.
  - name: RACE_CYBERSE
    value: 0x1000000
    summary: Cyberse.
  - name: RACE_ILLUSION
    value: 0x2000000
    summary: Illusion.

  - name: RACE_ALL
    value: 0x3ffffff
    summary: All 26 Types.
    description: >-
      Give it to `Duel.AnnounceRace` for a free choice. `RACE_ALL&~c:GetRace()` is every Type that a card
      lacks.
