"""Finds where a script uses the table of another card, which may not be loaded."""

from ygodoc._checker.analysis.inference import Analysis, shared
from ygodoc._checker.analysis.script import CARD_TABLE
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n


@shared
def other_card_tables(script: Analysis) -> list[n.Name]:
    """Each use that no test protects. A table that the script stores to is not listed again after that."""
    found = []
    stored_to: set[str] = set()
    words = {name.name for name in script.chunk.globals} - {f"c{script.code}"}
    tables = {word for word in words if CARD_TABLE.fullmatch(word)}
    for name in script.chunk.globals if tables else ():
        if name.name not in tables or name.name in stored_to:
            continue
        if script.is_own_table(name) or name.name in script.stored or flow.is_test(name):
            continue
        if any(isinstance(test, n.Name) and test.name == name.name for test, _ in flow.facts(name)):
            continue
        if name.parent in script.chunk.stores:
            stored_to.add(name.name)
        elif _asks_for_card(script, name, int(name.name[1:])):
            continue
        found.append(name)
    return found


def _asks_for_card(script: Analysis, use: n.Name, code: int) -> bool:
    """Whether the script looks for the card in the duel, which then has loaded its table."""
    lookups = script.calls("IsPlayerAffectedByEffect", "IsHasEffect", "IsEnvironment")
    return use.function is not script.initial_effect and any(
        code in map(script.number, c.args) for c in lookups
    )
