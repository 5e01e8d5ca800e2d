"""How a project's entry differs from the one in ygodoc's own definition, in sentences."""

from collections.abc import Iterator, Sequence

from ygodoc._definition import AnyEntry, Constant, Definition, Function, Parameter, Value
from ygodoc._messages import N_, gettext, pgettext

_TEXTS = {
    "summary": N_("The summary differs."),
    "description": N_("The description differs."),
    "mistake": N_("The usual mistake differs."),
    "related": N_("The related entries differ."),
}
_KEYS = ("source", "internal", "type", "nullable", "base", "family", "old_name_of")
_ACTS = {
    True: N_("Upstream refuses it in a condition or a check."),
    False: N_("Upstream's does not act on the duel."),
    "unchecked": N_("Upstream's acts on the duel, but is not refused in a condition or a check."),
}


def differences_from_upstream(definition: Definition, entry: AnyEntry) -> list[str]:
    """Markdown. It is empty for an entry that upstream lacks, or that has not been changed."""
    old = definition.upstream.find(entry.name) if definition.upstream else None
    return list(_differences(old, entry)) if old and old != entry else []


def _differences(old: AnyEntry, new: AnyEntry) -> Iterator[str]:
    if type(old) is not type(new):
        yield gettext("Upstream has another kind of thing under this name.")
        return
    if isinstance(old, Constant) and isinstance(new, Constant):
        yield from _in_constant(old, new)
    elif not isinstance(old, Constant) and not isinstance(new, Constant):
        yield from _in_parameters(old.params, new.params)
        yield from _in_results(old.returns, new.returns)
    if isinstance(old, Function) and isinstance(new, Function):
        if old.min_args != new.min_args:
            yield gettext("The number of arguments that it needs is {now}, and upstream {was}.").format(
                now=new.min_args, was=old.min_args
            )
        if old.acts != new.acts:
            yield gettext(_ACTS[old.acts])
    for key in _KEYS:
        was, now = getattr(old, key, None), getattr(new, key, None)
        if was != now:
            yield gettext("Its `{key}` is {now}, and upstream {was}.").format(
                key=key, now=_shown(now), was=_shown(was)
            )
    yield from (gettext(text) for key, text in _TEXTS.items() if getattr(old, key) != getattr(new, key))
    if [each.duel for each in old.examples] != [each.duel for each in new.examples]:
        yield gettext("The examples differ.")


def _in_constant(old: Constant, new: Constant) -> Iterator[str]:
    if old.value != new.value:
        yield gettext("Its value is `{now}`, and upstream `{was}`.").format(
            now=new.value_code, was=old.value_code
        )
    if old.event != new.event:
        yield gettext("What its callbacks receive differs.")
    if (old.effect and old.effect.model_dump()) != (new.effect and new.effect.model_dump()):
        yield gettext("How an effect with this code is set up differs.")


def _in_parameters(old: Sequence[Parameter], new: Sequence[Parameter]) -> Iterator[str]:
    if _names(old) != _names(new):
        yield gettext("It takes `({now})`, and upstream `({was})`.").format(now=_names(new), was=_names(old))
    before = {each.name: each for each in old}
    for was, now in ((before[each.name], each) for each in new if each.name in before):
        if (was.default_code, was.default_text) != (now.default_code, now.default_text):
            yield gettext("The default of `{name}` is {now}, and upstream {was}.").format(
                name=now.name, now=_default(now), was=_default(was)
            )
        elif was.optional != now.optional:
            yield (
                gettext("`{name}` may be left out here only.")
                if now.optional
                else gettext("`{name}` may be left out upstream only.")
            ).format(name=now.name)
        if (was.lenient, was.error) != (now.lenient, now.error):
            yield gettext("A value of the wrong type for `{name}` is treated differently.").format(
                name=now.name
            )
        yield from _in_row(was, now)


def _in_results(old: Sequence[Value], new: Sequence[Value]) -> Iterator[str]:
    if _names(old) != _names(new):
        yield gettext("It returns `({now})`, and upstream `({was})`.").format(
            now=_names(new), was=_names(old)
        )
    before = {each.name: each for each in old}
    for was, now in ((before[each.name], each) for each in new if each.name in before):
        if was.optional != now.optional:
            yield (
                gettext("`{name}` may be no value at all here only.")
                if now.optional
                else gettext("`{name}` may be no value at all upstream only.")
            ).format(name=now.name)
        yield from _in_row(was, now)


def _in_row(was: Value, now: Value) -> Iterator[str]:
    if was.type_names != now.type_names:
        yield gettext("The type of `{name}` is `{now}`, and upstream `{was}`.").format(
            name=now.name, now=now.type, was=was.type
        )
    if was.nullable != now.nullable:
        yield (
            gettext("`{name}` may be nil here only.")
            if now.nullable
            else gettext("`{name}` may be nil upstream only.")
        ).format(name=now.name)
    if was.description != now.description:
        yield gettext("Upstream says of `{name}`: {text}").format(
            name=now.name, text=" ".join(was.description.split())
        )


def _names(rows: Sequence[Value]) -> str:
    return ", ".join(row.name for row in rows)


def _default(parameter: Parameter) -> str:
    if parameter.default_code:
        return f"`{parameter.default_code}`"
    return parameter.default_text or pgettext("default of a parameter", "none")


def _shown(value: object) -> str:
    if value is None:
        return pgettext("key of an entry", "not set")
    return f"`{str(value).lower() if isinstance(value, bool) else value}`"
