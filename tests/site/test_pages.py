"""What one good build holds."""

import json
import re
import zipfile
from dataclasses import replace
from html import unescape

import pytest
from sphinx.util.inventory import InventoryFile

from ygodoc import _bundled
from ygodoc._cards.cardfile import read_cards
from ygodoc._cards.database import Database
from ygodoc._runner.files.collect import collect
from ygodoc._runner.files.confirmations import Confirmations
from ygodoc._runner.runner import Runner

PAGE = """
`Duel.GetLP`, `tc:IsRelateToEffect(e)`, `EVENT_*`, `Auxiliary.Stringid`, `YGODOC_CORE`, [points](#Duel.GetLP),
[`Duel.Draw`](#api) and {absent}`Duel.GetLuck`.

```{card-text} Test Spark
```

```{card-script} 90000001
:functions: operation
:emphasize: Damage
```

```lua
Duel.Damage(1-tp,500,REASON_EFFECT)
```

```{api} Duel.GetLP
```

```{duel} Still.
:core-skip: It is <too> dull.

you.monster(define{name="<img src=x>"})

>>> print("<script>alert(1)</script>")
<script>alert(1)</script>
```

```{duel} Sums.
:table:

>>> print("n | double") print(2, "|", 2 * 2)
n | double
...
```

::::{compare}
:::{wrong} a mask
```{duel}
:file: examples/mask.duel
```
:::
::::

```{api-pages}
```
"""
MASK = """
local kite = you.monster("Relay Kite", {zone=5})

>>> kite:GetLinkedZone(1)  -- zones for opp
327680
"""


@pytest.fixture(scope="module")
def site(shared_project):
    project = shared_project
    project.page(project.spark_duel, PAGE)
    project.write("examples/mask.duel", MASK)
    runner = Runner(card_folders=[project.root / "examples"], jobs=1)
    results = runner.run(collect([project.root / "docs"]).examples[:1])
    Confirmations(project.root / "examples/confirmed.txt", runner.catalog).record(results, "abc123")
    project.built("examples/mine", "--base-url", "https://example.org/sub")
    return project


def figures(site):
    return re.findall(r'<figure class="ygo-duel">.*?</figure>', site.html(), re.DOTALL)


def text_of(html):
    return unescape(re.sub(r"<[^>]+>", "", html))


@pytest.mark.parametrize(
    ("address", "text"),
    [
        ("api/duel/GetLP.html", "Duel.GetLP"),
        ("api/duel/GetLP.html", "points"),
        ("api/card/IsRelateToEffect.html", "IsRelateToEffect"),
        ("api/constants/events.html", "EVENT_*"),
        ("api/auxiliary/Stringid.html", "Auxiliary.Stringid"),
        ("api/index.html", "Duel.Draw"),
    ],
)
def test_names_are_links(site, address, text):
    links = re.findall(r'<a[^>]* href="([^"]+)"[^>]*>(.*?)</a>', site.html())
    assert (address, text) in [(href, text_of(content)) for href, content in links]


def test_a_link_is_never_inside_a_link(site):
    assert not re.search(r"<a [^>]*>((?!</a>).)*<a ", site.html())


def test_a_script_is_cut_to_the_chosen_function(site):
    script = re.search(r'<figure class="ygo-script">.*?</figure>', site.html(), re.DOTALL)[0]
    assert "--the burn\nfunction s.operation" in text_of(script)
    assert "initial_effect" not in script
    assert [text_of(line).strip() for line in re.findall("(?s)<mark>(.*?)</mark>", script)] == [
        "Duel.Damage(1-tp,500,REASON_EFFECT)"
    ]


def test_markup_in_cards_and_output_stays_text(site):
    html = site.html()
    assert "&lt;b&gt;500" in html
    assert "&lt;script&gt;alert" in html
    assert not re.search("<script>alert|<img src=x|<b>500|<too>", html)


def test_the_board_is_told_in_words(site):
    words = text_of(figures(site)[0].partition("<details")[2])
    assert "Your hand: Test Spark." in words
    assert "The opponent's LP go from 8000 to 7500." in words


def test_only_a_board_that_changes_has_steps(site):
    burn, still = figures(site)[:2]
    assert "data-in" in burn
    assert "data-in" not in still
    assert "ygo-notes" not in still


def test_the_real_core_is_mentioned_where_it_applies(site):
    burn, still = figures(site)[:2]
    assert "Confirmed on ygopro-core abc123" in burn
    assert "Confirmed" not in still
    assert "Not run on the real core: It is <too> dull." in text_of(still)


def test_a_table_holds_what_the_duel_printed(site):
    assert "<tr><td>2</td><td>4</td></tr>" in site.html()


def test_a_mask_is_drawn_from_its_players_view(site):
    mask = figures(site)[-1]
    assert re.findall(r'class="bit"[^>]*><b>(\w+)', mask) == ["0x10000", "0x40000"]
    assert "seen by the opponent: your Monster Zone 0, your Monster Zone 2" in mask


def test_the_closing_list_and_the_links_back(site):
    closing = site.html().rpartition('ygo-names">')[2]
    assert re.findall(r'<th scope="row"><a [^>]*>([\w.]+)', closing) == [
        "Card.GetLinkedZone",
        "Card.IsRelateToEffect",
        "Duel.Damage",
        "Duel.Draw",
        "Duel.GetLP",
        "aux.Stringid",
    ]
    assert '<li><a href="../../index.html">Home</a></li>' in site.html("api/duel/GetLP")


def test_the_inventory(site):
    inventory = InventoryFile.loads((site.site / "objects.inv").read_bytes(), uri="").data
    assert inventory["ygo:function"]["GetID"].uri == "api/global/GetID.html"
    assert inventory["ygo:constant"]["RACE_FISH"].uri == "api/constants/races.html#RACE_FISH"


def test_api_json(site):
    api = json.loads((site.site / "api.json").read_bytes())
    function = next(entry for entry in api["functions"] if entry["name"] == "Duel.GetLP")
    assert api["format"] == 1
    assert function["params"][0]["description"] == "Whose."
    assert function["examples"][0]["duel"] == ">>> Duel.GetLP(0)\n8000\n"
    assert {entry["name"]: entry["value"] for entry in api["constants"]}["LOCATION_HAND"] == 2
    assert str(site.root) not in json.dumps(api)


def test_the_pack_reads_back_as_the_same_cards(site, tmp_path):
    with zipfile.ZipFile(site.site / "cards/teaching-cards.zip") as pack:
        pack.extractall(tmp_path)
    database = Database(tmp_path / "teaching-cards.cdb")
    for card in read_cards([_bundled.EXAMPLES, site.root / "examples"]):
        row = database.card(card.data.code)
        if card.folder.name == "faulty":
            assert row is None
        else:
            assert replace(row, strings=row.strings[: len(card.strings)], folder=card.folder) == card
    assert "Duel.Damage" in (tmp_path / "script/c90000001.lua").read_text(encoding="utf-8")


def test_files_for_publishing(site):
    assert (
        b"<loc>https://example.org/sub/api/duel/GetLP.html</loc>" in (site.site / "sitemap.xml").read_bytes()
    )
    assert b"(https://example.org/sub/api.json)" in (site.site / "llms.txt").read_bytes()
    assert '<base href="https://example.org/sub/">' in site.html("404")


def test_a_build_from_the_cache_gives_the_same_bytes(site):
    before = site.files()
    assert "(0 run now)" in site.built("examples/mine", "--base-url", "https://example.org/sub")
    assert site.files() == before


def test_an_edopro_name_leads_to_its_equivalent(project):
    project.write(
        "apidef/edopro.yaml",
        """
        format: 1
        edopro:
          - {name: Duel.GetLife, kind: function, equivalent: Duel.GetLP, note: Another name.}
        """,
    )
    project.page("{absent}`Duel.GetLife`")
    project.built()
    assert 'href="api/edopro.html#Duel.GetLife"' in project.html()
    row = re.search(r'<tr id="Duel.GetLife">.*?</tr>', project.html("api/edopro"))[0]
    assert 'href="duel/GetLP.html"' in row


def test_text_to_emphasize_may_hold_a_hash_when_quoted(project):
    project.edit("examples/mine/c90000001.lua", "500,", '100*#"five!",')
    project.page('```{card-script} Test Spark\n:emphasize: "*#; SetCode"\n```', project.spark_duel)
    project.built()
    assert project.html().count("<mark>") == 2
