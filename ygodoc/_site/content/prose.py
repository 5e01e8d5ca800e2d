"""The words of the site that need no markup: signatures, plain text, and the API names in prose."""

import re

from ygodoc._definition import Definition, Function, NamedType, Value, Variable, api_names_in_code
from ygodoc._messages import N_, pgettext
from ygodoc._reference import addresses
from ygodoc._site.content import lua

NOT_RUN = N_("An illustration: this code was not run.")
_PLACEHOLDER = re.compile(r"(\w+\.)?[A-Z]")
_OBJECT_NAME = re.compile(r"(Card|Duel|Effect|Group|Debug|aux|Auxiliary)(\.\*)?|[A-Z][A-Z0-9_]*_\*")


def called_name(entry: Function | NamedType | Variable) -> str:
    return entry.name if isinstance(entry, Function) else "function"


def signature_text(entry: Function | NamedType | Variable, arrow: str = "→") -> str:
    """Such as `Effect.SetReset(e: Effect, flags: reset, [count: integer = 1])`, with any results."""
    parts = []
    for parameter in entry.params:
        default = f" = {parameter.default_code}" if parameter.default_code else ""
        part = f"{parameter.name}: {_type_text(parameter)}{default}"
        parts.append(f"[{part}]" if parameter.optional else part)
    results = ", ".join(map(_type_text, entry.returns))
    return f"{called_name(entry)}({', '.join(parts)})" + (f" {arrow} {results}" if results else "")


def _type_text(value: Value) -> str:
    return " | ".join([*value.type_names, *["nil"] * value.nullable])


def comma() -> str:
    return pgettext("between the items of a list", ", ")


def plain_text(prose: str) -> str:
    return " ".join(prose.replace("`", "").split())


def code_span_parts(definition: Definition, code: str) -> list[tuple[str, str | None]]:
    """The pieces of some code in prose, each with the API name that it stands for, if any."""
    if _OBJECT_NAME.fullmatch(code) and addresses.find_address(definition, code):
        return [(code, code)]
    whole_names = api_names_in_code(code)

    def is_meant(token: lua.Token) -> bool:
        is_wildcard = token.kind == "name" and token.text not in (*whole_names, *definition.functions)
        return not is_wildcard and not _PLACEHOLDER.fullmatch(token.text)

    return [(t.text, t.api_name if is_meant(t) else None) for t in lua.named_tokens(code, definition)]
