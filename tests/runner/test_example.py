from pathlib import Path

import pytest

from ygodoc._faults import FaultyFileError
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
        (">>> f()\n......\n>>> g()\n ..., ...", 1, "no output but `...`"),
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
        (["..."], ["error: x"], False),
        (["...x"], ["error: x"], False),
        (["err...: x"], ["error: x"], False),
        (["a...z"], ["a", "error: x", "z"], False),
        (["error: ..."], ["error: x", "error: y"], True),
        (["error: x...", "z"], ["error: x", "more of it", "z"], True),
        (["error: x", "..."], ["error: x", "a", "error: x"], True),
        (["error: x", "..."], ["error: x", "error: y"], False),
    ],
)
def test_matching(expected, actual, result):
    assert matches(tuple(expected), tuple(actual)) is result
