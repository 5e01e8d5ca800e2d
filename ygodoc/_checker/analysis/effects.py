"""Follows each effect from its creation through its settings to its callbacks."""

from dataclasses import dataclass, field

from ygodoc._checker.analysis.script import Script
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygoengine import constants as k

ROLES = ("condition", "cost", "target", "operation", "value")
_ACTIVATED = (
    k.EFFECT_TYPE_ACTIVATE
    | k.EFFECT_TYPE_FLIP
    | k.EFFECT_TYPE_IGNITION
    | k.EFFECT_TYPE_TRIGGER_O
    | k.EFFECT_TYPE_TRIGGER_F
    | k.EFFECT_TYPE_QUICK_O
    | k.EFFECT_TYPE_QUICK_F
)
_AFTER_EVENT = {"EVENT_TO_GRAVE": k.LOCATION_GRAVE, "EVENT_REMOVE": k.LOCATION_REMOVED}
_SETTINGS = (*ROLES, "type", "code", "property", "range", "category", "reset")
SETTERS = {
    name: f"Set{name.title().replace('_', '')}"
    for name in (*_SETTINGS, "target_range", "label_object", "count_limit")
}
_MOVES = ("Release", "Remove", "SendtoGrave", "SendtoHand", "SendtoDeck")


def widened(locations: int) -> int:
    """Adds `LOCATION_SZONE` to the Field and Pendulum Zones, which are part of it."""
    return locations | k.LOCATION_SZONE if locations & (k.LOCATION_FZONE | k.LOCATION_PZONE) else locations


@dataclass(eq=False)
class Effect:
    script: Script
    creation: n.Call
    settings: dict[str, n.Call] = field(default_factory=dict)
    """The last call of each setter, by its name."""
    unsure: set[str] = field(default_factory=set)
    """The setters that are called only on some paths."""
    is_complete: bool = True
    """False if a helper made it or was handed it, and so may have set more."""
    original: "Effect | None" = None
    """The effect that it is a clone of."""
    _callbacks: dict[str, n.Function | None] = field(default_factory=dict)

    def setting(self, name: str) -> n.Node | None:
        call = self.settings.get(SETTERS[name])
        return call.argument(1) if call else None

    def number(self, name: str) -> int | None:
        """The value of a setting: 0 if it is never set, and None if it is not known."""
        if SETTERS[name] in self.unsure:
            return None
        if node := self.setting(name):
            return self.script.number(node)
        return 0 if self.is_complete else None

    def callback(self, role: str) -> n.Function | None:
        if role not in self._callbacks:
            self._callbacks[role] = self.script.function(self.setting(role))
        return self._callbacks[role]

    def is_unseen(self, role: str) -> bool:
        """Whether the callback may do something that the checker cannot see."""
        if SETTERS[role] in self.unsure:
            return True
        if function := self.callback(role):
            return self.script.is_opaque(function)
        return self.setting(role) is not None or not self.is_complete

    @property
    def is_activated(self) -> bool:
        return bool((self.number("type") or 0) & _ACTIVATED)

    @property
    def hears_events(self) -> bool:
        """Whether its callbacks receive `(e,tp,eg,ep,ev,re,r,rp)`."""
        return bool((self.number("type") or 0) & (_ACTIVATED | k.EFFECT_TYPE_CONTINUOUS))

    @property
    def code_name(self) -> str:
        code = self.setting("code")
        code = flow.origin(code) if code and "SetCode" not in self.unsure else None
        return code.name if isinstance(code, n.Name) else ""

    @property
    def handler_location(self) -> int:
        """Where its card is when it is activated, or 0 if that is not known."""
        kind = self.number("type") or 0
        if kind & k.EFFECT_TYPE_ACTIVATE:
            return k.LOCATION_SZONE
        if kind & k.EFFECT_TYPE_FLIP or ("SUMMON_SUCCESS" in self.code_name and kind & k.EFFECT_TYPE_SINGLE):
            return k.LOCATION_MZONE
        return widened(self.number("range") or _AFTER_EVENT.get(self.code_name, 0))

    @property
    def cost_moves_handler(self) -> bool:
        if self.script.key(self.setting("cost")) == "aux.bfgcost":
            return True
        moves = self.script.calls_from(self.callback("cost"), *_MOVES)
        return any(flow.origin_name(call.args[0]) == "GetHandler" for call in moves if call.args)

    def has_type(self, types: int) -> bool:
        return bool((self.number("type") or 0) & types)

    @property
    def place(self) -> n.Node:
        """Where a problem of the effect as a whole is shown."""
        return self.own("SetType") or self.creation

    def own(self, setter: str) -> n.Call | None:
        """A setter's last call, unless a clone only inherits it."""
        call = self.settings.get(setter)
        return None if self.original and call and call.start < self.creation.start else call

    def has_flag(self, flag: int) -> bool | None:
        flags = self.number("property")
        return None if flags is None else bool(flags & flag)


def find_effects(script: Script) -> list[Effect]:
    effects: dict[n.Node, Effect] = {}
    for call in script.chunk.calls:
        signature = script.signatures.get(call)
        if signature and signature.is_core and not signature.name.startswith("Effect."):
            continue
        may_be_on_effect = call.args and call.name.startswith(("Set", "Clone"))
        owners = [effects[o] for o in flow.origins(call.args[0]) if o in effects] if may_be_on_effect else []
        if signature and signature.name in ("Effect.CreateEffect", "Effect.GlobalEffect"):
            effects[call] = Effect(script, call)
        elif call.name == "Clone" and owners:
            first = owners[0]
            is_complete = first.is_complete and len(owners) == 1
            effects[call] = Effect(script, call, dict(first.settings), set(first.unsure), is_complete, first)
        elif signature and signature.name.startswith("Effect.Set"):
            if not owners and call.args and isinstance(made := flow.origin(call.args[0]), n.Call):
                owners = [effects.setdefault(made, Effect(script, made, is_complete=False))]
            for effect in owners:
                _record_setting(effect, call)
        elif call.callee is not None and not (signature and signature.is_core):
            for argument in call.args:
                if handed := effects.get(flow.origin(argument)):
                    handed.is_complete = False
    return list(effects.values())


def _record_setting(effect: Effect, call: n.Call) -> None:
    effect.settings[call.name] = call
    if call.parent and call.parent.holds(effect.creation):
        effect.unsure.discard(call.name)
    else:
        effect.unsure.add(call.name)
