"""Puts a script's searches for cards in a form in which two of them can be compared."""

from dataclasses import dataclass
from functools import cached_property

from ygodoc._checker.analysis.effects import widened
from ygodoc._checker.analysis.inference import Analysis, shared
from ygodoc._checker.analysis.places import LOCATIONS, Place, rules_out
from ygodoc._checker.analysis.spelling import CARD, HANDLER, OPPONENT, UNKNOWN, CardTest, read_call, spell
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n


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
    def test(self) -> CardTest:
        site = self.argument("f")
        if site is None or flow.is_nil(site):
            return CardTest("true", self.call)
        extra = self.call.args[len(self.script.signatures[self.call].params) :]
        return read_call(self.script, site, [CARD, *(spell(self.script, each, {}) for each in extra)], site)

    @cached_property
    def terms(self) -> dict[str, CardTest]:
        return {term.text: term for term in self.test.terms() if term.text != "true"}

    @cached_property
    def places(self) -> set[Place] | None:
        """Where a card that passes may be. None if that is not known."""
        player = self.argument("player")
        own, other = (self.script.number(self.argument(name)) for name in ("s", "o"))
        viewer = spell(self.script, player, {}) if player else UNKNOWN
        if own is None or other is None or (viewer not in ("tp", OPPONENT) and own != other):
            return None
        masks = {viewer == "tp": widened(own), viewer != "tp": widened(other)}
        places = {
            (side, location) for side, mask in masks.items() for location in LOCATIONS if location & mask
        }
        return {place for place in places if not rules_out(self.test, place)}

    @cached_property
    def exception(self) -> str:
        """The spelling of the card that is left out."""
        node = self.argument("ex")
        text = spell(self.script, node, {}) if node else "nil"
        return HANDLER if text == "aux.ExceptThisCard(e)" else text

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
    """The searches with one of these names that a function makes.

    Those of its helpers are left out, because a helper's parameters may stand for anything.
    """
    if function is None or not script.has_call(*names):
        return []
    known = _known_queries(script)
    return [
        known.setdefault(call, Query(script, call))
        for call in function.calls
        if call.name in names
        and call in script.signatures
        and len(call.args) >= script.signatures[call].min_args
    ]


@shared
def _known_queries(script: Analysis) -> dict[n.Call, Query]:
    """The queries made so far, so that the rules share the work on each."""
    return {}
