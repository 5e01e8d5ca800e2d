from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ygodoc._faults import FaultyFileError
from ygodoc._runner.duel.hoisting import hoist_locals
from ygodoc._runner.example import Statement, matches, parse_example

PATH = Path("a.duel")


def test_statements_know_their_lines():
    text = "setup()\n\n>>> f(\n... 1)\n-- note\nout  \n\nmore\n>>> g()\n"
    example = parse_example(text, PATH, 10)
    assert example.setup == "setup()\n"
    assert example.statements == (Statement("f(\n1)", 12, ("out", "more"), (15, 17)), Statement("g()", 18))


def test_crlf_and_a_byte_order_mark_change_nothing():
    assert parse_example("\ufeff>>> 1\r\n1\r\n", PATH) == parse_example(">>> 1\n1\n", PATH)


def test_bare_dots_continue_lua_only_when_more_follows():
    first, second = parse_example(">>> a\n...\n... b\n>>> c\n...\n1", PATH).statements
    assert (first.source, second.expected) == ("a\n\nb", ("...", "1"))


def test_core_skip_comment():
    assert parse_example("-- core_skip: it crashes\n>>> 1\n1", PATH).core_skip == "it crashes"


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("x = 1", 1, "no statement"),
        (">>> f()", 1, "expects no output"),
        (">>> f()\n...", 1, "expects no output"),
        (">>> 1\n1\n>>>2", 3, "Put a space"),
    ],
)
def test_refusals(text, line, message):
    with pytest.raises(FaultyFileError, match=f"a.duel:{line}: .*{message}"):
        parse_example(text, PATH)


@pytest.mark.parametrize(
    ("expected", "actual", "result"),
    [
        (["a...c"], ["ab", "bc"], True),
        (["ab...ba"], ["aba"], False),
        (["a", "...", "z"], ["a", "b", "c", "z"], True),
        (["a"], ["a", "b"], False),
        (["a.c"], ["abc"], False),
        ([], ["a"], False),
        (["a"], ["", "a"], True),
    ],
)
def test_matching(expected, actual, result):
    assert matches(tuple(expected), tuple(actual)) is result


@settings(derandomize=True, max_examples=200, database=None)
@given(st.lists(st.sampled_from([">>> f()", ">>>", "... g", "...", "-- c", "", "out", " é "])))
def test_any_text_is_refused_or_points_at_its_own_lines(lines):
    try:
        example = parse_example("\n".join(lines), PATH)
    except FaultyFileError as error:
        assert 1 <= error.faults[0].line <= max(len(lines), 1)
        return
    assert [lines[each.line - 1] for each in example.statements] == [">>> f()"] * lines.count(">>> f()")
    for each in example.statements:
        assert tuple(lines[line - 1].rstrip() for line in each.expected_lines) == each.expected


@pytest.mark.parametrize(
    ("source", "hoisted", "names"),
    [
        ("local a, b = 1", "; a, b = 1", ["a", "b"]),
        ("local a f()", "; a = nil; f()", ["a"]),
        ("local a <const> = 1", "; a  = 1", ["a"]),
        ("local function f() local x end", "; function f() local x end", ["f"]),
        ("if a then local x elseif b then end local y=1", "if a then local x elseif b then end ; y=1", ["y"]),
        ("repeat local x until x", "repeat local x until x", []),
        ("f('local a', [=[local b]=]) --[[\nlocal c]] -- local d", None, []),
        ('f("do \\" do") local a=1', 'f("do \\" do") ; a=1', ["a"]),
        ("local = 1", None, []),
    ],
)
def test_hoisting(source, hoisted, names):
    assert hoist_locals(source) == (hoisted or source, names)
