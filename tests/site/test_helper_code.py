"""The Lua on a helper's page."""

import re
from html import unescape
from types import SimpleNamespace

import pytest

from ygodoc import _bundled
from ygodoc._definition import load_definition
from ygodoc._site.content.helper_code import HelperCodes
from ygodoc._site.content.statements import part_defining, statements_of

ENTRY = """
format: 1
topic: Ours
functions:
  - name: Pack.IsLow
    source: project
    summary: Whether the LP are low.
    examples:
      - title: Not at the start.
        duel: |
          >>> Pack.IsLow()
          false
"""
SPECIAL = """
Pack={}
local LOW=2000
local UNUSED=1
--<b>Low</b> LP.
function Pack.IsLow()
	return Duel.GetLP(0)<LOW
end
"""


@pytest.fixture(scope="module")
def definition():
    return load_definition([_bundled.APIDEF])


@pytest.fixture(scope="module")
def library(definition):
    """With no runner, so it cannot have read a script folder's copy."""
    return HelperCodes(SimpleNamespace(definition=definition))


def test_every_public_helper_has_its_lua_and_no_function_of_the_core_has_any(definition, library):
    for name, function in definition.functions.items():
        if function.source == "core":
            assert library.of(name) is None
        elif not function.internal:
            assert name.rpartition(".")[2] in library.of(name).code, name


def test_a_helper_comes_with_what_it_relies_on(library):
    helper = library.of("aux.LinkCondition")
    assert helper.file == "procedure/link.lua"
    assert "local function planner(" in helper.support
    assert "function private.narrow(" in helper.support
    assert "function aux.LCheckGoal" not in helper.support  # It has a page of its own.


def test_a_projects_helper_shows_its_own_script_and_follows_an_edit(project):
    def shown():
        project.built("--scripts", "script")
        html = re.search(
            r'<figure class="ygo-script ygo-helper">.*?</figure>', project.html("api/pack/IsLow"), re.S
        )
        assert "<b>Low" not in html[0]
        return unescape(re.sub("<[^>]+>", "", html[0]))

    project.write("apidef/ours.yaml", ENTRY)
    project.write("script/special.lua", SPECIAL)
    text = shown()
    assert "special.lua" in text
    assert "--<b>Low</b> LP.\nfunction Pack.IsLow()\n\treturn Duel.GetLP(0)<LOW\nend" in text
    assert "local LOW=2000" in text
    assert "UNUSED" not in text

    project.edit("script/special.lua", "2000", "1000")
    assert "local LOW=1000" in shown()


def test_a_statement_may_run_over_lines():
    parts = [
        "--a\nlocal a,b=1,\n2 --both",
        "Auxiliary.X=a\n\tand f{\n\tb=1}",
        "function T:m() s='\\\nend' end",
    ]
    statements = statements_of("\n".join(parts))
    assert [statement.text for statement in statements] == parts
    assert [statement.defines for statement in statements] == [{"a", "b"}, {"aux.X"}, {"T.m", ":m"}]


@pytest.mark.parametrize(
    ("script", "part"),
    [
        (
            "P={\n\tA=function() end,\n\t--b\n\tB=function() if x then end end,\n}",
            "--b\nB=function() if x then end end",
        ),
        ("if not P then\n\tfunction P.B()\n\t\treturn 1\n\tend\nend", "function P.B()\n\treturn 1\nend"),
        ("P={B=other}", "P={B=other}"),
    ],
)
def test_a_function_in_a_table_or_a_block(script, part):
    (statement,) = statements_of(script)
    assert "P.B" in statement.defines_inside
    assert part_defining(statement, "P.B").text == part


@pytest.mark.parametrize("script", ["", "--only", "end end", "function (", "x='open", "local"])
def test_text_that_is_not_lua_defines_nothing_of_note(script):
    assert not any("P.B" in statement.defines for statement in statements_of(script))
