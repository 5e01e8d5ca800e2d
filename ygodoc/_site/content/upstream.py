"""How a project's entry differs from the one in ygodoc's own definition, in sentences."""

from collections.abc import Iterator, Sequence

from ygodoc._definition import AnyEntry, Constant, Definition, Function, Parameter, Value

_TEXTS = {
    "summary": "The summary differs.",
    "description": "The description differs.",
    "mistake": "The usual mistake differs.",
    "related": "The related entries differ.",
}
_KEYS = ("source", "internal", "type", "nullable", "base", "family", "old_name_of")
_ACTS = {
    True: "Upstream refuses it in a condition or a check.",
    False: "Upstream's does not act on the duel.",
    "unchecked": "Upstream's acts on the duel, but is not refused in a condition or a check.",
}


def differences_from_upstream(definition: Definition, entry: AnyEntry) -> list[str]:
    """Markdown. It is empty for an entry that upstream lacks, or that has not been changed."""
    old = definition.upstream.find(entry.name) if definition.upstream else None
    return list(_differences(old, entry)) if old and old != entry else []


def _differences(old: AnyEntry, new: AnyEntry) -> Iterator[str]:
    if type(old) is not type(new):
        yield "Upstream has another kind of thing under this name."
        return
    if isinstance(old, Constant) and isinstance(new, Constant):
        yield from _in_constant(old, new)
    elif not isinstance(old, Constant) and not isinstance(new, Constant):
        yield from _in_parameters(old.params, new.params)
        yield from _in_results(old.returns, new.returns)
    if isinstance(old, Function) and isinstance(new, Function):
        if old.min_args != new.min_args:
            yield f"The number of arguments that it needs is {new.min_args}, and upstream {old.min_args}."
        if old.acts != new.acts:
            yield _ACTS[old.acts]
    for key in _KEYS:
        was, now = getattr(old, key, None), getattr(new, key, None)
        if was != now:
            yield f"Its `{key}` is {_shown(now)}, and upstream {_shown(was)}."
    yield from (text for key, text in _TEXTS.items() if getattr(old, key) != getattr(new, key))
    if [each.duel for each in old.examples] != [each.duel for each in new.examples]:
        yield "The examples differ."


def _in_constant(old: Constant, new: Constant) -> Iterator[str]:
    if old.value != new.value:
        yield f"Its value is `{new.value_code}`, and upstream `{old.value_code}`."
    if old.event != new.event:
        yield "What its callbacks receive differs."
    if (old.effect and old.effect.model_dump()) != (new.effect and new.effect.model_dump()):
        yield "How an effect with this code is set up differs."


def _in_parameters(old: Sequence[Parameter], new: Sequence[Parameter]) -> Iterator[str]:
    if _names(old) != _names(new):
        yield f"It takes `({_names(new)})`, and upstream `({_names(old)})`."
    before = {each.name: each for each in old}
    for was, now in ((before[each.name], each) for each in new if each.name in before):
        if (was.default_code, was.default_text) != (now.default_code, now.default_text):
            yield f"The default of `{now.name}` is {_default(now)}, and upstream {_default(was)}."
        elif was.optional != now.optional:
            yield f"`{now.name}` may be left out {'here' if now.optional else 'upstream'} only."
        if (was.lenient, was.error) != (now.lenient, now.error):
            yield f"A value of the wrong type for `{now.name}` is treated differently."
        yield from _in_row(was, now)


def _in_results(old: Sequence[Value], new: Sequence[Value]) -> Iterator[str]:
    if _names(old) != _names(new):
        yield f"It returns `({_names(new)})`, and upstream `({_names(old)})`."
    before = {each.name: each for each in old}
    for was, now in ((before[each.name], each) for each in new if each.name in before):
        if was.optional != now.optional:
            yield f"`{now.name}` may be no value at all {'here' if now.optional else 'upstream'} only."
        yield from _in_row(was, now)


def _in_row(was: Value, now: Value) -> Iterator[str]:
    if was.type_names != now.type_names:
        yield f"The type of `{now.name}` is `{now.type}`, and upstream `{was.type}`."
    if was.nullable != now.nullable:
        yield f"`{now.name}` may be nil {'here' if now.nullable else 'upstream'} only."
    if was.description != now.description:
        yield f"Upstream says of `{now.name}`: {' '.join(was.description.split())}"


def _names(rows: Sequence[Value]) -> str:
    return ", ".join(row.name for row in rows)


def _default(parameter: Parameter) -> str:
    return f"`{parameter.default_code}`" if parameter.default_code else parameter.default_text or "none"


def _shown(value: object) -> str:
    return "not set" if value is None else f"`{str(value).lower() if isinstance(value, bool) else value}`"
