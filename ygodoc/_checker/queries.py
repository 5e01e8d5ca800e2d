"""Searches for cards, put in a form in which two of them can be compared."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygoengine import constants as k

CARD = "card"
"""How the card under test is spelled."""
UNKNOWN = "?"
"""Stands in a spelling for a value that cannot be compared, such as a label."""
_PLACES = ("DECK", "HAND", "MZONE", "SZONE", "GRAVE", "REMOVED", "EXTRA")
LOCATIONS = {getattr(k, f"LOCATION_{name}"): f"LOCATION_{name}" for name in _PLACES}
_MAX_HOPS = 6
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

Bindings = Mapping[n.Variable, str]
Place = tuple[bool, int]
"""Whether it is on the side of `tp`, and one location."""


@dataclass(frozen=True, slots=True)
class Test:
    """A test on a card. `parts` are those of an `and`, `or` or `not`, which is then its `kind`."""

    text: str
    node: n.Node
    kind: str = ""
    parts: tuple["Test", ...] = ()

    def terms(self) -> Iterator["Test"]:
        if self.kind == "and":
            for part in self.parts:
                yield from part.terms()
        else:
            yield self

    def leaves(self) -> Iterator["Test"]:
        if not self.parts:
            yield self
        for part in self.parts:
            yield from part.leaves()


def spell(script: Analysis, node: n.Node, bindings: Bindings, hops: int = _MAX_HOPS) -> str:
    """The same text for expressions that differ only in their locals and in how constants are written."""
    if type(node) is n.Name and node.variable in bindings and node.variable and not node.variable.writes:
        return bindings[node.variable]
    if type(node) is not n.Call and (number := script.number(node)) is not None:
        return str(number)
    match node:
        case n.Name(variable=n.Variable() as variable):
            if variable in bindings:
                return bindings[variable]
            if (source := flow.origin(node)) is not node and hops and not isinstance(source, n.Loop):
                return spell(script, source, bindings, hops - 1)
            return UNKNOWN if variable.writes else node.name
        case n.Literal():
            return "nil" if node.value is None else str(node.value).lower()
        case n.Call(name="GetLabel" | "GetLabelObject"):
            return UNKNOWN
        case n.Call():
            name = script.key(node.callee) or node.name
            return _spell_call(name, [spell(script, each, bindings, hops) for each in node.args])
        case n.Binary():
            sides = [spell(script, side, bindings, hops) for side in node.children]
            if node.operator in ("==", "~="):
                sides.sort()
            return f"({sides[0]} {node.operator} {sides[1]})"
        case n.Unary():
            return f"({node.operator} {spell(script, node.operand, bindings, hops)})"
    return script.key(node) or UNKNOWN


def _spell_call(name: str, args: Sequence[str]) -> str:
    args = list(args)
    while args and args[-1] == "nil":
        args.pop()
    text = f"{name.removeprefix('Card.')}({','.join(args)})"
    return "tp" if text in ("GetHandlerPlayer(e)", "GetControler(GetHandler(e))") else text


def read_test(script: Analysis, node: n.Node, bindings: Bindings, hops: int = 3) -> Test:
    """With the script's own one-line functions written out."""
    if isinstance(node, n.Binary) and node.operator in ("and", "or"):
        parts = tuple(read_test(script, side, bindings, hops) for side in node.children)
        return Test(f"({parts[0].text} {node.operator} {parts[1].text})", node, node.operator, parts)
    if isinstance(node, n.Unary) and node.operator == "not":
        inner = read_test(script, node.operand, bindings, hops)
        return Test(f"(not {inner.text})", node, "not", (inner,))
    if isinstance(node, n.Call) and node.callee and (node in script.callees or script.api(node.callee)):
        return _apply(script, node.callee, [spell(script, each, bindings) for each in node.args], node, hops)
    return Test(spell(script, node, bindings), node)


def _apply(script: Analysis, callee: n.Node, args: list[str], node: n.Node, hops: int) -> Test:
    callee = script.unwrapped(callee)
    function, signature = script.function(callee), script.api(callee)
    if function and not isinstance(callee, n.Call):
        padded = [*args, *["nil"] * len(function.params)]
        if hops and len(function.returns) == 1 and function.returns[0].children:
            bindings = dict(zip(function.params, padded, strict=False))
            return read_test(script, function.returns[0].children[0], bindings, hops - 1)
        args = [text if each.reads else "nil" for each, text in zip(function.params, padded, strict=False)]
    elif signature and signature.rest is None:
        args = args[: len(signature.params)]
    if signature and signature.name == "aux.TRUE":
        return Test("true", node)
    return Test(_spell_call(script.key(callee) or UNKNOWN, args), node)


def place_answer(test: Test, place: Place) -> bool | None:
    """What the test says of every card in a place, or None if that depends on the card."""
    if not test.kind:
        return _leaf_answer(test.text, place)
    answers = [place_answer(part, place) for part in test.parts]
    if test.kind == "not":
        return None if answers[0] is None else not answers[0]
    decisive = test.kind == "or"
    return decisive if decisive in answers else None if None in answers else not decisive


@lru_cache(_REMEMBERED)
def _leaf_answer(text: str, place: Place) -> bool | None:
    is_own, location = place
    if text == f"IsOnField({CARD})":
        return bool(location & k.LOCATION_ONFIELD)
    for start, end in ((f"IsLocation({CARD},", ")"), ("(", f" == GetLocation({CARD}))")):
        if text.startswith(start) and (mask := text[len(start) :].removesuffix(end)).isdigit():
            return bool(location & _widened(int(mask)))
    for player, is_tp in (("tp", True), ("(1 - tp)", False)):
        left, right = sorted([player, f"GetControler({CARD})"])
        if text in (f"IsControler({CARD},{player})", f"({left} == {right})"):
            return is_own == is_tp
        if text == f"({left} ~= {right})":
            return is_own != is_tp
    return {"true": True, "false": False}.get(text)


def rules_out(test: Test, place: Place) -> bool:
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


def _widened(mask: int) -> int:
    return mask | k.LOCATION_SZONE if mask & (k.LOCATION_FZONE | k.LOCATION_PZONE) else mask


def describe(places: set[Place]) -> str:
    sides = []
    for is_own, owner in ((True, "your"), (False, "the opponent's")):
        if names := [name for location, name in LOCATIONS.items() if (is_own, location) in places]:
            sides.append(f"{owner} `{'+'.join(names)}`")
    return " and ".join(sides) or "no place"


@dataclass
class Query:
    """A call that takes a filter, a player, two locations and a card to leave out."""

    script: Analysis
    call: n.Call

    def argument(self, *names: str) -> n.Node | None:
        index = self.script.signatures[self.call].position(*names)
        return None if index is None else self.call.argument(index)

    @cached_property
    def filter_name(self) -> str:
        site = self.argument("f")
        return spell(self.script, self.script.unwrapped(site), {}) if site else UNKNOWN

    @cached_property
    def test(self) -> Test:
        site = self.argument("f")
        if site is None or flow.is_nil(site):
            return Test("true", self.call)
        extra = self.call.args[len(self.script.signatures[self.call].params) :]
        return _apply(self.script, site, [CARD, *(spell(self.script, each, {}) for each in extra)], site, 3)

    @cached_property
    def terms(self) -> dict[str, Test]:
        return {term.text: term for term in self.test.terms() if term.text != "true"}

    @cached_property
    def places(self) -> set[Place] | None:
        """Where a card that passes may be. None if that is not known."""
        player = self.argument("player")
        own, other = (self.script.number(self.argument(name)) for name in "so")
        viewer = spell(self.script, player, {}) if player else UNKNOWN
        if own is None or other is None or (viewer not in ("tp", "(1 - tp)") and own != other):
            return None
        masks = {viewer == "tp": _widened(own), viewer != "tp": _widened(other)}
        places = {
            (side, location) for side, mask in masks.items() for location in LOCATIONS if location & mask
        }
        return {place for place in places if not rules_out(self.test, place)}

    @cached_property
    def exception(self) -> str:
        node = self.argument("ex")
        text = spell(self.script, node, {}) if node else "nil"
        return "GetHandler(e)" if text == "aux.ExceptThisCard(e)" else text

    @property
    def may_find_handler(self) -> bool:
        """Whether the effect's own card can be among those searched, once its cost is paid."""
        own = {location for is_own, location in self.places or () if is_own}
        if self.places is None or f"(not IsCode({CARD},{self.script.code}))" in self.terms:
            return False
        for use in self.script.uses_of.get(self.call.function, ()):
            if use.effect and not (use.role == "target" and use.effect.cost_moves_handler):
                where = use.effect.handler_location
                if any(location & where for location in own):
                    return True
        return False

    @property
    def minimum(self) -> int | None:
        return self.script.number(self.argument("count", "min"))


def queries(script: Analysis, function: n.Function | None, *names: str) -> list[Query]:
    """Only those made in the function itself, because a helper's parameters may stand for anything."""
    if function is None or script.calls_by_name.keys().isdisjoint(names):
        return []
    calls = [call for call in function.calls if call.name in names]
    if not calls:
        return []
    whole = (c for c in calls if c in script.signatures and len(c.args) >= script.signatures[c].min_args)
    return [script.queries.setdefault(call, Query(script, call)) for call in whole]
