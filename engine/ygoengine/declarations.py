"""The postfix filters that say which card names may be declared."""

import operator
from collections.abc import Callable, Iterable, Sequence

from ygoengine import constants as k
from ygoengine.carddata import CardData, in_archetype

_BINARY: dict[int, Callable[[int, int], int]] = {
    k.OPCODE_ADD: operator.add,
    k.OPCODE_SUB: operator.sub,
    k.OPCODE_MUL: operator.mul,
    k.OPCODE_DIV: lambda left, right: int(left / right) if right else 0,
    k.OPCODE_AND: lambda left, right: bool(left and right),
    k.OPCODE_OR: lambda left, right: bool(left or right),
}
_UNARY: dict[int, Callable[[CardData, int], int]] = {
    k.OPCODE_NEG: lambda _, value: -value,
    k.OPCODE_NOT: lambda _, value: not value,
    k.OPCODE_ISCODE: lambda card, value: card.code == value,
    k.OPCODE_ISSETCARD: lambda card, value: in_archetype(card.setcodes, [value]),
    k.OPCODE_ISTYPE: lambda card, value: card.type & value,
    k.OPCODE_ISRACE: lambda card, value: card.race & value,
    k.OPCODE_ISATTRIBUTE: lambda card, value: card.attribute & value,
}


def is_well_formed(opcodes: Iterable[int]) -> bool:
    depth = 0
    for opcode in opcodes:
        if opcode in _BINARY:
            depth -= 1
        elif opcode not in _UNARY:
            depth += 1
        if depth <= 0:
            return False
    return depth == 1


def is_declarable(card: CardData, opcodes: Sequence[int], has_two_names: bool = False) -> bool:
    if card.alias or (not has_two_names and (card.rule_code or card.type & k.TYPE_TOKEN)):
        return False
    stack: list[int] = []
    for opcode in opcodes:
        if opcode in _BINARY:
            stack[-2:] = [_BINARY[opcode](*stack[-2:])]
        elif opcode in _UNARY:
            stack[-1] = _UNARY[opcode](card, stack[-1])
        else:
            stack.append(opcode)
    return bool(stack[0])
