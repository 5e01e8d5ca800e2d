"""The words of the site that need no markup: signatures, plain text, and the API names in prose."""

import re

from ygodoc._definition import Definition, Function, NamedType, Variable, api_names_in_code
from ygodoc._reference import addresses
from ygodoc._site.content import lua

NOT_RUN = "An illustration: this code was not run."
_PLACEHOLDER = re.compile(r"(\w+\.)?[A-Z]")
_OBJECT_NAME = re.compile(r"(Card|Duel|Effect|Group|Debug|aux|Auxiliary)(\.\*)?|[A-Z][A-Z0-9_]*_\*")


def signature_text(entry: Function | NamedType | Variable) -> str:
    """Such as `Duel.Draw(player, count[, reason])`."""
    text = ""
    for position, parameter in enumerate(entry.params):
        part = f"{', ' if position else ''}{parameter.name}"
        if parameter.default_code:
            part += f"={parameter.default_code}"
        text += f"[{part}]" if parameter.optional else part
    return f"{entry.name if isinstance(entry, Function) else 'function'}({text.replace('][', '')})"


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
