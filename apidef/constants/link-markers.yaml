format: 1
family: link-markers
constants:
  - {name: LINK_MARKER_BOTTOM_LEFT, value: 0x1, summary: ""}
  - {name: LINK_MARKER_BOTTOM, value: 0x2, summary: ""}
  - {name: LINK_MARKER_BOTTOM_RIGHT, value: 0x4, summary: ""}
  - {name: LINK_MARKER_LEFT, value: 0x8, summary: ""}
  - {name: LINK_MARKER_RIGHT, value: 0x20, summary: ""}
  - {name: LINK_MARKER_TOP_LEFT, value: 0x40, summary: ""}
  - {name: LINK_MARKER_TOP, value: 0x80, summary: ""}
  - {name: LINK_MARKER_TOP_RIGHT, value: 0x100, summary: ""}
