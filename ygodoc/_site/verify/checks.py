"""What a written page must get right: its API names, its cards and its Lua."""

import re
from collections.abc import Iterable, Iterator, Set
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache

from ygodoc import _bundled
from ygodoc._cards.card import FAULTY_FOLDER, is_faulty
from ygodoc._definition import Definition
from ygodoc._faults import Fault, did_you_mean
from ygodoc._site.content import excerpts
from ygodoc._site.content.block_code import names_in, names_in_span
from ygodoc._site.content.blocks import (
    ApiBlock,
    ApiPagesBlock,
    Block,
    CardBlock,
    CodeSpan,
    DuelBlock,
    ExerciseBlock,
    ForeignNamesBlock,
    LuaBlock,
    PackBlock,
    ScriptBlock,
)
from ygodoc._site.content.sources import Sources

_SPAN = re.compile(r"`([^`]+)`")


def block_faults(sources: Sources, block: Block) -> Iterator[Fault]:
    try:
        yield from (Fault(block.path, block.line, message) for message in _problems(sources, block))
    except LookupError as error:
        yield Fault(block.path, block.line, str(error))


def unproven(sources: Sources, blocks: Iterable[Block], scripts_run: Set[str]) -> Iterator[Fault]:
    """The blocks of Lua that are no part of any script that ran."""

    def is_part_of_a_script(block: LuaBlock) -> bool:
        return any(excerpts.contains(sources.script_named(name), block.text) for name in scripts_run)

    for block in blocks:
        if isinstance(block, ScriptBlock) and f"c{sources.card(block.card).data.code}.lua" not in scripts_run:
            message = f"No example runs the script of {block.card}. Add a duel that uses the card."
            yield Fault(block.path, block.line, message)
        elif isinstance(block, LuaBlock) and not (block.is_illustration or is_part_of_a_script(block)):
            message = (
                "This Lua is not run. Make it a {duel}, include it with {card-script}, "
                "or copy whole lines of a card script that an example runs. To show it all the same, "
                "make it an {illustration}. If it is not about cards, list its page in `ygodoc_leave_alone`."
            )
            yield Fault(block.path, block.line, message)


def _problems(sources: Sources, block: Block) -> Iterator[str]:
    definition = sources.definition
    in_prose = " If it is meant not to exist, write {absent} before its backticks."
    match block:
        case CodeSpan(absent=True):
            names = names_in_span(definition, block.text)
            # ygodoc's own pages speak of upstream, whatever a fork has added.
            meant = (block.path.is_relative_to(_bundled.DOCS) and definition.upstream) or definition
            if names and all(map(meant.find, names)) and re.fullmatch(r"[\w.]+", block.text):
                yield f"`{block.text}` does exist. Take away {{absent}}."
        case CodeSpan():
            yield from _unknown(definition, names_in(sources, block), in_prose)
        case ExerciseBlock(is_solved=True):
            start, solution = (replace(sources.card(name).data, code=0) for name in block.exercise)
            if start != solution:
                yield "The cards of an exercise may differ only in their scripts. Give them the same data."
        case DuelBlock():
            for span in _SPAN.findall(block.title):
                yield from _unknown(definition, names_in_span(definition, span), "")
        case ApiBlock() if not definition.find(block.name):
            yield _no_such_name(definition, block.name)
        case PackBlock() if not sources.showcase:
            yield "`{pack-cards}` needs the setting `publish`. Add `publish: reference` to ygodoc.yaml."
        case ApiPagesBlock() | ForeignNamesBlock() if not sources.has_reference:
            yield "This needs the reference. Set `publish: reference` in ygodoc.yaml, or take it out."
        case CardBlock():
            sources.card(block.card)
        case ScriptBlock():
            card, names = sources.card(block.card), names_in(sources, block)
            script, unknown = sources.script(card), [name for name in names if not definition.find(name)]
            foreign = [name for name in unknown if not re.search(rf"\b{re.escape(name)}\s*=[^=]", script)]
            if not is_faulty(card):
                hint = f" If {card.name} is meant to be wrong, keep it in a folder named `{FAULTY_FOLDER}`."
                yield from _unknown(definition, foreign, hint)


def _unknown(definition: Definition, names: Iterable[str], hint: str) -> Iterator[str]:
    for name in names:
        if not (definition.find(name) or name.endswith("*")) and _claims_to_be_api(definition, name):
            yield _no_such_name(definition, name) + hint


def _no_such_name(definition: Definition, name: str) -> str:
    if foreign := definition.foreign.get(name):
        return f"`{name}` is EDOPro's name." + (
            f" Here it is `{foreign.equivalent}`." * bool(foreign.equivalent)
        )
    return f"`{name}` is not in the API.{did_you_mean(name, [*definition.functions, *definition.constants])}"


@lru_cache(maxsize=1000)
def _claims_to_be_api(definition: Definition, name: str) -> bool:
    """A name in capitals may be something else, such as an environment variable."""
    if "." in name or name in definition.foreign:
        return True
    prefix = name.partition("_")[0] + "_"
    return "_" in name and (
        any(constant.startswith(prefix) for constant in definition.constants)
        or bool(get_close_matches(name, definition.constants, n=1, cutoff=0.85))
    )
