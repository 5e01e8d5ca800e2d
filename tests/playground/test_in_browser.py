"""The playground in Chromium, as a reader uses it. Starting the engine is slow, so each test does much."""

import base64
import json
import re
import zipfile
import zlib

from playwright.sync_api import expect

from ygodoc._bundled import EXAMPLES

MARKUP = '<img src=x onerror="throw 1">'
LINK_SCRIPT = """\
local s,id,o=GetID()
function s.initial_effect(c)
	c:EnableReviveLimit()
	aux.AddLinkProcedure(c,nil,2,2)
end
"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def editor(page, name):
    return page.get_by_role("textbox", name=name)


def write(page, name, text):
    editor(page, name).focus()
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.insert_text(text)


def settled(page):
    expect(page.locator(".ygo-bench-outcome:visible")).to_have_attribute("aria-busy", "false")


def run(page, says):
    page.keyboard.press("Control+Enter")
    settled(page)
    expect(page.locator(".ygo-status:visible")).to_contain_text(says)


def place(page, name, side, where):
    page.get_by_label("Place a card").fill(name)
    page.get_by_label("Whose").select_option(side)
    page.get_by_label("Where").select_option(where)
    press(page, "Place")
    expect(editor(page, "The duel")).to_contain_text(f'{side}.{where}("{name}")')


def click_card(page, name):
    page.locator(".ygo-clickable[data-card]:visible", has_text=name).click()
    settled(page)


def choose(page, label):
    page.locator(".ygo-choices button", has_text=label).click()
    settled(page)


def download(page, label, folder):
    with page.expect_download() as started:
        press(page, label)
    started.value.save_as(path := folder / started.value.suggested_filename)
    return path


def link_to(value):
    raw = value if isinstance(value, bytes) else json.dumps(value).encode()
    return "playground.html#work=" + base64.urlsafe_b64encode(zlib.compress(raw)).decode().rstrip("=")


def saved_work(page):
    return page.evaluate("Object.entries(localStorage).filter(([key]) => key.includes('playground')).sort()")


def test_a_reader_deletes_the_relation_check_and_sees_the_harm(page, axe_source):
    page.goto("guides/targeting.html")
    duel = page.locator("figure.ygo-duel", has_text="Seeking Flare").filter(has_text="opp.chain(").first
    assert not [path for path in page.context.asked if "_playground" in path]
    duel.get_by_role("button", name="Edit and run").click()
    expect(page.locator(".ygo-status")).to_contain_text("Passed")
    original = next((EXAMPLES / "cards/targeting").glob("c200001001.lua")).read_text(encoding="utf-8")

    write(page, "The card's script", original.replace("tc:IsRelateToEffect(e)", "true"))
    run(page, "Failed")
    row = page.locator(".ygo-statements [data-state=differs]").first
    expect(row.locator("td")).to_have_text(['"opponent\'s GY"', '"opponent\'s hand"'])
    expect(page.locator(".ygo-findings a")).to_have_attribute(
        "href", re.compile("missing-relation-check.html")
    )
    page.evaluate(axe_source)
    found = page.evaluate("axe.run('.ygo-dialog')")["violations"]
    assert [each["id"] for each in found if each["impact"] in ("serious", "critical")] == []

    write(page, "The card's script", original.replace("Duel.GetFirstTarget", "Duel.GetFirstTraget"))
    run(page, "GetFirstTraget")
    page.locator(".ygo-status .ygo-place").first.click()
    assert "GetFirstTraget" in page.evaluate(
        "getSelection().anchorNode.parentElement.closest('.cm-line').textContent"
    )

    press(page, "Reset")
    expect(page.locator(".ygo-status")).to_contain_text("Passed")
    page.keyboard.press("Escape")
    expect(duel.get_by_role("button", name="Edit and run")).to_be_focused()

    page.get_by_role("button", name="Edit and run this exercise").click()
    expect(page.locator(".ygo-status:visible")).to_contain_text("Failed")
    write(page, "The card's script", page.locator(".ygo-solution .ygo-script pre").text_content())
    run(page, "Passed")


def test_your_first_card_from_start_to_download(page, tmp_path, cli, monkeypatch, axe_source):
    page.goto("playground.html")
    for label, text in {"Name": "Curious Apprentice", "Level": "3", "ATK": "1200", "DEF": "800"}.items():
        page.get_by_label(label, exact=True).fill(text)
    page.locator("select[name=attribute]").select_option(label="LIGHT")
    page.locator("select[name=race]").select_option(label="Spellcaster")
    script = (EXAMPLES / "cards/first-card/c200003001.lua").read_text(encoding="utf-8")

    write(page, "The card's script", "Duel.IsExistingTa")
    page.keyboard.type("r")
    expect(page.locator(".cm-tooltip-autocomplete li").first).to_have_text("IsExistingTarget")
    write(page, "The card's script", script.replace("REASON_EFFECT", "REASON_EFECT"))
    expect(page.locator(".ygo-findings")).to_contain_text("Did you mean REASON_EFFECT?")
    write(page, "The card's script", script)
    expect(page.locator(".ygo-findings")).to_have_text("The checker finds nothing.")
    page.locator(".cm-line", has_text="c:RegisterEffect").hover(position={"x": 80, "y": 8})
    expect(page.locator(".ygo-entry code")).to_contain_text("Card.RegisterEffect(")

    place(page, "Cinder Fox", "you", "deck")
    click_card(page, "Curious")
    choose(page, "Normal Summon")
    page.locator('.ygo-clickable[data-zone="0-4-2"]:visible').click()
    choose(page, "Activate")
    press(page, "Undo")
    choose(page, "Activate")
    choose(page, "Resolve")
    expect(editor(page, "The duel")).to_contain_text('>>> where(fox)"your hand"')
    page.evaluate(axe_source)
    found = page.evaluate("axe.run()")["violations"]
    assert [each["id"] for each in found if each["impact"] in ("serious", "critical")] == []

    page.context.asked.clear()
    page.reload()
    expect(page.locator(".ygo-status")).to_contain_text("Passed")
    expect(page.get_by_label("ATK", exact=True)).to_have_value("1200")
    assert not [path for path in page.context.asked if path.endswith((".wasm", ".zip"))]

    with zipfile.ZipFile(download(page, "Download pack", tmp_path)) as pack:
        assert pack.read("script/c190000001.lua").decode() == script
        assert any(name.endswith(".cdb") for name in pack.namelist())
    with zipfile.ZipFile(download(page, "Download project", tmp_path)) as project:
        project.extractall(tmp_path)
    monkeypatch.chdir(tmp_path / "curious-apprentice")
    assert "1 passed, 0 failed" in cli("test", "-j1").output
    assert "0 errors, 0 warnings" in cli("check").output


def test_a_link_monster_is_made_and_summoned_on_a_phone(page, tmp_path, cli, monkeypatch):
    page.set_viewport_size({"width": 375, "height": 667})
    page.emulate_media(color_scheme="dark")
    page.goto("playground.html")
    page.locator("select[name=kind]").select_option(label="Link Monster")
    for marker in ("bottom left", "bottom right"):
        page.get_by_label(f"Link Marker {marker}").check()
    expect(page.get_by_label("Link Rating")).to_have_value("2")
    write(page, "The card's script", LINK_SCRIPT)
    place(page, "Cinder Fox", "you", "monster")
    place(page, "Pebble Imp", "you", "monster")
    choose(page, "Special Summon")
    click_card(page, "Cinder Fox")
    click_card(page, "Pebble Imp")
    page.locator('.ygo-clickable[data-zone="0-4-6"]:visible').click()
    expect(editor(page, "The duel")).to_contain_text('"your Extra Monster Zone 6"')
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    with zipfile.ZipFile(download(page, "Download project", tmp_path)) as project:
        project.extractall(tmp_path)
    monkeypatch.chdir(tmp_path / "my-card")
    assert "1 passed, 0 failed" in cli("test", "-j1").output


def test_a_click_on_a_card_says_why_not(page):
    page.goto("playground.html")
    cards = ['you.monster("Night Archivist")', 'you.hand("Sudden Nap")', 'opp.monster("Relay Kite")']
    write(page, "The duel", "\n".join([*cards, 'opp.monster("Cinder Fox")']))
    run(page, "It ran")
    answer = page.locator(".ygo-why-not")
    page.locator("[data-card]:visible", has_text="Night Archivist").click()
    expect(answer).to_contain_text("Its condition does not return true.")
    answer.get_by_role("button", name="c200001101.lua, line 15").click()
    line = page.evaluate("getSelection().anchorNode.parentElement.closest('.cm-line').textContent")
    assert "s.condition" in line

    page.get_by_label("Ask about a card").select_option(label="Sudden Nap (your hand)")
    press(page, "Why not?")
    expect(answer).to_contain_text("It is on offer.")
    press(page, "All moves")
    choose(page, "Activate Sudden Nap")
    expect(answer).to_be_empty()
    page.locator("[data-card]:visible", has_text="Relay Kite").click()
    expect(answer).to_contain_text("filter does not return true for Relay Kite")


def test_bad_input_costs_one_run(page):
    page.goto("playground.html")
    settled(page)
    nested = "local function f() Duel.GetMatchingGroup(f, 0, LOCATION_HAND, 0, nil) end f()"
    for lua, says in {
        "while true do end": "still running",
        '("a"):rep(40):find(("a*"):rep(40) .. "b")': "slow string pattern",
        "local function f() return f() + 1 end f()": "stack overflow",
        nested: "stack overflow",
        'local t = {} for i = 1, 1e9 do t[i] = ("x"):rep(1e7) .. i end': "512 MB",
    }.items():
        duel = f'you.hand("Cinder Fox")\n>>> {lua}\n>>> 1\n1'
        write(page, "The duel", duel)
        run(page, says)
        expect(editor(page, "The duel")).to_have_text(duel.replace("\n", ""))
        write(page, "The duel", ">>> 1 + 1\n2")
        run(page, "Passed")
    write(page, "The duel", ">>> while true do end")
    page.keyboard.press("Control+Enter")
    press(page, "Stop")
    expect(page.locator(".ygo-status")).to_contain_text("You stopped it.")


def test_a_link_is_somebody_elses_input(page):
    page.goto("playground.html")
    page.locator("select[name=starter]").select_option(label="Draw 2 cards")
    press(page, "Start")
    expect(page.locator(".ygo-status")).to_contain_text("Passed")
    own = saved_work(page)
    press(page, "Copy link")
    own_link = page.get_by_label("The link").input_value()

    work = json.loads(own[0][1])
    work["cards"][0] |= {"name": MARKUP, "text": MARKUP, "strings": MARKUP, "script": f"error([[{MARKUP}]])"}
    outside = "js, python, os, io, debug, require, package, dofile, (load(string.dump(function() end)))"
    work["duel"] = f"you.hand([[{MARKUP}]])\n>>> print([[{MARKUP}]])\n{MARKUP}\n>>> {outside}\n1"
    page.goto(link_to(work))
    expect(page.locator(".ygo-statements tr").last).to_contain_text(", ".join(["nil"] * 9))
    expect(page.locator(".ygo-status")).to_contain_text(MARKUP)
    expect(page.locator(".ygo-playground img")).to_have_count(0)

    for link, says in {
        link_to(b" " * 20_000_000): "more than a link may",
        "playground.html#work=" + "A" * 40_000: "more than a link may",
        own_link[:-40]: "cut short or damaged",
        link_to({**work, "cards": [{"name": 1}]}): "does not hold a card",
        link_to({**work, "scripts": {"../utility.lua": ""}}): "does not hold a card",
        link_to({**work, "format": 2}): "newer version",
    }.items():
        page.evaluate("document.querySelector('.ygo-note').textContent = ''")
        page.goto(link)
        expect(page.locator(".ygo-note")).to_contain_text(says)
    assert saved_work(page) == own

    page.goto(own_link)
    expect(page.get_by_label("Name", exact=True)).to_have_value("My Open Ledger")
    write(page, "The duel", ">>> 1\n1")
    assert len(saved_work(page)) == 2
    assert own[0] in saved_work(page)


def test_from_a_file_the_button_says_what_to_do(browser, site):
    with browser.new_page() as page:
        page.goto((site / "guides/targeting.html").as_uri())
        page.get_by_role("button", name="Edit and run").first.click()
        expect(page.locator(".ygo-edit-status")).to_contain_text("ygodoc serve")
