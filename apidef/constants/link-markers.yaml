format: 1
family: link-markers
constants:
  - name: LINK_MARKER_TOP_LEFT
    value: 0x40
    summary: The arrow up and to the left.
    description: >-
      From Main Monster Zones 2 and 4 it points to an Extra Monster Zone. From an Extra Monster Zone it points
      to the opponent's row.

  - name: LINK_MARKER_TOP
    value: 0x80
    summary: The arrow straight up.
    description: >-
      From Main Monster Zones 1 and 3 it points to the Extra Monster Zone above. From an Extra Monster Zone it
      points to the opponent's zone in that column.

  - name: LINK_MARKER_TOP_RIGHT
    value: 0x100
    summary: The arrow up and to the right.
    description: >-
      From Main Monster Zones 0 and 2 it points to an Extra Monster Zone. From an Extra Monster Zone it points
      to the opponent's row.

  - name: LINK_MARKER_LEFT
    value: 0x8
    summary: >-
      The arrow to the left. It points to the next Main Monster Zone, and to nothing from an Extra Monster
      Zone.
  - name: LINK_MARKER_RIGHT
    value: 0x20
    summary: The arrow to the right. Its value is 0x20, because 0x10 would be the centre of the card.
  - name: LINK_MARKER_BOTTOM_LEFT
    value: 0x1
    summary: >-
      The arrow down and to the left. From Extra Monster Zone 5 it points to zone 0; from 6, to zone 2.
  - name: LINK_MARKER_BOTTOM
    value: 0x2
    summary: The arrow straight down. From Extra Monster Zone 5 it points to zone 1; from 6, to zone 3.
  - name: LINK_MARKER_BOTTOM_RIGHT
    value: 0x4
    summary: >-
      The arrow down and to the right. From Extra Monster Zone 5 it points to zone 2; from 6, to zone 4.
