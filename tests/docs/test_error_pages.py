"""The error pages and the cookbook are complete, and what they say of the real core is true."""

import re

import pytest
from lupa import lua53

from ygodoc import _bundled
from ygodoc._checker.reports.rule_index import with_rule_index
from ygodoc._checker.rules import all_rules
from ygodoc._runner.duel.session import Session
from ygodoc._runner.example import parse_example
from ygodoc._runner.runner import Runner

ERRORS = _bundled.DOCS / "errors"

# Each error that ygopro-core db4fd16 words itself. `%d` is any number.
CORE_MESSAGES = [
    "%d Parameters are needed.",
    'Parameter %d should be "Card".',
    'Parameter %d should be "Group".',
    'Parameter %d should be "Effect".',
    'Parameter %d should be "Function".',
    'Parameter %d should be "String".',
    'Parameter %d should be "Card" or "Group".',
    'Parameter 2 should be "Card" or "Effect" or "Group".',
    'Parameter "max" exceeded 255.',
    "Parameters are invalid.",
    "Action is not allowed here.",
    "Called Group.GetNext without calling Group.GetFirst first.",
    "recursive event trigger detected",
    '"CallCardFunction"(c%d.initial_effect): attempt to call an error function',
    '"CallCodeFunction": attempt to call an error function',
    '"CallFunction": attempt to call an error function',
]
# The embedded engine never gives these, so no duel on a page can show them.
CORE_ONLY_MESSAGES = [
    '"CallCoroutine": attempt to call an error function',
    '"CallFunction": attempt to call a null function.',
    '"CallCoroutine": attempt to call a null function',
    '"CallFunction": incorrect parameter count (%d expected, %d pushed)',
    '"CallCardFunction"(c%d.initial_effect): incorrect parameter count',
    '"CallCodeFunction": incorrect parameter count',
    '"CallCoroutine": incorrect parameter count',
]
# The start of each message of Lua's lexer, parser, virtual machine and libraries that a beginner may meet.
LUA_MESSAGES = [
    *("malformed number", "unfinished string", "unfinished long comment", "unfinished long string"),
    *("invalid long string delimiter", "invalid escape sequence", "hexadecimal digit expected"),
    *("decimal escape too large", "missing '{'", "unexpected symbol", "syntax error"),
    *(f"'{word}' expected" for word in ("end", "then", "do", "until", "in", "=", ",", "(", ")", "]", "}")),
    *("<eof> expected", "<name> expected", "<name> or '...' expected", "'=' or 'in' expected"),
    *("function arguments expected", "break outside loop", "no visible label", "label '", "<goto "),
    *("cannot use '...'", "attempt to assign to const", "too many local variables"),
    *(f"attempt to index a {kind} " for kind in ("nil", "number", "boolean", "function", "userdata")),
    *(f"attempt to call a {kind} " for kind in ("nil", "number", "boolean", "string", "table", "userdata")),
    *(f"attempt to perform arithmetic on a {kind} " for kind in ("nil", "boolean", "function", "userdata")),
    *(f"attempt to perform bitwise operation on a {kind} " for kind in ("nil", "boolean", "string")),
    *(f"attempt to concatenate a {kind} " for kind in ("nil", "boolean", "table", "userdata")),
    *(f"attempt to get length of a {kind} " for kind in ("nil", "number", "boolean", "userdata")),
    *("attempt to compare number with", "attempt to compare two", "attempt to add a 'string'"),
    *("attempt to divide by zero", "attempt to perform 'n%0'", "number has no integer representation"),
    *("bad 'for' limit", "bad 'for' initial value", "bad 'for' step", "'for' step is zero"),
    *("table index is nil", "table index is NaN", "invalid key to 'next'", "C stack overflow"),
    *("bad argument #", "assertion failed!", "invalid order function", "wrong number of arguments"),
    *("invalid value (", "too many results to unpack", "invalid conversion", "malformed pattern"),
    *("unfinished capture", "invalid pattern capture", "invalid capture index", "invalid use of '%'"),
]


def pages(folder):
    return {path.stem: path.read_text(encoding="utf-8") for path in folder.glob("*.md")}


PAGES = pages(ERRORS)


def has_line(text, message):
    return re.search("^" + re.escape(message).replace("%d", r"\d+") + r"(\.\.\.)?$", text, re.MULTILINE)


def test_every_rule_has_a_page_that_the_index_lists():
    found = pages(ERRORS)
    index = with_rule_index(found["index"])
    for name in all_rules():
        assert name in found, f"Write docs/errors/{name}.md"
        assert f"[`{name}`]({name}.md)" in index
        assert index.splitlines().count(name) == 1, f"{name} must be in exactly one toctree"


@pytest.mark.parametrize("section", ["errors", "cookbook"])
def test_every_page_plays_a_wrong_and_a_right_duel(section):
    found = pages(_bundled.DOCS / section)
    index = with_rule_index(found.pop("index"))
    assert found
    for name, text in found.items():
        assert f"]({name}.md)" in index
        for side in ("wrong", "right"):
            blocks = re.findall(rf"^:::\{{{side}\}}.*?^:::$", text, re.MULTILINE | re.DOTALL)
            assert any("```{duel}" in block for block in blocks), f"{name} has no {side} duel"


def test_every_message_of_the_core_is_quoted_exactly():
    found = pages(ERRORS).values()
    for message in CORE_MESSAGES:
        assert any(has_line(text, message) and has_line(text, f"error: {message}") for text in found), message
    for message in CORE_ONLY_MESSAGES:
        assert any(has_line(text, message) for text in found), message


@pytest.mark.parametrize("message", LUA_MESSAGES)
def test_a_message_of_lua_is_quoted_for_search_on_a_page_whose_duel_gives_it(message):
    def has(text, opening):
        blocks = re.findall(rf"{opening}\n(.*?)^```$", text, re.MULTILINE | re.DOTALL)
        lines = (line.removeprefix("error: ") for block in blocks for line in block.splitlines())
        return any(line.startswith(message) for line in lines)

    assert any(has(text, r"^#[^\n]*\n\n```text") and has(text, r"^```\{duel\}") for text in PAGES.values())


@pytest.mark.parametrize("loop", ["i=nil,1", "i=1,nil", "i=1,2,nil"])
def test_the_page_about_loops_also_has_the_words_of_lua_5_3(loop):
    _, message = lua53.LuaRuntime().eval(f"pcall(load('for {loop} do end', '=script'))")
    assert has_line(PAGES["for-limit"], message.removeprefix("script:1: "))


def test_a_refused_operation_leaves_the_core_with_nothing_to_call(core_library):
    text = """local spell = you.hand("Quoted Weather")
>>> Duel.SetLP(0, 4000)
>>> you.activate(spell)
error: Parameter 2 should be "Function".
>>> resolve()
error: "CallCoroutine": attempt to call an error function
"""
    runner = Runner(core=core_library, jobs=1)
    result = Session(parse_example(text, ERRORS / "test.duel"), runner.backend, runner.catalog).run()
    assert result.failure is None


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("keeper:GetAttack()", '"CallFunction": incorrect parameter count (2 expected, 3 pushed)'),
        (
            "Debug.AddCard(200003001,0,0,LOCATION_DECK,0,POS_FACEDOWN)",
            '"CallCardFunction"(c200003001.initial_effect): incorrect parameter count',
        ),
        ("keeper:CopyEffect(200003001,0,1)", '"CallCodeFunction": incorrect parameter count'),
    ],
    ids=["value", "card", "copy"],
)
def test_a_line_outside_the_functions_of_a_copied_script_upsets_the_count(
    line, message, core_library, cli, tmp_path
):
    files = {
        "cards.yaml": "format: 1\ncards: [{code: 1001, name: Model, type: [MONSTER, EFFECT], level: 1}]",
        "c1001.lua": f"""local s=GetID()
function s.initial_effect(c) end
local keeper=Duel.GetFieldCard(0,LOCATION_MZONE,0)
{line}
""",
        "copy.duel": f"""local keeper = you.monster("Cairn Keeper")
>>> local copy = keeper:CopyEffect(1001, 0, 1)
error: {message}
error: attempt to call a number value
""",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, encoding="utf-8")
    assert cli("test", tmp_path, "--core", core_library).output == "1 passed, 0 failed\n"
