import pytest

from ygodoc import _bundled
from ygodoc._definition import load_definition
from ygodoc._site.content import excerpts, lua
from ygodoc._site.hooks.partial_pages import headings_only

SCRIPT = """\
local function helper() return "end" end
--about a
function s.a(e)
	for i=1,2 do
		if i then repeat until true end --end
	end
end
function s.b() end"""


@pytest.fixture(scope="module")
def definition():
    return load_definition([_bundled.APIDEF])


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("tc:GetCode()", ["Card.GetCode"]),
        ("re:GetCode()", ["Effect.GetCode"]),
        ("e1:Clone() sg:Clone()", ["Effect.Clone", "Group.Clone"]),
        ("e:GetHandler():GetType()", ["Effect.GetHandler", "Card.GetType"]),
        ("local x=Effect.CreateEffect(c)\nx:GetType()", ["Effect.CreateEffect", "Effect.GetType"]),
        ('("a"):format() -- Duel.Draw\ns.filter("REASON_COST")', []),
        ("Auxiliary.TRUE, GetID()", ["aux.TRUE", "GetID"]),
    ],
)
def test_names_in_lua(definition, code, names):
    tokens = list(lua.named_tokens(code, definition))
    assert [token.api_name for token in tokens if token.api_name] == names
    assert "".join(token.text for token in tokens) == code


def test_functions_are_cut_out_whole():
    lines = SCRIPT.split("\n")
    assert excerpts.excerpt(SCRIPT, ["a"]) == "\n".join(lines[1:7])
    assert excerpts.excerpt(SCRIPT, ["s.b", "helper"]) == f"{lines[7]}\n{lines[0]}"


def test_a_plain_block_must_be_whole_lines():
    assert excerpts.contains(SCRIPT, "function s.a(e)\n  for i=1,2 do")
    assert not excerpts.contains(SCRIPT, "for i=1,2")
    assert not excerpts.contains(SCRIPT, "function s.a(e)\nend")


def test_a_page_left_out_keeps_its_link_targets():
    stub = headings_only("# Title\n\n```{duel}\n# no\n```\n\n(label)=\n## Part\n\n`Duel.Nope`\n")
    assert stub.startswith("# Title\n\n(label)=\n\n## Part\n\nThis page")
