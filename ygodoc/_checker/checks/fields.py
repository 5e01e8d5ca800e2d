"""Fields that do not exist: in the API's tables, in Lua's libraries, and in the card's own table."""

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.checks.unknown import (
    is_defined_elsewhere,
    is_guarded,
    is_used_as_function,
    report_foreign,
)
from ygodoc._checker.checks.wording import GIVE_HELPERS
from ygodoc._checker.lua import nodes as n
from ygodoc._faults import did_you_mean

_LUA_LIBRARIES = {
    "math": "abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger modf pi "
    "rad random randomseed sin sqrt tan tointeger type ult",
    "table": "concat insert move pack remove sort unpack",
}


def check(script: Analysis) -> None:
    vocabulary = script.vocabulary
    for field in script.chunk.fields:
        key = script.key(field)
        if (
            key is None
            or key in vocabulary.functions
            or key in vocabulary.variables
            or field in script.chunk.stores
        ):
            continue
        table = key.partition(".")[0]
        if key in script.stored:
            if not table:
                _check_order(script, field, script.stored[key])
        elif not table:
            _check_own_field(script, field, key)
        elif f"{table}.*" in vocabulary.variables:
            continue
        elif table in _LUA_LIBRARIES:
            _check_lua_field(script, field, table)
        elif table in vocabulary.namespaces:
            _check_api_field(script, field, table, key)


def _check_lua_field(script: Analysis, field: n.Field, table: str) -> None:
    key, known = script.key(field), _LUA_LIBRARIES[table].split()
    if field.key not in known:
        hint = " Write `x^y`." if key == "math.pow" else did_you_mean(field.key, known) or " Do without it."
        script.report(field, "unknown-function", f"Lua 5.4 has no `{key}`.{hint}")


def _check_api_field(script: Analysis, field: n.Field, table: str, key: str) -> None:
    if is_guarded(script, field) or report_foreign(script, field, [key]):
        return
    functions = script.vocabulary.functions
    namesakes = [each for each in functions if each.endswith(f".{field.key}")]
    if namesakes:
        hint = did_you_mean(key, namesakes) or f" Did you mean `{namesakes[0]}`?"
    else:
        hint = did_you_mean(key, [each for each in functions if each.startswith(table)]) or GIVE_HELPERS
    # Other scripts may add data to `aux`, but hardly a function that this one relies on.
    is_certain = table != "aux" or is_used_as_function(script, field)
    message = f"There is no `{key}`.{hint}"
    script.report(field, "unknown-function", message, "error" if is_certain else "warning")


def _check_order(script: Analysis, field: n.Field, places: list[n.Node]) -> None:
    main = script.chunk.main
    if field.function is main and all(each.function is main and each.start > field.start for each in places):
        message = f"{script.show(field)} is still nil here: it is defined on line {script.line(places[0])}."
        script.report(field, "undefined-callback", f"{message} Move this line below it.")


def _check_own_field(script: Analysis, field: n.Field, key: str) -> None:
    parent = field.parent
    is_value = isinstance(parent, n.Call) and parent.name == "SetValue"
    is_listed = isinstance(parent, n.Table) and any(map(script.function, parent.children))
    if not (is_value or is_listed or is_used_as_function(script, field)) or is_guarded(script, field):
        return
    if f"Card{key}" not in script.vocabulary.functions and not is_defined_elsewhere(script, field.key):
        message = f"The script never defines {script.show(field)}.{_own_function_hint(script, field)}"
        script.report(field, "undefined-callback", message)


def _own_function_hint(script: Analysis, field: n.Field) -> str:
    """A function that nothing uses is the likeliest to have been meant."""
    table = script.excerpt(field.table)
    functions = [table + key for key, at in script.stored.items() if key[0] == "." and script.function(at[0])]
    used = {f"{table}.{each.key}" for each in script.chunk.fields if each not in script.chunk.stores}
    unused = [each for each in functions if each not in used and not each.endswith(".initial_effect")]
    name = f"{table}.{field.key}"
    return did_you_mean(name, unused) or did_you_mean(name, functions) or " Define it."
