"""Signatures, hover cards, the reset calculator and the list of teaching cards, in Chromium."""

import pytest
from playwright.sync_api import expect

from ygodoc import _bundled

UNTIL_END = "RESET_EVENT+RESETS_STANDARD+RESET_PHASE+PHASE_END"


@pytest.fixture(scope="module")
def site(shared_project):
    shared_project.page(
        "`Effect.SetReset`\n\n`Duel.GetLP`\n\n`Duel.GetAttackTarget`",
        "```{api} Effect.SetReset Duel.GetAttackTarget\n:signature-only:\n```",
    )
    chosen = [_bundled.APIDEF / name for name in ("constants/resets.yaml", "duel/battle.yaml")]
    shared_project.built(*chosen, "examples/mine")
    return shared_project.site


def test_a_signature_and_its_hover_card_have_types(visit):
    page = visit()
    signatures = [
        "Effect.SetReset(e: Effect, flags: reset, [count: integer = 1])",
        "Duel.GetAttackTarget() → Card | nil",
    ]
    expect(page.locator(".ygo-signature")).to_have_text(signatures)
    expect(page.locator(".ygo-signature").get_by_role("link", name="reset", exact=True)).to_be_visible()
    for signature in signatures:
        page.locator("a.ygo-name", has_text=signature.partition("(")[0]).hover()
        expect(page.get_by_role("tooltip").locator("code")).to_have_text(signature)


def test_a_hover_card_stays_under_the_pointer_but_never_takes_a_click(visit):
    page = visit()
    page.locator("a.ygo-name").first.hover()
    card, link = page.get_by_role("tooltip").bounding_box(), page.locator("a.ygo-name").nth(1).bounding_box()
    x, y = link["x"] + 20, link["y"] + link["height"] / 2
    assert card["y"] < y < card["y"] + card["height"]

    page.mouse.move(card["x"] + card["width"] - 10, y)
    page.wait_for_timeout(400)
    expect(page.get_by_role("tooltip")).to_contain_text("Effect.SetReset")
    page.mouse.click(x, y)
    expect(page.locator("h1")).to_have_text("Duel.GetLP")


def test_a_namespace_lists_its_topics_and_its_hover_cards_cover_no_name(visit):
    page = visit("api/duel/index")
    page.get_by_label("Topics").get_by_role("link", name="Battle").click()
    expect(page.locator("h2#battle")).to_be_in_viewport()
    page.locator(".ygo-names a").first.hover()
    names = page.locator(".ygo-names th").first.bounding_box()
    assert page.get_by_role("tooltip").bounding_box()["x"] >= names["x"] + names["width"] - 1


@pytest.fixture
def calculator(visit):
    return visit("api/constants/resets").locator(".ygo-calculator")


def test_ticking_makes_a_reset_with_a_count(calculator):
    calculator.locator("[name=RESETS_STANDARD]").check()
    expect(calculator.locator("[name=RESET_TOGRAVE]")).to_be_checked()
    expect(calculator).to_contain_text("Add RESET_EVENT")
    for name in ("PHASE_END", "RESET_EVENT", "RESET_PHASE"):
        calculator.locator(f"[name={name}]").check()
    calculator.get_by_label("Count").fill("2")
    expect(calculator.locator("output")).to_have_text(f"e1:SetReset({UNTIL_END},2)")
    expect(calculator.get_by_label("Value")).to_have_value("0x41fe1200")
    expect(calculator).not_to_contain_text("Add RESET")

    calculator.locator("[name=RESET_TOFIELD]").uncheck()
    expect(calculator.locator("[name=RESETS_STANDARD]")).not_to_be_checked()


def test_the_calculator_reads_what_scripts_write(calculator):
    for typed, arguments, advice in [
        ("RESET_EVENT+0x1fe0000", "RESET_EVENT+RESETS_STANDARD", "0x1fe1000"),
        ("RESET_EVENT+0x1ff0000", "RESET_EVENT+RESETS_STANDARD+RESET_DISABLE", ""),
        ("\te2:SetReset(RESET_PHASE|PHASE_END|0x1fe1000, 3) --a", f"{UNTIL_END},3", "3 times"),
        ("e1:SetReset(RESET_EVENT+0x47e0000|RESET_MSCHANGE)", "RESET_EVENT+RESETS_REDIRECT", ""),
        ("RESET_EVENT|(RESETS_STANDARD&~0x1fc0000)", "RESET_EVENT+RESET_TURN_SET", ""),
        ("RESET_EVENT+RESETS_STANDARD-0x1fc0000", "RESET_EVENT+RESET_TURN_SET", ""),
        ("RESET_PHASE+PHASE_MAIN1", "RESET_PHASE+0x4", ""),
        ("RESET_TOGRAVE+RESET_TOGRAVE", "RESET_REMOVE", "carries"),
        ("PHASE_END", "PHASE_END", "Add RESET_PHASE"),
    ]:
        calculator.get_by_label("Value").fill(typed)
        expect(calculator.locator("output")).to_have_text(f"e1:SetReset({arguments})")
        expect(calculator).to_contain_text(advice)


def test_the_calculator_says_what_it_cannot_read(calculator):
    for typed, advice in [
        ("RESET_STANDARD", "no constant RESET_STANDARD"),
        ("constructor", "no constant constructor"),
        *((text, "Type numbers") for text in ("1+", "(1", "1 2", "0xg", "<b>", "(" * 400)),
    ]:
        calculator.get_by_label("Value").fill(typed)
        expect(calculator.get_by_label("Value")).to_have_attribute("aria-invalid", "true")
        expect(calculator).to_contain_text(advice)
        expect(calculator.locator("output")).to_be_empty()


def test_teaching_cards_are_grouped_with_the_faulty_ones_last(visit):
    page = visit("cards/index", java_script_enabled=False)
    groups = page.locator("main h2").all_text_contents()
    assert (groups[0], groups[-1]) == ("Cards of this project#", "Faulty on purpose#")
    expect(page.locator("#faulty-targeting + table")).to_be_visible()
    expect(page.get_by_label("Groups of cards").get_by_role("link")).to_have_count(len(groups))
    expect(page.locator(".ygo-filter")).to_be_hidden()


def test_teaching_cards_are_filtered_and_back_keeps_the_filter(visit):
    page = visit("cards/index")
    words, names = page.get_by_label("Name, text or passcode"), page.locator(".ygo-cards th:visible")
    words.fill("90000001")
    expect(names).to_have_text(["Test Spark"])
    expect(page.locator("main h2:visible")).to_have_count(1)
    names.get_by_role("link").click()
    page.go_back()
    expect(names).to_have_text(["Test Spark"])

    words.fill("KITE relay")
    page.get_by_label("Kind").select_option(label="Link Monster")
    expect(names).to_have_text(["Relay Kite"])
    page.get_by_label("Kind").select_option(label="Trap")
    expect(page.locator(".ygo-filter output")).to_contain_text("No card matches")

    page.get_by_label("This section").get_by_role("link", name="Faulty on purpose").click()
    expect(page.locator("#faulty-on-purpose")).to_be_in_viewport()
