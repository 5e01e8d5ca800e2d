"""Works out where a card can be, if it passes a test."""

from functools import lru_cache

from ygodoc._checker.analysis.effects import widened
from ygodoc._checker.analysis.spelling import CARD, OPPONENT, CardTest
from ygodoc._deferred import gettext
from ygoengine import constants as k

_NAMES = ("DECK", "HAND", "MZONE", "SZONE", "GRAVE", "REMOVED", "EXTRA")
LOCATIONS = {getattr(k, f"LOCATION_{name}"): f"LOCATION_{name}" for name in _NAMES}
HIDDEN = k.LOCATION_HAND | k.LOCATION_DECK | k.LOCATION_EXTRA
"""No card there can be a target."""
_REMEMBERED = 4096
"""Scripts share most of their tests."""
_MONSTER_TYPES = (
    k.TYPE_MONSTER | k.TYPE_EFFECT | k.TYPE_FUSION | k.TYPE_SYNCHRO | k.TYPE_XYZ | k.TYPE_LINK | k.TYPE_TUNER
)
_ONLY_IN_MONSTER_ZONE = ("IsControlerCanBeChanged", "IsCanChangePosition")
_OF_MONSTERS = (
    *("IsRace", "IsAttribute", "IsLevel", "IsRank", "IsLink", "IsAttackAbove", "IsAttackBelow", "IsDefense"),
    *("(GetLevel", "(GetAttack", "aux.nzatk", "aux.nzdef", "aux.NegateMonster", "aux.NegateEffectMonster"),
)

Place = tuple[bool, int]
"""Whether it is on the side of `tp`, and one location."""


def place_answer(test: CardTest, place: Place) -> bool | None:
    """What the test says of every card in a place, or None if that depends on the card."""
    if not test.kind:
        return _leaf_answer(test.text, place)
    answers = [place_answer(part, place) for part in test.parts]
    if test.kind == "not":
        return None if answers[0] is None else not answers[0]
    decisive = test.kind == "or"
    if decisive in answers:
        return decisive
    return None if None in answers else not decisive


@lru_cache(_REMEMBERED)
def _leaf_answer(text: str, place: Place) -> bool | None:
    is_own, location = place
    if text == f"IsOnField({CARD})":
        return bool(location & k.LOCATION_ONFIELD)
    for start, end in ((f"IsLocation({CARD},", ")"), ("(", f" == GetLocation({CARD}))")):
        if text.startswith(start) and (mask := text[len(start) :].removesuffix(end)).isdigit():
            return bool(location & widened(int(mask)))
    for player, is_tp in (("tp", True), (OPPONENT, False)):
        left, right = sorted([player, f"GetControler({CARD})"])
        if text in (f"IsControler({CARD},{player})", f"({left} == {right})"):
            return is_own == is_tp
        if text == f"({left} ~= {right})":
            return is_own != is_tp
    return {"true": True, "false": False}.get(text)


def rules_out(test: CardTest, place: Place) -> bool:
    """Whether no card in a place passes, given what cards can be there: a Spell has no Level."""
    if not test.kind:
        return _leaf_rules_out(test.text, place)
    if test.kind == "not":
        return place_answer(test, place) is False
    left, right = test.parts
    if test.kind == "and":
        return rules_out(left, place) or rules_out(right, place)
    return rules_out(left, place) and rules_out(right, place)


@lru_cache(_REMEMBERED)
def _leaf_rules_out(text: str, place: Place) -> bool:
    location = place[1]
    name, _, rest = text.partition(f"({CARD}")
    if name == "IsType" and rest[1:-1].isdigit():
        types = int(rest[1:-1])
        return location == k.LOCATION_SZONE and not types & ~_MONSTER_TYPES
    if name in _ONLY_IN_MONSTER_ZONE:
        return location != k.LOCATION_MZONE
    if name.startswith(_OF_MONSTERS):
        return location == k.LOCATION_SZONE
    if (name, location) in (("IsFacedown", k.LOCATION_GRAVE), ("IsCanBeSpecialSummoned", k.LOCATION_MZONE)):
        return True
    return _leaf_answer(text, place) is False


def describe(places: set[Place]) -> str:
    yours, opponents = (
        "+".join(name for location, name in LOCATIONS.items() if (is_own, location) in places)
        for is_own in (True, False)
    )
    if yours and opponents:
        words = gettext("your `{yours}` and the opponent's `{opponents}`")
    elif yours:
        words = gettext("your `{yours}`")
    elif opponents:
        words = gettext("the opponent's `{opponents}`")
    else:
        # Translators: as in "looks in no place".
        words = gettext("no place")
    return words.format(yours=yours, opponents=opponents)
