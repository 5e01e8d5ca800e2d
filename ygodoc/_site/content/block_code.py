"""The Lua that a block shows, and the API names in it."""

from functools import lru_cache

from ygodoc._definition import Definition
from ygodoc._site.content import excerpts
from ygodoc._site.content.blocks import ApiBlock, Block, CodeSpan, DuelBlock, LuaBlock, ScriptBlock
from ygodoc._site.content.prose import code_span_parts
from ygodoc._site.content.sources import Sources


def shown_code(sources: Sources, block: ScriptBlock) -> str:
    """Raises LookupError with a message for the author."""
    card = sources.card(block.card)
    if not (script := sources.script(card)):
        raise LookupError(f"{card.name} has no script. Put c{card.data.code}.lua beside its `cards.yaml`.")
    code = excerpts.excerpt(script, block.functions) if block.functions else script
    for text in block.emphasize:
        if text not in code:
            raise LookupError(f"No line that is shown holds `{text}`. Correct `:emphasize:`.")
    return code


def emphasized_lines(code: str, block: ScriptBlock) -> list[int]:
    """Counted from 0."""
    return [at for at, line in enumerate(code.split("\n")) if any(text in line for text in block.emphasize)]


def names_in(sources: Sources, block: Block) -> list[str]:
    """What the block uses of the API, or seems to. Raises LookupError."""
    match block:
        case CodeSpan(absent=False):
            return names_in_span(sources.definition, block.text)
        case ApiBlock():
            return [block.name]
        case DuelBlock() | LuaBlock():
            return sources.lua_names.of(block.text)
        case ScriptBlock():
            return sources.lua_names.of(shown_code(sources, block))
    return []


@lru_cache(maxsize=20000)
def names_in_span(definition: Definition, code: str) -> list[str]:
    return [name for _, name in code_span_parts(definition, code) if name]
