"""The Chinese playground in Chromium. Its words come from the catalogue, so an English edit is harmless."""

import re
import sqlite3
import zipfile
from contextlib import closing

import pytest
from playwright.sync_api import expect

from ygodoc._bundled import EXAMPLES
from ygodoc._translation.own import own_translations

NAME, TEXT = "好奇的学徒", "从卡组把1只怪兽加入手卡。"
COUNT_REQUESTS = """{
  const post = Worker.prototype.postMessage;
  window.requests = 0;
  Worker.prototype.postMessage = function (text) { window.requests++; post.call(this, text); };
}"""
LONGER_THAN_A_PAUSE = 900


def said(english, **values):
    return own_translations("zh_CN").gettext(english).format(**values)


def press(page, english):
    page.get_by_role("button", name=said(english), exact=True).click()


def write(page, english, text):
    page.get_by_role("textbox", name=said(english), exact=True).focus()
    page.keyboard.press("ControlOrMeta+A")
    page.keyboard.insert_text(text)


def settled(page):
    page.wait_for_timeout(LONGER_THAN_A_PAUSE)
    expect(page.locator(".ygo-bench-outcome")).to_have_attribute("aria-busy", "false")
    expect(page.locator(".ygo-findings li").first).to_be_visible()


def choose(page, english):
    page.locator(".ygo-choices button", has_text=said(english, subject="").strip()).first.click()
    expect(page.locator(".ygo-bench-outcome")).to_have_attribute("aria-busy", "false")


def compose(page, text):
    """As an input method: some pinyin, a pause in which nothing may run, and then the characters."""
    method = page.context.new_cdp_session(page)
    before = page.evaluate("requests")
    for pinyin in ("ha", "hao'qi"):
        end = len(pinyin)
        method.send("Input.imeSetComposition", {"text": pinyin, "selectionStart": end, "selectionEnd": end})
    page.wait_for_timeout(LONGER_THAN_A_PAUSE)
    assert page.evaluate("requests") == before
    method.send("Input.insertText", {"text": text})


def test_a_chinese_card_from_start_to_download_and_on_to_the_english_page(site, page, tmp_path):
    if not (site / "zh_CN").is_dir():
        pytest.skip("YGODOC_SITE was built without --language zh_CN")
    page.add_init_script(COUNT_REQUESTS)
    page.goto("zh_CN/playground.html")
    expect(page.locator(".ygo-status")).to_contain_text(said("It ran. Nothing is expected of it yet."))
    script = (EXAMPLES / "cards/first-card/c200003001.lua").read_text(encoding="utf-8")

    write(page, "The card's script", script.replace("GetID()", "GetID\uff08)"))
    expect(page.locator(".ygo-findings")).to_contain_text("U+FF08")
    write(page, "The card's script", script + "--")
    settled(page)
    compose(page, "注释")
    for field, text in {"text": TEXT, "name": NAME}.items():
        page.locator(f".ygo-card-form [name={field}]").select_text()
        settled(page)
        compose(page, text)
    page.keyboard.press("Tab")
    settled(page)

    page.get_by_label(said("Place a card")).fill("Cinder Fox")
    page.locator("select[name=place]").select_option("deck")
    page.get_by_label(said("Place a card")).press("Enter")
    expect(page.locator(".ygo-duel-editor")).to_contain_text('you.deck("Cinder Fox")')
    choose(page, "Normal Summon {subject}")
    page.locator('.ygo-clickable[data-zone="0-4-2"]:visible').click()
    choose(page, "Activate {subject}")
    choose(page, "Resolve: both players pass")
    expect(page.locator(".ygo-duel-editor")).to_contain_text('>>> where(fox)"your hand"')
    expect(page.locator(".ygo-status")).to_contain_text(
        said("Passed: every statement showed what it expects.")
    )

    page.locator(".ygo-duel-editor .cm-content").press("ControlOrMeta+End")
    page.keyboard.insert_text(">>> 1\n2\n")
    press(page, "Run")
    failed = [
        f"Failed: {{count}} {words} something else." for words in ("statement shows", "statements show")
    ]
    expect(page.locator(".ygo-status")).to_contain_text(
        own_translations("zh_CN").ngettext(*failed, 1).format(count=1)
    )
    press(page, "Expect what it shows now")
    settled(page)

    page.locator("select[name=asked]").select_option(index=0)
    press(page, "Why not?")
    link = page.locator(".ygo-why-not a").first
    expect(link).to_have_text(said("Read about this"))
    expect(link).to_have_attribute("href", re.compile("/pack/zh_CN/"))

    with page.expect_download() as started:
        press(page, "Download pack")
    with zipfile.ZipFile(started.value.path()) as pack:
        assert pack.read("script/c190000001.lua").decode() == script + "--注释"
        database = pack.extract(next(name for name in pack.namelist() if name.endswith(".cdb")), tmp_path)
    with closing(sqlite3.connect(database)) as rows:
        assert rows.execute("SELECT name, desc FROM texts").fetchall() == [(NAME, TEXT)]

    press(page, "Copy link")
    shared = page.get_by_label(said("The link"), exact=True).input_value()
    page.context.asked.clear()
    page.locator("a.ygo-twin").first.click()
    expect(page.locator(".ygo-status")).to_contain_text("Passed")
    expect(page.get_by_label("Name", exact=True)).to_have_value(NAME)
    assert not [path for path in page.context.asked if path.endswith((".wasm", ".zip", ".mo"))]

    page.evaluate("localStorage.clear()")
    page.goto(shared)
    expect(page.locator("input[name=name]")).to_have_value(NAME)
    page.locator("a.ygo-twin").first.click()
    expect(page.get_by_label("Name", exact=True)).to_have_value(NAME)
