"""Constants and their families. Docstrings here become the help in `apidef/schema.json`."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal, get_args

from pydantic import AfterValidator, Field, StrictInt
from pydantic.json_schema import SkipJsonSchema

from ygodoc._definition.entries import (
    Entry,
    Model,
    Parameter,
    ParameterOrUse,
    Placed,
    Prose,
    Result,
    Slug,
    as_written,
)
from ygodoc._definition.names import CONSTANT_NAME, spelled
from ygodoc._yaml import LinedDict

Callback = Literal["condition", "cost", "target", "value", "operation"]
CALLBACKS: tuple[Callback, ...] = get_args(Callback)
Need = Literal["scope", "code", "range", "target_range", "target", "value", "operation", "label_object"]
"""A setting of an effect. `scope` is EFFECT_TYPE_SINGLE or EFFECT_TYPE_FIELD."""


class EventDetails(Model):
    """What the callbacks of an effect receive from this event, and when each is nil."""

    heard_by: tuple[Literal["single", "field"], ...]
    """single: effects of the card that it happens to. field: effects that watch the whole duel."""
    eg: Prose
    ep: Prose
    ev: Prose
    re: Prose
    r: Prose
    rp: Prose

    @property
    def parameters(self) -> dict[str, str]:
        return {"eg": self.eg, "ep": self.ep, "ev": self.ev, "re": self.re, "r": self.r, "rp": self.rp}


class CallFields(Placed):
    callback: Callback
    description: Prose | None = None
    """When it is called, whether it may be left out, and what it must do."""
    returns: tuple[Result, ...] = ()
    """Empty if the result is ignored."""


class WrittenCall(CallFields):
    """One way in which a callback of the effect is called."""

    params: Annotated[tuple[ParameterOrUse, ...], Field(min_length=1)]
    """What it receives, starting with the effect itself."""


class Call(CallFields):
    """One way in which a callback is called, with its shared parameters filled in."""

    params: tuple[Parameter, ...]

    @property
    def parameter_list(self) -> str:
        """Such as `(e,c)`."""
        return f"({','.join(parameter.name for parameter in self.params)})"

    @property
    def text(self) -> str:
        """The whole call as one paragraph, for wherever a table cannot go."""
        return self.text_with("Returns {result}")

    def text_with(self, returns: str) -> str:
        """`returns` is the wording for a result."""
        parts = [f"`{self.parameter_list}`.", self.description]
        parts += (f"`{parameter.name}`: {parameter.description}" for parameter in self.params)
        parts += (returns.format(result=f"`{each.name}`: {each.description}") for each in self.returns)
        return " ".join(filter(None, parts))


class EffectFields(Model):
    types: tuple[str, ...]
    """The effect types that it works with, such as EFFECT_TYPE_SINGLE. Empty if nothing reads the code."""
    affects: Literal["cards", "players", "cards or players", "duel"] = "cards"
    """players: it needs EFFECT_FLAG_PLAYER_TARGET. duel: it applies once registered, whatever its range."""
    value: Prose | None = None
    target: Prose | None = None
    operation: Prose | None = None
    condition: Prose | None = None
    cost: Prose | None = None

    @property
    def callbacks(self) -> dict[str, str]:
        """The text of each callback that the code uses, by name."""
        return {name: text for name in CALLBACKS if (text := getattr(self, name))}


class WrittenEffect(EffectFields):
    """How an effect with this code is set up. A callback that is left out is not used by the code."""

    calls: tuple[WrittenCall, ...] = ()
    """The callbacks with a row for each parameter. Any other can be given as text, under its own name."""


class EffectDetails(EffectFields):
    """How an effect with this code is set up. A callback that has `calls` has their text as well."""

    calls: tuple[Call, ...] = ()

    def calls_of(self, callback: str) -> list[Call]:
        return [call for call in self.calls if call.callback == callback]

    def own_words(self) -> Iterator[str]:
        """What is said of the callbacks, without the rows of parameters, which many codes have alike."""
        yield from (text for callback, text in self.callbacks.items() if not self.calls_of(callback))
        for call in self.calls:
            yield from filter(None, [call.description, *(result.description for result in call.returns)])


class ConstantFields(Entry):
    name: Annotated[str, spelled(CONSTANT_NAME, "a name in capitals, such as LOCATION_HAND")]
    value: Annotated[StrictInt, Field(ge=-(2**63), lt=2**63), AfterValidator(int)]
    value_code: SkipJsonSchema[str]
    """`value` as Lua, spelled as in the file: hexadecimal for flags."""
    source: Literal["constant", "project", "koishipro"] = "constant"
    """Where it is defined: `constant.lua`, the project's own Lua, or KoishiPro's core."""
    event: EventDetails | None = None
    needs: tuple[Need, ...] = ()
    """For an effect type, code or flag: the settings without which an effect that has it does nothing."""
    waives: tuple[Need, ...] = ()
    """The settings that an effect which has it can do without, whatever its other constants need."""

    @classmethod
    def _derived(cls, data: LinedDict) -> dict[str, Any]:
        return {"value_code": as_written(data.get("value"))}


class WrittenConstant(ConstantFields):
    """A constant. An event or an effect code also says what its callbacks receive."""

    effect: WrittenEffect | None = None


class Constant(ConstantFields):
    """A constant, with its place in a family."""

    effect: EffectDetails | None = None
    family: str
    """The family's slug."""
    topic: str | None = None
    """Its heading on the family's page, if the family has several."""


class FamilyFields(Placed):
    slug: Slug
    """The name of its page."""
    title: str
    summary: Prose
    introduction: Prose = ""


class Family(FamilyFields):
    """Constants that share a page."""

    constants: tuple[Constant, ...] = ()
