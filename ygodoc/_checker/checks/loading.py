"""What stops a script from giving its card any effects, or loses some of them."""

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.effects import Effect
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.script import CARD_TABLE
from ygodoc._faults import did_you_mean


def check(script: Analysis) -> None:
    misnamed = _check_tables(script)
    if not any(f"{table}.initial_effect" in script.stored for table in misnamed):
        _check_initial_effect(script)
    _check_duplicates(script)
    for effect in script.effects:
        _check_registered(script, effect)


def _check_tables(script: Analysis) -> set[str]:
    """Gives the other cards' tables that the script stores to."""
    seen: set[str] = set()
    words = {name.name for name in script.chunk.globals} - {f"c{script.code}"}
    tables = {word for word in words if CARD_TABLE.fullmatch(word)}
    for name in script.chunk.globals if tables else ():
        field = name.parent
        if name.name not in tables or name.name in seen:
            continue
        if script.is_own_table(name) or name.name in script.stored or flow.is_test(name):
            continue
        if any(isinstance(test, n.Name) and test.name == name.name for test, _ in flow.facts(name)):
            continue
        if field not in script.chunk.stores and _asks_for_card(script, name, int(name.name[1:])):
            continue
        message = (
            f"`{name.name}` is another card's table, and is nil unless that card is in the duel. "
            f"This file's table is `c{script.code}`."
        )
        if field in script.chunk.stores:
            seen.add(name.name)
            message += f" Use that, or rename the file to {name.name}.lua."
        script.report(name, "wrong-card-table", message)
    return seen


def _check_initial_effect(script: Analysis) -> None:
    if ".initial_effect" in script.stored or script.code is None:
        return
    close = [
        target
        for target, value in script.chunk.stores.items()
        if isinstance(value, n.Function) and did_you_mean(n.last_word(target), ["initial_effect"])
    ]
    advice = f"Rename {script.show(close[0])} to" if close else "Add"
    message = (
        "The script has no `initial_effect`, so the core reports an error and the card has no effects. "
        f"{advice} `function s.initial_effect(c)`, with `local s,id,o=GetID()` above it."
    )
    script.report(close[0] if close else script.chunk.main, "no-initial-effect", message)


def _asks_for_card(script: Analysis, use: n.Name, code: int) -> bool:
    """Whether the script looks for the card in the duel, which then has loaded its table."""
    lookups = script.calls("IsPlayerAffectedByEffect", "IsHasEffect", "IsEnvironment")
    return use.function is not script.initial_effect and any(
        code in map(script.number, c.args) for c in lookups
    )


def _check_duplicates(script: Analysis) -> None:
    top = script.chunk.main.body
    for places in script.stored.values():
        definitions = [
            place
            for place in places
            if isinstance(script.chunk.stores[place], n.Function)
            and place.parent
            and place.parent.parent is top
        ]
        for later in definitions[1:]:
            message = f"{script.show(later)} replaces the one on line {script.line(definitions[0])}."
            script.report(later, "duplicate-function", f"{message} Rename or remove one.")


def _check_registered(script: Analysis, effect: Effect) -> None:
    variable = flow.holder(effect.creation)
    if variable is None or not effect.is_complete or not effect.settings:
        return
    reads = [read for read in variable.reads if effect.creation in flow.origins(read)]
    calls = [read.parent for read in reads if flow.is_receiver(read)]
    if len(calls) == len(reads) and all(isinstance(c, n.Call) and c.name.startswith("Set") for c in calls):
        message = (
            f"`{variable.name}` is set up but never registered, so it does nothing. "
            f"Add `c:RegisterEffect({variable.name})`, or check which effect the next lines register."
        )
        script.report(effect.creation, "unregistered-effect", message)
