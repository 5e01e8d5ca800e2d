"""Search in Chinese, and in languages that it has no words of, on a small site with its own translation."""

import json

import pytest
from playwright.sync_api import expect

# By page: the English and the Chinese of its title, its text and its wordings.
PAGES = {
    "fetch": {
        "Fetch a card": "拿到一张卡",
        "It looks through the pile.": "好。这句很长，先说了许多别的事，到最后才提到琥珀色的手卡。",
        "add 1 ... from your Deck to your hand": "从{卡组|墓地}把……加入手卡\n检索\n=找卡神技",
    },
    "raise": {
        "Raise a monster": "让怪兽回来",
        "It comes back.": "它会回来。",
        "target 1 ... in your GY; Special Summon it": "以自己墓地……为对象才能发动。那只怪兽特殊召唤\n苏生",
    },
    "toll": {"Pay a toll": "过路费", "It is dear.": "很贵。", "pay 500 LP;": "支付500基本分才能发动"},
    "fall": {
        "When it falls": "倒下的时候",
        "It has fallen.": "它倒下了。",
        "if this card is destroyed": "这张卡被……破坏的场合",
    },
    "limit": {
        "A limit": "名额",
        "Only so often.": "不能太多。",
        "once per turn": "这个卡名的效果1回合只能使用1次",
    },
    "pair": {"Two of a kind": "成双", "Any two.": "任意两只。", "2 Level 4 monsters": "4星……怪兽×2"},
}
UNTRANSLATED = {
    "left": "# Left behind\n\nA quagga grazes here.\n",
    "message": "# A gnu\n\n```text\nthe gnu has no stripes left\n```\n\nPaint it.\n",
    "russian": "# Заметка\n\nЗдесь пасётся зебра.\n",
    "japanese": "# 覚え書き\n\nここではシマウマが草を食べています。\n",
}
CARD = """\
  - {code: 90000002, name: 琉璃灯守, type: [MONSTER, NORMAL], text: 破坏之后仍在燃烧的灯。,
     level: 1, race: PYRO, attribute: FIRE, attack: 0, defense: 0}
"""
FIND = """async (query) => (await ygodoc.searcher()).find(query, 8).map(
  (entry) => (entry.signature || entry.kind === "card" ? entry.title : entry.page.replace(".html", "")))"""


@pytest.fixture(scope="module")
def site(shared_project):
    project = shared_project
    project.page("```{toctree}\n" + "\n".join([*PAGES, *UNTRANSLATED]) + "\n```")
    project.edit("examples/mine/cards.yaml", "cards:\n", f"cards:\n{CARD}")
    for name, text in UNTRANSLATED.items():
        project.write(f"docs/{name}.md", text)
    for name, messages in PAGES.items():
        title, text, wording = messages
        project.write(f"docs/{name}.md", f'---\nwordings:\n  - "{wording}"\n---\n\n# {title}\n\n{text}\n')
        entries = (
            'msgctxt "wordings"\n' * (english == wording)
            + f'msgid "{english}"\nmsgstr {json.dumps(chinese, ensure_ascii=False)}\n'
            for english, chinese in messages.items()
        )
        project.write(f"docs/locales/zh_CN/LC_MESSAGES/{name}.po", "\n".join(entries))
    project.built("examples", "--language", "zh_CN")
    return project.site


@pytest.fixture(scope="module")
def find(browser, site):
    """One page for each language serves all the queries."""
    pages = {folder: browser.new_page() for folder in ("", "zh_CN")}
    for folder, page in pages.items():
        page.goto((site / folder / "index.html").as_uri())
    yield lambda query, folder="zh_CN": pages[folder].evaluate(FIND, query)
    for page in pages.values():
        page.close()


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("检索", "fetch"),
        ("苏生效果怎么写？", "raise"),
        ("找卡神技", "fetch"),
        ("「从卡组把1只怪兽加入手卡」", "fetch"),
        ("从卡组把１只「苏生」怪兽加入手卡。", "fetch"),
        ("將牌組中一隻怪獸加入手牌", "fetch"),
        ("“支付８００生命值才能发动”的效果怎么写", "toll"),
        ("过路费", "toll"),
        ("琥珀色是什么", "fetch"),
        ("Duel.GetLP怎么用", "Duel.GetLP"),
        ("Ｄｕｅｌ。ＧｅｔＬＰ", "Duel.GetLP"),
        ("GetLP的返回值是负数吗", "Duel.GetLP"),
        ("灯守", "琉璃灯守"),
        ('Add 1 "琉璃" monster from your Deck to your hand.', "fetch"),
        ("toll", "toll"),
        ("quagga", "left"),
        ("报错 c1.lua:9: the gnu has no stripes left 是什么原因", "message"),
    ],
)
def test_the_chinese_site_finds_it(find, query, wanted):
    assert find(query)[:1] == [wanted]


@pytest.mark.parametrize(
    ("query", "wanted"),
    [
        ("зебра", "russian"),
        ("здесь пасётся", "russian"),
        ("シマウマ", "japanese"),
        ("草を食べるシマウマ", "japanese"),
        ("琉璃", "琉璃灯守"),
        ("破坏", "琉璃灯守"),
    ],
)
def test_the_english_site_finds_what_it_has_in_other_languages(find, query, wanted):
    assert find(query, "")[:1] == [wanted]


def test_the_english_site_has_no_chinese_wordings(site):
    wordings = "_static/ygodoc-wordings.js"
    assert "检索" in (site / "zh_CN" / wordings).read_text(encoding="utf-8")
    assert "检索" not in (site / wordings).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "query", ["的", "「", "「」", "①：", "才能发动。", "（" * 3000, "「卡" * 1500, "𠮷\\("], ids=len
)
def test_search_survives_any_chinese(find, query):
    assert isinstance(find(query), list)


def test_every_word_of_the_list_is_cut_as_itself(visit):
    page = visit("zh_CN/index")
    faults = """async () => {
      await ygodoc.searcher();
      const { terms, shortForms } = ygodoc.chineseWords;
      const isWhole = (word) => {
        const pieces = ygodoc.chinese.cut(word);
        return pieces.length === 1 && pieces[0].terms?.length && pieces[0].terms.every(Boolean);
      };
      const words = [...terms.flat(), ...shortForms.map(([word]) => word)];
      return words.filter((word) => ygodoc.UNSPACED.test(word) && !isWhole(word));
    }"""
    assert page.evaluate(faults) == []


@pytest.mark.parametrize("line_break", [" ", ""])
def test_a_whole_card_has_an_answer_for_each_clause(visit, line_break):
    lines = [
        "3星「Lantern」怪兽×2",
        "这个卡名的②的效果1回合只能使用1次。",
        "①：支付700基本分才能发动。从卡组把1张「灯，<b>火</b>」卡加入手卡。",
        "②：这张卡被效果破坏的场合，以自己墓地1只岩石族怪兽为对象才能发动。那只怪兽守备表示特殊召唤。",
    ]
    page = visit("zh_CN/index")
    page.get_by_role("combobox").fill(line_break.join(lines))
    answers = page.locator("[role=option].answer")
    expect(answers.first).to_be_visible(timeout=30_000)
    parts = """(links) => links.map((link) => [
      link.querySelector("q").textContent, link.pathname.split("/").pop(),
    ])"""
    assert answers.evaluate_all(parts) == [
        [lines[0], "pair.html"],
        ["从卡组把1张「灯，<b>火</b>」卡加入手卡", "fetch.html"],
        ["支付700基本分", "toll.html"],
        ["那只怪兽守备表示特殊召唤", "raise.html"],
        ["这张卡被效果破坏的场合", "fall.html"],
        [lines[1].removesuffix("。"), "limit.html"],
    ]


@pytest.mark.parametrize(
    ("query", "excerpt", "marked"),
    [
        ("琥珀色的手牌", "…到最后才提到琥珀色的手卡。", "琥珀色手卡"),
        ("зебра", "Здесь пасётся зебра.", "зебра"),
    ],
)
def test_the_excerpt_shows_the_words_and_marks_them(visit, query, excerpt, marked):
    page = visit("zh_CN/index")
    page.get_by_role("combobox").fill(query)
    shown = page.get_by_role("option").first.locator("small")
    expect(shown).to_have_text(excerpt, timeout=30_000)
    assert "".join(shown.locator("mark").all_text_contents()) == marked


def test_half_typed_pinyin_is_not_searched_and_its_enter_stays(visit):
    page = visit("zh_CN/index")
    keyboard = page.context.new_cdp_session(page)
    page.get_by_role("combobox").fill("检索")
    first = page.get_by_role("option").first
    expect(first).to_contain_text("拿到一张卡", timeout=30_000)
    page.get_by_role("combobox").select_text()
    keyboard.send("Input.imeSetComposition", {"text": "getlp", "selectionStart": 5, "selectionEnd": 5})
    expect(page.get_by_role("combobox")).to_have_value("getlp")
    page.keyboard.press("Enter")
    expect(first).to_contain_text("拿到一张卡")

    keyboard.send("Input.insertText", {"text": "过路费"})
    expect(first).to_contain_text("过路费")
    assert page.url.endswith("zh_CN/index.html")
    page.keyboard.press("Enter")
    page.wait_for_url("**/zh_CN/toll.html")


def test_chinese_on_the_english_site_leads_to_the_chinese_results(visit):
    page = visit("api/duel/GetLP")
    first = page.get_by_role("option").first
    page.get_by_role("combobox").fill("琉璃")
    expect(first).to_contain_text("琉璃灯守", timeout=30_000)
    page.get_by_role("combobox").fill("检索")
    expect(first).to_contain_text("在中文版中搜索“检索”")
    page.keyboard.press("Enter")
    expect(page.locator("#search-results li").first).to_contain_text("拿到一张卡", timeout=30_000)
    expect(page.get_by_text("在中文版中搜索")).to_have_count(0)
