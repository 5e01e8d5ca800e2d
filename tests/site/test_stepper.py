"""A duel and a wrong and right pair, in Chromium."""

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True}
PHONE_BAR = 40
PAGE = """
```{duel} Back again.
:core-skip: It is "<only>" a test.

local comet = you.hand("Stray Comet")
local fox = opp.monster("Cinder Fox")
local door = opp.facedown("Revolving Door")

>>> you.activate(comet, fox)
-- A comment, and then a blank line.

>>> opp.chain(door, fox)
>>> resolve()
>>> for _, text in ipairs{where(fox), "<é> & 100%"} do
...   print(text)
... end
opponent's ...
<é> & 100%
>>> Duel.GetLP(0), Duel.GetLP(1), Duel.GetTurnCount()
8000, 8000, 1
```

```{duel} A full board.
for _, side in ipairs{you, opp} do
  for i = 1, 4 do side.monster("Basalt Titan") side.facedown("Honed Edge") end
  for i = 1, 12 do side.deck("Pebble Imp") side.grave("Pebble Imp") side.hand("Pebble Imp") end
  side.faceup(define{name=tostring(_), type=TYPE_SPELL + TYPE_FIELD})
end
local kite = you.monster("Relay Kite", {zone=5})

>>> Duel.Draw(0, 1, REASON_EFFECT)
1
```

```{duel} A mask.
local kite = you.monster("Relay Kite", {zone=5})
you.monster("Cinder Fox")

>>> kite:GetLinkedZone(0)  -- zones for you
5
```

::::{compare}
:::{wrong} careless
```{card-script} Reckless Flare
```
```{duel}
local flare = you.hand("Reckless Flare")
local fox, gust = opp.monster("Cinder Fox"), opp.facedown("Homeward Gust")

>>> you.activate(flare, fox)
>>> opp.chain(gust, fox)
>>> resolve()
>>> where(fox)
"opponent's GY"
```
:::
:::{right} careful
```{card-script} Seeking Flare
```
```{duel}
local flare = you.hand("Seeking Flare")
local fox, gust = opp.monster("Cinder Fox"), opp.facedown("Homeward Gust")

>>> you.activate(flare, fox)
>>> opp.chain(gust, fox)
>>> resolve()
>>> where(fox)
"opponent's hand"
```
:::
::::
"""
SMALLEST_TEXT = """(mat) => Math.min(...[...mat.querySelectorAll("*")]
  .filter((each) => each.checkVisibility() && [...each.childNodes].some((node) => node.nodeType === 3))
  .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
TAB_STOPS = """(duel) => [...duel.querySelectorAll("a, button, input, summary")]
  .filter((each) => each.tabIndex >= 0 && each.checkVisibility()).length"""


@pytest.fixture(scope="module")
def site(shared_project):
    shared_project.page(PAGE)
    shared_project.built()
    return shared_project.site


def duel_of(page, title):
    return page.locator(".ygo-duel", has_text=title)


def test_a_target_leaves_returns_and_is_missed(visit):
    duel = duel_of(visit(), "Back again")
    note, fox = duel.locator(".ygo-notes > div:visible"), duel.locator(".card:visible", has_text="Cinder Fox")
    expect(note).to_have_text("After the set-up.")
    home = fox.bounding_box()

    for _ in range(3):
        duel.get_by_role("button", name="Next").click()
    expect(note).to_contain_text("Cinder Fox goes to the opponent's banishment")
    expect(duel.locator(".arrow.broken:visible")).to_have_count(1)
    assert fox.bounding_box()["y"] < home["y"]

    duel.get_by_role("button", name="Next").click()
    expect(duel.locator(".fate:visible")).to_have_text("lost")
    expect(duel.locator(".arrow.target:visible")).to_have_count(0)
    assert fox.bounding_box() == home

    duel.get_by_role("button", name="Next").click()
    expect(note).to_contain_text("The effect missed Cinder Fox")

    duel.get_by_role("button", name="Restart").click()
    expect(note).to_have_text("After the set-up.")


def test_without_javascript_the_board_shows_the_miss_and_no_dead_button(visit):
    duel = duel_of(visit(java_script_enabled=False), "Back again")
    expect(duel.locator(".ygo-notes > div:visible")).to_contain_text("The effect missed Cinder Fox")
    expect(duel.locator(".fate:visible")).to_have_text("missed")
    assert duel.get_by_role("button").count() == 0


def test_a_duel_that_only_shows_a_mask_opens_on_it(visit):
    expect(duel_of(visit(), "A mask").locator(".bit:visible")).to_have_text(["0x1", "0x4"])


@pytest.mark.parametrize("title", ["Back again", "A full board", "A mask"])
def test_one_step_fits_a_phone_and_can_be_read(visit, title):
    page = visit(**PHONE)
    # A site of one page has no bar at the foot of the screen, so take away the room that it would.
    page.add_style_tag(content=f":root {{ --ygo-foot: {PHONE_BAR}px !important; }}")
    duel = duel_of(page, title)
    duel.locator(".ygo-step").last.click(position={"x": 8, "y": 8})
    for part in (".ygo-board", ".ygo-notes > div:visible", ".ygo-controls"):
        expect(duel.locator(part)).to_be_in_viewport(ratio=0.99)
    assert duel.locator(".ygo-stage").bounding_box()["height"] <= 667 - PHONE_BAR
    assert duel.locator(".ygo-notes").evaluate("(notes) => notes.scrollHeight <= notes.clientHeight")
    assert duel.locator(".ygo-mat").evaluate(SMALLEST_TEXT) >= 10
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_a_card_leaves_the_number_of_its_zone_in_sight(visit):
    duel = duel_of(visit(**PHONE), "A mask")
    zone = duel.locator("[data-zone='0-4-0']")
    zone.scroll_into_view_if_needed()
    expect(zone).to_have_text("M0")
    card = duel.locator(".card", has_text="Cinder Fox")
    assert card.bounding_box()["y"] - zone.bounding_box()["y"] >= 10


def test_a_duel_has_four_tab_stops_and_keys_reach_the_rest(visit):
    page = visit()
    duel = duel_of(page, "Back again")
    assert duel.evaluate(TAB_STOPS) == 4
    duel.get_by_role("link").first.focus()
    page.keyboard.press("ArrowDown")
    expect(duel.get_by_role("link").nth(1)).to_be_focused()
    duel.get_by_role("button", name="Copy", exact=True).focus()
    page.keyboard.press("ArrowRight")
    expect(duel.get_by_role("button", name="Download")).to_be_focused()
    expect(duel.locator(".ygo-notes > div:visible")).to_have_text("After the set-up.")


def test_what_is_copied_or_downloaded_runs(visit, cli, tmp_path):
    page = visit(permissions=["clipboard-read", "clipboard-write"])
    duel = duel_of(page, "Back again")
    with page.expect_download() as download:
        duel.get_by_role("button", name="Download").click()
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    text = saved.read_text(encoding="utf-8")
    assert saved.name == "test-back-again.duel"
    assert text.startswith('-- core_skip: It is "<only>" a test.\n')

    duel.get_by_role("button", name="Copy", exact=True).click()
    expect(duel.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").splitlines() == text.splitlines()

    folded = page.locator(".ygo-wrong .ygo-duel").evaluate("(duel) => ygodocDuel.fileText(duel)")
    (tmp_path / "folded.duel").write_text(folded, encoding="utf-8")
    assert cli("test", tmp_path, "-j1").stdout == "2 passed, 0 failed\n"


@pytest.mark.parametrize("java_script_enabled", [True, False])
def test_a_pair_shows_its_difference_first(visit, java_script_enabled):
    pair = visit(java_script_enabled=java_script_enabled).locator(".ygo-compare")
    wrong, right = pair.locator(".ygo-wrong"), pair.locator(".ygo-right")
    expect(wrong.locator(".ygo-duel .differs")).to_have_text('"opponent\'s GY"')
    expect(right.locator(".ygo-script .differs").first).to_contain_text("IsRelateToEffect")
    expect(wrong.locator(".ygo-outcome")).to_contain_text("acted on Cinder Fox all the same")
    expect(right.locator(".ygo-outcome")).to_contain_text("missed Cinder Fox")
    assert "SelectTarget" not in pair.inner_text()
    expect(pair.locator(".ygo-board:visible")).to_have_count(0)

    pair.get_by_label("Show both in full").check()
    assert "SelectTarget" in pair.inner_text()
    expect(pair.locator(".ygo-board:visible")).to_have_count(2)
