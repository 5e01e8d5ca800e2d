format: 1
family: opcodes
constants:
  - name: OPCODE_ISCODE
    value: 0x40000100
    summary: Takes a passcode, and gives whether the declared card is that one.
  - name: OPCODE_ISSETCARD
    value: 0x40000101
    summary: Takes an archetype code, and gives whether the declared card belongs to it.
  - name: OPCODE_ISTYPE
    value: 0x40000102
    summary: Takes `TYPE_*` flags, and gives whether the declared card has any of them.
  - name: OPCODE_ISRACE
    value: 0x40000103
    summary: Takes `RACE_*` flags, and gives whether the declared card has any of them.
  - name: OPCODE_ISATTRIBUTE
    value: 0x40000104
    summary: Takes `ATTRIBUTE_*` flags, and gives whether the declared card has any of them.
  - name: OPCODE_AND
    value: 0x40000004
    summary: Takes two results, and gives whether both are true. It is logical, not bitwise.
  - name: OPCODE_OR
    value: 0x40000005
    summary: Takes two results, and gives whether either is true. It is logical, not bitwise.
  - name: OPCODE_NOT
    value: 0x40000007
    summary: Takes one result, and gives its opposite.
  - name: OPCODE_ADD
    value: 0x40000000
    summary: Takes two numbers, and gives their sum.
  - name: OPCODE_SUB
    value: 0x40000001
    summary: Takes two numbers, and gives the earlier minus the later.
  - name: OPCODE_MUL
    value: 0x40000002
    summary: Takes two numbers, and gives their product.
  - name: OPCODE_DIV
    value: 0x40000003
    summary: Takes two numbers, and gives the earlier divided by the later, without the remainder.
  - name: OPCODE_NEG
    value: 0x40000006
    summary: Takes one number, and changes its sign. For "not", use `OPCODE_NOT`.
