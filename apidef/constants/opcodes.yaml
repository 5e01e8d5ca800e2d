format: 1
family: opcodes
constants:
  - {name: OPCODE_ADD, value: 0x40000000, summary: ""}
  - {name: OPCODE_SUB, value: 0x40000001, summary: ""}
  - {name: OPCODE_MUL, value: 0x40000002, summary: ""}
  - {name: OPCODE_DIV, value: 0x40000003, summary: ""}
  - {name: OPCODE_AND, value: 0x40000004, summary: ""}
  - {name: OPCODE_OR, value: 0x40000005, summary: ""}
  - {name: OPCODE_NEG, value: 0x40000006, summary: ""}
  - {name: OPCODE_NOT, value: 0x40000007, summary: ""}
  - {name: OPCODE_ISCODE, value: 0x40000100, summary: ""}
  - {name: OPCODE_ISSETCARD, value: 0x40000101, summary: ""}
  - {name: OPCODE_ISTYPE, value: 0x40000102, summary: ""}
  - {name: OPCODE_ISRACE, value: 0x40000103, summary: ""}
  - {name: OPCODE_ISATTRIBUTE, value: 0x40000104, summary: ""}
