"""The tables of what the callbacks of an event or an effect code receive."""

import re

from markupsafe import Markup

from ygodoc._bundled import APIDEF
from ygodoc._definition import load_definition
from ygodoc._site.render.markup import PageMarkup

CODE = """\
format: 1
family: effect-codes
constants:
  - name: EFFECT_GLOW
    value: 900
    summary: It glows.
    effect:
      types: [EFFECT_TYPE_SINGLE]
      cost: A <cost>, in words.
      calls:
        - callback: value
          params:
            - use: callback_effect
            - {name: c, type: Card, nullable: true, description: The <card>.}
          returns:
            - {name: where, type: location, description: Where it glows.}
"""


def quoted(definition, name):
    markup = PageMarkup(definition, "{}.html".format, "")
    return markup.render("api", entry=definition.constants[name], tables=True)


def rows(html):
    return [Markup(row).striptags() for row in re.findall(r"<tr>.*", str(html).replace("</t", " </t"))]


def test_a_code_has_rows_for_its_calls_and_text_for_the_rest(tmp_path):
    (tmp_path / "glow.yaml").write_text(CODE, encoding="utf-8")
    html = quoted(load_definition([APIDEF, tmp_path]), "EFFECT_GLOW")
    assert "e:SetValue(function(e,c) … end)" in html.striptags()
    assert "<p>A &lt;cost&gt;, in words.</p>" in html
    assert rows(html)[2] == "c Card | nil The <card>."
    assert rows(html)[4] == "where location Where it glows."


def test_an_event_gives_the_type_of_each_parameter(bundled_definition):
    found = rows(quoted(bundled_definition, "EVENT_TO_GRAVE"))[1:]
    types = ["eg Group", "ep player", "ev integer", "re Effect", "r reason", "rp player"]
    assert [" ".join(row.split()[:2]) for row in found] == types
