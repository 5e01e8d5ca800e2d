"""How search ranks the whole site, in Chromium. `pytest -s` prints the figures and each miss."""

from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

QUERIES = yaml.safe_load(Path(__file__).with_name("search_queries.yaml").read_text(encoding="utf-8"))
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
    assert first >= len(ranks) * {"required": 1, "prefixes": 0.7, "descriptions": 0.7}.get(kind, 0.85)
    assert top_three >= len(ranks) * (0.8 if kind == "descriptions" else 0.9)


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
