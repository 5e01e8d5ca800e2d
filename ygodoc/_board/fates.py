"""The sentences on targets that an effect had lost, or could not affect, when it resolved."""

from ygodoc._messages import ngettext
from ygodoc._runner.board import Fate


def fate_sentence(fate: Fate, count: int, is_targeting: bool, is_all: bool) -> str:
    """It has `{cards}` for their names. `is_all` says that the link has no other targets."""
    if fate is Fate.UNAFFECTED:
        return ngettext(
            "The effect missed {cards}, which was unaffected by it.",
            "The effect missed {cards}, which were unaffected by it.",
            count,
        )
    if not is_targeting:
        return _no_longer_related(fate, count)
    return _no_longer_its_targets(fate, count) if is_all else _no_longer_among_its_targets(fate, count)


def _no_longer_related(fate: Fate, count: int) -> str:
    if fate is Fate.MISSED:
        return ngettext(
            "The effect missed {cards}, which was no longer related to it.",
            "The effect missed {cards}, which were no longer related to it.",
            count,
        )
    if fate is Fate.HIT_ANYWAY:
        return ngettext(
            "The effect acted on {cards} all the same, though it was no longer related to it.",
            "The effect acted on {cards} all the same, though they were no longer related to it.",
            count,
        )
    return ngettext(
        "When the effect began, {cards} was no longer related to it.",
        "When the effect began, {cards} were no longer related to it.",
        count,
    )


def _no_longer_its_targets(fate: Fate, count: int) -> str:
    if fate is Fate.MISSED:
        return ngettext(
            "The effect missed {cards}, which was no longer its target.",
            "The effect missed {cards}, which were no longer its targets.",
            count,
        )
    if fate is Fate.HIT_ANYWAY:
        return ngettext(
            "The effect acted on {cards} all the same, though it was no longer its target.",
            "The effect acted on {cards} all the same, though they were no longer its targets.",
            count,
        )
    return ngettext(
        "When the effect began, {cards} was no longer its target.",
        "When the effect began, {cards} were no longer its targets.",
        count,
    )


def _no_longer_among_its_targets(fate: Fate, count: int) -> str:
    if fate is Fate.MISSED:
        return ngettext(
            "The effect missed {cards}, which was no longer among its targets.",
            "The effect missed {cards}, which were no longer among its targets.",
            count,
        )
    if fate is Fate.HIT_ANYWAY:
        return ngettext(
            "The effect acted on {cards} all the same, though it was no longer among its targets.",
            "The effect acted on {cards} all the same, though they were no longer among its targets.",
            count,
        )
    return ngettext(
        "When the effect began, {cards} was no longer among its targets.",
        "When the effect began, {cards} were no longer among its targets.",
        count,
    )
