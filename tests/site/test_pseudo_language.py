"""All that the site itself says can be translated: in a made-up language, no English is left."""

import json
import re
from dataclasses import replace
from html import unescape

import pytest
from playwright.sync_api import expect

from ygodoc import _bundled
from ygodoc._cards.cardfile import read_cards
from ygodoc._definition import load_definition
from ygodoc._messages import speaking
from ygodoc._reference import addresses
from ygodoc._reference.api_json import api_json
from ygodoc._runner.runner import Runner
from ygodoc._site.content.card_pages import card_pages
from ygodoc._site.content.card_uses import CardLink, Users
from ygodoc._site.content.helper_code import HelperCodes
from ygodoc._site.content.lua_names import LuaNames
from ygodoc._site.content.reference import reference_pages
from ygodoc._site.content.sources import Sources
from ygodoc._site.render.markup import PageMarkup
from ygodoc._translation import po
from ygodoc._translation.own import own_translations
from ygodoc._translation.own_messages import own_messages

# Sphinx and the copy button have their own words in Russian, and ygodoc has none.
LANGUAGE = "ru"
HEADER = po.Entry("", forms=("Plural-Forms: nplurals=1; plural=0;\nLast-Translator: model-translated\n",))
WORD = re.compile(r"\{.*?\}|`.*?`|%\w|(?<![\w.])(?P<word>[A-Za-z][a-z']*)(?![\w(]|\.\w)")
CODE = re.compile(
    r'<(script|style|pre|code)\b.*?</\1>|<(div|td) class="ygo-(signature|type)">.*?</\2>|<span>[\w/]+\.lua',
    re.DOTALL,
)
SHOWN = re.compile(r'>([^<]+)|\s(?:title|alt|aria-label|aria-valuetext|placeholder|data-tooltip)="([^"]*)"')
ENGLISH = re.compile(r"(?<![\w.])[A-Za-z][a-z]+(?![\w(]|\.\w)")
# The link to the original, and the names of keys.
NOT_TRANSLATED = {"English", "Enter", "Esc"}
PAGE = """
`Duel.GetLP` {absent}`Duel.Nope`

```{toctree}
other
```

```{card-text} Искра
```

```{card-script} Искра
:functions: s.operation
```

```{api} Duel.GetLP
```

```{illustration}
Duel.GetLP(0)
```

```{duel}
:start: Искра
:solution: Пламя

local c = you.hand("Искра")

>>> you.activate(c)
>>> resolve()
>>> Duel.GetLP(1)
7400
```

::::{compare}
:::{wrong} Так
Нет.
:::
:::{right}
Да.
:::
::::

```{api-pages}
```

```{card-playground}
```

```{pack-cards}
```

```{moved} other.md
two
```
"""


def pseudo(text):
    return WORD.sub(lambda match: "ж" * len(match[0]) if match["word"] else match[0], text)


def english_in(html, data=frozenset()):
    """Each run of English that a reader sees, and that is no part of the `data`."""
    texts = {unescape(text or label) for text, label in SHOWN.findall(CODE.sub("<i>", html))}
    return {run for text in texts for run in runs_of(text) if ENGLISH.search(run)} - data


def runs_of(text):
    return {" ".join(re.findall(r"\w+(?:\.\w+)*", run)) for run in re.split(r"[ж`|*·,:\n]|\. ", text)}


@pytest.fixture(scope="module")
def locales(shared_project):
    messages = {each.key: each for found in own_messages().values() for each in found}.values()
    entries = [replace(each, forms=(pseudo(each.plural or each.english),)) for each in messages]
    path = shared_project.root / f"docs/locales/{LANGUAGE}/LC_MESSAGES/_tool/all.po"
    path.parent.mkdir(parents=True)
    path.write_bytes(po.catalogue_bytes(po.Catalogue(HEADER, tuple(entries))))
    return path.parents[3]


@pytest.fixture(scope="module")
def site(shared_project, locales):
    project = shared_project
    project.write("ygodoc.yaml", "format: 1\npublish: reference\n")
    project.edit("docs/conf.py", '"Tiny"', '"Крошка"\nhtml_title = project\nmyst_heading_anchors = 2')
    project.write(
        "examples/mine/cards.yaml",
        """
        format: 1
        cards:
          - {code: 90000001, name: Искра, type: [SPELL], text: Урон.}
          - {code: 90000002, name: Пламя, type: [SPELL], text: Урон.}
        """,
    )
    script = (project.root / "examples/mine/c90000001.lua").read_text(encoding="utf-8")
    project.write("examples/mine/c90000002.lua", script.replace("500", "600"))
    for english in ("Life Points\n", "Reads Life Points.", "Whose.", "The points.", "At the start."):
        project.edit("apidef/duel/life-points.yaml", english, "Жизнь" + "\n" * english.endswith("\n"))
    project.write(
        "apidef/more.yaml",
        "format: 1\nfamily: resets\nconstants:\n  - {name: RESET_X, value: 0x40, summary: Жизнь.}\n",
    )
    project.write("docs/index.md", "# Дом\n" + PAGE)
    project.write("docs/other.md", "# Другая\n\n(two)=\n## 2\n\n## Три\n\n```{toctree}\nlast\n```\n")
    project.write("docs/last.md", "# Конец\n")
    project.built("examples", "--language", LANGUAGE)
    return project.site / LANGUAGE


@pytest.fixture(scope="module")
def definition():
    return load_definition([_bundled.APIDEF])


@pytest.fixture(scope="module")
def data(definition):
    """What the definition and the cards say, which has catalogues of its own."""
    cards = [[card.name, card.text] for card in read_cards([_bundled.EXAMPLES])]
    texts = set(texts_in([cards, json.loads(api_json(definition)), addresses.namespaces(definition)]))
    texts |= {entry.name.rpartition(".")[2] for entry in addresses.entries(definition)}
    return texts | {run for text in texts for run in runs_of(text)}


def texts_in(value):
    if isinstance(value, dict):
        value = [each for key, each in value.items() if key != "examples"]
    if isinstance(value, list):
        return [text for each in value for text in texts_in(each)]
    return [value] if isinstance(value, str) else []


def test_the_pages_of_the_reference(definition, locales, data, tmp_path):
    runner = Runner(card_folders=[_bundled.EXAMPLES], definition=definition)
    sources = Sources(definition, "", [], LuaNames(definition, "", tmp_path / "names"), runner, frozenset())
    markup, helpers = PageMarkup(definition, str, "", sources), HelperCodes(sources)
    markup.prose = lambda text: ""  # It is only ever the definition's.
    markup.phrase = lambda text: "" if text in data else PageMarkup.phrase(markup, text)
    users = Users(2, [CardLink(1, "", None)])
    with speaking(own_translations(LANGUAGE, [locales])):
        pages = [*reference_pages(definition), *card_pages(sources)]
        shared = {"duels": [""], "example_help": "help", "backlinks": {"": []}, "users": users}
        html = [
            markup.render(
                page.template,
                **shared | page.context,
                title=page.title,
                summary=page.summary,
                helper=helpers.of(page.subject),
            )
            for page in pages
        ]
    menus = {title for page in pages for heading, links in page.menus for title in (heading, *dict(links))}
    html += (f"<p>{title}" for title in menus | {page.title for page in pages})
    assert " | ".join(english_in("".join(html), data)) == ""


@pytest.mark.parametrize(
    "name", ["index", "other", "search", "404", "api/duel/GetLP", "cards/pack", "cards/90000001"]
)
def test_the_pages_of_a_site_after_their_scripts_have_run(visit, data, name):
    assert " | ".join(english_in(visit(name).content(), data) - NOT_TRANSLATED) == ""


def test_what_a_calculator_and_the_filter_answer(visit):
    page = visit("api/constants/resets")
    for typed in ("+", "nope_1", "0x10000+0x10000", "PHASE_END", "RESET_PHASE,2", "1,2"):
        page.locator(".ygo-answer input").first.fill(typed)
        expect(page.locator(".ygo-answer p")).to_contain_text("ж")
        assert english_in(page.locator(".ygo-calculator").inner_html()) == set()
    page = visit("cards/pack")
    for typed in ("Искра", "Нет"):
        page.locator(".ygo-filter input").fill(typed)
        assert english_in(page.locator(".ygo-filter").inner_html()) == set()


def test_no_style_sheet_has_words_that_a_page_cannot_replace():
    for path in (_bundled.PACKAGE / "_site").rglob("*.css"):
        assert not re.findall(r'content: *"[^"]*[A-Za-z]', path.read_text(encoding="utf-8")), path


def test_english_would_be_found(site, data):
    html = (site.parent / "api/duel/GetLP.html").read_text(encoding="utf-8")
    assert {"Skip to the content", "Parameters", "Built into the core"} < english_in(html, data)
