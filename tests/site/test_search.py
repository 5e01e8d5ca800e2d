"""How search ranks the whole site, in Chromium. `pytest -s` prints the figures and each miss."""

from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

QUERIES = yaml.safe_load(Path(__file__).with_name("search_queries.yaml").read_text(encoding="utf-8"))
CHINESE = yaml.safe_load(Path(__file__).with_name("search_queries_zh_CN.yaml").read_text(encoding="utf-8"))
RANKINGS = """async (queries) => {
  const searcher = await ygodoc.searcher();
  const name = (entry) => (entry.signature ? entry.title : entry.page.replace(".html", ""));
  return queries.map((query) => searcher.find(query, 8).map(name));
}"""


@pytest.fixture
def site(whole_site):
    return whole_site


@pytest.mark.parametrize("kind", QUERIES)
def test_the_wanted_page_ranks_high(visit, kind):
    """Shares, so that one new page that fits a query as well does not fail the test."""
    ranks = []
    rankings = visit().evaluate(RANKINGS, list(QUERIES[kind]))
    for (query, wanted), found in zip(QUERIES[kind].items(), rankings, strict=True):
        ranks.append(next((at for at, name in enumerate(found, 1) if name in wanted.split(" | ")), 99))
        if ranks[-1] > 1:
            print(f"  {query!r} wants {wanted}: rank {ranks[-1]}, after {found[:3]}")
    first, top_three = (sum(rank <= most for rank in ranks) for most in (1, 3))
    print(f"{kind}: {len(ranks)} queries, {first} first, {top_three} in the first three")
    shares = {"required": 1, "lua messages": 1, "sentences": 1, "prefixes": 0.7, "descriptions": 0.7}
    assert first >= len(ranks) * shares.get(kind, 0.85)
    assert top_three >= len(ranks) * (0.8 if kind == "descriptions" else 0.9)


@pytest.mark.parametrize("kind", CHINESE)
def test_the_chinese_site_has_the_wanted_page_in_the_first_three(site, visit, kind):
    if not (site / "zh_CN").is_dir():
        pytest.skip("the site was built without --language zh_CN")
    rankings = visit("zh_CN/index").evaluate(RANKINGS, list(CHINESE[kind]))
    missed = {
        query: found
        for (query, wanted), found in zip(CHINESE[kind].items(), rankings, strict=True)
        if set(wanted.split(" | ")).isdisjoint(found[:3])
    }
    assert len(missed) <= len(rankings) // 10, missed


@pytest.mark.parametrize(
    ("query", "wanted", "within"),
    [
        ("Duel.Sel", "Duel.SelectTarget", 3),
        ("LOCATION_MZ", "LOCATION_MZONE", 3),
        ("Duel.GetTargetCards", "In YGOPro, write Duel.GetTargetsRelateToChain", 1),
        ("c1.lua:9: attempt to call a nil value (method 'IsFaceUp')", "Card.IsFaceup", 2),
        ("SET_BLUE_EYES", "SET_*", 1),
        ("1014", "EVENT_TO_GRAVE", 1),
    ],
)
def test_the_box_shows_it(visit, query, wanted, within):
    page = visit("api/card/GetCode")
    page.keyboard.press("/")
    page.keyboard.insert_text(query)
    leaders = page.locator(f"[role=option]:nth-child(-n+{within})", has_text=wanted)
    expect(leaders.first).to_be_visible(timeout=30_000)


def test_more_results_have_a_page(visit):
    page = visit("api/card/GetCode")
    page.get_by_role("combobox").fill("banish")
    page.get_by_role("option", name="More results").click()
    expect(page.locator("#search-results li", has_text="Duel.Remove").first).to_contain_text(
        "Banishes", ignore_case=True, timeout=30_000
    )


CARD = """2 Level 3 "Lantern" monsters
[ Pendulum Effect ]
Once per turn: You can pay 700 LP; toss a coin.
----------------------------------------
[ Monster Effect ]
If this card is banished: You can activate 1 of these effects;
● Draw 3 cards.
● This card gains 150 ATK until the end of the next turn.
You can only use this effect of "Mr. Wick, the <b>Last</b> Lantern" once per turn."""


def answers_to(page, text):
    """The role, the clause and the page of each answer in the box."""
    page.get_by_role("combobox").fill(text)
    answers = page.locator("[role=option].answer")
    expect(answers.first).to_be_visible(timeout=30_000)
    parts = """(links) => links.map((link) => [
      ...[...link.querySelectorAll(".clause > :is(span, q)")].map((part) => part.textContent),
      link.pathname.split("/").pop().replace(".html", ""),
    ])"""
    return [tuple(answer) for answer in answers.evaluate_all(parts)]


@pytest.mark.parametrize("line_break", [" ", ""])
def test_a_whole_card_has_an_answer_for_each_clause(visit, line_break):
    gain = "This card gains 150 ATK until the end of the next turn"
    limit = CARD.splitlines()[-1].removesuffix(".")
    assert answers_to(visit(), CARD.replace("\n", line_break)) == [
        ("Materials", '2 Level 3 "Lantern" monsters', "xyz"),
        ("Effect", "toss a coin", "toss-a-coin"),
        ("Cost", "You can pay 700 LP", "pay-lp"),
        ("When", "Once per turn", "once-per-turn"),
        ("Effect", "You can activate 1 of these effects", "activate-1-of-these-effects"),
        ("Condition", "If this card is banished", "if-this-card-is-banished"),
        ("Effect", "Draw 3 cards", "draw-cards"),
        ("Effect", gain, "this-card-gains-atk-equal-to"),
        ("Effect", gain, "until-the-end-of-the-next-turn"),
        ("Effect", limit, "you-can-only-use-this-effect-once-per-turn"),
    ]


def test_each_message_of_a_log_has_an_answer(visit):
    log = (
        '[Script Error]: [string "./script/c1.lua"]:9: table index is nil stack traceback: [C]: in ? '
        'c1.lua:20: in function <c1.lua:18> [Script Error]: c1.lua:12: Parameter 2 should be "Card".'
    )
    assert answers_to(visit(), log) == [
        ("Message", "table index is nil", "table-index-is-nil"),
        ("Message", 'Parameter 2 should be "Card".', "parameter-should-be-card"),
    ]


def test_a_long_text_is_cut_and_the_box_says_so(visit):
    page = visit()
    assert answers_to(page, "Draw 1 card. " * 1000 + "Toss a coin.") == [
        ("Effect", "Draw 1 card", "draw-cards")
    ]
    expect(page.locator(".found [role=status]")).to_have_text("Only the first 2000 characters were read.")
