format: 1
topic: Bit operations
summary: Functions for flags and masks, from before Lua had operators for them. They are in the global table `bit`.
functions:
  - name: bit.band
    source: utility
    summary: Keeps the bits that both numbers have; the same as `a&b`.
    description: |
      Types, reasons, locations and most other constants are single bits, and a value may hold several. So "is
      this flag among them" is `bit.band(value,FLAG)~=0`, and "are all of these among them" compares the result
      with the flags.

      Unlike the core's functions, the `bit` functions do not read nil as 0. A misspelled constant is an error.
    mistake: Writing `if bit.band(r,REASON_EFFECT) then`. In Lua 0 counts as true, so that always passes.
    params:
      - {name: a, type: integer, description: "A value that holds flags."}
      - {name: b, type: integer, description: "The flags to keep. Only two arguments are read."}
    returns:
      - {name: common, type: integer, description: "The shared bits; 0 if there are none."}
    related: [bit.bor, bit.bnot, bit.extract]
    examples:
      - title: One reason is found among several, but the result must be compared with 0.
        duel: |
          local r = REASON_DESTROY + REASON_BATTLE

          >>> bit.band(r, REASON_BATTLE) ~= 0, bit.band(r, REASON_EFFECT) ~= 0
          true, false
          >>> if bit.band(r, REASON_EFFECT) then print("0 is true in Lua") end
          0 is true in Lua

  - name: bit.bor
    source: utility
    summary: Joins the bits of two numbers; the same as `a|b`.
    description: Adding flags works only while no flag is added twice. This is safe when the two may overlap.
    mistake: Passing three or more values. Everything after the second is silently ignored.
    params:
      - {name: a, type: integer, description: "The flags so far."}
      - {name: b, type: integer, description: "The flags to add."}
    returns:
      - {name: joined, type: integer, description: "Every bit that is in either."}
    related: [bit.band, bit.bxor]
    examples:
      - title: EARTH plus EARTH is WATER, unless they are joined as bits.
        duel: |
          >>> names("ATTRIBUTE", ATTRIBUTE_EARTH + ATTRIBUTE_EARTH)
          "ATTRIBUTE_WATER"
          >>> names("ATTRIBUTE", bit.bor(ATTRIBUTE_EARTH, ATTRIBUTE_EARTH))
          "ATTRIBUTE_EARTH"

  - name: bit.bxor
    source: utility
    summary: Flips the bits of one number that are set in another; the same as `a~b`.
    description: It removes a flag that is there and adds one that is not. To remove a flag in either case, use `a&~b`.
    params:
      - {name: a, type: integer, description: "The flags so far."}
      - {name: b, type: integer, description: "The flags to flip."}
    returns:
      - {name: flipped, type: integer, description: "The bits that are in exactly one of the two."}
    related: [bit.bnot, bit.bor]
    examples:
      - title: The hand is switched off and the GY is switched on.
        duel: |
          >>> bit.bxor(LOCATION_DECK + LOCATION_HAND, LOCATION_HAND + LOCATION_GRAVE) == LOCATION_DECK + LOCATION_GRAVE
          true

  - name: bit.bnot
    source: utility
    summary: Flips every bit; the same as `~a`.
    description: |
      Lua's integers have 64 bits, so the result for any flag is a negative number. Cut it down with `bit.band`
      before you compare it or count its bits.
    params:
      - {name: a, type: integer, description: "The bits that the result will not have."}
    returns:
      - {name: others, type: integer, description: "All the other bits."}
    related: [bit.band, bit.bxor]
    examples:
      - title: The mask of every Main Monster Zone but the middle one.
        duel: |
          >>> bit.bnot(0x04)
          -5
          >>> string.format("%#x", bit.band(0x1f, bit.bnot(0x04)))
          "0x1b"

  - name: bit.lshift
    source: utility
    summary: Moves bits up; the same as `a<<b`.
    description: |
      `bit.lshift(1,seq)` turns the number of a Monster Zone into its bit in a zone mask. A further 16 places moves
      the mask to the opponent's side.
    params:
      - {name: a, type: integer, description: "The bits to move."}
      - {name: b, type: integer, description: "How many places. A negative number moves them down."}
    returns:
      - {name: shifted, type: integer, description: "The moved bits, not cut to 32."}
    related: [bit.rshift, aux.SequenceToGlobal]
    examples:
      - title: A monster's zone as a mask, and the same zone on the other side.
        duel: |
          local fox = you.monster("Cinder Fox", {zone=3})

          >>> local zone = bit.lshift(1, fox:GetSequence())
          >>> string.format("%#x %#x", zone, bit.lshift(zone, 16))
          "0x8 0x80000"

  - name: bit.rshift
    source: utility
    summary: Moves bits down; the same as `a>>b`.
    description: Bits that drop off the bottom are lost. Zeros come in at the top, so a negative number becomes a huge positive one.
    params:
      - {name: a, type: integer, description: "The bits to move."}
      - {name: b, type: integer, description: "How many places."}
    returns:
      - {name: shifted, type: integer, description: "What is left."}
    related: [bit.lshift, bit.extract]
    examples:
      - title: Moving a zone mask down 16 places leaves the opponent's half.
        duel: |
          >>> string.format("%#x", bit.rshift(0x0004001f, 16))
          "0x4"

  - name: bit.extract
    source: utility
    summary: Reads one bit, or a run of bits, as a small number.
    description: |
      Scripts mostly use it to ask whether a zone mask holds the zone with a given number. Only bits 0 to 31 can
      be read. A negative `field`, a `width` below 1 or a run that goes past bit 31 is an error.
    mistake: Using the result as a condition. It is the number 0 or 1, and both count as true.
    params:
      - {name: n, type: integer, description: "The number to read from."}
      - {name: field, type: integer, description: "The lowest bit to read, from 0."}
      - {name: width, type: integer, default: 1, nullable: true, description: "How many bits."}
    returns:
      - {name: value, type: integer, description: "Those bits, moved down to start at bit 0."}
    related: [bit.replace, bit.band, Card.GetLinkedZone]
    examples:
      - title: Zone 2 is in the mask and zone 3 is not.
        duel: |
          local zones = 0x00030005

          >>> bit.extract(zones, 2), bit.extract(zones, 3)
          1, 0
          -- The opponent's five Main Monster Zones start at bit 16.
          >>> bit.extract(zones, 16, 5)
          3
          >>> bit.extract(zones, 30, 5)
          error: trying to access non-existent bits

  - name: bit.replace
    source: utility
    summary: Overwrites one bit, or a run of bits.
    description: Bits of `v` that do not fit in `width` are dropped. The limits on `field` and `width` are those of `bit.extract`.
    mistake: Expecting the variable to change. The new number is returned, so assign it.
    params:
      - {name: n, type: integer, description: "The number to start from."}
      - {name: v, type: integer, description: "The new value of the bits."}
      - {name: field, type: integer, description: "The lowest bit to overwrite, from 0."}
      - {name: width, type: integer, default: 1, nullable: true, description: "How many bits."}
    returns:
      - {name: result, type: integer, description: "`n` with those bits changed."}
    related: [bit.extract, bit.bor]
    examples:
      - title: One zone is taken out of a mask, and then a whole hexadecimal digit is changed.
        duel: |
          >>> string.format("%#x", bit.replace(0x1f, 0, 2))
          "0x1b"
          >>> string.format("%#x", bit.replace(0x123, 0xff, 4, 4))
          "0x1f3"
