"""Choosing cards whose values add up, where a card may count as either of two values."""

from collections.abc import Iterable, Sequence


def alternatives(packed: int) -> tuple[int, ...]:
    """The one or two values in `packed`: 16 bits each, or a single 31-bit value if the top bit is set."""
    packed &= 0xFFFFFFFF
    if packed & 0x80000000:
        return (packed & 0x7FFFFFFF,)
    low, high = packed & 0xFFFF, packed >> 16
    return (low, high) if high else (low,)


def _totals(values: Iterable[int], limit: int) -> set[int]:
    totals = {0}
    for packed in values:
        totals = {t + v for t in totals for v in alternatives(packed) if v and t + v <= limit}
    return totals


def adds_up(values: Sequence[int], total: int) -> bool:
    """Whether all of `values` together can make exactly `total`, with none counting as 0."""
    return bool(values) and total in _totals(values, total)


def reaches(values: Sequence[int], total: int) -> bool:
    """Whether `values` together reach `total`, and would not without any one of them."""
    least = [min(alternatives(packed)) for packed in values]
    most = sum(max(alternatives(packed)) for packed in values)
    return bool(values) and most >= total and sum(least) - min(least) < total


def can_add_up(required: Sequence[int], pool: Sequence[int], total: int, minimum: int, maximum: int) -> bool:
    """Whether `required` and `minimum` to `maximum` values of `pool` can make exactly `total`."""
    states = {(subtotal, 0) for subtotal in _totals(required, total)}
    for packed in pool:
        states |= {
            (subtotal + value, count + 1)
            for subtotal, count in states
            for value in alternatives(packed)
            if value and subtotal + value <= total and count < maximum
        }
    return any(subtotal == total and count >= minimum and (count or required) for subtotal, count in states)


def can_reach(required: Sequence[int], pool: Sequence[int], total: int) -> bool:
    """Whether `required` and some values of `pool` can reach `total` with none of them spare."""
    states = {(0, 1 << 32)}
    for packed in required:
        states = {(t + v, min(least, v)) for t, least in states for v in alternatives(packed) if t < total}
    for packed in pool:
        states |= {(t + v, min(least, v)) for t, least in states for v in alternatives(packed) if t < total}
    return any(t >= total > t - least and least < 1 << 32 for t, least in states)
